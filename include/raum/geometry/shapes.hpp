/// @file
/// What kind of shape a type is, and what any shape can be asked.
///
/// A convex shape of your own joins the queries by one function, in the namespace of its type:
/// `Vec3f support_point(const MyShape& shape, const Vec3f& direction)`, which gives a point of the shape that is
/// farthest along a unit direction. `Vec3d`, `Vec2f` and `Vec2d` work too.
#pragma once

#include <raum/geometry/traits.hpp>
#include <raum/geometry/widened.hpp>

namespace raum::detail::inline RAUM_ISA {

template <class S, class V>
concept Supports = requires(const S& shape, const V& direction) {
    { support_point(shape, direction) } -> OneOf<V, const V&>;
};

/// One of raum's own shapes.
template <class S>
concept OwnShape = ShapeTraits<S>::family != Family::none;

template <class S>
concept UserShape =
    !OwnShape<S> && (Supports<S, Vec3f> || Supports<S, Vec3d> || Supports<S, Vec2f> || Supports<S, Vec2d>);

/// The traits of any type. Those of a user's shape follow below.
template <class S>
struct Traits : ShapeTraits<S> {};

template <class S>
inline constexpr Family family_of = Traits<S>::family;

/// A shape of any number type. A point counts as one.
template <class S>
concept AnyShape = family_of<S> != Family::none;

/// The vector type of a shape's points.
template <AnyShape S>
using PointOf = typename Traits<S>::Point;
/// The number type of a shape.
template <AnyShape S>
using ScalarOf = typename PointOf<S>::Scalar;
/// The dimension of a shape: 2 or 3.
template <AnyShape S>
RAUM_CONSTANT int dimension_of = is_same<PointOf<S>, Vec2<ScalarOf<S>>> ? 2 : 3;

/// A point or a shape of float or double: one of raum's, or yours with a `support_point`.
template <class S>
concept Shape = AnyShape<S> && Floating<ScalarOf<S>>;

/// A shape of the same number type and dimension as `Other`.
template <class S, class Other>
concept ShapeLike = AnyShape<S> && is_same<PointOf<S>, PointOf<Other>>;

/// A bounded convex shape, or a point.
template <class S>
concept ConvexShape = Shape<S> && family_of<S> == Family::convex;

/// A bounded convex shape, a point, or a polygon.
template <class S>
concept BoundedShape = ConvexShape<S> || (Shape<S> && family_of<S> == Family::polygon);

/// A bounded shape whose core is the hull of points that it can list.
template <class S>
concept CorneredShape = BoundedShape<S> && requires(const S& shape) { Traits<S>::corners(shape); };

/// Whether `S` is made from that template: `is_a<Spheref, Sphere>` is true.
template <class S, template <class, int> class Template>
inline constexpr bool is_a = false;
template <template <class, int> class Template, class T, int N>
inline constexpr bool is_a<Template<T, N>, Template> = true;

/// Whether the shape is empty because a radius or an extent is negative.
template <AnyShape S>
RAUM_FAST MaskOf<ScalarOf<S>> has_negative_size(const S& shape) noexcept {
    return Traits<S>::has_negative_size(shape);
}

/// The radius round the core.
template <Shape S>
RAUM_FAST double radius_of(const S& shape) noexcept {
    return Traits<S>::radius(shape);
}

/// The points whose convex hull is the core.
template <CorneredShape S>
RAUM_FAST auto corners_of_core(const S& shape) noexcept {
    return Traits<S>::corners(shape);
}

/// The greatest `dot(normal, p)` of a point p of the shape, for a unit normal. The lowest number for an empty box or
/// hull, and NaN if that comes into it.
template <Real T, int N, ShapeLike<Vec<T, N>> S>
RAUM_FAST T reach_along(const Vec<T, N>& normal, const S& shape) noexcept {
    return Traits<S>::reach(shape, normal);
}

/// The larger of two numbers; NaN if either is.
template <Real T>
RAUM_FAST T larger_or_nan(const T& a, const T& b) noexcept {
    return select(b == b, component_max(a, b), b);
}

/// The bounds of a shape that has no quicker way to them than its `reach`.
template <BoundedShape S>
RAUM_FAST Aabb<ScalarOf<S>, dimension_of<S>> bounds_by_reach(const S& shape) noexcept {
    Aabb<ScalarOf<S>, dimension_of<S>> box;
    for (int axis = 0; axis < dimension_of<S>; ++axis) {
        box.min[axis] = -reach_along(-PointOf<S>::unit(axis), shape);
        box.max[axis] = reach_along(PointOf<S>::unit(axis), shape);
    }
    return box;
}

template <UserShape S>
using SupportedPoint = std::conditional_t<
    Supports<S, Vec3f>, Vec3f,
    std::conditional_t<Supports<S, Vec3d>, Vec3d, std::conditional_t<Supports<S, Vec2f>, Vec2f, Vec2d>>>;

template <UserShape S>
struct Traits<S> : TraitsBase<SupportedPoint<S>> {
    using V = SupportedPoint<S>;
    static constexpr bool is_curved = true;
    static constexpr bool is_rough = true;

    RAUM_FAST static auto bounds(const S& shape) noexcept { return bounds_by_reach(shape); }
    RAUM_FAST static typename V::Scalar reach(const S& shape, const V& normal) noexcept {
        return dot(normal, support_point(shape, normal));
    }
    RAUM_FAST static Vec3d support(const S& shape, const Vec3d& direction) noexcept {
        constexpr int n = dimension_of<S>;
        const V unit(normalize_or(narrow<double, n>(direction), Vec<double, n>::unit_x()));
        return widen(V(support_point(shape, unit)));
    }
    RAUM_FUNC static Vec3d inner_point(const S& shape) noexcept {
        Vec3d mean{};
        for (int axis = 0; axis < dimension_of<S>; ++axis)
            mean += (support(shape, Vec3d::unit(axis)) + support(shape, -Vec3d::unit(axis))) / (2 * dimension_of<S>);
        return mean;
    }
};

}  // namespace raum::detail::inline RAUM_ISA
