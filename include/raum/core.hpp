/// @file
/// Scalar functions, angles, vectors, coordinate systems and curves.
#pragma once

#include <raum/base/warnings.hpp>
RAUM_BEGIN_HEADER

#include <raum/base/version.hpp>
#include <raum/core/angle.hpp>
#include <raum/core/arc_trig.hpp>
#include <raum/core/compare.hpp>
#include <raum/core/coordinates.hpp>
#include <raum/core/curves.hpp>
#include <raum/core/exact.hpp>
#include <raum/core/exponential.hpp>
#include <raum/core/interpolate.hpp>
#include <raum/core/misuse.hpp>
#include <raum/core/modular.hpp>
#include <raum/core/promotion.hpp>
#include <raum/core/quick_path.hpp>
#include <raum/core/scalar.hpp>
#include <raum/core/shader_functions.hpp>
#include <raum/core/trig.hpp>
#include <raum/core/turning.hpp>
#include <raum/core/vec.hpp>
#include <raum/core/vec_angles.hpp>
#include <raum/core/vec_functions.hpp>
#include <raum/core/vec_length.hpp>
#include <raum/core/vec_masks.hpp>
#include <raum/core/vec_operators.hpp>
#include <raum/core/vec_products.hpp>
#include <raum/core/vec_projection.hpp>
#include <raum/core/yielding.hpp>

RAUM_END_HEADER
