#include "query/query_row.hpp"

namespace bench {
namespace {

using namespace raum;
using scene::shapes;
using enum scene::Place;

template <detail::Shape S>
void ray_rows(const char* name) {
    constexpr const char* table = "Ray casts, with point and normal";
    const auto* rays = shapes<Ray<float, detail::dimension_of<S>>>(afar);
    QueryRow(table, "raycast", name).raum([](auto& ray, auto& s) { return raycast(ray, s); }, rays, shapes<S>(middle));
    if constexpr (detail::ConvexShape<S>) {
        QueryRow(table, "clip", name).raum([](auto& ray, auto& s) { return clip(ray, s); }, rays, shapes<S>(middle));
    }
}

template <detail::Shape S>
void point_rows(const char* name) {
    constexpr const char* table = "A point and a solid";
    const S* solids = shapes<S>(middle);
    const auto* points = shapes<detail::PointOf<S>>(beside);
    QueryRow(table, "closest_point", name).raum([](auto& s, auto& p) { return closest_point(s, p); }, solids, points);
    QueryRow(table, "signed_distance", name)
        .raum([](auto& s, auto& p) { return signed_distance(s, p); }, solids, points);
    QueryRow(table, "contains", name).raum([](auto& s, auto& p) { return contains(s, p); }, solids, points);
}

template <detail::Shape S>
void solid_rows(const char* name) {
    ray_rows<S>(name);
    point_rows<S>(name);
}

void solids() {
    solid_rows<HullViewf>("hull of 16 points");
    solid_rows<PolygonViewf>("polygon of 8 points");
}

float sum_of(const Mat3f& m) {
    return digest(m[0] + m[1] + m[2]);
}

void measures() {
    constexpr const char* table = "Measures that search";
    const auto inertia = [](auto& shape) { return sum_of(inertia_tensor(shape, 2.0f)); };
    QueryRow(table, "inertia_tensor", "hull of 16 points").raum(inertia, shapes<HullViewf>(middle));

    static std::array<Mat3f, scene::count> tensors;
    for (std::size_t i = 0; i < scene::count; ++i) tensors[i] = inertia_tensor(shapes<Obbf>(middle)[i], 2.0f);
    const auto axes = [](const Mat3f& tensor) {
        const auto found = principal_axes(tensor);
        return sum_of(found.axes) + digest(found.values);
    };
    QueryRow(table, "principal_axes", "the tensor of an Obb").raum(axes, tensors.data());

    const auto bound = [](const HullViewf& hull) {
        const Spheref sphere = bounding_sphere(hull.points);
        return digest(sphere.center) + sphere.radius;
    };
    QueryRow(table, "bounding_sphere", "16 points").raum(bound, shapes<HullViewf>(middle));
}

const Suite solid_suite(solids);
const Suite measure_suite(measures);

}  // namespace
}  // namespace bench
