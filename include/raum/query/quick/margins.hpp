/// @file
/// The error model of the quick overlap tests: how far a computed gap must be from zero to decide.
///
/// Every error is measured against the pair's scale, the sum of the sizes of its coordinates and radii. That is at
/// least the largest coordinate, which the allowances for touching are relative to, and at most 18 times that.
#pragma once

#include <raum/geometry/capsule.hpp>
#include <raum/geometry/obb.hpp>
#include <raum/geometry/plane.hpp>
#include <raum/geometry/ray.hpp>
#include <raum/geometry/triangle.hpp>
#include <raum/query/quick/quick_form.hpp>
#include <raum/query/quick/shape_lanes.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A test takes a few dozen roundings, of half an epsilon each, on numbers below the scale. With the allowance for
/// touching, which is up to 12 epsilons of the scale beside a ray, this share of the scale covers them.
template <Floating T>
RAUM_CONSTANT T gap_error = 32 * epsilon<T>;

/// A direction whose terms cancel by no more than this factor is as good as exact for a tie in double, where the
/// general routine allows 128 roundings.
RAUM_CONSTANT int harmless_cancellation = 8;

/// A computed gap of up to `touching` is sure to touch, and one over `apart` is sure not to. In float the first is
/// negative. In double it is not, since the allowance for touching is wider than the errors, so ties are decided.
template <Floating T>
struct Margins {
    static constexpr bool decides_ties = is_same<T, double>;

    T touching;
    T apart;
    T scale;

    /// For a gap that is multiplied by the `size` of an axis, whose components are differences of `terms`.
    RAUM_FAST Margins along(T size, T terms) const noexcept {
        if constexpr (!decides_ties)
            return {-apart * terms - smallest_normal<T>, apart * terms + smallest_normal<T>, scale};
        const T error = gap_error<T> * scale * terms + smallest_normal<T>;
        return {touching * size - (terms <= harmless_cancellation * size ? 0 : error), apart * size + error, scale};
    }

    RAUM_FAST Verdict judge(T gap) const noexcept {
        return gap > apart ? Verdict::apart : gap <= touching ? Verdict::touching : Verdict::unsure;
    }

    /// For the gap `sqrt(square) - radius`.
    RAUM_FAST Verdict judge_square(T square, T radius) const noexcept {
        if (square > (radius + apart) * (radius + apart)) return Verdict::apart;
        return square <= (radius + touching) * abs(radius + touching) ? Verdict::touching : Verdict::unsure;
    }
};

/// The sizes of which a product of six is finite, and a product of four rounding errors is a normal number.
template <Floating T>
RAUM_CONSTANT Vec2<T> workable_range{T(is_same<T, float> ? 0x1p-10 : 0x1p-160),
                                     T(is_same<T, float> ? 0x1p19 : 0x1p160)};

/// With a `Power` of 2, `size` is the square of one.
template <int Power = 1, Floating T>
RAUM_FAST bool is_workable(T size) noexcept {
    constexpr Bits<T> first = to_bits(workable_range<T>.x * (Power == 2 ? workable_range<T>.x : 1));
    constexpr Bits<T> last = to_bits(workable_range<T>.y * (Power == 2 ? workable_range<T>.y : 1));
    return RAUM_BIT_CAST(Bits<T>, size) - first <= last - first;
}

/// What a shape adds to the scale, and whether its direction or rotation can be worked with.
template <Floating T>
struct ScaleTerms {
    FastestQuad<T> coordinates;  ///< In 2D, all four lanes count.
    T radius = T(-0.0);          ///< Adding this zero takes no instruction.
    bool is_ordinary = true;
};

template <Floating T, int N>
RAUM_FAST FastestQuad<T> summed_sizes(const Vec<T, N>& p, const Vec<T, N>& q) noexcept {
    if constexpr (N == 2)
        return row_of_four(p.x, p.y, q.x, q.y).magnitudes();
    else
        return in_lanes(p, q)[0].magnitudes() + in_lanes(p, q)[1].magnitudes();
}

