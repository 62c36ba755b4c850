// Each line that ends in "refused" must fail to compile, with a short message that has the words after the colon.
// Every other line must compile.
#include <raum/collision.hpp>
#include <raum/mesh.hpp>
#include <raum/raum.hpp>
#include <raum/tree.hpp>

using namespace raum;

// clang-format off
void mix_precisions(Vec3f f, Vec3d d, Mat4f m, Quatf q, Rayf ray, Spheref ball, Sphered wide_ball) {
    (void)(f + Vec3f(d));
    (void)(f + d);  // refused: convert one
    (void)(f - d);  // refused: convert one
    (void)(f * d);  // refused: convert one
    (void)(f / d);  // refused: convert one
    (void)(f == d);  // refused: convert one
    (void)(f != d);  // refused: convert one
    (void)(f + Vec3i{});  // refused: convert one
    f += d;  // refused: convert one
    f = d;  // refused: =
    (void)(m * Vec4d{});  // refused: convert one
    (void)(m * Mat4d{});  // refused: convert one
    (void)(q * d);  // refused: convert one
    (void)dot(f, d);  // refused: convert one
    (void)cross(f, d);  // refused: convert one
    (void)distance(f, d);  // refused: convert one
    (void)lerp(f, d, 0.5f);  // refused: convert one
    (void)transform_point(m, d);  // refused: Vec
    (void)raycast(ray, wide_ball);  // refused: convert one
    (void)overlaps(ball, wide_ball);  // refused: convert one
}

void pass_bare_numbers(Anglef angle) {
    (void)(angle + degrees(1.0));
    angle = 90;  // refused: Angle
    (void)(angle + 1);  // refused: 90_deg
    (void)(1.5f - angle);  // refused: 90_deg
    (void)(angle < 90);  // refused: 90_deg
    (void)raum::sin(1.5f);  // refused: sin
    (void)Mat4f::rotation_x(1.5f);  // refused: Angle
    (void)Quatf::rotation({0, 1, 0}, 1.5f);  // refused: Angle
    (void)perspective(1.5f, 1.0f, 0.1f, 100.0f, Convention::vulkan());  // refused: Angle
}

void scale_integers(Vec3i cell) {
    (void)(cell * 2);
    (void)(cell * 0.5);  // refused: fraction
    (void)(0.5f * cell);  // refused: fraction
    (void)(cell / 0.5);  // refused: fraction
    cell *= 0.5;  // refused: fraction
}

void ask_the_wrong_way(Rayf ray, Spheref ball, Frustumf frustum) {
    (void)raycast(ray, ball);
    (void)raycast(ball, ray);  // refused: ray comes first
    (void)may_see(frustum, ball);
    (void)overlaps(frustum, ball);
    (void)overlaps(frustum, ray);  // refused: bounded
    (void)overlaps(ray, frustum);  // refused: bounded
}

struct Cone {};

void ask_of_what_is_no_shape(Cone cone, Rayf ray, Spheref ball, Circlef circle, Planef plane, Frustumf frustum) {
    (void)bounds_of(cone);  // refused: support_point
    (void)clip(ray, cone);  // refused: support_point
    (void)closest_point(cone, Vec3f{});  // refused: support_point
    (void)closest_points(cone, ball);  // refused: support_point
    (void)contact_between(ball, cone);  // refused: support_point
    (void)contains(cone, ball);  // refused: support_point
    (void)distance(cone, ball);  // refused: support_point
    (void)may_see(frustum, cone);  // refused: support_point
    (void)overlaps(cone, ball);  // refused: support_point
    (void)raycast(ray, cone);  // refused: support_point
    (void)signed_distance(cone, Vec3f{});  // refused: support_point
    (void)sweep(cone, {0, 1, 0}, ball);  // refused: support_point
    (void)overlaps(ball, circle);  // refused: no query takes
    (void)contact_between(ray, plane);  // refused: no query takes
}

void multiply_the_wrong_way(Mat4f m, Mat3f linear, Affine3f affine, Posef pose, Quatf q, Vec3f v) {
    (void)(m * Vec4f{v, 1});
    (void)(linear * v);
    (void)(q * v);
    (void)(m * v);  // refused: transform_point
    (void)(affine * v);  // refused: transform_point
    (void)(pose * v);  // refused: transform_point
    (void)(Affine2f{} * Vec2f{});  // refused: transform_point
    (void)(Vec4f{v, 1} * m);  // refused: m * v
    (void)(v * linear);  // refused: m * v
    (void)(v * q);  // refused: m * v
    (void)(Vec4d{} * m);  // refused: convert one
}

namespace engine {
template <Floating T> Vec3<T> operator*(const Mat4<T>& m, const Vec3<T>& p) { return transform_point(m, p); }
Vec4f operator*(const Vec4f& v, const Mat4f& m) { return transpose(m) * v; }
Vec4f use_own_overloads(Mat4f m, Vec3f p) { return Vec4f{m * p, 1} * m; }
struct Zone { Zone(Cone cone); };
bool overlaps(const Zone& zone, const Spheref& ball);
bool use_own_overload_by_conversion(Cone cone, Spheref ball) { return overlaps(cone, ball); }
}  // namespace engine

void list_four_numbers() {
    (void)Quatf::from_xyzw(0, 0, 0, 1);
    (void)Quatf{0, 0, 0, 1};  // refused: from_xyzw
    (void)Quatd(1.0, 0.0, 0.0, 0.0);  // refused: from_xyzw
}

void keep_habits_from_glm(Vec3f v3, Vec4f v4, Mat4f m, Quatf q) {
    (void)Vec2f(0.5);  // refused: Vec2f::splat(x)
    (void)Vec3f(1.0f);  // refused: Vec3f::splat(x)
    (void)Vec4d{0};  // refused: Vec4f::splat(x)
    (void)Vec2f(v3);  // refused: v.xy()
    (void)Vec3f(v4);  // refused: v.xyz()
    (void)Mat4f(1.0f);  // refused: Mat4f{}
    (void)Mat3f(0);  // refused: Mat4f::zero()
    (void)Mat3f(m);  // refused: to_mat3(m)
    (void)Mat4f(q);  // refused: to_mat4(q)
    (void)Mat2f(1, 0, 0, 1);  // refused: from_columns
    (void)Mat3f(v3, v3, v3);  // refused: from_columns
}

void ask_too_much_of_a_scene(const MeshBvh& mesh, const AabbTree& tree, Rayf ray, Spheref ball) {
    const auto cast = [&](std::uint32_t) { return raycast(ray, ball); };
    (void)raycast(ray, tree, cast);  // refused: (id, t_max)
    (void)raycast(ray, tree, 9, cast);  // refused: (id, t_max)
    (void)contact_between(ball, placed(Posef{}, mesh));  // refused: for_each_contact
    (void)manifold_between(ball, mesh);  // refused: for_each_manifold
    (void)overlaps(mesh, mesh);  // refused: ConvexHull
}
