// Each builder on each type that offers it.
#include "exact.hpp"
#include "support/catch.hpp"

using namespace raum;
using namespace raum::literals;
using namespace raum::test;

namespace {

template <class X>
concept Translating = requires { X::translation({1, 2, 3}); };
template <class X>
concept Scaling = requires { X::scaling(2); };
template <class X>
concept Turning = requires { X::rotation_x(1_deg); };

static_assert(Translating<Affine3f> && Translating<DualQuatf> && !Translating<Quatf> && !Translating<Mat3f>);
static_assert(Scaling<Affine2f> && Scaling<Affine3f> && !Scaling<Quatf> && !Scaling<DualQuatf> && !Turning<Affine2f>);
static_assert(Quatf::rotation_between({2, 0, 0}, {5, 0, 0}) == Quatf());
static_assert(Mat3f::look_rotation({1, 0, 0}, {0, 1, 0}) == Mat3f::rotation_y(90_deg));
static_assert(Mat3f::rotation(Eulerf{90_deg, 180_deg, 0_deg}) ==
              Mat3f::rotation_y(90_deg) * Mat3f::rotation_x(180_deg));

template <Floating T>
[[gnu::noinline]] void expect(const char* builder, const ExactAffine& actual, const ExactAffine& expected) {
    INFO(builder);
    CHECK(close_to(gap(actual, expected), 0, as_for_float<T>(1e-6)));
}

template <Floating T>
[[gnu::noinline]] Quat<T> between(const Vec3<T>& from, const Vec3<T>& to) {
    return Quat<T>::rotation_between(from, to);
}

template <Floating T>
[[gnu::noinline]] ExactAffine looking(const Vec3<T>& direction, const Vec3<T>& up, const Vec3<T>& forward = {0, 0, 1},
                                      const Vec3<T>& top = {0, 1, 0}) {
    return exact(Mat3<T>::look_rotation(direction, up, forward, top));
}

}  // namespace

// The types share one body for each builder, so double is tried on the two kinds of storage.
TEMPLATE_TEST_CASE("every 3D type builds the same transforms", "", Quatf, DualQuatf, Mat3f, Affine3f, Mat4f, DualQuatd,
                   Affine3d) {
    using X = TestType;
    using T = typename X::Scalar;
    const Angle<T> angle = 130_deg;
    expect<T>("identity", exact(X::identity()), ExactAffine());
    expect<T>("x", exact(X::rotation_x(angle)), exact_turn({1, 0, 0}, exact(angle)));
    expect<T>("y", exact(X::rotation_y(angle)), exact_turn({0, 1, 0}, exact(angle)));
    expect<T>("z", exact(X::rotation_z(angle)), exact_turn({0, 0, 1}, exact(angle)));
    for (const T size : {T(1), T(1e-30), T(1e30), T(0)}) {
        expect<T>("axis", exact(X::rotation({size, -2 * size, 4 * size}, angle)),
                  exact_turn({1, -2, 4}, size == 0 ? 0 : exact(angle)));
    }
    for (const auto& [order, axes] : euler_orders) {
        const Euler<T> euler{20_deg, -65_deg, 130_deg, order};
        expect<T>(axes, exact(X::rotation(euler)), exact(euler));
    }
    expect<T>("quaternion", exact(X::rotation(rounded_turn<T>({1, 2, 3}, 2))), exact_turn({1, 2, 3}, 2));
    expect<T>("vector", exact(X::from_rotation_vector({0, 0.75, 1})), exact_turn({0, 3, 4}, 1.25));
    expect<T>("between", exact(X::rotation_between({2, 0, 0}, {0, 3, 4})), exact_turn({0, -4, 3}, half_turn / 2));
    expect<T>("look", exact(X::look_rotation({2, 0, 0}, {1, 0, 3})), exact_turn({1, 1, 1}, half_turn * 2 / 3));
    if constexpr (Translating<X>) expect<T>("move", exact(X::translation({1, 2, 3})), exact_translation({1, 2, 3}));
    if constexpr (Scaling<X>) {
        expect<T>("scale", exact(X::scaling({1, -2, 3})), exact_scaling({1, -2, 3}));
        expect<T>("uniform scale", exact(X::scaling(2)), exact_scaling({2, 2, 2}));
        expect<T>("shear", exact(X::shearing({1, 0, 0}, {0, 1, 0}, 2)), {{{{1, 0, 0}, {2, 1, 0}, {0, 0, 1}, {}}}});
    }
}

