/// @file
/// Between a row of registers that hold whole items and one register for each field, by permutations alone.
///
/// One instruction can take any lanes of two registers, but on Zen 4 it keeps a fused product waiting. Blends, and
/// shuffles of one register or within quads, do not.
#pragma once

#include <raum/wide/permute.hpp>

// NOLINTBEGIN(bugprone-implicit-widening-of-multiplication-result): these are products of lane and field numbers
namespace raum::detail::inline RAUM_ISA {

template <PermutingSet Isa>
class Interleaving {
public:
    using Q = QuadOn<Isa>;

    /// Takes items of `Count` floats apart, by one factor of `Count` at a time. The fields are written `Step` apart.
    template <int Count, int Step = 1>
    RAUM_INLINE static void deinterleave(const Q* row, Q* fields) noexcept {
        if constexpr (Count == 1) {
            fields[0] = row[0];
        } else if constexpr (Count == 4) {
            Q q[4] = {row[0], row[1], row[2], row[3]};
            transpose_lanes(q[0], q[1], q[2], q[3]);
            unrolled<4>([&](int f) RAUM_LAMBDA { fields[f * Step] = permute<across_quads>(q[f]); });
        } else {
            constexpr int n = first_factor(Count);
            unrolled<n>([&](auto offset) RAUM_LAMBDA {
                Q part[Count / n];
                unrolled<Count / n>([&](int k) RAUM_LAMBDA {
                    part[k] = every_nth<n, decltype(offset)::value, (Count * Step > 3)>(row + n * k);
                });
                deinterleave<Count / n, Step * n>(part, fields + offset * Step);
            });
        }
    }

    /// The reverse.
    template <int Count, int Step = 1>
    RAUM_INLINE static void interleave(const Q* fields, Q* row) noexcept {
        if constexpr (Count == 1) {
            row[0] = fields[0];
        } else if constexpr (Count == 4) {
            unrolled<4>([&](int f) RAUM_LAMBDA { row[f] = permute<across_quads>(fields[f * Step]); });
            transpose_lanes(row[0], row[1], row[2], row[3]);
        } else {
            constexpr int n = first_factor(Count);
            Q parts[n][Count / n];
            unrolled<n>([&](int j) RAUM_LAMBDA { interleave<Count / n, Step * n>(fields + j * Step, parts[j]); });
            unrolled<Count>([&](auto k) RAUM_LAMBDA {
                constexpr int place = decltype(k)::value % n;
                row[k] = {Isa::template permute<by_turns<n, place>>(parts[0][k / n].lanes, parts[1][k / n].lanes)};
                unrolled<n, 2>([&](auto j) RAUM_LAMBDA {
                    constexpr unsigned lanes = lanes_in_step(width, place, n, decltype(j)::value);
                    row[k] = blend_lanes<lanes>(row[k], permute<by_turns<n, place>>(parts[j][k / n]));
                });
            });
        }
    }

private:
    static constexpr int width = Isa::width;

    /// Lane r of quad q becomes lane q of quad r.
    static constexpr LaneMap across_quads = LaneMap::by([](int lane) { return lane % 4 * 4 + lane / 4; });

    /// For register `Place` of the row in which `N` registers take turns. The second of them is a second operand.
    template <int N, int Place>
    static constexpr LaneMap by_turns = LaneMap::by(
        [](int lane) { return (width * Place + lane) / N + ((width * Place + lane) % N == 1 ? width : 0); });

    /// For every `N`th float of a row of `N` registers. The last of them is a second operand.
    template <int N, int Offset>
    static constexpr LaneMap in_step = LaneMap::by(
        [](int lane) { return (N * lane + Offset) % width + ((N * lane + Offset) / width == N - 1 ? width : 0); });

    /// Fours are left for the end.
    static constexpr int first_factor(int n) noexcept { return n % 3 == 0 ? 3 : n % 2 == 0 ? 2 : n; }

    /// `N` is 2, or odd. With `Fewest`, it saves an instruction by permuting two registers at once.
    template <int N, int Offset, bool Fewest>
    RAUM_INLINE static Q every_nth(const Q* row) noexcept {
        if constexpr (N == 2 || (N == 3 && Fewest))
            return {Isa::template permute<in_step<N, Offset>>(blend_in_step<N, Offset, N - 1>(row).lanes,
                                                              row[N - 1].lanes)};
        else
            return permute<in_step<N, Offset>>(blend_in_step<N, Offset>(row));
    }
};

}  // namespace raum::detail::inline RAUM_ISA
// NOLINTEND(bugprone-implicit-widening-of-multiplication-result)
