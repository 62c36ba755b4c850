/// @file
/// Ray against sphere.
#pragma once

#include <raum/geometry/sphere.hpp>
#include <raum/query/hit.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The line `offset + t * direction` against the ball of that radius about the origin, all of moderate size.
// Haines et al., "Precision Improvements for Ray/Sphere Intersection", 2019.
template <Real T, int N>
RAUM_FAST Passage<T> moderate_ball_passage(const Vec<T, N>& offset, const Vec<T, N>& direction,
                                           const T& radius) noexcept {
    // The discriminant comes from the line's distance to the centre, which does not cancel for a small, far ball.
    const T speed_square = dot(direction, direction);
    const T radius_square = mul(radius, radius);
    const auto moment = cross(offset, direction);
    T discriminant = mul(radius_square, speed_square);
    if constexpr (N == 2)
        discriminant = discriminant - mul(moment, moment);
    else
        discriminant = discriminant - dot(moment, moment);

    // A ray that starts in the ball passes through it, whatever rounding did to the discriminant.
    const T excess = dot(offset, offset) - radius_square;
    const auto passes = (discriminant >= T(0) || excess <= T(0)) && speed_square > T(0);
    if (none_of(passes)) return {};

    // The root of larger size has no cancellation, and the other follows from their product.
    const T approach = -dot(offset, direction);
    const T sum = approach + copy_sign(sqrt(component_max(discriminant, T(0))), approach);
    const T larger = sum / select(passes, speed_square, T(1));
    const T smaller = divide_or(excess, sum, T(0));
    return {passes, component_min(smaller, larger) + T(0), component_max(smaller, larger) + T(0)};
}

template <Real T, int N>
RAUM_FAST Passage<T> rescaled_ball_passage(const Vec<T, N>& offset, const Vec<T, N>& direction,
                                           const T& radius) noexcept {
    const T size_scale = unit_scale(component_max(max_component(abs(offset)), radius));
    const T speed_scale = unit_scale(direction);
    const Passage<T> scaled =
        moderate_ball_passage(offset * size_scale, direction * speed_scale, mul(radius, size_scale));
    // The scale of a zero direction would overflow, which is an error at compile time.
    if (none_of(scaled.passes)) return {};
    // The ratio of the scales may be out of range, so it is applied as two factors on the same side of 1.
    const T between = clamp(T(1), component_min(speed_scale, size_scale), component_max(speed_scale, size_scale));
    const auto unscaled = [&](const T& t)
                              RAUM_LAMBDA { return mul(mul(t, speed_scale / between), between / size_scale); };
    return {scaled.passes, unscaled(scaled.enter), unscaled(scaled.exit)};
}

template <Floating T, int N>
RAUM_COLD Passage<T> rare_ball_passage(Vec<T, N> offset, Vec<T, N> direction, T radius) noexcept {
    return rescaled_ball_passage(offset, direction, radius);
}

template <Real T, int N>
RAUM_FAST Passage<T> ball_passage(const Vec<T, N>& offset, const Vec<T, N>& direction, const T& radius) noexcept {
    const T size_square = dot(offset, offset) + mul(radius, radius);
    const T speed_square = dot(direction, direction);
    const auto moderate =
        component_min(size_square, speed_square) >= T(0x1p-40f) && size_square + speed_square <= T(0x1p60f);
    if (RAUM_LIKELY(all_of(moderate))) return moderate_ball_passage(offset, direction, radius);
    if constexpr (Floating<T>)
        return rare_ball_passage(offset, direction, radius);
    else
        return rescaled_ball_passage(offset, direction, radius);
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The first point of the sphere's surface with 0 <= t <= t_max: from inside, the exit. A ray of zero direction misses.
template <Real T, int N>
RAUM_FAST Hit<T, N> raycast(const Ray<T, N>& ray, const Sphere<T, N>& sphere,
                            const detail::Given<T>& t_max = detail::unlimited<T>) noexcept {
    const Vec<T, N> offset = ray.origin - sphere.center;
    const detail::Passage<T> passage = detail::ball_passage(offset, ray.direction, sphere.radius);
    if (none_of(passage.passes)) return {};
    const T t = select(passage.enter >= T(0), passage.enter, passage.exit);
    const auto hit = passage.passes && detail::is_in_reach(t, t_max);
    if (none_of(hit)) return {};
    // Where the radius is lost in the rounding of the offset, the normal faces the ray.
    const Vec<T, N> outward = offset + ray.direction * t;
    const Vec<T, N> normal = normalize(select(max_component(abs(outward)) > T(0), outward, -ray.direction));
    return detail::clear_misses(Hit<T, N>{hit, t, ray.point_at(t), normal});
}

}  // namespace raum::inline RAUM_ISA
