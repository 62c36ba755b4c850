# Settings for raum's own programs. None of them reaches a user of raum::raum.

option(RAUM_WARNINGS_AS_ERRORS "Fail on a warning in raum's tests, examples and benchmarks" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # Collecting garbage below half a gigabyte takes g++ a sixth of its time on these files. The code is the same.
    add_compile_options(--param=ggc-min-heapsize=524288)
endif()

add_library(raum_warnings INTERFACE)
# Optimised whatever the build type, since the SIMD paths are taken only then. NDEBUG is left alone.
add_library(raum_optimised INTERFACE)

if(MSVC)
    # The tests are in UTF-8, and have attributes for g++.
    target_compile_options(raum_warnings INTERFACE /W4 /utf-8 /wd5030 $<$<BOOL:${RAUM_WARNINGS_AS_ERRORS}>:/WX>)
else()
    target_compile_options(raum_warnings INTERFACE
        -Wall -Wextra -Wpedantic -Wconversion -Wshadow $<$<BOOL:${RAUM_WARNINGS_AS_ERRORS}>:-Werror>)
    # A Debug build, or a level in CMAKE_CXX_FLAGS, is a choice to respect.
    if(NOT CMAKE_CXX_FLAGS MATCHES "(^| )-O")
        target_compile_options(raum_optimised INTERFACE $<$<NOT:$<CONFIG:Debug>>:-O2>)
    endif()
endif()
