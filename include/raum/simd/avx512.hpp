/// @file
/// Sixteen lanes on AVX-512 F, DQ, BW and VL.
#pragma once

#include <raum/simd/avx2.hpp>

#if RAUM_X86_WIDE

namespace raum::detail::inline RAUM_ISA {

// Where an instruction has a form with a mask, that is used with all lanes: the plain one reads an unset variable in
// g++ 12, which warns.
struct Avx512 {
    static constexpr const char* name = "avx512";
    static constexpr int width = 16;
    static constexpr __mmask16 all = 0xffff;

    using Scalar = float;
    using Reg = Floats512;
    struct Mask {
        __mmask16 k;
    };

    RAUM_AVX512 static Reg splat(float x) noexcept { return {_mm512_set1_ps(x)}; }
    RAUM_AVX512 static Reg splat_bits(std::uint32_t x) noexcept {
        return {_mm512_castsi512_ps(_mm512_set1_epi32(static_cast<int>(x)))};
    }
    RAUM_AVX512 static Reg load(const void* p) noexcept {
        // Without the fence, g++ loads again for each use.
        if constexpr (RAUM_GNU) return fenced({_mm512_loadu_ps(p)});
        return {_mm512_loadu_ps(p)};
    }
    RAUM_AVX512 static void store(void* p, const Reg& a) noexcept { _mm512_storeu_ps(p, a.v); }
    template <int Size>
    RAUM_AVX512 static Reg load_quads(const void* const* p) noexcept {
        const __m256 low = Avx2::load_quads<Size>(p).v;
        const __m256 high = Avx2::load_quads<Size>(p + 2).v;
        return Reg{_mm512_maskz_insertf32x8(all, _mm512_castps256_ps512(low), high, 1)};
    }
    template <int Size>
    RAUM_AVX512 static void store_quads(void* const* p, const Reg& a) noexcept {
        Sse2::store_quads<Size>(p, _mm512_maskz_extractf32x4_ps(0xff, a.v, 0));
        Sse2::store_quads<Size>(p + 1, _mm512_maskz_extractf32x4_ps(0xff, a.v, 1));
        Sse2::store_quads<Size>(p + 2, _mm512_maskz_extractf32x4_ps(0xff, a.v, 2));
        Sse2::store_quads<Size>(p + 3, _mm512_maskz_extractf32x4_ps(0xff, a.v, 3));
    }
    template <int Count>
    RAUM_AVX512 static Reg load_first(const void* p) noexcept {
        return Reg{_mm512_maskz_loadu_ps((1U << Count) - 1, p)};
    }
    template <int Count>
    RAUM_AVX512 static void store_first(void* p, const Reg& a) noexcept {
        _mm512_mask_storeu_ps(p, (1U << Count) - 1, a.v);
    }
    RAUM_AVX512 static Reg splat_quad(const void* p) noexcept {
        return {_mm512_maskz_broadcast_f32x4(all, Sse2::load(p))};
    }

    template <int A, int B, int C, int D>
    RAUM_AVX512 static Reg shuffle(const Reg& a, const Reg& b) noexcept {
        return Reg{_mm512_maskz_shuffle_ps(all, a.v, b.v, _MM_SHUFFLE(D, C, B, A))};
    }
    template <int A, int B, int C, int D>
    RAUM_AVX512 static Reg shuffle(const Reg& a) noexcept {
        return shuffle<A, B, C, D>(a, a);
    }
    template <unsigned Lanes>
    RAUM_AVX512 static Reg blend(const Reg& a, const Reg& b) noexcept {
        return Reg{_mm512_mask_blend_ps(Lanes, a.v, b.v)};
    }
    template <LaneMap Map>
    RAUM_AVX512 static Reg permute(const Reg& a) noexcept {
        return {_mm512_maskz_permutexvar_ps(all, _mm512_loadu_si512(Map.of), a.v)};
    }
    template <LaneMap Map>
    RAUM_AVX512 static Reg permute(const Reg& low, const Reg& high) noexcept {
        return {_mm512_permutex2var_ps(low.v, _mm512_loadu_si512(Map.of), high.v)};
    }

