/// @file
/// `manifold_between`, `for_each_manifold` and `move_and_slide`. `<raum/raum.hpp>` leaves them out, so that a program
/// can have functions of these names.
#pragma once

#include <raum/base/warnings.hpp>
RAUM_BEGIN_HEADER

#include <raum/collision/manifold_between.hpp>
#include <raum/collision/mesh_manifolds.hpp>
#include <raum/collision/move_and_slide.hpp>
#include <raum/raum.hpp>

RAUM_END_HEADER
