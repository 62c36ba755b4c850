#pragma once

#include "harness/library.hpp"

#define GLM_FORCE_INTRINSICS
#define GLM_ENABLE_EXPERIMENTAL
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

namespace bench {

template <glm::qualifier Q>
struct Glm : PlainScalars {
    static constexpr const char* name = "GLM";

    using PlainScalars::component;
    using PlainScalars::from;

    template <std::floating_point T, int N>
    static glm::vec<N, T, Q> from(const raum::Vec<T, N>& v) {
        glm::vec<N, T, Q> native(0);
        for (int i = 0; i < N; ++i) native[i] = v[i];
        return native;
    }
    template <std::floating_point T, int N>
    static glm::mat<N, N, T, Q> from(const raum::Mat<T, N>& m) {
        glm::mat<N, N, T, Q> native(0);
        for (int i = 0; i < N; ++i) native[i] = from(m[i]);
        return native;
    }
    template <std::floating_point T>
    static glm::qua<T, Q> from(const raum::Quat<T>& q) {
        return {q.w, q.x, q.y, q.z};
    }
    template <std::floating_point T>
    static PlainAffine<glm::mat<4, 4, T, Q>> from(const raum::Affine<T, 3>& a) {
        return {from(raum::to_mat4(a))};
    }

    template <glm::length_t N, std::floating_point T>
    static float component(const glm::vec<N, T, Q>& v, int index) {
        return static_cast<float>(v[index]);
    }
    template <glm::length_t N, std::floating_point T>
    static float component(const glm::mat<N, N, T, Q>& m, int index) {
        return static_cast<float>(m[index / N][index % N]);
    }
    template <std::floating_point T>
    static float component(const glm::qua<T, Q>& q, int index) {
        return static_cast<float>(q[index]);
    }
    template <std::floating_point T>
    static float component(const PlainAffine<glm::mat<4, 4, T, Q>>& a, int index) {
        return static_cast<float>(a.matrix[index / 3][index % 3]);
    }
};

inline constexpr Peer<Glm<glm::aligned_highp>, Glm<glm::packed_highp>> with_glm;
/// For functions whose aligned form gives an estimate, or that GLM offers only on its packed types.
inline constexpr Peer<Glm<glm::packed_highp>> with_packed_glm;

/// `v` with a fourth component, aligned or packed as `v` is.
template <std::floating_point T, glm::qualifier Q>
glm::vec<4, T, Q> glm_extend(const glm::vec<3, T, Q>& v, std::type_identity_t<T> w) {
    return {v, w};
}

template <std::floating_point T, glm::qualifier Q>
glm::vec<3, T, Q> glm_xyz(const glm::vec<4, T, Q>& v) {
    return {v.x, v.y, v.z};
}

}  // namespace bench
