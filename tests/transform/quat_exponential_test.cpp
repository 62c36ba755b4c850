#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/random.hpp"
#include "support/worst.hpp"

#include <raum/transform/quat_exponential.hpp>

#include <cmath>
#include <complex>
#include <limits>

using namespace raum;
using namespace raum::test;

TEMPLATE_TEST_CASE("exp and log of a quaternion are those of the complex number in its plane", "", float, double) {
    using T = TestType;
    Random random(1);
    Worst<T> powers, logarithms;
    for (int i = 0; i < 200; ++i) {
        auto v = random.vector<Vec4<T>>(-1.5, 1.5);
        v = {v.xyz() * sweep_distances[i % 10] * 10, v.w};
        const Vec3d part(v.xyz());
        const std::complex<double> z{v.w, length(part)};
        const auto in_plane = [&](const std::complex<double>& c) {
            return Vec4d{normalize(part) * c.imag(), c.real()};
        };
        const Vec4d power = in_plane(std::exp(z));
        powers.add(distance(Vec4d(exp(Quat<T>::from_xyzw(v)).xyzw()), power) / length(power));
        const double scale = i % 4 == 0 ? 0x1p70 : 1;
        const Vec4d logarithm = in_plane(std::log(z * scale));
        const Vec4d found(log(Quat<T>::from_xyzw(v * scale)).xyzw());
        logarithms.add(distance(found.xyz(), logarithm.xyz()) / length(logarithm.xyz()));
        logarithms.add((found.w - logarithm.w) / (1 + abs(logarithm.w)));
    }
    CHECK(powers.within(1e-6L));
    CHECK(logarithms.within(1e-6L));

    constexpr Quat<T> zero = Quat<T>() * 0;
    STATIC_REQUIRE((exp(zero) == Quat<T>() && log(Quat<T>()) == zero));
    STATIC_REQUIRE(log(-Quat<T>()).xyzw() == Vec4<T>{pi<T>, 0, 0, 0});
    CHECK(log(zero).xyzw() == Vec4<T>{0, 0, 0, -std::numeric_limits<T>::infinity()});
    CHECK(is_finite(exp(Quat<T>::from_xyzw(std::numeric_limits<T>::max(), 0, 0, 1000))));
}

TEMPLATE_TEST_CASE("damp of a rotation halves its angle at any frame rate, and arrives", "", float, double) {
    using T = TestType;
    const Vec3<T> axis{1, 2, 3};
    const Quat<T> start = Quat<T>::rotation(axis, 160_deg);
    for (const Quat<T>& target : {-Quat<T>(), Quat<T>::rotation(axis, 20_deg)}) {
        for (const int rate : {1, 60}) {
            Quat<T> q = start;
            const T dt = T(1) / static_cast<T>(rate);
            for (int i = 0; i < rate; ++i) q = damp(q, target, 1, dt);
            CHECK(close_to(angle_between(q, target), angle_between(start, target) / 2, as_for_float<T>(1e-3L)));
            bool stays_unit = true;
            for (int i = 0; i < 60 * rate && q != target; ++i) {
                q = damp(q, target, 1, dt);
                stays_unit = stays_unit && abs(length(q) - 1) < 16 * std::numeric_limits<T>::epsilon();
            }
            CHECK((q == target && stays_unit));
        }
    }
    constexpr Quat<T> turned = Quat<T>::rotation_x(30_deg);
    STATIC_REQUIRE((damp(turned, Quat<T>(), 1, 0) == turned && damp(Quat<T>(), turned, 0, 1) == turned));
}
