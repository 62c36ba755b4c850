#include "harness/case.hpp"
#include "harness/with_cglm.hpp"
#include "harness/with_eigen.hpp"
#include "harness/with_glm.hpp"

namespace bench {
namespace {

using namespace raum;
using namespace sample;
using namespace cglm;

constexpr const char* table = "Quaternions";

constexpr Target quick_slerp{.at_least = 1.5};

/// Less than half a turn from every other such rotation: cglm's slerp negates the other end than everyone else's.
Quatf forward_quat(Random& random) {
    return Quatf::from_xyzw(normalize(Vec4f{vec3(random) * 0.57f, 1}));
}

void quaternions() {
    Case<Quatf(Quatf, Quatf)>(table, "Quat × Quat", unit_quat, unit_quat)
        .raum([](auto& a, auto& b) { return a * b; })
        .peer(with_glm, [](auto& a, auto& b) { return a * b; })
        .peer(with_eigen, [](auto& a, auto& b) { return a * b; })
        .peer(with_cglm, [](auto& a, auto& b, auto& out) { glm_quat_mul(a, b, out); });
    Case<Vec3f(Vec3f, Quatf)>(table, "Quat × Vec3", vec3, unit_quat)
        .raum([](auto& v, auto& q) { return q * v; })
        .peer(with_glm, [](auto& v, auto& q) { return q * v; })
        .peer(with_eigen, [](auto& v, auto& q) { return q * v; })
        .peer(with_cglm, [](auto& v, auto& q, auto& out) { glm_quat_rotatev(q, v, out); });
    Case<Mat3f(Quatf), awaiting(0)>(table, "Quat to Mat3", unit_quat)
        .raum([](auto& q) { return to_mat3(q); })
        .peer(with_glm, [](auto& q) { return glm::mat3_cast(q); })
        .peer(with_eigen, [](auto& q) { return q.toRotationMatrix(); })
        .peer(with_cglm, [](auto& q, auto& out) { glm_quat_mat3(q, out); });
    Case<Mat4f(Quatf), awaiting(0)>(table, "Quat to Mat4", unit_quat)
        .raum([](auto& q) { return to_mat4(q); })
        .peer(with_glm, [](auto& q) { return glm::mat4_cast(q); })
        .peer(with_eigen,
              [](auto& q, auto& out) {
                  const Eigen::Matrix3f m = q.toRotationMatrix();
                  out << m(0, 0), m(0, 1), m(0, 2), 0, m(1, 0), m(1, 1), m(1, 2), 0, m(2, 0), m(2, 1), m(2, 2), 0, 0, 0,
                      0, 1;
              })
        .peer(with_cglm, [](auto& q, auto& out) { glm_quat_mat4(q, out); });
    Case<Quatf(Quatf, Quatf, float)>(table, "slerp", forward_quat, forward_quat, fraction, quick_slerp)
        .raum([](auto& a, auto& b, float t) { return slerp(a, b, t); })
        .peer(with_glm, [](auto& a, auto& b, float t) { return glm::slerp(a, b, t); })
        .peer(with_eigen, [](auto& a, auto& b, float t) { return a.slerp(t, b); })
        .peer(with_cglm, [](auto& a, auto& b, float t, auto& out) { glm_quat_slerp(a, b, t, out); });
}

const Suite suite(quaternions, common);

}  // namespace
}  // namespace bench
