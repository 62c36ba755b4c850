#include "harness/case.hpp"
#include "harness/with_cglm.hpp"
#include "transform/parts.hpp"

#include <glm/gtx/matrix_decompose.hpp>

namespace bench {
namespace {

using namespace raum;
using namespace sample;
using namespace cglm;

constexpr const char* table = "Poses and scene nodes";

struct CglmParts : Cglm {
    static float component(float value, int /*index*/) { return value; }
    static float component(const PlainTransform<Vec3, Vec4>& x, int index) {
        return index < 3 ? x.translation.raw[index] : index < 7 ? x.rotation.raw[index - 3] : x.scale.raw[index - 7];
    }
};

Mat4f node_matrix(Random& random) {
    return to_mat4(scene_node(random));
}

Transformf without_sign_in(const Transformf& x) {
    return {x.translation, without_sign(x.rotation), x.scale};
}

// cglm checks nothing: with shear or a zero scale, its rotation is none.
void decompositions() {
    constexpr auto by_glm = [](auto& m, auto& out) {
        glm::vec3 skew;
        glm::vec4 perspective;
        glm::decompose(m, out.scale, out.rotation, out.translation, skew, perspective);
        out.rotation = without_sign(out.rotation);
    };
    constexpr auto by_cglm = [](auto& m, auto& out) {
        // NOLINTBEGIN(misc-const-correctness): cglm writes to them
        Cglm::Vec4 translation;
        Cglm::Mat4 turn;
        // NOLINTEND(misc-const-correctness)
        glm_decompose(m, translation, turn, out.scale);
        glm_vec3_copy(translation, out.translation);
        glm_mat4_quat(turn, out.rotation);
        glm_vec4_scale(out.rotation, out.rotation.raw[3], out.rotation);
    };
    Case<Transformf(Mat4f), throughput_only>(table, "decompose", node_matrix)
        .raum([](auto& m) { return without_sign_in(decompose(m).value_or(Transformf{})); })
        .peer(with_glm_parts, by_glm)
        .peer(Peer<CglmParts>{}, by_cglm);
    Case<Transformf(Mat4f), throughput_only>(table, "decompose_nearest, without shear", node_matrix)
        .raum([](auto& m) { return without_sign_in(decompose_nearest(m)); })
        .peer(with_glm_parts, by_glm)
        .peer(Peer<CglmParts>{}, by_cglm);
}

const Suite suite(decompositions, further);

}  // namespace
}  // namespace bench
