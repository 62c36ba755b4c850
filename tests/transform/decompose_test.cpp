#include "exact.hpp"
#include "support/catch.hpp"

using namespace raum;
using namespace raum::literals;
using namespace raum::test;

static_assert(decompose(Mat4f::translation({1, 2, 3}) * Mat4f::scaling({-2, 3, 4})) ==
              Transformf{{1, 2, 3}, {}, {-2, 3, 4}});
static_assert(orthonormalize(Mat3f::scaling(5)) == Mat3f());

namespace {

template <Floating T>
[[gnu::noinline]] std::optional<Transform<T>> parts_of(const ExactAffine& x) {
    return decompose(rounded<T>(x));
}

template <Floating T>
[[gnu::noinline]] Transform<T> nearest_parts_of(const ExactAffine& x) {
    return decompose_nearest(rounded<T>(x));
}

/// The worst column, measured by its own length. Infinite if there are no parts.
template <Floating T>
long double rebuild_error(const std::optional<Transform<T>>& parts, const ExactAffine& x) {
    if (!parts || parts->scale.y < 0 || parts->scale.z < 0) return HUGE_VALL;
    const ExactAffine rebuilt = exact(*parts);
    long double error = off_unit(parts->rotation);
    for (std::size_t c = 0; c < 4; ++c) {
        const long double difference = gap(rebuilt.columns[c], x.columns[c]);
        if (difference != 0) error = std::max(error, difference / exact_length(x.columns[c]));
    }
    return error;
}

}  // namespace

TEMPLATE_TEST_CASE("decompose finds the parts, and puts a mirror into x", "", float, double) {
    using T = TestType;
    const auto turned = parts_of<T>(exact_turn({0, 0, 1}, half_turn / 2) * exact_scaling({2, 3, 4}));
    const auto tiny = parts_of<T>(exact_scaling({1e-10L, 1e-10L, 1e-10L}));
    const auto mirror = parts_of<T>(exact_scaling({1, 1, -1}));
    REQUIRE((turned && tiny && mirror));
    CHECK(close_to(*turned, Transformd{{}, Quatd::from_xyzw(0, 0, std::sqrt(0.5), std::sqrt(0.5)), {2, 3, 4}}));
    CHECK(*tiny == Transform<T>{.scale = Vec3<T>::splat(T(1e-10L))});
    CHECK(*mirror == Transform<T>{{}, Quat<T>::from_xyzw(0, 1, 0, 0), {-1, 1, 1}});
}

TEMPLATE_TEST_CASE("decompose rebuilds 100,000 matrices, mirrored or not", "", float, double) {
    using T = TestType;
    Random random(1);
    Worst<T> worst;
    for (int i = 0; i < 100'000; ++i) {
        const ExactAffine x = exact(Transform<T>{random_point<T>(random, -100, 100), random_rotation<T>(random),
                                                 random_point<T>(random, -10, 10)});
        worst.add(rebuild_error(parts_of<T>(x), x));
    }
    CHECK(worst.within(2e-6));
}

TEMPLATE_TEST_CASE("decompose rebuilds a matrix with one, two or three scales at or near zero", "", float, double) {
    using T = TestType;
    Random random(2);
    Worst<T> worst;
    for (const double distance : sweep_distances) {
        for (unsigned i = 0; i < 400; ++i) {
            ExactVec scale = exact(random_point<T>(random, -2, 2));
            for (unsigned axis = 0; axis < 3; ++axis) scale[axis] *= (i >> axis) & 1U ? distance : 1;
            const ExactAffine x = exact(i < 40 ? Quat<T>() : random_rotation<T>(random)) * exact_scaling(scale);
            worst.add(rebuild_error(parts_of<T>(x), x));
            worst.add(rebuild_error<T>(nearest_parts_of<T>(x), x));
        }
    }
    CHECK(worst.within(1e-6));
}

TEMPLATE_TEST_CASE("decompose follows a scale that decays through the subnormal numbers", "", float, double) {
    using T = TestType;
    using Limits = std::numeric_limits<T>;
    Random random(5);
    Worst<T> worst;
    for (int halvings = 0; halvings <= Limits::digits; ++halvings) {
        for (unsigned i = 0; i < 64; ++i) {
            ExactVec scale = exact(random_point<T>(random, -2, 2));
            for (unsigned axis = 0; axis < 3; ++axis) {
                if ((i >> axis) & 1U) scale[axis] = std::ldexp(scale[axis] * Limits::min(), -halvings);
            }
            const ExactAffine x = exact(random_rotation<T>(random)) * exact_scaling(scale);
            const auto parts = parts_of<T>(x);
            for (std::size_t c = 0; c < 3; ++c) {
                // Below the smallest normal number, a rounding stays the same size.
                const long double size = std::max<long double>(std::abs(scale[c]), Limits::min());
                worst.add(parts ? gap(exact(*parts).columns[c], x.columns[c]) / size : 1);
            }
        }
    }
    CHECK(worst.within(1e-6));
}

