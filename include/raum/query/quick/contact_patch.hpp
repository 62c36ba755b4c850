/// @file
/// Where two polytopes meet once the first has been moved out of the second: the supporting feature of the first,
/// clipped by the sides of the second (Sutherland and Hodgman, "Reentrant Polygon Clipping", 1974).
#pragma once

#include <raum/query/quick/separating_axes.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A point, a segment, or the corners of a convex polygon in their order.
template <Floating T>
struct ContactPatch {
    static constexpr int capacity = 10;  ///< A face of a box, and one more corner for each side of another.
    Vec3<T> at[capacity];
    int count = 0;

    RAUM_INLINE constexpr void add(const Vec3<T>& p) noexcept { at[count++] = p; }

    /// Keeps the part where `height(p)` is not positive.
    template <class Height>
        requires std::is_invocable_r_v<T, Height, Vec3<T>>
    RAUM_INLINE constexpr void clip(const Height& height) noexcept {
        T heights[capacity];
        T highest = 0;
        for (int i = 0; i < count; ++i) {
            heights[i] = height(at[i]);
            highest = component_max(highest, heights[i]);
        }
        if (highest > 0) cut(heights);
    }

    /// It works in place. A convex patch gains one corner at most, so no corner is overwritten before it is read.
    constexpr void cut(const T (&heights)[capacity]) noexcept {
        const int corners = count;
        Vec3<T> from = at[corners - 1];
        Vec3<T> to = at[0];
        count = 0;
        for (int before = corners - 1, i = 0; i < corners; before = i++) {
            const Vec3<T> next = i + 1 < corners ? at[i + 1] : to;
            // A segment has one edge, where a polygon of two corners would have two.
            if ((heights[before] > 0) != (heights[i] > 0) && (corners > 2 || i == 1))
                add(from + (to - from) * (heights[before] / (heights[before] - heights[i])));
            if (heights[i] <= 0 && count <= i + 1) add(to);
            from = to;
            to = next;
        }
    }
};

/// Fills an empty patch with the corner, edge or face that is lowest along `up`, within `tolerance`, less `offset`.
template <int Count>
RAUM_INLINE constexpr void add_lowest_feature(ContactPatch<double>& patch, const Corners<Count>& core, const Vec3d& up,
                                              const Vec3d& offset, double tolerance) noexcept {
    const double level = shadow_on(up, core).low + tolerance;
    for (const Vec3d& corner : core.at) {
        patch.at[patch.count] = corner - offset;
        patch.count += dot(up, corner) <= level ? 1 : 0;
    }
}

template <Floating T>
RAUM_INLINE constexpr void add_lowest_feature(ContactPatch<T>& patch, const OrientedBox& box, const Vec3d& up,
                                              const Vec3d& offset, double tolerance) noexcept {
    // Which way is down along each axis; zero if it is level.
    const auto down = [&](int i) RAUM_LAMBDA {
        const double rise = mul(dot(up, box.axes[i]), box.half_extents[i]);
        return abs(rise) <= tolerance && box.half_extents[i] > tolerance ? 0 : copy_sign(box.half_extents[i], -rise);
    };
    const Vec3d to_middle{down(0), down(1), down(2)};
    const Vec3d middle = (box.center - offset) + box.axes * to_middle;
    // Of the half extents along level axes, one goes to `u` and the other to `v`.
    const Vec3d level = box.half_extents - abs(to_middle);
    const Vec3d u = box.axes * Vec3d{level.x, level.x > 0 ? 0 : level.y, 0};
    const Vec3d v = box.axes * Vec3d{0, level.x > 0 ? level.y : 0, level.z};
    patch.add(middle + u + v);
    if (u != Vec3d::zero() && v != Vec3d::zero()) {
        patch.add(middle + u - v);
        patch.add(middle - u - v);
        patch.add(middle - u + v);
    } else if (level != Vec3d::zero()) {
        patch.add(middle - u - v);
    }
}

