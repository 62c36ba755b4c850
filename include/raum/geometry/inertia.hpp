/// @file
/// How hard a shape of even density is to turn about its centre of mass.
#pragma once

#include <raum/geometry/reach.hpp>

namespace raum::detail::inline RAUM_ISA {

template <AnyShape S>
using InertiaOf = std::conditional_t<dimension_of<S> == 2, ScalarOf<S>, Mat3<ScalarOf<S>>>;

/// The covariance is the mean of r rᵀ over the shape, measured from its centre of mass.
template <Shape S>
RAUM_FUNC InertiaOf<S> inertia_from(const Mat3d& covariance, double mass) noexcept {
    const Vec3d spread{covariance(0, 0), covariance(1, 1), covariance(2, 2)};
    if constexpr (dimension_of<S> == 2) {
        return static_cast<InertiaOf<S>>(mul(spread.x + spread.y, mass));
    } else {
        const Vec3d own = Vec3d{spread.y + spread.z, spread.z + spread.x, spread.x + spread.y} * mass;
        const Vec3d mixed = (0 - Vec3d{covariance(1, 2), covariance(0, 2), covariance(0, 1)}) * mass;
        return InertiaOf<S>(
            Mat3d::from_columns({own.x, mixed.z, mixed.y}, {mixed.z, own.y, mixed.x}, {mixed.y, mixed.x, own.z}));
    }
}

template <Floating T, int N>
RAUM_FUNC Mat3d covariance_of(const Sphere<T, N>& sphere) noexcept {
    return Mat3d::scaling(mul<double>(sphere.radius, sphere.radius) / (N + 2));
}

template <Floating T, int N>
RAUM_FUNC Mat3d covariance_of(const Segment<T, N>& segment) noexcept {
    const Vec3d span = widen(segment.b) - widen(segment.a);
    return outer_product(span, span) / 12;
}

template <Floating T, int N>
RAUM_FUNC Mat3d covariance_of(const Triangle<T, N>& t) noexcept {
    using Side = Segment<T, N>;
    return (covariance_of(Side{t.a, t.b}) + covariance_of(Side{t.b, t.c}) + covariance_of(Side{t.c, t.a})) / 3;
}

template <Floating T, int N>
RAUM_FUNC Mat3d covariance_of(const Obb<T, N>& box) noexcept {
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

template <Floating T, int N>
RAUM_FUNC Mat3d covariance_of(const Aabb<T, N>& box) noexcept {
    const Vec3d size = widen(size_of(box));
    return Mat3d::from_diagonal(size * size * (1.0 / 12));
}

/// A cylinder and two half balls, each by its share of the mass.
template <Floating T, int N>
RAUM_FUNC Mat3d covariance_of(const Capsule<T, N>& capsule) noexcept {
    const Vec3d span = widen(capsule.b) - widen(capsule.a);
    const double half = mul(length(span), 0.5);
    const double radius = capsule.radius;
    const double cap_length = mul(radius, N == 2 ? pi<double> / 4 : 2.0 / 3);  // of a cylinder of the same mass
    const double cap_center = mul(radius, N == 2 ? 4 / (3 * pi<double>) : 3.0 / 8);
    const double in_caps = divide_or(cap_length, cap_length + half, 0);
    const double ball = mul(mul(radius, radius), 1.0 / (N + 2));
    const double across = lerp(mul(mul(radius, radius), 1.0 / (N + 1)), ball, in_caps);
    const double along =
        lerp(mul(mul(half, half), 1.0 / 3), mul_add(half, mul_add(cap_center, 2, half), ball), in_caps);
    const Vec3d axis = normalize(span);
    return Mat3d::scaling(across) + outer_product(axis, axis) * (along - across);
}

/// Only the trace is right, which is all that 2D needs.
template <Floating T>
RAUM_FUNC Mat3d covariance_of(const PolygonView<T>& polygon) noexcept {
    const FanSums sums = fan_sums(polygon);
    if (sums.area == 0) return Mat3d::zero();
    return Mat3d::from_diagonal({sums.polar_moment / sums.area - length_squared(sums.moment / sums.area), 0, 0});
}

template <class S>
concept Massive = Shape<S> && requires(const S& shape) { covariance_of(shape); };

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The inertia of a sphere, box, capsule, triangle, segment or polygon about its centre of mass: in 3D a `Mat3` in the
/// world's axes, and in 2D a number. A polygon must not cross itself, and gives zero if it has no area.
template <detail::Massive S>
RAUM_FUNC detail::InertiaOf<S> inertia_tensor(const S& shape, detail::ScalarOf<S> mass) noexcept {
    return detail::inertia_from<S>(detail::covariance_of(shape), mass);
}

}  // namespace raum::inline RAUM_ISA