TEST_CASE("decompose takes a matrix that a file gives to six digits") {
    Random random(6);
    Worst<float> worst;
    for (int i = 0; i < 1000; ++i) {
        ExactAffine x = exact(random_rotation<double>(random));
        for (ExactVec& column : x.columns) {
            for (long double& element : column) element = std::round(element * 1e6L) / 1e6L;
        }
        worst.add(rebuild_error(parts_of<float>(x), x));
    }
    CHECK(worst.within(2e-6));
}

TEMPLATE_TEST_CASE("decompose refuses shear, perspective and NaN", "", float, double) {
    using T = TestType;
    CHECK_FALSE(parts_of<T>(exact_scaling({0.5, 1 / 3.0L, 0.25}) * exact_turn({0, 0, 1}, -half_turn / 6)));
    CHECK_FALSE(parts_of<T>(exact_translation({std::nanl(""), 0, 0})));

    const auto with_last_row = [](const Vec4<T>& row) {
        return Mat4<T>::from_rows({2, 0, 0, 2}, {0, 4, 0, 0}, {0, 0, 6, 0}, row);
    };
    CHECK_FALSE(decompose(with_last_row({0, 0, T(1e-8), 1})));
    CHECK_FALSE(decompose(with_last_row({0, 0, 0, 0})));
    CHECK(decompose(with_last_row({0, 0, 0, 2})) == Transform<T>{{1, 0, 0}, {}, {1, 2, 3}});
    for (const double w : sweep_distances) {
        CHECK(decompose_nearest(with_last_row({0, 0, -1, T(w)})) == Transform<T>{{2, 0, 0}, {}, {2, 4, 6}});
    }
}

TEMPLATE_TEST_CASE("as shear fades, decompose starts to answer, at any size, and nothing jumps", "", float, double) {
    using T = TestType;
    Random random(3);
    Worst<T> beyond_shear;
    int wrong_verdicts = 0;
    for (const double shear : sweep_distances) {
        for (int i = 0; i < 90; ++i) {
            const long double size = std::ldexp(1.0L, 20 * (i % 3 - 1));
            const ExactAffine sheared{{{{size, 0, 0}, {size * shear, size, 0}, {0, 0, i % 2 ? size : -size}, {}}}};
            const ExactAffine x = exact(random_rotation<T>(random)) * sheared;
            wrong_verdicts += parts_of<T>(x).has_value() != (shear < 256 * std::numeric_limits<T>::epsilon());
            beyond_shear.add(std::max(rebuild_error<T>(nearest_parts_of<T>(x), x) - shear, 0.0L));
        }
    }
    CHECK(wrong_verdicts == 0);
    CHECK(beyond_shear.within(1e-6));
}

TEMPLATE_TEST_CASE("the nearest rotation to a rotation times a symmetric stretch is that rotation", "", float, double) {
    using T = TestType;
    Random random(4);
    Worst<T> nearest, collapsed;
    for (int i = 0; i < 1000; ++i) {
        const Quat<T> frame = random_rotation<T>(random);
        const ExactAffine turn = exact(random_rotation<T>(random));
        const auto stretched = [&](const ExactVec& by) {
            return turn * exact(frame) * exact_scaling(by) * exact(conjugate(frame));
        };
        const long double size = std::pow(1e25L, i % 3 - 1);
        const ExactAffine x = stretched(exact(random_point<T>(random, 1, 3))) * exact_scaling({size, size, size});
        const ExactAffine mirror = exact_scaling({1, i % 2 ? 1.0L : -1.0L, 1});
        nearest.add(gap(exact(orthonormalize(rounded<T>(x * mirror).linear)), turn * mirror));
        nearest.add(gap(exact(nearest_parts_of<T>(x).rotation), turn));

        // With one, two or all dimensions gone, the axes are still perpendicular unit vectors.
        const ExactAffine flat = stretched({i % 3 > 0 ? 2.0L : 0.0L, i % 3 > 1 ? 1.0L : 0.0L, 0});
        const Mat3<T> axes = orthonormalize(rounded<T>(flat).linear);
        collapsed.add(gap(exact(transpose(axes)) * exact(axes), ExactAffine()));
        collapsed.add(off_unit(nearest_parts_of<T>(flat).rotation));
    }
    CHECK(nearest.within(2e-6));
    CHECK(collapsed.within(2e-6));
}
