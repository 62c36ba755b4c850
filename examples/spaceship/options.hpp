#pragma once

#include "common/options.hpp"

namespace example {

struct SpaceshipOptions {
    Output output;
    int ships = 9;
};

[[nodiscard]] SpaceshipOptions spaceship_options(int argc, const char* const* argv);

}  // namespace example
