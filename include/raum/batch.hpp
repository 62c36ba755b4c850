/// @file
/// Kernels for whole arrays of float values, on the best instruction set that the processor has.
///
/// An array is a contiguous range, `strided(...)` or `soa(...)`, of any length and alignment. The output may be one of
/// the inputs, but may not overlap one otherwise. A kernel starts no thread, allocates nothing and touches no byte
/// outside its arrays. If their sizes differ, it prints the cause and aborts before it writes anything, in every build.
#pragma once

#include <raum/base/warnings.hpp>
RAUM_BEGIN_HEADER

#include <raum/arrays/dispatch.hpp>
#include <raum/arrays/strided.hpp>
#include <raum/batch/boxes.hpp>
#include <raum/batch/cull.hpp>
#include <raum/batch/halves.hpp>
#include <raum/batch/hierarchy.hpp>
#include <raum/batch/lerp.hpp>
#include <raum/batch/points.hpp>
#include <raum/batch/raycast.hpp>
#include <raum/batch/rotations.hpp>
#include <raum/batch/skin.hpp>
#include <raum/batch/transforms.hpp>
#include <raum/batch/vectors.hpp>
#include <raum/raum.hpp>

RAUM_END_HEADER
