/// @file
/// The part of a shape's surface that faces a direction best. Manifolds are clipped from two of them.
#pragma once

#include <raum/core/vec_projection.hpp>
#include <raum/geometry/traits.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A point, a segment, or the corners of a convex polygon in their order, either way round.
///
/// A shape's traits may have `static void supporting_face(shape, const Vec3d& direction, SupportingFace& face)`, which
/// gets a unit direction and an empty face. Of the faces of the core that hold its support point, it adds the one whose
/// normal is nearest to the direction. In 2D that is an edge. It adds nothing where the core is curved all round.
class SupportingFace {
public:
    static constexpr int capacity = 32;

    Vec3d corners[capacity];
    std::uint32_t ids[capacity];  ///< Each names a corner of the shape, in whichever face and wherever the shape is.
    int count = 0;
    double roundness = 0;  ///< The radius of the surface across a segment, as on the side of a cylinder.

    /// Of more corners than it has room for, it keeps every second, every fourth, and so on.
    RAUM_INLINE constexpr void add(const Vec3d& corner, std::uint32_t id) noexcept {
        if ((offered_++ & (stride_ - 1)) != 0) return;
        if (count == capacity) {
            count = 0;
            stride_ *= 2;
            for (int i = 0; i < capacity; i += 2) append(corners[i], ids[i]);
        }
        append(corner, id);
    }

private:
    RAUM_INLINE constexpr void append(const Vec3d& corner, std::uint32_t id) noexcept {
        corners[count] = corner;
        ids[count++] = id;
    }

    std::size_t offered_ = 0;
    std::size_t stride_ = 1;
};

/// A direction that no ordinary scene has as an axis or a diagonal, nor square to one.
RAUM_CONSTANT Vec3d skew_direction{0.83, 0.47, 0.29};

/// A unit vector across `unit`. It turns smoothly with that, but beside the `skew_direction`, so that the corners which
/// are measured from it keep their ids.
RAUM_FUNC Vec3d steady_tangent(const Vec3d& unit) noexcept {
    const Vec3d across = cross(unit, skew_direction);
    return dot(across, across) > 0x1p-16 ? normalize(across) : any_orthogonal(unit);
}

/// The corners of the polygon that stands for a disc. It is within 2% of the rim.
RAUM_CONSTANT std::uint32_t circle_steps = 16;

/// That corner of the polygon in the unit circle.
RAUM_FUNC Vec2d circle_point(std::uint32_t step) noexcept {
    constexpr double cosines[] = {1, 0.92387953251128674, 0.70710678118654752, 0.38268343236508977, 0};
    const Vec2d first{cosines[step % 4], cosines[4 - step % 4]};
    const Vec2d turned = (step & 4) != 0 ? Vec2d{-first.y, first.x} : first;
    return (step & 8) != 0 ? -turned : turned;
}

}  // namespace raum::detail::inline RAUM_ISA
