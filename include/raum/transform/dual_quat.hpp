/// @file
/// Dual quaternions: poses that blend without losing volume (Kavan et al., "Skinning with Dual Quaternions", 2007).
#pragma once

#include <raum/transform/pose.hpp>
#include <raum/transform/random_access.hpp>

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

namespace raum::detail::inline RAUM_ISA {

/// The nearest unit dual quaternion to the one with these parts.
template <Quad Q, Real T = typename Q::Scalar>
RAUM_FAST DualQuat<T> unit_dual_quat(const Vec4<T>& real_part, const Vec4<T>& dual_part) noexcept {
    Q real = to_quad<Q>(real_part);
    Q dual = to_quad<Q>(dual_part);
    T square = square_to_check(real_part);
    const auto safe = is_safe_square(square);
    if (!RAUM_LIKELY(all_of(safe))) {
        const auto is_zero = max_component(abs(real_part)) == T(0);
        const T scale = select(safe || is_zero, T(1), unit_scale(real_part));
        real = to_quad<Q>(select(is_zero, Vec4<T>::unit_w(), real_part * scale));
        dual = to_quad<Q>(select(is_zero, Vec4<T>::zero(), dual_part * scale));
        square = sum_lanes(real * real).template lane<0>();
    }
    const Q size = Q::splat(sqrt(square));
    real = real / size;
    dual = dual / size;
    return {quad_to_quat(real), quad_to_quat(dual - real * sum_lanes(real * dual))};
}

template <Quad Q, indexing::Range Poses, indexing::Range Weights, Floating T = typename Q::Scalar>
RAUM_FAST DualQuat<T> blend_on(const Poses& poses, const Weights& shares, std::ptrdiff_t count) noexcept {
    std::ptrdiff_t heaviest = 0;
    for (std::ptrdiff_t i = 1; i < count; ++i) {
        if (indexing::at(shares, i) > indexing::at(shares, heaviest)) heaviest = i;
    }
    Q real = Q::splat(0);
    Q dual = real;
    for (std::ptrdiff_t i = 0; i < count; ++i) {
        const Q rotation = Q::load(indexing::at(poses, i).real);
        const Q share = Q::splat(indexing::at(shares, i));
        const Q short_way =
            (-share).where(sum_lanes(rotation * Q::load(indexing::at(poses, heaviest).real)) < Q::splat(0), share);
        real = rotation.times_plus(short_way, real);
        dual = Q::load(indexing::at(poses, i).dual).times_plus(short_way, dual);
    }
    return unit_dual_quat<Q>(to_vec4(real), to_vec4(dual));
}

}  // namespace raum::detail::inline RAUM_ISA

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
    return RAUM_ON_QUADS(T, detail::unit_dual_quat, q.real.xyzw(), q.dual.xyzw());
}

/// The weighted mean of some poses, as a unit dual quaternion. Each counts the short way round from the one of greatest
/// weight. The weights need not add up to 1; if all are zero, or there are none, it is the identity.
///
/// The arguments are random-access ranges of one size. Other sizes trip `RAUM_ASSERT`; without it, the shorter counts.
template <detail::indexing::Range Poses, detail::indexing::Range Weights, Floating T = detail::indexing::Item<Weights>>
    requires detail::is_same<detail::indexing::Item<Poses>, DualQuat<T>>
RAUM_FUNC DualQuat<T> blend(const Poses& dual_quats, const Weights& weights) noexcept {
    const std::ptrdiff_t poses = detail::indexing::count(dual_quats);
    const std::ptrdiff_t shares = detail::indexing::count(weights);
    RAUM_ASSERT(poses == shares, "blend: the poses and the weights differ in number");
    return RAUM_ON_QUADS(T, detail::blend_on, dual_quats, weights, component_min(poses, shares));
}

}  // namespace raum::inline RAUM_ISA
