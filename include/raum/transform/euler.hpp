/// @file
/// Euler angles.
#pragma once

#include <raum/core/angle.hpp>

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

/// The axis of turn 0, 1 or 2. An order holds each in two bits.
RAUM_FAST int axis_of(EulerOrder order, int turn) noexcept {
    return ((static_cast<int>(order) >> (4 - 2 * turn)) & 3) % 3;
}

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
