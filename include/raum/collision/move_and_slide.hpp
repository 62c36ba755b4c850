/// @file
/// Moves a character through a world.
#pragma once

#include <raum/collision/slide_types.hpp>
#include <raum/collision/walking.hpp>
#include <raum/core/trig.hpp>

namespace raum::detail::inline RAUM_ISA {

template <Floating T, int N>
RAUM_FUNC Gait gait_of(const SlideOptions<T, N>& options) noexcept {
    // A slope of exactly `max_slope` is ground, though its normal has an error.
    const Angled steepest =
        Angled::from_degrees(clamp(double{options.max_slope.degrees()}, 0.0, 89.0)) + radians(2 * normal_noise);
    // An infinite length is cut, with room for the few that a pass adds up.
    const auto length_of = [](T x) { return clamp(double{x}, 0.0, double{largest<T> / 16}); };
    return {normalize(widen(options.up)), cos(steepest), length_of(options.step_height),
            length_of(options.snap_distance)};
}

/// An infinite `up` counts, since it has no direction.
template <Floating T, int N>
RAUM_FUNC bool has_nan(const SlideOptions<T, N>& options) noexcept {
    const auto is_number = [](T x) { return x >= 0 || x < 0; };
    return !(is_finite(options.up) && is_number(options.max_slope.degrees()) && is_number(options.step_height) &&
             is_number(options.snap_distance));
}

/// Whether a shape is finite and not empty. Its bounds may leave a NaN out, which its reach does not.
template <ConvexShape S>
RAUM_FUNC bool is_movable(const S& shape, const BoundsOf<S>& bounds) noexcept {
    return !has_negative_size(shape) && !bounds.is_empty() && is_finite(bounds.min) && is_finite(bounds.max) &&
           is_finite(reach_along(PointOf<S>::unit_x(), shape));
}

/// The level part of the move comes first and the upright part second, so that neither turns into the other: gravity
/// does not pull a shape down a slope, and pushing does not lift it up a wall.
template <ConvexShape S, WorldFor<Shifted<S>> W>
constexpr void move_upright(Character<S, W>& character, Vec3d wish) noexcept {
    const Gait& gait = *character.gait;
    const std::optional<Ground> underfoot = character.find_footing();
    // Where up is no axis, a level wish has a height from its rounding.
    const bool is_moving_up = gait.height(wish) > length(wish) * rounding_slack<ScalarOf<S>>;
    if (underfoot && (!is_moving_up || dot(wish, underfoot->normal) <= length(wish) * normal_noise)) {
        character.ground = underfoot;
    } else {
        // In the air it flies straight, until it meets something.
        const Stop stop = character.advance(wish, false);
        if (stop && is_moving_up && !gait.is_ground(stop.normal)) character.note(stop.normal);
        wish *= 1 - stop.share;
    }

    const bool began_on_ground = character.ground.has_value();
    const double start = gait.height(character.offset);
    const double climbed = walk<true>(character, gait.level(wish));
    const double gained = gait.height(character.offset) - start;
    const double rise = is_moving_up ? gait.height(wish) - gained : gait.height(wish);
    if (!is_moving_up) {
        character.descend(-rise, began_on_ground ? climbed + gait.snap_distance : climbed);
    } else if (rise < 0 || (began_on_ground && rise <= character.skin())) {
        character.descend(0, component_max(-rise, 0.0));
    } else {
        character.ground.reset();
        character.glide(gait.up * rise);
    }
    // On a face the normal stays the same from one frame to the next, so only a new one can be that of an edge.
    if (character.ground && dot(gait.level(wish), character.ground->normal) < 0 &&
        distance(character.ground->normal, underfoot.value_or(Ground{}).normal) > normal_noise)
        character.prefer_tread();
}

template <ConvexShape S, WorldFor<Shifted<S>> W>
RAUM_FUNC SlideResult<ScalarOf<S>, dimension_of<S>> slide_result(const S& shape, const Vec3d& wish, const W& world,
                                                                 const Gait& gait) noexcept {
    Character<S, W> character{{shape, bounds_of(shape), world}, &gait};
    if (gait.up == Vec3d::zero()) {
        push_out(character);
        character.glide(wish);
    } else {
        move_upright(character, wish);
    }
    character.settle();

    // Sliding a velocity along a steep slope would turn it upward, frame after frame.
    Vec3d wall = character.wall_normal;
    if (gait.height(wall) > 0 && dot(gait.level(wish), wall) < 0) wall = normalize(gait.level(wall));
    const auto out = [](const Vec3d& v) { return narrow<ScalarOf<S>, dimension_of<S>>(v); };
    if (!is_finite(out(character.offset))) return {};
    return {.displacement = out(character.offset),
            .on_ground = character.ground.has_value(),
            .ground_normal = out(character.ground.value_or(Ground{}).normal),
            .hit_wall = wall != Vec3d::zero(),
            .wall_normal = out(wall),
            .hit_ceiling = character.ceiling_normal != Vec3d::zero(),
            .ceiling_normal = out(character.ceiling_normal)};
}

/// A point, a segment or a round shape with at least this radius. Any other shape is as it was.
template <ConvexShape S>
RAUM_FUNC decltype(auto) thickened(const S& shape, ScalarOf<S> radius) noexcept {
    using Ball = Sphere<ScalarOf<S>, dimension_of<S>>;
    using Pill = Capsule<ScalarOf<S>, dimension_of<S>>;
    if constexpr (is_same<S, PointOf<S>>)
        return Ball{shape, radius};
    else if constexpr (is_same<S, Segment<ScalarOf<S>, dimension_of<S>>>)
        return Pill{shape.a, shape.b, radius};
    else if constexpr (is_same<S, Ball>)
        return Ball{shape.center, component_max(shape.radius, radius)};
    else if constexpr (is_same<S, Pill>)
        return Pill{shape.a, shape.b, component_max(shape.radius, radius)};
    else
        return (shape);
}

/// What `move_and_slide` passes to the world's `sweep` for a shape `S`: a convex shape that stands where it has moved
/// to.
template <ConvexShape S>
using MovedShape = Shifted<std::remove_cvref_t<decltype(thickened(std::declval<const S&>(), 0))>>;

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Moves a convex shape by `displacement`, which includes this frame's fall, as far as `world` lets it: along walls, up
/// slopes and steps, and out of anything that it starts in. It keeps no state. It snaps down only if the shape began on
/// the ground and is not moving up. With NaN, an infinite displacement, or an empty or infinite shape, nothing moves.
///
/// `world` is a mesh, a shape, a placed one, a range of those, or a type of yours for which
/// `sweep(shape, displacement, world)` and `for_each_contact(shape, world, visit)` are found in its namespace.
template <detail::ConvexShape S, detail::WorldFor<detail::MovedShape<S>> W>
RAUM_FUNC SlideResult<detail::ScalarOf<S>, detail::dimension_of<S>>
move_and_slide(const S& shape, const detail::PointOf<S>& displacement, const W& world,
               const SlideOptions<detail::ScalarOf<S>, detail::dimension_of<S>>& options = {}) noexcept {
    using T = detail::ScalarOf<S>;
    const auto bounds = bounds_of(shape);
    if (!detail::is_movable(shape, bounds) || !is_finite(displacement) || detail::has_nan(options)) return {};
    // A triangle has no inside, so rounding must not carry a shape's core across it. This is two graze margins. A
    // point at the origin has no length to go by but its motion.
    const Vec3d wish = detail::widen(displacement);
    const Vec3d stand_in = bounds.min == bounds.max ? wish * 0x1p-10 : Vec3d::zero();
    const double extent = detail::extent_of(detail::widen(bounds.min), detail::widen(bounds.max), stand_in);
    const auto least_radius = static_cast<T>(detail::mul(detail::graze_margin<T>(extent, extent), 2));
    return detail::slide_result(detail::thickened(shape, least_radius), wish, world, detail::gait_of(options));
}

}  // namespace raum::inline RAUM_ISA
