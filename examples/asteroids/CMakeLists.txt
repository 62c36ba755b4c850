# The rules are tested with or without SDL.
if(RAUM_BUILD_TESTS)
    target_sources(test_examples PRIVATE game_test.cpp game.cpp)
endif()

find_package(SDL2 CONFIG QUIET)
if(NOT TARGET SDL2::SDL2)
    add_custom_target(asteroids
        COMMAND ${CMAKE_COMMAND} -E echo "asteroids needs SDL2, which CMake did not find. Install it and configure again."
        COMMAND ${CMAKE_COMMAND} -E false)
    return()
endif()

add_executable(asteroids main.cpp game.cpp picture.cpp window.cpp)
target_link_libraries(asteroids PRIVATE example_common SDL2::SDL2)
add_dependencies(examples asteroids)

if(RAUM_BUILD_TESTS)
    test_example(asteroids scripted 0 "^score +[1-9][0-9]+\nlives +[0-3]\nwave +1\npicture  asteroids.png"
        --frames 300 --size 96 64 --screenshot asteroids.png)
    test_example(asteroids no_frames 2 "^asteroids: --frames.*1 to 100000" --frames 0)
    test_example(asteroids frames_in_words 2 "^asteroids: --frames: Value ten not in range 1 to 100000" --frames ten)
    test_example(asteroids unknown_option 2 "^asteroids: .*not expected: --cheat" --frames 1 --cheat)
    test_example(asteroids unwritable 1 "^asteroids: absent/a.png: cannot write: No such file"
        --frames 1 --size 8 8 --screenshot absent/a.png)

    # SDL either finds no driver that works, or falls back on one that shows nothing.
    foreach(driver x11 offscreen)
        test_example(asteroids no_display_${driver} 1 "asteroids: cannot open a window: no display.*--frames")
        set_tests_properties(asteroids/no_display_${driver} PROPERTIES
            ENVIRONMENT "SDL_VIDEODRIVER=${driver};DISPLAY=" TIMEOUT 30)
    endforeach()
endif()
