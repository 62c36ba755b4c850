/// @file
/// Transforms that are kept as their parts: `Pose` and `Transform`.
#pragma once

#include <raum/transform/slerp.hpp>

namespace raum {

/// A rotation, and then a translation. Products and inverses of poses are poses. It has fields in place of
/// builders: `Posef{.translation = v}`, `Posef{.rotation = Quatf::rotation_y(a)}`.
template <Real T>
struct Pose {
    using Scalar = T;  ///< The number type.

    Vec3<T> translation{};  ///< Applied last.
    Quat<T> rotation{};     ///< A unit quaternion.

    /// The pose that changes nothing.
    RAUM_FAST static Pose identity() noexcept { return {}; }

    /// Converts the precision: `Posef(posed)`.
    template <Real U>
    RAUM_FAST RAUM_EXPLICIT operator Pose<U>() const noexcept {
        return {Vec3<U>(translation), Quat<U>(rotation)};
    }

    /// Compares the fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const Pose&) const noexcept = default;
};

/// A scale along the axes, then a rotation, then a translation: a node of a scene graph. Products and inverses can
/// shear, so they are `Affine3`.
template <Real T>
struct Transform {
    using Scalar = T;  ///< The number type.

    Vec3<T> translation{};            ///< Applied last.
    Quat<T> rotation{};               ///< A unit quaternion.
    Vec3<T> scale{T(1), T(1), T(1)};  ///< Applied first.

    /// The transform that changes nothing.
    RAUM_FAST static Transform identity() noexcept { return {}; }

    /// Converts the precision: `Transformf(transformd)`.
    template <Real U>
    RAUM_FAST RAUM_EXPLICIT operator Transform<U>() const noexcept {
        return {Vec3<U>(translation), Quat<U>(rotation), Vec3<U>(scale)};
    }

    /// Compares the fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const Transform&) const noexcept = default;
};

}  // namespace raum

namespace raum::inline RAUM_ISA {

/// The pose that applies `b` first, and then `a`.
template <Real T>
RAUM_FAST Pose<T> operator*(const Pose<T>& a, const Pose<T>& b) noexcept {
    return {a.rotation * b.translation + a.translation, a.rotation * b.rotation};
}

/// The pose that undoes `pose`.
template <Real T>
RAUM_FAST Pose<T> inverse(const Pose<T>& pose) noexcept {
    const Quat<T> back = conjugate(pose.rotation);
    return {-(back * pose.translation), back};
}

/// Moves along a straight line, and turns by `slerp`.
template <Real T>
RAUM_FAST Pose<T> lerp(const Pose<T>& a, const Pose<T>& b, const detail::Given<T>& t) noexcept {
    return {lerp(a.translation, b.translation, t), slerp(a.rotation, b.rotation, t)};
}

/// Moves and scales along a straight line, and turns by `slerp`.
template <Real T>
RAUM_FAST Transform<T> lerp(const Transform<T>& a, const Transform<T>& b, const detail::Given<T>& t) noexcept {
    return {lerp(a.translation, b.translation, t), slerp(a.rotation, b.rotation, t), lerp(a.scale, b.scale, t)};
}

}  // namespace raum::inline RAUM_ISA
