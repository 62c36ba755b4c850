#pragma once

#include <array>
#include <string>

namespace CLI {
class App;
}

namespace example {

/// What --size and --output say, which every example has.
struct Output {
    std::array<int, 2> size{960, 640};
    std::string path;
};

/// Adds --size and --output to `app`, and reads the command line. Prints the help and exits with 0 for --help; prints
/// the fault and exits with 2 for a bad option.
void parse_or_exit(CLI::App& app, Output& output, int argc, const char* const* argv);

}  // namespace example
