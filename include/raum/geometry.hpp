/// @file
/// Shapes: their data, construction and measures.
#pragma once

#include <raum/base/warnings.hpp>
RAUM_BEGIN_HEADER

#include <raum/geometry/aabb.hpp>
#include <raum/geometry/bounds.hpp>
#include <raum/geometry/capsule.hpp>
#include <raum/geometry/grid_walk.hpp>
#include <raum/geometry/hull_view.hpp>
#include <raum/geometry/inertia.hpp>
#include <raum/geometry/line.hpp>
#include <raum/geometry/obb.hpp>
#include <raum/geometry/plane.hpp>
#include <raum/geometry/polygon_view.hpp>
#include <raum/geometry/ray.hpp>
#include <raum/geometry/reflection.hpp>
#include <raum/geometry/relative.hpp>
#include <raum/geometry/segment.hpp>
#include <raum/geometry/shapes.hpp>
#include <raum/geometry/sphere.hpp>
#include <raum/geometry/transformed.hpp>
#include <raum/geometry/triangle.hpp>
#include <raum/geometry/vertex_normals.hpp>
#include <raum/geometry/widened.hpp>
#include <raum/transform.hpp>

RAUM_END_HEADER
