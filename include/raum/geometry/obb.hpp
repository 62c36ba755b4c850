/// @file
/// Boxes that are turned.
#pragma once

#include <raum/geometry/aabb.hpp>
#include <raum/geometry/quick_route.hpp>
#include <raum/transform/apply.hpp>
#include <raum/transform/quad_basis.hpp>

namespace raum {

/// A solid box in any orientation. With a negative half extent, every query takes it for empty.
template <Real T, int N>
struct Obb {
    using Scalar = T;  ///< The number type.
    /// A unit `Quat` in 3D, and an `Angle` in 2D.
    using Rotation = std::conditional_t<N == 2, Angle<T>, Quat<T>>;

    Vec<T, N> center;        ///< The centre.
    Vec<T, N> half_extents;  ///< Half of each side, along the box's own axes.
    Rotation rotation{};     ///< Turns the box's axes into the world's.

    /// Converts the precision.
    template <Real U>
    RAUM_FAST RAUM_EXPLICIT operator Obb<U, N>() const noexcept {
        return {Vec<U, N>(center), Vec<U, N>(half_extents), typename Obb<U, N>::Rotation(rotation)};
    }

    /// Compares the fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const Obb&) const noexcept = default;
};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

template <Real T, int N>
RAUM_FAST Mat<T, N> axes_of(const Obb<T, N>& box) noexcept {
    return Mat<T, N>::rotation(box.rotation);
}

/// The box in its own space.
template <Real T, int N>
RAUM_FAST Aabb<T, N> local_box(const Obb<T, N>& box) noexcept {
    return {-box.half_extents, box.half_extents};
}

/// How far the image of a box with these half extents reaches along each axis.
template <Real T, int N>
RAUM_FAST Vec<T, N> spread_of(const Mat<T, N>& m, const Vec<T, N>& half_extents) noexcept {
    return by_column<T, N>([&](int c) RAUM_LAMBDA { return abs(m[c]); }) * half_extents;
}

/// A negative half extent counts as zero.
template <Quad Q, Floating T>
RAUM_FAST T box_volume(const Obb<T>& box) noexcept {
    // Four floats in a row are one load.
    const Vec3<T>& given = box.half_extents;
    const Vec3<T> half = to_vec3(Q::make(given.x, given.y, given.z, box.rotation.x).larger(Q::splat(0)));
    return mul(mul(half.x, half.y), mul(half.z, 8));
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The centre.
template <Real T, int N>
RAUM_FAST Vec<T, N> center_of(const Obb<T, N>& box) noexcept {
    return box.center;
}

/// The lengths of the sides, along the box's own axes.
template <Real T, int N>
RAUM_FAST Vec<T, N> size_of(const Obb<T, N>& box) noexcept {
    return box.half_extents * T(2);
}

/// The area of a box's surface, or of a rectangle.
template <Floating T, int N>
RAUM_FAST T area_of(const Obb<T, N>& box) noexcept {
    return area_of(detail::local_box(box));
}

/// The volume.
template <Floating T>
RAUM_FAST T volume_of(const Obb<T>& box) noexcept {
    return RAUM_ON_QUADS(T, detail::box_volume, box);
}

/// The corners. Bits 0, 1 and 2 of an index mean the high side on the box's own x, y and z.
template <Floating T, int N>
RAUM_FUNC std::array<Vec<T, N>, 1U << N> corners_of(const Obb<T, N>& box) noexcept {
    const Mat<T, N> axes = detail::axes_of(box);
    const Vec<T, N> x = axes[0] * box.half_extents.x;
    const Vec<T, N> y = axes[1] * box.half_extents.y;
    // The offsets are summed first, so that a box far from the origin has its corners rounded once.
    const Vec<T, N> rising = y + x;
    const Vec<T, N> falling = y - x;
    const Vec<T, N>& c = box.center;
    if constexpr (N == 2) {
        return {c - rising, c - falling, c + falling, c + rising};
    } else {
        const Vec3<T> z = axes[2] * box.half_extents.z;
        return {c - (z + rising), c - (z + falling), c - (z - falling), c - (z - rising),
                c + (z - rising), c + (z - falling), c + (z + falling), c + (z + rising)};
    }
}

/// The box with each side moved out by `margin`, a number or one for each axis. It shrinks no further than to zero.
template <Real T, int N, detail::Beside<T, N> Margin = Vec<T, N>>
RAUM_FAST Obb<T, N> expanded(const Obb<T, N>& box, const Margin& margin) noexcept {
    return {box.center, component_max(box.half_extents + margin, T(0)), box.rotation};
}

}  // namespace raum::inline RAUM_ISA

namespace raum::detail::inline RAUM_ISA {

/// The matrix of a rotation, in double. It is normalised there, or its axes would be a float's rounding from
/// perpendicular.
template <Floating T>
RAUM_FAST Mat3d wide_matrix_of(const Quat<T>& rotation) noexcept {
    // Within a float's roundings of unit length, three terms of the series for 1 / sqrt fill a double.
    const Vec4d q(rotation.xyzw());
    const double excess = dot(q, q) - 1;
    return rotation_matrix(abs(excess) < 0x1p-19 ? q * polynomial(excess, 1.0, -0.5, 0.375) : normalize(q));
}

template <Floating T, int N>
RAUM_FAST Mat3d wide_axes_of(const Obb<T, N>& box) noexcept {
    if constexpr (N == 2)
        return Mat3d::rotation_z(box.rotation);
    else
        return wide_matrix_of(box.rotation);
}

template <Real T, int N>
struct ShapeTraits<Obb<T, N>> : TraitsBase<Vec<T, N>> {
    using Box = Obb<T, N>;

    RAUM_FAST static MaskOf<T> has_negative_size(const Box& box) noexcept {
        return min_component(box.half_extents) < T(0);
    }
    RAUM_FAST static Aabb<T, N> bounds(const Box& box) noexcept {
        if (!RAUM_LIKELY(!has_negative_size(box))) return Aabb<T, N>::empty();
        if constexpr (has_box_quads<T, N>) {
            if (has_quick_route()) {
                using Q = FastestQuad<T>;
                auto [x, y, z] = QuadBasis<Q>::of(axes_of(box));
                const Q spread = QuadBasis<Q>{x.magnitudes(), y.magnitudes(), z.magnitudes()}.times(box.half_extents);
                const Q center = Q::make(box.center.x, box.center.y, box.center.z);
                return BoxQuads<T>{center - spread, center + spread}.box();
            }
        }
        return Aabb<T, N>::from_center(box.center, spread_of(axes_of(box), box.half_extents));
    }
    RAUM_FAST static T reach(const Box& box, const Vec<T, N>& normal) noexcept {
        return dot(normal, box.center) + dot(abs(transpose(axes_of(box)) * normal), box.half_extents);
    }
    RAUM_FAST static auto corners(const Box& box) noexcept { return corners_of(box); }
    RAUM_FAST static OrientedBox oriented_box(const Box& box) noexcept {
        return {widen(box.center), widen(box.half_extents), wide_axes_of(box)};
    }
    RAUM_FUNC static Mat3d covariance(const Box& box) noexcept {
        const Mat<double, N> axes = axes_of(Obb<double, N>(box));
        const auto along = [&](int i) RAUM_LAMBDA {
            const Vec3d axis = widen(axes[i]);
            return outer_product(axis, axis * mul(mul<double>(box.half_extents[i], box.half_extents[i]), 1.0 / 3));
        };
        if constexpr (N == 2)
            return along(0) + along(1);
        else
            return along(0) + along(1) + along(2);
    }
};

}  // namespace raum::detail::inline RAUM_ISA
