// Asteroids, played in a window or by a script. The rules, and most of the geometry, are in game.cpp.
#include "asteroids/options.hpp"
#include "asteroids/picture.hpp"
#include "asteroids/script.hpp"
#include "asteroids/window.hpp"
#include "common/png.hpp"

#include <cstdio>
#include <exception>

using namespace raum;
using namespace example;

int main(int argc, char** argv) {
    try {
        const auto [output, frames] = asteroids_options(argc, argv);
        const Vec2i size{output.size[0], output.size[1]};

        const Game game = frames > 0 ? play_script(frames) : play_in_window(size);
        std::printf("score    %d\nlives    %d\nwave     %d\n", game.score, game.lives, game.wave);
        write_png(draw_game(game, size), output.path);
        std::printf("picture  %s\n", output.path.c_str());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "asteroids: %s\n", error.what());
        return 1;
    }
}
