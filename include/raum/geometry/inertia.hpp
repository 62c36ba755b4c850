/// @file
/// How hard a shape of even density is to turn about its centre of mass.
#pragma once

#include <raum/geometry/shapes.hpp>
#include <raum/transform/mat.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A `Mat3` in 3D, and a number in 2D.
template <AnyShape S>
using InertiaOf = std::conditional_t<dimension_of<S> == 2, ScalarOf<S>, Mat3<ScalarOf<S>>>;

/// The covariance is the mean of r r^T over the shape, measured from its centre of mass.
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

/// A shape whose inertia has a closed form.
template <class S>
concept Massive = Shape<S> && requires(const S& shape) { Traits<S>::covariance(shape); };

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The inertia of one of raum's bounded shapes about its centre of mass: in 3D a `Mat3` in the
/// world's axes, and in 2D a number. A polygon must not cross itself, and gives zero if it has no area.
template <detail::Massive S>
RAUM_FUNC detail::InertiaOf<S> inertia_tensor(const S& shape, detail::ScalarOf<S> mass) noexcept {
    return detail::inertia_from<S>(detail::Traits<S>::covariance(shape), mass);
}

}  // namespace raum::inline RAUM_ISA
