#include "harness/case.hpp"
#include "harness/with_cglm.hpp"
#include "harness/with_eigen.hpp"
#include "harness/with_glm.hpp"

#include <glm/gtc/matrix_inverse.hpp>

namespace bench {
namespace {

using namespace raum;
using namespace sample;
using namespace cglm;

constexpr const char* table = "Affine maps";

void affine_maps() {
    // The peers scale the columns in place, which is quicker than their product of three matrices.
    Case<Mat4f(Transformf), awaiting(0)>(table, "Transform to Mat4", scene_node)
        .raum([](auto& t) { return to_mat4(t); })
        .peer(with_glm,
              [](auto& t, auto& out) {
                  const auto turn = glm::mat3_cast(t.rotation);
                  out = {glm_extend(turn[0], 0) * t.scale.x, glm_extend(turn[1], 0) * t.scale.y,
                         glm_extend(turn[2], 0) * t.scale.z, glm_extend(t.translation, 1)};
              })
        .peer(with_eigen,
              [](auto& t, auto& out) {
                  out.template topLeftCorner<3, 3>() = t.rotation.toRotationMatrix() * t.scale.asDiagonal();
                  out.template topRightCorner<3, 1>() = t.translation;
                  out.row(3) = Eigen::RowVector4f(0, 0, 0, 1);
              })
        .peer(with_cglm, [](auto& t, auto& out) {
            glm_quat_mat4(t.rotation, out);
            glm_scale(out, t.scale);
            glm_vec3_copy(t.translation, out.raw[3]);
        });
    // raum's 48 bytes have no padding, so columns straddle registers and take shuffles. cglm's 64 bytes do not.
    Case<Affine3f(Affine3f, Affine3f)>(table, "Affine3 × Affine3", rigid_affine, rigid_affine)
        .raum([](auto& a, auto& b) { return a * b; })
        .peer(with_glm, [](auto& a, auto& b, auto& out) { out.matrix = a.matrix * b.matrix; })
        .peer(with_eigen_affines, [](auto& a, auto& b) { return a * b; })
        .peer(with_cglm, [](auto& a, auto& b, auto& out) { glm_mul(a.matrix, b.matrix, out.matrix); });
    // A peer's general inverse uses registers where its affine one may not, so both run.
    Case<Affine3f(Affine3f)>(table, "inverse Affine3", rigid_affine)
        .raum([](auto& a) { return inverse(a); })
        .peer(with_glm, [](auto& a, auto& out) { out.matrix = glm::affineInverse(a.matrix); })
        .peer(with_eigen_affines, [](auto& a) { return a.inverse(); })
        .peer(with_eigen, [](auto& a, auto& out) { out.matrix() = a.matrix().inverse(); })
        .peer(with_cglm, [](auto& a, auto& out) { glm_mat4_inv(a.matrix, out.matrix); });
}

const Suite suite(affine_maps, common);

}  // namespace
}  // namespace bench
