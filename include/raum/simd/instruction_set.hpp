/// @file
/// What an instruction set offers: a struct with a register, a mask, and the static functions that these concepts list.
///
/// `QuadOn` takes a register's lanes as x, y, z and w, and `Pack` takes them as items. A new instruction set is a file
/// like wasm.hpp, which tests for its processor and names itself `Native`, and an `#include` in native.hpp.
#pragma once

#include <raum/base/rounding.hpp>

/// A product or quotient of registers of `Isa`, which under RAUM_DETERMINISTIC is not fused into a later sum.
#if defined(RAUM_DETERMINISTIC)
#define RAUM_UNFUSED(Isa, result) Isa::fenced(result)
#else
#define RAUM_UNFUSED(Isa, result) result
#endif

namespace raum::detail::inline RAUM_ISA {

/// A back end's registers, with the loads, stores and arithmetic that treat each lane by itself. A pack needs no more.
template <class Isa>
concept InstructionSet = requires(typename Isa::Reg r, typename Isa::Mask m, typename Isa::Scalar x, void* address) {
    Isa::width;
    r = Isa::splat(x);
    r = Isa::splat_bits(std::uint32_t{});
    r = Isa::load(address);  // No address needs alignment.
    Isa::store(address, r);

    r = Isa::add(r, r);
    r = Isa::subtract(r, r);
    r = Isa::multiply(r, r);
    r = Isa::divide(r, r);
    r = Isa::mul_add(r, r, r);  // Fused where the processor can.
    r = Isa::fenced(r);         // Never fused into a later operation.
    r = Isa::sqrt(r);
    r = Isa::truncated(r);
    r = Isa::smaller(r, r);  // These two give the first if either is NaN.
    r = Isa::larger(r, r);
    r = Isa::negate(r);
    r = Isa::abs(r);
    r = Isa::copy_sign(r, r);
    r = Isa::bit_and(r, r);
    r = Isa::bit_xor(r, r);

    m = Isa::less(r, r);
    m = Isa::less_or_equal(r, r);
    m = Isa::equal(r, r);
    m = Isa::splat_mask(true);
    m = Isa::both(m, m);
    m = Isa::either(m, m);
    m = Isa::differ(m, m);
    r = Isa::select(m, r, r);
    Isa::bits(m);  // One bit for each lane, from the lowest.
};

/// A register that is a row of quads: groups of four lanes, which is as far as a cheap shuffle reaches.
template <class Isa>
concept QuadSet = InstructionSet<Isa> && Isa::width % 4 == 0 && requires(typename Isa::Reg r, void* const* addresses) {
    r = Isa::splat_quad(addresses[0]);
    r = Isa::template load_quads<3>(addresses);  // Each quad has its own address, where 3 or 4 floats are touched.
    Isa::template store_quads<3>(addresses, r);
    r = Isa::template shuffle<0, 1, 2, 3>(r);
    r = Isa::template shuffle<0, 1, 2, 3>(r, r);  // In each quad, two lanes of the first, then two of the second.
    r = Isa::template blend<0b0001>(r, r);        // The second in the lanes whose bit is set, else the first.
    r = Isa::template negate_lanes<0b0001>(r);    // The four bits count for each quad.
};

/// A register of one quad, for single values.
template <class Isa>
concept FourLaneSet = QuadSet<Isa> && Isa::width == 4 && requires(typename Isa::Reg r, typename Isa::Scalar x) {
    Isa::name;
    r = Isa::make(x, x, x, x);
    r = Isa::make(x, x, x);  // The last lane repeats the third.
    x = Isa::template lane<0>(r);
};

/// What a processor's own file defines.
template <class Isa>
concept NativeSet = FourLaneSet<Isa> && requires(typename Isa::Reg r, float x, double y) {
    r = Isa::rounded_down(r);
    x = Isa::bare_sqrt(x);  // Without the branch that sets `errno`.
    y = Isa::bare_sqrt(y);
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
template <class Isa>
concept WideSet = QuadSet<Isa> && (Isa::width > 4) && requires(typename Isa::Reg r, std::uint32_t* numbers) {
    r = Isa::template permute<LaneMap{}>(r);  // Sources count modulo the width.
    Isa::list_lanes(0U, 0U,
                    numbers);  // Writes the second plus the number of each set bit, in room for `width` numbers.
};

/// A register of two quads.
template <class Isa>
concept TwoQuadSet = WideSet<Isa> && requires(typename Isa::Reg r) {
    r = Isa::template halves<0>(r, r);  // The low or the high quads of both.
};

/// A register any of whose lanes one instruction can move.
template <class Isa>
concept PermutingSet = WideSet<Isa> && requires(typename Isa::Reg r, void* address) {
    r = Isa::template permute<LaneMap{}>(r, r);  // The lanes of the second count on from those of the first.
    r = Isa::template load_first<1>(address);    // The other lanes are zero.
    Isa::template store_first<1>(address, r);
};

// Shortcuts, which no instruction set needs to have.

/// 1 / sqrt within 2^-14.
template <class Isa>
concept EstimatesInverseSqrt = requires(typename Isa::Reg r) { r = Isa::estimate_inverse_sqrt(r); };

/// One field of `width` items of three floats.
template <class Isa>
concept LoadsTriples = requires(typename Isa::Reg r, const float* p) { r = Isa::template field_of_triples<0>(p); };

/// `fenced`, also where nothing could be fused. g++ would put off the arithmetic of an unrolled loop until the results
/// are stored, and run out of registers for the operands.
template <class Isa>
concept Pins = requires(typename Isa::Reg r) { r = Isa::pinned(r); };

}  // namespace raum::detail::inline RAUM_ISA
