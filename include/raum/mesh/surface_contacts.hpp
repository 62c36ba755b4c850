/// @file
/// Turns the contacts with single triangles into those with the surface that they are part of.
///
/// A triangle whose own contact leaves by a seam takes that of the deeper neighbour across it, and so on, until one has
/// a normal of the surface.
#pragma once

#include <raum/mesh/buried.hpp>
#include <raum/mesh/flat_patch.hpp>
#include <raum/query/contact.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The contact of the shape with one triangle alone. It does not touch if there is none.
template <MeshCollider S>
[[nodiscard]] Separation own_contact(const S& shape, const Trianglef& triangle) noexcept {
    // For a ball, the contact itself is hardly slower, and the walk has left out most misses.
    if (!is_same<S, Spheref> && quick_verdict(shape, triangle) == Verdict::apart) return {};
    const Separation s = contact_separation(shape, triangle);
    return s.touches && is_finite(s.normal) && s.normal != Vec3d::zero() ? s : Separation{};
}

/// Depths that differ by no more than this are equal.
template <MeshPlace Place, MeshCollider S>
[[nodiscard]] double depth_noise(const SurfaceQuery<Place, S>& query, const Face& face) noexcept {
    return mul(component_max(query.proxy().extent, face.extent()), flat_share);
}

/// The contact with the plane of `face`, near `point`.
[[nodiscard]] inline Separation plane_contact(const Face& face, const Stance& stance, const Vec3d& point) noexcept {
    const Vec3d on_face = point - stance.normal * dot(point - face.corners[0], stance.normal);
    return {true, stance.clearance, stance.normal, on_face + stance.normal * stance.clearance, on_face};
}

/// The contact with the rim of the flat area round `face`, if that is shallower than the one with its plane,
/// `by_plane`.
template <MeshPlace Place, MeshCollider S>
[[nodiscard]] RAUM_NOINLINE Separation flat_area_contact(const SurfaceQuery<Place, S>& query, const Face& face,
                                                         const Separation& by_plane) noexcept {
    if (-by_plane.distance <= face.crack()) return by_plane;
    // Where rounding hides whole triangles from a vast shape, each would count as the deepest, and gather all others.
    if (depth_noise(query, face) > face.size()) return by_plane;
    // A shorter way out stays within that depth of the shape.
    FlatPatch<ScalarOf<S>> patch(by_plane.normal);
    bool is_whole = true;
    const Aabbf within = expanded(bounds_of(query.shape), round_to<float>(-by_plane.distance));
    walk_near(query.place, within, [&](const Trianglef& triangle, std::uint32_t /*number*/) {
        const Face other = Face::of(triangle);
        is_whole =
            !(other.lies_in(face, by_plane.normal) || face.lies_in(other, other.normal())) || patch.add(triangle);
        return is_whole;
    });
    if (!is_whole) return by_plane;
    const auto hull = patch.hull();
    const Separation by_rim = separation_between(query.proxy(), proxy_of(hold(hull)), Need::depth);
    if (!by_rim.touches || by_rim.distance <= by_plane.distance + face.slack_along(by_plane.normal)) return by_plane;
    bool is_blocked = false;
    query.for_each_blocker(face, by_rim.on_b, by_rim.normal,
                           [&](const Trianglef& /*triangle*/, const Face& /*other*/) { is_blocked = true; });
    return is_blocked ? by_plane : by_rim;
}

/// The same contact with the plane of `face`, but under the lowest point of the shape, if the surface has that place.
/// The point of a triangle's own contact may be where the shape is less deep.
template <MeshPlace Place, MeshCollider S>
[[nodiscard]] Separation under_lowest_point(const SurfaceQuery<Place, S>& query, const Face& face,
                                            const Separation& by_plane) noexcept {
    const Stance stance{by_plane.normal, by_plane.distance, 0, false};
    const Separation lowest = plane_contact(face, stance, query.proxy().support(-stance.normal));
    bool is_on_surface = false;
    walk_near(query.place, query.box_round(face, lowest.on_b),
              [&](const Trianglef& triangle, std::uint32_t /*number*/) {
                  is_on_surface = Face::of(triangle).is_within(query.crack_at(face), lowest.on_b);
                  return !is_on_surface;
              });
    return is_on_surface ? lowest : by_plane;
}

/// A contact is plainly with one of two sides if the cosine of its normal with that one's is greater by this much.
inline constexpr double plain_lead = 0.125;

