/// @file
/// How far a shape reaches in a direction, which is all that a test against a plane needs.
#pragma once

#include <raum/geometry/emptiness.hpp>
#include <raum/geometry/polygon_view.hpp>
#include <raum/geometry/triangle.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The larger of two numbers; NaN if either is.
template <Real T>
RAUM_FAST T larger_or_nan(const T& a, const T& b) noexcept {
    return select(b == b, component_max(a, b), b);
}

/// `reach_along` for a box that is known to be finite and not empty. Choosing among the products takes no branch.
template <Real T>
RAUM_FAST T box_reach(const Vec3<T>& normal, const Aabb<T>& box) noexcept {
    const Vec3<T> terms = component_max(normal * box.max, normal * box.min);
    return terms.x + terms.y + terms.z;
}

/// The greatest `dot(normal, p)` of a point p of the shape, for a unit normal. The lowest number for an empty box or
/// hull, and NaN if that comes into it.
template <Real T, int N, ShapeLike<Vec<T, N>> S>
RAUM_FAST T reach_along(const Vec<T, N>& normal, const S& shape) noexcept {
    if constexpr (is_a<S, Vec>) {
        return dot(normal, shape);
    } else if constexpr (is_a<S, Sphere>) {
        return dot(normal, shape.center) + shape.radius;
    } else if constexpr (is_a<S, Segment>) {
        return larger_or_nan(dot(normal, shape.a), dot(normal, shape.b));
    } else if constexpr (is_a<S, Capsule>) {
        return larger_or_nan(dot(normal, shape.a), dot(normal, shape.b)) + shape.radius;
    } else if constexpr (is_a<S, Triangle>) {
        return larger_or_nan(larger_or_nan(dot(normal, shape.a), dot(normal, shape.b)), dot(normal, shape.c));
    } else if constexpr (is_a<S, Aabb>) {
        const auto empty = shape.is_empty();
        if (all_of(empty)) return T(-largest<T>);
        return select(empty, T(-largest<T>), dot(normal, select(is_less(normal, T(0)), shape.min, shape.max)));
    } else if constexpr (is_a<S, Obb>) {
        return dot(normal, shape.center) + dot(abs(transpose(axes_of(shape)) * normal), shape.half_extents);
    } else if constexpr (View<S>) {
        T reach = -largest<T>;
        for (const Vec<T, N>& p : shape.points) reach = larger_or_nan(reach, dot(normal, p));
        return reach;
    } else {
        return dot(normal, support_point(shape, normal));
    }
}

}  // namespace raum::detail::inline RAUM_ISA
