#include "areas.hpp"
#include "figures.hpp"

#include <raum/motion/squad.hpp>
#include <raum/sampling.hpp>
#include <raum/solids/cone.hpp>

namespace raum::test {
namespace {

template <Floating T>
constexpr void turning(const Case<T>& in, Digest& out) {
    const Vec3<T> a = in.vectors[0].xyz();
    const Vec3<T> b = in.vectors[1].xyz();
    const auto& [q, r] = in.rotations;
    out() << exp2(a.xy()) << log2(a.xy()) << is_normalized(q) << slerp(a, b, in.share);
    out() << rotate_toward(a.xy(), b.xy(), in.angles[0]) << damp(in.angles[0], in.angles[1], in.size, in.share);
    out() << exp(q) << log(r) << damp(q, r, in.size, in.share) << squad(q * r, q, r, r * q, in.share);
    out() << decompose_nearest(Mat2<T>::from_columns(a.xy(), b.xy()));
}

/// Float shapes take every route that double ones do.
constexpr void sampling(const Case<float>& in, Digest& out) {
    const Figures<float, 3> f(in);
    const Vec3f u{abs(in.rotations[0].xyz().xy()), in.share};
    const auto outline = in.points<2>();
    out() << uniform_rotation(u) << cosine_direction(f.p[0], u.xy()) << point_in(f.sphere, u)
          << point_on(f.box, u.xy());
    out() << point_in(Capsulef{f.p[0], f.p[1], in.size}, u) << point_on(Conef{f.p[0], f.p[1], in.size}, u.xy());
    out() << point_in(PolygonViewf{outline}, u.xy()) << point_in(HullViewf{std::span(f.p).first(4)}, u);
}

}  // namespace

void run_turning(const Inputs& inputs, Digest& out) {
    for (const auto& in : inputs.floats) turning(in, out);
    for (const auto& in : inputs.doubles) turning(in, out);
}

void run_sampling(const Inputs& inputs, Digest& out) {
    for (std::size_t i = 0; i < inputs.floats.size(); i += 4) sampling(inputs.floats[i], out);
}

}  // namespace raum::test
