#pragma once

#include "common/image.hpp"
#include "common/mesh.hpp"

#include <raum/mesh.hpp>

#include <string>

namespace example {

/// A mesh moved and scaled to fit from -1 to 1, so that one camera, floor and shadow offset suit every file.
struct Model {
    Mesh mesh;
    raum::Vec3d origin = raum::Vec3d::zero();
    double unit = 1;

    /// A point of `mesh` in the coordinates of its file.
    [[nodiscard]] raum::Vec3d to_file(const raum::Vec3f& p) const { return origin + raum::Vec3d(p) * unit; }
};

/// A model, how it looks, and from where it is seen.
struct Scene {
    Model model;
    raum::MeshBvh tree;
    std::vector<Color> colors;         ///< One for each triangle.
    std::vector<raum::Vec3f> normals;  ///< One for each vertex.
    raum::Anglef crease;               ///< A triangle that leans more than this from a vertex's normal does not use it.
    raum::Cameraf camera;
};

[[nodiscard]] Scene landscape_scene(raum::Vec2i size);

/// The mesh in `path`, all of it in view, seen from the front (+z), a little to the right and above.
[[nodiscard]] Scene mesh_scene(const std::string& path, raum::Vec2i size);

/// A perspective camera with y up, for a picture of `size` pixels.
[[nodiscard]] raum::Cameraf make_camera(const raum::Vec3f& eye, const raum::Vec3f& target, raum::Anglef fov_y,
                                        raum::Vec2i size);

}  // namespace example
