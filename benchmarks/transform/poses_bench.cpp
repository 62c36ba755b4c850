#include "harness/case.hpp"
#include "transform/parts.hpp"

#include <glm/gtc/matrix_inverse.hpp>

namespace bench {
namespace {

using namespace raum;
using namespace sample;

constexpr const char* table = "Poses and scene nodes";

DualQuatf dual_quat(Random& random) {
    return DualQuatf(pose(random));
}

// Returning a struct of GLM's types makes g++ copy it through memory, so these peers write their results in place.

void set_affine(const GlmTransform& x, GlmAffine<3>& out) {
    const glm::mat3 turn = glm::mat3_cast(x.rotation);
    out.linear[0] = turn[0] * x.scale.x;
    out.linear[1] = turn[1] * x.scale.y;
    out.linear[2] = turn[2] * x.scale.z;
    out.origin = x.translation;
}

void set_inverse(const GlmTransform& x, GlmAffine<3>& out) {
    const glm::mat3 turn = glm::mat3_cast(glm::conjugate(x.rotation));
    const glm::vec3 shrink = 1.0f / x.scale;
    out.linear[0] = turn[0] * shrink;
    out.linear[1] = turn[1] * shrink;
    out.linear[2] = turn[2] * shrink;
    out.origin = -(out.linear * x.translation);
}

/// GLM's own leaves the dual part as it is along the real one, which is another answer.
glm::dualquat nearest_unit(const glm::dualquat& q) {
    const glm::dualquat scaled = q * (1 / glm::length(q.real));
    return {scaled.real, scaled.dual - scaled.real * glm::dot(scaled.real, scaled.dual)};
}

void poses() {
    Case<Posef(Posef, Posef), throughput_only>(table, "Pose × Pose", pose, pose)
        .raum([](auto& a, auto& b) { return a * b; })
        .peer(with_textbook_on_glm, [](auto& a, auto& b, auto& out) {
            out.translation = a.rotation * b.translation + a.translation;
            out.rotation = a.rotation * b.rotation;
        });
    Case<Posef(Posef), throughput_only>(table, "inverse Pose", pose)
        .raum([](auto& a) { return inverse(a); })
        .peer(with_textbook_on_glm, [](auto& a, auto& out) {
            out.rotation = glm::conjugate(a.rotation);
            out.translation = -(out.rotation * a.translation);
        });
    Case<Vec3f(Posef, Vec3f), throughput_only>(table, "transform_point, Pose", pose, vec3)
        .raum([](auto& a, auto& p) { return transform_point(a, p); })
        .peer(with_textbook_on_glm, [](auto& a, auto& p) { return a.rotation * p + a.translation; });
    Case<Vec3f(Posef, Vec3f), throughput_only>(table, "transform_normal, Pose", pose, unit3)
        .raum([](auto& a, auto& n) { return transform_normal(a, n); })
        .peer(with_textbook_on_glm, [](auto& a, auto& n) { return glm::normalize(a.rotation * n); });
    Case<Posef(Vec3f, Quatf), throughput_only>(table, "about", vec3, unit_quat)
        .raum([](auto& pivot, auto& q) { return about(pivot, q); })
        .peer(with_textbook_on_glm, [](auto& pivot, auto& q, auto& out) {
            out.translation = pivot - q * pivot;
            out.rotation = q;
        });
}

void scene_nodes() {
    Case<Affine3f(Transformf), throughput_only>(table, "Transform to Affine3", scene_node)
        .raum([](auto& x) { return to_affine3(x); })
        .peer(with_textbook_on_glm, [](auto& x, auto& out) { set_affine(x, out); });
    Case<Affine3f(Transformf, Transformf), throughput_only>(table, "Transform × Transform", scene_node, scene_node)
        .raum([](auto& a, auto& b) { return a * b; })
        .peer(with_textbook_on_glm, [](auto& first, auto& second, auto& out) {
            GlmAffine<3> a;
            GlmAffine<3> b;
            set_affine(first, a);
            set_affine(second, b);
            out.linear = a.linear * b.linear;
            out.origin = a.linear * b.origin + a.origin;
        });
    Case<Affine3f(Transformf), throughput_only>(table, "inverse Transform", scene_node)
        .raum([](auto& x) { return inverse(x); })
        .peer(with_textbook_on_glm, [](auto& x, auto& out) { set_inverse(x, out); });
    Case<Affine3f(Transformf), throughput_only>(table, "try_inverse Transform", scene_node)
        .raum([](auto& x) { return try_inverse(x).value_or(Affine3f()); })
        .peer(with_textbook_on_glm, [](auto& x, auto& out) {
            if (x.scale.x * x.scale.y * x.scale.z != 0)
                set_inverse(x, out);
            else
                out = {glm::mat3(1), glm::vec3(0)};
        });
    Case<Transformf(Transformf, Transformf, float), throughput_only>(table, "lerp Transform", scene_node, scene_node,
                                                                     fraction)
        .raum([](auto& a, auto& b, float t) { return lerp(a, b, t); })
        .peer(with_textbook_on_glm, [](auto& a, auto& b, float t, auto& out) {
            out.translation = glm::mix(a.translation, b.translation, t);
            out.rotation = glm::slerp(a.rotation, b.rotation, t);
            out.scale = glm::mix(a.scale, b.scale, t);
        });
    Case<Vec3f(Transformf, Vec3f), throughput_only>(table, "transform_point, Transform", scene_node, vec3)
        .raum([](auto& x, auto& p) { return transform_point(x, p); })
        .peer(with_textbook_on_glm, [](auto& x, auto& p) { return x.rotation * (x.scale * p) + x.translation; });
    Case<Vec3f(Transformf, Vec3f), throughput_only>(table, "inverse_transform_point, Transform", scene_node, vec3)
        .raum([](auto& x, auto& p) { return inverse_transform_point(x, p); })
        .peer(with_textbook_on_glm,
              [](auto& x, auto& p) { return glm::conjugate(x.rotation) * (p - x.translation) / x.scale; });
    Case<Vec3f(Transformf, Vec3f), throughput_only>(table, "transform_normal, Transform", scene_node, unit3)
        .raum([](auto& x, auto& n) { return transform_normal(x, n); })
        .peer(with_textbook_on_glm, [](auto& x, auto& n) { return glm::normalize(x.rotation * (n / x.scale)); });
}

void affine_maps() {
    Case<Vec3f(Affine3f, Vec3f), throughput_only>(table, "transform_point, Affine3", rigid_affine, vec3)
        .raum([](auto& a, auto& p) { return transform_point(a, p); })
        .peer(with_glm, [](auto& a, auto& p) { return glm_xyz(a.matrix * glm_extend(p, 1)); })
        .peer(with_textbook_on_glm, [](auto& a, auto& p) { return a.linear * p + a.origin; });
    Case<Vec3f(Affine3f, Vec3f), throughput_only>(table, "inverse_transform_point, Affine3", rigid_affine, vec3)
        .raum([](auto& a, auto& p) { return inverse_transform_point(a, p); })
        .peer(with_textbook_on_glm, [](auto& a, auto& p) { return glm::inverse(a.linear) * (p - a.origin); });
    Case<Affine3f(Affine3f), throughput_only>(table, "inverse_rigid Affine3", rigid_affine)
        .raum([](auto& a) { return inverse_rigid(a); })
        .peer(with_textbook_on_glm, [](auto& a, auto& out) {
            out.linear = glm::transpose(a.linear);
            out.origin = -(a.origin * a.linear);
        });
    Case<Mat4f(Mat4f, Affine3f), throughput_only>(table, "Mat4 × Affine3", projective, rigid_affine)
        .raum([](auto& m, auto& a) { return m * a; })
        .peer(with_glm, [](auto& m, auto& a) { return m * a.matrix; });
}

void dual_quats() {
    Case<DualQuatf(Posef), throughput_only>(table, "Pose to DualQuat", pose)
        .raum([](auto& a) { return DualQuatf(a); })
        .peer(with_glm_parts, [](auto& a) { return glm::dualquat(a.rotation, a.translation); });
    Case<DualQuatf(DualQuatf, DualQuatf), throughput_only>(table, "DualQuat × DualQuat", dual_quat, dual_quat)
        .raum([](auto& a, auto& b) { return a * b; })
        .peer(with_glm_parts, [](auto& a, auto& b) { return a * b; });
    Case<Vec3f(DualQuatf, Vec3f), throughput_only>(table, "transform_point, DualQuat", dual_quat, vec3)
        .raum([](auto& q, auto& p) { return transform_point(q, p); })
        .peer(with_glm_parts, [](auto& q, auto& p) { return q * p; });
    Case<DualQuatf(DualQuatf), throughput_only>(table, "normalize DualQuat", dual_quat)
        .raum([](auto& q) { return normalize(q); })
        .peer(with_textbook_on_glm, [](auto& q) { return nearest_unit(q); });
    Case<DualQuatf(DualQuatf, DualQuatf, float), throughput_only>(table, "blend of two", dual_quat, dual_quat, fraction)
        .raum([](auto& a, auto& b, float t) { return blend(std::array{a, b}, std::array{1.0f, t}); })
        .peer(with_textbook_on_glm,
              [](auto& a, auto& b, float t) { return nearest_unit(a + b * (glm::dot(a.real, b.real) < 0 ? -t : t)); });
}

const Suite pose_suite(poses, further);
const Suite node_suite(scene_nodes, further);
const Suite affine_suite(affine_maps, further);
const Suite dual_suite(dual_quats, further);

}  // namespace
}  // namespace bench
