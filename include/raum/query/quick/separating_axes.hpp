/// @file
/// The shortest way out for two small polytopes, by the separating axis theorem: it is along the normal of a face, or
/// square to an edge of each (Gottschalk, Lin and Manocha, "OBBTree", 1996).
#pragma once

#include <raum/query/quick/wide_core.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Below this squared sine, a cross product has lost over three bits to cancellation.
RAUM_CONSTANT double least_plain_sine_square = 0x1p-6;

/// A cross product that is square to both vectors within a few roundings, however nearly parallel they are.
template <Floating T>
RAUM_FAST Vec3<T> stable_cross(const Vec3<T>& u, const Vec3<T>& v) noexcept {
    const Vec3<T> across = cross(u, v);
    const T u_square = dot(u, u);
    if (RAUM_LIKELY(dot(across, across) >= u_square * dot(v, v) * least_plain_sine_square)) return across;
    // What error is left turns the result about u, which changes little along a v that is so near to u.
    return cross(u, cross(across, u) / u_square);
}

/// The least and the greatest `dot(axis, p)` of a core.
struct AxisShadow {
    double low;
    double high;
};

/// `height(p)` is `dot(axis, p)`, which takes less work where the axis is known to have zeros.
template <int Count, class Height>
    requires std::is_invocable_r_v<double, Height, Vec3d>
RAUM_FAST AxisShadow shadow_of(const Corners<Count>& core, const Height& height) noexcept {
    const Vec3d heights{height(core.at[0]), height(core.at[1]), height(core.at[Count - 1])};
    return {min_component(heights), max_component(heights)};
}

template <class Height>
    requires std::is_invocable_r_v<double, Height, Vec3d>
RAUM_FAST AxisShadow shadow_of(const OrientedBox& box, const Height& height) noexcept {
    const Vec3d slopes{height(box.axes[0]), height(box.axes[1]), height(box.axes[2])};
    const double reach = dot(abs(slopes), box.half_extents);
    return {height(box.center) - reach, height(box.center) + reach};
}

template <PolytopeCore Core>
RAUM_FAST AxisShadow shadow_on(const Vec3d& axis, const Core& core) noexcept {
    if constexpr (is_same<Core, CenteredBox>) {
        const double reach = dot(abs(axis), core.half_extents);
        return {-reach, reach};
    } else {
        return shadow_of(core, [&](const Vec3d& p) RAUM_LAMBDA { return dot(axis, p); });
    }
}

/// Far more than the extents that the quick forms take, and yet safe to square.
RAUM_CONSTANT double beyond_any_depth = 0x1p128;

/// Of the axes that were tried, the one on which the shadows of two cores are farthest apart. If they overlap on all,
/// that is the shortest way out. Otherwise the cores are at least that far apart.
template <Floating T>
struct SeparatingAxisSearch {
    T tie;                           ///< A later axis, or a negative direction, must be better by this much.
    T distance = -beyond_any_depth;  ///< Negative for a depth.
    Vec3<T> normal{};                ///< A unit vector toward the first core; zero until an axis is tried.

    /// `square` is that of the axis's length. Only an axis that wins pays for the root.
    RAUM_INLINE constexpr void try_axis(const Vec3<T>& axis, T square, const AxisShadow& a,
                                        const AxisShadow& b) noexcept {
        const T above = a.low - b.high;
        const T below = b.low - a.high;
        const T gap = component_max(above, below);
        const T to_beat = distance + tie;
        if (gap * abs(gap) <= to_beat * abs(to_beat) * square) return;
        const T size = sqrt(square);
        distance = gap / size;
        normal = axis / copy_sign(size, mul_add(tie, size, above - below));
    }

    /// An axis of no length, as of parallel edges, adds nothing to the others.
    template <PolytopeCore A, PolytopeCore B>
    RAUM_INLINE constexpr void try_axis(const Vec3<T>& axis, const A& a, const B& b) noexcept {
        const T square = dot(axis, axis);
        if (is_safe_square(square)) try_axis(axis, square, shadow_on(axis, a), shadow_on(axis, b));
    }

    /// The normals of the faces of `own`, which is `a` or `b`. In 2D, the faces are the edges.
    template <int N, int Count, PolytopeCore A, PolytopeCore B>
    RAUM_INLINE constexpr void try_faces(const Corners<Count>& own, const A& a, const B& b) noexcept {
        if constexpr (N == 2) {
            for (int i = 0; i < edge_count<Corners<Count>>; ++i)
                try_axis({edge_of(own, i).y, -edge_of(own, i).x, 0}, a, b);
        } else if constexpr (Count == 3) {
            try_axis(stable_cross(edge_of(own, 0), edge_of(own, 1)), a, b);
        }
    }
};

/// It may stop at an axis that parts the cores by more than `enough`.
template <int N, int Count>
RAUM_FAST SeparatingAxisSearch<double> separating_axis(const Corners<Count>& a, const CenteredBox& b, double tie,
                                                       double enough) noexcept {
    SeparatingAxisSearch<double> best{tie};
    const Vec3d& half = b.half_extents;
    const auto try_side = [&](int i) RAUM_LAMBDA {
        best.try_axis(Vec3d::unit(i), 1, shadow_of(a, [&](const Vec3d& p) RAUM_LAMBDA { return p[i]; }),
                      {-half[i], half[i]});
    };
    try_side(1);
    try_side(0);
    if constexpr (N == 3) try_side(2);
    best.template try_faces<N>(a, a, b);
    // Square to an edge of a, and to the edge of b that is along neither axis i nor axis j. This product is exact.
    const auto try_across = [&](const Vec3d& edge, int i, int j) RAUM_LAMBDA {
        const Vec2d across{-edge[j], edge[i]};
        const double square = dot(across, across);
        if (!is_safe_square(square)) return;
        Vec3d axis{};
        axis[i] = across.x;
        axis[j] = across.y;
        const double reach = dot(abs(across), {half[i], half[j]});
        const auto height = [&](const Vec3d& p) RAUM_LAMBDA { return dot(across, {p[i], p[j]}); };
        best.try_axis(axis, square, shadow_of(a, height), {-reach, reach});
    };
    for (int i = 0; N == 3 && i < edge_count<Corners<Count>> && best.distance <= enough; ++i) {
        const Vec3d edge = edge_of(a, i);
        try_across(edge, 1, 2);
        try_across(edge, 2, 0);
        try_across(edge, 0, 1);
    }
    return best;
}

/// Of the two sides of a triangle `b`, its front wins a tie.
template <int N, int CountA, int CountB>
RAUM_FAST SeparatingAxisSearch<double> separating_axis(const Corners<CountA>& a, const Corners<CountB>& b, double tie,
                                                       double enough) noexcept {
    SeparatingAxisSearch<double> best{tie};
    best.template try_faces<N>(b, a, b);
    best.template try_faces<N>(a, a, b);
    for (int i = 0; N == 3 && i < edge_count<Corners<CountA>> && best.distance <= enough; ++i) {
        for (int j = 0; j < edge_count<Corners<CountB>>; ++j)
            best.try_axis(stable_cross(edge_of(a, i), edge_of(b, j)), a, b);
    }
    return best;
}

}  // namespace raum::detail::inline RAUM_ISA
