// A camera as a game would keep it, for OpenGL's convention, and the one that the rows look through.
#pragma once

#include "geometry/textbook_shapes.hpp"
#include "harness/with_cglm.hpp"

namespace bench {
namespace textbook {

/// The matrices are cglm's, since a game would take their products and inverses from a library.
struct Camera {
    Cglm::Mat4 view, projection, view_projection, inverse_view_projection;
    Cglm::Vec4 viewport;

    static Camera from(const Cglm::Mat4& view, const Cglm::Mat4& projection, const Cglm::Vec4& viewport) {
        Camera camera;  // NOLINT(*-member-init): zeros would cost more than the products
        camera.view = view;
        camera.projection = projection;
        camera.viewport = viewport;
        cglm::glm_mat4_mul(projection, view, camera.view_projection);
        cglm::glm_mat4_inv(camera.view_projection, camera.inverse_view_projection);
        return camera;
    }
};

inline Vec4 times(const Cglm::Mat4& m, Vec4 v) {
    const auto column = [&](int c) { return Vec4{m.raw[c][0], m.raw[c][1], m.raw[c][2], m.raw[c][3]}; };
    return column(0) * v.x + column(1) * v.y + column(2) * v.z + column(3) * v.w;
}

inline Vec3 divided(Vec4 v) {
    return Vec3{v.x, v.y, v.z} * (1 / v.w);
}

}  // namespace textbook

namespace sample {

inline constexpr raum::Convention convention = raum::Convention::opengl();
inline constexpr raum::Viewportf viewport{0, 0, 1920, 1080};
inline constexpr float z_near = 0.5f;
inline constexpr float z_far = 50;

/// From four units away, toward the origin.
inline raum::Mat4f view(Random& random) {
    return look_at(unit3(random) * 4, {0, 0, 0}, {0, 1, 0}, convention);
}

inline raum::Mat4f projection(Random& random) {
    return perspective(raum::degrees(random.between(40, 80)), viewport.aspect(), z_near, z_far, convention);
}

inline raum::Cameraf camera(Random& random) {
    return {view(random), projection(random), viewport, convention};
}

}  // namespace sample

inline textbook::Camera textbook_camera(const raum::Cameraf& camera) {
    return textbook::Camera::from(Cglm::from(camera.view()), Cglm::from(camera.projection()),
                                  std::bit_cast<Cglm::Vec4>(camera.viewport()));
}

}  // namespace bench
