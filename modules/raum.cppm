// `import raum;` gives every name that the public headers declare.
module;

// What the headers include must stay outside the module. .ci/modules checks that none is missing.
#include <array>
#include <atomic>
#include <bit>
#include <cfloat>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <new>
#include <optional>
#include <ostream>
#include <span>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <version>

#if defined(__cpp_lib_format)
#include <format>
#endif
#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
#elif defined(__aarch64__) || defined(_M_ARM64EC)
#include <arm_neon.h>
#elif defined(__SSE2__)
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

export module raum;

#if defined(__clang__)
#pragma clang diagnostic ignored "-Winclude-angled-in-module-purview"
#elif defined(_MSC_VER)
#pragma warning(disable : 5244)
#elif defined(__GNUC__)
#define RAUM_DETAIL_GCC_MODULE
#endif

// These names belong to no module, so files that import raum and files that include it share their types.
export extern "C++" {
#include <raum/batch.hpp>
#include <raum/camera.hpp>
#include <raum/collision.hpp>
#include <raum/core.hpp>
#include <raum/geometry.hpp>
#include <raum/interop.hpp>
#include <raum/mesh.hpp>
#include <raum/motion.hpp>
#include <raum/query.hpp>
#include <raum/raum.hpp>
#include <raum/sampling.hpp>
#include <raum/solids.hpp>
#include <raum/transform.hpp>
#include <raum/tree.hpp>
#include <raum/wide.hpp>
}
