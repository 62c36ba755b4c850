/// @file
/// The cores that quick sweeps work on: a point, a segment, a triangle or a box, in double. Unlike a `Proxy`, each is a
/// type of its own and keeps its dimension, so nothing is decided at run time.
///
/// Each has a `radius` round it, the `extent` of its `Proxy`, a `diameter` that none of its chords exceeds, and a
/// `thickness` that can be taken off every side, which is negative if the shape is empty.
#pragma once

#include <raum/base/unrolled.hpp>
#include <raum/query/convex/proxy_of.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The least and the greatest `dot(axis, p)` of a core.
struct Shadow {
    double low;
    double high;
};

/// The corner, edge or face of a core that is nearest to a point.
template <int N>
struct NearestFeature {
    Vec<double, N> gap;     ///< From the feature to the point.
    Vec<double, N> axis{};  ///< The direction of an edge, or the normal of a face. Zero for a corner.
    double per_square = 1;  ///< One over the squared length of the axis.
    bool is_face = false;

    /// How the gap changes when the point moves by `step`: what runs along the feature changes nothing.
    RAUM_FAST Vec<double, N> across(const Vec<double, N>& step) const noexcept {
        const Vec<double, N> part = axis * mul(dot(axis, step), per_square);
        return is_face ? part : step - part;
    }
};

/// The corner, edge, triangle or parallelogram of a core that is farthest along some direction.
template <int N>
struct SupportFeature {
    int corner_count;
    Vec<double, N> corner;
    Vec<double, N> first{}, second{};  ///< The edges that start at that corner, or zero.
};

template <int N>
struct PointCore {
    Vec<double, N> a;
    double radius;

    RAUM_FAST double extent() const noexcept { return max_component(abs(a)) + radius; }
    RAUM_FAST double diameter() const noexcept { return 0; }
    RAUM_FAST double thickness() const noexcept { return radius; }
    RAUM_FAST Shadow shadow(const Vec<double, N>& axis) const noexcept { return {dot(axis, a), dot(axis, a)}; }
    RAUM_FAST NearestFeature<N> nearest(const Vec<double, N>& p) const noexcept { return {p - a}; }
};

template <int N>
struct SegmentCore {
    Vec<double, N> a, b;
    double radius;

    RAUM_FAST double extent() const noexcept { return max_component(component_max(abs(a), abs(b))) + radius; }
    RAUM_FAST double diameter() const noexcept { return sum_of_components(abs(b - a)); }
    RAUM_FAST double thickness() const noexcept { return radius; }
    RAUM_FAST Shadow shadow(const Vec<double, N>& axis) const noexcept {
        return {component_min(dot(axis, a), dot(axis, b)), component_max(dot(axis, a), dot(axis, b))};
    }
    RAUM_FAST NearestFeature<N> nearest(const Vec<double, N>& p) const noexcept {
        const Vec<double, N> span = b - a;
        const double along = dot(p - a, span);
        const double square = dot(span, span);
        if (along <= 0) return {p - a};
        if (along >= square || !is_safe_square(square)) return {p - b};
        return {(p - a) - span * mul(along, 1 / square), span, 1 / square};
    }
};

template <int N>
struct TriangleCore {
    using V = Vec<double, N>;
    static constexpr double radius = 0;
    static constexpr int face_count = N == 3 ? 1 : 3;

    V corners[3];
    V edges[3] = {corners[1] - corners[0], corners[2] - corners[1], corners[0] - corners[2]};
    decltype(cross(V{}, V{})) area = cross(edges[0], edges[1]);

    RAUM_FAST double extent() const noexcept {
        return max_component(component_max(component_max(abs(corners[0]), abs(corners[1])), abs(corners[2])));
    }
    RAUM_FAST double diameter() const noexcept {
        return sum_of_components(component_max(component_max(abs(edges[0]), abs(edges[1])), abs(edges[2])));
    }
    RAUM_FAST double thickness() const noexcept { return 0; }
    RAUM_FAST Shadow shadow(const V& axis) const noexcept {
        const Vec3d heights{dot(axis, corners[0]), dot(axis, corners[1]), dot(axis, corners[2])};
        return {min_component(heights), max_component(heights)};
    }

    /// The direction, of any length, that leads out of the triangle across an edge.
    RAUM_FAST V outward(int edge) const noexcept {
        if constexpr (N == 3)
            return cross(edges[edge], area);
        else
            return perpendicular(edges[edge]) * copy_sign(1.0, -area);
    }
    RAUM_FAST V face_axis([[maybe_unused]] int face) const noexcept {
        if constexpr (N == 3)
            return area;
        else
            return perpendicular(edges[face]);
    }
    RAUM_FAST V face_normal(int face) const noexcept {
        return face_axis(face) * (1 / sqrt(length_squared(face_axis(face))));
    }

