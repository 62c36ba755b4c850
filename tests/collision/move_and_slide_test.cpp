#include "support/catch.hpp"
#include "support/effort.hpp"
#include "support/random.hpp"

#include <raum/collision.hpp>
#include <raum/interop/hash.hpp>
#include <raum/interop/io.hpp>
#include <raum/mesh.hpp>

#include <array>
#include <cmath>
#include <limits>
#include <sstream>
#include <vector>

using namespace raum;
using namespace raum::literals;

namespace {

/// A user's shape. It has radius 0.4, and stands on `feet`.
struct Barrel {
    Vec3f feet;
};

constexpr Vec3f support_point(const Barrel& c, const Vec3f& direction) {
    const Vec2f rim = normalize(direction.xz()) * 0.4f;
    return c.feet + Vec3f{rim.x, direction.y < 0 ? 0 : 1.8f, rim.y};
}

/// A world that takes one type of shape.
struct Yard {
    Aabbf kerb{{1, -1, -9}, {9, 0.25f, 9}};
    Aabbf lawn{{-9, -1, -9}, {1, 0, 9}};
};

Hitf sweep(const Capsulef& body, const Vec3f& motion, const Yard& yard) {
    const Hitf a = sweep(body, motion, yard.kerb);
    const Hitf b = sweep(body, motion, yard.lawn);
    return a && (!b || a.t < b.t) ? a : b;
}

template <class Visit>
void for_each_contact(const Capsulef& body, const Yard& yard, Visit&& visit) {
    for (const Aabbf& box : {yard.kerb, yard.lawn})
        if (const auto contact = contact_between(body, box)) visit(*contact);
}

/// In 2D, a capsule is tested in float, and a box in double.
Capsule2f body_at(const Vec2f& feet, float half) {
    return {feet + Vec2f{0, half}, feet + Vec2f{0, 3 * half}, half};
}

Aabb2d body_at(const Vec2d& feet, double half) {
    return {feet - Vec2d{half, 0}, feet + Vec2d{half, 4 * half}};
}

constexpr Capsulef person{{0, 0.4f, 0}, {0, 1.4f, 0}, 0.4f};
constexpr Aabbf slab{{-9, -1, -9}, {9, 0, 9}};

static_assert(move_and_slide(person, {1, -1, 2}, slab).displacement == Vec3f{1, 0, 2});

}  // namespace

TEST_CASE("in the open, move_and_slide gives the displacement and no flag") {
    CHECK(move_and_slide(person, {0.3f, 0.7f, -2}, slab) == SlideResultf{.displacement = {0.3f, 0.7f, -2}});
    CHECK(move_and_slide(person, {}, slab) == SlideResultf{.on_ground = true, .ground_normal = {0, 1, 0}});
}

TEST_CASE("move_and_slide snaps only from the ground, and not on the way up") {
    const std::array level{Aabbf{{-9, -1, -9}, {1, 0, 9}}, Aabbf{{1, -1, -9}, {9, -0.2f, 9}}};
    const auto drop = [&](float start, float rise, float snap) {
        const Capsulef body{person.a + Vec3f{0, start, 0}, person.b + Vec3f{0, start, 0}, person.radius};
        return move_and_slide(body, {2, rise, 0}, level, {.snap_distance = snap}).displacement.y;
    };
    CHECK(abs(drop(0, 0, 0.3f) + 0.2f) < 1e-3f);
    CHECK(drop(0, 0, 0.1f) == 0);
    CHECK(drop(0, 0.01f, 0.3f) == 0.01f);
    CHECK(drop(0.05f, 0, 0.3f) == 0);
}

TEST_CASE("move_and_slide takes a user's world, and a user's shape") {
    const auto moved =
        move_and_slide(person, {2, -0.1f, 0}, Yard{},
                       {.up = {0, 1, 0}, .max_slope = 45_deg, .step_height = 0.3f, .snap_distance = 0.3f});
    CHECK(distance(moved.displacement, Vec3f{2, 0.25f, 0}) < 1e-3f);
    CHECK(abs(move_and_slide(person, {2, -0.1f, 0}, Yard{}).displacement.x - 0.629f) < 1e-3f);

    const std::array level{Yard{}.lawn, Yard{}.kerb};
    Barrel body{};
    for (int i = 0; i < 40; ++i) body.feet += move_and_slide(body, {0.05f, -0.01f, 0.02f}, level).displacement;
    CHECK(distance(body.feet, Vec3f{0.6f, 0, 0.8f}) < 2e-3f);
}

