/// @file
/// The inverse trigonometric functions, which return an `Angle`.
// scripts/fit_polynomials.py fits the polynomials; their own relative error is below 1.2e-9 in float and 1.5e-18 in
// double.
#pragma once

#include <raum/core/angle.hpp>

namespace raum::detail::inline RAUM_ISA {

/// x in degrees, plus the higher terms x * z * series of an odd function.
template <Real T>
RAUM_FAST T odd_series_in_degrees(const T& x, const T& z, const T& series) noexcept {
    return mul_add(x, static_cast<Element<T>>(degrees_per_radian), mul(mul(x, z), series));
}

/// For |x| <= 1/2.
template <Real T>
RAUM_FAST T arctan_near_zero(const T& x) noexcept {
    const T z = mul(x, x);
    if constexpr (is_same<T, double>) {
        return odd_series_in_degrees(x, z,
                                     polynomial(z, -19.098593171027439, 11.459155902616171, -8.1851113589458144,
                                                6.3661977178352318, -5.2087069588358066, 4.4073602179943627,
                                                -3.8195862870220170, 3.3687502934076852, -3.0023558608643897,
                                                2.6516629261385307, -2.1810518979674094, 1.4327671180178903,
                                                -0.52802599038237685));
    } else {
        return odd_series_in_degrees(
            x, z,
            paired_polynomial(z, -19.0985929f, 11.4590844f, -8.18172335f, 6.30647809f, -4.71859723f, 2.42113972f));
    }
}

/// An angle from 0 to 45 degrees: measured from 0 or, where it is `diagonal`, from 45.
template <Real T>
struct OctantAngle {
    T degrees;
    MaskOf<T> diagonal;
};

/// The direction of (base, side), where 0 <= side <= base, and the base is moderate.
template <Real T>
RAUM_FAST OctantAngle<T> octant_angle(const T& side, const T& base) noexcept {
    const auto diagonal = side + side > base;
    return {arctan_near_zero(select(diagonal, side - base, side) / select(diagonal, side + base, base)), diagonal};
}

/// The same for sides of any size. Two zeros give 0 degrees, and two infinities count as equal sides.
template <Real T>
RAUM_FAST OctantAngle<T> any_octant_angle(const T& shorter, const T& longer) noexcept {
    const auto both_infinite = shorter > T(largest<T>) && longer == shorter;
    const T scale = unit_scale(longer);
    const T side = select(both_infinite, T(1), mul(shorter, scale));
    const T base = select(both_infinite || longer == T(0), T(1), mul(longer, scale));
    OctantAngle<T> angle = octant_angle(side, base);

    // A subnormal ratio has lost bits that its value in degrees has room for.
    const auto faint = side < T(2 * smallest_normal<T>) && shorter > T(0);
    if (any_of(faint)) {
        const T raised = mul(select(faint, shorter, T(0)) * T(128), scale) / select(faint, base, T(1));
        constexpr auto factor = static_cast<Element<T>>(degrees_per_radian / 128);
        angle.degrees = select(faint, mul(raised, T(factor)), angle.degrees);
    }
    return angle;
}

/// For z = x^2 <= 1/2.
template <Real T>
RAUM_FAST T arcsin_near_zero(const T& x, const T& z) noexcept {
    if constexpr (is_same<T, double>) {
        return odd_series_in_degrees(
            x, z,
            polynomial(z, 9.5492965855137193, 4.2971834634813346, 2.5578472996485933, 1.7407571945399536,
                       1.2818300466795458, 0.99424853304387051, 0.79993900881204938, 0.66482003626154151,
                       0.52549460745443799, 0.77019193415403542, -1.4657002289225414, 9.7982297587458991,
                       -36.079934483681939, 108.65104981448125, -246.23359943923435, 421.61793178452621,
                       -524.74910052403675, 451.65961323632848, -240.75179143051437, 61.058176509130668));
    } else {
        return odd_series_in_degrees(x, z,
                                     polynomial(z, 9.54929667f, 4.29715678f, 2.55925060f, 1.71270937f, 1.55812386f,
                                                -0.499820917f, 5.37312139f, -6.93820073f, 6.23907646f));
    }
}

/// The arcsine of a magnitude in degrees or, where it is `steep`, the arccosine, which is then the smaller one.
template <Real T>
struct SmallerArc {
    T degrees;
    MaskOf<T> steep;
};

template <Real T>
RAUM_FAST SmallerArc<T> smaller_arc(const T& x) noexcept {
    // arccos x = 2 arcsin sqrt((1 - x) / 2), and the subtraction is exact.
    const T size = component_min(abs(x), T(1));
    const auto steep = size > T(0.7071f);
    const T z = select(steep, mul(T(1) - size, T(0.5f)), mul(size, size));
    const T arc = arcsin_near_zero(select(steep, sqrt(z), size), z);
    return {select(steep, mul(arc, T(2)), arc), steep};
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The direction of the point (x, y), in [-180, 180] degrees; on the negative x axis it is 180 degrees. The origin
/// gives 0 degrees.
template <Numeric Y, Numeric X>
RAUM_FAST Angle<detail::CommonReal<Y, X>> arctan2(const Y& y, const X& x) noexcept {
    using T = detail::CommonReal<Y, X>;
    const T rise = static_cast<T>(y);
    const T run = static_cast<T>(x);
    const auto steep = abs(rise) > abs(run);
    const T longer = select(steep, abs(rise), abs(run));
    const T shorter = select(steep, abs(run), abs(rise));

    const auto is_ordinary = detail::is_moderate<2>(longer) && (detail::is_moderate<2>(shorter) || shorter == T(0));
    const auto careful = [](const T& side, const T& base) RAUM_LAMBDA { return detail::any_octant_angle(side, base); };
    const auto [octant, diagonal] = RAUM_LIKELY(all_of(is_ordinary)) ? detail::octant_angle(shorter, longer)
                                                                     : detail::rarely(careful, shorter, longer);

    // The result is a multiple of 45 degrees, plus or minus that small angle, in one rounding.
    const T from_x = select(diagonal, T(45), select(steep, T(90), T(0)));
    const T turn = select(steep, -octant, octant);
    const T size = select(run < T(0), (T(180) - from_x) - turn, from_x + turn);
    return degrees(select(rise < T(0), -size, size));
}

/// The angle in [-90, 90] degrees whose tangent is `x`.
template <Numeric T>
RAUM_FAST Angle<detail::CommonReal<T>> arctan(const T& x) noexcept {
    return arctan2(x, 1);
}

/// The angle in [-90, 90] degrees whose sine is `x`, which is first clamped to [-1, 1].
template <Numeric X>
RAUM_FAST Angle<detail::CommonReal<X>> arcsin(const X& x) noexcept {
    using T = detail::CommonReal<X>;
    const auto arc = detail::smaller_arc(static_cast<T>(x));
    return degrees(detail::copy_sign(select(arc.steep, T(90) - arc.degrees, arc.degrees), static_cast<T>(x)));
}

/// The angle in [0, 180] degrees whose cosine is `x`, which is first clamped to [-1, 1].
template <Numeric X>
RAUM_FAST Angle<detail::CommonReal<X>> arccos(const X& x) noexcept {
    using T = detail::CommonReal<X>;
    const T value = static_cast<T>(x);
    const auto arc = detail::smaller_arc(value);
    const T near_axis = select(value < T(0), T(180) - arc.degrees, arc.degrees);
    return degrees(select(arc.steep, near_axis, T(90) - detail::copy_sign(arc.degrees, value)));
}

}  // namespace raum::inline RAUM_ISA
