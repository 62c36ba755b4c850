#include "collision/levels.hpp"
#include "collision/manifold_checks.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/effort.hpp"

#include <raum/interop/hash.hpp>
#include <raum/interop/io.hpp>

#include <array>
#include <cmath>
#include <limits>
#include <set>
#include <sstream>

using namespace raum;
using namespace raum::test;

namespace {

constexpr float endless = std::numeric_limits<float>::infinity();
constexpr Vec3f far_place{5000, 300, -4200};
const Obbf table{{0, -1, 0}, {4, 1, 4}};

/// A user's shape that names its faces: a square pyramid that stands on y = 0.
struct Pyramid {
    std::array<Vec3f, 5> corners{{{-1, 0, -1}, {1, 0, -1}, {1, 0, 1}, {-1, 0, 1}, {0, 1, 0}}};
};

Vec3f support_point(const Pyramid& pyramid, const Vec3f& direction) {
    return *std::ranges::max_element(pyramid.corners, {}, [&](const Vec3f& p) { return dot(p, direction); });
}

/// It gives only three corners of its base, which shows that this function is the one that counts.
std::span<const Vec3f> supporting_face(const Pyramid& pyramid, const Vec3f& direction) {
    return std::span(pyramid.corners).first(direction.y < -0.9f ? 3 : 0);
}

/// The area of the points' hull, seen from above.
float area_spanned(const Manifoldf& manifold) {
    float twice = 0;
    const auto points = manifold.points();
    for (const auto& a : points)
        for (const auto& b : points)
            for (const auto& c : points)
                for (const auto& d : points)
                    twice = max(twice, cross((a.point - b.point).xz(), (c.point - d.point).xz()));
    return twice / 2;
}

std::set<std::uint32_t> ids_in(const Manifoldf& manifold) {
    std::set<std::uint32_t> ids;
    for (const ManifoldPointf& p : manifold.points()) ids.insert(p.id);
    return ids;
}

template <class T, int N>
void check_pairs(const char* name, int rounds, PairAnswers<T, N> (*answer)(std::array<Mould<T, N>, 2>&, T)) {
    Random random(17);
    std::size_t most_points = 0;
    for (int round = 0; round < 12 + with_effort(rounds); ++round) {
        const Vec3d place(round % 7 < 3 ? far_place : Vec3f{});
        const T margin = round % 4 < 2 ? 0 : T(0.05);
        auto moulds = mould_pair<T, N>(random, round, place);
        const auto answers = answer(moulds, margin);
        // The accuracy of the queries that it is compared with, and three roundings of the place.
        const auto tolerance = static_cast<T>(std::is_same_v<T, float> ? 2e-5 + 3.6e-7 * place.x : 1e-8);
        CAPTURE(name, round);
        REQUIRE(fault_in(answers, margin, tolerance) == std::string());
        most_points = std::max(most_points, answers.manifold.points().size());
    }
    CHECK(most_points >= 2);
}

/// Every mesh here is placed, so that the search for contacts is compiled once.
std::vector<Manifoldf> manifolds_on(const Obbf& shape, const MeshBvh& mesh, float margin) {
    std::vector<Manifoldf> found;
    for_each_manifold(shape, placed(Posef{}, mesh), margin,
                      [&](const Manifoldf& manifold) { found.push_back(manifold); });
    return found;
}

}  // namespace

TEST_CASE("a manifold agrees with the other queries, in either order") {
    using Stretched = decltype(placed(Affine3f{}, HullViewf{}));
    check_pairs("boxes", 2000, answers_for<Obbf, Obbf>);
    check_pairs("cylinder and box", 60, answers_for<Cylinderf, Obbf>);
    check_pairs("hulls", 200, answers_for<Stretched, Opaque<Obbf>>);
    check_pairs("polygon and capsule", 60, answers_for<PolygonViewd, Capsule2d>);
}

TEST_CASE("the points of two boxes are the corners of their patch") {
    const Obbf overhanging{{3.75f, 0.375f, 0}, {0.5f, 0.5f, 1}};
    const Manifoldf manifold = manifold_between(overhanging, table);
    CHECK(manifold.normal == Vec3f{0, 1, 0});
    CHECK(area_spanned(manifold) == 1.5f);
    for (const ManifoldPointf& p : manifold_between(overhanging, table).points()) {
        CHECK(p.depth == 0.125f);
        CHECK(abs(p.point - Vec3f{3.625f, -0.0625f, 0}) == Vec3f{0.375f, 0, 1});
    }
    // Of the octagon between two squares, every other corner spans the most.
    const Obbf twisted{{0, 4, 0}, {4, 4, 4}, Quatf::rotation_y(degrees(45.0f))};
    CHECK(close_to(area_spanned(manifold_between(twisted, table)), 37.49f, 0.01f));
}