TEMPLATE_TEST_CASE("every 2D type builds the same transforms", "", Mat2f, Affine2f, Affine2d) {
    using X = TestType;
    using T = typename X::Scalar;
    expect<T>("identity", exact(X::identity()), ExactAffine());
    expect<T>("turn", exact(X::rotation(30_deg)), exact_turn({0, 0, 1}, half_turn / 6));
    expect<T>("scale", exact(X::scaling({2, 3})), exact_scaling({2, 3, 1}));
    expect<T>("shear", exact(X::shearing({1, 0}, {0, 1}, 2)), {{{{1, 0, 0}, {2, 1, 0}, {0, 0, 1}, {}}}});
    for (const T size : {T(1), T(-1), T(1e-30), T(1e30), T(0)}) {
        const long double turn = size == 0 ? 0 : size > 0 ? half_turn / 4 : half_turn * 5 / 4;
        expect<T>("between", exact(X::rotation_between({std::abs(size), 0}, {size, size})),
                  exact_turn({0, 0, 1}, turn));
    }
}

TEMPLATE_TEST_CASE("rotation_between reaches its target, also opposite, equal or nearly so", "", float, double) {
    using T = TestType;
    Random random(1);
    Worst<T> missed, unit, detour;
    for (const double distance : sweep_distances) {
        for (int i = 0; i < 1200; ++i) {
            Vec3d start = random.unit_vector<Vec3d>();
            if (i < 60) start = Vec3d(Mat3d()[i / 4 % 3]) * (i < 30 ? 1 : -1);
            const Vec3d end = (i % 4 == 0 ? start : -start) + random.unit_vector<Vec3d>() * distance;
            const Vec3<T> from(start * (i % 5 == 0 ? 1e-25 : 1));
            const Vec3<T> to(end * (i % 7 == 0 ? 3e30 : 1));
            const Quat<T> q = between(from, to);
            const ExactVec a = exact_unit(exact(from));
            missed.add(gap(exact(q).times(a, 0), exact_unit(exact(to))));
            unit.add(off_unit(q));
            detour.add(q.x * a[0] + q.y * a[1] + q.z * a[2]);
        }
    }
    CHECK(missed.within(1e-6));
    CHECK(unit.within(3e-7));
    CHECK(detour.within(5e-7));
    CHECK(between<T>({0, 0, 0}, {1, 2, 3}) == Quat<T>());
    CHECK(between<T>({1, 2, 3}, {0, 0, 0}) == Quat<T>());
}

TEMPLATE_TEST_CASE("look_rotation is a rotation that faces its direction, however near that is to up", "", float,
                   double) {
    using T = TestType;
    Random random(2);
    Worst<T> facing, rigid, upright;
    for (const double distance : sweep_distances) {
        for (int i = 0; i < 400; ++i) {
            const Vec3d ahead = i < 20 ? Vec3d::unit_y() : random.unit_vector<Vec3d>();
            const Vec3d off = random.unit_vector<Vec3d>() * (i % 4 == 0 ? 1 : distance);
            const Vec3<T> direction(ahead * (i % 5 == 0 ? 1e-25 : 1));
            const Vec3<T> up(((i % 2 ? ahead : -ahead) + off) * (i % 7 == 0 ? 1e25 : 1));
            const ExactAffine turn = looking(direction, up);
            facing.add(gap(turn.columns[2], exact_unit(exact(direction))));
            rigid.add(gap(exact(to_quat(rounded<double>(turn))), turn));
            const ExactVec top = exact_unit(exact(up));
            const auto along_up = [&](const ExactVec& v) { return v[0] * top[0] + v[1] * top[1] + v[2] * top[2]; };
            upright.add(along_up(turn.columns[0]));
            upright.add(std::min(along_up(turn.columns[1]), 0.0L));
        }
    }
    CHECK(facing.within(5e-7));
    CHECK(rigid.within(1e-6));
    CHECK(upright.within(1e-6));

    expect<T>("no direction", looking<T>({0, 0, 0}, {0, 1, 0}), ExactAffine());
    expect<T>("a model that faces -z", looking<T>({1, 0, 0}, {0, 1, 0}, {0, 0, -2}),
              exact_turn({0, -1, 0}, half_turn / 2));
    expect<T>("a model with z up", looking<T>({0, 0, 1}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}),
              exact_turn({-1, 0, 0}, half_turn / 2));
    CHECK(looking<T>({3, 0, 0}, {0, 0, 0}).columns[2] == ExactVec{1, 0, 0});
}
