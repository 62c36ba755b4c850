/// @file
/// Cuts a curve, of which only points can be asked, into pieces that five points describe.
#pragma once

#include <raum/core/vec_length.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The vector type that a curve gives.
template <class Curve, Floating T>
using PointOnCurve = std::remove_cvref_t<std::invoke_result_t<const Curve&, T>>;

/// Something that gives a point for a `T`.
template <class Curve, class T>
concept CurveOver =
    std::is_invocable_v<const Curve&, T> && OneOf<PointOnCurve<Curve, T>, Vec2f, Vec3f, Vec4f, Vec2d, Vec3d, Vec4d>;

/// Into how many parts a curve is cut before anything is known of it.
RAUM_CONSTANT int usual_curve_parts = 16;

/// Five points at even steps of t, in double.
template <int N>
struct CurvePiece {
    double start, end;
    Vec<double, N> points[5];
    double chords[4];
    double length;  ///< That of the chords.
    double miss;    ///< How far a sixth point is from the quartic through these. It shows what even steps hide.

    /// The t that is `steps` of its four from the start.
    RAUM_FAST double t_after(double steps) const noexcept { return lerp(start, end, mul(steps, 0.25)); }
};

/// What a job needs of a piece. It is halved until `error_of` it is within `tolerance` of its length, and then given to
/// `take`; unless the job `skips` it. The job `sees` the ends of the parts first.
template <class Job, int N>
concept PieceJob = requires(Job& job, const CurvePiece<N>& piece, double number) {
    number = Job::tolerance;
    number = job.error_of(piece);
    job.sees(number, piece.points[0]);
    job.skips(piece, number);
    job.take(piece, number);
};

template <Floating T, CurveOver<T> Curve>
class CurveCutter {
public:
    using Point = PointOnCurve<Curve, T>;
    static constexpr int dimension = sizeof(Point) / sizeof(typename Point::Scalar);
    using Wide = Vec<double, dimension>;
    using Piece = CurvePiece<dimension>;

    constexpr CurveCutter(const Curve& curve, T t0, T t1) noexcept
        : curve_(curve), t0_(static_cast<double>(t0)), t1_(static_cast<double>(t1)) {}

    [[nodiscard]] constexpr Wide at(double t) const { return Wide(curve_(static_cast<T>(t))); }

    /// Gives `job` the pieces in order.
    template <PieceJob<dimension> Job>
    constexpr void cut(int parts, Job& job) {
        parts = component_max(parts, 1);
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
        Wide from = first;
        for (int i = 0; i < parts; ++i) {
            const double start = border(i, parts);
            const double end = border(i + 1, parts);
            const Piece piece = piece_of(start, end, from, at(lerp(start, end, 0.5)), at(end));
            refine(piece, job.error_of(piece), job);
            from = piece.points[4];
        }
    }

private:
    /// The parts are uneven, by the golden ratio, so that no period of the curve fits them all.
    [[nodiscard]] constexpr double border(int i, int parts) const noexcept {
        if (i == 0 || i == parts) return i == 0 ? t0_ : t1_;
        const double shift = mul(fract(rounded(i * 0.6180339887498949)) - 0.5, 0.25);
        return static_cast<double>(static_cast<T>(lerp(t0_, t1_, (i + shift) / parts)));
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

    /// How far one rounding of the coordinates, and one of t, move a point of `piece`.
    [[nodiscard]] constexpr double rounding_in(const Piece& piece) const noexcept {
        constexpr double of_point = static_cast<double>(epsilon<typename Point::Scalar>);
        const double of_t = mul(component_max(abs(t0_), abs(t1_)), static_cast<double>(epsilon<T>) / 2);
        const double extent = component_max(extent_, max_component(abs(piece.points[2])));
        const double share = divide_or(component_max(of_t, smallest_normal<double>), abs(piece.end - piece.start), 1);
        return mul_add(extent, of_point, mul(piece.length, share));
    }

    template <PieceJob<dimension> Job>
    constexpr void refine(const Piece& piece, double error, Job& job) const {
        // A corner is never smooth. It is left once it is this small beside the whole curve.
        constexpr double negligible = 0x1p-32;
        const double rounding = rounding_in(piece);
        const double noise = mul_add(size_, negligible, mul(rounding, 2));
        if (job.skips(piece, noise)) return;
        if (!(error > mul_add(piece.length, +Job::tolerance, noise))) return job.take(piece, noise);

        const double middle = piece.t_after(2);
        const Piece early = piece_of(piece.start, middle, piece.points[0], piece.points[1], piece.points[2]);
        const Piece late = piece_of(middle, piece.end, piece.points[2], piece.points[3], piece.points[4]);
        const Vec2d errors{job.error_of(early), job.error_of(late)};
        // Halving divides the error of a smooth piece by 8, and leaves a corner in one half. A small error that stays
        // in both is the curve's own rounding: up to 64 times the least, or as much in float.
        const double most_noise = mul(mul_add(size_, static_cast<double>(epsilon<float>), rounding), 64);
        if (max_component(errors) <= most_noise && min_component(errors) * 4 >= error) {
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
};

}  // namespace raum::detail::inline RAUM_ISA
