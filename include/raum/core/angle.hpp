/// @file
/// `Angle`, its literals, and turning the short way round.
#pragma once

#include <raum/core/compare.hpp>
#include <raum/core/interpolate.hpp>
#include <raum/core/quick_path.hpp>

namespace raum::detail {
RAUM_CONSTANT double degrees_per_radian = 57.295779513082323;
RAUM_CONSTANT double radians_per_degree = 0.017453292519943295;
}  // namespace raum::detail

namespace raum {

/// An angle. It stores degrees, so that whole degrees and quarter turns are exact. A bare number is never an angle:
/// write `90_deg`, `degrees(x)` or `radians(x)`.
template <Real T>
class Angle {
public:
    /// The number type.
    using Scalar = T;

    /// Zero.
    RAUM_INLINE constexpr Angle() noexcept : degrees_(0) {}

    /// Converts the precision: implicitly from float, and explicitly from double.
    template <Floating U>
    RAUM_INLINE constexpr explicit(!detail::is_same<U, float>) Angle(const Angle<U>& other) noexcept
        : degrees_(detail::round_to<detail::Element<T>>(other.degrees())) {}

    /// The angle of `value` degrees.
    RAUM_FAST static Angle from_degrees(const T& value) noexcept {
        Angle result;
        result.degrees_ = RAUM_AS(T, value);
        return result;
    }

    /// The angle of `value` radians.
    RAUM_FAST static Angle from_radians(const T& value) noexcept {
        return from_degrees(detail::mul(value, static_cast<detail::Element<T>>(detail::degrees_per_radian)));
    }

    /// The size in degrees.
    RAUM_FAST T degrees() const noexcept { return degrees_; }

    /// The size in radians.
    RAUM_FAST T radians() const noexcept {
        return detail::mul(degrees_, static_cast<detail::Element<T>>(detail::radians_per_degree));
    }

    /// @name Arithmetic
    /// Nothing wraps. Dividing two angles gives their ratio.
    /// @{
    RAUM_FAST Angle operator+() const noexcept { return *this; }
    RAUM_FAST Angle operator-() const noexcept { return from_degrees(-degrees_); }
    RAUM_FAST friend Angle operator+(const Angle& a, const Angle& b) noexcept {
        return from_degrees(a.degrees_ + b.degrees_);
    }
    RAUM_FAST friend Angle operator-(const Angle& a, const Angle& b) noexcept {
        return from_degrees(a.degrees_ - b.degrees_);
    }
    RAUM_FAST friend T operator/(const Angle& a, const Angle& b) noexcept { return a.degrees_ / b.degrees_; }
    template <detail::ScalarFor<T> S>
    RAUM_FAST Angle operator*(const S& s) const noexcept {
        return from_degrees(detail::mul(degrees_, static_cast<T>(s)));
    }
    template <detail::ScalarFor<T> S>
    RAUM_FAST friend Angle operator*(const S& s, const Angle& a) noexcept {
        return a * s;
    }
    template <detail::ScalarFor<T> S>
    RAUM_FAST Angle operator/(const S& s) const noexcept {
        return from_degrees(RAUM_DIV(T, degrees_, static_cast<T>(s)));
    }
    RAUM_INLINE constexpr Angle& operator+=(const Angle& b) noexcept { return *this = *this + b; }
    RAUM_INLINE constexpr Angle& operator-=(const Angle& b) noexcept { return *this = *this - b; }
    template <detail::ScalarFor<T> S>
    RAUM_INLINE constexpr Angle& operator*=(const S& s) noexcept {
        return *this = *this * s;
    }
    template <detail::ScalarFor<T> S>
    RAUM_INLINE constexpr Angle& operator/=(const S& s) noexcept {
        return *this = *this / s;
    }
    /// @}

