/// @file
/// Dual quaternions: poses that blend without losing volume (Kavan et al., "Skinning with Dual Quaternions", 2007).
#pragma once

#include <raum/transform/pose.hpp>
#include <raum/transform/ranges.hpp>

namespace raum {

/// A `Pose` in a form that can be blended.
template <Real T>
struct DualQuat : detail::members::Builders<DualQuat<T>, T, 3> {
    Quat<T> real;  ///< The rotation.
    Quat<T> dual;  ///< Half the translation, times the rotation.

    /// The identity.
    RAUM_INLINE constexpr DualQuat() noexcept : dual(Quat<T>::from_xyzw(Vec4<T>::zero())) {}

    /// From its two parts.
    RAUM_INLINE constexpr DualQuat(const Quat<T>& real_part, const Quat<T>& dual_part) noexcept
        : real(real_part), dual(dual_part) {}

    /// The same transform as `pose`.
    RAUM_INLINE constexpr explicit DualQuat(const Pose<T>& pose) noexcept
        : real(pose.rotation), dual(Quat<T>::from_xyzw({pose.translation * T(0.5f), T(0)}) * pose.rotation) {}

    /// Converts the precision.
    template <Real U>
    RAUM_INLINE constexpr explicit DualQuat(const DualQuat<U>& q) noexcept : real(q.real), dual(q.dual) {}
};

}  // namespace raum

namespace raum::inline RAUM_ISA {

/// Whether all components are equal.
template <Real T>
RAUM_FAST bool operator==(const DualQuat<T>& a, const DualQuat<T>& b) noexcept {
    return a.real == b.real && a.dual == b.dual;
}

/// The transform that applies `b` first, and then `a`.
template <Real T>
RAUM_FAST DualQuat<T> operator*(const DualQuat<T>& a, const DualQuat<T>& b) noexcept {
    return {a.real * b.real, a.real * b.dual + a.dual * b.real};
}

/// The transform that undoes a unit dual quaternion.
template <Real T>
RAUM_FAST DualQuat<T> inverse(const DualQuat<T>& q) noexcept {
    return {conjugate(q.real), conjugate(q.dual)};
}

/// The nearest unit dual quaternion. A zero real part gives the identity.
template <Real T>
RAUM_FAST DualQuat<T> normalize(const DualQuat<T>& q) noexcept {
    Vec4<T> along = q.real.xyzw();
    Vec4<T> moment = q.dual.xyzw();
    T square = detail::square_to_check(along);
    const auto safe = detail::is_safe_square(square);
    if (!RAUM_LIKELY(all_of(safe))) {
        const auto is_zero = max_component(abs(along)) == T(0);
        const T scale = select(safe || is_zero, T(1), detail::unit_scale(along));
        along = select(is_zero, Vec4<T>::unit_w(), along * scale);
        moment = select(is_zero, Vec4<T>::zero(), moment * scale);
        square = dot(along, along);
    }
    const T size = sqrt(square);
    const Quat<T> real = Quat<T>::from_xyzw(along / size);
    const Quat<T> dual = Quat<T>::from_xyzw(moment / size);
    return {real, dual - real * dot(real, dual)};
}

/// The weighted mean of some poses, as a unit dual quaternion. Each counts the short way round from the one of greatest
/// weight. The weights need not add up to 1; if all are zero, or there are none, it is the identity.
///
/// The arguments are contiguous ranges of one size. Other sizes trip `RAUM_ASSERT`; without it, the shorter counts.
template <detail::Contiguous Poses, detail::RangeOf<typename detail::ItemOf<Poses>::Scalar> Weights>
    requires detail::is_same<detail::ItemOf<Poses>, DualQuat<detail::ItemOf<Weights>>>
RAUM_FUNC detail::ItemOf<Poses> blend(const Poses& dual_quats, const Weights& weights) noexcept {
    using T = detail::ItemOf<Weights>;
    const std::span<const DualQuat<T>> poses(dual_quats);
    const std::span<const T> shares(weights);
    RAUM_ASSERT(poses.size() == shares.size(), "blend: the poses and the weights differ in number");
    const std::size_t count = component_min(poses.size(), shares.size());

    std::size_t heaviest = 0;
    for (std::size_t i = 1; i < count; ++i) {
        if (shares[i] > shares[heaviest]) heaviest = i;
    }
    const Quat<T> zero = DualQuat<T>().dual;
    DualQuat<T> sum{zero, zero};
    for (std::size_t i = 0; i < count; ++i) {
        const T share = dot(poses[i].real, poses[heaviest].real) < 0 ? -shares[i] : shares[i];
        sum = {sum.real + poses[i].real * share, sum.dual + poses[i].dual * share};
    }
    return normalize(sum);
}

}  // namespace raum::inline RAUM_ISA
