/// @file
/// Uniform points in and on shapes, directions and rotations.
///
/// Each function maps `u`, which is as many numbers in [0, 1) as the set has dimensions, to a point of the set. So any
/// generator will do, and stratified numbers give stratified points. Numbers outside [0, 1] are clamped.
#pragma once

#include <raum/base/warnings.hpp>
RAUM_BEGIN_HEADER

#include <raum/raum.hpp>
#include <raum/sampling/directions.hpp>
#include <raum/sampling/hulls.hpp>
#include <raum/sampling/polygons.hpp>
#include <raum/sampling/round_shapes.hpp>
#include <raum/sampling/straight_shapes.hpp>

namespace raum::inline RAUM_ISA {

/// A uniform point in a placed shape, under any transform.
template <class S, detail::AnyTransform X, class U = detail::VecFor<X>>
    requires requires(const S& shape, const U& u) { point_in(shape, u); }
RAUM_FAST detail::VecFor<X> point_in(const detail::Placed<S, X>& p, const U& u) noexcept {
    return transform_point(p.transform, point_in(p.shape(), u));
}

/// A uniform point on a shape that is placed without a scale. An uneven scale would crowd some parts of the surface.
template <class S, detail::AnyTransform X, class U = Vec2<typename X::Scalar>>
    requires(!detail::scales<X>) && requires(const S& shape, const U& u) { point_on(shape, u); }
RAUM_FAST detail::VecFor<X> point_on(const detail::Placed<S, X>& p, const U& u) noexcept {
    return transform_point(p.transform, point_on(p.shape(), u));
}

}  // namespace raum::inline RAUM_ISA

RAUM_END_HEADER
