/// @file
/// What an instruction set offers: a struct with a register, a mask, and the static functions that these concepts list.
///
/// `QuadOn` takes a register's lanes as x, y, z and w, and `Pack` takes them as items. A new instruction set is a file
/// like wasm.hpp, which tests for its processor and names itself `Native`, and an `#include` in native.hpp.
#pragma once

#include <raum/base/rounding.hpp>

/// A product or quotient of registers of `I`, which under RAUM_DETERMINISTIC is not fused into a later sum.
#if defined(RAUM_DETERMINISTIC)
#define RAUM_UNFUSED(I, result) I::fenced(result)
#else
#define RAUM_UNFUSED(I, result) result
#endif

namespace raum::detail::inline RAUM_ISA {

/// Work by lane, which is all that a pack needs.
template <class I>
concept InstructionSet = requires(typename I::Reg r, typename I::Mask m, typename I::Scalar x, void* address) {
    I::width;
    r = I::splat(x);
    r = I::splat_bits(std::uint32_t{});
    r = I::load(address);  // No address needs alignment.
    I::store(address, r);

    r = I::add(r, r);
    r = I::subtract(r, r);
    r = I::multiply(r, r);
    r = I::divide(r, r);
    r = I::mul_add(r, r, r);  // Fused where the processor can.
    r = I::fenced(r);         // Never fused into a later operation.
    r = I::sqrt(r);
    r = I::truncated(r);
    r = I::smaller(r, r);  // These two give the first if either is NaN.
    r = I::larger(r, r);
    r = I::negate(r);
    r = I::abs(r);
    r = I::copy_sign(r, r);
    r = I::bit_and(r, r);
    r = I::bit_xor(r, r);

    m = I::less(r, r);
    m = I::less_or_equal(r, r);
    m = I::equal(r, r);
    m = I::splat_mask(true);
    m = I::both(m, m);
    m = I::either(m, m);
    m = I::differ(m, m);
    r = I::select(m, r, r);
    I::bits(m);  // One bit for each lane, from the lowest.
};

/// A register that is a row of quads: groups of four lanes, which is as far as a cheap shuffle reaches.
template <class I>
concept QuadSet = InstructionSet<I> && I::width % 4 == 0 && requires(typename I::Reg r, void* const* addresses) {
    r = I::splat_quad(addresses[0]);
    r = I::template load_quads<3>(addresses);  // Each quad has its own address, where 3 or 4 floats are touched.
    I::template store_quads<3>(addresses, r);
    r = I::template shuffle<0, 1, 2, 3>(r);
    r = I::template shuffle<0, 1, 2, 3>(r, r);  // In each quad, two lanes of the first, then two of the second.
    r = I::template blend<0b0001>(r, r);        // The second in the lanes whose bit is set, else the first.
    r = I::template negate_lanes<0b0001>(r);    // The four bits count for each quad.
};

/// A register of one quad, for single values.
template <class I>
concept FourLaneSet = QuadSet<I> && I::width == 4 && requires(typename I::Reg r, typename I::Scalar x) {
    I::name;
    r = I::make(x, x, x, x);
    r = I::make(x, x, x);  // The last lane repeats the third.
    x = I::template lane<0>(r);
};

/// What a processor's own file defines.
template <class I>
concept NativeSet = FourLaneSet<I> && requires(typename I::Reg r, float x, double y) {
    r = I::rounded_down(r);
    x = I::bare_sqrt(x);  // Without the branch that sets `errno`.
    y = I::bare_sqrt(y);
};

/// The lane that each lane of a result is taken from.
struct LaneMap {
    int of[16];

    template <class Source>
        requires std::is_invocable_r_v<int, Source, int>
    static consteval LaneMap by(Source source) noexcept {
        LaneMap map{};
        for (int lane = 0; lane < 16; ++lane) map.of[lane] = source(lane);
        return map;
    }
};

/// A register of several quads.
template <class I>
concept WideSet = QuadSet<I> && (I::width > 4) && requires(typename I::Reg r, std::uint32_t* numbers) {
    r = I::template permute<LaneMap{}>(r);  // Sources count modulo the width.
    I::list_lanes(0U, 0U, numbers);  // Writes the second plus the number of each set bit, in room for `width` numbers.
};

/// A register of two quads.
template <class I>
concept TwoQuadSet = WideSet<I> && requires(typename I::Reg r) {
    r = I::template halves<0>(r, r);  // The low or the high quads of both.
};

/// A register any of whose lanes one instruction can move.
template <class I>
concept PermutingSet = WideSet<I> && requires(typename I::Reg r, void* address) {
    r = I::template permute<LaneMap{}>(r, r);  // The lanes of the second count on from those of the first.
    r = I::template load_first<1>(address);    // The other lanes are zero.
    I::template store_first<1>(address, r);
};

// Shortcuts, which no instruction set needs to have.

/// 1 / sqrt within 2^-14.
template <class I>
concept EstimatesInverseSqrt = requires(typename I::Reg r) { r = I::estimate_inverse_sqrt(r); };

/// One field of `width` items of three floats.
template <class I>
concept LoadsTriples = requires(typename I::Reg r, const float* p) { r = I::template field_of_triples<0>(p); };

/// `fenced`, also where nothing could be fused. g++ would put off the arithmetic of an unrolled loop until the results
/// are stored, and run out of registers for the operands.
template <class I>
concept Pins = requires(typename I::Reg r) { r = I::pinned(r); };

}  // namespace raum::detail::inline RAUM_ISA
