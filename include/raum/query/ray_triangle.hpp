/// @file
/// Ray against triangle, watertight.
// Whether a ray hits is decided as if in exact arithmetic, so two triangles always agree about an edge or a vertex
// that they share, with or without fused products. The quantities of Moeller and Trumbore (1997) are computed with a
// bound on their rounding error, and only the rare rays that come within that bound take the exact path.
#pragma once

#include <raum/query/ray_by_lane.hpp>
#include <raum/query/ray_triangle_exact.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The error of a triple product, as a share of the sum of its terms. Each suffers at most 8 roundings of half an
/// epsilon, the third weight 2 more, and 2 are left for computing the bound itself.
template <Real T>
RAUM_CONSTANT Element<T> volume_error = 6 * epsilon<T>;

/// Added to each length, so that a bound of three of them, 2^-96 times the above, exceeds any error from underflow.
RAUM_CONSTANT float least_length = 0x1p-32f;

/// The share of its terms that the divisor of t, u and v must keep: cancellation may cost it 9 of its bits.
RAUM_CONSTANT float reliable_share = 0x1p-9f;

/// A ray against a triangle in rounded arithmetic. NaN is never certain.
template <Real T>
struct TriangleEstimate {
    Vec3<T> normal;    ///< cross(b - a, c - a)
    Vec3<T> tuv;       ///< t, u and v, times `total`.
    T total;           ///< dot(direction, normal)
    MaskOf<T> misses;  ///< Where the ray is certain to miss.
    MaskOf<T> hits;    ///< Where t and the weights are certain to have one sign.
    T reliable_total;  ///< Below this, cancellation has cost `total` too many bits.
};

template <Quad Q, Real T = typename Q::Scalar>
RAUM_FAST TriangleEstimate<T> estimate_crossing(const Ray<T>& ray, const Triangle<T>& triangle) noexcept {
    // Four neighbouring scalars are one load. No last lane reaches a result.
    const auto& [p, q, r] = triangle;
    const Q a = Q::make(p.x, p.y, p.z, q.x);
    const Q b = Q::make(q.x, q.y, q.z, r.x);
    const Q c = shuffle<1, 2, 3, 3>(Q::make(q.z, r.x, r.y, r.z));
    const Q origin = Q::make(ray.origin.x, ray.origin.y, ray.origin.z, ray.direction.x);
    const Q z_and_direction = Q::make(ray.origin.z, ray.direction.x, ray.direction.y, ray.direction.z);

    // A suffix gives the order of the lanes. Each cross product is left in an order that its partners already have.
    const Q direction = shuffle<1, 2, 3, 3>(z_and_direction);
    const Q direction_zxy = shuffle<3, 1, 2, 2>(z_and_direction);
    const Q offset = a - origin;
    const Q offset_zxy = shuffle<2, 0, 1, 1>(offset);
    const Q from_b = a - b;
    const Q from_b_yzx = shuffle<1, 2, 0, 0>(from_b);
    const Q to_c = c - a;
    const Q to_c_yzx = shuffle<1, 2, 0, 0>(to_c);
    const Q normal_zxy = to_c * from_b_yzx - to_c_yzx * from_b;
    const Q moment_yzx = offset_zxy * direction - offset * direction_zxy;

    // t and the three barycentric weights, times `total`. The ray hits if no two of them have opposite signs.
    const Q total_terms = direction_zxy * normal_zxy;
    const Q u_terms = to_c_yzx * moment_yzx;
    const Q v_terms = from_b_yzx * moment_yzx;
    const Q volumes = sum_three_lanes(offset_zxy * normal_zxy, u_terms, v_terms, total_terms - u_terms - v_terms);
    const T total = total_terms.template lane<0>() + total_terms.template lane<1>() + total_terms.template lane<2>();

    // The terms of a triple product add up to no more than the product of the Manhattan lengths: edges, reach and edges
    // for t, and edges, speed and reach for a weight.
    const Q edges = from_b.magnitudes() + to_c.magnitudes();
    const Q reach = offset.magnitudes() + edges;
    const Q lengths = sum_three_lanes(edges, direction.magnitudes(), reach) + Q::splat(T(least_length));
    const Q sizes = lengths * shuffle<2, 2, 1, 0>(lengths) * shuffle<0, 0, 0, 1>(lengths);
    const Q errors = sizes * Q::splat(T(volume_error<T>));
    const T edge_length = lengths.template lane<0>();
    const T reliable_total = mul(mul(edge_length, edge_length), lengths.template lane<1>() * T(reliable_share));

    const auto positive = volumes > errors;
    const auto negative = -volumes > errors;
    return {.normal = to_vec3(shuffle<1, 2, 0, 0>(normal_zxy)),
            .tuv = to_vec3(volumes),
            .total = total,
            .misses = positive.any() && negative.any(),
            .hits = positive.all() || negative.all(),
            .reliable_total = reliable_total};
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Where the ray meets the triangle, from either side, with 0 <= t <= t_max. Edges and corners count, and no ray slips
/// between triangles that share them. A ray in the triangle's plane misses, as does any ray if the area is zero.
template <Real T>
RAUM_FAST Hit<T> raycast(const Ray<T>& ray, const Triangle<T>& triangle,
                         const detail::Given<T>& t_max = detail::unlimited<T>) noexcept {
    const detail::TriangleEstimate<T> e = RAUM_ON_QUADS(T, detail::estimate_crossing, ray, triangle);
    if (all_of(e.misses)) return {};

    const auto certain = e.hits && abs(e.total) > e.reliable_total;
    Vec3<T> tuv = e.tuv;
    Vec3<T> normal = e.normal;  // NOLINT(misc-const-correctness): only single rays change it
    if constexpr (Floating<T>) {
        if (RAUM_LIKELY(certain)) {
            tuv = tuv / e.total;
        } else {
            const Hit<T> exact = detail::exact_raycast(ray, triangle, t_max);
            if (!exact) return {};
            tuv = {exact.t, exact.u, exact.v};
            normal = exact.normal;
        }
    } else {
        if (!RAUM_LIKELY(all_of(certain || e.misses))) return detail::raycast_by_lane(ray, triangle, t_max);
        tuv = tuv / select(certain, e.total, T(1));
    }
    const auto hit = !e.misses && tuv.x <= component_min(t_max, T(detail::largest<T>));
    if (!RAUM_LIKELY(any_of(hit))) return {};
    return detail::clear_misses(Hit<T>{hit, tuv.x, ray.point_at(tuv.x), normalize(normal), tuv.y, tuv.z});
}

}  // namespace raum::inline RAUM_ISA
