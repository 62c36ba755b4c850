/// @file
/// The floating-point operations that hardware has, for scalars and packs, with the same results at compile time.
#pragma once

#include <raum/simd/float_bits.hpp>
#include <raum/simd/native.hpp>

#if !RAUM_GNU && !defined(RAUM_HAS_NATIVE)
#include <cmath>
#endif

// Whether one instruction rounds a scalar to a whole number.
#if RAUM_GNU && !defined(RAUM_NO_SIMD) && !RAUM_EXCESS_PRECISION &&                                                    \
    (defined(__SSE4_1__) || RAUM_CPU_ARM64 || defined(__wasm__) || RAUM_GPU)
#define RAUM_ROUNDS_TO_WHOLE 1
#else
#define RAUM_ROUNDS_TO_WHOLE 0
#endif

namespace raum::detail::inline RAUM_ISA {

/// `x` rounded toward zero.
template <Real T>
RAUM_FAST T truncate(const T& x) noexcept {
    if constexpr (is_pack<T>) {
        return Lanes<T>::truncate(x);
    } else {
#if RAUM_ROUNDS_TO_WHOLE
        if (!RAUM_CONSTANT_EVALUATED()) {
            if constexpr (is_same<T, float>)
                return __builtin_truncf(x);
            else
                return __builtin_trunc(x);
        }
#endif
        // From 1 / epsilon on, every number is whole.
        if (!RAUM_LIKELY(magnitude(x) < 1 / epsilon<T>)) return RAUM_AS(T, x);
        return copy_sign(static_cast<T>(static_cast<std::make_signed_t<Bits<T>>>(RAUM_AS(T, x))), x);
    }
}

/// `x` rounded toward minus infinity.
template <Real T>
RAUM_FAST T round_down(const T& x) noexcept {
#if RAUM_ROUNDS_TO_WHOLE
    if (!RAUM_CONSTANT_EVALUATED()) {
        if constexpr (is_same<T, float>) return __builtin_floorf(x);
        if constexpr (is_same<T, double>) return __builtin_floor(x);
    }
#endif
    const T whole = truncate(x);
    if constexpr (is_pack<T>)
        return whole - Lanes<T>::select(whole > x, T(1), T(0));
    else
        return whole - (whole > RAUM_AS(T, x) ? T(1) : T(0));
}

/// `round_down(x)`, for an `x` that is less than 2^31 in size.
template <Floating T>
RAUM_FAST int round_down_to_int(T x) noexcept {
#if RAUM_ROUNDS_TO_WHOLE
    return static_cast<int>(round_down(x));
#else
    x = RAUM_AS(T, x);
    const int whole = static_cast<int>(x);
    return whole - static_cast<int>(static_cast<T>(whole) > x);
#endif
}

#if RAUM_ROUNDS_TO_WHOLE && (defined(__FMA__) || RAUM_CPU_ARM64 || RAUM_GPU) && !defined(RAUM_DETERMINISTIC) &&        \
    !RAUM_FAST_MATH
/// Whether `fused` can be called at run time. `round_down` is then one instruction too.
inline constexpr bool can_fuse = true;

/// a * b + c, with one rounding.
RAUM_ON_GPU_TOO RAUM_INLINE float fused(float a, float b, float c) noexcept {
    return __builtin_fmaf(a, b, c);
}
#else
inline constexpr bool can_fuse = false;

float fused(float a, float b, float c) noexcept;  // Never defined.
#endif

/// The correctly rounded square root, one bit at a time, for constant evaluation.
RAUM_FUNC double digit_by_digit_sqrt(double x) noexcept {
    if (x < 0) return not_a_number<double>;
    if (x == 0 || !has_finite_bits(x)) return x;
    if (x < smallest_normal<double>) return digit_by_digit_sqrt(x * 0x1p108) * 0x1p-54;

    constexpr std::uint64_t one = std::uint64_t{1} << 52;
    const std::uint64_t exponent = (to_bits(x) >> 52) + 1023;
    std::uint64_t remainder = ((to_bits(x) & (one - 1)) | one) << (1 + exponent % 2);
    std::uint64_t root = 0;  // With one bit beyond the last place, for rounding. A root is never a tie.
    for (std::uint64_t bit = one << 1; bit != 0; bit >>= 1) {
        if (remainder >= 2 * root + bit) {
            remainder -= 2 * root + bit;
            root += bit;
        }
        remainder <<= 1;
    }
    return from_bits<double>(((exponent / 2 - 1) << 52) + (root + 1) / 2);
}

template <Real T>
RAUM_FAST T square_root(const T& x) noexcept {
    if constexpr (is_pack<T>) {
        return Lanes<T>::sqrt(x);
    } else {
        if (RAUM_CONSTANT_EVALUATED()) return static_cast<T>(digit_by_digit_sqrt(static_cast<double>(x)));
#if defined(RAUM_HAS_NATIVE) && (RAUM_OPTIMIZING || !RAUM_GNU)
        return Native::bare_sqrt(x);
#elif RAUM_GNU && RAUM_EXCESS_PRECISION
        // Rounding a second time goes wrong only from midway between two numbers.
        const long double wide = __builtin_sqrtl(rounded(x));
        const T root = rounded(static_cast<T>(wide));
        const long double mirrored = wide + (wide - root);
        const bool is_midway = mirrored != root && mirrored == rounded(static_cast<T>(mirrored));
        return is_midway ? static_cast<T>(digit_by_digit_sqrt(rounded(x))) : root;
#elif RAUM_GNU && RAUM_CPU_X86 && defined(_WIN32)
        // MinGW's own sqrt works in long double, and so rounds twice. For a float, twice through double is harmless.
        using Doubles = double __attribute__((vector_size(16)));
        return static_cast<T>(__builtin_ia32_sqrtpd(Doubles{x, 0})[0]);
#elif RAUM_GNU
        if constexpr (is_same<T, float>)
            return __builtin_sqrtf(x);
        else
            return __builtin_sqrt(x);
#else
        return std::sqrt(x);
#endif
    }
}

/// The power of two that brings `x`, which is not negative, into [1, 2), or as near as a normal number can.
/// Multiplying by it is exact, and keeps products clear of overflow and underflow.
template <Real T>
RAUM_FAST T unit_scale(const T& x) noexcept {
    if constexpr (is_pack<T>) {
        return Lanes<T>::unit_scale(x);
    } else {
        constexpr Bits<T> step = Bits<T>{1} << fraction_bits<T>;
        constexpr Bits<T> highest = exponent_bits<T> - 2 * step;
        const Bits<T> exponent = to_bits(x) & exponent_bits<T>;
        return from_bits<T>(highest + step - (exponent < highest ? exponent : highest));
    }
}

}  // namespace raum::detail::inline RAUM_ISA

#undef RAUM_ROUNDS_TO_WHOLE
