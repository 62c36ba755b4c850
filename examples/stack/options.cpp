#include "stack/options.hpp"

#include <CLI/CLI.hpp>

namespace example {

StackOptions stack_options(int argc, const char* const* argv) {
    StackOptions options;
    CLI::App app("Stands a tower of ten twisted boxes on a mesh for a minute, and drops other bodies round it.",
                 "stack");
    app.add_flag("--one-point", options.one_point, "Keep only the deepest point of each manifold");
    parse_or_exit(app, options.output, argc, argv);
    return options;
}

}  // namespace example
