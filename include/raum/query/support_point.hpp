/// @file
/// The point of a shape that is farthest in a direction.
#pragma once

#include <raum/query/convex/proxy_of.hpp>

namespace raum::inline RAUM_ISA {

/// A point of one of raum's bounded shapes that is farthest along a direction of any length. Your own shapes can build
/// their `support_point` from it. An empty shape gives zero.
template <detail::OwnShape S>
    requires detail::BoundedShape<S>
RAUM_FUNC detail::PointOf<S> support_point(const S& shape, const detail::PointOf<S>& direction) noexcept {
    const auto& held = detail::hold(shape);
    const auto convex = detail::proxy_of(held);
    const Vec3d unit = normalize(detail::widen(direction));
    const Vec3d point = convex.is_usable()                   ? convex.support(unit) + unit * convex.radius
                        : convex.form == detail::Form::empty ? Vec3d::zero()
                                                             : Vec3d::splat(detail::not_a_number<double>);
    return detail::narrow<detail::ScalarOf<S>, detail::dimension_of<S>>(point);
}

}  // namespace raum::inline RAUM_ISA
