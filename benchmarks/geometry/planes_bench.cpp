#include "geometry/textbook_shapes.hpp"
#include "harness/case.hpp"

namespace bench {
namespace {

using namespace raum;
using namespace sample;
namespace tb = textbook;

constexpr const char* table = "Planes and lines";

tb::Plane plane_across(tb::Vec3 point, tb::Vec3 direction) {
    const tb::Vec3 normal = normalize(direction);
    return {normal, -dot(normal, point)};
}

void planes() {
    Case<Planef(Vec3f, Vec3f), throughput_only>(table, "Plane::from_point_normal", vec3, vec3)
        .raum([](auto& p, auto& n) { return Planef::from_point_normal(p, n); })
        .peer(with_textbook_shapes, [](auto& p, auto& n) { return plane_across(p, n); });
    Case<Planef(Trianglef), throughput_only>(table, "Plane::from_points", triangle)
        .raum([](auto& t) { return Planef::from_points(t.a, t.b, t.c); })
        .peer(with_textbook_shapes, [](auto& t) { return plane_across(t.a, cross(t.b - t.a, t.c - t.a)); });
    Case<Planef(Vec3f, Vec3f, Vec3f), throughput_only>(table, "Plane::from_parametric", vec3, vec3, vec3)
        .raum([](auto& p, auto& u, auto& v) { return Planef::from_parametric(p, u, v); })
        .peer(with_textbook_shapes, [](auto& p, auto& u, auto& v) { return plane_across(p, cross(u, v)); });
    Case<Affine3f(Planef), throughput_only>(table, "reflection_in", plane)
        .raum([](auto& p) { return reflection_in(p); })
        .peer(with_textbook_shapes, [](auto& p) {
            const tb::Vec3 back = p.normal * -2;
            return tb::Affine{{tb::Vec3{1, 0, 0} + back * p.normal.x, tb::Vec3{0, 1, 0} + back * p.normal.y,
                               tb::Vec3{0, 0, 1} + back * p.normal.z},
                              back * p.d};
        });
}

void lines() {
    Case<Vec3f(Linef, Vec3f), throughput_only>(table, "closest_point, line of any direction", any_line, vec3)
        .raum([](auto& line, auto& p) { return closest_point(line, p); })
        .peer(with_textbook_shapes, [](auto& line, auto& p) {
            return line.origin +
                   line.direction * (dot(p - line.origin, line.direction) / dot(line.direction, line.direction));
        });
}

constexpr float cell_size = 0.125f;

/// Adds up the coordinates of the cells.
float walk_by_textbook(const tb::Ray& r) {
    const auto origin = std::bit_cast<std::array<float, 3>>(r.origin);
    const auto direction = std::bit_cast<std::array<float, 3>>(r.direction);
    std::array<int, 3> cell{};
    std::array<int, 3> step{};
    std::array<float, 3> exit{};
    std::array<float, 3> stride{};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const float start = std::floor(origin[axis] / cell_size);
        cell[axis] = static_cast<int>(start);
        step[axis] = direction[axis] > 0 ? 1 : -1;
        exit[axis] = ((direction[axis] > 0 ? start + 1 : start) * cell_size - origin[axis]) / direction[axis];
        stride[axis] = cell_size / std::abs(direction[axis]);
    }
    int sum = 0;
    const auto advance = [&](std::size_t axis) {
        const float t = exit[axis];
        cell[axis] += step[axis];
        exit[axis] += stride[axis];
        return t;
    };
    for (float t = 0; t <= 1;) {
        sum += cell[0] + cell[1] + cell[2];
        if (exit[0] <= exit[1] && exit[0] <= exit[2])
            t = advance(0);
        else
            t = exit[1] <= exit[2] ? advance(1) : advance(2);
    }
    return static_cast<float>(sum);
}

void grids() {
    Case<float(Rayf), throughput_only>(table, "for_each_cell, about 13 cells", ray)
        .raum([](auto& r) {
            int sum = 0;
            for_each_cell(r, cell_size, 1.0f, [&](const Vec3i& cell, float /*t*/) { sum += cell.x + cell.y + cell.z; });
            return static_cast<float>(sum);
        })
        .peer(with_textbook_shapes, [](auto& r) { return walk_by_textbook(r); });
}

const Suite plane_suite(planes, further);
const Suite line_suite(lines, further);
const Suite grid_suite(grids, further);

}  // namespace
}  // namespace bench
