add_library(example_stb STATIC stb.cpp)
target_link_libraries(example_stb PUBLIC raum_stb PRIVATE raum_optimised)
# stb shifts signed integers on purpose, which is not ours for UBSan to report.
target_compile_options(example_stb PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-fno-sanitize=undefined>)

# CLI11 is slow to compile and runs once, so every example's options.cpp is compiled here, as one file, not optimised.
file(GLOB option_sources CONFIGURE_DEPENDS ../*/options.cpp)
add_library(example_options STATIC ${option_sources})
target_include_directories(example_options PRIVATE ..)
target_link_libraries(example_options PRIVATE raum::raum raum_cli11 raum_warnings)
# clang-tidy, which takes no precompiled header either, needs a compile command for each file.
if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    set_target_properties(example_options PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()

add_library(example_common STATIC canvas.cpp image.cpp landscape.cpp lighting.cpp png.cpp ship.cpp text.cpp)
target_include_directories(example_common PUBLIC ..)
target_link_libraries(example_common PUBLIC raum::raum raum_warnings raum_optimised PRIVATE example_options example_stb)

if(RAUM_BUILD_TESTS)
    include(testing.cmake)

    # The sources are compiled again, since one program must not hold two definitions of RAUM_ASSERT.
    add_executable(test_examples canvas_test.cpp read_mesh_test.cpp canvas.cpp image.cpp read_mesh.cpp)
    target_include_directories(test_examples PRIVATE ..)
    target_link_libraries(test_examples PRIVATE raum_test_main raum_test_support assimp::assimp)
    target_precompile_headers(test_examples REUSE_FROM raum_test_support)
    add_test(NAME examples/common COMMAND test_examples)
    set_tests_properties(examples/common PROPERTIES LABELS examples)
    add_dependencies(examples test_examples)
endif()