TEST_CASE("a point stays on a tilted triangle of a placed mesh") {
    const std::array<Vec3f, 3> corners{{{-40, -12, -40}, {-40, -4, 40}, {40, 8, 0}}};
    const MeshBvh mesh = MeshBvh::build(corners, std::array{0, 1, 2}).value();
    for (const Vec3f origin : {Vec3f{}, Vec3f{5000, 0, 5000}}) {
        const std::vector world{placed(Posef{.translation = origin}, mesh)};
        Vec3f p = origin + Vec3f{0, 1, 0};
        p += move_and_slide(p, {0, -5, 0}, world).displacement;
        int airborne = 0;
        for (int i = 0; i < 500; ++i) {
            const Vec3f step{i < 100 ? 0 : -0.01f, -0.003f, i < 100 ? 0 : 0.007f};
            const auto moved = move_and_slide(p, step, world, {.snap_distance = 0.1f});
            p += moved.displacement;
            airborne += moved.on_ground ? 0 : 1;
        }
        p -= origin;
        CHECK(airborne == 0);
        CHECK(p.x < -3.8f);
        CHECK(abs(p.y - (0.2f * p.x + 0.1f * p.z)) < 0.03f);
    }
}

TEST_CASE("move_and_slide takes any up, or none") {
    const Aabbf wall{{1, -9, -9}, {2, 9, 9}};
    const auto sideways = move_and_slide(person, {3, 1, 0}, wall, {.up = {-2, 0, 0}});
    CHECK(sideways.ground_normal == Vec3f{-1, 0, 0});
    const auto floating = move_and_slide(person, {3, 1, 0}, wall, {.up = {}});
    CHECK(floating.wall_normal == Vec3f{-1, 0, 0});
    CHECK_FALSE(floating.on_ground);
    CHECK(distance(sideways.displacement, Vec3f{0.6f, 1, 0}) < 1e-3f);
    CHECK(distance(floating.displacement, Vec3f{0.6f, 1, 0}) < 1e-3f);
}

TEST_CASE("a slow box climbs stairs far from the origin") {
    const Vec3f place{5000, 0, 5000};
    std::vector<Aabbf> stairs;
    for (const float i : {-1.0f, 0.0f, 1.0f, 2.0f, 3.0f, 4.0f})
        stairs.push_back({place + Vec3f{i < 0 ? -9 : i * 0.3f, -1, -8}, place + Vec3f{8, (i + 1) / 4, 8}});
    Vec3f p = place - Vec3f::unit_x();
    for (int frame = 0; frame < 400; ++frame) {
        const Aabbf body{p - Vec3f{0.4f, 0, 0.4f}, p + Vec3f{0.4f, 1.8f, 0.4f}};
        p += move_and_slide(body, {0.5f / 60, -9.8f / 3600, 0}, stairs, {.step_height = 0.3f, .snap_distance = 0.3f})
                 .displacement;
    }
    CHECK(abs(p.y - 1.25f) < 0.01f);
}

TEST_CASE("a vast fall or snap ends on the floor") {
    const Capsulef above{{0, 1, 0}, {0, 2, 0}, 0.5f};
    for (const float fall : {1e3f, 1e8f, 1e30f})
        CHECK(abs(move_and_slide(above, {0, -fall, 0}, slab).displacement.y + 0.5f) < 1e-3f);
    CHECK(move_and_slide(person, {1, 0, 0}, slab, {.snap_distance = std::numeric_limits<float>::infinity()}).on_ground);
}

TEST_CASE("NaN or an empty shape moves nothing") {
    const float nan = std::numeric_limits<float>::quiet_NaN();
    const Vec3f step{1, 1, 0};
    for (const Capsulef& body : {Capsulef{{nan, 0, 0}, person.b, 1}, Capsulef{person.a, {0, nan, 0}, 1},
                                 Capsulef{person.a, person.b, nan}, Capsulef{person.a, person.b, -0.1f}})
        CHECK(move_and_slide(body, step, slab) == SlideResultf{});
    CHECK(move_and_slide(person, {1, nan, 0}, slab) == SlideResultf{});
    CHECK(move_and_slide(person, {std::numeric_limits<float>::infinity(), 0, 0}, slab) == SlideResultf{});
    CHECK(move_and_slide(person, step, slab, {.up = {0, nan, 0}}) == SlideResultf{});
    CHECK(move_and_slide(person, step, slab, {.step_height = nan}) == SlideResultf{});
}

