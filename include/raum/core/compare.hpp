/// @file
/// Tests that look at every component of any value type.
#pragma once

#include <raum/core/scalar.hpp>

namespace raum::detail {

/// A shape that points to the caller's points.
template <class X>
inline constexpr bool is_view = false;
template <Floating T, int N>
inline constexpr bool is_view<HullView<T, N>> = true;
template <Floating T>
inline constexpr bool is_view<PolygonView<T>> = true;

/// A shape that points to the caller's points, such as a `HullView`.
template <class X>
concept View = is_view<X>;

/// A type that is nothing but a run of `X::Scalar`: an angle, a vector, a transform or a shape.
template <class X>
concept Flat = Numeric<typename X::Scalar> && std::is_trivially_copyable_v<X> && !View<X>;

template <Flat X>
struct Flattened {
    static constexpr unsigned count = sizeof(X) / sizeof(typename X::Scalar);
    typename X::Scalar components[count];
};

}  // namespace raum::detail

namespace raum::inline RAUM_ISA {

/// Whether `x` is neither infinite nor NaN, also under -ffast-math. For a pack, in every lane.
template <Numeric T>
RAUM_FAST bool is_finite(const T& x) noexcept {
    if constexpr (Floating<T>)
        return detail::has_finite_bits(x);
    else if constexpr (Real<T>)
        return all_of(abs(x) <= T(detail::largest<T>));
    else
        return true;
}

/// Whether every component of an angle, vector, transform or shape is finite.
template <detail::Flat X>
RAUM_FAST bool is_finite(const X& x) noexcept {
    const auto flat = RAUM_BIT_CAST(detail::Flattened<X>, x);
    bool finite = true;
#if RAUM_GNU && !defined(__CUDACC__)
#pragma GCC unroll 16
#endif
    for (const auto& component : flat.components) finite = finite && is_finite(component);
    return finite;
}

/// All of `a` where the mask is true, else all of `b`, for an angle, a transform or a shape.
template <Logical M, detail::Flat X>
RAUM_FAST X select(const M& mask, const X& a, const X& b) noexcept {
    if constexpr (detail::is_pack_mask<M>) {
        auto chosen = RAUM_BIT_CAST(detail::Flattened<X>, a);
        const auto other = RAUM_BIT_CAST(detail::Flattened<X>, b);
        for (unsigned i = 0; i < detail::Flattened<X>::count; ++i) {
            chosen.components[i] = select(mask, chosen.components[i], other.components[i]);
        }
        return RAUM_BIT_CAST(X, chosen);
    } else {
        return mask ? a : b;
    }
}

/// Whether `a` and `b` differ by at most `tolerance`. Equal infinities do; NaN never does.
template <Numeric A, Numeric B, Numeric Tolerance>
RAUM_FAST bool approx_equal(const A& a, const B& b, const Tolerance& tolerance) noexcept {
    using T = detail::Common<A, B>;
    const T x = static_cast<T>(a);
    const T y = static_cast<T>(b);
    if constexpr (Integral<T>) {
        using Unsigned = std::make_unsigned_t<T>;
        const auto gap = static_cast<Unsigned>(static_cast<Unsigned>(component_max(x, y)) -
                                               static_cast<Unsigned>(component_min(x, y)));
        return static_cast<double>(gap) <= static_cast<double>(tolerance);
    } else {
        return all_of(x == y || abs(x - y) <= static_cast<T>(tolerance));
    }
}

/// Whether each component of `a` is within the absolute `tolerance` of that of `b`. Angles count in degrees.
template <detail::Flat X, Numeric Tolerance>
RAUM_FAST bool approx_equal(const X& a, const detail::Given<X>& b, const Tolerance& tolerance) noexcept {
    if constexpr (requires {
                      a.xy();
                      a.x;
                  }) {
        // g++ would make the copies below in memory.
        // NOLINTNEXTLINE(misc-const-correctness): a third component changes it
        bool close = approx_equal(a.x, b.x, tolerance) && approx_equal(a.y, b.y, tolerance);
        if constexpr (requires { a.z; }) close = close && approx_equal(a.z, b.z, tolerance);
        if constexpr (requires { a.w; }) close = close && approx_equal(a.w, b.w, tolerance);
        return close;
    } else {
        const auto first = RAUM_BIT_CAST(detail::Flattened<X>, a);
        const auto second = RAUM_BIT_CAST(detail::Flattened<X>, b);
        for (unsigned i = 0; i < detail::Flattened<X>::count; ++i) {
            if (!approx_equal(first.components[i], second.components[i], tolerance)) return false;
        }
        return true;
    }
}

}  // namespace raum::inline RAUM_ISA
