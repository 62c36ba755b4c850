/// @file
/// The level part of a move: along walls, up ramps and onto steps.
#pragma once

#include <raum/collision/footing.hpp>

#include <utility>

namespace raum::detail::inline RAUM_ISA {

/// How many ramps, walls and strides on stairs one move may take.
RAUM_CONSTANT int most_walking_passes = 32;

/// The level direction in which a wall or a ceiling pushes back. A steep slope acts as an upright wall, and an overhang
/// along its crease with the ramp.
RAUM_FUNC Vec3d level_barrier(const Gait& gait, const Vec3d& normal, const Vec3d& ramp) noexcept {
    const double overhang = component_min(gait.height(normal), 0.0);
    return normalize(gait.level(normal - ramp * (overhang / gait.height(ramp))));
}

template <bool TakesSteps, ConvexShape S, WorldFor<Shifted<S>> W>
constexpr double walk(Character<S, W>& character, Vec3d wish) noexcept;

/// Tries to get past `barrier` by going up, on by `stride`, and down. It must land no more than a step above its
/// ground, which ramps have raised by `climbed`.
template <ConvexShape S, WorldFor<Shifted<S>> W>
RAUM_FUNC bool step_up(Character<S, W>& character, const Vec3d& stride, const Vec3d& barrier, double climbed) noexcept {
    if (!character.ground) return false;
    const Gait& gait = *character.gait;
    const double skin = character.skin();
    // A shape may snap to the edge of a ledge that is too high to climb. Then the step is measured from its feet.
    const double reach = mul_add(skin, 2, gait.step_height);
    const double feet = character.lowest(gait.up);
    const double ground = gait.height(character.ground->point) + climbed;
    const double highest = (ground - feet <= reach ? ground : feet) + reach;
    Character<S, W> raised = character;
    raised.ground.reset();
    raised.advance(gait.up * mul_add(skin, 4, gait.step_height), false);
    // A sweep passes a ledge that it only brushes. A slow shape must be put past that, and past
    // the two skins that it may be short of the ledge.
    const double shortfall = character.graze_depth() + mul_add(skin, 3, dot(stride, barrier));
    for (const double extra : {0.0, shortfall}) {
        Character<S, W> trial = raised;
        const double ramps = walk<false>(trial, stride - barrier * extra);
        trial.settle();
        if (-dot(trial.offset - raised.offset, barrier) <= 2 * normal_noise * length(stride)) return false;
        trial.descend(0, gait.height(raised.offset - character.offset) + ramps + gait.snap_distance);
        // Back on the old tread, it may still come out higher by its skin.
        const double least_gain = gait.step_height > 0 ? mul(skin, 2) : 0;
        if (extra < shortfall && gait.height(trial.offset - character.offset) <= least_gain) continue;
        if (!trial.ground || gait.height(trial.ground->point) > highest) return false;
        character = trial;
        return true;
    }
    return false;
}

/// Moves by the level vector `wish`. On a ramp it keeps its level speed and direction. It gives the height that ramps
/// have added since it last stood on the ground, which may leave it above a crest.
template <bool TakesSteps, ConvexShape S, WorldFor<Shifted<S>> W>
constexpr double walk(Character<S, W>& character, Vec3d wish) noexcept {
    const Gait& gait = *character.gait;
    Vec3d ramp = character.ground ? character.ground->normal : gait.up;
    Vec3d motion = wish;
    Barriers barriers;
    double climbed = 0;
    bool is_under_overhang = false;
    for (int pass = 0; pass < most_walking_passes; ++pass) {
        // It follows a ramp down only under an overhang, where it might else never get back the way it came.
        const double along_ramp = -dot(ramp, motion) / gait.height(ramp);
        const double rise = is_under_overhang ? along_ramp : component_max(along_ramp, 0.0);
        const Stop stop = character.advance(motion + gait.up * rise, !barriers.is_empty());
        climbed = mul_add(rise, stop.share, climbed);
        if (!stop) break;
        wish *= 1 - stop.share;
        motion *= 1 - stop.share;
        if (gait.is_ground(stop.normal)) {
            ramp = stop.normal;
            continue;
        }
        if (gait.height(stop.normal) < -normal_noise && !std::exchange(is_under_overhang, true) && along_ramp < 0)
            continue;
        const Vec3d barrier = level_barrier(gait, stop.normal, ramp);
        if constexpr (TakesSteps) {
            // Without steps it still gets over a seam: a tile that stands proud of the last by no more than a skin.
            const bool may_step =
                character.ground &&
                (gait.step_height > 0 || gait.height(stop.point - character.ground->point) <= character.skin());
            if (may_step && dot(wish, barrier) < 0) {
                // A longer stride could pass a whole tread, and find the next one too high.
                const double longest = mul(component_max(gait.step_height, mul(character.size(), 0.125)), 0.5);
                const double share = component_min(longest / length(wish), 1.0);
                if (step_up(character, wish * share, barrier, climbed)) {
                    motion = wish *= 1 - share;
                    ramp = character.ground->normal;
                    barriers = {};
                    climbed = 0;
                    continue;
                }
            }
        }
        character.note(stop.normal);
        motion = barriers.add(barrier, 0, wish).value_or(Vec3d::zero());
        if (length(motion) <= length(wish) * normal_noise) break;
    }
    return component_max(climbed, 0.0);
}

}  // namespace raum::detail::inline RAUM_ISA
