/// @file
/// Lengths and unit vectors that are right at every magnitude.
#pragma once

#include <raum/core/compare.hpp>
#include <raum/core/quick_path.hpp>
#include <raum/core/vec_functions.hpp>
#include <raum/core/vec_products.hpp>

#include <optional>

namespace raum::detail::inline RAUM_ISA {

/// The power of two that brings the largest component of `v` to about 1.
template <Real T, int N>
RAUM_FAST T unit_scale(const Vec<T, N>& v) noexcept {
    return unit_scale(max_component(abs(v)));
}

/// Exactly the direction of `v`, at a length whose products neither overflow nor underflow.
template <Real T, int N>
RAUM_FAST Vec<T, N> rescaled(const Vec<T, N>& v) noexcept {
    return v * unit_scale(v);
}

/// Whether a sum of squares lost nothing to underflow or overflow.
template <Real T>
RAUM_FAST MaskOf<T> is_safe_square(const T& sum) noexcept {
    constexpr Element<T> low = smallest_normal<T> / epsilon<T>;
    constexpr Element<T> high = largest<T> / 4;
    // Positive numbers are ordered like their bits, so one comparison does for both ends.
    if constexpr (Floating<T>) {
        constexpr Bits<T> first = to_bits(low);
        constexpr Bits<T> range = to_bits(high) - first;
        return RAUM_BIT_CAST(Bits<T>, sum) - first <= range;
    } else {
        return sum >= T(low) && sum <= T(high);
    }
}

/// The sum of squares for `normalize`. In float it is added up in double and rounded once, which keeps each
/// component of the result within 2 ulp. Packs do that only where they must give the same bits.
template <Real T, int N>
RAUM_FAST T precise_square(const Vec<T, N>& v) noexcept {
    if constexpr (is_same<T, float>) {
#if RAUM_GNU
        if constexpr (has_native_quad<T> && N == 4) {
            if (are_in_memory(v)) {
                // g++ would convert two lanes one at a time.
                using Floats = float __attribute__((vector_size(16)));
                using Doubles = double __attribute__((vector_size(32)));
                const Doubles all = __builtin_convertvector(Floats{v.x, v.y, v.z, v.w}, Doubles);
                const Vec4d wide{all[0], all[1], all[2], all[3]};
                return static_cast<float>(dot_by_halves(wide, wide));
            }
        }
#endif
        const Vec<double, N> wide(v);
        return static_cast<float>(dot(wide, wide));
    } else if constexpr (is_pack<T> && deterministic) {
        return Lanes<T>::map([](const Vec<float, N>& lane) RAUM_LAMBDA { return precise_square(lane); }, v);
    } else {
        return dot(v, v);
    }
}

/// `v / divisor`, in one division also where `v` has three components.
template <Real T, int N>
RAUM_FAST Vec<T, N> divide_at_once(const Vec<T, N>& v, const T& divisor) noexcept {
    if constexpr (has_native_quad<T> && N == 3) {
        using Q = FastestQuad<T>;
        if (!RAUM_CONSTANT_EVALUATED()) return to_vec3(Q::make(v.x, v.y, v.z) / Q::splat(divisor));
    }
    return v / divisor;
}

template <Real T, int N>
RAUM_FAST T rescaled_length(const Vec<T, N>& v) noexcept {
    const T scale = unit_scale(v);
    const Vec<T, N> scaled = v * scale;
    return rounded(sqrt(dot(scaled, scaled))) / scale;
}

template <Floating T, int N>
RAUM_COLD T rare_length(Vec<T, N> v) noexcept {
    return rescaled_length(v);
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// `dot(v, v)`: enough to compare lengths, with no square root. Integers widen as in `dot`.
template <Numeric T = float, int N = 3>
RAUM_FAST detail::Promoted<T> length_squared(const Vec<T, N>& v) noexcept {
    return dot(v, v);
}

/// The length. It is right even where its square would overflow or underflow.
template <Real T = float, int N = 3>
RAUM_FAST T length(const Vec<T, N>& v) noexcept {
    if (RAUM_CONSTANT_EVALUATED()) return detail::rescaled_length(v);
    const T square = dot(v, v);
    const auto safe = detail::is_safe_square(square);
    if (RAUM_LIKELY(all_of(safe))) return sqrt(square);
    if constexpr (Floating<T>)
        return detail::rare_length(v);
    else
        return select(safe, sqrt(square), detail::rescaled_length(v));
}

/// The squared distance between two points. Integers widen as in `dot`.
template <Numeric T = float, int N = 3>
RAUM_FAST detail::Promoted<T> distance_squared(const Vec<T, N>& a, const Vec<T, N>& b) noexcept {
    if constexpr (Integral<T>)
        return detail::without_overflow([](auto p, auto q) { return detail::sum_of_components((p - q) * (p - q)); }, a,
                                        b);
    else
        return length_squared(a - b);
}

/// The distance between two points.
template <Real T = float, int N = 3>
RAUM_FAST T distance(const Vec<T, N>& a, const Vec<T, N>& b) noexcept {
    return length(a - b);
}

/// The unit vector along `v`, or `fallback` if `v` is zero.
template <Real T = float, int N = 3>
RAUM_FAST Vec<T, N> normalize_or(const Vec<T, N>& v, const Vec<T, N>& fallback) noexcept {
    Vec<T, N> along = v;
    // An overflow is an error at compile time, so there every vector is rescaled.
    T square = RAUM_CONSTANT_EVALUATED() ? T(0) : detail::precise_square(v);
    const auto safe = detail::is_safe_square(square);
    if (!RAUM_LIKELY(all_of(safe))) {
        along = select(safe, v, detail::rescaled(v));
        square = detail::precise_square(along);
        const auto is_zero = square == T(0);
        along = select(is_zero, fallback, along);
        square = select(is_zero, T(1), square);
    }
    return detail::divide_at_once(along, sqrt(square));
}

/// The unit vector along `v`, for every finite `v` however long or short. Zero gives zero.
template <Real T = float, int N = 3>
RAUM_FAST Vec<T, N> normalize(const Vec<T, N>& v) noexcept {
    // Without an optimiser, each copy of a vector that was just written stalls, and `normalize_or` makes several.
    if constexpr (Floating<T> && !RAUM_OPTIMIZING) {
        if (!RAUM_CONSTANT_EVALUATED()) {
            const T square = detail::precise_square(v);
            if (detail::is_safe_square(square)) return v / sqrt(square);
        }
    }
    return normalize_or(v, Vec<T, N>{});
}

/// The unit vector along `v`; none if `v` is zero or not finite.
template <Floating T = float, int N = 3>
RAUM_FAST std::optional<Vec<T, N>> try_normalize(const Vec<T, N>& v) noexcept {
    // A safe square shows that `v` is finite, unless the compiler may assume that it is.
    if (!RAUM_CONSTANT_EVALUATED() && !RAUM_FAST_MATH) {
        const T square = detail::precise_square(v);
        if (RAUM_LIKELY(detail::is_safe_square(square))) return detail::divide_at_once(v, sqrt(square));
    }
    if (!is_finite(v)) return std::nullopt;
    const Vec<T, N> unit = normalize(v);
    if (unit == Vec<T, N>::zero()) return std::nullopt;
    return unit;
}

}  // namespace raum::inline RAUM_ISA

namespace raum::detail::inline RAUM_ISA {

/// `normalize(v)` within a rounding more, for a caller that has its length.
template <Real T, int N>
RAUM_FAST Vec<T, N> direction_of(const Vec<T, N>& v, const T& size) noexcept {
    const auto is_ordinary = is_moderate<1>(size);
    if (RAUM_LIKELY(all_of(is_ordinary))) return divide_at_once(v, size);
    return select(is_ordinary, v / select(is_ordinary, size, T(1)), normalize(v));
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The vector of that length along `v`. Zero stays zero.
template <Real T = float, int N = 3>
RAUM_FAST Vec<T, N> with_length(const Vec<T, N>& v, const detail::Given<T>& new_length) noexcept {
    return normalize(v) * new_length;
}

/// `v`, shortened to `max_length` if it is longer. A negative limit counts as zero.
template <Real T = float, int N = 3>
RAUM_FAST Vec<T, N> clamp_length(const Vec<T, N>& v, const detail::Given<T>& max_length) noexcept {
    const T size = length(v);
    const auto too_long = size > max_length;
    if (none_of(too_long)) return v;
    return select(too_long, detail::direction_of(v, size) * component_max(max_length, T(0)), v);
}

/// `from` moved toward `to` by at most `step`; it arrives exactly. A negative step moves away.
/// The result is rounded, so a step below half the spacing of the numbers at `from` does not move it.
template <Real T = float, int N = 3>
RAUM_FAST Vec<T, N> move_toward(const Vec<T, N>& from, const Vec<T, N>& to, const detail::Given<T>& step) noexcept {
    const Vec<T, N> gap = to - from;
    const T size = length(gap);
    const auto arrives = size <= step;
    if (all_of(arrives)) return to;
    return select(arrives, to, from + detail::direction_of(gap, size) * step);
}

}  // namespace raum::inline RAUM_ISA
