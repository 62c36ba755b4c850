#include "geometry/reference.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/effort.hpp"

#include <raum/query/ray_triangle.hpp>

#include <vector>

using namespace raum;
using namespace raum::test;

constexpr Trianglef corner{{0, 0, 0}, {2, 0, 0}, {0, 2, 0}};
static_assert(raycast(Rayf{{0.5f, 0.5f, 3}, {0, 0, -1}}, corner).t == 3);
static_assert(raycast(Rayf{{1, 1, 3}, {0, 0, -1}}, corner).u == 0.5f);

namespace {

template <std::floating_point T>
[[gnu::noinline]] Hit<T> cast(const Ray<T>& ray, const Triangle<T>& triangle,
                              T t_max = std::numeric_limits<T>::infinity()) {
    return raycast(ray, triangle, t_max);
}

/// A closed mesh of 2,048 triangles: an octahedron, subdivided and pushed out to a sphere about `center`.
template <std::floating_point T>
std::vector<Triangle<T>> closed_mesh(const Vec3<T>& center) {
    std::vector<Triangle<T>> mesh;
    for (const T x : {T(-1), T(1)}) {
        for (const T y : {T(-1), T(1)}) {
            for (const T z : {T(-1), T(1)}) mesh.push_back({{x, 0, 0}, {0, y, 0}, {0, 0, z}});
        }
    }
    const auto middle = [](const Vec3<T>& a, const Vec3<T>& b) {
        const Exact m = unit(exact(a + b));
        return Vec3<T>{static_cast<T>(m.x), static_cast<T>(m.y), static_cast<T>(m.z)};
    };
    for (int level = 0; level < 4; ++level) {
        std::vector<Triangle<T>> finer;
        for (const auto& [a, b, c] : mesh) {
            const Vec3<T> ab = middle(a, b), bc = middle(b, c), ca = middle(c, a);
            finer.insert(finer.end(), {{a, ab, ca}, {ab, b, bc}, {ca, bc, c}, {ab, bc, ca}});
        }
        mesh = finer;
    }
    for (Triangle<T>& t : mesh) t = {t.a + center, t.b + center, t.c + center};
    return mesh;
}

}  // namespace

TEMPLATE_TEST_CASE("none of a million rays aimed at the vertices and edges of a closed mesh leaks", "", float, double) {
    using T = TestType;
    const Vec3<T> center{T(0.3), T(-1.7), T(2.9)};
    const std::vector<Triangle<T>> mesh = closed_mesh(center);
    Random random(13);
    int leaks = 0;
    for (int spot = 0; spot < with_effort(1000); ++spot) {
        const Triangle<T>& face = mesh[static_cast<std::size_t>(random.bits() % mesh.size())];
        std::vector<Triangle<T>> fan;
        for (const Triangle<T>& t : mesh) {
            if (t.a == face.a || t.b == face.a || t.c == face.a) fan.push_back(t);
        }
        for (int i = 0; i < 1000; ++i) {
            const Vec3<T> origin = center + random.vector<Vec3<T>>(-0.4, 0.4);
            const T share = i % 4 == 0 ? 0 : random.scalar<T>(0, 0.9);
            const auto ray = Ray<T>::through(origin, face.a + (face.b - face.a) * share);
            leaks += !cast(ray, face) &&
                     std::none_of(fan.begin(), fan.end(), [&](const Triangle<T>& t) { return cast(ray, t).hit; });
        }
    }
    CHECK(leaks == 0);
}

TEMPLATE_TEST_CASE(
    "whole coordinates, with rays in an oblique plane and zero areas, hit as in exact arithmetic, in any unit", "",
    float, double) {
    using T = TestType;
    Random random(14);
    for (int i = 0; i < 60000; ++i) {
        auto triangle = scaled(on_grid<Triangle<T>>(random, 1 + i % 4), units[i % 3]);
        auto ray = scaled(on_grid<Ray<T>>(random, 1 + i % 4), units[i % 3]);
        if (i % 7 == 0) ray = Ray<T>::through(triangle.point_at(-1, 2), triangle.point_at(3, -2));
        if (i % 7 == 1) triangle.c = triangle.point_at(3, 0);
        const Exact a = exact(triangle.a), ab = exact(triangle.b) - a, ac = exact(triangle.c) - a;
        const Exact o = exact(ray.origin) - a, d = exact(ray.direction), n = across(ab, ac);
        const long double total = -inner(d, n);
        const Exact tuv{inner(o, n), inner(ac, across(o, d)), -inner(ab, across(o, d))};
        const bool hits =
            total != 0 && std::min({tuv.x * total, tuv.y * total, tuv.z * total, (total - tuv.y - tuv.z) * total}) >= 0;
        const Hit<T> hit = cast(ray, triangle);
        if (!hits && hit == Hit<T>{}) continue;
        CAPTURE(ray, triangle);
        REQUIRE(hit.hit == hits);
        REQUIRE(close_to(Vec3<T>{hit.t, hit.u, hit.v}, tuv * (1 / total)));
        REQUIRE(close_to(hit.normal, unit(n)));
        REQUIRE(close_to(hit.point, exact(ray.origin) - d * (-tuv.x / total), 64 * eps<T> * units[i % 3]));
    }
}

TEMPLATE_TEST_CASE("a ray against a tiny triangle, t_max and NaN", "", float, double) {
    using T = TestType;
    const T s = T(2e-4);
    const Triangle<T> triangle{{0, 0, 0}, {s, 0, 0}, {0, s, 0}};
    const Ray<T> inside{{s / 3, s / 3, -1}, {0, 0, 1}};
    const Hit<T> hit = cast(inside, triangle);
    CHECK(close_to(Vec3<T>{hit.t, hit.u, hit.v}, Vec3d{1, 1.0 / 3, 1.0 / 3}));
    for (const Ray<T>& ray : {inside, Ray<T>{{0, 0, -1}, {0, 0, 1}}}) {
        CHECK(cast(ray, triangle, T(1)).hit);
        CHECK_FALSE(cast(ray, triangle, T(0.99)).hit);
        CHECK(nan_misses(ray, [&](const Ray<T>& r) { return cast(r, triangle); }));
        CHECK(nan_misses(triangle, [&](const Triangle<T>& t) { return cast(ray, t); }));
        CHECK(nan_misses(T(9), [&](T t_max) { return cast(ray, triangle, t_max); }));
    }
}
