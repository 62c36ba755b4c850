#include "base/inputs.hpp"
#include "support/catch.hpp"

#include <raum/core/quick_path.hpp>

#include <cmath>

using namespace raum;
using namespace raum::test;

TEMPLATE_TEST_CASE("is_moderate holds from its lower end to just below its upper end, for both signs", "", float,
                   double) {
    using T = TestType;
    const T end = std::ldexp(T(1), sizeof(T) == 4 ? 60 : 500);
    for (const T side : {T(1), T(-1)}) {
        for (const T x : {1 / end, T(1), std::nextafter(end, T(0))}) CHECK(detail::is_moderate<2>(side * x));
        for (const T x : {T(0), tiniest<T>, std::nextafter(1 / end, T(0)), end, infinite<T>, quiet_nan<T>}) {
            CHECK_FALSE(detail::is_moderate<2>(side * x));
        }
    }
}
