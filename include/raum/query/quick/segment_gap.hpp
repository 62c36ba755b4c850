/// @file
/// The closest points of a segment and a segment, a triangle or a box. Where rounding makes them a poor pair, as it
/// can for edges that are nearly parallel, they are still points of the two.
#pragma once

#include <raum/query/convex/gjk.hpp>
#include <raum/query/quick/separating_axes.hpp>

namespace raum::detail::inline RAUM_ISA {

struct PointPair {
    Vec3d on_a;
    Vec3d on_b;
};

/// The gap between two points. It has no normal if they are within `tolerance`.
template <Floating T>
RAUM_FAST CoreSeparation point_gap(const PointPair& pair, T tolerance) noexcept {
    const T size = sqrt(length_squared(pair.on_a - pair.on_b));
    return {pair.on_b, size > tolerance ? (pair.on_a - pair.on_b) / size : Vec3d::zero(), size};
}

/// The part of a segment from t = `first` to `last`.
template <Floating T>
struct SegmentPart {
    T first = 0;
    T last = 1;

    /// Keeps the part where a height is not positive, given that at both ends of the segment.
    RAUM_INLINE constexpr void clip(T at_start, T at_end) noexcept {
        if (at_start > 0)
            first = component_max(first, at_end > 0 ? T(2) : at_start / (at_start - at_end));
        else if (at_end > 0)
            last = component_min(last, at_start / (at_start - at_end));
    }

