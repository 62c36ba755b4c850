/// @file
/// The result of a ray cast or a sweep.
#pragma once

#include <raum/geometry/quick_route.hpp>
#include <raum/geometry/ray.hpp>
#include <raum/query/quick/quick_form.hpp>

namespace raum {

/// Where a ray or a moving shape first meets a surface. After a miss it is false, and every field is zero.
template <Real T, int N>
struct Hit {
    detail::MaskOf<T> hit{};  ///< Whether anything was hit: a `bool`, or for packs a mask.
    T t{};                    ///< The parameter along the ray, or the share of the displacement.
    Vec<T, N> point{};        ///< The point on the surface.
    Vec<T, N> normal{};       ///< The unit normal: outward, or on a plane or triangle its own.
    T u{};                    ///< On a triangle, the point is `a + u (b - a) + v (c - a)`; else zero.
    T v{};                    ///< See `u`.

    /// Whether anything was hit.
    RAUM_FAST explicit operator bool() const noexcept
        requires Floating<T>
    {
        return hit;
    }

    /// Compares the fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const Hit&) const noexcept = default;
};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

/// Where a line enters and leaves a solid, if it does. `clip` gets it from `ray_interval(QuickForm, ray, shape)`, which
/// a shape with a closed form overloads.
template <Real T>
struct RayInterval {
    MaskOf<T> exists{};
    T enter{};
    T exit{};
};

/// The default `t_max`.
template <Real T>
RAUM_CONSTANT Element<T> unlimited = largest<T>;

/// `t_max`, kept below the largest number, which in a `RayInterval` stands for no end.
template <Real T>
RAUM_FAST T farthest_within(const T& t_max) noexcept {
    constexpr Element<T> farthest = largest<T> * (1 - epsilon<T> / 2);
    return component_min(t_max, T(farthest));
}

/// Whether `t` is in [0, t_max], and not the largest number.
template <Real T>
RAUM_FAST MaskOf<T> is_in_reach(const T& t, const T& t_max) noexcept {
    return t >= T(0) && t <= farthest_within(t_max);
}

/// The unit vector along `outward`, which leads from the core of a round shape to a hit. Where the radius is lost in
/// rounding, it faces the ray.
template <Real T, int N>
RAUM_FAST Vec<T, N> round_normal(const Vec<T, N>& outward, const Vec<T, N>& direction,
                                 [[maybe_unused]] const T& radius) noexcept {
    if constexpr (Floating<T>) {
        if (has_quick_route() && RAUM_LIKELY(has_safe_square(radius))) {
            // One step of Newton's method squares the error, and needs no root.
            const Vec<T, N> rough = outward * (1 / radius);
            const T excess = dot(rough, rough) - 1;
            if (RAUM_LIKELY(excess * excess < epsilon<T> / 2)) return rough + rough * mul(excess, T(-0.5));
        }
    }
    return normalize(select(max_component(abs(outward)) > T(0), outward, -direction));
}

/// Copies that a compiler makes in registers. Where a rare path returns the result of a call as it is, the quick path
/// has to pass through memory too.
template <Floating T>
RAUM_FAST RayInterval<T> by_fields(const RayInterval<T>& interval) noexcept {
    return {interval.exists, interval.enter, interval.exit};
}

template <Floating T, int N>
RAUM_FAST Hit<T, N> by_fields(const Hit<T, N>& h) noexcept {
    if (!h.hit) return {};
    return {true, h.t, h.point * T(1), h.normal * T(1), h.u, h.v};
}

/// Zeroes the lanes that missed. For one value, the caller has already returned after a miss.
template <Real T, int N>
RAUM_FAST Hit<T, N> clear_misses(const Hit<T, N>& h) noexcept {
    if constexpr (Floating<T>) {
        return h;
    } else {
        const Vec<T, N> zero = Vec<T, N>::zero();
        return {h.hit,
                select(h.hit, h.t, T(0)),
                select(h.hit, h.point, zero),
                select(h.hit, h.normal, zero),
                select(h.hit, h.u, T(0)),
                select(h.hit, h.v, T(0))};
    }
}

}  // namespace raum::detail::inline RAUM_ISA
