#include "geometry/textbook_transforms.hpp"
#include "harness/case.hpp"
#include "harness/with_cglm.hpp"

namespace bench {
namespace {

using namespace raum;
using namespace sample;
namespace tb = textbook;

constexpr const char* table = "Transformed shapes";
constexpr auto by_raum = [](auto& x, auto& shape) { return transformed(x, shape); };

Posef pose(Random& random) {
    return {vec3(random), unit_quat(random)};
}

Affine3f node_affine(Random& random) {
    return to_affine3(scene_node(random));
}

// The textbook's turned box is right only under an even scale.
Transformf even_node(Random& random) {
    return {vec3(random), unit_quat(random), Vec3f::splat(0.5f + fraction(random))};
}

Affine3f even_affine(Random& random) {
    return to_affine3(even_node(random));
}

Mat4f node_matrix(Random& random) {
    return to_mat4(scene_node(random));
}

struct CglmBoxes : Cglm {
    using Box = CglmValue<float[2][3], alignof(cglm::vec3)>;  // NOLINT(*-avoid-c-arrays)

    using Cglm::component;
    using Cglm::from;

    static Box from(const Aabbf& box) { return std::bit_cast<Box>(box); }
    static float component(const Box& box, int index) { return box.raw[index / 3][index % 3]; }
};

void flat_shapes() {
    Case<Rayf(Affine3f, Rayf), throughput_only>(table, "ray by Affine3", node_affine, ray)
        .raum(by_raum)
        .peer(with_textbook_shapes,
              [](auto& x, auto& r) { return tb::Ray{tb::moved(x, r.origin), combine(x.linear, r.direction)}; });
    Case<Trianglef(Affine3f, Trianglef), throughput_only>(table, "triangle by Affine3", node_affine, triangle)
        .raum(by_raum)
        .peer(with_textbook_shapes,
              [](auto& x, auto& t) { return tb::Triangle{tb::moved(x, t.a), tb::moved(x, t.b), tb::moved(x, t.c)}; });
    Case<Planef(Affine3f, Planef), throughput_only>(table, "plane by Affine3", node_affine, plane)
        .raum(by_raum)
        .peer(with_textbook_shapes, [](auto& x, auto& p) {
            const auto& [a, b, c] = x.linear;
            const tb::Mat3 cofactors{cross(b, c), cross(c, a), cross(a, b)};
            const tb::Vec3 normal = combine(cofactors, p.normal);
            const float determinant = dot(a, cofactors.x);
            const float scale = std::copysign(1 / length(normal), determinant);
            return tb::Plane{normal * scale, (p.d * determinant - dot(normal, x.translation)) * scale};
        });
    Case<Planef(Posef, Planef), throughput_only>(table, "plane by Pose", pose, plane)
        .raum(by_raum)
        .peer(with_textbook_shapes, [](auto& x, auto& p) {
            const tb::Vec3 normal = turned(x.rotation, p.normal);
            return tb::Plane{normal, p.d - dot(normal, x.translation)};
        });
}

void round_shapes() {
    Case<Spheref(Affine3f, Spheref), throughput_only>(table, "sphere by Affine3", node_affine, sphere)
        .raum(by_raum)
        .peer(with_textbook_shapes, [](auto& x, auto& s) {
            return tb::Sphere{tb::moved(x, s.center), s.radius * tb::largest_scale(x.linear)};
        });
    Case<Spheref(Mat4f, Spheref), throughput_only>(table, "sphere by Mat4", node_matrix, sphere)
        .raum(by_raum)
        .peer(with_textbook_shapes, [](auto& m, auto& s) {
            const auto xyz = [](tb::Vec4 v) { return tb::Vec3{v.x, v.y, v.z}; };
            return tb::Sphere{xyz(m.x * s.center.x + m.y * s.center.y + m.z * s.center.z + m.w),
                              s.radius * tb::largest_scale({xyz(m.x), xyz(m.y), xyz(m.z)})};
        });
    Case<Spheref(Transformf, Spheref), throughput_only>(table, "sphere by Transform", scene_node, sphere)
        .raum(by_raum)
        .peer(with_textbook_shapes, [](auto& x, auto& s) {
            const tb::Vec3 scale = absolute(x.scale);
            return tb::Sphere{turned(x.rotation, each_times(x.scale, s.center)) + x.translation,
                              s.radius * std::max(std::max(scale.x, scale.y), scale.z)};
        });
    Case<Capsulef(Affine3f, Capsulef), throughput_only>(table, "capsule by Affine3", node_affine, capsule)
        .raum(by_raum)
        .peer(with_textbook_shapes, [](auto& x, auto& c) {
            return tb::Capsule{tb::moved(x, c.a), tb::moved(x, c.b), c.radius * tb::largest_scale(x.linear)};
        });
    Case<Capsulef(Posef, Capsulef), throughput_only>(table, "capsule by Pose", pose, capsule)
        .raum(by_raum)
        .peer(with_textbook_shapes, [](auto& x, auto& c) {
            return tb::Capsule{turned(x.rotation, c.a) + x.translation, turned(x.rotation, c.b) + x.translation,
                               c.radius};
        });
}

void boxes() {
    Case<Aabbf(Affine3f, Aabbf), throughput_only>(table, "Aabb by Affine3", node_affine, aabb)
        .raum(by_raum)
        .peer(with_textbook_shapes, [](auto& x, auto& box) {
            const tb::Vec3 center = tb::moved(x, (box.min + box.max) * 0.5f);
            const tb::Vec3 half = spread(x.linear, (box.max - box.min) * 0.5f);
            return tb::Aabb{center - half, center + half};
        });
    Case<Aabbf(Mat4f, Aabbf), throughput_only>(table, "Aabb by Mat4", node_matrix, aabb)
        .raum(by_raum)
        .peer(Peer<CglmBoxes>{}, [](auto& m, auto& box, auto& out) { cglm::glm_aabb_transform(box, m, out); });
    Case<Obbf(Posef, Obbf), throughput_only>(table, "Obb by Pose", pose, obb)
        .raum(by_raum)
        .peer(with_textbook_shapes, [](auto& x, auto& box) {
            return tb::Obb{turned(x.rotation, box.center) + x.translation, box.half,
                           tb::chained(x.rotation, box.rotation)};
        });
    Case<Obbf(Transformf, Obbf), throughput_only>(table, "Obb by Transform", even_node, obb)
        .raum(by_raum)
        .peer(with_textbook_shapes, [](auto& x, auto& box) {
            return tb::Obb{turned(x.rotation, each_times(x.scale, box.center)) + x.translation,
                           each_times(x.scale, box.half), tb::chained(x.rotation, box.rotation)};
        });
    Case<Obbf(Affine3f, Obbf), throughput_only>(table, "Obb by Affine3", even_affine, obb)
        .raum(by_raum)
        .peer(with_textbook_shapes, [](auto& x, auto& box) {
            const tb::Mat3 axes = tb::axes_of(box.rotation);
            const tb::Mat3 m{combine(x.linear, axes.x), combine(x.linear, axes.y), combine(x.linear, axes.z)};
            const tb::Vec3 scale{length(m.x), length(m.y), length(m.z)};
            return tb::Obb{tb::moved(x, box.center), each_times(scale, box.half),
                           tb::rotation_with({m.x * (1 / scale.x), m.y * (1 / scale.y), m.z * (1 / scale.z)})};
        });
}

const Suite flat_suite(flat_shapes, further);
const Suite round_suite(round_shapes, further);
const Suite box_suite(boxes, further);

}  // namespace
}  // namespace bench
