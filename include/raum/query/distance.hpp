/// @file
/// How far apart two shapes are, and where they are closest.
#pragma once

#include <raum/query/quick/point_distance.hpp>

namespace raum {

/// The result of `closest_points`.
template <Floating T, int N>
struct ClosestPoints {
    Vec<T, N> on_a;  ///< The point of the first shape.
    Vec<T, N> on_b;  ///< The point of the second shape.

    /// Compares both fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const ClosestPoints&) const noexcept = default;
};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

template <Floating T, int N>
RAUM_FUNC ClosestPoints<T, N> closest_points_of(const Separation& s) noexcept {
    return {narrow<T, N>(s.on_a), narrow<T, N>(s.touches ? s.on_a : s.on_b)};
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The least distance between any two shapes of one dimension: zero if and only if they overlap. An empty shape is at
/// the largest finite distance, and one that is not finite gives NaN.
template <detail::Shape A = Vec3f, detail::ShapeLike<A> B = detail::PointOf<A>>
    requires(!detail::is_a<A, Vec> || !detail::is_a<B, Vec>)
RAUM_FAST detail::ScalarOf<A> distance(const A& a, const B& b) noexcept {
    if constexpr (detail::HasQuickDistance<A, B>)
        return detail::has_quick_route() ? quick_distance(detail::QuickForm{}, a, b) : detail::careful_distance(a, b);
    else if constexpr (detail::HasQuickDistance<B, A>)
        return distance(b, a);
    else
        return detail::general_distance(a, b);
}

/// A closest pair of points of any two shapes of one dimension. If they overlap, both are a point that they share. If
/// either is empty, both are zero.
template <detail::Shape A = Vec3f, detail::ShapeLike<A> B = detail::PointOf<A>>
RAUM_FUNC ClosestPoints<detail::ScalarOf<A>, detail::dimension_of<A>> closest_points(const A& a, const B& b) noexcept {
    using T = detail::ScalarOf<A>;
    constexpr int n = detail::dimension_of<A>;
    return detail::closest_points_of<T, n>(detail::separation_of(a, b, detail::Need::points));
}

}  // namespace raum::inline RAUM_ISA