    /// @name Comparison
    /// By size: 0 and 360 degrees differ.
    /// @{
    RAUM_FAST friend bool operator==(const Angle& a, const Angle& b) noexcept {
        return all_of(a.degrees_ == b.degrees_);
    }
    RAUM_FAST friend auto operator<(const Angle& a, const Angle& b) noexcept { return a.degrees_ < b.degrees_; }
    RAUM_FAST friend auto operator<=(const Angle& a, const Angle& b) noexcept { return a.degrees_ <= b.degrees_; }
    RAUM_FAST friend auto operator>(const Angle& a, const Angle& b) noexcept { return a.degrees_ > b.degrees_; }
    RAUM_FAST friend auto operator>=(const Angle& a, const Angle& b) noexcept { return a.degrees_ >= b.degrees_; }
    /// @}

private:
    T degrees_;
};

/// The suffixes `_deg` and `_rad`. Both give an `Anglef`; for a double's precision, write `degrees(x)` or `radians(x)`.
inline namespace literals {
/// Degrees.
[[nodiscard]] consteval Anglef operator""_deg(long double value) noexcept {
    return Anglef::from_degrees(static_cast<float>(static_cast<double>(value)));
}
/// Whole degrees.
[[nodiscard]] consteval Anglef operator""_deg(unsigned long long value) noexcept {
    return Anglef::from_degrees(static_cast<float>(value));
}
/// Radians.
[[nodiscard]] consteval Anglef operator""_rad(long double value) noexcept {
    return Anglef(Angled::from_radians(static_cast<double>(value)));
}
/// Whole radians.
[[nodiscard]] consteval Anglef operator""_rad(unsigned long long value) noexcept {
    return Anglef(Angled::from_radians(static_cast<double>(value)));
}
}  // namespace literals

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

/// Below this many degrees, subtracting the nearest multiple of 90 is exact.
template <Real T>
RAUM_CONSTANT Element<T> reducible_degrees = is_same<T, double> ? 0x1p30f : 0x1p21f;

/// The same direction as `degrees`, exactly, within `reducible_degrees` of zero. NaN if it is not finite.
template <Real T>
RAUM_FAST T drop_whole_turns(T degrees) noexcept {
    // 2^15 and 2^3 degrees are the same direction, so each pass takes 12 bits off the upper part.
    for (auto large = abs(degrees) >= T(reducible_degrees<T>); any_of(large);
         large = abs(degrees) >= T(reducible_degrees<T>)) {
        const T upper = rounded(truncate(degrees * T(0x1p-15f)));
        degrees = select(large, rounded(degrees - mul(upper, T(0x1p15f))) + mul(upper, T(8)), degrees);
        if constexpr (Floating<T>) {
            if (!has_finite_bits(degrees)) return not_a_number<T>;
        }
    }
    return degrees;
}

/// `degrees` less the nearest whole turn, or near 180 degrees the next nearest. It is exact if it is fused, or below
/// `reducible_degrees`.
template <Real T>
RAUM_FAST T less_nearest_turn(const T& degrees) noexcept {
    const T turns_back = nearest_whole(mul(degrees, T(Element<T>(-1.0 / 360))));
    if constexpr (can_fuse && is_same<T, float>) {
        if (!RAUM_CONSTANT_EVALUATED()) return fused(turns_back, 360, degrees);
    }
    return mul_add(turns_back, T(360), degrees);
}

/// Whether `rest`, which is `degrees` less some turns, is exact and short of half a turn.
template <Real T>
RAUM_FAST MaskOf<T> is_wrapped(const T& rest, const T& degrees) noexcept {
    if constexpr (can_fuse && is_same<T, float>) {
        if (!RAUM_CONSTANT_EVALUATED()) return abs(rest) < 180;
    }
    return component_max(abs(rest), abs(degrees) * T(180 / reducible_degrees<T>)) < T(180);
}

/// The same direction in (-180, 180], for any number of degrees.
template <Real T>
RAUM_FAST T wrap_any_size(const T& degrees) noexcept {
    const T size = drop_whole_turns(degrees);
    const T rest = size - rounded(truncate(size / T(360)) * T(360));
    return rest + select(rest > T(180), T(-360), select(rest <= T(-180), T(360), T(0)));
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The angle of `value` degrees; float if the value is an integer.
template <Numeric T>
RAUM_FAST Angle<detail::CommonReal<T>> degrees(const T& value) noexcept {
    return Angle<detail::CommonReal<T>>::from_degrees(static_cast<detail::CommonReal<T>>(value));
}

/// The angle of `value` radians; float if the value is an integer.
template <Numeric T>
RAUM_FAST Angle<detail::CommonReal<T>> radians(const T& value) noexcept {
    return Angle<detail::CommonReal<T>>::from_radians(static_cast<detail::CommonReal<T>>(value));
}

/// The same direction in (-180, 180] degrees, exactly.
template <Real T>
RAUM_FAST Angle<T> wrap(const Angle<T>& a) noexcept {
    const auto careful = [](const T& size) RAUM_LAMBDA { return detail::wrap_any_size(size); };
    if (RAUM_CONSTANT_EVALUATED()) return degrees(careful(a.degrees()));
    const T rest = detail::less_nearest_turn(a.degrees());
    return degrees(detail::quick_or(detail::is_wrapped(rest, a.degrees()), rest, careful, a.degrees()));
}

/// The turn in (-180, 180] degrees that leads from one direction to another.
template <Real A, Real B>
RAUM_FAST Angle<detail::Common<A, B>> shortest_turn(const Angle<A>& from, const Angle<B>& to) noexcept {
    using T = detail::Common<A, B>;
    const auto careful = [](const T& start, const T& end) RAUM_LAMBDA {
        return detail::wrap_any_size(detail::wrap_any_size(end) - detail::wrap_any_size(start));
    };
    const T start = from.degrees();
    const T end = to.degrees();
    const T gap = detail::rounded(end - start);
    const T turn = detail::rounded(detail::less_nearest_turn(gap)) + detail::error_of_difference(end, start, gap);
    return degrees(detail::quick_or(detail::is_wrapped(turn, gap), turn, careful, start, end));
}

/// Turns from `from` toward `to` the short way round. The result is not wrapped.
template <Real A, Real B>
RAUM_FAST Angle<detail::Common<A, B>> lerp_shortest(const Angle<A>& from, const Angle<B>& to,
                                                    const detail::Common<A, B>& t) noexcept {
    return from + shortest_turn(from, to) * t;
}

/// Interpolates the sizes of two angles, the long way round if need be.
template <Real A, Real B>
RAUM_FAST Angle<detail::Common<A, B>> lerp(const Angle<A>& a, const Angle<B>& b,
                                           const detail::Common<A, B>& t) noexcept {
    return degrees(lerp(a.degrees(), b.degrees(), t));
}

/// The angle without its sign.
template <Real T>
RAUM_FAST Angle<T> abs(const Angle<T>& a) noexcept {
    return degrees(abs(a.degrees()));
}

/// The smaller of two angles, by size and without wrapping.
template <Real T>
RAUM_FAST Angle<T>(min)(const Angle<T>& a, const Angle<T>& b) noexcept {
    return degrees(component_min(a.degrees(), b.degrees()));
}

/// The larger of two angles, by size and without wrapping.
template <Real T>
RAUM_FAST Angle<T>(max)(const Angle<T>& a, const Angle<T>& b) noexcept {
    return degrees(component_max(a.degrees(), b.degrees()));
}

/// The angle in [lo, hi] nearest to `a`, by size and without wrapping.
template <Real T, Real Lo, Real Hi>
RAUM_FAST Angle<detail::Common<T, Lo, Hi>> clamp(const Angle<T>& a, const Angle<Lo>& lo, const Angle<Hi>& hi) noexcept {
    return degrees(clamp(a.degrees(), lo.degrees(), hi.degrees()));
}

/// `clamp` on angles of one type; this overload is preferred to `std::clamp`.
template <Real T>
RAUM_FAST Angle<T> clamp(const Angle<T>& a, const Angle<T>& lo, const Angle<T>& hi) noexcept {
    return degrees(clamp(a.degrees(), lo.degrees(), hi.degrees()));
}

/// Whether two angles differ in size by at most `tolerance`.
template <Real A, Real B, Real C>
RAUM_FAST bool approx_equal(const Angle<A>& a, const Angle<B>& b, const Angle<C>& tolerance) noexcept {
    return approx_equal(a.degrees(), b.degrees(), tolerance.degrees());
}

}  // namespace raum::inline RAUM_ISA
