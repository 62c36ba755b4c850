/// @file
/// `AabbTree` and `AabbTree2`: overlaps, culling, pairs, rays, sweeps and neighbours among many boxes that move.
#pragma once

#include <raum/base/warnings.hpp>
RAUM_BEGIN_HEADER

#include <raum/raum.hpp>
#include <raum/tree/aabb_tree.hpp>
#include <raum/tree/bounds.hpp>
#include <raum/tree/casts.hpp>
#include <raum/tree/nearest.hpp>
#include <raum/tree/overlaps.hpp>
#include <raum/tree/pairs.hpp>

RAUM_END_HEADER
