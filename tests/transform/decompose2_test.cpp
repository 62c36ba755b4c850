#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/random.hpp"
#include "support/worst.hpp"

#include <raum/transform.hpp>

#include <cmath>

using namespace raum;
using namespace raum::test;

TEMPLATE_TEST_CASE("decompose in 2D finds what a transform was made of", "", float, double) {
    using T = TestType;
    using A = Affine2<T>;
    Random random(1);
    Worst<T> error;
    for (int i = 0; i < 200; ++i) {
        const auto place = random.vector<Vec2<T>>(-1e6, 1e6);
        const auto turn = random.vector<Angle<T>>(-179, 179);
        Vec2<T> scale{std::ldexp(random.scalar<T>(), random.integer(-90, 90)),
                      std::ldexp(random.scalar<T>(0.1, 1), random.integer(-90, 90))};
        if (i % 10 == 0) scale = {0, scale.y};
        const auto parts = decompose(A::translation(place) * A::rotation(turn) * A::scaling(scale));
        REQUIRE((parts && parts->translation == place));
        error.add((parts->rotation - turn).radians());
        error.add(scale.x == 0 ? parts->scale.x : parts->scale.x / scale.x - 1);
        error.add(parts->scale.y / scale.y - 1);
    }
    CHECK(error.within(6e-7L));

    constexpr auto mirrored = *decompose(Mat2<T>::scaling({2, -3}));
    STATIC_REQUIRE((mirrored.scale == Vec2<T>{-2, 3} && abs(mirrored.rotation) == Angle<T>(180_deg)));
    STATIC_REQUIRE(decompose(Mat2<T>::zero())->rotation == Angle<T>());
    CHECK(!decompose(A::translation({std::nanf(""), 0})));

    // A rotation times a symmetric stretch is a polar decomposition.
    const Mat2<T> sheared = Mat2<T>::rotation(40_deg) * Mat2<T>::from_columns({3, 1}, {1, 2});
    CHECK(!decompose(sheared));
    const auto [place, turn, scale] = decompose_nearest(sheared);
    CHECK((place == Vec2<T>{} && close_to(turn, 40_deg) && close_to(scale, Vec2<T>{3, 2})));
}
