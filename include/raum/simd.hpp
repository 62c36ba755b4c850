/// @file
/// The registers that single values are computed in.
#pragma once

#include <raum/simd/octet.hpp>
#include <raum/simd/quad.hpp>