TEST_CASE("a margin takes in points across a gap") {
    const Obbf above{{0, 0.75f, 0}, {0.5f, 0.5f, 0.5f}};
    for (const float margin : {0.0f, 0.24f, -1.0f, std::numeric_limits<float>::quiet_NaN()})
        CHECK(manifold_between(above, table, margin) == Manifoldf{});
    for (const float margin : {0.25f, endless}) {
        const Manifoldf manifold = manifold_between(above, table, margin);
        CHECK(area_spanned(manifold) == 1);
        for (const ManifoldPointf& p : manifold.points()) CHECK(p.depth == -0.25f);
    }
    // Edge faces edge, where no separating axis gives the distance.
    const Manifoldf beside = manifold_between(Obbf{{4.875f, 1, 0}, {0.5f, 0.5f, 0.5f}}, table, 1);
    CHECK(close_to(beside.normal, Vec3f{0.6f, 0.8f, 0}, 1e-6f));
    CHECK(beside.points().size() == 2);
}

TEST_CASE("empty shapes and NaN have no manifold") {
    const float nan = std::numeric_limits<float>::quiet_NaN();
    const Vec3f one = Vec3f::one();
    for (const Obbf& bad :
         {Obbf{{}, {1, -1, 1}}, Obbf{{0, nan, 0}, one}, Obbf{{}, {1, 1, nan}}, Obbf{{endless, 0, 0}, one},
          Obbf{{}, one, Quatf::from_xyzw(0, nan, 0, 1)}, Obbf{{}, one, Quatf::from_xyzw(endless, 0, 0, 1)}}) {
        CHECK(!manifold_between(bad, table, 1));
        CHECK(manifolds_on(bad, mesh_of(tiles(1), false), 1).empty());
    }
}

TEST_CASE("a cylinder stands on its rim, and lies on a line") {
    const Manifoldf standing = manifold_between(Cylinderf{{0, 0, 0}, {0, 1, 0}, 1}, table);
    CHECK(area_spanned(standing) > 1.8f);  // of the 2 that a square in the rim has
    const Cylinderf log{{-1, 0.5f, 0}, {5, 0.5f, 0}, 0.5f};
    const Manifoldf lying = manifold_between(log, table, 0.001f);
    REQUIRE(lying.points().size() == 2);
    CHECK(close_to(distance(lying.points()[0].point, lying.points()[1].point), 5.0f, 1e-4f));
}

TEST_CASE("two logs touch along a line, which ends with the shorter") {
    // The upper one is a little askew, so at that end its crest is 1/64 aside.
    const Manifoldf logs = manifold_between(Cylinderf{{-0.125f, 0.74f, -0x1p-10f}, {2, 0.74f, 0x1p-6f}, 0.25f},
                                            Cylinderf{{-3, 0, 0}, {3, 0, 0}, 0.5f});
    REQUIRE(logs.points().size() == 2);
    const auto& [start, end] = std::ranges::minmax(logs.points(), {}, [](const auto& p) { return p.point.x; });
    const Vec2f between_axes{0.74f, 0x1p-6f};
    CHECK(close_to(start.depth, 0.01f, 1e-5f));
    CHECK(close_to(end.depth, 0.75f - length(between_axes), 1e-5f));
    CHECK(close_to(Vec2f{end.point.y, end.point.z}, normalize(between_axes) * (0.5f - end.depth / 2), 5e-4f));
}

TEST_CASE("a user's shape may name its faces") {
    CHECK(area_spanned(manifold_between(Pyramid{}, table)) == 2);
}

TEST_CASE("a polygon stands on both of its legs") {
    const Vec2d arch[] = {{-3, 0}, {-2, 0}, {-2, 1}, {2, 1}, {2, 0}, {3, 0}, {3, 2}, {-3, 2}};
    const Manifold2d manifold = manifold_between(PolygonViewd{arch}, Capsule2d{{-9, -1}, {9, -1}, 1.125});
    REQUIRE(manifold.points().size() == 2);
    for (const ManifoldPoint2d& p : manifold.points()) CHECK(close_to(abs(p.point), Vec2d{3, 0.0625}, 1e-9));
}

