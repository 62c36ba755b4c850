/// @file
/// Whether two shapes share a point.
#pragma once

#include <raum/query/pairs.hpp>
#include <raum/query/quick/filtered_overlap.hpp>
#include <raum/query/quick/plane_overlap.hpp>

namespace raum::detail::inline RAUM_ISA {

template <Shape A, ShapeLike<A> B>
RAUM_COLD bool careful_overlap(const A& a, const B& b) noexcept {
    return separation_of(a, b, Need::verdict).touches;
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Whether any two shapes of one dimension share a point; touching counts. Where exact contact would be an accident, as
/// for a point on a triangle or two segments in 3D, a gap of a few roundings counts too. NaN overlaps nothing.
template <detail::AnyShape A = Vec3f, detail::ShapeLike<A> B = detail::PointOf<A>>
    requires(detail::Shape<A> || detail::AlignedPair<A, B>)
RAUM_FAST bool overlaps(const A& a, const B& b) noexcept {
    const detail::Verdict verdict = detail::quick_verdict(a, b);
    if constexpr (!detail::HasQuickOverlap<A, B> && !detail::HasQuickOverlap<B, A>) {
        return detail::separation_of(a, b, detail::Need::verdict).touches;
    } else if constexpr (!detail::AlignedPair<A, B>) {
        if (!RAUM_LIKELY(verdict != detail::Verdict::unsure)) return detail::careful_overlap(a, b);
    }
    return verdict == detail::Verdict::touching;
}

}  // namespace raum::inline RAUM_ISA
