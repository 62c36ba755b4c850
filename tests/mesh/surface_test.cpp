// A mesh is one surface: how a flat area is cut changes no normal and no sweep.
#include "answers.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/effort.hpp"
#include "support/random.hpp"

#include <raum/solids.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

using namespace raum;
using namespace raum::literals;
using namespace raum::test;

namespace {

struct Egg {
    Vec3f center;
    Vec3f radii;
};

Vec3f support_point(const Egg& egg, const Vec3f& direction) {
    return egg.center + normalize(direction * egg.radii) * egg.radii;
}

/// A ball, a capsule, a segment, a cylinder, a shape of a user's or a box.
struct Body {
    int kind;
    Vec3f center;
    Vec3f half;
    Quatf rotation = Quatf::identity();

    static constexpr int kinds = 6;

    template <class F>
    [[nodiscard]] auto as_shape(const F& f) const {
        const Vec3f arm = rotation * Vec3f{0, half.y, 0};
        switch (kind) {
        case 0: return f(Capsulef{center, center, half.x});
        case 1: return f(Capsulef{center - arm, center + arm, half.x});
        case 2: return f(Capsulef{center - arm, center + arm, 0});
        case 3: return f(Cylinderf{center - arm, center + arm, half.x});
        case 4: return f(Egg{center, half});
        default: return f(Obbf{center, half, rotation});
        }
    }
    [[nodiscard]] std::vector<Contactf> contacts(const MeshBvh& mesh) const {
        std::vector<Contactf> all;
        as_shape([&](const auto& s) { for_each_contact(s, mesh, [&](const Contactf& c) { all.push_back(c); }); });
        return all;
    }
    [[nodiscard]] IndexedHit swept(const Vec3f& motion, const MeshBvh& mesh) const {
        return as_shape([&](const auto& s) { return sweep(s, motion, mesh); });
    }
    [[nodiscard]] float reach(const Vec3f& direction) const {
        return as_shape([&](const auto& s) { return dot(support_point(s, direction) - center, direction); });
    }
};

Body box_of(const Vec3f& low, const Vec3f& high) {
    return {5, low / 2 + high / 2, high / 2 - low / 2};
}

/// Each triangle has vertices of its own.
MeshBvh mesh_of(const std::vector<Trianglef>& triangles) {
    TestMesh mesh;
    for (const Trianglef& t : triangles) mesh.vertices.insert(mesh.vertices.end(), {t.a, t.b, t.c});
    for (std::uint32_t i = 0; i < mesh.vertices.size(); ++i) mesh.indices.push_back(i);
    return built(mesh);
}

void add_grid(std::vector<Trianglef>& out, const Vec3f& corner, const Vec3f& u, const Vec3f& v, int cells) {
    const auto at = [&](int i, int j) { return corner + (u * static_cast<float>(i) + v * static_cast<float>(j)); };
    for (int i = 0; i < cells; ++i) {
        for (int j = 0; j < cells; ++j) {
            out.push_back({at(i, j), at(i, j + 1), at(i + 1, j)});
            out.push_back({at(i + 1, j), at(i, j + 1), at(i + 1, j + 1)});
        }
    }
}

MeshBvh floor_of(float cell, int cells, float x = 0) {
    std::vector<Trianglef> triangles;
    const float half = cell * static_cast<float>(cells) / 2;
    add_grid(triangles, {x - half, 0, -half}, {cell, 0, 0}, {0, 0, cell}, cells);
    return mesh_of(triangles);
}

/// Splits a random triangle across its longest edge, and not its neighbour, which leaves T-junctions. Some are turned
/// over.
std::vector<Trianglef> cut(const Trianglef& whole, int pieces, Random& random) {
    std::vector<Triangled> parts{Triangled(whole)};
    while (std::ssize(parts) < pieces) {
        Triangled& t = *std::ranges::max_element(parts, {}, [&](const Triangled& p) { return area_of(p); });
        while (distance(t.a, t.b) < max(distance(t.b, t.c), distance(t.c, t.a))) t = {t.b, t.c, t.a};
        const Vec3d middle = lerp(t.a, t.b, random.scalar<double>(0.3, 0.7));
        const Triangled second = random.integer(0, 1) == 0 ? Triangled{middle, t.b, t.c} : Triangled{t.b, middle, t.c};
        t.b = middle;
        parts.insert(parts.begin() + random.integer(0, static_cast<int>(parts.size())), second);
    }
    return std::vector<Trianglef>(parts.begin(), parts.end());
}

Contactf deepest_contact(const Vec3f& p, const Trianglef& triangle) {
    return contact_between(p, triangle).value_or(Contactf{});
}

Contactf deepest_contact(const Vec3f& p, const MeshBvh& mesh) {
    Contactf deepest{};
    for_each_contact(p, mesh, [&](const Contactf& c) { deepest = c.depth > deepest.depth ? c : deepest; });
    return deepest;
}

/// Compares one body on a cut triangle with the same on the whole one. True if it was touching.
bool answers_as_one(const Body& body, const Vec3f& motion, const MeshBvh& pieces, const Trianglef& whole, float slack) {
    // Rounding tilts a piece by about the slack over its size, and a body reaches that far.
    const float tilt = body.kind == 3 || body.kind == 4 ? 2e-3f + 20 * slack : 20 * slack;
    // On an edge, the normal of a user's curved shape is found less closely, on one triangle as on many.
    const auto tilt_at = [&](const Vec3f& normal) {
        return body.kind == 4 && abs(dot(normal, normal_of(whole))) < 0.999f ? 1e-2f : tilt;
    };
    const auto expected = body.as_shape([&](const auto& s) { return contact_between(s, whole); });
    const std::vector<Contactf> contacts = body.contacts(pieces);
    if (expected && expected->depth > 4 * slack) {
        REQUIRE(!contacts.empty());
        for (const Contactf& contact : contacts) {
            REQUIRE(close_to(contact.normal, expected->normal, tilt_at(expected->normal)));
            REQUIRE(close_to(contact.depth, expected->depth, tilt));
        }
    }
    const Hitf one = body.as_shape([&](const auto& s) { return sweep(s, motion, whole); });
    const IndexedHit hit = body.swept(motion, pieces);
    CAPTURE(one.t, one.normal, one.point, hit.t, hit.normal, hit.point, expected.value_or(Contactf{}));
    REQUIRE(hit.hit == one.hit);
    REQUIRE(close_to(hit.normal, one.normal, tilt_at(one.normal)));
    REQUIRE(abs((hit.t - one.t) * dot(motion, one.normal)) <= 4 * slack);
    return !contacts.empty();
}

}  // namespace

