// The meshes, and the rays that are cast at them.
#pragma once

#include <raum/raum.hpp>

#include <cstdint>
#include <vector>

namespace bench::mesh {

struct Scene {
    std::vector<raum::Vec3f> vertices;  ///< The last is spare, since Embree reads 16 bytes of each.
    std::vector<std::uint32_t> indices;
    raum::Vec3f eye;  ///< From here a camera that looks at the origin sees most of it.
};

inline constexpr std::size_t bunny_triangles = 69'666;

/// The Stanford bunny, from -1 to 1. Throws std::runtime_error if its file cannot be read, or holds another mesh.
[[nodiscard]] Scene bunny();

/// Hills from -1 to 1 in x and z, as `cells` by `cells` squares of two triangles.
[[nodiscard]] Scene landscape(std::uint32_t cells);

/// Adds a level triangle that is 10^7 across, 50 below the origin.
[[nodiscard]] Scene with_vast_floor(Scene scene);

inline constexpr int picture_side = 256;
inline constexpr std::size_t ray_count = std::size_t{picture_side} * picture_side;

/// One for each pixel, row by row.
[[nodiscard]] std::vector<raum::Rayf> camera_rays(const Scene& scene);

/// From anywhere in the bounds of the mesh, in any direction. They have unit length.
[[nodiscard]] std::vector<raum::Rayf> random_rays(const Scene& scene);

/// From near one corner of a landscape to near the opposite one, where t is 1, at the height of its tops.
[[nodiscard]] std::vector<raum::Rayf> diagonal_rays(const Scene& scene);

}  // namespace bench::mesh
