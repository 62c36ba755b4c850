// Sweeps from ordinary input to hard input, across the bound at which each function leaves its quick route.
#include "base/inputs.hpp"
#include "geometry/reference.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/worst.hpp"

#include <raum/geometry.hpp>

using namespace raum;
using namespace raum::test;

namespace {

/// Powers of two on both sides of the ranges that the quick routes take, for squares and for sixth powers.
template <Floating T>
double unit_of_sweep(int i) {
    constexpr int exponents[] = {0, 0, 0, -16, -18, 20, 22, -25, -27, 31, 33, -52, 63};
    return std::ldexp(1.0, exponents[i % 13] * (std::is_same_v<T, float> ? 1 : 4));
}

/// From 1 down to `2^-octaves`, evenly in its logarithm.
template <Floating T>
T small_share(Random& random, double octaves) {
    return static_cast<T>(std::exp2(-random.scalar<double>(0, octaves)));
}

/// A turned matrix whose columns differ in length, and lean toward each other by about `shear`.
template <Floating T>
Mat3<T> leaning_matrix(Random& random, T shear) {
    const Mat3<T> turn = Mat3<T>::rotation(random.unit_vector<Quat<T>>());
    const Mat3<T> lean = Mat3<T>() + random.vector<Mat3<T>>() * shear;
    return turn * lean * Mat3<T>::scaling(random.vector<Vec3<T>>(0.25, 1));
}

template <Floating T>
Exact exact_image(const Mat3<T>& m, const Exact& v) {
    return exact(m[0]) * v.x - exact(m[1]) * -v.y - exact(m[2]) * -v.z;
}

}  // namespace

TEMPLATE_TEST_CASE("planes and barycentric weights are accurate from plump triangles to thin ones", "", float, double) {
    using T = TestType;
    Random random(21);
    Worst<T> heights, normals, weights;
    for (int i = 0; i < 4000; ++i) {
        const double size = unit_of_sweep<T>(i);
        const T thinness = small_share<T>(random, 10);
        auto t = random.vector<Triangle<T>>();
        t.c = lerp(center_of(Segment<T>{t.a, t.b}), t.c, thinness);
        t = scaled(t, size);
        const Exact a = exact(t.a), ab = exact(t.b) - a, ac = exact(t.c) - a, n = across(ab, ac);
        const long double sine = norm(n) / norm(ab) / norm(ac);

        const auto plane = Plane<T>::from_points(t.a, t.b, t.c);
        for (const Vec3<T>& p : {t.a, t.b, t.c}) heights.add((inner(exact(plane.normal), exact(p)) + plane.d) / size);
        // Double has no wider type to be careful in.
        const long double allowance = std::is_same_v<T, float> ? 1 : std::min(4 * sine, 1.0L);
        normals.add(norm(exact(plane.normal) - unit(n)) * allowance);

        const Vec3<T> p = t.point_at(T(0.25), T(0.5));
        const Exact offset = exact(p) - a;
        const Vec3<T> found = barycentric(t, p);
        const long double shape = std::min(norm(ab) / norm(ac), norm(ac) / norm(ab)) * allowance;
        weights.add((found.y - inner(across(offset, ac), n) / inner(n, n)) * shape);
        weights.add((found.z - inner(across(ab, offset), n) / inner(n, n)) * shape);
    }
    CHECK(heights.within(1e-6));
    CHECK(normals.within(1e-6));
    CHECK(weights.within(1e-6));
}

TEST_CASE("the weights of a point that is very far from a large triangle are finite") {
    const Trianglef large{{0, 0, 0}, {0x1p30f, 0, 0}, {0, 0x1p30f, 0}};
    CHECK(barycentric(large, at_run_time(Vec3f{0x1p90f, 0, 0})) == Vec3f{-0x1p60f, 0x1p60f, 0});
}

