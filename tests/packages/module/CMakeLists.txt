# A user's project that imports raum: from the checkout that FROM names, or else from an installed package.
cmake_minimum_required(VERSION 3.28)
project(importer LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)

if(FROM)
    set(RAUM_BUILD_MODULE ON)
    add_subdirectory(${FROM} raum)
else()
    find_package(raum CONFIG REQUIRED COMPONENTS module)
endif()

add_executable(importer importer.cpp includer.cpp)
target_link_libraries(importer PRIVATE raum::module)
