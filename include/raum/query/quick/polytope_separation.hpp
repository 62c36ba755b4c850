/// @file
/// Verdicts and contacts among segments, capsules, triangles and boxes, worked in the space of the second shape.
#pragma once

#include <raum/query/quick/aligned_separation.hpp>
#include <raum/query/quick/box_axes.hpp>
#include <raum/query/quick/polytope_gap.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The gap beyond which shapes that are not thin are surely apart, relative to their `field_extent`. The general
/// routine allows `working_slack` of its own extent, which beside an `Aabb` is up to 32 times that. The rest is to
/// spare.
RAUM_CONSTANT double solid_slack = 256 * working_slack;

/// An `Aabb` is cut off at this many times the `field_extent` of the other shape, so that far sides do not drown the
/// answer. That shape reaches under three times as far, so it meets no cut unless it moves by over half of this.
RAUM_CONSTANT double cut_ratio = 8;

/// Whether there is an extent, and a product of eight lengths from 2^-53 of it to a few times it fits in a double.
template <Floating T>
RAUM_FAST bool is_moderate_extent(Maybe<T> extent) noexcept {
    const double size = *extent;
    return size >= 0x1p-64 && size <= 0x1p64;
}

/// The space of a shape, which is turned by `axes` only if it is an `Obb`.
template <bool IsTurned>
struct LocalSpace {
    Vec3d origin;
    Mat3d axes = Mat3d::identity();

    RAUM_FAST Vec3d direction_in(const Vec3d& v) const noexcept { return IsTurned ? transpose(axes) * v : v; }
    RAUM_FAST Vec3d direction_out(const Vec3d& v) const noexcept { return IsTurned ? axes * v : v; }
    RAUM_FAST Vec3d in(const Vec3d& p) const noexcept { return direction_in(p - origin); }
    /// A point becomes a segment of no length.
    RAUM_FAST Corners<2> in(const Corners<1>& core) const noexcept { return {{in(core.at[0]), in(core.at[0])}}; }
    RAUM_FAST Corners<2> in(const Corners<2>& core) const noexcept { return {{in(core.at[0]), in(core.at[1])}}; }
    RAUM_FAST Corners<3> in(const Corners<3>& core) const noexcept {
        return {{in(core.at[0]), in(core.at[1]), in(core.at[2])}};
    }
    RAUM_FAST OrientedBox in(const OrientedBox& box) const noexcept {
        return {in(box.center), box.half_extents,
                Mat3d::from_columns(direction_in(box.axes[0]), direction_in(box.axes[1]), direction_in(box.axes[2]))};
    }
    RAUM_FAST CoreSeparation out(const CoreSeparation& gap) const noexcept {
        return {origin + direction_out(gap.on_b), direction_out(gap.normal), gap.distance};
    }
};

/// `slack` is the gap, relative to the `field_extent`, beyond which the shapes are surely apart.
template <CoredBy<Corners<1>, Corners<2>, Corners<3>> A, CoredBy<Corners<2>, Corners<3>> B>
RAUM_FUNC Separation simplex_separation(const A& a, const B& b, double slack, Need need) noexcept {
    const auto extent = field_extent(a, b);
    if (need == Need::points || !is_moderate_extent(extent)) return general_separation(a, b, need);
    const LocalSpace<false> space{wide_core(b).at[0]};
    const TouchingBand band{radius_of(a) + radius_of(b), mul<double>(*extent, touching_noise),
                            mul<double>(*extent, slack)};
    const auto gap = polytope_gap<dimension_of<A>>(space.in(wide_core(a)), space.in(wide_core(b)), band, need);
    if (!gap) return general_separation(a, b, need);
    return separation_at(space.out(*gap), radius_of(a), radius_of(b), band.touches(gap->distance), need);
}

