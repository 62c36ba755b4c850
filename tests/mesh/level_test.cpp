// Filters, every hit along a ray, inside, distances to shapes, and how many triangles a shape's walk offers.
#include "support/catch.hpp"
#include "support/effort.hpp"

#include "answers.hpp"
#include "batch/child.hpp"

#include <algorithm>
#include <functional>
#include <set>

using namespace raum;
using namespace raum::test;

namespace {

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
constexpr float largest = std::numeric_limits<float>::max();

/// One type for every callback keeps this file quick to compile.
using OnHit = std::function<bool(const IndexedHit&)>;

template <detail::AnyMesh M>
std::vector<IndexedHit> all_hits(const M& mesh, const Rayf& ray, float t_max = largest) {
    std::vector<IndexedHit> hits;
    for_each_hit(mesh, ray, t_max, OnHit([&](const IndexedHit& hit) {
                     hits.push_back(hit);
                     return true;
                 }));
    return hits;
}

/// The faces of the unit cubes at `cells` that no other covers. Each is wound and cut at random, some at a T-junction.
TestMesh skin_of(const std::vector<Vec3i>& cells, Random& random) {
    TestMesh mesh;
    const auto add = [&](const Vec3f& a, const Vec3f& b, const Vec3f& c) {
        mesh.add(random.integer(0, 1) == 0 ? Trianglef{a, b, c} : Trianglef{a, c, b});
    };
    for (const Vec3i& cell : cells) {
        for (int face = 0; face < 6; ++face) {
            const int axis = face / 2;
            if (std::ranges::count(cells, cell + Vec3i::unit(axis) * (face % 2 * 2 - 1)) != 0) continue;
            const Vec3f p(cell + Vec3i::unit(axis) * (face % 2));
            const Vec3f u = Vec3f::unit((axis + 1) % 3);
            const Vec3f v = Vec3f::unit((axis + 2) % 3);
            add(p, p + u, p + u + v);
            const Vec3f cut = p + (u + v) * (static_cast<float>(random.integer(0, 1)) / 2);
            add(cut, p + u + v, p + v);
            add(p, cut, p + v);
        }
    }
    return mesh;
}

/// Level squares of 1 m, from zero on.
TestMesh floor_of(int side) {
    TestMesh mesh;
    for (int i = 0; i < side * side; ++i) {
        const Vec3f p(Vec3i{i % side, 0, i / side});
        mesh.add({p, p + Vec3f{0, 0, 1}, p + Vec3f{1, 0, 0}});
        mesh.add({p + Vec3f{1, 0, 0}, p + Vec3f{0, 0, 1}, p + Vec3f{1, 0, 1}});
    }
    return mesh;
}

using OnTriangle = std::function<float(const Trianglef&, std::uint32_t)>;

/// The triangles that a walk offers: along the displacement, or at rest if that is zero.
template <detail::AnyMesh M, detail::MeshCollider S>
std::set<std::uint32_t> offered(const M& mesh, const S& shape, const Vec3f& displacement = {}) {
    std::set<std::uint32_t> numbers;
    const OnTriangle note = [&](const Trianglef& /*triangle*/, std::uint32_t number) {
        numbers.insert(number);
        return 1.0f;
    };
    if (displacement == Vec3f::zero())
        detail::walk_near(detail::placement_of(mesh), shape,
                          [&](const Trianglef& t, std::uint32_t number) { return note(t, number) > 0; });
    else
        detail::walk_along(detail::placement_of(mesh), shape, displacement, note);
    return numbers;
}

Affine3f some_transform(Random& random, const Vec3f& scale, float offset) {
    return to_affine3(Transformf{{offset, 1, 2}, Quatf::from_xyzw(random.unit_vector<Vec4f>()), scale});
}

}  // namespace

TEST_CASE("a filtered ray hits what it would on a mesh of the triangles that are kept") {
    Random random(1);
    const OnHit is_odd = [](const IndexedHit& hit) { return hit.index % 2 == 1; };
    int found = 0;
    for (const Placement& placement : placements) {
        const TestMesh mesh = placed(placement, walls(random, 200));
        const MeshBvh tree = built(mesh);
        TestMesh kept = mesh;
        for (std::size_t i = 0; i < kept.indices.size(); i += 6) kept.indices[i] = kept.indices[i + 1];
        for (const RayQuestion& question : rays_at(mesh, placement, random, 100)) {
            CAPTURE(placement.name, question.ray, question.t_max);
            const IndexedHit expected = nearest_hit(kept, question);
            REQUIRE(raycast(tree, question.ray, question.t_max, is_odd) == expected);
            REQUIRE(overlaps(tree, question.ray, question.t_max, is_odd) == expected.hit);
            REQUIRE(all_hits(tree, question.ray, question.t_max).empty() == !any_hit(tree, question));
            found += expected ? 1 : 0;
        }
    }
    CHECK(found > 400);
}

