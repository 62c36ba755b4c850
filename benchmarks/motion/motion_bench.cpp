#include "harness/case.hpp"
#include "harness/with_cglm.hpp"
#include "transform/parts.hpp"

#include <glm/gtx/easing.hpp>
#include <raum/motion.hpp>

namespace bench {
namespace {

using namespace raum;
using namespace sample;

constexpr const char* motion_table = "Motion and animation";

template <Value X>
struct Sprung {
    X position;
    X velocity;
};

float signed_number(Random& random) {
    return random.between(-1, 1);
}

float frame_time(Random& random) {
    return random.between(0.004f, 0.025f);
}

Transformf upright_node(Random& random) {
    return {vec3(random), forward_quat(random), vec3(random) * 0.4f + 1};
}

constexpr auto plain_spring = []<Value X>(const X& x, const X& v, const X& target, float half_life, float dt) {
    const float rate = 1.678347f / half_life;
    const float left = std::exp(-rate * dt);
    const X gap = x - target;
    const X push = (v + gap * rate) * dt;
    return Sprung<X>{target + (gap + push) * left, (v - push * rate) * left};
};

void springs() {
    Throughput<Vec2f(float, float, float, float, float)>(motion_table, "spring", signed_number, signed_number,
                                                         signed_number, fraction, frame_time)
        .raum([](float x, float v, float target, float half_life, float dt) {
            const auto next = spring(x, v, target, half_life, dt);
            return Vec2f{next.position, next.velocity};
        })
        .peer(with_textbook_on_glm, [](float x, float v, float target, float half_life, float dt, auto& out) {
            const auto next = plain_spring(x, v, target, half_life, dt);
            out = {next.position, next.velocity};
        });
    Throughput<Segmentf(Vec3f, Vec3f, Vec3f, float, float)>(motion_table, "spring Vec3", vec3, vec3, vec3, fraction,
                                                            frame_time)
        .raum([](auto& x, auto& v, auto& target, float half_life, float dt) {
            const auto next = spring(x, v, target, half_life, dt);
            return Segmentf{next.position, next.velocity};
        })
        .peer(with_textbook_on_glm, [](auto& x, auto& v, auto& target, float half_life, float dt, auto& out) {
            const auto next = plain_spring(x, v, target, half_life, dt);
            out.a = next.position;
            out.b = next.velocity;
        });
    // The textbook's velocity is the rate of the rotation vector, which is less work, and is near to raum's for a short
    // step. A pose holds the results.
    Throughput<Posef(Quatf, Vec3f, Quatf, float, float)>(motion_table, "spring Quat", forward_quat, vec3, forward_quat,
                                                         fraction, frame_time, {}, {.tolerance = 0.2})
        .raum([](auto& q, auto& v, auto& target, float half_life, float dt) {
            const auto next = spring(q, v, target, half_life, dt);
            return Posef{next.velocity, next.position};
        })
        .peer(with_textbook_on_glm, [](auto& q, auto& v, auto& target, float half_life, float dt, auto& out) {
            glm::quat gap = q * glm::conjugate(target);
            if (gap.w < 0) gap = -gap;
            const auto next = plain_spring(glm::axis(gap) * glm::angle(gap), v, glm::vec3(0), half_life, dt);
            const float angle = glm::length(next.position);
            out.rotation = glm::angleAxis(angle, next.position / angle) * target;
            out.translation = next.velocity;
        });
}

void easings() {
    const auto row = [](const char* name, double tolerance = 1e-4) {
        return Throughput<float(float)>(motion_table, name, fraction, {}, {.tolerance = tolerance});
    };
    row("ease, cubic_in_out")
        .raum([](float t) { return ease(Easing::cubic_in_out, t); })
        .peer(with_packed_glm, [](float t) { return glm::cubicEaseInOut(t); })
        .peer(with_cglm, [](float t) { return cglm::glm_ease_cubic_inout(t); });
    row("ease, sine_in_out")
        .raum([](float t) { return ease(Easing::sine_in_out, t); })
        .peer(with_packed_glm, [](float t) { return glm::sineEaseInOut(t); })
        .peer(with_cglm, [](float t) { return cglm::glm_ease_sine_inout(t); });
    // The peers' curve jumps by 0.001 at its end.
    row("ease, expo_out", 2e-3)
        .raum([](float t) { return ease(Easing::expo_out, t); })
        .peer(with_packed_glm, [](float t) { return glm::exponentialEaseOut(t); })
        .peer(with_cglm, [](float t) { return cglm::glm_ease_exp_out(t); });
}

void splines() {
    const auto row = [](const char* name) {
        return Throughput<Vec3f(Vec3f, Vec3f, Vec3f, Vec3f, float)>(motion_table, name, vec3, vec3, vec3, vec3,
                                                                    fraction);
    };
    row("catmull_rom, centripetal")
        .raum([](auto& a, auto& b, auto& c, auto& d, float t) { return catmull_rom(a, b, c, d, t, 0.5f); })
        .peer(with_textbook_on_glm, [](auto& a, auto& b, auto& c, auto& d, float t) {
            const float before = std::sqrt(glm::distance(a, b));
            const float own = std::sqrt(glm::distance(b, c));
            const float after = std::sqrt(glm::distance(c, d));
            const glm::vec3 m0 = c - b + ((b - a) / before - (c - a) / (before + own)) * own;
            const glm::vec3 m1 = c - b + ((d - c) / after - (d - b) / (own + after)) * own;
            return b + (m0 + ((c - b) * 3.0f - m0 - m0 - m1 + ((b - c) * 2.0f + m0 + m1) * t) * t) * t;
        });
    row("bezier_tangent")
        .raum([](auto& a, auto& b, auto& c, auto& d, float t) { return bezier_tangent(a, b, c, d, t); })
        .peer(with_textbook_on_glm, [](auto& a, auto& b, auto& c, auto& d, float t) {
            const float s = 1 - t;
            return glm::normalize((b - a) * (s * s) + (c - b) * (2 * s * t) + (d - c) * (t * t));
        });
}

/// The turn between two unit vectors.
glm::quat plain_arc(const glm::vec3& from, const glm::vec3& to) {
    return glm::normalize(glm::quat(1 + glm::dot(from, to), glm::cross(from, to)));
}

/// By the law of cosines: bend the middle joint, aim the end at the target, and twist toward the pole.
glm::quat plain_ik(const glm::vec3& upper, const glm::vec3& lower, const glm::vec3& target, const glm::vec3& pole) {
    const float a = glm::length(upper), b = glm::length(lower), reach = glm::length(target);
    const float now = std::acos(glm::clamp(glm::dot(upper, lower) / (a * b), -1.0f, 1.0f));
    const float needed = std::acos(glm::clamp((reach * reach - a * a - b * b) / (2 * a * b), -1.0f, 1.0f));
    const glm::vec3 hinge = glm::normalize(glm::cross(upper, lower));
    const glm::quat bend = glm::angleAxis(needed - now, hinge);
    const glm::vec3 axis = target / reach;
    const glm::quat aim = plain_arc(glm::normalize(upper + bend * lower), axis);
    const glm::quat twist = plain_arc(aim * hinge, glm::normalize(glm::cross(pole, axis)));
    return without_sign(twist * aim) + without_sign(bend);
}

void poses_and_limbs() {
    Throughput<Transformf(Transformf, Transformf, float)>(motion_table, "blend_additive", upright_node, upright_node,
                                                          fraction)
        .raum([](auto& base, auto& change, float weight) { return blend_additive(base, change, weight); })
        .peer(with_textbook_on_glm, [](auto& base, auto& change, float weight, auto& out) {
            out.translation = base.translation + change.translation * weight;
            out.rotation = base.rotation * glm::slerp(glm::quat(1, 0, 0, 0), change.rotation, weight);
            out.scale = base.scale * glm::mix(glm::vec3(1), change.scale, weight);
        });
    // One quaternion holds both turns. The textbook's loses digits near a half turn.
    Throughput<Quatf(Vec3f, Vec3f, Vec3f, Vec3f, Vec3f)>(motion_table, "two_bone_ik", vec3, vec3, vec3, vec3, vec3, {},
                                                         {.tolerance = 2e-3, .exceptions = 4})
        .raum([](auto& root, auto& middle, auto& end, auto& target, auto& pole) {
            const auto turns = two_bone_ik(root, middle, end, target, pole);
            return without_sign(turns.at_root) + without_sign(turns.at_middle);
        })
        .peer(with_textbook_on_glm, [](auto& root, auto& middle, auto& end, auto& target, auto& pole) {
            return plain_ik(middle - root, end - middle, target - root, pole - root);
        });
}

const Suite sprung_rows(springs, further);
const Suite easing_rows(easings, further);
const Suite spline_rows(splines, further);
const Suite pose_rows(poses_and_limbs, further);

}  // namespace
}  // namespace bench
