#include "areas.hpp"

#include <raum/interop/half.hpp>
#include <raum/interop/packing.hpp>

namespace raum::test {
namespace {

template <Floating T>
constexpr void scalars(const Case<T>& in, Digest& out) {
    const auto [a, b, c, d] = in.numbers;
    const auto [alpha, beta, gamma] = in.angles;
    const T t = in.share;
    out() << sin(alpha) << cos(beta) << tan(gamma) << radians(a) << alpha.radians() << alpha * t + beta / 3;
    out() << arctan2(a, b) << arctan(a) << arcsin(b) << arccos(c) << exp(a) << log(in.size) << pow(in.size, b)
          << pow(a, b);
    out() << wrap(alpha) << shortest_turn(alpha, beta) << lerp_shortest(alpha, beta, t) << lerp(alpha, beta, t);
    out() << min(a, b) << max(a, b) << clamp(a, -in.size, in.size) << saturate(a) << abs(a) << sign(a) << sqrt(a);
    out() << floor(a) << ceil(a) << round(a) << fract(a) << floor_to_int(a) << snap(a, in.size);
    out() << floor_mod(a, b) << floor_div(a, b) << wrap(a, T(-1), t + 1) << wrapped_delta(a, b, t + 1);
    out() << lerp(a, b, c) << inverse_lerp(a, b, c) << remap(t, a, b, c, d) << smoothstep(a, b, c);
    out() << move_toward(a, b, in.size) << damp(a, b, t, T(0.02)) << bezier(a, b, c, d, t) << approx_equal(a, b, t);
}

template <int N, Floating T>
constexpr void vectors(const Case<T>& in, Digest& out) {
    const auto p = in.template points<N>();
    const auto &a = p[0], &b = p[1], &c = p[2], &d = p[3];
    const T t = in.share;
    out() << a * b + c << a - b * t << a / b - c << -a << dot(a, b) << min(a, b) << max(a, b) << abs(a) << floor(a);
    out() << length(a) << length_squared(a) << distance(a, b) << normalize(a) << try_normalize(b) << min_component(a);
    out() << with_length(a, t) << clamp_length(a, in.size) << move_toward(a, b, in.size) << lerp(a, b, t);
    out() << project(a, b) << reject(a, b) << reflect(a, b) << angle_between(a, b);
    if constexpr (N == 2) {
        out() << cross(a, b) << signed_angle(a, b) << any_orthogonal(a) << to_polar(a) << to_cartesian(to_polar(b));
    } else if constexpr (N == 3) {
        const auto [tangent, bitangent] = orthonormal_basis(normalize(a));
        out() << cross(a, b) << triple_product(a, b, c) << signed_angle(a, b, c) << any_orthogonal(a) << tangent
              << bitangent;
        out() << are_parallel(a, b) << are_orthogonal(a, b) << are_coplanar(a, b, c) << lambert(a, b);
        out() << refract(normalize(a), normalize(b), t + T(0.5)) << damp(a, b, t, T(0.02)) << slide(a, b);
        out() << to_cartesian(to_spherical(a)) << to_cartesian(to_cylindrical(a));
        out() << bezier(a, b, c, d, t) << hermite(a, b, c, d, t) << catmull_rom(a, b, c, d, t);
        out() << bezier_derivative(a, b, c, d, t) << hermite_derivative(a, b, c, d, t)
              << catmull_rom_derivative(a, b, c, d, t);
    } else {
        out() << dot3(a, b) << cross3(a, b) << perspective_divide(a);
    }
}

template <Floating T>
constexpr void vectors_of_each_size(const Case<T>& in, Digest& out) {
    vectors<2>(in, out);
    vectors<3>(in, out);
    vectors<4>(in, out);
}

constexpr void packing(const Case<float>& in, Digest& out) {
    const Vec4f v = in.vectors[0] / 3;
    out() << unpack_unorm8(pack_unorm8(v)) << unpack_snorm8(pack_snorm8(v)) << unpack_half(pack_half(v));
    out() << unpack_unorm16(pack_unorm16(v.xy())) << unpack_snorm16(pack_snorm16(v.xy()));
    out() << unpack_octahedral(pack_octahedral(v.xyz())) << unpack_smallest_three(pack_smallest_three(in.rotations[0]));
    out() << unpack_unorm_10_10_10_2(pack_unorm_10_10_10_2(v)) << unpack_snorm_10_10_10_2(pack_snorm_10_10_10_2(v));
    out() << unpack_r11g11b10(pack_r11g11b10(v.xyz())) << unpack_rgb9e5(pack_rgb9e5(v.xyz()));
    out() << srgb_to_linear(v) << linear_to_srgb(v);
}

}  // namespace

void run_scalars(const Inputs& inputs, Digest& out) {
    for (const auto& in : inputs.floats) scalars(in, out);
    for (const auto& in : inputs.doubles) scalars(in, out);
}

void run_vectors(const Inputs& inputs, Digest& out) {
    for (const auto& in : inputs.floats) vectors_of_each_size(in, out);
    for (const auto& in : inputs.doubles) vectors_of_each_size(in, out);
}

void run_packing(const Inputs& inputs, Digest& out) {
    for (const auto& in : inputs.floats) packing(in, out);
    for (const auto& in : inputs.doubles) out() << srgb_to_linear(in.vectors[0]) << linear_to_srgb(in.vectors[0]);
}

}  // namespace raum::test
