#include "common/options.hpp"

#include <CLI/CLI.hpp>

#include <cstdlib>
#include <iostream>

namespace example {

void parse_or_exit(CLI::App& app, Output& output, int argc, const char* const* argv) {
    output.path = app.get_name() + ".png";
    app.add_option("--size", output.size, "The picture's width and height (default: 960 640)")
        ->check(CLI::Range(1, 4096));
    app.add_option("--output", output.path, "The PNG to write")->type_name("FILE")->capture_default_str();
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& help) {
        std::exit(app.exit(help));
    } catch (const CLI::ParseError& error) {
        std::cerr << app.get_name() << ": " << error.what() << '\n';
        std::exit(2);
    }
}

}  // namespace example
