/// @file
/// Eight floats or four doubles in one register, for products of single matrices where the flags allow AVX. It is the
/// compiler's own vector type, because <immintrin.h> takes longer to compile than all of raum.hpp.
#pragma once

#include <raum/simd/quad.hpp>

namespace raum::detail::inline RAUM_ISA {

struct Octet;
struct FourDoubles;

#if defined(RAUM_HAS_NATIVE) && RAUM_GNU && RAUM_OPTIMIZING && defined(__AVX__)
/// Whether `Octet` is defined, and is the register for eight `T`.
template <class T>
inline constexpr bool has_octet = is_same<T, float>;

struct Octet {
    using Vector = float __attribute__((vector_size(32)));

    Vector lanes;

    /// The compiler makes one load of neighbours, unless they are still in registers.
    template <OneOf<float>... Floats>
    [[nodiscard]] RAUM_INLINE static Octet make(Floats... eight) noexcept {
        return {Vector{eight...}};
    }
    RAUM_INLINE void store_at(float* first) const noexcept { std::memcpy(first, &lanes, sizeof(lanes)); }

    template <int... Sources>
    [[nodiscard]] RAUM_INLINE Octet permute() const noexcept {
        return {__builtin_shufflevector(lanes, lanes, Sources...)};
    }

    RAUM_INLINE Octet operator+(const Octet& b) const noexcept { return {lanes + b.lanes}; }
    RAUM_INLINE Octet operator*(const Octet& b) const noexcept {
        Vector product = lanes * b.lanes;  // NOLINT(misc-const-correctness): the fence may write to it
        if constexpr (deterministic) RAUM_FENCE(product);
        return {product};
    }
    [[nodiscard]] RAUM_INLINE Octet times_plus(const Octet& b, const Octet& c) const noexcept {
        return deterministic ? *this * b + c : Octet{lanes * b.lanes + c.lanes};
    }
};

/// Whether `FourDoubles` is defined, and is the register for four `T`.
template <class T>
inline constexpr bool has_four_doubles = is_same<T, double>;

struct FourDoubles {
    using Vector = double __attribute__((vector_size(32)));

    Vector lanes;

    [[nodiscard]] RAUM_INLINE static FourDoubles make(double x, double y, double z, double w) noexcept {
        return {Vector{x, y, z, w}};
    }

    RAUM_INLINE FourDoubles operator+(const FourDoubles& b) const noexcept { return {lanes + b.lanes}; }
    RAUM_INLINE FourDoubles operator*(double factor) const noexcept {
        Vector product = lanes * factor;  // NOLINT(misc-const-correctness): the fence may write to it
        if constexpr (deterministic) RAUM_FENCE(product);
        return {product};
    }
};
#else
template <class T>
inline constexpr bool has_octet = false;
template <class T>
inline constexpr bool has_four_doubles = false;
#endif

}  // namespace raum::detail::inline RAUM_ISA