/// Keeps what is within about `margin` of a core. Of a segment, only the ends clip.
template <int N>
constexpr void clip_by(ContactPatch<double>& patch, const CenteredBox& box, double margin) noexcept {
    Vec3d reach{};
    for (int i = 0; i < patch.count; ++i) reach = component_max(reach, abs(patch.at[i]));
    for (int i = 0; i < N; ++i) {
        const double side = box.half_extents[i] + margin;
        if (reach[i] <= side) continue;
        patch.clip([&](const Vec3d& p) RAUM_LAMBDA { return p[i] - side; });
        patch.clip([&](const Vec3d& p) RAUM_LAMBDA { return -p[i] - side; });
    }
}

template <int N, int Count>
constexpr void clip_by(ContactPatch<double>& patch, const Corners<Count>& core, double margin) noexcept {
    const auto clip = [&](const Vec3d& outward, const Vec3d& corner) RAUM_LAMBDA {
        const double side = mul_add(max_component(abs(outward)), margin, dot(outward, corner));
        patch.clip([&](const Vec3d& p) RAUM_LAMBDA { return dot(outward, p) - side; });
    };
    if constexpr (Count == 2) {
        clip(edge_of(core, 0), core.at[1]);
        clip(-edge_of(core, 0), core.at[0]);
    } else {
        const Vec3d normal = stable_cross(edge_of(core, 0), edge_of(core, 1));
        for (int i = 0; i < 3; ++i) clip(cross(edge_of(core, i), normal), core.at[i]);
        if constexpr (N == 3) {
            clip(normal, core.at[0]);
            clip(-normal, core.at[0]);
        }
    }
}

/// The corner of a core that is highest along `up`, if no other comes within `tolerance` of it.
template <int N>
RAUM_FAST Maybe<Vec3d> only_top_of(const CenteredBox& box, const Vec3d& up, double tolerance) noexcept {
    const Vec3d& half = box.half_extents;
    if (min_component(narrow<double, N>(abs(up) * half)) <= tolerance) return std::nullopt;
    return Vec3d{copy_sign(half.x, up.x), copy_sign(half.y, up.y), copy_sign(half.z, up.z)};
}

template <int N, int Count>
RAUM_FAST Maybe<Vec3d> only_top_of(const Corners<Count>& core, const Vec3d& up, double tolerance) noexcept {
    ContactPatch<double> top;
    add_lowest_feature(top, core, -up, Vec3d::zero(), tolerance);
    if (top.count != 1) return std::nullopt;
    return top.at[0];
}

/// A point of `b`, and how far it is on any axis from the point of `a` that it should meet.
struct Witness {
    Vec3d on_b;
    double miss;
};

/// The middle of where `b` meets `a`, once that has moved by `-distance` along the unit `normal`. Heights that differ
/// by `tolerance` are level. If they do not meet there, it misses by the largest number.
template <int N, PolytopeCore A, PolytopeCore B>
RAUM_FAST Witness patch_middle(const A& a, const B& b, const Vec3d& normal, double distance,
                               double tolerance) noexcept {
    const Vec3d offset = normal * distance;
    ContactPatch<double> patch;
    add_lowest_feature(patch, a, normal, offset, tolerance);
    if (patch.count > 1) {
        if (const auto top = only_top_of<N>(b, normal, tolerance))
            return {*top, extent_of(nearest_in_core(a, *top + offset) - (*top + offset))};
        // The feature's corners are up to `tolerance` above b, and are rounded besides.
        clip_by<N>(patch, b, mul(tolerance, 2));
    }
    if (patch.count == 0) return {{}, largest<double>};
    Vec3d sum = patch.at[0];
    for (int i = 1; i < patch.count; ++i) sum += patch.at[i];
    const Vec3d middle = sum / static_cast<double>(patch.count);
    const Vec3d on_b = nearest_in_core(b, middle);
    return {on_b, extent_of(on_b - middle)};
}

}  // namespace raum::detail::inline RAUM_ISA
