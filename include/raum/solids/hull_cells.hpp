/// @file
/// Splits all directions into 24 cells, the quarters of a cube's faces, and lists the vertices that can be the highest
/// in each. Of 64 vertices, a cell has about a dozen.
#pragma once

#include <raum/base/unrolled.hpp>
#include <raum/solids/hull_data.hpp>

namespace raum::detail::inline RAUM_ISA {

using FloatQuad = FastestQuad<float>;

RAUM_FAST FloatQuad quad_of(const Vec3d& v) noexcept {
    return FloatQuad::make(static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z), 0);
}

RAUM_CONSTANT unsigned cell_codes = 64;

/// Bit i says whether component i is negative, and bit 3 + i whether it is smaller in size than the next.
RAUM_FAST unsigned cell_code(const FloatQuad& direction) noexcept {
    const FloatQuad sizes = direction.magnitudes();
    return ((direction < FloatQuad::splat(0)).bits() & 7U) | ((sizes < shuffle<1, 2, 0, 0>(sizes)).bits() & 7U) << 3U;
}

/// Two bits for each of the nine planes between cells: whether a direction may be in front of it, and behind it. Plane
/// i is where component i is zero; planes 3 + i and 6 + i are where its sum with the next is, and its difference.
RAUM_FUNC std::uint32_t sides_of(const Vec3d& direction) noexcept {
    // It is far more than the rounding of a normal, or of the direction that a cell is chosen by.
    const double slack = mul(extent_of(direction), 0x1p-18);
    const Vec3d next = swizzle<1, 2, 0>(direction);
    const Vec3d heights[3] = {direction, direction + next, direction - next};
    std::uint32_t bits = 0;
    unrolled<9>([&](int plane) RAUM_LAMBDA {
        const double height = heights[plane / 3][plane % 3];
        bits |= ((height >= -slack ? 1U : 0U) | (height <= slack ? 2U : 0U)) << (2 * plane);
    });
    return bits;
}

/// The sides on which a cell lies: that of the directions with these signs whose largest component is `axis`.
RAUM_FUNC std::uint32_t sides_of_cell(unsigned signs, unsigned axis) noexcept {
    Vec3d middle{};
    for (unsigned i = 0; i < 3; ++i) middle[i] = ((signs >> i & 1U) != 0 ? -1 : 1) * (i == axis ? 2 : 1);
    // The two planes between the smaller components do not bound it.
    const unsigned between = (axis + 1) % 3;
    return sides_of(middle) & ~(3U << (2 * (3 + between)) | 3U << (2 * (6 + between)));
}

/// Lists the vertices that have all of `wanted` in their `sides`, as far as a cell has room.
[[nodiscard]] inline HullCell add_cell(HullData& hull, const Buffer<std::uint32_t>& sides, std::uint32_t wanted) {
    constexpr std::uint32_t room = HullCell::most_blocks * HullBlock::size;
    std::uint32_t listed[room + 1]{};
    std::uint32_t count = 0;
    for (std::uint32_t v = 0; v < sides.size() && count <= room; ++v) {
        listed[count] = v;
        count += (sides[v] & wanted) == wanted ? 1U : 0U;
    }
    const HullCell cell{static_cast<std::uint16_t>(hull.blocks.size()),
                        static_cast<std::uint8_t>(component_min(count, room)), count <= room};
    const double scale = 1 / hull.block_unit;
    for (std::uint32_t first = 0; first < cell.count; first += HullBlock::size) {
        HullBlock block;
        for (std::uint32_t i = 0; i < HullBlock::size; ++i) {
            block.numbers[i] = listed[first + i < count ? first + i : 0];
            const Vec3f local((hull.vertex(block.numbers[i]) - hull.measures.center) * scale);
            unrolled<3>([&](int axis) RAUM_LAMBDA { block.coordinates[axis][i] = local[axis]; });
        }
        hull.blocks.push_back(block);
    }
    return cell;
}

/// A vertex is the highest for the directions between the normals of its triangles. If those are all on the far side of
/// one of a cell's planes, the cell does not need it.
inline void fill_cells(HullData& hull, const Buffer<Vec3d>& areas) {
    // Up to here, reading all vertices is as quick as choosing a cell.
    constexpr std::size_t most_without_cells = 2 * std::size_t{HullBlock::size};
    Buffer<std::uint32_t> sides;
    sides.resize(hull.vertices.size());
    if (!hull.is_solid || hull.vertices.size() <= most_without_cells) {
        hull.cells.push_back(add_cell(hull, sides, 0));
        return;
    }
    for (std::size_t t = 0; t < areas.size(); ++t) {
        const std::uint32_t bits = sides_of(areas[t]);
        for (const std::uint32_t corner : hull.triangles[t].corners) sides[corner] |= bits;
    }
    hull.cells.resize(cell_codes);
    hull.blocks.reserve(24);
    for (unsigned signs = 0; signs < 8; ++signs) {
        HullCell of_axis[3];
        for (unsigned axis = 0; axis < 3; ++axis) of_axis[axis] = add_cell(hull, sides, sides_of_cell(signs, axis));
        // The largest is not smaller than the next, and the one before it is smaller, unless all are equal.
        constexpr unsigned largest_by_order[8] = {0, 1, 2, 2, 0, 1, 0, 0};
        for (unsigned order = 0; order < 8; ++order) hull.cells[signs | order << 3U] = of_axis[largest_by_order[order]];
    }
}

}  // namespace raum::detail::inline RAUM_ISA
