#include "areas.hpp"
#include "figures.hpp"

#include <raum/solids.hpp>

namespace raum::test {
namespace {

template <class A, class B, Floating T, int N>
    requires std::is_class_v<A> && std::is_class_v<B>
constexpr void queries(const A& a, const B& b, const Vec<T, N>& displacement, Digest& out) {
    const auto [on_a, on_b] = closest_points(a, b);
    out() << overlaps(a, b) << distance(a, b) << on_a << on_b << contact_between(a, b) << sweep(a, displacement, b);
}

/// One pair for each algorithm.
constexpr void pairs_in_space(const Case<float>& in, Digest& out) {
    const Figures<float, 3> f(in);
    const Vec3f& move = f.ray.direction;
    queries(f.sphere, f.capsule, move, out);
    queries(f.capsule, f.triangle, move, out);
    queries(f.sphere, f.box, move, out);
    queries(f.box, f.turned_box, move, out);
    queries(f.turned_box, f.hull(), move, out);
    queries(f.capsule, Planef::from_point_normal(f.p[0], f.p[1]), move, out);
    queries(f.sphere, f.line, move, out);
    out() << overlaps(f.box, f.triangle) << overlaps(f.sphere, Spheref{f.p[0], in.share}) << distance(f.line, f.ray);
}

constexpr void solids(const Case<float>& in, Digest& out) {
    const Figures<float, 3> f(in);
    const Conef cone{f.p[0], f.p[1], in.size};
    const Affine3f map{Mat3f::from_columns(f.p[4], f.p[5], f.p[6]), f.p[2]};
    out() << volume_of(cone) << area_of(cone) << inertia_tensor(cone, 3.0f) << bounds_of(cone) << bounding_sphere(cone);
    out() << transformed(map, cone) << raycast(f.ray, cone) << signed_distance(cone, f.p[7]);
    out() << distance(Cylinderf{f.p[5], f.p[6], in.size}, placed(map, f.sphere))
          << raycast(f.ray, placed(map, f.sphere));
}

void built_hull(const Case<float>& in, Digest& out) {
    const Figures<float, 3> f(in);
    const auto hull = ConvexHull::build(f.p);
    if (!hull) return;
    for (const Planef& plane : hull->planes()) out() << plane;
    out() << inertia_tensor(*hull, 3.0f) << raycast(f.ray, *hull) << contact_between(f.sphere, *hull);
}

constexpr void pairs_in_the_plane(const Case<float>& in, Digest& out) {
    const Figures<float, 2> f(in);
    queries(f.triangle, f.turned_box, f.ray.direction, out);
    queries(f.sphere, PolygonView<float>{f.hull().points}, f.ray.direction, out);
}

}  // namespace

void run_pairs(const Inputs& inputs, Digest& out) {
    for (const auto& in : inputs.floats) pairs_in_space(in, out);
    for (const auto& in : inputs.floats) solids(in, out);
    for (std::size_t i = 0; i < inputs.floats.size(); i += 8) built_hull(inputs.floats[i], out);
    out() << bounding_obb(Figures<float, 3>(inputs.floats[0]).p);
    for (const auto& in : inputs.floats) pairs_in_the_plane(in, out);
    for (const auto& in : inputs.doubles) {
        const Figures<double, 3> f(in);
        queries(f.capsule, f.turned_box, f.ray.direction, out);
    }
}

}  // namespace raum::test
