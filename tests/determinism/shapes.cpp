#include "areas.hpp"
#include "figures.hpp"

namespace raum::test {
namespace {

template <class S, Floating T, int N>
    requires std::is_class_v<S>
constexpr void measures(const S& shape, const Affine<T, N>& map, const Vec<T, N>& point, Digest& out) {
    out() << area_of(shape) << center_of(shape) << bounds_of(shape) << bounding_sphere(shape);
    out() << closest_point(shape, point) << contains(shape, point);
    if constexpr (requires { volume_of(shape); }) out() << volume_of(shape);
    if constexpr (requires { inertia_tensor(shape, T(3)); }) out() << inertia_tensor(shape, T(3));
    if constexpr (!detail::View<S>) out() << transformed(map, shape);
}

template <int N, Floating T>
constexpr void shapes(const Case<T>& in, Digest& out) {
    const Figures<T, N> f(in);
    const Vec<T, N>& point = f.p[7];
    Affine<T, N> map;
    for (std::size_t i = 0; i < N; ++i) map.linear[i] = f.p[i + 4];
    measures(f.triangle, map, point, out);
    measures(f.sphere, map, point, out);
    measures(f.capsule, map, point, out);
    measures(f.box, map, point, out);
    measures(f.turned_box, map, point, out);
    measures(f.hull(), map, point, out);
    out() << signed_distance(f.sphere, point) << signed_distance(f.box, point) << signed_distance(f.turned_box, point);
    out() << barycentric(f.triangle, point) << corners_of(f.turned_box)
          << merge(f.sphere, Sphere<T, N>{point, in.share});
    out() << closest_point(f.segment, point) << closest_parameters(f.line, f.segment)
          << contains(f.turned_box, f.sphere);
    out() << intersect(f.line, f.segment) << intersect(f.line, f.sphere);
    if constexpr (N == 3) {
        const auto plane = Plane<T>::from_points(f.p[0], f.p[1], f.p[2]);
        const auto second = Plane<T>::from_point_normal(f.p[3], f.p[4]);
        out() << transformed(map, plane) << reflection_in(plane) << closest_point(plane, point)
              << normal_of(f.triangle);
        out() << intersect(f.line, plane) << intersect(plane, second) << parallel_line(f.line, in.size, point);
        out() << intersect(plane, second, Plane<T>::from_parametric(f.p[5], f.p[6], point));
        std::array<Vec3<T>, 8> normals;
        vertex_normals(f.p, std::array<std::uint32_t, 9>{0, 1, 2, 0, 2, 3, 0, 3, 1}, normals);
        out() << normals;
    } else {
        const PolygonView<T> polygon{f.hull().points};
        out() << area_of(polygon) << center_of(polygon) << is_convex(polygon) << signed_distance(polygon, point);
        out() << reflection_in(f.line) << parallel_line(f.line, in.size);
    }
}

template <int N, Floating T>
constexpr void rays(const Case<T>& in, Digest& out) {
    const Figures<T, N> f(in);
    out() << raycast(f.ray, f.triangle) << raycast(f.ray, f.sphere) << raycast(f.ray, f.capsule);
    out() << raycast(f.ray, f.box) << raycast(f.ray, f.turned_box) << raycast(f.ray, f.hull()) << clip(f.ray, f.box);
    if constexpr (N == 3) {
        out() << raycast(f.ray, Plane<T>::from_point_normal(f.p[0], f.p[1]));
        out() << raycast(Ray<T>::through(f.p[7], center_of(Segment<T>{f.p[0], f.p[1]})), f.triangle);
    } else {
        out() << raycast(f.ray, f.segment) << raycast(f.ray, f.line) << raycast(f.ray, PolygonView<T>{f.hull().points});
    }
    int cells = 0;
    for_each_cell(f.ray, T(0.75), T(1), [&](const Vec<int, N>& cell, T t) {
        out() << cell << t;
        return ++cells < 8;
    });
}

}  // namespace

void run_shapes(const Inputs& inputs, Digest& out) {
    for (const auto& in : inputs.floats) shapes<2>(in, out);
    for (const auto& in : inputs.floats) shapes<3>(in, out);
    for (const auto& in : inputs.doubles) shapes<3>(in, out);
}

void run_rays(const Inputs& inputs, Digest& out) {
    for (const auto& in : inputs.floats) rays<2>(in, out);
    for (const auto& in : inputs.floats) rays<3>(in, out);
    for (const auto& in : inputs.doubles) rays<3>(in, out);
}

}  // namespace raum::test
