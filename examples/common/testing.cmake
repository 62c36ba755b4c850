# Runs `program` as a user does, in a directory of its own, with the remaining arguments. See expect.cmake.
function(test_example program name status pattern)
    set(directory ${CMAKE_CURRENT_BINARY_DIR}/runs/${name})
    file(MAKE_DIRECTORY ${directory})
    add_test(NAME ${program}/${name} WORKING_DIRECTORY ${directory} COMMAND ${CMAKE_COMMAND}
        -DPROGRAM=$<TARGET_FILE:${program}> "-DARGUMENTS=${ARGN}" -DSTATUS=${status} "-DPATTERN=${pattern}"
        -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/expect.cmake)
    set_tests_properties(${program}/${name} PROPERTIES LABELS examples TIMEOUT 120)
endfunction()
