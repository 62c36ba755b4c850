#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string>

namespace raum::test {

/// How many samples a long search takes: `usual`, times RAUM_TEST_EFFORT if the environment has that. At least one.
[[nodiscard]] inline int with_effort(int usual) {
    const char* const effort = std::getenv("RAUM_TEST_EFFORT");
    return effort == nullptr ? usual : std::max(1, static_cast<int>(std::lround(usual * std::stod(effort))));
}

/// What a search must find more than, to show that its samples reach the case. A brief one is too small for a share.
[[nodiscard]] inline int finds_to_beat(int usual) {
    return with_effort(usual) < usual ? 0 : usual;
}

}  // namespace raum::test
