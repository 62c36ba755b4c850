/// @file
/// Four lanes on NEON, for 64-bit ARM.
#pragma once

#include <raum/simd/instruction_set.hpp>

#if RAUM_CPU_ARM64 && (RAUM_GNU || RAUM_MSVC) && !defined(RAUM_NO_SIMD)
#define RAUM_HAS_NATIVE

#include <cstring>

#if RAUM_MSVC
#include <arm64_neon.h>
#else
#include <arm_neon.h>
#endif

namespace raum::detail::inline RAUM_ISA {

// With MSVC, a register is a union that braces cannot fill, and an intrinsic is a macro whose arguments can have no
// comma.
struct Neon {
    static constexpr const char* name = "neon";
    static constexpr int width = 4;

    using Scalar = float;
    using Reg = float32x4_t;
    using Mask = uint32x4_t;

    RAUM_INLINE static Reg make(float a, float b, float c, float d) noexcept {
#if RAUM_GNU
        return Reg{a, b, c, d};
#else
        return vsetq_lane_f32(d, vsetq_lane_f32(c, vsetq_lane_f32(b, vdupq_n_f32(a), 1), 2), 3);
#endif
    }
    RAUM_INLINE static Reg make(float a, float b, float c) noexcept { return make(a, b, c, c); }
    RAUM_INLINE static Reg splat(float x) noexcept { return vdupq_n_f32(x); }
    RAUM_INLINE static Reg splat_bits(std::uint32_t x) noexcept { return floats(vdupq_n_u32(x)); }
    RAUM_INLINE static Reg splat_quad(const void* p) noexcept { return load(p); }
    // The optimiser sees through a copy, but not through the intrinsics.
    RAUM_INLINE static Reg load(const void* p) noexcept {
        Reg a;
        std::memcpy(&a, p, sizeof(a));
        return a;
    }
    RAUM_INLINE static void store(void* p, Reg a) noexcept { std::memcpy(p, &a, sizeof(a)); }
    template <int Size>
    RAUM_INLINE static Reg load_quads(const void* const* p) noexcept {
        if constexpr (Size == 4) return load(*p);
        const auto* bytes = static_cast<const std::uint8_t*>(*p);
        float z = 0;
        std::memcpy(&z, bytes + 8, sizeof(z));
        return vcombine_f32(vreinterpret_f32_u8(vld1_u8(bytes)), vdup_n_f32(z));
    }
    template <int Size>
    RAUM_INLINE static void store_quads(void* const* p, Reg a) noexcept {
        if constexpr (Size == 4) {
            store(*p, a);
        } else {
            auto* bytes = static_cast<std::uint8_t*>(*p);
            const float z = lane<2>(a);
            vst1_u8(bytes, vreinterpret_u8_f32(vget_low_f32(a)));
            std::memcpy(bytes + 8, &z, sizeof(z));
        }
    }
    template <int Field>
    RAUM_INLINE static Reg field_of_triples(const float* p) noexcept {
        return vld3q_f32(p).val[Field];
    }

    template <int Lane>
    RAUM_INLINE static float lane(Reg a) noexcept {
        return vgetq_lane_f32(a, Lane);
    }
    template <int A, int B, int C, int D>
    RAUM_INLINE static Reg shuffle(Reg a) noexcept {
#if RAUM_GNU
        return __builtin_shufflevector(a, a, A, B, C, D);
#else
        if constexpr (A == B && B == C && C == D) return vdupq_laneq_f32(a, A);
        const Mask bytes = of_words(bytes_of_lane(A), bytes_of_lane(B), bytes_of_lane(C), bytes_of_lane(D));
        return vreinterpretq_f32_u8(vqtbl1q_u8(vreinterpretq_u8_f32(a), vreinterpretq_u8_u32(bytes)));
#endif
    }
    template <int A, int B, int C, int D>
    RAUM_INLINE static Reg shuffle(Reg a, Reg b) noexcept {
#if RAUM_GNU
        return __builtin_shufflevector(a, b, A, B, C + 4, D + 4);
#else
        const Reg low = shuffle<A, B, A, B>(a);
        const Reg high = shuffle<C, D, C, D>(b);
        return vextq_f32(low, high, 2);
#endif
    }
    template <unsigned Lanes>
    RAUM_INLINE static Reg blend(Reg a, Reg b) noexcept {
        return select(in_lanes<Lanes, UINT32_MAX>(), b, a);
    }