TEST_CASE("a filter sees a placed mesh's hit in the outer space") {
    const MeshBvh tree =
        built({{{0, 0, 0}, {0, 0, 1}, {1, 0, 0}, {0, 1, 0}, {0, 1, 1}, {1, 1, 0}}, {0, 1, 2, 3, 5, 4}});
    const auto mirrored = placed(Affine3f::scaling({-2, 3, 1}), tree);
    const Rayf down{{-0.5f, 4, 0.25f}, {0, -1, 0}};
    const OnHit faces_ray = [&](const IndexedHit& hit) { return dot(hit.normal, down.direction) < 0; };
    CHECK(raycast(down, mirrored, faces_ray) == IndexedHit{{true, 4, {-0.5f, 0, 0.25f}, {0, 1, 0}, 0.25f, 0.25f}, 0});
    CHECK(!overlaps(down, mirrored, 3, faces_ray));
    CHECK(all_hits(mirrored, down).size() == 2);
    CHECK(all_hits(placed(Affine3f::scaling({-2, 0, 1}), tree), {{-1, 4, 0}, {0, -1, 0}}).size() == 1);
    CHECK(all_hits(tree, {{not_a_number, 4, 0.25f}, {0, -1, 0}}).empty());

    int visits = 0;
    for_each_hit(down, mirrored, OnHit([&](const IndexedHit& /*hit*/) { return ++visits == 0; }));
    CHECK(visits == 1);
}

TEST_CASE("a ray through edges and vertices visits each place where it hits once") {
    Random random(2);
    int shared = 0;
    for (const float offset : {0.0f, 5000.0f}) {
        std::vector<Vec3i> cells;
        for (int i = 0; i < 27; i += random.integer(1, 3)) cells.emplace_back(i % 3, i / 3 % 3, i / 9);
        const TestMesh mesh = placed({"", 1, Vec3f::splat(offset)}, skin_of(cells, random));
        const MeshBvh tree = built(mesh);
        for (int i = 0; i < with_effort(500); ++i) {
            const Rayf ray{Vec3f(random.vector<Vec3i>(-2, 8)) / 2 + offset, Vec3f(random.vector<Vec3i>(-3, 3))};
            // Each t is a multiple of 1/12.
            std::set<int> expected;
            std::size_t count = 0;
            for (std::uint32_t k = 0; k < mesh.size(); ++k) {
                const Hitf hit = raycast(ray, mesh[k]);
                if (hit) expected.insert(static_cast<int>(round(hit.t * 12)));
                count += hit ? 1 : 0;
            }
            std::multiset<int> visited;
            for (const IndexedHit& hit : all_hits(tree, ray)) visited.insert(static_cast<int>(round(hit.t * 12)));
            CAPTURE(ray);
            REQUIRE(std::ranges::equal(visited, expected));
            shared += count > expected.size() ? 1 : 0;
        }
    }
    CHECK(shared > finds_to_beat(200));
}

TEST_CASE("a closed mesh contains the points of its cells, however it is wound and cut") {
    Random random(3);
    // The cell in the middle is a hollow.
    std::vector<Vec3i> cells;
    for (int i = 0; i < 27; ++i) {
        if (i != 13 && i != 0 && i != 23 + 3) cells.emplace_back(i % 3, i / 3 % 3, i / 9);
    }
    const MeshBvh tree = built(skin_of(cells, random));
    const Affine3f x = to_affine3(Transformf{{5000, 1, 2}, Quatf{}, {-2, 0.5f, 4}});
    const auto instance = placed(x, tree);
    for (int i = 0; i < 15 * 15 * 15; ++i) {
        const Vec3f p = Vec3f(Vec3i{i % 15, i / 15 % 15, i / 225} - 1) / 4;
        const bool expected = std::ranges::any_of(
            cells, [&](const Vec3i& cell) { return contains(Aabbf{Vec3f(cell), Vec3f(cell + 1)}, p); });
        CAPTURE(p);
        REQUIRE(contains(tree, p) == expected);
        REQUIRE((signed_distance(tree, p) <= 0) == expected);
        REQUIRE(contains(instance, transform_point(x, p)) == expected);
    }
    CHECK(signed_distance(tree, {1.5f, 1.5f, 1.25f}) == 0.25f);
    CHECK(signed_distance(instance, transform_point(x, Vec3f{1.5f, 0.25f, 1.5f})) == -0.125f);
    CHECK(!contains(tree, {1, not_a_number, 1}));
    CHECK(!contains(MeshBvh{}, {0, 0, 0}));
    CHECK(signed_distance(MeshBvh{}, {0, 0, 0}) == largest);
}

