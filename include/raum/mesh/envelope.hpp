/// @file
/// A simple solid round a convex shape, which tells eight boxes or triangles at once how far it is from them.
///
/// Any direction gives a lower bound on a distance: the gap between two shadows on it. So the directions may be guessed
/// and rounded freely, and only the shadows need a margin.
#pragma once

#include <raum/mesh/placement.hpp>
#include <raum/wide/pack.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A segment that is centred on zero.
struct HalfAxis {
    Vec3f unit;
    float length;

    /// `v` comes from floats, so its square is in range. Zero gives zero.
    RAUM_FAST static HalfAxis of(const Vec3d& v) noexcept {
        const double length = sqrt(dot(v, v));
        return {Vec3f(v * divide_or(1.0, length, 0)), round_to<float>(length)};
    }
};

/// The points within `radius` of a point, a segment or a box, which has that many `Axes`.
template <int Axes>
struct Envelope {
    Vec3f center;
    float radius;
    std::array<HalfAxis, Axes> axes;  ///< The longest is first.

    /// From about the nearest point of the core to the point at `offset` from the centre.
    template <Real P>
    [[nodiscard]] RAUM_INLINE Vec3<P> way_to(Vec3<P> offset) const noexcept {
        for (const HalfAxis& axis : axes) {
            const Vec3<P> unit(axis.unit);
            offset -= unit * clamp(dot(offset, unit), P(-axis.length), P(axis.length));
        }
        return offset;
    }

    /// How far the core reaches from the centre along `n`, times the length of that.
    template <Real P>
    [[nodiscard]] RAUM_INLINE P core_reach(const Vec3<P>& n) const noexcept {
        P reach(0);
        for (const HalfAxis& axis : axes) reach = mul_add(abs(dot(n, Vec3<P>(axis.unit))), P(axis.length), reach);
        return reach;
    }
};

/// The number of axes in the envelope of a shape.
template <ConvexShape S>
inline constexpr int envelope_axes = 3;
template <SimplexShape S>
    requires(std::tuple_size_v<decltype(corners_of_core(std::declval<S>()))> < 3)
inline constexpr int envelope_axes<S> = std::tuple_size_v<decltype(corners_of_core(std::declval<S>()))> - 1;

/// A box round any core, along its longest chord, and the longest one across that. So it is thin if the core is.
template <Floating T>
[[nodiscard]] OrientedBox fitted_box(const Proxy<T>& core) noexcept {
    const auto chord_along = [&](const Vec3d& v) { return core.support(v) - core.support(-v); };
    const auto longer = [](const Vec3d& a, const Vec3d& b) { return dot(a, a) < dot(b, b) ? b : a; };
    Vec3d longest{};
    for (int axis = 0; axis < 3; ++axis) longest = longer(longest, chord_along(Vec3d::unit(axis)));
    const Vec3d first = normalize_or(longest, Vec3d::unit_x());
    const Vec3d u = any_orthogonal(first);
    const Vec3d v = cross(first, u);
    const auto width_along = [&](const Vec3d& side) {
        const Vec3d chord = chord_along(side);
        return Vec3d{dot(chord, u), dot(chord, v), 0};
    };
    const Vec3d widest = normalize_or(longer(width_along(u), width_along(v)), Vec3d::unit_x());
    const Vec3d second = u * widest.x + v * widest.y;

    OrientedBox box{};
    box.axes = Mat3d::from_columns(first, second, cross(first, second));
    for (int i = 0; i < 3; ++i) {
        const double high = dot(box.axes[i], core.support(box.axes[i]));
        const double low = dot(box.axes[i], core.support(-box.axes[i]));
        box.center += box.axes[i] * mul(high + low, 0.5);
        box.half_extents[i] = mul(high - low, 0.5);
    }
    return box;
}

/// The envelope in the mesh's own space, which there must be. The shape must be finite and not empty.
template <ConvexShape S, MeshPlace Place>
[[nodiscard]] Envelope<envelope_axes<S>> envelope_of(const S& shape, const Place& place) noexcept {
    const auto& held = hold(shape);
    const Proxy<float> core = proxy_of(held);
    Envelope<envelope_axes<S>> envelope{};
    Vec3d center = core.center;  // NOLINT(misc-const-correctness): a box changes it
    if constexpr (envelope_axes<S> == 1) {
        envelope.axes[0] = HalfAxis::of(place.inward(core.corners[1] - center));
    } else if constexpr (envelope_axes<S> == 3) {
        OrientedBox box{};
        if constexpr (BoxShape<S>)
            box = Traits<S>::oriented_box(shape);
        else
            box = fitted_box(core);
        center = box.center;
        for (std::size_t i = 0; i < 3; ++i) {
            envelope.axes[i] = HalfAxis::of(place.inward(box.axes[i] * box.half_extents[i]));
            if (envelope.axes[i].length > envelope.axes[0].length) std::swap(envelope.axes[i], envelope.axes[0]);
        }
    }
    envelope.center = Vec3f(place.inward(center - place.origin()));
    envelope.radius = round_to<float>(mul(core.radius, place.inward_stretch()));
    return envelope;
}

}  // namespace raum::detail::inline RAUM_ISA
