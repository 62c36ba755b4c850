/// @file
/// Whether a shape contains a point or another shape. The boundary counts.
#pragma once

#include <raum/query/overlaps.hpp>
#include <raum/query/signed_distance.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Whether a ball is inside a box or a capsule, for `filtered_verdict`: `touching` stands for inside.
struct InsideTest {
    template <Shape Outer, ShapeLike<Outer> Inner>
    RAUM_FAST static bool is_rough(const Outer& /*outer*/, const Inner& /*inner*/) noexcept {
        return true;
    }
    template <Floating T, int N>
    RAUM_FAST static Verdict judge(const Obb<T, N>& box, const Sphere<T, N>& ball, const Margins<T>& margins) noexcept {
        return judge_inside(space_of(box), center_lanes(ball), ball.radius, margins);
    }
    template <Floating T, int N>
    RAUM_FAST static Verdict judge(const Capsule<T, N>& c, const Sphere<T, N>& ball,
                                   const Margins<T>& margins) noexcept {
        if (ball.radius - c.radius > margins.apart) return Verdict::apart;
        return margins.judge_square(shaft_of(c).square_distance(center_lanes(ball)), c.radius - ball.radius);
    }
};

template <class Outer, class T = ScalarOf<Outer>>
concept HasInsideTest = requires(const Outer& outer, const Sphere<T, dimension_of<Outer>>& ball,
                                 const Margins<T>& margins) { InsideTest::judge(outer, ball, margins); };

template <BoundedShape Outer, Floating T, int N>
RAUM_COLD bool careful_contains(const Outer& outer, const Sphere<T, N>& ball) noexcept {
    const auto box = bounds_of(outer);
    const double extent = box.is_empty() ? 0 : extent_of(widen(box.min), widen(box.max));
    return static_cast<double>(precise_signed_distance(outer, ball.center) + ball.radius) <= extent * rounding_slack<T>;
}

template <Floating T, int N>
RAUM_FAST bool contains_ball(const Sphere<T, N>& outer, const Sphere<T, N>& ball) noexcept {
    return is_within_radius(ball.center - outer.center, outer.radius - ball.radius);
}

template <Shape Outer, Floating T, int N>
RAUM_FAST bool contains_ball(const Outer& outer, const Sphere<T, N>& ball) noexcept {
    if (ball.radius == 0) return overlaps(outer, ball.center);
    if constexpr (HasInsideTest<Outer>) {
        const Verdict verdict = filtered_verdict<InsideTest>(outer, ball);
        if (RAUM_LIKELY(verdict != Verdict::unsure)) return verdict == Verdict::touching;
    }
    if constexpr (BoundedShape<Outer>) return careful_contains(outer, ball);
    return false;
}

/// A convex shape contains another if it contains the balls at the corners of that one's core.
template <Shape Outer, CorneredShape Inner>
RAUM_FAST bool contains_corners(const Outer& outer, const Inner& inner) noexcept {
    const auto radius = static_cast<ScalarOf<Outer>>(radius_of(inner));
    // NOLINTNEXTLINE(readability-use-anyofallof): <algorithm> is slow to include
    for (const auto& corner : corners_of_core(inner)) {
        if (!contains_ball(outer, Sphere<ScalarOf<Outer>, dimension_of<Outer>>{corner, radius})) return false;
    }
    return true;
}

template <Shape Outer, CorneredShape Inner>
RAUM_COLD bool rarely_contains(const Outer& outer, Inner inner) noexcept {
    return contains_corners(outer, inner);
}

/// `contains` for an inner shape that is not empty.
template <AnyShape Outer, Single T, int N>
RAUM_FAST bool encloses(const Outer& outer, const Vec<T, N>& p) noexcept {
    return overlaps(outer, p);
}

template <Single T, int N>
RAUM_FAST bool encloses(const Aabb<T, N>& outer, const Aabb<T, N>& inner) noexcept {
    return is_at_most(outer.min, inner.min) && is_at_most(inner.max, outer.max);
}

/// Only the farthest corner needs the test.
template <Floating T, int N>
RAUM_FAST bool encloses(const Sphere<T, N>& outer, const Aabb<T, N>& inner) noexcept {
    return is_within_radius(RAUM_BY_COMPONENT(larger_or_nan, outer.center - inner.min, inner.max - outer.center),
                            outer.radius);
}

/// A shape that is more than a point.
template <class S>
concept Body = BoundedShape<S> && !is_same<S, PointOf<S>>;

template <Floating T, int N, Body Inner>
RAUM_FAST bool encloses(const Aabb<T, N>& outer, const Inner& inner) noexcept {
    const Aabb<T, N> box = bounds_of(inner);
    if (!encloses(outer, box) && !box.is_empty()) return false;
    if constexpr (UserShape<Inner>)
        return true;
    else
        return is_finite(inner);
}

/// An `Aabb` goes by the other shape's bounds instead, and a polygon need not be convex.
template <Shape Outer, Body Inner>
    requires(CorneredShape<Inner> && !is_same<Outer, Aabb<ScalarOf<Outer>, dimension_of<Outer>>> &&
             (family_of<Outer> != Family::polygon || PointOrSphere<Inner>))
RAUM_FAST bool encloses(const Outer& outer, const Inner& inner) noexcept {
    using T = ScalarOf<Outer>;
    constexpr int n = dimension_of<Outer>;
    if constexpr (PointOrSphere<Inner>) {
        return contains_ball(outer, inner);
    } else if constexpr (HasInsideTest<Outer> && requires { scale_terms(inner); }) {
        // All corners share one scale, and only those that are in doubt get more care.
        const T scale = has_quick_route() ? scale_of_pair(outer, inner) : 0;
        if (!RAUM_LIKELY(is_workable(scale) && !is_inside_out(outer))) return rarely_contains(outer, inner);
        const T doubt = scale * component_max(gap_error<T>, T(2 * working_slack));
        // NOLINTNEXTLINE(readability-use-anyofallof): <algorithm> is slow to include
        for (const auto& corner : corners_of_core(inner)) {
            const Sphere<T, n> ball{corner, own_radius(inner)};
            const Verdict verdict = InsideTest::judge(outer, ball, Margins<T>{-doubt, doubt, scale});
            if (verdict == Verdict::apart || (verdict == Verdict::unsure && !rarely_contains(outer, ball)))
                return false;
        }
        return true;
    } else {
        return contains_corners(outer, inner);
    }
}

/// A pair of shapes that `contains` takes.
template <class Outer, class Inner>
concept CanEnclose = requires(const Outer& outer, const Inner& inner) { encloses(outer, inner); };

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Whether a point, or all of one of raum's bounded shapes, is in `outer`. Spheres and boxes along the axes are exact,
/// and other shapes allow a few roundings. An empty shape is in every shape. A polygon takes a point or a circle, and
/// an `Aabb` also takes a shape of your own.
template <detail::AnyShape Outer, detail::ShapeLike<Outer> Inner = detail::PointOf<Outer>>
    requires(detail::CanEnclose<Outer, Inner> && (detail::Shape<Outer> || detail::AlignedPair<Outer, Inner>))
RAUM_FAST bool contains(const Outer& outer, const Inner& inner) noexcept {
    return detail::has_negative_size(inner) || detail::encloses(outer, inner);
}

}  // namespace raum::inline RAUM_ISA
