/// @file
/// Between single values and values of packs.
#pragma once

#include <raum/query/hit.hpp>
#include <raum/wide/pack.hpp>

namespace raum::detail {

/// A pack, or a vector, transform or shape of packs.
template <class X>
concept Packed = is_pack<NumberIn<X>>;

}  // namespace raum::detail

namespace raum::inline RAUM_ISA {

/// The value in one lane of a pack, or of a vector, transform or shape of packs.
template <detail::Packed X>
[[nodiscard]] RAUM_INLINE detail::WithScalar<X, float> lane_of(const X& x, int lane) noexcept {
    RAUM_ASSERT(lane >= 0 && lane < detail::NumberIn<X>::width, "lane_of: the lane is out of range");
    return detail::read_lane(x, lane);
}

/// The hit in one lane.
template <detail::Packed P, int N>
[[nodiscard]] RAUM_INLINE Hit<float, N> lane_of(const Hit<P, N>& h, int lane) noexcept {
    return {h.hit[lane], h.t[lane], lane_of(h.point, lane), lane_of(h.normal, lane), h.u[lane], h.v[lane]};
}

/// Reads one value for each lane: `load_lanes<F32x8>(pointer)` makes a `Vec3<F32x8>` of eight `Vec3f`.
template <Real P, detail::LanesOf<float> X>
    requires detail::is_pack<P>
[[nodiscard]] RAUM_INLINE detail::WithScalar<X, P> load_lanes(const X* values) noexcept {
    detail::WithScalar<X, P> x;
    for (int lane = 0; lane < P::width; ++lane) detail::write_lane(x, lane, values[lane]);
    return x;
}

/// Writes the value of each lane.
template <detail::Packed X>
RAUM_INLINE void store_lanes(const X& x, detail::WithScalar<X, float>* values) noexcept {
    for (int lane = 0; lane < detail::NumberIn<X>::width; ++lane) values[lane] = detail::read_lane(x, lane);
}

}  // namespace raum::inline RAUM_ISA