TEST_CASE("a wall of closed blocks contains the points of each, and measures to the sides between them") {
    Random random(4);
    TestMesh blocks;
    for (int i = 0; i < 12; ++i) {
        const MeshBvh block = built(skin_of({{i % 3, i / 3 % 2, i / 6}}, random));
        for (std::uint32_t k = 0; k < block.triangle_count(); ++k) blocks.add(block.triangle(k));
    }
    const MeshBvh wall = built(blocks);
    for (int i = 0; i < 15 * 15 * 15; ++i) {
        const Vec3f p = Vec3f(Vec3i{i % 15, i / 15 % 15, i / 225} - 1) / 4;
        CAPTURE(p);
        REQUIRE(contains(wall, p) == contains(Aabbf{{0, 0, 0}, {3, 2, 2}}, p));
    }
    CHECK(signed_distance(wall, {1.25f, 0.5f, 0.5f}) == -0.25f);
}

TEST_CASE("a shape's distance from a mesh is the least from a triangle") {
    Random random(4);
    int apart = 0;
    for (const Placement& placement : placements) {
        const TestMesh mesh = placed(placement, soup(random, 100));
        const MeshBvh tree = built(mesh);
        for (const auto& [center, radius, rotation, displacement] : shapes_near(placement, random, 15)) {
            const Capsulef capsule{center, center + displacement / 4, radius / 4};
            float least = largest;
            for (std::uint32_t i = 0; i < mesh.size(); ++i) least = min(least, distance(capsule, mesh[i]));
            CAPTURE(placement.name, capsule);
            REQUIRE(distance(capsule, tree) == least);
            apart += least > 0 ? 1 : 0;
        }
    }
    CHECK(apart > 80);
    const MeshBvh floor = built(floor_of(4));
    CHECK(distance(floor, Capsulef{{1, 1, 1}, {2, 2, 2}, -1}) == largest);
    CHECK(distance(MeshBvh{}, Capsulef{{1, 1, 1}, {2, 2, 2}, 1}) == largest);
    CHECK(!(distance(floor, Capsulef{{1, 1, 1}, {2, not_a_number, 2}, 1}) >= 0));
}

TEST_CASE("the walks of a shape that is known by its support map lose no triangle of a placed mesh") {
    Random random(5);
    const TestMesh own = soup(random, 120);
    const MeshBvh tree = built(own);
    int found = 0;
    for (const Vec3f& scale : {Vec3f{1, 1, 1}, Vec3f{-3, 0.5f, 2}, Vec3f{1, 1e-3f, 1}, Vec3f{2, 0, 1}}) {
        for (int i = 0; i < with_effort(45); ++i) {
            const auto instance = placed(some_transform(random, scale, i % 2 == 0 ? 0 : 5000), tree);
            const Affine3f& x = instance.transform;
            const auto shape = placed(some_transform(random, abs(random.vector<Vec3f>()), x.origin.x + 1),
                                      Capsulef{{0, 0, 0}, random.vector<Vec3f>(-3, 3), random.scalar<float>(0, 1)});
            const auto displacement = random.vector<Vec3f>(-3, 3);
            const std::set<std::uint32_t> beside = offered(instance, shape);
            const std::set<std::uint32_t> ahead = offered(instance, shape, displacement);
            float least = largest;
            for (std::uint32_t k = 0; k < own.size(); ++k) {
                const Trianglef triangle = detail::placement_of(instance).outer(own[k]);
                const float gap = distance(shape, triangle);
                least = min(least, gap);
                if (gap == 0) REQUIRE(beside.contains(k));
                if (!sweep(shape, displacement, triangle)) continue;
                REQUIRE(ahead.contains(k));
                ++found;
            }
            REQUIRE(distance(instance, shape) == least);
        }
    }
    CHECK(found > finds_to_beat(300));
}

