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

template <class S, class F>
concept UnfitForFrustum =
    AnyShape<S> && OneOf<F, Frustumf, Frustumd> && !(ConvexShape<S> && is_same<PointOf<S>, Vec3<typename F::Scalar>>);

template <class A, class B>
concept ShapeAndFrustum = UnfitForFrustum<A, B> || UnfitForFrustum<B, A>;

}  // namespace raum::detail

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
RAUM_REFUSE(ShapeAndFrustum, void, overlaps, "a frustum takes a bounded 3D shape of its own number type");

// An ellipsis is the worst match there is, so it is chosen only where the call would not compile anyway.
#define RAUM_REFUSE_THE_REST(name)                                                                                     \
    void name(...) RAUM_REFUSED("no query takes these arguments; a shape of your own needs support_point")

RAUM_REFUSE_THE_REST(bounds_of);
RAUM_REFUSE_THE_REST(clip);
RAUM_REFUSE_THE_REST(closest_point);
RAUM_REFUSE_THE_REST(closest_points);
RAUM_REFUSE_THE_REST(contact_between);
RAUM_REFUSE_THE_REST(contains);
RAUM_REFUSE_THE_REST(distance);
RAUM_REFUSE_THE_REST(may_see);
RAUM_REFUSE_THE_REST(overlaps);
RAUM_REFUSE_THE_REST(raycast);
RAUM_REFUSE_THE_REST(signed_distance);
RAUM_REFUSE_THE_REST(sweep);

#undef RAUM_REFUSE_THE_REST

}  // namespace raum::inline RAUM_ISA
