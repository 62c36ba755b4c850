#include "pick/options.hpp"

#include <CLI/CLI.hpp>

#include <cstdio>
#include <cstdlib>

namespace example {

PickOptions pick_options(int argc, const char* const* argv) {
    PickOptions options;
    CLI::App app("Finds the triangle under a pixel, and draws the scene with that triangle marked.", "pick");
    app.add_option("--mesh", options.mesh, "An OBJ, glTF, FBX, PLY or STL file (default: a generated landscape)")
        ->type_name("FILE");
    app.add_option("--instances", options.instances, "Pick among this many placed copies of the mesh")
        ->type_name("N")
        ->check(CLI::Range(1, 1'000'000));
    const CLI::Option* pixel =
        app.add_option("--pixel", options.pixel, "X and Y, from 0 at the top left (default: the middle)");
    parse_or_exit(app, options.output, argc, argv);

    const auto [width, height] = options.output.size;
    if (pixel->empty()) options.pixel = {width / 2, height / 2};
    const auto [x, y] = options.pixel;
    if (x < 0 || x >= width || y < 0 || y >= height) {
        std::fprintf(stderr, "pick: pixel %d %d is outside the image: X runs from 0 to %d and Y from 0 to %d\n", x, y,
                     width - 1, height - 1);
        std::exit(2);
    }
    return options;
}

}  // namespace example
