/// @file
/// Interpolating whole arrays of transforms.
#pragma once

#include <raum/batch/rotations.hpp>
#include <raum/transform/pose.hpp>

namespace raum::detail::inline RAUM_ISA {

/// For arrays without gaps, nothing is transposed: every float moves along a straight line, and then the rotations are
/// written over those of theirs.
struct DenseLerpKernel {
    SlerpKernel turns;
    float t;

    template <class Item>
    RAUM_INLINE static Rows<Quatf, false> rotations_of(const Rows<Item, true>& items) noexcept {
        return {items.first + sizeof(Vec3f), items.size, sizeof(Item)};
    }

    template <QuadSet Isa, OneOf<Posef, Transformf> Item>
    RAUM_INLINE void operator()(Isa set, const Blocks& blocks, Rows<Item, true> out, Rows<Item, true> a,
                                Rows<Item, true> b) const noexcept {
        using P = PackOn<Isa>;
        const P share(t);
        // At t = 1 the line starts from `b`, which makes that end exact.
        const Rows<Item, true> start = t == 1 ? b : a;
        const auto store = [&](std::size_t i, const QuadOn<Isa>(&rotations)[4]) RAUM_LAMBDA {
            unrolled<field_count<Item>>([&](std::size_t part) RAUM_LAMBDA {
                const P from = P::load(start.floats_at(i) + part * Isa::width);
                const P to = P::load(b.floats_at(i) + part * Isa::width);
                mul_add(to - from, share, from).store(out.floats_at(i) + part * Isa::width);
            });
            store_item_quads(rotations_of(out), i, rotations);
        };
        turns.each_block(set, blocks, rotations_of(a), rotations_of(b), store);
    }
};

struct LerpEach {
    template <Real P>
    RAUM_INLINE Pose<P> operator()(const Pose<P>& a, const Pose<P>& b, const P& t) const noexcept {
        return {lerp(a.translation, b.translation, t), SlerpEach{}(a.rotation, b.rotation, t)};
    }

    template <Real P>
    RAUM_INLINE Transform<P> operator()(const Transform<P>& a, const Transform<P>& b, const P& t) const noexcept {
        return {lerp(a.translation, b.translation, t), SlerpEach{}(a.rotation, b.rotation, t),
                lerp(a.scale, b.scale, t)};
    }
};

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::batch::inline RAUM_ISA {

/// `lerp` of each pair of `Transformf` or `Posef`, with rotations within 2e-6. `t` is one number or an array of floats,
/// and either other input may be one value. It is quickest for contiguous ranges and one `t` in [0, 1]; beyond that
/// range it is no quicker than a loop.
template <class A, class B, detail::Shares T, class Out,
          class Item = typename detail::SharedItem<A, B, Out>::template Among<Transformf, Posef>>
    requires detail::OutputOf<Out, Item>
void lerp(const A& a, const B& b, const T& t, Out&& out) noexcept {
    constexpr const char* function = "batch::lerp";
    const auto from = detail::stream_of<Item>(a);
    const auto to = detail::stream_of<Item>(b);
    const auto result = detail::stream_of<Item>(out);
    const auto shares = detail::stream_of_shares(t);
    if constexpr (detail::Single<T> && detail::Contiguous<const A> && detail::Contiguous<const B> &&
                  detail::Contiguous<Out>) {
        if (shares.item >= 0 && shares.item <= 1) {
            const detail::DenseLerpKernel kernel{detail::SlerpKernel(shares.item), shares.item};
            return detail::write_blocks<detail::QuadRungs>(function, kernel, result, from, to);
        }
        detail::check_fit(function, result, from);
        detail::check_fit(function, result, to);
        for (std::size_t i = 0; i < result.size; ++i) result.set(i, raum::lerp(from.get(i), to.get(i), shares.item));
    } else {
        detail::write_each(function, detail::LerpEach{}, result, from, to, shares);
    }
}

}  // namespace raum::batch::inline RAUM_ISA
