/// @file
/// Whether a shape contains a point or another shape. The boundary counts.
#pragma once

#include <raum/query/overlaps.hpp>
#include <raum/query/signed_distance.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The points whose convex hull is the core of one of raum's bounded shapes.
template <BoundedShape S>
RAUM_FUNC auto core_points_of(const S& shape) noexcept {
    if constexpr (is_a<S, Vec>)
        return std::array{shape};
    else if constexpr (is_a<S, Sphere>)
        return std::array{shape.center};
    else if constexpr (is_a<S, Segment> || is_a<S, Capsule>)
        return std::array{shape.a, shape.b};
    else if constexpr (is_a<S, Triangle>)
        return std::array{shape.a, shape.b, shape.c};
    else if constexpr (View<S>)
        return shape.points;
    else
        return corners_of(shape);
}

template <Shape Outer>
RAUM_FUNC bool contains_ball(const Outer& outer, const PointOf<Outer>& center, ScalarOf<Outer> radius) noexcept {
    using T = ScalarOf<Outer>;
    if constexpr (is_a<Outer, Sphere>) {
        return is_within_radius(center - outer.center, outer.radius - radius);
    } else if constexpr (BoundedShape<Outer>) {
        if (radius == 0) return overlaps(outer, center);
        const auto box = bounds_of(outer);
        const double extent = box.is_empty() ? 0 : extent_of(widen(box.min), widen(box.max));
        return static_cast<double>(precise_signed_distance(outer, center) + radius) <= extent * rounding_slack<T>;
    } else {
        return radius == 0 && overlaps(outer, center);
    }
}

template <class Inner, class Outer>
concept FitsTestOf =
    is_a<Inner, Vec> || (is_a<Outer, Aabb> && (is_a<Inner, Aabb> || BoundedShape<Inner>)) ||
    (BoundedShape<Inner> && !UserShape<Inner> && (family_of<Outer> != Family::polygon || is_a<Inner, Sphere>));

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Whether a point, or all of one of raum's bounded shapes, is in `outer`. Spheres and boxes along the axes are exact,
/// and other shapes allow a few roundings. An empty shape is in every shape. A polygon takes a point or a circle, and
/// an `Aabb` also takes a shape of your own.
template <detail::AnyShape Outer, detail::ShapeLike<Outer> Inner = detail::PointOf<Outer>>
    requires(detail::FitsTestOf<Inner, Outer> && (detail::Shape<Outer> || detail::AlignedPair<Outer, Inner>))
RAUM_FAST bool contains(const Outer& outer, const Inner& inner) noexcept {
    if (detail::has_negative_size(inner)) return true;
    if constexpr (detail::is_a<Inner, Vec>) {
        return overlaps(outer, inner);
    } else if constexpr (detail::is_a<Outer, Aabb> && detail::is_a<Inner, Aabb>) {
        return detail::is_at_most(outer.min, inner.min) && detail::is_at_most(inner.max, outer.max);
    } else if constexpr (detail::is_a<Outer, Aabb> && detail::UserShape<Inner>) {
        return contains(outer, bounds_of(inner));
    } else if constexpr (detail::is_a<Outer, Aabb>) {
        return is_finite(inner) && contains(outer, bounds_of(inner));
    } else {
        const auto radius = static_cast<detail::ScalarOf<Outer>>(detail::radius_of(inner));
        bool inside = true;
        for (const auto& p : detail::core_points_of(inner)) inside = inside && detail::contains_ball(outer, p, radius);
        return inside;
    }
}

}  // namespace raum::inline RAUM_ISA
