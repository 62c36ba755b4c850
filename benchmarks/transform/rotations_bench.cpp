#include "harness/case.hpp"
#include "transform/parts.hpp"

#include <glm/gtx/euler_angles.hpp>
#include <glm/gtx/quaternion.hpp>

namespace bench {
namespace {

using namespace raum;
using namespace sample;

constexpr const char* table = "Rotations";

/// The peers' formulas lose digits near no turn and near a half turn.
constexpr Agreement roughly{.tolerance = 1e-3};

Anglef step(Random& random) {
    return degrees(random.between(1, 10));
}

glm::quat quat_of_rotation_vector(const glm::vec3& v) {
    const float size = glm::length(v);
    return size > 1e-12f ? glm::angleAxis(size, v / size) : glm::quat(1, 0, 0, 0);
}

void arithmetic() {
    Case<Quatf(Quatf), throughput_only>(table, "normalize Quat", unit_quat)
        .raum([](auto& q) { return normalize(q); })
        .peer(with_glm, [](auto& q) { return glm::normalize(q); });
    Case<Quatf(Quatf), throughput_only>(table, "conjugate", unit_quat)
        .raum([](auto& q) { return conjugate(q); })
        .peer(with_glm, [](auto& q) { return glm::conjugate(q); });
    Case<Quatf(Quatf), throughput_only>(table, "inverse Quat", unit_quat)
        .raum([](auto& q) { return inverse(q); })
        .peer(with_glm, [](auto& q) { return glm::inverse(q); });
    Case<Quatf(Quatf, Quatf, float), throughput_only>(table, "nlerp", unit_quat, unit_quat, fraction)
        .raum([](auto& a, auto& b, float t) { return nlerp(a, b, t); })
        .peer(with_textbook_on_glm, [](auto& a, auto& b, float t) {
            return glm::normalize(a * (1 - t) + b * (glm::dot(a, b) < 0 ? -t : t));
        });
    Case<Quatf(Quatf, Quatf, Anglef), throughput_only>(table, "rotate_toward Quat", unit_quat, unit_quat, step)
        .raum([](auto& a, auto& b, auto& most) { return rotate_toward(a, b, most); })
        .peer(with_textbook_on_glm, [](auto& a, auto& b, float most) {
            const float gap = 2 * std::acos(std::min(std::abs(glm::dot(a, b)), 1.0f));
            return gap <= most ? b : glm::slerp(a, b, most / gap);
        });
    Case<Quatf(Quatf, Vec3f, float), throughput_only>(table, "integrate", unit_quat, vec3, fraction)
        .raum([](auto& q, auto& velocity, float dt) { return integrate(q, velocity, dt); })
        .peer(with_textbook_on_glm, [](auto& q, auto& velocity, float dt) {
            return glm::normalize(quat_of_rotation_vector(velocity * dt) * q);
        });
}

void builders() {
    Case<Quatf(Anglef), throughput_only>(table, "Quat::rotation_y", angle)
        .raum([](auto& a) { return Quatf::rotation_y(a); })
        .peer(with_packed_glm, [](float a) { return glm::angleAxis(a, glm::vec3(0, 1, 0)); });
    Case<Quatf(Vec3f, Anglef), throughput_only>(table, "Quat::rotation about an axis", vec3, angle)
        .raum([](auto& axis, auto& a) { return Quatf::rotation(axis, a); })
        .peer(with_packed_glm, [](auto& axis, float a) { return glm::angleAxis(a, glm::normalize(axis)); });
    Case<Quatf(Vec3f), throughput_only>(table, "from_rotation_vector", vec3)
        .raum([](auto& v) { return Quatf::from_rotation_vector(v); })
        .peer(with_textbook_on_glm, [](auto& v) { return quat_of_rotation_vector(v); });
    Case<Quatf(Anglef, Anglef, Anglef), throughput_only>(table, "Euler angles to Quat", angle, angle, angle)
        .raum([](auto& z, auto& y, auto& x) { return Quatf::rotation(Eulerf{z, y, x, EulerOrder::zyx}); })
        .peer(with_packed_glm, [](float z, float y, float x) { return glm::quat(glm::vec3(x, y, z)); });
    Case<Mat4f(Anglef, Anglef, Anglef), throughput_only>(table, "Euler angles to Mat4", angle, angle, angle)
        .raum([](auto& y, auto& x, auto& z) { return Mat4f::rotation(Eulerf{y, x, z}); })
        .peer(with_packed_glm, [](float y, float x, float z) { return glm::eulerAngleYXZ(y, x, z); });
    Case<Quatf(Vec3f, Vec3f), throughput_only>(table, "rotation_between", vec3, vec3, Target{}, roughly)
        .raum([](auto& a, auto& b) { return Quatf::rotation_between(a, b); })
        .peer(with_packed_glm, [](auto& a, auto& b) { return glm::rotation(glm::normalize(a), glm::normalize(b)); })
        .peer(with_packed_glm, [](auto& a, auto& b) { return glm::quat(a, b); });
    Case<Quatf(Vec3f, Vec3f), throughput_only>(table, "look_rotation", vec3, unit3)
        .raum([](auto& direction, auto& up) { return without_sign(Quatf::look_rotation(direction, up)); })
        .peer(with_packed_glm,
              [](auto& direction, auto& up) { return without_sign(glm::quatLookAtLH(glm::normalize(direction), up)); });
    Case<Quatf(Mat3f), throughput_only>(table, "Mat3 to Quat", orthogonal3)
        .raum([](auto& m) { return without_sign(to_quat(m)); })
        .peer(with_packed_glm, [](auto& m) { return without_sign(glm::quat_cast(m)); });
}

void angles() {
    Case<float(Quatf, Quatf), throughput_only>(table, "angle_between Quat", unit_quat, unit_quat)
        .raum([](auto& a, auto& b) { return angle_between(a, b).radians(); })
        .peer(with_textbook_on_glm,
              [](auto& a, auto& b) { return 2 * std::acos(std::min(std::abs(glm::dot(a, b)), 1.0f)); });
    Case<Vec4f(Quatf), throughput_only>(table, "to_axis_angle", forward_quat, Target{}, roughly)
        .raum([](auto& q) {
            const AxisAnglef turn = to_axis_angle(q);
            return Vec4f{turn.axis, turn.angle.radians()};
        })
        .peer(with_packed_glm, [](auto& q) { return glm::vec4(glm::axis(q), glm::angle(q)); });
    Case<Vec3f(Quatf), throughput_only>(table, "to_rotation_vector", forward_quat, Target{}, roughly)
        .raum([](auto& q) { return to_rotation_vector(q); })
        .peer(with_packed_glm, [](auto& q) { return glm::axis(q) * glm::angle(q); });
    Case<Vec3f(Quatf), throughput_only>(table, "to_euler", unit_quat)
        .raum([](auto& q) {
            const Eulerf e = to_euler(q, EulerOrder::zyx);
            return Vec3f{e.third.radians(), e.second.radians(), e.first.radians()};
        })
        .peer(with_packed_glm, [](auto& q) { return glm::eulerAngles(q); });
    Case<Quatf(Quatf, Vec3f), throughput_only>(table, "swing_twist", unit_quat, vec3)
        .raum([](auto& q, auto& axis) { return swing_twist(q, axis).swing; })
        .peer(with_textbook_on_glm, [](auto& q, auto& axis) {
            const glm::vec3 along = axis * (glm::dot(glm::vec3(q.x, q.y, q.z), axis) / glm::dot(axis, axis));
            return q * glm::conjugate(glm::normalize(glm::quat(q.w, along)));
        });
}

const Suite arithmetic_suite(arithmetic, further);
const Suite builder_suite(builders, further);
const Suite angle_suite(angles, further);

}  // namespace
}  // namespace bench
