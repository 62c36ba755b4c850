#include "common/read_mesh.hpp"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <raum/interop/hash.hpp>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <span>
#include <sstream>
#include <stdexcept>
#include <string_view>
#include <system_error>
#include <unordered_map>
#include <utility>

using namespace raum;

namespace example {
namespace {

constexpr std::string_view utf8_mark = "\xef\xbb\xbf";

/// Whether a PLY file has all of its header and, if it is text, a line for each element that the header counts.
bool is_whole_ply(const std::string& bytes) {
    const std::size_t end = bytes.find("end_header");
    if (end == std::string::npos) return false;
    std::istringstream header(bytes.substr(0, end));
    std::ptrdiff_t elements = 0;
    for (std::string line, name; std::getline(header, line);) {
        if (line.starts_with("format binary")) return true;
        std::ptrdiff_t count = 0;
        if (line.starts_with("element")) std::istringstream(line) >> name >> name >> count;
        elements += count;
    }
    const std::string_view body = std::string_view(bytes).substr(end, bytes.find_last_not_of("\r\n") + 1 - end);
    return std::ranges::count(body, '\n') >= elements;
}

/// Whether an STL file closes its last solid. A binary one passes, since assimp checks its size.
bool is_whole_stl(const std::string& bytes) {
    const std::size_t last_facet = bytes.rfind("endloop");
    return bytes.find('\0') != std::string::npos || last_facet == std::string::npos ||
           bytes.find("endsolid", last_facet) != std::string::npos;
}

/// An OBJ without what assimp would misread: a byte order mark, blanks before a statement, and comments.
std::string plain_obj(std::string bytes) {
    if (bytes.starts_with(utf8_mark)) bytes.erase(0, utf8_mark.size());
    std::ranges::replace(bytes, '\r', '\n');
    std::istringstream text(std::move(bytes));
    std::string plain;
    for (std::string line; std::getline(text >> std::ws, line);) plain += line.substr(0, line.find('#')) + '\n';
    return plain;
}

/// Throws for the bad files that assimp would misread, hang on, or refuse without naming the cause.
std::string checked_bytes(const std::string& path, bool is_obj) {
    std::ifstream file(path, std::ios::binary);
    const bool is_empty = file.peek() == std::ifstream::traits_type::eof();
    if (file.fail()) throw std::system_error(errno, std::generic_category(), "cannot read");
    if (is_empty) throw std::runtime_error("the file is empty");

    std::ostringstream contents;
    contents << file.rdbuf();
    std::string bytes = std::move(contents).str();
    if ((bytes.starts_with(utf8_mark) && !is_obj) || bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
        throw std::runtime_error("the file starts with a byte order mark: save it as UTF-8 without one");
    }
    if ((bytes.starts_with("solid") && !is_whole_stl(bytes)) || (bytes.starts_with("ply") && !is_whole_ply(bytes))) {
        throw std::runtime_error("the file is cut short");
    }
    return bytes;
}

/// Gathers the triangles of a scene's nodes in one mesh.
struct Flattener {
    Mesh mesh;
    std::unordered_map<Vec3f, std::uint32_t> index_at;

    void add_corner(const Vec3f& corner) {
        const auto [entry, is_new] = index_at.try_emplace(corner, static_cast<std::uint32_t>(mesh.vertices.size()));
        if (is_new) mesh.vertices.push_back(corner);
        mesh.indices.push_back(entry->second);
    }

    void add_mesh(const aiMesh& part, const aiMatrix4x4& to_world) {
        std::vector<Vec3f> corners;
        for (const aiVector3D& vertex : std::span(part.mVertices, part.mNumVertices)) {
            const aiVector3D p = to_world * vertex;
            if (!is_finite(corners.emplace_back(p.x, p.y, p.z))) {
                throw std::runtime_error("a coordinate is not finite, or is too large for a float");
            }
        }
        // A mirror turns a triangle's back to the front, and swapping two corners undoes that.
        const bool mirrors = to_world.Determinant() < 0;
        for (const aiFace& face : std::span(part.mFaces, part.mNumFaces)) {
            if (face.mNumIndices != 3) continue;
            for (const int i : {0, mirrors ? 2 : 1, mirrors ? 1 : 2}) add_corner(corners[face.mIndices[i]]);
        }
    }

    void add_node(const aiScene& scene, const aiNode& node, const aiMatrix4x4& parent_to_world) {
        const aiMatrix4x4 to_world = parent_to_world * node.mTransformation;
        for (const unsigned i : std::span(node.mMeshes, node.mNumMeshes)) add_mesh(*scene.mMeshes[i], to_world);
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) add_node(scene, *child, to_world);
    }
};

}  // namespace

Mesh read_mesh(const std::string& path) {
    try {
        const bool is_obj = path.ends_with(".obj") || path.ends_with(".OBJ");
        const std::string bytes = checked_bytes(path, is_obj);
        const std::string obj = is_obj ? plain_obj(bytes) : "";
        // Not aiProcess_PreTransformVertices, which would sort the triangles by material.
        constexpr unsigned steps = aiProcess_ValidateDataStructure | aiProcess_Triangulate;
        Assimp::Importer importer;
        const aiScene* scene =
            is_obj ? importer.ReadFileFromMemory(obj.data(), obj.size(), steps, "obj") : importer.ReadFile(path, steps);
        if (scene == nullptr) {
            throw std::runtime_error(std::string("damaged, cut short or unsupported: ") + importer.GetErrorString());
        }

        Flattener flattener;
        flattener.add_node(*scene, *scene->mRootNode, {});
        if (flattener.mesh.indices.empty()) throw std::runtime_error("the file has no triangles");
        return std::move(flattener.mesh);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(path + ": " + error.what());
    }
}

}  // namespace example
