/// @file
/// Between items that lie one after another in memory and packs of their fields. A back end that has a quicker way for
/// one of these offers a function of the same name.
#pragma once

#include <raum/wide/pack.hpp>

#include <utility>

// NOLINTBEGIN(bugprone-implicit-widening-of-multiplication-result): these are products of lane and field numbers
namespace raum::detail::inline RAUM_ISA {

template <Backend I>
using PackOn = Pack<float, I::width, I>;

template <class F>
concept Addressing = std::is_invocable_r_v<const void*, F, int>;

template <Backend I>
struct Moves {
    using P = PackOn<I>;
    using L = Lanes<P>;

    static constexpr int quads = I::width / 4;

    template <int A, int B, int C, int D>
    RAUM_INLINE static P shuffle(const P& a, const P& b) noexcept {
        return L::of(I::template shuffle<A, B, C, D>(L::in(a), L::in(b)));
    }

    template <int A, int B, int C, int D>
    RAUM_INLINE static P shuffle(const P& a) noexcept {
        return L::of(I::template shuffle<A, B, C, D>(L::in(a)));
    }

    /// `a`, computed at this point. g++ would put off the arithmetic of an unrolled loop until the results are stored,
    /// and run out of registers for the operands.
    RAUM_INLINE static P pinned(const P& a) noexcept {
        if constexpr (requires { I::pinned(L::in(a)); })
            return L::of(I::pinned(L::in(a)));
        else
            return rounded(a);
    }

    /// Quad q comes from `address(q)`.
    template <int Size, Addressing F>
    RAUM_INLINE static P load_quads(const F& address) noexcept {
        const void* addresses[quads];
        unrolled<quads>([&](int q) RAUM_LAMBDA { addresses[q] = address(q); });
        return L::of(I::template load_quads<Size>(addresses));
    }

    template <int Size, Addressing F>
    RAUM_INLINE static void store_quads(const F& address, const P& a) noexcept {
        void* addresses[quads];
        unrolled<quads>([&](int q) RAUM_LAMBDA { addresses[q] = address(q); });
        I::template store_quads<Size>(addresses, L::in(a));
    }

    /// Transposes each quad of four packs.
    RAUM_INLINE static void transpose(P (&p)[4]) noexcept {
        const P ab_low = shuffle<0, 1, 0, 1>(p[0], p[1]);
        const P ab_high = shuffle<2, 3, 2, 3>(p[0], p[1]);
        const P cd_low = shuffle<0, 1, 0, 1>(p[2], p[3]);
        const P cd_high = shuffle<2, 3, 2, 3>(p[2], p[3]);
        p[0] = shuffle<0, 2, 0, 2>(ab_low, cd_low);
        p[1] = shuffle<1, 3, 1, 3>(ab_low, cd_low);
        p[2] = shuffle<0, 2, 0, 2>(ab_high, cd_high);
        p[3] = shuffle<1, 3, 1, 3>(ab_high, cd_high);
    }

    /// Reads the `Count` floats at `address(lane)` for each lane, and no other byte.
    template <int Count, Addressing F>
    RAUM_INLINE static void gather(const F& address, P* fields) noexcept {
        if constexpr (Count < 3) {
            float values[Count][I::width];
            for (int lane = 0; lane < I::width; ++lane) {
                for (int f = 0; f < Count; ++f) std::memcpy(&values[f][lane], address(lane) + 4 * f, sizeof(float));
            }
            for (int f = 0; f < Count; ++f) fields[f] = P::load(values[f]);
        } else {
            constexpr int size = Count < 4 ? 3 : 4;
            unrolled<(Count + 3) / 4>([&](auto group) RAUM_LAMBDA {
                // The last group of four reaches back into the one before.
                constexpr int first = component_min(4 * decltype(group)::value, Count - size);
                P p[4];
                unrolled<4>([&](int r) RAUM_LAMBDA {
                    p[r] = load_quads<size>([&](int q) RAUM_LAMBDA { return address(4 * q + r) + 4 * first; });
                });
                transpose(p);
                unrolled<size, 4 * decltype(group)::value - first>([&](int f)
                                                                       RAUM_LAMBDA { fields[first + f] = p[f]; });
            });
        }
    }

