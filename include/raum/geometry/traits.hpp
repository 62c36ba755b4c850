/// @file
/// How a shape says what it is. A point is the simplest example.
#pragma once

#include <raum/core/vec_products.hpp>

#include <array>

namespace raum::detail::inline RAUM_ISA {

enum class Family : std::uint8_t { none, convex, endless, plane, polygon };

/// Each of raum's shapes specialises this in its own header, from `TraitsBase`. A bounded shape is a core with a radius
/// round it, and has these static functions:
///
/// - `bounds(shape)`, and `reach(shape, normal)`: the greatest `dot(normal, p)` of its points, for a unit normal.
/// - One description of its core, in the order of speed: up to three `corners(shape)`; an `oriented_box(shape)`; or
///   `support(shape, direction)` with `inner_point(shape)`, both in double.
/// - Optionally `corners(shape)` of any number, whose hull is the core, and `covariance(shape)` for its inertia.
/// - Optionally `supporting_face(shape, direction, face)` for manifolds, as `geometry/supporting_face.hpp` describes.
template <class S>
struct ShapeTraits {
    using Point = void;
    static constexpr Family family = Family::none;
};

/// What holds for a shape that says nothing else.
template <class V, Family F = Family::convex>
struct TraitsBase {
    using Point = V;
    static constexpr Family family = F;
    /// Whether its `support` can give endlessly many points.
    static constexpr bool is_curved = false;
    /// Whether its `support` is rounded to its own number type.
    static constexpr bool is_rough = false;

    template <class S>
    RAUM_FAST static typename V::Scalar radius(const S& /*shape*/) noexcept {
        return {};
    }
    /// NaN is not negative.
    template <class S>
    RAUM_FAST static MaskOf<typename V::Scalar> has_negative_size(const S& /*shape*/) noexcept {
        return false;
    }
};

template <Numeric T, int N>
    requires(N < 4)
struct ShapeTraits<Vec<T, N>> : TraitsBase<Vec<T, N>> {
    RAUM_FAST static Aabb<T, N> bounds(const Vec<T, N>& p) noexcept { return {p, p}; }
    RAUM_FAST static auto reach(const Vec<T, N>& p, const Vec<T, N>& normal) noexcept { return dot(normal, p); }
    RAUM_FAST static std::array<Vec<T, N>, 1> corners(const Vec<T, N>& p) noexcept { return {p}; }
};

}  // namespace raum::detail::inline RAUM_ISA
