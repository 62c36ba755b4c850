/// @file
/// Functions whose steps depend too much on their input for a wide form. On packs they run one lane at a time.
#pragma once

#include <raum/query/ray_by_lane.hpp>
#include <raum/query/ray_outline.hpp>
#include <raum/transform/slerp.hpp>
#include <raum/wide/pack.hpp>

namespace raum::inline RAUM_ISA {

/// `raycast` in each lane, on a 2D segment, line or triangle.
template <Real P, detail::OneOf<Segment2<P>, Line2<P>, Triangle2<P>> Shape>
    requires detail::is_pack<P>
[[nodiscard]] RAUM_INLINE Hit2<P> raycast(const Ray2<P>& ray, const Shape& shape,
                                          const detail::Given<P>& t_max = detail::unlimited<P>) noexcept {
    return detail::raycast_by_lane(ray, shape, t_max);
}

/// `rotate_toward` in each lane.
template <Real P>
    requires detail::is_pack<P>
[[nodiscard]] RAUM_INLINE Quat<P> rotate_toward(const Quat<P>& from, const Quat<P>& to,
                                                const detail::Given<Angle<P>>& max_angle) noexcept {
    return detail::Lanes<P>::map([](const auto&... lane) { return rotate_toward(lane...); }, from, to, max_angle);
}

}  // namespace raum::inline RAUM_ISA
