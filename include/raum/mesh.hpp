/// @file
/// `MeshBvh`: ray casts, closest points, contacts and sweeps on a whole triangle mesh.
///
/// A hit is an `IndexedHit`, which is on the page of batch.hpp.
#pragma once

#include <raum/base/warnings.hpp>
RAUM_BEGIN_HEADER

#include <raum/mesh/batch_raycast.hpp>
#include <raum/mesh/closest.hpp>
#include <raum/mesh/collide.hpp>
#include <raum/mesh/error.hpp>
#include <raum/mesh/filtered_raycast.hpp>
#include <raum/mesh/inside.hpp>
#include <raum/mesh/mesh_bvh.hpp>
#include <raum/mesh/placed_raycast.hpp>
#include <raum/mesh/raycast.hpp>
#include <raum/raum.hpp>

RAUM_END_HEADER