TEMPLATE_TEST_CASE("a transformed sphere encloses its image, and is no larger than the shear makes it", "", float,
                   double) {
    using T = TestType;
    Random random(22);
    Worst<T> outside, loose;
    for (int i = 0; i < 3000; ++i) {
        const double size = unit_of_sweep<T>(i);
        const T shear = std::ldexp(machine_epsilon<T>, i % 14);
        const Mat3<T> m = scaled(leaning_matrix(random, shear), size);
        const long double radius = transformed(m, Sphere<T>{{}, 1}).radius;
        long double longest = 0;
        for (const Vec3<T>& column : m.columns) longest = std::max(longest, norm(exact(column)));
        for (const Exact& v : {Exact{1, 0, 0}, Exact{0, 1, 0}, Exact{0, 0, 1}, unit({1, 1, 0}), unit({1, -1, 1})}) {
            outside.add(std::max(norm(exact_image(m, v)) / radius - 1, 0.0L));
        }
        loose.add(std::max(radius / longest - 1 - 3 * shear, 0.0L));

        // Orthogonal rows, and columns that are not.
        const Mat3<T> rows = transpose(scaled(leaning_matrix(random, T(0)), size));
        longest = 0;
        for (int r = 0; r < 3; ++r) longest = std::max(longest, norm(exact(rows.row(r))));
        loose.add((transformed(rows, Sphere<T>{{}, 1}).radius / longest - 1) / 2);
    }
    CHECK(outside.within(3e-7));
    CHECK(loose.within(1e-6));

    const Quat<T> turn = random.unit_vector<Quat<T>>();
    CHECK(transformed(Pose<T>{{1, 2, 3}, turn}, Sphere<T>{{}, 3}) == Sphere<T>{{1, 2, 3}, 3});
    CHECK(transformed(Transform<T>{{1, 2, 3}, turn, {1, -4, 2}}, Sphere<T>{{}, 3}) == Sphere<T>{{1, 2, 3}, 12});
}

TEMPLATE_TEST_CASE("a transformed Obb encloses its image, and is no larger than the shear makes it", "", float,
                   double) {
    using T = TestType;
    Random random(23);
    Worst<T> outside, loose;
    for (int i = 0; i < 2000; ++i) {
        const double size = unit_of_sweep<T>(i);
        const T shear = std::ldexp(machine_epsilon<T>, i % 11);
        const Mat3<T> m = scaled(leaning_matrix(random, shear), i % 5 == 0 ? -size : size);
        const Obb<T> box{{}, {1, small_share<T>(random, 8), static_cast<T>(i % 2)}};
        const Obb<T> moved = transformed(m, box);
        const Mat3<T> axes = Mat3<T>::rotation(moved.rotation);
        for (int axis = 0; axis < 3; ++axis) {
            long double reach = 0;
            for (int c = 0; c < 3; ++c) reach += std::abs(inner(exact(axes[axis]), exact(m[c]))) * box.half_extents[c];
            outside.add(std::max(reach - moved.half_extents[axis], 0.0L) / size);
            loose.add(std::max((moved.half_extents[axis] - reach) / size - 4 * shear, 0.0L));
        }
    }
    CHECK(outside.within(1e-6));
    CHECK(loose.within(1e-6));
}

TEMPLATE_TEST_CASE("an Obb under a Transform is that under its matrix, whether the scale is even or not", "", float,
                   double) {
    using T = TestType;
    Random random(24);
    for (const Vec3<T>& scale : {Vec3<T>{2, 2, 2}, Vec3<T>{2, 2, 3}, Vec3<T>{-2, -2, -2}, Vec3<T>{0, 0, 0}}) {
        const Transform<T> x{{1, 2, 3}, random.unit_vector<Quat<T>>(), scale};
        const Obb<T> box{{1, 0, -1}, {1, 2, 3}, random.unit_vector<Quat<T>>()};
        const Obb<T> moved = transformed(x, box);
        const Obb<T> expected = transformed(to_affine3(x), box);
        CHECK(close_to(moved.half_extents, expected.half_extents, 64 * eps<T>));
        CHECK(close_to(bounds_of(moved), bounds_of(expected), 128 * eps<T>));
    }
}

