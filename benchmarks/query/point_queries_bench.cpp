#include "harness/case.hpp"
#include "harness/with_cglm.hpp"
#include "harness/with_eigen.hpp"
#include "harness/with_glm.hpp"

#include <glm/gtx/closest_point.hpp>

namespace bench {
namespace {

using namespace raum;
using namespace sample;
using namespace cglm;

constexpr const char* table = "Point and overlap queries";

Segmentf segment(Random& random) {
    return {vec3(random), vec3(random)};
}

/// With the unit direction that Eigen needs.
Linef line(Random& random) {
    return {vec3(random), unit3(random)};
}

Planef plane(Random& random) {
    return {unit3(random), fraction(random)};
}

Spheref sphere(Random& random) {
    return {vec3(random), fraction(random)};
}

Trianglef triangle(Random& random) {
    return {vec3(random), vec3(random), vec3(random)};
}

void closest_point_queries() {
    Case<Vec3f(Vec3f, Segmentf), awaiting(0)>(table, "closest_point, segment", vec3, segment)
        .raum([](auto& p, auto& s) { return closest_point(s, p); })
        .peer(with_glm, [](auto& p, auto& s) { return glm::closestPointOnLine(p, s.a, s.b); });
    Case<Vec3f(Vec3f, Linef)>(table, "closest_point, line", vec3, line)
        .raum([](auto& p, auto& l) { return closest_point(l, p); })
        .peer(with_eigen, [](auto& p, auto& l) { return l.projection(p); });
    Case<Vec3f(Vec3f, Planef)>(table, "closest_point, plane", vec3, plane)
        .raum([](auto& p, auto& s) { return closest_point(s, p); })
        .peer(with_eigen, [](auto& p, auto& s) { return s.projection(p); });
    Case<Vec3f(Vec3f, Trianglef), awaiting(0)>(table, "closest_point, triangle", vec3, triangle)
        .raum([](auto& p, auto& t) { return closest_point(t, p); });
    Case<float(Vec3f, Planef), awaiting(0)>(table, "signed_distance, plane", vec3, plane)
        .raum([](auto& p, auto& s) { return signed_distance(s, p); })
        .peer(with_eigen, [](auto& p, auto& s) { return s.signedDistance(p); });
}

// A yes or no is given as 1 or 0.
void overlap_queries() {
    Case<float(Spheref, Vec3f), throughput_only>(table, "contains, sphere and point", sphere, vec3)
        .raum([](auto& s, auto& p) { return static_cast<float>(contains(s, p)); })
        .peer(with_cglm, [](auto& s, auto& p) { return static_cast<float>(glm_sphere_point(s, p)); });
    Case<float(Spheref, Spheref), throughput_only>(table, "overlaps, spheres", sphere, sphere)
        .raum([](auto& a, auto& b) { return static_cast<float>(overlaps(a, b)); })
        .peer(with_cglm, [](auto& a, auto& b) { return static_cast<float>(glm_sphere_sphere(a, b)); });
}

const Suite closest(closest_point_queries, common);
const Suite overlap(overlap_queries, common);

}  // namespace
}  // namespace bench
