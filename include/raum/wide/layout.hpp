/// @file
/// A vector, transform or shape of packs as what it is in memory: a run of packs, one for each field.
#pragma once

#include <raum/core/compare.hpp>

#include <cstring>

namespace raum::detail {

/// `To` is `X` with its number type, `From`, replaced by `T`.
template <class X, class T>
struct RebindingOfOneParameter {};
template <template <class> class X, Real S, class T>
    requires Flat<X<S>>
struct RebindingOfOneParameter<X<S>, T> {
    using From = S;
    using To = X<T>;
};

// That is a template apart, because a shape's dimension has a default, so a shape would match both forms.
template <class X, class T>
struct Rebinding : RebindingOfOneParameter<X, T> {};
template <Real X, class T>
struct Rebinding<X, T> {
    using From = X;
    using To = T;
};
template <template <class, int> class X, Real S, int N, class T>
    requires Flat<X<S, N>>
struct Rebinding<X<S, N>, T> {
    using From = S;
    using To = X<T, N>;
};

/// A scalar, angle, vector, transform or shape of `T`.
template <class X, class T>
concept LanesOf = is_same<typename Rebinding<X, float>::From, T>;

template <class X>
using NumberIn = typename Rebinding<X, float>::From;

/// The same kind of value as `X`, with the number type `T`.
template <class X, Real T>
using WithScalar = typename Rebinding<X, T>::To;

template <class X>
inline constexpr int field_count = sizeof(X) / sizeof(NumberIn<X>);  // NOLINT(bugprone-sizeof-expression)

}  // namespace raum::detail

namespace raum::detail::inline RAUM_ISA {

template <class X>
    requires Real<NumberIn<X>>
RAUM_INLINE NumberIn<X>* fields_of(X& x) noexcept {
    return reinterpret_cast<NumberIn<X>*>(&x);
}

template <class X>
    requires Real<NumberIn<X>>
RAUM_INLINE const NumberIn<X>* fields_of(const X& x) noexcept {
    return reinterpret_cast<const NumberIn<X>*>(&x);
}

template <class X>
    requires is_pack<NumberIn<X>>
RAUM_INLINE WithScalar<X, float> read_lane(const X& x, int lane) noexcept {
    WithScalar<X, float> item;
    for (int f = 0; f < field_count<X>; ++f) {
        std::memcpy(fields_of(item) + f, reinterpret_cast<const float*>(fields_of(x) + f) + lane, sizeof(float));
    }
    return item;
}

template <class X>
    requires is_pack<NumberIn<X>>
RAUM_INLINE void write_lane(X& x, int lane, const WithScalar<X, float>& item) noexcept {
    for (int f = 0; f < field_count<X>; ++f) {
        std::memcpy(reinterpret_cast<float*>(fields_of(x) + f) + lane, fields_of(item) + f, sizeof(float));
    }
}

}  // namespace raum::detail::inline RAUM_ISA