    RAUM_FAST bool is_empty() const noexcept { return first > last; }
    RAUM_FAST T middle() const noexcept { return mul(first + last, T(0.5)); }
};

/// As `closest_pair`, but only for lengths whose fourth powers fit in a double. Segments that are parallel, within
/// `tolerance`, give the middle of what is side by side.
template <int N>
RAUM_FAST PointPair closest_to_segment(const Corners<2>& a, const Corners<2>& b, double tolerance) noexcept {
    // The quotient, kept in [0, 1] before it is taken, so that a zero or tiny divisor does no harm.
    const auto share = [](double part, double whole) RAUM_LAMBDA {
        return clamp(part, 0.0, whole) / component_max(whole, smallest_normal<double>);
    };
    const Vec3d u = edge_of(a, 0);
    const Vec3d v = edge_of(b, 0);
    const Vec3d offset = b.at[0] - a.at[0];
    const Vec3d across = cross(u, v);
    const double s = dot(across, across) > tolerance * tolerance * dot(v, v)
                         ? share(dot(cross(offset, v), across), dot(across, across))
                         : (share(dot(offset, u), dot(u, u)) + share(dot(offset + v, u), dot(u, u))) / 2;
    const Vec3d along_b = v * share(dot(u * s - offset, v), dot(v, v));
    return {a.at[0] + u * share(dot(offset + along_b, u), dot(u, u)), b.at[0] + along_b};
}

struct PlaceOnSegment {
    double t;
    bool is_over_face;
};

/// Where a segment is nearest to the plane of a triangle, given how far its ends are `beyond` each edge and their
/// `heights`. Of a level one, that is the middle of what is over the face.
template <Floating T>
RAUM_FAST PlaceOnSegment nearest_to_plane(const Vec2<T> (&beyond)[3], const Vec2<T>& heights, bool is_level) noexcept {
    if (is_level) {
        SegmentPart<T> part;
        for (const Vec2<T>& ends : beyond) part.clip(ends.x, ends.y);
        return {part.middle(), !part.is_empty()};
    }
    const T nearer_end = abs(heights.x) < abs(heights.y) ? 0 : 1;
    const T t = (heights.x < 0) != (heights.y < 0) ? heights.x / (heights.x - heights.y) : nearer_end;
    const Vec2<T> weights{1 - t, t};
    return {t, dot(beyond[0], weights) <= 0 && dot(beyond[1], weights) <= 0 && dot(beyond[2], weights) <= 0};
}

/// A segment that is level with the face, within `tolerance`, gives the middle of what is over it.
template <int N>
RAUM_FAST CoreSeparation segment_gap(const Corners<2>& a, const Corners<3>& b, double tolerance) noexcept {
    const Vec3d normal = N == 2 ? Vec3d{0, 0, cross(edge_of(b, 0).xy(), edge_of(b, 1).xy())}
                                : stable_cross(edge_of(b, 0), edge_of(b, 1));
    // How far the two ends are along a direction, from a corner.
    const auto heights_along = [&](const Vec3d& direction, int corner) RAUM_LAMBDA {
        const auto axis = narrow<double, N>(direction);
        return Vec2d{dot(axis, narrow<double, N>(a.at[0] - b.at[corner])),
                     dot(axis, narrow<double, N>(a.at[1] - b.at[corner]))};
    };
    const auto beyond_edge = [&](int i) RAUM_LAMBDA { return heights_along(cross(edge_of(b, i), normal), i); };
    const Vec2d beyond[3] = {beyond_edge(0), beyond_edge(1), beyond_edge(2)};
    const double square = dot(normal, normal);
    const bool has_face = is_safe_square(square);
    if (has_face) {
        // The point that is nearest to the plane is the closest one, if it is over the face.
        const Vec2d heights = N == 2 ? Vec2d::zero() : heights_along(normal, 0);
        const double fall = heights.x - heights.y;
        const auto [t, is_over_face] = nearest_to_plane(beyond, heights, fall * fall <= tolerance * tolerance * square);
        if (is_over_face) {
            const double height = heights.x - mul(fall, t);
            const double size = copy_sign(sqrt(square), height);
            return {a.at[0] + edge_of(a, 0) * t - normal * (height / square), normal / size, height / size};
        }
    }
    // Otherwise the answer is on an edge that has some of the segment beyond it.
    PointPair best{a.at[0], b.at[0]};
    double least = largest<double>;
    for (int i = 0; i < 3; ++i) {
        if (has_face && max_component(beyond[i]) <= 0) continue;
        const PointPair pair = closest_to_segment<N>(a, Corners<2>{{b.at[i], b.at[i == 2 ? 0 : i + 1]}}, tolerance);
        const double gap = length_squared(pair.on_a - pair.on_b);
        if (gap < least) best = pair;
        least = component_min(least, gap);
    }
    return point_gap(best, tolerance);
}

/// A segment that is level with a face or an edge, within `tolerance`, gives the middle of what is beside it.
template <int N>
RAUM_FAST PointPair closest_to_segment(const Corners<2>& a, const CenteredBox& b, double tolerance) noexcept {
    const Vec3d span = edge_of(a, 0);
    if (min_component(narrow<double, N>(abs(span))) <= tolerance) {
        SegmentPart<double> part;
        for (int i = 0; i < N; ++i) {
            if (abs(span[i]) <= tolerance) continue;
            part.clip(a.at[0][i] - b.half_extents[i], a.at[1][i] - b.half_extents[i]);
            part.clip(-a.at[0][i] - b.half_extents[i], -a.at[1][i] - b.half_extents[i]);
        }
        const Vec3d p = a.at[0] + span * part.middle();
        if (!part.is_empty()) return {p, nearest_in_core(b, p)};
    }
    // Along the segment, the slope of the squared distance never falls, and is linear between the planes of the box's
    // sides. So those planes bracket its root.
    const auto slope_at = [&](const Vec3d& p) RAUM_LAMBDA { return dot(span, p - nearest_in_core(b, p)); };
    Vec2d t{0, 1};
    Vec2d slopes{slope_at(a.at[0]), slope_at(a.at[1])};
    if (slopes.x >= 0) return {a.at[0], nearest_in_core(b, a.at[0])};
    if (slopes.y <= 0) return {a.at[1], nearest_in_core(b, a.at[1])};
    for (int i = 0; i < N; ++i) {
        for (const double side : {-b.half_extents[i], b.half_extents[i]}) {
            if ((a.at[0][i] < side) == (a.at[1][i] < side)) continue;
            const double crossing = (side - a.at[0][i]) / span[i];
            const double slope = slope_at(a.at[0] + span * crossing);
            if (slope < 0 && crossing > t.x) {
                t.x = crossing;
                slopes.x = slope;
            } else if (slope >= 0 && crossing < t.y) {
                t.y = crossing;
                slopes.y = slope;
            }
        }
    }
    const Vec3d p = a.at[0] + span * mul_add(t.y - t.x, slopes.x / (slopes.x - slopes.y), t.x);
    return {p, nearest_in_core(b, p)};
}

template <int N, OneOf<Corners<2>, CenteredBox> B>
RAUM_FAST CoreSeparation segment_gap(const Corners<2>& a, const B& b, double tolerance) noexcept {
    return point_gap(closest_to_segment<N>(a, b, tolerance), tolerance);
}

}  // namespace raum::detail::inline RAUM_ISA
