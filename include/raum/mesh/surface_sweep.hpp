/// @file
/// Turns the time of impact with a single triangle into that with the surface that it is part of.
#pragma once

#include <raum/mesh/surface_contacts.hpp>
#include <raum/query/overlaps.hpp>
#include <raum/query/sweep.hpp>

namespace raum::detail::inline RAUM_ISA {

template <MeshPlace Place, MeshCollider S>
class SurfaceSweep {
public:
    SurfaceSweep(const Place& place, const S& mover, const Vec3d& motion) noexcept
        : query_(place, mover), motion_(motion), least_rate_(mul(length(motion), sliding_slope<float>)) {}

    /// The impact with one triangle, if it may be by `t_max`. Its normal may still be that of a seam.
    [[nodiscard]] Impact own_impact(const Trianglef& triangle, double t_max) const noexcept {
        const Face face = Face::of(triangle);
        const Vec3d normal = face.normal();
        if (normal == Vec3d::zero() || !query_.proxy().is_usable())
            return time_of_impact(query_.shape, motion_, triangle);

        const Stance stance = query_.stance_on(face, normal);
        const double margin = graze_margin<float>(query_.proxy().extent, face.extent());
        const double rate = -dot(motion_, stance.normal);
        const bool goes_in = rate > least_rate_;
        // Less deep, it would only graze. Shrinking by the margin lifts a thin shape by no more than half its
        // thickness.
        const bool is_sunk = stance.clearance < -mul(component_min(margin, mul(stance.thickness, 0.5)), 0.5);
        if (!stance.lies_flat && !is_sunk && (!goes_in || stance.clearance > mul_add(rate, t_max, margin))) return {};

        const Impact impact = time_of_impact(query_.shape, motion_, triangle);
        if (impact.hits) return impact;
        if (!is_sunk) return goes_in ? landing(face, stance, margin) : Impact{};
        const Separation own = own_contact(query_.shape, triangle);
        if (!query_.is_face_normal(own.normal, face)) return impact_from_within(face, own);
        return own.touches && goes_in ? landing(face, stance, margin) : Impact{};
    }

    /// What the surface makes of that impact.
    [[nodiscard]] Impact on_surface(const Trianglef& triangle, const Impact& own) const noexcept {
        if (!query_.proxy().is_usable()) return own;
        const Face face = Face::of(triangle);
        const Vec3d normal = face.normal();
        if (query_.is_face_normal(own.normal, face)) return is_hidden(face, own) ? Impact{} : own;

        const Blockers blockers = blockers_of(face, own);
        if (!blockers.exist) return is_hidden(face, own) ? Impact{} : own;
        if (normal != Vec3d::zero()) {
            if (const Impact on_face = impact_from_neighbour(face, own, blockers.beyond_crease); on_face.hits)
                return on_face;
        }
        // No neighbour answers for a face that passes through them all, toward the mover.
        if (blockers.are_passed_through) return is_hidden(face, own) ? Impact{} : own;
        if (own.t == 0) return impact_from_within(face, own_contact(query_.shape, triangle));
        // One that came from afar has only grazed the neighbour, or meets a corner of both, and must not pass.
        if (!starts_on_surface()) return own;
        // It passes only if it slides on the neighbours. One that it goes into may have taken that for a graze.
        return blockers.opposing == Vec3d::zero() ? Impact{} : Impact{true, own.t, blockers.opposing, own.on_b};
    }

    /// Whether `a` comes before `b`, which is at the same t: it is deeper, or as deep and more opposed to the motion.
    /// None if they are equal.
    [[nodiscard]] Maybe<bool> wins_tie(const Impact& a, const Impact& b) const noexcept {
        const double noise = mul(component_min(query_.proxy().extent, extent_of(a.on_b)), flat_share);
        if (abs(a.depth - b.depth) > noise) return a.depth > b.depth;
        const double lead = dot(b.normal - a.normal, motion_);
        if (abs(lead) > least_rate_) return lead > 0;
        return std::nullopt;
    }

private:
    struct Crease {
        bool is_convex;  ///< Whether the face falls away behind its neighbour.
        Vec3d seen;      ///< The neighbour's normal, on the side of the mover.
    };

