#pragma once

#include "common/options.hpp"

namespace example {

struct WalkOptions {
    Output output;
    int reach = 34;
    int max_slope = 35;
};

[[nodiscard]] WalkOptions walk_options(int argc, const char* const* argv);

}  // namespace example