    RAUM_INLINE static Reg add(Reg a, Reg b) noexcept { return vaddq_f32(a, b); }
    RAUM_INLINE static Reg subtract(Reg a, Reg b) noexcept { return vsubq_f32(a, b); }
    RAUM_INLINE static Reg multiply(Reg a, Reg b) noexcept { return vmulq_f32(a, b); }
    RAUM_INLINE static Reg divide(Reg a, Reg b) noexcept { return vdivq_f32(a, b); }
    RAUM_INLINE static Reg mul_add(Reg a, Reg b, Reg c) noexcept { return vfmaq_f32(c, a, b); }
    RAUM_INLINE static Reg fenced(Reg a) noexcept {
        RAUM_FENCE(a);
        return a;
    }
    RAUM_INLINE static Reg sqrt(Reg a) noexcept { return vsqrtq_f32(a); }
    RAUM_INLINE static float bare_sqrt(float x) noexcept { return vget_lane_f32(vsqrt_f32(vdup_n_f32(x)), 0); }
    RAUM_INLINE static double bare_sqrt(double x) noexcept { return vget_lane_f64(vsqrt_f64(vdup_n_f64(x)), 0); }
    RAUM_INLINE static Reg truncated(Reg a) noexcept { return vrndq_f32(a); }
    RAUM_INLINE static Reg rounded_down(Reg a) noexcept { return vrndmq_f32(a); }
    // The instructions for these two treat NaN and -0 in another way.
    RAUM_INLINE static Reg smaller(Reg a, Reg b) noexcept { return select(less(b, a), b, a); }
    RAUM_INLINE static Reg larger(Reg a, Reg b) noexcept { return select(less(a, b), b, a); }

    template <unsigned Lanes>
    RAUM_INLINE static Reg negate_lanes(Reg a) noexcept {
        const Mask signs = in_lanes<Lanes, sign_bit<float>>();
        return floats(veorq_u32(words(a), signs));
    }
    RAUM_INLINE static Reg negate(Reg a) noexcept { return vnegq_f32(a); }
    RAUM_INLINE static Reg abs(Reg a) noexcept { return vabsq_f32(a); }
    RAUM_INLINE static Reg copy_sign(Reg a, Reg source) noexcept {
        return select(vdupq_n_u32(sign_bit<float>), source, a);
    }
    RAUM_INLINE static Reg bit_and(Reg a, Reg b) noexcept { return floats(vandq_u32(words(a), words(b))); }
    RAUM_INLINE static Reg bit_xor(Reg a, Reg b) noexcept { return floats(veorq_u32(words(a), words(b))); }

    RAUM_INLINE static Mask less(Reg a, Reg b) noexcept { return vcltq_f32(a, b); }
    RAUM_INLINE static Mask less_or_equal(Reg a, Reg b) noexcept { return vcleq_f32(a, b); }
    RAUM_INLINE static Mask equal(Reg a, Reg b) noexcept { return vceqq_f32(a, b); }
    RAUM_INLINE static Mask splat_mask(bool x) noexcept { return vdupq_n_u32(x ? UINT32_MAX : 0); }
    RAUM_INLINE static Mask both(Mask a, Mask b) noexcept { return vandq_u32(a, b); }
    RAUM_INLINE static Mask either(Mask a, Mask b) noexcept { return vorrq_u32(a, b); }
    RAUM_INLINE static Mask differ(Mask a, Mask b) noexcept { return veorq_u32(a, b); }
    RAUM_INLINE static Reg select(Mask m, Reg a, Reg b) noexcept { return vbslq_f32(m, a, b); }
    RAUM_INLINE static unsigned bits(Mask m) noexcept { return vaddvq_u32(vandq_u32(m, of_words(1, 2, 4, 8))); }

private:
    RAUM_INLINE static Mask words(Reg a) noexcept { return vreinterpretq_u32_f32(a); }
    RAUM_INLINE static Reg floats(Mask a) noexcept { return vreinterpretq_f32_u32(a); }

    RAUM_INLINE static Mask of_words(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) noexcept {
#if RAUM_GNU
        return Mask{a, b, c, d};
#else
        const std::uint32_t all[] = {a, b, c, d};
        return vld1q_u32(all);
#endif
    }
    /// The numbers of the four bytes of that lane.
    RAUM_FAST static std::uint32_t bytes_of_lane(std::uint32_t lane) noexcept { return 0x03020100 + lane * 0x04040404; }

    template <unsigned Lanes, std::uint32_t Word>
    RAUM_INLINE static Mask in_lanes() noexcept {
        return of_words(Lanes & 1 ? Word : 0, Lanes & 2 ? Word : 0, Lanes & 4 ? Word : 0, Lanes & 8 ? Word : 0);
    }
};

using Native = Neon;

}  // namespace raum::detail::inline RAUM_ISA

#endif
