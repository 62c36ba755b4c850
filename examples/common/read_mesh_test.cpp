#include "support/catch.hpp"

#include "common/read_mesh.hpp"

#include <fstream>
#include <stdexcept>
#include <string>

using namespace raum;
using namespace example;

namespace {

/// Triangles that strayed outside the outline, or overlapped, would add up to more than its area.
void check_area_from_every_corner(const std::vector<Vec3f>& outline, float area) {
    for (std::size_t first = 0; first < outline.size(); ++first) {
        std::ofstream file("polygon.obj");
        for (const auto& [x, y, z] : outline) file << "v " << x << ' ' << y << ' ' << z << '\n';
        file << 'f';
        for (std::size_t i = 0; i < outline.size(); ++i) file << ' ' << (first + i) % outline.size() + 1;
        file << '\n';
        file.close();

        CAPTURE(first);
        const Mesh mesh = read_mesh("polygon.obj");
        CHECK(mesh.vertices.size() == outline.size());
        CHECK(mesh.triangle_count() == outline.size() - 2);
        float sum = 0;
        for (std::size_t i = 0; i < mesh.triangle_count(); ++i) sum += area_of(mesh.triangle(i));
        CHECK(sum == area);
    }
}

/// As they lie in memory, which is little-endian wherever raum runs.
template <class... T>
std::string bytes_of(const T&... values) {
    return (std::string(reinterpret_cast<const char*>(&values), sizeof values) + ...);
}

constexpr Trianglef sample{{1, 2, 3}, {4, 5, 6}, {7, 8, -9}};

/// `bytes` hold `sample` alone. Every shorter file must be refused.
void check_whole_and_cut(const std::string& path, const std::string& bytes) {
    std::ofstream(path, std::ios::binary) << bytes;
    const Mesh mesh = read_mesh(path);
    REQUIRE(mesh.triangle_count() == 1);
    CHECK(mesh.triangle(0) == sample);
    for (std::size_t size = 1; size < bytes.size(); ++size) {
        CAPTURE(size);
        std::ofstream(path, std::ios::binary) << bytes.substr(0, size);
        CHECK_THROWS_AS(read_mesh(path), std::runtime_error);
    }
}

/// A binary glTF file of `sample`, on a node with those `properties`.
std::string glb_with(const std::string& properties) {
    std::string json = R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36}], "nodes": [{)";
    json += properties + "}]}";
    json.resize(512, ' ');
    return "glTF" + bytes_of(2, 12 + 8 + 512 + 8 + 36, 512) + "JSON" + json + bytes_of(36, "BIN", sample);
}

}  // namespace

TEST_CASE("a binary file is read whole, or not at all") {
    SECTION("glTF") {
        check_whole_and_cut("binary.glb", glb_with(R"("mesh": 0)"));
    }
    SECTION("PLY") {
        const std::string header = "ply\nformat binary_little_endian 1.0\n"
                                   "element vertex 3\nproperty float x\nproperty float y\nproperty float z\n"
                                   "element face 1\nproperty list uchar int vertex_indices\nend_header\n";
        check_whole_and_cut("binary.ply", header + bytes_of(sample, '\3', 0, 1, 2));
    }
    SECTION("STL, whose header starts as a text file does") {
        check_whole_and_cut("binary.stl",
                            "solid" + std::string(75, ' ') + bytes_of(1, Vec3f::zero(), sample, '\0', '\0'));
    }
}

TEST_CASE("a mirrored triangle keeps its front") {
    std::ofstream("mirrored.glb", std::ios::binary) << glb_with(R"("mesh": 0, "scale": [-1, 1, 1])");
    CHECK(read_mesh("mirrored.glb").triangle(0) == Trianglef{{-1, 2, 3}, {-7, 8, -9}, {-4, 5, 6}});
}

TEST_CASE("a polygon's triangles cover it and no more") {
    SECTION("a dart, whose shorter diagonal is outside") {
        check_area_from_every_corner({{-1, 0, 0}, {0, 1, 0}, {1, 0, 0}, {0, 9, 0}}, 8);
    }
    SECTION("a U, with a corner in the middle of a side") {
        check_area_from_every_corner(
            {{0, 0, 0}, {1, 0, 0}, {3, 0, 0}, {3, 0, 3}, {2, 0, 3}, {2, 0, 1}, {1, 0, 1}, {1, 0, 3}, {0, 0, 3}}, 7);
    }
    SECTION("no area") {
        check_area_from_every_corner({{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {3, 0, 0}}, 0);
    }
}
