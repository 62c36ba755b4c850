/// @file
/// A ray cast on packs, one lane at a time: for what is rare or has no wide form.
#pragma once

#include <raum/query/hit.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A `Hit` of numbers alone, which is what can be moved between lanes.
template <Real T, int N>
struct LaneHit {
    using Scalar = T;

    T hit_count;  ///< 1 or 0.
    T t;
    Vec<T, N> point;
    Vec<T, N> normal;
    T u;
    T v;
};

template <Real P, int N, Flat S>
RAUM_FAST Hit<P, N> raycast_by_lane(const Ray<P, N>& ray, const S& shape, const P& t_max) noexcept {
    const auto cast = [](const auto&... lane) {
        const auto h = raycast(lane...);
        return LaneHit<float, N>{h.hit ? 1.0f : 0.0f, h.t, h.point, h.normal, h.u, h.v};
    };
    const LaneHit<P, N> h = Lanes<P>::map(cast, ray, shape, t_max);
    return {h.hit_count > P(0), h.t, h.point, h.normal, h.u, h.v};
}

}  // namespace raum::detail::inline RAUM_ISA
