#include "areas.hpp"

namespace raum::test {
namespace {

template <class X, Floating T, int N>
    requires std::is_class_v<X>
constexpr void applications(const X& x, const Vec<T, N>& v, Digest& out) {
    out() << transform_point(x, v) << transform_vector(x, v) << transform_normal(x, v);
    out() << inverse_transform_point(x, v) << inverse(x) << x * x;
}

template <int N, Floating T>
constexpr void square_matrices(const Case<T>& in, Digest& out) {
    const auto p = in.template points<N>();
    Mat<T, N> a;
    Mat<T, N> b;
    for (std::size_t i = 0; i < N; ++i) {
        a[i] = p[i];
        b[i] = p[i + 4];
    }
    out() << a * b << a * p[7] << a * in.share + b << transpose(a) << trace(a) << outer_product(p[0], p[1]);
    out() << determinant(a) << inverse(a) << try_inverse(a) << solve(a, p[7]);
    if constexpr (N == 4) {
        const Vec3<T> v = p[7].xyz();
        out() << project_point(a, v) << transform_point(a, v) << inverse_affine(a) << inverse_rigid(a);
    } else {
        const Affine<T, N> affine{a, p[6]};
        applications(affine, p[7], out);
        out() << try_inverse(affine) << inverse_rigid(affine) << about(p[5], b);
        out() << Mat<T, N>::rotation_between(p[0], p[1]) << Mat<T, N>::shearing(p[0], p[1], in.share);
    }
    if constexpr (N == 3) {
        const auto [moments, axes] = principal_axes(a + transpose(a));
        out() << moments << axes << orthonormalize(a) << decompose_nearest(Affine3<T>{a, p[6]});
    }
}

template <Floating T>
constexpr void matrices(const Case<T>& in, Digest& out) {
    square_matrices<2>(in, out);
    square_matrices<3>(in, out);
    square_matrices<4>(in, out);
}

template <Floating T>
constexpr void rotations(const Case<T>& in, Digest& out) {
    using Q = Quat<T>;
    const auto p = in.template points<3>();
    const auto [q, r] = in.rotations;
    const auto [alpha, beta, gamma] = in.angles;
    const T t = in.share;
    const EulerOrder order = t < T(0.5) ? EulerOrder::yxz : EulerOrder::zxz;
    out() << Q::rotation_x(alpha) << Q::rotation(p[0], alpha) << Q::rotation(Euler<T>{alpha, beta, gamma, order});
    out() << Q::rotation_between(p[0], p[1]) << Q::look_rotation(p[0], p[1]) << Q::from_rotation_vector(p[0]);
    out() << Mat3<T>::rotation(p[0], alpha) << Mat3<T>::rotation(Euler<T>{alpha, beta, gamma, order})
          << Mat2<T>::rotation(beta);
    out() << q * r << q * p[0] << inverse(q) << dot(q, r) << normalize(Q::from_xyzw(in.vectors[0]))
          << to_quat(to_mat3(q));
    out() << slerp(q, r, t) << slerp(q, r, in.numbers[0]) << nlerp(q, r, t) << rotate_toward(q, r, abs(alpha));
    out() << angle_between(q, r) << to_axis_angle(q) << to_rotation_vector(q) << to_euler(q, order);
    out() << swing_twist(q, p[0]) << integrate(q, p[0], t);

    const Pose<T> pose{p[0], q};
    const Transform<T> scaled{p[1], r, p[2]};
    applications(pose, p[3], out);
    applications(scaled, p[3], out);
    out() << lerp(pose, Pose<T>{p[1], r}, t) << lerp(scaled, to_transform(pose), t) << decompose(to_mat4(scaled));
    out() << change_axes(scaled, Axes::blender(), Axes::unity());
    const std::array bones{DualQuat<T>(pose), DualQuat<T>(Pose<T>{p[1], r})};
    applications(blend(bones, std::array{t, 1 - t}), p[3], out);
    if constexpr (std::is_same_v<T, double>) out() << relative_to(p[4], scaled);
}

}  // namespace

void run_matrices(const Inputs& inputs, Digest& out) {
    for (const auto& in : inputs.floats) matrices(in, out);
    for (const auto& in : inputs.doubles) matrices(in, out);
}

void run_rotations(const Inputs& inputs, Digest& out) {
    for (const auto& in : inputs.floats) rotations(in, out);
    for (const auto& in : inputs.doubles) rotations(in, out);
}

}  // namespace raum::test
