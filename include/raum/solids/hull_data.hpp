/// @file
/// What a `ConvexHull` stores.
///
/// The solid is the exact hull of the input, as triangles that know their neighbours. Queries walk on those, so
/// rounding never leaves them in a dent. The faces describe the same surface with the triangles of one plane merged.
#pragma once

#include <raum/geometry/aabb.hpp>
#include <raum/geometry/plane.hpp>
#include <raum/memory/buffer.hpp>
#include <raum/query/hull_measures.hpp>

namespace raum::detail {

RAUM_CONSTANT std::uint32_t no_hull_index = UINT32_MAX;
/// The edges of their hull can be numbered in 32 bits.
RAUM_CONSTANT std::size_t most_hull_points = 100'000'000;

/// Edge `4 * t + i` leads from corner i of triangle t to the next, counter-clockwise as seen from outside.
struct HullTriangle {
    std::uint32_t corners[3];
    std::uint32_t twins[3];  ///< The same edges, as the neighbouring triangles have them.
    std::uint32_t face;      ///< None if the face is too thin to have three corners.
};

struct HullFace {
    std::uint32_t first;  ///< In `outlines`.
    std::uint32_t count;
    std::uint32_t first_spanning;  ///< The same for the few corners that a manifold is clipped from.
};

/// Sixteen vertices by coordinate, from the centre and in the hull's `block_unit`.
struct alignas(16) HullBlock {
    static constexpr std::uint32_t size = 16;

    float coordinates[3][size];
    std::uint32_t numbers[size];
};

/// The vertices that can be the highest for some range of directions. The first fills the spare room of the last block.
struct HullCell {
    static constexpr std::uint32_t most_blocks = 4;

    std::uint16_t first_block;
    std::uint8_t count;
    bool is_complete;  ///< If not, these are spread over the range, and the highest is a few edges away from one.
};

struct HullData {
    Buffer<Vec3f> vertices;           ///< In the order in which they were found, so the first few are well spread.
    Buffer<std::uint32_t> edge_from;  ///< For each vertex, an edge that starts there.
    Buffer<HullTriangle> triangles;   ///< A flat hull has each twice, and points on a line have none.
    Buffer<HullBlock> blocks;
    Buffer<HullCell> cells;  ///< By `cell_code`. A small hull has one for all directions.

    Buffer<Vec3f> corners;  ///< The vertices at which the outline of a face turns.
    Buffer<Planef> planes;
    Buffer<HullFace> faces;
    Buffer<std::uint32_t> outlines;  ///< Indices of `corners`.

    Aabbf bounds{};
    HullMeasures measures = HullMeasures::of_point({});
    double radius = 0;      ///< Of the sphere round the centre of mass that holds it.
    double block_unit = 1;  ///< A power of two, from a half to all of the radius.
    float girth = 0;        ///< In that unit, the radius of a ball with the same ratio of volume to area.
    bool is_solid = false;

    RAUM_INLINE HullData() noexcept = default;
    RAUM_INLINE HullData(const HullData&) = default;
    RAUM_INLINE HullData(HullData&&) noexcept = default;
    HullData& operator=(const HullData&) = delete;
    RAUM_INLINE HullData& operator=(HullData&&) noexcept = default;
    RAUM_INLINE ~HullData() = default;

    RAUM_FAST static std::uint32_t next(std::uint32_t edge) noexcept { return edge % 4 == 2 ? edge - 2 : edge + 1; }
    RAUM_FAST static std::uint32_t previous(std::uint32_t edge) noexcept { return edge % 4 == 0 ? edge + 2 : edge - 1; }

    [[nodiscard]] RAUM_INLINE std::uint32_t start(std::uint32_t edge) const noexcept {
        return triangles[edge / 4].corners[edge % 4];
    }
    [[nodiscard]] RAUM_INLINE std::uint32_t twin(std::uint32_t edge) const noexcept {
        return triangles[edge / 4].twins[edge % 4];
    }
    /// Another edge from the same vertex. Repeating it visits them all.
    [[nodiscard]] RAUM_INLINE std::uint32_t turned(std::uint32_t edge) const noexcept { return next(twin(edge)); }
    [[nodiscard]] RAUM_INLINE std::uint32_t face_of(std::uint32_t edge) const noexcept {
        return triangles[edge / 4].face;
    }
    [[nodiscard]] RAUM_INLINE Vec3d vertex(std::uint32_t index) const noexcept { return Vec3d(vertices[index]); }
};

}  // namespace raum::detail
