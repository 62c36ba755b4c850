/// @file
/// The formulas that make a unit quaternion, or a matrix of one. They work on its components x, y, z, w as a `Vec4`, so
/// that every transform type can use them.
#pragma once

#include <raum/core/trig.hpp>
#include <raum/core/vec_projection.hpp>
#include <raum/transform/euler.hpp>
#include <raum/transform/squares.hpp>

namespace raum::detail::inline RAUM_ISA {

template <Real T>
RAUM_FAST Mat3<T> rotation_matrix(const Vec4<T>& q) noexcept {
    const Vec3<T> twice = q.xyz() + q.xyz();
    const Vec3<T> squares = twice * q.xyz();
    const Vec3<T> diagonal = T(1) - (swizzle<1, 2, 0>(squares) + swizzle<2, 0, 1>(squares));
    const Vec3<T> even = swizzle<1, 2, 0>(twice) * swizzle<2, 0, 1>(q);
    const Vec3<T> odd = twice * q.w;
    const Vec3<T> plus = even + odd;
    const Vec3<T> minus = even - odd;
    return Mat3<T>::from_columns({diagonal.x, plus.z, minus.y}, {minus.z, diagonal.y, plus.x},
                                 {plus.y, minus.x, diagonal.z});
}

/// The matrix gives each row of 4 q q^T. This is one whose diagonal element is at least 1, and which so has no
/// cancellation (Shepperd, 1978).
template <Real T>
RAUM_FAST Vec4<T> multiple_of_quaternion(const Mat3<T>& m) noexcept {
    const Vec3<T> below{m(2, 1), m(0, 2), m(1, 0)};
    const Vec3<T> above{m(1, 2), m(2, 0), m(0, 1)};
    const Vec3<T> odd = below - above;
    const Vec3<T> even = below + above;
    const T sum = m(0, 0) + m(1, 1);
    const T difference = m(0, 0) - m(1, 1);
    const Vec4<T> by_x{(T(1) - m(2, 2)) + difference, even.z, even.y, odd.x};
    const Vec4<T> by_y{even.z, (T(1) - m(2, 2)) - difference, even.x, odd.y};
    const Vec4<T> by_z{even.y, even.x, (T(1) + m(2, 2)) - sum, odd.z};
    const Vec4<T> by_w{odd, (T(1) + m(2, 2)) + sum};
    if constexpr (Floating<T>) {
        // With branches, only the row that is chosen gets computed.
        if (m(2, 2) < 0) {
            if (difference > 0) return by_x;
            return by_y;
        }
        if (sum < 0) return by_z;
        return by_w;
    } else {
        return select(m(2, 2) < T(0), select(difference > T(0), by_x, by_y), select(sum < T(0), by_z, by_w));
    }
}

/// `q` divided by its length `size`, with the sign that makes w >= 0.
template <Quad Q, Real T = typename Q::Scalar>
RAUM_FAST Vec4<T> positive_unit(const Q& q, const T& size) noexcept {
    // Adding zero turns -0 into 0.
    const Q zero = Q::splat(T(0));
    return to_vec4(q / Q::splat(size).with_signs_of(broadcast<3>(q) + zero) + zero);
}

template <Quad Q, Real T = typename Q::Scalar>
RAUM_FAST Vec4<T> unit_along(const Vec4<T>& q) noexcept {
    return positive_unit(to_quad<Q>(q), sqrt(dot(q, q)));
}

template <Real T>
RAUM_FAST Vec4<T> quaternion_of_matrix(const Mat3<T>& m) noexcept {
    const Vec4<T> multiple = multiple_of_quaternion(m);
    return RAUM_ON_QUADS(T, unit_along, multiple);
}

template <Real T>
RAUM_FAST Vec4<T> quaternion_about(const Vec3<T>& axis, const Angle<T>& angle) noexcept {
    const SinCos<T> half = sincos(angle * T(0.5f));
    return {normalize(axis) * half.sin, select(max_component(abs(axis)) == T(0), T(1), half.cos)};
}

template <Real T>
RAUM_FAST Vec4<T> quaternion_of_rotation_vector(const Vec3<T>& v) noexcept {
    const T size = length(v);
    const SinCos<T> half = sincos(Angle<T>::from_radians(size) * T(0.5f));
    return {divide_at_once(v, select(size == T(0), T(1), size)) * half.sin, half.cos};
}

template <Real T>
RAUM_FAST Vec4<T> quaternion_of_euler(const Euler<T>& euler) noexcept {
    const EulerAxes axes = EulerAxes::of(euler.order);
    const SinCos<T> a = axes.turn(euler.first * T(0.5f));
    const SinCos<T> b = axes.turn(euler.second * T(0.5f));
    const SinCos<T> c = axes.turn(euler.third * T(0.5f));
    const Vec4<T> two{mul(a.sin, b.cos), mul(a.cos, b.sin), mul(a.sin, b.sin), mul(a.cos, b.cos)};
    const Vec4<T> times_axis =
        axes.repeats ? Vec4<T>{two.w, two.z, -two.y, -two.x} : Vec4<T>{two.y, -two.x, two.w, -two.z};
    const Vec4<T> three = two * c.cos + times_axis * c.sin;
    return {axes.to_xyz(axes.mirrored ? T(0) - three.xyz() : three.xyz()), three.w};
}

/// The shortest arc, for any input at all. Float is worked in double, so that the result is rounded once.
template <Real T>
RAUM_FAST Vec4<T> careful_quaternion_between(const Vec3<T>& from, const Vec3<T>& to) noexcept {
    using Wide = std::conditional_t<Floating<T>, double, T>;
    const Vec3<Wide> a = normalize(Vec3<Wide>(from));
    const Vec3<Wide> b = normalize(Vec3<Wide>(to));
    const Wide cosine = dot(a, b);
    const auto obtuse = cosine < Wide(0);
    // Taking `a` out of `b` first keeps the axis perpendicular to both, however nearly they are in line.
    const Vec3<Wide> axis = cross(a, select(obtuse, b + a, b - a));
    const Wide sine_square = dot(axis, axis);
    const Vec4<Wide> q{axis, select(obtuse, sine_square / (Wide(1) + abs(cosine)), Wide(1) + cosine)};
    const auto opposite = obtuse && sine_square < Wide(4 * epsilon<Wide> * epsilon<Wide>);
    if (RAUM_LIKELY(none_of(opposite))) return Vec4<T>(normalize(q));
    return Vec4<T>(select(opposite, Vec4<Wide>{any_orthogonal(a), Wide(0)}, normalize(q)));
}

template <Floating T>
RAUM_COLD Vec4<T> rare_quaternion_between(Vec3<T> from, Vec3<T> to) noexcept {
    return careful_quaternion_between(from, to);
}

/// The shortest arc: the quaternion along (cross(a, b), |a| |b| + dot(a, b)).
template <Real T>
RAUM_FAST Vec4<T> quaternion_between(const Vec3<T>& from, const Vec3<T>& to) noexcept {
    if constexpr (is_same<T, float>) {
        // In double, products of floats are exact and in range, and the sum may lose 20 bits.
        const Vec3d a(from);
        const Vec3d b(to);
        const double sizes = sqrt(mul(dot(a, a), dot(b, b)));
        const double w = sizes + dot(a, b);
        if (!RAUM_LIKELY(w * 0x1p20 > sizes)) return rare_quaternion_between(from, to);
        return Vec4f(Vec4d{cross(a, b), w} * (1 / sqrt(mul(sizes + sizes, w))));
    } else {
        return careful_quaternion_between(from, to);
    }
}

}  // namespace raum::detail::inline RAUM_ISA
