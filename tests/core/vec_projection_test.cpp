#include "core/reference.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"

#include <raum/core/vec_projection.hpp>

#include <cmath>
#include <vector>

using namespace raum;
using namespace raum::test;

static_assert(project(Vec2f{3, 1}, {2, 2}) == Vec2f{2, 2} && reflect(Vec2f{1, -1}, {0, 1}) == Vec2f{1, 1});
static_assert(refract(Vec2f{0, -2}, {0, 1}, 0.5f) == Vec2f{0, -2} && any_orthogonal(Vec3f{}) == Vec3f{0, 1, 0});
static_assert(orthonormal_basis(Vec3d{}) == Tangents<double>{{1, 0, 0}, {0, 1, 0}});

TEMPLATE_TEST_CASE("project and reject take a direction of any length", "", float, double) {
    using T = TestType;
    const Vec3<T> v = at_run_time(Vec3<T>{4, 5, 2});
    for (const T scale : {T(1), T(-3), tiniest<T>, highest<T> / 4, T(0)}) {
        const Vec3<T> direction = Vec3<T>{1, 2, 2} * scale;
        CHECK(close_to(project(v, direction), scale == 0 ? Vec3<T>{} : Vec3<T>{2, 4, 4}));
        CHECK(close_to(reject(v, direction), scale == 0 ? v : Vec3<T>{2, 1, -2}));
    }
    CHECK(close_to(reflect(v, {0, T(0.6), T(0.8)}), {4, T(-0.52), T(-5.36)}));
}

TEMPLATE_TEST_CASE("refract follows Snell's law", "", float, double) {
    using V = Vec2<TestType>;
    // The sines of the two directions are 0.8 and 0.6.
    const V shallow = at_run_time(V{8, -6}), steep{6, -8}, up{0, 1};
    CHECK(close_to(refract(shallow, up, 0.75).value_or(V{}), steep));
    CHECK(close_to(refract(steep, up, TestType(4) / 3).value_or(V{}), shallow));
    CHECK(refract(V{1, -0x1p-20}, up, 1) == V{1, -0x1p-20});
    CHECK_FALSE(refract(shallow, up, 1.5));
    CHECK(refract(V{}, up, 0.5) == V{});
}

TEMPLATE_TEST_CASE("any_orthogonal and orthonormal_basis, along every axis and at every length", "", float, double) {
    using T = TestType;
    using V = Vec3<T>;
    if (!has_wider_reference<T>()) return;
    std::vector<V> normals{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}, {T(1e-4), 0, -1}};
    Random random(1);
    for (int i = 0; i < 1000; ++i) {
        const auto direction = random.unit_vector<V>();
        normals.push_back(direction * any_power_of_two<T>(random));
    }
    for (const V& normal : normals) {
        CAPTURE(normal);
        const auto [tangent, bitangent] = orthonormal_basis(normal);
        const long double size = wide_length(normal);
        for (const V& across : {any_orthogonal(normal), tangent, bitangent}) {
            REQUIRE(close_to(static_cast<T>(wide_length(across)), 1));
            REQUIRE(close_to(static_cast<T>(wide_dot(across, normal) / size), 0));
        }
        REQUIRE(close_to(static_cast<T>(wide_dot(cross(tangent, bitangent), normal) / size), 1));
    }
    CHECK(any_orthogonal(at_run_time(Vec2<T>{0, 5})) == Vec2<T>{-1, 0});
    CHECK(any_orthogonal(at_run_time(Vec2<T>{})) == Vec2<T>{0, 1});
}

TEMPLATE_TEST_CASE("project and refract are right for vectors of every size", "", float, double) {
    using T = TestType;
    using V = Vec3<T>;
    constexpr int reach = std::numeric_limits<T>::max_exponent - 20;
    Random random(2);
    for (int i = 0; i < 4000; ++i) {
        const T size = std::ldexp(T(1), random.integer(-reach, reach));
        const T other = std::ldexp(T(1), random.integer(-reach, reach));
        const V v = random.unit_vector<V>(), axis = random.unit_vector<V>();
        CAPTURE(v, axis, size, other);
        const auto share = static_cast<T>(wide_dot(v, axis) / wide_dot(axis, axis));
        REQUIRE(close_to(project(v * size, axis * other) / size, axis * share, 4 * machine_epsilon<T>));

        const long double cosine = wide_dot(v, axis) / 2;
        const auto bend = static_cast<T>(cosine + std::sqrt(0.75L + cosine * cosine));
        REQUIRE(
            close_to(refract(v * size, axis, 0.5).value_or(V{}) / size, v / 2 - axis * bend, 8 * machine_epsilon<T>));
    }
}
