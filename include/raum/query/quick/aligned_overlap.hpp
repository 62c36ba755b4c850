/// @file
/// The overlap tests among points, spheres and boxes along the axes, which take a few instructions.
#pragma once

#include <raum/geometry/aabb.hpp>
#include <raum/geometry/quick_route.hpp>
#include <raum/geometry/shapes.hpp>
#include <raum/geometry/sphere.hpp>
#include <raum/query/quick/quick_form.hpp>

namespace raum::detail::inline RAUM_ISA {

template <Floating T, int N>
RAUM_COLD bool rare_is_within_radius(Vec<T, N> v, T radius) noexcept {
    if (!is_finite(v)) return false;
    const T scale = unit_scale(component_max(max_component(abs(v)), radius));
    return radius >= 0 && length_squared(v * scale) <= RAUM_AS(T, (radius * scale) * (radius * scale));
}

/// Whether `length(v) <= radius`, without a square root. No product is fused, so every caller gets the same verdict.
template <Floating T, int N>
RAUM_FAST bool is_within_radius(const Vec<T, N>& v, T radius) noexcept {
    if (!RAUM_LIKELY(has_safe_square(radius))) return rare_is_within_radius(v, radius);
    T square = RAUM_AS(T, rounded(v.x * v.x) + rounded(v.y * v.y));
    if constexpr (N == 3) square += rounded(v.z * v.z);
    return RAUM_AS(T, square) <= RAUM_AS(T, radius * radius);
}

template <Floating T, int N>
RAUM_FAST bool exact_overlap(const Sphere<T, N>& a, const Sphere<T, N>& b) noexcept {
    const T radius = RAUM_AS(T, a.radius + b.radius);
    if constexpr (has_native_quad<T> && N == 3) {
        if (!RAUM_CONSTANT_EVALUATED() && RAUM_LIKELY(has_safe_square(a.radius) && has_safe_square(b.radius))) {
            // The same sum, with each sphere as one load.
            using Q = FastestQuad<T>;
            const Q offset = Q::make(a.center.x, a.center.y, a.center.z, a.radius) -
                             Q::make(b.center.x, b.center.y, b.center.z, b.radius);
            const Vec3<T> squares = to_vec3(offset.times_rounded(offset));
            return RAUM_AS(T, RAUM_AS(T, squares.x + squares.y) + squares.z) <= RAUM_AS(T, radius * radius);
        }
    }
    return is_within_radius(a.center - b.center, radius) && component_min(a.radius, b.radius) >= 0;
}

/// Whether no component of `a` is above that of `b`, and none is NaN.
template <Single T, int N>
RAUM_FAST bool is_at_most(const Vec<T, N>& a, const Vec<T, N>& b) noexcept {
    if constexpr (N == 2)
        return a.x <= b.x && a.y <= b.y;
    else
        return a.x <= b.x && a.y <= b.y && a.z <= b.z;
}

/// Whether each low side is at most each high side. An empty box fails against itself.
template <Single T, int N>
RAUM_FAST bool exact_overlap(const Aabb<T, N>& a, const Aabb<T, N>& b) noexcept {
    if constexpr (has_box_quads<T, N>) {
        if (!RAUM_CONSTANT_EVALUATED()) {
            const auto [a_low, a_high] = BoxQuads<T>::of(a);
            const auto [b_low, b_high] = BoxQuads<T>::of(b);
            return ((a_low <= a_high && a_low <= b_high && b_low <= a_high && b_low <= b_high).bits() & 0b111) == 0b111;
        }
    }
    return is_at_most(a.min, b.max) && is_at_most(b.min, a.max) && !a.is_empty() && !b.is_empty();
}

template <Single T, int N>
RAUM_FAST bool exact_overlap(const Aabb<T, N>& box, const Vec<T, N>& p) noexcept {
    return is_at_most(box.min, p) && is_at_most(p, box.max);
}

template <Floating T, int N>
RAUM_FAST bool exact_overlap(const Aabb<T, N>& box, const Sphere<T, N>& s) noexcept {
    return is_within_radius(s.center - clamp(s.center, box.min, box.max), s.radius) && is_at_most(box.min, box.max);
}

template <Floating T, int N>
RAUM_FAST bool exact_overlap(const Sphere<T, N>& s, const Vec<T, N>& p) noexcept {
    return is_within_radius(p - s.center, s.radius);
}

template <Single T, int N>
RAUM_FAST bool exact_overlap(const Vec<T, N>& a, const Vec<T, N>& b) noexcept {
    return a == b;
}

template <class A, class B>
concept HasExactOverlap = requires(const A& a, const B& b) { exact_overlap(a, b); };

/// Two points, spheres or boxes along the axes, in either order.
template <class A, class B>
concept AlignedPair = AnyShape<A> && ShapeLike<B, A> && (HasExactOverlap<A, B> || HasExactOverlap<B, A>);

template <AnyShape A, ShapeLike<A> B>
    requires AlignedPair<A, B>
RAUM_FAST bool aligned_overlap(const A& a, const B& b) noexcept {
    if constexpr (HasExactOverlap<A, B>)
        return exact_overlap(a, b);
    else
        return exact_overlap(b, a);
}

/// These pairs have no allowance for touching, so their test is always sure.
template <AnyShape A, ShapeLike<A> B>
    requires AlignedPair<A, B>
RAUM_FAST Verdict quick_overlap(QuickForm /*tag*/, const A& a, const B& b) noexcept {
    return aligned_overlap(a, b) ? Verdict::touching : Verdict::apart;
}

}  // namespace raum::detail::inline RAUM_ISA
