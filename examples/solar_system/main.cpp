// Draws a spacecraft that circles the Moon, and measures how far float moves each body on the screen. The nested
// spaces, and the step from double to float, are in spaces.hpp.
#include "common/png.hpp"
#include "solar_system/options.hpp"
#include "solar_system/picture.hpp"

#include <cstdio>
#include <exception>

using namespace raum;
using namespace example;

namespace {

struct PixelError {
    double worst = 0;  ///< In pixels.
    int points = 0;    ///< How many should be on the screen.
    int lost = 0;      ///< How many of those fell behind the eye, and so have no pixel.
};

/// The true camera for a body's own space. It climbs from the shot's space to that body's and never passes through the
/// world, so nothing near is rounded at the scale of something distant.
Camerad true_camera(const Shot& shot, std::size_t body, double time) {
    Mat4d view = look_at(shot.eye, shot.target, shot.up, convention);
    for (std::size_t i = shot.body; i > body; --i) view *= inverse(to_parent(bodies[i], time));
    return {view, projection_of(shot), Viewportd{0, 0, shot.port.width, shot.port.height}, convention};
}

/// Compares about 100 of a body's vertices with the truth, in 1,000 frames spread over a year.
PixelError measure(const Shot& shot, std::size_t body, const Mesh& mesh, Origin origin) {
    const Vec2d size{shot.port.width, shot.port.height};
    PixelError error;
    for (int step = 0; step < 1000; ++step) {
        const double time = bodies[earth].period * step / 1000;
        const Camerad truth = true_camera(shot, body, time);
        const Frame frame = make_frame(shot, time, origin);
        for (std::size_t i = 0; i < mesh.vertices.size(); i += mesh.vertices.size() / 100 + 1) {
            const auto wanted = world_to_screen(truth, Vec3d(mesh.vertices[i]));
            if (!wanted || clamp(wanted->xy(), Vec2d::zero(), size) != wanted->xy()) continue;
            ++error.points;
            const Vec3f point = transform_point(frame.poses[body], mesh.vertices[i]);
            if (const auto drawn = world_to_screen(frame.camera, point))
                error.worst = max(error.worst, distance(Vec2d(drawn->xy()), wanted->xy()));
            else
                ++error.lost;
        }
    }
    return error;
}

void print_errors(const Models& models, const Shot& shot) {
    std::puts("                                    relative_to       plain float");
    std::puts("body        distance/m  points   worst/px  lost   worst/px   lost");
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const PixelError relative = measure(shot, i, models[i].mesh, Origin::at_camera);
        const PixelError plain = measure(shot, i, models[i].mesh, Origin::at_sun);
        std::printf("%-10s  %10.3g  %6d  %9.5f %5d  %9.3g  %5d\n", bodies[i].name,
                    length(true_camera(shot, i, 0).position()), relative.points, relative.worst, relative.lost,
                    plain.worst, plain.lost);
    }
}

}  // namespace

int main(int argc, char** argv) {
    try {
        const auto [size, path] = solar_system_options(argc, argv).output;
        const Shot chase{spacecraft, {-28, -6, 52}, {0, -6, -1}, Vec3d::unit_z(), {0, 0, size[0], size[1]}};
        const Models models = make_models();
        write_png(draw_picture(models, chase), path);
        print_errors(models, chase);
        std::printf("picture  %s\n", path.c_str());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "solar_system: %s\n", error.what());
        return 1;
    }
}
