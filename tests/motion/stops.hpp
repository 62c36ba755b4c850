#pragma once

#include "batch/child.hpp"
#include "support/assertions.hpp"

#include <string>

namespace raum::test {

/// Whether `action` stops the program with `words`. Where there are no child processes, it is not run.
template <class Action>
bool stops_with([[maybe_unused]] const char* words, [[maybe_unused]] const Action& action) {
#if RAUM_TEST_POSIX
    return last_words([&] { static_cast<void>(assertion_from(action)); }).find(words) != std::string::npos;
#else
    return true;
#endif
}

}  // namespace raum::test
