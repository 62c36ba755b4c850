#include "support/catch.hpp"

#include "asteroids/game.hpp"
#include "asteroids/script.hpp"

#include <algorithm>

using namespace raum;
using namespace raum::literals;
using namespace example;

namespace {

/// A square of side 20, with a notch 8 wide from its +x side to its centre.
Rock notched_rock(Vec2f position, int size = 1) {
    // clang-format off
    return {.position = position, .size = size, .outline{{
        {-10, -10}, {0, -10}, {10, -10}, {10, -4}, {0, -4}, {0, 0},
        {0, 4}, {10, 4}, {10, 10}, {0, 10}, {-10, 10}, {-10, 0}}}};
    // clang-format on
}

Game game_with(const Rock& rock) {
    Game game;
    game.rocks.push_back(rock);
    return game;
}

/// The game one step later, in which a bullet has flown along `path`.
Game after_shot(Game game, Vec2f from, Vec2f path) {
    game.bullets.push_back({from, path / step_time});
    step(game, {});
    return game;
}

bool hits(const Rock& rock, Vec2f from, Vec2f path) {
    return after_shot(game_with(rock), from, path).score > 0;
}

/// Whether an unshielded ship that heads along +x is wrecked.
bool crashes(const Rock& rock, Vec2f position) {
    Game game = game_with(rock);
    game.ship = {.position = position, .heading = 0_deg, .shield_time = 0};
    step(game, {});
    return game.lives == 2;
}

void play(Game& game, int frames, const Controls& controls = {}) {
    for (int i = 0; i < frames; ++i) step(game, controls);
}

}  // namespace

TEST_CASE("asteroids: a bullet that flies twenty rock widths in a step hits") {
    const Rock rock = notched_rock({500, 100});
    for (int start = 110; start < 480; start += 7) CHECK(hits(rock, Vec2f(Vec2i{start, 100}), {400, 0}));
    CHECK(hits(rock, {300, 111.9f}, {400, 0}));
    CHECK_FALSE(hits(rock, {300, 112.1f}, {400, 0}));
    CHECK_FALSE(hits(rock, {87, 100}, {400, 0}));
}

TEST_CASE("asteroids: a fast rock hits a bullet at rest") {
    Rock rock = notched_rock({500, 100});
    rock.velocity = Vec2f{-200, 0} / step_time;
    CHECK(hits(rock, {400, 100}, {0, 0}));
}

TEST_CASE("asteroids: a bullet flies into a notch, wherever that has turned, and hits only its end") {
    Rock rock = notched_rock({500, 100});
    CHECK_FALSE(hits(rock, {600, 100}, {-97, 0}));
    CHECK(hits(rock, {600, 100}, {-99, 0}));
    rock.angle = 90_deg;
    CHECK(hits(rock, {600, 100}, {-97, 0}));
    CHECK_FALSE(hits(rock, {500, 200}, {0, -97}));
}

TEST_CASE("asteroids: a bullet that starts inside a rock hits") {
    CHECK(hits(notched_rock({500, 100}), {495, 100}, {-1, 0}));
}

TEST_CASE("asteroids: a bullet is spent on the first rock in its way") {
    Game game = game_with(notched_rock({400, 100}));
    game.rocks.push_back(notched_rock({200, 100}));
    game.rocks.push_back(notched_rock({300, 100}));
    game = after_shot(game, {100, 100}, {400, 0});
    REQUIRE(game.rocks.size() == 2);
    CHECK(game.rocks[0].position.x + game.rocks[1].position.x == 700);
    CHECK(game.bullets.empty());
}

TEST_CASE("asteroids: of two bullets that reach one rock in a step, the second flies on") {
    Game game = game_with(notched_rock({500, 100}));
    game.bullets.push_back({{400, 105}, Vec2f{100, 0} / step_time});
    game = after_shot(game, {400, 95}, {100, 0});
    CHECK(game.score == 100);
    CHECK(game.bullets.size() == 1);
}

