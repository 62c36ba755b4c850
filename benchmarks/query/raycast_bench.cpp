#include "harness/case.hpp"
#include "harness/with_cglm.hpp"
#include "harness/with_glm.hpp"

#include <glm/gtx/intersect.hpp>

namespace bench {
namespace {

using namespace raum;
using namespace sample;
using namespace cglm;

constexpr const char* table = "Ray casts";

/// GLM needs a unit direction, and its discriminant cancels for a small sphere that is far away.
constexpr Target any_ray{.at_least = 0.6};
/// Every cast gives its distance, or this.
constexpr float miss = -1;

/// From three units away to within 0.1 of the origin, with the unit direction that GLM needs.
Rayf inward_ray(Random& random) {
    const Vec3f origin = (aligned3(random) + vec3(random) * 0.3f) * 3;
    return {origin, normalize(unit3(random) * 0.1f - origin)};
}

/// Across the path of every inward ray, in either winding.
Trianglef facing_triangle(Random& random) {
    const Vec3f a = Vec3f{2, -1, -1} + vec3(random) * 0.3f;
    const Vec3f b = Vec3f{-1, 2, -1} + vec3(random) * 0.3f;
    const Vec3f c = Vec3f{-1, -1, 2} + vec3(random) * 0.3f;
    return random.between(0, 1) < 0.5f ? Trianglef{a, b, c} : Trianglef{a, c, b};
}

/// Small and anywhere, as a mesh's triangles are to a picking ray.
Trianglef stray_triangle(Random& random) {
    const Vec3f a = vec3(random);
    return {a, a + vec3(random) * 0.5f, a + vec3(random) * 0.5f};
}

Spheref stray_sphere(Random& random) {
    return {vec3(random), fraction(random) + 0.2f};
}

Planef facing_plane(Random& random) {
    return {aligned3(random), fraction(random)};
}

template <Timing How>
void triangle_case(const char* name, Sampler<Trianglef> triangles) {
    Case<float(Rayf, Trianglef), How>(table, name, inward_ray, triangles)
        .raum([](auto& ray, auto& triangle) {
            const auto hit = raycast(ray, triangle);
            return hit ? hit.t : miss;
        })
        .peer(with_glm,
              []<glm::qualifier Q>(const PlainRay<glm::vec<3, float, Q>>& ray, auto& triangle) {
                  glm::vec<2, float, Q> uv;
                  float t = 0;
                  const bool hit =
                      glm::intersectRayTriangle(ray.origin, ray.direction, triangle.a, triangle.b, triangle.c, uv, t);
                  return hit && t >= 0 ? t : miss;
              })
        .peer(with_cglm, [](auto& ray, auto& triangle) {
            float t = 0;
            return glm_ray_triangle(ray.origin, ray.direction, triangle.a, triangle.b, triangle.c, &t) ? t : miss;
        });
}

void casts() {
    // A miss is a predicted branch that nothing waits for, so it has no latency.
    // The peers leave after one barycentric weight. raum first bounds its rounding, which makes it watertight.
    triangle_case<throughput_only>("triangle, mostly misses", stray_triangle);
    triangle_case<awaiting(0)>("triangle, all hits", facing_triangle);

    Case<float(Rayf, Spheref), awaiting(0)>(table, "sphere", inward_ray, stray_sphere, any_ray)
        .raum([](auto& ray, auto& sphere) {
            const auto hit = raycast(ray, sphere);
            return hit ? hit.t : miss;
        })
        .peer(with_glm, [](auto& ray, auto& sphere) {
            float t = 0;
            const float radius_squared = sphere.radius * sphere.radius;
            return glm::intersectRaySphere(ray.origin, ray.direction, sphere.center, radius_squared, t) ? t : miss;
        });
    Case<float(Rayf, Planef), awaiting(0)>(table, "plane", inward_ray, facing_plane)
        .raum([](auto& ray, auto& plane) {
            const auto hit = raycast(ray, plane);
            return hit ? hit.t : miss;
        })
        .peer(with_glm, [](auto& ray, auto& plane) {
            float t = 0;
            return glm::intersectRayPlane(ray.origin, ray.direction, plane.point, plane.normal, t) ? t : miss;
        });
}

const Suite suite(casts, common);

}  // namespace
}  // namespace bench
