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
    AabbTree boxes;
    boxes.insert(bounds_of(*tree));
    return {std::move(model), *std::move(tree), std::move(colors), std::move(normals),
            crease,           camera,           {Transformf{}},    std::move(boxes)};
}

/// It stands where a sphere round the origin just fits the narrower side of the view.
Cameraf framing_camera(const Vec3f& side, float radius, Vec2i size) {
    constexpr Anglef fov_y = 30_deg;
    const Anglef narrower = size.x < size.y ? horizontal_fov(fov_y, aspect_of(size)) : fov_y;
    return make_camera(with_length(side, radius / sin(narrower / 2)), Vec3f::zero(), fov_y, size);
}

}  // namespace

SceneHit Scene::first_hit(const Rayf& ray) const {
    return raycast(ray, boxes,
                   [&](std::uint32_t id, float t_max) { return raycast(ray, placed(instances[id], tree), t_max); });
}

bool Scene::blocks(const Rayf& ray) const {
    return overlaps(ray, boxes, std::numeric_limits<float>::infinity(),
                    [&](std::uint32_t id) { return overlaps(ray, placed(instances[id], tree)); });
}

Trianglef Scene::triangle(const SceneHit& hit) const {
    return transformed(instances[hit.id], tree.triangle(hit.index));
}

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
    float radius = 0;
    for (const Vec3f& vertex : model.mesh.vertices) radius = max(radius, length(vertex));

    std::vector<Color> colors(model.mesh.triangle_count(), Color{0.72f, 0.69f, 0.63f});
    return make_scene(std::move(model), std::move(colors), 40_deg, framing_camera({2, 1, 5}, radius, size));
}

void spread_instances(Scene& scene, int count, Vec2i size) {
    int side = 1;
    while (side * side < count) ++side;
    const float cell = 2 / static_cast<float>(side);
    scene.instances.clear();
    std::vector<Aabbf> boxes;
    for (int i = 0; i < count; ++i) {
        const Vec2f place = (Vec2f(Vec2i{i % side, i / side}) + 0.5f) * cell - 1;
        // At this scale it stays in its cell, however it is turned.
        scene.instances.push_back({.translation = {place.x, 0, place.y},
                                   .rotation = Quatf::rotation_y(degrees(static_cast<float>(i * 137 % 360))),
                                   .scale = Vec3f::splat(0.35f * cell)});
        boxes.push_back(bounds_of(placed(scene.instances.back(), scene.tree)));
    }
    scene.boxes = AabbTree(boxes);
    scene.camera = framing_camera({2, 3, 5}, 1.15f, size);
}

}  // namespace example
