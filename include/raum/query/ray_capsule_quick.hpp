/// @file
/// Ray against capsule for floats, by the textbook's quadratic equations in double.
///
/// Their coefficients cancel for a thin capsule that is far away, but double has 29 bits to spare, and its range holds
/// their products. That is quicker than making them stable in float.
#pragma once

#include <raum/geometry/capsule.hpp>
#include <raum/geometry/quick_route.hpp>
#include <raum/query/hit.hpp>
#include <raum/query/square_of.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Whether a line meets a solid, and where.
struct QuickInterval {
    Verdict verdict = Verdict::unsure;
    double enter = 0;
    double exit = 0;
};

/// The share of the scene's squared size within which the squared distance from the axis is too near to the squared
/// radius to decide. Its error is under 2^-49 of that, so a radius that does decide gives a normal good to 2^-22.
RAUM_CONSTANT double quadratic_doubt = 0x1p-28;

/// Where a t^2 + 2 b t + c is negative, for a positive `a`. It is unsure if the least value, or that at t = 0, is
/// within `doubt` of zero.
template <OneOf<double> T>
RAUM_FAST QuickInterval negative_interval(T a, T b, T c, T doubt) noexcept {
    const T discriminant = mul(b, b) - mul(a, c);
    if (!RAUM_LIKELY(abs(discriminant) > doubt * a)) return {};
    if (discriminant < 0) return {Verdict::apart};
    if (!RAUM_LIKELY(abs(c) > doubt)) return {};
    const T root = sqrt(discriminant), inverse = 1 / a;
    return {Verdict::touching, mul(-b - root, inverse), mul(root - b, inverse)};
}

/// The line enters by the side of the endless cylinder, or else by the ball at the end that it enters the cylinder
/// beyond; and it leaves likewise. Without `needs_exit`, the exit is right only if the entry is behind the origin.
template <int N>
RAUM_FAST QuickInterval quick_capsule_interval(const Ray<float, N>& ray, const Capsule<float, N>& capsule,
                                               bool needs_exit) noexcept {
    const Vec<double, N> axis(capsule.b - capsule.a), offset(ray.origin - capsule.a), direction(ray.direction);
    const double radius_square = square_of(static_cast<double>(capsule.radius));
    const double axis_square = dot(axis, axis), speed_square = dot(direction, direction);
    const double offset_square = dot(offset, offset), size_square = offset_square + axis_square + radius_square;
    // The discriminant is of the order of the square of this product.
    const double scale = mul(mul(axis_square, size_square), speed_square);
    if (!RAUM_LIKELY(is_moderate<3>(scale) && has_safe_square(capsule.radius))) return {};

    // Heights along the axis are times its length, and the cylinder's equation is times its square.
    const double height = dot(offset, axis), climb = dot(direction, axis), recession = dot(offset, direction);
    const double excess = offset_square - radius_square;
    const double doubt = mul(size_square, quadratic_doubt);
    const double a = mul(axis_square, speed_square) - mul(climb, climb);
    const double c = mul(axis_square, excess) - mul(height, height);
    constexpr double endless = 0x1p400;  // Beyond any quotient of floats, and finite times any product of two.
    double enter = -endless, exit = endless;
    if (a > 0) {
        const auto tube =
            negative_interval(a, mul(axis_square, recession) - mul(height, climb), c, axis_square * doubt);
        if (tube.verdict != Verdict::touching) return {tube.verdict};
        enter = tube.enter;
        exit = tube.exit;
    } else if (!(c < -axis_square * doubt)) {
        // The line is along the axis, and not clearly within the radius.
        return {c > axis_square * doubt ? Verdict::apart : Verdict::unsure};
    }

    // The b and c of the ball at the end that a level is beyond.
    const auto ball_at = [&](double level) RAUM_LAMBDA {
        return level < 0 ? Vec2d{recession, excess} : Vec2d{recession - climb, excess - height - height + axis_square};
    };
    if (const double level = mul_add(enter, climb, height); level < 0 || level > axis_square) {
        const QuickInterval ball = negative_interval(speed_square, ball_at(level).x, ball_at(level).y, doubt);
        if (ball.verdict != Verdict::touching) return {ball.verdict};
        enter = ball.enter;
    }
    if (!needs_exit && enter >= 0) return {Verdict::touching, enter, exit};
    if (const double level = mul_add(exit, climb, height); level < 0 || level > axis_square) {
        // The line is known to meet the capsule, so all that can be in doubt is whether it leaves behind the origin.
        const Vec2d ball = ball_at(level);
        if (!RAUM_LIKELY(enter >= 0 || abs(ball.y) > doubt)) return {};
        const double discriminant = component_max(mul(ball.x, ball.x) - mul(speed_square, ball.y), 0.0);
        exit = component_max(enter, mul(sqrt(discriminant) - ball.x, 1 / speed_square));
    }
    return {Verdict::touching, enter, exit};
}

/// The normal at an end `t` of that interval.
template <int N>
RAUM_FAST Vec<float, N> quick_capsule_normal(const Ray<float, N>& ray, const Capsule<float, N>& capsule,
                                             double t) noexcept {
    const Vec<double, N> axis(capsule.b - capsule.a), offset(ray.origin - capsule.a), direction(ray.direction);
    const double axis_square = dot(axis, axis), level = mul_add(t, dot(direction, axis), dot(offset, axis));
    Vec<double, N> outward = offset + direction * t;
    if (level > 0) outward -= level < axis_square ? axis * mul(level, 1 / axis_square) : axis;
    return Vec<float, N>(outward * (1 / static_cast<double>(capsule.radius)));
}

}  // namespace raum::detail::inline RAUM_ISA