TEST_CASE("a plane that is cut into shuffled triangles answers as one large triangle") {
    Random random(15);
    int touching = 0;
    for (int scene = 0; scene < with_effort(8); ++scene) {
        const float offset = scene % 2 == 0 ? 0 : 5000;
        const Quatf turn = scene % 4 < 2 ? Quatf{} : Quatf::from_xyzw(random.unit_vector<Vec4f>());
        const Trianglef whole = transformed(Posef{{offset, 0, 0}, turn}, Trianglef{{-8, 0, -5}, {0, 0, 9}, {8, 0, -5}});
        const MeshBvh pieces = mesh_of(cut(whole, 400, random));
        const float slack = (offset + 10) * 0x1p-22f;
        for (int i = 0; i < 240; ++i) {
            const Vec3f up = turn * Vec3f::unit_y() * (random.integer(0, 1) == 0 ? 1.0f : -1.0f);
            Body body{i % Body::kinds, {}, random.vector<Vec3f>(0.1, 0.6), turn};
            if (random.integer(0, 1) == 0) body.rotation = Quatf::from_xyzw(random.unit_vector<Vec4f>());
            const float reach = body.reach(-up);
            const float sunk = std::array{-0.05f, 0.0f, 0.1f, 0.5f}[random.bits() % 4] * reach;
            const Vec3f across = turn * (random.vector<Vec3f>() * Vec3f{1, 0, 1});
            body.center = Vec3f{offset, 0, 0} + turn * (random.vector<Vec3f>() * Vec3f{2, 0, 2}) + up * (reach - sunk);
            const Vec3f motion = across + up * std::array{0.05f, -0.05f, -0.5f}[random.bits() % 3];
            if (reach < 0.05f) continue;
            CAPTURE(scene, i, body.kind, body.center, body.half, body.rotation, motion, sunk);
            touching += answers_as_one(body, motion, pieces, whole, slack);
        }
    }
    CHECK(touching > with_effort(8) * 100);
}

