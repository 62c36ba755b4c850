/// @file
/// Springs, easing, paths, keyframes, blending, inverse kinematics and tangents. `<raum/raum.hpp>` leaves them out, so
/// that a program can have functions of these names.
#pragma once

#include <raum/base/warnings.hpp>
RAUM_BEGIN_HEADER

#include <raum/motion/arc_length.hpp>
#include <raum/motion/blend.hpp>
#include <raum/motion/closest_on_curve.hpp>
#include <raum/motion/curve_tangents.hpp>
#include <raum/motion/ease.hpp>
#include <raum/motion/keys.hpp>
#include <raum/motion/spring.hpp>
#include <raum/motion/squad.hpp>
#include <raum/motion/two_bone_ik.hpp>
#include <raum/motion/vertex_frames.hpp>
#include <raum/raum.hpp>

RAUM_END_HEADER
