/// @file
/// Eight lanes on AVX2 with FMA.
#pragma once

#include <raum/simd/lane_lists.hpp>
#include <raum/simd/x86_targets.hpp>

#if RAUM_X86_WIDE

namespace raum::detail::inline RAUM_ISA {

// nvcc drops bare braces round an intrinsic that takes a template argument, so those name their type.
struct Avx2 {
    static constexpr const char* name = "avx2";
    static constexpr int width = 8;

    using Scalar = float;
    using Reg = Floats256;
    using Mask = Reg;

    RAUM_AVX2 static Reg splat(float x) noexcept { return {_mm256_set1_ps(x)}; }
    RAUM_AVX2 static Reg splat_bits(std::uint32_t x) noexcept {
        return {_mm256_castsi256_ps(_mm256_set1_epi32(static_cast<int>(x)))};
    }
    RAUM_AVX2 static Reg load(const void* p) noexcept { return {_mm256_loadu_ps(static_cast<const float*>(p))}; }
    RAUM_AVX2 static void store(void* p, const Reg& a) noexcept { _mm256_storeu_ps(static_cast<float*>(p), a.v); }
    template <int Size>
    RAUM_AVX2 static Reg load_quads(const void* const* p) noexcept {
        const __m128 low = Sse2::load_quads<Size>(p);
        const __m128 high = Sse2::load_quads<Size>(p + 1);
        return Reg{_mm256_insertf128_ps(_mm256_castps128_ps256(low), high, 1)};
    }
    template <int Size>
    RAUM_AVX2 static void store_quads(void* const* p, const Reg& a) noexcept {
        Sse2::store_quads<Size>(p, _mm256_castps256_ps128(a.v));
        Sse2::store_quads<Size>(p + 1, _mm256_extractf128_ps(a.v, 1));
    }
    RAUM_AVX2 static Reg splat_quad(const void* p) noexcept {
        return {_mm256_broadcast_ps(static_cast<const __m128*>(p))};
    }

    template <int A, int B, int C, int D>
    RAUM_AVX2 static Reg shuffle(const Reg& a, const Reg& b) noexcept {
        return Reg{_mm256_shuffle_ps(a.v, b.v, _MM_SHUFFLE(D, C, B, A))};
    }
    template <int A, int B, int C, int D>
    RAUM_AVX2 static Reg shuffle(const Reg& a) noexcept {
        return shuffle<A, B, C, D>(a, a);
    }
    template <unsigned Lanes>
    RAUM_AVX2 static Reg blend(const Reg& a, const Reg& b) noexcept {
        return Reg{_mm256_blend_ps(a.v, b.v, Lanes)};
    }
    template <LaneMap Map>
    RAUM_AVX2 static Reg permute(const Reg& a) noexcept {
        return {_mm256_permutevar8x32_ps(a.v, _mm256_setr_epi32(Map.of[0], Map.of[1], Map.of[2], Map.of[3], Map.of[4],
                                                                Map.of[5], Map.of[6], Map.of[7]))};
    }
    template <int High>
    RAUM_AVX2 static Reg halves(const Reg& a, const Reg& b) noexcept {
        if constexpr (High == 0)
            return {_mm256_insertf128_ps(a.v, _mm256_castps256_ps128(b.v), 1)};
        else
            return {_mm256_permute2f128_ps(a.v, b.v, 0x31)};
    }