    RAUM_AVX512 static Reg add(const Reg& a, const Reg& b) noexcept { return {_mm512_add_ps(a.v, b.v)}; }
    RAUM_AVX512 static Reg subtract(const Reg& a, const Reg& b) noexcept { return {_mm512_sub_ps(a.v, b.v)}; }
    RAUM_AVX512 static Reg multiply(const Reg& a, const Reg& b) noexcept { return {_mm512_mul_ps(a.v, b.v)}; }
    RAUM_AVX512 static Reg divide(const Reg& a, const Reg& b) noexcept { return {_mm512_div_ps(a.v, b.v)}; }
    RAUM_AVX512 static Reg mul_add(const Reg& a, const Reg& b, const Reg& c) noexcept {
        return {_mm512_fmadd_ps(a.v, b.v, c.v)};
    }
    RAUM_AVX512 static Reg fenced(const Reg& a) noexcept {
        __m512 v = a.v;  // NOLINT(misc-const-correctness): the fence may write to it
        RAUM_WIDE_FENCE(v);
        return {v};
    }
    RAUM_AVX512 static Reg sqrt(const Reg& a) noexcept { return {_mm512_maskz_sqrt_ps(all, a.v)}; }
    RAUM_AVX512 static Reg estimate_inverse_sqrt(const Reg& a) noexcept { return {_mm512_maskz_rsqrt14_ps(all, a.v)}; }
    RAUM_AVX512 static Reg truncated(const Reg& a) noexcept {
        return {_mm512_maskz_roundscale_ps(all, a.v, _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC)};
    }
    RAUM_AVX512 static Reg smaller(const Reg& a, const Reg& b) noexcept { return {_mm512_maskz_min_ps(all, b.v, a.v)}; }
    RAUM_AVX512 static Reg larger(const Reg& a, const Reg& b) noexcept { return {_mm512_maskz_max_ps(all, b.v, a.v)}; }
    RAUM_AVX512 static Reg negate(const Reg& a) noexcept { return bit_xor(a, splat_bits(sign_bit<float>)); }
    RAUM_AVX512 static Reg abs(const Reg& a) noexcept { return bit_and(a, splat_bits(~sign_bit<float>)); }
    RAUM_AVX512 static Reg copy_sign(const Reg& a, const Reg& source) noexcept {
        return bit_xor(abs(a), bit_and(source, splat_bits(sign_bit<float>)));
    }
    template <unsigned Lanes>
    RAUM_AVX512 static Reg negate_lanes(const Reg& a) noexcept {
        static constexpr std::uint32_t signs[] = {(Lanes & 1) << 31, (Lanes & 2) << 30, (Lanes & 4) << 29,
                                                  (Lanes & 8) << 28};
        return bit_xor(a, splat_quad(signs));
    }
    RAUM_AVX512 static Reg bit_and(const Reg& a, const Reg& b) noexcept { return {_mm512_and_ps(a.v, b.v)}; }
    RAUM_AVX512 static Reg bit_xor(const Reg& a, const Reg& b) noexcept { return {_mm512_xor_ps(a.v, b.v)}; }

    RAUM_AVX512 static Mask less(const Reg& a, const Reg& b) noexcept {
        return {_mm512_cmp_ps_mask(a.v, b.v, _CMP_LT_OQ)};
    }
    RAUM_AVX512 static Mask less_or_equal(const Reg& a, const Reg& b) noexcept {
        return {_mm512_cmp_ps_mask(a.v, b.v, _CMP_LE_OQ)};
    }
    RAUM_AVX512 static Mask equal(const Reg& a, const Reg& b) noexcept {
        return {_mm512_cmp_ps_mask(a.v, b.v, _CMP_EQ_OQ)};
    }
    RAUM_AVX512 static Reg select(const Mask& m, const Reg& a, const Reg& b) noexcept {
        return {_mm512_mask_blend_ps(m.k, b.v, a.v)};
    }
    RAUM_INLINE static Mask splat_mask(bool x) noexcept { return {x ? all : __mmask16{0}}; }
    RAUM_INLINE static Mask both(const Mask& a, const Mask& b) noexcept { return {static_cast<__mmask16>(a.k & b.k)}; }
    RAUM_INLINE static Mask either(const Mask& a, const Mask& b) noexcept {
        return {static_cast<__mmask16>(a.k | b.k)};
    }
    RAUM_INLINE static Mask differ(const Mask& a, const Mask& b) noexcept {
        return {static_cast<__mmask16>(a.k ^ b.k)};
    }
    RAUM_INLINE static unsigned bits(const Mask& m) noexcept { return m.k; }

    RAUM_AVX512 static unsigned list_lanes(unsigned lanes, std::uint32_t first, void* out) noexcept {
        static constexpr LaneMap in_order = LaneMap::by([](int lane) { return lane; });
        const __m512i numbers =
            _mm512_add_epi32(_mm512_loadu_si512(in_order.of), _mm512_set1_epi32(static_cast<int>(first)));
        // Compressing straight into memory is very slow on some processors.
        _mm512_storeu_si512(out, _mm512_mask_compress_epi32(numbers, static_cast<__mmask16>(lanes), numbers));
        return static_cast<unsigned>(_mm_popcnt_u32(lanes));
    }
};

}  // namespace raum::detail::inline RAUM_ISA

#endif
