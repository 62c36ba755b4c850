/// @file
/// Taking a 2D transform apart into a translation, a rotation and a scale.
#pragma once

#include <raum/core/record.hpp>
#include <raum/transform/decompose.hpp>

namespace raum::detail {

/// What `decompose` gives in 2D: it scales, then rotates, then translates. Its name is not public, so that it takes
/// none from a program.
template <Floating T>
struct Parts2 {
    using Scalar = T;

    Vec2<T> translation;
    Angle<T> rotation;
    Vec2<T> scale;

    [[nodiscard]] RAUM_INLINE bool operator==(const Parts2&) const noexcept = default;
};

}  // namespace raum::detail

namespace raum::detail::inline RAUM_ISA {

template <Floating T>
RAUM_RECORD(Parts2<T>, "Parts2", translation, rotation, scale);

/// A `Mat2` or an `Affine2`, of float or double.
template <class X>
concept FloatingTransform2 = transform_dimension<X> == 2 && Floating<typename X::Scalar>;

/// Writes the parts, with the nearest rotation, and tells whether they are the whole transform.
template <FloatingTransform2 X, Floating T = typename X::Scalar>
RAUM_FAST bool split_in_plane(const X& x, Parts2<T>& parts) noexcept {
    const Mat2<T> m = linear_part(x);
    const Vec2<T> lengths{length(m[0]), length(m[1])};
    // A subnormal column has lost digits of its direction, and counts for that much less.
    const auto axis = [&](int c) RAUM_LAMBDA {
        return direction_of(m[c], lengths[c]) * (component_min(lengths[c], smallest_normal<T>) / smallest_normal<T>);
    };
    const Vec2<T> u = axis(0);
    const Vec2<T> v = axis(1);
    const T hand = cross(u, v) < 0 ? -1 : 1;
    const bool is_square = abs(dot(u, v)) <= most_lean<T>;
    // The nearest rotation turns x to the mean of the first column and of the second, turned back by 90 degrees.
    const Vec2<T> along = is_square ? u * hand - perpendicular(v) : m[0] * (hand / 2) - perpendicular(m[1]) / 2;
    parts = {translation_of(x), arctan2(along.y, along.x), {mul(lengths.x, hand), lengths.y}};
    if (RAUM_LIKELY(is_square)) return is_finite(parts);
    const Vec2<T> unit = normalize(along);
    parts.scale = {dot(unit, m[0]), cross(unit, m[1])};
    return false;
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The parts of one `Affine2` or `Mat2`, in the fields `translation`, `rotation` (an `Angle`) and `scale`. As in 3D,
/// tiny and zero scales work, and a mirror goes into `scale.x`. None if it is not finite, or has more shear than 256
/// roundings could explain.
template <detail::FloatingTransform2... X>
    requires(sizeof...(X) == 1)
RAUM_FUNC auto decompose(const X&... x) noexcept {
    detail::Parts2<detail::Common<typename X::Scalar...>> parts{};
    return is_finite(x...) && detail::split_in_plane(x..., parts) ? std::optional(parts) : std::nullopt;
}

/// Like `decompose` in 2D, but it always answers: with the nearest rotation, and without the shear.
template <detail::FloatingTransform2... X>
    requires(sizeof...(X) == 1)
RAUM_FUNC auto decompose_nearest(const X&... x) noexcept {
    detail::Parts2<detail::Common<typename X::Scalar...>> parts{};
    static_cast<void>(detail::split_in_plane(x..., parts));
    return parts;
}

}  // namespace raum::inline RAUM_ISA
