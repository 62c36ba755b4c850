#include "base/inputs.hpp"
#include "exact.hpp"
#include "support/catch.hpp"

using namespace raum;
using namespace raum::literals;
using namespace raum::test;

static_assert(to_axis_angle(Quatf::rotation_y(180_deg)) == AxisAnglef{{0, 1, 0}, 180_deg});
static_assert(approx_equal(to_euler(Quatf::rotation_y(30_deg)), Eulerf{30_deg, 0_deg, 0_deg}, 0.001_deg));
static_assert(!approx_equal(Eulerf{}, Eulerf{0_deg, 0_deg, 0_deg, EulerOrder::xyz}, 1) && is_finite(Eulerf{}));
static_assert(swing_twist(Quatf::rotation_z(180_deg), {0, 0, 2}).swing == Quatf());
static_assert(is_finite(to_axis_angle(Quatf())) && approx_equal(SwingTwistf{}, {}, 0));
static_assert(integrate(Quatf(), {0, 0, 0}, 1) == Quatf() && to_quat(Mat3f()) == Quatf());

namespace {

template <Floating T>
[[gnu::noinline]] Euler<T> euler_of(const Quat<T>& q, EulerOrder order) {
    return to_euler(q, order);
}

template <Floating T>
[[gnu::noinline]] Quat<T> quat_of(const Euler<T>& euler) {
    return Quat<T>::rotation(euler);
}

template <Floating T>
[[gnu::noinline]] Quat<T> quat_of(const Mat3<T>& m) {
    return to_quat(m);
}

template <Floating T>
[[gnu::noinline]] AxisAngle<T> axis_angle_of(const Quat<T>& q) {
    return to_axis_angle(q);
}

template <Floating T>
[[gnu::noinline]] SwingTwist<T> swing_twist_of(const Quat<T>& q, const Vec3<T>& axis) {
    return swing_twist(q, axis);
}

template <Floating T>
bool in_range(const Euler<T>& e, bool repeats) {
    const auto outer = [](const Angle<T>& angle) { return angle.degrees() > -180 && angle.degrees() <= 180; };
    return outer(e.first) && outer(e.third) && std::abs(e.second.degrees() - (repeats ? 90 : 0)) <= 90;
}

}  // namespace

TEMPLATE_TEST_CASE("100,000 rotations come back from a matrix, Euler angles, and an axis and angle", "", float,
                   double) {
    using T = TestType;
    Random random(1);
    Worst<T> by_matrix, by_euler, by_axis_angle, by_all;
    for (std::size_t i = 0; i < 100'000; ++i) {
        const Quat<T> q = random_rotation<T>(random);
        const ExactAffine expected = exact(q);
        const EulerOrder order = euler_orders[i % 12].order;
        const auto rebuilt = [](const AxisAngle<T>& turn) { return Quat<T>::rotation(turn.axis, turn.angle); };
        const Quat<T> from_matrix = quat_of(to_mat3(q));
        by_matrix.add(gap(exact(from_matrix), expected));
        by_euler.add(gap(exact(quat_of(euler_of(q, order))), expected));
        by_axis_angle.add(gap(exact(rebuilt(axis_angle_of(q))), expected));
        by_all.add(gap(exact(rebuilt(axis_angle_of(quat_of(euler_of(from_matrix, order))))), expected));
    }
    CHECK(by_matrix.within(2e-6));
    CHECK(by_euler.within(2e-6));
    CHECK(by_axis_angle.within(2e-6));
    CHECK(by_all.within(2e-6));
}

TEMPLATE_TEST_CASE("to_quat has no jump near a half turn, or where it changes its formula", "", float, double) {
    using T = TestType;
    const Quat<T> swap = quat_of(Mat3<T>::from_rows({0, -1, 0}, {-1, 0, 0}, {0, 0, -1}));
    CHECK(close_to(swap.x < 0 ? swap : -swap, Vec4d{-std::sqrt(0.5), std::sqrt(0.5), 0, 0}));

    Random random(2);
    Worst<T> worst;
    for (const double distance : sweep_distances) {
        for (int i = 0; i < 400; ++i) {
            // Equal and zero components are where the formulas meet.
            const Vec4d corner = i % 2 ? Vec4d(random.vector<Vec4i>(-1, 1)) : Vec4d{random_point<double>(random), 0};
            if (corner == Vec4d::zero()) continue;
            const Vec4d near_it = corner + random.vector<Vec4d>() * distance;
            const ExactAffine turn = exact_quaternion(near_it.x, near_it.y, near_it.z, near_it.w);
            const Quat<T> q = quat_of(rounded<T>(turn).linear);
            worst.add(q.w < 0 ? 1 : std::max(gap(exact(q), turn), off_unit(q)));
        }
    }
    CHECK(worst.within(1e-6));
}

