// Transforms that are kept as their parts, in GLM's packed types, which have raum's layout.
#pragma once

#include "harness/with_glm.hpp"

#include <glm/gtx/dual_quaternion.hpp>

namespace bench {

struct GlmPose {
    glm::vec3 translation;
    glm::quat rotation;
};

using GlmTransform = PlainTransform<glm::vec3, glm::quat>;

template <glm::length_t N>
struct GlmAffine {
    glm::mat<N, N, float> linear;
    glm::vec<N, float> origin;
};

struct GlmParts : Glm<glm::packed_highp> {
    using Glm::from;

    static GlmPose from(const raum::Posef& pose) { return std::bit_cast<GlmPose>(pose); }
    static glm::dualquat from(const raum::DualQuatf& q) { return std::bit_cast<glm::dualquat>(q); }
    static GlmAffine<2> from(const raum::Affine2f& a) { return std::bit_cast<GlmAffine<2>>(a); }
    static GlmAffine<3> from(const raum::Affine3f& a) { return std::bit_cast<GlmAffine<3>>(a); }

    template <Plain T>
    static float component(const T& value, int index) {
        return Raum::component(value, index);
    }
};

/// For what GLM lacks: the textbook's formula, written with GLM's vectors and quaternions.
struct TextbookOnGlm : GlmParts {
    static constexpr const char* name = "textbook";
};

inline constexpr Peer<GlmParts> with_glm_parts;
inline constexpr Peer<TextbookOnGlm> with_textbook_on_glm;

/// The same for `q` and `-q`, between which libraries choose differently.
template <Value Q>
Q without_sign(const Q& q) {
    return q * q.w;
}

/// Less than half a turn from every other such rotation.
inline raum::Quatf forward_quat(Random& random) {
    return raum::Quatf::from_xyzw(normalize(raum::Vec4f{sample::vec3(random) * 0.57f, 1}));
}

inline raum::Posef pose(Random& random) {
    return {sample::vec3(random), sample::unit_quat(random)};
}

}  // namespace bench
