/// @file
/// Angles between vectors. No length matters here: only directions do.
#pragma once

#include <raum/core/arc_trig.hpp>
#include <raum/core/trig.hpp>
#include <raum/core/vec_length.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The default tolerance of the direction tests: the angle of eight roundings.
template <Real T>
RAUM_FAST Angle<T> few_roundings() noexcept {
    return Angle<T>::from_radians(T(4 * epsilon<T>));
}

/// `scaled_sincos` for vectors of any length.
template <Real T, int N>
RAUM_FAST SinCos<T> rescaled_sincos(const Vec<T, N>& first, const Vec<T, N>& second) noexcept {
    const Vec<T, N> a = rescaled(first);
    const Vec<T, N> b = rescaled(second);
    if constexpr (N == 2) {
        return {abs(cross(a, b)), dot(a, b)};
    } else if constexpr (N == 3) {
        return {length(cross(a, b)), dot(a, b)};
    } else {
        const Vec3<T> against_w{cross(Vec2<T>{a.x, a.w}, {b.x, b.w}), cross(Vec2<T>{a.y, a.w}, {b.y, b.w}),
                                cross(Vec2<T>{a.z, a.w}, {b.z, b.w})};
        return {length(Vec2<T>{length(cross(a.xyz(), b.xyz())), length(against_w)}), dot(a, b)};
    }
}

/// The sine and cosine of the angle between two vectors, both times the same positive factor.
template <Real T, int N>
RAUM_FAST SinCos<T> scaled_sincos(const Vec<T, N>& a, const Vec<T, N>& b) noexcept {
    // An overflow is an error at compile time, so there all vectors are rescaled, which is exact.
    if constexpr (N == 3) {
        if (!RAUM_CONSTANT_EVALUATED()) {
            const T square = length_squared(cross(a.xyz(), b));  // A copy keeps the cross product in scalars.
            const T cosine = dot(a, b);
            const auto is_ordinary = is_moderate<2>(square) && abs(cosine) < T(largest<T>);
            if (RAUM_LIKELY(all_of(is_ordinary))) return {sqrt(square), cosine};
            const auto careful = [](const Vec3<T>& u, const Vec3<T>& v) RAUM_LAMBDA { return rescaled_sincos(u, v); };
            const SinCos<T> others = rarely(careful, a, b);
            return {select(is_ordinary, sqrt(square), others.sin), select(is_ordinary, cosine, others.cos)};
        }
    }
    return rescaled_sincos(a, b);
}

/// Whether the direction (run, rise), in the first quadrant, is at most `limit` above the axis. (0, 0) is.
template <Real T>
RAUM_FAST MaskOf<T> is_within(const T& rise, const T& run, const Angle<T>& limit) noexcept {
    const SinCos<T> slope = sincos(degrees(component_min(limit.degrees(), T(90))));
    return rise * slope.cos <= run * slope.sin;
}

/// By how much the squared cosine between two vectors exceeds the squared sine of `limit`, times some positive factor;
/// zero if its sign is in doubt.
template <Floating T, int N>
RAUM_FAST T clear_excess_of_cosine(const Vec<T, N>& a, const Vec<T, N>& b, const Angle<T>& limit) noexcept {
    const Vec2<T> squares{dot(a, a), dot(b, b)};
    if (!RAUM_LIKELY(is_moderate<3>(squares.x) && is_moderate<3>(squares.y) && limit.degrees() >= 0)) return 0;
    const T sine = sin(degrees(component_min(limit.degrees(), T(90))));
    const T both = mul(squares.x, squares.y);
    const T excess = mul(dot(a, b), dot(a, b)) - mul(mul(sine, sine), both);
    // For unit vectors, rounding moves that by less than 16 epsilon here, and as much again on the careful route.
    return RAUM_LIKELY(abs(excess) > both * (32 * epsilon<T>)) ? excess : 0;
}

/// Whether one of three vectors is at most the angle of that sine from the plane of the other two.
template <Real T>
RAUM_FAST MaskOf<T> is_flat_within(const Vec3<T>& a, const Vec3<T>& b, const Vec3<T>& c, const T& sine) noexcept {
    const Vec3<T> u = normalize(a);
    const Vec3<T> v = normalize(b);
    const Vec3<T> w = normalize(c);
    // The volume is the sine of that angle times the area of the base, and the widest base gives the least angle.
    const T base = max_component(Vec3<T>{length(cross(u, v)), length(cross(v, w)), length(cross(w, u))});
    const T volume_error = base * T(2 * epsilon<T>);
    const T volume = abs(triple_product(u, v - u * sign(dot(u, v)), w - u * sign(dot(u, w))));
    return volume <= mul_add(base, sine, volume_error);
}

