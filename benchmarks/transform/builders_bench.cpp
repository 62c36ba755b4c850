#include "harness/case.hpp"
#include "harness/with_cglm.hpp"
#include "harness/with_eigen.hpp"
#include "harness/with_glm.hpp"

#include <glm/gtx/euler_angles.hpp>
#include <glm/gtx/transform.hpp>

namespace bench {
namespace {

using namespace raum;
using namespace sample;
using namespace cglm;

constexpr const char* table = "Matrix builders";

// GLM's builders give only its default, packed matrix.
void builders() {
    Case<Mat4f(Vec3f), awaiting(12)>(table, "translation", vec3)
        .raum([](auto& v) { return Mat4f::translation(v); })
        .peer(with_packed_glm, [](auto& v) { return glm::translate(v); })
        .peer(with_eigen, [](auto& v, auto& out) { out = Eigen::Affine3f(Eigen::Translation3f(v)).matrix(); })
        .peer(with_cglm, [](auto& v, auto& out) { glm_translate_make(out, v); });
    Case<Mat4f(Vec3f), awaiting(0)>(table, "scaling", vec3)
        .raum([](auto& v) { return Mat4f::scaling(v); })
        .peer(with_packed_glm, [](auto& v) { return glm::scale(v); })
        .peer(with_eigen, [](auto& v, auto& out) { out = Eigen::Affine3f(Eigen::Scaling(v)).matrix(); })
        .peer(with_cglm, [](auto& v, auto& out) { glm_scale_make(out, v); });
    Case<Mat4f(Vec3f, Vec3f, float), awaiting(0)>(table, "shearing", unit3, unit3, fraction)
        .raum([](auto& direction, auto& normal, float k) { return Mat4f::shearing(direction, normal, k); })
        .peer(with_packed_glm, [](auto& direction, auto& normal, float k) {
            return glm::mat4(glm::mat3(1) + glm::outerProduct(direction * k, normal));
        });
    Case<Mat4f(Anglef), awaiting(0)>(table, "rotation_y", angle)
        .raum([](auto& a) { return Mat4f::rotation_y(a); })
        .peer(with_packed_glm, [](auto& a) { return glm::eulerAngleY(a); })
        .peer(with_cglm, [](auto& a, auto& out) { glm_rotate_y(Cglm::from(Mat4f::identity()), a, out); });
    Case<Mat4f(Vec3f, Anglef), awaiting(0)>(table, "rotation about an axis", vec3, angle)
        .raum([](auto& axis, auto& a) { return Mat4f::rotation(axis, a); })
        .peer(with_packed_glm, [](auto& axis, auto& a) { return glm::rotate(a, axis); })
        .peer(with_eigen, [](auto& axis, auto& a,
                             auto& out) { out = Eigen::Affine3f(Eigen::AngleAxisf(a, axis.normalized())).matrix(); })
        .peer(with_cglm, [](auto& axis, auto& a, auto& out) { glm_rotate_make(out, a, axis); });
}

const Suite suite(builders, common);

}  // namespace
}  // namespace bench
