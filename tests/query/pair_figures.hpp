// Shapes as plain numbers, so that one compiled test serves every pair of types.
#pragma once

#include "geometry/reference.hpp"

#include <array>
#include <cstdint>
#include <iomanip>
#include <sstream>
#include <string>

namespace raum::test::pairs {

/// A user's shape is the hull of four points, and a curved one has a radius round that. Both polygons have four
/// corners, and the third of a dart points inward.
enum class FigureKind : std::uint8_t {
    point,
    segment,
    triangle,
    sphere,
    capsule,
    aabb,
    obb,
    hull,
    user,
    curved_user,
    line,
    ray,
    plane,
    convex_polygon,
    dart,
};

struct KindFacts {
    const char* name;
    std::size_t points;
    bool has_radius = false;
    bool has_vector = false;
};

inline constexpr KindFacts kinds[] = {
    {"point", 1},
    {"segment", 2},
    {"triangle", 3},
    {"sphere", 1, true},
    {"capsule", 2, true},
    {"aabb", 2},
    {"obb", 1, false, true},
    {"hull", 5},
    {"user", 4},
    {"curved user", 4, true},
    {"line", 1, false, true},
    {"ray", 1, false, true},
    {"plane", 0, false, true},
    {"convex polygon", 4},
    {"dart", 4},
};

struct Figure {
    FigureKind kind{};
    std::array<Exact, 5> points{};
    Exact vector{};          ///< A direction, a normal, or half extents.
    Exact turn{};            ///< The x, y and z of a quaternion.
    long double turn_w = 1;  ///< Its w; in 2D, the angle in degrees.
    long double radius = 0;
    long double d = 0;      ///< Of a plane.
    bool is_empty = false;  ///< Of a shape that has a size, or a span of points.

    [[nodiscard]] const KindFacts& facts() const { return kinds[static_cast<std::size_t>(kind)]; }
    [[nodiscard]] bool is_bounded() const { return kind < FigureKind::line || kind > FigureKind::plane; }
};

/// Every number in it is exact in the type that raum is asked in.
struct Scene {
    int dimension = 3;
    bool in_double = false;
    Figure a;
    Figure b;
    Exact motion{};  ///< Of `a`.
    Exact origin{};  ///< What the figures lie round.

    [[nodiscard]] bool has_contacts() const { return a.is_bounded() || b.is_bounded(); }
    [[nodiscard]] bool has(FigureKind kind) const { return a.kind == kind || b.kind == kind; }
    [[nodiscard]] long double rounding() const { return in_double ? eps<double> : eps<float>; }
};

/// A contact with its depth, or a hit with its t.
struct Meeting {
    bool found = false;
    long double amount = 0;
    Exact point{};
    Exact normal{};
};

struct Answers {
    bool overlaps = false;
    long double distance = 0;
    Exact on_a{};
    Exact on_b{};
    Meeting contact;
    Meeting hit;
};

inline bool exists_in(FigureKind kind, int dimension) {
    return dimension == 2 ? kind != FigureKind::plane : kind <= FigureKind::plane;
}

/// What raum's five queries say. It is in pair_table_test.cpp, so that they are compiled once.
Answers ask(const Scene& scene);

inline Exact along(const Exact& from, const Exact& direction, long double t = 1) {
    return from - direction * -t;
}

inline Scene reversed(Scene scene) {
    std::swap(scene.a, scene.b);
    scene.motion = scene.motion * -1;
    return scene;
}

inline Figure moved(Figure figure, const Exact& offset) {
    for (Exact& p : figure.points) p = along(p, offset);
    figure.d -= inner(figure.vector, offset);
    return figure;
}

inline Figure resized(Figure figure, long double factor) {
    for (Exact& p : figure.points) p = p * factor;
    if (figure.kind != FigureKind::plane) figure.vector = figure.vector * factor;
    figure.radius *= factor;
    figure.d *= factor;
    return figure;
}

inline std::string text_of(const Scene& scene) {
    std::ostringstream out;
    const auto print = [&](const char* name, const Exact& v) {
        out << ' ' << name << '{' << v.x << ", " << v.y << ", " << v.z << '}';
    };
    out << std::setprecision(scene.in_double ? 17 : 9) << scene.dimension << (scene.in_double ? "D double" : "D float");
    print("motion ", scene.motion);
    for (const Figure& figure : {scene.a, scene.b}) {
        out << '\n' << figure.facts().name;
        for (std::size_t i = 0; i < figure.facts().points; ++i) print("", figure.points[i]);
        if (figure.facts().has_vector) print("", figure.vector);
        if (figure.facts().has_radius) out << " radius " << figure.radius;
        if (figure.kind == FigureKind::plane) out << " d " << figure.d;
        if (figure.kind != FigureKind::obb) continue;
        print("turn ", figure.turn);
        out << ' ' << figure.turn_w;
    }
    return out.str();
}

}  // namespace raum::test::pairs