    RAUM_AVX2 static Reg add(const Reg& a, const Reg& b) noexcept { return {_mm256_add_ps(a.v, b.v)}; }
    RAUM_AVX2 static Reg subtract(const Reg& a, const Reg& b) noexcept { return {_mm256_sub_ps(a.v, b.v)}; }
    RAUM_AVX2 static Reg multiply(const Reg& a, const Reg& b) noexcept { return {_mm256_mul_ps(a.v, b.v)}; }
    RAUM_AVX2 static Reg divide(const Reg& a, const Reg& b) noexcept { return {_mm256_div_ps(a.v, b.v)}; }
    RAUM_AVX2 static Reg mul_add(const Reg& a, const Reg& b, const Reg& c) noexcept {
        return {_mm256_fmadd_ps(a.v, b.v, c.v)};
    }
    RAUM_AVX2 static Reg fenced(const Reg& a) noexcept {
        __m256 v = a.v;  // NOLINT(misc-const-correctness): the fence may write to it
        RAUM_WIDE_FENCE(v);
        return {v};
    }
    RAUM_AVX2 static Reg sqrt(const Reg& a) noexcept { return {_mm256_sqrt_ps(a.v)}; }
    RAUM_AVX2 static Reg truncated(const Reg& a) noexcept {
        return {_mm256_round_ps(a.v, _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC)};
    }
    RAUM_AVX2 static Reg smaller(const Reg& a, const Reg& b) noexcept { return {_mm256_min_ps(b.v, a.v)}; }
    RAUM_AVX2 static Reg larger(const Reg& a, const Reg& b) noexcept { return {_mm256_max_ps(b.v, a.v)}; }
    RAUM_AVX2 static Reg negate(const Reg& a) noexcept { return bit_xor(a, splat_bits(sign_bit<float>)); }
    RAUM_AVX2 static Reg abs(const Reg& a) noexcept { return bit_and(a, splat_bits(~sign_bit<float>)); }
    RAUM_AVX2 static Reg copy_sign(const Reg& a, const Reg& source) noexcept {
        return bit_xor(abs(a), bit_and(source, splat_bits(sign_bit<float>)));
    }
    template <unsigned Lanes>
    RAUM_AVX2 static Reg negate_lanes(const Reg& a) noexcept {
        static constexpr std::uint32_t signs[] = {(Lanes & 1) << 31, (Lanes & 2) << 30, (Lanes & 4) << 29,
                                                  (Lanes & 8) << 28};
        return bit_xor(a, splat_quad(signs));
    }
    RAUM_AVX2 static Reg bit_and(const Reg& a, const Reg& b) noexcept { return {_mm256_and_ps(a.v, b.v)}; }
    RAUM_AVX2 static Reg bit_xor(const Reg& a, const Reg& b) noexcept { return {_mm256_xor_ps(a.v, b.v)}; }

    RAUM_AVX2 static Mask less(const Reg& a, const Reg& b) noexcept { return {_mm256_cmp_ps(a.v, b.v, _CMP_LT_OQ)}; }
    RAUM_AVX2 static Mask less_or_equal(const Reg& a, const Reg& b) noexcept {
        return {_mm256_cmp_ps(a.v, b.v, _CMP_LE_OQ)};
    }
    RAUM_AVX2 static Mask equal(const Reg& a, const Reg& b) noexcept { return {_mm256_cmp_ps(a.v, b.v, _CMP_EQ_OQ)}; }
    RAUM_AVX2 static Reg select(const Mask& m, const Reg& a, const Reg& b) noexcept {
        return {_mm256_blendv_ps(b.v, a.v, m.v)};
    }
    RAUM_AVX2 static Mask splat_mask(bool x) noexcept { return splat_bits(x ? UINT32_MAX : 0); }
    RAUM_AVX2 static Mask both(const Mask& a, const Mask& b) noexcept { return bit_and(a, b); }
    RAUM_AVX2 static Mask either(const Mask& a, const Mask& b) noexcept { return {_mm256_or_ps(a.v, b.v)}; }
    RAUM_AVX2 static Mask differ(const Mask& a, const Mask& b) noexcept { return bit_xor(a, b); }
    RAUM_AVX2 static unsigned bits(const Mask& m) noexcept { return static_cast<unsigned>(_mm256_movemask_ps(m.v)); }

    RAUM_AVX2 static unsigned list_lanes(unsigned lanes, std::uint32_t first, void* out) noexcept {
        const __m256i numbers = _mm256_cvtepu8_epi32(_mm_loadu_si64(lane_lists<8, std::uint8_t>.of[lanes]));
        store(out, {_mm256_castsi256_ps(_mm256_add_epi32(numbers, _mm256_set1_epi32(static_cast<int>(first))))});
        return static_cast<unsigned>(_mm_popcnt_u32(lanes));
    }
};

}  // namespace raum::detail::inline RAUM_ISA

#endif
