/// @file
/// Four lanes on SSE2. The compiler turns them into SSE4.1, AVX and FMA where its flags allow.
#pragma once

#include <raum/simd/instruction_set.hpp>

#if RAUM_CPU_X86 && !defined(RAUM_NO_SIMD)
#define RAUM_HAS_NATIVE

#include <cstring>
#include <emmintrin.h>
#if RAUM_MSVC && RAUM_FLAGS_AVX2
#include <immintrin.h>
#endif

namespace raum::detail::inline RAUM_ISA {

// No argument of an intrinsic has a dependent type: a file that imports raum could not look the intrinsic up.
struct Sse2 {
    static constexpr const char* name = "sse2";
    static constexpr int width = 4;

    using Scalar = float;
    using Reg = __m128;
    using Mask = __m128;

    RAUM_INLINE static Reg make(float a, float b, float c, float d) noexcept { return _mm_setr_ps(a, b, c, d); }
    RAUM_INLINE static Reg make(float a, float b, float c) noexcept {
        return _mm_shuffle_ps(_mm_unpacklo_ps(in_first_lane(a), in_first_lane(b)), in_first_lane(c), 0b00'00'01'00);
    }
    RAUM_INLINE static Reg splat(float x) noexcept { return _mm_set1_ps(x); }
    RAUM_INLINE static Reg splat_bits(std::uint32_t x) noexcept {
        return _mm_castsi128_ps(_mm_set1_epi32(static_cast<int>(x)));
    }
    RAUM_INLINE static Reg splat_quad(const void* p) noexcept { return load(p); }
#if defined(RAUM_DETAIL_GCC_MODULE)
    // In a file that imports them, g++ 16 forgets that these intrinsics take any address.
    RAUM_INLINE static Reg load(const void* p) noexcept {
        Reg a;
        std::memcpy(&a, p, sizeof(a));
        return a;
    }
    RAUM_INLINE static void store(void* p, Reg a) noexcept { std::memcpy(p, &a, sizeof(a)); }
#else
    RAUM_INLINE static Reg load(const void* p) noexcept { return _mm_loadu_ps(static_cast<const float*>(p)); }
    RAUM_INLINE static void store(void* p, Reg a) noexcept { _mm_storeu_ps(static_cast<float*>(p), a); }
#endif
    template <int Size>
    RAUM_INLINE static Reg load_quads(const void* const* p) noexcept {
        if constexpr (Size == 4) return load(*p);
        float z = 0;
        std::memcpy(&z, static_cast<const char*>(*p) + 8, sizeof(z));
        return _mm_movelh_ps(_mm_castsi128_ps(_mm_loadu_si64(*p)), _mm_set_ss(z));
    }
    template <int Size>
    RAUM_INLINE static void store_quads(void* const* p, Reg a) noexcept {
        if constexpr (Size == 4) {
            store(*p, a);
        } else {
            const float z = _mm_cvtss_f32(_mm_movehl_ps(a, a));
            _mm_storeu_si64(*p, _mm_castps_si128(a));
            std::memcpy(static_cast<char*>(*p) + 8, &z, sizeof(z));
        }
    }

    template <int Lane>
    RAUM_INLINE static float lane(Reg a) noexcept {
#if RAUM_GNU
        return a[Lane];  // Unlike a shuffle, the optimiser sees through this.
#else
        return _mm_cvtss_f32(shuffle<Lane, Lane, Lane, Lane>(a));
#endif
    }
    template <int A, int B, int C, int D>
    RAUM_INLINE static Reg shuffle(Reg a) noexcept {
        // The integer shuffle does not overwrite its source, and g++ does not take it apart into scalar loads.
        return _mm_castsi128_ps(_mm_shuffle_epi32(_mm_castps_si128(a), _MM_SHUFFLE(D, C, B, A)));
    }
    template <int A, int B, int C, int D>
    RAUM_INLINE static Reg shuffle(Reg a, Reg b) noexcept {
        return _mm_shuffle_ps(a, b, _MM_SHUFFLE(D, C, B, A));
    }
    template <unsigned Lanes>
    RAUM_INLINE static Reg blend(Reg a, Reg b) noexcept {
        if constexpr (Lanes == 1) return _mm_move_ss(a, b);
        const __m128i kept = in_lanes<~Lanes, -1>();
        const __m128i taken = in_lanes<Lanes, -1>();
        return _mm_castsi128_ps(
            _mm_or_si128(_mm_and_si128(_mm_castps_si128(a), kept), _mm_and_si128(_mm_castps_si128(b), taken)));
    }

    RAUM_INLINE static Reg add(Reg a, Reg b) noexcept { return _mm_add_ps(a, b); }
    RAUM_INLINE static Reg subtract(Reg a, Reg b) noexcept { return _mm_sub_ps(a, b); }
    RAUM_INLINE static Reg multiply(Reg a, Reg b) noexcept { return _mm_mul_ps(a, b); }
    RAUM_INLINE static Reg divide(Reg a, Reg b) noexcept { return _mm_div_ps(a, b); }
    RAUM_INLINE static Reg mul_add(Reg a, Reg b, Reg c) noexcept {
#if RAUM_GNU
        return a * b + c;  // g++ and clang fuse one expression, and the intrinsic would need <immintrin.h>.
#elif RAUM_FLAGS_AVX2
        return _mm_fmadd_ps(a, b, c);
#else
        return add(multiply(a, b), c);
#endif
    }
    RAUM_INLINE static Reg fenced(Reg a) noexcept {
        RAUM_FENCE(a);
        return a;
    }
#if RAUM_GNU
    RAUM_INLINE static Reg pinned(Reg a) noexcept {
        __asm__("" : "+x"(a));
        return a;
    }
#endif
    RAUM_INLINE static Reg sqrt(Reg a) noexcept { return _mm_sqrt_ps(a); }
    RAUM_INLINE static float bare_sqrt(float x) noexcept { return _mm_cvtss_f32(_mm_sqrt_ss(in_first_lane(x))); }
    RAUM_INLINE static double bare_sqrt(double x) noexcept { return _mm_cvtsd_f64(_mm_sqrt_pd(_mm_set1_pd(x))); }
    RAUM_INLINE static Reg truncated(Reg a) noexcept {
        // From 2^23 on, every number is whole. The others get their sign back, for the sake of -0.
        const Mask has_fraction = less(abs(a), splat(0x1p23f));
        const Reg whole = _mm_cvtepi32_ps(_mm_cvttps_epi32(_mm_and_ps(has_fraction, a)));
        return _mm_or_ps(whole, _mm_andnot_ps(abs(has_fraction), a));
    }
    RAUM_INLINE static Reg rounded_down(Reg a) noexcept {
#if RAUM_GNU && defined(__SSE4_1__)
        return __builtin_ia32_roundps(a, 0b1001);  // The intrinsic would need <smmintrin.h>.
#else
        const Reg whole = truncated(a);
        return subtract(whole, bit_and(less(a, whole), splat(1)));
#endif
    }
    RAUM_INLINE static Reg smaller(Reg a, Reg b) noexcept { return _mm_min_ps(b, a); }
    RAUM_INLINE static Reg larger(Reg a, Reg b) noexcept { return _mm_max_ps(b, a); }

    // Signs are made of integers, because -ffast-math may take -0.0f for 0.
    template <unsigned Lanes>
    RAUM_INLINE static Reg negate_lanes(Reg a) noexcept {
        const __m128i signs = in_lanes<Lanes, INT32_MIN>();
        return _mm_castsi128_ps(_mm_xor_si128(_mm_castps_si128(a), signs));
    }
    RAUM_INLINE static Reg negate(Reg a) noexcept { return bit_xor(a, splat_bits(sign_bit<float>)); }
    RAUM_INLINE static Reg abs(Reg a) noexcept { return bit_and(a, splat_bits(~sign_bit<float>)); }
    RAUM_INLINE static Reg copy_sign(Reg a, Reg source) noexcept {
        return bit_xor(abs(a), bit_and(source, splat_bits(sign_bit<float>)));
    }
    RAUM_INLINE static Reg bit_and(Reg a, Reg b) noexcept { return _mm_and_ps(a, b); }
    RAUM_INLINE static Reg bit_xor(Reg a, Reg b) noexcept { return _mm_xor_ps(a, b); }

    RAUM_INLINE static Mask less(Reg a, Reg b) noexcept { return _mm_cmplt_ps(a, b); }
    RAUM_INLINE static Mask less_or_equal(Reg a, Reg b) noexcept { return _mm_cmple_ps(a, b); }
    RAUM_INLINE static Mask equal(Reg a, Reg b) noexcept { return _mm_cmpeq_ps(a, b); }
    RAUM_INLINE static Mask splat_mask(bool x) noexcept { return splat_bits(x ? UINT32_MAX : 0); }
    RAUM_INLINE static Mask both(Mask a, Mask b) noexcept { return _mm_and_ps(a, b); }
    RAUM_INLINE static Mask either(Mask a, Mask b) noexcept { return _mm_or_ps(a, b); }
    RAUM_INLINE static Mask differ(Mask a, Mask b) noexcept { return _mm_xor_ps(a, b); }
    RAUM_INLINE static Reg select(Mask m, Reg a, Reg b) noexcept {
        return _mm_or_ps(_mm_and_ps(m, a), _mm_andnot_ps(m, b));
    }
    RAUM_INLINE static unsigned bits(Mask m) noexcept { return static_cast<unsigned>(_mm_movemask_ps(m)); }

private:
    /// `x` in the first lane, at no cost in instructions. The other lanes may hold anything.
    RAUM_INLINE static Reg in_first_lane(float x) noexcept {
#if RAUM_GNU && !defined(__clang__)
        // g++ fills the other lanes even where nothing reads them.
        if (!__builtin_constant_p(x)) {
            Reg lanes;
            __asm__("" : "=x"(lanes) : "0"(x));
            return lanes;
        }
#endif
        return _mm_set_ss(x);
    }

    template <unsigned Lanes, int Word>
    RAUM_INLINE static __m128i in_lanes() noexcept {
        return _mm_setr_epi32(Lanes & 1 ? Word : 0, Lanes & 2 ? Word : 0, Lanes & 4 ? Word : 0, Lanes & 8 ? Word : 0);
    }
};

using Native = Sse2;

}  // namespace raum::detail::inline RAUM_ISA

#endif
