/// @file
/// Conventions, views, projections and picking.
#pragma once

#include <raum/base/warnings.hpp>
RAUM_BEGIN_HEADER

#include <raum/camera/camera.hpp>
#include <raum/camera/convention.hpp>
#include <raum/camera/frustum.hpp>
#include <raum/camera/frustum_solid.hpp>
#include <raum/camera/projection.hpp>
#include <raum/camera/render_passes.hpp>
#include <raum/camera/screen.hpp>
#include <raum/camera/shadow_cascade.hpp>
#include <raum/camera/view.hpp>
#include <raum/camera/viewport.hpp>
#include <raum/query.hpp>

RAUM_END_HEADER