    template <int Count, Addressing F>
    RAUM_INLINE static void scatter(const F& address, const P* fields) noexcept {
        if constexpr (Count < 3) {
            float values[Count][I::width];
            for (int f = 0; f < Count; ++f) fields[f].store(values[f]);
            for (int lane = 0; lane < I::width; ++lane) {
                for (int f = 0; f < Count; ++f) std::memcpy(address(lane) + 4 * f, &values[f][lane], sizeof(float));
            }
        } else {
            constexpr int size = Count < 4 ? 3 : 4;
            unrolled<(Count + 3) / 4>([&](auto group) RAUM_LAMBDA {
                constexpr int first = component_min(4 * decltype(group)::value, Count - size);
                P p[4] = {fields[first], fields[first + 1], fields[first + 2], fields[first + size - 1]};
                transpose(p);
                unrolled<4>([&](int r) RAUM_LAMBDA {
                    store_quads<size>([&](int q) RAUM_LAMBDA { return address(4 * q + r) + 4 * first; }, p[r]);
                });
            });
        }
    }

    /// Reads `width` items of `Count` floats that have no gap between them.
    template <int Count>
    RAUM_INLINE static void load_items(const float* p, P* fields) noexcept {
        if constexpr (Count == 1) {
            fields[0] = P::load(p);
        } else if constexpr (permutes_freely) {
            P run[Count];
            unrolled<Count>([&](int k) RAUM_LAMBDA { run[k] = P::load(p + k * I::width); });
            split<Count, 1>(run, fields);
        } else if constexpr (Count == 3 && requires { I::template field_of_triples<0>(p); }) {
            unrolled<3>([&](auto f)
                            RAUM_LAMBDA { fields[f] = L::of(I::template field_of_triples<decltype(f)::value>(p)); });
        } else if constexpr (Count == 3) {
            const P a = load_quads<4>([&](int q) RAUM_LAMBDA { return p + 12 * q; });      // x y z x
            const P b = load_quads<4>([&](int q) RAUM_LAMBDA { return p + 12 * q + 4; });  // y z x y
            const P c = load_quads<4>([&](int q) RAUM_LAMBDA { return p + 12 * q + 8; });  // z x y z
            const P early_yz = shuffle<1, 2, 0, 1>(a, b);
            const P late_xy = shuffle<2, 3, 1, 2>(b, c);
            fields[0] = shuffle<0, 3, 0, 2>(a, late_xy);
            fields[1] = shuffle<0, 2, 1, 3>(early_yz, late_xy);
            fields[2] = shuffle<1, 3, 0, 3>(early_yz, c);
        } else {
            gather<Count>([&](int lane) RAUM_LAMBDA { return reinterpret_cast<const char*>(p + Count * lane); },
                          fields);
        }
    }

    template <int Count>
    RAUM_INLINE static void store_items(float* p, const P* fields) noexcept {
        if constexpr (Count == 1) {
            fields[0].store(p);
        } else if constexpr (permutes_freely) {
            P run[Count];
            join<Count, 1>(fields, run);
            unrolled<Count>([&](int k) RAUM_LAMBDA { run[k].store(p + k * I::width); });
        } else if constexpr (Count == 3) {
            const P xy = shuffle<0, 2, 0, 2>(fields[0], fields[1]);
            const P yz = shuffle<1, 3, 1, 3>(fields[1], fields[2]);
            const P zx = shuffle<0, 2, 1, 3>(fields[2], fields[0]);
            store_quads<4>([&](int q) RAUM_LAMBDA { return p + 12 * q; }, shuffle<0, 2, 0, 2>(xy, zx));
            store_quads<4>([&](int q) RAUM_LAMBDA { return p + 12 * q + 4; }, shuffle<0, 2, 1, 3>(yz, xy));
            store_quads<4>([&](int q) RAUM_LAMBDA { return p + 12 * q + 8; }, shuffle<1, 3, 1, 3>(zx, yz));
        } else if constexpr (Count % 4 == 0 && quads == 2) {
            // Each half of these is a run of four items, and whole registers take half as many stores.
            P run[Count];
            unrolled<Count / 4>([&](int group) RAUM_LAMBDA {
                P four[4] = {fields[4 * group], fields[4 * group + 1], fields[4 * group + 2], fields[4 * group + 3]};
                transpose(four);
                unrolled<4>([&](int r) RAUM_LAMBDA { run[r * Count / 4 + group] = four[r]; });
            });
            unrolled<Count / 2>([&](int k) RAUM_LAMBDA {
                I::store(p + 8 * k, I::template halves<0>(L::in(run[2 * k]), L::in(run[2 * k + 1])));
                I::store(p + 8 * k + 4 * Count, I::template halves<1>(L::in(run[2 * k]), L::in(run[2 * k + 1])));
            });
        } else {
            scatter<Count>([&](int lane) RAUM_LAMBDA { return reinterpret_cast<char*>(p + Count * lane); }, fields);
        }
    }

