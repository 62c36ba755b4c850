/// @file
/// Matrices, rotations and transforms, and their builders.
#pragma once

#include <raum/base/warnings.hpp>
RAUM_BEGIN_HEADER

#include <raum/core.hpp>
#include <raum/transform/affine.hpp>
#include <raum/transform/apply.hpp>
#include <raum/transform/axes.hpp>
#include <raum/transform/builders.hpp>
#include <raum/transform/cofactors.hpp>
#include <raum/transform/compose.hpp>
#include <raum/transform/conversions.hpp>
#include <raum/transform/decompose.hpp>
#include <raum/transform/decompose2.hpp>
#include <raum/transform/dual_quat.hpp>
#include <raum/transform/elimination.hpp>
#include <raum/transform/euler.hpp>
#include <raum/transform/kinds.hpp>
#include <raum/transform/mat.hpp>
#include <raum/transform/mat_inverse.hpp>
#include <raum/transform/mat_products.hpp>
#include <raum/transform/mat_solve.hpp>
#include <raum/transform/misuse.hpp>
#include <raum/transform/normals.hpp>
#include <raum/transform/polar.hpp>
#include <raum/transform/pose.hpp>
#include <raum/transform/principal_axes.hpp>
#include <raum/transform/products3.hpp>
#include <raum/transform/quad_basis.hpp>
#include <raum/transform/quat.hpp>
#include <raum/transform/quat_angles.hpp>
#include <raum/transform/quat_exponential.hpp>
#include <raum/transform/quat_formulas.hpp>
#include <raum/transform/random_access.hpp>
#include <raum/transform/rotation_formulas.hpp>
#include <raum/transform/slerp.hpp>
#include <raum/transform/spaces.hpp>
#include <raum/transform/squares.hpp>

RAUM_END_HEADER
