/// @file
/// The formulas that make a unit quaternion, or a matrix of one. They work on its components x, y, z, w as a `Vec4`, so
/// that every transform type can use them.
#pragma once

#include <raum/core/trig.hpp>
#include <raum/core/vec_projection.hpp>
#include <raum/transform/euler.hpp>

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

/// The matrix gives each row of 4 q qᵀ. The one with the largest diagonal element has no cancellation (Shepperd, 1978).
template <Real T>
RAUM_FAST Vec4<T> quaternion_of_matrix(const Mat3<T>& m) noexcept {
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
    const Vec4<T> q =
        normalize(select(m(2, 2) < T(0), select(difference > T(0), by_x, by_y), select(sum < T(0), by_z, by_w)));
    return select(q.w < T(0), T(0) - q, q);
}

template <Real T>
RAUM_FAST Vec4<T> quaternion_about(const Vec3<T>& axis, const Angle<T>& angle) noexcept {
    const SinCos<T> half = sincos(angle * T(0.5f));
    return {normalize(axis) * half.sin, select(max_component(abs(axis)) == T(0), T(1), half.cos)};
}

template <Real T>
RAUM_FAST Vec4<T> quaternion_of_euler(const Euler<T>& euler) noexcept {
    const Angle<T> angles[3] = {euler.first, euler.second, euler.third};
    Vec4<T> q = Vec4<T>::unit_w();
    for (int turn = 0; turn < 3; ++turn) {
        const int i = axis_of(euler.order, turn);
        const int j = (i + 1) % 3;
        const int k = (i + 2) % 3;
        const SinCos<T> half = sincos(angles[turn] * T(0.5f));
        Vec4<T> times_axis;
        times_axis[i] = q.w;
        times_axis[j] = q[k];
        times_axis[k] = -q[j];
        times_axis.w = -q[i];
        q = q * half.cos + times_axis * half.sin;
    }
    return q;
}

/// The shortest arc. Float is worked in double, so that the result is rounded once.
template <Real T>
RAUM_FAST Vec4<T> quaternion_between(const Vec3<T>& from, const Vec3<T>& to) noexcept {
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

}  // namespace raum::detail::inline RAUM_ISA