template <Floating T, int N>
RAUM_FAST FastestQuad<T> center_lanes(const Vec<T, N>& p) noexcept {
    return in_lanes(p);
}
template <Floating T, int N>
RAUM_FAST FastestQuad<T> center_lanes(const Sphere<T, N>& s) noexcept {
    if constexpr (N == 2)
        return in_lanes(s.center);
    else
        return row_of_four(s.center.x, s.center.y, s.center.z, s.radius);
}

template <class S>
concept PointOrSphere = requires(const S& shape) { center_lanes(shape); };

/// `radius_of` in the shape's own precision.
template <Shape S>
RAUM_FAST ScalarOf<S> own_radius([[maybe_unused]] const S& shape) noexcept {
    if constexpr (requires { shape.radius; })
        return shape.radius;
    else
        return ScalarOf<S>(-0.0);
}

template <PointOrSphere S>
RAUM_FAST ScaleTerms<ScalarOf<S>> scale_terms(const S& s) noexcept {
    return {center_lanes(s).magnitudes(), own_radius(s)};
}
template <Floating T, int N>
RAUM_FAST ScaleTerms<T> scale_terms(const Segment<T, N>& s) noexcept {
    return {summed_sizes(s.a, s.b)};
}
template <Floating T, int N>
RAUM_FAST ScaleTerms<T> scale_terms(const Capsule<T, N>& s) noexcept {
    return {summed_sizes(s.a, s.b), s.radius};
}
template <Floating T, int N>
RAUM_FAST ScaleTerms<T> scale_terms(const Triangle<T, N>& s) noexcept {
    return {in_lanes(s.a, s.b)[0].magnitudes() + summed_sizes(s.b, s.c)};
}
template <Floating T, int N>
RAUM_FAST ScaleTerms<T> scale_terms(const Ray<T, N>& s) noexcept {
    const auto [origin, direction] = in_lanes(s.origin, s.direction);
    return {.coordinates = origin.magnitudes(), .is_ordinary = is_workable<2>(lane_total<N>(direction * direction))};
}
template <Floating T, int N>
RAUM_FAST ScaleTerms<T> scale_terms(const Aabb<T, N>& s) noexcept {
    return {summed_sizes(s.min, s.max)};
}
/// In float a quaternion is used as it is, so its square must be within 8 epsilons of 1: half of `gap_error`.
template <Floating T, int N>
RAUM_FAST ScaleTerms<T> scale_terms(const Obb<T, N>& s) noexcept {
    ScaleTerms<T> terms{summed_sizes(s.center, s.half_extents)};
    if constexpr (N == 3) {
        const auto turn = to_quad<FastestQuad<T>>(s.rotation);
        const T square = sum_lanes(turn * turn).template lane<0>();
        terms.is_ordinary = Margins<T>::decides_ties ? is_workable(square) : abs(square - 1) <= gap_error<T> / 4;
    } else {
        terms.is_ordinary = is_finite(s.rotation);
    }
    return terms;
}

/// `has_negative_size`, where a box takes one comparison.
template <Shape S>
RAUM_FAST bool is_inside_out(const S& shape) noexcept {
    return has_negative_size(shape);
}
template <Floating T, int N>
RAUM_FAST bool is_inside_out(const Aabb<T, N>& box) noexcept {
    return in_any_lane<N>(in_lanes(box.min, box.max)[1] < in_lanes(box.min, box.max)[0]);
}
template <Floating T, int N>
RAUM_FAST bool is_inside_out(const Obb<T, N>& box) noexcept {
    return in_any_lane<N>(in_lanes(box.center, box.half_extents)[1] < FastestQuad<T>::splat(0));
}

/// The scale of a pair. It is not workable if a shape is not finite. It means nothing if one is empty.
template <Shape A, ShapeLike<A> B, Floating T = ScalarOf<A>>
RAUM_FAST T scale_of_pair(const A& a, const B& b) noexcept {
    const ScaleTerms<T> first = scale_terms(a);
    const ScaleTerms<T> second = scale_terms(b);
    if (!RAUM_LIKELY(first.is_ordinary && second.is_ordinary)) return 0;
    const auto both = first.coordinates + second.coordinates;
    return (dimension_of<A> == 2 ? sum_lanes(both).template lane<0>() : lane_total<3>(both)) +
           (first.radius + second.radius);
}

}  // namespace raum::detail::inline RAUM_ISA
