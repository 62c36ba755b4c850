#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/random.hpp"
#include "support/worst.hpp"

#include <raum/transform/squad.hpp>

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

TEST_CASE("squad passes its keys with no jump in velocity, whatever their signs") {
    Random random(2);
    double jump = 0, stride = 0;
    for (int i = 0; i < 30; ++i) {
        Quatd q[5];
        for (Quatd& key : q) key = random.unit_vector<Quatd>();
        // Half turns to and fro put the control points opposite each other.
        for (int k = 0; i == 0 && k < 5; ++k) q[k] = k % 2 == 0 ? Quatd() : Quatd::from_xyzw(1, 0, 0, 0);
        constexpr double h = 1e-7;
        const Vec3d in = to_rotation_vector(q[2] * conjugate(squad(q[0], q[1], q[2], q[3], 1 - h))) / h;
        const Vec3d out = to_rotation_vector(squad(q[1], q[2], q[3], q[4], h) * conjugate(q[2])) / h;
        if (i != 0) jump = component_max(distance(in, out), jump);
        Quatd last = q[1];
        for (int k = 1; k <= 40; ++k) {
            const Quatd next = squad(q[0], q[1], q[2], q[3], k / 40.0);
            stride = component_max(angle_between(last, next).degrees(), stride);
            last = next;
        }
    }
    CHECK(jump < 1e-4);
    CHECK(stride < 12);

    constexpr auto yaw = [](float size) { return Quatf::rotation_y(degrees(size)); };
    CHECK(close_to(squad(yaw(0), yaw(50), -yaw(100), yaw(150), 0.3f), yaw(65)));
    // About one axis it is the spline of Catmull and Rom.
    CHECK(close_to(squad(yaw(0), yaw(0), yaw(80), yaw(80), 0.25f), yaw(16.25f)));
    STATIC_REQUIRE(squad(yaw(0), yaw(5), yaw(9), yaw(3), 1) == yaw(9));
}
