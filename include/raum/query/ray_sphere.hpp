/// @file
/// Ray against sphere.
#pragma once

#include <raum/geometry/quick_route.hpp>
#include <raum/geometry/sphere.hpp>
#include <raum/query/hit.hpp>
#include <raum/query/square_of.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The line `offset + t * direction` against the ball of that radius about the origin, all of moderate size.
// Haines et al., "Precision Improvements for Ray/Sphere Intersection", 2019.
template <Real T, int N>
RAUM_FAST RayInterval<T> moderate_ball_interval(const Vec<T, N>& offset, const Vec<T, N>& direction,
                                                const T& radius) noexcept {
    // The discriminant comes from the line's distance to the centre, which does not cancel for a small, far ball.
    const T speed_square = dot(direction, direction);
    const T radius_square = mul(radius, radius);
    const T discriminant = length_squared(direction * radius) - square_of(cross(offset, direction));

    // A ray that starts in the ball passes through it, whatever rounding did to the discriminant.
    const T excess = dot(offset, offset) - radius_square;
    const auto exists = (discriminant >= T(0) || excess <= T(0)) && speed_square > T(0) && radius >= T(0);
    if (none_of(exists)) return {};

    // The root of larger size has no cancellation, and the other follows from their product.
    const T approach = -dot(offset, direction);
    const T sum = approach + copy_sign(sqrt(component_max(discriminant, T(0))), approach);
    const T larger = sum / select(exists, speed_square, T(1));
    // For a tangent that starts on the ball, both terms of this quotient are rounding errors.
    const T smaller = clamp(divide_or(excess, sum, T(0)), -abs(larger), abs(larger));
    return {exists, component_min(smaller, larger) + T(0), component_max(smaller, larger) + T(0)};
}

template <Real T, int N>
RAUM_FAST RayInterval<T> rescaled_ball_interval(const Vec<T, N>& offset, const Vec<T, N>& direction,
                                                const T& radius) noexcept {
    const T size_scale = unit_scale(component_max(max_component(abs(offset)), abs(radius)));
    const T speed_scale = unit_scale(direction);
    const RayInterval<T> scaled =
        moderate_ball_interval(offset * size_scale, direction * speed_scale, mul(radius, size_scale));
    // The scale of a zero direction would overflow, which is an error at compile time.
    if (none_of(scaled.exists)) return {};
    // The ratio of the scales may be out of range, so it is applied as two factors on the same side of 1.
    const T between = clamp(T(1), component_min(speed_scale, size_scale), component_max(speed_scale, size_scale));
    const auto unscaled = [&](const T& t)
                              RAUM_LAMBDA { return mul(mul(t, speed_scale / between), between / size_scale); };
    return {scaled.exists, unscaled(scaled.enter), unscaled(scaled.exit)};
}

template <Floating T, int N>
RAUM_COLD RayInterval<T> rare_ball_interval(Vec<T, N> offset, Vec<T, N> direction, T radius) noexcept {
    return rescaled_ball_interval(offset, direction, radius);
}

template <Real T, int N>
RAUM_FAST RayInterval<T> ball_interval(const Vec<T, N>& offset, const Vec<T, N>& direction, const T& radius) noexcept {
    const T size_square = dot(offset, offset) + mul(radius, radius);
    const T speed_square = dot(direction, direction);
    // The discriminant is a product of the two squares. These limits keep it finite, and its last bit above underflow.
    constexpr float least_square = 0x1p-40f, greatest_square = 0x1p60f;
    const auto moderate =
        component_min(size_square, speed_square) >= T(least_square) && size_square + speed_square <= T(greatest_square);
    if (RAUM_LIKELY(all_of(moderate))) return moderate_ball_interval(offset, direction, radius);
    if constexpr (Floating<T>)
        return rare_ball_interval(offset, direction, radius);
    else
        return rescaled_ball_interval(offset, direction, radius);
}

/// The first t >= 0 at which a ray is on a surface, if there is one.
template <Real T>
struct Crossing {
    MaskOf<T> crosses{};
    T t{};
};

template <Real T, int N>
RAUM_FAST Crossing<T> any_sphere_crossing(const Ray<T, N>& ray, const Sphere<T, N>& sphere) noexcept {
    const RayInterval<T> interval = ball_interval(ray.origin - sphere.center, ray.direction, sphere.radius);
    const T t = select(interval.enter >= T(0), interval.enter, interval.exit);
    return {interval.exists && t >= T(0), t};
}

template <Floating T, int N>
RAUM_COLD Crossing<T> rare_sphere_crossing(const Ray<T, N>& ray, const Sphere<T, N>& sphere) noexcept {
    return any_sphere_crossing(ray, sphere);
}

/// The terms of the quadratic equation in t, where `inward` leads from the ray's origin to the centre.
template <Floating T>
struct SphereTerms {
    T moment_square;  ///< Of `cross(inward, direction)`.
    T reach_square;   ///< Of `direction * radius`. Less `moment_square`, it is the discriminant.
    T excess;         ///< The square of `inward` less that of the radius: positive outside.
    T approach;       ///< `dot(inward, direction)`
};

