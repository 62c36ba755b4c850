# What the tests and examples use: the installed package if there is one, or else a pinned version from its repository.

include(FetchContent)

# Fetches `name` at `tag` and sets ${name}_SOURCE_DIR. Its own CMake project is not run.
# Further arguments go to FetchContent_Declare.
macro(raum_fetch_sources name repository tag)
    message(STATUS "${name} is not installed: fetching ${tag} from ${repository}")
    FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${tag} SOURCE_SUBDIR no-cmake-project ${ARGN})
    FetchContent_MakeAvailable(${name})
endmacro()

function(raum_import_headers target directory)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${directory})
endfunction()

# raum_catch2: Catch2 of version 2.13 or 3.
macro(raum_need_catch2)
    find_package(Catch2 QUIET)
    if(NOT Catch2_FOUND OR Catch2_VERSION VERSION_LESS 2.13)
        raum_fetch_sources(catch2 https://github.com/catchorg/Catch2.git v2.13.10)
        raum_import_headers(raum_catch2 ${catch2_SOURCE_DIR}/single_include)
        set(Catch2_VERSION 2.13.10)
    elseif(MINGW AND CMAKE_CROSSCOMPILING AND Catch2_VERSION VERSION_LESS 3)
        # The host's Catch2 is copied, or the host's C headers beside it would hide MinGW's.
        get_target_property(catch2_include Catch2::Catch2 INTERFACE_INCLUDE_DIRECTORIES)
        file(COPY ${catch2_include}/catch2 DESTINATION ${PROJECT_BINARY_DIR}/host_headers)
        raum_import_headers(raum_catch2 ${PROJECT_BINARY_DIR}/host_headers)
    else()
        add_library(raum_catch2 INTERFACE IMPORTED)
        target_link_libraries(raum_catch2 INTERFACE Catch2::Catch2)
    endif()
endmacro()

# Makes the target raum_${name} for a header-only library, whose `header` is in `folder` of its repository.
function(raum_need_header name header repository tag folder)
    find_path(RAUM_${name}_DIR ${header} PATH_SUFFIXES ${name})
    set(directory ${RAUM_${name}_DIR})
    if(NOT EXISTS ${directory}/${header})
        unset(RAUM_${name}_DIR CACHE)
        raum_fetch_sources(${name} ${repository} ${tag})
        set(directory ${${name}_SOURCE_DIR}/${folder})
    endif()
    raum_import_headers(raum_${name} ${directory})
endfunction()

# assimp::assimp. A fetched one is static, and has only the importers that the examples promise.
function(raum_need_assimp)
    find_package(assimp CONFIG QUIET)
    if(assimp_FOUND)
        return()
    endif()

    # So that assimp's options take these variables, and leave the cache alone.
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
    set(BUILD_SHARED_LIBS OFF)
    foreach(option BUILD_ALL_IMPORTERS_BY_DEFAULT BUILD_TESTS BUILD_USE_CCACHE INSTALL WARNINGS_AS_ERRORS)
        set(ASSIMP_${option} OFF)
    endforeach()
    foreach(format FBX GLTF OBJ PLY STL)
        set(ASSIMP_BUILD_${format}_IMPORTER ON)
    endforeach()
    set(ASSIMP_BUILD_ZLIB ON)
    set(ASSIMP_NO_EXPORT ON)

    raum_fetch_sources(assimp https://github.com/assimp/assimp.git v6.0.5 GIT_SHALLOW ON)
    add_subdirectory(${assimp_SOURCE_DIR} ${assimp_BINARY_DIR} EXCLUDE_FROM_ALL)
    # As with an installed one, warnings in its headers are not ours.
    get_target_property(headers assimp INTERFACE_INCLUDE_DIRECTORIES)
    target_include_directories(assimp SYSTEM INTERFACE ${headers})
endfunction()

# raum_cli11, raum_stb and assimp::assimp.
function(raum_need_example_libraries)
    raum_need_header(cli11 CLI/CLI.hpp https://github.com/CLIUtils/CLI11.git v2.1.2 include)
    raum_need_header(stb stb_image_write.h https://github.com/nothings/stb.git
        8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55 .)
    raum_need_assimp()
endfunction()
