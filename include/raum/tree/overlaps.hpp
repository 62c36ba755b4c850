/// @file
/// The boxes of a tree that overlap a shape, or that a camera may see.
#pragma once

#include <raum/camera/frustum.hpp>
#include <raum/query/overlaps.hpp>
#include <raum/tree/walks.hpp>

namespace raum::detail::inline RAUM_ISA {

template <class S>
concept HasSegmentCore = SimplexShape<S> && std::tuple_size_v<decltype(corners_of_core(std::declval<S>()))> == 2;

/// Calls `visit(id, box)`, until that returns false, for each box that passes a test of eight at once.
template <class Test, class Visit>
    requires std::is_invocable_r_v<bool, Visit, std::uint32_t, Aabbf>
RAUM_INLINE void walk_passing(const BoxTree& tree, const Test& test, const Visit& visit) {
    walk_boxes<AnyOrder>(tree, TestProbe<Test>{test}, visit);
}

/// The same, for each box that the shape may touch.
template <Shape S, class Visit>
    requires std::is_invocable_r_v<bool, Visit, std::uint32_t, Aabbf>
RAUM_INLINE void walk_touching(const BoxTree& tree, const S& shape, const Visit& visit) {
    if constexpr (!BoundedShape<S>) {
        const auto test = [&](const BoxLanes& boxes) {
            unsigned lanes = 0;
            for (unsigned lane = 0; lane < tree_width; ++lane)
                lanes |= overlaps(shape, in_dimension<dimension_of<S>>(box_in(boxes, lane))) ? 1U << lane : 0;
            return lanes;
        };
        walk_passing(tree, test, visit);
    } else {
        const Aabbf bounds = in_space(bounds_of(shape));
        if (!has_points(bounds)) return;
        if constexpr (HasSegmentCore<S>) {
            // A capsule is the path of a ball, which costs what a ray does. Half of the path cannot overflow.
            if (!is_finite(shape)) return;
            const auto [a, b] = corners_of_core(shape);
            const Vec3f half_path = in_space(b * 0.5f - a * 0.5f);
            const Aabbf ball = Aabbf::from_center(in_space(a), Vec3f::splat(static_cast<float>(radius_of(shape))));
            EndlessPathProbe probe(touching_bounds(tree, ball, mul(max_component(abs(half_path)), 2)), half_path);
            probe.stop_at(2);
            walk_boxes<AnyOrder>(tree, probe, visit);
        } else {
            const Aabbf reach = is_a<S, Aabb> ? bounds : touching_bounds(tree, bounds, 0);
            const auto test = [reach](const BoxLanes& boxes)
                                  RAUM_LAMBDA { return lanes_meeting(packed(boxes), reach); };
            walk_passing(tree, test, visit);
        }
    }
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Calls `visit(id)` for each box that `overlaps` a shape or a point, in no particular order. It stops if `visit`
/// returns false. A shape that is empty or NaN meets nothing.
template <int N, detail::ShapeLike<Vec<float, N>> S, detail::Visitor<std::uint32_t> Visit>
void for_each_overlap(const BasicAabbTree<N>& tree, const S& shape, Visit&& visit) {
    detail::walk_touching(detail::BoxTreeAccess::of(tree), shape, [&](std::uint32_t id, const Aabbf& box) RAUM_LAMBDA {
        if constexpr (detail::BoundedShape<S> && !detail::is_a<S, Aabb>) {
            if (!overlaps(shape, detail::in_dimension<N>(box))) return true;
        }
        return detail::wants_more(visit, id);
    });
}

/// Calls `visit(id)` for each box for which `may_see` is true, in no particular order. It stops if `visit` returns
/// false.
template <detail::Visitor<std::uint32_t> Visit>
void for_each_overlap(const AabbTree& tree, const Frustumf& frustum, Visit&& visit) {
    detail::walk_passing(
        detail::BoxTreeAccess::of(tree),
        [&](const detail::BoxLanes& boxes) RAUM_LAMBDA { return may_see(frustum, detail::packed(boxes)).bits(); },
        [&](std::uint32_t id, const Aabbf& /*box*/) RAUM_LAMBDA { return detail::wants_more(visit, id); });
}

/// Whether a shape or a point overlaps any box.
template <int N, detail::ShapeLike<Vec<float, N>> S>
[[nodiscard]] bool overlaps(const BasicAabbTree<N>& tree, const S& shape) noexcept {
    bool found = false;
    for_each_overlap(tree, shape, [&](std::uint32_t /*id*/) {
        found = true;
        return false;
    });
    return found;
}

/// The same, in the other order.
template <int N, detail::ShapeLike<Vec<float, N>> S>
[[nodiscard]] bool overlaps(const S& shape, const BasicAabbTree<N>& tree) noexcept {
    return overlaps(tree, shape);
}

}  // namespace raum::inline RAUM_ISA
