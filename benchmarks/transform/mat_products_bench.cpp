#include "harness/case.hpp"
#include "harness/with_cglm.hpp"
#include "harness/with_eigen.hpp"
#include "harness/with_glm.hpp"

namespace bench {
namespace {

using namespace raum;
using namespace sample;
using namespace cglm;

constexpr const char* table = "Matrix products";

void matrix_times_vector() {
    Case<Vec4f(Vec4f, Mat4f)>(table, "Mat4 × Vec4", vec4, orthogonal4, parity)
        .raum([](auto& v, auto& m) { return m * v; })
        .peer(with_glm, [](auto& v, auto& m) { return m * v; })
        .peer(with_eigen, [](auto& v, auto& m, auto& out) { out.noalias() = m * v; })
        .peer(with_cglm, [](auto& v, auto& m, auto& out) { glm_mat4_mulv(m, v, out); });
    Case<Vec3f(Vec3f, Mat3f)>(table, "Mat3 × Vec3", vec3, orthogonal3)
        .raum([](auto& v, auto& m) { return m * v; })
        .peer(with_glm, [](auto& v, auto& m) { return m * v; })
        .peer(with_eigen, [](auto& v, auto& m, auto& out) { out.noalias() = m * v; })
        .peer(with_cglm, [](auto& v, auto& m, auto& out) { glm_mat3_mulv(m, v, out); });
    Case<Vec3f(Vec3f, Mat4f)>(table, "transform_point", vec3, rigid)
        .raum([](auto& p, auto& m) { return transform_point(m, p); })
        .peer(with_glm, [](auto& p, auto& m) { return glm_xyz(m * glm_extend(p, 1)); })
        .peer(with_eigen, [](auto& p, auto& m, auto& out) { out = (m * p.homogeneous()).template head<3>(); })
        .peer(with_cglm, [](auto& p, auto& m, auto& out) { glm_mat4_mulv3(m, p, 1, out); });
    Case<Vec3f(Vec3f, Mat4f)>(table, "transform_vector", vec3, rigid)
        .raum([](auto& v, auto& m) { return transform_vector(m, v); })
        .peer(with_glm, [](auto& v, auto& m) { return glm_xyz(m * glm_extend(v, 0)); })
        .peer(with_eigen, [](auto& v, auto& m, auto& out) { out.noalias() = m.template topLeftCorner<3, 3>() * v; })
        .peer(with_cglm, [](auto& v, auto& m, auto& out) { glm_mat4_mulv3(m, v, 0, out); });
    Case<Vec3f(Vec3f, Mat4f)>(table, "project_point", vec3, projective)
        .raum([](auto& p, auto& m) { return project_point(m, p); })
        .peer(with_glm,
              [](auto& p, auto& m) {
                  const auto clip = m * glm_extend(p, 1);
                  return glm_xyz(clip / clip.w);
              })
        .peer(with_eigen, [](auto& p, auto& m, auto& out) { out = (m * p.homogeneous()).eval().hnormalized(); });
}

void matrix_times_matrix() {
    Case<Mat4f(Mat4f, Mat4f)>(table, "Mat4 × Mat4", orthogonal4, orthogonal4, parity)
        .raum([](auto& a, auto& b) { return a * b; })
        .peer(with_glm, [](auto& a, auto& b) { return a * b; })
        .peer(with_eigen, [](auto& a, auto& b, auto& out) { out.noalias() = a * b; })
        .peer(with_cglm, [](auto& a, auto& b, auto& out) { glm_mat4_mul(a, b, out); });
    Case<Mat4f(Mat4f, Mat4f), latency_only>(table, "Mat4 × Mat4, right operand", orthogonal4, orthogonal4, parity)
        .raum([](auto& b, auto& a) { return a * b; })
        .peer(with_glm, [](auto& b, auto& a) { return a * b; })
        .peer(with_eigen, [](auto& b, auto& a, auto& out) { out.noalias() = a * b; })
        .peer(with_cglm, [](auto& b, auto& a, auto& out) { glm_mat4_mul(a, b, out); });
    Case<Mat3f(Mat3f, Mat3f)>(table, "Mat3 × Mat3", orthogonal3, orthogonal3)
        .raum([](auto& a, auto& b) { return a * b; })
        .peer(with_glm, [](auto& a, auto& b) { return a * b; })
        .peer(with_eigen, [](auto& a, auto& b, auto& out) { out.noalias() = a * b; })
        .peer(with_cglm, [](auto& a, auto& b, auto& out) { glm_mat3_mul(a, b, out); });
    Case<Mat2f(Mat2f, Mat2f)>(table, "Mat2 × Mat2", orthogonal2, orthogonal2)
        .raum([](auto& a, auto& b) { return a * b; })
        .peer(with_glm, [](auto& a, auto& b) { return a * b; })
        .peer(with_eigen, [](auto& a, auto& b, auto& out) { out.noalias() = a * b; })
        .peer(with_cglm, [](auto& a, auto& b, auto& out) { glm_mat2_mul(a, b, out); });
    // Not chained: a compiler cancels two transposes.
    Case<Mat4f(Mat4f), awaiting(1)>(table, "transpose Mat4", orthogonal4)
        .raum([](auto& m) { return transpose(m); })
        .peer(with_glm, [](auto& m) { return glm::transpose(m); })
        .peer(with_eigen, [](auto& m, auto& out) { out = m.transpose(); })
        .peer(with_cglm, [](auto& m, auto& out) { glm_mat4_transpose_to(m, out); });
}

const Suite vectors(matrix_times_vector, common);
const Suite matrices(matrix_times_matrix, common);

}  // namespace
}  // namespace bench
