/// @file
/// From the transforms of a hierarchy of nodes to their matrices.
#pragma once

#include <raum/batch/blocks.hpp>
#include <raum/transform/compose.hpp>

namespace raum::detail::inline RAUM_ISA {

template <class A>
using PartsIn = typename SharedItem<A>::template Among<Transformf, Posef>;

template <Stream Out, Stream In>
void write_affine(const char* function, const Out& out, const In& in) noexcept {
    write_each(function, [](const auto& x) RAUM_LAMBDA { return to_affine3(x); }, out, in);
}

/// Multiplies the transform of a node by that of its parent.
template <Stream World>
RAUM_INLINE void put_under(const World& world, std::size_t parent, std::size_t node) noexcept {
    if constexpr (is_dense<World>) {
        auto& child = *reinterpret_cast<Affine3f*>(world.at(node));
        child = *reinterpret_cast<const Affine3f*>(world.at(parent)) * child;
    } else {
        world.set(node, world.get(parent) * world.get(node));
    }
}

template <Stream Parents>
void check_parents(const Parents& parents) noexcept {
    for (std::size_t i = 0; i < parents.size; ++i) {
        const std::int32_t parent = parents.get(i);
        RAUM_GUARD(static_cast<std::size_t>(static_cast<std::uint32_t>(parent) + 1U) <= i && parent >= -1,
                   "batch::local_to_world", "a parent must be -1 or come before its child",
                   "node %zu has the parent %d", i, static_cast<int>(parent));
    }
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::batch::inline RAUM_ISA {

/// `to_affine3` of each `Transformf` or `Posef`.
template <class In, detail::OutputOf<Affine3f> Out>
    requires detail::ArrayOf<In, detail::PartsIn<In>>
void to_affine3(const In& transforms, Out&& out) noexcept {
    detail::write_affine("batch::to_affine3", detail::stream_of<Affine3f>(out),
                         detail::stream_of<detail::PartsIn<In>>(transforms));
}

/// The `Affine3f` of each node of a hierarchy: its parent's, times its own `Transformf`, `Posef` or `Affine3f`. A
/// parent is the `std::int32_t` index of an earlier node, or -1 for a root; any other stops the program.
template <detail::ArrayOf<std::int32_t> Parents, class Local, detail::OutputOf<Affine3f> World,
          class Item = typename detail::SharedItem<Local>::template Among<Transformf, Posef, Affine3f>>
    requires detail::ArrayOf<Local, Item>
void local_to_world(const Parents& parents, const Local& local, World&& world) noexcept {
    constexpr const char* function = "batch::local_to_world";
    const auto above = detail::stream_of<std::int32_t>(parents);
    const auto own = detail::stream_of<Item>(local);
    const auto result = detail::stream_of<Affine3f>(world);
    detail::check_fit(function, result, above);
    detail::check_fit(function, result, own);
    detail::check_parents(above);

    // Converting is done in packs, a stretch at a time, so that the products find their operands in the cache.
    constexpr std::size_t stretch = 256;
    for (std::size_t first = 0; first < result.size; first += stretch) {
        const std::size_t count = component_min(stretch, result.size - first);
        if constexpr (!detail::is_same<Item, Affine3f>) {
            auto to = result.from(first);
            auto from = own.from(first);
            to.size = from.size = count;
            detail::write_affine(function, to, from);
        }
        for (std::size_t i = first; i < first + count; ++i) {
            const std::int32_t parent = above.get(i);
            if constexpr (detail::is_same<Item, Affine3f>) result.set(i, own.get(i));
            if (parent >= 0) detail::put_under(result, static_cast<std::size_t>(parent), i);
        }
    }
}

}  // namespace raum::batch::inline RAUM_ISA
