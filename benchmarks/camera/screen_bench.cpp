#include "camera/textbook_camera.hpp"
#include "harness/case.hpp"

namespace bench {
namespace {

using namespace raum;
using namespace sample;
namespace tb = textbook;

constexpr const char* table = "Between world and screen";

// One camera serves a whole pass, and the compiler does not know it.
Cameraf eye{Mat4f(), Mat4f(), viewport, convention};
tb::Camera plain_eye;
tb::Vec2 depth_range;
Cglm::Vec4 upturned;  ///< The viewport for cglm, whose y points up.

Vec2f pixel(Random& random) {
    return {random.between(0, viewport.width), random.between(0, viewport.height)};
}

Vec3f pixel_and_depth(Random& random) {
    return {pixel(random), random.between(0, 1)};
}

tb::Vec3 unprojected(float x, float y, float clip_z) {
    const auto& port = plain_eye.viewport.raw;
    return divided(tb::times(plain_eye.inverse_view_projection,
                             {(x - port[0]) * (2 / port[2]) - 1, 1 - (y - port[1]) * (2 / port[3]), clip_z, 1}));
}

void screen() {
    Random random(1);
    eye = camera(random);
    plain_eye = textbook_camera(eye);
    upturned = {{viewport.x, viewport.y + viewport.height, viewport.width, -viewport.height}};
    depth_range = {z_near, z_far};

    Case<Vec3f(Vec3f), throughput_only>(table, "world_to_screen", vec3)
        .raum([](auto& p) { return world_to_screen(eye, p).value_or(Vec3f{}); })
        .peer(with_textbook,
              [](auto& p) {
                  const tb::Vec4 clip = tb::times(plain_eye.view_projection, {p.x, p.y, p.z, 1});
                  if (clip.w <= 0) return tb::Vec3{};
                  const auto& port = plain_eye.viewport.raw;
                  const tb::Vec3 ndc = divided(clip);
                  return tb::Vec3{port[0] + (0.5f + 0.5f * ndc.x) * port[2], port[1] + (0.5f - 0.5f * ndc.y) * port[3],
                                  0.5f + 0.5f * ndc.z};
              })
        .peer(with_cglm, [](auto& p, auto& out) { cglm::glm_project(p, plain_eye.view_projection, upturned, out); });
    Case<Vec3f(Vec3f), throughput_only>(table, "screen_to_world", pixel_and_depth)
        .raum([](auto& s) { return screen_to_world(eye, s).value_or(Vec3f{}); })
        .peer(with_textbook, [](auto& s) { return unprojected(s.x, s.y, 2 * s.z - 1); })
        .peer(with_cglm,
              [](auto& s, auto& out) { cglm::glm_unprojecti(s, plain_eye.inverse_view_projection, upturned, out); });
    Case<Rayf(Vec2f), throughput_only>(table, "pick_ray", pixel)
        .raum([](auto& at) { return pick_ray(eye, at); })
        .peer(with_textbook_shapes, [](auto& at) {
            const tb::Vec3 start = unprojected(at.x, at.y, -1);
            return tb::Ray{start, normalize(unprojected(at.x, at.y, 1) - start)};
        });
    Case<float(float), throughput_only>(table, "linear_depth", fraction)
        .raum([](float depth) { return linear_depth(eye, depth); })
        .peer(with_textbook, [](float depth) {
            const auto [front, back] = depth_range;
            return front * back / (back - depth * (back - front));
        });
    Case<float(Vec3f), throughput_only>(table, "pixel_size_at", vec3)
        .raum([](auto& p) { return pixel_size_at(eye, p); })
        .peer(with_textbook, [](auto& p) {
            const auto& m = plain_eye.view_projection.raw;
            const float ahead = m[0][3] * p.x + m[1][3] * p.y + m[2][3] * p.z + m[3][3];
            return std::max(ahead, 0.0f) * (2 / (plain_eye.projection.raw[1][1] * plain_eye.viewport.raw[3]));
        });
    Case<Vec2f(Vec2f), throughput_only>(table, "to_pixels", vec2)
        .raum([](auto& uv) { return to_pixels(eye.viewport(), uv); })
        .peer(with_textbook, [](auto& uv) {
            const auto& port = plain_eye.viewport.raw;
            return tb::Vec2{port[0] + uv.x * port[2], port[1] + uv.y * port[3]};
        });
}

const Suite suite(screen, further);

}  // namespace
}  // namespace bench
