// Affine maps, poses and dual quaternions: products, inverses and conversions, within a type and across types.
#include "base/inputs.hpp"
#include "exact.hpp"
#include "support/catch.hpp"

#include <vector>

using namespace raum;
using namespace raum::literals;
using namespace raum::test;

namespace {

template <Object X, std::size_t Bytes>
constexpr bool is_packed_identity =
    sizeof(X) == Bytes && alignof(X) == alignof(typename X::Scalar) && std::is_trivially_copyable_v<X> &&
    std::is_standard_layout_v<X> && X() == X::identity() && to_mat4(X()) == Mat4<typename X::Scalar>();

static_assert(is_packed_identity<Affine2f, 24> && is_packed_identity<Affine3f, 48> && is_packed_identity<Posef, 28>);
static_assert(is_packed_identity<Transformf, 40> && is_packed_identity<DualQuatf, 32>);
static_assert(is_packed_identity<Affine3d, 96> && is_packed_identity<Posed, 56> && is_packed_identity<DualQuatd, 64>);
static_assert(std::is_aggregate_v<Posef> && std::is_aggregate_v<Transformf>);
static_assert(!std::is_convertible_v<Posed, Posef> && !std::is_convertible_v<Affine3d, Affine3f>);

template <class A, class B, class Product>
concept Gives = std::same_as<decltype(A() * B()), Product> && std::same_as<decltype(B() * A()), Product>;

static_assert(Gives<Quatf, Posef, Posef> && Gives<DualQuatf, Posef, Posef> && Gives<Quatf, Mat3f, Mat3f>);
static_assert(Gives<Transformf, Transformf, Affine3f> && Gives<Posef, Mat3f, Affine3f> && Gives<Mat4f, Quatf, Mat4f>);
static_assert(Gives<Mat2f, Affine2f, Affine2f> && !Gives<Mat2f, Affine3f, Affine3f> && !Gives<Quatf, Posed, Posed>);
static_assert(transform_point(inverse(Transformf{.translation = {1, 2, 3}, .scale = {2, 2, 2}}), {3, 4, 5}) ==
              Vec3f::one());
static_assert(translation_of(DualQuatf::translation({1, 2, 3}) * DualQuatf::rotation_z(180_deg)) == Vec3f{1, 2, 3});

template <Floating T>
[[gnu::noinline]] void expect(const char* what, long double error) {
    INFO(what);
    CHECK(close_to(error, 0, as_for_float<T>(2e-6)));
}

/// A transform with as much in it as an X can hold.
template <Flat X>
[[gnu::noinline]] X sample(Random& random) {
    using T = typename X::Scalar;
    const Pose<T> pose{random_point<T>(random), random_rotation<T>(random)};
    if constexpr (std::same_as<X, Quat<T>>) {
        return pose.rotation;
    } else if constexpr (std::constructible_from<X, Pose<T>>) {
        return X(pose);
    } else if constexpr (std::same_as<X, Transform<T>>) {
        return {pose.translation, pose.rotation, {-1.5, 0.75, 1.25}};
    } else {
        auto elements = components_of(random.vector<X>(-0.3, 0.3));
        const auto identity = components_of(X());
        for (std::size_t i = 0; i < elements.size(); ++i) {
            elements[i] = identity[i] + (std::same_as<X, Mat4<T>> && i % 4 == 3 ? 0 : elements[i]);
        }
        return from_components<X>(elements);
    }
}

template <Flat A, Flat B>
[[gnu::noinline]] void expect_products(const char* what) {
    Random random(2);
    const A a = sample<A>(random);
    const B b = sample<B>(random);
    expect<typename A::Scalar>(what, gap(exact(a * b), exact(a) * exact(b)));
    expect<typename A::Scalar>(what, gap(exact(chain(a, b)), exact(b) * exact(a)));
}

}  // namespace

