// The functions that a game takes from the C library, and the coordinates that are made of them.

#include "harness/case.hpp"
#include "harness/with_textbook.hpp"

#include <cmath>

namespace bench {
namespace {

using namespace raum;
using namespace sample;

constexpr const char* table = "Elementary functions and coordinates";

float signed_unit(Random& random) {
    return random.between(-1, 1);
}

float exponent(Random& random) {
    return random.between(-5, 5);
}

float positive(Random& random) {
    return random.between(0.01f, 10);
}

Anglef slope(Random& random) {
    return degrees(random.between(-85, 85));
}

void trigonometry() {
    Throughput<float(Anglef)>(table, "sin", angle)
        .raum([](auto& a) { return sin(a); })
        .peer(with_textbook, [](float a) { return std::sin(a); });
    Throughput<float(Anglef)>(table, "cos", angle)
        .raum([](auto& a) { return cos(a); })
        .peer(with_textbook, [](float a) { return std::cos(a); });
    Throughput<float(Anglef)>(table, "tan", slope)
        .raum([](auto& a) { return tan(a); })
        .peer(with_textbook, [](float a) { return std::tan(a); });
    Throughput<float(float)>(table, "arcsin", signed_unit)
        .raum([](float x) { return arcsin(x).radians(); })
        .peer(with_textbook, [](float x) { return std::asin(x); });
    Throughput<float(float)>(table, "arccos", signed_unit)
        .raum([](float x) { return arccos(x).radians(); })
        .peer(with_textbook, [](float x) { return std::acos(x); });
    Throughput<float(float)>(table, "arctan", exponent)
        .raum([](float x) { return arctan(x).radians(); })
        .peer(with_textbook, [](float x) { return std::atan(x); });
    Throughput<float(float, float)>(table, "arctan2", signed_unit, signed_unit)
        .raum([](float y, float x) { return arctan2(y, x).radians(); })
        .peer(with_textbook, [](float y, float x) { return std::atan2(y, x); });
}

void exponentials() {
    Throughput<float(float)>(table, "exp", exponent)
        .raum([](float x) { return raum::exp(x); })
        .peer(with_textbook, [](float x) { return std::exp(x); });
    Throughput<float(float)>(table, "log", positive)
        .raum([](float x) { return raum::log(x); })
        .peer(with_textbook, [](float x) { return std::log(x); });
    Throughput<float(float, float)>(table, "pow", positive, exponent)
        .raum([](float x, float y) { return raum::pow(x, y); })
        .peer(with_textbook, [](float x, float y) { return std::pow(x, y); });
}

// Coordinates are given as a vector, with angles in radians.
void coordinates() {
    Throughput<Vec2f(Vec2f)>(table, "to_polar", vec2)
        .raum([](auto& v) {
            const auto p = to_polar(v);
            return Vec2f{p.radius, p.angle.radians()};
        })
        .peer(with_textbook, [](auto& v) { return textbook::Vec2{length(v), std::atan2(v.y, v.x)}; });
    Throughput<Vec3f(Vec3f)>(table, "to_cylindrical", vec3)
        .raum([](auto& v) {
            const auto c = to_cylindrical(v);
            return Vec3f{c.radius, c.azimuth.radians(), c.height};
        })
        .peer(with_textbook,
              [](auto& v) { return textbook::Vec3{std::sqrt(v.x * v.x + v.z * v.z), std::atan2(v.x, v.z), v.y}; });
    Throughput<Vec3f(Vec3f)>(table, "to_spherical", vec3)
        .raum([](auto& v) {
            const auto s = to_spherical(v);
            return Vec3f{s.radius, s.azimuth.radians(), s.elevation.radians()};
        })
        .peer(with_textbook, [](auto& v) {
            const float radius = length(v);
            return textbook::Vec3{radius, std::atan2(v.x, v.z), std::asin(v.y / radius)};
        });
    Throughput<Vec2f(float, Anglef)>(table, "to_cartesian, polar", positive, angle)
        .raum([](float r, auto& a) { return to_cartesian(Polar<float>{r, a}); })
        .peer(with_textbook, [](float r, float a) { return textbook::Vec2{std::cos(a), std::sin(a)} * r; });
    Throughput<Vec3f(float, Anglef, float)>(table, "to_cartesian, cylindrical", positive, angle, signed_unit)
        .raum([](float r, auto& a, float y) { return to_cartesian(Cylindrical<float>{r, a, y}); })
        .peer(with_textbook,
              [](float r, float a, float y) { return textbook::Vec3{r * std::sin(a), y, r * std::cos(a)}; });
    Throughput<Vec3f(float, Anglef, Anglef)>(table, "to_cartesian, spherical", positive, angle, slope)
        .raum([](float r, auto& a, auto& e) { return to_cartesian(Spherical<float>{r, a, e}); })
        .peer(with_textbook, [](float r, float a, float e) {
            const float out = r * std::cos(e);
            return textbook::Vec3{out * std::sin(a), r * std::sin(e), out * std::cos(a)};
        });
}

const Suite angles(trigonometry, further);
const Suite powers(exponentials, further);
const Suite points(coordinates, further);

}  // namespace
}  // namespace bench
