/// @file
/// Rays and sweeps through a tree of boxes, against the caller's objects in those boxes.
#pragma once

#include <raum/arrays/indexed_hit.hpp>
#include <raum/core/record.hpp>
#include <raum/tree/walks.hpp>

namespace raum::detail {

/// A `Hit`, or a struct of the caller's that is false after a miss, and has a `t`.
template <class H>
concept CastResult = std::is_class_v<H> && std::is_default_constructible_v<H> && requires(const H& hit) {
    static_cast<bool>(hit);
    static_cast<float>(hit.t);
};

template <class F, class... Arguments>
using CastOf = std::remove_cvref_t<std::invoke_result_t<F&, const Arguments&...>>;

/// A function of these arguments that gives a `Hit`, or a struct that is false after a miss and has a `t`.
template <class F, class... Arguments>
concept Caster = std::is_invocable_v<F&, const Arguments&...> && CastResult<CastOf<F, Arguments...>>;

}  // namespace raum::detail

namespace raum {

/// The hit on one object of a tree, with the id of its box. After a miss it is false, and `id` is zero.
template <detail::CastResult H>
struct TreeHit : H {
    std::uint32_t id = 0;  ///< The id of the box.

    /// Compares the fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const TreeHit&) const noexcept = default;
};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

template <OneOf<Hitf, Hit2f, IndexedHit> H>
struct Record<TreeHit<H>> {
    using Number = float;
    template <class Reader>
    static constexpr void read(const TreeHit<H>& whole, const Reader& reader) {
        reader("TreeHit", "hit, id", static_cast<const H&>(whole), whole.id);
    }
};

/// Takes the hit on one more object if it is nearer than `t_max`, or as near with a lower id, and lowers `t_max` to it.
template <CastResult H>
RAUM_INLINE void keep_first(TreeHit<H>& first, float& t_max, const H& next, std::uint32_t id) {
    if (!static_cast<bool>(next)) return;
    const auto t = static_cast<float>(next.t);
    const bool is_in_range = t >= 0 && t <= t_max;
    if (!is_in_range || (t == t_max && static_cast<bool>(first) && id > first.id)) return;
    static_cast<H&>(first) = next;
    first.id = id;
    t_max = t;
}

/// Calls `visit(id)`, until that returns false, for each box that the probe reaches by `t_max`, which `visit` may
/// lower.
template <OneOf<AnyOrder, NearestFirst> Order, Probe P, class Visit>
    requires std::is_invocable_r_v<bool, Visit, std::uint32_t>
RAUM_INLINE void walk_path(const BoxTree& tree, P& probe, const float& t_max, const Visit& visit) {
    probe.stop_at(t_max);
    walk_boxes<Order>(tree, probe, [&](std::uint32_t id, const Aabbf& /*box*/) RAUM_LAMBDA {
        if (!visit(id)) return false;
        if constexpr (is_same<Order, NearestFirst>) probe.stop_at(t_max);
        return true;
    });
}

template <OneOf<AnyOrder, NearestFirst> Order, int N, class Visit>
    requires std::is_invocable_r_v<bool, Visit, std::uint32_t>
void walk_ray(const BoxTree& tree, const Ray<float, N>& given, const float& t_max, const Visit& visit) {
    const Rayf ray{in_space(given.origin), in_space(given.direction)};
    if (RAUM_LIKELY(is_ordinary(ray, tree.state.extent) && t_max >= 0)) {
        PathProbe<F32x8> probe;
        probe.aim_ordinary(ray, tree.state.extent);
        walk_path<Order>(tree, probe, t_max, visit);
    } else if (can_hit(ray, t_max)) {
        EndlessPathProbe probe({ray.origin, ray.origin}, ray.direction);
        walk_path<Order>(tree, probe, t_max, visit);
    }
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The nearest hit with 0 <= t <= t_max on the objects in the boxes; of equally near ones, that of the lowest id.
/// `cast(id, t_max)` gives an object's own hit, and its `t_max` falls as hits are found. It is called for the boxes
/// that the ray reaches within a few roundings, the nearer ones first. A ray that is NaN or has no direction misses.
template <int N, detail::Caster<std::uint32_t, float> Cast>
[[nodiscard]] auto raycast(const Ray<float, N>& ray, const BasicAabbTree<N>& tree, float t_max, Cast&& cast) {
    TreeHit<detail::CastOf<Cast, std::uint32_t, float>> first{};
    detail::walk_ray<detail::NearestFirst>(detail::BoxTreeAccess::of(tree), ray, t_max, [&](const std::uint32_t id) {
        const float limit = t_max;
        detail::keep_first(first, t_max, cast(id, limit), id);
        return true;
    });
    return first;
}

/// The same, with no `t_max`.
template <int N, detail::Caster<std::uint32_t, float> Cast>
[[nodiscard]] auto raycast(const Ray<float, N>& ray, const BasicAabbTree<N>& tree, Cast&& cast) {
    return raycast(ray, tree, detail::unlimited<float>, cast);
}

/// The same, with a `t_max` and in the other order.
template <int N, detail::Caster<std::uint32_t, float> Cast>
[[nodiscard]] auto raycast(const BasicAabbTree<N>& tree, const Ray<float, N>& ray, float t_max, Cast&& cast) {
    return raycast(ray, tree, t_max, cast);
}

/// The same, in the other order and with no `t_max`.
template <int N, detail::Caster<std::uint32_t, float> Cast>
[[nodiscard]] auto raycast(const BasicAabbTree<N>& tree, const Ray<float, N>& ray, Cast&& cast) {
    return raycast(ray, tree, detail::unlimited<float>, cast);
}

/// @cond
template <int N, detail::Caster<std::uint32_t> Cast>
    requires(!detail::Caster<Cast, std::uint32_t, float>)
void raycast(const Ray<float, N>&, const BasicAabbTree<N>&, Cast&&) RAUM_REFUSED("cast takes (id, t_max)");
template <int N, detail::Caster<std::uint32_t> Cast>
    requires(!detail::Caster<Cast, std::uint32_t, float>)
void raycast(const Ray<float, N>&, const BasicAabbTree<N>&, float, Cast&&) RAUM_REFUSED("cast takes (id, t_max)");
/// @endcond

/// Whether `blocks(id)` is true for any box that the ray reaches by `t_max`, within a few roundings. It stops at the
/// first: use it for shadows and sight.
template <int N, class Blocks>
    requires std::is_invocable_r_v<bool, Blocks&, const std::uint32_t&>
[[nodiscard]] bool overlaps(const Ray<float, N>& ray, const BasicAabbTree<N>& tree, float t_max, Blocks&& blocks) {
    bool found = false;
    detail::walk_ray<detail::AnyOrder>(detail::BoxTreeAccess::of(tree), ray, t_max, [&](const std::uint32_t id) {
        found = blocks(id);
        return !found;
    });
    return found;
}

/// The first hit of a bounded shape, on its way through `displacement`, on the objects in the boxes; of those at the
/// same t, that of the lowest id. `cast(id)` gives the `sweep` against one object. It is called for the boxes that the
/// shape's bounds reach within a few roundings, the nearer ones first. A displacement that is zero or not finite
/// misses.
template <int N, detail::ShapeLike<Vec<float, N>> S, detail::Caster<std::uint32_t> Cast>
    requires detail::BoundedShape<S>
[[nodiscard]] auto sweep(const S& moving, const detail::PointOf<S>& displacement, const BasicAabbTree<N>& tree,
                         Cast&& cast) {
    TreeHit<detail::CastOf<Cast, std::uint32_t>> first{};
    const Aabbf bounds = detail::in_space(bounds_of(moving));
    const Vec3f motion = detail::in_space(displacement);
    if (!detail::has_points(bounds) || !detail::can_hit({Vec3f::zero(), motion}, 1)) return first;
    const detail::BoxTree& boxes = detail::BoxTreeAccess::of(tree);
    detail::EndlessPathProbe probe(detail::touching_bounds(boxes, bounds, max_component(abs(motion))), motion);
    float end = 1;
    detail::walk_path<detail::NearestFirst>(boxes, probe, end, [&](const std::uint32_t id) {
        detail::keep_first(first, end, cast(id), id);
        return true;
    });
    return first;
}

}  // namespace raum::inline RAUM_ISA