TEMPLATE_TEST_CASE("a transform applies, composes, inverts and converts as its matrix does", "", Quatf, Posef,
                   DualQuatf, Transformf, Affine2f, Affine3f, Posed, DualQuatd, Transformd, Affine3d) {
    using X = TestType;
    using T = typename X::Scalar;
    using V = decltype(translation_of(X()));
    Random random(1);
    for (int i = 0; i < 20; ++i) {
        const X x = sample<X>(random);
        const X y = sample<X>(random);
        const V v = random.vector<V>();
        const ExactAffine m = exact(x);
        expect<T>("product", gap(exact(x * y), m * exact(y)));
        expect<T>("inverse", gap(exact(inverse(x)) * m, ExactAffine()));
        expect<T>("point", gap(exact(transform_point(x, v)), m.times(exact(v), 1)));
        expect<T>("vector", gap(exact(transform_vector(x, v)), m.times(exact(v), 0)));
        expect<T>("inverse point", gap(m.times(exact(inverse_transform_point(x, v)), 1), exact(v)));
        expect<T>("inverse vector", gap(m.times(exact(inverse_transform_vector(x, v)), 0), exact(v)));
        expect<T>("translation", gap(exact(translation_of(x)), m.columns[3]));
        expect<T>("to_mat4", gap(exact(to_mat4(x)), m));
        expect<T>("about", gap(exact(about(v, x)) * exact_translation(exact(v)), exact_translation(exact(v)) * m));
        if constexpr (std::same_as<V, Vec3<T>>) expect<T>("to_affine3", gap(exact(to_affine3(x)), m));

        // The normal of the plane x = 0 is a unit vector, across the other two axes, and on the side of the first.
        const ExactVec n = exact(transform_normal(x, V::unit_x() * 3));
        const auto along = [&](const ExactVec& axis) { return n[0] * axis[0] + n[1] * axis[1] + n[2] * axis[2]; };
        expect<T>("normal", gap(ExactVec{exact_length(n), along(m.columns[1]), along(m.columns[2])}, {1, 0, 0}));
        expect<T>("outward", std::min(along(m.columns[0]), 0.0L));
    }
}

TEST_CASE("transforms of different types multiply") {
    expect_products<Quatf, Posef>("Quat, Pose");
    expect_products<DualQuatd, Quatd>("DualQuat, Quat");
    expect_products<Quatf, Mat3f>("Quat, Mat3");
    expect_products<Posef, Transformf>("Pose, Transform");
    expect_products<Mat3d, Affine3d>("Mat3, Affine3");
    expect_products<Mat4f, DualQuatf>("Mat4, DualQuat");
    expect_products<Mat2f, Affine2f>("Mat2, Affine2");

    Posef pose{{1, 2, 3}, Quatf::from_xyzw(0, 0, 1, 0)};
    pose *= Posef{{1, 1, 1}, {}};
    pose *= Quatf::from_xyzw(1, 0, 0, 0);
    CHECK(pose == Posef{{0, 1, 4}, Quatf::from_xyzw(0, 1, 0, 0)});

    const Mat4f projective = Mat4f::from_rows({1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 1, 0});
    CHECK((projective * Affine3f::translation({0, 0, 5})).row(3) == Vec4f{0, 0, 1, 5});
}

TEMPLATE_TEST_CASE("a rigid transform is the same in every type", "", float, double) {
    using T = TestType;
    Random random(3);
    const Pose<T> pose = sample<Pose<T>>(random);
    const Affine3<T> affine = rounded<T>(exact(pose));
    expect<T>("DualQuat", gap(exact(DualQuat<T>(pose)), exact(pose)));
    expect<T>("from DualQuat", gap(exact(to_pose(DualQuat<T>(pose))), exact(pose)));
    expect<T>("from Mat4", gap(exact(to_pose(to_mat4(affine))), exact(pose)));
    expect<T>("to_transform", gap(exact(to_transform(pose)), exact(pose)));
    expect<T>("to_mat3", gap(exact(to_mat3(pose)), exact(pose.rotation)));
    expect<T>("inverse_rigid", gap(exact(inverse_rigid(affine)) * exact(pose), ExactAffine()));
    expect<float>("Posef", gap(exact(Posef(pose)), exact(pose)));
    expect<float>("Affine3f", gap(exact(Affine3f(affine)), exact(pose)));
    expect<float>("DualQuatf", gap(exact(DualQuatf(DualQuat<T>(pose))), exact(pose)));
    CHECK(to_pose(Transform<T>{pose.translation, pose.rotation, {2, 3, 4}}) == pose);
}

