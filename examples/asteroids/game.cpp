#include "asteroids/game.hpp"

#include <raum/tree.hpp>

#include <algorithm>

using namespace raum;
using namespace raum::literals;

namespace example {
namespace {

/// A linear congruential generator: the distributions of <random> differ between standard libraries.
float random_between(Game& game, float low, float high) {
    game.seed = game.seed * 1664525 + 1013904223;
    return lerp(low, high, static_cast<float>(game.seed >> 8) / 0x1p24f);
}

void add_rock(Game& game, int size, Vec2f position, Vec2f velocity) {
    Rock rock{.position = position, .velocity = velocity, .size = size, .outline = {}};
    rock.spin = degrees(random_between(game, -50, 50));
    const float radius = 8 * static_cast<float>(1 << size);
    for (int i = 0; Vec2f & corner : rock.outline) {
        const float share = i % 4 == 0 ? random_between(game, 0.4f, 0.65f) : random_between(game, 0.8f, 1);
        corner = to_cartesian(Polarf{radius * share, 30_deg * static_cast<float>(i++)});
    }
    game.rocks.push_back(rock);
}

void start_wave(Game& game) {
    ++game.wave;
    for (int i = 0; i < 3 + game.wave; ++i) {
        const Vec2f away = to_cartesian(Polarf{300, degrees(random_between(game, 0, 360))});
        const Vec2f velocity = to_cartesian(Polarf{45, degrees(random_between(game, 0, 360))});
        add_rock(game, 3, wrap(game.ship.position + away, 0, field), velocity);
    }
}

/// Of the rock's copies in a field that repeats, the outline of the one nearest to `point`. Testing against that one
/// is all that collisions across an edge need.
auto outline_near(const Rock& rock, Vec2f point) {
    const Vec2f position = point + wrapped_delta(point, rock.position, field);
    auto outline = rock.outline;
    for (Vec2f& corner : outline) corner = transform_point(placement(position, rock.angle), corner);
    return outline;
}

void steer(Game& game, const Controls& controls) {
    Ship& ship = game.ship;
    if (controls.left) ship.heading -= 240_deg * step_time;
    if (controls.right) ship.heading += 240_deg * step_time;
    ship.heading = wrap(ship.heading);

    const Vec2f forward = to_cartesian(Polarf{1, ship.heading});
    ship.is_thrusting = controls.thrust;
    if (controls.thrust) ship.velocity += forward * (300 * step_time);
    ship.velocity = damp(ship.velocity, Vec2f::zero(), 1, step_time);

    ship.shield_time -= step_time;
    ship.reload_time -= step_time;
    if (controls.fire && ship.reload_time <= 0) {
        game.bullets.push_back({ship.position + forward * ship_outline[0].x, ship.velocity + forward * 560});
        ship.reload_time = 0.2f;
    }
}

/// All that an outline can cover in this step, however it is turned.
Aabb2f reach_of(std::span<const Vec2f> outline, Vec2f position, Vec2f velocity) {
    float radius = 0;
    for (const Vec2f corner : outline) radius = max(radius, length(corner));
    return bounds_of(Capsule2f{position, position + velocity * step_time, radius});
}

using RockNumbers = std::vector<std::uint32_t>;

/// For each bullet, and last for the ship, the rocks that it may meet in this step.
std::vector<RockNumbers> find_pairs(const Game& game) {
    AabbTree2 rocks;
    for (const Rock& rock : game.rocks) rocks.insert(reach_of(rock.outline, rock.position, rock.velocity));
    const Aabb2f among_rocks = bounds_of(rocks);

    // What is near an edge has a box beyond the opposite one too.
    AabbTree2 others;
    std::vector<std::size_t> owners;
    std::vector<RockNumbers> nearby;
    const auto add = [&](const Aabb2f& box) {
        for (int copy = 0; copy < 9; ++copy) {
            const Vec2f shift = Vec2f(Vec2i{copy % 3 - 1, copy / 3 - 1}) * field;
            const Aabb2f shifted{box.min + shift, box.max + shift};
            if (!overlaps(shifted, among_rocks)) continue;
            others.insert(shifted);
            owners.push_back(nearby.size());
        }
        nearby.emplace_back();
    };
    constexpr Vec2f bullet_outline[] = {{bullet_radius, 0}};
    for (const Bullet& bullet : game.bullets) add(reach_of(bullet_outline, bullet.position, bullet.velocity));
    add(reach_of(ship_outline, game.ship.position, game.ship.velocity));

    for_each_pair(others, rocks,
                  [&](std::uint32_t other, std::uint32_t rock) { nearby[owners[other]].push_back(rock); });
    return nearby;
}

/// Where the bullet meets the rock in this step. Its whole path is tested, so it cannot jump over a rock. The copy
/// nearest to the middle of the path is the only one that it can meet, while the path is under 500 long.
Hit2f strike(const Bullet& bullet, const Rock& rock) {
    const Vec2f path = (bullet.velocity - rock.velocity) * step_time;
    const auto outline = outline_near(rock, bullet.position + path / 2);
    const Circlef ball{bullet.position, bullet_radius};
    // A sweep hits only on the way in, and a bullet may be fired, or a rock may turn, so that it is already inside.
    if (overlaps(ball, PolygonViewf{outline})) return {.hit = true, .normal = normalize(-path)};
    return sweep(ball, path, PolygonViewf{outline});
}

/// Breaks the first of these rocks on the bullet's path, if there is one, and leaves it with a size of 0. The halves
/// fly apart along the face that was hit.
void shoot(Game& game, Bullet& bullet, const RockNumbers& nearby) {
    Hit2f first;
    std::uint32_t target = 0;
    for (const std::uint32_t number : nearby) {
        if (game.rocks[number].size == 0) continue;
        if (const Hit2f hit = strike(bullet, game.rocks[number]); hit && (!first || hit.t < first.t)) {
            first = hit;
            target = number;
        }
    }
    if (!first) return;

    const Rock broken = game.rocks[target];
    game.rocks[target].size = 0;
    game.score += broken.size == 3 ? 20 : broken.size == 2 ? 50 : 100;
    bullet.time_left = 0;
    if (broken.size == 1) return;
    const Vec2f kick = perpendicular(first.normal) * random_between(game, 30, 60);
    add_rock(game, broken.size - 1, broken.position, broken.velocity + kick);
    add_rock(game, broken.size - 1, broken.position, broken.velocity - kick);
}

bool has_crashed(const Game& game, const RockNumbers& nearby) {
    if (game.ship.shield_time > 0) return false;
    auto corners = ship_outline;
    const PolygonViewf ship =
        transformed(placement(game.ship.position, game.ship.heading), PolygonViewf{ship_outline}, corners);
    return std::ranges::any_of(nearby, [&](std::uint32_t number) {
        const auto outline = outline_near(game.rocks[number], game.ship.position);
        return game.rocks[number].size != 0 && overlaps(ship, PolygonViewf{outline});
    });
}

Vec2f moved(Vec2f position, Vec2f velocity) {
    return wrap(position + velocity * step_time, 0, field);
}

}  // namespace

void step(Game& game, const Controls& controls) {
    if (game.rocks.empty()) start_wave(game);
    if (game.lives > 0) steer(game, controls);

    const std::vector<RockNumbers> nearby = find_pairs(game);
    for (std::size_t i = 0; Bullet & bullet : game.bullets) {
        shoot(game, bullet, nearby[i++]);
        bullet.position = moved(bullet.position, bullet.velocity);
        bullet.time_left -= step_time;
    }
    std::erase_if(game.bullets, [](const Bullet& bullet) { return bullet.time_left <= 0; });
    for (Rock& rock : game.rocks) {
        rock.position = moved(rock.position, rock.velocity);
        rock.angle = wrap(rock.angle + rock.spin * step_time);
    }
    game.ship.position = moved(game.ship.position, game.ship.velocity);

    if (game.lives > 0 && has_crashed(game, nearby.back())) {
        --game.lives;
        game.ship = {};
    }
    std::erase_if(game.rocks, [](const Rock& rock) { return rock.size == 0; });
}

}  // namespace example
