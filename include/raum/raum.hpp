/// @file
/// Everything for single values: vectors, transforms, shapes, queries and cameras.
#pragma once

#include <raum/base/warnings.hpp>
RAUM_BEGIN_HEADER

#include <raum/base/version.hpp>
#include <raum/camera.hpp>
#include <raum/core.hpp>
#include <raum/geometry.hpp>
#include <raum/query.hpp>
#include <raum/transform.hpp>

RAUM_END_HEADER
