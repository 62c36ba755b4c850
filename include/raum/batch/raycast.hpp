/// @file
/// One ray against a whole array of triangles.
#pragma once

#include <raum/arrays/triangle_filter.hpp>
#include <raum/batch/blocks.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Triangles that wait for the single test. Taking several at once spares the kernel's registers.
template <Stream In>
struct Candidates {
    static constexpr int room = 32;

    const In& triangles;
    NearestTriangle& nearest;
    int count = 0;
    std::uint32_t firsts[room];
    unsigned lanes[room];

    RAUM_INLINE Candidates(const In& in, NearestTriangle& best) noexcept : triangles(in), nearest(best) {}

    RAUM_INLINE void add(std::size_t first, unsigned block_lanes) noexcept {
        firsts[count] = static_cast<std::uint32_t>(first);
        lanes[count] = block_lanes;
        if (!RAUM_LIKELY(++count < room)) test();
    }

    RAUM_NOINLINE void test() noexcept {
        for (int k = 0; k < count; ++k) {
            for (unsigned left = lanes[k]; left != 0; left &= left - 1) {
                const std::uint32_t index = firsts[k] + static_cast<std::uint32_t>(std::countr_zero(left));
                if constexpr (is_dense<In>)
                    nearest.consider(*reinterpret_cast<const Trianglef*>(triangles.at(index)), index);
                else
                    nearest.consider(triangles.get(index), index);
            }
        }
        count = 0;
    }
};

/// Seen along the ray, most triangles lie wholly to one side of it. The library's one watertight test decides about the
/// rest.
struct RaycastKernel {
    NearestTriangle* nearest;

    template <int X, int Y, int Z, InstructionSet Isa, Stream In>
    RAUM_INLINE static void along(const ShearedRay& ray, const Blocks& blocks, Candidates<In>& candidates) noexcept {
        using P = PackOn<Isa>;
        const In in = candidates.triangles;
        // A sheared coordinate is off by at most eps (|z| + its own size), and where the verdict is close, that size is
        // the ray's. If that is near to overflow, the margin is infinite.
        const Vec2f center = ray.origin.xy() + ray.slopes * ray.origin.z;
        const float size = (abs(center.x) + abs(center.y) + abs(ray.origin.z)) * 2;
        const P least_margin = mul_add(size, 2 * epsilon<float>, 4 * smallest_normal<float>);
        blocks.each<Isa>([&](std::size_t i, unsigned real_lanes) RAUM_LAMBDA {
            auto t = in.template load<Isa>(i);
            const auto gap = [&](int axis, float slope, float middle) RAUM_LAMBDA {
                const P a = mul_add(t.a[Z], P(slope), t.a[axis]);
                const P b = mul_add(t.b[Z], P(slope), t.b[axis]);
                const P c = mul_add(t.c[Z], P(slope), t.c[axis]);
                return component_max(component_min(component_min(a, b), c) - middle,
                                     middle - component_max(component_max(a, b), c));
            };
            const P depth = component_max(component_max(abs(t.a[Z]), abs(t.b[Z])), abs(t.c[Z]));
            const P margin = mul_add(depth, P(4 * epsilon<float>), least_margin);
            const P gap_x = gap(X, ray.slopes.x, center.x);
            if (Isa::width == 1 && any_of(gap_x > margin)) return;
            const auto beside = component_max(gap_x, gap(Y, ray.slopes.y, center.y)) > margin;
            const unsigned lanes = real_lanes & ~beside.bits();
            if (!RAUM_LIKELY(lanes == 0)) candidates.add(i, lanes);
        });
    }

    template <InstructionSet Isa, Stream In>
    RAUM_INLINE void operator()(Isa /*set*/, const Blocks& blocks, const In& in) const noexcept {
        const ShearedRay ray = ShearedRay::of(nearest->ray);
        Candidates<In> candidates(in, *nearest);
        if (ray.axes[2] == 0)
            along<1, 2, 0, Isa>(ray, blocks, candidates);
        else if (ray.axes[2] == 1)
            along<2, 0, 1, Isa>(ray, blocks, candidates);
        else
            along<0, 1, 2, Isa>(ray, blocks, candidates);
        candidates.test();
    }
};

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::batch::inline RAUM_ISA {

/// The nearest `raycast` hit on an array of `Trianglef`, with its index; of equally near ones, the first. It is as
/// watertight as the single test. For many rays on one mesh, `MeshBvh` is far quicker.
template <detail::ArrayOf<Trianglef> Triangles>
[[nodiscard]] IndexedHit raycast(const Rayf& ray, const Triangles& triangles,
                                 float t_max = detail::unlimited<float>) noexcept {
    const auto in = detail::stream_of<Trianglef>(triangles);
    detail::check_index_range("batch::raycast", in.size);
    detail::NearestTriangle nearest{ray, t_max};
    if (detail::can_hit(ray, t_max)) detail::read_blocks(detail::RaycastKernel{&nearest}, in);
    return nearest.hit;
}

}  // namespace raum::batch::inline RAUM_ISA
