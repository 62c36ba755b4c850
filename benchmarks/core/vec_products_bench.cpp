#include "harness/case.hpp"
#include "harness/with_cglm.hpp"
#include "harness/with_eigen.hpp"
#include "harness/with_glm.hpp"

namespace bench {
namespace {

using namespace raum;
using namespace sample;
using namespace cglm;

constexpr const char* table = "Vector products";

// A dot product's latency is that of projecting on one vector after another: b * dot(a, b).
void dot_products() {
    Case<float(Vec4f, Vec4f), throughput_only>(table, "dot Vec4", vec4, vec4, parity)
        .raum([](auto& a, auto& b) { return dot(a, b); })
        .peer(with_glm, [](auto& a, auto& b) { return glm::dot(a, b); })
        .peer(with_eigen, [](auto& a, auto& b) { return a.dot(b); })
        .peer(with_cglm, [](auto& a, auto& b) { return glm_vec4_dot(a, b); });
    // A register needs shuffles that a chain in scalars, as with GLM's packed types, does not. So do `dot3` and
    // `cross3`. The register is kept, since scalars lose on throughput.
    Case<Vec4f(Vec4f, Vec4f), latency_only>(table, "dot Vec4", aligned4, aligned4, parity)
        .raum([](auto& a, auto& b) { return b * dot(a, b); })
        .peer(with_glm, [](auto& a, auto& b) { return b * glm::dot(a, b); })
        .peer(with_eigen, [](auto& a, auto& b) { return b * a.dot(b); })
        .peer(with_cglm, [](auto& a, auto& b, auto& out) { glm_vec4_scale(b, glm_vec4_dot(a, b), out); });

    Case<float(Vec3f, Vec3f), throughput_only>(table, "dot Vec3", vec3, vec3, parity)
        .raum([](auto& a, auto& b) { return dot(a, b); })
        .peer(with_glm, [](auto& a, auto& b) { return glm::dot(a, b); })
        .peer(with_eigen, [](auto& a, auto& b) { return a.dot(b); })
        .peer(with_cglm, [](auto& a, auto& b) { return glm_vec3_dot(a, b); });
    Case<Vec3f(Vec3f, Vec3f), latency_only>(table, "dot Vec3", aligned3, aligned3, parity)
        .raum([](auto& a, auto& b) { return b * dot(a, b); })
        .peer(with_glm, [](auto& a, auto& b) { return b * glm::dot(a, b); })
        .peer(with_eigen, [](auto& a, auto& b) { return b * a.dot(b); })
        .peer(with_cglm, [](auto& a, auto& b, auto& out) { glm_vec3_scale(b, glm_vec3_dot(a, b), out); });

    Case<float(Vec4f, Vec4f), throughput_only>(table, "dot3", vec4, vec4, parity)
        .raum([](auto& a, auto& b) { return dot3(a, b); })
        .peer(with_glm, [](auto& a, auto& b) { return glm::dot(glm_xyz(a), glm_xyz(b)); })
        .peer(with_eigen, [](auto& a, auto& b) { return a.template head<3>().dot(b.template head<3>()); })
        .peer(with_cglm, [](auto& a, auto& b) { return glm_vec3_dot(a, b); });
    Case<Vec4f(Vec4f, Vec4f), latency_only>(table, "dot3", aligned_xyz, aligned_xyz, parity)
        .raum([](auto& a, auto& b) { return b * dot3(a, b); })
        .peer(with_glm, [](auto& a, auto& b) { return b * glm::dot(glm_xyz(a), glm_xyz(b)); })
        .peer(with_eigen, [](auto& a, auto& b) { return b * a.template head<3>().dot(b.template head<3>()); })
        .peer(with_cglm, [](auto& a, auto& b, auto& out) { glm_vec4_scale(b, glm_vec3_dot(a, b), out); });
}

void cross_products() {
    // With FMA the peers fuse one product. raum rounds both, so that cross(v, v) is exactly zero.
    Case<Vec3f(Vec3f, Vec3f)>(table, "cross", cross_factor, cross_factor, parity)
        .raum([](auto& a, auto& b) { return cross(a, b); })
        .peer(with_glm, [](auto& a, auto& b) { return glm::cross(a, b); })
        .peer(with_eigen, [](auto& a, auto& b) { return a.cross(b); })
        .peer(with_cglm, [](auto& a, auto& b, auto& out) { glm_vec3_cross(a, b, out); });
    Case<Vec4f(Vec4f, Vec4f)>(table, "cross3", cross_factor_xyz, cross_factor_xyz, parity)
        .raum([](auto& a, auto& b) { return cross3(a, b); })
        .peer(with_glm, [](auto& a, auto& b) { return glm_extend(glm::cross(glm_xyz(a), glm_xyz(b)), 0); })
        .peer(with_eigen, [](auto& a, auto& b) { return a.cross3(b); })
        .peer(with_cglm, [](auto& a, auto& b, auto& out) {
            glm_vec3_cross(a, b, out);
            out.raw[3] = 0;
        });
    Case<float(Vec3f, Vec3f, Vec3f), awaiting(0)>(table, "triple_product", vec3, vec3, vec3)
        .raum([](auto& a, auto& b, auto& c) { return triple_product(a, b, c); })
        .peer(with_glm, [](auto& a, auto& b, auto& c) { return glm::dot(a, glm::cross(b, c)); })
        .peer(with_eigen, [](auto& a, auto& b, auto& c) { return a.dot(b.cross(c)); });
}

const Suite dots(dot_products, common);
const Suite crosses(cross_products, common);

}  // namespace
}  // namespace bench
