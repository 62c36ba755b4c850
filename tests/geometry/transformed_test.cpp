#include "base/inputs.hpp"
#include "geometry/reference.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/worst.hpp"

#include <raum/geometry/transformed.hpp>

using namespace raum;
using namespace raum::test;

static_assert(transformed(Mat4f::scaling(2), Spheref{{1, 0, 0}, 3}) == Spheref{{2, 0, 0}, 6});

TEMPLATE_TEST_CASE("shapes made of points follow their points", "", float, double) {
    using T = TestType;
    const auto m = Mat4<T>::from_rows({0, -2, 0, 1}, {2, 0, 0, 2}, {0, 0, -1, 3}, {0, 0, 0, 1});
    CHECK(transformed(m, Line<T>{{1, 0, 0}, {0, 1, 1}}) == Line<T>{{1, 4, 3}, {-2, 0, -1}});
    CHECK(transformed(m, Ray<T>{{1, 0, 0}, {0, 1, 1}}) == Ray<T>{{1, 4, 3}, {-2, 0, -1}});
    CHECK(transformed(m, Segment<T>{{1, 0, 0}, {0, 1, 1}}) == Segment<T>{{1, 4, 3}, {-1, 2, 2}});
    CHECK(transformed(m, Triangle<T>{{1, 0, 0}, {0, 1, 1}, {0, 0, 0}}) ==
          Triangle<T>{{1, 4, 3}, {-1, 2, 2}, {1, 2, 3}});
    CHECK(transformed(m, Sphere<T>{{1, 0, 0}, 3}) == Sphere<T>{{1, 4, 3}, 6});
}

TEMPLATE_TEST_CASE("a plane under non-uniform scale", "", float, double) {
    using T = TestType;
    const auto plane = Plane<T>::from_point_normal({1, 0, 0}, {1, 1, 0});
    CHECK(
        close_to(transformed(Mat3<T>::scaling({2, 1, 1}), plane), Planed{{0.4472136, 0.8944272, 0}, -0.8944272}, 3e-7));
}

TEMPLATE_TEST_CASE(
    "any map, mirrors and singular ones too, keeps points in their plane, on their side and in their sphere", "", float,
    double) {
    using T = TestType;
    Random random(4);
    for (int i = 0; i < 3000; ++i) {
        const double size = units[i % 3];
        const auto m = scaled(on_grid<Mat3<T>>(random, 1 + i % 2), size);
        const auto triangle = on_grid<Triangle<T>>(random, 2);
        CAPTURE(m, triangle);
        const auto plane = Plane<T>::from_points(triangle.a, triangle.b, triangle.c);
        const Plane<T> moved = transformed(m, plane);
        REQUIRE(std::abs(norm(exact(moved.normal)) - 1) <= 4 * eps<T>);
        for (const Vec3<T>& p : {triangle.a, triangle.b, triangle.c}) {
            REQUIRE(close_to(signed_distance(moved, m * p), 0, 256 * eps<T> * size));
        }
        if (inner(exact(m[0]), across(exact(m[1]), exact(m[2]))) != 0) {
            REQUIRE(signed_distance(moved, m * (triangle.a + plane.normal)) > 0);
        }
        const Sphere<T> ball = transformed(m, Sphere<T>{{0, 0, 0}, 1});
        REQUIRE(norm(exact(m * random.unit_vector<Vec3<T>>())) <= ball.radius * (1 + 4 * eps<T>));
    }
}

static_assert(transformed(Mat3f::scaling({1, 1, -2}), Aabbf{{1, -1, 3}, {2, 1, 5}}) == Aabbf{{1, -1, -10}, {2, 1, -6}});
static_assert(transformed(Mat4d::translation({1, 2, 3}), Aabbd{{0, 0, 0}, {1, 1, 1}}) == Aabbd{{1, 2, 3}, {2, 3, 4}});
static_assert(transformed(Mat3f::zero(), Aabbf::empty()).is_empty());
static_assert(transformed(Affine2d::rotation(degrees(30.0)), Aabb2d{{1, 0}, {0, 9}}).is_empty());
static_assert(transformed(Affine2f::scaling({-2, 1}), Capsule2f{{1, 2}, {3, 4}, 1}) == Capsule2f{{-2, 2}, {-6, 4}, 2});
static_assert(transformed(Posef{{1, 0, 0}, Quatf::from_xyzw(0, 0, 1, 0)}, Obbf{{1, 2, 3}, {4, 5, 6}}) ==
              Obbf{{0, -2, 3}, {4, 5, 6}, Quatf::from_xyzw(0, 0, 1, 0)});