TEST_CASE("ids stay while a twisted box creeps and rocks, and are the same on every route") {
    for (const Vec3f& place : {Vec3f{}, far_place}) {
        const Obbf lower{place, Vec3f::splat(0.5f)};
        std::set<std::uint32_t> first;
        Random random(3);
        for (int frame = 0; frame < 40; ++frame) {
            // It rocks, and is on either side of the lower box's centre.
            const Obbf upper{place + Vec3f{0, 0.998f, 0} + random.vector<Vec3f>(-1e-3, 1e-3), lower.half_extents,
                             Quatf::rotation_y(degrees(30 + random.scalar<float>(-0.05, 0.05))) *
                                 Quatf::rotation(random.unit_vector<Vec3f>(), degrees(0.02f))};
            const auto ids = ids_in(manifold_between(upper, lower, 0.01f));
            if (frame == 0) first = ids;
            REQUIRE(ids.size() == 4);
            REQUIRE(ids == first);
            REQUIRE(ids_in(detail::general_manifold(upper, lower, 0.01)) == first);
        }
    }
}

TEST_CASE("the seams of a floor give no normal, and its triangles share the patch") {
    Random random(5);
    for (int round = 0; round < 4; ++round) {
        const Vec3f place = round < 2 ? Vec3f{} : far_place;
        std::vector<Obbf> floor = tiles(2);
        for (Obbf& tile : floor) tile = {place + tile.center * Vec3f{1, 0, 1}, {0.5f, 0, 0.5f}};
        const MeshBvh mesh = mesh_of(floor, round % 2 == 1);
        const float tolerance = 1e-5f + 2.4e-7f * place.x;
        for (int i = 0; i < 4 + with_effort(40); ++i) {
            const float sunk = random.scalar<float>(-0.015, 0.015);
            const Vec3f center = place + random.vector<Vec3f>() * Vec3f{1, 0, 1} + Vec3f{0, 0.25f - sunk, 0};
            const Obbf box{center, {0.4f, 0.25f, 0.3f}, Quatf::rotation_y(random.vector<Anglef>(0, 360))};
            const float depth = 0.25f - (center.y - place.y);
            Aabbf spanned = Aabbf::empty();
            for (const Manifoldf& manifold : manifolds_on(box, mesh, 0.02f)) {
                REQUIRE(close_to(manifold.normal, Vec3f{0, 1, 0}, 1e-6f));
                for (const ManifoldPointf& p : manifold.points()) {
                    REQUIRE(close_to(p.depth, depth, 1e-5f));
                    spanned = merge(spanned, p.point);
                }
            }
            // A triangle's piece may have five corners, of which one is left out.
            REQUIRE(contains(expanded(bounds_of(box), 0.01f + tolerance), spanned));
            REQUIRE(area_of(Aabb2f{spanned.min.xz(), spanned.max.xz()}) >= 0.8f * 0.6f);
        }
    }
}

TEST_CASE("a corner that is sunk beside a seam lends its depth to no other point") {
    Random random(6);
    const MeshBvh floor = mesh_of({Obbf{{0, 0, 0}, {2, 0, 2}}}, false);
    for (int i = 0; i < 100 + with_effort(2000); ++i) {
        Obbf box{{}, {0.5f, 0.5f, 0.5f}, normalize(Quatf::from_xyzw(random.vector<Vec4f>()))};
        // Each diagonal of the floor runs through the origin.
        box.center = Vec3f{random.scalar<float>(-0.03, 0.03), -0.02f, random.scalar<float>(-0.03, 0.03)} -
                     support_point(box, {0, -1, 0});
        float deepest = 0;
        for (const Manifoldf& manifold : manifolds_on(box, floor, 0)) {
            for (const ManifoldPointf& p : manifold.points()) {
                REQUIRE(distance(box, p.point - manifold.normal * p.depth / 2) <= 5e-4f);
                deepest = max(deepest, p.depth);
            }
        }
        REQUIRE(close_to(deepest, 0.02f, 1e-6f));
    }
}

