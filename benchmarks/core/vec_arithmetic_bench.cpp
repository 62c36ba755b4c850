#include "harness/case.hpp"
#include "harness/with_cglm.hpp"
#include "harness/with_eigen.hpp"
#include "harness/with_glm.hpp"

namespace bench {
namespace {

using namespace raum;
using namespace sample;
using namespace cglm;

constexpr const char* table = "Vector arithmetic";

/// A call that is not inlined measures the calling convention: raum's named floats go through memory, which stalls.
constexpr Target no_floor{.at_least = 0};

void arithmetic() {
    Case<Vec3f(Vec3f, Vec3f, float)>(table, "a + b * s, Vec3", vec3, vec3, fraction)
        .raum([](auto& a, auto& b, float s) { return a + b * s; })
        .peer(with_glm, [](auto& a, auto& b, float s) { return a + b * s; })
        .peer(with_eigen, [](auto& a, auto& b, auto& s) { return a + b * s; })
        .peer(with_cglm, [](auto& a, auto& b, float s, auto& out) {
            out = a;
            glm_vec3_muladds(b, s, out);
        });
    Case<Vec4f(Vec4f, Vec4f, float)>(table, "a + b * s, Vec4", vec4, vec4, fraction)
        .raum([](auto& a, auto& b, float s) { return a + b * s; })
        .peer(with_glm, [](auto& a, auto& b, float s) { return a + b * s; })
        .peer(with_eigen, [](auto& a, auto& b, auto& s) { return a + b * s; })
        .peer(with_cglm, [](auto& a, auto& b, float s, auto& out) {
            out = a;
            glm_vec4_muladds(b, s, out);
        });
    Case<Vec4f(Vec4f, float)>(table, "v / s, Vec4", vec4, near_one)
        .raum([](auto& v, float s) { return v / s; })
        .peer(with_glm, [](auto& v, float s) { return v / s; })
        .peer(with_eigen, [](auto& v, auto& s) { return v / s; })
        .peer(with_cglm, [](auto& v, float s, auto& out) { glm_vec4_divs(v, s, out); });
    Case<Vec4f(Vec4f, Vec4f)>(table, "min Vec4", vec4, vec4)
        .raum([](auto& a, auto& b) { return min(a, b); })
        .peer(with_glm, [](auto& a, auto& b) { return glm::min(a, b); })
        .peer(with_eigen, [](auto& a, auto& b) { return a.cwiseMin(b); })
        .peer(with_cglm, [](auto& a, auto& b, auto& out) { glm_vec4_minv(a, b, out); });
    Case<Vec4f(Vec4f, Vec4f, float)>(table, "lerp Vec4", vec4, vec4, fraction)
        .raum([](auto& a, auto& b, float t) { return lerp(a, b, t); })
        .peer(with_glm, [](auto& a, auto& b, float t) { return glm::mix(a, b, t); })
        .peer(with_eigen, [](auto& a, auto& b, float t) { return a * (1 - t) + b * t; })
        .peer(with_cglm, [](auto& a, auto& b, float t, auto& out) { glm_vec4_lerp(a, b, t, out); });
    Case<Vec3f(Vec3f, Vec3f)>(table, "reflect Vec3", unit3, unit3)
        .raum([](auto& v, auto& n) { return reflect(v, n); })
        .peer(with_glm, [](auto& v, auto& n) { return glm::reflect(v, n); })
        .peer(with_eigen, [](auto& v, auto& n) { return v - n * (2 * v.dot(n)); });
}

template <Value V>
// NOLINTNEXTLINE(performance-unnecessary-value-param): the copies are what is timed
V add_by_value(V a, V b) {
    return a + b;
}

template <Value V>
V add_by_reference(const V& a, const V& b) {
    return a + b;
}

/// Calls `Function` as if it were in another source file.
template <auto Function, Value V>
V call(const V& a, const V& b) {
    auto* function = Function;
    asm("" : "+r"(function));
    return function(a, b);
}

// Where a vector that was written in pieces is read whole, the processor cannot forward the stores to the load.
void store_forwarding() {
    const auto set_y_and_add = [](auto v, auto& b, float y) {
        v.y = y;
        return v + b * dot(v, b);
    };
    Case<Vec4f(Vec4f, Vec4f, float)>(
        table, "write y, then use the Vec4", vec4, [](Random& random) { return vec4(random) * 0.1f; }, fraction)
        .raum(set_y_and_add)
        .peer(with_glm, set_y_and_add)
        .peer(with_eigen,
              [](auto v, auto& b, float y, auto& out) {
                  v.y() = y;
                  out = v + b * v.dot(b);
              })
        .peer(with_cglm, [](auto v, auto& b, float y, auto& out) {
            v.raw[1] = y;
            out = v;
            glm_vec4_muladds(b, glm_vec4_dot(v, b), out);
        });

    const auto by_value = []<Value V>(const V& a, const V& b) { return call<add_by_value<V>>(a, b); };
    Case<Vec4f(Vec4f, Vec4f)>(table, "call, Vec4 by value", vec4, vec4, no_floor)
        .raum(by_value)
        .peer(with_glm, by_value)
        .peer(with_eigen, by_value);

    const auto by_reference = []<Value V>(const V& a, const V& b) { return call<add_by_reference<V>>(a, b); };
    Case<Vec4f(Vec4f, Vec4f)>(table, "call, Vec4 by reference", vec4, vec4, no_floor)
        .raum(by_reference)
        .peer(with_glm, by_reference)
        .peer(with_eigen, by_reference);
}

const Suite operators(arithmetic, common);
const Suite stalls(store_forwarding, common);

}  // namespace
}  // namespace bench
