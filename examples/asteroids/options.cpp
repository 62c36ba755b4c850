#include "asteroids/options.hpp"

#include <CLI/CLI.hpp>

#include <optional>

namespace example {

AsteroidsOptions asteroids_options(int argc, const char* const* argv) {
    AsteroidsOptions options;
    CLI::App app("Left and Right turn, Up thrusts, Space fires, and Escape quits.", "asteroids");
    app.add_option("--frames", options.frames, "Play this many frames by script, without a window")
        ->check(CLI::Range(1, 100'000));
    std::optional<std::string> screenshot;
    app.add_option("--screenshot", screenshot, "The PNG of the last frame, in place of --output")->type_name("FILE");
    parse_or_exit(app, options.output, argc, argv);
    if (screenshot) options.output.path = *screenshot;
    return options;
}

}  // namespace example
