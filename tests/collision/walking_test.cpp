#include "collision/levels.hpp"
#include "support/catch.hpp"
#include "support/effort.hpp"
#include "support/random.hpp"

#include <cmath>
#include <limits>

using namespace raum;
using namespace raum::test;

namespace {

/// Calls `check(setting)` for each figure, build and place. They take turns at the rates, and with more effort each
/// has all three.
template <class Check>
void in_each_setting(const Check& check) {
    constexpr float rates[] = {30, 60, 240};
    for (int round = 0; round < std::min(with_effort(1), 3); ++round) {
        for (int i = 0; i < 18; ++i) {
            const int figure = i % 3;
            const int build = i / 3 % 3;
            const Setting setting{static_cast<Figure>(figure), static_cast<Build>(build),
                                  rates[(figure + build + i / 9 + round) % 3],
                                  i < 9 ? Vec3f{} : Vec3f{5000, 300, -4200}};
            CAPTURE(figure, build, setting.rate, setting.origin);
            check(setting);
        }
    }
}

Vec2f heading(float angle, float speed) {
    return Vec2f{cos(degrees(angle)), sin(degrees(angle))} * speed;
}

Obbf wide_floor() {
    return block({-20, -1, -20}, {20, 0, 20});
}

/// An upright wall through the origin, whose normal has this heading.
Obbf wall(float angle) {
    const Quatf turn = Quatf::rotation_y(degrees(-angle));
    return {turn * Vec3f{-0.5f, 2, 0}, {0.5f, 3, 16}, turn};
}

/// Six steps that go up toward +x from x = 0, and a landing.
std::vector<Obbf> stairs(float rise, float tread) {
    std::vector<Obbf> level{wide_floor()};
    for (int i = 0; i < 6; ++i) {
        const auto k = static_cast<float>(i);
        level.push_back(block({k * tread, k * rise, -8}, {12, (k + 1) * rise, 8}));
    }
    return level;
}

/// A closed room of 12 m, with turned boxes of many sizes in its lower half.
std::vector<Obbf> cluttered_room(Random& random) {
    std::vector<Obbf> level;
    for (int side = 0; side < 6; ++side) {
        const Vec3f axis = Vec3f::unit(side % 3);
        level.push_back({axis * (side < 3 ? 6.05f : -6.05f), 6.1f - axis * 6.05f, Quatf::identity()});
    }
    for (int i = 0; i < 30; ++i) {
        const Vec3f center = random.vector<Vec3f>(-6, 6) * Vec3f{1, 0.25f, 1} - Vec3f{0, 4.8f, 0};
        const auto half = random.vector<Vec3f>(0.02, 1.3);
        const Quatf tilt = Quatf::rotation_x(degrees(i % 3 == 0 ? 0 : random.scalar<float>(0, 90)));
        level.push_back({center, half, Quatf::rotation_y(degrees(random.scalar<float>(0, 360))) * tilt});
    }
    return level;
}

/// From 4 mm to 2 m long, or to 1 km if it `may_be_vast`.
Vec3f random_step(Random& random, bool may_be_vast, bool may_rise) {
    auto step = random.unit_vector<Vec3f>();
    step *= std::exp2(random.scalar<float>(-8, may_be_vast ? 10 : 1));
    if (!may_rise) step.y = -abs(step.y);
    return step;
}

bool gets_away(Player& player, Random& random) {
    const Vec3f start = player.feet();
    for (int attempt = 0; attempt < 500; ++attempt) {
        player.move(random.unit_vector<Vec3f>() * 0.2f);
        if (distance(player.feet(), start) > 0.1f) return true;
    }
    return false;
}

}  // namespace

TEST_CASE("on a floor a character moves as asked, and keeps the ground") {
    in_each_setting([](const Setting& setting) {
        Player player(setting, tiles(4));
        float worst = 0;
        int airborne = 0;
        for (const float angle : {0.0f, 1.0f, 45.0f, 90.0f, 160.0f, 180.0f, 233.0f, 300.0f}) {
            player.options.step_height = player.options.snap_distance = angle < 100 ? 0 : 0.3f;
            player.put({0.4f, 0, 0});
            const Vec2f step = heading(angle, 4 / setting.rate);
            for (int i = 0; i < player.frames(0.4f); ++i) {
                player.frame(heading(angle, 4));
                worst = max(worst, distance(player.moved.displacement, Vec3f{step.x, 0, step.y}) / length(step));
                airborne += player.moved.on_ground && !player.moved.hit_wall ? 0 : 1;
            }
        }
        CHECK(worst <= 0.01f);
        CHECK(airborne == 0);
    });
}

