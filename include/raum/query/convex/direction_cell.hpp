/// @file
/// A rectangle of directions on one face of a cube, to which a search for the way out can be confined.
#pragma once

#include <raum/core/vec_length.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The directions `ahead + across[0] * u + across[1] * v`, with (u, v) from `low` to `high`. In 2D only u is limited.
struct DirectionCell {
    int dimension;
    Vec3d ahead;
    Vec3d across[2];
    Vec2d low;
    Vec2d high;

    /// One of the `2 * dimension` cells that cover all directions.
    RAUM_FUNC static DirectionCell of_face(int face, int dimension) noexcept {
        const int axis = face / 2;
        return {dimension,
                Vec3d::unit(axis) * (face % 2 == 0 ? 1 : -1),
                {Vec3d::unit((axis + 1) % dimension), Vec3d::unit((axis + 2) % 3)},
                -Vec2d::one(),
                Vec2d::one()};
    }

    /// One of its `2 * (dimension - 1)` equal parts.
    RAUM_FUNC DirectionCell part(int index) const noexcept {
        DirectionCell cell = *this;
        for (int i = 0; i < dimension - 1; ++i)
            ((index >> i & 1) != 0 ? cell.low : cell.high)[i] = mul(low[i] + high[i], 0.5);
        return cell;
    }

    /// The support point of a pyramid that reaches nowhere in the cell's directions, and some way in all others.
    /// Adding it to a set leaves the ways out through the cell as they are, and makes the others longer.
    RAUM_FUNC Vec3d fence_support(const Vec3d& direction) const noexcept {
        Vec3d best{};
        for (int i = 0; i < dimension - 1; ++i) {
            for (const Vec3d& corner : {ahead * low[i] - across[i], across[i] - ahead * high[i]}) {
                if (dot(corner - best, direction) > 0) best = corner;
            }
        }
        return best;
    }
};

}  // namespace raum::detail::inline RAUM_ISA
