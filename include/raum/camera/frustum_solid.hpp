/// @file
/// A frustum as a solid: its corners, its image, and exactly what it overlaps.
#pragma once

#include <raum/camera/frustum.hpp>
#include <raum/geometry/relative.hpp>
#include <raum/query/overlaps.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The line that two planes share, with a unit direction. That is zero if they are parallel.
template <OneOf<double> T>
RAUM_FUNC Line<T> crease_of(const Plane<T>& a, const Plane<T>& b) noexcept {
    const Vec3<T> along = cross(a.normal, b.normal);
    const T sine = length(along);
    if (!(sine > epsilon<T>)) return {};
    const Vec3<T> unit = along / sine;
    return {(cross(unit, b.normal) * a.d + cross(a.normal, unit) * b.d) / sine, unit};
}

/// The t at which a line meets a plane, but no further than `reach` either way.
template <OneOf<double> T>
RAUM_FAST T crossing_within(const Line<T>& line, const Plane<T>& plane, T reach) noexcept {
    const T depth = -signed_distance(plane, line.origin);
    const T slope = dot(plane.normal, line.direction);
    if (abs(depth) >= reach * abs(slope)) return (depth < 0) == (slope < 0) ? reach : -reach;
    return depth / slope;
}

template <Floating T>
RAUM_FUNC std::array<Vec3<T>, 8> frustum_corners(const Frustum<T>& frustum) noexcept {
    std::array<Vec3<T>, 8> corners;
    for (std::size_t i = 0; i < 4; ++i) {
        const auto edge = crease_of(Plane<double>(frustum.planes[i % 2]), Plane<double>(frustum.planes[2 + i / 2]));
        for (std::size_t end = 0; end < 2; ++end) {
            const double t =
                crossing_within(edge, Plane<double>(frustum.planes[4 + end]), static_cast<double>(largest<T>) / 4);
            corners[i + 4 * end] = Vec3<T>(edge.point_at(t));
        }
    }
    return corners;
}

/// What some planes leave of a box. Each corner of that ends an edge of the box, or a crease of two of the planes.
template <Floating T>
struct ClippedBox {
    /// A side beyond this is brought in, so that sums of products stay finite.
    static constexpr double reach = 0x1p1000;

    std::array<Vec3<T>, 2 * (12 + 15)> corners{};
    std::size_t count = 0;

    /// `cutting` has a bit for each plane of the frustum that counts.
    constexpr ClippedBox(const Aabb<T>& box, const Frustum<T>& frustum, unsigned cutting) noexcept {
        const Aabbd sides{clamp(Vec3d(box.min), -reach, reach), clamp(Vec3d(box.max), -reach, reach)};
        // Measuring from a point of the box keeps a small one precise far from the origin.
        const Vec3d origin = clamp(Vec3d::zero(), sides.min, sides.max);
        Planed planes[12]{};
        int size = 0;
        for (int axis = 0; axis < 3; ++axis) {
            planes[size++] = {Vec3d::unit(axis), origin[axis] - sides.min[axis]};
            planes[size++] = {-Vec3d::unit(axis), sides.max[axis] - origin[axis]};
        }
        for (unsigned i = 0; i < 6; ++i) {
            const Planed plane(frustum.planes[i]);
            if ((cutting >> i & 1U) != 0) planes[size++] = {plane.normal, signed_distance(plane, origin)};
        }
        for (int i = 0; i < size; ++i) {
            for (int j = i + 1; j < (i < 6 ? 6 : size); ++j) add_crease(planes, size, i, j, origin);
        }
    }

private:
    constexpr void add_crease(const Planed* planes, int size, int i, int j, const Vec3d& origin) noexcept {
        const Lined line = crease_of(planes[i], planes[j]);
        if (line.direction == Vec3d::zero()) return;
        constexpr double endless = 4 * reach;
        double first = -endless;
        double last = endless;
        for (int k = 0; k < size; ++k) {
            if (k == i || k == j) continue;
            const double slope = dot(planes[k].normal, line.direction);
            if (slope > 0) first = component_max(first, crossing_within(line, planes[k], 2 * endless));
            if (slope < 0) last = component_min(last, crossing_within(line, planes[k], 2 * endless));
            if (first > last || (slope == 0 && signed_distance(planes[k], line.origin) < 0)) return;
        }
        constexpr auto most = static_cast<double>(largest<T>);
        corners[count++] = Vec3<T>(clamp(line.point_at(first) + origin, -most, most));
        corners[count++] = Vec3<T>(clamp(line.point_at(last) + origin, -most, most));
    }
};