    /// The triangles that block the normal of an impact.
    struct Blockers {
        bool exist = false;
        bool are_passed_through = true;  ///< Whether the face rises in front of each.
        Maybe<Face> beyond_crease;       ///< One that is in another plane than the face.
        Vec3d opposing{};                ///< The normal of such a one that the motion goes into, or zero.
    };

    [[nodiscard]] Blockers blockers_of(const Face& face, const Impact& own) const noexcept {
        Blockers all;
        query_.for_each_blocker(face, own.on_b, own.normal, [&](const Trianglef& /*triangle*/, const Face& other) {
            // Among triangles that are all too thin for a normal, no face could stand in for the edge.
            const bool has_normal = other.normal() != Vec3d::zero();
            all.exist = all.exist || has_normal || face.normal() != Vec3d::zero();
            if (!has_normal || are_coplanar(face, other)) {
                all.are_passed_through = false;
                return;
            }
            all.beyond_crease = other;
            const Vec3d seen = crease_between(face, other, own.t).seen;
            const double rise = max_component(face.heights(other.corners[0], seen));
            if (rise <= face.slack_along(seen) + other.slack_along(seen)) all.are_passed_through = false;
            if (goes_into<float>(motion_, seen) && !is_hidden(other, {true, own.t, seen, own.on_b}))
                all.opposing = seen;
        });
        return all;
    }

    /// The impact on the plane of a face, if the mover's leading point comes down on that face. Alone, the triangle
    /// lets it pass if it would leave by an edge before it is `margin` deep.
    [[nodiscard]] Impact landing(const Face& face, const Stance& stance, double margin) const noexcept {
        const double t = component_max(stance.clearance, 0.0) / -dot(motion_, stance.normal);
        if (!(t <= 1 + working_slack)) return {};
        // With its own corner, a box would hit a wall that is flush with the floor that it slides on.
        const Proxy<float>& mover = query_.proxy();
        const Vec3d leading = shrunk(mover, margin).support(-stance.normal) + motion_ * t;
        const Vec3d point = leading - stance.normal * dot(leading - face.corners[0], stance.normal);
        if (!face.is_within(mover.size() == 0 ? face.crack() : mul(face.extent(), working_slack), point)) return {};
        return {true, component_min(t, 1.0), stance.normal, point, component_max(-stance.clearance, 0.0)};
    }

    /// For a mover that was on a neighbour already, and comes onto this face across a seam or a crease.
    [[nodiscard]] Impact impact_from_neighbour(const Face& face, const Impact& own,
                                               const Maybe<Face>& beyond_crease) const noexcept {
        const Stance stance = query_.stance_on(face, face.normal());
        const double margin = graze_margin<float>(query_.proxy().extent, face.extent());
        // One that began sunk in a flat area has its answer from there.
        if (!beyond_crease && stance.clearance < -margin) return {};
        const Vec3d side =
            beyond_crease ? side_beyond_crease(face, stance.normal, *beyond_crease, own.t) : stance.normal;
        if (!goes_into<float>(motion_, side)) return {};
        const Impact landed = beyond_crease ? Impact{} : landing(face, stance, margin);
        const Impact on_face = landed.hits ? landed : Impact{true, own.t, side, own.on_b, own.depth};
        return is_hidden(face, on_face) ? Impact{} : on_face;
    }

    [[nodiscard]] bool starts_on_surface() const noexcept {
        if (starts_on_surface_) return *starts_on_surface_;
        bool found = false;
        walk_near(query_.place, query_.shape, [&](const Trianglef& triangle, std::uint32_t /*number*/) {
            found = overlaps(query_.shape, triangle);
            return !found;
        });
        starts_on_surface_ = found;
        return found;
    }

