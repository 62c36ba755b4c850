/// @file
/// Whether two shapes share a point.
#pragma once

#include <raum/query/pairs.hpp>

namespace raum::inline RAUM_ISA {

/// Whether any two shapes of one dimension share a point; touching counts. Where exact contact would be an accident, as
/// for a point on a triangle or two segments in 3D, a gap of a few roundings counts too. NaN overlaps nothing.
template <detail::AnyShape A = Vec3f, detail::ShapeLike<A> B = detail::PointOf<A>>
    requires(detail::Shape<A> || detail::AlignedPair<A, B>)
RAUM_FAST bool overlaps(const A& a, const B& b) noexcept {
    const detail::Verdict verdict = detail::quick_verdict(a, b);
    if constexpr (!detail::AlignedPair<A, B>) {
        if (verdict == detail::Verdict::unsure) return detail::separation_of(a, b, detail::Need::verdict).touches;
    }
    return verdict == detail::Verdict::touching;
}

}  // namespace raum::inline RAUM_ISA
