// Ray casts whose t is near the end of the range of a float, or past it.
#include "support/catch.hpp"

#include <raum/query.hpp>

#include <type_traits>

using namespace raum;

namespace {

constexpr Rayf crawl{{0, 0, 0}, {1e-30f, 0, 0}};

/// Calls `visit` with solids that hold the origin and end at x = `reach`, having begun at x = -`depth`.
template <class Visit>
    requires std::is_invocable_v<Visit, Spheref>
void for_each_solid(float reach, float depth, const Visit& visit) {
    const float half = (reach + depth) / 2;
    const Vec3f center{reach - half, 0, 0};
    const Aabbf box = Aabbf::from_center(center, Vec3f::splat(half));
    const auto corners = corners_of(box);
    visit(box);
    visit(Obbf{center, Vec3f::splat(half), {}});
    visit(HullViewf{corners});
    visit(Spheref{center, half});
    visit(Capsulef{center - Vec3f{0, half, 0}, center + Vec3f{0, half, 0}, half});
    visit(Capsulef{center - Vec3f{half / 2, 0, 0}, center + Vec3f{half / 2, 0, 0}, half / 2});
}

}  // namespace

TEST_CASE("a ray that is too slow to leave a solid misses it") {
    for_each_solid(1e10f, 1e10f, [](const auto& solid) { CHECK_FALSE(raycast(crawl, solid)); });
    CHECK_FALSE(raycast(crawl, Planef{{1, 0, 0}, -1e10f}));
    CHECK_FALSE(raycast(crawl, Trianglef{{1e10f, -1, -1}, {1e10f, 1, -1}, {1e10f, 0, 1}}));
    CHECK_FALSE(raycast(Ray2f{{0, 0}, {1e-30f, 0}}, Segment2f{{1e10f, -1}, {1e10f, 1}}));
}

TEST_CASE("a slow ray leaves a vast solid by a side that is near") {
    for_each_solid(0x1p27f, 0x1p34f - 0x1p27f, [](const auto& solid) {
        const Hitf hit = raycast(crawl, solid);
        REQUIRE(hit);
        CHECK(abs(hit.t / (0x1p27f / 1e-30f) - 1) < 1e-5f);
    });
}
