/// @file
/// Sine, cosine and tangent of an `Angle`.
// The angle is reduced, exactly, to within 45 degrees of a quarter turn. scripts/fit_polynomials.py fits the
// polynomials for that range; their own relative error is below 1.6e-8 in float and 1.9e-17 in double.
#pragma once

#include <raum/core/angle.hpp>

namespace raum {

/// The result of `sincos`.
template <Real T>
struct SinCos {
    T sin;  ///< The sine.
    T cos;  ///< The cosine.

    /// Compares both fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const SinCos&) const noexcept = default;
};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

/// For at most 46 degrees from zero.
template <Real T>
RAUM_FAST SinCos<T> sincos_near_zero(const T& x) noexcept {
    const T z = mul(x, x);
    if constexpr (is_same<T, double>) {
        const T odd = polynomial(z, -8.8609615570129786e-07, 1.3496016231627740e-11, -9.7883848589651162e-17,
                                 4.1412668822005190e-22, -1.1467713783310665e-27, 2.2188388976335794e-33);
        return {mul_add(x, radians_per_degree, mul(mul(x, z), odd)),
                polynomial(z, 1.0, -1.5230870989335431e-04, 3.8663238515629895e-09, -3.9258319857402386e-14,
                           2.1354943027848856e-19, -7.2278740694037801e-25, 1.6679064353510529e-30,
                           -2.7656137012894772e-36)};
    } else {
        const T odd = polynomial(z, -8.86096034e-07f, 1.34949820e-11f, -9.65780390e-17f);
        return {mul_add(x, 1.74532925e-02f, mul(mul(x, z), odd)),
                polynomial(z, 1.0f, -1.52308710e-04f, 3.86632216e-09f, -3.92543099e-14f, 2.10511046e-19f)};
    }
}

/// The same, with both of exactly equal size on the diagonals.
template <Real T>
RAUM_FAST SinCos<T> sincos_in_octant(const T& x) noexcept {
    const SinCos<T> both = sincos_near_zero(x);
    const auto diagonal = abs(x) == T(45);
    if (RAUM_LIKELY(none_of(diagonal))) return both;
    const T root_half = Element<T>(0.70710678118654752);
    return {select(diagonal, copy_sign(root_half, x), both.sin), select(diagonal, root_half, both.cos)};
}

/// `rounded`, which would hide a constant from the optimiser.
template <Real T>
RAUM_FAST T rounded_unless_known(const T& x) noexcept {
    if constexpr (Floating<T> && RAUM_OPTIMIZING && !RAUM_FAST_MATH) {
        if (is_known(x)) return x;
    }
    return rounded(x);
}

/// The sines of 0 to 4 quarter turns.
template <Floating T>
RAUM_CONSTANT T quarter_sines[5] = {0, 1, 0, -1, 0};

template <Floating T>
RAUM_COLD T drop_many_turns(T degrees) noexcept {
    return drop_whole_turns(degrees);
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The sine and the cosine, for the price of one. Multiples of 90 degrees give exactly 0 and +-1, and angles of any
/// size are reduced exactly.
template <Real T>
RAUM_FAST SinCos<T> sincos(const Angle<T>& angle) noexcept {
    using detail::mul;
    T size = angle.degrees();
    if constexpr (Floating<T>) {
        if (!RAUM_LIKELY(abs(size) < detail::reducible_degrees<T>)) {
            if (!is_finite(size)) return {detail::not_a_number<T>, detail::not_a_number<T>};
            size = detail::drop_many_turns(size);
        }
    } else {
        size = detail::drop_whole_turns(size);
    }
    // Near `shift` every number is whole, so the sum rounds to a count of quarter turns, which its last bits hold.
    const T shift = detail::Element<T>(1.5) / detail::epsilon<T>;
    const T shifted = detail::rounded_unless_known(detail::mul_add(size, T(detail::Element<T>(1.0 / 90)), shift));
    const T quarters = detail::rounded_unless_known(shifted - shift);
    SinCos<T> axis;
    if constexpr (Floating<T>) {
        const auto quadrant = detail::to_bits(shifted) % 4;
        axis = {detail::quarter_sines<T>[quadrant], detail::quarter_sines<T>[quadrant + 1]};
    } else {
        const T quadrant = quarters - T(4) * floor(quarters * T(0.25f));
        axis = {T(1) - abs(quadrant - T(1)), abs(quadrant - T(2)) - T(1)};
    }
    // Turning by a multiple of 90 degrees multiplies by 0 and +-1 only: it is exact, and has no branch.
    const SinCos<T> rest = detail::sincos_in_octant(detail::rounded_unless_known(size - mul(quarters, T(90))));
    return {mul(rest.sin, axis.cos) + mul(rest.cos, axis.sin), mul(rest.cos, axis.cos) - mul(rest.sin, axis.sin)};
}

/// The sine.
template <Real T>
RAUM_FAST T sin(const Angle<T>& angle) noexcept {
    return sincos(angle).sin;
}

/// The cosine.
template <Real T>
RAUM_FAST T cos(const Angle<T>& angle) noexcept {
    return sincos(angle).cos;
}

/// The tangent: exactly +-1 at odd multiples of 45 degrees, and infinite at odd multiples of 90 degrees.
template <Real T>
RAUM_FAST T tan(const Angle<T>& angle) noexcept {
    const SinCos<T> both = sincos(angle);
    return both.sin / both.cos;
}

}  // namespace raum::inline RAUM_ISA
