/// @file
/// Quaternions: storage and arithmetic.
#pragma once

#include <raum/transform/mat.hpp>

namespace raum {

/// A rotation, as a unit quaternion. `q` and `-q` are the same rotation, and `a * b` applies `b` first.
template <Real T>
struct Quat : detail::members::Builders<Quat<T>, T, 3> {
    T x;  ///< The axis' x, times the sine of half the angle.
    T y;  ///< The axis' y, times the sine of half the angle.
    T z;  ///< The axis' z, times the sine of half the angle.
    T w;  ///< The cosine of half the angle.

    /// The identity.
    RAUM_INLINE constexpr Quat() noexcept : x(0), y(0), z(0), w(1) {}

    /// Converts the precision.
    template <Real U>
    RAUM_INLINE constexpr explicit Quat(const Quat<U>& q) noexcept : Quat(from_xyzw(Vec4<T>(q.xyzw()))) {}

    /// Libraries differ on whether w comes first or last, so four bare numbers are refused.
    template <Numeric A, Numeric B, Numeric C, Numeric D>
    Quat(A, B, C, D) RAUM_REFUSED("name the order: use from_xyzw or from_wxyz");

    /// From components in the order of storage, as in glTF.
    RAUM_FAST static Quat from_xyzw(const T& x_value, const T& y_value, const T& z_value, const T& w_value) noexcept {
        Quat q;
        q.x = x_value;
        q.y = y_value;
        q.z = z_value;
        q.w = w_value;
        return q;
    }

    /// From components in the order of storage.
    RAUM_FAST static Quat from_xyzw(const Vec4<T>& v) noexcept { return from_xyzw(v.x, v.y, v.z, v.w); }

    /// From components with w first, as in GLM's constructor.
    RAUM_FAST static Quat from_wxyz(const T& w_value, const T& x_value, const T& y_value, const T& z_value) noexcept {
        return from_xyzw(x_value, y_value, z_value, w_value);
    }

    /// Reads x, y, z and w.
    RAUM_FAST static Quat from_array(const T* values) noexcept { return from_xyzw(Vec4<T>::from_array(values)); }

    /// The vector part.
    RAUM_FAST Vec3<T> xyz() const noexcept { return {x, y, z}; }
    /// All four components.
    RAUM_FAST Vec4<T> xyzw() const noexcept { return {x, y, z, w}; }

