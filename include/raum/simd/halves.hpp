/// @file
/// A block of floats to halves and back, on each instruction set. All give the bits of half_bits.hpp.
#pragma once

#include <raum/simd/half_bits.hpp>
#include <raum/simd/ladder.hpp>

#include <cstring>

namespace raum::detail::inline RAUM_ISA {

/// Converts `width` numbers, at addresses of any alignment. A set that says nothing else does one at a time.
template <InstructionSet Isa>
struct HalvesOn {
    static constexpr std::size_t width = 1;

    RAUM_INLINE static void pack(const void* floats, void* halves) noexcept {
        float x = 0;
        std::memcpy(&x, floats, sizeof(x));
        const std::uint16_t bits = to_half_bits(x);
        std::memcpy(halves, &bits, sizeof(bits));
    }
    RAUM_INLINE static void unpack(const void* halves, void* floats) noexcept {
        std::uint16_t bits = 0;
        std::memcpy(&bits, halves, sizeof(bits));
        const float x = from_half_bits(bits);
        std::memcpy(floats, &x, sizeof(x));
    }
};

#if RAUM_CPU_X86 && defined(RAUM_HAS_NATIVE)
template <>
struct HalvesOn<Sse2> {
    static constexpr std::size_t width = 8;

    RAUM_INLINE static void pack(const void* floats, void* halves) noexcept {
        const auto* in = static_cast<const char*>(floats);
        store(halves, _mm_packs_epi32(narrowed(load(in)), narrowed(load(in + 16))));
    }
    RAUM_INLINE static void unpack(const void* halves, void* floats) noexcept {
        const __m128i bits = load(halves);
        store(floats, widened(_mm_unpacklo_epi16(_mm_setzero_si128(), bits)));
        store(static_cast<char*>(floats) + 16, widened(_mm_unpackhi_epi16(_mm_setzero_si128(), bits)));
    }

private:
    RAUM_INLINE static __m128i load(const void* p) noexcept { return _mm_castps_si128(Sse2::load(p)); }
    RAUM_INLINE static void store(void* p, __m128i a) noexcept { Sse2::store(p, _mm_castsi128_ps(a)); }
    RAUM_INLINE static __m128i masked(__m128i a, int mask) noexcept { return _mm_and_si128(a, _mm_set1_epi32(mask)); }
    RAUM_INLINE static __m128i exceeds(__m128i a, int b) noexcept { return _mm_cmpgt_epi32(a, _mm_set1_epi32(b)); }

    /// The half of each float, with its sign extended to the whole lane.
    RAUM_INLINE static __m128i narrowed(__m128i bits) noexcept {
        const __m128i size = masked(bits, 0x7fffffff);
        const __m128i is_vast = exceeds(size, 0x477fffff);
        const __m128i limited = _mm_or_si128(_mm_andnot_si128(is_vast, size), masked(is_vast, 0x47800000));
        // Floats near `shift` are as far apart as halves near the number, so the sum rounds it, and counts its steps.
        const __m128i exponent = _mm_max_epi16(masked(limited, 0x7f800000), _mm_set1_epi32(113 << 23));
        const __m128i shift = _mm_add_epi32(exponent, _mm_set1_epi32(13 << 23));
        const __m128i sum = _mm_castps_si128(_mm_add_ps(_mm_castsi128_ps(limited), _mm_castsi128_ps(shift)));
        const __m128i first_step = _mm_sub_epi32(_mm_srli_epi32(exponent, 13), _mm_set1_epi32(113 << 10));
        const __m128i number = _mm_add_epi32(_mm_sub_epi32(sum, shift), first_step);
        const __m128i payload = masked(_mm_or_si128(_mm_srli_epi32(size, 13), _mm_set1_epi32(0x200)), 0x3ff);
        return _mm_or_si128(_mm_or_si128(number, _mm_and_si128(exceeds(size, 0x7f800000), payload)),
                            masked(_mm_srai_epi32(bits, 16), -0x8000));
    }

    /// The float of the half in the top of each lane.
    RAUM_INLINE static __m128i widened(__m128i bits) noexcept {
        const __m128i size = _mm_srli_epi32(masked(bits, 0x7fffffff), 3);
        const __m128i rebased =
            _mm_add_epi32(_mm_add_epi32(size, _mm_set1_epi32(112 << 23)), masked(exceeds(size, 0x0f7fffff), 112 << 23));
        // A subnormal half is given a leading one, which is then subtracted. Subtracting zero makes a NaN quiet.
        const __m128i is_subnormal = _mm_cmplt_epi32(size, _mm_set1_epi32(1 << 23));
        const __m128 value = _mm_sub_ps(_mm_castsi128_ps(_mm_add_epi32(rebased, masked(is_subnormal, 1 << 23))),
                                        _mm_castsi128_ps(masked(is_subnormal, 113 << 23)));
        return _mm_or_si128(_mm_castps_si128(value), masked(bits, INT32_MIN));
    }
};
#endif

#if RAUM_X86_WIDE
// Flags that allow AVX2 need not allow F16C, so these always name their target.
template <>
struct HalvesOn<Avx2> {
    static constexpr std::size_t width = 8;

    RAUM_AVX2_TARGET static void pack(const void* floats, void* halves) noexcept {
        Sse2::store(halves, _mm_castsi128_ps(_mm256_cvtps_ph(Avx2::load(floats).v, _MM_FROUND_TO_NEAREST_INT)));
    }
    RAUM_AVX2_TARGET static void unpack(const void* halves, void* floats) noexcept {
        Avx2::store(floats, {_mm256_cvtph_ps(_mm_castps_si128(Sse2::load(halves)))});
    }
};

template <>
struct HalvesOn<Avx512> {
    static constexpr std::size_t width = 16;

    RAUM_AVX512_TARGET static void pack(const void* floats, void* halves) noexcept {
        const __m256i bits = _mm512_maskz_cvtps_ph(Avx512::all, Avx512::load(floats).v, _MM_FROUND_TO_NEAREST_INT);
        Avx2::store(halves, {_mm256_castsi256_ps(bits)});
    }
    RAUM_AVX512_TARGET static void unpack(const void* halves, void* floats) noexcept {
        Avx512::store(floats, {_mm512_maskz_cvtph_ps(Avx512::all, _mm256_castps_si256(Avx2::load(halves).v))});
    }
};
#endif

#if defined(__aarch64__) && defined(RAUM_HAS_NATIVE)
template <>
struct HalvesOn<Neon> {
    static constexpr std::size_t width = 4;

    RAUM_INLINE static void pack(const void* floats, void* halves) noexcept {
        vst1_u8(static_cast<std::uint8_t*>(halves), vreinterpret_u8_f16(vcvt_f16_f32(Neon::load(floats))));
    }
    RAUM_INLINE static void unpack(const void* halves, void* floats) noexcept {
        Neon::store(floats, vcvt_f32_f16(vreinterpret_f16_u8(vld1_u8(static_cast<const std::uint8_t*>(halves)))));
    }
};
#endif

}  // namespace raum::detail::inline RAUM_ISA
