/// @file
/// Where lines, rays, segments, planes and spheres meet.
///
/// Shapes that are parallel, tangent or touching within a few roundings of their coordinates count as being so.
#pragma once

#include <raum/query/contains.hpp>
#include <raum/query/ray_plane.hpp>

namespace raum {

/// What two shapes have in common.
enum class Meet : std::uint8_t {
    none,        ///< Nothing.
    point,       ///< One point.
    two_points,  ///< Two points: a secant of a sphere.
    line,        ///< A line: where planes cross.
    coincident,  ///< The first lies in the second, or the two share a line.
};

/// The result of `intersect`. Fields that its kind does not use are zero.
template <Floating T, int N>
struct Intersection {
    Meet kind = Meet::none;    ///< What the shapes have in common.
    Vec<T, N> point{};         ///< A common point, for every kind but `none`: the first along the first shape.
    Vec<T, N> second_point{};  ///< The second point, or the end of a shared line; `point` if there is no other.
    T t{};                     ///< The parameter of `point` along the first shape, if that has one.
    T second_t{};              ///< The parameter of `second_point`.
    Line<T, N> line{};         ///< For `Meet::line`, the line, with a unit direction.

    /// Whether the shapes meet at all.
    RAUM_FAST explicit operator bool() const noexcept { return kind != Meet::none; }

