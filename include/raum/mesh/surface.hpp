/// @file
/// What makes triangles one surface: which of them meet at a point, and whether a normal there is one of the surface.
///
/// A normal at a point is the surface's own if it is that of a face, or if no triangle through that point goes on along
/// it. Across a seam or a concave crease one always does. The test reads positions alone, and the tree finds the
/// neighbours. So it costs no memory, and holds for split vertices, for T-junctions and after `refit`.
#pragma once

#include <raum/mesh/shape_walks.hpp>
#include <raum/query/convex/impact.hpp>
#include <raum/query/nearest.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A triangle is too thin to have a normal if the rounding of its corners could tilt it by one part in this many.
inline constexpr double least_width_in_roundings = 4;

/// The widest crack, as a share of a shape's `Proxy::size`.
inline constexpr double widest_crack_share = 1.0 / 64;

/// How far inside a triangle its contact with a user's shape may come out, where it should be on an edge, as a share of
/// that size. Its points are rounded to float, which on a curved surface moves the nearest one by the root of that.
inline constexpr double rough_point_share = 0x1p-13;

/// Two faces whose normals have at least this cosine, as the mover sees them, are seen from one side.
inline constexpr double gentle_crease_cosine = 0.5;

/// Whether two planes with these normals meet at more than a gentle crease. False if either has none.
RAUM_FAST bool is_steep(const Vec3d& a, const Vec3d& b) noexcept {
    return abs(dot(a, b)) < gentle_crease_cosine && a != Vec3d::zero() && b != Vec3d::zero();
}

/// A triangle of a mesh, in double.
struct Face {
    Vec3d corners[3];
    Vec3d extents;  ///< The largest coordinate on each axis.

    [[nodiscard]] RAUM_INLINE static Face of(const Trianglef& t) noexcept {
        return {{Vec3d(t.a), Vec3d(t.b), Vec3d(t.c)},
                Vec3d(component_max(component_max(abs(t.a), abs(t.b)), abs(t.c)))};
    }

    [[nodiscard]] RAUM_INLINE double extent() const noexcept { return max_component(extents); }
    /// From a half to all of its longest side on an axis.
    [[nodiscard]] RAUM_INLINE double size() const noexcept {
        return extent_of(corners[1] - corners[0], corners[2] - corners[0]);
    }
    /// How far rounding may have moved two corners apart along a unit direction. A level floor is exact, wherever it
    /// is.
    [[nodiscard]] RAUM_INLINE double slack_along(const Vec3d& unit) const noexcept {
        return mul_add(dot(abs(unit), extents), rounding_slack<float> / 2, mul(extent(), working_slack));
    }
    /// The widest crack that is a seam.
    [[nodiscard]] RAUM_INLINE double crack() const noexcept { return mul(extent(), rounding_slack<float>); }

    /// Along the normal, and twice as long as the area is large.
    [[nodiscard]] RAUM_INLINE Vec3d area() const noexcept {
        return cross(corners[1] - corners[0], corners[2] - corners[0]);
    }

    /// The unit normal; zero if the triangle is so thin that rounding decides it.
    [[nodiscard]] RAUM_INLINE Vec3d normal() const noexcept {
        const Vec3d across = area();
        const double twice_area = sqrt(dot(across, across));
        if (!(twice_area > 0)) return Vec3d::zero();
        const Vec3d unit = across * (1 / twice_area);
        return twice_area > size() * least_width_in_roundings * slack_along(unit) ? unit : Vec3d::zero();
    }

    /// The heights of the corners above a plane.
    [[nodiscard]] RAUM_INLINE Vec3d heights(const Vec3d& point, const Vec3d& unit) const noexcept {
        return {dot(corners[0] - point, unit), dot(corners[1] - point, unit), dot(corners[2] - point, unit)};
    }
    /// The height of the corner that is farthest from a plane, on either side.
    [[nodiscard]] RAUM_INLINE double lean_from(const Vec3d& point, const Vec3d& unit) const noexcept {
        const Vec3d all = heights(point, unit);
        return max_component(all) > -min_component(all) ? max_component(all) : min_component(all);
    }

    /// Whether it reaches further than `other` along a unit direction, by more than rounding.
    [[nodiscard]] bool rises_over(const Face& other, const Vec3d& unit) const noexcept {
        const double lead = max_component(heights(corners[0], unit)) - max_component(other.heights(corners[0], unit));
        return lead > slack_along(unit) + other.slack_along(unit);
    }

    [[nodiscard]] bool is_within(double gap, const Vec3d& p) const noexcept {
        const Vec3d low = component_min(component_min(corners[0], corners[1]), corners[2]);
        const Vec3d high = component_max(component_max(corners[0], corners[1]), corners[2]);
        if (max_component(component_max(low - p, p - high)) > gap) return false;
        // A neighbour nearly always has the point on its outline.
        const auto is_on_edge = [&](const Vec3d& from, const Vec3d& to) RAUM_LAMBDA {
            const double square = distance_squared(from, to);
            const double along = dot(p - from, to - from);
            return p == from ||
                   (along > 0 && along < square && length_squared(cross(p - from, to - from)) <= gap * gap * square);
        };
        return is_on_edge(corners[0], corners[1]) || is_on_edge(corners[1], corners[2]) ||
               is_on_edge(corners[2], corners[0]) || distance_squared(nearest_on_triangle(corners, p), p) <= gap * gap;
    }