/// The difference of the two sides that `is_flat_within` compares, times some positive factor; zero if it is in doubt.
template <Floating T>
RAUM_FAST T clear_excess_of_volume(const Vec3<T>& a, const Vec3<T>& b, const Vec3<T>& c, T sine) noexcept {
    const Vec3<T> squares{dot(a, a), dot(b, b), dot(c, c)};
    if (!RAUM_LIKELY(is_moderate<5>(squares.x) && is_moderate<5>(squares.y) && is_moderate<5>(squares.z))) return 0;
    const Vec3<T> across = cross(b, c);
    const Vec3<T> bases{dot(across, across), length_squared(cross(c, a)), length_squared(cross(a, b))};
    const T excess = abs(dot(a, across)) - mul(sine, sqrt(max_component(bases * squares)));
    // For unit vectors, rounding moves the difference by less than 12 epsilon here, and by less than 40 there.
    constexpr T doubt = 64 * epsilon<T>;
    return excess * excess > doubt * doubt * squares.x * squares.y * squares.z ? excess : 0;
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The angle in [0, 180] degrees, accurate near both ends. A zero vector gives 0 degrees.
template <Real T = float, int N = 3>
RAUM_FAST Angle<T> angle_between(const Vec<T, N>& a, const Vec<T, N>& b) noexcept {
    const SinCos<T> scaled = detail::scaled_sincos(a, b);
    return arctan2(scaled.sin, scaled.cos);
}

/// The turn that takes the direction of `from` to that of `to`. Opposite vectors give 180 degrees, and a zero vector 0
/// degrees.
template <Real T = float>
RAUM_FAST Angle<T> signed_angle(const Vec2<T>& from, const Vec2<T>& to) noexcept {
    const Vec2<T> a = detail::rescaled(from);
    const Vec2<T> b = detail::rescaled(to);
    return arctan2(cross(a, b), dot(a, b));
}

/// The turn about `axis` that takes `from` to `to`, as seen along that axis: what lies along it does not count.
/// A zero vector gives 0 degrees.
template <Real T = float>
RAUM_FAST Angle<T> signed_angle(const Vec3<T>& from, const Vec3<T>& to, const Vec3<T>& axis) noexcept {
    const Vec3<T> pole = detail::rescaled(axis);
    const Vec3<T> a = detail::rescaled(cross(pole, detail::rescaled(from)));
    const Vec3<T> b = detail::rescaled(cross(pole, detail::rescaled(to)));
    return arctan2(dot(cross(a, b), normalize(pole)), dot(a, b));
}

/// Whether two vectors lie along one line, within `tolerance`. Opposite and zero vectors do.
template <Real T = float, int N = 3>
RAUM_FAST detail::MaskOf<T>
are_parallel(const Vec<T, N>& a, const Vec<T, N>& b,
             const detail::Given<Angle<T>>& tolerance = detail::few_roundings<T>()) noexcept {
    const SinCos<T> scaled = detail::scaled_sincos(a, b);
    return detail::is_within(scaled.sin, abs(scaled.cos), tolerance);
}

/// Whether two vectors are at right angles, within `tolerance`. A zero vector is, to every vector.
template <Real T = float, int N = 3>
RAUM_FAST detail::MaskOf<T>
are_orthogonal(const Vec<T, N>& a, const Vec<T, N>& b,
               const detail::Given<Angle<T>>& tolerance = detail::few_roundings<T>()) noexcept {
    if constexpr (Floating<T>) {
        if (!RAUM_CONSTANT_EVALUATED()) {
            const T excess = detail::clear_excess_of_cosine(a, b, tolerance);
            if (RAUM_LIKELY(abs(excess) > 0)) return excess < 0;
        }
    }
    const SinCos<T> scaled = detail::scaled_sincos(a, b);
    return detail::is_within(abs(scaled.cos), scaled.sin, tolerance);
}

/// Whether one of three vectors lies within `tolerance` of the plane of the other two. True if any is zero.
template <Real T = float>
RAUM_FAST detail::MaskOf<T>
are_coplanar(const Vec3<T>& a, const Vec3<T>& b, const Vec3<T>& c,
             const detail::Given<Angle<T>>& tolerance = detail::few_roundings<T>()) noexcept {
    const T sine = sin(degrees(component_min(tolerance.degrees(), T(90))));
    if constexpr (Floating<T>) {
        if (!RAUM_CONSTANT_EVALUATED()) {
            const T excess = detail::clear_excess_of_volume(a, b, c, sine);
            if (RAUM_LIKELY(abs(excess) > 0)) return excess < 0;
        }
    }
    const auto careful = [](const auto&... all) RAUM_LAMBDA { return detail::is_flat_within(all...); };
    return detail::rarely(careful, a, b, c, sine);
}

/// The brightness of a matte face: the cosine of the angle between two vectors of any length, clamped to [0, 1].
template <Real T = float, int N = 3>
RAUM_FAST T lambert(const Vec<T, N>& normal, const Vec<T, N>& to_light) noexcept {
    return saturate(dot(normalize(normal), normalize(to_light)));
}

}  // namespace raum::inline RAUM_ISA
