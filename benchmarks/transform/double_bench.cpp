#include "harness/case.hpp"
#include "harness/with_eigen.hpp"
#include "harness/with_glm.hpp"

#include <glm/gtc/matrix_inverse.hpp>

namespace bench {
namespace {

using namespace raum;
using namespace sample;

constexpr const char* table = "Transforms in double";

void products() {
    Case<Mat4d(Mat4d, Mat4d), throughput_only>(table, "Mat4d × Mat4d", in_double<orthogonal4>, in_double<orthogonal4>)
        .raum([](auto& a, auto& b) { return a * b; })
        .peer(with_glm, [](auto& a, auto& b) { return a * b; })
        .peer(with_eigen, [](auto& a, auto& b, auto& out) { out.noalias() = a * b; });
    Case<Mat3d(Mat3d, Mat3d), throughput_only>(table, "Mat3d × Mat3d", in_double<orthogonal3>, in_double<orthogonal3>)
        .raum([](auto& a, auto& b) { return a * b; })
        .peer(with_packed_glm, [](auto& a, auto& b) { return a * b; })
        .peer(with_eigen, [](auto& a, auto& b, auto& out) { out.noalias() = a * b; });
    Case<Affine3d(Affine3d, Affine3d), throughput_only>(table, "Affine3d × Affine3d", in_double<rigid_affine>,
                                                        in_double<rigid_affine>)
        .raum([](auto& a, auto& b) { return a * b; })
        .peer(with_glm, [](auto& a, auto& b, auto& out) { out.matrix = a.matrix * b.matrix; })
        .peer(with_eigen_affines, [](auto& a, auto& b) { return a * b; });
    Case<Quatd(Quatd, Quatd), throughput_only>(table, "Quatd × Quatd", in_double<unit_quat>, in_double<unit_quat>)
        .raum([](auto& a, auto& b) { return a * b; })
        .peer(with_packed_glm, [](auto& a, auto& b) { return a * b; })
        .peer(with_eigen, [](auto& a, auto& b) { return a * b; });
    Case<Vec4d(Mat4d, Vec4d), throughput_only>(table, "Mat4d × Vec4d", in_double<orthogonal4>, in_double<vec4>)
        .raum([](auto& m, auto& v) { return m * v; })
        .peer(with_glm, [](auto& m, auto& v) { return m * v; })
        .peer(with_eigen, [](auto& m, auto& v, auto& out) { out.noalias() = m * v; });
    Case<Vec3d(Mat3d, Vec3d), throughput_only>(table, "Mat3d × Vec3d", in_double<orthogonal3>, in_double<vec3>)
        .raum([](auto& m, auto& v) { return m * v; })
        .peer(with_packed_glm, [](auto& m, auto& v) { return m * v; })
        .peer(with_eigen, [](auto& m, auto& v, auto& out) { out.noalias() = m * v; });
    Case<Vec3d(Quatd, Vec3d), throughput_only>(table, "Quatd × Vec3d", in_double<unit_quat>, in_double<vec3>)
        .raum([](auto& q, auto& v) { return q * v; })
        .peer(with_packed_glm, [](auto& q, auto& v) { return q * v; })
        .peer(with_eigen, [](auto& q, auto& v) { return q * v; });
    Case<Vec3d(Mat4d, Vec3d), throughput_only>(table, "transform_point, Mat4d", in_double<rigid>, in_double<vec3>)
        .raum([](auto& m, auto& p) { return transform_point(m, p); })
        .peer(with_glm, [](auto& m, auto& p) { return glm_xyz(m * glm_extend(p, 1)); })
        .peer(with_eigen, [](auto& m, auto& p, auto& out) { out = (m * p.homogeneous()).template head<3>(); });
    Case<Mat4f(Vec3d, Mat4d), throughput_only>(table, "relative_to, Mat4d", in_double<vec3>, in_double<rigid>)
        .raum([](auto& origin, auto& m) { return relative_to(origin, m); })
        .peer(with_packed_glm, [](auto& origin, auto& m, auto& out) {
            const glm::dvec4 eye(origin, 0);
            for (int c = 0; c < 4; ++c) out[c] = glm::vec4(m[c] - eye * m[c].w);
        });
    Case<Quatd(Quatd, Quatd, double), throughput_only>(table, "slerp Quatd", in_double<unit_quat>, in_double<unit_quat>,
                                                       in_double<fraction>)
        .raum([](auto& a, auto& b, double t) { return slerp(a, b, t); })
        .peer(with_packed_glm, [](auto& a, auto& b, double t) { return glm::slerp(a, b, t); });
}

void inverses() {
    Case<Mat4d(Mat4d), throughput_only>(table, "inverse Mat4d", in_double<orthogonal4>)
        .raum([](auto& m) { return inverse(m); })
        .peer(with_glm, [](auto& m) { return glm::inverse(m); })
        .peer(with_eigen, [](auto& m, auto& out) { out = m.inverse(); });
    Case<Mat3d(Mat3d), throughput_only>(table, "inverse Mat3d", in_double<orthogonal3>)
        .raum([](auto& m) { return inverse(m); })
        .peer(with_packed_glm, [](auto& m) { return glm::inverse(m); })
        .peer(with_eigen, [](auto& m, auto& out) { out = m.inverse(); });
    Case<Affine3d(Affine3d), throughput_only>(table, "inverse Affine3d", in_double<rigid_affine>)
        .raum([](auto& a) { return inverse(a); })
        .peer(with_packed_glm, [](auto& a, auto& out) { out.matrix = glm::affineInverse(a.matrix); })
        .peer(with_eigen_affines, [](auto& a) { return a.inverse(); });
    Case<Mat4d(Mat4d), throughput_only>(table, "inverse_rigid Mat4d", in_double<rigid>)
        .raum([](auto& m) { return inverse_rigid(m); })
        .peer(with_eigen, [](auto& m, auto& out) {
            out.template topLeftCorner<3, 3>() = m.template topLeftCorner<3, 3>().transpose();
            out.template topRightCorner<3, 1>().noalias() =
                -(m.template topLeftCorner<3, 3>().transpose() * m.template topRightCorner<3, 1>());
            out.row(3) = Eigen::RowVector4d(0, 0, 0, 1);
        });
    Case<double(Mat4d), throughput_only>(table, "determinant Mat4d", in_double<projective>)
        .raum([](auto& m) { return determinant(m); })
        .peer(with_packed_glm, [](auto& m) { return glm::determinant(m); })
        .peer(with_eigen, [](auto& m) { return m.determinant(); });
}

const Suite product_suite(products, further);
const Suite inverse_suite(inverses, further);

}  // namespace
}  // namespace bench
