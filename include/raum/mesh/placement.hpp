/// @file
/// A mesh as a query sees it: as it was built, or `placed`.
///
/// The tree is walked in the mesh's own space, and its triangles are tested in that of the query.
#pragma once

#include <raum/mesh/mesh_bvh.hpp>
#include <raum/query/placed_queries.hpp>
#include <raum/query/vast/cut_round.hpp>

namespace raum::detail::inline RAUM_ISA {

template <TransformOf<float, 3> X>
inline constexpr bool is_placeable<MeshBvh, X> = true;

/// A mesh that is where it was built.
struct Unplaced {
    const Tree* tree;

    RAUM_FAST static bool is_finite() noexcept { return true; }
    /// The largest coordinate of a triangle.
    [[nodiscard]] RAUM_INLINE float extent() const noexcept { return tree->extent; }
    /// How far `outer` may move a corner from its true place.
    RAUM_FAST static double rounding() noexcept { return 0; }
    /// At least the most by which a length grows on its way into the mesh's space.
    RAUM_FAST static double inward_stretch() noexcept { return 1; }
    /// The most by which an error of one part in a triangle's outer coordinates shows on each inner axis, in parts of
    /// its largest inner coordinate. What `origin` adds is not counted.
    RAUM_FAST static Vec3f rounding_growth() noexcept { return {1, 1, 1}; }
    RAUM_FAST static bool has_own_space() noexcept { return true; }
    RAUM_FAST static Vec3d origin() noexcept { return {}; }
    /// A vector in the mesh's own space; zero if it has none.
    RAUM_FAST static Vec3d inward(const Vec3d& v) noexcept { return v; }
    RAUM_FAST static Aabbf inner_box(const Aabbf& box) noexcept { return box; }
    RAUM_FAST static Vec3f inner_vector(const Vec3f& v) noexcept { return v; }
    RAUM_FAST static Trianglef outer(const Trianglef& triangle) noexcept { return triangle; }
};

/// The same for a mesh under a transform. Where that flattens it, everything inside is in reach of everything outside.
struct MeshPlacement {
    const Tree* tree;
    Affine3d map;
    Maybe<Mat3d> back;

    [[nodiscard]] bool is_finite() const noexcept { return raum::is_finite(map); }
    [[nodiscard]] float extent() const noexcept {
        return round_to<float>(max_component(spread_of(map.linear, Vec3d::splat(tree->extent)) + abs(map.origin)));
    }
    [[nodiscard]] double rounding() const noexcept { return mul<double>(extent(), epsilon<float>); }
    [[nodiscard]] double inward_stretch() const noexcept {
        return back ? stretch_bound(*back) : double{largest<float>};
    }
    [[nodiscard]] Vec3f rounding_growth() const noexcept {
        if (!back) return Vec3f::zero();
        return Vec3f(spread_of(*back, Vec3d::splat(max_component(spread_of(map.linear, Vec3d::splat(1))))));
    }
    [[nodiscard]] bool has_own_space() const noexcept { return static_cast<bool>(back); }
    [[nodiscard]] Vec3d origin() const noexcept { return map.origin; }
    [[nodiscard]] Vec3d inward(const Vec3d& v) const noexcept { return back ? *back * v : Vec3d::zero(); }

    [[nodiscard]] Aabbf inner_box(const Aabbf& box) const noexcept {
        if (!back) return tree->bounds;
        const Aabbd inner = transformed(*back, Aabbd{Vec3d(box.min) - map.origin, Vec3d(box.max) - map.origin});
        // Rounding to float must not shrink it.
        const Vec3d margin = component_max(abs(inner.min), abs(inner.max)) * double{epsilon<float>};
        return {in_float_range(inner.min - margin), in_float_range(inner.max + margin)};
    }
    [[nodiscard]] Vec3f inner_vector(const Vec3f& v) const noexcept { return in_float_range(inward(Vec3d(v))); }

    /// It is not inlined, so that a vertex has one image, whichever triangle asks.
    [[nodiscard]] RAUM_NOINLINE Vec3f outer(const Vec3f& p) const noexcept {
        return Vec3f(transform_point(map, Vec3d(p)));
    }
    [[nodiscard]] Trianglef outer(const Trianglef& t) const noexcept { return {outer(t.a), outer(t.b), outer(t.c)}; }
};

template <class P>
concept MeshPlace = OneOf<P, Unplaced, MeshPlacement>;

/// A mesh that is squashed more than this is flat within the rounding of a float.
inline constexpr double most_uneven_for_meshes = 0x1p24;

[[nodiscard]] RAUM_INLINE Unplaced placement_of(const MeshBvh& mesh) noexcept {
    return {&TreeAccess::of(mesh)};
}

template <AnyTransform X>
[[nodiscard]] MeshPlacement placement_of(const Placed<MeshBvh, X>& p) noexcept {
    return {&TreeAccess::of(p.shape()),
            {wide_linear_part(p.transform), Vec3d(translation_of(p.transform))},
            inverse_linear_part(p.transform, most_uneven_for_meshes)};
}

/// A `MeshBvh`, or a placed one.
template <class M>
concept AnyMesh = requires(const M& mesh) { placement_of(mesh); };

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// A box that holds a placed mesh: the bounds of its own transformed bounds. A mesh with no triangles gives `empty()`.
template <detail::AnyTransform X>
[[nodiscard]] Aabbf bounds_of(const detail::Placed<MeshBvh, X>& mesh) noexcept {
    return transformed(mesh.transform, bounds_of(mesh.shape()));
}

}  // namespace raum::inline RAUM_ISA
