// What most tests include. It has no raum header, so a test still shows that the ones it names are enough.
#pragma once

#include "catch.hpp"
#include "close.hpp"
#include "random.hpp"
#include "ulp.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>
#include <optional>
#include <span>
#include <vector>

// The tests of kernels are the optimised ones.
#if defined(__x86_64__) && defined(__OPTIMIZE__)
#include <immintrin.h>
#endif
