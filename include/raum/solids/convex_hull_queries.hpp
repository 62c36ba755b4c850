/// @file
/// The rays and the measures of a `ConvexHull`. Its other queries come from its support map.
#pragma once

#include <raum/query/placed_queries.hpp>
#include <raum/solids/hull_guide.hpp>
#include <raum/solids/hull_rays.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A template, as are the functions below that call a general routine, so that only a program that uses them compiles
/// that.
template <OneOf<ConvexHull> Hull>
[[nodiscard]] RayInterval<float> ray_interval(QuickForm /*tag*/, const Rayf& ray, const Hull& hull) noexcept {
    if (!is_finite(ray)) return {};
    const HullEntry in = hull_entry(HullAccess::of(hull), widen(ray.origin), widen(ray.direction));
    if (in.outcome == Outcome::miss) return {};
    const HullEntry out = hull_entry(HullAccess::of(hull), widen(ray.origin), -widen(ray.direction));
    if (in.outcome != Outcome::hit || out.outcome != Outcome::hit) return support_map_interval(ray, hull);
    return {true, round_to<float>(in.t), round_to<float>(component_max(in.t, 0 - out.t))};
}

/// The measures of a hull under a transform, but for its surface.
template <AnyTransform X>
[[nodiscard]] HullMeasures measures_of(const Placed<ConvexHull, X>& p) noexcept {
    const HullMeasures own = measures_of(p.shape());
    const Mat3d m = wide_linear_part(p.transform);
    return {0, mul(own.content, abs(determinant(m))), m * own.center + widen(translation_of(p.transform)),
            m * own.covariance * transpose(m)};
}

template <class S>
inline constexpr bool is_built_hull = is_same<S, ConvexHull>;
template <AnyTransform X>
inline constexpr bool is_built_hull<Placed<ConvexHull, X>> = true;

/// A `ConvexHull`, or a placed one.
template <class S>
concept BuiltHull = is_built_hull<S>;

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The first point of a hull's surface with 0 <= t <= t_max: from inside, the exit. The normal is that of a face. A ray
/// of zero direction misses.
template <Floating T>
    requires detail::is_same<T, float>
[[nodiscard]] Hit<T> raycast(const Ray<T>& ray, const ConvexHull& hull,
                             const detail::Given<T>& t_max = detail::unlimited<T>) noexcept {
    using namespace detail;
    if (!is_finite(ray)) return {};
    const HullData& data = HullAccess::of(hull);
    HullEntry crossing = hull_entry(data, widen(ray.origin), widen(ray.direction));
    if (crossing.outcome == Outcome::hit && crossing.t < 0) {
        crossing = hull_entry(data, widen(ray.origin), -widen(ray.direction));
        crossing.t = 0 - crossing.t;
    }
    if (crossing.outcome == Outcome::unsure) return support_map_raycast(ray, hull, t_max);
    const auto t = detail::round_to<T>(crossing.t);
    if (crossing.outcome == Outcome::miss || crossing.t < 0 || !is_in_reach(t, t_max)) return {};
    const HullTriangle& triangle = data.triangles[crossing.triangle];
    return {true, t, ray.point_at(t),
            triangle.face == no_hull_index ? Vec3f(normalize(area_vector(data, triangle)))
                                           : data.planes[triangle.face].normal};
}

/// The area of the surface. A flat hull gives zero.
[[nodiscard]] inline float area_of(const ConvexHull& hull) noexcept {
    return detail::round_to<float>(detail::measures_of(hull).surface);
}

/// The area of the surface of a placed hull, in time that grows with its faces. A flat hull gives zero.
template <detail::AnyTransform X>
[[nodiscard]] float area_of(const detail::Placed<ConvexHull, X>& p) noexcept {
    if (detail::measures_of(p).content == 0) return 0;
    const detail::HullData& data = detail::HullAccess::of(p.shape());
    const Mat3d m = detail::wide_linear_part(p.transform);
    const Mat3d of_areas = Mat3d::from_columns(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
    double twice = 0;
    for (std::size_t t = 0; t < data.triangles.size(); ++t)
        twice += length(of_areas * detail::area_vector(data, data.triangles[t]));
    return detail::round_to<float>(detail::mul(twice, 0.5));
}

/// The volume of a hull or a placed one.
template <detail::BuiltHull S>
[[nodiscard]] float volume_of(const S& hull) noexcept {
    return detail::round_to<float>(detail::measures_of(hull).content);
}

/// The centre of mass of a hull or a placed one. A flat hull gives the mean of its corners, and an empty one its own
/// origin.
template <detail::BuiltHull S>
[[nodiscard]] Vec3f center_of(const S& hull) noexcept {
    return Vec3f(detail::measures_of(hull).center);
}

/// The inertia of a placed hull about its centre of mass, in the world's axes. A flat hull gives zero.
template <detail::AnyTransform X>
[[nodiscard]] Mat3f inertia_tensor(const detail::Placed<ConvexHull, X>& p, float mass) noexcept {
    return detail::inertia_from<ConvexHull>(detail::measures_of(p).covariance, mass);
}

}  // namespace raum::inline RAUM_ISA