namespace {

template <Floating T, int N>
[[gnu::noinline]] Mat<T, N> axes_of(const Obb<T, N>& box) {
    return Mat<T, N>::rotation(box.rotation);
}

/// Under a map that scales along the box's own axes, mirrors and turns, the box is exact. Under any other, it encloses.
template <Floating T, int N>
void check_transformed_boxes() {
    using V = Vec<T, N>;
    Random random(14);
    const auto draw_box = [&](int i) {
        Obb<T, N> box{random.vector<V>(), abs(i % 4 == 0 ? on_grid<V>(random, 1) : random.vector<V>())};
        if constexpr (N == 2)
            box.rotation = random.vector<Angle<T>>(-180, 180);
        else
            box.rotation = random.unit_vector<Quat<T>>();
        return box;
    };
    Worst<T> outside, loose;
    for (int i = 0; i < 3000; ++i) {
        const Obb<T, N> box = draw_box(i);
        const auto size = static_cast<T>(units[i % 3]);
        const bool keeps_shape = i % 5 < 2;
        const V scale = on_grid<V>(random, 2);
        auto m = scaled(i % 2 == 0 ? on_grid<Affine<T, N>>(random, 1) : random.vector<Affine<T, N>>(), size);
        if (keeps_shape) m.linear = axes_of(draw_box(i)) * Mat<T, N>::scaling(scale * size) * transpose(axes_of(box));
        Obb<T, N> moved{};
        REQUIRE(is_quiet([&] { moved = transformed(m, box); }));
        for (const V& corner : corners_of(box)) {
            const V local = transpose(axes_of(moved)) * (transform_point(m, corner) - moved.center);
            const V excess = (abs(local) - moved.half_extents) / size;
            outside.add(std::max(max_component(excess), T(0)));
            if (keeps_shape) loose.add(min_component(excess));
        }
        const Aabb<T, N> upright{box.center, box.center + box.half_extents};
        auto corners = corners_of(upright);
        for (V& corner : corners) corner = transform_point(m, corner);
        REQUIRE(close_to(transformed(m, upright), bounds_of(corners), 16 * eps<T> * size));

        const Capsule<T, N> capsule = transformed(m, Capsule<T, N>{upright.min, upright.max, 1});
        REQUIRE(close_to(capsule.b, corners.back(), 16 * eps<T> * size));
        outside.add(std::max(length(m.linear * random.unit_vector<V>()) - capsule.radius, T(0)) / size);
    }
    CHECK(outside.within(4e-6));
    CHECK(loose.within(4e-6));
}

}  // namespace

TEMPLATE_TEST_CASE("boxes and capsules enclose their points under any mix of turn, scale, shear and mirror", "", float,
                   double) {
    check_transformed_boxes<TestType, 2>();
    check_transformed_boxes<TestType, 3>();
}

TEMPLATE_TEST_CASE("a transformed view gives its bounds, or is written to the caller's points", "", float, double) {
    using T = TestType;
    const auto m = Affine2<T>::from_basis({0, 2}, {-1, 0}, {10, 0});
    Vec2<T> points[] = {{0, 0}, {3, 0}, {0, 4}};
    const Vec2<T> expected[] = {{10, 0}, {10, 6}, {6, 0}};
    const PolygonView<T> polygon{points};
    Vec2<T> roomy[4], cramped[2];
    CHECK(transformed(m, polygon) == Aabb2<T>{{6, 0}, {10, 6}});
    CHECK(transformed(m, HullView2<T>{}).is_empty());
    CHECK((transformed(m, HullView2<T>{points}, roomy) == HullView2<T>{expected}));
    CHECK(trips_assertion([&] { return transformed(m, polygon, cramped); }, "too small"));
    CHECK((transformed(m, polygon, points) == PolygonView<T>{expected}));
}

TEMPLATE_TEST_CASE("a box with infinite sides keeps them", "", float, double) {
    using T = TestType;
    const T inf = infinite<T>;
    const Aabb<T> all{Vec3<T>::splat(-inf), Vec3<T>::splat(inf)};
    const Aabb<T> floor{{-inf, -inf, -1}, {inf, 2, 1}};
    const auto m = Mat4<T>::from_rows({0, -2, 0, 1}, {2, 0, 0, 2}, {0, 0, -1, 3}, {0, 0, 0, 1});
    CHECK(transformed(Mat4<T>{}, all) == all);
    CHECK(transformed(Quat<T>::rotation({1, 2, 3}, degrees(T(40))), all) == all);
    CHECK(transformed(m, floor) == Aabb<T>{{-3, -inf, 2}, {inf, inf, 4}});
    CHECK(transformed(Mat3<T>::scaling({0, 1, 1}), floor) == Aabb<T>{{0, -inf, -1}, {0, 2, 1}});
    CHECK(transformed(Mat2<T>{}, Aabb2<T>{{-inf, 0}, {1, inf}}) == Aabb2<T>{{-inf, 0}, {1, inf}});
}
