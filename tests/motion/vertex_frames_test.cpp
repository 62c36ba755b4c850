#include "motion/stops.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"

#include <raum/core/trig.hpp>
#include <raum/motion/vertex_frames.hpp>

#include <vector>

using namespace raum;
using namespace raum::test;

static_assert([] {
    const Vec3f vertices[] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
    const Vec2f uvs[] = {{0, 0}, {0, 1}, {1, 0}};
    const int indices[] = {0, 1, 2};
    Vec3f normals[3]{};
    Vec4f tangents[3]{};
    vertex_normals(vertices, indices, normals, NormalWeights::angle);
    vertex_tangents(vertices, normals, uvs, indices, tangents);
    return tangents[2] == Vec4f{0, 1, 0, -1};
}());

namespace {

/// The tangents of two squares that share an edge, in the plane z = 0. Vertex i is at (i % 3, i / 3) times `size`.
template <Floating T>
std::vector<Vec4<T>> strip_tangents(const std::vector<Vec2<T>>& uvs, T size = 1, T facing = 1) {
    std::vector<Vec3<T>> vertices{{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 1, 0}, {1, 1, 0}, {2, 1, 0}};
    for (Vec3<T>& vertex : vertices) vertex *= size;
    std::vector<Vec4<T>> out(6, Vec4<T>::splat(9));
    vertex_tangents(vertices, std::vector(6, Vec3<T>{0, 0, facing}), uvs,
                    std::vector{0, 1, 4, 0, 4, 3, 1, 2, 4, 2, 5, 4, 0, 1, 2}, out);
    return out;
}

}  // namespace

TEMPLATE_TEST_CASE("normals by angle do not depend on how faces are cut, and skip slivers", "", float, double) {
    using T = TestType;
    for (const T size : {T(1), T(1e-30), T(1e30)}) {
        // A corner of a box, one face of it in two triangles; a sliver through it; and a triangle that is not finite.
        std::vector<Vec3<T>> vertices{{0, 0, 0}, {1, 0, 0}, {0, 4, 0}, {0, 0, 3}, {1, 4, 0}, {T(0.1), T(0.7), T(0.3)}};
        vertices.push_back(vertices.back() * T(-3));
        vertices.push_back({std::numeric_limits<T>::quiet_NaN(), 0, 0});
        vertices.push_back({std::numeric_limits<T>::infinity(), 0, 0});
        for (Vec3<T>& vertex : vertices) vertex = (vertex + 10) * size;
        const std::vector indices{0, 1, 4, 0, 4, 2, 0, 2, 3, 0, 3, 1, 0, 5, 6, 0, 1, 7, 8, 0, 1};
        std::vector<Vec3<T>> out(9), by_area(9);
        vertex_normals(vertices, indices, out, NormalWeights::angle);
        CHECK(close_to(out[0], normalize(Vec3d::one())));
        CHECK((out[5] == Vec3<T>::zero() && out[7] == Vec3<T>::zero() && out[8] == Vec3<T>::zero()));
        vertex_normals(vertices, indices, out, NormalWeights::area);
        vertex_normals(vertices, indices, by_area);
        CHECK(out[0] == by_area[0]);
    }
}

TEMPLATE_TEST_CASE("vertex_tangents at plain, mirrored and degenerate texture coordinates", "", float, double) {
    using T = TestType;
    using Tangents = std::vector<Vec4<T>>;
    const Vec4<T> right{1, 0, 0, 1}, left{-1, 0, 0, -1}, flipped{1, 0, 0, -1};
    for (const T s : {T(1), T(0x1p-100), T(0x1p100)}) {
        const std::vector<Vec2<T>> plain{{0, 0}, {s, 0}, {2 * s, 0}, {0, s}, {s, s}, {2 * s, s}};
        CHECK(strip_tangents(plain, s) == Tangents(6, right));
        CHECK(strip_tangents(plain, T(1), -s) == Tangents(6, flipped));
    }
    CHECK(strip_tangents<T>({{0, 0}, {1, 0}, {0, 0}, {0, 1}, {1, 1}, {0, 1}}) ==
          Tangents{right, right, left, right, right, left});
    const Vec4<T> up{0, 1, 0, 1}, up_mirrored{0, 1, 0, -1};
    CHECK(strip_tangents<T>({{0, 0}, {0, 1}, {0, 0}, {1, 0}, {1, 1}, {1, 0}}) ==
          Tangents{up_mirrored, up, up, up_mirrored, up, up});

    // The second square has no area in the texture, or none that is finite.
    for (const T u : {T(1), std::numeric_limits<T>::quiet_NaN()}) {
        const Tangents out = strip_tangents<T>({{0, 0}, {1, 0}, {u, 0}, {0, 1}, {1, 1}, {u, 1}});
        CHECK((out[1] == right && out[4] == right));
        CHECK((length(out[5].xyz()) == 1 && out[5].z == 0 && out[5].w == 1));
    }
}

TEST_CASE("vertex_tangents follow the parallels of a sphere far from the origin") {
    constexpr int side = 12;
    std::vector<Vec3f> vertices, normals;
    std::vector<Vec2f> uvs;
    std::vector<int> indices;
    for (int i = 0; i < side * side; ++i) {
        const Vec2f uv = uvs.emplace_back(Vec2f(Vec2i{i % side, i / side}) / side);
        const Anglef east = 120_deg * uv.x, north = 100_deg * (uv.y - 0.5f);
        normals.emplace_back(cos(north) * cos(east), cos(north) * sin(east), sin(north));
        vertices.push_back(normals.back() + 1000);
        if (i % side != 0 && i >= side)
            indices.insert(indices.end(), {i, i - 1, i - side, i - side, i - 1, i - side - 1});
    }
    std::vector<Vec4f> out(vertices.size());
    vertex_tangents(vertices, normals, uvs, indices, out);
    for (int i = side + 1; i < side * (side - 1); i += side + 1) {
        const auto k = static_cast<std::size_t>(i);
        CHECK(close_to(out[k], Vec4f{normalize(cross(Vec3f::unit_z(), normals[k])), 1}, 0.01));
        CHECK(close_to(dot(out[k].xyz(), normals[k]), 0));
    }
}

TEST_CASE("vertex_tangents and weighted normals stop at arrays that do not fit") {
    const auto tangents = [](std::size_t normals, std::size_t uvs, std::size_t count, const std::vector<int>& indices) {
        return [=] {
            std::vector<Vec4f> out(count);
            vertex_tangents(std::vector<Vec3f>(3), std::vector<Vec3f>(normals), std::vector<Vec2f>(uvs), indices, out);
        };
    };
    CHECK(stops_with("normals has 2 elements, and vertices 3", tangents(2, 3, 3, {})));
    CHECK(stops_with("uvs has 4 elements", tangents(3, 4, 3, {})));
    CHECK(stops_with("out has 0 elements", tangents(3, 3, 0, {})));
    CHECK(stops_with("not a multiple of 3", tangents(3, 3, 3, {0, 1})));
    CHECK(stops_with("an index is out of range: -1", tangents(3, 3, 3, {0, 1, -1})));
    CHECK(stops_with("vertex_normals: an index is out of range: 3", [] {
        std::vector<Vec3f> out(3);
        vertex_normals(std::vector<Vec3f>(3), std::vector{0, 1, 3}, out, NormalWeights::angle);
    }));
}
