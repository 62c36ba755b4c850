/// @file
/// The signed distance from a shape to a point, in the caller's precision.
///
/// Each shape overloads `estimate_distance`, and `has_exact_ties`: whether an estimate within `tie_square` of zero
/// touches for certain. That is so along the axes, where the estimate takes few roundings.
#pragma once

#include <raum/geometry/capsule.hpp>
#include <raum/query/box_lanes.hpp>
#include <raum/query/quick/point_triangle.hpp>
#include <raum/query/square_of.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The default is no estimate at all: its error has no bound. NaN and overflow need only show in one of the squares.
template <Floating T>
struct DistanceEstimate {
    T distance = 0;              ///< Negative inside.
    T square = 0;                ///< Of the distance. It is often known before the root is.
    T size_square = largest<T>;  ///< Of the length, besides the distance, that the error is relative to.

    RAUM_FAST static DistanceEstimate of(T distance, T size_square) noexcept {
        return {distance, mul(distance, distance), size_square};
    }
    RAUM_FAST static DistanceEstimate of_square(T square, T size_square) noexcept {
        return {sqrt(square), square, size_square};
    }
};

/// The share of the shape's size and the point's length within which an estimate may be on the wrong side of the gap
/// that counts as touching. In float that gap is 4 epsilons of a coordinate, which is at most the length and twice the
/// size, and an estimate is off by under 5 epsilons of the size: 14 in all, when the two are added as squares. In
/// double the gap may be 128.
template <Floating T>
RAUM_CONSTANT T distance_doubt = (is_same<T, float> ? 16 : 512) * epsilon<T>;

/// How many times its size counts for a shape whose estimate is worse than that.
template <class S>
RAUM_CONSTANT int size_weight = 1;
/// It is off by 16 epsilons for `unit_doubt`, and by 8 for the turn.
template <Floating T>
RAUM_CONSTANT int size_weight<Obb<T, 3>> = 4;
/// It is off by 60 epsilons at `sliver_cosine_square`.
template <Floating T>
RAUM_CONSTANT int size_weight<Triangle<T, 3>> = 8;

/// How far the squared length of a unit vector or quaternion may be from 1: the roundings of normalising and squaring.
/// That moves a point by at most twice this share of its offset.
template <Floating T>
RAUM_CONSTANT T unit_doubt = 8 * epsilon<T>;

/// The square of a gap of one epsilon of the size, or half an epsilon of the point's length. Along the axes either is
/// at most 2 epsilons of the largest coordinate, and so is the estimate's error: together, the 4 that count as
/// touching.
template <Floating T>
RAUM_FAST T tie_square(T size_square, T point_square) noexcept {
    return component_max(size_square, point_square / 4) * (epsilon<T> * epsilon<T>);
}

/// Within the root of a rounding.
template <Floating T, int N>
RAUM_FAST bool is_along_axis(const Vec<T, N>& v) noexcept {
    return max_component(v * v) == dot(v, v);
}

/// The squared distance of `offset` from the line along `span`, given their product and the square of the span.
template <Floating T, int N>
RAUM_FAST T square_off_line(const Vec<T, N>& offset, const Vec<T, N>& span, [[maybe_unused]] T along,
                            T square) noexcept {
    if constexpr (N == 2)
        return mul(cross(offset, span) / square, cross(offset, span));
    else
        return length_squared(offset - span * (along / square));
}

template <Floating T, int N>
RAUM_FAST DistanceEstimate<T> estimate_distance(const Segment<T, N>& segment, const Vec<T, N>& p) noexcept {
    const Vec<T, N> span = segment.b - segment.a;
    const T square = dot(span, span);
    const Vec<T, N> offset = p - segment.a;
    const T along = dot(offset, span);
    if (along <= 0) return DistanceEstimate<T>::of_square(dot(offset, offset), square);
    if (along >= square) return DistanceEstimate<T>::of_square(length_squared(offset - span), square);
    if (!RAUM_LIKELY(is_safe_square(square))) return {};
    return DistanceEstimate<T>::of_square(square_off_line(offset, span, along, square), square);
}

template <Floating T, int N>
RAUM_FAST bool has_exact_ties(const Segment<T, N>& segment, const Vec<T, N>& /*p*/) noexcept {
    return is_along_axis(segment.b - segment.a);
}

template <Floating T, int N>
RAUM_FAST DistanceEstimate<T> estimate_distance(const Capsule<T, N>& capsule, const Vec<T, N>& p) noexcept {
    const T radius = capsule.radius;
    if (!RAUM_LIKELY(to_bits(radius) < sign_bit<T>)) return {};
    const DistanceEstimate<T> core = estimate_distance(Segment<T, N>{capsule.a, capsule.b}, p);
    return DistanceEstimate<T>::of(core.distance - radius, mul_add(radius, radius, core.size_square));
}

template <Floating T, int N>
RAUM_FAST bool has_exact_ties(const Capsule<T, N>& capsule, const Vec<T, N>& /*p*/) noexcept {
    return is_along_axis(capsule.b - capsule.a);
}

template <Floating T, int N>
RAUM_FAST DistanceEstimate<T> estimate_distance(const Ray<T, N>& ray, const Vec<T, N>& p) noexcept {
    const T square = length_squared(ray.direction);
    if (!RAUM_LIKELY(is_safe_square(square))) return {};
    const Vec<T, N> offset = p - ray.origin;
    const T along = dot(offset, ray.direction);
    if (along <= 0) return DistanceEstimate<T>::of_square(dot(offset, offset), 0);
    return DistanceEstimate<T>::of_square(square_off_line(offset, ray.direction, along, square), dot(offset, offset));
}

