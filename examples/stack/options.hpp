#pragma once

#include "common/options.hpp"

namespace example {

struct StackOptions {
    Output output;
    bool one_point = false;
};

[[nodiscard]] StackOptions stack_options(int argc, const char* const* argv);

}  // namespace example