template <Floating T, int N>
RAUM_FAST SphereTerms<T> sphere_terms(const Ray<T, N>& ray, const Sphere<T, N>& sphere) noexcept {
    if constexpr (has_native_quad<T> && N == 3) {
        // Four floats in a row are one load. No last lane reaches a result.
        using Q = FastestQuad<T>;
        const auto& [o, d] = ray;
        const Q ball = Q::make(sphere.center.x, sphere.center.y, sphere.center.z, sphere.radius);
        const Q inward = ball - Q::make(o.x, o.y, o.z, d.x);
        const Q z_and_direction = Q::make(o.z, d.x, d.y, d.z);
        const Q direction = shuffle<1, 2, 3, 3>(z_and_direction);
        const Q moment = inward.times_rounded(shuffle<2, 3, 1, 1>(z_and_direction)) -
                         shuffle<1, 2, 0, 0>(inward).times_rounded(direction);
        const Q radius = broadcast<3>(ball);
        const Q reach = direction * radius;
        const Q line = sum_three_lanes(moment * moment, reach * reach);
        const Q start = sum_three_lanes(inward * inward, inward * direction);
        return {line.template lane<0>(), line.template lane<2>(), (start - radius * radius).template lane<0>(),
                start.template lane<2>()};
    }
    const Vec<T, N> inward = sphere.center - ray.origin;
    return {square_of(cross(inward, ray.direction)), length_squared(ray.direction * sphere.radius),
            dot(inward, inward) - mul(sphere.radius, sphere.radius), dot(inward, ray.direction)};
}

/// For an origin that counts as inside, rounding leaves `moment_square` below this many times `reach_square`. The
/// excess, the moment and the reach are each off by under 5 epsilons of the squared radius.
template <Floating T>
RAUM_CONSTANT T clearly_more = 1 + 16 * epsilon<T>;

/// `any_sphere_crossing`, with one division unless the ray grazes the sphere, starts on it, or is of extreme size. Each
/// test of a range also tests the sign, and fails for NaN.
template <Floating T, int N>
RAUM_FAST Crossing<T> sphere_crossing(const Ray<T, N>& ray, const Sphere<T, N>& sphere) noexcept {
    if (!has_quick_route()) return any_sphere_crossing(ray, sphere);
    const auto [moment_square, reach_square, excess, approach] = sphere_terms(ray, sphere);
    if (is_safe_square(mul_add(reach_square, -clearly_more<T>, moment_square))) return {};
    if (RAUM_LIKELY(is_safe_square(mul_add(moment_square, -clearly_more<T>, reach_square)) &&
                    to_bits(sphere.radius) < sign_bit<T>)) {
        const T root = sqrt(reach_square - moment_square);
        if (RAUM_LIKELY(is_safe_square(excess))) {
            if (RAUM_LIKELY(is_safe_square(approach))) return {true, excess / (approach + root)};
            if (approach < 0) return {};
        } else if (is_safe_square(-excess)) {
            if (approach < 0) return {true, excess / (approach - root)};
            const T speed_square = length_squared(ray.direction);
            if (is_safe_square(speed_square)) return {true, (approach + root) / speed_square};
        }
    }
    const Crossing<T> rare = rare_sphere_crossing(ray, sphere);
    if (!rare.crosses) return {};
    return {true, rare.t};
}

template <Real P, int N>
    requires is_pack<P>
RAUM_FAST Crossing<P> sphere_crossing(const Ray<P, N>& ray, const Sphere<P, N>& sphere) noexcept {
    return any_sphere_crossing(ray, sphere);
}

template <Floating T, int N>
RAUM_COLD RayInterval<T> rare_sphere_interval(const Ray<T, N>& ray, const Sphere<T, N>& sphere) noexcept {
    return ball_interval(ray.origin - sphere.center, ray.direction, sphere.radius);
}

/// With the terms and the tests of `sphere_crossing`, so that `clip` and `raycast` give the same t.
template <Floating T, int N>
RAUM_FAST RayInterval<T> ray_interval(QuickForm /*tag*/, const Ray<T, N>& ray, const Sphere<T, N>& sphere) noexcept {
    if (has_quick_route()) {
        const auto [moment_square, reach_square, excess, approach] = sphere_terms(ray, sphere);
        if (is_safe_square(mul_add(reach_square, -clearly_more<T>, moment_square))) return {};
        const T speed_square = length_squared(ray.direction);
        if (RAUM_LIKELY(is_safe_square(mul_add(moment_square, -clearly_more<T>, reach_square)) &&
                        to_bits(sphere.radius) < sign_bit<T> && is_safe_square(speed_square) &&
                        is_safe_square(abs(excess)))) {
            const T root = sqrt(reach_square - moment_square);
            const T sum = approach >= 0 ? approach + root : approach - root;
            const T smaller = excess / sum, larger = sum / speed_square;
            return {true, component_min(smaller, larger), component_max(smaller, larger)};
        }
    }
    return by_fields(rare_sphere_interval(ray, sphere));
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The first point of the sphere's surface with 0 <= t <= t_max: from inside, the exit. A ray of zero direction misses.
template <Real T, int N>
RAUM_FAST Hit<T, N> raycast(const Ray<T, N>& ray, const Sphere<T, N>& sphere,
                            const detail::Given<T>& t_max = detail::unlimited<T>) noexcept {
    const detail::Crossing<T> first = detail::sphere_crossing(ray, sphere);
    const T t = first.t;
    const auto hit = first.crosses && t <= detail::farthest_within(t_max);
    if (!RAUM_LIKELY(any_of(hit))) return {};
    const Vec<T, N> normal =
        detail::round_normal((ray.origin - sphere.center) + ray.direction * t, ray.direction, sphere.radius);
    return detail::clear_misses(Hit<T, N>{hit, t, ray.point_at(t), normal});
}

}  // namespace raum::inline RAUM_ISA
