#include "harness/case.hpp"
#include "harness/with_glm.hpp"
#include "harness/with_textbook.hpp"

#include <algorithm>
#include <cmath>

namespace bench {
namespace {

using namespace raum;
using namespace sample;

constexpr const char* table = "Vectors by component, and curves";

Vec3f position(Random& random) {
    return vec3(random) * 100;
}

Vec4f position4(Random& random) {
    return vec4(random) * 100;
}

struct TextbookCells : Textbook {
    using Textbook::from;

    static std::array<int, 3> from(const Vec3i& v) { return {v.x, v.y, v.z}; }
};

void by_component() {
    Throughput<Vec3f(Vec3f, Vec3f)>(table, "max Vec3", vec3, vec3)
        .raum([](auto& a, auto& b) { return max(a, b); })
        .peer(with_glm, [](auto& a, auto& b) { return glm::max(a, b); });
    Throughput<Vec4f(Vec4f, float)>(table, "clamp Vec4", vec4, fraction)
        .raum([](auto& v, float limit) { return clamp(v, -limit, limit); })
        .peer(with_glm, [](auto& v, float limit) { return glm::clamp(v, -limit, limit); });
    Throughput<Vec4f(Vec4f)>(table, "saturate Vec4", vec4)
        .raum([](auto& v) { return saturate(v); })
        .peer(with_glm, [](auto& v) { return glm::clamp(v, 0.0f, 1.0f); });
    Throughput<Vec3f(Vec3f)>(table, "abs Vec3", vec3).raum([](auto& v) { return abs(v); }).peer(with_glm, [](auto& v) {
        return glm::abs(v);
    });
    Throughput<Vec3f(Vec3f)>(table, "sign Vec3", vec3)
        .raum([](auto& v) { return sign(v); })
        .peer(with_glm, [](auto& v) { return glm::sign(v); });
    Throughput<Vec3f(Vec3f)>(table, "floor Vec3", position)
        .raum([](auto& v) { return floor(v); })
        .peer(with_glm, [](auto& v) { return glm::floor(v); });
    Throughput<Vec3f(Vec3f)>(table, "round Vec3", position)
        .raum([](auto& v) { return round(v); })
        .peer(with_glm, [](auto& v) { return glm::round(v); });
    Throughput<Vec3f(Vec3f)>(table, "fract Vec3", position)
        .raum([](auto& v) { return fract(v); })
        .peer(with_glm, [](auto& v) { return glm::fract(v); });
    Throughput<Vec4f(Vec4f)>(table, "floor Vec4", position4)
        .raum([](auto& v) { return floor(v); })
        .peer(with_glm, [](auto& v) { return glm::floor(v); });
    Throughput<Vec4f(Vec4f)>(table, "sqrt Vec4", aligned4)
        .raum([](auto& v) { return sqrt(v); })
        .peer(with_glm, [](auto& v) { return glm::sqrt(v); });
    Throughput<Vec3i(Vec3f)>(table, "floor_to_int Vec3", position)
        .raum([](auto& v) { return floor_to_int(v); })
        .peer(Peer<TextbookCells>{}, [](auto& v) {
            return std::array{static_cast<int>(std::floor(v.x)), static_cast<int>(std::floor(v.y)),
                              static_cast<int>(std::floor(v.z))};
        });
    Throughput<float(Vec3f)>(table, "max_component", vec3)
        .raum([](auto& v) { return max_component(v); })
        .peer(with_textbook, [](auto& v) { return std::max(std::max(v.x, v.y), v.z); });
    Throughput<Vec3f(Vec4f)>(table, "perspective_divide", aligned4)
        .raum([](auto& v) { return perspective_divide(v); })
        .peer(with_glm, [](auto& v) { return glm_xyz(v / v.w); });
}

void comparisons() {
    Throughput<bool(Vec3f, Vec3f)>(table, "all_of is_less", vec3, vec3)
        .raum([](auto& a, auto& b) { return all_of(is_less(a, b)); })
        .peer(with_glm, [](auto& a, auto& b) { return glm::all(glm::lessThan(a, b)); });
    Throughput<Vec3f(Vec3f, Vec3f, Vec3f)>(table, "select by is_less", vec3, vec3, vec3)
        .raum([](auto& a, auto& b, auto& c) { return select(is_less(a, b), b, c); })
        .peer(with_glm, [](auto& a, auto& b, auto& c) { return glm::mix(c, b, glm::lessThan(a, b)); });
    Throughput<bool(Vec3f, Vec3f)>(table, "approx_equal Vec3", vec3, vec3)
        .raum([](auto& a, auto& b) { return approx_equal(a, b, 1.0f); })
        .peer(with_textbook, [](auto& a, auto& b) {
            return std::abs(a.x - b.x) <= 1 && std::abs(a.y - b.y) <= 1 && std::abs(a.z - b.z) <= 1;
        });
    Throughput<bool(Vec3f)>(table, "is_finite Vec3", vec3)
        .raum([](auto& v) { return is_finite(v); })
        .peer(with_textbook, [](auto& v) { return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z); });
}

void easing() {
    Throughput<Vec3f(Vec3f, Vec3f, float)>(table, "lerp Vec3", vec3, vec3, fraction)
        .raum([](auto& a, auto& b, float t) { return lerp(a, b, t); })
        .peer(with_glm, [](auto& a, auto& b, float t) { return glm::mix(a, b, t); })
        .peer(with_textbook, [](auto& a, auto& b, float t) { return a + (b - a) * t; });
    Throughput<Vec3f(Vec3f, float)>(table, "smoothstep Vec3", vec3, fraction)
        .raum([](auto& v, float edge) { return smoothstep(-edge, edge, v); })
        .peer(with_glm, [](auto& v, float edge) { return glm::smoothstep(-edge, edge, v); });
    Throughput<Vec3f(Vec3f, Vec3f, float, float)>(table, "damp Vec3", vec3, vec3, fraction, [](Random& random) {
        return random.between(0.004f, 0.034f);
    }).raum([](auto& v, auto& target, float half_life, float dt) {
          return damp(v, target, half_life, dt);
      }).peer(with_textbook, [](auto& v, auto& target, float half_life, float dt) {
        return target + (v - target) * std::exp2(-dt / half_life);
    });
}

using V = textbook::Vec3;

V plain_hermite(V p0, V m0, V p1, V m1, float t) {
    const float t2 = t * t, t3 = t2 * t;
    return p0 * (2 * t3 - 3 * t2 + 1) + m0 * (t3 - 2 * t2 + t) + p1 * (3 * t2 - 2 * t3) + m1 * (t3 - t2);
}

V plain_hermite_derivative(V p0, V m0, V p1, V m1, float t) {
    return (p1 - p0) * (6 * t * (1 - t)) + m0 * (3 * t * t - 4 * t + 1) + m1 * (3 * t * t - 2 * t);
}

auto curve(const char* name) {
    return Throughput<Vec3f(Vec3f, Vec3f, Vec3f, Vec3f, float)>(table, name, vec3, vec3, vec3, vec3, fraction);
}

void curves() {
    curve("bezier")
        .raum([](auto&... all) { return bezier(all...); })
        .peer(with_textbook, [](V a, V b, V c, V d, float t) {
            const float s = 1 - t;
            return a * (s * s * s) + b * (3 * s * s * t) + c * (3 * s * t * t) + d * (t * t * t);
        });
    curve("bezier_derivative")
        .raum([](auto&... all) { return bezier_derivative(all...); })
        .peer(with_textbook, [](V a, V b, V c, V d, float t) {
            const float s = 1 - t;
            return (b - a) * (3 * s * s) + (c - b) * (6 * s * t) + (d - c) * (3 * t * t);
        });
    curve("hermite").raum([](auto&... all) { return hermite(all...); }).peer(with_textbook, [](auto&... all) {
        return plain_hermite(all...);
    });
    curve("hermite_derivative")
        .raum([](auto&... all) { return hermite_derivative(all...); })
        .peer(with_textbook, [](auto&... all) { return plain_hermite_derivative(all...); });
    curve("catmull_rom")
        .raum([](auto&... all) { return catmull_rom(all...); })
        .peer(with_textbook,
              [](V a, V b, V c, V d, float t) { return plain_hermite(b, (c - a) * 0.5f, c, (d - b) * 0.5f, t); });
    curve("catmull_rom_derivative")
        .raum([](auto&... all) { return catmull_rom_derivative(all...); })
        .peer(with_textbook, [](V a, V b, V c, V d, float t) {
            return plain_hermite_derivative(b, (c - a) * 0.5f, c, (d - b) * 0.5f, t);
        });
}

const Suite components(by_component, further);
const Suite compared(comparisons, further);
const Suite eased(easing, further);
const Suite cubics(curves, further);

}  // namespace
}  // namespace bench
