/// @file
/// The vertex and the face of a hull that are farthest in a direction.
#pragma once

#include <raum/geometry/supporting_face.hpp>
#include <raum/solids/hull_data.hpp>

#include <bit>

namespace raum::detail::inline RAUM_ISA {

/// One bit for each vertex of the first `Blocks` blocks that may be the highest of them, judged in float.
template <std::uint32_t Blocks>
[[nodiscard]] RAUM_INLINE std::uint64_t highest_in_blocks(const HullBlock* blocks, const Vec3f& direction) noexcept {
    // Coordinates are below 2. A height suffers five roundings of its terms, and two heights are compared.
    constexpr float doubt_share = 16 * epsilon<float>;
    using Q = FastestQuad<float>;
    constexpr int count = Blocks * 4;
    const Q x = Q::splat(direction.x), y = Q::splat(direction.y), z = Q::splat(direction.z);
    Q heights[Blocks * 4];
    unrolled<count>([&](int i) RAUM_LAMBDA {
        const auto along = [&](int axis)
                               RAUM_LAMBDA { return Q::load_at(&blocks[i / 4].coordinates[axis][i % 4 * 4]); };
        heights[i] = along(2).times_plus(z, along(1).times_plus(y, along(0) * x));
    });
    const auto of_block = [&](int b) RAUM_LAMBDA {
        return heights[4 * b].larger(heights[4 * b + 1]).larger(heights[4 * b + 2].larger(heights[4 * b + 3]));
    };
    Q top = of_block(0);
    unrolled<count / 4>([&](int b) RAUM_LAMBDA { top = b == 0 ? top : top.larger(of_block(b)); });
    top = top.larger(shuffle<2, 3, 0, 1>(top));
    const Q least = top.larger(shuffle<1, 0, 3, 2>(top)) -
                    (x.magnitudes() + y.magnitudes() + z.magnitudes()) * Q::splat(doubt_share);
    std::uint64_t bits = 0;
    unrolled<count>([&](int i) RAUM_LAMBDA { bits |= std::uint64_t{(least <= heights[i]).bits()} << (4 * i); });
    return bits;
}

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
    const Vec3d direction = rescaled(toward);
    const Vec3f rough(direction);
    const HullBlock* blocks = hull.blocks.data();
    const std::size_t count = hull.vertices.size();
    std::uint64_t bits = count <= 16   ? highest_in_blocks<1>(blocks, rough)
                         : count <= 32 ? highest_in_blocks<2>(blocks, rough)
                         : count <= 48 ? highest_in_blocks<3>(blocks, rough)
                                       : highest_in_blocks<4>(blocks, rough);
    if (count < HullData::most_sampled) bits &= (std::uint64_t{1} << count) - 1;
    if (bits == 0) return 0;  // The direction is not finite.
    auto best = static_cast<std::uint32_t>(std::countr_zero(bits));
    while ((bits &= bits - 1) != 0) {
        const auto other = static_cast<std::uint32_t>(std::countr_zero(bits));
        if (dot(hull.vertex(other) - hull.vertex(best), direction) > 0) best = other;
    }
    return count <= HullData::most_sampled ? best : climb_hull(hull, best, direction);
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
