#include "support/assertions.hpp"
#include "support/catch.hpp"

#include <raum/geometry/grid_walk.hpp>
#include <raum/geometry/relative.hpp>

#include <limits>
#include <vector>

using namespace raum;
using namespace raum::test;

TEST_CASE("relative_to keeps what a float would lose far from the origin") {
    constexpr Vec3d eye{1e12, -3e12, 5e11};
    constexpr Vec3f a{0.25f, 1.5f, -2}, b{3, 0.125f, 1}, c{0, 1, 7};
    constexpr Vec3d p = eye + Vec3d(a), q = eye + Vec3d(b), r = eye + Vec3d(c);
    STATIC_REQUIRE(relative_to(eye, Lined{p, Vec3d(b)}) == Linef{a, b});
    STATIC_REQUIRE(relative_to(eye.xy(), Ray2d{p.xy(), {1, 2}}) == Ray2f{a.xy(), {1, 2}});
    STATIC_REQUIRE(relative_to(eye, Segmentd{p, q}) == Segmentf{a, b});
    STATIC_REQUIRE(relative_to(eye, Triangled{p, q, r}) == Trianglef{a, b, c});
    STATIC_REQUIRE(relative_to(eye, Planed{{0, 1, 0}, -p.y}) == Planef{{0, 1, 0}, -a.y});
    STATIC_REQUIRE(relative_to({1e12, -3e12, 5e11}, Sphered{p, 2}) == Spheref{a, 2});
    STATIC_REQUIRE(relative_to(eye, Capsuled{p, q, -1}) == Capsulef{a, b, -1});
    STATIC_REQUIRE(relative_to(eye.xy(), Obb2d{p.xy(), {1, 2}, 30_deg}) == Obb2f{a.xy(), {1, 2}, 30_deg});
    STATIC_REQUIRE(relative_to(eye, Aabbd{p, p + 1}) == Aabbf{a, a + 1});
    STATIC_REQUIRE(relative_to(eye, Aabbd::empty()) == Aabbf::empty());
    constexpr float endless = std::numeric_limits<float>::infinity();
    CHECK(relative_to(eye.xy(), Aabb2d{{-1e300, p.y}, {double{endless}, p.y}}) ==
          Aabb2f{{std::numeric_limits<float>::lowest(), a.y}, {endless, a.y}});

    const Vec3d points[] = {p, q, r};
    const Vec3f expected[] = {a, b, c};
    Vec3f room[4];
    CHECK(relative_to(eye, HullViewd{points}, room) == HullViewf{expected});
    CHECK(trips_assertion([&] { return relative_to(eye, HullViewd{points}, std::span(room, 2)); }, "too small"));
}

TEST_CASE("a walk through cells of 64 bits goes on where int ends, and stops at 2^53") {
    using Cell = Vec2<std::int64_t>;
    std::vector<Cell> cells;
    const auto note = [&](const Cell& cell, double /*t*/) { cells.push_back(cell); };
    for_each_cell64(Ray2d{{0x1p31 - 0.5, -5e12 - 0.125}, {1, 0.5}}, 1, 1, note);
    CHECK(cells == std::vector<Cell>{{INT32_MAX, -5'000'000'000'001},
                                     {INT32_MAX, -5'000'000'000'000},
                                     {std::int64_t{1} << 31, -5'000'000'000'000}});
    cells.clear();
    for_each_cell64(Ray2d{{0x1p53 - 3, 0}, {1, 0}}, 1, 100, note);
    CHECK(cells.size() == 3);
}
