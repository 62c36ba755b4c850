/// @file
/// A point of the patch in which two features touch. They lie in one plane, so the work is done in their shadows along
/// the axis of space that is nearest to its normal. A shadow is no larger than its feature.
#pragma once

#include <raum/query/quick/impact_cores.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A common point of two features, and at least how far one can be shifted in their plane before they part.
template <int N>
struct SharedPoint {
    Vec<double, N> point{};
    double inset = 0;  ///< Not positive if there is no such point.
};

/// A convex polygon, an edge or a corner. Clipping one quadrilateral by another leaves eight corners at most.
template <int N>
    requires(N == 2)
struct Patch {
    using V = Vec<double, N>;

    V corners[8];
    int count = 0;

    constexpr Patch() noexcept {}  // NOLINT(*-member-init, *-use-equals-default): corners are written before use

    constexpr explicit Patch(const SupportFeature<N>& feature) noexcept : count(feature.corner_count) {
        corners[0] = feature.corner;
        corners[1] = feature.corner + feature.first;
        corners[3] = feature.corner + feature.second;
        corners[2] = count == 4 ? corners[1] + feature.second : corners[3];
    }

    RAUM_FAST V middle() const noexcept {
        V spread{};
        for (int i = 1; i < count; ++i) spread += corners[i] - corners[0];
        return corners[0] + spread * (1.0 / count);
    }

    /// Becomes the part of `whole` that is left of a line (Sutherland and Hodgman, 1974).
    RAUM_INLINE constexpr void clip(const Patch& whole, const V& start, const V& direction) noexcept {
        V from = whole.corners[whole.count - 1];
        double before = cross(direction, from - start);
        count = 0;
        for (int i = 0; i < whole.count && count < 7; ++i) {
            const V to = whole.corners[i];
            const double height = cross(direction, to - start);
            // An edge is walked there and back, but crosses once.
            if (mul(before, height) < 0 && (whole.count > 2 || i == 1))
                corners[count++] = from + (to - from) * (before / (before - height));
            if (height >= 0) corners[count++] = to;
            from = to;
            before = height;
        }
    }
};

/// The directed lines that have a face on their left. A triangle has its third twice.
template <int N>
    requires(N == 2)
struct Rim {
    using V = Vec<double, N>;

    V starts[4];
    V directions[4];

    RAUM_FAST static Rim of(const SupportFeature<N>& face) noexcept {
        const auto& [count, corner, first, second] = face;
        const double turn = copy_sign(1.0, cross(first, second));
        const bool is_triangle = count == 3;
        const V third = is_triangle ? second - first : second;
        return {{corner, corner, corner + first, corner + second},
                {first * turn, second * -turn, third * turn, (is_triangle ? third : -first) * turn}};
    }

    RAUM_FAST double height_of(const V& p, int side) const noexcept {
        return cross(directions[side], p - starts[side]);
    }

    /// At least how far `p` is inside.
    RAUM_FAST double inset_of(const V& p) const noexcept {
        double inset = largest<double>;
        unrolled<4>([&](int side) RAUM_LAMBDA {
            const double height = height_of(p, side);
            inset = height > 0 ? component_min(inset, height / sum_of_components(abs(directions[side]))) : 0;
        });
        return inset;
    }
};

/// The middle of what is left of `feature` when it is clipped to `face`.
template <int N>
    requires(N == 2)
RAUM_FAST SharedPoint<N> shared_with_face(const SupportFeature<N>& face, const SupportFeature<N>& feature) noexcept {
    Rim<N> rim = Rim<N>::of(face);
    bool is_cut[4]{};
    bool is_outside = false;
    unrolled<4>([&](int side) RAUM_LAMBDA {
        const Vec<double, N> rise{cross(rim.directions[side], feature.first),
                                  cross(rim.directions[side], feature.second)};
        const double height = rim.height_of(feature.corner, side);
        is_outside = is_outside || height + sum_of_components(component_max(rise, 0)) <= 0;
        is_cut[side] = height + sum_of_components(component_min(rise, 0)) < 0 && side < face.corner_count;
    });
    if (is_outside) return {};
    Vec<double, N> middle =
        feature.corner + (feature.first + feature.second) * (feature.corner_count == 3 ? 1.0 / 3 : 0.5);
    if (is_cut[0] || is_cut[1] || is_cut[2] || is_cut[3]) {
        Patch<N> parts[2] = {Patch<N>(feature), {}};
        int kept = 0;
        for (int side = 0; side < 4; ++side) {
            if (!is_cut[side]) continue;
            parts[1 - kept].clip(parts[kept], rim.starts[side], rim.directions[side]);
            kept = 1 - kept;
            if (parts[kept].count == 0) return {};
        }
        middle = parts[kept].middle();
    }
    return {middle, rim.inset_of(middle)};
}

