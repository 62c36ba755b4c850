#include "mesh/scenes.hpp"

#include "common/read_mesh.hpp"
#include "harness/samples.hpp"

#include <cmath>
#include <stdexcept>
#include <utility>

namespace bench::mesh {

using namespace raum;

Scene bunny() {
    auto [vertices, indices] = example::read_mesh(RAUM_BENCH_BUNNY);
    if (indices.size() != 3 * bunny_triangles) throw std::runtime_error(RAUM_BENCH_BUNNY " is another mesh");
    vertices.push_back(Vec3f::zero());
    return {.vertices = std::move(vertices), .indices = std::move(indices), .eye = {0.5f, 0.6f, 3}};
}

Scene landscape(std::uint32_t cells) {
    Scene scene{.vertices = {}, .indices = {}, .eye = {0.3f, 0.9f, 1.5f}};
    const auto coordinate = [&](std::uint32_t i) { return 2 * static_cast<float>(i) / static_cast<float>(cells) - 1; };
    for (std::uint32_t row = 0; row <= cells; ++row) {
        for (std::uint32_t column = 0; column <= cells; ++column) {
            const float x = coordinate(column);
            const float z = coordinate(row);
            const float hills = 0.15f * std::sin(5 * x) * std::cos(4 * z);
            const float ripples = 0.03f * std::sin(31 * x + 17 * z) + 0.01f * std::sin(90 * z - 50 * x);
            scene.vertices.emplace_back(x, hills + ripples, z);
            if (row == cells || column == cells) continue;
            const std::uint32_t here = row * (cells + 1) + column;
            const std::uint32_t below = here + cells + 1;
            scene.indices.insert(scene.indices.end(), {here, below, here + 1, here + 1, below, below + 1});
        }
    }
    scene.vertices.push_back(Vec3f::zero());
    return scene;
}

Scene with_vast_floor(Scene scene) {
    const auto first = static_cast<std::uint32_t>(scene.vertices.size() - 1);
    scene.vertices.insert(scene.vertices.end() - 1, {{-5e6f, -50, -5e6f}, {0, -50, 5e6f}, {5e6f, -50, -5e6f}});
    scene.indices.insert(scene.indices.end(), {first, first + 1, first + 2});
    return scene;
}

std::vector<Rayf> camera_rays(const Scene& scene) {
    constexpr auto convention = Convention::opengl();
    const Cameraf camera{look_at(scene.eye, {0, 0, 0}, {0, 1, 0}, convention),
                         perspective(40_deg, 1, 0.1f, 100, convention),
                         {0, 0, picture_side, picture_side},
                         convention};
    std::vector<Rayf> rays;
    rays.reserve(ray_count);
    for (int y = 0; y < picture_side; ++y) {
        for (int x = 0; x < picture_side; ++x) rays.push_back(pick_ray(camera, Vec2f(Vec2i{x, y}) + 0.5f));
    }
    return rays;
}

std::vector<Rayf> random_rays(const Scene& scene) {
    Aabbf bounds = Aabbf::empty();
    for (const Vec3f& vertex : scene.vertices) bounds = merge(bounds, Aabbf{vertex, vertex});
    Random random(1);
    std::vector<Rayf> rays(ray_count);
    for (Rayf& ray : rays)
        ray = {center_of(bounds) + sample::vec3(random) * size_of(bounds) / 2, sample::unit3(random)};
    return rays;
}

std::vector<Rayf> diagonal_rays(const Scene& /*scene*/) {
    Random random(2);
    std::vector<Rayf> rays(ray_count);
    for (Rayf& ray : rays) {
        const Vec3f start = Vec3f{-1, 0.15f, -1} + sample::vec3(random) * 0.1f;
        ray = Rayf::through(start, Vec3f{1, 0.15f, 1} + sample::vec3(random) * 0.1f);
    }
    return rays;
}

}  // namespace bench::mesh
