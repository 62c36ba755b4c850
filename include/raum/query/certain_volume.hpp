/// @file
/// Triple products whose sign is exact.
#pragma once

#include <raum/core/exact.hpp>
#include <raum/core/vec_length.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Adds `triple_product(a, b, c)`, which is 24 terms.
template <int Capacity>
constexpr void add_triple_product(ExactSum<Capacity>& sum, const Vec3d& a, const Vec3d& b, const Vec3d& c) noexcept {
    for (int i = 0; i < 3; ++i) {
        const int j = (i + 1) % 3;
        const int k = (i + 2) % 3;
        sum.add_product(b[j], c[k], a[i]);
        sum.add_product(b[k], c[j], -a[i]);
    }
}

/// A sum in double that keeps this share of its terms has lost so few bits that it is still right to a few roundings of
/// a `T`: a double has 29 bits more than a float.
template <Floating T>
RAUM_CONSTANT double least_kept_share = is_same<T, float> ? 0x1p-28 : 0x1p-4;

/// `triple_product(lead, q - p, r - p)`, or with `from_p` `triple_product(lead - p, q - p, r - p)`. The sign is exact,
/// and the value is right to a few roundings of a `T`.
template <Floating T>
RAUM_FUNC double certain_volume(const Vec3d& lead, const Vec3d& p, const Vec3d& q, const Vec3d& r,
                                bool from_p) noexcept {
    const Vec3d first = from_p ? lead - p : lead;
    const Vec3d second = abs(q - p);
    const Vec3d third = abs(r - p);
    const double terms = dot(abs(first), swizzle<1, 2, 0>(second) * swizzle<2, 0, 1>(third) +
                                             swizzle<2, 0, 1>(second) * swizzle<1, 2, 0>(third));
    const double estimate = triple_product(first, q - p, r - p);
    if (terms == 0 || abs(estimate) > terms * least_kept_share<T>) return estimate;

    ExactSum<96> sum;
    add_triple_product(sum, lead, p, q);
    add_triple_product(sum, lead, q, r);
    add_triple_product(sum, lead, r, p);
    if (from_p) add_triple_product(sum, -p, q, r);
    return sum.value();
}

/// `cross(b - a, c - a)`, right to a few roundings of a `T` even for a sliver.
template <Floating T>
RAUM_FUNC Vec3d certain_normal(const Vec3d& a, const Vec3d& b, const Vec3d& c) noexcept {
    return {certain_volume<T>(Vec3d::unit_x(), a, b, c, false), certain_volume<T>(Vec3d::unit_y(), a, b, c, false),
            certain_volume<T>(Vec3d::unit_z(), a, b, c, false)};
}

}  // namespace raum::detail::inline RAUM_ISA
