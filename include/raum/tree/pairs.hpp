/// @file
/// The pairs of boxes that overlap, in one tree or in two. It walks two nodes at a time, and tests all 64 pairs of
/// their children without a branch.
#pragma once

#include <raum/arrays/dispatch.hpp>
#include <raum/tree/walks.hpp>

namespace raum::detail::inline RAUM_ISA {

struct IdPair {
    std::uint32_t first, second;
};

/// It finds some pairs at a time, so that it runs on the best instruction set and the caller's code does not.
class PairSearch {
public:
    /// `within_one`: the two are the same, and each pair is wanted once.
    PairSearch(const BoxTree& first, const BoxTree& second, bool within_one) noexcept
        : first_(first.view()), second_(second.view()), within_one_(within_one) {
        if (first.nodes.empty() || second.nodes.empty() || second.nodes[0].used == 0) return;
        stack_[depth_++] = {{0}, {0}, meeting<F32x8>({0}, {0})};
    }

    /// None, once all were found.
    std::span<const IdPair> next() noexcept {
        // Comparisons give the same on every rung.
        Rungs<Level::avx2, FourLanes>::run_at(active_level(), Kernel{}, this);
        return {found_, count_};
    }

private:
    /// Bit i + 8 j stands for lane i of the first node and lane j of the second. Beside a node that is no leaf, a leaf
    /// is taken whole, as its lane 0.
    using LanePairs = std::uint64_t;

    static constexpr LanePairs in_each_row = 0x0101010101010101;
    static constexpr LanePairs diagonal = 0x8040201008040201;
    static constexpr LanePairs below_diagonal = 0x7f3f1f0f07030100;
    static constexpr unsigned batch_size = 192;

    struct Waiting {
        Child first, second;
        LanePairs pairs;
    };

    struct Kernel {
        template <InstructionSet Isa>
        RAUM_INLINE void operator()(Isa /*set*/, PairSearch* search) const noexcept {
            search->find_more<PackOn<EightLanesOn<Isa>>>();
        }
    };

    template <Real P>
    [[nodiscard]] RAUM_INLINE LanePairs meeting(Child first, Child second) const noexcept {
        const TreeNode& a = first_.any_node(first);
        const TreeNode& b = second_.any_node(second);
        const Aabb<P> lanes = packed<P>(a.boxes);
        LanePairs pairs = 0;
        unrolled<tree_width>([&](unsigned j)
                                 RAUM_LAMBDA { pairs |= LanePairs{lanes_meeting(lanes, box_in(b, j))} << (8 * j); });
        pairs &= a.used * in_each_row >> (64 - 8 * count_of(b));
        const LanePairs once = first.is_leaf() ? below_diagonal : below_diagonal | diagonal;
        return pairs & (within_one_ && first.bits == second.bits ? once : ~LanePairs{0});
    }

    template <Real P>
    RAUM_INLINE void find_more() noexcept {
        unsigned count = 0;
        unsigned depth = depth_;
        while (depth != 0 && count < batch_size) {
            Waiting& top = stack_[depth - 1];
            if (top.pairs == 0) {
                --depth;
                continue;
            }
            const auto bit = static_cast<unsigned>(std::countr_zero(top.pairs));
            top.pairs &= top.pairs - 1;
            const Child first = top.first.is_leaf() ? top.first : first_.node(top.first).children[bit % 8];
            const Child second = top.second.is_leaf() ? top.second : second_.node(top.second).children[bit / 8];
            LanePairs pairs = meeting<P>(first, second);
            if (first.is_leaf() && second.is_leaf()) {
                for (; pairs != 0; pairs &= pairs - 1) {
                    const auto k = static_cast<unsigned>(std::countr_zero(pairs));
                    found_[count++] = {first_.any_node(first).children[k % 8].bits,
                                       second_.any_node(second).children[k / 8].bits};
                }
                continue;
            }
            if (first.is_leaf() || second.is_leaf()) {
                const unsigned step = first.is_leaf() ? 1 : 8;
                unrolled<3>([&](unsigned k) RAUM_LAMBDA { pairs |= pairs >> (step << k); });
                pairs &= first.is_leaf() ? in_each_row : 0xff;
            }
            stack_[depth++] = {first, second, pairs};
        }
        count_ = count;
        depth_ = depth;
    }

    NodeView first_, second_;
    bool within_one_;
    unsigned depth_ = 0;
    unsigned count_ = 0;
    Waiting stack_[deepest_node + 1];  // Each step goes down in each tree that is not yet at a leaf.
    IdPair found_[batch_size + tree_width * tree_width];
};

template <bool WithinOne, Visitor<std::uint32_t, std::uint32_t> Visit>
void walk_pairs(const BoxTree& first, const BoxTree& second, Visit& visit) {
    const std::uint32_t changes[] = {first.state.changes, second.state.changes};
    PairSearch search(first, second, WithinOne);
    for (auto found = search.next(); !found.empty(); found = search.next()) {
        for (const IdPair pair : found) {
            const std::uint32_t a = WithinOne ? component_min(pair.first, pair.second) : pair.first;
            if (!wants_more(visit, a, pair.first ^ pair.second ^ a)) return;
            check_unchanged(first, changes[0]);
            if constexpr (!WithinOne) check_unchanged(second, changes[1]);
        }
    }
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Calls `visit(a, b)` once for each two ids whose boxes overlap, with a < b, in no particular order. It stops if
/// `visit` returns false.
template <int N, detail::Visitor<std::uint32_t, std::uint32_t> Visit>
void for_each_pair(const BasicAabbTree<N>& tree, Visit&& visit) {
    detail::walk_pairs<true>(detail::BoxTreeAccess::of(tree), detail::BoxTreeAccess::of(tree), visit);
}

/// The same, for each id `a` of `tree` and `b` of `other`.
template <int N, detail::Visitor<std::uint32_t, std::uint32_t> Visit>
void for_each_pair(const BasicAabbTree<N>& tree, const BasicAabbTree<N>& other, Visit&& visit) {
    detail::walk_pairs<false>(detail::BoxTreeAccess::of(tree), detail::BoxTreeAccess::of(other), visit);
}

}  // namespace raum::inline RAUM_ISA