TEST_CASE("a shape that has no room is not thrown about, and can walk out") {
    const std::array level{slab, Aabbf{{-1, 1.75f, -1}, {1, 3, 1}}};
    CHECK(move_and_slide(person, {0.1f, -0.01f, 0}, level).displacement == Vec3f{0.1f, 0, 0});
    // Even under a press that has come a third of the way down, it does not leave through the floor.
    const std::array press{Aabbf{{-9, -0.01f, -9}, {9, 0, 9}}, Aabbf{{-9, 1.2f, -9}, {9, 3, 9}}};
    CHECK(move_and_slide(person, {}, press).displacement == Vec3f{});
}

TEST_CASE("a shape that is sunk in tiles leaves them by the short way out of all") {
    const std::vector pair{Aabbf{{-4, -1, -4}, {0, 0, 4}}, Aabbf{{0, -1, -4}, {4, 0, 4}}};
    const auto moved = move_and_slide(Aabbf{{-0.2f, -0.45f, -0.2f}, {0.2f, 1.5f, 0.2f}}, {0, -0.1f, 0}, pair);
    CHECK(distance(moved.displacement, Vec3f{0, 0.45f, 0}) < 1e-3f);
    CHECK(moved.on_ground);

    test::Random random(3);
    for (int scene = 0; scene < test::with_effort(60); ++scene) {
        const Vec3f origin = scene % 2 == 0 ? Vec3f{} : Vec3f{5000, 300, -4200};
        const int reach = std::array{1, 3, 8}[static_cast<std::size_t>(scene % 3)];
        const float side = 2 / static_cast<float>(reach);
        std::vector<Aabbf> tiles;
        const auto corner = [&](int x, float y, int z) {
            return origin + Vec3f(Vec3i{x, 0, z}) * side + Vec3f{0, y, 0};
        };
        for (int x = -reach; x < reach; ++x)
            for (int z = -reach; z < reach; ++z) tiles.push_back({corner(x, -3, z), corner(x + 1, 0, z + 1)});
        // A ceiling leaves the tallest shape a tenth of a metre.
        tiles.push_back({origin + Vec3f{-2, 1.9f, -2}, origin + Vec3f{2, 5, 2}});
        const float depth = random.scalar<float>(0.05, 0.85);
        const Vec3f aside = random.vector<Vec3f>() * Vec3f{0.3f, 0, 0.3f};
        const Vec3f feet = origin + (scene % 5 == 0 ? Vec3f{} : aside) - Vec3f{0, depth, 0};
        const auto miss = [&](const auto& body) {
            return distance(move_and_slide(body, {0, -0.01f, 0}, tiles).displacement, Vec3f{0, depth, 0});
        };
        CAPTURE(scene, depth, feet);
        const float slack = scene % 2 == 0 ? 1e-3f : 6e-3f;
        const float half = random.scalar<float>(0.03, 0.4);
        CHECK(miss(Aabbf{feet - Vec3f{half, 0, half}, feet + Vec3f{half, 1.8f, half}}) < slack);
        CHECK(miss(Capsulef{feet + Vec3f{0, half, 0}, feet + Vec3f{0, 1.8f - half, 0}, half}) < slack);
        CHECK(miss(Capsulef{feet + Vec3f{0, half, 0}, feet + Vec3f{0, half, 0}, half}) < slack);
        CHECK(miss(Barrel{feet}) < slack);
    }
}

TEST_CASE("a shape that is sunk in tiles at any slant leaves them along their normal") {
    for (int turn = 0; turn < 360; turn += 25) {
        const Vec2f normal{sin(degrees(static_cast<float>(turn))), cos(degrees(static_cast<float>(turn)))};
        const Vec2f along{normal.y, -normal.x};
        std::vector<std::array<Vec2f, 4>> corners;
        for (const float x : {-2.0f, -1.0f, 0.0f, 1.0f})
            corners.push_back({along * x, along * (x + 1), along * (x + 1) - normal * 3, along * x - normal * 3});
        std::vector<HullView2<float>> tiles;
        // NOLINTNEXTLINE(performance-inefficient-vector-operation): they are few
        for (const auto& tile : corners) tiles.push_back({tile});
        const Vec2f foot = along * 0.03f - normal * 0.5f;
        const auto moved = move_and_slide(Capsule2f{foot, foot + normal * 2, 0.1f}, {}, tiles, {.up = {}});
        CAPTURE(turn);
        CHECK(distance(moved.displacement, normal * 0.6f) < 1e-3f);
        const Vec2f head = foot + normal * 2;
        const std::array needle{foot - along * 0.03f, head - along * 0.05f, head - along * 0.01f};
        const auto drawn = move_and_slide(HullView2<float>{needle}, {}, tiles, {.up = {}});
        CHECK(distance(drawn.displacement, normal * 0.5f) < 1e-3f);
    }
}