TEST_CASE("a character stands still on a slope, and keeps it on the way up and down") {
    in_each_setting([](const Setting& setting) {
        for (const float slope : {20.0f, 44.0f}) {
            CAPTURE(slope);
            Player player(setting, {ramp({}, slope)});
            player.slides_on_ground = slope < 30;
            player.put({0, 0.6f, 0});
            player.move({0, -1, 0});
            const Vec3f rest = player.feet();
            CHECK(player.run({}, 0.3f) == 0);
            CHECK(player.feet() == rest);
            CHECK(distance(player.moved.ground_normal, ramp({}, slope).rotation * Vec3f::unit_y()) < 2e-3f);
            CHECK(player.run({3.75f, 1.875f}, 0.5f) == 0);
            CHECK(distance(player.feet().xz(), Vec2f{1.875f, 0.9375f}) < 0.02f);
            player.velocity = {};
            CHECK(player.run({-3.75f, 0}, 1) == 0);
            CHECK(abs(player.feet().x + 1.875f) < 0.03f);
        }
    });
}

TEST_CASE("a character does not climb a steep slope, and slides down one") {
    in_each_setting([](const Setting& setting) {
        for (const float slope : {47.0f, 75.0f}) {
            CAPTURE(slope);
            Player player(setting, {wide_floor(), ramp({}, slope)});
            for (const float angle : {0.0f, 50.0f}) {
                player.put({-0.8f, 0, 0});
                CHECK(player.run(heading(angle, 4), 0.5f) == 0);
                CHECK(player.feet().y < 2 * player.slack());
                CHECK(player.moved.hit_wall);
                CHECK(abs(player.feet().z - heading(angle, 2).y) < 0.05f);
            }
            player.put({-0.45f, 1, 0});
            player.move({2, 0, 0});
            CHECK_FALSE(player.moved.on_ground);
            player.run({4, 0}, 1);
            CHECK(player.feet().y < 2 * player.slack());
        }
    });
}

TEST_CASE("a character keeps the ground on stairs") {
    in_each_setting([](const Setting& setting) {
        Player player(setting, stairs(0.18f, 0.28f));
        for (const Vec2f wish : {heading(0, 4), heading(60, 3), heading(0, 8)}) {
            CAPTURE(wish);
            player.slides_on_ground = wish.x < 5;
            player.put({-0.5f, 0, -3});
            CHECK(player.run(wish, 2.8f / wish.x) == 0);
            CHECK(abs(player.feet().y - 1.08f) < player.slack());
            CHECK(player.run(-wish, 3.4f / wish.x) == 0);
            CHECK(abs(player.feet().y) < player.slack());
        }
    });
}

TEST_CASE("a character climbs steps up to its step height, and no higher") {
    in_each_setting([](const Setting& setting) {
        for (const float height : {0.05f, 0.3f, 0.32f, 0.45f}) {
            Player player(setting, {wide_floor(), block({0, 0, -8}, {8, height, 8}), block({-8, 0, 1}, {8, 3, 2})});
            player.options.snap_distance = 0.5f;
            // The last slides along a wall as it climbs.
            for (const Vec2f wish : {heading(0, 0.5f), heading(0, 4), heading(40, 4)}) {
                CAPTURE(height, wish);
                player.put({-0.42f, 0, 0.59f});
                CHECK(player.run(wish, 0.6f / wish.x) == 0);
                CHECK(abs(player.feet().y - (height <= 0.3f ? height : 0)) < player.slack());
                CHECK((player.feet().x > 0) == (height <= 0.3f));
            }
        }
    });
}

TEST_CASE("a character climbs a low kerb with a slanted face") {
    in_each_setting([](const Setting& setting) {
        const Vec3f top{0.1f, 0.25f, 0};
        const Vec3f down_the_face = Quatf::rotation_z(degrees(65.0f)) * Vec3f{-0.5f, 0, 0};
        Player player(setting,
                      {wide_floor(), block({top.x, 0, -8}, {8, top.y, 8}), ramp(top + down_the_face, 65, 0.5f)});
        player.put({-0.6f, 0, 0});
        CHECK(player.run({2, 0}, 0.7f) == 0);
        CHECK(abs(player.feet().y - top.y) < player.slack());
    });
}

TEST_CASE("a character slides along a wall, and along the crease of a ramp and an overhang") {
    in_each_setting([](const Setting& setting) {
        Player player(setting, {wide_floor(), wall(210)});
        const Vec2f along = heading(120, 1);
        player.put({-0.8f, 0, 0});
        const Vec2f start = player.feet().xz();
        CHECK(player.run(heading(75, 4), 1) == 0);
        CHECK(abs(dot(player.feet().xz() - start, along) - dot(heading(75, 4), along)) < 0.06f);
        CHECK(distance(player.moved.wall_normal.xz(), heading(210, 1)) < 2e-3f);

        Player pinched(setting, {ramp({}, 20), block({-8, 2.4f, -8}, {8, 3, 8})});
        pinched.put({0, 0.3f, -2});
        pinched.move({0, -1, 0});
        CHECK(pinched.run({3.75f, 3.75f}, 1) == 0);
        CHECK(pinched.moved.hit_ceiling);
        CHECK(abs(pinched.feet().y - 0.6f) < 2 * pinched.slack());
        CHECK(abs(pinched.feet().z - 1.75f) < 0.02f);
    });
}

