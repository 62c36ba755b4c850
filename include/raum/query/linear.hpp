/// @file
/// Lines, rays and segments as one thing: a line with a range of t.
#pragma once

#include <raum/geometry/line.hpp>
#include <raum/geometry/ray.hpp>
#include <raum/geometry/segment.hpp>
#include <raum/geometry/widened.hpp>

namespace raum::detail {

/// The dimension of a line, ray or segment; 0 for other types.
template <class S>
RAUM_CONSTANT int linear_dimension = 0;
template <Floating T, int N>
RAUM_CONSTANT int linear_dimension<Line<T, N>> = N;
template <Floating T, int N>
RAUM_CONSTANT int linear_dimension<Ray<T, N>> = N;
template <Floating T, int N>
RAUM_CONSTANT int linear_dimension<Segment<T, N>> = N;

/// A line, a ray or a segment.
template <class S>
concept Linear = linear_dimension<S> != 0;

/// A line, a ray or a segment of `T`, in `N` dimensions.
template <class S, class T, int N>
concept LinearOf = linear_dimension<S> == N && is_same<typename S::Scalar, T>;

template <Linear S>
using PointOn = Vec<typename S::Scalar, linear_dimension<S>>;

}  // namespace raum::detail

namespace raum::detail::inline RAUM_ISA {

struct ParametricLine {
    Vec3d origin;
    Vec3d direction;
    double first;  ///< The least t.
    double last;   ///< The greatest t.

    RAUM_FAST Vec3d at(double t) const noexcept { return origin + direction * t; }
    RAUM_FAST double limited(double t) const noexcept { return clamp(t, first, last); }
    RAUM_FAST double nearest_to(const Vec3d& p) const noexcept {
        return limited(parameter_along(direction, p - origin));
    }
};

template <Floating T, int N>
RAUM_FAST ParametricLine parametric_line_of(const Line<T, N>& line) noexcept {
    return {widen(line.origin), widen(line.direction), -largest<double>, largest<double>};
}

template <Floating T, int N>
RAUM_FAST ParametricLine parametric_line_of(const Ray<T, N>& ray) noexcept {
    return {widen(ray.origin), widen(ray.direction), 0, largest<double>};
}

template <Floating T, int N>
RAUM_FAST ParametricLine parametric_line_of(const Segment<T, N>& segment) noexcept {
    return {widen(segment.a), widen(segment.b) - widen(segment.a), 0, 1};
}

/// Whether the sine of the angle between the directions is within `rounding_slack`: they count as parallel.
/// A zero direction is.
template <Floating T>
RAUM_FAST bool run_parallel(const Vec3d& first, const Vec3d& second) noexcept {
    const Vec3d a = in_range<T>(first);
    const Vec3d b = in_range<T>(second);
    return length_squared(cross(a, b)) <= rounding_slack<T> * rounding_slack<T> * dot(a, a) * dot(b, b);
}

/// The parameters of a closest pair of points. Directions that are parallel within a few roundings of a `T` count as
/// parallel.
// The clamping follows Lumelsky, "On fast computation of distance between line segments", 1985.
template <Floating T>
RAUM_FUNC Vec2d closest_pair(const ParametricLine& a, const ParametricLine& b) noexcept {
    double s = 0;
    if (!run_parallel<T>(a.direction, b.direction)) {
        const Vec3d along_b = in_range<T>(b.direction);
        const Vec3d across_b = cross(along_b, cross(in_range<T>(a.direction), along_b));
        s = a.limited(divide_or(dot(b.origin - a.origin, across_b), dot(a.direction, across_b), 0));
    }
    const double free_t = parameter_along(b.direction, a.at(s) - b.origin);
    const double t = b.limited(free_t);
    if (t != RAUM_AS(double, free_t) || b.direction == Vec3d::zero()) s = a.nearest_to(b.at(t));
    return {s, t};
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The parameters, along `a` in x and along `b` in y, at which two lines, rays or segments are closest. If they are
/// parallel, those of one closest pair.
template <detail::Linear A, detail::LinearOf<typename A::Scalar, detail::linear_dimension<A>> B>
RAUM_FUNC Vec2<typename A::Scalar> closest_parameters(const A& a, const B& b) noexcept {
    using T = typename A::Scalar;
    return Vec2<T>(detail::closest_pair<T>(detail::parametric_line_of(a), detail::parametric_line_of(b)));
}

}  // namespace raum::inline RAUM_ISA