TEST_CASE("the rim of a cut triangle keeps its normal") {
    Random random(16);
    const Trianglef whole{{-8, 0, -5}, {0, 0, 9}, {8, 0, -5}};
    const MeshBvh pieces = mesh_of(cut(whole, 1500, random));
    for (int i = 0; i < with_effort(300); ++i) {
        Body body{i % Body::kinds,
                  {},
                  random.vector<Vec3f>(0.2, 0.6),
                  i % 4 == 0 ? Quatf{} : Quatf::from_xyzw(random.unit_vector<Vec4f>())};
        body.center = {random.scalar<float>(-3, 3), random.scalar<float>(-0.1, 0.1),
                       -5 - body.reach(Vec3f::unit_z()) * random.scalar<float>(0.6, 1.2)};
        const Vec3f motion = random.vector<Vec3f>() * 0.5f;
        CAPTURE(i, body.kind, body.center, body.half, body.rotation, motion);
        answers_as_one(body, motion, pieces, whole, 1e-5f);
    }
}

TEST_CASE("a box meets no wall at a seam") {
    const MeshBvh floor = floor_of(1, 8);
    CHECK(box_of({0, 0, -0.5f}, {1, 2, 0.5f}).swept({-0.0667f, -0.0027f, 0}, floor).normal == Vec3f::unit_y());
    CHECK_FALSE(box_of({-1.2f, -0.001f, -0.5f}, {-0.2f, 0.999f, 0.5f}).swept({2, 0, 0.3f}, floor));
}

TEST_CASE("a shape that is sunk in a floor of blocks meets no side under it, and is stopped by a step on it") {
    Random random(19);
    for (const float x : {0.0f, 700.0f}) {
        std::vector<Trianglef> triangles;
        const auto add_block = [&](const Vec3f& low, int cells) {
            const float cell = 1 / static_cast<float>(cells);
            for (int axis = 0; axis < 3; ++axis) {
                for (const Vec3f& corner : {low, low + Vec3f::unit(axis)})
                    add_grid(triangles, corner, Vec3f::unit((axis + 1) % 3) * cell, Vec3f::unit((axis + 2) % 3) * cell,
                             cells);
            }
        };
        for (int i = 0; i < 36; ++i) add_block(Vec3f(Vec3i{i % 6 - 3, -1, i / 6 - 3}) + Vec3f{x, 0, 0}, 1 << i % 5 / 2);
        for (int z = -3; z < 3; ++z) add_block({x + 3, -0.75f, static_cast<float>(z)}, 1);
        const MeshBvh floor = mesh_of(triangles);

        for (int trial = 0; trial < with_effort(90); ++trial) {
            const int kind = std::array{1, 3, 5}[static_cast<std::size_t>(trial % 3)];
            const Quatf turn = Quatf::rotation_y(degrees(trial % 2 == 0 ? 0 : random.scalar<float>(0, 360)));
            Body body{
                kind, {x + random.scalar<float>(-1, 1), 0, random.scalar<float>(-1, 1)}, {0.4f, 0.3f, 0.25f}, turn};
            body.center.y = body.reach({0, -1, 0}) - std::exp2(random.scalar<float>(-9, -4));
            CAPTURE(x, trial, body.center);
            for (const Contactf& contact : body.contacts(floor)) REQUIRE(contact.normal.y > 0.999f);
            REQUIRE_FALSE(body.swept({random.scalar<float>(-1, 1), 0, random.scalar<float>(-1, 1)}, floor));
            const IndexedHit hit = body.swept({4, 0, 0.5f}, floor);
            REQUIRE((hit && hit.normal.x < -0.5f && close_to(hit.point.x, x + 3, 1e-3)));
        }
    }
}

