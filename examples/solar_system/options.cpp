#include "solar_system/options.hpp"

#include <CLI/CLI.hpp>

namespace example {

SolarSystemOptions solar_system_options(int argc, const char* const* argv) {
    SolarSystemOptions options;
    CLI::App app("Draws a spacecraft at the Moon, and measures the error of float in pixels.", "solar_system");
    parse_or_exit(app, options.output, argc, argv);
    return options;
}

}  // namespace example
