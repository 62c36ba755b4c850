# Tests against other people's software. Each folder is one program, with the CTest label "external".

add_custom_target(external_tests)

# raum_add_external_test(FOLDER LIBRARY...): test_FOLDER, from the folder's *_test.cpp.
function(raum_add_external_test folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    add_executable(test_${folder} ${sources})
    target_link_libraries(test_${folder} PRIVATE raum_test_main raum_test_support ${ARGN})
    # Not the precompiled header: a library's own definitions would make it invalid.
    target_precompile_headers(test_${folder} PRIVATE ../support/assertions.hpp)
    add_dependencies(external_tests test_${folder})
    add_test(NAME ${folder} COMMAND test_${folder})
    set_tests_properties(${folder} PROPERTIES LABELS external ENVIRONMENT LIBGL_ALWAYS_SOFTWARE=1)
endfunction()

find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
add_library(raum_headless_gl STATIC gl/headless.cpp)
target_compile_definitions(raum_headless_gl PUBLIC GL_GLEXT_PROTOTYPES EGL_NO_X11)
target_link_libraries(raum_headless_gl PUBLIC OpenGL::OpenGL OpenGL::EGL PRIVATE raum_test_settings)

find_package(glm REQUIRED)
find_package(embree 3 REQUIRED)
find_package(assimp CONFIG REQUIRED)

raum_add_external_test(embree embree assimp::assimp)
target_sources(test_embree PRIVATE ../../examples/common/read_mesh.cpp)
target_include_directories(test_embree PRIVATE ../../examples)
target_compile_definitions(test_embree PRIVATE RAUM_BUNNY="${RAUM_BUNNY}")

find_library(RAUM_QHULL qhull_r REQUIRED)
find_path(RAUM_ASSIMP_MODELS OBJ/spider.obj PATHS /usr/share/assimp/models REQUIRED)
raum_add_external_test(qhull ${RAUM_QHULL} assimp::assimp)
target_sources(test_qhull PRIVATE ../../examples/common/read_mesh.cpp)
target_include_directories(test_qhull PRIVATE ../../examples)
target_compile_definitions(test_qhull PRIVATE RAUM_BUNNY="${RAUM_BUNNY}" RAUM_ASSIMP_MODELS="${RAUM_ASSIMP_MODELS}")

raum_add_external_test(glm glm::glm)
raum_add_external_test(rasteriser raum_headless_gl)
raum_add_external_test(texel_formats raum_headless_gl)

# The program of scripts/accuracy. It measures, and the tests hold the bounds.
add_executable(accuracy_table accuracy/main.cpp accuracy/scalars.cpp accuracy/spatial.cpp accuracy/sweep.cpp)
target_include_directories(accuracy_table PRIVATE ..)
target_link_libraries(accuracy_table PRIVATE raum::raum raum_warnings raum_optimised glm::glm)
add_dependencies(external_tests accuracy_table)

find_package(Eigen3 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_path(RAUM_CGLM_DIR cglm/cglm.h REQUIRED)
find_program(RAUM_GLSLANG glslangValidator REQUIRED)

raum_add_external_test(convert glm::glm Eigen3::Eigen)
target_include_directories(test_convert SYSTEM PRIVATE ${RAUM_CGLM_DIR})

raum_add_external_test(shader_layout raum_headless_gl)
target_compile_definitions(test_shader_layout PRIVATE RAUM_GLSLANG="${RAUM_GLSLANG}")

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    raum_add_external_test(f16c)
endif()

# GLM's other order of a quaternion's components cannot share a program with the first.
add_executable(test_convert_wxyz convert/glm_test.cpp)
target_compile_definitions(test_convert_wxyz PRIVATE GLM_FORCE_QUAT_DATA_WXYZ)
target_link_libraries(test_convert_wxyz PRIVATE raum_test_main raum_test_support glm::glm)

add_executable(test_format format/format.cpp)
target_link_libraries(test_format PRIVATE raum::raum raum_warnings fmt::fmt)

foreach(name IN ITEMS convert_wxyz format)
    add_dependencies(external_tests test_${name})
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES LABELS external)
endforeach()
