/// @file
/// The length of a curve, and moving along it at a constant speed.
#pragma once

#include <raum/base/guard.hpp>
#include <raum/core/record.hpp>
#include <raum/memory/buffer.hpp>
#include <raum/motion/curve_cutter.hpp>
#include <raum/motion/search.hpp>

namespace raum::detail {

/// From one mark to the next, the speed changes evenly: a share u of the time covers u + gain u (u - 1) of the way.
template <Floating T>
struct ArcMark {
    T t, distance, gain;
};

}  // namespace raum::detail

namespace raum::detail::inline RAUM_ISA {

RAUM_CONSTANT std::size_t most_arc_marks = std::size_t{1} << 22U;

/// Makes two marks of each piece.
template <Floating T, int N>
struct ArcMeasurer {
    /// A corner that hides in a piece shortens it by up to twice its error, so this is half of what is promised.
    static constexpr double tolerance = 5e-5;

    Buffer<ArcMark<T>>& marks;
    double total = 0;

    /// If the speed changes evenly, so do the chords. A bend in that rate moves a point by a sixteenth of itself, and a
    /// corner shows as a change in the bend.
    static double error_of(const CurvePiece<N>& piece) noexcept {
        const double* const c = piece.chords;
        const double early = (c[2] - c[1]) - (c[1] - c[0]);
        const double late = (c[3] - c[2]) - (c[2] - c[1]);
        return max_component(Vec3d{mul(abs(early + late), 0.0625), mul(abs(late - early), 0.5), piece.miss});
    }
    static void sees(double /*t*/, const Vec<double, N>& /*point*/) noexcept {}
    static bool skips(const CurvePiece<N>& /*piece*/, double /*noise*/) noexcept { return false; }
    void forget() noexcept {
        marks.resize(0);
        total = 0;
    }

    void take(const CurvePiece<N>& piece, double /*noise*/) {
        RAUM_GUARD(marks.size() < most_arc_marks, "ArcLength", "the curve is too long or too rough for one table",
                   "it needs over %zu entries", most_arc_marks);
        for (int i = 0; i < 4; i += 2) {
            const double chords = piece.chords[i] + piece.chords[i + 1];
            const double gain = clamp(divide_or(mul(piece.chords[i + 1] - piece.chords[i], 2), chords, 0), -1.0, 1.0);
            marks.push_back({round_to<T>(piece.t_after(i)), round_to<T>(total), round_to<T>(gain)});
            // Two chords fall short of an arc by a quarter as much as one does (Huygens).
            total += chords + component_max(chords - length(piece.points[i + 2] - piece.points[i]), 0.0) / 3;
        }
    }
};

template <Floating T, CurveOver<T> Curve>
void measure_arc(const Curve& curve, T t0, T t1, int parts, Buffer<ArcMark<T>>& marks) {
    CurveCutter<T, Curve> cutter(curve, t0, t1);
    ArcMeasurer<T, CurveCutter<T, Curve>::dimension> measurer{marks};
    marks.reserve(std::size_t{16} * usual_curve_parts);
    cutter.cut(parts, measurer);
    marks.push_back({t1, round_to<T>(measurer.total), 0});
}

template <Floating T>
[[nodiscard]] T t_at_distance(const ArcMark<T>* marks, std::size_t count, T along) noexcept {
    if (count == 0) return 0;
    if (!(along > 0)) return marks[0].t;
    const std::size_t i = last_reached(count, [=](std::size_t k) RAUM_LAMBDA { return (marks[k].distance) <= along; });
    if (i + 1 == count) return marks[i].t;
    const ArcMark<T>& from = marks[i];
    const ArcMark<T>& to = marks[i + 1];
    const T way = (along - from.distance) / (to.distance - from.distance);
    // The root of the quadratic, in the form that does not cancel.
    const T slope = mul(1 - from.gain, T(0.5f));
    const T root = sqrt(component_max(mul_add(slope, slope, mul(from.gain, way)), T(0)));
    return lerp(from.t, to.t, component_min(divide_or(way, slope + root, 0), T(1)));
}

template <Floating T>
[[nodiscard]] T distance_at_t(const ArcMark<T>* marks, std::size_t count, T t) noexcept {
    if (count == 0) return 0;
    const T forward = (marks[count - 1].t) < marks[0].t ? T(-1) : T(1);
    const auto is_reached = [=](std::size_t k) RAUM_LAMBDA { return marks[k].t * forward <= t * forward; };
    if (!is_reached(0)) return 0;
    const std::size_t i = last_reached(count, is_reached);
    if (i + 1 == count) return marks[i].distance;
    const T u = (t - marks[i].t) / (marks[i + 1].t - marks[i].t);
    return lerp(marks[i].distance, marks[i + 1].distance, mul_add(mul(marks[i].gain, u), u - 1, u));
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum {

/// A table between the parameter of a curve and the distance along it. Distances are within 1e-4 of the whole length,
/// or a few roundings of the curve's points for each corner. Many small jumps count as rounding, and not as length. It
/// keeps nothing of the curve, and only building it allocates.
template <Floating T>
class ArcLength {
public:
    /// The number type.
    using Scalar = T;

    /// A table of no length, whose every t is zero.
    RAUM_INLINE ArcLength() noexcept = default;

    /// Measures `curve(t)`, which gives a vector, from `t0` to `t1`. Either may be the larger, and no t beyond them is
    /// asked for. It takes five points in each of `parts` parts of that range, and more wherever those show a need, so
    /// the curve may have corners and stops. A curve that needs over 2^22 entries stops the program.
    template <detail::CurveOver<T> Curve>
    RAUM_INLINE ArcLength(const Curve& curve, T t0, T t1, int parts = detail::usual_curve_parts) {
        detail::measure_arc(curve, t0, t1, parts, marks_);
    }

    /// The length of the whole curve; NaN if a point was not finite.
    [[nodiscard]] RAUM_INLINE T length() const noexcept {
        return marks_.empty() ? T(0) : marks_[marks_.size() - 1].distance;
    }

    /// The t that is `along` the curve from `t0`. It is exactly `t0` up to zero and for NaN, and `t1` from `length()`
    /// on.
    [[nodiscard]] RAUM_INLINE T t_at(T along) const noexcept {
        return detail::t_at_distance(marks_.data(), marks_.size(), along);
    }

    /// The distance along the curve from `t0` to `t`, which is clamped to the range. NaN gives zero.
    [[nodiscard]] RAUM_INLINE T distance_at(T t) const noexcept {
        return detail::distance_at_t(marks_.data(), marks_.size(), t);
    }

    /// @name Copying and moving
    /// A table that was moved from has no length.
    /// @{
    RAUM_INLINE ArcLength(const ArcLength&) = default;
    RAUM_INLINE ArcLength(ArcLength&&) noexcept = default;
    RAUM_INLINE ArcLength& operator=(const ArcLength&) = default;
    RAUM_INLINE ArcLength& operator=(ArcLength&&) noexcept = default;
    RAUM_INLINE ~ArcLength() = default;
    /// @}

private:
    detail::Buffer<detail::ArcMark<T>> marks_;
};

using ArcLengthf = ArcLength<float>;   ///< The table in float.
using ArcLengthd = ArcLength<double>;  ///< The table in double.

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

template <Floating T>
struct Record<ArcLength<T>> {
    using Number = T;
    template <class Reader>
    static void read(const ArcLength<T>& table, const Reader& reader) {
        reader("ArcLength", "length, t0, t1", table.length(), table.t_at(0), table.t_at(largest<T>));
    }
};

}  // namespace raum::detail::inline RAUM_ISA
