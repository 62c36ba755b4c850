/// @file
/// `Pack`: a scalar type of several lanes, on which the library's vectors, transforms and ray casts run unchanged.
#pragma once

#include <raum/base/warnings.hpp>
RAUM_BEGIN_HEADER

#include <raum/raum.hpp>
#include <raum/wide/by_lane.hpp>
#include <raum/wide/lanes.hpp>
#include <raum/wide/mask.hpp>
#include <raum/wide/pack.hpp>

RAUM_END_HEADER
