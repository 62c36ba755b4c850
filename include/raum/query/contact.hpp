/// @file
/// How deep two shapes overlap, and the way out.
#pragma once

#include <raum/query/overlaps.hpp>
#include <raum/query/sheets.hpp>

namespace raum {

/// The result of `contact_between`.
template <Floating T, int N>
struct Contact {
    using Scalar = T;  ///< The number type.

    Vec<T, N> point;   ///< Halfway between the deepest points of the two shapes.
    Vec<T, N> normal;  ///< The unit direction in which the first shape leaves the second soonest.
    T depth;           ///< How far it must go; zero if they only touch.

    /// Compares the fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const Contact&) const noexcept = default;
};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

template <Floating T, int N>
RAUM_FUNC std::optional<Contact<T, N>> contact_of(const Separation& s) noexcept {
    if (!s.touches || !is_finite(s.normal) || s.normal == Vec3d::zero()) return std::nullopt;
    return Contact<T, N>{narrow<T, N>(s.on_a / 2 + s.on_b / 2), narrow<T, N>(s.normal),
                         round_to<T>(component_max(0 - s.distance, 0.0))};
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The contact of two shapes, at least one of them bounded, if they overlap: moving `a` by `normal * depth` leaves them
/// only touching. That is still a contact, of no depth, so do not loop until there is none. A plane or a triangle has
/// two sides, and is left by the nearer.
template <detail::Shape A = Vec3f, detail::ShapeLike<A> B = detail::PointOf<A>>
    requires(detail::BoundedShape<A> || detail::BoundedShape<B>)
RAUM_FUNC std::optional<Contact<detail::ScalarOf<A>, detail::dimension_of<A>>> contact_between(const A& a,
                                                                                               const B& b) noexcept {
    using T = detail::ScalarOf<A>;
    constexpr int n = detail::dimension_of<A>;
    if (detail::quick_verdict(a, b) == detail::Verdict::apart) return std::nullopt;
    return detail::contact_of<T, n>(detail::contact_separation(a, b));
}

}  // namespace raum::inline RAUM_ISA
