/// @file
/// Uniform points of spheres, capsules, cylinders and cones. A negative radius counts as zero.
#pragma once

#include <raum/geometry/capsule.hpp>
#include <raum/sampling/directions.hpp>
#include <raum/solids/truncated_cone.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The two caps of a capsule make one ball. This puts a point of the unit ball into the cap on its side.
template <Floating T, int N>
RAUM_FAST Vec<T, N> in_caps(const Capsule<T, N>& capsule, const Vec<T, N>& p) noexcept {
    return (dot(p, capsule.b - capsule.a) > 0 ? capsule.b : capsule.a) + p * component_max(capsule.radius, T(0));
}

/// A cylinder, or a cone whose apex is `start`. A cone of no height is a cylinder of none.
template <Floating T>
struct Revolved {
    Vec3<T> start;
    Vec3<T> end;
    T radius;
    bool is_pointed = false;

    template <RevolvedShape S>
    RAUM_FAST static Revolved of(const S& shape) noexcept {
        const TruncatedCone solid = truncated_cone_of(shape);
        return {Vec3<T>(solid.start), Vec3<T>(solid.end), component_max(shape.radius, T(0)),
                solid.start_radius < solid.end_radius};
    }

    /// The point `p` of the unit disc, on the slice that is a share `t` of the way along.
    RAUM_FAST Vec3<T> at(T t, const Vec2<T>& p) const noexcept {
        const Vec3<T> axis = normalize_or(end - start, Vec3<T>::unit_y());
        return lerp(start, end, t) + across_unit(axis, p * (is_pointed ? mul(radius, t) : radius));
    }
};

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// A uniform point in a sphere or a circle. An empty one gives its centre.
template <Floating T, int N>
RAUM_FAST Vec<T, N> point_in(const Sphere<T, N>& sphere, const detail::Given<Vec<T, N>>& u) noexcept {
    return sphere.center + detail::in_unit_ball(saturate(u)) * component_max(sphere.radius, T(0));
}

/// A uniform point on a sphere or a circle. An empty one gives its centre.
template <Floating T, int N>
RAUM_FAST Vec<T, N> point_on(const Sphere<T, N>& sphere, const detail::UnitNumbers<T, N - 1>& u) noexcept {
    return sphere.center + uniform_direction(u) * component_max(sphere.radius, T(0));
}

/// A uniform point in a capsule. An empty one gives a point of its axis.
template <Floating T, int N>
RAUM_FUNC Vec<T, N> point_in(const Capsule<T, N>& capsule, const detail::Given<Vec<T, N>>& u) noexcept {
    const T radius = component_max(capsule.radius, T(0));
    // The length of shaft that holds as much as both caps.
    const T caps = detail::mul(radius, N == 2 ? pi<T> / 2 : T(4) / 3);
    Vec<T, N> shares = saturate(u);
    if (!detail::chooses_first(distance(capsule.a, capsule.b), caps, shares.x))
        return detail::in_caps(capsule, detail::in_unit_ball(shares));
    if constexpr (N == 2) {
        const Vec2<T> aside = any_orthogonal(capsule.b - capsule.a) * radius;
        return lerp(capsule.a, capsule.b, shares.x) + aside * (detail::mul(shares.y, 2) - 1);
    } else {
        return detail::Revolved<T>{capsule.a, capsule.b, radius}.at(shares.x, detail::in_unit_ball(shares.yz()));
    }
}

/// A uniform point on a capsule. An empty one gives a point of its axis.
template <Floating T, int N>
RAUM_FUNC Vec<T, N> point_on(const Capsule<T, N>& capsule, const detail::UnitNumbers<T, N - 1>& u) noexcept {
    const T radius = component_max(capsule.radius, T(0));
    const T shaft = distance(capsule.a, capsule.b);
    auto shares = saturate(u);
    if constexpr (N == 2) {
        if (!detail::chooses_first(shaft, detail::mul(radius, pi<T>), shares))
            return detail::in_caps(capsule, detail::on_unit_circle(shares));
        const T aside = detail::chooses_first(1, 1, shares) ? radius : -radius;
        return lerp(capsule.a, capsule.b, shares) + any_orthogonal(capsule.b - capsule.a) * aside;
    } else {
        if (!detail::chooses_first(shaft, detail::mul(radius, 2), shares.x))
            return detail::in_caps(capsule, detail::on_unit_sphere(shares));
        return detail::Revolved<T>{capsule.a, capsule.b, radius}.at(shares.x, detail::on_unit_circle(shares.y));
    }
}

/// A uniform point in a `Cylinder` or a `Cone`. With no height it is a level disc, and an empty one gives a point of
/// its axis.
template <detail::RevolvedShape S>
RAUM_FAST detail::PointOf<S> point_in(const S& shape, const detail::PointOf<S>& u) noexcept {
    const auto solid = detail::Revolved<detail::ScalarOf<S>>::of(shape);
    const auto shares = saturate(u);
    return solid.at(solid.is_pointed ? detail::cube_root(shares.x) : shares.x, detail::in_unit_ball(shares.yz()));
}

/// A uniform point on a `Cylinder` or a `Cone`, with its discs. An empty one gives a point of its axis.
template <detail::RevolvedShape S, Floating T = detail::ScalarOf<S>>
RAUM_FUNC Vec3<T> point_on(const S& shape, const Vec2<detail::ScalarOf<S>>& u) noexcept {
    const auto solid = detail::Revolved<T>::of(shape);
    const T height = distance(solid.start, solid.end);
    // The areas of the side and of the discs are as this length to the radius.
    const T side = solid.is_pointed ? length(Vec2<T>{height, solid.radius}) : height;
    Vec2<T> shares = saturate(u);
    if (detail::chooses_first(side, solid.radius, shares.x))
        return solid.at(solid.is_pointed ? sqrt(shares.x) : shares.x, detail::on_unit_circle(shares.y));
    const T end = solid.is_pointed || detail::chooses_first(1, 1, shares.x) ? 1 : 0;
    return solid.at(end, detail::in_unit_ball(shares));
}

}  // namespace raum::inline RAUM_ISA
