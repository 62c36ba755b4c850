/// @file
/// `Cylinder`, `Cone`, `ConvexHull` and `bounding_obb`. `<raum/raum.hpp>` leaves them out, so that a program can have
/// types of these names.
#pragma once

#include <raum/base/warnings.hpp>
RAUM_BEGIN_HEADER

#include <raum/raum.hpp>
#include <raum/solids/bounding_obb.hpp>
#include <raum/solids/cone.hpp>
#include <raum/solids/convex_hull_queries.hpp>
#include <raum/solids/cylinder.hpp>

RAUM_END_HEADER
