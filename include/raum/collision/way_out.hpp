/// @file
/// Takes a mover out of what it is in, by the shortest way out of the whole world.
#pragma once

#include <raum/collision/mover.hpp>

namespace raum::detail::inline RAUM_ISA {

/// What came of following a mover's contacts.
struct Push {
    bool is_clear = true;
    double least = 0;         ///< The depth at the start. No way out is shorter.
    double deepest = 0;       ///< The greatest depth on the way.
    bool is_buried = false;   ///< Whether a part of the world reached to the middle of the shape.
    bool is_in_seam = false;  ///< Whether two parts that pushed against each other have next to no gap between them.
};

/// How far a mover that is this deep may be pushed. The way out of a narrow wedge is long, and nothing is swept along
/// it.
template <ConvexShape S, WorldFor<Shifted<S>> W>
RAUM_FUNC double farthest_push(const Mover<S, W>& mover, double depth) noexcept {
    return mul_add(depth, 4, mul(mover.size(), 0.125) + mul(mover.skin(), 4));
}

/// Moves by the shortest way that undoes each contact that it meets and that is more than rounding. If there is none
/// nearby, it stays. The deepest contact comes first, since a shallow one may be the side of a floor tile.
template <ConvexShape S, WorldFor<Shifted<S>> W>
constexpr Push follow_contacts(Mover<S, W>& mover) noexcept {
    const Vec3d start = mover.offset;
    Push push;
    double farthest = 0;
    Barriers barriers;
    Vec3d last_normal{};
    Vec3d last_surface{};
    for (;;) {
        const auto contact = mover.touch({}).deepest;
        const double depth = contact.depth;
        if (!(depth > mover.drift())) return push;
        if (barriers.is_empty()) {
            push.least = depth;
            farthest = farthest_push(mover, depth);
        }
        const Vec3d normal = widen(contact.normal);
        push.deepest = component_max(push.deepest, depth);
        push.is_buried = push.is_buried || 2 * (depth + mover.skin()) >= mover.width(normal);
        const Vec3d surface = widen(contact.point) + normal * mul(depth, 0.5);
        if (dot(normal, last_normal) < 0 && 4 * dot(normal, last_surface - surface) < depth) push.is_in_seam = true;
        last_normal = normal;
        last_surface = surface;
        const auto way =
            barriers.add(normal, dot(normal, mover.offset - start) + mul_add(mover.skin(), 0.5, depth), {});
        if (!way || length(*way) > farthest) break;
        mover.offset = start + *way;
    }
    mover.offset = start;
    push.is_clear = false;
    return push;
}

/// Slides a mover that is in the open as near to `goal` as the world lets it.
template <ConvexShape S, WorldFor<Shifted<S>> W>
constexpr void draw_toward(Mover<S, W>& mover, const Vec3d& goal) noexcept {
    // Each pass forgets the surfaces of the last, since it may have slid off their edges.
    for (std::size_t pass = 0; pass < most_slides; ++pass) {
        const Vec3d before = mover.offset;
        Barriers barriers;
        Vec3d motion = goal - before;
        while (const Stop stop = mover.advance(motion, !barriers.is_empty())) {
            motion = barriers.add(stop.normal, 0, goal - mover.offset).value_or(Vec3d::zero());
            if (length(motion) <= mover.skin()) break;
        }
        if (distance(mover.offset, before) <= mover.skin()) return;
    }
}

/// Each round of a search looks a quarter farther. In this many, that is from the radius of a point in double to its
/// extent.
RAUM_CONSTANT int most_search_rounds = 128;

/// Looks for a shorter way from `start` than `push` found. A contact knows one part alone, so it may lead into the
/// next: two tiles push a shape into each other. This tries places ever farther along each axis, and slides back from
/// those that are in the open.
template <ConvexShape S, WorldFor<Shifted<S>> W>
constexpr void search_way_out(Mover<S, W>& mover, const Vec3d& start, const Push& push) noexcept {
    // A shape that is only squeezed must not be thrown about, nor go so far that it could come out behind a wall.
    const bool is_squeezed = !push.is_clear && !push.is_buried;
    double shortest = push.is_clear ? distance(mover.offset, start) : double{largest<ScalarOf<S>> / 16};
    // A sharp tip in a seam is far deeper than its contacts say.
    if (is_squeezed) shortest = push.is_in_seam ? mover.size() : farthest_push(mover, mul(push.deepest, 2));
    const auto try_from = [&](const Vec3d& place, double least_gain) {
        Mover<S, W> trial = mover;
        trial.offset = place;
        if (!follow_contacts(trial).is_clear) return;
        draw_toward(trial, start);
        if (!follow_contacts(trial).is_clear) return;
        const Vec3d way = trial.offset - start;
        if (!(length(way) < shortest - least_gain)) return;
        if (is_squeezed && 2 * length(way) > mover.width(normalize(way))) return;
        shortest = length(way);
        mover.offset = trial.offset;
    };
    // The contacts may have led aside on their way, which adds too little length for another way to win.
    if (push.is_clear) try_from(mover.offset, 0);
    double reach = push.least;
    // Some axis is within 55 degrees of any way, and so reaches the open in under twice its length.
    for (int round = 0; round < most_search_rounds && reach < 2 * shortest; ++round) {
        for (int axis = 0; axis < dimension_of<S>; ++axis) {
            Vec3d step{};
            step[axis] = reach;
            try_from(start + step, mover.skin());
            try_from(start - step, mover.skin());
        }
        reach = mul_add(reach, 0.25, mul_add(push.least, 0.5, reach));
    }
}

/// Leaves whatever the mover is in by more than rounding. If it is squeezed, with no way out nearby, it stays.
template <ConvexShape S, WorldFor<Shifted<S>> W>
constexpr void push_out(Mover<S, W>& mover) noexcept {
    const Vec3d start = mover.offset;
    const Push push = follow_contacts(mover);
    // What a sweep has brushed is worth no search. A point is as deep as its radius then, and twice that in a seam.
    if (push.least == 0 || push.deepest <= mul(mover.graze_depth(), 1.5)) return;
    if (!push.is_clear || distance(mover.offset, start) > push.least + mover.skin()) search_way_out(mover, start, push);
}

}  // namespace raum::detail::inline RAUM_ISA
