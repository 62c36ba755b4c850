#include "walk/options.hpp"

#include <CLI/CLI.hpp>

namespace example {

WalkOptions walk_options(int argc, const char* const* argv) {
    WalkOptions options;
    CLI::App app("Walks a capsule over an island for 10,000 steps.", "walk");
    app.add_option("--reach", options.reach, "The spiral's outer radius in metres; the world ends at 50")
        ->check(CLI::Range(12, 100))
        ->capture_default_str();
    app.add_option("--max-slope", options.max_slope, "The steepest slope that gives grip, in degrees")
        ->check(CLI::Range(0, 89))
        ->capture_default_str();
    parse_or_exit(app, options.output, argc, argv);
    return options;
}

}  // namespace example