TEMPLATE_TEST_CASE("in 2D a character walks, climbs and stops, at any place and scale", "", float, double) {
    using T = TestType;
    using V = Vec2<T>;
    for (const T scale : {T(1), T(0x1p-20), T(0x1p20)}) {
        for (const T x : {T(0), T(5000)}) {
            for (const int rate : {30, 60, 240}) {
                CAPTURE(scale, x, rate);
                // A floor with a seam, a step, a ramp up and one down, and a slope that is too steep.
                const V outline[] = {{-1, 0}, {1, 0}, {2, 0}, {2, 0.25}, {3, 0.25}, {5, 1}, {7, 0}, {9, 0}, {10, 3}};
                std::vector<Segment2<T>> level;
                for (std::size_t i = 1; i < std::size(outline); ++i)
                    level.push_back({(outline[i - 1] + V{x, 0}) * scale, (outline[i] + V{x, 0}) * scale});
                V feet{x * scale, 0};
                const V step = V{T(4) / T(rate), T(-10) / T(rate * rate)} * scale;
                const T half = T(0.4) * scale;
                int faults = 0;
                for (int i = 0; i < 3 * rate; ++i) {
                    const auto body = body_at(feet, half);
                    const auto moved =
                        move_and_slide(body, step, level, {.step_height = half * 3 / 4, .snap_distance = half});
                    feet += moved.displacement;
                    const bool is_as_asked = distance(moved.displacement, V{step.x, 0}) < step.x / 100;
                    faults += static_cast<int>(!moved.on_ground || (i < rate / 3 && !is_as_asked));
                }
                CHECK(faults == 0);
                CHECK(abs(feet.y / scale) < T(0.005));
                CHECK(abs(feet.x / scale - x - T(8.65)) < T(0.07));
            }
        }
    }
}

TEST_CASE("in 2D a character never gets out of a cluttered room") {
    test::Random random(2);
    for (int room = 0; room < test::with_effort(20); ++room) {
        const Vec2f origin = Vec2f::splat(room % 2 == 0 ? 0 : 5000);
        const Vec2f corners[] = {{-8, -5}, {0, -6}, {8, -5}, {8, 6}, {-8, 6}, {-8, -5}};
        std::vector<Segment2f> level;
        for (std::size_t i = 1; i < std::size(corners); ++i)
            level.push_back({origin + corners[i - 1], origin + corners[i]});
        for (int i = 0; i < 12; ++i) {
            const Vec2f end = origin + random.vector<Vec2f>(-8, 8) * Vec2f{1, 0.25f} - Vec2f{0, 4};
            level.push_back({end, end + random.vector<Vec2f>(-2, 2)});
        }
        Vec2f p = origin + Vec2f{0, 2};
        int faults = 0;
        for (int i = 0; i < 300; ++i) {
            const auto body = [&] { return Capsule2f{p, p + Vec2f{0, 1}, 0.4f}; };
            const float speed = std::exp2(random.scalar<float>(-8, 5));
            const Vec2f step = (random.unit_vector<Vec2f>() - Vec2f{0, 0.5f}) * speed;
            p += move_and_slide(body(), step, level, {.step_height = 0.3f, .snap_distance = 0.3f}).displacement;
            faults += overlaps(PolygonViewf{corners}, p - origin) ? 0 : 1;
            for (const Segment2f& wall : level) faults += distance(Segment2f{body().a, body().b}, wall) > 0.38f ? 0 : 1;
        }
        CAPTURE(room);
        CHECK(faults == 0);
    }
}

TEST_CASE("the result of move_and_slide is printed and hashed") {
    const SlideResult2f moved{.displacement = {1, 2}, .on_ground = true, .ground_normal = {0, 1}};
    std::ostringstream text;
    text << moved;
    CHECK(text.str() == "SlideResult{displacement: (1, 2), on_ground: true, ground_normal: (0, 1), hit_wall: false, "
                        "wall_normal: (0, 0), hit_ceiling: false, ceiling_normal: (0, 0)}");
    CHECK(std::hash<SlideResult2f>{}(moved) != std::hash<SlideResult2f>{}({}));
}
