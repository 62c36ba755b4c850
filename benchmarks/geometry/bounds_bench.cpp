#include "geometry/textbook_shapes.hpp"
#include "harness/case.hpp"

namespace bench {
namespace {

using namespace raum;
using namespace sample;

constexpr const char* table = "Bounds";

using Cloud = std::array<Vec3f, 16>;
using Corners = std::array<Vec3f, 8>;

Cloud cloud(Random& random) {
    Cloud points;
    for (Vec3f& p : points) p = vec3(random);
    return points;
}

/// Any two of these overlap. The textbook's intersection of two that do not is no particular box.
Aabbf central_aabb(Random& random) {
    const Vec3f low = -half_extents(random);
    return {low, half_extents(random)};
}

void bounds() {
    constexpr auto by_raum = [](auto& shape) { return bounds_of(shape); };
    Case<Aabbf(Cloud), throughput_only>(table, "bounds_of, 16 points", cloud)
        .raum(by_raum)
        .peer(with_textbook_shapes, [](auto& points) {
            textbook::Aabb box{points[0], points[0]};
            for (const textbook::Vec3& p : points) box = {lower(box.min, p), upper(box.max, p)};
            return box;
        });
    Case<Aabbf(Spheref), throughput_only>(table, "bounds_of, sphere", sphere)
        .raum(by_raum)
        .peer(with_textbook_shapes, [](auto& s) {
            return textbook::Aabb{s.center - textbook::all_of_size(s.radius),
                                  s.center + textbook::all_of_size(s.radius)};
        });
    Case<Aabbf(Capsulef), throughput_only>(table, "bounds_of, capsule", capsule)
        .raum(by_raum)
        .peer(with_textbook_shapes, [](auto& c) {
            return textbook::Aabb{lower(c.a, c.b) - textbook::all_of_size(c.radius),
                                  upper(c.a, c.b) + textbook::all_of_size(c.radius)};
        });
    Case<Aabbf(Trianglef), throughput_only>(table, "bounds_of, triangle", triangle)
        .raum(by_raum)
        .peer(with_textbook_shapes,
              [](auto& t) { return textbook::Aabb{lower(lower(t.a, t.b), t.c), upper(upper(t.a, t.b), t.c)}; });
    Case<Aabbf(Obbf), throughput_only>(table, "bounds_of, Obb", obb)
        .raum(by_raum)
        .peer(with_textbook_shapes, [](auto& box) {
            const textbook::Vec3 half = spread(textbook::axes_of(box.rotation), box.half);
            return textbook::Aabb{box.center - half, box.center + half};
        });
}

void combinations() {
    constexpr auto merged = [](auto& a, auto& b) { return merge(a, b); };
    Case<Aabbf(Aabbf, Aabbf), throughput_only>(table, "merge, two Aabb", aabb, aabb)
        .raum(merged)
        .peer(with_textbook_shapes,
              [](auto& a, auto& b) { return textbook::Aabb{lower(a.min, b.min), upper(a.max, b.max)}; });
    Case<Aabbf(Aabbf, Vec3f), throughput_only>(table, "merge, Aabb and point", aabb, vec3)
        .raum(merged)
        .peer(with_textbook_shapes, [](auto& a, auto& p) { return textbook::Aabb{lower(a.min, p), upper(a.max, p)}; });
    Case<Spheref(Spheref, Spheref), throughput_only>(table, "merge, spheres", sphere, sphere)
        .raum(merged)
        .peer(with_textbook_shapes, [](auto& a, auto& b) {
            const textbook::Vec3 offset = b.center - a.center;
            const float apart = length(offset);
            if (apart + b.radius <= a.radius) return a;
            if (apart + a.radius <= b.radius) return b;
            const float radius = (apart + a.radius + b.radius) * 0.5f;
            return textbook::Sphere{a.center + offset * ((radius - a.radius) / apart), radius};
        });
    Case<Aabbf(Aabbf, Aabbf), throughput_only>(table, "intersection_of", central_aabb, central_aabb)
        .raum([](auto& a, auto& b) { return intersection_of(a, b); })
        .peer(with_textbook_shapes,
              [](auto& a, auto& b) { return textbook::Aabb{upper(a.min, b.min), lower(a.max, b.max)}; });
    Case<Aabbf(Aabbf, float), throughput_only>(table, "expanded, Aabb", aabb, fraction)
        .raum([](auto& box, float margin) { return expanded(box, margin); })
        .peer(with_textbook_shapes, [](auto& box, float margin) {
            return textbook::Aabb{box.min - textbook::all_of_size(margin), box.max + textbook::all_of_size(margin)};
        });
}

void corners() {
    constexpr auto by_raum = [](auto& box) { return corners_of(box); };
    Case<Corners(Aabbf), throughput_only>(table, "corners_of, Aabb", aabb)
        .raum(by_raum)
        .peer(with_textbook_shapes, [](auto& box) {
            const auto& [l, h] = box;
            return std::array<textbook::Vec3, 8>{{l,
                                                  {h.x, l.y, l.z},
                                                  {l.x, h.y, l.z},
                                                  {h.x, h.y, l.z},
                                                  {l.x, l.y, h.z},
                                                  {h.x, l.y, h.z},
                                                  {l.x, h.y, h.z},
                                                  h}};
        });
    Case<Corners(Obbf), throughput_only>(table, "corners_of, Obb", obb)
        .raum(by_raum)
        .peer(with_textbook_shapes, [](auto& box) {
            const textbook::Mat3 axes = textbook::axes_of(box.rotation);
            const textbook::Vec3 x = axes.x * box.half.x;
            const textbook::Vec3 y = axes.y * box.half.y;
            const textbook::Vec3 low = box.center - axes.z * box.half.z;
            const textbook::Vec3 high = box.center + axes.z * box.half.z;
            return std::array{low - y - x,  low - y + x,  low + y - x,  low + y + x,
                              high - y - x, high - y + x, high + y - x, high + y + x};
        });
}

const Suite bounds_suite(bounds, further);
const Suite combination_suite(combinations, further);
const Suite corner_suite(corners, further);

}  // namespace
}  // namespace bench
