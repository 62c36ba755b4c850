/// @file
/// Cuts a curve, of which only points can be asked, into pieces that five points describe.
#pragma once

#include <raum/motion/curve_pieces.hpp>

namespace raum::detail::inline RAUM_ISA {

template <Floating T, CurveOver<T> Curve>
class CurveCutter {
public:
    using Point = PointOnCurve<Curve, T>;
    static constexpr int dimension = sizeof(Point) / sizeof(typename Point::Scalar);
    using Wide = Vec<double, dimension>;
    using Piece = CurvePiece<dimension>;

    constexpr CurveCutter(const Curve& curve, T t0, T t1) noexcept
        : curve_(curve), t0_(static_cast<double>(t0)), t1_(static_cast<double>(t1)) {}

    [[nodiscard]] constexpr Wide at(double t) const { return Wide(curve_(round_to<T>(t))); }

    /// Gives `job` the pieces in order. If the curve proves rougher than the size of its points suggests, as one does
    /// that was worked out far away, it starts again with that in mind. Each start at least doubles the grain.
    template <PieceJob<dimension> Job>
    constexpr void cut(int parts, Job& job) {
        parts = component_max(parts, 1);
        for (;; job.forget()) {
            survey(parts, job);
            cut_parts(parts, job);
            if (!jumps_.are_rounding()) return;
            grain_ = jumps_.least;
            jumps_ = {};
        }
    }

private:
    template <PieceJob<dimension> Job>
    constexpr void survey(int parts, Job& job) {
        const Wide first = at(t0_);
        job.sees(t0_, first);
        extent_ = max_component(abs(first));
        for (int i = 1; i <= parts; ++i) {
            const double t = border(i, parts);
            const Wide p = at(t);
            job.sees(t, p);
            extent_ = component_max(extent_, max_component(abs(p)));
            size_ = component_max(size_, max_component(abs(p - first)));
        }
    }

    template <PieceJob<dimension> Job>
    constexpr void cut_parts(int parts, Job& job) {
        // Rounding by r lengthens a chord c by a share of about (r / c)^2. So parts shorter than this are joined.
        const double shortest = mul(point_rounding(extent_), 64);
        Wide from = at(t0_);
        double start = t0_;
        Wide held_from = from;
        double held_start = start;
        const auto cut_held = [&] {
            if (held_start != start) {
                const Piece held = piece_of(held_start, start, held_from, at(lerp(held_start, start, 0.5)), from);
                refine(held, job.error_of(held), job);
            }
            held_from = from;
            held_start = start;
        };
        for (int i = 1; i <= parts && !jumps_.are_rounding(); ++i) {
            const double end = border(i, parts);
            const Piece piece = piece_of(start, end, from, at(lerp(start, end, 0.5)), at(end));
            if (!(shortest > piece.length)) {
                cut_held();
                refine(piece, job.error_of(piece), job);
                held_from = piece.points[4];
                held_start = end;
            }
            from = piece.points[4];
            start = end;
            if (held_start != start && (i == parts || length(from - held_from) >= shortest)) cut_held();
        }
    }

    /// The parts are uneven, by the golden ratio, so that no period of the curve fits them all.
    [[nodiscard]] constexpr double border(int i, int parts) const noexcept {
        if (i == 0 || i == parts) return i == 0 ? t0_ : t1_;
        const double shift = mul(fract(rounded(i * 0.6180339887498949)) - 0.5, 0.25);
        return static_cast<double>(round_to<T>(lerp(t0_, t1_, (i + shift) / parts)));
    }

    [[nodiscard]] constexpr Piece piece_of(double start, double end, const Wide& first, const Wide& middle,
                                           const Wide& last) const {
        Piece piece{start, end, {first, first, middle, last, last}, {}, 0, 0};
        piece.points[1] = at(piece.t_after(1));
        piece.points[3] = at(piece.t_after(3));
        // The sixth point, and Lagrange's weights for it.
        constexpr double u = 1.3819660112501051;
        constexpr double all = u * (u - 1) * (u - 2) * (u - 3) * (u - 4);
        constexpr double weights[] = {all / (u - 1) / -6, all / (u - 2) / 4, all / (u - 3) / -6, all / (u - 4) / 24};
        Wide miss = first - at(piece.t_after(u));
        for (int i = 0; i < 4; ++i) {
            piece.chords[i] = length(piece.points[i + 1] - piece.points[i]);
            piece.length += piece.chords[i];
            miss += (piece.points[i + 1] - first) * weights[i];
        }
        piece.miss = max_component(abs(miss));
        return piece;
    }

