add_executable(pick main.cpp picture.cpp render.cpp scene.cpp ../common/read_mesh.cpp)
target_link_libraries(pick PRIVATE example_common assimp::assimp)
# As one file, so that the ray cast is compiled once. Tools that read compile commands want the files apart.
if(NOT CMAKE_EXPORT_COMPILE_COMMANDS)
    set_target_properties(pick PROPERTIES UNITY_BUILD ON)
endif()

if(RAUM_BUILD_TESTS)
    include(tests.cmake)
endif()
