/// @file
/// Cubic curves through scalars or vectors. Each is exact at t = 0 and t = 1, and extrapolates beyond.
#pragma once

#include <raum/core/vec_length.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The sum of four points with these weights.
template <Real T, int N>
RAUM_FAST Vec<T, N> weighted_sum(const Vec<T, N>& a, const Vec<T, N>& b, const Vec<T, N>& c, const Vec<T, N>& d,
                                 const Vec4<T>& weights) noexcept {
    return (a * weights.x + b * weights.y) + (c * weights.z + d * weights.w);
}

/// A scalar as a point, so that the curves on vectors serve scalars too.
template <Real T, Numeric S>
RAUM_FAST Vec2<T> as_point(const S& value) noexcept {
    return Vec2<T>::splat(static_cast<T>(value));
}

/// The velocities at the two ends of a piece of a curve.
template <Floating T, int N>
struct EndVelocities {
    Vec<T, N> start, end;
};

/// Each edge takes a time of its length to the power `alpha`, and the velocity at a point is that of the parabola
/// through it and its neighbours (Yuksel, Schaefer and Keyser, "Parameterization and Applications of Catmull-Rom
/// Curves", 2011).
template <Floating T, int N>
RAUM_FAST EndVelocities<T, N> catmull_rom_ends(const Vec<T, N>& before, const Vec<T, N>& edge, const Vec<T, N>& after,
                                               T alpha) noexcept {
    const auto time_of = [alpha](const Vec<T, N>& v) RAUM_LAMBDA {
        const T size = length(v);
        return alpha == T(0.5f) ? sqrt(size) : alpha >= 1 ? size : alpha <= 0 ? T(1) : power(size, alpha);
    };
    const T own = time_of(edge);
    const auto beside = [&](const Vec<T, N>& other) RAUM_LAMBDA {
        const T time = time_of(other);
        if (time == 0) return Vec<T, N>::zero();
        const Vec2<T> shares = Vec2<T>{own, time} / (own + time);
        return divide_at_once(other, time) * mul(own, shares.x) + edge * shares.y;
    };
    return {beside(before), beside(after)};
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The Bezier curve from `p0` to `p3`, pulled toward `p1` and `p2`.
template <Real T = float, int N = 3>
RAUM_FAST Vec<T, N> bezier(const Vec<T, N>& p0, const Vec<T, N>& p1, const Vec<T, N>& p2, const Vec<T, N>& p3,
                           const detail::Given<T>& t) noexcept {
    const T s = T(1) - t;
    const Vec4<T> weights =
        Vec4<T>{s, s, t, t} * Vec4<T>{s, s, t, t} * Vec4<T>{s, t, s, t} * Vec4<T>{T(1), T(3), T(3), T(1)};
    return detail::weighted_sum(p0, p1, p2, p3, weights);
}

/// The velocity of `bezier` at `t`.
template <Real T = float, int N = 3>
RAUM_FAST Vec<T, N> bezier_derivative(const Vec<T, N>& p0, const Vec<T, N>& p1, const Vec<T, N>& p2,
                                      const Vec<T, N>& p3, const detail::Given<T>& t) noexcept {
    return lerp(lerp(p1 - p0, p2 - p1, t), lerp(p2 - p1, p3 - p2, t), t) * T(3);
}

/// The curve that leaves `p0` with velocity `m0` and reaches `p1` with velocity `m1`.
template <Real T = float, int N = 3>
RAUM_FAST Vec<T, N> hermite(const Vec<T, N>& p0, const Vec<T, N>& m0, const Vec<T, N>& p1, const Vec<T, N>& m1,
                            const detail::Given<T>& t) noexcept {
    const T s = T(1) - t;
    const Vec4<T> weights = Vec4<T>{s, s, t, t} * Vec4<T>{s, s, t, t} *
                            Vec4<T>{detail::mul_add(t, T(2), T(1)), t, detail::mul_add(s, T(2), T(1)), -s};
    return detail::weighted_sum(p0, m0, p1, m1, weights);
}

/// The velocity of `hermite` at `t`.
template <Real T = float, int N = 3>
RAUM_FAST Vec<T, N> hermite_derivative(const Vec<T, N>& p0, const Vec<T, N>& m0, const Vec<T, N>& p1,
                                       const Vec<T, N>& m1, const detail::Given<T>& t) noexcept {
    const Vec<T, N> middle = (p1 - p0) * T(3) - m0 - m1;
    return lerp(lerp(m0, middle, t), lerp(middle, m1, t), t);
}

/// The piece from `p1` to `p2` of the smooth curve through a list of points; `p0` and `p3` are their neighbours.
template <Real T = float, int N = 3>
RAUM_FAST Vec<T, N> catmull_rom(const Vec<T, N>& p0, const Vec<T, N>& p1, const Vec<T, N>& p2, const Vec<T, N>& p3,
                                const detail::Given<T>& t) noexcept {
    return hermite(p1, (p2 - p0) * T(0.5f), p2, (p3 - p1) * T(0.5f), t);
}

/// The velocity of `catmull_rom` at `t`.
template <Real T = float, int N = 3>
RAUM_FAST Vec<T, N> catmull_rom_derivative(const Vec<T, N>& p0, const Vec<T, N>& p1, const Vec<T, N>& p2,
                                           const Vec<T, N>& p3, const detail::Given<T>& t) noexcept {
    return hermite_derivative(p1, (p2 - p0) * T(0.5f), p2, (p3 - p1) * T(0.5f), t);
}

/// The same piece, spaced by the distances between the points. `alpha` is clamped to [0, 1]: 0 is the curve above, 0.5
/// is centripetal, which has no loop or cusp within a piece, and 1 is chordal. Above 0, it rests at a repeated point.
template <Floating T = float, int N = 3>
RAUM_FAST Vec<T, N> catmull_rom(const Vec<T, N>& p0, const Vec<T, N>& p1, const Vec<T, N>& p2, const Vec<T, N>& p3,
                                const detail::Given<T>& t, const detail::Given<T>& alpha) noexcept {
    const auto ends = detail::catmull_rom_ends(p1 - p0, p2 - p1, p3 - p2, alpha);
    return hermite(p1, ends.start, p2, ends.end, t);
}

/// The velocity of that curve at `t`. From one piece to the next, it keeps its direction but not its size.
template <Floating T = float, int N = 3>
RAUM_FAST Vec<T, N> catmull_rom_derivative(const Vec<T, N>& p0, const Vec<T, N>& p1, const Vec<T, N>& p2,
                                           const Vec<T, N>& p3, const detail::Given<T>& t,
                                           const detail::Given<T>& alpha) noexcept {
    const auto ends = detail::catmull_rom_ends(p1 - p0, p2 - p1, p3 - p2, alpha);
    return hermite_derivative(p1, ends.start, p2, ends.end, t);
}

#define RAUM_SCALAR_CURVE(name)                                                                                        \
    template <Numeric A, Numeric B, Numeric C, Numeric D, Numeric S>                                                   \
    RAUM_FAST detail::CommonReal<A, B, C, D, S> name(const A& a, const B& b, const C& c, const D& d,                   \
                                                     const S& t) noexcept {                                            \
        using T = detail::CommonReal<A, B, C, D, S>;                                                                   \
        using detail::as_point;                                                                                        \
        return name(as_point<T>(a), as_point<T>(b), as_point<T>(c), as_point<T>(d), static_cast<T>(t)).x;              \
    }

/// @name The curve of that name through scalars, in their common type
/// @{
RAUM_SCALAR_CURVE(bezier)
RAUM_SCALAR_CURVE(bezier_derivative)
RAUM_SCALAR_CURVE(hermite)
RAUM_SCALAR_CURVE(hermite_derivative)
RAUM_SCALAR_CURVE(catmull_rom)
RAUM_SCALAR_CURVE(catmull_rom_derivative)
/// @}

#undef RAUM_SCALAR_CURVE

}  // namespace raum::inline RAUM_ISA
