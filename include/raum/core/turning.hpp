/// @file
/// Turning angles and vectors toward a target, the short way round.
#pragma once

#include <raum/core/modular.hpp>
#include <raum/core/shader_functions.hpp>
#include <raum/core/vec_angles.hpp>
#include <raum/core/vec_projection.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The degrees of the direction `to` that are within half a turn of `from`: its own, if they are.
template <Real T>
RAUM_FAST T nearest_winding(const Angle<T>& from, const Angle<T>& to) noexcept {
    const auto is_own = abs(to.degrees() - from.degrees()) < T(180);
    if (RAUM_LIKELY(all_of(is_own))) return to.degrees();
    return select(is_own, to.degrees(), (from + shortest_turn(from, to)).degrees());
}

/// The shorter arc from one unit vector to another. Between opposite vectors, it leaves by way of `any_orthogonal`.
template <Floating T, int N>
struct UnitArc {
    Vec<T, N> start;
    Vec<T, N> side;  ///< The unit direction in which it leaves `start`.
    Angle<T> angle;

    RAUM_FAST static UnitArc between(const Vec<T, N>& from, const Vec<T, N>& to) noexcept {
        if constexpr (N == 2) {
            const T sine = cross(from, to);
            return {from, sine < 0 ? -perpendicular(from) : perpendicular(from), arctan2(abs(sine), dot(from, to))};
        } else {
            // The second product is square to `from`, even if the first is only rounding error.
            const Vec3<T> across = cross(cross(from, to), from);
            const T sine = length(across);
            return {from, RAUM_LIKELY(sine > 0) ? direction_of(across, sine) : any_orthogonal(from),
                    arctan2(sine, dot(from, to))};
        }
    }

    RAUM_FAST Vec<T, N> at(const Angle<T>& along, T radius) const noexcept {
        const SinCos<T> turn = sincos(along);
        return start * mul(turn.cos, radius) + side * mul(turn.sin, radius);
    }
};

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// `from` turned toward the direction `to` by at most `step`, the short way round. It is not wrapped on the way, and is
/// exactly `to` once it arrives. A negative step turns away.
template <Real T>
RAUM_FAST Angle<T> move_toward(const Angle<T>& from, const Angle<T>& to, detail::Yielding<Angle<T>> step) noexcept {
    const T goal = detail::nearest_winding(from, to);
    const T moved = move_toward(from.degrees(), goal, step.value.degrees());
    return degrees(select(moved == goal, to.degrees(), moved));
}

/// `damp` toward the direction `target`, the short way round. It is not wrapped on the way, and is exactly `target`
/// once it arrives.
template <Real T>
RAUM_FAST Angle<T> damp(const Angle<T>& current, const Angle<T>& target, detail::Yielding<detail::Element<T>> half_life,
                        detail::Yielding<detail::Element<T>> dt) noexcept {
    if (dt.value <= 0) return current;
    const T goal = detail::nearest_winding(current, target);
    const T moved = detail::approach(current.degrees(), goal, detail::decay(half_life.value, dt.value));
    return degrees(select(moved == goal, target.degrees(), moved));
}

/// The multiple of `step` nearest to an angle; halves go away from zero. A zero step gives the angle.
template <Real T>
RAUM_FAST Angle<T> snap(const Angle<T>& a, detail::Yielding<Angle<T>> step) noexcept {
    return degrees(snap(a.degrees(), step.value.degrees()));
}

/// Turns from one vector to another at a constant speed, while the length changes as in `lerp`. It is exact at both
/// ends, and extrapolates. Opposite vectors turn in some plane, and if either is zero it is `lerp`.
template <Floating T = float, int N = 3>
    requires(N < 4)
RAUM_FUNC Vec<T, N> slerp(const Vec<T, N>& a, const Vec<T, N>& b, detail::Yielding<T> t) noexcept {
    const T first = length(a);
    const T last = length(b);
    if (!RAUM_LIKELY(first > 0 && last > 0 && t.value != 0 && t.value != 1)) return lerp(a, b, t.value);
    const auto arc = detail::UnitArc<T, N>::between(detail::direction_of(a, first), detail::direction_of(b, last));
    return arc.at(arc.angle * t.value, lerp(first, last, t.value));
}

/// `from` turned toward the direction of `to` by at most `max_angle`, at its own length. If that is the length of `to`,
/// within the slack of `is_normalized`, it arrives exactly. A negative angle turns away, as far as the opposite
/// direction. If either vector is zero, it gives `from`.
template <Floating T = float, int N = 3>
    requires(N < 4)
RAUM_FUNC Vec<T, N> rotate_toward(const Vec<T, N>& from, const Vec<T, N>& to,
                                  detail::Yielding<Angle<T>> max_angle) noexcept {
    const T size = length(from);
    const T other = length(to);
    if (size == 0 || other == 0 || max_angle.value == Angle<T>()) return from;
    const Vec<T, N> goal = detail::direction_of(to, other);
    const auto arc = detail::UnitArc<T, N>::between(detail::direction_of(from, size), goal);
    if (arc.angle <= max_angle.value)
        return abs(size - other) <= size * detail::unit_length_slack<T> ? to : goal * size;
    return arc.at(degrees(component_max(max_angle.value.degrees(), arc.angle.degrees() - 180)), size);
}

}  // namespace raum::inline RAUM_ISA