    /// Compares the fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const Intersection&) const noexcept = default;
};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

/// Whether the gap between two points is no more than a few roundings of operands of that extent.
template <Floating T>
RAUM_FAST bool is_rounding_gap(const Vec3d& gap, double extent) noexcept {
    return is_finite(gap) && max_component(abs(gap)) <= extent * rounding_slack<T>;
}

template <Floating T, int N>
RAUM_FUNC Intersection<T, N> meeting_along(const ParametricLine& line, Meet kind, double t, double second_t) noexcept {
    const Intersection<T, N> result{kind, narrow<T, N>(line.at(t)), narrow<T, N>(line.at(second_t)), round_to<T>(t),
                                    round_to<T>(second_t)};
    return is_finite(result.point) && is_finite(result.second_point) ? result : Intersection<T, N>{};
}

/// The stretch from `first` to `last` of `a`. An end that is infinitely far is left out.
template <Floating T, int N>
RAUM_FUNC Intersection<T, N> shared_part(const ParametricLine& a, double first, double last) noexcept {
    const bool starts = first > -largest<double>;
    const bool ends = last < largest<double>;
    const double t = starts ? first : ends ? last : 0;
    return meeting_along<T, N>(a, Meet::coincident, t, ends ? last : t);
}

template <Floating T, int N>
RAUM_FUNC Intersection<T, N> intersect_lines(const ParametricLine& a, const ParametricLine& b) noexcept {
    const Vec2d at = closest_pair<T>(a, b);
    const Vec3d on_a = a.at(at.x);
    const double extent = extent_of(a.origin, on_a) + extent_of(b.origin, b.at(at.y));
    const bool parallel = run_parallel<T>(a.direction, b.direction);
    const bool one_point = a.direction == Vec3d::zero() || b.direction == Vec3d::zero();

    // Parallel ones are also as uncertain as the ends that gave their directions.
    const double reach =
        parallel ? extent_of(a.last == 1 ? a.direction : Vec3d{}, b.last == 1 ? b.direction : Vec3d{}) : 0;
    if (!is_rounding_gap<T>(on_a - b.at(at.y), extent + reach)) return {};
    if (!parallel || one_point) return meeting_along<T, N>(a, Meet::point, at.x, at.x);

    const double heading = sign(dot(rescaled(a.direction), rescaled(b.direction)));
    const auto along_a = [&](double t) {
        return abs(t) == largest<double> ? mul(t, heading) : parameter_along(a.direction, b.at(t) - a.origin);
    };
    const double first = a.limited(component_min(along_a(b.first), along_a(b.last)));
    const double last = a.limited(component_max(along_a(b.first), along_a(b.last)));
    const bool bounded = first > -largest<double> && last < largest<double>;
    if (bounded && is_rounding_gap<T>(a.direction * (last - first), extent))
        return meeting_along<T, N>(a, Meet::point, first, first);
    return shared_part<T, N>(a, first, last);
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Where two lines, rays or segments meet: `none`, a `point`, or `coincident`.
template <detail::Linear A, detail::LinearOf<typename A::Scalar, detail::linear_dimension<A>> B>
RAUM_FUNC Intersection<typename A::Scalar, detail::linear_dimension<A>> intersect(const A& a, const B& b) noexcept {
    if (!is_finite(a) || !is_finite(b)) return {};
    return detail::intersect_lines<typename A::Scalar, detail::linear_dimension<A>>(detail::parametric_line_of(a),
                                                                                    detail::parametric_line_of(b));
}

/// Where a line, ray or segment meets a plane: `none`, a `point`, or `coincident` if it lies in the plane.
template <Floating T, detail::LinearOf<T, 3> S>
RAUM_FUNC Intersection<T> intersect(const S& shape, const Plane<T>& plane) noexcept {
    if (!is_finite(shape) || !is_finite(plane)) return {};
    const detail::ParametricLine line = detail::parametric_line_of(shape);
    const auto touches = [&](double t) { return contains(plane, Vec3<T>(line.at(t))); };
    if (line.direction == Vec3d::zero()) {
        return touches(0) ? detail::meeting_along<T, 3>(line, Meet::point, 0, 0) : Intersection<T>{};
    }
    const bool crosses = detail::crosses_plane(plane.normal, Vec3<T>(detail::rescaled(line.direction)));
    if (touches(0) && (!crosses || (line.last == 1 && touches(1)))) {
        return detail::shared_part<T, 3>(line, line.first, line.last);
    }
    if (!crosses) return {};
    const Vec3d normal(plane.normal);
    const double free_t =
        RAUM_AS(double, 0 - (dot(normal, line.origin) + static_cast<double>(plane.d)) / dot(normal, line.direction));
    const double t = line.limited(free_t);
    return t == free_t || touches(t) ? detail::meeting_along<T, 3>(line, Meet::point, t, t) : Intersection<T>{};
}

/// Where a line, ray or segment meets the surface of a sphere: `none`, a `point` (a tangent, or a ray or segment that
/// crosses once), or `two_points`.
template <Floating T, int N, detail::LinearOf<T, N> S>
RAUM_FUNC Intersection<T, N> intersect(const S& shape, const Sphere<T, N>& sphere) noexcept {
    if (!is_finite(shape) || !is_finite(sphere) || sphere.radius < 0) return {};
    const detail::ParametricLine line = detail::parametric_line_of(shape);
    const Vec3d center = detail::widen(sphere.center);
    const double radius = sphere.radius;
    const double slack = detail::mul(detail::extent_of(line.origin, center) + radius, detail::rounding_slack<T> / 2);
    const double middle = detail::parameter_along(line.direction, center - line.origin);
    const double gap = distance(line.at(middle), center);
    const bool secant =
        gap < radius - component_min(slack, detail::mul(radius, 0.5)) && line.direction != Vec3d::zero();
    const double half = secant ? detail::mul(sqrt(radius - gap), sqrt(radius + gap)) / length(line.direction) : 0;

    const auto is_on_surface = [&](double free_t) {
        const double t = line.limited(free_t);
        if (secant && t == RAUM_AS(double, free_t)) return true;
        // An end that lies on the surface stands for the crossing on its own side of the middle.
        const bool own_side = !secant || (free_t < middle) == (t < middle);
        return own_side && abs(distance(line.at(t), center) - radius) <= slack;
    };
    const bool enters = is_on_surface(middle - half);
    const bool leaves = secant && is_on_surface(middle + half);
    if (!enters && !leaves) return {};
    const double t = line.limited(enters ? middle - half : middle + half);
    const double second_t = leaves ? line.limited(middle + half) : t;
    return detail::meeting_along<T, N>(line, t < second_t ? Meet::two_points : Meet::point, t, second_t);
}

/// Where two planes meet: `none`, a `line` along `cross(a.normal, b.normal)`, or `coincident`.
template <Floating T>
RAUM_FUNC Intersection<T> intersect(const Plane<T>& a, const Plane<T>& b) noexcept {
    if (!is_finite(a) || !is_finite(b)) return {};
    const Vec3d first(a.normal);
    const Vec3d second(b.normal);
    if (detail::run_parallel<T>(first, second)) {
        const Vec3<T> point = a.normal * -a.d;
        return contains(b, point) ? Intersection<T>{Meet::coincident, point, point} : Intersection<T>{};
    }
    const Vec3d along = cross(first, second);
    const Vec3<T> point(cross(first * b.d - second * a.d, along) / dot(along, along));
    return {.kind = Meet::line, .point = point, .second_point = point, .line = {point, Vec3<T>(normalize(along))}};
}

/// Where three planes meet: `none`, a `point`, a `line`, or `coincident`.
template <Floating T>
RAUM_FUNC Intersection<T> intersect(const Plane<T>& a, const Plane<T>& b, const Plane<T>& c) noexcept {
    // The two planes that cross most steeply give the most certain line.
    const T ab = length_squared(cross(a.normal, b.normal));
    const T bc = length_squared(cross(b.normal, c.normal));
    const T ca = length_squared(cross(c.normal, a.normal));
    const Plane<T>* const planes[5] = {&a, &b, &c, &a, &b};
    const int first = ab >= bc && ab >= ca ? 0 : bc >= ca ? 1 : 2;
    const Plane<T>& third = *planes[first + 2];

    const Intersection<T> pair = intersect(*planes[first], *planes[first + 1]);
    if (pair.kind != Meet::line) return pair && contains(third, pair.point) ? pair : Intersection<T>{};
    if (static_cast<double>(abs(dot(third.normal, pair.line.direction))) <= detail::rounding_slack<T>) {
        return contains(third, pair.point) ? pair : Intersection<T>{};
    }
    const Intersection<T> corner = intersect(pair.line, third);
    return {corner.kind, corner.point, corner.point};
}

}  // namespace raum::inline RAUM_ISA
