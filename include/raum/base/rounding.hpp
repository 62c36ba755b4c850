/// @file
/// Control over where the compiler may fuse a product into a sum.
///
/// Fusing changes the last bit, and breaks the symmetry that makes a * b - b * a zero. So the library writes no bare
/// `*` between real scalars unless the product is only compared: it writes `mul` or `mul_add`, and `rounded` where a
/// sign decides. That holds for powers of two as well, since those products can overflow or underflow. The operators of
/// vectors and registers do the same inside.
#pragma once

#include <raum/base/isa.hpp>
#include <raum/base/traits.hpp>

// RAUM_FENCE(x) hides the value of the variable x from the optimiser, at no cost in instructions. It also stops a
// caller's loop from vectorising, so it is empty unless the compiler is able to rewrite arithmetic.
#if defined(RAUM_DETERMINISTIC) && RAUM_GNU && RAUM_CPU_X86
// Whatever this file's flags, its code can be inlined into a function whose target has FMA.
#define RAUM_NEEDS_FENCE 1
#else
#define RAUM_NEEDS_FENCE (RAUM_CPU_FMA || RAUM_FAST_MATH || RAUM_EXCESS_PRECISION || RAUM_GPU)
#endif
#if !RAUM_NEEDS_FENCE
#define RAUM_FENCE(x) static_cast<void>(x)
#elif RAUM_GPU
#define RAUM_FENCE(x) ::raum::detail::add_nothing(x)
#elif RAUM_GNU && RAUM_EXCESS_PRECISION
#define RAUM_FENCE(x) __asm__("" : "+m"(x))
#elif RAUM_GNU && RAUM_CPU_X86
#define RAUM_FENCE(x) __asm__("" : "+x"(x))
#elif RAUM_GNU && RAUM_CPU_ARM64
#define RAUM_FENCE(x) __asm__("" : "+w"(x))
#else
#define RAUM_FENCE(x) ::raum::detail::pass_through_memory(x)
#endif

namespace raum::detail::inline RAUM_ISA {

#if defined(RAUM_DETERMINISTIC)
inline constexpr bool deterministic = true;
#else
inline constexpr bool deterministic = false;
#endif

template <class T>
    requires std::is_trivially_copyable_v<T>
RAUM_ON_GPU_TOO RAUM_INLINE void pass_through_memory(T& value) noexcept {
    T copy = value;
    const T* volatile hidden = &copy;
    value = *hidden;
}

#if RAUM_GPU
/// The assembler fuses across an empty fence, but never an instruction that names its rounding.
template <Floating T>
RAUM_ON_GPU_TOO RAUM_INLINE void add_nothing(T& x) noexcept {
    if constexpr (is_same<T, float>)
        __asm__("add.rn.f32 %0, %0, 0f80000000;" : "+f"(x));
    else
        __asm__("add.rn.f64 %0, %0, 0d8000000000000000;" : "+d"(x));
}
#endif

/// `x`, rounded to its type before anything else is done with it.
template <VecElement T>
RAUM_FAST T rounded(const T& x) noexcept {
    if constexpr (is_pack<T>) {
        return Lanes<T>::rounded(x);
    } else {
        T result = x;
        if constexpr (Floating<T>) {
            if (!RAUM_CONSTANT_EVALUATED()) RAUM_FENCE(result);
        }
        return result;
    }
}

// A result as a T. With excess precision it could else compare as one number, and be stored as another.
#if RAUM_EXCESS_PRECISION
#define RAUM_AS(T, ...) ::raum::detail::rounded<T>(static_cast<T>(__VA_ARGS__))
#else
#define RAUM_AS(T, ...) static_cast<T>(__VA_ARGS__)
#endif

// The product and the quotient of two T. They are macros because an unoptimised build pays even for a function that is
// inlined. A compiler turns a division by a power of two into a product, which it may then fuse.
#if defined(RAUM_DETERMINISTIC)
#define RAUM_MUL(T, a, b) ::raum::detail::rounded<T>(static_cast<T>((a) * (b)))
#define RAUM_DIV(T, a, b) ::raum::detail::rounded<T>(static_cast<T>((a) / (b)))
#else
#define RAUM_MUL(T, a, b) RAUM_AS(T, (a) * (b))
#define RAUM_DIV(T, a, b) RAUM_AS(T, (a) / (b))
#endif

/// a * b, which may be fused into a later sum except under RAUM_DETERMINISTIC.
template <Numeric T>
RAUM_FAST T mul(const T& a, const Given<T>& b) noexcept {
    return RAUM_MUL(T, a, b);
}

/// a * b + c, which may be fused except under RAUM_DETERMINISTIC.
template <Numeric T>
RAUM_FAST T mul_add(const T& a, const Given<T>& b, const Given<T>& c) noexcept {
    if constexpr (is_pack<T> && !deterministic) {
        return Lanes<T>::mul_add(a, b, c);
    } else {
        return RAUM_AS(T, RAUM_MUL(T, a, b) + c);
    }
}

/// a * b - c * d, exactly zero if the products are equal, and exactly negated if they are swapped.
template <Numeric T>
RAUM_FAST T difference_of_products(const T& a, const T& b, const T& c, const T& d) noexcept {
    // Where the fence is empty, an unoptimised build is spared the calls.
    if constexpr (!RAUM_NEEDS_FENCE && !is_pack<T>)
        return static_cast<T>(a * b - c * d);
    else
        return RAUM_AS(T, rounded(a * b) - rounded(c * d));
}

}  // namespace raum::detail::inline RAUM_ISA
