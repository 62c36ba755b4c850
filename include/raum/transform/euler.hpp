/// @file
/// Euler angles.
#pragma once

#include <raum/core/trig.hpp>
#include <raum/core/vec.hpp>

namespace raum {

/// The axes of three turns, in the order in which their rotations are multiplied: `yxz` is
/// `rotation_y(first) * rotation_x(second) * rotation_z(third)`. So each turn is about an axis that the turns before it
/// have carried along.
enum class EulerOrder : std::uint8_t {
    xyz = 0x06,  ///< x, y, z
    xzy = 0x09,  ///< x, z, y
    yxz = 0x12,  ///< Yaw, pitch and roll where y is up.
    yzx = 0x18,  ///< y, z, x
    zxy = 0x21,  ///< z, x, y
    zyx = 0x24,  ///< Yaw, pitch and roll where z is up.
    xyx = 0x04,  ///< x, y, x
    xzx = 0x08,  ///< x, z, x
    yxy = 0x11,  ///< y, x, y
    yzy = 0x19,  ///< y, z, y
    zxz = 0x22,  ///< z, x, z
    zyz = 0x26,  ///< z, y, z
};

/// A rotation as three turns about coordinate axes.
template <Real T>
struct Euler {
    Angle<T> first;                      ///< The turn about the first axis of `order`.
    Angle<T> second;                     ///< The turn about the second.
    Angle<T> third;                      ///< The turn about the third.
    EulerOrder order = EulerOrder::yxz;  ///< The axes.

    /// Compares the fields. Different angles can be the same rotation.
    [[nodiscard]] RAUM_INLINE bool operator==(const Euler&) const noexcept = default;
};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

/// Names the axes i, j and k, so that every order is ijk or iji.
struct EulerAxes {
    int i, j, k;
    bool repeats;
    bool mirrored;  ///< Whether i, j and k are left-handed, which reverses every turn.

    /// An order holds the axis of each turn in two bits.
    RAUM_FAST static EulerAxes of(EulerOrder order) noexcept {
        const int bits = static_cast<int>(order);
        const int first = ((bits >> 4) & 3) % 3;
        const int next = (first + 1) % 3;
        const int last = (first + 2) % 3;
        const bool backward = ((bits >> 2) & 3) != next;
        return {first, backward ? last : next, backward ? next : last, (bits & 3) == first, backward};
    }

    /// The turn as it looks along i, j and k.
    template <Real T>
    RAUM_FAST SinCos<T> turn(const Angle<T>& angle) const noexcept {
        const SinCos<T> both = sincos(angle);
        return {mirrored ? T(0) - both.sin : both.sin, both.cos};
    }

    /// The vector with these components along i, j and k.
    template <Real T>
    RAUM_FAST Vec3<T> to_xyz(const Vec3<T>& v) const noexcept {
        const Vec3<T> cyclic = mirrored ? Vec3<T>{v.x, v.z, v.y} : v;
        if (i == 1) return {cyclic.z, cyclic.x, cyclic.y};
        if (i == 2) return {cyclic.y, cyclic.z, cyclic.x};
        return cyclic;
    }
};

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Whether all three angles are finite.
template <Real T>
RAUM_FAST bool is_finite(const Euler<T>& e) noexcept {
    return is_finite(e.first) && is_finite(e.second) && is_finite(e.third);
}

/// Whether the orders are the same, and each angle is within `tolerance`: an `Angle`, or a number of degrees.
template <Real T, class Tolerance>
    requires requires(const Angle<T>& a, const Tolerance& tolerance) { approx_equal(a, a, tolerance); }
RAUM_FAST bool approx_equal(const Euler<T>& a, const Euler<T>& b, const Tolerance& tolerance) noexcept {
    return a.order == b.order && approx_equal(a.first, b.first, tolerance) &&
           approx_equal(a.second, b.second, tolerance) && approx_equal(a.third, b.third, tolerance);
}

}  // namespace raum::inline RAUM_ISA
