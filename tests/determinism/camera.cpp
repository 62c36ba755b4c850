#include "areas.hpp"
#include "figures.hpp"

namespace raum::test {
namespace {

template <Floating T>
constexpr void cameras(const Case<T>& in, Digest& out) {
    const Figures<T, 3> f(in);
    const T t = in.share;
    const Vec4<T> spread = abs(in.rotations[0].xyzw()) + T(0.1);
    const Convention convention =
        (spread.x < T(0.5) ? Convention::opengl() : Convention::direct3d()).with_reversed_z(spread.y < T(0.5));
    const Angle<T> fov = degrees(spread.z) * 100;
    const std::array projections{
        perspective(fov, t + 1, spread.w, T(50), convention),
        perspective_infinite(fov, t + 1, spread.w, convention),
        perspective_off_center(-spread.x, spread.y, -spread.z, t + 1, spread.w, T(50), convention),
        orthographic(-spread.x, spread.y, -spread.z, t + 1, -spread.w, T(50), convention),
    };
    const Vec3<T> eye = in.rotations[1].xyz() * 6;
    const Mat4<T> view = look_at(eye, in.rotations[0].xyz(), Vec3<T>::unit_y(), convention);
    out() << projections << view << horizontal_fov(fov, t + 1) << vertical_fov(fov, t + 1);

    for (const Mat4<T>& projection : projections) {
        const Camera<T> camera{view, projection, Viewport<T>{0, 0, 1920, 1080}, convention};
        const Vec2<T> pixel = to_pixels(camera.viewport(), spread.xy());
        const Frustum<T> frustum = frustum_of(camera);
        out() << camera.position() << camera.forward() << pick_ray(camera, pixel) << world_to_screen(camera, f.p[0]);
        out() << screen_to_world(camera, Vec3<T>{pixel, t}) << linear_depth(camera, t) << pixel_size_at(camera, f.p[0]);
        out() << corners_of(camera, T(2), t + 3) << jittered(camera, spread.xy()).projection();
        out() << with_near_plane(camera, Plane<T>::from_point_normal(Vec3<T>::zero(), -eye)).projection();
        out() << frustum << may_see(frustum, f.sphere) << may_see(frustum, f.box) << contains(frustum, f.turned_box);
        if constexpr (std::is_same_v<T, float>) {
            out() << corners_of(frustum) << overlaps(frustum, f.box);
            out() << shadow_cascade_of(camera, 2, t + 3, eye, 1024).view_projection();
        }
    }
}

}  // namespace

void run_cameras(const Inputs& inputs, Digest& out) {
    for (const auto& in : inputs.floats) cameras(in, out);
    for (const auto& in : inputs.doubles) cameras(in, out);
}

}  // namespace raum::test