TEMPLATE_TEST_CASE("axis and angle are right near no turn, a half turn and a whole turn", "", float, double) {
    using T = TestType;
    const auto [x_axis, tiny] = axis_angle_of(Quat<T>::from_xyzw(T(1e-4), 0, 0, 1));
    CHECK(x_axis == Vec3<T>::unit_x());
    CHECK(relatively_close_to(tiny.radians(), 2 * std::atan(1e-4L), 4));
    CHECK(axis_angle_of(-Quat<T>()) == AxisAngle<T>{{1, 0, 0}, 0_deg});
    for (const T size : {std::numeric_limits<T>::denorm_min(), std::numeric_limits<T>::max()}) {
        const AxisAngle<T> turn = axis_angle_of(Quat<T>::from_xyzw(size, size, size, size));
        CHECK(close_to(turn.axis, Vec3d::splat(std::sqrt(1.0 / 3))));
        CHECK(close_to(turn.angle, degrees(120.0)));
    }

    Random random(3);
    Worst<T> rebuilt, relative, between;
    for (const double distance : sweep_distances) {
        for (int i = 0; i < 400; ++i) {
            const long double angle = (i % 3) * half_turn + (i % 2 ? distance : -distance);
            const ExactVec axis = exact(random_point<T>(random));
            const Quat<T> q = rounded_turn<T>(axis, angle);
            const AxisAngle<T> turn = axis_angle_of(q);
            rebuilt.add(turn.angle < 0_deg || turn.angle > 180_deg ? 1 : exact_length(exact(turn.axis)) - 1);
            rebuilt.add(gap(exact_turn(exact(turn.axis), exact(turn.angle)), exact(q)));
            rebuilt.add(gap(exact(Quat<T>::from_rotation_vector(to_rotation_vector(q))), exact(q)));
            if (i % 3 == 0 && distance > 0) relative.add(exact(turn.angle) / distance - 1);
            const Quat<T> start = random_rotation<T>(random);
            between.add(exact(angle_between(start, start * q)) - std::abs(std::remainder(angle, 2 * half_turn)));
        }
    }
    CHECK(rebuilt.within(2e-6));
    CHECK(relative.within(5e-7));
    CHECK(between.within(1e-6));
}

TEMPLATE_TEST_CASE("Euler angles are in range and rebuild the rotation at and near gimbal lock", "", float, double) {
    using T = TestType;
    const Quat<T> locked = Quat<T>::from_xyzw(0.5, -0.5, 0.5, 0.5);
    CHECK(euler_of(locked, EulerOrder::zyx) == Euler<T>{90_deg, -90_deg, 0_deg, EulerOrder::zyx});

    Random random(4);
    Worst<T> worst;
    for (const auto& [order, axes] : euler_orders) {
        const bool repeats = axes[0] == axes[2];
        for (const double distance : sweep_distances) {
            for (int i = 0; i < 60; ++i) {
                const Angled tilt = degrees((i % 2 ? 180.0 : 0.0) - (repeats ? 0 : 90));
                const Eulerd angles{random.vector<Angled>(-180, 180),
                                    tilt + radians(random.scalar<double>() * distance),
                                    random.vector<Angled>(-180, 180), order};
                const Quat<T> q(quat_of(angles));
                const Euler<T> found = euler_of(q, order);
                worst.add(in_range(found, repeats) && found.order == order ? gap(exact(found), exact(q)) : 1);
                if (distance == 0) worst.add(found.third.degrees());
            }
        }
    }
    CHECK(worst.within(1e-6));
}

TEMPLATE_TEST_CASE("to_euler finds the angles that a rotation was made from", "", float, double) {
    using T = TestType;
    for (const auto& [order, axes] : euler_orders) {
        INFO(axes);
        const Euler<T> angles{-170_deg, 40_deg, 25_deg, order};
        for (const T size : {T(1), T(-1e-30), T(1e30)}) {
            CHECK(approx_equal(euler_of(quat_of(angles) * size, order), angles, static_cast<T>(as_for_float<T>(4e-5))));
        }
        // As everywhere, a zero quaternion is no turn.
        CHECK(euler_of(Quat<T>() * 0, order) == Euler<T>{0_deg, 0_deg, 0_deg, order});
    }
}

