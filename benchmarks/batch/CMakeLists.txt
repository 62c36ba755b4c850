# Two programs time the same build of raum's kernels: raum_benchmarks_batch beside peers that have the same flags, and
# raum_benchmarks_batch_native beside peers built for this processor. Eigen's types differ between the two.

add_library(raum_bench_batch OBJECT jobs.cpp kernels.cpp rows.cpp)
target_link_libraries(raum_bench_batch PRIVATE raum_bench_harness)
add_library(raum_bench_batch_scalar OBJECT kernels.cpp)
target_link_libraries(raum_bench_batch_scalar PRIVATE raum_bench_harness)
target_compile_definitions(raum_bench_batch_scalar PRIVATE RAUM_NO_SIMD RAUM_BENCH_SCALAR_PASS)

foreach(program IN ITEMS raum_benchmarks_batch raum_benchmarks_batch_native)
    add_executable(${program} peers.cpp)
    target_link_libraries(${program} PRIVATE raum_bench_harness raum_bench_batch raum_bench_batch_scalar)
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/..)
endforeach()

# A target's own options come before those that it inherits, and the last -O counts.
add_library(raum_bench_native INTERFACE)
target_compile_options(raum_bench_native INTERFACE -O3 -march=native)
target_compile_definitions(raum_benchmarks_batch PRIVATE RAUM_BENCH_NATIVE_PEERS=false)
target_compile_definitions(raum_benchmarks_batch_native PRIVATE RAUM_BENCH_NATIVE_PEERS=true)
target_link_libraries(raum_benchmarks_batch_native PRIVATE raum_bench_native)
