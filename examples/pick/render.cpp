#include "pick/render.hpp"

#include "common/lighting.hpp"

using namespace raum;

namespace example {
namespace {

constexpr Lighting lighting{.to_sun = normalize(Vec3f{-0.75f, 0.7f, 0.45f})};

struct Renderer {
    const Scene& scene;
    const Cameraf& camera;
    SceneHit picked;
    Edges edges;
    Planef floor =
        Planef::from_point_normal(bounds_of(scene.boxes).min - Vec3f{0, 0.001f * scene.scale(), 0}, Vec3f::unit_y());
    float least_cosine = cos(scene.crease);

    /// The ray starts a little above the surface, so that it does not hit the triangle that it leaves.
    [[nodiscard]] bool in_shadow(const Vec3f& point, const Vec3f& normal) const {
        return scene.blocks({point + normal * (0.002f * scene.scale()), lighting.to_sun});
    }

    [[nodiscard]] Vec3f smooth_normal(const SceneHit& hit) const {
        const auto at = [&](std::size_t corner) {
            const std::uint32_t vertex = scene.model.mesh.indices[std::size_t{3} * hit.index + corner];
            const Vec3f normal = scene.instances[hit.id].rotation * scene.normals[vertex];
            return dot(normal, hit.normal) > least_cosine ? normal : hit.normal;
        };
        return normalize(at(0) * (1 - hit.u - hit.v) + at(1) * hit.u + at(2) * hit.v);
    }

    [[nodiscard]] Color paint_at(const SceneHit& hit) const {
        Color paint = scene.colors[hit.index];
        if (picked && hit.id == picked.id) {
            if (scene.instances.size() > 1) paint *= Color{1.3f, 0.9f, 0.25f};
            if (hit.index == picked.index) paint = {1.6f, 0.03f, 0.02f};
        }
        if (edges == Edges::hidden) return paint;
        const auto [a, b, c] = scene.triangle(hit);
        float to_edge = distance(a, hit.point);
        for (const Segmentf& edge : {Segmentf{a, b}, Segmentf{b, c}, Segmentf{c, a}}) {
            to_edge = min(to_edge, distance(closest_point(edge, hit.point), hit.point));
        }
        return paint * saturate(to_edge / pixel_size_at(camera, hit.point));
    }

    /// A floor in a pool of light, which is there to catch the shadow.
    [[nodiscard]] Color backdrop(const Rayf& ray) const {
        constexpr Color dark{0.02f, 0.03f, 0.06f};
        const Hitf hit = raycast(ray, floor);
        const float glow = hit ? 1 - smoothstep(0.0f, 5.0f, length(hit.point)) : 0;
        if (glow == 0) return dark;
        return dark +
               Color{0.22f, 0.28f, 0.4f} * glow * light_on(hit.normal, lighting, in_shadow(hit.point, hit.normal));
    }

    [[nodiscard]] Color color_at(Vec2f pixel) const {
        const Rayf ray = pick_ray(camera, pixel);
        const SceneHit hit = scene.first_hit(ray);
        if (!hit) return backdrop(ray);
        const float side = dot(hit.normal, ray.direction) > 0 ? -1.0f : 1.0f;
        return paint_at(hit) * light_on(smooth_normal(hit) * side, lighting, in_shadow(hit.point, hit.normal * side));
    }
};

bool stands_out(const Image& image, Vec2i pixel) {
    float contrast = 0;
    for (const Vec2i step : {Vec2i{1, 0}, Vec2i{-1, 0}, Vec2i{0, 1}, Vec2i{0, -1}}) {
        const auto [x, y] = clamp(pixel + step, Vec2i::zero(), image.size() - Vec2i::one());
        contrast = max(contrast, max_component(abs(image.at(x, y) - image.at(pixel.x, pixel.y))));
    }
    return contrast > 0.03f;
}

}  // namespace

Image render(const Scene& scene, const Cameraf& camera, const SceneHit& picked, Edges edges) {
    const Renderer renderer{scene, camera, picked, edges};
    const Vec2i size(Vec2f{camera.viewport().width, camera.viewport().height});
    Image rough(size, Color::zero());
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) rough.at(x, y) = renderer.color_at(Vec2f(Vec2i{x, y}) + Vec2f::splat(0.5f));
    }

    // Pixels on an edge get four more rays.
    Image smooth = rough;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            if (!stands_out(rough, {x, y})) continue;
            for (const Vec2f eighths : {Vec2f{3, 1}, Vec2f{7, 3}, Vec2f{5, 7}, Vec2f{1, 5}}) {
                smooth.at(x, y) += renderer.color_at(Vec2f(Vec2i{x, y}) + eighths / 8);
            }
            smooth.at(x, y) /= 5;
        }
    }
    return smooth;
}

}  // namespace example
