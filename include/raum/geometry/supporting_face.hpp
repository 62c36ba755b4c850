/// @file
/// The part of a shape's surface that faces a direction best. Manifolds are clipped from two of them.
#pragma once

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

}  // namespace raum::detail::inline RAUM_ISA
