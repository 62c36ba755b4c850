/// @file
/// Ray against a cylinder or a cone.
#pragma once

#include <raum/base/maybe.hpp>
#include <raum/solids/truncated_cone.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Where a line crosses the surface, with the outward normal there.
struct SurfaceCrossing {
    double t;
    Vec3d normal;
};

/// A point of a line that is between the planes of the two discs, as seen along the axis.
struct AxialView {
    Vec3d offset;   ///< From the axis.
    double radius;  ///< Of the solid, at the height of the point.

    RAUM_FAST double excess() const noexcept { return length_squared(offset) - mul(radius, radius); }
};

/// The share of the way from one point to another at which it first is in the solid. Offset and radius are both linear
/// in the share s, so the surface is where a s^2 + 2 b s + c is zero.
RAUM_FUNC Maybe<double> first_share_inside(const AxialView& from, const AxialView& to) noexcept {
    const double c = from.excess();
    if (c <= 0) return 0.0;
    const AxialView step{to.offset - from.offset, to.radius - from.radius};
    const double b = dot(from.offset, step.offset) - mul(from.radius, step.radius);
    // This is b^2 - a c, in a form that does not cancel for a thin solid.
    const double discriminant = length_squared(step.offset * from.radius - from.offset * step.radius) -
                                length_squared(cross(from.offset, step.offset));
    const double root = sqrt(component_max(discriminant, 0.0));
    const double share = b < 0 ? c / (root - b) : divide_or(-(b + root), step.excess(), -1);
    if (to.excess() <= 0) return saturate(share);
    return discriminant >= 0 && share > 0 && share <= 1 ? share : Maybe<double>();
}

/// Where the ray's whole line enters the solid, and where it leaves.
template <Floating T, RevolvedShape S>
RAUM_FUNC std::optional<std::array<SurfaceCrossing, 2>> surface_crossings(const Ray<T>& ray, const S& shape) noexcept {
    if (!is_finite(ray) || !is_finite(shape) || has_negative_size(shape) || ray.direction == Vec3<T>::zero()) return {};
    const TruncatedCone solid = truncated_cone_of(shape);
    const Vec3d axis = solid.axis();
    const Vec3d heading = normalize(widen(ray.direction));

    // Lengths are in a unit near the size of the solid, and count from where the line passes its start.
    const Vec3d from_start = widen(ray.origin) - solid.start;
    const double lead = -dot(from_start, heading);
    const Vec3d passing = from_start + heading * lead;
    const double size = solid.height() + solid.widest();
    if (!(extent_of(passing) / 2 <= size)) return {};
    const double scale = size == 0 ? 1 : unit_scale(size);
    const Vec3d origin = passing * scale;
    const double height = mul(solid.height(), scale);

    // A level line is as high as its own origin, whatever rounding does on the way to `passing`.
    const double climb = dot(heading, axis);
    const double level = mul(dot(from_start, axis) + mul(lead, climb), scale);
    const RayInterval<double> slab = slab_interval(level, climb, 0.0, height);
    const Vec2d ends{component_max(slab.enter, -mul(size, 2 * scale)), component_min(slab.exit, mul(size, 2 * scale))};
    if (!slab.exists || ends.x > ends.y) return {};

    const bool is_on_disc[2] = {ends.x == slab.enter, ends.y == slab.exit};
    const auto faces_end = [&](int i) { return (i == 1) == (climb > 0); };
    const auto view_at = [&](int i) {
        const Vec3d p = origin + heading * ends[i];
        const double share =
            is_on_disc[i] ? (faces_end(i) ? 1 : 0) : saturate(divide_or(mul_add(climb, ends[i], level), height, 1));
        return AxialView{p - axis * dot(p, axis), mul(lerp(solid.start_radius, solid.end_radius, share), scale)};
    };
    const AxialView views[2] = {view_at(0), view_at(1)};
    const auto in = first_share_inside(views[0], views[1]);
    if (!in) return {};
    const auto out = first_share_inside(views[1], views[0]);
    const double shares[2] = {*in, out ? component_max(*in, 1 - *out) : *in};

    const auto crossing = [&](int i) {
        const double along = lead + lerp(ends.x, ends.y, shares[i]) / scale;
        const Vec3d outward = solid.across(lerp(views[0].offset, views[1].offset, shares[i]));
        const Vec2d side = solid.side_normal();
        const Vec3d normal = is_on_disc[i] && views[i].excess() <= 0
                                 ? axis * (faces_end(i) ? 1 : -1)
                                 : normalize_or(axis * side.x + outward * side.y, heading * (i == 0 ? -1 : 1));
        // An origin on the surface must not come out as just behind it.
        const bool is_origin = abs(along) <= mul(solid.extent(), working_slack);
        return SurfaceCrossing{is_origin ? 0 : along / length(widen(ray.direction)), normal + 0};
    };
    return std::array{crossing(0), crossing(1)};
}

/// A parameter in the precision of `T`. One beyond its range stands for no end.
template <Floating T>
RAUM_FAST T narrow_parameter(double t) noexcept {
    return round_to<T>(clamp(t, -double{largest<T>}, double{largest<T>}));
}

template <Floating T, template <class> class S>
    requires RevolvedShape<S<T>>
RAUM_FUNC RayInterval<T> ray_interval(QuickForm /*tag*/, const Ray<T>& ray, const S<T>& shape) noexcept {
    const auto crossings = surface_crossings(ray, shape);
    if (!crossings) return {};
    return {true, narrow_parameter<T>(crossings->front().t), narrow_parameter<T>(crossings->back().t)};
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The first point of the surface of a cylinder or a cone with 0 <= t <= t_max: from inside, the exit. A ray of zero
/// direction misses.
template <Floating T, template <class> class S>
    requires detail::RevolvedShape<S<T>>
RAUM_FUNC Hit<T> raycast(const Ray<T>& ray, const S<T>& solid,
                         const detail::Given<T>& t_max = detail::unlimited<T>) noexcept {
    const auto crossings = detail::surface_crossings(ray, solid);
    if (!crossings) return {};
    const detail::SurfaceCrossing& first = crossings->front().t >= 0 ? crossings->front() : crossings->back();
    const T t = detail::narrow_parameter<T>(first.t);
    if (first.t < 0 || !detail::is_in_reach(t, t_max)) return {};
    return {true, t, ray.point_at(t), Vec3<T>(first.normal)};
}

}  // namespace raum::inline RAUM_ISA
