#pragma once

#include "common/options.hpp"

namespace example {

struct AsteroidsOptions {
    Output output;
    int frames = 0;  ///< 0 for a game in a window.
};

[[nodiscard]] AsteroidsOptions asteroids_options(int argc, const char* const* argv);

}  // namespace example
