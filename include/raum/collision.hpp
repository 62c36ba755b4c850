/// @file
/// `move_and_slide`. `<raum/raum.hpp>` leaves it out, so that a program can have a function of this name.
#pragma once

#include <raum/base/warnings.hpp>
RAUM_BEGIN_HEADER

#include <raum/collision/move_and_slide.hpp>
#include <raum/raum.hpp>

RAUM_END_HEADER
