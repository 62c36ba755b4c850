/// @file
/// Lines, rays and planes, cut down to the part that can matter beside another shape.
#pragma once

#include <raum/geometry/plane.hpp>
#include <raum/query/convex/proxy_of.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The least length of a piece, as a share of the extent: far above any touching slack. With less, the way out of a
/// point could run along the line.
RAUM_CONSTANT double least_piece_share = 0x1p-16;

/// The part of a line between two parameters. It is as uncertain as the origin that it was measured from.
template <Floating T>
RAUM_FUNC Proxy<T> piece_of(const ParametricLine& line, int dimension, double first, double last) noexcept {
    const Vec3d end = line.at(line.limited(last));
    Proxy<T> piece = proxy_of_corners<T>(first == last ? Form::point : Form::segment, dimension,
                                         line.at(line.limited(first)), end, end, 0);
    piece.extent = component_max(piece.extent, extent_of(line.origin));
    return piece;
}

/// The piece that reaches past both ends of `other`, wherever that gets by `motion`.
template <Floating T>
RAUM_FUNC Proxy<T> piece_beside(const ParametricLine& line, const Proxy<T>& other, const Vec3d& motion) noexcept {
    const double middle = parameter_along(line.direction, other.center - line.origin);
    const double extent = component_max(other.extent, extent_of(line.origin));
    const double reach = mul_add(extent, least_piece_share, mul_add(other.size(), 2, length(motion)));
    const double spare = reach == 0 ? 1 : divide_or(reach, length(line.direction), 0);
    return piece_of<T>(line, other.dimension, middle - spare, middle + spare);
}

/// The point of a line or ray that is nearest to a plane.
template <Floating T>
RAUM_FUNC Proxy<T> piece_beside(const ParametricLine& line, const Plane<T>& plane) noexcept {
    const Vec3d normal(plane.normal);
    const double rise = dot(normal, line.direction);
    const bool crosses = abs(rise) > dot(abs(normal), abs(line.direction)) * rounding_slack<T>;
    const double t = crosses ? -(dot(normal, line.origin) + static_cast<double>(plane.d)) / rise : 0;
    return piece_of<T>(line, 3, t, t);
}

/// The line in `plane` that leads most steeply to `other`. It has no length if they are parallel.
template <Floating T>
RAUM_FUNC ParametricLine steepest_line(const Plane<T>& plane, const Plane<T>& other) noexcept {
    const Vec3d normal(plane.normal);
    const bool parallel = run_parallel<T>(normal, Vec3d(other.normal));
    return {normal * divide_or<double>(-plane.d, dot(normal, normal), 0),
            parallel ? Vec3d::zero() : cross(cross(normal, Vec3d(other.normal)), normal), -largest<double>,
            largest<double>};
}

template <Linear S>
RAUM_FUNC Proxy<ScalarOf<S>> piece_beside(const S& line, const Proxy<ScalarOf<S>>& other,
                                          const Vec3d& motion) noexcept {
    if (!is_finite(line)) return {Form::not_finite};
    return piece_beside(parametric_line_of(line), other, motion);
}

/// What stands for `shape` in a query with `other`, where one moves by up to `motion`. Both come from `hold`.
template <Floating T, class S, class Other>
    requires(family_of<S> != Family::polygon)
RAUM_FAST Proxy<T> proxy_beside(const S& shape, const Other& other, const Vec3d& motion = {}) noexcept {
    if constexpr (family_of<S> != Family::endless && family_of<S> != Family::plane) {
        return proxy_of(shape);
    } else if constexpr (family_of<Other> != Family::endless && family_of<Other> != Family::plane) {
        return piece_beside(shape, proxy_of(other), motion);
    } else {
        if (!is_finite(shape)) return {Form::not_finite};
        if constexpr (family_of<S> == Family::plane) {
            return piece_beside(steepest_line(shape, other), other);
        } else if constexpr (family_of<Other> == Family::plane) {
            return piece_beside(parametric_line_of(shape), other);
        } else {
            const ParametricLine own = parametric_line_of(shape);
            const double t = closest_pair<T>(own, parametric_line_of(other)).x;
            return piece_of<T>(own, dimension_of<S>, t, t);
        }
    }
}

}  // namespace raum::detail::inline RAUM_ISA
