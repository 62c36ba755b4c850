#include "support/catch.hpp"

#include <raum/interop/hash.hpp>
#include <raum/interop/io.hpp>
#include <raum/motion.hpp>

#include <sstream>

using namespace raum;

TEST_CASE("the values of motion.hpp are printed and hashed") {
    std::ostringstream out;
    out << Easing::bounce_in_out << ' ' << Easing::linear << ' ' << Interpolation::cubic_spline << ' '
        << NormalWeights::angle << ' ' << SpringState<float>{1, 2} << ' ' << CurvePoint<float, 2>{1, {2, 3}, 4} << ' '
        << ArcLengthf();
    CHECK(out.str() == "bounce_in_out linear cubic_spline angle SpringState{position: 1, velocity: 2} "
                       "CurvePoint{t: 1, point: (2, 3), distance: 4} ArcLength{length: 0, t0: 0, t1: 0}");
    const std::hash<SpringState<Quatf, Vec3f>> hash;
    CHECK(hash({}) != hash({{}, {1, 0, 0}}));
}