TEST_CASE("a box with infinite or vast sides meets the surface, and no seam") {
    const float inf = std::numeric_limits<float>::infinity();
    for (const float x : {0.0f, 5000.0f}) {
        for (const int cells : {1, 8}) {
            const MeshBvh floor = floor_of(8 / static_cast<float>(cells), cells, x);
            for (const float end : {inf, 1e30f, 1e6f}) {
                for (const Aabbf& sunk :
                     {Aabbf{{x - 1, -0.3f, 0.9f}, {x + 1, end, 2}}, Aabbf{{-end, -0.3f, 0.9f}, {x + 1, 2, 1}},
                      Aabbf{{-end, -0.3f, -end}, {end, end, end}}}) {
                    CAPTURE(x, cells, sunk);
                    int count = 0;
                    for_each_contact(sunk, floor, [&](const Contactf& c) {
                        ++count;
                        CHECK((close_to(c.normal, Vec3f::unit_y(), 1e-6) && close_to(c.depth, 0.3f, 1e-6)));
                    });
                    CHECK(count >= 2);
                    CHECK_FALSE(sweep(sunk, {0.5f, 0, -1.5f}, floor));
                    const IndexedHit pressed = sweep(sunk, {0.5f, -0.1f, -1.5f}, floor);
                    CHECK((pressed.t == 0 && close_to(pressed.normal, Vec3f::unit_y(), 1e-6)));
                    const Vec3f lift{0, 100.3f, 0};
                    const IndexedHit landed = sweep(Aabbf{sunk.min + lift, sunk.max + lift}, {0, -400, 0}, floor);
                    CHECK((close_to(landed.t, 0.25f, 1e-6) && close_to(landed.normal, Vec3f::unit_y(), 1e-6)));
                }
            }
            const Aabbf space{Vec3f::splat(-inf), Vec3f::splat(inf)};
            CHECK_FALSE(sweep(space, {0, -1, 0}, floor));
            // An endless column is still in the floor, however far it sinks.
            CHECK(sweep(Aabbf{{x + 5, -inf, 0}, {x + 6, inf, 1}}, {-2, -900, 0}, floor).t == 0.5f);
        }
    }
}

TEST_CASE("a ball beside a seam is pushed straight out by every triangle") {
    const std::vector<Contactf> contacts = Body{0, {0.03f, 0.09f, 0.5f}, Vec3f::splat(0.1f)}.contacts(floor_of(1, 8));
    CHECK(contacts.size() == 2);
    for (const Contactf& c : contacts)
        CHECK((close_to(c.normal, Vec3f::unit_y(), 1e-6) && close_to(c.depth, 0.01f, 1e-6)));
}

TEST_CASE("a sunken capsule that falls on small cells is not thrown sideways") {
    const IndexedHit hit = Body{1, {0.02f, 0.85f, 0.03f}, {0.4f, 0.5f, 0}}.swept({0, -0.08f, 0}, floor_of(0.1f, 20));
    CHECK(hit.t == 0);
    CHECK(close_to(hit.normal, Vec3f::unit_y(), 1e-6));
}

TEST_CASE("far from the origin, the ground is hit in every frame") {
    for (const float x : {1000.0f, 5000.0f}) {
        const MeshBvh floor = floor_of(1, 44, x);
        for (const int kind : {1, 3, 5}) {
            Body body{kind, {x, kind == 1 ? 0.9f : 0.5f, 0.3f}, {0.4f, 0.5f, 0.4f}};
            int off_ground = 0;
            for (int frame = 0; frame < 720; ++frame) {
                const Vec3f step = Vec3f{3.9f, -9.8f / 144, 0.9f} / 144;
                const IndexedHit hit = body.swept(step, floor);
                off_ground += !hit || distance(hit.normal, Vec3f::unit_y()) > 1e-6f;
                body.center += step * hit.t + slide(step * (1 - hit.t), hit.normal);
            }
            CHECK(off_ground == 0);
        }
    }
}

