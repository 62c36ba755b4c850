/// @file
/// Two registers of an instruction set as one, for packs that are wider than the hardware. It has only what a pack
/// needs.
#pragma once

#include <raum/simd/instruction_set.hpp>

namespace raum::detail::inline RAUM_ISA {

template <InstructionSet Half>
struct Twice {
    static constexpr int width = 2 * Half::width;

    using Scalar = float;
    struct Reg {
        typename Half::Reg low, high;
    };
    struct Mask {
        typename Half::Mask low, high;
    };

    RAUM_INLINE static Reg splat(float x) noexcept { return {Half::splat(x), Half::splat(x)}; }
    RAUM_INLINE static Reg splat_bits(std::uint32_t x) noexcept { return {Half::splat_bits(x), Half::splat_bits(x)}; }
    RAUM_INLINE static Mask splat_mask(bool x) noexcept { return {Half::splat_mask(x), Half::splat_mask(x)}; }
    RAUM_INLINE static Reg load(const void* p) noexcept {
        return {Half::load(p), Half::load(static_cast<const float*>(p) + Half::width)};
    }
    RAUM_INLINE static void store(void* p, const Reg& a) noexcept {
        Half::store(p, a.low);
        Half::store(static_cast<float*>(p) + Half::width, a.high);
    }
    RAUM_INLINE static unsigned bits(const Mask& m) noexcept {
        return Half::bits(m.low) | Half::bits(m.high) << Half::width;
    }

#define RAUM_ON_HALVES(Result, name)                                                                                   \
    template <OneOf<Reg, Mask>... Operands>                                                                            \
    RAUM_INLINE static Result name(const Operands&... operands) noexcept {                                             \
        return {Half::name(operands.low...), Half::name(operands.high...)};                                            \
    }

    RAUM_ON_HALVES(Reg, add)
    RAUM_ON_HALVES(Reg, subtract)
    RAUM_ON_HALVES(Reg, multiply)
    RAUM_ON_HALVES(Reg, divide)
    RAUM_ON_HALVES(Reg, mul_add)
    RAUM_ON_HALVES(Reg, fenced)
    RAUM_ON_HALVES(Reg, sqrt)
    RAUM_ON_HALVES(Reg, truncated)
    RAUM_ON_HALVES(Reg, smaller)
    RAUM_ON_HALVES(Reg, larger)
    RAUM_ON_HALVES(Reg, negate)
    RAUM_ON_HALVES(Reg, abs)
    RAUM_ON_HALVES(Reg, copy_sign)
    RAUM_ON_HALVES(Reg, bit_and)
    RAUM_ON_HALVES(Reg, bit_xor)
    RAUM_ON_HALVES(Reg, select)
    RAUM_ON_HALVES(Mask, less)
    RAUM_ON_HALVES(Mask, less_or_equal)
    RAUM_ON_HALVES(Mask, equal)
    RAUM_ON_HALVES(Mask, both)
    RAUM_ON_HALVES(Mask, either)
    RAUM_ON_HALVES(Mask, differ)

#undef RAUM_ON_HALVES
};

}  // namespace raum::detail::inline RAUM_ISA
