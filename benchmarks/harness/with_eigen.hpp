#pragma once

#include "harness/library.hpp"

#include <Eigen/Geometry>

namespace bench {

struct EigenTypes : PlainScalars {
    static constexpr const char* name = "Eigen";

    using PlainScalars::component;
    using PlainScalars::from;

    template <std::floating_point T, int N>
    static Eigen::Matrix<T, N, 1> from(const raum::Vec<T, N>& v) {
        return Eigen::Matrix<T, N, 1>(v.data());
    }
    template <std::floating_point T, int N>
    static Eigen::Matrix<T, N, N> from(const raum::Mat<T, N>& m) {
        return Eigen::Matrix<T, N, N>(m.data());
    }
    template <std::floating_point T>
    static Eigen::Quaternion<T> from(const raum::Quat<T>& q) {
        return Eigen::Quaternion<T>(q.data());
    }
    template <std::floating_point T>
    static Eigen::Transform<T, 3, Eigen::Affine> from(const raum::Affine<T, 3>& a) {
        return Eigen::Transform<T, 3, Eigen::Affine>(from(raum::to_mat4(a)));
    }
    static Eigen::Hyperplane<float, 3> from(const raum::Planef& p) { return {from(p.normal), p.d}; }
    static Eigen::ParametrizedLine<float, 3> from(const raum::Linef& l) { return {from(l.origin), from(l.direction)}; }

    template <std::floating_point T, int Rows, int Columns>
    static float component(const Eigen::Matrix<T, Rows, Columns>& m, int index) {
        return static_cast<float>(m.data()[index]);
    }
    template <std::floating_point T>
    static float component(const Eigen::Quaternion<T>& q, int index) {
        return static_cast<float>(q.coeffs()[index]);
    }
    template <std::floating_point T, int Mode>
    static float component(const Eigen::Transform<T, 3, Mode>& a, int index) {
        return static_cast<float>(a(index % 3, index / 3));
    }
};

/// With affine maps as 3×4 matrices.
struct CompactEigenTypes : EigenTypes {
    using EigenTypes::from;

    static Eigen::AffineCompact3f from(const raum::Affine3f& a) { return {EigenTypes::from(a)}; }
    static Eigen::AffineCompact3d from(const raum::Affine3d& a) { return {EigenTypes::from(a)}; }
};

inline constexpr Peer<EigenTypes> with_eigen;
inline constexpr Peer<EigenTypes, CompactEigenTypes> with_eigen_affines;

}  // namespace bench
