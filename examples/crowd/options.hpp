#pragma once

#include "common/options.hpp"

namespace example {

struct CrowdOptions {
    Output output;
    int characters = 1000;
    int frames = 61;
    std::string model;
};

[[nodiscard]] CrowdOptions crowd_options(int argc, const char* const* argv);

}  // namespace example