    /// For a mover that may overlap the triangle at the start, and would leave it by a seam. If a neighbour is deeper,
    /// that one answers.
    [[nodiscard]] Impact impact_from_within(const Face& face, const Separation& own) const noexcept {
        // A core that is clear of the surface has a nearest point on it, whose triangle answers.
        if (!own.touches || own.distance > -query_.proxy().radius) return {};
        const auto [contact, neighbour] = step_to_surface(query_, face, own);
        if (neighbour || contact.normal == own.normal || !goes_into<float>(motion_, contact.normal)) return {};
        const Impact impact{true, 0, contact.normal, contact.on_b, component_max(-contact.distance, 0.0)};
        return is_hidden(face, impact) ? Impact{} : impact;
    }

    /// The crease between `face` and `neighbour`, as the mover sees it at `t`.
    [[nodiscard]] Crease crease_between(const Face& face, const Face& neighbour, double t) const noexcept {
        const Vec3d seen = normal_toward(neighbour, query_.proxy().center + motion_ * t);
        return {face.lean_from(neighbour.corners[0], seen) < 0, seen};
    }

    /// The normal of `face` on the side of the surface from which the mover touches `neighbour`. Across a concave
    /// crease it points toward that neighbour, and across a convex one away. `nearer` is the side that more of the
    /// mover is on.
    [[nodiscard]] Vec3d side_beyond_crease(const Face& face, const Vec3d& nearer, const Face& neighbour,
                                           double t) const noexcept {
        const auto [is_convex, seen] = crease_between(face, neighbour, t);
        if (dot(nearer, seen) > gentle_crease_cosine) return nearer;
        return (neighbour.lean_from(face.corners[0], nearer) < 0) == is_convex ? nearer : 0 - nearer;
    }

    /// Whether a face is hit from the far side of the surface: a box that is sunk in a platform, and slides off it,
    /// comes to the inside of the platform's wall.
    [[nodiscard]] bool is_hidden(const Face& face, const Impact& impact) const noexcept {
        // One that starts clear would have hit the top first.
        return starts_on_surface() && cover_of(query_, face, impact.on_b, motion_ * impact.t);
    }

    SurfaceQuery<Place, S> query_;
    Vec3d motion_;
    double least_rate_;                      ///< The speed toward a plane up to which the mover slides along it.
    mutable Maybe<bool> starts_on_surface_;  ///< Once it is known.
};

/// The first impact so far.
struct FirstImpact {
    Impact impact{};
    IndexedHit hit{};
    Trianglef triangle{};

    template <MeshPlace Place, MeshCollider S>
    [[nodiscard]] bool is_after(const SurfaceSweep<Place, S>& sweep, const Impact& next,
                                const IndexedHit& next_hit) const noexcept {
        if (!hit || next_hit.t != hit.t) return !hit || next_hit.t < hit.t;
        return sweep.wins_tie(next, impact).value_or(next_hit.index < hit.index);
    }
};

/// The first impact that `keep` accepts. Unless `on_surface`, each triangle is taken by itself.
template <MeshPlace Place, MeshCollider S, class Keep>
    requires std::is_invocable_r_v<bool, Keep&, const IndexedHit&>
[[nodiscard]] FirstImpact first_impact(const SurfaceSweep<Place, S>& sweep, const Place& place, const S& mover,
                                       const Vec3f& displacement, Keep& keep, bool on_surface) {
    FirstImpact first;
    walk_along(place, mover, displacement, [&](const Trianglef& triangle, std::uint32_t number) {
        const float t_max = first.hit ? first.hit.t : 1;
        Impact next = sweep.own_impact(triangle, double{t_max});
        if (!next.hits || hit_of<float, 3>(next).t > t_max) return t_max;
        if (on_surface) next = sweep.on_surface(triangle, next);
        const IndexedHit hit{hit_of<float, 3>(next), number};
        if (!hit || !first.is_after(sweep, next, hit) || !keep(hit)) return t_max;
        first = {next, hit, triangle};
        return hit.t;
    });
    return first;
}

}  // namespace raum::detail::inline RAUM_ISA
