#pragma once

#include "common/options.hpp"

namespace example {

struct SolarSystemOptions {
    Output output;
};

[[nodiscard]] SolarSystemOptions solar_system_options(int argc, const char* const* argv);

}  // namespace example
