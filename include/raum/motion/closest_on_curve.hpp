/// @file
/// The point of a curve that is nearest to another.
#pragma once

#include <raum/core/record.hpp>
#include <raum/motion/curve_cutter.hpp>

namespace raum {

/// The result of `closest_on_curve`.
template <Floating T, int N = 3>
struct CurvePoint {
    using Scalar = T;  ///< The number type.

    T t{};              ///< The parameter.
    Vec<T, N> point{};  ///< What the curve gives for it.
    T distance{};       ///< How far that is from the point that was asked about.

    /// Compares the fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const CurvePoint&) const noexcept = default;
};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

#define RAUM_IN_N(Name) Name<T, N>
template <Floating T, int N>
RAUM_RECORD(RAUM_IN_N(CurvePoint), "CurvePoint", t, point, distance);
#undef RAUM_IN_N

/// The polynomial through the five points of a piece, less a point, in steps from the middle one and at a size of
/// about 1.
template <int N>
struct PieceQuartic {
    using V = Vec<double, N>;

    V c[5];

    RAUM_FAST static PieceQuartic of(const CurvePiece<N>& piece, const V& origin) noexcept {
        const V* const p = piece.points;
        const double scale = unit_scale(max_component(abs(p[2] - origin)) + piece.length);
        const V odd = (p[3] - p[1]) * scale;
        const V wide_odd = (p[4] - p[0]) * scale;
        const V even = ((p[3] - p[2]) + (p[1] - p[2])) * scale;
        const V wide_even = ((p[4] - p[2]) + (p[0] - p[2])) * scale;
        return {{(p[2] - origin) * scale, (odd * 8.0 - wide_odd) * (1.0 / 12), (even * 16.0 - wide_even) * (1.0 / 24),
                 (wide_odd - odd * 2.0) * (1.0 / 12), (wide_even - even * 4.0) * (1.0 / 24)}};
    }

    /// Half the rate at which the squared distance grows.
    RAUM_FAST double receding(double u) const noexcept {
        V value = c[4] * u + c[3];
        V slope = c[4];
        for (int k = 2; k >= 0; --k) {
            slope = slope * u + value;
            value = value * u + c[k];
        }
        return dot(value, slope);
    }

    /// Where `receding` is zero, between two places where it is negative and is not: regula falsi, in the form of
    /// Anderson and Bjorck, 1973. Each x is a place, and each y the rate there.
    RAUM_FUNC double nearest_between(Vec2d kept, Vec2d last, double precision) const noexcept {
        constexpr int most_steps = 32;
        for (int step = 0; step < most_steps && last.y != 0; ++step) {
            const double move = mul(kept.x - last.x, last.y / (last.y - kept.y));
            const Vec2d next{last.x + move, receding(last.x + move)};
            if (abs(move) <= precision) return next.x;
            if ((next.y < 0) != (last.y < 0))
                kept = last;
            else
                kept.y = mul(kept.y, abs(next.y) < abs(last.y) ? 1 - next.y / last.y : 0.5);
            last = next;
        }
        return last.x;
    }
};

/// Branch and bound: a piece that cannot come nearer than the best point so far is skipped.
template <Floating T, CurveOver<T> Curve, int N>
struct NearestSearch {
    using V = Vec<double, N>;

    /// The quartic is nearer to the curve than this by the angle of a chord or more, which puts it within a rounding.
    static constexpr double tolerance = is_same<T, float> ? 1e-5 : 1e-9;

    const CurveCutter<T, Curve>& cutter;
    V goal;
    double best_t;
    double best = infinity<double>;
    bool is_minimum = false;  ///< Whether the best point was solved for, and not merely passed.

    /// Twice the most that an inner point is off the middle of its neighbours.
    RAUM_FAST static double bend_of(const CurvePiece<N>& piece) noexcept {
        const V* const p = piece.points;
        V most = V::zero();
        for (int i = 1; i < 4; ++i) most = component_max(most, abs((p[i + 1] - p[i]) - (p[i] - p[i - 1])));
        return max_component(most);
    }

    /// The fourth difference shows a corner near an end. A piece must also be straight enough that the distance has one
    /// minimum along each chord: it turns by about a quarter of a radian at each point.
    RAUM_FUNC static double error_of(const CurvePiece<N>& piece) noexcept {
        const V* const p = piece.points;
        const V fourth = ((p[4] - p[2]) + (p[0] - p[2])) - ((p[3] - p[2]) + (p[1] - p[2])) * 4.0;
        const double rough = component_max(piece.miss, mul(max_component(abs(fourth)), 0.125));
        return component_max(rough, bend_of(piece) - mul(piece.length, 0.0625));
    }

    /// Around a minimum the distances differ by less than their `noise`, so within that a minimum beats other points.
    constexpr void consider(double t, double away, bool solved, double noise) noexcept {
        if (!(away < best + (solved == is_minimum ? 0 : solved ? noise : -noise))) return;
        best_t = t;
        best = away;
        is_minimum = solved;
    }

    constexpr void sees(double t, const V& point) noexcept { consider(t, length(point - goal), false, 0); }
    constexpr void forget() noexcept { best = infinity<double>; }

    /// Every point of a piece is within half a chord of one of the five, but for what those fail to show.
    constexpr bool skips(const CurvePiece<N>& piece, double noise) noexcept {
        const double scale = unit_scale(max_component(abs(piece.points[2] - goal)) + piece.length);
        double least = infinity<double>;
        int index = 0;
        for (int i = 0; i < 5; ++i) {
            const double square = length_squared((piece.points[i] - goal) * scale);
            index = square < least ? i : index;
            least = component_min(least, square);
        }
        const double nearest = length(piece.points[index] - goal);
        consider(piece.t_after(index), nearest, false, noise);
        const double longest = max_component(Vec4d::from_array(piece.chords));
        const double unseen = mul_add(piece.miss, 16, mul(bend_of(piece), 2));
        return !(nearest <= best + noise + mul_add(longest, 0.5, unseen));
    }

    constexpr void take(const CurvePiece<N>& piece, double noise) {
        const auto quartic = PieceQuartic<N>::of(piece, goal);
        Vec2d from{-2, quartic.receding(-2)};
        for (int i = 1; i < 5; ++i) {
            const Vec2d to{from.x + 1, quartic.receding(from.x + 1)};
            if (from.y < 0 && to.y >= 0) {
                const double t = piece.t_after(2 + quartic.nearest_between(from, to, tolerance));
                consider(t, length(cutter.at(t) - goal), true, noise);
            }
            from = to;
        }
    }
};

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The point of `curve(t)` that is nearest to `p`, for t from `t0` to `t1`. It searches the whole range, as `ArcLength`
/// measures it, and asks for no t beyond. Of several points that are as near, it gives one. If `p` is not finite, it
/// gives `t0`.
template <Floating T, int N, detail::CurveOver<T> Curve>
    requires detail::is_same<detail::PointOnCurve<Curve, T>, Vec<T, N>>
RAUM_FUNC CurvePoint<T, N> closest_on_curve(const Curve& curve, detail::Given<T> t0, detail::Given<T> t1,
                                            const Vec<T, N>& p, int parts = detail::usual_curve_parts) {
    detail::CurveCutter<T, Curve> cutter(curve, t0, t1);
    detail::NearestSearch<T, Curve, N> search{cutter, Vec<double, N>(p), static_cast<double>(t0)};
    if (is_finite(p)) cutter.cut(parts, search);
    const auto t = detail::round_to<T>(search.best_t);
    const Vec<T, N> point = curve(t);
    return {t, point, distance(point, p)};
}

}  // namespace raum::inline RAUM_ISA
