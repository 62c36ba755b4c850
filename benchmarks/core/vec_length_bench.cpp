#include "harness/case.hpp"
#include "harness/with_cglm.hpp"
#include "harness/with_eigen.hpp"
#include "harness/with_glm.hpp"

namespace bench {
namespace {

using namespace raum;
using namespace sample;
using namespace cglm;

constexpr const char* table = "Lengths and angles";

void lengths() {
    // raum also checks the range of the sum of squares, to be right at any magnitude.
    Case<Vec3f(Vec3f)>(table, "normalize Vec3", vec3)
        .raum([](auto& v) { return normalize(v); })
        .peer(with_glm, [](auto& v) { return glm::normalize(v); })
        .peer(with_eigen, [](auto& v) { return v.normalized(); })
        .peer(with_cglm, [](auto& v, auto& out) { glm_vec3_normalize_to(v, out); });
    // GLM normalizes an aligned vec4 with a 12-bit estimate, which is not the same work.
    Case<Vec4f(Vec4f)>(table, "normalize Vec4", vec4)
        .raum([](auto& v) { return normalize(v); })
        .peer(with_packed_glm, [](auto& v) { return glm::normalize(v); })
        .peer(with_glm, [](auto& v) { return v / glm::length(v); })
        .peer(with_eigen, [](auto& v) { return v.normalized(); })
        .peer(with_cglm, [](auto& v, auto& out) { glm_vec4_normalize_to(v, out); });
    Case<float(Vec3f), awaiting(0)>(table, "length Vec3", vec3)
        .raum([](auto& v) { return length(v); })
        .peer(with_glm, [](auto& v) { return glm::length(v); })
        .peer(with_eigen, [](auto& v) { return v.norm(); })
        .peer(with_cglm, [](auto& v) { return glm_vec3_norm(v); });
    Case<float(Vec4f), awaiting(0)>(table, "length Vec4", vec4)
        .raum([](auto& v) { return length(v); })
        .peer(with_glm, [](auto& v) { return glm::length(v); })
        .peer(with_eigen, [](auto& v) { return v.norm(); })
        .peer(with_cglm, [](auto& v) { return glm_vec4_norm(v); });
    Case<float(Vec3f, Vec3f), awaiting(0)>(table, "distance Vec3", vec3, vec3)
        .raum([](auto& a, auto& b) { return distance(a, b); })
        .peer(with_glm, [](auto& a, auto& b) { return glm::distance(a, b); })
        .peer(with_eigen, [](auto& a, auto& b) { return (a - b).norm(); })
        .peer(with_cglm, [](auto& a, auto& b) { return glm_vec3_distance(a, b); });
    Case<Vec3f(Vec3f, Vec3f)>(table, "project Vec3", aligned3, aligned3)
        .raum([](auto& v, auto& onto) { return project(v, onto); })
        .peer(with_glm, [](auto& v, auto& onto) { return onto * (glm::dot(v, onto) / glm::dot(onto, onto)); })
        .peer(with_cglm, [](auto& v, auto& onto, auto& out) { glm_vec3_proj(v, onto, out); });
    Case<float(Vec3f, Vec3f), awaiting(0)>(table, "angle_between", vec3, vec3)
        .raum([](auto& a, auto& b) { return angle_between(a, b).radians(); })
        .peer(with_cglm, [](auto& a, auto& b) { return glm_vec3_angle(a, b); });
}

const Suite suite(lengths, common);

}  // namespace
}  // namespace bench
