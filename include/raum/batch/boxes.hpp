/// @file
/// The bounds of many objects in the space that their transforms take them to.
#pragma once

#include <raum/batch/blocks.hpp>
#include <raum/geometry/transformed.hpp>

namespace raum::detail::inline RAUM_ISA {

/// `transformed` of boxes that are finite and not empty.
template <Real P>
RAUM_INLINE Aabb<P> transformed_finite(const Affine3<P>& m, const Aabb<P>& box) noexcept {
    Aabb<P> sum;
    unrolled<9>([&](auto step) RAUM_LAMBDA {
        constexpr int row = decltype(step)::value / 3;
        constexpr int column = decltype(step)::value % 3;
        const P a = m.linear[column][row] * box.min[column];
        const P b = m.linear[column][row] * box.max[column];
        sum.min[row] = column == 0 ? component_min(a, b) : sum.min[row] + component_min(a, b);
        sum.max[row] = column == 0 ? component_max(a, b) : sum.max[row] + component_max(a, b);
    });
    return {sum.min + m.origin, sum.max + m.origin};
}

template <Real P>
RAUM_INLINE MaskOf<P> is_ordinary(const Aabb<P>& box) noexcept {
    return box.min.x <= box.max.x && box.min.y <= box.max.y && box.min.z <= box.max.z &&
           component_max(max_component(box.max), -min_component(box.min)) <= largest<float>;
}

struct BoxesKernel {
    template <InstructionSet Isa, Stream Out, Stream Transforms, Stream Boxes>
    RAUM_INLINE void operator()(Isa /*set*/, const Blocks& blocks, Out out, Transforms transforms,
                                Boxes boxes) const noexcept {
        blocks.each<Isa>([&](std::size_t i, unsigned) RAUM_LAMBDA {
            auto box = boxes.template load<Isa>(i);
            const unsigned rare_lanes = is_ordinary(box).bits() ^ Blocks::lowest(Isa::width);
            Aabbf rare[Isa::width];
            if (!RAUM_LIKELY(rare_lanes == 0)) {
                one_by_one(transforms.from(i), boxes.from(i), rare_lanes, rare);
                box = boxes.template load<Isa>(i);  // Or the registers would be saved on the usual path too.
                const auto kept = is_ordinary(box);
                box = {select(kept, box.min, box.min.zero()), select(kept, box.max, box.max.zero())};
            }
            out.template store<Isa>(i, transformed_finite(to_affine3(transforms.template load<Isa>(i)), box));
            for (unsigned lane = 0; !RAUM_LIKELY(rare_lanes >> lane == 0); ++lane) {
                if (rare_lanes >> lane & 1U) out.set(i + lane, rare[lane]);
            }
        });
    }

    /// It is not inlined, so that it is not compiled for a wider target, where its products would be fused.
    template <Stream Transforms, Stream Boxes>
    RAUM_NOINLINE static void one_by_one(Transforms transforms, Boxes boxes, unsigned lanes, Aabbf* out) noexcept {
        for (unsigned lane = 0; lanes >> lane != 0; ++lane) {
            if (lanes >> lane & 1U) out[lane] = transformed(transforms.get(lane), boxes.get(lane));
        }
    }
};

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::batch::inline RAUM_ISA {

/// `transformed` of each `Aabbf` by its `Affine3f`, `Mat4f`, `Transformf` or `Posef`. Either input may be one value.
/// An empty box stays empty, and sides may be infinite.
template <class Transforms, detail::ArrayOrOne<Aabbf> Boxes, detail::OutputOf<Aabbf> Out,
          class Item = typename detail::SharedItem<Transforms>::template Among<Affine3f, Mat4f, Transformf, Posef>>
    requires detail::Transform3<Item>
void transformed(const Transforms& transforms, const Boxes& boxes, Out&& out) noexcept {
    detail::write_blocks("batch::transformed", detail::BoxesKernel{}, detail::stream_of<Aabbf>(out),
                         detail::stream_of<Item>(transforms), detail::stream_of<Aabbf>(boxes));
}

}  // namespace raum::batch::inline RAUM_ISA