/// Whether that normal is of a side that is steep to `face`, while the contact is plainly with `face`. A box in a
/// corner is held by both the floor and the wall, so neither stands in for the other.
[[nodiscard]] inline bool is_another_side(const Vec3d& normal, const Face& face, const Separation& own) noexcept {
    const double least = abs(dot(normal, own.normal)) + plain_lead;
    if (least > 1) return false;
    const Vec3d own_side = face.normal();
    return abs(dot(own_side, own.normal)) > least && is_steep(own_side, normal);
}

/// Calls `visit(triangle, other_face)` for each triangle that blocks a contact, and may answer for it. Tells whether
/// any blocks it.
template <MeshPlace Place, MeshCollider S, class Visit>
    requires std::is_invocable_v<Visit, Trianglef, Face>
bool for_each_stand_in(const SurfaceQuery<Place, S>& query, const Face& face, const Separation& own,
                       const Visit& visit) noexcept {
    const Vec3d facing = normal_toward(face, query.proxy().center);
    bool is_blocked = false;
    query.for_each_blocker(face, own.on_b, own.normal, [&](const Trianglef& triangle, const Face& other) {
        const Vec3d normal = other.normal();
        if (is_steep(facing, normal) && cover_of(query, other, own.on_b)) return;
        is_blocked = true;
        // Over a convex edge, to leave either plane is to leave both faces.
        if (!is_another_side(normal, face, own) || !other.rises_over(face, facing)) visit(triangle, other);
    });
    return is_blocked;
}

/// One step from a triangle's own contact toward that of the surface.
struct SurfaceStep {
    Separation contact;
    Maybe<Trianglef> neighbour;  ///< The deeper triangle whose own contact that is. With none, it is final.
};

/// For a shape that would leave each triangle by a seam, as a tip under one does. Of the faces that meet there, it
/// leaves the one whose plane is nearest.
template <MeshPlace Place, MeshCollider S>
[[nodiscard]] Separation contact_under_seam(const SurfaceQuery<Place, S>& query, const Face& face,
                                            const Separation& own) noexcept {
    Face shallowest = face;
    Separation by_plane{false, -largest<double>};
    bool is_flat = false;
    const auto offer = [&](const Face& other) {
        const Vec3d normal = other.normal();
        if (normal == Vec3d::zero()) return;
        const Stance stance = query.stance_on(other, normal);
        if (stance.clearance <= by_plane.distance || stance.clearance > other.crack()) return;
        shallowest = other;
        by_plane = plane_contact(other, stance, own.on_b);
    };
    offer(face);
    for_each_stand_in(query, face, own, [&](const Trianglef& /*triangle*/, const Face& other) {
        offer(other);
        is_flat = is_flat || are_coplanar(face, other);
    });
    if (!by_plane.touches) return own;
    by_plane = under_lowest_point(query, shallowest, by_plane);
    return is_flat ? flat_area_contact(query, shallowest, by_plane) : by_plane;
}

template <MeshPlace Place, MeshCollider S>
[[nodiscard]] SurfaceStep step_to_surface(const SurfaceQuery<Place, S>& query, const Face& face,
                                          const Separation& own) noexcept {
    SurfaceStep deepest{own, {}};
    if (query.is_face_normal(own.normal, face)) return deepest;
    const bool is_blocked = for_each_stand_in(query, face, own, [&](const Trianglef& triangle, const Face& other) {
        if (deepest.neighbour) return;
        const Separation next = own_contact(query.shape, triangle);
        const double lead = query.is_face_normal(next.normal, other) ? 1 : -1;
        if (next.touches && next.distance < mul_add(depth_noise(query, other), lead, own.distance))
            deepest = {next, triangle};
    });
    if (!is_blocked || deepest.neighbour) return deepest;
    return {contact_under_seam(query, face, own), {}};
}

/// Each step is to a deeper triangle, so they end.
template <MeshPlace Place, MeshCollider S>
[[nodiscard]] Separation surface_contact(const SurfaceQuery<Place, S>& query, const Trianglef& triangle,
                                         const Separation& own) noexcept {
    SurfaceStep step{own, triangle};
    while (step.neighbour) step = step_to_surface(query, Face::of(*step.neighbour), step.contact);
    return step.contact;
}

}  // namespace raum::detail::inline RAUM_ISA
