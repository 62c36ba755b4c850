#include "harness/case.hpp"
#include "harness/with_textbook.hpp"

#include <algorithm>
#include <cmath>

namespace bench {
namespace {

using namespace raum;
using namespace sample;

constexpr const char* table = "Scalars";

float number(Random& random) {
    return random.between(-100, 100);
}

float period(Random& random) {
    return random.between(1, 20);
}

int whole(Random& random) {
    return static_cast<int>(random.between(-1000, 1000));
}

int whole_period(Random& random) {
    return static_cast<int>(period(random));
}

/// Up to five turns either way.
Anglef heading(Random& random) {
    return angle(random) * 10;
}

void rounding() {
    Throughput<float(float)>(table, "floor", number)
        .raum([](float x) { return raum::floor(x); })
        .peer(with_textbook, [](float x) { return std::floor(x); });
    Throughput<float(float)>(table, "ceil", number)
        .raum([](float x) { return raum::ceil(x); })
        .peer(with_textbook, [](float x) { return std::ceil(x); });
    Throughput<float(float)>(table, "round", number)
        .raum([](float x) { return raum::round(x); })
        .peer(with_textbook, [](float x) { return std::round(x); });
    Throughput<float(float)>(table, "fract", number)
        .raum([](float x) { return fract(x); })
        .peer(with_textbook, [](float x) { return x - std::floor(x); });
    Throughput<int(float)>(table, "floor_to_int", number)
        .raum([](float x) { return floor_to_int(x); })
        .peer(with_textbook, [](float x) { return static_cast<int>(std::floor(x)); });
    Throughput<float(float, float)>(table, "snap", number, period)
        .raum([](float x, float step) { return snap(x, step); })
        .peer(with_textbook, [](float x, float step) { return std::round(x / step) * step; });
    Throughput<float(float)>(table, "sign", number)
        .raum([](float x) { return sign(x); })
        .peer(with_textbook, [](float x) { return static_cast<float>((x > 0) - (x < 0)); });
    Throughput<float(float, float)>(table, "clamp", number, period)
        .raum([](float x, float limit) { return raum::clamp(x, -limit, limit); })
        .peer(with_textbook, [](float x, float limit) { return std::min(std::max(x, -limit), limit); });
    Throughput<float(float)>(table, "saturate", [](Random& random) {
        return random.between(-1, 2);
    }).raum([](float x) {
          return saturate(x);
      }).peer(with_textbook, [](float x) { return std::min(std::max(x, 0.0f), 1.0f); });
    Throughput<float(float)>(table, "sqrt", period)
        .raum([](float x) { return raum::sqrt(x); })
        .peer(with_textbook, [](float x) { return std::sqrt(x); });
    Throughput<bool(float, float)>(table, "approx_equal", number, number)
        .raum([](float a, float b) { return approx_equal(a, b, 50.0f); })
        .peer(with_textbook, [](float a, float b) { return std::abs(a - b) <= 50.0f; });
}

float plain_mod(float a, float b) {
    return a - b * std::floor(a / b);
}

/// The shortest step that is `step` in a world of that size.
float plain_shortest(float step, float size) {
    return step - size * std::floor(step / size + 0.5f);
}

int plain_mod(int a, int b) {
    const int rest = a % b;
    return rest < 0 ? rest + b : rest;
}

void remainders() {
    Throughput<float(float, float)>(table, "floor_mod", number, period)
        .raum([](float a, float b) { return floor_mod(a, b); })
        .peer(with_textbook, [](float a, float b) { return plain_mod(a, b); });
    Throughput<float(float, float)>(table, "floor_div", number, period)
        .raum([](float a, float b) { return floor_div(a, b); })
        .peer(with_textbook, [](float a, float b) { return std::floor(a / b); });
    Throughput<float(float, float)>(table, "wrap", number, period)
        .raum([](float x, float hi) { return wrap(x, -1.0f, hi); })
        .peer(with_textbook, [](float x, float hi) { return plain_mod(x + 1, hi + 1) - 1; });
    Throughput<float(float, float, float)>(table, "wrapped_delta", number, number, period)
        .raum([](float from, float to, float size) { return wrapped_delta(from, to, size); })
        .peer(with_textbook, [](float from, float to, float size) { return plain_shortest(to - from, size); });

    Throughput<int(int, int)>(table, "floor_mod, int", whole, whole_period)
        .raum([](int a, int b) { return floor_mod(a, b); })
        .peer(with_textbook, [](int a, int b) { return plain_mod(a, b); });
    Throughput<int(int, int)>(table, "floor_div, int", whole, whole_period)
        .raum([](int a, int b) { return floor_div(a, b); })
        .peer(with_textbook, [](int a, int b) { return a / b - (a % b < 0); });
    Throughput<int(int, int)>(table, "wrap, int", whole, whole_period)
        .raum([](int x, int hi) { return wrap(x, -1, hi); })
        .peer(with_textbook, [](int x, int hi) { return plain_mod(x + 1, hi + 1) - 1; });
    Throughput<int(int, int, int)>(table, "wrapped_delta, int", whole, whole, whole_period)
        .raum([](int from, int to, int size) { return wrapped_delta(from, to, size); })
        .peer(with_textbook, [](int from, int to, int size) {
            const int ahead = plain_mod(to - from, size);
            return 2 * ahead > size ? ahead - size : ahead;
        });

    constexpr float turn = 2 * pi<float>;
    Throughput<float(Anglef)>(table, "wrap, angle", heading)
        .raum([](auto& a) { return wrap(a).radians(); })
        .peer(with_textbook, [](float a) { return plain_shortest(a, turn); });
    Throughput<float(Anglef, Anglef)>(table, "shortest_turn", heading, heading)
        .raum([](auto& from, auto& to) { return shortest_turn(from, to).radians(); })
        .peer(with_textbook, [](float from, float to) { return plain_shortest(to - from, turn); });
    Throughput<float(Anglef, Anglef, float)>(table, "lerp_shortest", heading, heading, fraction)
        .raum([](auto& from, auto& to, float t) { return lerp_shortest(from, to, t).radians(); })
        .peer(with_textbook, [](float from, float to, float t) { return from + plain_shortest(to - from, turn) * t; });
}

void easing() {
    Throughput<float(float, float, float)>(table, "lerp", number, number, fraction)
        .raum([](float a, float b, float t) { return raum::lerp(a, b, t); })
        .peer(with_textbook, [](float a, float b, float t) { return a + (b - a) * t; });
    Throughput<float(float, float, float)>(table, "inverse_lerp", fraction, period, number)
        .raum([](float a, float b, float x) { return inverse_lerp(a, b, x); })
        .peer(with_textbook, [](float a, float b, float x) { return (x - a) / (b - a); });
    Throughput<float(float, float, float, float, float)>(table, "remap", period, fraction, period, number, number)
        .raum([](float x, float a, float b, float c, float d) { return remap(x, a, b, c, d); })
        .peer(with_textbook,
              [](float x, float a, float b, float c, float d) { return c + (d - c) * ((x - a) / (b - a)); });
    Throughput<float(float, float, float)>(table, "smoothstep", fraction, period, period)
        .raum([](float a, float b, float x) { return smoothstep(a, b, x); })
        .peer(with_textbook, [](float a, float b, float x) {
            const float t = std::min(std::max((x - a) / (b - a), 0.0f), 1.0f);
            return t * t * (3 - 2 * t);
        });
    Throughput<float(float, float, float)>(table, "move_toward", number, number, period)
        .raum([](float from, float to, float step) { return move_toward(from, to, step); })
        .peer(with_textbook, [](float from, float to, float step) {
            return std::abs(to - from) <= step ? to : from + std::copysign(step, to - from);
        });
    Throughput<float(float, float, float, float)>(table, "damp", number, number, fraction, [](Random& random) {
        return random.between(0.004f, 0.034f);
    }).raum([](float x, float target, float half_life, float dt) {
          return damp(x, target, half_life, dt);
      }).peer(with_textbook, [](float x, float target, float half_life, float dt) {
        return target + (x - target) * std::exp2(-dt / half_life);
    });
}

const Suite rounded(rounding, further);
const Suite wrapped(remainders, further);
const Suite eased(easing, further);

}  // namespace
}  // namespace bench
