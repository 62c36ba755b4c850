# raum_benchmarks_mesh times MeshBvh beside Embree 3 or 4, and AabbTree beside Bullet.

find_package(embree REQUIRED)
find_file(RAUM_BENCH_BUNNY bunny.obj PATHS /usr/share/glmark2/models REQUIRED)
find_package(assimp CONFIG REQUIRED)
find_library(RAUM_QHULL qhull_r REQUIRED)

add_executable(raum_benchmarks_mesh rows.cpp scenes.cpp walking.cpp with_embree.cpp ../tree/rows.cpp
    ../../examples/common/read_mesh.cpp)
target_include_directories(raum_benchmarks_mesh PRIVATE ../../examples)
target_link_libraries(raum_benchmarks_mesh PRIVATE raum_bench_harness embree assimp::assimp)
target_compile_definitions(raum_benchmarks_mesh PRIVATE
    RAUM_BENCH_BUNNY="${RAUM_BENCH_BUNNY}" RAUM_BENCH_EMBREE=${EMBREE_VERSION_MAJOR})
set_target_properties(raum_benchmarks_mesh PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/..)

# It also times ConvexHull, beside Qhull.
target_sources(raum_benchmarks_mesh PRIVATE ../solids/hull_builds.cpp ../solids/hull_queries.cpp)
target_link_libraries(raum_benchmarks_mesh PRIVATE ${RAUM_QHULL})
