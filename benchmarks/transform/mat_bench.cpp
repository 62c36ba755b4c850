#include "harness/case.hpp"
#include "transform/parts.hpp"

#include <glm/gtx/matrix_cross_product.hpp>
#include <glm/gtx/orthonormalize.hpp>

namespace bench {
namespace {

using namespace raum;
using namespace sample;

constexpr const char* table = "Other matrix operations";

/// A rotation after the roundings of a few hundred products.
Mat3f drifted(Random& random) {
    const Mat3f turn = orthogonal3(random);
    return turn + orthogonal3(random) * 1e-5f;
}

/// Its last two rows are almost in proportion, so its determinant cancels.
Mat4f view_projection(Random& random) {
    const Mat4f view = inverse_rigid(Mat4f::translation(vec3(random) * 10) * rigid(random));
    return Mat4f::from_rows({1, 0, 0, 0}, {0, 2, 0, 0}, {0, 0, -1.001f, -0.1f}, {0, 0, -1, 0}) * view;
}

Affine2f affine2(Random& random) {
    return {orthogonal2(random), vec2(random)};
}

void by_element() {
    Case<Mat4f(Mat4f, Mat4f, float), throughput_only>(table, "Mat4 + Mat4 × scalar", rigid, rigid, fraction)
        .raum([](auto& a, auto& b, float k) { return a + b * k; })
        .peer(with_glm, [](auto& a, auto& b, float k) { return a + b * k; });
    Case<Mat3f(Mat3f), throughput_only>(table, "transpose Mat3", orthogonal3)
        .raum([](auto& m) { return transpose(m); })
        .peer(with_glm, [](auto& m) { return glm::transpose(m); });
    Case<Mat3f(Vec3f, Vec3f), throughput_only>(table, "outer_product", vec3, vec3)
        .raum([](auto& a, auto& b) { return outer_product(a, b); })
        .peer(with_glm, [](auto& a, auto& b) { return glm::outerProduct(a, b); });
    Case<Mat3f(Vec3f), throughput_only>(table, "cross_matrix", vec3)
        .raum([](auto& v) { return cross_matrix(v); })
        .peer(with_packed_glm, [](auto& v) { return glm::matrixCross3(v); });
    Case<Mat3f(Mat3f), throughput_only>(table, "orthonormalize, after drift", drifted)
        .raum([](auto& m) { return orthonormalize(m); })
        .peer(with_packed_glm, [](auto& m) { return glm::orthonormalize(m); });
}

void in_the_plane() {
    Case<Mat2f(Mat2f), throughput_only>(table, "inverse Mat2", orthogonal2)
        .raum([](auto& m) { return inverse(m); })
        .peer(with_glm, [](auto& m) { return glm::inverse(m); });
    Case<Mat2f(Anglef), throughput_only>(table, "Mat2::rotation", angle)
        .raum([](auto& a) { return Mat2f::rotation(a); })
        .peer(with_textbook_on_glm,
              [](float a) { return glm::mat2(std::cos(a), std::sin(a), -std::sin(a), std::cos(a)); });
    Case<Mat2f(Vec2f, Vec2f), throughput_only>(table, "Mat2::rotation_between", vec2, vec2)
        .raum([](auto& a, auto& b) { return Mat2f::rotation_between(a, b); })
        .peer(with_textbook_on_glm, [](auto& a, auto& b) {
            const glm::vec2 x = glm::normalize(glm::vec2(glm::dot(a, b), a.x * b.y - a.y * b.x));
            return glm::mat2(x.x, x.y, -x.y, x.x);
        });
    Case<Vec2f(Affine2f, Vec2f), throughput_only>(table, "transform_point, Affine2", affine2, vec2)
        .raum([](auto& a, auto& p) { return transform_point(a, p); })
        .peer(with_textbook_on_glm, [](auto& a, auto& p) { return a.linear * p + a.origin; });
    Case<Affine2f(Affine2f, Affine2f), throughput_only>(table, "Affine2 × Affine2", affine2, affine2)
        .raum([](auto& a, auto& b) { return a * b; })
        .peer(with_textbook_on_glm,
              [](auto& a, auto& b) { return GlmAffine<2>{a.linear * b.linear, a.linear * b.origin + a.origin}; });
    Case<Affine2f(Affine2f), throughput_only>(table, "inverse Affine2", affine2)
        .raum([](auto& a) { return inverse(a); })
        .peer(with_textbook_on_glm, [](auto& a) {
            const glm::mat2 back = glm::inverse(a.linear);
            return GlmAffine<2>{back, -(back * a.origin)};
        });
}

// The textbook's check is a determinant that is not tiny.
void checked_inverses() {
    constexpr auto checked = [](auto& m) { return std::abs(glm::determinant(m)) > 1e-12f ? glm::inverse(m) : m; };
    Case<Mat4f(Mat4f), throughput_only>(table, "try_inverse Mat4", projective)
        .raum([](auto& m) { return try_inverse(m).value_or(m); })
        .peer(with_glm, checked);
    // raum works in double here, and the peer loses two digits.
    Case<Mat4f(Mat4f), throughput_only>(table, "try_inverse, projection × view", view_projection, Target{},
                                        Agreement{.tolerance = 1e-2})
        .raum([](auto& m) { return try_inverse(m).value_or(m); })
        .peer(with_glm, checked);
    Case<Mat3f(Mat3f), throughput_only>(table, "try_inverse Mat3", orthogonal3)
        .raum([](auto& m) { return try_inverse(m).value_or(m); })
        .peer(with_packed_glm, checked);
    Case<Affine3f(Affine3f), throughput_only>(table, "try_inverse Affine3", rigid_affine)
        .raum([](auto& a) { return try_inverse(a).value_or(a); })
        .peer(with_textbook_on_glm, [](auto& a, auto& out) {
            if (std::abs(glm::determinant(a.linear)) > 1e-12f) {
                out.linear = glm::inverse(a.linear);
                out.origin = -(out.linear * a.origin);
            } else {
                out = a;
            }
        });
    Case<Vec3f(Mat3f, Vec3f), throughput_only>(table, "solve Mat3", orthogonal3, vec3)
        .raum([](auto& m, auto& b) { return solve(m, b).value_or(b); })
        .peer(with_packed_glm,
              [](auto& m, auto& b) { return std::abs(glm::determinant(m)) > 1e-12f ? glm::inverse(m) * b : b; });
}

const Suite element_suite(by_element, further);
const Suite plane_suite(in_the_plane, further);
const Suite checked_suite(checked_inverses, further);

}  // namespace
}  // namespace bench
