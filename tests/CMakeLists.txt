# Each folder's *_test.cpp files make one program, test_FOLDER, and one CTest test, FOLDER.

include(${PROJECT_SOURCE_DIR}/cmake/GroupTests.cmake)
raum_need_catch2()
find_package(Threads REQUIRED)

# Unless a build type or a flag says otherwise, only these are optimised. The folders run kernels, which must be inlined
# to pass wide registers. The files search for longer than it takes to optimise them.
set(optimised_folders simd wide batch mesh collision)
set(optimised_files query/pair_properties_test.cpp query/ray_triangle_test.cpp query/walking_test.cpp
    tree/queries_test.cpp tree/upkeep_test.cpp)

add_library(raum_test_settings INTERFACE)
target_include_directories(raum_test_settings INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(raum_test_settings INTERFACE RAUM_DOCS="${PROJECT_SOURCE_DIR}/docs")
target_link_libraries(raum_test_settings INTERFACE raum::raum raum_catch2 raum_warnings)
if(WIN32)
    # A folder's tests have more functions than an ordinary object file has sections.
    target_compile_options(raum_test_settings INTERFACE $<IF:$<BOOL:${MSVC}>,/bigobj,-Wa$<COMMA>-mbig-obj>)
endif()
if(CMAKE_DISABLE_PRECOMPILE_HEADERS)
    # The tests' RAUM_ASSERT must come before every raum header, which the precompiled header otherwise sees to.
    target_compile_options(raum_test_settings INTERFACE
        "SHELL:$<IF:$<BOOL:${MSVC}>,/FI,-include> \"${CMAKE_CURRENT_SOURCE_DIR}/support/assertions.hpp\"")
endif()

if(Catch2_VERSION VERSION_LESS 3)
    # Optimising it would treble the time it takes to compile, and C++20 would add a third.
    add_library(raum_test_main OBJECT support/main.cpp)
    target_link_libraries(raum_test_main PUBLIC raum_catch2)
    set_target_properties(raum_test_main PROPERTIES CXX_STANDARD 17)
    target_compile_options(raum_test_main PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
else()
    add_library(raum_test_main ALIAS Catch2::Catch2WithMain)
    target_compile_definitions(raum_test_settings INTERFACE RAUM_TEST_CATCH3)
endif()

add_library(raum_test_optimised INTERFACE)
add_library(raum_test_support STATIC support/assertions.cpp support/close.cpp support/components.cpp)
target_link_libraries(raum_test_support PUBLIC raum_test_settings raum_test_optimised)
target_precompile_headers(raum_test_support PRIVATE support/precompiled.hpp)

# The other files link with raum_test_logic, and use the precompiled header of ${logic_header}.
add_library(raum_test_logic INTERFACE)
target_link_libraries(raum_test_logic INTERFACE raum_test_settings)
if(MSVC OR CMAKE_BUILD_TYPE OR CMAKE_CONFIGURATION_TYPES OR CMAKE_CXX_FLAGS MATCHES "(^| )-O"
        OR CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_link_libraries(raum_test_optimised INTERFACE raum_optimised)
    target_link_libraries(raum_test_logic INTERFACE raum_optimised)
    set(logic_header raum_test_support)
    if(NOT MSVC AND NOT CMAKE_CXX_FLAGS MATCHES "-O0")
        # This file has hundreds of pairs of shapes, which would take minutes to optimise.
        set(unoptimised_apart query/pair_table_test.cpp)
        set_source_files_properties(${unoptimised_apart} PROPERTIES SKIP_PRECOMPILE_HEADERS ON
            COMPILE_OPTIONS "-O0;-include;${CMAKE_CURRENT_SOURCE_DIR}/support/unoptimised.hpp")
    endif()
else()
    # g++ fuses products and sums only with the second flag.
    target_compile_options(raum_test_optimised INTERFACE -O1 $<$<CXX_COMPILER_ID:GNU>:-fexpensive-optimizations>)
    set(logic_header raum_test_unoptimised)
    add_library(raum_test_unoptimised OBJECT support/empty.cpp)
    target_link_libraries(raum_test_unoptimised PRIVATE raum_test_logic)
    target_precompile_headers(raum_test_unoptimised PRIVATE support/unoptimised.hpp support/precompiled.hpp)
endif()

# These take half of the time of their folder, so they run beside the rest of it.
set(pair_tests "every pair*")

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM sources REPLACE "/.*" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
    add_executable(test_${folder})
    target_link_libraries(test_${folder} PRIVATE raum_test_main raum_test_support)
    target_precompile_headers(test_${folder} REUSE_FROM raum_test_support)
    add_test(NAME ${folder} COMMAND test_${folder} "$<$<STREQUAL:${folder},query>:~${pair_tests}>" COMMAND_EXPAND_LISTS)
    set_tests_properties(${folder} PROPERTIES LABELS ${folder})

    set(logic ${sources})
    list(FILTER logic INCLUDE REGEX "^${folder}/")
    if(folder IN_LIST optimised_folders)
        raum_group_tests(${folder} logic)
        target_sources(test_${folder} PRIVATE ${logic})
        continue()
    endif()
    set(optimised ${optimised_files})
    list(FILTER optimised INCLUDE REGEX "^${folder}/")
    list(REMOVE_ITEM logic ${optimised_files} ${unoptimised_apart})
    raum_group_tests(${folder} logic)
    raum_group_tests(${folder}_optimised optimised)
    add_library(test_${folder}_logic OBJECT ${logic})
    target_link_libraries(test_${folder}_logic PRIVATE raum_test_logic)
    target_precompile_headers(test_${folder}_logic REUSE_FROM ${logic_header})
    # The linker keeps the first copy of an inline function, so the optimised files come first.
    if(NOT optimised)
        set(optimised support/empty.cpp)
    endif()
    target_sources(test_${folder} PRIVATE ${optimised})
    target_link_libraries(test_${folder} PRIVATE $<TARGET_OBJECTS:test_${folder}_logic>)
    add_dependencies(test_${folder} test_${folder}_logic)
endforeach()
if(unoptimised_apart)
    add_library(test_query_apart OBJECT ${unoptimised_apart})
    target_link_libraries(test_query_apart PRIVATE raum_test_settings)
    target_link_libraries(test_query PRIVATE $<TARGET_OBJECTS:test_query_apart>)
    add_dependencies(test_query test_query_apart)
endif()
add_test(NAME query_pairs COMMAND test_query ${pair_tests})
set_tests_properties(query_pairs PROPERTIES LABELS query)
# The longest start first.
set_tests_properties(query query_pairs PROPERTIES COST 2)
set_tests_properties(mesh PROPERTIES COST 1)

# The tests of meshes share one compiled copy of the queries.
add_library(mesh_answers OBJECT mesh/answers.cpp mesh/meshes.cpp)
target_link_libraries(mesh_answers PUBLIC raum::raum raum_warnings raum_test_optimised)
target_include_directories(mesh_answers PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_mesh PRIVATE mesh_answers)
target_sources(test_mesh PRIVATE mesh/heap.cpp)
target_sources(test_tree PRIVATE mesh/heap.cpp)
set_source_files_properties(mesh/heap.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
target_sources(test_batch PRIVATE batch/elementwise.cpp batch/harness.cpp)

# .ci/threads builds these. Here they are named for clang-tidy.
foreach(folder batch mesh tree)
    add_executable(${folder}_threads EXCLUDE_FROM_ALL ${folder}/programs/threads.cpp)
    target_link_libraries(${folder}_threads PRIVATE raum::raum raum_warnings Threads::Threads)
    target_include_directories(${folder}_threads PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()
target_link_libraries(mesh_threads PRIVATE mesh_answers)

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

# Scripts build these under flags of their own. Here they are named for clang-tidy; misuse.cpp does not compile, and
# intrin.cpp does only for Windows.
file(GLOB plain_tests CONFIGURE_DEPENDS builds/*.cpp external/debugger/*.cpp)
list(FILTER plain_tests EXCLUDE REGEX "/(misuse|intrin)\\.cpp$")
add_library(plain_tests OBJECT EXCLUDE_FROM_ALL ${plain_tests})
target_link_libraries(plain_tests PRIVATE raum::raum raum_warnings)
add_library(plain_programs OBJECT EXCLUDE_FROM_ALL
    ../benchmarks/builds/particles.cpp ../packaging/conan/test_package/consumer.cpp)
target_link_libraries(plain_programs PRIVATE raum::raum raum_warnings)

add_subdirectory(compatibility)
if(RAUM_BUILD_EXTERNAL_TESTS)
    add_subdirectory(external)
endif()