template <Floating T, int N>
RAUM_FAST bool has_exact_ties(const Ray<T, N>& ray, const Vec<T, N>& /*p*/) noexcept {
    return is_along_axis(ray.direction);
}

template <Floating T, int N>
RAUM_FAST DistanceEstimate<T> estimate_distance(const Obb<T, N>& box, const Vec<T, N>& p) noexcept {
    using Q = FastestQuad<T>;
    const Q zero = Q::splat(0);
    const auto [center, half] = axis_lanes<Q>(box.center, box.half_extents);
    const auto turn = BoxTurn<Q, N>::of(box);
    if (!RAUM_LIKELY((zero <= half).all())) return {};
    if constexpr (N == 3) {
        const T square = sum_lanes(turn.rotation * turn.rotation).template lane<0>();
        if (!RAUM_LIKELY(abs(square - 1) <= unit_doubt<T>)) return {};
    }
    const Q excess = turn.to_local(axis_lanes<Q>(p) - center).magnitudes() - half;
    const T size_square = sum_of_lanes<N>(half * half);
    if ((excess <= zero).all()) return DistanceEstimate<T>::of(largest_lane<N>(excess).template lane<0>(), size_square);
    const Q outside = excess.larger(zero);
    return DistanceEstimate<T>::of_square(sum_of_lanes<N>(outside * outside), size_square);
}

template <Floating T, int N>
RAUM_FAST bool has_exact_ties(const Obb<T, N>& box, const Vec<T, N>& /*p*/) noexcept {
    return box.rotation == typename Obb<T, N>::Rotation{};
}

template <Floating T, int N>
RAUM_FAST DistanceEstimate<T> estimate_distance(const Triangle<T, N>& triangle, const Vec<T, N>& p) noexcept {
    const TriangleRegions<T, N> r(triangle, p);
    if (!RAUM_LIKELY(r.are_in_range())) return {};
    const T size_square = r.squares.template lane<0>() + r.squares.template lane<2>();
    const auto least = [](const auto& q) RAUM_LAMBDA { return smallest_lane<3>(q).template lane<0>(); };
    if (r.corner_bits() != 0) return DistanceEstimate<T>::of_square(least(r.offsets.dot(r.offsets)), size_square);
    if constexpr (N == 2) {
        return DistanceEstimate<T>::of(0 - least(r.sides() / r.squares.square_roots()), size_square);
    } else {
        if (!RAUM_LIKELY(!r.is_sliver())) return {};
        if ((r.sides() < FastestQuad<T>::splat(0)).any())
            return DistanceEstimate<T>::of_square(least(r.gap_squares()), size_square);
        const Vec3<T> normal = cross(triangle.b - triangle.a, triangle.c - triangle.a);
        return DistanceEstimate<T>::of(abs(dot(normal, p - triangle.a)) / sqrt(dot(normal, normal)), size_square);
    }
}

/// The point must be a tie for an edge along an axis, or lie in a level face, clear of the edges.
template <Floating T, int N>
RAUM_FAST bool has_exact_ties(const Triangle<T, N>& triangle, const Vec<T, N>& p) noexcept {
    using Q = FastestQuad<T>;
    const TriangleRegions<T, N> r(triangle, p);
    const Q gaps = r.gap_squares();
    if ((r.edges.is_along_axis() && gaps <= r.squares * Q::splat(tie_square<T>(1, 0))).any()) return true;
    const auto is_level = [&](int i) RAUM_LAMBDA {
        return p[i] == triangle.a[i] && p[i] == triangle.b[i] && p[i] == triangle.c[i];
    };
    const T doubt = (r.squares.template lane<0>() + r.squares.template lane<2>()) *
                    square_of(distance_doubt<T> * size_weight<Triangle<T, N>>);
    return N == 3 && (is_level(0) || is_level(1) || is_level(N - 1)) && r.corner_bits() == 0 &&
           (r.sides() > Q::splat(0)).all() && (gaps > Q::splat(doubt)).all();
}

template <class S>
concept EstimatedShape = Shape<S> && requires(const S& shape, const PointOf<S>& p) { estimate_distance(shape, p); };

/// Whether the sign of the estimate tells if `p` touches the shape.
template <EstimatedShape S, Floating T, int N>
RAUM_FAST bool is_clear_of_surface(const S& /*shape*/, const Vec<T, N>& p, const DistanceEstimate<T>& e) noexcept {
    constexpr T weight = size_weight<S>;
    const T scale_square = e.size_square + dot(p, p) / (weight * weight);
    return is_safe_square(e.square - scale_square * square_of(distance_doubt<T> * weight));
}

/// For a point that is not clear of the surface.
template <EstimatedShape S, Floating T, int N>
RAUM_FAST bool is_sure_to_touch(const S& shape, const Vec<T, N>& p, const DistanceEstimate<T>& e) noexcept {
    return has_safe_square(e.size_square + dot(p, p)) &&
           e.distance * abs(e.distance) <= tie_square(e.size_square, dot(p, p)) && has_exact_ties(shape, p);
}

}  // namespace raum::detail::inline RAUM_ISA
