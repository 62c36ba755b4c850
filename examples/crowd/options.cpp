#include "crowd/options.hpp"

#include <CLI/CLI.hpp>

namespace example {

CrowdOptions crowd_options(int argc, const char* const* argv) {
    CrowdOptions options;
    CLI::App app("Animates, skins and culls a crowd, with loops and with raum::batch.", "crowd");
    app.add_option("--characters", options.characters, "How many there are")
        ->check(CLI::Range(1, 10'000))
        ->capture_default_str();
    app.add_option("--frames", options.frames, "How many frames to time")
        ->check(CLI::Range(1, 10'000))
        ->capture_default_str();
    app.add_option("--model", options.model, "A skinned and animated model, to play in place of the octopus")
        ->type_name("FILE");
    parse_or_exit(app, options.output, argc, argv);
    return options;
}

}  // namespace example
