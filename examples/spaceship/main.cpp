// Draws a ship at several places along its flight round an island. The flight itself is in flight.hpp.
#include "common/landscape.hpp"
#include "common/lighting.hpp"
#include "common/png.hpp"
#include "common/ship.hpp"
#include "spaceship/flight.hpp"
#include "spaceship/options.hpp"

#include <algorithm>
#include <cstdio>
#include <exception>

using namespace raum;
using namespace raum::literals;
using namespace example;

namespace {

/// From 0 for the first of `count` things to 1 for the last.
float fraction(int index, int count) {
    return static_cast<float>(index) / static_cast<float>(count - 1);
}

Cameraf make_camera(const Viewportf& port) {
    constexpr Convention convention = Convention::opengl();
    const Anglef fov_y = std::max(34_deg, vertical_fov(49_deg, port.aspect()));
    return {look_at({0, 2.5f, 2.4f}, {0, 0.2f, 0}, {0, 1, 0}, convention),
            perspective_infinite(fov_y, port.aspect(), 0.1f, convention), port, convention};
}

Image draw_flight(const Viewportf& port, int ships) {
    Canvas canvas(make_camera(port), {0.1f, 0.25f, 0.6f}, {0.7f, 0.8f, 0.9f});
    const Mesh sea = make_landscape(1);
    draw_lit(canvas, placed(Affine3f::scaling(50), sea), landscape_colors(sea), 0_deg);
    const Mesh island = make_landscape(56);
    draw_lit(canvas, island, landscape_colors(island), 0_deg);

    constexpr int points = 200;
    for (int i = 1; i < points; ++i) {
        const Segmentf step{ship_at(fraction(i - 1, points)).translation, ship_at(fraction(i, points)).translation};
        canvas.draw_line(step, {1, 0.65f, 0.15f}, 1.5f);
    }

    const PaintedMesh ship = make_ship();
    for (int i = 0; i < ships; ++i) {
        draw_lit(canvas, placed(to_affine3(ship_at(fraction(i, ships))), ship.mesh), ship.colors, 0_deg);
    }
    return canvas.image();
}

void print_flight(int ships) {
    std::puts("   t       x      y      z     yaw  pitch   roll  scale");
    for (int i = 0; i < ships; ++i) {
        const float t = fraction(i, ships);
        const auto [position, rotation, scale] = ship_at(t);
        const auto [yaw, pitch, roll, order] = to_euler(rotation, EulerOrder::yxz);
        std::printf("%4.2f  %6.2f %6.2f %6.2f  %6.1f %6.1f %6.1f  %5.2f\n", t, position.x, position.y, position.z,
                    yaw.degrees(), pitch.degrees(), roll.degrees(), scale.x);
    }
}

}  // namespace

int main(int argc, char** argv) {
    try {
        const auto [output, ships] = spaceship_options(argc, argv);
        const auto& [size, path] = output;
        write_png(draw_flight({0, 0, size[0], size[1]}, ships), path);
        print_flight(ships);
        std::printf("picture  %s\n", path.c_str());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "spaceship: %s\n", error.what());
        return 1;
    }
}
