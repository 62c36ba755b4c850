// What a program that comes from GLM looks for, beside GLM's own.
#include "harness/case.hpp"
#include "harness/with_glm.hpp"
#include "harness/with_textbook.hpp"

#include <raum/motion/squad.hpp>

#include <glm/gtx/component_wise.hpp>
#include <glm/gtx/quaternion.hpp>
#include <glm/gtx/rotate_vector.hpp>
#include <glm/gtx/vector_query.hpp>

namespace bench {
namespace {

using namespace raum;
using namespace sample;

constexpr const char* table = "Shader functions and turning";

Vec3f positive3(Random& random) {
    return abs(vec3(random)) * 50 + 0.01f;
}

/// Less than half a turn from any other, since GLM's `squad` does not choose the signs.
Quatf key(Random& random) {
    return Quatf::from_xyzw(normalize(Vec4f{vec3(random) * 0.3f, 1}));
}

Mat2f turned_and_scaled(Random& random) {
    const Mat2f turn = Mat2f::rotation(angle(random));
    return turn * Mat2f::scaling(positive3(random).xy());
}

void by_component() {
    Throughput<Vec3f(Vec3f)>(table, "trunc, Vec3", positive3)
        .raum([](auto& v) { return trunc(v); })
        .peer(with_glm, [](auto& v) { return glm::trunc(v); });
    Throughput<Vec3f(Vec3f)>(table, "exp2, Vec3", vec3)
        .raum([](auto& v) { return exp2(v); })
        .peer(with_glm, [](auto& v) { return glm::exp2(v); });
    Throughput<Vec3f(Vec3f)>(table, "log2, Vec3", positive3)
        .raum([](auto& v) { return log2(v); })
        .peer(with_glm, [](auto& v) { return glm::log2(v); });
    Throughput<Vec4f(Vec4f, Vec4f)>(table, "unit_step, Vec4", vec4, vec4)
        .raum([](auto& edge, auto& v) { return unit_step(edge, v); })
        .peer(with_packed_glm, [](auto& edge, auto& v) { return glm::step(edge, v); });
    Throughput<Vec3f(Vec3f, Vec3f)>(table, "copy_sign, Vec3", vec3, vec3)
        .raum([](auto& v, auto& source) { return copy_sign(v, source); })
        .peer(with_textbook, [](auto& v, auto& source) {
            return textbook::Vec3{std::copysign(v.x, source.x), std::copysign(v.y, source.y),
                                  std::copysign(v.z, source.z)};
        });
    Throughput<float(Vec3f)>(table, "sum_of_components, Vec3", vec3)
        .raum([](auto& v) { return sum_of_components(v); })
        .peer(with_glm, [](auto& v) { return glm::compAdd(v); });
    Throughput<float(Vec3f)>(table, "is_normalized, Vec3", unit3)
        .raum([](auto& v) { return static_cast<float>(is_normalized(v)); })
        .peer(with_glm, [](auto& v) { return static_cast<float>(glm::isNormalized(v, 1.5e-5f)); });
}

void large_worlds() {
    Throughput<std::int64_t(double)>(table, "floor_to_int64", [](Random& r) {
        return double{r.between(-1, 1)} * 1e10;
    }).raum([](double x) {
          return floor_to_int64(x);
      }).peer(with_textbook, [](double x) { return static_cast<std::int64_t>(std::floor(x)); });
    Throughput<Vec4f(Vec3d, Vec4d)>(table, "relative_to, sphere", in_double<vec3>, in_double<vec4>)
        .raum([](auto& eye, auto& s) { return std::bit_cast<Vec4f>(relative_to(eye, Sphered{s.xyz(), s.w})); })
        .peer(with_packed_glm, [](auto& eye, auto& s) { return glm::vec4(s - glm_extend(eye, 0)); });
}

void turning() {
    Throughput<float(Anglef, Anglef, float)>(table, "damp, Angle", angle, angle, fraction)
        .raum([](auto& a, auto& target, float half_life) { return damp(a, target, half_life, 0.016f).radians(); })
        .peer(with_textbook, [](float a, float target, float half_life) {
            const float turns = (target - a) * (0.5f / pi<float>);
            return a + (turns - std::round(turns)) * (2 * pi<float>)*(1 - std::exp2(-0.016f / half_life));
        });
    Throughput<Vec3f(Vec3f, Vec3f, float)>(table, "slerp, Vec3", unit3, unit3, fraction)
        .raum([](auto& a, auto& b, float t) { return slerp(a, b, t); })
        .peer(with_glm, [](auto& a, auto& b, float t) { return glm::slerp(a, b, t); });
    Throughput<Quatf(Quatf)>(table, "exp, Quat", [](Random& random) {
        return Quatf::from_xyzw({vec3(random), 0});
    }).raum([](auto& q) {
          return exp(q);
      }).peer(with_glm, [](auto& q) { return glm::exp(q); });
    Throughput<Quatf(Quatf)>(table, "log, Quat", unit_quat)
        .raum([](auto& q) { return log(q); })
        .peer(with_glm, [](auto& q) { return glm::log(q); });
    Throughput<Quatf(Quatf, Quatf, float)>(table, "damp, Quat", unit_quat, unit_quat, fraction)
        .raum([](auto& q, auto& target, float half_life) { return damp(q, target, half_life, 0.016f); })
        .peer(with_glm, [](auto& q, auto& target, float half_life) {
            return glm::slerp(q, target, 1 - std::exp2(-0.016f / half_life));
        });
    Throughput<Quatf(Quatf, Quatf, Quatf, Quatf, float)>(table, "squad", key, key, key, key, fraction)
        .raum([](auto&... keys_and_t) { return squad(keys_and_t...); })
        .peer(with_glm, [](auto& q0, auto& q1, auto& q2, auto& q3, float t) {
            return glm::squad(q1, q2, glm::intermediate(q0, q1, q2), glm::intermediate(q1, q2, q3), t);
        });
    Throughput<Vec3f(Mat2f)>(table, "decompose, 2D", turned_and_scaled)
        .raum([](auto& m) {
            const auto parts = *decompose(m);
            return Vec3f{parts.scale, parts.rotation.radians()};
        })
        .peer(with_textbook, [](auto& m) {
            const float hand = m.x.x * m.y.y < m.x.y * m.y.x ? -1 : 1;
            return textbook::Vec3{length(m.x) * hand, length(m.y), std::atan2(m.x.y * hand, m.x.x * hand)};
        });
}

const Suite of_components(by_component, further);
const Suite of_worlds(large_worlds, further);
const Suite of_turns(turning, further);

}  // namespace
}  // namespace bench