TEST_CASE("a crease gives the normals of its faces, and a convex edge its own") {
    // A platform up to x = 0, with a wall down from there, and a ramp up from x = -4.
    std::vector<Trianglef> level;
    add_grid(level, {-4, 0, -2}, {1, 0, 0}, {0, 0, 1}, 4);
    add_grid(level, {0, 0, -2}, {0, -1, 0}, {0, 0, 1}, 4);
    add_grid(level, {-8, 1, -2}, {1, -0.25f, 0}, {0, 0, 1}, 4);
    const MeshBvh mesh = mesh_of(level);
    const Vec3f ramp = normalize(Vec3f{0.25f, 1, 0});
    for (const int kind : {0, 1, 3, 5}) {
        CAPTURE(kind);
        Body body{kind, {-2, 0, 0.3f}, {0.4f, 0.5f, 0.4f}};
        body.center.y = body.reach(-Vec3f::unit_y()) - 0.001f;
        CHECK(body.swept({4, 0, 0}, mesh).normal == Vec3f::zero());
        const IndexedHit hit = body.swept({-3, 0, 0}, mesh);
        CHECK(close_to(hit.normal, ramp, 1e-5));
        body.center.x -= 3 * hit.t + 0.002f;
        CHECK(close_to(body.swept({-1, 0, 0}, mesh).normal, ramp, 1e-5));
        for (const Contactf& c : body.contacts(mesh))
            CHECK(min(distance(c.normal, ramp), distance(c.normal, Vec3f::unit_y())) < 1e-5f);
    }
    const Body ball{0, {0.3f, 0.3f, 0.5f}, Vec3f::splat(0.5f)};
    for (const Contactf& c : ball.contacts(mesh)) CHECK(close_to(c.normal, normalize(Vec3f{1, 1, 0}), 1e-6));
    CHECK(close_to(Body{0, {1, 1, 0.5f}, ball.half}.swept({-1, -1, 0}, mesh).normal, normalize(Vec3f{1, 1, 0}), 1e-6));
}

TEST_CASE("of hits at one time the deepest wins, then the most opposed, then the lowest index") {
    const Trianglef floor{{-9, 0, -9}, {0, 0, 9}, {9, 0, -9}};
    const Trianglef wall{{1, -9, -9}, {1, 9, 0}, {1, -9, 9}};
    const MeshBvh corner = mesh_of({floor, wall, wall});
    const auto index_for = [&](const Vec3f& center, const Vec3f& motion) {
        return Body{0, center, Vec3f::splat(0.5f)}.swept(motion, corner).index;
    };
    CHECK(index_for({0.75f, 0.375f, 0}, {1, -2, 0}) == 1);
    CHECK(index_for({0.625f, 0.25f, 0}, {2, -1, 0}) == 0);
    CHECK(index_for({0.75f, 0.25f, 0}, {2, -1, 0}) == 1);
    CHECK(index_for({0.75f, 0.25f, 0}, {1, -2, 0}) == 0);
}

TEST_CASE("a sweep passes what its filter refuses") {
    const MeshBvh layers = mesh_of({{{-9, 1, -9}, {0, 1, 9}, {9, 1, -9}}, {{-9, 0, -9}, {0, 0, 9}, {9, 0, -9}}});
    const Capsulef ball{{0, 3, 0}, {0, 3, 0}, 1};
    CHECK(sweep(ball, {0, -4, 0}, layers, [](const IndexedHit& hit) { return hit.index == 1; }).t == 0.5f);
    CHECK_FALSE(sweep(ball, {0, -4, 0}, layers, [](const IndexedHit& /*hit*/) { return false; }));
}

TEST_CASE("a point stays on a sloping triangle, and on the same cut into pieces") {
    Random random(17);
    const Trianglef slope{{-40, -12, -40}, {-40, -4, 40}, {40, 8, 0}};
    std::vector<Trianglef> parts = cut(slope, 200, random);
    for (Trianglef& t : parts) t = normal_of(t).y > 0 ? t : Trianglef{t.b, t.a, t.c};
    const MeshBvh pieces = mesh_of(parts);
    const auto drop = [&](const auto& ground) {
        Vec3f p{random.scalar<float>(-10, 10), 3, random.scalar<float>(-10, 10)};
        for (int frame = 0; frame < 60; ++frame) {
            Vec3f step{0.02f, -0.3f, 0.01f};
            for (int bounce = 0; bounce < 4; ++bounce) {
                const Hitf hit = sweep(p, step, ground);
                p += step * (hit ? hit.t : 1);
                if (!hit) break;
                step = slide(step * (1 - hit.t), hit.normal);
            }
            const Contactf contact = deepest_contact(p, ground);
            p += contact.normal * contact.depth;
        }
        return distance(p, slope);
    };
    for (int i = 0; i < with_effort(50); ++i) {
        REQUIRE(drop(slope) < 1e-4f);
        REQUIRE(drop(pieces) < 1e-4f);
    }
}
