/// @file
/// Questions about shapes: ray casts, overlaps, distances and intersections.
#pragma once

#include <raum/base/warnings.hpp>
RAUM_BEGIN_HEADER

#include <raum/geometry.hpp>
#include <raum/query/bounding_sphere.hpp>
#include <raum/query/certain_volume.hpp>
#include <raum/query/clip.hpp>
#include <raum/query/closest_point.hpp>
#include <raum/query/contact.hpp>
#include <raum/query/contains.hpp>
#include <raum/query/distance.hpp>
#include <raum/query/hit.hpp>
#include <raum/query/hull_measures.hpp>
#include <raum/query/intersect.hpp>
#include <raum/query/linear.hpp>
#include <raum/query/misuse.hpp>
#include <raum/query/nearest.hpp>
#include <raum/query/overlaps.hpp>
#include <raum/query/pairs.hpp>
#include <raum/query/placed_queries.hpp>
#include <raum/query/ray_box.hpp>
#include <raum/query/ray_capsule.hpp>
#include <raum/query/ray_hull.hpp>
#include <raum/query/ray_outline.hpp>
#include <raum/query/ray_plane.hpp>
#include <raum/query/ray_sphere.hpp>
#include <raum/query/ray_triangle.hpp>
#include <raum/query/ray_triangle_exact.hpp>
#include <raum/query/signed_distance.hpp>
#include <raum/query/support_point.hpp>
#include <raum/query/sweep.hpp>

RAUM_END_HEADER