TEMPLATE_TEST_CASE("an affine map is stored by columns, and a zero scale has no inverse", "", float, double) {
    using T = TestType;
    const T values[] = {2, 0, 0, 1, 4, 0, 0, 0, -8, 1, 2, 3};
    const Affine3<T> a = Affine3<T>::from_array(values);
    CHECK(a == Affine3<T>::from_basis({2, 0, 0}, {1, 4, 0}, {0, 0, -8}, {1, 2, 3}));
    CHECK(std::equal(values, values + 12, a.data()));
    CHECK(Affine2<T>::from_array(values) == Affine2<T>::from_basis({2, 0}, {0, 1}, {4, 0}));
    CHECK(determinant(a) == -64);
    for (const T size : {T(1), T(1e-15), T(1e15), T(0)}) {
        const Transform<T> x{{size, 0, 0}, rounded_turn<T>({1, 2, 3}, 1), {size, size, size == 0 ? 1 : -size}};
        for (const auto& back : {try_inverse(x), try_inverse(rounded<T>(exact(x)))}) {
            REQUIRE(back.has_value() == (size != 0));
            if (back) expect<T>("try_inverse", gap(exact(*back) * exact(x), ExactAffine()));
        }
    }
}

TEMPLATE_TEST_CASE("lerp moves, turns and scales by parts", "", float, double) {
    using T = TestType;
    const Transform<T> to{.translation = {4, 8, 0}, .rotation = -rounded_turn<T>({0, 1, 0}, 2), .scale = {5, 1, -3}};
    const ExactAffine quarter = exact_translation({1, 2, 0}) * exact_turn({0, 1, 0}, 0.5);
    expect<T>("Transform", gap(exact(lerp(Transform<T>(), to, 0.25)), quarter * exact_scaling({2, 1, 0})));
    expect<T>("Pose", gap(exact(lerp(Pose<T>(), to_pose(to), 0.25)), quarter));
}

TEMPLATE_TEST_CASE("blend turns about a joint without shrinking, whatever the signs", "", float, double) {
    using T = TestType;
    using Poses = std::vector<DualQuat<T>>;
    const auto blended = [](const Poses& poses, const std::vector<T>& weights) { return blend(poses, weights); };
    const auto bend = [](long double angle) {
        return exact_translation({1, 0, 0}) * exact_turn({0, 0, 1}, angle) * exact_translation({-1, 0, 0});
    };
    const DualQuat<T> bent(to_pose(rounded<T>(bend(2))));
    const DualQuat<T> negated{-bent.real, -bent.dual};
    expect<T>("half way", gap(exact(blended({{}, bent}, {0.5, 0.5})), bend(1)));
    expect<T>("negated", gap(exact(blended({{}, negated}, {3, 3})), bend(1)));
    expect<T>("tiny weights", gap(exact(blended({{}, negated}, {T(1e-30), T(1e-30)})), bend(1)));
    expect<T>("one weight", gap(exact(blended({{}, bent}, {0, 2})), bend(2)));
    // A joint of no weight must not decide the signs of the others.
    const DualQuat<T> unused(to_pose(rounded<T>(bend(1 + half_turn))));
    expect<T>("unused", gap(exact(blended({unused, {}, bent}, {0, 1, 1})), bend(1)));
    CHECK(blended({bent}, {0}) == DualQuat<T>());
    CHECK(blended({}, {}) == DualQuat<T>());
    CHECK(trips_assertion([&] { return blended({bent}, {1, 2}); }, "differ in number"));

    const DualQuat<T> drifted{Quat<T>::from_xyzw(0, 0, 0, 2), Quat<T>::from_xyzw(1, 2, 3, 4)};
    CHECK(normalize(drifted) == DualQuat<T>::translation({1, 2, 3}));
}

TEST_CASE("the product and the inverse of 2D affine maps, by hand") {
    const Affine2f turn_then_move = at_run_time(Affine2f::from_basis({0, 2}, {-2, 0}, {4, 6}));
    CHECK(turn_then_move * turn_then_move == Affine2f::from_basis({-4, 0}, {0, -4}, {-8, 14}));
    CHECK(inverse(turn_then_move) == Affine2f::from_basis({0, -0.5f}, {0.5f, 0}, {-3, 2}));
}