TEST_CASE("a walk offers the triangles near a shape, whatever its bounds and the extent of the mesh") {
    TestMesh mesh = floor_of(64);
    mesh.add({{-1e7f, -500, -1e7f}, {1e7f, -500, -1e7f}, {0, -500, 1e7f}});
    const MeshBvh tree = built(mesh);
    constexpr std::size_t a_narrow_band = 8 * std::size_t{64};
    // The bounds of each of these hold all 8,192 triangles of the floor.
    CHECK(offered(tree, Capsulef{{0, 8, 0}, {64, 0, 64}, 0.01f}).size() < 16);
    CHECK(offered(tree, Capsulef{{0, 1, 0}, {64, 1, 64}, 0.01f}, {0, -2, 0}).size() < a_narrow_band);
    CHECK(offered(tree, Obbf{{32, 0, 32}, {46, 0.1f, 0.1f}, Quatf::rotation({0, 1, 0}, 45_deg)}).size() <
          a_narrow_band);
    CHECK(offered(tree, Obbf{{32, 0, 32}, {32, 0.01f, 46}, Quatf::rotation({1, 0, 0}, 45_deg)}).size() < a_narrow_band);
    CHECK(offered(tree, Obbf{{32, 46, 32}, Vec3f::splat(32.6f), Quatf::rotation({1, 0, 0}, 45_deg)}).size() <
          a_narrow_band);

    CHECK(offered(tree, Capsulef{{3.3f, 0.5f, 3.3f}, {3.3f, 1.5f, 3.3f}, 0.2f}, {0.1f, -0.4f, 0}).size() <= 2);
}

TEST_CASE("an array of rays gives the answers of one ray at a time") {
    Random random(6);
    const std::vector<const char*> names = backends();
    int found = 0;
    for (const Placement& placement : placements) {
        const TestMesh mesh = placed(placement, random.integer(0, 1) == 0 ? walls(random, 400) : ball(random, 10));
        const MeshBvh tree = built(mesh);
        // Bundles of eight: from one point, parallel, or all alike. The last few rays make no bundle.
        std::vector<Rayf> rays;
        for (const auto& [ray, t_max] : rays_at(mesh, placement, random, with_effort(120))) {
            const int kind = random.integer(0, 3);
            const float spread = std::ldexp(1.0f, -random.integer(4, 24));
            for (int k = 0; k < 8; ++k) {
                const Vec3f shift = random.vector<Vec3f>() * spread;
                rays.push_back({ray.origin + shift * (kind % 2 == 0 ? 0 : placement.scale),
                                ray.direction + ray.direction * shift * (kind / 2)});
            }
        }
        rays[11].origin.y = not_a_number;
        rays.resize(rays.size() - 3);
        std::vector<IndexedHit> hits(rays.size());
        for (const char* name : names) {
            batch::use_backend(name);
            for (const float t_max : {largest, 1.0f, -1.0f}) {
                batch::raycast(rays, tree, hits, t_max);
                std::size_t agreed = 0;
                while (agreed < rays.size() && hits[agreed] == nearest_hit(tree, {rays[agreed], t_max})) ++agreed;
                CAPTURE(placement.name, name, t_max);
                REQUIRE(agreed == rays.size());
                found += static_cast<int>(std::ranges::count(hits, true, &IndexedHit::hit));
            }
        }
    }
    CHECK(found > finds_to_beat(5000));
}

TEST_CASE("an array of rays takes a placed mesh, and no array of hits of another size") {
    const MeshBvh tree = built(floor_of(4));
    std::vector<Rayf> rays(11);
    for (std::size_t i = 0; i < rays.size(); ++i) rays[i] = {{-static_cast<float>(i), 3, 1.5f}, {-0.125f, -1, 0}};
    std::vector<IndexedHit> hits(rays.size());
    for (const float height : {1.0f, 0.0f}) {
        const auto instance = placed(Affine3f::scaling({-2, height, 1}), tree);
        batch::raycast(rays, instance, hits);
        for (std::size_t i = 0; i < rays.size(); ++i) CHECK((hits[i].t == (i < 8 ? 3 : 0) && hits[i].hit == (i < 8)));
        CHECK(hits[2].point == Vec3f{-2.375f, 0, 1.5f});
    }
    MeshBvh none = tree;
    const MeshBvh taken = std::move(none);
    batch::raycast(rays, none, hits);  // NOLINT(bugprone-use-after-move): it has no triangles now
    CHECK(hits[2] == IndexedHit{});
#if RAUM_TEST_POSIX
    hits.pop_back();
    const auto words_of = [](const std::function<void()>& action) {
        return last_words([&] { static_cast<void>(assertion_from(action)); });
    };
    CHECK(words_of([&] { batch::raycast(rays, tree, hits); }).starts_with("raum: batch::raycast: the arrays differ"));
    CHECK(words_of([&] {
              static_cast<void>(tree.triangle(32));
          }).starts_with("raum: MeshBvh::triangle: the index is out"));
#endif
}
