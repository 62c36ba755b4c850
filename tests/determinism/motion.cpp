#include "areas.hpp"

#include <raum/motion.hpp>

namespace raum::test {
namespace {

template <Floating T>
constexpr void motion(const Case<T>& in, std::size_t number, Digest& out) {
    const auto p = in.template points<3>();
    const auto& [from, to] = in.rotations;
    const T t = in.share;
    const auto moved = spring(p[0], p[1], p[2], in.size, t);
    const auto turned = spring(from, p[1], to, in.size, t);
    out() << moved.position << moved.velocity << turned.position << turned.velocity;
    out() << ease(static_cast<Easing>(number % 31), t) << catmull_rom(p[0], p[1], p[2], p[3], t, T(0.5));
    out() << catmull_rom_tangent(p[0], p[1], p[2], p[3], t, t) << two_bone_ik(p[0], p[1], p[2], p[3], p[4]);

    const auto mode = number % 2 == 0 ? Interpolation::linear : Interpolation::cubic_spline;
    const std::array times{T(0), in.size};
    const std::array turns{from, to, from, to, from, to};
    out() << sample_keys(times, std::span(turns).first(number % 2 == 0 ? 2 : 6), t, mode);
    const std::array<Transform<T>, 2> nodes{{{p[0], from, p[1]}, {p[2], to, p[3]}}};
    out() << blend(nodes, std::array{t, in.size}) << blend_additive(nodes[0], additive_between(nodes[0], nodes[1]), t);

    const std::array indices{0, 1, 2, 2, 1, 3, 0, 2, 4};
    std::array<Vec3<T>, 8> normals{};
    std::array<Vec4<T>, 8> tangents{};
    vertex_normals(p, indices, normals, NormalWeights::angle);
    vertex_tangents(p, normals, in.template points<2>(), indices, tangents);
    out() << normals << tangents;

    if (number % 32 != 0) return;
    const auto curve = [&](T u) { return bezier(p[0], p[1], p[2], p[3], u); };
    out() << closest_on_curve(curve, 0, 1, p[4]);
#if !defined(__CUDACC__)
    const ArcLength<T> table(curve, 0, 1);
    out() << table.length() << table.t_at(in.size) << table.distance_at(t);
#endif
}

}  // namespace

void run_motion(const Inputs& inputs, Digest& out) {
    for (std::size_t i = 0; i < inputs.floats.size(); ++i) motion(inputs.floats[i], i, out);
    for (std::size_t i = 0; i < inputs.doubles.size(); ++i) motion(inputs.doubles[i], i, out);
}

}  // namespace raum::test
