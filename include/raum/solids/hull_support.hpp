/// @file
/// The vertex and the face of a hull that are farthest in a direction.
#pragma once

#include <raum/geometry/supporting_face.hpp>
#include <raum/solids/hull_cells.hpp>

#include <bit>

namespace raum::detail::inline RAUM_ISA {

/// 64 if there is none.
RAUM_FAST std::uint32_t lowest_bit(std::uint64_t bits) noexcept {
    return static_cast<std::uint32_t>(std::countr_zero(bits));
}

/// One bit for each vertex of the first `Blocks` blocks that is within `doubt` of the highest of them along (x, y, z).
/// Each of the four has one number in all lanes.
template <std::uint32_t Blocks, bool HasDoubt>
[[nodiscard]] RAUM_INLINE std::uint64_t highest_in_blocks(const HullBlock* blocks, FloatQuad x, FloatQuad y,
                                                          FloatQuad z, FloatQuad doubt) noexcept {
    constexpr int count = Blocks * 4;
    FloatQuad heights[Blocks * 4];
    unrolled<count>([&](unsigned i) RAUM_LAMBDA {
        const auto along = [&](int axis) RAUM_LAMBDA {
            return FloatQuad::load_at(&blocks[i / 4].coordinates[axis][std::size_t{4} * (i % 4)]);
        };
        heights[i] = along(2).times_plus(z, along(1).times_plus(y, along(0) * x));
    });
    const auto of_block = [&](int b) RAUM_LAMBDA {
        return heights[4 * b].larger(heights[4 * b + 1]).larger(heights[4 * b + 2].larger(heights[4 * b + 3]));
    };
    FloatQuad top = of_block(0);
    unrolled<count / 4, 1>([&](int b) RAUM_LAMBDA { top = top.larger(of_block(b)); });
    top = top.larger(shuffle<2, 3, 0, 1>(top));
    top = top.larger(shuffle<1, 0, 3, 2>(top));
    const FloatQuad least = HasDoubt ? top - doubt : top;
    std::uint64_t bits = 0;
    unrolled<count / 4>([&](int b) RAUM_LAMBDA {
        const auto of = [&](int i) RAUM_LAMBDA { return (least <= heights[4 * b + i]).bits() << (4 * i); };
        bits |= std::uint64_t{(of(0) | of(1)) | (of(2) | of(3))} << (16 * b);
    });
    return bits;
}

/// The vertices of one cell that may be the highest.
struct HullCandidates {
    const HullBlock* blocks;
    HullCell cell;
    std::uint64_t bits;  ///< One for each place in the blocks. None if the direction is not finite.

    /// With doubt, no vertex is left out that is the highest along the direction that was rounded to this one.
    template <bool HasDoubt>
    [[nodiscard]] RAUM_INLINE static HullCandidates along(const HullData& hull, const FloatQuad& direction) noexcept {
        // Coordinates are below 2. A height suffers five roundings of its terms, and two heights are compared.
        constexpr float doubt_share = 16 * epsilon<float>;
        HullCell cell = hull.cells[0];
        if (hull.cells.size() > 1) cell = hull.cells[cell_code(direction)];
        const HullBlock* blocks = &hull.blocks[cell.first_block];
        const FloatQuad x = broadcast<0>(direction), y = broadcast<1>(direction), z = broadcast<2>(direction);
        const FloatQuad doubt = (x.magnitudes() + y.magnitudes() + z.magnitudes()) * FloatQuad::splat(doubt_share);
        if (cell.count <= HullBlock::size)
            return {blocks, cell, highest_in_blocks<1, HasDoubt>(blocks, x, y, z, doubt)};
        return {blocks, cell, among_many(blocks, cell.count, x, y, z, HasDoubt ? doubt : FloatQuad::splat(0))};
    }

