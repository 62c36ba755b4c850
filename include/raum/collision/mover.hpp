/// @file
/// A shape that moves through a world in straight lines, and keeps a skin's distance from it.
#pragma once

#include <raum/collision/half_spaces.hpp>
#include <raum/collision/shifted.hpp>
#include <raum/collision/world.hpp>

namespace raum::detail::inline RAUM_ISA {

/// How many surfaces one pass of a move may meet. Three make a corner; the rest serve walls of many facets.
RAUM_CONSTANT std::size_t most_slides = 8;
using Barriers = HalfSpaces<most_slides>;

/// How far a shape may stray between two calls, as a share of its largest coordinate: the caller rounds the position
/// and then the shape, by half an epsilon on each of three axes. In double the noise of the queries is more than that.
template <Floating T>
RAUM_CONSTANT double drift_share = component_max(2 * double{epsilon<T>}, 8 * working_slack);

/// The part of the skin that does not depend on the place, as a share of the shape's size: 0.05 mm for a person. A
/// query that starts clear of a surface needs no depth, and its normal is well defined.
RAUM_CONSTANT double skin_share = 0x1p-15;

/// A surface that ended an `advance`.
struct Stop {
    double share = 1;  ///< How much of the motion was made.
    Vec3d point{};
    Vec3d normal{};  ///< Zero if nothing was in the way.

    RAUM_FAST explicit operator bool() const noexcept { return normal != Vec3d::zero(); }
};

/// It works in double and in 3D, on the offset from where the shape began, so that only the queries round. A copy is a
/// trial move.
template <ConvexShape S, WorldFor<Shifted<S>> W>
class Mover {
public:
    using T = ScalarOf<S>;
    static constexpr int n = dimension_of<S>;

    Vec3d offset{};

    constexpr Mover(const S& shape, const BoundsOf<S>& bounds, const W& world) noexcept
        : shape_(&shape), world_(&world), extent_(extent_of(widen(bounds.min), widen(bounds.max))),
          size_(extent_of(widen(bounds.max) - widen(bounds.min))) {}

    /// The longest side of its bounds.
    RAUM_FUNC double size() const noexcept { return size_; }
    /// Its largest coordinate, at most.
    RAUM_FUNC double extent() const noexcept { return extent_ + extent_of(offset); }
    /// A contact that is no deeper than this is rounding.
    RAUM_FUNC double drift() const noexcept { return mul(extent(), drift_share<T>); }
    /// It stops this far from a surface, and from twice as far it goes no nearer. So rounding cannot make it shake.
    RAUM_FUNC double skin() const noexcept { return mul_add(size_, skin_share, drift()); }
    /// The least `dot(up, p)` of its points.
    RAUM_FUNC double lowest(const Vec3d& up) const noexcept {
        return dot(up, offset) - reach_along(narrow<T, n>(-up), *shape_);
    }
    /// Its length along a unit direction.
    RAUM_FUNC double width(const Vec3d& unit) const noexcept { return -(lowest(unit) + lowest(-unit)); }

    /// Moves by `motion`, or to the first surface. Where it `is_sliding` along another, it also stops at one that it
    /// is as good as touching but would not reach: else it would swing between the two sides of a blunt corner.
    constexpr Stop advance(Vec3d motion, bool is_sliding) noexcept {
        if (motion == Vec3d::zero()) return {};
        // Sides that differ by a degree, or 1/64, close a gap of two skins within this distance.
        const double ahead = is_sliding ? component_max(mul(skin(), 128) / length(motion), 1.0) : 1;
        for (int attempt = 0;; ++attempt) {
            Stop stop = cast(motion * ahead);
            const double t = mul(stop.share, ahead);
            const double approach = -dot(motion, stop.normal);
            const bool is_along = approach <= length(motion) * normal_noise;
            if (stop && is_along && t <= 1 && attempt < 2) {
                // The surface that it slides on, with another error in its normal.
                motion += stop.normal * mul_add(skin(), 0.25, approach);
                continue;
            }
            if (stop && (!is_along || t <= 1)) {
                stop.share = share_before(motion, t, approach);
                if (stop.share < 1) {
                    offset += motion * stop.share;
                    return stop;
                }
            }
            offset += motion;
            return {};
        }
    }

    /// The first hit along `motion`, without moving.
    RAUM_FUNC Stop cast(const Vec3d& motion) const noexcept {
        return cast_shape(shifted(*shape_, narrow<T, n>(offset)), motion);
    }

    /// The share of `motion` that leaves a skin, if it hits at `t` and nears the surface by `approach` in all.
    RAUM_FUNC double share_before(const Vec3d& motion, double t, double approach) const noexcept {
        const double gap = mul(t, approach);
        const double skin_there = mul_add(mul(extent_of(motion), component_min(t, 1.0)), drift_share<T>, skin());
        return gap <= 2 * skin_there ? 0 : (gap - skin_there) / approach;
    }

    /// The first hit of a point. A user's world may take only the mover's type: then a capsule stands in for the point,
    /// and beside any other shape it misses.
    RAUM_FUNC Stop cast_point(const Vec3d& from, const Vec3d& motion) const noexcept {
        const Vec<T, n> p = narrow<T, n>(from);
        if constexpr (is_same<S, Capsule<T, n>>)
            return cast_shape(S{p, p, 0}, motion);
        else if constexpr (WorldFor<W, Sphere<T, n>>)
            return cast_shape(Sphere<T, n>{p, 0}, motion);
        else
            return {};
    }

    /// What it would touch if it were lowered by `lift`.
    RAUM_FUNC Touch<T, n> touch(const Vec3d& lift) const noexcept {
        return touch_of(shifted(*shape_, narrow<T, n>(offset - lift)), *world_, narrow<T, n>(lift));
    }

    /// How deep a sweep may brush a surface and pass.
    RAUM_FUNC double graze_depth() const noexcept { return mul(graze_margin<T>(extent(), extent()), 2); }

private:
    template <ConvexShape Probe>
    RAUM_FUNC Stop cast_shape(const Probe& probe, const Vec3d& motion) const noexcept {
        const HitOf<S> hit = first_hit(probe, narrow<T, n>(motion), *world_);
        return hit ? Stop{hit.t, widen(hit.point), widen(hit.normal)} : Stop{};
    }

    const S* shape_;
    const W* world_;
    double extent_;
    double size_;
};

}  // namespace raum::detail::inline RAUM_ISA
