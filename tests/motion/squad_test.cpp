#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/random.hpp"

#include <raum/motion/squad.hpp>

using namespace raum;
using namespace raum::test;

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
