/// @file
/// Frustum culling of whole arrays.
#pragma once

#include <raum/batch/blocks.hpp>
#include <raum/camera/frustum.hpp>
#include <raum/simd/lane_lists.hpp>

#include <bit>

namespace raum::detail::inline RAUM_ISA {

template <Real P>
RAUM_INLINE P height_above(const Plane<P>& plane, const P& x, const P& y, const P& z) noexcept {
    return mul_add(plane.normal.x, x, mul_add(plane.normal.y, y, mul_add(plane.normal.z, z, plane.d)));
}

/// Writes `first` plus the number of each lane in `lanes`, and tells how many. It may write `width` numbers.
template <InstructionSet Isa>
RAUM_INLINE unsigned list_lanes(unsigned lanes, std::uint32_t first, std::uint32_t* out) noexcept {
    if constexpr (WideSet<Isa>) {
        return Isa::list_lanes(lanes, first, out);
    } else {
        constexpr auto& lists = lane_lists<Isa::width, std::uint32_t>;
        for (int k = 0; k < Isa::width; ++k) out[k] = first + lists.of[lanes][k];
        return lists.count[lanes];
    }
}

/// The same for a block of which only `real_lanes` hold shapes. It gives the end of what it wrote.
template <InstructionSet Isa>
RAUM_INLINE std::uint32_t* list_visible(unsigned lanes, unsigned real_lanes, std::uint32_t first,
                                        std::uint32_t* next) noexcept {
    if constexpr (Isa::width == 1) {
        if (lanes != 0) *next++ = first;
    } else if (RAUM_LIKELY(real_lanes == Blocks::lowest(Isa::width))) {
        // This writes a whole pack of indices, which the last block may have no room for.
        next += list_lanes<Isa>(lanes, first, next);
    } else {
        for (lanes &= real_lanes; lanes != 0; lanes &= lanes - 1)
            *next++ = first + static_cast<std::uint32_t>(std::countr_zero(lanes));
    }
    return next;
}

struct CullKernel {
    const Frustumf* frustum;
    std::uint32_t* visible;
    std::size_t* found;

    template <InstructionSet Isa, Stream In>
    RAUM_INLINE void operator()(Isa /*set*/, const Blocks& blocks, In in) const noexcept {
        using P = PackOn<Isa>;
        Plane<P> planes[6];  // They face outward.
        // For a box, the field that is lowest under each plane, on each axis. On an axis along the plane it is a zero
        // after the fields, since an infinite side would give NaN there.
        [[maybe_unused]] unsigned leading[6][3];
        unrolled<6>([&](int k) RAUM_LAMBDA {
            const float* plane = fields_of(frustum->planes[k]);
            unrolled<4>([&](int f) RAUM_LAMBDA { fields_of(planes[k])[f] = -plane[f]; });
            unrolled<3>([&](int axis) RAUM_LAMBDA {
                leading[k][axis] = plane[axis] == 0 ? 6 : static_cast<unsigned>(axis) + (plane[axis] < 0 ? 0 : 3);
            });
        });

        P f[7];
        f[6] = 0;
        std::uint32_t* next = visible;
        const auto seen_at = [&](std::size_t i) RAUM_LAMBDA {
            const auto shape = in.template load<Isa>(i);
            unrolled<field_count<typename In::Item>>([&](int k) RAUM_LAMBDA { f[k] = fields_of(shape)[k]; });
            const auto height = [&](int k) RAUM_LAMBDA {
                if constexpr (is_same<typename In::Item, Aabbf>)
                    return height_above(planes[k], f[leading[k][0]], f[leading[k][1]], f[leading[k][2]]);
                else
                    return height_above(planes[k], f[0], f[1], f[2]);
            };
            if constexpr (Isa::width == 1) {
                // One shape can leave at the first plane that hides it.
                const P reach = is_same<typename In::Item, Aabbf> ? P(0) : f[3];
                const auto hides = [&](int k) RAUM_LAMBDA { return any_of(height(k) > reach); };
                if (hides(0) || hides(1) || hides(2) || hides(3) || hides(4) || hides(5)) return 0U;
            }
            const auto most_of = [&](int k) RAUM_LAMBDA { return component_max(height(k), height(k + 1)); };
            const P most = component_max(component_max(most_of(0), most_of(2)), most_of(4));
            typename P::Mask seen;
            if constexpr (is_same<typename In::Item, Aabbf>)
                seen =
                    most <= 0 && shape.min.x <= shape.max.x && shape.min.y <= shape.max.y && shape.min.z <= shape.max.z;
            else
                seen = component_max(most, P(0)) <= shape.radius;
            return seen.bits();
        };
        blocks.each_in_two_steps<Isa>(seen_at, [&](std::size_t i, unsigned real_lanes, unsigned lanes) RAUM_LAMBDA {
            next = list_visible<Isa>(lanes, real_lanes, static_cast<std::uint32_t>(i), next);
        });
        *found = static_cast<std::size_t>(next - visible);
    }
};

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::batch::inline RAUM_ISA {

/// Writes the index of each `Spheref` or `Aabbf` that the frustum `may_see`, in ascending order, and tells how many.
///
/// `visible` is a contiguous range of `std::uint32_t`, with at least as many elements as there are shapes. Those of
/// them that are beyond the result may be overwritten.
template <class Shapes, detail::WritableRangeOf<std::uint32_t> Indices,
          class Item = typename detail::SharedItem<Shapes>::template Among<Spheref, Aabbf>>
    requires detail::ArrayOf<Shapes, Item>
[[nodiscard]] std::size_t cull(const Frustumf& frustum, const Shapes& shapes, Indices&& visible) noexcept {
    const auto in = detail::stream_of<Item>(shapes);
    const std::span<std::uint32_t> room(visible);
    detail::check_index_range("batch::cull", in.size);
    RAUM_GUARD(room.size() >= in.size, "batch::cull", "the size of visible is less than the number of shapes",
               "%zu and %zu", room.size(), in.size);
    std::size_t found = 0;
    // The kernel takes the least of six heights, which would hide a plane of NaN.
    if (frustum == frustum) detail::read_blocks(detail::CullKernel{&frustum, room.data(), &found}, in);
    return found;
}

}  // namespace raum::batch::inline RAUM_ISA
