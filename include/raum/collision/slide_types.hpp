/// @file
/// The options and the result of `move_and_slide`.
#pragma once

#include <raum/core/angle.hpp>
#include <raum/core/record.hpp>
#include <raum/core/vec.hpp>

namespace raum {

/// How `move_and_slide` treats the ground.
template <Floating T, int N = 3>
struct SlideOptions {
    using Scalar = T;  ///< The number type.

    Vec<T, N> up = Vec<T, N>::unit_y();               ///< Of any length. If it is zero, every surface is a wall.
    Angle<T> max_slope = Angle<T>::from_degrees(45);  ///< The steepest ground. It counts as at most 89 degrees.
    T step_height = 0;                                ///< The highest ledge that the shape walks onto.
    T snap_distance = 0;                              ///< How far down it reaches to keep the ground.

    /// Compares the fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const SlideOptions&) const noexcept = default;
};

/// What `move_and_slide` gives. Each normal has unit length if its flag is set, and is zero if not.
template <Floating T, int N = 3>
struct SlideResult {
    using Scalar = T;  ///< The number type.

    Vec<T, N> displacement{};    ///< What to add to the position.
    bool on_ground = false;      ///< Whether the shape stands on something after the move.
    Vec<T, N> ground_normal{};   ///< On the edge of a step it is that of the tread, and between steep slopes `up`.
    bool hit_wall = false;       ///< Whether it met something that is neither ground nor ceiling.
    Vec<T, N> wall_normal{};     ///< That of the first wall. It is level for a steep slope that the shape pushes into.
    bool hit_ceiling = false;    ///< Whether it met something that faces within 45 degrees of down.
    Vec<T, N> ceiling_normal{};  ///< That of the first ceiling.

    /// Compares the fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const SlideResult&) const noexcept = default;
};

using SlideOptionsf = SlideOptions<float>;       ///< The options in float.
using SlideOptionsd = SlideOptions<double>;      ///< The options in double.
using SlideOptions2f = SlideOptions<float, 2>;   ///< The options in 2D, in float.
using SlideOptions2d = SlideOptions<double, 2>;  ///< The options in 2D, in double.
using SlideResultf = SlideResult<float>;         ///< The result in float.
using SlideResultd = SlideResult<double>;        ///< The result in double.
using SlideResult2f = SlideResult<float, 2>;     ///< The result in 2D, in float.
using SlideResult2d = SlideResult<double, 2>;    ///< The result in 2D, in double.

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

#define RAUM_IN_N(Name) Name<T, N>
template <Floating T, int N>
RAUM_RECORD(RAUM_IN_N(SlideOptions), "SlideOptions", up, max_slope, step_height, snap_distance);
template <Floating T, int N>
RAUM_RECORD(RAUM_IN_N(SlideResult), "SlideResult", displacement, on_ground, ground_normal, hit_wall, wall_normal,
            hit_ceiling, ceiling_normal);
#undef RAUM_IN_N

}  // namespace raum::detail::inline RAUM_ISA
