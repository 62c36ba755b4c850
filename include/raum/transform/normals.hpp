/// @file
/// Transforming the normal of a surface.
#pragma once

#include <raum/transform/conversions.hpp>

namespace raum::detail::inline RAUM_ISA {

/// `v` at unit length, given its square, and reversed if `side` is negative.
template <Real T, int N>
RAUM_FAST Vec<T, N> unit_toward(const Vec<T, N>& v, const T& square, const T& side) noexcept {
    return divide_at_once(v * select(side < T(0), T(-1), T(1)), sqrt(square));
}

/// For any magnitudes. Each column is brought to a length of about 1, and its factor moves to the normal. The factors
/// are powers of two, so the digits are those of `normal_by_cofactors`.
template <Real T, int N>
RAUM_FAST Vec<T, N> rescaled_normal(const Mat<T, N>& linear, const Vec<T, N>& normal) noexcept {
    Vec<T, N> scales;
    for (int c = 0; c < N; ++c) scales[c] = unit_scale(linear[c]);
    const auto shape = by_column<T, N>([&](int c) RAUM_LAMBDA { return linear[c] * scales[c]; });
    const Vec<T, N> turned = rescaled(cofactors(shape) * rescaled(rescaled(normal) * T(0.25f) * scales));
    const T square = dot(turned, turned);
    return unit_toward(turned, select(square == T(0), T(1), square), determinant(shape));
}

template <Floating T, int N>
RAUM_COLD Vec<T, N> rare_normal(Mat<T, N> linear, Vec<T, N> normal) noexcept {
    return rescaled_normal(linear, normal);
}

/// The same for a `Transform`, whose scale may be zero.
template <Floating T>
RAUM_COLD Vec3<T> rare_normal(const Transform<T>& x, Vec3<T> normal) noexcept {
    return rescaled_normal(linear_part(x), normal);
}

/// A normal is multiplied by the cofactors, which is the transposed inverse without its division.
template <Real T, int N>
RAUM_FAST Vec<T, N> normal_by_cofactors(const Mat<T, N>& linear, const Vec<T, N>& normal) noexcept {
    if (RAUM_CONSTANT_EVALUATED()) return rescaled_normal(linear, normal);
    const Mat<T, N> minors = cofactors(linear);
    const Vec<T, N> turned = minors * normal;
    const T square = dot(turned, turned);
    const T det = dot(linear[0], minors[0]);
    // A cofactor that underflows is off by at most the smallest normal number. These are what that is multiplied by.
    const T reach = dot(normal, normal) + dot(linear[0], linear[0]);
    const auto safe = is_safe_square(square) && is_safe_square(abs(det)) && reach < T(1 / (epsilon<T> * epsilon<T>));
    if (RAUM_LIKELY(all_of(safe))) return unit_toward(turned, square, det);
    if constexpr (Floating<T>)
        return rare_normal(linear, normal);
    else
        return select(safe, unit_toward(turned, select(safe, square, T(1)), det), rescaled_normal(linear, normal));
}

template <Real T>
RAUM_FAST Vec3<T> normal_by_parts(const Transform<T>& x, const Vec3<T>& normal) noexcept {
    // A normal whose square is in range can be divided by this without overflow.
    const T least_scale = T(0x1p-60f);
    const auto can_divide = min_component(abs(x.scale)) > least_scale && is_safe_square(square_to_check(normal));
    Vec3<T> local = normal;
    MaskOf<T> safe = can_divide;
    if (RAUM_LIKELY(any_of(can_divide))) {
        local = normal / select(can_divide, x.scale, Vec3<T>::one());
        safe = can_divide && is_safe_square(square_to_check(local));
    }
    if (RAUM_LIKELY(all_of(safe))) return normalize(x.rotation * local);
    if constexpr (Floating<T>)
        return rare_normal(x, normal);
    else
        return select(safe, normalize(x.rotation * local), rescaled_normal(linear_part(x), normal));
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The unit normal of a transformed surface. It stays perpendicular under any scale or shear, and outward under a
/// mirror. It is zero if `normal` is, or if the transform collapses the surface.
template <detail::AnyTransform X>
RAUM_FAST detail::VecFor<X> transform_normal(const X& x, const detail::VecFor<X>& normal) noexcept {
    if constexpr (!detail::scales<X>) {
        return normalize(detail::rotation_in(x) * detail::with_safe_square(normal));
    } else if constexpr (detail::HasQuat<X>) {
        return detail::normal_by_parts(x, normal);
    } else {
        return detail::normal_by_cofactors(detail::linear_part(x), normal);
    }
}

}  // namespace raum::inline RAUM_ISA