    /// By Voronoi regions (Ericson, "Real-Time Collision Detection", 5.1.5).
    RAUM_FAST NearestFeature<N> nearest(const V& p) const noexcept {
        const V offsets[3] = {p - corners[0], p - corners[1], p - corners[2]};
        const auto past = [&](int corner, int edge) RAUM_LAMBDA { return dot(offsets[corner], edges[edge]); };
        const double past_start[3] = {past(0, 0), past(1, 1), past(2, 2)};
        const double past_end[3] = {past(1, 0), past(2, 1), past(0, 2)};
        if (past_start[0] <= 0 && past_end[2] >= 0) return {offsets[0]};
        if (past_start[1] <= 0 && past_end[0] >= 0) return {offsets[1]};
        if (past_start[2] <= 0 && past_end[1] >= 0) return {offsets[2]};
        const auto is_beside = [&](int i) RAUM_LAMBDA {
            return past_start[i] > 0 && past_end[i] < 0 && dot(offsets[i], outward(i)) > 0;
        };
        const auto on_edge = [&](int i) RAUM_LAMBDA {
            const double per_square = 1 / dot(edges[i], edges[i]);
            return NearestFeature<N>{offsets[i] - edges[i] * mul(past_start[i], per_square), edges[i], per_square};
        };
        if (is_beside(0)) return on_edge(0);
        if (is_beside(1)) return on_edge(1);
        if (is_beside(2)) return on_edge(2);
        const V normal = N == 3 ? face_normal(0) : V::zero();
        return {normal * dot(normal, offsets[0]), normal, 1, true};
    }

    /// It has the corners that are within `doubt` of the farthest.
    RAUM_FAST SupportFeature<N> support(const V& axis, double doubt) const noexcept {
        const double top = shadow(axis).high - doubt;
        const bool has[3] = {dot(axis, corners[0]) >= top, dot(axis, corners[1]) >= top, dot(axis, corners[2]) >= top};
        if (has[0] && has[1] && has[2]) return {3, corners[0], edges[0], -edges[2]};
        if (has[0] && has[1]) return {2, corners[0], edges[0]};
        if (has[1] && has[2]) return {2, corners[1], edges[1]};
        if (has[2] && has[0]) return {2, corners[2], edges[2]};
        return {1, has[0] ? corners[0] : has[1] ? corners[1] : corners[2]};
    }
};

/// Unless it is `Turned`, its axes are those of space.
template <int N, bool Turned>
struct BoxCore {
    using V = Vec<double, N>;
    static constexpr double radius = 0;
    static constexpr int face_count = N;

    V center, half;
    V edges[N];  ///< Its axes.

    RAUM_FAST V to_local(const V& v) const noexcept {
        const Vec3d local{dot(edges[0], v), dot(edges[1], v), dot(edges[N - 1], v)};
        return Turned ? narrow<double, N>(local) : v;
    }
    RAUM_FAST V to_world(const V& v) const noexcept {
        const V flat = edges[0] * v.x + edges[1] * v.y;
        return !Turned ? v : N == 2 ? flat : flat + edges[N - 1] * v[N - 1];
    }

    RAUM_FAST double extent() const noexcept { return max_component(abs(center)) + max_component(half); }
    RAUM_FAST double diameter() const noexcept { return mul(sum_of_components(half), 2); }
    RAUM_FAST double thickness() const noexcept { return min_component(half); }
    RAUM_FAST V face_normal(int face) const noexcept { return edges[face]; }
    RAUM_FAST Shadow shadow(const V& axis) const noexcept {
        const double reach = dot(abs(to_local(axis)), half);
        return {dot(axis, center) - reach, dot(axis, center) + reach};
    }

    RAUM_FAST NearestFeature<N> nearest(const V& p) const noexcept {
        const V local = to_local(p - center);
        const V excess = local - component_min(component_max(local, -half), half);
        const V within = select(is_equal(excess, 0), V::one(), V::zero());
        const bool is_face = sum_of_components(within) == N - 1;
        return {to_world(excess), to_world(is_face ? V::one() - within : within), 1, is_face};
    }

    /// It has the edges that rise by at most `doubt`.
    RAUM_FAST SupportFeature<N> support(const V& axis, double doubt) const noexcept {
        const V rise = to_local(axis);
        const V side = select(is_less(rise, 0), -half, half);
        SupportFeature<N> feature{1, center + to_world(side)};
        unrolled<N>([&](int i) RAUM_LAMBDA {
            if (mul(abs(rise[i]), diameter()) <= doubt && feature.corner_count < 4)
                feature = {feature.corner_count * 2, feature.corner, edges[i] * mul(side[i], -2), feature.first};
        });
        return feature;
    }
};

template <SimplexShape S, int N = dimension_of<S>>
RAUM_FAST auto impact_core_of(const S& shape) noexcept {
    using V = Vec<double, N>;
    auto corners = corners_of_core(shape);
    constexpr std::size_t count = std::tuple_size_v<decltype(corners)>;
    if constexpr (count == 1)
        return PointCore<N>{V(corners[0]), radius_of(shape)};
    else if constexpr (count == 2)
        return SegmentCore<N>{V(corners[0]), V(corners[1]), radius_of(shape)};
    else
        return TriangleCore<N>{{V(corners[0]), V(corners[1]), V(corners[2])}};
}

template <BoxShape S, int N = dimension_of<S>>
RAUM_FAST auto impact_core_of(const S& shape) noexcept {
    OrientedBox box = Traits<S>::oriented_box(shape);
    using Core = BoxCore<N, !is_same<S, Aabb<ScalarOf<S>, N>>>;
    if constexpr (N == 2)
        return Core{box.center.xy(), box.half_extents.xy(), {box.axes[0].xy(), box.axes[1].xy()}};
    else
        return Core{box.center, box.half_extents, {box.axes[0], box.axes[1], box.axes[2]}};
}

/// A point or a segment.
template <class C, int N>
concept RoundCore = OneOf<C, PointCore<N>, SegmentCore<N>>;

/// A triangle or a box.
template <class C, int N>
concept FacedCore = OneOf<C, TriangleCore<N>, BoxCore<N, false>, BoxCore<N, true>>;

template <class C, int N>
concept ImpactCore = RoundCore<C, N> || FacedCore<C, N>;

}  // namespace raum::detail::inline RAUM_ISA
