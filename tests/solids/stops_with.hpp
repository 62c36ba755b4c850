// It has a file of its own, since a test with a condition is not compiled together with its neighbours.
#pragma once

#include "batch/child.hpp"
#include "support/assertions.hpp"

#include <functional>

namespace raum::test {

/// Whether `action` prints `words` and aborts. Where there are no child processes, it is not run.
inline bool stops_with([[maybe_unused]] const std::function<void()>& action, [[maybe_unused]] const char* words) {
#if RAUM_TEST_POSIX
    return last_words([&] { static_cast<void>(assertion_from(action)); }).find(words) != std::string::npos;
#else
    return true;
#endif
}

}  // namespace raum::test
