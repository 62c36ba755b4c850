/// @file
/// The smallest sphere round some points, by pivoting (Gaertner, "Fast and Robust Smallest Enclosing Balls", 1999).
#pragma once

#include <raum/query/contains.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Points are scaled to about 1. Above this divisor, the square of a centre cannot overflow.
RAUM_CONSTANT double least_divisor = 0x1p-300;
/// A ball counts as smaller than another if its squared radius is by this share: 32 roundings.
RAUM_CONSTANT double smaller_ball_share = 0x1p-48;
/// A point counts as outside a ball if its squared distance is more by this share. It is well above the last, so that
/// rounding cannot make the search go round in circles.
RAUM_CONSTANT double outside_ball_share = 16 * smaller_ball_share;

/// The centre of the smallest sphere through the origin and up to three other points; none if they are degenerate.
RAUM_FUNC Maybe<Vec3d> center_through(const Vec3d (&p)[4], int count) noexcept {
    if (count == 1) return p[0] / 2;
    const Vec3d normal = cross(p[0], p[1]);
    const Vec3d in_plane = p[1] * dot(p[0], p[0]) - p[0] * dot(p[1], p[1]);
    const double divisor = 2 * dot(normal, count == 2 ? normal : p[2]);
    if (!(abs(divisor) > least_divisor)) return std::nullopt;
    return (count == 2 ? cross(in_plane, normal) : cross(in_plane, p[2]) + normal * dot(p[2], p[2])) / divisor;
}

/// The smallest ball round the few points that hold it.
struct HeldBall {
    Vec3d holders[4]{};
    int count = 1;
    Vec3d center{};
    double square = 0;

    /// Becomes the smallest ball round its holders and `p`, which is outside it and so is one of the new holders.
    constexpr void take_in(const Vec3d& p) noexcept {
        const HeldBall old = *this;
        square = largest<double>;
        for (unsigned subset = 1; subset < 1U << old.count && subset < 15; ++subset) {
            HeldBall next{{}, 0};
            Vec3d offsets[4]{};
            for (int i = 0; i < old.count; ++i) {
                if ((subset >> i & 1U) == 0) continue;
                offsets[next.count] = old.holders[i] - p;
                next.holders[next.count++] = old.holders[i];
            }
            const auto offset = center_through(offsets, next.count);
            if (!offset) continue;
            next.holders[next.count++] = p;
            next.center = p + *offset;
            next.square = dot(*offset, *offset);
            for (int i = 0; i < old.count; ++i) {
                next.square = component_max(next.square, distance_squared(old.holders[i], next.center));
            }
            if (next.square < square * (1 - smaller_ball_share)) *this = next;
        }
    }
};

template <Floating T, int N>
RAUM_FUNC Sphere<T, N> smallest_sphere(std::span<const Vec<T, N>> points) noexcept {
    constexpr int most_pivots = 256;  // Each reads every point. A dozen are usual.
    auto box = Aabb<T, N>::empty();
    Vec3d base{};  // Points are halved, so that no difference overflows.
    for (const Vec<T, N>& p : points) {
        if (!is_finite(p)) continue;
        box = merge(box, p);
        base = widen(p) / 2;
    }
    const double scale = unit_scale(box.is_empty() ? 0 : extent_of(widen(box.max) / 2 - widen(box.min) / 2));
    HeldBall ball;
    for (int pivot = 0; pivot < most_pivots; ++pivot) {
        Vec3d farthest = ball.center;
        double square = mul(ball.square, 1 + outside_ball_share);
        for (const Vec<T, N>& p : points) {
            const Vec3d local = (widen(p) / 2 - base) * scale;
            const double candidate = distance_squared(local, ball.center);
            if (candidate <= square || !is_finite(candidate)) continue;
            farthest = local;
            square = candidate;
        }
        if (farthest == ball.center) break;
        ball.take_in(farthest);
    }
    // The radius is measured again from the rounded centre, and raised until `contains` agrees.
    Sphere<T, N> sphere{narrow<T, N>((base + ball.center / scale) * 2), 0};
    for (const Vec<T, N>& p : points) {
        if (!is_finite(p) || contains(sphere, p)) continue;
        sphere.radius = component_max(sphere.radius, distance(sphere.center, p));
        while (is_finite(sphere.radius) && !contains(sphere, p)) sphere.radius = next_above(sphere.radius);
    }
    return sphere;
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The smallest sphere that `contains` each of a contiguous range of points, within a few roundings or 1e-10 of its
/// radius. Points that are not finite are left out, and none gives a radius of zero at the origin.
template <detail::PointRange Points, detail::Shape P = detail::ItemOf<Points>>
RAUM_FUNC Sphere<detail::ScalarOf<P>, detail::dimension_of<P>> bounding_sphere(const Points& points) noexcept {
    return detail::smallest_sphere(std::span<const P>(points));
}

/// The smallest sphere, as for points, that `contains` one of raum's bounded shapes. An empty one gives a radius of
/// zero at the origin.
template <detail::CorneredShape S>
RAUM_FUNC Sphere<detail::ScalarOf<S>, detail::dimension_of<S>> bounding_sphere(const S& shape) noexcept {
    if (bounds_of(shape).is_empty()) return {};
    auto sphere = bounding_sphere(detail::corners_of_core(shape));
    const auto core = sphere.radius;
    const auto radius = detail::Traits<S>::radius(shape);
    sphere.radius = RAUM_AS(detail::ScalarOf<S>, sphere.radius + radius);
    // A sum that was rounded down would leave the caps outside.
    if (sphere.radius - radius < core) sphere.radius = detail::next_above(sphere.radius);
    return sphere;
}

}  // namespace raum::inline RAUM_ISA
