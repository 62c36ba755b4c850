#include "spaceship/options.hpp"

#include <CLI/CLI.hpp>

namespace example {

SpaceshipOptions spaceship_options(int argc, const char* const* argv) {
    SpaceshipOptions options;
    CLI::App app("Flies a ship along a curve, nose first.", "spaceship");
    app.add_option("--ships", options.ships, "How many places to show")
        ->check(CLI::Range(2, 100))
        ->capture_default_str();
    parse_or_exit(app, options.output, argc, argv);
    return options;
}

}  // namespace example
