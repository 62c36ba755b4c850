/// @file
/// Inverse kinematics of an arm or a leg.
#pragma once

#include <raum/core/record.hpp>
#include <raum/transform/quat.hpp>

namespace raum {

/// The result of `two_bone_ik`: two turns in the space of its arguments.
template <Floating T>
struct LimbTurns {
    using Scalar = T;  ///< The number type.

    Quat<T> at_root;    ///< The second turn: of the whole limb, about the root.
    Quat<T> at_middle;  ///< The first turn: of the lower bone, about the middle joint.

    /// Compares both fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const LimbTurns&) const noexcept = default;
};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

template <Floating T>
RAUM_RECORD(LimbTurns<T>, "LimbTurns", at_root, at_middle);

/// The triangle of two bones and the line to the target.
template <Floating T>
struct LimbShape {
    Vec2<T> half_bend;  ///< The cosine and sine of half the turn from the upper bone to the lower; zero if one is nil.
    Vec2<T> lift;       ///< The cosine and sine of the angle from the line to the upper bone.
};

/// By the half-angle formulas, which are accurate for a flat triangle too.
template <Floating T>
RAUM_FAST LimbShape<T> limb_shape(T upper, T lower, T to_target) noexcept {
    const T scale = unit_scale(upper + lower);
    const T longest = mul(upper + lower, scale);
    const T excess = mul(upper - lower, scale);
    const T reach = component_max(mul(component_min(to_target, upper + lower), scale), abs(excess));
    // The perimeter, and by how much each pair of sides exceeds the third.
    const Vec4<T> sums{longest + reach, longest - reach, reach + excess, reach - excess};
    const Vec4<T> squares = swizzle<2, 0, 0, 1>(sums) * swizzle<3, 1, 2, 3>(sums);
    const T bend_total = squares.x + squares.y;
    const T lift_total = squares.z + squares.w;
    if (bend_total == 0) return {};
    const Vec2<T> half_bend{sqrt(squares.x / bend_total), sqrt(squares.y / bend_total)};
    if (lift_total < smallest_normal<T>) return {half_bend, Vec2<T>::unit_y()};
    const Vec2<T> half_lift = Vec2<T>{squares.z, squares.w} / lift_total;
    return {half_bend, {half_lift.x - half_lift.y, mul(sqrt(mul(half_lift.x, half_lift.y)), 2)}};
}

/// Below this sine of its bend, 0.056 degrees, a limb's own hinge is in doubt: a model's errors could explain it. The
/// pole outweighs it below half of that.
template <Floating T>
RAUM_CONSTANT T least_bend = T(0x1p-10f);

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The turns that bring the `end` of a limb to `target`, or as near as it reaches, with its `middle` joint toward the
/// point `pole`. Turn the lower bone about `middle` by `at_middle`, then the whole limb about `root` by `at_root`.
///
/// The middle joint bends about the hinge that it already has. A straight limb takes its hinge from the pole, and so
/// does one that is bent backward by under 0.028 degrees; bent further, it twists half a turn.
///
/// The turns change continuously with the target and the pole, except where the target crosses the root, or the pole
/// crosses the axis: the line from the root to the target, or that of a straight limb. With the pole on the axis, the
/// hinge turns as little as it can. "Straight" and "on the axis" allow for rounding, so they widen with the distance
/// from the origin. With the target at the root, the end comes straight in. If a bone has no length, the other points
/// at the target.
template <Floating T = float>
RAUM_FUNC LimbTurns<T> two_bone_ik(const Vec3<T>& root, const Vec3<T>& middle, const Vec3<T>& end,
                                   const Vec3<T>& target, const Vec3<T>& pole) noexcept {
    using detail::mul;
    const Vec3<T> to_target = target - root;
    const Vec3<T> to_pole = pole - root;
    const Vec3<T> sizes{length(middle - root), length(end - middle), length(to_target)};
    const auto [half_bend, lift] = detail::limb_shape(sizes.x, sizes.y, sizes.z);
    if (half_bend == Vec2<T>::zero()) return {Quat<T>::rotation_between(end - root, to_target), {}};
    const Vec3<T> upper = detail::direction_of(middle - root, sizes.x);
    const Vec3<T> lower = detail::direction_of(end - middle, sizes.y);
    // How far rounding may have put a joint from where it was meant to be.
    const T blur = mul(max_component(abs(root)) + sizes.x + sizes.y, 4 * detail::epsilon<T>);

    // The frame of the limb as it is. Near a straight limb, the pole has ever more say in the hinge.
    Vec3<T> rough_hinge = cross(upper, lower);
    const T sine = sqrt(dot(rough_hinge, rough_hinge));
    const T doubt = detail::least_bend<T> + blur / component_max(component_min(sizes.x, sizes.y), blur) - sine;
    if (doubt > 0) {
        const Vec3<T> by_pole = cross(to_pole, upper);
        const bool is_in_line = length(by_pole) <= mul(length(to_pole), blur / component_max(sizes.x, blur));
        rough_hinge += (is_in_line ? any_orthogonal(upper) : normalize(by_pole)) * doubt;
    }
    Vec3<T> inward = normalize(cross(rough_hinge, upper));
    if (inward == Vec3<T>::zero()) inward = any_orthogonal(upper);
    const Vec3<T> hinge = cross(upper, inward);

    // The lower bone comes into the plane of the hinge, and then bends.
    const Vec3<T> sum = upper + lower;
    const Vec3<T> difference = upper - lower;
    const Vec2<T> half_now = Vec2<T>{sqrt(dot(sum, sum)), sqrt(dot(difference, difference))} * T(0.5f);
    Quat<T> at_middle = Quat<T>::from_xyzw({hinge * cross(half_now, half_bend), dot(half_now, half_bend)});
    if (doubt > 0) at_middle = at_middle * Quat<T>::rotation_between(lower, upper * dot(upper, lower) + inward * sine);

    // The frame that it should have.
    const Vec3<T> axis = sizes.z > 0 ? detail::direction_of(to_target, sizes.z) : normalize_or(end - root, inward);
    Vec3<T> outward = cross(axis, cross(to_pole, axis));
    T offset = length(outward);
    const T axis_blur = mul(max_component(abs(root)) + sizes.z, 4 * detail::epsilon<T>);
    const T tilt = sizes.z > axis_blur ? axis_blur / sizes.z : 4 * detail::epsilon<T>;
    if (offset <= mul(max_component(abs(to_pole)), tilt) + mul(max_component(abs(pole)), detail::epsilon<T>)) {
        outward = cross(axis, normalize(cross(cross(axis, hinge), axis)));
        if (outward == Vec3<T>::zero()) outward = upper;
        offset = 1;
    }
    outward = detail::direction_of(outward, offset);
    const Vec3<T> new_upper = axis * lift.x + outward * lift.y;
    const Vec3<T> new_inward = axis * lift.y - outward * lift.x;
    const Vec3<T> new_hinge = cross(outward, axis);

    const auto column = [&](int i) RAUM_LAMBDA {
        return new_upper * upper[i] + new_inward * inward[i] + new_hinge * hinge[i];
    };
    return {Quat<T>::from_xyzw(detail::quaternion_of_matrix(Mat3<T>::from_columns(column(0), column(1), column(2)))),
            at_middle};
}

}  // namespace raum::inline RAUM_ISA
