#include "expect.hpp"

#include <raum/solids.hpp>

#include <vector>

using namespace raum;

// This only has to compile: making its code would take many seconds. tests/solids/ checks the answers.
// NOLINTNEXTLINE(misc-use-internal-linkage)
inline bool hulls(const std::vector<Vec3f>& points, const Rayf& ray) {
    const auto hull = ConvexHull::build(points);
    if (!hull) return hull.error().fault() == HullFault::point_not_finite;
    const Vec3f corner = hull->vertices()[hull->face(0)[0]];
    const Planef plane = hull->planes()[0];
    const Obbf box = bounding_obb(points);
    return contains(box, corner) && overlaps(*hull, plane) && raycast(ray, placed(Posef{}, *hull));
}

namespace {

void round_shapes() {
    const Vec3f a{0, 0, 0}, b{0, 2, 0};
    const Cylinderf cylinder{a, b, 1};
    const Conef cone{b, a, 1};
    EXPECT(cylinder.a == cone.base && cylinder.b == cone.apex && cylinder.radius == cone.radius);
    EXPECT_NEAR(volume_of(cylinder) + volume_of(cone), 8 * pi<float> / 3);
    EXPECT(contains(cylinder, Vec3f{0.5f, 1.9f, 0}) && !contains(cone, Vec3f{0.5f, 1.9f, 0}));
    EXPECT_NEAR(raycast(Rayf{{0.5f, 5, 0}, {0, -1, 0}}, cone).t, 4.0f);
}

void placing() {
    const auto egg = placed(Transformf{.translation = {10, 0, 0}, .scale = {3, 1, 1}}, Spheref{{0, 0, 0}, 1});
    EXPECT(egg.transform.scale.x == 3 && egg.shape().radius == 1);
    EXPECT_NEAR(raycast(Rayf{{0, 0, 0}, {1, 0, 0}}, egg).t, 7.0f);
    EXPECT_NEAR(bounds_of(placed(Affine3f::scaling({-2, 1, 1}), Spheref{{1, 0, 0}, 1})).min.x, -4.0f);
}

}  // namespace

int main() {
    round_shapes();
    placing();
}