    /// x, y, z and w as an array.
    RAUM_FAST const T* data() const noexcept {
        return RAUM_CONSTANT_EVALUATED() ? &x : reinterpret_cast<const T*>(this);
    }
    /// x, y, z and w as an array.
    RAUM_FAST T* data() noexcept { return const_cast<T*>(static_cast<const Quat&>(*this).data()); }
};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

template <Quad Q>
RAUM_FAST Q to_quad(const Quat<typename Q::Scalar>& q) noexcept {
    return Q::make(q.x, q.y, q.z, q.w);
}

template <Quad Q>
RAUM_FAST Quat<typename Q::Scalar> quad_to_quat(const Q& q) noexcept {
    Quat<typename Q::Scalar> result;
    q.store(result);
    return result;
}

/// The product of the quaternions in each quad.
template <Quad Q>
RAUM_FAST Q hamilton_product(const Q& a, const Q& b) noexcept {
    const Q same_sign = a * broadcast<3>(b) - shuffle<2, 0, 1, 0>(a) * shuffle<1, 2, 0, 0>(b);
    const Q negative_in_w =
        shuffle<1, 2, 0, 2>(a).times_plus(shuffle<2, 0, 1, 2>(b), shuffle<3, 3, 3, 1>(a) * shuffle<0, 1, 2, 1>(b));
    return same_sign + negative_in_w.template negate<false, false, false, true>();
}

template <Quad Q, Real T = typename Q::Scalar>
RAUM_FAST Quat<T> quat_product(const Quat<T>& a, const Quat<T>& b) noexcept {
    return quad_to_quat(hamilton_product(to_quad<Q>(a), to_quad<Q>(b)));
}

/// v + w t + q x t, where t is 2 q x v. A suffix gives the order of the lanes.
template <Quad Q, Real T = typename Q::Scalar>
RAUM_FAST Vec3<T> quat_rotate(const Quat<T>& rotation, const Vec3<T>& vector) noexcept {
    const Q q = to_quad<Q>(rotation);
    const Q v = Q::make(vector.x, vector.y, vector.z);
    const Q v_yzx = Q::make(vector.y, vector.z, vector.x);
    const Q q_yzx = shuffle<1, 2, 0, 0>(q);
    const Q t_zxy = (q + q) * v_yzx - (q_yzx + q_yzx) * v;
    const Q across = q_yzx * t_zxy - shuffle<2, 0, 1, 1>(q) * shuffle<2, 0, 1, 1>(t_zxy);
    return to_vec3(broadcast<3>(q).times_plus(shuffle<1, 2, 0, 0>(t_zxy), v) + across);
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The rotation that applies `b` first, and then `a`.
template <Real T>
RAUM_FAST Quat<T> operator*(const Quat<T>& a, const Quat<T>& b) noexcept {
    return RAUM_ON_QUADS(T, detail::quat_product, a, b);
}

/// `v`, turned by a unit quaternion.
template <Real T>
RAUM_FAST Vec3<T> operator*(const Quat<T>& q, const Vec3<T>& v) noexcept {
    return RAUM_ON_QUADS(T, detail::quat_rotate, q, v);
}

/// Whether all components are equal. To compare rotations, use `angle_between`.
template <Real T>
RAUM_FAST bool operator==(const Quat<T>& a, const Quat<T>& b) noexcept {
    return a.xyzw() == b.xyzw();
}

/// The same rotation, with every component negated.
template <Real T>
RAUM_FAST Quat<T> operator-(const Quat<T>& q) noexcept {
    return Quat<T>::from_xyzw(-q.xyzw());
}

/// The sum, by component.
template <Real T>
RAUM_FAST Quat<T> operator+(const Quat<T>& a, const Quat<T>& b) noexcept {
    return Quat<T>::from_xyzw(a.xyzw() + b.xyzw());
}

/// The difference, by component.
template <Real T>
RAUM_FAST Quat<T> operator-(const Quat<T>& a, const Quat<T>& b) noexcept {
    return Quat<T>::from_xyzw(a.xyzw() - b.xyzw());
}

/// Multiplies every component. To scale the angle, use `slerp`.
template <Real T, detail::ScalarFor<T> S>
RAUM_FAST Quat<T> operator*(const Quat<T>& q, const S& s) noexcept {
    return Quat<T>::from_xyzw(q.xyzw() * s);
}

/// Multiplies every component.
template <Real T, detail::ScalarFor<T> S>
RAUM_FAST Quat<T> operator*(const S& s, const Quat<T>& q) noexcept {
    return q * s;
}

/// Divides every component.
template <Real T, detail::ScalarFor<T> S>
RAUM_FAST Quat<T> operator/(const Quat<T>& q, const S& s) noexcept {
    return Quat<T>::from_xyzw(q.xyzw() / s);
}

/// The dot product of the components: the cosine of half the angle between two rotations, up to its sign.
template <Real T>
RAUM_FAST T dot(const Quat<T>& a, const Quat<T>& b) noexcept {
    return dot(a.xyzw(), b.xyzw());
}

/// The length of the four components: 1 for a rotation.
template <Real T>
RAUM_FAST T length(const Quat<T>& q) noexcept {
    return length(q.xyzw());
}

/// The unit quaternion along `q`. Zero gives the identity.
template <Real T>
RAUM_FAST Quat<T> normalize(const Quat<T>& q) noexcept {
    return Quat<T>::from_xyzw(normalize_or(q.xyzw(), Vec4<T>::unit_w()));
}

/// The opposite rotation of a unit quaternion.
template <Real T>
RAUM_FAST Quat<T> conjugate(const Quat<T>& q) noexcept {
    return Quat<T>::from_xyzw(-q.x, -q.y, -q.z, q.w);
}

/// The inverse of a quaternion of any length but zero. For a unit one, `conjugate` is quicker.
template <Real T>
RAUM_FAST Quat<T> inverse(const Quat<T>& q) noexcept {
    const T square = detail::square_to_check(q.xyzw());
    if (RAUM_LIKELY(all_of(detail::is_safe_square(square)))) return conjugate(q) / square;
    const T scale = detail::unit_scale(q.xyzw());
    const Quat<T> scaled = q * scale;
    return conjugate(scaled) / dot(scaled, scaled) * scale;
}

}  // namespace raum::inline RAUM_ISA
