/// @file
/// Products of 3x4 matrices at any width. Each lane computes one float of the product where it lies.
#pragma once

#include <raum/arrays/streams.hpp>

// NOLINTBEGIN(bugprone-implicit-widening-of-multiplication-result): these are products of lane and field numbers
namespace raum::detail::inline RAUM_ISA {

/// Twelve floats take `count` registers. One that is wider has lanes to spare.
template <QuadSet Isa>
struct AffineParts {
    using Q = QuadOn<Isa>;

    static constexpr int count = (11 + Isa::width) / Isa::width;

    /// The nearest float from which a whole register is inside the matrix.
    static constexpr int start_near(int wanted) noexcept {
        return component_max(component_min(wanted, 12 - Isa::width), 0);
    }

    RAUM_INLINE static Q load(const float* p) noexcept {
        if constexpr (Isa::width > 12)
            return {Isa::template load_first<12>(p)};
        else
            return Q::load_at(p);
    }

    RAUM_INLINE static void store(float* p, const Q (&parts)[count]) noexcept {
        if constexpr (Isa::width > 12)
            Isa::template store_first<12>(p, parts[0].lanes);
        else
            unrolled<count>([&](int k) RAUM_LAMBDA { parts[k].store_at(p + k * Isa::width); });
    }

    /// For each float of a part, its factor in term `K`: from column `K` of the left matrix, or row `K` of the right.
    template <int Part, int K, bool Left>
    RAUM_INLINE static Q factors(const float* p) noexcept {
        constexpr int start = start_near(first_source<Part, K, Left>);
        return permute<sources<Part, K, Left, start>>(load(p + start));
    }

private:
    static constexpr int source(int part, int k, bool left, int lane) noexcept {
        const int element = (part * Isa::width + lane) % 12;
        return left ? 3 * k + element % 3 : element / 3 * 3 + k;
    }

    template <int Part, int K, bool Left>
    static constexpr int first_source = Left ? 3 * K : source(Part, K, Left, 0);

    template <int Part, int K, bool Left, int Start>
    static constexpr LaneMap sources = LaneMap::by([](int lane) { return source(Part, K, Left, lane) - Start; });
};

struct AffineProductKernel {
    template <QuadSet Isa, InOnePiece Out, InOnePiece A, InOnePiece B>
    RAUM_INLINE void operator()(Isa /*set*/, std::size_t count, Out out, A a, B b) const noexcept {
        // On Zen 3, AVX2 moves lanes between its two quads too slowly to gain from them.
        using Parts = AffineParts<std::conditional_t<TwoQuadSet<Isa>, FourLanes, Isa>>;
        using Q = typename Parts::Q;
        constexpr int last = Parts::count - 1;
        constexpr unsigned origin_lanes = 0b111U << (9 - Parts::start_near(12));
        for (std::size_t i = 0; i < count; ++i) {
            Q parts[Parts::count];
            // The other lanes start from -0, which keeps even the sign of a zero.
            parts[last] =
                blend_lanes<origin_lanes>(Q::splat(-0.0f), Parts::load(a.floats_at(i) + Parts::start_near(12)));
            unrolled<3 * Parts::count>([&](auto step) RAUM_LAMBDA {
                constexpr int part = decltype(step)::value / 3;
                constexpr int k = decltype(step)::value % 3;
                const Q left = Parts::template factors<part, k, true>(a.floats_at(i));
                const Q right = Parts::template factors<part, k, false>(b.floats_at(i));
                if constexpr (k == 0 && part != last)
                    parts[part] = left * right;
                else
                    parts[part] = pinned(left.times_plus(right, parts[part]));
            });
            Parts::store(out.floats_at(i), parts);
        }
    }
};

}  // namespace raum::detail::inline RAUM_ISA
// NOLINTEND(bugprone-implicit-widening-of-multiplication-result)
