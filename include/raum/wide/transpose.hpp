/// @file
/// Between items that lie in memory and packs of their fields.
#pragma once

#include <raum/wide/interleave.hpp>

// NOLINTBEGIN(bugprone-implicit-widening-of-multiplication-result): these are products of lane and field numbers
namespace raum::detail::inline RAUM_ISA {

/// The float at an address of any alignment, in every lane.
template <Quad Q>
RAUM_INLINE Q splat_from(const void* address) noexcept {
    return Q::splat(OneLane::load(address).at[0]);
}

/// Quad q is the `Size` floats, 3 or 4, at `first + q * step`.
template <QuadSet Isa, int Size = 4>
RAUM_INLINE QuadOn<Isa> load_quads(const void* first, std::size_t step) noexcept {
    const auto* const bytes = static_cast<const char*>(first);
    if constexpr (Isa::width == 4) {
        return {Isa::template load_quads<Size>(&first)};
    } else {
        const void* const addresses[] = {bytes, bytes + step, Isa::width > 8 ? bytes + 2 * step : nullptr,
                                         Isa::width > 8 ? bytes + 3 * step : nullptr};
        return {Isa::template load_quads<Size>(addresses)};
    }
}

template <int Size = 4, QuadSet Isa>
RAUM_INLINE void store_quads(void* first, std::size_t step, const QuadOn<Isa>& a) noexcept {
    auto* const bytes = static_cast<char*>(first);
    void* const addresses[] = {bytes, Isa::width > 4 ? bytes + step : nullptr,
                               Isa::width > 8 ? bytes + 2 * step : nullptr,
                               Isa::width > 8 ? bytes + 3 * step : nullptr};
    Isa::template store_quads<Size>(addresses, a.lanes);
}

/// Reads the `Count` floats at `first + lane * step` for each lane, and no other byte.
template <int Count, int N, InstructionSet Isa>
RAUM_INLINE void gather(const char* first, std::size_t step, Pack<float, N, Isa>* fields) noexcept {
    if constexpr (N == 1) {
        unrolled<Count>([&](int f) RAUM_LAMBDA { fields[f] = Lanes<PackOn<Isa>>::of(Isa::load(first + 4 * f)); });
    } else if constexpr (Count < 3) {
        float values[Count][Isa::width];
        for (std::size_t lane = 0; lane < N; ++lane) {
            for (int f = 0; f < Count; ++f) std::memcpy(&values[f][lane], first + lane * step + 4 * f, sizeof(float));
        }
        for (int f = 0; f < Count; ++f) fields[f] = PackOn<Isa>::load(values[f]);
    } else {
        constexpr int size = Count < 4 ? 3 : 4;
        unrolled<(Count + 3) / 4>([&](auto group) RAUM_LAMBDA {
            // The last group of four reaches back into the one before.
            constexpr int start = component_min(4 * decltype(group)::value, Count - size);
            const char* const p = first + 4 * start;
            QuadOn<Isa> q[4] = {load_quads<Isa, size>(p, 4 * step), load_quads<Isa, size>(p + step, 4 * step),
                                load_quads<Isa, size>(p + 2 * step, 4 * step),
                                load_quads<Isa, size>(p + 3 * step, 4 * step)};
            transpose_lanes(q[0], q[1], q[2], q[3]);
            unrolled<size, 4 * decltype(group)::value - start>([&](int f)
                                                                   RAUM_LAMBDA { fields[start + f] = as_pack(q[f]); });
        });
    }
}

/// The reverse.
template <int Count, int N, InstructionSet Isa>
RAUM_INLINE void scatter(char* first, std::size_t step, const Pack<float, N, Isa>* fields) noexcept {
    if constexpr (N == 1) {
        unrolled<Count>([&](int f) RAUM_LAMBDA { Isa::store(first + 4 * f, Lanes<PackOn<Isa>>::in(fields[f])); });
    } else if constexpr (Count < 3) {
        float values[Count][Isa::width];
        for (int f = 0; f < Count; ++f) fields[f].store(values[f]);
        for (std::size_t lane = 0; lane < N; ++lane) {
            for (int f = 0; f < Count; ++f) std::memcpy(first + lane * step + 4 * f, &values[f][lane], sizeof(float));
        }
    } else {
        constexpr int size = Count < 4 ? 3 : 4;
        unrolled<(Count + 3) / 4>([&](auto group) RAUM_LAMBDA {
            constexpr int start = component_min(4 * decltype(group)::value, Count - size);
            QuadOn<Isa> q[4] = {as_quads(fields[start]), as_quads(fields[start + 1]), as_quads(fields[start + 2]),
                                as_quads(fields[start + size - 1])};
            transpose_lanes(q[0], q[1], q[2], q[3]);
            unrolled<4>([&](std::size_t r)
                            RAUM_LAMBDA { store_quads<size>(first + 4 * start + r * step, 4 * step, q[r]); });
        });
    }
}

/// `gather` of items that have no gap between them.
template <int Count, int N, InstructionSet Isa>
RAUM_INLINE void load_items(const float* p, Pack<float, N, Isa>* fields) noexcept {
    if constexpr (Count == 1) {
        fields[0] = PackOn<Isa>::load(p);
    } else if constexpr (PermutingSet<Isa>) {
        QuadOn<Isa> row[Count];
        QuadOn<Isa> apart[Count];
        unrolled<Count>([&](int k) RAUM_LAMBDA { row[k] = QuadOn<Isa>::load_at(p + k * N); });
        Interleaving<Isa>::template deinterleave<Count>(row, apart);
        unrolled<Count>([&](int f) RAUM_LAMBDA { fields[f] = as_pack(apart[f]); });
    } else if constexpr (Count == 3 && LoadsTriples<Isa>) {
        unrolled<3>([&](auto f) RAUM_LAMBDA {
            fields[f] = Lanes<PackOn<Isa>>::of(Isa::template field_of_triples<decltype(f)::value>(p));
        });
    } else if constexpr (Count == 3 && QuadSet<Isa>) {
        const auto a = load_quads<Isa>(p, 12 * sizeof(float));      // x y z x
        const auto b = load_quads<Isa>(p + 4, 12 * sizeof(float));  // y z x y
        const auto c = load_quads<Isa>(p + 8, 12 * sizeof(float));  // z x y z
        const auto early_yz = shuffle<1, 2, 0, 1>(a, b);
        const auto late_xy = shuffle<2, 3, 1, 2>(b, c);
        fields[0] = as_pack(shuffle<0, 3, 0, 2>(a, late_xy));
        fields[1] = as_pack(shuffle<0, 2, 1, 3>(early_yz, late_xy));
        fields[2] = as_pack(shuffle<1, 3, 0, 3>(early_yz, c));
    } else {
        gather<Count>(reinterpret_cast<const char*>(p), Count * sizeof(float), fields);
    }
}

/// The reverse.
template <int Count, int N, InstructionSet Isa>
RAUM_INLINE void store_items(float* p, const Pack<float, N, Isa>* fields) noexcept {
    if constexpr (Count == 1) {
        fields[0].store(p);
    } else if constexpr (PermutingSet<Isa>) {
        QuadOn<Isa> apart[Count];
        QuadOn<Isa> row[Count];
        unrolled<Count>([&](int f) RAUM_LAMBDA { apart[f] = as_quads(fields[f]); });
        Interleaving<Isa>::template interleave<Count>(apart, row);
        unrolled<Count>([&](int k) RAUM_LAMBDA { row[k].store_at(p + k * N); });
    } else if constexpr (Count == 3 && QuadSet<Isa>) {
        const auto xy = shuffle<0, 2, 0, 2>(as_quads(fields[0]), as_quads(fields[1]));
        const auto yz = shuffle<1, 3, 1, 3>(as_quads(fields[1]), as_quads(fields[2]));
        const auto zx = shuffle<0, 2, 1, 3>(as_quads(fields[2]), as_quads(fields[0]));
        store_quads(p, 12 * sizeof(float), shuffle<0, 2, 0, 2>(xy, zx));
        store_quads(p + 4, 12 * sizeof(float), shuffle<0, 2, 1, 3>(yz, xy));
        store_quads(p + 8, 12 * sizeof(float), shuffle<1, 3, 1, 3>(zx, yz));
    } else if constexpr (Count % 4 == 0 && TwoQuadSet<Isa>) {
        // Each half of these is a run of four items, and whole registers take half as many stores.
        QuadOn<Isa> row[Count];
        unrolled<Count>([&](int f) RAUM_LAMBDA { row[f % 4 * Count / 4 + f / 4] = as_quads(fields[f]); });
        unrolled<Count / 4>([&](int k) RAUM_LAMBDA {
            transpose_lanes(row[k], row[k + Count / 4], row[k + Count / 2], row[k + 3 * Count / 4]);
        });
        unrolled<Count / 2>([&](int k) RAUM_LAMBDA {
            Isa::store(p + 8 * k, Isa::template halves<0>(row[2 * k].lanes, row[2 * k + 1].lanes));
            Isa::store(p + 8 * k + 4 * Count, Isa::template halves<1>(row[2 * k].lanes, row[2 * k + 1].lanes));
        });
    } else {
        scatter<Count>(reinterpret_cast<char*>(p), Count * sizeof(float), fields);
    }
}

}  // namespace raum::detail::inline RAUM_ISA
// NOLINTEND(bugprone-implicit-widening-of-multiplication-result)