    [[nodiscard]] RAUM_INLINE std::uint32_t first_place() const noexcept { return lowest_bit(bits) % 64; }
    [[nodiscard]] RAUM_INLINE std::uint32_t first_vertex() const noexcept {
        return blocks[first_place() / HullBlock::size].numbers[first_place() % HullBlock::size];
    }

private:
    [[nodiscard]] RAUM_NOINLINE static std::uint64_t among_many(const HullBlock* blocks, std::uint32_t count,
                                                                FloatQuad x, FloatQuad y, FloatQuad z,
                                                                FloatQuad doubt) noexcept {
        return count <= 2 * HullBlock::size   ? highest_in_blocks<2, true>(blocks, x, y, z, doubt)
               : count <= 3 * HullBlock::size ? highest_in_blocks<3, true>(blocks, x, y, z, doubt)
                                              : highest_in_blocks<4, true>(blocks, x, y, z, doubt);
    }
};

/// Goes up the edges from `vertex` until none rises. Each rise is certain, so it ends; and each is judged against its
/// own edge, so a very short edge does not stop it.
[[nodiscard]] inline std::uint32_t climb_hull(const HullData& hull, std::uint32_t vertex,
                                              const Vec3d& direction) noexcept {
    const Vec3d error = abs(direction) * height_error;
    for (;;) {
        const Vec3d here = hull.vertex(vertex);
        const std::uint32_t first = hull.edge_from[vertex];
        std::uint32_t best = vertex, edge = first;
        double most = 0;
        do {
            const std::uint32_t back = hull.twin(edge), other = hull.start(back);
            const Vec3d step = hull.vertex(other) - here;
            const double rise = dot(step, direction) - dot(abs(step), error);
            best = rise > most ? other : best;
            most = component_max(most, rise);
            edge = HullData::next(back);
        } while (edge != first);
        if (best == vertex) return vertex;
        vertex = best;
    }
}

/// A vertex that is farthest along a direction of any length. The hull must have one.
[[nodiscard]] inline std::uint32_t highest_vertex(const HullData& hull, const Vec3d& toward) noexcept {
    const double size = abs(toward.x) + abs(toward.y) + abs(toward.z);
    Vec3d direction = toward;
    if (!RAUM_LIKELY(size > 0x1p-64 && size < 0x1p64)) direction = rescaled(toward);
    auto found = HullCandidates::along<true>(hull, quad_of(direction));
    found.bits &= ~std::uint64_t{0} >> (64 - found.cell.count);
    std::uint32_t best = found.first_vertex();
    while ((found.bits &= found.bits - 1) != 0) {
        const std::uint32_t other = found.first_vertex();
        if (dot(hull.vertex(other) - hull.vertex(best), direction) > 0) best = other;
    }
    return found.cell.is_complete ? best : climb_hull(hull, best, direction);
}

/// Adds the corners of the face at the highest vertex whose normal is nearest to the unit `direction`.
inline void add_supporting_face(const HullData& hull, const Vec3d& direction, SupportingFace& face) noexcept {
    if (hull.faces.empty()) {
        for (std::uint32_t i = 0; i < hull.corners.size(); ++i) face.add(Vec3d(hull.corners[i]), i);
        return;
    }
    std::uint32_t best = no_hull_index;
    double most = -largest<double>;
    const auto try_face = [&](std::uint32_t f) RAUM_LAMBDA {
        const double cosine = f == no_hull_index ? most : dot(Vec3d(hull.planes[f].normal), direction);
        best = cosine > most ? f : best;
        most = component_max(most, cosine);
    };
    if (hull.faces.size() == 2) {
        try_face(0);
        try_face(1);
    } else {
        const std::uint32_t first = hull.edge_from[highest_vertex(hull, direction)];
        try_face(hull.face_of(first));
        for (std::uint32_t edge = hull.turned(first); edge != first; edge = hull.turned(edge))
            try_face(hull.face_of(edge));
    }
    if (best == no_hull_index) return;
    const std::uint32_t count = component_min(hull.faces[best].count, std::uint32_t{SupportingFace::capacity});
    for (std::uint32_t i = 0; i < count; ++i) {
        const std::uint32_t corner = hull.outlines[hull.faces[best].first_spanning + i];
        face.add(Vec3d(hull.corners[corner]), corner);
    }
}

}  // namespace raum::detail::inline RAUM_ISA