/// Where two edges cross. The shifts that keep them crossed form a parallelogram, whose sides the inset is taken from.
template <int N>
    requires(N == 2)
RAUM_FAST SharedPoint<N> shared_by_edges(const SupportFeature<N>& a, const SupportFeature<N>& b) noexcept {
    const Vec<double, N> offset = b.corner - a.corner;
    const double area = cross(a.first, b.first);
    const Vec<double, N> areas = Vec<double, N>{cross(offset, b.first), cross(offset, a.first)} * copy_sign(1.0, area);
    const double least = min_component(component_min(areas, abs(area) - areas));
    if (least <= 0) return {};
    return {b.corner + b.first * (areas.y / abs(area)),
            least / sum_of_components(component_max(abs(a.first), abs(b.first)))};
}

/// Along a line with that unit normal, the features are intervals. The point is on the line through `b`.
template <int N>
    requires(N == 2)
RAUM_FAST SharedPoint<N> shared_point(const SupportFeature<N>& a, const SupportFeature<N>& b,
                                      const Vec<double, N>& normal) noexcept {
    const auto tangent = perpendicular(normal);
    const auto shadow_of = [&](const SupportFeature<N>& feature) RAUM_LAMBDA {
        const auto start = dot(tangent, feature.corner - b.corner);
        const auto end = start + dot(tangent, feature.first);
        return Shadow{component_min(start, end), component_max(start, end)};
    };
    auto own = shadow_of(a);
    auto other = shadow_of(b);
    const auto middle = mul(component_max(own.low, other.low) + component_min(own.high, other.high), 0.5);
    return {b.corner + tangent * middle, component_min(own.high - other.low, other.high - own.low)};
}

/// In the plane, a face with anything, or two edges.
template <int N>
    requires(N == 2)
RAUM_FAST SharedPoint<N> shared_in_plane(const SupportFeature<N>& a, const SupportFeature<N>& b) noexcept {
    const bool on_b = b.corner_count > 2;
    return on_b || a.corner_count > 2 ? shared_with_face(on_b ? b : a, on_b ? a : b) : shared_by_edges(a, b);
}

/// The point is on the plane through `b`, whose unit normal is given.
template <int N>
    requires(N == 3)
RAUM_FAST SharedPoint<N> shared_point(const SupportFeature<N>& a, const SupportFeature<N>& b,
                                      const Vec<double, N>& normal) noexcept {
    using FlatFeature = SupportFeature<N - 1>;
    if (a.corner_count + b.corner_count < 4) return {};
    const auto size = abs(normal);
    const bool drops_y = size.y >= component_max(size.x, size.z);
    const bool drops_x = !drops_y && size.x >= size.z;
    const auto flat = [&](const Vec<double, N>& v) RAUM_LAMBDA {
        return Vec<double, N - 1>{drops_x ? v.y : v.x, drops_x || drops_y ? v.z : v.y};
    };
    auto [p, inset] = shared_in_plane(FlatFeature{a.corner_count, flat(a.corner), flat(a.first), flat(a.second)},
                                      FlatFeature{b.corner_count, flat(b.corner), flat(b.first), flat(b.second)});
    const auto rise = dot(flat(normal), flat(b.corner) - p);
    if (drops_y) return {{p.x, b.corner.y + rise / normal.y, p.y}, inset};
    if (drops_x) return {{b.corner.x + rise / normal.x, p.x, p.y}, inset};
    return {{p.x, p.y, b.corner.z + rise / normal.z}, inset};
}

}  // namespace raum::detail::inline RAUM_ISA
