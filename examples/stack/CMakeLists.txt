add_executable(stack main.cpp world.cpp)
target_link_libraries(stack PRIVATE example_common)

if(RAUM_BUILD_TESTS)
    test_example(stack tower 0 "tower +10 boxes stood for 60 s.*picture +stack.png" --size 96 64)
    # This shows that the check can fail.
    test_example(stack one_point 1 "^stack: the tower fell after [0-9.]+ s" --one-point)
endif()
