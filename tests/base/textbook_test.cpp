#include "support/catch.hpp"

#include <raum/base.hpp>
#include <raum/simd.hpp>

#include <string_view>

#if RAUM_VERSION_MAJOR * 10000 + RAUM_VERSION_MINOR * 100 + RAUM_VERSION_PATCH < 100
#error "the preprocessor must be able to ask for version 0.1.0 or later"
#endif

TEST_CASE("a program names its back end") {
    constexpr std::string_view name = raum::simd_backend();
#if defined(RAUM_NO_SIMD)
    CHECK(name == "scalar");
#elif defined(__aarch64__)
    CHECK(name == "neon");
#elif defined(__x86_64__) && defined(__AVX2__)
    CHECK(name == "avx2");
#elif defined(__x86_64__) && !defined(__SSE4_1__)
    CHECK(name == "sse2");
#else
    CHECK_FALSE(name.empty());
#endif
}

TEST_CASE("an engine's own RAUM_ASSERT is kept") {
    // The tests define theirs before raum is included.
    CHECK(raum::test::assertion_from([] { RAUM_ASSERT(1 > 2, "out of order"); }) == "out of order");
}
