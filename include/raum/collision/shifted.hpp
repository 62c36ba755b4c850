/// @file
/// A convex shape at another place.
#pragma once

#include <raum/query/placed.hpp>

namespace raum::detail::inline RAUM_ISA {

/// One of raum's shapes that holds its place in fields. They are known by their fields, so that this header need not
/// declare `Cylinder` and `Cone`.
template <class S>
concept PlacedByFields =
    OwnShape<S> &&
    (requires(S s) { s.center; } || requires(S s) { s.min; } || requires(S s) { s.a; } || requires(S s) { s.apex; });

/// The shape moved by `offset`. It keeps its type where it can, and so its quick forms.
template <ConvexShape S>
RAUM_FUNC auto shifted(const S& shape, const PointOf<S>& offset) noexcept {
    if constexpr (is_same<S, PointOf<S>>) {
        return shape + offset;
    } else if constexpr (PlacedByFields<S>) {
        S s = shape;
        if constexpr (requires { s.center; }) s.center += offset;
        if constexpr (requires { s.min; }) s.min += offset;
        if constexpr (requires { s.max; }) s.max += offset;
        if constexpr (requires { s.a; }) s.a += offset;
        if constexpr (requires { s.b; }) s.b += offset;
        if constexpr (requires { s.c; }) s.c += offset;
        if constexpr (requires { s.apex; }) s.apex += offset;
        if constexpr (requires { s.base; }) s.base += offset;
        return s;
    } else {
        Affine<ScalarOf<S>, dimension_of<S>> shift;
        shift.origin = offset;
        return placed(shift, shape);
    }
}

template <ConvexShape S>
using Shifted = decltype(shifted(std::declval<const S&>(), std::declval<const PointOf<S>&>()));

}  // namespace raum::detail::inline RAUM_ISA