TEMPLATE_TEST_CASE("swing times twist is the rotation, also near a swing of a half turn", "", float, double) {
    using T = TestType;
    Random random(5);
    Worst<T> product, directions, twist_found;
    for (const double distance : sweep_distances) {
        for (int i = 0; i < 200; ++i) {
            const Vec3d axis = random.unit_vector<Vec3d>();
            const Vec3d across = cross(axis, random.unit_vector<Vec3d>());
            const Quatd twist = rounded_turn<double>(exact(axis), random.scalar<double>(-3, 3));
            const Quat<T> q(rounded_turn<double>(exact(across), i % 2 ? 1 : half_turn - distance) * twist);
            const SwingTwist<T> parts = swing_twist_of(q, Vec3<T>(axis * 7));
            product.add(gap(exact(parts.swing) * exact(parts.twist), exact(q)));
            product.add(std::max(off_unit(parts.swing), off_unit(parts.twist)));
            directions.add(dot(Vec3d(parts.swing.xyz()), axis));
            directions.add(gap(exact(parts.twist).times(exact(axis), 0), exact(axis)));
            if (i % 2) twist_found.add(gap(exact(parts.twist), exact(twist)));
        }
    }
    CHECK(product.within(1e-6));
    CHECK(directions.within(1e-6));
    CHECK(twist_found.within(1e-6));

    const Quat<T> flip = Quat<T>::from_xyzw(1, 0, 0, 0);
    CHECK(swing_twist_of(flip, {0, 1, 0}) == SwingTwist<T>{flip, {}});
    CHECK(gap(exact(swing_twist_of(rounded_turn<T>({1, 2, 3}, 4), {0, 0, 0}).twist), ExactAffine()) == 0);
}

TEMPLATE_TEST_CASE("a swing has no twist, however near it is to a half turn", "", float, double) {
    using T = TestType;
    const Vec3<T> slanted{0, 1, 3};
    CHECK(swing_twist_of(Quat<T>::rotation_between(slanted, -slanted), slanted).twist == Quat<T>());

    Random random(6);
    int twisted = 0;
    for (int i = 0; i < 2000; ++i) {
        const Vec3<T> axis = random_point<T>(random) * std::ldexp(T(1), 20 * (i % 3 - 1));
        const Vec3<T> across = any_orthogonal(axis);
        const Quat<T> flip = Quat<T>::rotation(across, 180_deg);
        const Quat<T> quarter = Quat<T>::rotation(across, 90_deg);
        const Quat<T> spin = Quat<T>::rotation(axis, random.vector<Angle<T>>(-180, 180));
        for (const Quat<T>& q :
             {Quat<T>::rotation_between(axis, axis * -3), flip, -flip, quarter * quarter, flip * spin}) {
            twisted += swing_twist_of(q, axis) != SwingTwist<T>{q, {}};
        }
        for (const double distance : sweep_distances) {
            const Quat<T> swing = rounded_turn<T>(exact(across), half_turn - distance);
            twisted += swing_twist_of(swing, axis).twist != Quat<T>();
        }
    }
    CHECK(twisted == 0);

    // A twist that is tiny, but no rounding error, is kept.
    const Quat<T> slight = rounded_turn<T>({0, 1, 0}, 1e-20L);
    CHECK(relatively_close_to(swing_twist_of(rounded_turn<T>({1, 0, 0}, 2) * slight, {0, 1, 0}).twist.y, slight.y, 4));
}

TEMPLATE_TEST_CASE("integrate turns in world space, in steps of any size, without drift", "", float, double) {
    using T = TestType;
    const Quat<T> start = rounded_turn<T>({1, 0, 0}, 1);
    for (const int steps : {1, 4096}) {
        Quat<T> q = start;
        for (int i = 0; i < steps; ++i) q = integrate(q, {0, 3, 4}, T(2) / static_cast<T>(steps));
        CHECK(gap(exact(q), exact_turn({0, 3, 4}, 10) * exact(start)) < as_for_float<T>(2e-6 * std::sqrt(steps)));
        CHECK(off_unit(q) < as_for_float<T>(2e-7));
    }
}

TEST_CASE("Euler angles are finite only if all three are") {
    const Anglef none{}, lost = degrees(quiet_nan<float>);
    CHECK(is_finite(Eulerf{none, none, none}));
    for (const Eulerf& e : {Eulerf{lost, none, none}, Eulerf{none, lost, none}, Eulerf{none, none, lost}})
        CHECK_FALSE(is_finite(e));
}
