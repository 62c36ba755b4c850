#include "camera/textbook_camera.hpp"
#include "harness/case.hpp"

namespace bench {
namespace {

using namespace raum;
using namespace sample;
namespace tb = textbook;

constexpr const char* table = "Culling of other shapes";

// One frustum serves a whole pass, and the compiler does not know it. It sees about a third of the shapes.
Frustumf frustum;
std::array<tb::Plane, 6> planes;
std::array<tb::Vec3, 8> corners;

float height(const tb::Plane& plane, tb::Vec3 p) {
    return dot(plane.normal, p) + plane.d;
}

/// 1 if `reach(plane)` is negative for no plane, and else 0.
template <std::invocable<const tb::Plane&> Reach>
float within_all(const Reach& reach) {
    for (const tb::Plane& plane : planes) {
        if (reach(plane) < 0) return 0;
    }
    return 1;
}

template <Plain S, Sampler<S> Near>
S scattered(Random& random) {
    const Posef shift{vec3(random) * 5, {}};
    return transformed(shift, Near(random));
}

Vec3f scattered_point(Random& random) {
    return vec3(random) * 5;
}

void culling() {
    Random random(1);
    frustum = frustum_of(camera(random));
    planes = TextbookShapes::from(frustum);

    constexpr auto see = [](auto& shape) { return static_cast<float>(may_see(frustum, shape)); };
    constexpr auto hold = [](auto& shape) { return static_cast<float>(contains(frustum, shape)); };
    Case<float(Vec3f), throughput_only>(table, "may_see, point", scattered_point)
        .raum(see)
        .peer(with_textbook_shapes, [](auto& p) { return within_all([&](auto& plane) { return height(plane, p); }); });
    Case<float(Spheref), throughput_only>(table, "may_see, sphere", scattered<Spheref, sphere>)
        .raum(see)
        .peer(with_textbook_shapes,
              [](auto& s) { return within_all([&](auto& plane) { return height(plane, s.center) + s.radius; }); });
    Case<float(Capsulef), throughput_only>(table, "may_see, capsule", scattered<Capsulef, capsule>)
        .raum(see)
        .peer(with_textbook_shapes, [](auto& c) {
            return within_all([&](auto& plane) { return std::max(height(plane, c.a), height(plane, c.b)) + c.radius; });
        });
    Case<float(Trianglef), throughput_only>(table, "may_see, triangle", scattered<Trianglef, triangle>)
        .raum(see)
        .peer(with_textbook_shapes, [](auto& t) {
            return within_all([&](auto& plane) {
                return std::max(std::max(height(plane, t.a), height(plane, t.b)), height(plane, t.c));
            });
        });
    Case<float(Obbf), throughput_only>(table, "may_see, Obb", scattered<Obbf, obb>)
        .raum(see)
        .peer(with_textbook_shapes, [](auto& box) {
            const tb::Mat3 axes = tb::axes_of(box.rotation);
            return within_all([&](auto& plane) {
                const tb::Vec3 local{dot(plane.normal, axes.x), dot(plane.normal, axes.y), dot(plane.normal, axes.z)};
                return height(plane, box.center) + dot(absolute(local), box.half);
            });
        });
    Case<float(Spheref), throughput_only>(table, "contains, frustum and sphere", scattered<Spheref, sphere>)
        .raum(hold)
        .peer(with_textbook_shapes,
              [](auto& s) { return within_all([&](auto& plane) { return height(plane, s.center) - s.radius; }); });
    Case<float(Aabbf), throughput_only>(table, "contains, frustum and Aabb", scattered<Aabbf, aabb>)
        .raum(hold)
        .peer(with_textbook_shapes, [](auto& box) {
            const tb::Vec3 center = (box.min + box.max) * 0.5f;
            const tb::Vec3 half = box.max - center;
            return within_all([&](auto& plane) { return height(plane, center) - dot(absolute(plane.normal), half); });
        });
}

/// The faces of the box, and each of its axes across each of the frustum's six directions of edge.
bool has_no_separating_axis(tb::Vec3 center, tb::Vec3 half) {
    const auto separates = [&](tb::Vec3 axis) {
        float low = FLT_MAX;
        float high = -FLT_MAX;
        for (const tb::Vec3& corner : corners) {
            low = std::min(low, dot(axis, corner - center));
            high = std::max(high, dot(axis, corner - center));
        }
        return std::max(low, -high) > dot(absolute(axis), half);
    };
    for (const tb::Vec3 axis : {tb::Vec3{1, 0, 0}, tb::Vec3{0, 1, 0}, tb::Vec3{0, 0, 1}}) {
        if (separates(axis) || separates(cross(axis, corners[5] - corners[4])) ||
            separates(cross(axis, corners[6] - corners[4])))
            return false;
        for (std::size_t i = 0; i < 4; ++i) {
            if (separates(cross(axis, corners[i + 4] - corners[i]))) return false;
        }
    }
    return true;
}

void exact_culling() {
    Random random(1);
    corners = std::bit_cast<std::array<tb::Vec3, 8>>(corners_of(frustum_of(camera(random))));
    Case<float(Aabbf), throughput_only>(table, "overlaps, frustum and Aabb", scattered<Aabbf, aabb>)
        .raum([](auto& box) { return static_cast<float>(overlaps(frustum, box)); })
        .peer(with_textbook_shapes, [](auto& box) {
            const tb::Vec3 center = (box.min + box.max) * 0.5f;
            const tb::Vec3 half = box.max - center;
            int cutting = 0;
            for (const tb::Plane& plane : planes) {
                const float radius = dot(absolute(plane.normal), half);
                if (height(plane, center) < -radius) return 0.0f;
                cutting += height(plane, center) < radius;
            }
            return static_cast<float>(cutting < 2 || has_no_separating_axis(center, half));
        });
}

const Suite suite(culling, further);
const Suite exact(exact_culling, further);

}  // namespace
}  // namespace bench
