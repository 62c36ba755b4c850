/// @file
/// The point of a shape that is farthest in a direction.
#pragma once

#include <raum/geometry/polygon_view.hpp>
#include <raum/query/convex/proxy_of.hpp>

namespace raum::inline RAUM_ISA {

/// A point of one of raum's convex shapes that is farthest along a direction of any length. Your own shapes can build
/// their `support_point` from it. An empty shape gives zero.
template <detail::OwnShape S>
    requires detail::ConvexShape<S>
RAUM_FUNC typename detail::ShapeTraits<S>::Point
support_point(const S& shape, const typename detail::ShapeTraits<S>::Point& direction) noexcept {
    const auto& held = detail::hold(shape);
    const auto convex = detail::proxy_of(held);
    const Vec3d unit = normalize(detail::widen(direction));
    const Vec3d point = convex.is_usable()                   ? convex.support(unit) + unit * convex.radius
                        : convex.form == detail::Form::empty ? Vec3d::zero()
                                                             : Vec3d::splat(detail::not_a_number<double>);
    return detail::narrow<detail::ScalarOf<S>, detail::dimension_of<S>>(point);
}

/// A corner of the polygon that is farthest along a direction of any length. An empty one gives zero.
template <Floating T>
RAUM_FUNC Vec2<T> support_point(const PolygonView<T>& polygon, const detail::Given<Vec2<T>>& direction) noexcept {
    return support_point(HullView2<T>{polygon.points}, direction);
}

}  // namespace raum::inline RAUM_ISA
