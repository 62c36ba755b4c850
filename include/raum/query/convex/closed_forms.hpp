/// @file
/// The gap between two cores, in closed form for a box with a point or another box.
#pragma once

#include <raum/query/convex/penetration.hpp>
#include <raum/query/convex/separating_axes.hpp>

namespace raum::detail::inline RAUM_ISA {

/// `a` is a point, or a box with the axes of the box `b`.
template <Floating T>
RAUM_FUNC CoreSeparation parallel_box_separation(const Proxy<T>& a, const Proxy<T>& b, bool with_depth) noexcept {
    const Mat3d axes = b.axes;
    const Vec3d offset = transpose(axes) * (a.center - b.center);
    const Vec3d side = select(is_less(offset, 0), -Vec3d::one(), Vec3d::one());
    const Vec3d excess = abs(offset) - (a.half + b.half);
    // The middle of what the two share on each axis, or the side of b if they share nothing.
    Vec3d on_b = (clamp(offset - a.half, -b.half, b.half) + clamp(offset + a.half, -b.half, b.half)) / 2;

    int axis = excess.x > excess.y ? 0 : 1;
    if (b.dimension == 3 && excess.z > excess[axis]) axis = 2;
    if (excess[axis] > 0) {
        const Vec3d gap = component_max(excess, 0) * side;
        const double size = length(gap);
        return {b.center + axes * on_b, axes * (gap / size), size};
    }
    if (!with_depth) return {b.center + axes * on_b, Vec3d::zero(), 0};
    on_b[axis] = mul(b.half[axis], side[axis]);
    return {b.center + axes * on_b, axes[axis] * side[axis], excess[axis]};
}

/// The form of `a` is not above that of `b`. For `deciding`, see `gjk_distance`. Only `with_depth` may it be negative.
template <Floating T>
RAUM_FUNC CoreSeparation core_separation(const Proxy<T>& a, const Proxy<T>& b, double deciding,
                                         bool with_depth) noexcept {
    if (a.form == Form::point && b.form == Form::box) return parallel_box_separation(a, b, with_depth);
    if (a.form == Form::box && b.form == Form::box) {
        if (a.axes[0] == b.axes[0] && a.axes[1] == b.axes[1]) return parallel_box_separation(a, b, with_depth);
        // Separating axes give a verdict or a depth, but no distance.
        if (deciding >= 0 || with_depth) {
            const double doubt = mul(component_max(a.extent, b.extent), 0x1p-36);
            const double enough = component_max(deciding, 0.0) + doubt;
            const Clearance widest = widest_clearance(a, b, enough);
            if (widest.distance < -doubt && with_depth)
                return penetration(MinkowskiDifference<T>::of(a, b), widest.normal);
            if (deciding >= 0 && (widest.distance < -doubt || widest.distance > enough))
                return {b.center, widest.normal, widest.distance};
        }
    }
    return gjk_distance(MinkowskiDifference<T>::of(a, b), Vec3d::zero(), deciding);
}

}  // namespace raum::detail::inline RAUM_ISA
