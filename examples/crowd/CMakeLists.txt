add_executable(crowd crowd.cpp main.cpp player.cpp read_model.cpp)
target_link_libraries(crowd PRIVATE example_common assimp::assimp)
# As one file, so that the kernels are compiled once. Tools that read compile commands want the files apart.
if(NOT CMAKE_EXPORT_COMPILE_COMMANDS)
    set_target_properties(crowd PROPERTIES UNITY_BUILD ON)
endif()

if(RAUM_BUILD_TESTS)
    # The program fails if its two frames differ. Of the thousand, hundreds are in view and some are not.
    test_example(crowd thousand 0 "1000, of 60 bones.*\nvisible +[1-8][0-9][0-9]\nloops .* ms.*\nbatch .* ms.*picture     crowd.png"
        --frames 2 --size 96 64)
    test_example(crowd alone 0 "visible +1\n" --characters 1 --size 96 64)
    test_example(crowd nobody 2 "^crowd: --characters.*1 to 10000" --characters 0)
    test_example(crowd no_model 1 "^crowd: absent.glb: cannot read" --model absent.glb)

    set(RAUM_TEST_MODELS "" CACHE PATH "assimp's folder of test models, to test crowd on")
    if(RAUM_TEST_MODELS)
        target_sources(test_examples PRIVATE model_test.cpp player.cpp read_model.cpp)
        target_include_directories(test_examples PRIVATE ..)
        target_compile_definitions(test_examples PRIVATE RAUM_TEST_MODELS="${RAUM_TEST_MODELS}")
        test_example(crowd model 0 "9, of [0-9]+ nodes.*\nclips +3, the first of 0.97 s\nvisible +9\n.*crowd.png"
            --model ${RAUM_TEST_MODELS}/X/Testwuson.X --characters 9 --frames 2 --size 96 64)
        test_example(crowd still_model 1 "the file has no animation" --model ${RAUM_TEST_MODELS}/FBX/box.fbx)
    endif()
endif()
