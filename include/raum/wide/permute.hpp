/// @file
/// Moves the lanes of a pack, at any width.
#pragma once

#include <raum/base/unrolled.hpp>
#include <raum/wide/pack.hpp>

namespace raum::detail::inline RAUM_ISA {

template <InstructionSet I>
using PackOn = Pack<float, I::width, I>;

/// The same register, with its lanes as x, y, z and w.
template <int N, QuadSet I>
RAUM_INLINE QuadOn<I> as_quads(const Pack<float, N, I>& a) noexcept {
    return {Lanes<PackOn<I>>::in(a)};
}

/// The same register, with its lanes as items.
template <QuadSet I>
RAUM_INLINE PackOn<I> as_pack(const QuadOn<I>& a) noexcept {
    return Lanes<PackOn<I>>::of(a.lanes);
}

/// The same shuffle in each quad.
template <int A, int B, int C, int D, int N, QuadSet I>
RAUM_INLINE PackOn<I> shuffle(const Pack<float, N, I>& a) noexcept {
    return as_pack(shuffle<A, B, C, D>(as_quads(a)));
}

/// Sources count modulo the width.
template <LaneMap Map, QuadSet I>
RAUM_INLINE QuadOn<I> permute(const QuadOn<I>& a) noexcept {
    if constexpr (WideSet<I>)
        return {I::template permute<Map>(a.lanes)};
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
template <int Step, int Offset, int Count = Step, QuadSet I>
RAUM_INLINE QuadOn<I> blend_in_step(const QuadOn<I>* row) noexcept {
    if constexpr (Count == 1) {
        return row[0];
    } else {
        constexpr unsigned lanes = lanes_in_step(I::width, Count - 1, Step, Offset);
        return blend_lanes<lanes>(blend_in_step<Step, Offset, Count - 1>(row), row[Count - 1]);
    }
}

/// `a`, computed at this point: see `Pins`.
template <QuadSet I>
RAUM_INLINE QuadOn<I> pinned(const QuadOn<I>& a) noexcept {
    if constexpr (Pins<I>)
        return {I::pinned(a.lanes)};
    else
        return {I::fenced(a.lanes)};
}

}  // namespace raum::detail::inline RAUM_ISA
