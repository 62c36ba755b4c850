/// @file
/// What is known of a curve from its points alone.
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
/// `take`; unless the job `skips` it. The job `sees` the ends of the parts first, and may be told to `forget` all.
template <class Job, int N>
concept PieceJob = requires(Job& job, const CurvePiece<N>& piece, double number) {
    number = Job::tolerance;
    number = job.error_of(piece);
    job.sees(number, piece.points[0]);
    job.skips(piece, number);
    job.take(piece, number);
    job.forget();
};

/// The places found so far where a curve leaps from one t to the next. Corners and fine detail become continuous when
/// they are looked at closely, and rounding does not: so many jumps are taken for rounding.
struct CurveJumps {
    int evidence = 0;
    double least = largest<double>;

    /// It takes 32 jumps that are slight beside the `size` of the curve, or 1024 of any height.
    constexpr void add(double height, double size) noexcept {
        evidence += mul(height, 64) <= size ? 32 : 1;
        least = component_min(least, height);
    }
    RAUM_FAST bool are_rounding() const noexcept { return evidence >= 1024; }
};

}  // namespace raum::detail::inline RAUM_ISA
