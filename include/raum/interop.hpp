/// @file
/// All that connects raum's values to other code. Each of these headers can be included alone.
#pragma once

#include <raum/base/warnings.hpp>
RAUM_BEGIN_HEADER

#include <raum/interop/convert.hpp>
#include <raum/interop/format.hpp>
#include <raum/interop/gpu.hpp>
#include <raum/interop/hash.hpp>
#include <raum/interop/io.hpp>
#include <raum/interop/packing.hpp>

RAUM_END_HEADER
