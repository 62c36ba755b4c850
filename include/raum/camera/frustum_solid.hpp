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
class ClippedBox {
public:
    static constexpr std::size_t most_edges = 12 + 15;

    /// `cutting` has a bit for each plane of the frustum that counts.
    constexpr ClippedBox(const Aabb<T>& box, const Frustum<T>& frustum, unsigned cutting) noexcept
        : sides_{clamp(Vec3d(box.min), -reach, +reach), clamp(Vec3d(box.max), -reach, +reach)},
          origin_(clamp(Vec3d::zero(), sides_.min, sides_.max)) {
        sides_ = {sides_.min - origin_, sides_.max - origin_};
        for (unsigned i = 0; i < 6; ++i) {
            const Planed plane(frustum.planes[i]);
            const bool is_endless = frustum.planes[i].d >= largest<T>;
            if ((cutting >> i & 1U) != 0 && !is_endless)
                planes_[count_++] = {plane.normal, signed_distance(plane, origin_)};
        }
    }

    /// Calls `visit(a, b)` with the ends of each of those that is left, and tells whether it returned true, which stops
    /// it.
    template <class Visit>
        requires std::is_invocable_r_v<bool, Visit, Vec3d, Vec3d>
    RAUM_FUNC bool any_edge(const Visit& visit) const noexcept {
        const auto clip_and_visit = [&](const Lined& line, Vec2d span, int i, int j) RAUM_LAMBDA {
            for (int k = 0; k < count_; ++k) {
                if (k != i && k != j && !keeps_part(line, planes_[k], span)) return false;
            }
            return visit(line.point_at(span.x) + origin_, line.point_at(span.y) + origin_);
        };
        for (int i = 0; i < count_; ++i) {
            for (int j = 0; j < i; ++j) {
                const Lined line = crease_of(planes_[i], planes_[j]);
                Vec2d span{-4 * reach, 4 * reach};
                if (passes_box(line, span) && clip_and_visit(line, span, i, j)) return true;
            }
        }
        for (int i = 0; i < 4; ++i) {
            const Vec3d& first = i % 2 == 0 ? sides_.min : sides_.max;
            const Vec3d& second = i < 2 ? sides_.min : sides_.max;
            if (clip_and_visit({{0, first.y, second.z}, {1, 0, 0}}, {sides_.min.x, sides_.max.x}, -1, -1) ||
                clip_and_visit({{second.x, 0, first.z}, {0, 1, 0}}, {sides_.min.y, sides_.max.y}, -1, -1) ||
                clip_and_visit({{first.x, second.y, 0}, {0, 0, 1}}, {sides_.min.z, sides_.max.z}, -1, -1))
                return true;
        }
        return false;
    }

private:
    /// A side beyond this is brought in, so that sums of products stay finite. CUDA needs the copy, `+reach`.
    static constexpr double reach = 0x1p1000;

    /// Narrows a span of t to the positive side of a plane, and tells whether any is left.
    RAUM_FAST static bool keeps_part(const Lined& line, const Planed& plane, Vec2d& span) noexcept {
        const double slope = dot(plane.normal, line.direction);
        if (slope == 0) return signed_distance(plane, line.origin) >= 0;
        const double t = crossing_within(line, plane, 8 * reach);
        span = slope > 0 ? Vec2d{component_max(span.x, t), span.y} : Vec2d{span.x, component_min(span.y, t)};
        return span.x <= span.y;
    }

    /// The same for the box. A line with no direction does not pass.
    RAUM_FUNC bool passes_box(const Lined& line, Vec2d& span) const noexcept {
        bool is_left = line.direction != Vec3d::zero();
        for (int axis = 0; axis < 3 && is_left; ++axis) {
            is_left = keeps_part(line, {Vec3d::unit(axis), -sides_.min[axis]}, span) &&
                      keeps_part(line, {-Vec3d::unit(axis), sides_.max[axis]}, span);
        }
        return is_left;
    }

    Aabbd sides_;
    Vec3d origin_;  ///< A point of the box. Measuring from it keeps a small box precise far from zero.
    Planed planes_[6]{};
    int count_ = 0;
};

/// For a shape that is not wholly outside any plane.
template <Floating T, Cullable<T> S>
RAUM_COLD bool overlaps_past_edge(const Frustum<T>& frustum, const S& shape, unsigned cutting) noexcept {
    // Most such shapes have their innermost point in view.
    Vec3<T> inward{};
    for (unsigned i = 0; i < 6; ++i) {
        if ((cutting >> i & 1U) != 0) inward += frustum.planes[i].normal;
    }
    if constexpr (is_a<S, Aabb>) {
        const Vec3<T> corner = select(is_less(inward, T(0)), shape.min, shape.max);
        return (is_finite(corner) && may_see(frustum, corner)) ||
               ClippedBox<T>(shape, frustum, cutting).any_edge([](const Vec3d&, const Vec3d&) { return true; });
    } else {
        const auto& held = hold(shape);
        const Proxy<T> convex = proxy_of(held);
        if (!convex.is_usable()) return false;
        const Vec3d direction = normalize_or(Vec3d(inward), Vec3d::unit_x());
        if (may_see(frustum, Vec3<T>(convex.support(direction) + direction * convex.radius))) return true;

        // Only the part of the frustum near the shape matters. The margin keeps the box's own sides out of the answer.
        const Aabb<T> bounds = bounds_of(shape);
        const T margin =
            mul_add(static_cast<T>(convex.extent), 8 * epsilon<T>, mul(max_component(size_of(bounds)), T(0.125)));
        std::array<Vec3<T>, 2 * ClippedBox<T>::most_edges> corners;
        std::size_t count = 0;
        const auto keep = [&](const Vec3d& a, const Vec3d& b) {
            corners[count++] = Vec3<T>(a);
            corners[count++] = Vec3<T>(b);
            return false;
        };
        static_cast<void>(ClippedBox<T>(expanded(bounds, margin), frustum, cutting).any_edge(keep));
        return overlaps(HullView<T>{{corners.data(), count}}, shape);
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