    /// Whether it lies in the plane of `other`, which has that unit normal.
    [[nodiscard]] bool lies_in(const Face& other, const Vec3d& unit) const noexcept {
        return unit != Vec3d::zero() &&
               abs(lean_from(other.corners[0], unit)) <= slack_along(unit) + other.slack_along(unit);
    }
};

[[nodiscard]] RAUM_INLINE bool has_same_corners(const Face& a, const Face& b) noexcept {
    return a.corners[0] == b.corners[0] && a.corners[1] == b.corners[1] && a.corners[2] == b.corners[2];
}

/// A small triangle is a poor guide to the plane of a large one, so either may vouch for the other.
[[nodiscard]] inline bool are_coplanar(const Face& a, const Face& b) noexcept {
    return a.lies_in(b, b.normal()) || b.lies_in(a, a.normal());
}

/// How a shape lies to the plane of a face.
struct Stance {
    Vec3d normal;      ///< Toward the side that more of the shape is on.
    double clearance;  ///< How far the shape is from the plane on that side: negative if it reaches through.
    double thickness;  ///< Of the shape, along the normal.
    bool lies_flat;    ///< Whether all of it is in the plane, within the touching slack. It then counts as in front.
};

/// One query of a shape on a mesh.
template <MeshPlace Place, MeshCollider S>
class SurfaceQuery {
public:
    const Place& place;
    const S& shape;

    SurfaceQuery(const Place& mesh, const S& body) noexcept
        : place(mesh), shape(body), held_(hold(body)), proxy_(proxy_of(held_)) {}

    /// It is not usable for a shape that is empty or not finite.
    [[nodiscard]] const Proxy<float>& proxy() const noexcept { return proxy_; }

    /// The angle by which a normal may be off: a few roundings; on a curved shape the root of one, since the depth is
    /// all that is found so closely; and for a shape of a user's, its promised accuracy.
    [[nodiscard]] double angle_slack() const noexcept {
        return proxy_.is_rough ? 0x1p-10 : proxy_.form == Form::curved ? 0x1p-12 : 2 * rounding_slack<float>;
    }

    [[nodiscard]] bool is_face_normal(const Vec3d& normal, const Face& face) const noexcept {
        const Vec3d area = face.area();
        return length_squared(cross(normal, area)) <= angle_slack() * angle_slack() * dot(area, area) &&
               face.normal() != Vec3d::zero();
    }

    /// The face must have that normal.
    [[nodiscard]] Stance stance_on(const Face& face, const Vec3d& normal) const noexcept {
        const double low = dot(proxy_.support(-normal) - face.corners[0], normal) - proxy_.radius;
        const double high = dot(proxy_.support(normal) - face.corners[0], normal) + proxy_.radius;
        const bool lies_flat =
            component_max(-low, high) <= component_max(proxy_.extent, face.extent()) * rounding_slack<float>;
        return lies_flat || low + high >= 0 ? Stance{normal, low, high - low, lies_flat}
                                            : Stance{0 - normal, -high, high - low, false};
    }

    /// The widest crack that is a seam to this shape. Where floats are as coarse as it is large, it feels them.
    [[nodiscard]] double crack_at(const Face& face) const noexcept {
        if (proxy_.size() == 0) return face.crack();
        const double crack =
            clamp(mul(proxy_.size(), widest_crack_share), mul(face.extent(), working_slack), face.crack());
        return mul_add(proxy_.size(), proxy_.is_rough ? rough_point_share : 0, crack);
    }

    /// Whether `other` passes within `crack` of the point, and goes on from there along the normal.
    [[nodiscard]] bool blocks(const Face& other, const Vec3d& point, const Vec3d& normal, double crack) const noexcept {
        const auto rise = [&](const Vec3d& corner) {
            return dot(corner - point, normal) - mul(extent_of(corner - point), angle_slack());
        };
        const double most =
            component_max(component_max(rise(other.corners[0]), rise(other.corners[1])), rise(other.corners[2]));
        return most > other.slack_along(normal) && other.is_within(crack, point);
    }

    /// A box that every triangle within `crack_at` of a point of `face` meets, though the point is rounded to float.
    [[nodiscard]] Aabbf box_round(const Face& face, const Vec3d& point) const noexcept {
        return Aabbf::from_center(Vec3f(point), Vec3f::splat(round_to<float>(crack_at(face) + face.crack())));
    }

    /// Calls `visit(triangle, other_face)` for each other triangle that `blocks` a normal at a point of `face`.
    template <class Visit>
        requires std::is_invocable_v<Visit, Trianglef, Face>
    void for_each_blocker(const Face& face, const Vec3d& point, const Vec3d& normal,
                          const Visit& visit) const noexcept {
        walk_near(place, box_round(face, point), [&](const Trianglef& triangle, std::uint32_t /*number*/) {
            const Face other = Face::of(triangle);
            if (!has_same_corners(face, other) && blocks(other, point, normal, crack_at(face))) visit(triangle, other);
            return true;
        });
    }

private:
    decltype(hold(std::declval<const S&>())) held_;
    Proxy<float> proxy_;  ///< It may point to `held_`.
};

}  // namespace raum::detail::inline RAUM_ISA
