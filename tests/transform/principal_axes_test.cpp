#include "exact.hpp"
#include "geometry/variations.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/worst.hpp"

#include <raum/transform/principal_axes.hpp>

using namespace raum;
using namespace raum::test;

static_assert(principal_axes(Mat3f::from_diagonal({3, -1, 2})).values == Vec3f{-1, 2, 3});
static_assert(principal_axes(Mat3d::zero()) == PrincipalAxes<double>{Mat3d::identity(), {0, 0, 0}});

TEMPLATE_TEST_CASE("principal axes by hand: only the symmetric part counts, and NaN ends", "", float, double) {
    using T = TestType;
    const auto m = Mat3<T>::from_rows({2, 2, 0}, {0, 2, 0}, {0, 0, 7});
    const auto [axes, values] = principal_axes(m);
    CHECK(close_to(values, {1, 3, 7}));
    CHECK(close_to(axes[0].x * axes[0].y, -0.5));
    CHECK(nan_misses(m, [](const Mat3<T>& lost) { return is_finite(principal_axes(lost).values); }));
}

TEMPLATE_TEST_CASE("principal axes are a rotation of eigenvectors in order, for equal and zero values too", "", float,
                   double) {
    using T = TestType;
    Random random(13);
    Worst<T> residue, skew;
    for (int i = 0; i < 6000; ++i) {
        auto m = i % 2 == 0 ? on_grid<Mat3<T>>(random, 1) : random.vector<Mat3<T>>();
        if (i % 5 == 0) m = m * std::ldexp(T(1), -random.integer(1, 60)) + Mat3<T>::scaling(i % 4 < 2 ? 1 : -1);
        const double size = units[i % 3];
        m = scaled(m + transpose(m), size);
        PrincipalAxes<T> got{};
        REQUIRE(is_quiet([&] { got = principal_axes(m); }));
        REQUIRE((got.values.x <= got.values.y && got.values.y <= got.values.z));
        const ExactAffine axes = exact(got.axes);
        for (std::size_t k = 0; k < 3; ++k) {
            const auto& [x, y, z] = axes.columns[k];
            const auto& [p, q, r] = axes.columns[(k + 1) % 3];
            const auto& [u, v, w] = axes.columns[(k + 2) % 3];
            const ExactVec image = exact(m).times({x, y, z}, 0);
            const long double value = got.values[k];
            residue.add(exact_length({image[0] - x * value, image[1] - y * value, image[2] - z * value}) / size);
            skew.add(exact_length({x, y, z}) - 1);
            skew.add(exact_length({y * r - z * q - u, z * p - x * r - v, x * q - y * p - w}));
        }
    }
    // A float is only rounded. A double has the roundings of a dozen turns.
    CHECK(residue.within(std::same_as<T, float> ? 6e-7 : 8e-6));
    CHECK(skew.within(std::same_as<T, float> ? 2e-7 : 2e-6));
}
