add_executable(walk main.cpp)
target_link_libraries(walk PRIVATE example_common)

if(RAUM_BUILD_TESTS)
    # The program checks each step. It must also spend hundreds of them in each of the three ways.
    set(many "[0-9]+[0-9][0-9] steps\n")
    test_example(walk island 0 "walking +${many}sliding +${many}airborne +${many}.*picture   walk.png" --size 96 64)
    # These show that both checks can fail.
    test_example(walk no_grip 1 "^walk: stuck at step [0-9]+" --max-slope 0)
    test_example(walk over_the_edge 1 "^walk: fell through or off the ground at step [0-9]+" --reach 100)
endif()
