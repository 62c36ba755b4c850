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

constexpr const char* table = "Matrix inverses";

void inverses() {
    Case<Mat4f(Mat4f)>(table, "inverse Mat4", orthogonal4, parity)
        .raum([](auto& m) { return inverse(m); })
        .peer(with_glm, [](auto& m) { return glm::inverse(m); })
        .peer(with_eigen, [](auto& m, auto& out) { out = m.inverse(); })
        .peer(with_cglm, [](auto& m, auto& out) { glm_mat4_inv(m, out); });
    Case<Mat3f(Mat3f)>(table, "inverse Mat3", orthogonal3)
        .raum([](auto& m) { return inverse(m); })
        .peer(with_glm, [](auto& m) { return glm::inverse(m); })
        .peer(with_eigen, [](auto& m, auto& out) { out = m.inverse(); })
        .peer(with_cglm, [](auto& m, auto& out) { glm_mat3_inv(m, out); });
    Case<Mat4f(Mat4f)>(table, "inverse_affine", rigid)
        .raum([](auto& m) { return inverse_affine(m); })
        .peer(with_glm, [](auto& m) { return glm::affineInverse(m); })
        .peer(with_eigen, [](auto& m, auto& out) { out = Eigen::Affine3f(m).inverse().matrix(); });
    Case<Mat4f(Mat4f)>(table, "inverse_rigid", rigid)
        .raum([](auto& m) { return inverse_rigid(m); })
        .peer(with_eigen, [](auto& m, auto& out) { out = Eigen::Isometry3f(m).inverse().matrix(); })
        .peer(with_cglm, [](auto& m, auto& out) {
            glm_mat4_copy(m, out);
            glm_inv_tr(out);
        });
    Case<float(Mat4f), awaiting(0)>(table, "determinant Mat4", projective)
        .raum([](auto& m) { return determinant(m); })
        .peer(with_glm, [](auto& m) { return glm::determinant(m); })
        .peer(with_eigen, [](auto& m) { return m.determinant(); })
        .peer(with_cglm, [](auto& m) { return glm_mat4_det(m); });
    Case<float(Mat3f), awaiting(0)>(table, "determinant Mat3", orthogonal3)
        .raum([](auto& m) { return determinant(m); })
        .peer(with_glm, [](auto& m) { return glm::determinant(m); })
        .peer(with_eigen, [](auto& m) { return m.determinant(); })
        .peer(with_cglm, [](auto& m) { return glm_mat3_det(m); });
}

// The peers have no `solve` or `transform_normal` for small matrices, and go through their inverse.
void uses_of_the_inverse() {
    // raum also decides whether there is a solution. The peers multiply by an unchecked inverse.
    Case<Vec4f(Vec4f, Mat4f)>(table, "solve Mat4", vec4, orthogonal4, Target{.at_least = 0.6})
        .raum([](auto& b, auto& m) { return solve(m, b).value_or(b); })
        .peer(with_glm, [](auto& b, auto& m) { return glm::inverse(m) * b; })
        .peer(with_eigen, [](auto& b, auto& m, auto& out) { out.noalias() = m.inverse() * b; });
    Case<Vec3f(Vec3f, Mat3f)>(table, "transform_normal", unit3, orthogonal3)
        .raum([](auto& n, auto& m) { return transform_normal(m, n); })
        .peer(with_glm, [](auto& n, auto& m) { return glm::normalize(glm::inverseTranspose(m) * n); })
        .peer(with_eigen, [](auto& n, auto& m) { return (m.inverse().transpose() * n).normalized(); });
}

const Suite suite(inverses, common);
const Suite uses(uses_of_the_inverse, common);

}  // namespace
}  // namespace bench
