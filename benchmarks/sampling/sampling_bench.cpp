// The peers are the same maps of the same numbers, with the standard library's functions.
#include "geometry/textbook_shapes.hpp"
#include "harness/case.hpp"

#include <raum/sampling.hpp>

#include <numbers>

namespace bench {
namespace {

using namespace raum;
using namespace sample;
namespace tb = textbook;

constexpr const char* table = "Sampling";

Vec3f three_shares(Random& random) {
    return {random.between(0, 1), random.between(0, 1), random.between(0, 1)};
}

Vec2f two_shares(Random& random) {
    return three_shares(random).xy();
}

tb::Vec2 on_circle(float u, float radius) {
    const float angle = 2 * std::numbers::pi_v<float> * u;
    return {radius * std::cos(angle), radius * std::sin(angle)};
}

tb::Vec3 on_sphere(float u, float v) {
    const float z = 1 - 2 * u;
    const tb::Vec2 p = on_circle(v, std::sqrt(1 - z * z));
    return {p.x, p.y, z};
}

void samplers() {
    Throughput<Vec3f(Vec2f)>(table, "uniform_direction", two_shares)
        .raum([](auto& u) { return uniform_direction(u); })
        .peer(with_textbook, [](auto& u) { return on_sphere(u.x, u.y); });
    Throughput<Vec3f(Vec3f, Vec2f)>(table, "cosine_direction", unit3, two_shares)
        .raum([](auto& normal, auto& u) { return cosine_direction(normal, u); })
        .peer(with_textbook, [](auto& n, auto& u) {
            const float side = std::copysign(1.0f, n.z);
            const float a = -1 / (side + n.z);
            const float b = n.x * n.y * a;
            const tb::Vec2 p = on_circle(u.y, std::sqrt(u.x));
            return tb::Vec3{1 + side * n.x * n.x * a, side * b, -side * n.x} * p.x +
                   tb::Vec3{b, side + n.y * n.y * a, -n.y} * p.y + n * std::sqrt(1 - u.x);
        });
    Throughput<Quatf(Vec3f)>(table, "uniform_rotation", three_shares)
        .raum([](auto& u) { return uniform_rotation(u); })
        .peer(with_textbook, [](auto& u) {
            const tb::Vec2 xy = on_circle(u.y, std::sqrt(u.x));
            const tb::Vec2 wz = on_circle(u.z, std::sqrt(1 - u.x));
            return tb::Quat{xy.x, xy.y, wz.y, wz.x};
        });
    Throughput<Vec3f(Spheref, Vec3f)>(table, "point_in, sphere", sphere, three_shares)
        .raum([](auto& s, auto& u) { return point_in(s, u); })
        .peer(with_textbook_shapes,
              [](auto& s, auto& u) { return s.center + on_sphere(u.x, u.y) * (s.radius * std::cbrt(u.z)); });
    Throughput<Vec3f(Trianglef, Vec2f)>(table, "point_in, triangle", triangle, two_shares)
        .raum([](auto& t, auto& u) { return point_in(t, u); })
        .peer(with_textbook_shapes, [](auto& t, auto& u) {
            const float shift = std::min(u.x, u.y) / 2;
            return t.a + (t.b - t.a) * (u.x - shift) + (t.c - t.a) * (u.y - shift);
        });
    Throughput<Vec3f(Aabbf, Vec3f)>(table, "point_in, Aabb", aabb, three_shares)
        .raum([](auto& box, auto& u) { return point_in(box, u); })
        .peer(with_textbook_shapes, [](auto& box, auto& u) {
            const tb::Vec3 size = box.max - box.min;
            return box.min + tb::Vec3{size.x * u.x, size.y * u.y, size.z * u.z};
        });
    Throughput<Vec3f(Aabbf, Vec2f)>(table, "point_on, Aabb", aabb, two_shares)
        .raum([](auto& box, auto& u) { return point_on(box, u); })
        .peer(with_textbook_shapes, [](auto& box, auto& u) {
            const tb::Vec3 s = box.max - box.min;
            const tb::Vec3 areas{s.y * s.z, s.z * s.x, s.x * s.y};
            const float side = u.x < 0.5f ? 0 : 1;
            const float place = (2 * u.x - side) * (areas.x + areas.y + areas.z);
            const tb::Vec3 p = place < areas.x             ? tb::Vec3{side, place / areas.x, u.y}
                               : place < areas.x + areas.y ? tb::Vec3{u.y, side, (place - areas.x) / areas.y}
                                                           : tb::Vec3{(place - areas.x - areas.y) / areas.z, u.y, side};
            return box.min + tb::Vec3{s.x * p.x, s.y * p.y, s.z * p.z};
        });
}

const Suite suite(samplers, further);

}  // namespace
}  // namespace bench