template <CoredBy<Corners<2>, Corners<3>> A, Floating T, int N>
RAUM_FAST Separation quick_separation(QuickForm /*tag*/, const A& a, const Triangle<T, N>& b, Need need) noexcept {
    return simplex_separation(a, b, solid_slack, need);
}

/// Whether `a` is a box that is turned as the box `b` is.
template <ConvexShape A, Floating T, int N>
RAUM_FAST bool is_turned_like([[maybe_unused]] const A& a, [[maybe_unused]] const Obb<T, N>& b) noexcept {
    if constexpr (CoredBy<A, OrientedBox>)
        return a.rotation == b.rotation;
    else
        return false;
}

template <ConvexShape A, Floating T, int N>
RAUM_FAST bool is_turned_like(const A& a, const Aabb<T, N>& /*b*/) noexcept {
    return is_turned_like(a, Obb<T, N>{});
}

/// The gap between the core of `a` and a box with the half extents `half` in `space`, and in that space.
template <ConvexShape A, bool IsTurned>
RAUM_FAST Maybe<CoreSeparation> gap_to_box(const A& a, const LocalSpace<IsTurned>& space, const Vec3d& half,
                                           [[maybe_unused]] bool is_parallel, const TouchingBand& band,
                                           Need need) noexcept {
    if constexpr (CoredBy<A, OrientedBox>) {
        if (is_parallel) {
            const Aabbd own = Aabbd::from_center(space.in(widen(a.center)), widen(a.half_extents));
            const CoreSeparation gap = aligned_gap<dimension_of<A>>(own, {-half, half}, need);
            if (!band.touches(gap.distance) && !band.is_apart(gap.distance)) return std::nullopt;
            return gap;
        }
    }
    return polytope_gap<dimension_of<A>>(space.in(wide_core(a)), CenteredBox{half}, band, need);
}

template <CoredBy<Corners<2>, Corners<3>, OrientedBox> A, Floating T, int N>
RAUM_FUNC Separation quick_separation(QuickForm /*tag*/, const A& a, const Obb<T, N>& b, Need need) noexcept {
    const bool is_parallel = is_turned_like(a, b);
    const auto extent = field_extent(a, b);
    if ((need == Need::points && !is_parallel) || !is_moderate_extent(extent)) return general_separation(a, b, need);
    const LocalSpace<true> space{widen(b.center), wide_axes_of(b)};
    const TouchingBand band{radius_of(a), mul<double>(*extent, touching_noise), mul<double>(*extent, solid_slack)};
    const auto gap = gap_to_box(a, space, widen(b.half_extents), is_parallel, band, need);
    if (!gap) return general_separation(a, b, need);
    return separation_at(space.out(*gap), band.radii, 0, band.touches(gap->distance), need);
}

template <CoredBy<Corners<2>, Corners<3>, OrientedBox> A, Floating T, int N>
RAUM_FUNC Separation quick_separation(QuickForm /*tag*/, const A& a, const Aabb<T, N>& b, Need need) noexcept {
    const bool is_parallel = is_turned_like(a, b);
    const auto extent = field_extent(a, a);
    if ((need == Need::points && !is_parallel) || !is_moderate_extent(extent) || !has_finite_point(b))
        return general_separation(a, b, need);
    const auto cut = mul<double>(*extent, cut_ratio);
    const Vec3d low = clamp(widen(b.min), -cut, cut);
    const Vec3d high = clamp(widen(b.max), -cut, cut);
    const LocalSpace<false> space{(low + high) / 2};
    const TouchingBand band{radius_of(a), mul<double>(*extent, touching_noise), mul<double>(*extent, solid_slack)};
    const auto gap = gap_to_box(a, space, (high - low) / 2, is_parallel, band, need);
    if (!gap || abs(gap->distance) > cut / 2) return general_separation(a, b, need);
    return separation_at(space.out(*gap), band.radii, 0, band.touches(gap->distance), need);
}

}  // namespace raum::detail::inline RAUM_ISA