TEST_CASE("a box in a corner has manifolds on the floor and the wall, of a placed mesh too") {
    const MeshBvh room = mesh_of({block({-2, -1, -2}, {2, 0, 2}), block({1, 0, -2}, {2, 2, 2})}, false);
    const Posef pose{{0, 10, 0}, Quatf::identity()};
    const Obbf box{{0.5f, 10.5f, 0.1f}, Vec3f::splat(0.51f)};
    Vec3f normals{};
    for_each_manifold(box, placed(pose, room), [&](const Manifoldf& manifold, std::uint32_t index) {
        normals = max(normals, abs(manifold.normal));
        REQUIRE((manifold.normal == Vec3f{0, 1, 0} || manifold.normal == Vec3f{-1, 0, 0}));
        for (const ManifoldPointf& p : manifold.points())
            CHECK(distance(room.triangle(index), p.point - pose.translation) <= p.depth);
    });
    CHECK(normals == Vec3f{1, 1, 0});

    int visits = 0;
    for_each_manifold(box, placed(pose, room), endless, [&](const Manifoldf& /*manifold*/) { return ++visits < 2; });
    CHECK(visits == 2);
}

TEST_CASE("a crate in the corner of a level of blocks is held by the floor and the wall, and by nothing else") {
    Random random(23);
    const auto one_of = [&](const auto& values) {
        return values[static_cast<std::size_t>(random.integer(0, static_cast<int>(values.size()) - 1))];
    };
    for (const float far : {0.0f, 2000.0f}) {
        const Vec3f origin{far, 0, far};
        std::vector<Obbf> blocks;
        for (const Vec2f& place : {Vec2f{-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}}) {
            for (const float z : {-2.0f, -1.0f, 0.0f, 1.0f, 2.0f})
                blocks.push_back(block(origin + Vec3f{place, z}, origin + Vec3f{place, z} + 1));
        }
        for (const bool uneven : {false, true}) {
            const MeshBvh level = mesh_of(blocks, uneven);
            for (int trial = 0; trial < with_effort(60); ++trial) {
                // It is as large as a block, so its sides are flush with seams. A solver leaves it a little turned.
                const std::array depths{0.0f, 0.002f, 0.015f};
                const Vec3f center{0.5f + one_of(depths), 0.5f - one_of(depths), one_of(std::array{0.5f, 0.51f, 0.0f})};
                const Vec3f lean = random.vector<Vec3f>() * one_of(std::array{0.0f, 1e-9f, 1e-6f, 1e-4f, 0.01f});
                Obbf crate{origin + center, Vec3f::splat(0.5f), normalize(Quatf::from_xyzw({lean, 1}))};
                if (trial % 3 == 0) {
                    // It meets the wall with an edge, which may be on a seam.
                    crate.rotation *= Quatf::rotation_y(45_deg);
                    crate.center.x -= std::sqrt(0.5f) - 0.5f;
                }
                const float margin = one_of(std::array{0.0f, 0.02f});
                CAPTURE(uneven, crate, margin);
                Vec3f held{};
                for (const Manifoldf& manifold : manifolds_on(crate, level, margin)) {
                    REQUIRE((manifold.normal.y > 0.99f || manifold.normal.x < -0.99f));
                    held = max(held, abs(manifold.normal));
                }
                if (margin > 0) REQUIRE((held.x > 0.99f && held.y > 0.99f));
            }
        }
    }
}

TEST_CASE("a box with infinite or vast sides has manifolds on a floor") {
    const MeshBvh floor = mesh_of(tiles(2), false);
    for (const float end : {endless, 1e30f, 1e6f}) {
        for (const float low : {-0.05f, 0.05f}) {
            for (const Aabbf& box :
                 {Aabbf{{-1, low, 0.4f}, {1, end, 0.9f}}, Aabbf{{-end, low, -end}, {end, end, end}}}) {
                CAPTURE(box);
                int count = 0;
                for_each_manifold(box, placed(Posef{}, floor), 0.1f, [&](const Manifoldf& manifold) {
                    CHECK(close_to(manifold.normal, Vec3f::unit_y(), 1e-6));
                    for (const ManifoldPointf& p : manifold.points()) {
                        count += close_to(p.depth, -low, 1e-6) ? 1 : 0;
                        CHECK((p.depth <= 1e-6f - low && distance(floor, p.point) <= 0.03f));
                    }
                });
                CHECK(count >= 4);
            }
        }
    }
}

TEST_CASE("a manifold is printed and hashed") {
    const Manifoldf manifold = manifold_between(Spheref{{0, 0.5f, 0}, 1}, table);
    std::ostringstream text;
    text << manifold;
    CHECK(text.str() ==
          "Manifold{normal: (0, 1, 0), points: [ManifoldPoint{point: (0, -0.25, 0), depth: 0.5, id: 0}]}");
    CHECK(std::hash<Manifoldf>{}(manifold) != std::hash<Manifoldf>{}({}));
}
