// Sends a capsule round an island, checks every step, and draws its path. The controller is in walker.hpp.
#include "common/landscape.hpp"
#include "common/lighting.hpp"
#include "common/png.hpp"
#include "common/text.hpp"
#include "walk/options.hpp"
#include "walk/walker.hpp"

#include <algorithm>
#include <cstdio>
#include <stdexcept>

using namespace raum;
using namespace raum::literals;
using namespace example;

namespace {

using Path = std::vector<Walker>;

constexpr int steps = 10'000;
constexpr float speed = 4;
constexpr float dt = 1.0f / 60;
constexpr const char* footing_names[] = {"walking", "sliding", "airborne"};
constexpr Color footing_colors[] = {{1, 0.8f, 0.05f}, {1, 0.04f, 0.02f}, {0.1f, 0.9f, 1}};

/// The player runs round the island, on a spiral from `reach` metres out toward the peak.
Vec2f wish_at(const Vec3f& feet, int step, float reach) {
    const float wanted = lerp(reach, 12.0f, static_cast<float>(step) / steps);
    const Vec2f outward = normalize(feet.xz());
    return with_length(perpendicular(outward) + outward * clamp((wanted - length(feet.xz())) / 3, -0.5f, 1.0f), speed);
}

Path walk(const MeshBvh& ground, float reach, Anglef max_slope) {
    Walker walker{.feet = raycast(ground, Rayf{{0, 100, 34}, {0, -1, 0}}).point + Vec3f{0, 1, 0}};
    Path path;
    Vec2f detour = Vec2f::zero();
    int detour_end = 0;
    for (int i = 0; i < steps; ++i) {
        step(walker, ground, i < detour_end ? detour : wish_at(walker.feet, i, reach), i % 200 == 199, dt, max_slope);
        // A player who meets a steep slope gives up on it, and runs along its foot for a while.
        if (walker.wall_normal != Vec3f::zero()) {
            const Vec2f downhill = walker.wall_normal.xz();
            detour = with_length(perpendicular(downhill) + downhill / 2, speed);
            detour_end = i + 30;
        }
        path.push_back(walker);
    }
    return path;
}

/// How far, at most, it was in the ground. Throws if that is over a millimetre, or if there was no ground under it.
float deepest_of(const Path& path, const MeshBvh& ground) {
    float deepest = 0;
    for (std::size_t i = 0; i < path.size(); ++i) {
        const Vec3f ankle = path[i].body().a;
        deepest = max(deepest, Walker::radius - distance(ground, ankle));
        if (deepest > 0.001f || !overlaps(ground, Rayf{ankle, {0, -1, 0}})) {
            throw std::runtime_error("fell through or off the ground at step " + std::to_string(i));
        }
    }
    return deepest;
}

/// The least that it got away from any place within `count` steps. Throws if that is under `least` metres.
float slowest_of(const Path& path, std::size_t count, float least) {
    float slowest = 100;
    for (std::size_t i = 0; i + count < path.size(); ++i) {
        float farthest = 0;
        for (const Walker& later : std::span(path).subspan(i + 1, count)) {
            farthest = max(farthest, distance(later.feet, path[i].feet));
        }
        if (farthest < least) throw std::runtime_error("stuck at step " + std::to_string(i));
        slowest = min(slowest, farthest);
    }
    return slowest;
}

Image draw_path(const Viewportf& port, const Mesh& island, std::span<const Color> colors, const Path& path) {
    constexpr Convention convention = Convention::opengl();
    const Anglef fov_y = std::max(31_deg, vertical_fov(45_deg, port.aspect()));
    Canvas canvas({look_at({0, 100, 84}, {0, -1, 5}, {0, 1, 0}, convention),
                   perspective_infinite(fov_y, port.aspect(), 1.0f, convention), port, convention},
                  Color::zero(), Color::zero());
    const Mesh sea = make_landscape(1);
    draw_lit(canvas, placed(Affine3f::scaling(2000), sea), landscape_colors(sea), 0_deg);
    draw_lit(canvas, island, colors, 0_deg);
    for (std::size_t i = 1; i < path.size(); ++i) {
        canvas.draw_line({path[i - 1].body().a, path[i].body().a}, footing_colors[static_cast<int>(path[i].footing)],
                         2);
    }

    Image image = canvas.image();
    for (int i = 0; i < 3; ++i) draw_text(image, {14, 14 + 16 * i}, footing_names[i], footing_colors[i]);
    return image;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        const auto [output, reach, max_slope] = walk_options(argc, argv);
        const auto& [size, file] = output;

        const Mesh unit_island = make_landscape(96);
        const Mesh island = placed(Affine3f::scaling({50, 36, 50}), unit_island);
        const MeshBvh ground = MeshBvh::build(island.vertices, island.indices).value();
        const Path path = walk(ground, static_cast<float>(reach), degrees(static_cast<float>(max_slope)));
        const float deepest = deepest_of(path, ground);
        const float in_a_second = slowest_of(path, 60, 0.25f);
        const float in_ten = slowest_of(path, 600, 5);
        write_png(draw_path({0, 0, size[0], size[1]}, island, landscape_colors(unit_island), path), file);

        std::printf("ground    %zu triangles\n", ground.triangle_count());
        for (int i = 0; i < 3; ++i) {
            std::printf("%-8s  %td steps\n", footing_names[i],
                        std::ranges::count(path, static_cast<Footing>(i), &Walker::footing));
        }
        std::printf("deepest   %.3f mm in the ground\n", deepest * 1000);
        std::printf("slowest   %.1f m in a second, %.1f m in ten\n", in_a_second, in_ten);
        std::printf("picture   %s\n", file.c_str());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "walk: %s\n", error.what());
        return 1;
    }
}
