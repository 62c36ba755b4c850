# The compilers that .ci/run cannot have on Linux.
name: compilers

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          - {name: MSVC, system: windows-2022, configuration: Release, flags: /EHsc}
          - {name: MSVC for debugging, system: windows-2022, configuration: Debug, flags: /EHsc}
          - {name: MSVC with FMA, system: windows-2022, configuration: Release, flags: '/EHsc /arch:AVX2 /fp:contract'}
          - {name: MSVC on ARM64, system: windows-11-arm, configuration: Release, flags: /EHsc}
          - {name: Apple clang, system: macos-15, configuration: Release, flags: ''}
    env:
      CXXFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v4
      - name: Configure
        run: cmake -S . -B build -DCMAKE_BUILD_TYPE=${{ matrix.configuration }} -DRAUM_BUILD_EXAMPLES=OFF
      - name: Build
        run: cmake --build build --config ${{ matrix.configuration }} --parallel 3
      - name: Test
        run: ctest --test-dir build --build-config ${{ matrix.configuration }} --parallel 3 --output-on-failure