TEMPLATE_TEST_CASE("a transformed plane is accurate from a rotation to a matrix that nearly collapses", "", float,
                   double) {
    using T = TestType;
    Random random(25);
    Worst<T> normals, heights;
    for (int i = 0; i < 3000; ++i) {
        const double size = unit_of_sweep<T>(i);
        Mat3<T> m = leaning_matrix(random, T(0.25));
        m[2] = lerp(m[0], m[2], small_share<T>(random, 6));
        const Affine3<T> x = scaled(Affine3<T>(m, random.vector<Vec3<T>>()), i % 2 == 0 ? size : -size);
        const Plane<T> plane{random.unit_vector<Vec3<T>>(), random.scalar<T>()};
        const Plane<T> moved = transformed(x, plane);

        const Exact a = exact(x.linear[0]), b = exact(x.linear[1]), c = exact(x.linear[2]), n = exact(plane.normal);
        const long double volume = inner(a, across(b, c));
        const Exact normal = unit((across(b, c) * n.x - across(a, c) * n.y - across(b, a) * n.z) * (1 / volume));
        const long double squareness = std::abs(volume) / norm(a) / norm(b) / norm(c);
        normals.add(norm(exact(moved.normal) - normal) * squareness);
        const Exact point = exact(x.origin) - exact_image(x.linear, n * plane.d);
        heights.add((inner(exact(moved.normal), point) + moved.d) / size * squareness);
    }
    CHECK(normals.within(5e-7));
    CHECK(heights.within(1e-6));
}

TEMPLATE_TEST_CASE("a rigid motion makes a normal and a rotation unit again, however far they drifted", "", float,
                   double) {
    using T = TestType;
    Random random(26);
    Worst<T> worst;
    for (int i = 0; i < 1000; ++i) {
        const T drift = 1 + small_share<T>(random, 30) * (i % 2 == 0 ? T(0.5) : T(-0.5));
        const Pose<T> pose{{1, 2, 3}, random.unit_vector<Quat<T>>()};
        worst.add(norm(exact(transformed(pose, Plane<T>{random.unit_vector<Vec3<T>>() * drift, 1}).normal)) - 1);
        const Obb<T> box{{}, {1, 1, 1}, Quat<T>::from_xyzw(random.unit_vector<Vec4<T>>() * drift)};
        const Quat<T> q = transformed(pose, box).rotation;
        worst.add(std::hypot(norm(exact(q.xyzw().xyz())), static_cast<long double>(q.w)) - 1);
    }
    CHECK(worst.within(3e-7));
}

TEST_CASE("boxes of floats, which are held in registers, do what boxes of doubles do") {
    Random random(27);
    int wrong = 0;
    for (int i = 0; i < 4000; ++i) {
        // Most are empty, along one axis or several.
        const auto a = on_grid<Aabbd>(random, 1 + i % 2);
        const auto b = on_grid<Aabbd>(random, 1);
        const auto v = on_grid<Vec3d>(random, 2);
        const auto m = on_grid<Affine3d>(random, 2);
        const auto narrow = [](const Aabbd& box) {
            return box == Aabbd::empty() ? Aabbf::empty() : Aabbf{Vec3f(box.min), Vec3f(box.max)};
        };
        wrong +=
            merge(narrow(a), narrow(b)) != narrow(merge(a, b)) || merge(narrow(a), Vec3f(v)) != narrow(merge(a, v));
        wrong += expanded(narrow(a), Vec3f(v)) != narrow(expanded(a, v));
        wrong += size_of(narrow(a)) != Vec3f(size_of(a)) || center_of(narrow(a)) != Vec3f(center_of(a));
        wrong += transformed(Affine3f(m), narrow(a)) != narrow(transformed(m, a));
        wrong += volume_of(Obbf{{}, Vec3f(v)}) != (min_component(v) < 0 ? 0 : 8 * v.x * v.y * v.z);
    }
    CHECK(wrong == 0);

    const Aabbf all{Vec3f::splat(-infinite<float>), Vec3f::splat(infinite<float>)};
    Vec3f size{};
    CHECK(is_quiet([&] { size = size_of(at_run_time(all)); }));
    CHECK(size == all.max);
}