TEST_CASE("asteroids: a rock splits into two of the next size, which part along the face that was hit") {
    for (const int size : {3, 2}) {
        const Game game = after_shot(game_with(notched_rock({500, 100}, size)), {400, 105}, {100, 0});
        CHECK(game.score == (size == 3 ? 20 : 50));
        REQUIRE(game.rocks.size() == 2);
        CHECK(game.rocks[0].velocity.y == -game.rocks[1].velocity.y);
        for (const Rock& half : game.rocks) {
            CHECK(half.size == size - 1);
            CHECK(abs(half.velocity.x) < 1e-3f);
            CHECK(abs(half.velocity.y) >= 30);
        }
    }
}

TEST_CASE("asteroids: the smallest rock vanishes, and the last brings a wave of concave ones") {
    Game game = after_shot(game_with(notched_rock({500, 100})), {400, 100}, {100, 0});
    CHECK(game.score == 100);
    CHECK(game.rocks.empty());
    play(game, 1);
    CHECK(game.rocks.size() == 4);
    for (const Rock& rock : game.rocks) CHECK_FALSE(is_convex(PolygonViewf{rock.outline}));
}

TEST_CASE("asteroids: ship, rocks and bullets wrap round") {
    Game game = game_with(notched_rock({958, 300}));
    game.rocks[0].velocity = {300, 0};
    game.ship = {.position{100, 1}, .velocity{0, -300}};
    game = after_shot(game, {2, 638}, {-5, 5});
    CHECK(approx_equal(game.rocks.at(0).position, Vec2f{3, 300}, 1e-3f));
    CHECK(approx_equal(game.bullets.at(0).position, Vec2f{957, 3}, 1e-3f));
    CHECK(approx_equal(game.ship.position, Vec2f{100, 636}, 0.1f));
}

TEST_CASE("asteroids: things collide across the edges") {
    CHECK(hits(notched_rock({30, 100}), {900, 100}, {100, 0}));
    CHECK(hits(notched_rock({30, 30}), {930, 610}, {100, 100}));
    CHECK(hits(notched_rock({100, 200}), {100, 450}, {0, 400}));  // At the start, the nearest copy is behind it.
    // The nose is 18 ahead of the ship, and the rock's side is at 5, which is 965.
    CHECK(crashes(notched_rock({15, 100}), {948, 100}));
    CHECK_FALSE(crashes(notched_rock({15, 100}), {946, 100}));
}

TEST_CASE("asteroids: the ship thrusts and fires along its heading") {
    Game game = game_with(notched_rock({100, 100}));
    play(game, 15, {.right = true});  // From straight up, a quarter of a second at 240°/s.
    play(game, 1, {.thrust = true, .fire = true});
    const Vec2f heading{0.8660254f, -0.5f};
    CHECK(approx_equal(normalize(game.ship.velocity), heading, 1e-4f));
    CHECK(approx_equal(normalize(game.bullets.at(0).velocity), heading, 1e-4f));
}

TEST_CASE("asteroids: each ship is shielded for two seconds, and after the third the game is over") {
    Game game = game_with(notched_rock(field / 2));
    for (const int lives : {3, 2, 1}) {
        play(game, 115);
        CHECK(game.lives == lives);
        play(game, 7);
        CHECK(game.lives == lives - 1);
    }
    play(game, 200, {.fire = true});
    CHECK(game.lives == 0);
    CHECK(game.score == 0);
}

TEST_CASE("asteroids: the scripted game scores, and is the same every time") {
    const Game first = play_script(300);
    const Game second = play_script(300);
    CHECK(first.score >= 200);
    CHECK(first.score == second.score);
    CHECK(first.ship.position == second.ship.position);
    CHECK(std::ranges::equal(first.rocks, second.rocks, {}, &Rock::position, &Rock::position));
}
