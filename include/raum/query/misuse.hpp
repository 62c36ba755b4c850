/// @file
/// Overloads that give a short message for a query with the wrong shapes.
#pragma once

#include <raum/core/misuse.hpp>
#include <raum/geometry/shapes.hpp>

namespace raum::detail {

template <class A, class B>
concept MixedShapes = Shape<A> && Shape<B> && !is_same<ScalarOf<A>, ScalarOf<B>>;

/// For a name that is also refused on two vectors.
template <class A, class B>
concept MixedShapesNotVectors = MixedShapes<A, B> && !Mixed<A, B>;

// RAUM_REFUSE names the second argument first.
template <class Second, class First>
concept RayComesSecond = is_a<Second, Ray> && AnyShape<First> && !is_a<First, Ray> && !MixedShapes<First, Second>;

template <class A, class B>
concept ShapeAndFrustum =
    (AnyShape<A> && OneOf<B, Frustumf, Frustumd>) || (AnyShape<B> && OneOf<A, Frustumf, Frustumd>);

}  // namespace raum::detail

/// @cond
namespace raum::inline RAUM_ISA {

RAUM_REFUSE(MixedShapes, void, raycast, "the number types differ: convert one");
RAUM_REFUSE(MixedShapes, void, overlaps, "the number types differ: convert one");
RAUM_REFUSE(MixedShapes, void, contains, "the number types differ: convert one");
RAUM_REFUSE(MixedShapes, void, closest_point, "the number types differ: convert one");
RAUM_REFUSE(MixedShapes, void, closest_points, "the number types differ: convert one");
RAUM_REFUSE(MixedShapes, void, contact_between, "the number types differ: convert one");
RAUM_REFUSE(MixedShapes, void, intersect, "the number types differ: convert one");
RAUM_REFUSE(MixedShapesNotVectors, void, distance, "the number types differ: convert one");

RAUM_REFUSE(RayComesSecond, void, raycast, "the ray comes first: raycast(ray, shape)");
RAUM_REFUSE(ShapeAndFrustum, void, overlaps, "a frustum has no exact test: use may_see(frustum, shape)");

}  // namespace raum::inline RAUM_ISA
/// @endcond
