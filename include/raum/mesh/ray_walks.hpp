/// @file
/// Finds every triangle that a ray hits, for the queries that call the caller's code.
#pragma once

#include <raum/arrays/triangle_filter.hpp>
#include <raum/mesh/placement.hpp>
#include <raum/mesh/probes.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A ray and a mesh in one space: the mesh's own, or the outer one if it was flattened and has none.
template <MeshPlace Place>
struct RayOnMesh {
    static constexpr bool is_placed = is_same<Place, Placement>;

    Place place;
    Rayf outer;
    Rayf ray = outer;

    RayOnMesh(const Place& where, const Rayf& given) noexcept : place(where), outer(given) {
        if constexpr (is_placed) {
            if (place.back) {
                ray = {Vec3f(place.inward(Vec3d(outer.origin) - place.origin())),
                       Vec3f(place.inward(Vec3d(outer.direction)))};
            }
        }
    }

    /// A triangle of the tree, in the space of `ray`.
    [[nodiscard]] Trianglef seen(const Trianglef& own) const noexcept {
        return place.has_own_space() ? own : place.outer(own);
    }

    /// It is not inlined, so that it is compiled as `raycast` is everywhere else.
    [[nodiscard]] RAUM_NOINLINE Hitf cast(const Trianglef& triangle, float t_max) const noexcept {
        return raycast(ray, triangle, t_max);
    }

    /// A hit of `ray`, as the caller sees it.
    [[nodiscard]] IndexedHit reported(const Hitf& hit, std::uint32_t number) const noexcept {
        if constexpr (is_placed) {
            if (place.back) return {outer_hit(hit, outer, *place.back), number};
        }
        return {hit, number};
    }

    /// Calls `visit(hit, triangle, number)`, until that returns false, for each triangle that `ray` hits, the nearer
    /// ones first. It may lower `t_max`.
    template <class Visit>
        requires std::is_invocable_r_v<bool, Visit, Hitf, Trianglef, std::uint32_t>
    void walk_hits(const float& t_max, const Visit& visit) const {
        if (!can_hit(ray, t_max)) return;
        const Tree& tree = *place.tree;
        const auto offer = [&](const Trianglef& triangle, std::uint32_t number) {
            const Hitf hit = cast(triangle, t_max);
            return !hit || visit(hit, triangle, number);
        };
        if constexpr (is_placed) {
            if (!place.back) {
                return walk_triangles(tree, BoxProbe{tree.bounds}, [&](const Trianglef& own, std::uint32_t number) {
                    return offer(place.outer(own), number);
                });
            }
        }
        PathProbe<F32x8> probe;
        probe.aim(ray, Vec3f::zero(), tree.extent);
        probe.stop_at(t_max);
        const ShearedRay sheared = ShearedRay::of(ray);
        const TreeView view = tree.view();
        walk<NearestFirst>(tree, probe, [&](Child leaf) {
            for (unsigned lanes = sheared_leaf<F32x8>(view, leaf, sheared).in_line() & lanes_of(leaf); lanes != 0;) {
                const unsigned lane = take_lane(lanes);
                if (!offer(view.triangle(leaf, lane), view.number(leaf, lane))) return false;
                probe.stop_at(t_max);
            }
            return true;
        });
    }
};

/// The part of a triangle that a ray hits: one corner, the two of an edge, or all three for its inside. It is exact.
template <Floating T>
struct HitFeature {
    Triangle<double> triangle;
    Vec3d corners[3];
    int count = 0;

    HitFeature(const Ray<T>& ray, const Triangle<T>& hit) noexcept : triangle(hit) {
        const Vec3d all[] = {triangle.a, triangle.b, triangle.c, triangle.a, triangle.b};
        for (int i = 0; i < 3; ++i) {
            if (certain_volume<T>(widen(ray.direction), all[i + 1], all[i + 2], widen(ray.origin), false) != 0)
                corners[count++] = all[i];
        }
    }

    [[nodiscard]] bool is_on_border() const noexcept { return count < 3; }

    /// The ray meets a plane once. So if this holds, it hits both triangles at one point.
    [[nodiscard]] bool is_in_plane_of(const HitFeature& other) const noexcept {
        const auto& [a, b, c] = other.triangle;
        for (int i = 0; i < count; ++i) {
            if (certain_volume<T>(corners[i], a, b, c, true) != 0) return false;
        }
        return true;
    }
};

/// Whether the ray hits this triangle on its border, at a point where it also hits the border of one with a lower
/// number.
template <MeshPlace Place>
[[nodiscard]] bool is_repeated_hit(const RayOnMesh<Place>& on, float t_max, const Trianglef& triangle,
                                   std::uint32_t number) noexcept {
    const HitFeature<float> feature(on.ray, triangle);
    if (!feature.is_on_border()) return false;

    Aabbf around = on.place.tree->bounds;
    if (on.place.has_own_space()) {
        // The exact test's t is right to a few roundings, and the point takes two more.
        constexpr double point_error = 16 * double{epsilon<float>};
        const double t = exact_raycast(on.ray, triangle, unlimited<float>).t;
        const Vec3d origin(on.ray.origin);
        const Vec3d direction(on.ray.direction);
        const Vec3d point = origin + direction * t;
        const Vec3d margin = (abs(origin) + abs(direction) * (t + smallest_normal<float>)) * point_error;
        around = {Placement::in_float_range(point - margin), Placement::in_float_range(point + margin)};
    }
    bool is_repeated = false;
    walk_triangles(*on.place.tree, BoxProbe{around}, [&](const Trianglef& own, std::uint32_t other_number) {
        if (other_number >= number || !on.cast(on.seen(own), t_max)) return true;
        const HitFeature<float> other(on.ray, on.seen(own));
        is_repeated = other.is_on_border() && (feature.is_in_plane_of(other) || other.is_in_plane_of(feature));
        return !is_repeated;
    });
    return is_repeated;
}

}  // namespace raum::detail::inline RAUM_ISA
