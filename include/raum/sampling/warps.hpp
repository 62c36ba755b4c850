/// @file
/// Maps of uniform numbers in [0, 1], from which the samplers are made.
#pragma once

#include <raum/core/trig.hpp>
#include <raum/core/vec_projection.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The numbers for a set of that many dimensions.
template <Floating T, int Dimensions>
using UnitNumbers = std::conditional_t<Dimensions == 1, T, Vec<T, Dimensions>>;

/// The cube root of `x` in [0, 1], within a few roundings, and never above 1. Below the least normal number it is less.
template <Floating T>
RAUM_FAST T cube_root(T x) noexcept {
    // Bits are nearly a logarithm, which gives the inverse of the root within 4%. Each step of Newton's method takes an
    // error e to 2 e^2, and needs no division.
    constexpr Bits<T> start = to_bits(T(1)) / 3 * 4 - (Bits<T>{1} << (fraction_bits<T> - 4));
    const T third = mul(x, T(1) / 3);
    const auto improved = [third](T r) RAUM_LAMBDA { return mul(r, T(4) / 3) - mul(mul(mul(third, r), r), mul(r, r)); };
    T inverse = improved(improved(from_bits<T>(start - to_bits(abs(x)) / 3)));
    if constexpr (is_same<T, double>) inverse = improved(inverse);
    inverse = improved(inverse);
    return component_min(mul(mul(x, inverse), inverse), T(1));
}

/// The unit vector that share of a turn from +x. It is `sincos` without the care for angles of any size.
template <Floating T>
RAUM_FAST Vec2<T> on_unit_circle(T u) noexcept {
    // Near `shift` every number is a count of quarters, which the last bits of the sum hold.
    constexpr T shift = T(0.375) / epsilon<T>;
    const T shifted = rounded(u + shift);
    const SinCos<T> rest = sincos_near_zero(mul(rounded(u - rounded(shifted - shift)), T(360)));
    const T sine = quarter_sines<T>[to_bits(shifted) % 4];
    const T cosine = quarter_sines<T>[to_bits(shifted) % 4 + 1];
    return {mul(rest.cos, cosine) - mul(rest.sin, sine), mul(rest.sin, cosine) + mul(rest.cos, sine)};
}

/// Equal slices of a sphere have equal areas (Archimedes).
template <Floating T>
RAUM_FAST Vec3<T> on_unit_sphere(const Vec2<T>& u) noexcept {
    return {on_unit_circle(u.y) * sqrt(mul(mul(u.x, 4), 1 - u.x)), 1 - mul(u.x, 2)};
}

template <Floating T>
RAUM_FAST Vec2<T> in_unit_ball(const Vec2<T>& u) noexcept {
    return on_unit_circle(u.y) * sqrt(u.x);
}

template <Floating T>
RAUM_FAST Vec3<T> in_unit_ball(const Vec3<T>& u) noexcept {
    return on_unit_sphere(u.xy()) * cube_root(u.z);
}

/// The point `p` of the plane that is square to a unit vector.
template <Floating T>
RAUM_FAST Vec3<T> across_unit(const Vec3<T>& axis, const Vec2<T>& p) noexcept {
    const Tangents<T> frame = tangents_of_unit(axis);
    return frame.tangent * p.x + frame.bitangent * p.y;
}

/// Chooses between two parts by their weights, and stretches what is left of `u` over [0, 1] again. A part of no weight
/// is not chosen, unless both have none: then it is the first.
template <Floating T>
RAUM_FAST bool chooses_first(Given<T> first, Given<T> second, T& u) noexcept {
    if (!(second > 0)) return true;
    const T place = mul(u, first + second);
    const bool is_first = place < first;
    u = component_min((is_first ? place : place - first) / (is_first ? first : second), T(1));
    return is_first;
}

/// The part on which `u` falls, and what is left of `u`.
template <class Part>
struct Chosen {
    Part part{};
    double rest = 0;
    bool has_weight = false;
};

/// The same among any number: `for_each(visit)` calls `visit(weight, part)` for each, and is called twice.
template <class Part, class ForEach>
    requires std::is_invocable_v<ForEach, void (*)(double, const Part&)>
RAUM_FUNC Chosen<Part> choose_among(const ForEach& for_each, double u) noexcept {
    double total = 0;
    for_each([&](double weight, const Part& /*part*/) { total += weight; });
    Chosen<Part> chosen;
    const double place = mul(u, total);
    double passed = 0;
    for_each([&](double weight, const Part& part) {
        if (weight > 0 && passed <= place) chosen = {part, component_min(place - passed, weight) / weight, true};
        passed += weight;
    });
    return chosen;
}

}  // namespace raum::detail::inline RAUM_ISA
