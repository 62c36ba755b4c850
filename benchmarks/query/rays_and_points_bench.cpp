#include "query/careless_rays.hpp"
#include "query/query_row.hpp"

#include <string>

namespace bench {
namespace {

using namespace raum;
using scene::Point;
using scene::shapes;
using enum scene::Place;

constexpr const char* table = "Rays and points beside careless code";
/// Bounding the rounding costs about 2 ns, so a row can miss this where careless code takes under 4 ns.
constexpr Target floor_of_a_row{.at_least = 0.6};

// Each shape laid along the axes, as floors, walls and characters are.
template <detail::Shape S>
S aligned(const S& shape) {
    return shape;
}
template <int N>
Segment<float, N> aligned(const Segment<float, N>& s) {
    return {s.a, s.a + Point<N>::unit_x() * distance(s.a, s.b)};
}
template <int N>
Ray<float, N> aligned(const Ray<float, N>& r) {
    return {r.origin, Point<N>::unit_x() * length(r.direction)};
}
Planef aligned(const Planef& plane) {
    return {Vec3f::unit_y(), plane.d};
}
template <int N>
Capsule<float, N> aligned(const Capsule<float, N>& c) {
    const Point<N> middle = (c.a + c.b) / 2, half = Point<N>::unit_y() / 2;
    return {middle - half, middle + half, c.radius};
}
template <int N>
Obb<float, N> aligned(const Obb<float, N>& box) {
    return {box.center, box.half_extents};
}
template <int N>
Triangle<float, N> aligned(const Triangle<float, N>& t) {
    const Point<N> across = Point<N>::unit_x(), along = Point<N>::unit(N - 1);
    const Point<N> corner = t.a * 0.2f - (across + along) / 2;
    return {corner, corner + along * (1.5f + t.b.x / 4), corner + across * (1.5f + t.c.x / 4)};
}

/// Shapes along the axes; rays along an axis, which pass the middle by up to 0.7; and points that are on the surface,
/// or off it by 1e-3 either way.
template <detail::Shape S, int N = detail::dimension_of<S>>
struct Resting {
    std::array<S, scene::count> targets;
    std::array<Ray<float, N>, scene::count> rays;
    std::array<Point<N>, scene::count> points;

    [[gnu::noinline]] static const Resting& scene() {
        static Resting kept;
        Random random(N);
        const auto one_of = [&](int choices) { return floor_to_int(random.between(0, static_cast<float>(choices))); };
        for (std::size_t i = 0; i < scene::count; ++i) {
            const S& shape = kept.targets[i] = aligned(shapes<S>(middle)[i]);
            const int axis = one_of(N);
            Point<N> start = scene::scatter<N>(random) * 0.7f;
            start[axis] = one_of(2) == 0 ? 3 : -3;
            kept.rays[i] = {start, Point<N>::unit(axis) * -sign(start[axis])};
            const Point<N> foot(closest_point(typename sample::InDouble<S>::Type(shape), Vec<double, N>(start)));
            const Point<N> outward = normalize(start - foot);
            kept.points[i] = foot + outward * (1e-3f * static_cast<float>(one_of(3) - 1));
        }
        return kept;
    }
};

/// A query of raum's and its careless peer, on scattered and on resting operands.
template <std::default_initializable Ours, std::default_initializable Peer, detail::Shape A, detail::Shape B>
void rows(const char* query, const std::string& name, Ours ours, Peer peer, const A* a, const B* b, const A* resting_a,
          const B* resting_b) {
    // Careless code loses digits where a ray grazes, and a gap of 1e-3 has few to lose.
    QueryRow(table, query, (name + ", scattered").c_str(), floor_of_a_row, {.tolerance = 1e-4, .exceptions = 5})
        .raum(ours, a, b)
        .add("careless", Role::peer, peer, a, b);
    QueryRow(table, query, (name + ", resting").c_str(), floor_of_a_row, {.tolerance = 2e-3})
        .raum(ours, resting_a, resting_b)
        .add("careless", Role::peer, peer, resting_a, resting_b);
}

/// The rows of each query that careless code has for the shape.
template <detail::Shape S, int N = detail::dimension_of<S>>
void shape_rows(const char* name) {
    namespace careless = careless_points;
    const Resting<S>& rest = Resting<S>::scene();
    const auto ray_rows = [&](const char* query, auto ours, auto peer) {
        rows(query, name, ours, peer, shapes<Ray<float, N>>(afar), shapes<S>(middle), rest.rays.data(),
             rest.targets.data());
    };
    const auto point_rows = [&](const char* query, auto ours, auto peer) {
        rows(query, name, ours, peer, shapes<S>(middle), shapes<Point<N>>(beside), rest.targets.data(),
             rest.points.data());
    };
    if constexpr (requires(S s) { careless::cast(rest.rays[0], s); }) {
        ray_rows(
            "raycast", [](auto& r, auto& s) { return raycast(r, s); },
            [](auto& r, auto& s) { return careless::cast(r, s); });
    }
    if constexpr (requires(S s) { careless::span_in(rest.rays[0], s); }) {
        ray_rows(
            "clip", [](auto& r, auto& s) { return clip(r, s); },
            [](auto& r, auto& s) { return careless::span_in(r, s); });
    }
    point_rows(
        "closest_point", [](auto& s, auto& p) { return closest_point(s, p); },
        [](auto& s, auto& p) { return careless::nearest(s, p); });
    point_rows(
        "distance", [](auto& s, auto& p) { return distance(s, p); },
        [](auto& s, auto& p) { return careless::gap(s, p); });
    if constexpr (requires(S s) { careless::signed_gap(s, rest.points[0]); }) {
        point_rows(
            "signed_distance", [](auto& s, auto& p) { return signed_distance(s, p); },
            [](auto& s, auto& p) { return careless::signed_gap(s, p); });
    }
}

void all_rows() {
    shape_rows<Segmentf>("segment");
    shape_rows<Rayf>("ray");
    shape_rows<Planef>("plane");
    shape_rows<Spheref>("sphere");
    shape_rows<Capsulef>("capsule");
    shape_rows<Aabbf>("Aabb");
    shape_rows<Obbf>("Obb");
    shape_rows<Trianglef>("triangle");
    shape_rows<Segment2f>("Segment2");
    shape_rows<Ray2f>("Ray2");
    shape_rows<Circlef>("circle");
    shape_rows<Capsule2f>("Capsule2");
    shape_rows<Aabb2f>("Aabb2");
    shape_rows<Obb2f>("Obb2");
    shape_rows<Triangle2f>("Triangle2");
}

const Suite suite(all_rows);

}  // namespace
}  // namespace bench
