/// @file
/// The operators of vectors. All work by component, between two vectors of one type or a vector and a scalar.
// They are spelled out by component, and fill a named result, because that is what keeps unoptimised builds fast.
#pragma once

#include <raum/core/vec.hpp>

// Defines `op` for vector and vector, vector and scalar, and scalar and vector, and its assigning forms.
// APPLY(T, a, op, b) is one component of the result.
#define RAUM_VEC_OPERATOR(Concept, op, APPLY)                                                                          \
    template <Concept T, int N>                                                                                        \
    RAUM_FAST Vec<T, N> operator op(const Vec<T, N>& a, const Vec<T, N>& b) noexcept {                                 \
        RAUM_VEC_FILL(APPLY, op, a.x, b.x, a.y, b.y, a.z, b.z, a.w, b.w);                                              \
    }                                                                                                                  \
    template <Concept T, int N, detail::ScalarFor<T> S>                                                                \
    RAUM_FAST Vec<T, N> operator op(const Vec<T, N>& a, const S & scalar) noexcept {                                   \
        const T s = static_cast<T>(scalar);                                                                            \
        RAUM_VEC_FILL(APPLY, op, a.x, s, a.y, s, a.z, s, a.w, s);                                                      \
    }                                                                                                                  \
    template <Concept T, int N, detail::ScalarFor<T> S>                                                                \
    RAUM_FAST Vec<T, N> operator op(const S & scalar, const Vec<T, N>& b) noexcept {                                   \
        const T s = static_cast<T>(scalar);                                                                            \
        RAUM_VEC_FILL(APPLY, op, s, b.x, s, b.y, s, b.z, s, b.w);                                                      \
    }                                                                                                                  \
    template <Concept T, int N, detail::Beside<T, N> B = Vec<T, N>>                                                    \
    RAUM_INLINE constexpr Vec<T, N>& operator op##=(Vec<T, N>& a, const B & b) noexcept {                              \
        RAUM_VEC_UPDATE(APPLY, op)                                                                                     \
        return a;                                                                                                      \
    }

#define RAUM_VEC_FILL(APPLY, op, ax, bx, ay, by, az, bz, aw, bw)                                                       \
    Vec<T, N> result;                                                                                                  \
    RAUM_VEC_SET(result, APPLY, op, ax, bx, ay, by, az, bz, aw, bw);                                                   \
    return result

#define RAUM_VEC_SET(target, APPLY, op, ax, bx, ay, by, az, bz, aw, bw)                                                \
    (target).x = APPLY(T, ax, op, bx);                                                                                 \
    (target).y = APPLY(T, ay, op, by);                                                                                 \
    if constexpr (N > 2) (target).z = APPLY(T, az, op, bz);                                                            \
    if constexpr (N > 3) (target).w = APPLY(T, aw, op, bw)

// Without an optimiser, copying a result that was just written stalls. With one, writing in place would keep it from
// working on all components at once, since `a` may be `b`.
#if RAUM_OPTIMIZING
#define RAUM_VEC_UPDATE(APPLY, op) a = a op b;
#else
#define RAUM_VEC_UPDATE(APPLY, op)                                                                                     \
    if constexpr (detail::is_same<B, Vec<T, N>>) {                                                                     \
        RAUM_VEC_SET(a, APPLY, op, a.x, b.x, a.y, b.y, a.z, b.z, a.w, b.w);                                            \
    } else {                                                                                                           \
        const T s = static_cast<T>(b);                                                                                 \
        RAUM_VEC_SET(a, APPLY, op, a.x, s, a.y, s, a.z, s, a.w, s);                                                    \
    }
#endif

#define RAUM_VEC_PLAIN(T, a, op, b) RAUM_AS(T, (a)op(b))
#define RAUM_VEC_PRODUCT(T, a, op, b) RAUM_MUL(T, a, b)
#define RAUM_VEC_QUOTIENT(T, a, op, b) RAUM_DIV(T, a, b)

namespace raum::detail {
/// An integer, a `bool` or a mask.
template <class T>
concept Bitwise = Integral<T> || Logical<T>;
}  // namespace raum::detail

namespace raum::inline RAUM_ISA {

/// @name Operators by component, between two vectors or a vector and a scalar
/// @{
RAUM_VEC_OPERATOR(Numeric, +, RAUM_VEC_PLAIN)
RAUM_VEC_OPERATOR(Numeric, -, RAUM_VEC_PLAIN)
RAUM_VEC_OPERATOR(Numeric, *, RAUM_VEC_PRODUCT)
RAUM_VEC_OPERATOR(Numeric, /, RAUM_VEC_QUOTIENT)
RAUM_VEC_OPERATOR(Integral, %, RAUM_VEC_PLAIN)
RAUM_VEC_OPERATOR(Integral, <<, RAUM_VEC_PLAIN)
RAUM_VEC_OPERATOR(Integral, >>, RAUM_VEC_PLAIN)
RAUM_VEC_OPERATOR(detail::Bitwise, &, RAUM_VEC_PLAIN)
RAUM_VEC_OPERATOR(detail::Bitwise, |, RAUM_VEC_PLAIN)
RAUM_VEC_OPERATOR(detail::Bitwise, ^, RAUM_VEC_PLAIN)
/// @}

/// The vector itself.
template <Numeric T, int N>
RAUM_FAST Vec<T, N> operator+(const Vec<T, N>& v) noexcept {
    return v;
}

/// The opposite vector.
template <Numeric T, int N>
RAUM_FAST Vec<T, N> operator-(const Vec<T, N>& v) noexcept {
    return detail::by_component([](const T& c) RAUM_LAMBDA { return static_cast<T>(-c); }, v);
}

/// Flips every bit.
template <Integral T, int N>
RAUM_FAST Vec<T, N> operator~(const Vec<T, N>& v) noexcept {
    return detail::by_component([](const T& c) RAUM_LAMBDA { return static_cast<T>(~c); }, v);
}

/// Negates a mask.
template <Logical M, int N>
RAUM_FAST Vec<M, N> operator!(const Vec<M, N>& mask) noexcept {
    return detail::by_component([](const M& c) RAUM_LAMBDA { return !c; }, mask);
}

/// Whether all components are equal; for packs, in every lane.
template <VecElement T, int N>
RAUM_FAST bool operator==(const Vec<T, N>& a, const Vec<T, N>& b) noexcept {
    if constexpr (N == 2)
        return all_of(a.x == b.x && a.y == b.y);
    else if constexpr (N == 3)
        return all_of(a.x == b.x && a.y == b.y && a.z == b.z);
    else
        return all_of(a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w);
}

}  // namespace raum::inline RAUM_ISA

#undef RAUM_VEC_OPERATOR
#undef RAUM_VEC_FILL
#undef RAUM_VEC_SET
#undef RAUM_VEC_UPDATE
#undef RAUM_VEC_PLAIN
#undef RAUM_VEC_PRODUCT
#undef RAUM_VEC_QUOTIENT
