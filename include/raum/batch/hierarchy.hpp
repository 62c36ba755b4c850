/// @file
/// From the transforms of a hierarchy of nodes to their matrices.
#pragma once

#include <raum/batch/blocks.hpp>
#include <raum/transform/conversions.hpp>

#include <bit>

namespace raum::detail::inline RAUM_ISA {

/// `Transformf` or `Posef`, whichever the array holds.
template <class A>
using PartsIn = typename SharedItem<A>::template Among<Transformf, Posef>;

/// Puts nodes under their parents, in order. Most nodes follow their parent, which is then still in registers.
template <Quad Q, Stream World>
class NodeLinker {
public:
    RAUM_INLINE explicit NodeLinker(const World& world) noexcept : world_(world) {}

    /// The twelve floats of the node's own matrix are `step` bytes apart, from `own` on.
    RAUM_INLINE void link(std::size_t node, std::int32_t parent, const char* own, std::size_t step) noexcept {
        if (!RAUM_LIKELY(parent >= 0)) {
            Affine3f root;
            for (std::size_t f = 0; f < 12; ++f) std::memcpy(root.data() + f, own + f * step, sizeof(float));
            take(root.data());
        } else {
            if (static_cast<std::size_t>(parent) + 1 != node) fetch(static_cast<std::size_t>(parent));
            const auto column = [&](std::size_t c) RAUM_LAMBDA {
                const char* const p = own + 3 * c * step;
                const Q two = y_.times_plus(splat_from<Q>(p + step), x_ * splat_from<Q>(p));
                return z_.times_plus(splat_from<Q>(p + 2 * step), two);
            };
            const Q x = column(0);
            const Q y = column(1);
            const Q z = column(2);
            origin_ = column(3) + origin_;
            x_ = x;
            y_ = y;
            z_ = z;
        }
        if constexpr (InOnePiece<World>) {
            put(world_.floats_at(node));
        } else {
            Affine3f m;
            put(m.data());
            world_.set(node, m);
        }
    }

private:
    RAUM_INLINE void fetch(std::size_t node) noexcept {
        if constexpr (InOnePiece<World>)
            take(world_.floats_at(node));
        else
            take(world_.get(node).data());
    }

    /// The last lanes hold neighbours, and reach no result.
    RAUM_INLINE void take(const float* p) noexcept {
        x_ = Q::load_at(p);
        y_ = Q::load_at(p + 3);
        z_ = Q::load_at(p + 6);
        origin_ = shuffle<1, 2, 3, 3>(Q::load_at(p + 8));
    }

    RAUM_INLINE void put(float* p) const noexcept {
        x_.store_at(p);
        y_.store_at(p + 3);
        z_.store_at(p + 6);
        shuffle<0, 2, 1, 2>(shuffle<2, 2, 0, 0>(z_, origin_), origin_).store_at(p + 8);
    }

    World world_;
    Q x_{}, y_{}, z_{}, origin_{};
};

template <Stream World, Stream Parents>
struct HierarchyKernel {
    World world;
    Parents parents;

    template <Stream Local>
    RAUM_INLINE void operator()(OneLane /*set*/, const Blocks& blocks, Local local) const noexcept {
        const World to = world;
        const Parents above = parents;
        blocks.each<OneLane>([&](std::size_t i, unsigned) RAUM_LAMBDA {
            auto m = to_affine3(local.template load<OneLane>(i));
            const std::int32_t parent = above.get(i);
            if (parent >= 0) m = to.template load<OneLane>(static_cast<std::size_t>(parent)) * m;
            to.template store<OneLane>(i, m);
        });
    }

    template <QuadSet Isa, Stream Local>
    RAUM_INLINE void operator()(Isa /*set*/, const Blocks& blocks, Local local) const noexcept {
        NodeLinker<OneQuadOn<Isa>, World> linker(world);
        const Parents above = parents;
        // A block's matrices wait here as they are computed, one pack for each field, while the block before is linked.
        // NOLINTNEXTLINE(misc-const-correctness): the loop below changes it
        Affine3<PackOn<Isa>> waiting[2];
        // NOLINTNEXTLINE(misc-const-correctness): the loop below changes it
        unsigned turn = 0;
        const auto convert = [&](std::size_t i) RAUM_LAMBDA {
            if constexpr (is_same<typename Local::Item, Affine3f> && InOnePiece<Local>) {
                return local.at(i);
            } else {
                turn ^= 1U;
                waiting[turn] = to_affine3(local.template load<Isa>(i));
                return bytes_at(&waiting[turn]);
            }
        };
        blocks.each_in_two_steps<Isa>(convert, [&](std::size_t i, unsigned lanes, const char* block) RAUM_LAMBDA {
            const auto end = static_cast<std::size_t>(std::bit_width(lanes));
            for (auto lane = static_cast<std::size_t>(std::countr_zero(lanes)); lane != end; ++lane) {
                if constexpr (is_same<typename Local::Item, Affine3f> && InOnePiece<Local>)
                    linker.link(i + lane, above.get(i + lane), block + lane * local.step, sizeof(float));
                else
                    linker.link(i + lane, above.get(i + lane), block + lane * sizeof(float), sizeof(PackOn<Isa>));
            }
        });
    }
};

template <Stream Parents>
void check_parents(const Parents& parents) noexcept {
    std::size_t i = 0;
    if constexpr (is_dense<Parents>) {
        // Skips what is right, in groups that the compiler makes vectors of. A wrong parent makes a term negative.
        for (constexpr std::uint32_t group = 32; i + group <= component_min(parents.size, std::size_t{INT32_MAX});
             i += group) {
            std::uint32_t signs = 0;
            for (std::uint32_t k = 0; k < group; ++k) {
                const std::uint32_t after = static_cast<std::uint32_t>(parents.get(i + k)) + 1U;
                signs |= after | (static_cast<std::uint32_t>(i) + k - after);
            }
            if (signs >> 31U != 0) break;
        }
    }
    for (; i < parents.size; ++i) {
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
    detail::write_each(
        "batch::to_affine3", [](const auto& x) RAUM_LAMBDA { return raum::to_affine3(x); },
        detail::stream_of<Affine3f>(out), detail::stream_of<detail::PartsIn<In>>(transforms));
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
    // The products set the pace, and they have four lanes.
    using Kernel = detail::HierarchyKernel<decltype(detail::stream_of<Affine3f>(world)),
                                           decltype(detail::stream_of<std::int32_t>(parents))>;
    detail::read_blocks<detail::Rungs<detail::Level::avx2>>(Kernel{result, above}, own);
}

}  // namespace raum::batch::inline RAUM_ISA
