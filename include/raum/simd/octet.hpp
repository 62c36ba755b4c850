/// @file
/// Eight floats in one register, for products of single matrices where the flags allow AVX. It is the compiler's own
/// vector type, because <immintrin.h> takes longer to compile than all of raum.hpp.
#pragma once

#include <raum/simd/quad.hpp>

namespace raum::detail::inline RAUM_ISA {

struct Octet;

#if defined(RAUM_HAS_NATIVE) && RAUM_GNU && RAUM_OPTIMIZING && defined(__AVX__)
/// Whether `Octet` is defined, and is the register for eight `T`.
template <class T>
inline constexpr bool has_octet = is_same<T, float>;

struct Octet {
    using Half = QuadOn<Native>;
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
    template <int High>
    [[nodiscard]] RAUM_INLINE Half half() const noexcept {
        return {__builtin_shufflevector(lanes, lanes, 4 * High, 4 * High + 1, 4 * High + 2, 4 * High + 3)};
    }
    /// With the first lane of `q` in place of its own.
    [[nodiscard]] RAUM_INLINE Octet with_first_of(const Half& q) const noexcept {
#if defined(__clang__)
        const Vector wide = __builtin_shufflevector(q.lanes, q.lanes, 0, 1, 2, 3, -1, -1, -1, -1);
#else
        const Vector wide = __builtin_ia32_ps256_ps(q.lanes);
#endif
        return {__builtin_ia32_blendps256(lanes, wide, 1)};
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
#else
template <class T>
inline constexpr bool has_octet = false;
#endif

/// Whether moving single lanes between its halves is cheap too.
template <class T>
inline constexpr bool has_permuting_octet = has_octet<T> && RAUM_FLAGS_AVX2;

}  // namespace raum::detail::inline RAUM_ISA
