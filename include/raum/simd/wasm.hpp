/// @file
/// Four lanes on WebAssembly's SIMD. Nothing of relaxed SIMD is used, whose results depend on the processor.
#pragma once

#include <raum/simd/instruction_set.hpp>

#if defined(__wasm_simd128__) && RAUM_GNU && !defined(RAUM_NO_SIMD)
#define RAUM_HAS_NATIVE

#include <wasm_simd128.h>

namespace raum::detail::inline RAUM_ISA {

struct Wasm {
    static constexpr const char* name = "wasm";
    static constexpr int width = 4;

    using Scalar = float;
    using Reg = v128_t;
    using Mask = v128_t;

    RAUM_INLINE static Reg make(float a, float b, float c, float d) noexcept { return wasm_f32x4_make(a, b, c, d); }
    RAUM_INLINE static Reg make(float a, float b, float c) noexcept { return make(a, b, c, c); }
    RAUM_INLINE static Reg splat(float x) noexcept { return wasm_f32x4_splat(x); }
    RAUM_INLINE static Reg splat_bits(std::uint32_t x) noexcept { return wasm_u32x4_splat(x); }
    RAUM_INLINE static Reg splat_quad(const void* p) noexcept { return load(p); }
    RAUM_INLINE static Reg load(const void* p) noexcept { return wasm_v128_load(p); }
    RAUM_INLINE static void store(void* p, Reg a) noexcept { wasm_v128_store(p, a); }
    template <int Size>
    RAUM_INLINE static Reg load_quads(const void* const* p) noexcept {
        if constexpr (Size == 4) return load(*p);
        return wasm_v128_load32_lane(static_cast<const char*>(*p) + 8, wasm_v128_load64_zero(*p), 2);
    }
    template <int Size>
    RAUM_INLINE static void store_quads(void* const* p, Reg a) noexcept {
        if constexpr (Size == 4) {
            store(*p, a);
        } else {
            wasm_v128_store64_lane(*p, a, 0);
            wasm_v128_store32_lane(static_cast<char*>(*p) + 8, a, 2);
        }
    }

    template <int Lane>
    RAUM_INLINE static float lane(Reg a) noexcept {
        return wasm_f32x4_extract_lane(a, Lane);
    }
    template <int A, int B, int C, int D>
    RAUM_INLINE static Reg shuffle(Reg a) noexcept {
        return wasm_i32x4_shuffle(a, a, A, B, C, D);
    }
    template <int A, int B, int C, int D>
    RAUM_INLINE static Reg shuffle(Reg a, Reg b) noexcept {
        return wasm_i32x4_shuffle(a, b, A, B, C + 4, D + 4);
    }
    template <unsigned Lanes>
    RAUM_INLINE static Reg blend(Reg a, Reg b) noexcept {
        return wasm_i32x4_shuffle(a, b, Lanes & 1 ? 4 : 0, Lanes & 2 ? 5 : 1, Lanes & 4 ? 6 : 2, Lanes & 8 ? 7 : 3);
    }

    RAUM_INLINE static Reg add(Reg a, Reg b) noexcept { return wasm_f32x4_add(a, b); }
    RAUM_INLINE static Reg subtract(Reg a, Reg b) noexcept { return wasm_f32x4_sub(a, b); }
    RAUM_INLINE static Reg multiply(Reg a, Reg b) noexcept { return wasm_f32x4_mul(a, b); }
    RAUM_INLINE static Reg divide(Reg a, Reg b) noexcept { return wasm_f32x4_div(a, b); }
    RAUM_INLINE static Reg mul_add(Reg a, Reg b, Reg c) noexcept { return add(multiply(a, b), c); }
    RAUM_INLINE static Reg fenced(Reg a) noexcept {
        RAUM_FENCE(a);
        return a;
    }
    RAUM_INLINE static Reg sqrt(Reg a) noexcept { return wasm_f32x4_sqrt(a); }
    RAUM_INLINE static float bare_sqrt(float x) noexcept { return __builtin_sqrtf(x); }
    RAUM_INLINE static double bare_sqrt(double x) noexcept { return __builtin_sqrt(x); }
    RAUM_INLINE static Reg truncated(Reg a) noexcept { return wasm_f32x4_trunc(a); }
    RAUM_INLINE static Reg rounded_down(Reg a) noexcept { return wasm_f32x4_floor(a); }
    RAUM_INLINE static Reg smaller(Reg a, Reg b) noexcept { return wasm_f32x4_pmin(a, b); }
    RAUM_INLINE static Reg larger(Reg a, Reg b) noexcept { return wasm_f32x4_pmax(a, b); }

    template <unsigned Lanes>
    RAUM_INLINE static Reg negate_lanes(Reg a) noexcept {
        return a ^ blend<Lanes>(splat_bits(0), splat_bits(sign_bit<float>));
    }
    RAUM_INLINE static Reg negate(Reg a) noexcept { return wasm_f32x4_neg(a); }
    RAUM_INLINE static Reg abs(Reg a) noexcept { return wasm_f32x4_abs(a); }
    RAUM_INLINE static Reg copy_sign(Reg a, Reg source) noexcept {
        return select(splat_bits(sign_bit<float>), source, a);
    }
    RAUM_INLINE static Reg bit_and(Reg a, Reg b) noexcept { return a & b; }
    RAUM_INLINE static Reg bit_xor(Reg a, Reg b) noexcept { return a ^ b; }

    RAUM_INLINE static Mask less(Reg a, Reg b) noexcept { return wasm_f32x4_lt(a, b); }
    RAUM_INLINE static Mask less_or_equal(Reg a, Reg b) noexcept { return wasm_f32x4_le(a, b); }
    RAUM_INLINE static Mask equal(Reg a, Reg b) noexcept { return wasm_f32x4_eq(a, b); }
    RAUM_INLINE static Mask splat_mask(bool x) noexcept { return splat_bits(x ? UINT32_MAX : 0); }
    RAUM_INLINE static Mask both(Mask a, Mask b) noexcept { return a & b; }
    RAUM_INLINE static Mask either(Mask a, Mask b) noexcept { return a | b; }
    RAUM_INLINE static Mask differ(Mask a, Mask b) noexcept { return a ^ b; }
    RAUM_INLINE static Reg select(Mask m, Reg a, Reg b) noexcept { return wasm_v128_bitselect(a, b, m); }
    RAUM_INLINE static unsigned bits(Mask m) noexcept { return wasm_i32x4_bitmask(m); }
};

using Native = Wasm;

}  // namespace raum::detail::inline RAUM_ISA

#endif
