#include "pick/scene.hpp"

#include "common/landscape.hpp"
#include "common/read_mesh.hpp"

#include <limits>
#include <stdexcept>
#include <utility>

using namespace raum;
using namespace raum::literals;

namespace example {
namespace {

float aspect_of(Vec2i size) {
    return static_cast<float>(size.x) / static_cast<float>(size.y);
}

Model read_model(const std::string& path) {
    Mesh mesh = read_mesh(path);
    Aabbd bounds = Aabbd::empty();
    for (const Vec3f& vertex : mesh.vertices) bounds = merge(bounds, Aabbd{Vec3d(vertex), Vec3d(vertex)});
    const Vec3d origin = center_of(bounds);
    const double unit = max_component(size_of(bounds)) / 2;
    if (unit == 0) throw std::runtime_error(path + ": the mesh has no size: as floats, all its corners are one point");
    for (Vec3f& vertex : mesh.vertices) vertex = Vec3f((Vec3d(vertex) - origin) / unit);
    return {std::move(mesh), origin, unit};
}

Scene make_scene(Model model, std::vector<Color> colors, Anglef crease, const Cameraf& camera) {
    const Mesh& mesh = model.mesh;
    auto tree = MeshBvh::build(mesh.vertices, mesh.indices);
    if (!tree) throw std::runtime_error(tree.error().message());
    std::vector<Vec3f> normals(mesh.vertices.size());
    vertex_normals(mesh.vertices, mesh.indices, normals);
    return {std::move(model), *std::move(tree), std::move(colors), std::move(normals), crease, camera};
}

}  // namespace

Cameraf make_camera(const Vec3f& eye, const Vec3f& target, Anglef fov_y, Vec2i size) {
    constexpr Convention convention = Convention::opengl();
    const float z_near = distance(eye, target) / 8;
    return {look_at(eye, target, Vec3f::unit_y(), convention),
            perspective(fov_y, aspect_of(size), z_near, std::numeric_limits<float>::infinity(), convention),
            Viewportf{0, 0, size.x, size.y}, convention};
}

Scene landscape_scene(Vec2i size) {
    Mesh mesh = make_landscape(56);
    std::vector<Color> colors = landscape_colors(mesh);
    return make_scene({std::move(mesh)}, std::move(colors), 0_deg,
                      make_camera({0.95f, 1.1f, 1.85f}, {0, 0.04f, 0.05f}, 34_deg, size));
}

Scene mesh_scene(const std::string& path, Vec2i size) {
    Model model = read_model(path);

    // Stand where the sphere around the mesh just fits the narrower side of the view.
    float radius = 0;
    for (const Vec3f& vertex : model.mesh.vertices) radius = max(radius, length(vertex));
    constexpr Anglef fov_y = 30_deg;
    const Anglef narrower = size.x < size.y ? horizontal_fov(fov_y, aspect_of(size)) : fov_y;
    const Vec3f eye = with_length(Vec3f{2, 1, 5}, radius / sin(narrower / 2));

    std::vector<Color> colors(model.mesh.triangle_count(), Color{0.72f, 0.69f, 0.63f});
    return make_scene(std::move(model), std::move(colors), 40_deg, make_camera(eye, Vec3f::zero(), fov_y, size));
}

}  // namespace example
