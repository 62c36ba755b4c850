/// @file
/// Overlap tests of a plane: how far the other shape reaches to each side of it.
#pragma once

#include <raum/query/convex/proxy.hpp>
#include <raum/query/quick/box_overlap.hpp>

namespace raum::detail::inline RAUM_ISA {

/// How far a shape stays to one side of a plane, which is negative if it reaches to both, and what that is judged by.
template <Floating T>
struct PlaneGap {
    T gap;
    T scale;          ///< It leaves out the plane's `d`, which is no larger unless the gap is as large.
    T normal_square;  ///< Zero if the gap is unknown.
};

template <PointOrSphere S, Quad Q, Floating T>
RAUM_FAST PlaneGap<T> gap_to(const Q& normal, T d, const S& s) noexcept {
    const Q p = center_lanes(s);
    const auto [height, scale, square] = to_vec3(sum_three_lanes(normal * p, p.magnitudes(), normal * normal));
    return {abs(height + d) - own_radius(s), scale + own_radius(s), square};
}
template <Quad Q, Floating T, OneOf<Segment<T>, Capsule<T>> S>
RAUM_FAST PlaneGap<T> gap_to(const Q& normal, T d, const S& s) noexcept {
    const auto [p, q] = in_lanes(s.a, s.b);
    const auto [a, b, scale, square] =
        to_vec4(sum_three_lanes(normal * p, normal * q, summed_sizes(s.a, s.b), normal * normal));
    return {component_max(component_min(a, b) + d, -d - component_max(a, b)) - own_radius(s), scale + own_radius(s),
            square};
}
template <Quad Q, Floating T>
RAUM_FAST PlaneGap<T> gap_to(const Q& normal, T d, const Triangle<T>& s) noexcept {
    const auto [p, q, r] = in_lanes(s.a, s.b, s.c);
    const auto [a, b, c, scale] =
        to_vec4(sum_three_lanes(normal * p, normal * q, normal * r, scale_terms(s).coordinates));
    return {component_max(min_component(Vec3<T>{a, b, c}) + d, -d - max_component(Vec3<T>{a, b, c})), scale,
            lane_total<3>(normal * normal)};
}
template <HasBoxSpace S, Quad Q, Floating T>
RAUM_FAST PlaneGap<T> gap_to(const Q& normal, T d, const S& s) noexcept {
    const auto box = space_of(s);
    const ScaleTerms<T> terms = scale_terms(s);
    const auto [height, reach, scale, square] = to_vec4(sum_three_lanes(
        normal * box.center, box.direction(normal).magnitudes() * box.half, terms.coordinates, normal * normal));
    return {abs(height + d) - reach, scale, terms.is_ordinary ? square : 0};
}
/// A ray that comes nearer by no more than its roundings may count as parallel, so it is left open.
template <Quad Q, Floating T>
RAUM_FAST PlaneGap<T> gap_to(const Q& normal, T d, const Ray<T>& s) noexcept {
    const auto [origin, step] = shaft_of(s);
    const auto [height, rise, scale, square] =
        to_vec4(sum_three_lanes(normal * origin, normal * step, origin.magnitudes(), normal * normal));
    const T speed = lane_total<3>(step.magnitudes());
    const T away = rise * copy_sign(T(1), height + d);
    if (!RAUM_LIKELY(has_safe_square(speed) && (away < -T{gap_error<float>} * speed || away >= 0))) return {};
    return {away >= 0 ? abs(height + d) : -abs(height + d), scale + abs(d), square};
}

/// Whether a normal with this square is within two epsilons of unit length.
template <Floating T>
RAUM_FAST bool is_unit_square(T square) noexcept {
    constexpr Bits<T> first = to_bits(1 - 4 * epsilon<T>);
    return RAUM_BIT_CAST(Bits<T>, square) - first <= to_bits(1 + 4 * epsilon<T>) - first;
}

/// Whether a gap of zero to a plane that is square to an axis is within the 8 roundings that a plane allows. It takes
/// at most 4, but more for a turned box, and for one along the axes they are those of a side that may be far away.
template <Floating T, Shape S>
RAUM_FAST bool is_sure_tie(const Plane<T>& /*plane*/, const S& /*shape*/) noexcept {
    return true;
}
template <Floating T>
RAUM_FAST bool is_sure_tie(const Plane<T>& /*plane*/, const Obb<T>& box) noexcept {
    return box.rotation.x == 0 && box.rotation.y == 0 && box.rotation.z == 0;
}
template <Floating T>
RAUM_FAST bool is_sure_tie(const Plane<T>& plane, const Aabb<T>& box) noexcept {
    return dot(plane.normal, box.min) == -plane.d || dot(plane.normal, box.max) == -plane.d;
}

/// Whether a gap in double is within the allowance of a float plane. The scale has at most 9 terms.
template <template <class, int> class S, OneOf<float> T>
    requires BoundedShape<S<T, 3>>
RAUM_COLD bool reaches_in_double(const Plane<T>& plane, const S<T, 3>& shape) noexcept {
    const double per_length = 1 / length(Vec3d(plane.normal));
    const double d = static_cast<double>(plane.d) * per_length;
    const PlaneGap<double> wide = gap_to(in_lanes(Vec3d(plane.normal) * per_length), d, S<double, 3>(shape));
    // The far sides of a box along the axes may not count.
    const double extent = is_same<S<float, 3>, Aabbf> ? 0 : wide.scale / 9;
    return wide.normal_square > 0 &&
           wide.gap + wide.scale * working_slack < (extent + abs(d) / 2) * rounding_slack<float>;
}

template <Floating T, Shape S>
RAUM_FAST bool reaches_in_double(const Plane<T>& /*plane*/, const S& /*shape*/) noexcept {
    return false;
}

template <Floating T, ShapeLike<Vec3<T>> S>
    requires requires(const FastestQuad<T>& normal, T d, const S& shape) { gap_to(normal, d, shape); }
RAUM_FAST Verdict quick_overlap(QuickForm /*tag*/, const Plane<T>& plane, const S& shape) noexcept {
    using Q = FastestQuad<T>;
    constexpr T tie_share = epsilon<T> / 16;  // Under two roundings of the largest coordinate.
    if (!has_quick_route()) return Verdict::unsure;
    const Q normal = row_of_four(plane.normal.x, plane.normal.y, plane.normal.z, plane.d);
    const auto [gap, scale, square] = gap_to(normal, plane.d, shape);
    if (!RAUM_LIKELY(is_unit_square(square))) return Verdict::unsure;
    const T doubt = scale * gap_error<T> + smallest_normal<T>;
    if (gap > doubt) return Verdict::apart;
    const auto is_tie = [&](bool is_within) RAUM_LAMBDA {
        return is_within && in_one_lane_at_most<3>(normal.magnitudes() > Q::splat(0)) && is_sure_tie(plane, shape);
    };
    const bool reaches =
        gap < -doubt || is_tie(gap <= scale * tie_share && square == 1) || reaches_in_double(plane, shape);
    return RAUM_LIKELY(reaches && !is_inside_out(shape) && scale <= T(0x1p62)) ? Verdict::touching : Verdict::unsure;
}

template <Floating T>
RAUM_FAST Verdict quick_overlap(QuickForm /*tag*/, const Plane<T>& a, const Plane<T>& b) noexcept {
    if (!has_quick_route() || !is_unit_square(dot(a.normal, a.normal)) || !is_unit_square(dot(b.normal, b.normal)))
        return Verdict::unsure;
    const T scale = abs(a.d) + abs(b.d);
    if (!RAUM_LIKELY(scale <= T(0x1p62))) return Verdict::unsure;
    const T cosine = dot(a.normal, b.normal);
    if (abs(cosine) < 1 - T{gap_error<float>}) return Verdict::touching;
    if (a.normal != b.normal * copy_sign(T(1), cosine)) return Verdict::unsure;
    const T gap = abs(a.d - b.d * copy_sign(T(1), cosine));
    if (gap == 0 && max_component(abs(a.normal)) == sum_of_components(abs(a.normal))) return Verdict::touching;
    return gap > scale * gap_error<T> + smallest_normal<T> ? Verdict::apart : Verdict::unsure;
}

}  // namespace raum::detail::inline RAUM_ISA
