/// @file
/// Moving up and down, and finding the ground.
#pragma once

#include <raum/collision/way_out.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The options, in the form that the passes use.
struct Gait {
    Vec3d up{};
    double least_ground_cosine = 1;
    double step_height = 0;
    double snap_distance = 0;

    RAUM_FAST double height(const Vec3d& v) const noexcept { return dot(up, v); }
    RAUM_FAST Vec3d level(const Vec3d& v) const noexcept { return v - up * height(v); }
    RAUM_FAST bool is_ground(const Vec3d& normal) const noexcept { return height(normal) >= least_ground_cosine; }
    RAUM_FAST bool is_ceiling(const Vec3d& normal) const noexcept {
        constexpr double cosine_of_45_degrees = 0.7071;
        return height(normal) <= -cosine_of_45_degrees;
    }
};

/// What a shape stands on.
struct Ground {
    Vec3d normal{};
    Vec3d point{};  ///< Steps are measured from its height.
};

/// A mover, with what it has met so far. A copy is a trial move.
template <ConvexShape S, WorldFor<Shifted<S>> W>
struct Character : Mover<S, W> {
    const Gait* gait = nullptr;
    std::optional<Ground> ground = std::nullopt;
    Vec3d wall_normal{};
    Vec3d ceiling_normal{};

    /// Keeps the first wall and the first ceiling.
    constexpr void note(const Vec3d& normal) noexcept {
        Vec3d& kept = gait->is_ceiling(normal) ? ceiling_normal : wall_normal;
        if (kept == Vec3d::zero()) kept = normal;
    }

    /// Ground this far below is underfoot: `advance` may stop two skins from the steepest, and rounding adds a third.
    RAUM_FUNC double ground_range() const noexcept {
        return mul(this->skin(), component_max(3 / gait->least_ground_cosine, 6.0));
    }

    /// Leaves whatever it starts in, and gives the ground underfoot. As a rule, the contacts of the shape a little
    /// lower down tell both, unless that takes its middle through the ground.
    constexpr std::optional<Ground> find_footing() noexcept {
        const double range = ground_range();
        const bool is_tall = this->width(gait->up) > 4 * range;
        const auto [lift, deepest, most_upward] = this->touch(gait->up * range);
        if (is_tall && deepest.depth <= this->drift()) {
            const Vec3d normal = widen(most_upward.normal);
            if (normal == Vec3d::zero()) return std::nullopt;
            const Vec3d point = widen(most_upward.point) + normal * mul(double{most_upward.depth}, 0.5);
            if (gait->is_ground(normal)) return Ground{normal, point};
        } else {
            push_out(*this);
        }
        Character probe = *this;
        probe.descend(0, 0);
        return probe.ground;
    }

    /// Leaves what it has brushed. Under a thousandth of its size, that can wait for the next call.
    constexpr void settle() noexcept {
        if (this->graze_depth() > this->size() * normal_noise) push_out(*this);
    }

    /// Moves by `wish` and along what it meets, until it lands or is blocked. Where steep slopes hold it up
    /// between them it has landed too, or it could never jump out.
    constexpr void glide(Vec3d wish) noexcept {
        const bool is_falling = gait->height(wish) < 0;
        Barriers barriers;
        Vec3d motion = wish;
        while (const Stop stop = this->advance(motion, !barriers.is_empty())) {
            if (is_falling) {
                ground = ground_at(stop, 0);
                if (ground) return;
            }
            note(stop.normal);
            wish *= 1 - stop.share;
            motion = barriers.add(stop.normal, 0, wish).value_or(Vec3d::zero());
            if (length(motion) <= length(wish) * normal_noise) {
                if (is_falling) ground = Ground{gait->up, gait->up * this->lowest(gait->up)};
                return;
            }
        }
    }

    /// Falls by `fall`, and by up to `snap` more if it lands by that.
    constexpr void descend(double fall, double snap) noexcept {
        const double range = fall + snap + ground_range();
        const Vec3d drop = gait->up * -range;
        const Stop stop = this->cast(drop);
        ground = ground_at(stop, mul(stop.share, range));
        if (ground) {
            this->offset += drop * this->share_before(drop, stop.share, range);
            // A curved shape that just touches a floor has contacts whose small errors can point sideways.
            const double clearance = mul(this->size(), skin_share);
            if (!CorneredShape<S> && 2 * stop.share * range < clearance) this->advance(gait->up * clearance, false);
        } else if (!stop) {
            this->offset -= gait->up * fall;
        } else {
            Character trial = *this;
            trial.glide(drop);
            if (trial.ground)
                *this = trial;
            else
                glide(gait->up * -fall);
        }
    }

    /// On an edge, a round foot has a tilted normal, and a velocity that slid along it would fly off the step. This
    /// takes the tread's instead.
    constexpr void prefer_tread() noexcept {
        if (!ground) return;
        if (const Stop tread = tread_behind({0, ground->point, ground->normal}, 0)) ground->normal = tread.normal;
    }

private:
    /// The ground that a shape has, if it comes down by `drop` onto `stop`. Where the normal is too steep, it may be on
    /// the edge of a step or on a slanted riser, and then has the tread for its ground.
    RAUM_FUNC std::optional<Ground> ground_at(const Stop& stop, double drop) const noexcept {
        if (!stop) return std::nullopt;
        const double height = gait->height(stop.point);
        if (gait->is_ground(stop.normal)) return Ground{stop.normal, stop.point};
        const double feet = this->lowest(gait->up) - drop;
        const double slack = mul(this->skin(), 2);
        if (height - feet > component_max(gait->step_height, gait->snap_distance) + slack) return std::nullopt;
        if (gait->step_height == 0 && gait->snap_distance == 0) return std::nullopt;
        for (const double above : {0.0, feet + gait->step_height - height}) {
            const Stop tread = tread_behind(stop, above);
            if (tread && gait->height(tread.point) >= feet - slack) return Ground{tread.normal, tread.point};
        }
        return std::nullopt;
    }

    /// Drops a point just behind where the plane of `stop` is higher by `above`, to find ground no higher than that.
    RAUM_FUNC Stop tread_behind(const Stop& stop, double above) const noexcept {
        const Vec3d outward = gait->level(stop.normal);
        const double sine = length(outward);
        if (above < 0 || sine == 0) return {};
        // The point of a hit is no more exact than its normal.
        const double inset = mul_add(this->size(), normal_noise, mul(this->skin(), 2));
        const double run = mul(above, gait->height(stop.normal)) / sine + inset;
        const Stop tread = this->cast_point(stop.point - outward * (run / sine) + gait->up * (above + mul(inset, 2)),
                                            gait->up * -mul_add(inset, 4, above));
        return tread.share > 0 && gait->is_ground(tread.normal) ? tread : Stop{};
    }
};

}  // namespace raum::detail::inline RAUM_ISA
