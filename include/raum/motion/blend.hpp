/// @file
/// Weighted and additive blends of `Pose` and `Transform`.
#pragma once

#include <raum/base/guard.hpp>
#include <raum/transform/pose.hpp>
#include <raum/transform/ranges.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A `Pose` or a `Transform`, of float or double.
template <class X>
concept Blendable = OneOf<X, Posef, Posed, Transformf, Transformd>;

template <Blendable X>
inline constexpr bool has_scale = OneOf<X, Transformf, Transformd>;

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The weighted mean of some `Transform` or `Pose`, part by part. Rotations are summed and normalised, each the short
/// way round from the one of greatest weight, so two give `nlerp`. The weights need not add up to 1; if they add up to
/// zero, or there are none, it is the identity.
///
/// The arguments are contiguous ranges. Different sizes stop the program.
template <detail::Contiguous Transforms, detail::Contiguous Weights, detail::Blendable X = detail::ItemOf<Transforms>>
    requires detail::RangeOf<Weights, typename X::Scalar>
RAUM_FUNC X blend(const Transforms& transforms, const Weights& weights) noexcept {
    using T = typename X::Scalar;
    const std::span<const X> parts(transforms);
    const std::span<const T> shares(weights);
    RAUM_GUARD(parts.size() == shares.size(), "blend", "the arrays differ in size", "%zu transforms and %zu weights",
               parts.size(), shares.size());
    T total = 0;
    T greatest = 0;
    std::size_t heaviest = 0;
    for (std::size_t i = 0; i < shares.size(); ++i) {
        total += shares[i];
        heaviest = shares[i] > greatest ? i : heaviest;
        greatest = component_max(greatest, shares[i]);
    }
    if (total == 0) return {};

    // Offsets from the heaviest are summed, so that what all have in common comes back exactly.
    const X& anchor = parts[heaviest];
    Vec3<T> move = Vec3<T>::zero();
    [[maybe_unused]] Vec3<T> growth = Vec3<T>::zero();  // NOLINT(misc-const-correctness): a pose has none
    Vec4<T> turn = Vec4<T>::zero();
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const T share = shares[i] / total;
        const X& part = parts[i];
        move += (part.translation - anchor.translation) * share;
        turn += part.rotation.xyzw() * detail::mul(share, detail::copy_sign(T(1), dot(part.rotation, anchor.rotation)));
        if constexpr (detail::has_scale<X>) growth += (part.scale - anchor.scale) * share;
    }
    X mean;
    mean.translation = anchor.translation + move;
    mean.rotation = Quat<T>::from_xyzw(normalize_or(turn, anchor.rotation.xyzw()));
    if constexpr (detail::has_scale<X>) mean.scale = anchor.scale + growth;
    return mean;
}

/// What `blend_additive` must add to `reference` to give `pose`: the difference of the translations, the turn in the
/// frame of `reference`, and the ratio of the scales. Where the scale of `reference` is zero, the ratio is 1.
template <detail::Blendable X>
RAUM_FAST X additive_between(const X& reference, const X& pose) noexcept {
    X change;
    change.translation = pose.translation - reference.translation;
    change.rotation = conjugate(reference.rotation) * pose.rotation;
    if constexpr (detail::has_scale<X>) {
        const auto ratio = [](auto to, auto from) RAUM_LAMBDA { return detail::divide_or(to, from, 1); };
        change.scale = detail::by_component(ratio, pose.scale, reference.scale);
    }
    return change;
}

/// `base`, with `weight` times a `change` from `additive_between` laid over it. A weight of 0 gives `base` exactly, and
/// one beyond 1 exaggerates.
template <detail::Blendable X>
RAUM_FAST X blend_additive(const X& base, const X& change, const typename X::Scalar& weight = 1) noexcept {
    const X part = lerp(X{}, change, weight);
    X sum;
    sum.translation = base.translation + part.translation;
    sum.rotation = base.rotation * part.rotation;
    if constexpr (detail::has_scale<X>) sum.scale = base.scale * part.scale;
    return sum;
}

}  // namespace raum::inline RAUM_ISA
