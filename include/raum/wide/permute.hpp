/// @file
/// Moves the lanes of a pack, at any width.
#pragma once

#include <raum/base/unrolled.hpp>
#include <raum/wide/pack.hpp>

namespace raum::detail::inline RAUM_ISA {

template <InstructionSet Isa>
using PackOn = Pack<float, Isa::width, Isa>;

/// The same register, with its lanes as x, y, z and w.
template <int N, QuadSet Isa>
RAUM_INLINE QuadOn<Isa> as_quads(const Pack<float, N, Isa>& a) noexcept {
    return {Lanes<PackOn<Isa>>::in(a)};
}

/// The same register, with its lanes as items.
template <QuadSet Isa>
RAUM_INLINE PackOn<Isa> as_pack(const QuadOn<Isa>& a) noexcept {
    return Lanes<PackOn<Isa>>::of(a.lanes);
}

/// The same shuffle in each quad.
template <int A, int B, int C, int D, int N, QuadSet Isa>
RAUM_INLINE PackOn<Isa> shuffle(const Pack<float, N, Isa>& a) noexcept {
    return as_pack(shuffle<A, B, C, D>(as_quads(a)));
}

/// Sources count modulo the width.
template <LaneMap Map, QuadSet Isa>
RAUM_INLINE QuadOn<Isa> permute(const QuadOn<Isa>& a) noexcept {
    if constexpr (WideSet<Isa>)
        return {Isa::template permute<Map>(a.lanes)};
    else
        return shuffle<Map.of[0] % 4, Map.of[1] % 4, Map.of[2] % 4, Map.of[3] % 4>(a);
}

/// The lanes of register `k` of a row whose place in the row is `offset`, modulo `step`.
consteval unsigned lanes_in_step(int width, int k, int step, int offset) noexcept {
    unsigned lanes = 0;
    for (int lane = 0; lane < width; ++lane) lanes |= (k * width + lane) % step == offset ? 1U << lane : 0;
    return lanes;
}

/// Of an odd number of registers in a row, every `Step`th float from `Offset` on, where it stands: no two are in the
/// same lane. It takes them from the first `Count` registers only.
template <int Step, int Offset, int Count = Step, QuadSet Isa>
RAUM_INLINE QuadOn<Isa> blend_in_step(const QuadOn<Isa>* row) noexcept {
    if constexpr (Count == 1) {
        return row[0];
    } else {
        constexpr unsigned lanes = lanes_in_step(Isa::width, Count - 1, Step, Offset);
        return blend_lanes<lanes>(blend_in_step<Step, Offset, Count - 1>(row), row[Count - 1]);
    }
}

/// `a`, computed at this point: see `Pins`.
template <QuadSet Isa>
RAUM_INLINE QuadOn<Isa> pinned(const QuadOn<Isa>& a) noexcept {
    if constexpr (Pins<Isa>)
        return {Isa::pinned(a.lanes)};
    else
        return {Isa::fenced(a.lanes)};
}

}  // namespace raum::detail::inline RAUM_ISA
