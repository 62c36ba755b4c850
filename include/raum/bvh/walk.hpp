/// @file
/// The one traversal that every query on a mesh or a tree of boxes uses.
#pragma once

#include <raum/base/prefetch.hpp>
#include <raum/base/unrolled.hpp>
#include <raum/bvh/node.hpp>

#include <bit>

namespace raum::detail::inline RAUM_ISA {

/// `measure(boxes, keys)` gives one bit for each box that the query can reach, and writes for each a key from 0 to
/// that of anything in it. Boxes whose key is above `limit` no longer matter.
template <class P>
concept Probe = requires(const P& probe, const BoxLanes& boxes, float* keys) {
    { probe.measure(boxes, keys) } -> OneOf<unsigned>;
    probe.limit;
};

/// Takes the lowest bit out of `lanes`, and gives its number.
RAUM_INLINE unsigned take_lane(unsigned& lanes) noexcept {
    const auto lane = static_cast<unsigned>(std::countr_zero(lanes));
    lanes &= lanes - 1;
    return lane;
}

/// Gives a child that will be visited, and starts to load it.
RAUM_INLINE Child fetch_child(NodeView tree, const TreeNode& node, unsigned lane) noexcept {
    const Child child = node.children[lane];
    const std::byte* const start = tree.start_of(child);
    unrolled<lines_fetched>([&](std::size_t line) RAUM_LAMBDA { RAUM_PREFETCH(start + line * sizeof(CacheLine)); });
    return child;
}

inline constexpr std::size_t most_waiting = std::size_t{tree_width - 1} * deepest_node;

/// An order of visits, for a probe whose limit stays.
struct AnyOrder {
    using Waiting = Child;

    /// Gives the child to visit now, of those in `lanes`, and puts the others on the stack.
    RAUM_INLINE static Child choose(NodeView tree, const TreeNode& node, unsigned lanes, const float* /*keys*/,
                                    Waiting*& top) noexcept {
        const Child first = fetch_child(tree, node, take_lane(lanes));
        while (lanes != 0) *top++ = fetch_child(tree, node, take_lane(lanes));
        return first;
    }

    /// Takes the lane to visit now out of `lanes`.
    RAUM_INLINE static unsigned take_next(unsigned& lanes, const float* /*keys*/) noexcept { return take_lane(lanes); }

    RAUM_INLINE static bool is_beyond(Waiting /*waiting*/, float /*limit*/) noexcept { return false; }
    RAUM_INLINE static Child child_of(Waiting waiting) noexcept { return waiting; }
};

/// The order for a probe whose limit falls.
struct NearestFirst {
    /// The bits of a key, which is not negative, above those of its child: so they sort as integers.
    using Waiting = std::int64_t;

    RAUM_INLINE static Waiting keyed(float key, Child child) noexcept {
        return static_cast<Waiting>(std::uint64_t{to_bits(key)} << 32U | child.bits);
    }

    RAUM_INLINE static Child choose(NodeView tree, const TreeNode& node, unsigned lanes, const float* keys,
                                    Waiting*& top) noexcept {
        const auto fetch = [&](unsigned lane) RAUM_LAMBDA { return keyed(keys[lane], fetch_child(tree, node, lane)); };
        const unsigned first_lane = take_lane(lanes);
        if (lanes == 0) return fetch_child(tree, node, first_lane);

        Waiting nearest = fetch(first_lane);
        Waiting second = fetch(take_lane(lanes));
        put_in_order(nearest, second);
        Waiting* const bottom = top;
        *top++ = second;
        while (lanes != 0) {
            Waiting next = fetch(take_lane(lanes));
            put_in_order(nearest, next);
            for (Waiting* place = bottom; place != top; ++place) put_in_order(next, *place);
            *top++ = next;
        }
        return child_of(nearest);
    }

    RAUM_INLINE static unsigned take_next(unsigned& lanes, const float* keys) noexcept {
        unsigned others = lanes;
        unsigned nearest = take_lane(others);
        while (others != 0) {
            const unsigned lane = take_lane(others);
            nearest = keys[lane] < keys[nearest] ? lane : nearest;
        }
        lanes ^= 1U << nearest;
        return nearest;
    }

    RAUM_INLINE static bool is_beyond(Waiting waiting, float limit) noexcept {
        return waiting >> 32U > static_cast<Waiting>(to_bits(limit));
    }
    RAUM_INLINE static Child child_of(Waiting waiting) noexcept { return {static_cast<std::uint32_t>(waiting)}; }

    /// Without a branch, which the processor could not foresee.
    RAUM_INLINE static void put_in_order(Waiting& a, Waiting& b) noexcept {
        const Waiting change = (a ^ b) & -static_cast<Waiting>(b < a);
        a ^= change;
        b ^= change;
    }
};

/// Calls `visit(leaf)`, until that returns false, for the leaves that the probe reaches. It may lower the probe's
/// limit.
template <OneOf<AnyOrder, NearestFirst> Order, Probe P, class Visit>
    requires std::is_invocable_r_v<bool, Visit, Child>
RAUM_INLINE void walk(NodeView view, const P& probe, const Visit& visit) {
    if (view.bytes == nullptr) return;
    typename Order::Waiting stack[most_waiting];
    auto* top = stack;
    Child current{0};
    for (;;) {
        if (RAUM_LIKELY(!current.is_leaf())) {
            const TreeNode& node = view.node(current);
            float keys[tree_width];
            if (const unsigned lanes = probe.measure(node.boxes, keys) & node.used) {
                current = Order::choose(view, node, lanes, keys, top);
                continue;
            }
        } else if (!visit(current)) {
            return;
        }
        do {
            if (top == stack) return;
        } while (Order::is_beyond(*--top, probe.limit));
        current = Order::child_of(*top);
    }
}

}  // namespace raum::detail::inline RAUM_ISA
