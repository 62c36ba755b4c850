/// @file
/// Compiler and instruction-set detection, the assertion hook and the version.
#pragma once

#include <raum/base/assert.hpp>
#include <raum/base/compiler.hpp>
#include <raum/base/fail.hpp>
#include <raum/base/isa.hpp>
#include <raum/base/maybe.hpp>
#include <raum/base/narrowing.hpp>
#include <raum/base/rounding.hpp>
#include <raum/base/traits.hpp>
#include <raum/base/version.hpp>