TEST_CASE("a character walks back down from under a ceiling that slopes the same way") {
    in_each_setting([](const Setting& setting) {
        Player player(setting, {ramp({}, 30), ramp({0, 3.4f, 0}, 15)});
        player.put({0, 0.3f, 0});
        player.move({0, -1, 0});
        CHECK(player.run({4, 0}, 0.6f) == 0);
        CHECK(player.moved.hit_ceiling);
        const float top = player.feet().x;
        CHECK(player.run({-3.75f, 0}, 0.5f) == 0);
        CHECK(abs(top - player.feet().x - 1.875f) < 0.02f);
    });
}

TEST_CASE("a jump slides along a slanted ceiling, so that no wedge is a trap") {
    in_each_setting([](const Setting& setting) {
        Player player(setting, {wide_floor(), ramp({0, 2.8f, 0}, 20)});
        player.put({});
        player.move({0, 2, 0});
        CHECK(player.moved.hit_ceiling);
        CHECK(player.feet().x > 0.4f);
    });
}

TEST_CASE("a character comes to rest in a corner of any angle") {
    in_each_setting([](const Setting& setting) {
        for (const float corner : {15.0f, 60.0f, 90.0f, 100.0f, 135.0f, 170.0f, 178.0f}) {
            CAPTURE(corner);
            const float half_turn = 90 - corner / 2;
            Player player(setting, {wide_floor(), wall(200 - half_turn), wall(200 + half_turn)});
            const Vec2f start = heading(200, 0.6f / sin(degrees(corner / 2)));
            player.put({start.x, 0, start.y});
            const Vec2f wish = heading(20 + half_turn / 4, 4);
            // In a blunt corner it creeps to its place, which for a box is well to one side.
            for (int i = 0; i < 40; ++i) player.move(Vec3f{wish.x, 0, wish.y} / 2);
            player.run(wish, 0.2f);
            const Vec3f rest = player.feet();
            float shake = 0;
            for (int i = 0; i < 10; ++i) {
                player.frame(wish);
                shake = max(shake, distance(player.feet(), rest));
            }
            CHECK(shake == 0);
            CHECK(player.moved.on_ground);
            player.run(-wish, 0.1f);
            CHECK(distance(player.feet(), rest) > 0.35f);
        }
    });
}

TEST_CASE("a character stops at a ceiling, and leaves a sunken start by the short way") {
    in_each_setting([](const Setting& setting) {
        std::vector<Obbf> level = tiles(2);
        level.push_back(block({-2, 2.5f, -2}, {2, 3, 2}));
        Player player(setting, level);
        player.put({});
        player.move({0.5f, 3, 0});
        CHECK(distance(player.feet(), Vec3f{0.5f, 0.7f, 0}) < player.slack());
        CHECK(distance(player.moved.ceiling_normal, Vec3f{0, -1, 0}) < 1e-3f);
        CHECK_FALSE(player.moved.on_ground);

        for (const float x : {0.0f, 0.03f, 0.39f, 0.5f}) {
            player.put({x, -0.05f, 0.1f});
            player.move({0, -5 / setting.rate, 0});
            CHECK(distance(player.feet(), Vec3f{x, 0, 0.1f}) < player.slack());
            CHECK(player.moved.on_ground);
        }
    });
}

// RAUM_TEST_EFFORT=50 makes this over a million steps.
TEST_CASE("a character never gets out of a cluttered room, and never sticks") {
    for (int room = 0; room < with_effort(54); ++room) {
        const Setting setting{static_cast<Figure>(room % 3), static_cast<Build>(room / 3 % 3),
                              room % 2 == 0 ? 30.0f : 240.0f, room / 9 % 2 == 0 ? Vec3f{} : Vec3f{5000, 5000, -4200}};
        Random random(static_cast<std::uint64_t>(room));
        Player player(setting, cluttered_room(random));
        if (room % 5 == 4) player.options = {};
        player.put({0, 2, 0});
        Vec3f step{};
        int escapes = 0;
        int stuck = 0;
        float deepest = 0;
        for (int i = 0; i < 400; ++i) {
            if (i % 8 == 0) step = random_step(random, i % 40 == 0, i % 32 == 0);
            const Vec3f before = player.feet();
            player.move(step);
            escapes += max_component(abs(player.feet() + Vec3f{0, 0.9f, 0})) < 5.7f ? 0 : 1;
            deepest = max(deepest, player.depth());
            // Where it is blocked, some direction must be open.
            if (i % 8 == 7 && player.feet() == before && !gets_away(player, random)) ++stuck;
        }
        CAPTURE(room);
        CHECK(escapes == 0);
        CHECK(stuck == 0);
        // Where there is no room to push it back, it stays as deep as a sweep may brush a surface.
        CHECK(deepest < 1e-3f + 32 * std::numeric_limits<float>::epsilon() * setting.origin.x);
    }
}
