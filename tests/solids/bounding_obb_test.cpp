#include "clouds.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/effort.hpp"

#include <algorithm>
#include <limits>

using namespace raum;
using namespace raum::literals;
using namespace raum::test;

TEST_CASE("bounding_obb finds the boxes that are known to be least") {
    Random random(1);
    const Cloud upright = moved({{5, 6, 7}, {}}, lattice(random, 2, {1, 2, 3}));
    CHECK(bounding_obb(upright) == Obbf{{5, 6, 7}, {1, 2, 3}, {}});
    for (int i = 0; i < with_effort(2) + 1; ++i) {
        CAPTURE(i);
        const Posef pose{random.vector<Vec3f>(-10, 10), any_turn(random)};
        const auto volume = [&](const Cloud& cloud) { return volume_of(bounding_obb(moved(pose, cloud))); };
        CHECK(close_to(volume(lattice(random, 1, {1, 1, 1})), 8.0f, 1e-3));
        CHECK(close_to(volume(lattice(random, 2, {10, 0.1f, 1})), 8.0f, 1e-3));
        // The least box of a regular tetrahedron lies on none of its faces, and has half the volume of one that does.
        CHECK(volume({{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}}) < 8 * 1.05f);
        // The box along the axes of an ellipsoid holds its points.
        CHECK(volume(on_ellipsoid(random, 100, {5, 1, 0.2f})) < 8);
        CHECK(close_to(area_of(bounding_obb(moved(pose, lattice(random, 2, {3, 0, 1})))), 24.0f, 1e-3));
    }
}

TEST_CASE("bounding_obb holds every point") {
    Random random(2);
    for (int i = 0; i < with_effort(11) + 11; ++i) {
        CAPTURE(i);
        const Cloud cloud = any_cloud(random, i);
        const Obbf box = bounding_obb(cloud);
        CHECK(std::ranges::all_of(cloud, [&](const Vec3f& p) { return contains(box, p); }));
    }
}

TEST_CASE("bounding_obb takes few points, bad ones, doubles and 2D") {
    CHECK(bounding_obb(Cloud{}) == Obbf{});
    CHECK(bounding_obb(Cloud{{1, 2, 3}, Vec3f::splat(std::numeric_limits<float>::infinity())}) ==
          Obbf{{1, 2, 3}, {}, {}});
    CHECK(close_to(bounding_obb(Cloud{{0, 0, 0}, {2, 3, 6}}).half_extents, {3.5f, 0, 0}));

    const auto corners = corners_of(Obb2d{{1e9, -1e9}, {3, 1}, Angled(25_deg)});
    const Obb2d rectangle = bounding_obb(corners);
    CHECK(close_to(area_of(rectangle), 12.0, 1e-4));
    CHECK(std::ranges::all_of(corners, [&](const Vec2d& p) { return contains(rectangle, p); }));
}