    /// Pack 0, 1 or 2 of the run in which each lane of `a` stands three times.
    template <int Part>
    RAUM_INLINE static P tripled(const P& a) noexcept {
        if constexpr (I::width == 4)
            return shuffle<4 * Part / 3, (4 * Part + 1) / 3, (4 * Part + 2) / 3, (4 * Part + 3) / 3>(a);
        else
            return L::of(I::template tripled<Part>(L::in(a)));
    }

    /// `tripled` of one field of `width` items of three floats.
    template <int Part, int Field>
    RAUM_INLINE static P tripled_field(const float* p) noexcept {
        if constexpr (I::width == 4)
            return shuffle < 0, Part == 2 ? 3 : 0, Part == 0 ? 0 : 3, 3 > (P::load(p + 3 * Part + Field));
        else
            return L::of(I::template tripled_field<Part, Field>(p));
    }

    /// In lane r of each quad, the sum of that quad of `p[r]`.
    RAUM_INLINE static P sum_quads(const P (&p)[4]) noexcept {
        const P ab = shuffle<0, 1, 0, 1>(p[0], p[1]) + shuffle<2, 3, 2, 3>(p[0], p[1]);
        const P cd = shuffle<0, 1, 0, 1>(p[2], p[3]) + shuffle<2, 3, 2, 3>(p[2], p[3]);
        return shuffle<0, 2, 0, 2>(ab, cd) + shuffle<1, 3, 1, 3>(ab, cd);
    }

private:
    static constexpr bool permutes_freely = requires { I::permutes_freely; };

    /// Fours are left for the end.
    static constexpr int first_factor(int n) noexcept { return n % 3 == 0 ? 3 : n % 2 == 0 ? 2 : n; }

    /// Takes a run of items apart, by one factor of `Count` at a time. The fields are written `Step` apart.
    template <int Count, int Step>
    RAUM_INLINE static void split(const P* run, P* fields) noexcept {
        if constexpr (Count == 1) {
            fields[0] = run[0];
        } else if constexpr (Count == 4) {
            P p[4] = {run[0], run[1], run[2], run[3]};
            transpose(p);
            unrolled<4>([&](int f) RAUM_LAMBDA { fields[f * Step] = L::of(I::across_quads(L::in(p[f]))); });
        } else {
            constexpr int n = first_factor(Count);
            unrolled<n>([&](auto offset) RAUM_LAMBDA {
                P strand[Count / n];
                unrolled<Count / n>([&](int k) RAUM_LAMBDA {
                    [&]<int... J>(std::integer_sequence<int, J...>) RAUM_LAMBDA {
                        strand[k] = L::of(I::template every_nth<decltype(offset)::value, (Count * Step > 3)>(
                            L::in(run[n * k + J])...));
                    }(std::make_integer_sequence<int, n>{});
                });
                split<Count / n, Step * n>(strand, fields + offset * Step);
            });
        }
    }

    /// The reverse of `split`.
    template <int Count, int Step>
    RAUM_INLINE static void join(const P* fields, P* run) noexcept {
        if constexpr (Count == 1) {
            run[0] = fields[0];
        } else if constexpr (Count == 4) {
            P p[4];
            unrolled<4>([&](int f) RAUM_LAMBDA { p[f] = L::of(I::across_quads(L::in(fields[f * Step]))); });
            transpose(p);
            unrolled<4>([&](int k) RAUM_LAMBDA { run[k] = p[k]; });
        } else {
            constexpr int n = first_factor(Count);
            P strands[n][Count / n];
            unrolled<n>([&](int j) RAUM_LAMBDA { join<Count / n, Step * n>(fields + j * Step, strands[j]); });
            unrolled<Count>([&](auto k) RAUM_LAMBDA {
                [&]<int... J>(std::integer_sequence<int, J...>) RAUM_LAMBDA {
                    run[k] = L::of(I::template woven<decltype(k)::value % n>(L::in(strands[J][k / n])...));
                }(std::make_integer_sequence<int, n>{});
            });
        }
    }
};

}  // namespace raum::detail::inline RAUM_ISA
// NOLINTEND(bugprone-implicit-widening-of-multiplication-result)
