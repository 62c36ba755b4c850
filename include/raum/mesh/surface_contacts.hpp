/// @file
/// Turns the contacts with single triangles into those with the surface that they are part of.
///
/// A triangle whose own contact leaves by a seam takes that of the deeper neighbour across it, and so on, until one has
/// a normal of the surface.
#pragma once

#include <raum/mesh/flat_patch.hpp>
#include <raum/mesh/surface.hpp>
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
    const Aabbf within = expanded(bounds_of(query.shape), static_cast<float>(-by_plane.distance));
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
    query.for_each_blocker(face, own.on_b, own.normal, [&](const Trianglef& /*triangle*/, const Face& other) {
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
    bool is_blocked = false;
    query.for_each_blocker(face, own.on_b, own.normal, [&](const Trianglef& triangle, const Face& other) {
        is_blocked = true;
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

/// The triangles that a shape touches, some at a time. Most find their deeper neighbour here, and need not ask the
/// tree.
template <MeshPlace Place, MeshCollider S>
class TouchedTriangles {
public:
    explicit TouchedTriangles(const SurfaceQuery<Place, S>& query) noexcept : query_(query) {}

    /// False if it is full, and must be emptied.
    bool add(const Trianglef& triangle, std::uint32_t number) noexcept {
        const Separation own = own_contact(query_.shape, triangle);
        if (!own.touches) return true;
        unsigned place = count_;
        for (; place != 0 && entries_[order_[place - 1]].distance > own.distance; --place)
            order_[place] = order_[place - 1];
        order_[place] = static_cast<std::uint8_t>(count_);
        entries_[count_++] = {triangle, bounds_of(triangle), number, own.on_a, own.on_b, own.normal, own.distance, {}};
        return count_ != room;
    }

    /// Calls `visit(contact, number)` for each, until that returns false, and then forgets them.
    template <class Visit>
        requires std::is_invocable_r_v<bool, Visit, Contact<float>, std::uint32_t>
    bool empty_into(const Visit& visit) {
        for (unsigned i = 0; i < count_; ++i) {
            Entry& entry = entries_[order_[i]];
            entry.contact = unless_buried(i, contact_at(i));
            if (!visit(entry.contact, entry.number)) return false;
        }
        count_ = 0;
        return true;
    }

private:
    static constexpr unsigned room = 64;

    /// It has the fields of its own `Separation`, whose defaults would have to be written to all of the room.
    struct Entry {
        Trianglef triangle;
        Aabbf bounds;
        std::uint32_t number;
        Vec3d on_a;
        Vec3d on_b;
        Vec3d normal;
        double distance;
        Contact<float> contact;
    };

    RAUM_FAST static Contact<float> narrowed(const Separation& s) noexcept {
        return contact_of<ScalarOf<S>, 3>(s).value_or(Contact<float>{});
    }

    /// Those that are deeper have their contact already.
    [[nodiscard]] Contact<float> contact_at(unsigned place) const noexcept {
        const Entry& entry = entries_[order_[place]];
        const Separation own{true, entry.distance, entry.normal, entry.on_a, entry.on_b};
        const Face face = Face::of(entry.triangle);
        if (!query_.proxy().is_usable() || query_.is_face_normal(own.normal, face)) return narrowed(own);
        const Aabbf round_point = query_.box_round(face, own.on_b);
        for (unsigned i = place; i-- != 0;) {
            const Entry& deeper = entries_[order_[i]];
            if (aligned_overlap(deeper.bounds, round_point) &&
                query_.blocks(Face::of(deeper.triangle), own.on_b, own.normal, query_.crack_at(face)))
                return deeper.contact;
        }
        return narrowed(surface_contact(query_, entry.triangle, own));
    }

    /// A shape that is sunk in a floor of blocks reaches their sides, under the floor. Such a face takes the contact of
    /// the one that covers it, since to leave that one's plane is to leave both.
    [[nodiscard]] Contact<float> unless_buried(unsigned place, const Contact<float>& contact) const noexcept {
        for (unsigned i = 0; i < place; ++i) {
            const Entry& deeper = entries_[order_[i]];
            if (double{dot(deeper.contact.normal, contact.normal)} > gentle_crease_cosine) continue;
            const Face face = Face::of(entries_[order_[place]].triangle);
            const Face cover = Face::of(deeper.triangle);
            if (!query_.is_face_normal(Vec3d(deeper.contact.normal), cover)) continue;
            const Vec3d up = cover.normal() * copy_sign(1.0, dot(cover.normal(), Vec3d(deeper.contact.normal)));
            // Over a convex edge, each face is behind the other, and in a hollow, each is in front.
            if (!face.rises_over(cover, up) && cover.rises_over(face, Vec3d(contact.normal))) return deeper.contact;
        }
        return contact;
    }

    const SurfaceQuery<Place, S>& query_;
    Entry entries_[room];
    std::uint8_t order_[room];  ///< The deepest first.
    unsigned count_ = 0;
};

}  // namespace raum::detail::inline RAUM_ISA