/// For a shape that is not wholly outside any plane.
template <Floating T, Cullable<T> S>
RAUM_COLD bool overlaps_past_edge(const Frustum<T>& frustum, const S& shape, unsigned cutting) noexcept {
    if constexpr (is_a<S, Aabb>) {
        return ClippedBox<T>(shape, frustum, cutting).count != 0;
    } else {
        // Only the part of the frustum near the shape matters. The margin keeps the box's own sides out of the answer.
        const Aabb<T> bounds = bounds_of(shape);
        const T extent = component_max(max_component(bounds.max), -min_component(bounds.min));
        const T margin = mul_add(extent, 8 * epsilon<T>, mul(max_component(size_of(bounds)), T(0.125)));
        const ClippedBox<T> part(expanded(bounds, margin), frustum, cutting);
        return overlaps(HullView<T>{{part.corners.data(), part.count}}, shape);
    }
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The eight points where the planes of one frustum meet. Bit 0 of an index means the right, bit 1 the top, and bit 2
/// the far plane. With no far plane, those four are a quarter of the largest number along the edges. `corners_of` a
/// camera is more accurate.
template <detail::OneOf<Frustumf, Frustumd>... F>
    requires(sizeof...(F) == 1)
RAUM_FUNC auto corners_of(const F&... frustum) noexcept {
    return detail::frustum_corners(frustum...);
}

/// The frustum that holds the transformed points, under any invertible affine transform. An endless far plane stays so.
template <detail::Transform3 X, Floating T = typename X::Scalar>
RAUM_FUNC Frustum<T> transformed(const X& x, detail::Yielding<const Frustum<T>&> frustum) noexcept {
    Frustum<T> image;
    for (int i = 0; i < 6; ++i) {
        const Plane<T>& plane = frustum.value.planes[i];
        const bool is_endless = abs(plane.d) >= detail::largest<T>;
        image.planes[i] = transformed(x, Plane<T>{plane.normal, is_endless ? 0 : plane.d});
        if (is_endless) image.planes[i].d = plane.d;
    }
    return image;
}

/// A frustum in float, measured from `origin`.
template <detail::OneOf<double> T>
RAUM_FUNC Frustumf relative_to(detail::Origin<3> origin, const Frustum<T>& frustum) noexcept {
    Frustumf result;
    for (int i = 0; i < 6; ++i) result.planes[i] = relative_to(origin.value, frustum.planes[i]);
    return result;
}

/// Whether any of a point or a bounded convex shape is in view, within a few roundings of its coordinates. Unlike
/// `may_see`, it is false for a shape that only passes an edge or a corner. The far plane may be endless, the near
/// plane oblique, and the sides of an `Aabb` infinite. NaN overlaps nothing.
template <detail::ConvexShape S = Vec3f>
    requires(detail::dimension_of<S> == 3)
RAUM_FAST bool overlaps(detail::Yielding<const Frustum<detail::ScalarOf<S>>&> frustum, const S& shape) noexcept {
    if (!may_see(frustum.value, shape)) return false;
    unsigned cutting = 0;
    for (unsigned i = 0; i < 6; ++i) {
        const auto& plane = frustum.value.planes[i];
        cutting |= static_cast<unsigned>(!(detail::reach_along(-plane.normal, shape) <= plane.d)) << i;
    }
    // What is left by a single plane is inside all the others.
    return RAUM_LIKELY((cutting & (cutting - 1)) == 0) || detail::overlaps_past_edge(frustum.value, shape, cutting);
}

/// The same, in the other order.
template <detail::ConvexShape S = Vec3f>
    requires(detail::dimension_of<S> == 3)
RAUM_FAST bool overlaps(const S& shape, detail::Yielding<const Frustum<detail::ScalarOf<S>>&> frustum) noexcept {
    return overlaps(frustum.value, shape);
}

}  // namespace raum::inline RAUM_ISA
