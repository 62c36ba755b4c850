/// @file
/// Dot and cross products.
#pragma once

#include <raum/core/promotion.hpp>

#if RAUM_GNU
namespace raum::detail::inline RAUM_ISA {

/// The same sum as in `dot`, two lanes at a time. It needs a processor that has a register for four floats.
template <Floating T>
    requires is_same<T, double>
[[nodiscard]] RAUM_INLINE double dot_by_halves(const Vec4<T>& a, const Vec4<T>& b) noexcept {
    using Half = double __attribute__((vector_size(16)));
    // NOLINTNEXTLINE(misc-const-correctness): the fence may write to it
    Half products[] = {Half{a.x, a.y} * Half{b.x, b.y}, Half{a.z, a.w} * Half{b.z, b.w}};
    if constexpr (deterministic) {
        RAUM_FENCE(products[0]);
        RAUM_FENCE(products[1]);
    }
    const Half pairs = products[0] + products[1];
    return pairs[0] + pairs[1];
}

}  // namespace raum::detail::inline RAUM_ISA
#endif

namespace raum::inline RAUM_ISA {

/// The dot product: positive if the vectors point the same way, and zero if they are perpendicular. Here and in
/// `cross`, 8-bit integers give an `int` and 16-bit integers a `std::int64_t`; the overflow of a wider type trips
/// `RAUM_ASSERT`.
template <Numeric T = float, int N = 3>
RAUM_FAST detail::Promoted<T> dot(const Vec<T, N>& a, const Vec<T, N>& b) noexcept {
    if constexpr (Integral<T>) {
        return detail::without_overflow([](auto p, auto q) { return detail::sum_of_components(p * q); }, a, b);
    } else if constexpr (N == 2) {
        return RAUM_AS(T, RAUM_MUL(T, a.x, b.x) + RAUM_MUL(T, a.y, b.y));
    } else if constexpr (N == 3) {
        return RAUM_AS(T, RAUM_MUL(T, a.x, b.x) + RAUM_MUL(T, a.y, b.y) + RAUM_MUL(T, a.z, b.z));
    } else {
        if constexpr (detail::has_native_quad<T>) {
            if (detail::are_in_memory(a, b))
                return detail::sum_lanes(detail::quad_of(a) * detail::quad_of(b)).template lane<0>();
        }
#if RAUM_GNU
        if constexpr (detail::has_native_quad<float> && detail::is_same<T, double>) {
            if (detail::are_in_memory(a, b)) return detail::dot_by_halves(a, b);
        }
#endif
        return RAUM_AS(T, (RAUM_MUL(T, a.x, b.x) + RAUM_MUL(T, a.z, b.z)) +
                              (RAUM_MUL(T, a.y, b.y) + RAUM_MUL(T, a.w, b.w)));
    }
}

/// The dot product of x, y and z alone.
template <Numeric T = float>
RAUM_FAST detail::Promoted<T> dot3(const Vec4<T>& a, const Vec4<T>& b) noexcept {
    if constexpr (detail::has_native_quad<T>) {
        if (detail::are_in_memory(a, b)) {
            const auto products = detail::quad_of(a) * detail::quad_of(b);
            return products.template lane<0>() + products.template lane<1>() + products.template lane<2>();
        }
    }
    return dot(a.xyz(), b.xyz());
}

/// The signed area of the parallelogram: positive if the turn from `a` to `b` is toward +y from +x.
template <Numeric T = float>
RAUM_FAST detail::Promoted<T> cross(const Vec2<T>& a, const Vec2<T>& b) noexcept {
    if constexpr (Integral<T>)
        return detail::without_overflow([](auto p, auto q) { return p.x * q.y - p.y * q.x; }, a, b);
    else
        return detail::difference_of_products(a.x, b.y, a.y, b.x);
}

/// The cross product: x x y is z. `cross(v, v)` is exactly zero, and swapping the arguments exactly negates it.
template <Numeric T = float>
RAUM_FAST Vec3<detail::Promoted<T>> cross(const Vec3<T>& a, const Vec3<T>& b) noexcept {
    if constexpr (Integral<T>) {
        return {cross(a.yz(), b.yz()), cross(b.xz(), a.xz()), cross(a.xy(), b.xy())};
    } else {
        if constexpr (detail::has_native_quad<T> && RAUM_NEEDS_FENCE) {
            // The fences keep the compiler from making vector code of the scalars.
            if (detail::are_in_memory(a, b)) {
                const auto p = detail::quad_of_three(a);
                const auto q = detail::quad_of_three(b);
                const auto zxy =
                    p.times_rounded(detail::shuffle<1, 2, 0, 3>(q)) - q.times_rounded(detail::shuffle<1, 2, 0, 3>(p));
                return {zxy.template lane<1>(), zxy.template lane<2>(), zxy.template lane<0>()};
            }
        }
        Vec3<T> result;
        if constexpr (Floating<T> && !RAUM_OPTIMIZING && !RAUM_NEEDS_FENCE) {
            // Without an optimiser, even a function that is inlined has a cost.
            result.x = a.y * b.z - a.z * b.y;
            result.y = a.z * b.x - a.x * b.z;
            result.z = a.x * b.y - a.y * b.x;
        } else {
            result.x = detail::difference_of_products(a.y, b.z, a.z, b.y);
            result.y = detail::difference_of_products(a.z, b.x, a.x, b.z);
            result.z = detail::difference_of_products(a.x, b.y, a.y, b.x);
        }
        return result;
    }
}

/// The cross product of x, y and z. Its w is 0, whatever the arguments' w, if its x is finite.
template <Numeric T = float>
RAUM_FAST Vec4<detail::Promoted<T>> cross3(const Vec4<T>& a, const Vec4<T>& b) noexcept {
    if constexpr (detail::has_native_quad<T>) {
        if (detail::are_in_memory(a, b)) {
            const auto product = detail::cross_lanes(detail::quad_of(a), detail::quad_of(b));
            return detail::to_vec4(detail::deterministic ? product.without_w() : product);
        }
    }
    return {cross(a.xyz(), b.xyz()), detail::Promoted<T>(0)};
}

/// `v` turned by +90 degrees.
template <Numeric T = float>
RAUM_FAST Vec2<T> perpendicular(const Vec2<T>& v) noexcept {
    return {static_cast<T>(-v.y), v.x};
}

/// `dot(a, cross(b, c))`: the signed volume of the box that the three span.
template <Numeric T = float>
RAUM_FAST detail::Promoted<T> triple_product(const Vec3<T>& a, const Vec3<T>& b, const Vec3<T>& c) noexcept {
    if constexpr (Integral<T>) {
        const auto volume = [](auto p, auto q, auto r) {
            return detail::sum_of_components(
                p * (swizzle<1, 2, 0>(q) * swizzle<2, 0, 1>(r) - swizzle<2, 0, 1>(q) * swizzle<1, 2, 0>(r)));
        };
        return detail::without_overflow(volume, a, b, c);
    } else {
        // A copy keeps the cross product in scalars, which the sum needs.
        return dot(a, cross(b.xyz(), c));
    }
}

}  // namespace raum::inline RAUM_ISA
