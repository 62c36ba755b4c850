#include "harness/case.hpp"
#include "harness/with_eigen.hpp"
#include "harness/with_glm.hpp"

namespace bench {
namespace {

using namespace raum;
using namespace sample;

constexpr const char* table = "Vectors in double";

void in_doubles() {
    Throughput<Vec3d(Vec3d, Vec3d, double)>(table, "a + b * s, Vec3d", in_double<vec3>, in_double<vec3>,
                                            in_double<fraction>)
        .raum([](auto& a, auto& b, double s) { return a + b * s; })
        .peer(with_glm, [](auto& a, auto& b, double s) { return a + b * s; })
        .peer(with_eigen, [](auto& a, auto& b, auto& s) { return a + b * s; });
    Throughput<double(Vec3d, Vec3d)>(table, "dot Vec3d", in_double<vec3>, in_double<vec3>)
        .raum([](auto& a, auto& b) { return dot(a, b); })
        .peer(with_glm, [](auto& a, auto& b) { return glm::dot(a, b); })
        .peer(with_eigen, [](auto& a, auto& b) { return a.dot(b); });
    Throughput<double(Vec4d, Vec4d)>(table, "dot Vec4d", in_double<vec4>, in_double<vec4>)
        .raum([](auto& a, auto& b) { return dot(a, b); })
        .peer(with_glm, [](auto& a, auto& b) { return glm::dot(a, b); })
        .peer(with_eigen, [](auto& a, auto& b) { return a.dot(b); });
    Throughput<Vec3d(Vec3d, Vec3d)>(table, "cross Vec3d", in_double<vec3>, in_double<vec3>)
        .raum([](auto& a, auto& b) { return cross(a, b); })
        .peer(with_glm, [](auto& a, auto& b) { return glm::cross(a, b); })
        .peer(with_eigen, [](auto& a, auto& b) { return a.cross(b); });
    Throughput<double(Vec3d)>(table, "length Vec3d", in_double<vec3>)
        .raum([](auto& v) { return length(v); })
        .peer(with_glm, [](auto& v) { return glm::length(v); })
        .peer(with_eigen, [](auto& v) { return v.norm(); });
    Throughput<Vec3d(Vec3d)>(table, "normalize Vec3d", in_double<vec3>)
        .raum([](auto& v) { return normalize(v); })
        .peer(with_glm, [](auto& v) { return glm::normalize(v); })
        .peer(with_eigen, [](auto& v) { return v.normalized(); });
}

const Suite suite(in_doubles, further);

}  // namespace
}  // namespace bench
