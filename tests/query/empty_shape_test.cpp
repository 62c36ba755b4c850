// A negative radius or half extent makes a shape empty. The tests of pairs have the queries of pairs.
#include "base/inputs.hpp"
#include "support/catch.hpp"

#include <raum/camera.hpp>
#include <raum/query.hpp>

using namespace raum;
using namespace raum::test;

namespace {

template <detail::ConvexShape S>
void check_empty(const S& shape) {
    const Vec3f p{0.5f, 3, 0};
    for (const Rayf& ray :
         {Rayf{{0, 0, -5}, {0, 0, 1}}, Rayf{{0, 0, 0}, {1, 2, 3}}, Rayf{{0, 0, -5}, {0, 0, 1e-30f}}}) {
        CHECK_FALSE(raycast(ray, shape));
        CHECK_FALSE(clip(ray, shape));
    }
    CHECK_FALSE(overlaps(shape, Spheref{{0, 0, 0}, 5}));
    CHECK_FALSE(contains(shape, Vec3f::zero()));
    CHECK_FALSE(contains(shape, Spheref{{0, 0, 0}, 0.01f}));
    CHECK(contains(Spheref{{9, 9, 9}, 1}, shape));
    CHECK(contains(Aabbf{{8, 8, 8}, {9, 9, 9}}, shape));
    CHECK(closest_point(shape, p) == p);
    CHECK(signed_distance(shape, p) == highest<float>);
    CHECK(bounds_of(shape).is_empty());
    CHECK(bounding_sphere(shape).radius == 0);
    CHECK(bounds_of(transformed(Mat4f::scaling({1, 9, 1}) * Mat4f::rotation_z(degrees(40.0f)), shape)).is_empty());
    CHECK(bounds_of(transformed(Mat4f::scaling(0.0f), shape)).is_empty());
    CHECK(bounds_of(transformed(Transformf{.scale = Vec3f::zero()}, shape)).is_empty());

    constexpr Convention conv = Convention::vulkan();
    const auto frustum_from = [&](float x) {
        const Mat4f view = look_at({x, 0, 9}, {x, 0, 0}, {0, 1, 0}, conv);
        return Frustumf::from_matrix(perspective(degrees(90.0f), 1.0f, 0.1f, 100.0f, conv) * view, conv);
    };
    CHECK_FALSE(may_see(frustum_from(0), shape));
    CHECK(contains(frustum_from(50), shape));
}

}  // namespace

TEST_CASE("a shape with a negative radius or half extent is empty in every query") {
    check_empty(Spheref{{0, 0, 0}, -1});
    check_empty(Capsulef{{-3, -3, -3}, {3, 3, 3}, -1});
    check_empty(Obbf{{0, 0, 0}, {2, -0.1f, 2}, Quatf::rotation({1, 2, 3}, degrees(40.0f))});
    CHECK_FALSE(intersect(Linef{{0, 0, 0}, {1, 0, 0}}, Spheref{{0, 0, 0}, -1e-30f}));
}
