raum_need_example_libraries()

# The generator expression keeps multi-configuration generators from adding a folder.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bin>)

# Every example that can be built, and with RAUM_BUILD_TESTS all that the tests labelled "examples" run.
add_custom_target(examples)
add_dependencies(examples crowd pick solar_system spaceship stack walk)

add_subdirectory(common)
add_subdirectory(asteroids)
add_subdirectory(crowd)
add_subdirectory(pick)
add_subdirectory(solar_system)
add_subdirectory(spaceship)
add_subdirectory(stack)
add_subdirectory(walk)