    /// The half that starts at the point `first`, which is 0 or 2.
    [[nodiscard]] constexpr Piece half_of(const Piece& piece, int first) const {
        const Wide* const p = piece.points + first;
        return piece_of(piece.t_after(first), piece.t_after(first + 2), p[0], p[1], p[2]);
    }

    /// How far rounding moves a point whose largest coordinate is `extent`.
    [[nodiscard]] constexpr double point_rounding(double extent) const noexcept {
        return component_max(mul(extent, static_cast<double>(epsilon<typename Point::Scalar>)), grain_);
    }

    /// One rounding of t, as a share of `piece`.
    [[nodiscard]] constexpr double t_rounding(const Piece& piece) const noexcept {
        const double of_t = mul(component_max(abs(t0_), abs(t1_)), static_cast<double>(epsilon<T>) / 2);
        return divide_or(component_max(of_t, smallest_normal<double>), abs(piece.end - piece.start), 1);
    }

    /// Counts a piece whose points are a rounding or two of t apart, if most of its length is in one chord, and the
    /// speed of the curve does not explain that.
    constexpr void look_for_jump(const Piece& piece) {
        const double share = t_rounding(piece);
        if (share < 0.125) return;
        const double longest = max_component(Vec4d::from_array(piece.chords));
        if (!(longest > mul(piece.length, 0.5) && longest > mul(point_rounding(extent_), 2))) return;
        // In 64 roundings of t, plain motion would go 32 times as far.
        const double reach = mul(mul(share, piece.end - piece.start), 64);
        const auto moves_on = [&](double t) {
            const double within = clamp(t, component_min(t0_, t1_), component_max(t0_, t1_));
            return length(at(within) - piece.points[2]) > mul(longest, 8);
        };
        if (!moves_on(piece.start - reach) && !moves_on(piece.end + reach)) jumps_.add(longest, size_);
    }

    /// Follows an `error` down to two neighbouring t. It gives up if the error fades, as that of a true detail does.
    template <PieceJob<dimension> Job>
    constexpr void trace_to_jump(Piece piece, double error, const Job& job) {
        while (t_rounding(piece) < 1) {
            const Piece halves[] = {half_of(piece, 0), half_of(piece, 2)};
            const Vec2d errors{job.error_of(halves[0]), job.error_of(halves[1])};
            if (!(max_component(errors) * 4 >= error)) return;
            piece = halves[errors.x < errors.y ? 1 : 0];
        }
        look_for_jump(piece);
    }

    template <PieceJob<dimension> Job>
    constexpr void refine(const Piece& piece, double error, Job& job) {
        // A corner is never smooth. It is left once it is this small beside the whole curve.
        constexpr double negligible = 0x1p-32;
        const double extent = component_max(extent_, max_component(abs(piece.points[2])));
        const double rounding = mul_add(piece.length, t_rounding(piece), point_rounding(extent));
        const double noise = mul_add(size_, negligible, mul(rounding, 2));
        if (jumps_.are_rounding() || job.skips(piece, noise)) return;
        if (!(error > mul_add(piece.length, +Job::tolerance, noise))) {
            look_for_jump(piece);
            return job.take(piece, noise);
        }

        const Piece early = half_of(piece, 0);
        const Piece late = half_of(piece, 2);
        const Vec2d errors{job.error_of(early), job.error_of(late)};
        // Halving divides the error of a smooth piece by 8, and leaves a corner in one half. A small error that stays
        // in both is the curve's own rounding: up to 64 times the least, or as much in float.
        const double most_noise = mul(mul_add(size_, static_cast<double>(epsilon<float>), rounding), 64);
        if (max_component(errors) <= most_noise && min_component(errors) * 4 >= error) {
            if (errors.x > component_max(mul(point_rounding(extent), 4), noise)) trace_to_jump(early, errors.x, job);
            job.take(early, noise);
            job.take(late, noise);
        } else {
            refine(early, errors.x, job);
            refine(late, errors.y, job);
        }
    }

    const Curve& curve_;
    double t0_, t1_;
    double extent_ = 0;  ///< About the largest coordinate.
    double size_ = 0;    ///< About how far the curve gets from its start.
    double grain_ = 0;   ///< The rounding that jumps have shown.
    CurveJumps jumps_;
};

}  // namespace raum::detail::inline RAUM_ISA
