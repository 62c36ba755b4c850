/// @file
/// Runs of twelve floats, the size of an affine matrix, in packs of any width.
#pragma once

#include <raum/wide/transpose.hpp>

// NOLINTBEGIN(bugprone-implicit-widening-of-multiplication-result): these are products of lane and field numbers
namespace raum::detail::inline RAUM_ISA {

template <Backend I>
struct Twelves {
    using P = PackOn<I>;
    using L = Lanes<P>;
    using M = Moves<I>;

    /// For each lane, the sum of four runs of twelve floats, `term(lane, k)`, each times float k at `weights(lane)`.
    /// Only the sums are transposed.
    template <class Term, Addressing F>
        requires std::is_invocable_r_v<const float*, Term, int, int>
    RAUM_INLINE static void weighted_sums(const Term& term, const F& weights, P* fields) noexcept {
        P sums[3][4];
        unrolled<4>([&](int r) RAUM_LAMBDA {
            if constexpr (M::quads == 1) {
                for_each_weight(weights(r), [&](auto k, const P& share) RAUM_LAMBDA {
                    const float* twelve = term(r, k);
                    unrolled<3>([&](int third) RAUM_LAMBDA {
                        const P part = P::load(twelve + 4 * third);
                        if constexpr (decltype(k)::value == 0)
                            sums[third][r] = part * share;
                        else
                            sums[third][r] = mul_add(part, share, sums[third][r]);
                    });
                });
            } else {
                typename I::Twelve whole[M::quads];
                unrolled<M::quads>([&](int q) RAUM_LAMBDA {
                    for_each_weight(weights(4 * q + r), [&](auto k, const P& share) RAUM_LAMBDA {
                        if constexpr (decltype(k)::value == 0)
                            I::set_scaled(whole[q], term(4 * q + r, k), L::in(share));
                        else
                            I::add_scaled(whole[q], term(4 * q + r, k), L::in(share));
                    });
                });
                unrolled<3>([&](auto third) RAUM_LAMBDA {
                    sums[third][r] = L::of(I::template third_of_each<decltype(third)::value>(whole));
                });
            }
        });
        unrolled<3>([&](int third) RAUM_LAMBDA {
            M::transpose(sums[third]);
            unrolled<4>([&](int f) RAUM_LAMBDA { fields[4 * third + f] = sums[third][f]; });
        });
    }

    /// Twelve floats take this many packs, of which the last may overlap the one before or have lanes to spare.
    static constexpr int part_count = (11 + I::width) / I::width;

    static constexpr int start_near(int wanted) noexcept {
        return component_max(component_min(wanted, 12 - I::width), 0);
    }

    /// One of those packs, where float k is `p[Source(k)]`. The floats for one pack must be less than a width apart.
    template <int Part, auto Source>
    RAUM_INLINE static P pick(const float* p) noexcept {
        if constexpr (I::width > 12) {
            return L::of(I::template pick_of_twelve<Source>(p));
        } else {
            using Window = WindowOf<start_near(Part * I::width), Source>;
            const P window = P::load(p + Window::start);
            if constexpr (I::width == 4)
                return M::template shuffle<Window::lane(0), Window::lane(1), Window::lane(2), Window::lane(3)>(window);
            else
                return L::of(I::template pick<Window::lane>(L::in(window)));
        }
    }

    RAUM_INLINE static P load_last(const float* p) noexcept {
        if constexpr (I::width > 12)
            return L::of(I::load_twelve(p));
        else
            return P::load(p + start_near(12));
    }

    RAUM_INLINE static void store(float* p, const P (&parts)[part_count]) noexcept {
        if constexpr (I::width > 12)
            I::store_twelve(p, L::in(parts[0]));
        else
            unrolled<part_count>([&](int k) RAUM_LAMBDA { parts[k].store(p + start_near(k * I::width)); });
    }

private:
    template <int First, auto Source>
    struct WindowOf {
        static constexpr int start = [] {
            int least = 12;
            for (int k = 0; k < I::width; ++k) least = component_min(least, Source(First + k));
            return start_near(least);
        }();
        static constexpr int lane(int k) noexcept { return Source(First + k) - start; }
    };

    template <class F>
        requires std::is_class_v<F>
    RAUM_INLINE static void for_each_weight(const void* four, const F& f) noexcept {
        const P shares = L::of(I::splat_quad(four));
        unrolled<4>([&](auto influence) RAUM_LAMBDA {
            constexpr int k = decltype(influence)::value;
            f(influence, M::template shuffle<k, k, k, k>(shares));
        });
    }
};

}  // namespace raum::detail::inline RAUM_ISA
// NOLINTEND(bugprone-implicit-widening-of-multiplication-result)
