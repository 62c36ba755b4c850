/// @file
/// How a convex shape lies to another, or to a plane: what overlap, distance and contact all read.
#pragma once

#include <raum/geometry/plane.hpp>
#include <raum/query/convex/penetration.hpp>

namespace raum::detail::inline RAUM_ISA {

/// How much of a `Separation` is wanted. A routine may take `contact` as `depth`.
enum class Need : std::uint8_t {
    verdict,  ///< Only `touches`.
    points,   ///< The closest points, or a common point.
    depth,    ///< The closest points, or the shortest way out and the deepest points.
    contact,  ///< As `depth`, but only `touches` of shapes that are apart.
};

struct Separation {
    bool touches = false;
    double distance = largest<double>;  ///< Between the surfaces, and negative for a depth.
    Vec3d normal{};                     ///< Toward the first shape.
    Vec3d on_a{};
    Vec3d on_b{};
};

RAUM_FAST Separation swapped(const Separation& s) noexcept {
    return {s.touches, s.distance, 0 - s.normal, s.on_b, s.on_a};
}

RAUM_FUNC Separation no_separation(bool finite) noexcept {
    const Vec3d unknown = Vec3d::splat(not_a_number<double>);
    return finite ? Separation{} : Separation{false, unknown.x, unknown, unknown, unknown};
}

/// The separation of two cores that are `gap` apart, and have these radii round them.
RAUM_FAST Separation separation_at(const CoreSeparation& gap, double a_radius, double b_radius, bool touches,
                                   Need need) noexcept {
    if (touches && need == Need::points) {
        // The middle of what both shapes cover of the line between the cores.
        const auto along =
            mul(component_max(gap.distance - a_radius, 0.0) + component_min(b_radius, gap.distance), 0.5);
        const auto shared = gap.on_b + gap.normal * along;
        return {true, 0, gap.normal, shared, shared};
    }
    return {touches, gap.distance - (a_radius + b_radius), gap.normal,
            gap.on_b + gap.normal * (gap.distance - a_radius), gap.on_b + gap.normal * b_radius};
}

/// An order of shapes. Each pair is worked in this order, so swapping the arguments swaps the answer, ties included.
template <Floating T>
RAUM_FAST bool comes_before(const Proxy<T>& a, const Proxy<T>& b) noexcept {
    if (a.form != b.form) return a.form < b.form;
    for (int i = 0; i < 3; ++i) {
        if (a.center[i] != b.center[i]) return a.center[i] < b.center[i];
    }
    const Vec3d(&first)[3] = a.form == Form::box ? a.axes.columns : a.corners;
    const Vec3d(&second)[3] = b.form == Form::box ? b.axes.columns : b.corners;
    for (int i = 0; i < 9; ++i) {
        if (first[i / 3][i % 3] != second[i / 3][i % 3]) return first[i / 3][i % 3] < second[i / 3][i % 3];
    }
    return a.extent < b.extent;
}

/// How two cores lie, as far as is needed for shapes that touch if the cores are within `reach`.
template <Floating T>
RAUM_FUNC CoreSeparation core_separation(const MinkowskiDifference<T>& set, double reach, Need need,
                                         Simplex* guess = nullptr) noexcept {
    const CoreSeparation gap =
        gjk_distance(set, Vec3d::zero(), need == Need::verdict ? reach : Maybe<double>(), true, guess);
    const bool needs_depth = need == Need::depth || need == Need::contact;
    return needs_depth && gap.distance <= reach && gap.normal == Vec3d::zero() ? penetration(set) : gap;
}

/// The support map of a shape in float that has a quicker search of its own, for the pairs that it is in.
class GuidedMap : public SupportMap {
public:
    /// Stands for `core_separation`.
    [[nodiscard]] virtual CoreSeparation separation(const MinkowskiDifference<float>& set, double reach,
                                                    Need need) const noexcept = 0;
    /// Stands for `gjk_cast`, with the radii of the shapes.
    [[nodiscard]] virtual Impact cast(const MinkowskiDifference<float>& set, const Vec3d& motion, double t,
                                      double t_max, double least_slope) const noexcept = 0;

    /// That of either shape, or null.
    RAUM_FAST static const GuidedMap* of(const Proxy<float>& a, const Proxy<float>& b) noexcept {
        return static_cast<const GuidedMap*>(b.is_guided ? b.support_map : a.is_guided ? a.support_map : nullptr);
    }

protected:
    constexpr ~GuidedMap() = default;
};

template <Floating T>
RAUM_FAST CoreSeparation guided_separation(const MinkowskiDifference<T>& set, double reach, Need need) noexcept {
    if constexpr (is_same<T, float>) {
        if (const GuidedMap* guide = GuidedMap::of(*set.a, *set.b)) return guide->separation(set, reach, need);
    }
    return core_separation(set, reach, need);
}

template <Floating T>
RAUM_FUNC Separation separation_between(const Proxy<T>& a, const Proxy<T>& b, Need need) noexcept {
    if (!a.is_usable() || !b.is_usable())
        return no_separation(a.form != Form::not_finite && b.form != Form::not_finite);
    if (comes_before(b, a)) return swapped(separation_between(b, a, need));

    const double reach = a.radius + b.radius + touching_slack(a, b);
    const CoreSeparation gap = guided_separation(MinkowskiDifference<T>::of(a, b), reach, need);
    const bool touches = gap.distance <= reach;
    if (need == Need::verdict || (need == Need::contact && !touches)) return {touches};
    return separation_at(gap, a.radius, b.radius, touches, need);
}

/// The way out is to the side that more of the shape is on, or else to the front.
template <Floating T>
RAUM_FUNC Separation separation_between(const Proxy<T>& a, const Plane<T>& plane, Need need) noexcept {
    if (!a.is_usable() || !is_finite(plane)) return no_separation(a.form != Form::not_finite && is_finite(plane));
    const Vec3d front(plane.normal);
    const Vec3d unit = normalize(front);
    const double per_length = divide_or(1.0, dot(front, unit), 0);
    const auto height_of = [&](const Vec3d& p) {
        return mul(dot(front, p) + static_cast<double>(plane.d), per_length);
    };
    const Vec3d low = a.support(-front) - unit * a.radius;
    const Vec3d high = a.support(front) + unit * a.radius;
    const double lowest = height_of(low);
    const double highest = height_of(high);

    // A plane in a T is itself only within a few roundings of the one that was meant.
    const double slack = mul(a.extent + static_cast<double>(abs(plane.d)), rounding_slack<T>);
    const bool in_front = lowest + highest >= (highest - lowest <= slack ? -slack : 0);
    const double distance = in_front ? lowest : -highest;
    const Vec3d normal = in_front ? unit : 0 - unit;
    if (distance <= slack && need == Need::points) {
        const Vec3d shared = lerp(low, high, saturate(divide_or(lowest, lowest - highest, 0)));
        return {true, 0, normal, shared, shared};
    }
    const Vec3d on_a = in_front ? low : high;
    return {distance <= slack, distance, normal, on_a, on_a - normal * distance};
}

}  // namespace raum::detail::inline RAUM_ISA
