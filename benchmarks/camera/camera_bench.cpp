#include "harness/case.hpp"
#include "harness/with_cglm.hpp"
#include "harness/with_glm.hpp"
#include "harness/with_textbook.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace bench {
namespace {

using namespace raum;
using namespace sample;
using namespace cglm;

constexpr const char* table = "Cameras";

constexpr Convention conv = Convention::opengl();

Anglef field_of_view(Random& random) {
    return degrees(random.between(30, 100));
}

void builders() {
    Case<Mat4f(Vec3f, Vec3f, Vec3f), awaiting(13)>(table, "look_at", vec3, vec3, unit3)
        .raum([](auto& eye, auto& target, auto& up) { return look_at(eye, target, up, conv); })
        .peer(with_glm, [](auto& eye, auto& target, auto& up) { return glm::lookAt(eye, target, up); })
        .peer(with_cglm, [](auto& eye, auto& target, auto& up, auto& out) { glm_lookat(eye, target, up, out); });
    Case<Mat4f(Anglef, float, float), awaiting(0)>(table, "perspective", field_of_view, near_one, fraction)
        .raum([](auto& fov, float aspect, float z) { return perspective(fov, aspect, z, 100.0f, conv); })
        .peer(with_packed_glm,
              [](float fov, float aspect, float z) { return glm::perspective(fov, aspect, z, 100.0f); })
        .peer(with_cglm,
              [](float fov, float aspect, float z, auto& out) { glm_perspective(fov, aspect, z, 100, out); });
    Case<Mat4f(float, float, float), awaiting(0)>(table, "orthographic", fraction, fraction, fraction)
        .raum([](float x, float y, float z) { return orthographic(x, 2.0f, y, 2.0f, z, 100.0f, conv); })
        .peer(with_packed_glm, [](float x, float y, float z) { return glm::ortho(x, 2.0f, y, 2.0f, z, 100.0f); })
        .peer(with_cglm, [](float x, float y, float z, auto& out) { glm_ortho(x, 2, y, 2, z, 100, out); });
}

void further_builders() {
    Case<Mat4f(Vec3f, Vec3f, Vec3f), throughput_only>(table, "look_to", vec3, vec3, unit3)
        .raum([](auto& eye, auto& direction, auto& up) { return look_to(eye, direction, up, conv); })
        .peer(with_cglm, [](auto& eye, auto& direction, auto& up, auto& out) { glm_look(eye, direction, up, out); });
    Case<Mat4f(Anglef, float, float), throughput_only>(table, "perspective_infinite", field_of_view, near_one, fraction)
        .raum([](auto& fov, float aspect, float z) { return perspective_infinite(fov, aspect, z, conv); })
        .peer(with_packed_glm,
              [](float fov, float aspect, float z) { return glm::infinitePerspective(fov, aspect, z); });
    Case<Mat4f(float, float, float), throughput_only>(table, "perspective_off_center", fraction, fraction, fraction)
        .raum([](float x, float y, float z) { return perspective_off_center(x, 2.0f, y, 2.0f, z, 100.0f, conv); })
        .peer(with_packed_glm, [](float x, float y, float z) { return glm::frustum(x, 2.0f, y, 2.0f, z, 100.0f); })
        .peer(with_cglm, [](float x, float y, float z, auto& out) { glm_frustum(x, 2, y, 2, z, 100, out); });
    Case<float(Anglef, float), throughput_only>(table, "horizontal_fov", field_of_view, near_one)
        .raum([](auto& fov, float aspect) { return horizontal_fov(fov, aspect).radians(); })
        .peer(with_textbook, [](float fov, float aspect) { return 2 * std::atan(std::tan(fov / 2) * aspect); });
    Case<float(Anglef, float), throughput_only>(table, "vertical_fov", field_of_view, near_one)
        .raum([](auto& fov, float aspect) { return vertical_fov(fov, aspect).radians(); })
        .peer(with_textbook, [](float fov, float aspect) { return 2 * std::atan(std::tan(fov / 2) / aspect); });
}

const Suite suite(builders, common);
const Suite further_suite(further_builders, further);

}  // namespace
}  // namespace bench
