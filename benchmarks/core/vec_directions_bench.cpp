#include "harness/case.hpp"
#include "harness/with_glm.hpp"
#include "harness/with_textbook.hpp"

#include <algorithm>
#include <cmath>

namespace bench {
namespace {

using namespace raum;
using namespace sample;

constexpr const char* table = "Directions";

using V = textbook::Vec3;

void resizing() {
    Throughput<Vec2f(Vec2f)>(table, "normalize Vec2", vec2)
        .raum([](auto& v) { return normalize(v); })
        .peer(with_glm, [](auto& v) { return glm::normalize(v); });
    Throughput<float(Vec2f)>(table, "length Vec2", vec2)
        .raum([](auto& v) { return length(v); })
        .peer(with_glm, [](auto& v) { return glm::length(v); });
    Throughput<float(Vec3f)>(table, "length_squared", vec3)
        .raum([](auto& v) { return length_squared(v); })
        .peer(with_glm, [](auto& v) { return glm::dot(v, v); });
    Throughput<float(Vec3f, Vec3f)>(table, "distance_squared", vec3, vec3)
        .raum([](auto& a, auto& b) { return distance_squared(a, b); })
        .peer(with_glm, [](auto& a, auto& b) { return glm::dot(a - b, a - b); });
    Throughput<Vec3f(Vec3f, Vec3f)>(table, "normalize_or", vec3, unit3)
        .raum([](auto& v, auto& other) { return normalize_or(v, other); })
        .peer(with_textbook, [](auto& v, auto& other) { return dot(v, v) > 0 ? normalize(v) : other; });
    Throughput<Vec3f(Vec3f, Vec3f)>(table, "try_normalize", vec3, unit3)
        .raum([](auto& v, auto& other) { return try_normalize(v).value_or(other); })
        .peer(with_textbook, [](auto& v, auto& other) { return dot(v, v) > 0 ? normalize(v) : other; });
    Throughput<Vec3f(Vec3f, float)>(table, "with_length", vec3, fraction)
        .raum([](auto& v, float size) { return with_length(v, size); })
        .peer(with_textbook, [](auto& v, float size) { return v * (size / length(v)); });
    Throughput<Vec3f(Vec3f, float)>(table, "clamp_length", vec3, near_one)
        .raum([](auto& v, float limit) { return clamp_length(v, limit); })
        .peer(with_textbook,
              [](auto& v, float limit) { return dot(v, v) > limit * limit ? v * (limit / length(v)) : v; });
    Throughput<Vec3f(Vec3f, Vec3f, float)>(table, "move_toward Vec3", vec3, vec3, fraction)
        .raum([](auto& from, auto& to, float step) { return move_toward(from, to, step); })
        .peer(with_textbook, [](auto& from, auto& to, float step) {
            const float gap = length(to - from);
            return gap <= step ? to : from + (to - from) * (step / gap);
        });
}

/// Faces against every `aligned3`.
Vec3f against_aligned(Random& random) {
    return normalize(vec3(random) * 0.5f - Vec3f::one());
}

void splitting() {
    Throughput<Vec3f(Vec3f, Vec3f)>(table, "reject", vec3, vec3)
        .raum([](auto& v, auto& from) { return reject(v, from); })
        .peer(with_textbook, [](auto& v, auto& from) { return v - from * (dot(v, from) / dot(from, from)); });
    // GLM needs a unit vector, and gives zero on total reflection.
    Throughput<Vec3f(Vec3f, Vec3f, float)>(table, "refract", aligned3, against_aligned, fraction)
        .raum([](auto& v, auto& n, float eta) { return refract(v, n, eta).value_or(Vec3f{}); })
        .peer(with_glm, [](auto& v, auto& n, float eta) { return glm::refract(v, n, eta); });
    Throughput<Vec3f(Vec3f)>(table, "any_orthogonal", vec3)
        .raum([](auto& v) { return any_orthogonal(v); })
        .peer(with_textbook,
              [](auto& v) { return normalize(std::abs(v.x) > std::abs(v.z) ? V{-v.y, v.x, 0} : V{0, -v.z, v.y}); });
    Throughput<Mat3f(Vec3f)>(table, "orthonormal_basis", vec3)
        .raum([](auto& v) {
            const auto [tangent, bitangent] = orthonormal_basis(v);
            return Mat3f::from_columns(tangent, bitangent, v);
        })
        .peer(with_textbook, [](auto& v) {
            const V n = normalize(v);
            const float side = std::copysign(1.0f, n.z);
            const float fold = -1 / (side + n.z);
            const float mixed = n.x * n.y * fold;
            return textbook::Mat3{
                {1 + side * n.x * n.x * fold, side * mixed, -side * n.x}, {mixed, side + n.y * n.y * fold, -n.y}, v};
        });
    Throughput<float(Vec2f, Vec2f)>(table, "cross Vec2", vec2, vec2)
        .raum([](auto& a, auto& b) { return cross(a, b); })
        .peer(with_textbook, [](auto& a, auto& b) { return a.x * b.y - a.y * b.x; });
    Throughput<Vec2f(Vec2f)>(table, "perpendicular", vec2)
        .raum([](auto& v) { return perpendicular(v); })
        .peer(with_textbook, [](auto& v) { return textbook::Vec2{-v.y, v.x}; });
}

// The direction tests allow 30°, whose sine is 0.5.
void angles() {
    Throughput<float(Vec2f, Vec2f)>(table, "signed_angle Vec2", vec2, vec2)
        .raum([](auto& a, auto& b) { return signed_angle(a, b).radians(); })
        .peer(with_textbook, [](auto& a, auto& b) { return std::atan2(a.x * b.y - a.y * b.x, dot(a, b)); });
    Throughput<float(Vec3f, Vec3f, Vec3f)>(table, "signed_angle about an axis", vec3, vec3, unit3)
        .raum([](auto& a, auto& b, auto& axis) { return signed_angle(a, b, axis).radians(); })
        .peer(with_textbook, [](auto& a, auto& b, auto& axis) {
            return std::atan2(dot(cross(a, b), axis), dot(a, b) - dot(a, axis) * dot(b, axis));
        });
    Throughput<bool(Vec3f, Vec3f)>(table, "are_parallel", vec3, vec3)
        .raum([](auto& a, auto& b) { return are_parallel(a, b, 30_deg); })
        .peer(with_textbook,
              [](auto& a, auto& b) { return dot(cross(a, b), cross(a, b)) <= 0.25f * dot(a, a) * dot(b, b); });
    Throughput<bool(Vec3f, Vec3f)>(table, "are_orthogonal", vec3, vec3)
        .raum([](auto& a, auto& b) { return are_orthogonal(a, b, 30_deg); })
        .peer(with_textbook, [](auto& a, auto& b) { return dot(a, b) * dot(a, b) <= 0.25f * dot(a, a) * dot(b, b); });
    Throughput<bool(Vec3f, Vec3f, Vec3f)>(table, "are_coplanar", vec3, vec3, vec3)
        .raum([](auto& a, auto& b, auto& c) { return are_coplanar(a, b, c, 30_deg); })
        .peer(with_textbook, [](auto& a, auto& b, auto& c) {
            const V ab = cross(a, b), bc = cross(b, c), ca = cross(c, a);
            const float widest = std::max({dot(ab, ab) * dot(c, c), dot(bc, bc) * dot(a, a), dot(ca, ca) * dot(b, b)});
            return dot(ab, c) * dot(ab, c) <= 0.25f * widest;
        });
    Throughput<float(Vec3f, Vec3f)>(table, "lambert", vec3, vec3)
        .raum([](auto& n, auto& l) { return lambert(n, l); })
        .peer(with_textbook, [](auto& n, auto& l) { return std::max(dot(normalize(n), normalize(l)), 0.0f); });
}

const Suite resized(resizing, further);
const Suite split(splitting, further);
const Suite between(angles, further);

}  // namespace
}  // namespace bench
