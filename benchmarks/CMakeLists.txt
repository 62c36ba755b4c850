# raum_benchmarks holds every FOLDER/*_bench.cpp, and raum_benchmarks_FOLDER those of one folder. scripts/bench runs them.

find_package(benchmark REQUIRED)
find_package(fmt REQUIRED)
find_package(Bullet REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_path(RAUM_GLM_DIR glm/glm.hpp REQUIRED)
find_path(RAUM_CGLM_DIR cglm/cglm.h REQUIRED)

add_library(raum_bench_harness OBJECT
    harness/main.cpp harness/measure.cpp harness/registry.cpp harness/report.cpp harness/samples.cpp)
target_include_directories(raum_bench_harness PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(raum_bench_harness SYSTEM PUBLIC ${RAUM_GLM_DIR} ${RAUM_CGLM_DIR} ${BULLET_INCLUDE_DIRS})
target_link_libraries(raum_bench_harness PUBLIC
    raum::raum raum_warnings raum_optimised benchmark::benchmark fmt::fmt Eigen3::Eigen
    ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})
target_compile_definitions(raum_bench_harness PUBLIC NDEBUG)
# Without this, two copies of one loop can differ by 30%.
target_compile_options(raum_bench_harness PUBLIC -falign-functions=64 -falign-loops=64)

add_executable(raum_benchmarks)
target_link_libraries(raum_benchmarks PRIVATE raum_bench_harness)

# These are compiled a second time, with RAUM_NO_SIMD, for the column of the scalar back end.
set(cases_with_scalar_pass
    camera/camera_bench.cpp
    core/trig_bench.cpp core/vec_arithmetic_bench.cpp core/vec_length_bench.cpp core/vec_products_bench.cpp
    query/point_queries_bench.cpp query/raycast_bench.cpp
    transform/affine_bench.cpp transform/builders_bench.cpp transform/mat_inverse_bench.cpp
    transform/mat_products_bench.cpp transform/quat_bench.cpp)

function(raum_add_case case suffix)
    cmake_path(GET case PARENT_PATH folder)
    if(NOT TARGET raum_benchmarks_${folder})
        add_executable(raum_benchmarks_${folder} EXCLUDE_FROM_ALL)
        target_link_libraries(raum_benchmarks_${folder} PRIVATE raum_bench_harness)
    endif()
    set(library raum_bench_${folder}${suffix})
    if(NOT TARGET ${library})
        add_library(${library} OBJECT)
        target_link_libraries(${library} PRIVATE raum_bench_harness)
        target_compile_definitions(${library} PRIVATE ${ARGN})
        target_link_libraries(raum_benchmarks_${folder} PRIVATE ${library})
        target_link_libraries(raum_benchmarks PRIVATE ${library})
    endif()
    target_sources(${library} PRIVATE ${case})
endfunction()

file(GLOB cases CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_bench.cpp)
foreach(case IN LISTS cases)
    raum_add_case(${case} "")
endforeach()
foreach(case IN LISTS cases_with_scalar_pass)
    # raum's functions are in another inline namespace under RAUM_NO_SIMD, so both builds fit in one program.
    raum_add_case(${case} _scalar RAUM_NO_SIMD RAUM_BENCH_SCALAR_PASS)
endforeach()

add_subdirectory(batch)
add_subdirectory(mesh)
