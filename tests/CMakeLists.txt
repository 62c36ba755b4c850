# Each folder's *_test.cpp files make one program, test_FOLDER, and one CTest test, FOLDER.

raum_need_catch2()

add_library(raum_test_settings INTERFACE)
target_include_directories(raum_test_settings INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(raum_test_settings INTERFACE raum::raum raum_catch2 raum_warnings raum_optimised)

if(Catch2_VERSION VERSION_LESS 3)
    # Not optimised: that would treble the time it takes to compile.
    add_library(raum_test_main OBJECT support/main.cpp)
    target_link_libraries(raum_test_main PUBLIC raum_catch2)
    target_compile_features(raum_test_main PRIVATE cxx_std_20)
    target_compile_options(raum_test_main PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
else()
    add_library(raum_test_main ALIAS Catch2::Catch2WithMain)
    target_compile_definitions(raum_test_settings INTERFACE RAUM_TEST_CATCH3)
endif()

add_library(raum_test_support STATIC support/assertions.cpp support/close.cpp support/components.cpp)
target_link_libraries(raum_test_support PUBLIC raum_test_settings)
target_precompile_headers(raum_test_support PRIVATE support/precompiled.hpp)
if(CMAKE_DISABLE_PRECOMPILE_HEADERS)
    # The tests' RAUM_ASSERT must come before every raum header, which the precompiled header otherwise sees to.
    target_compile_options(raum_test_settings INTERFACE
        "SHELL:$<IF:$<BOOL:${MSVC}>,/FI,-include> \"${CMAKE_CURRENT_SOURCE_DIR}/support/assertions.hpp\"")
endif()

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    if(NOT TARGET test_${folder})
        add_executable(test_${folder})
        target_link_libraries(test_${folder} PRIVATE raum_test_main raum_test_support)
        target_precompile_headers(test_${folder} REUSE_FROM raum_test_support)
        add_test(NAME ${folder} COMMAND test_${folder})
    endif()
    target_sources(test_${folder} PRIVATE ${source})
endforeach()

# This file has hundreds of pairs of shapes. Inlining only what raum forces halves the time it takes to compile.
set_source_files_properties(query/pair_table_test.cpp PROPERTIES
    SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS $<$<NOT:$<BOOL:${MSVC}>>:-fno-inline>
    COMPILE_DEFINITIONS RAUM_QUERIES_PAGE="${CMAKE_CURRENT_SOURCE_DIR}/../docs/queries.md")

# The tests of meshes share one compiled copy of the queries.
find_package(Threads REQUIRED)
add_library(mesh_answers OBJECT mesh/answers.cpp mesh/meshes.cpp)
target_link_libraries(mesh_answers PUBLIC raum::raum raum_warnings raum_optimised)
target_include_directories(mesh_answers PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_mesh PRIVATE mesh_answers)
target_sources(test_mesh PRIVATE mesh/heap.cpp)
set_source_files_properties(mesh/heap.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
add_executable(mesh_threads mesh/programs/threads.cpp)
target_link_libraries(mesh_threads PRIVATE mesh_answers Threads::Threads)
add_test(NAME mesh_threads COMMAND mesh_threads)

target_sources(test_batch PRIVATE batch/elementwise.cpp batch/harness.cpp)
add_executable(batch_threads batch/programs/threads.cpp)
target_link_libraries(batch_threads PRIVATE raum::raum raum_warnings raum_optimised Threads::Threads)
target_include_directories(batch_threads PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME batch_threads COMMAND batch_threads)
# .ci/backends builds this one in many ways. Here it is named for clang-tidy.
add_executable(batch_backends EXCLUDE_FROM_ALL batch/programs/backends.cpp)
target_link_libraries(batch_backends PRIVATE raum::raum raum_warnings)
target_include_directories(batch_backends PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})

# .ci/determinism builds this one in many ways. Here it is named for clang-tidy.
file(GLOB hash_sources CONFIGURE_DEPENDS determinism/*.cpp)
add_executable(hashes EXCLUDE_FROM_ALL ${hash_sources})
target_link_libraries(hashes PRIVATE raum::raum raum_warnings raum_optimised)
target_include_directories(hashes PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(hashes PRIVATE RAUM_DETERMINISTIC NDEBUG)

# Scripts build these under flags of their own. Here they are named for clang-tidy; misuse.cpp does not compile.
file(GLOB plain_tests CONFIGURE_DEPENDS builds/*.cpp external/debugger/*.cpp)
list(FILTER plain_tests EXCLUDE REGEX "/misuse\\.cpp$")
add_library(plain_tests OBJECT EXCLUDE_FROM_ALL ${plain_tests})
target_link_libraries(plain_tests PRIVATE raum::raum raum_warnings)
add_library(plain_programs OBJECT EXCLUDE_FROM_ALL
    ../benchmarks/builds/particles.cpp ../packaging/conan/test_package/consumer.cpp)
target_link_libraries(plain_programs PRIVATE raum::raum raum_warnings)

add_subdirectory(compatibility)
if(RAUM_BUILD_EXTERNAL_TESTS)
    add_subdirectory(external)
endif()
