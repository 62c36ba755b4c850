/// @file
/// Overloads that turn common mistakes into a short message, where the compiler would list dozens of candidates.
#pragma once

#include <raum/base/isa.hpp>
#include <raum/fwd.hpp>

namespace raum::detail {

/// Keeps the overloads below away from the types of other libraries.
template <class X>
inline constexpr bool is_operand = false;
template <Numeric T, int N>
inline constexpr bool is_operand<Vec<T, N>> = !is_pack<T>;
template <Floating T, int N>
inline constexpr bool is_operand<Mat<T, N>> = true;
template <Floating T, int N>
inline constexpr bool is_operand<Affine<T, N>> = true;
template <Floating T>
inline constexpr bool is_operand<Quat<T>> = true;
template <Floating T>
inline constexpr bool is_operand<Pose<T>> = true;
template <Floating T>
inline constexpr bool is_operand<Transform<T>> = true;
template <Floating T>
inline constexpr bool is_operand<DualQuat<T>> = true;

template <class A, class B>
concept Mixed = is_operand<A> && is_operand<B> && !is_same<typename A::Scalar, typename B::Scalar>;

template <class A, class B>
concept FractionBeside = (Floating<A> && is_operand<B> && Integral<typename B::Scalar>) ||
                         (Floating<B> && is_operand<A> && Integral<typename A::Scalar>);

template <class A, class B>
concept NumberBesideAngle = (OneOf<A, Anglef, Angled> && Numeric<B>) || (OneOf<B, Anglef, Angled> && Numeric<A>);

}  // namespace raum::detail

// Refuses `name(a, b)` where the types satisfy the concept.
#define RAUM_REFUSE(Concept, Result, name, reason)                                                                     \
    template <class A, detail::Concept<A> B>                                                                           \
    Result name(const A&, const B&) RAUM_REFUSED(reason)

namespace raum::inline RAUM_ISA {

RAUM_REFUSE(Mixed, void, operator+, "the number types differ: convert one");
RAUM_REFUSE(Mixed, void, operator-, "the number types differ: convert one");
RAUM_REFUSE(Mixed, void, operator*, "the number types differ: convert one");
RAUM_REFUSE(Mixed, void, operator/, "the number types differ: convert one");
RAUM_REFUSE(Mixed, bool, operator==, "the number types differ: convert one");
RAUM_REFUSE(Mixed, bool, operator!=, "the number types differ: convert one");
RAUM_REFUSE(Mixed, void, operator+=, "the number types differ: convert one");
RAUM_REFUSE(Mixed, void, operator-=, "the number types differ: convert one");
RAUM_REFUSE(Mixed, void, operator*=, "the number types differ: convert one");
RAUM_REFUSE(Mixed, void, operator/=, "the number types differ: convert one");
RAUM_REFUSE(Mixed, void, dot, "the number types differ: convert one");
RAUM_REFUSE(Mixed, void, cross, "the number types differ: convert one");
RAUM_REFUSE(Mixed, void, distance, "the number types differ: convert one");
template <class A, detail::Mixed<A> B, Numeric T>
void lerp(const A&, const B&, const T&) RAUM_REFUSED("the number types differ: convert one");

RAUM_REFUSE(FractionBeside, void, operator+, "a fraction beside integers: convert the vector");
RAUM_REFUSE(FractionBeside, void, operator-, "a fraction beside integers: convert the vector");
RAUM_REFUSE(FractionBeside, void, operator*, "a fraction beside integers: convert the vector");
RAUM_REFUSE(FractionBeside, void, operator/, "a fraction beside integers: convert the vector");
RAUM_REFUSE(FractionBeside, void, operator+=, "a fraction beside integers: convert the vector");
RAUM_REFUSE(FractionBeside, void, operator-=, "a fraction beside integers: convert the vector");
RAUM_REFUSE(FractionBeside, void, operator*=, "a fraction beside integers: convert the vector");
RAUM_REFUSE(FractionBeside, void, operator/=, "a fraction beside integers: convert the vector");

RAUM_REFUSE(NumberBesideAngle, void, operator+, "a bare number is no angle: write 90_deg or radians(x)");
RAUM_REFUSE(NumberBesideAngle, void, operator-, "a bare number is no angle: write 90_deg or radians(x)");
RAUM_REFUSE(NumberBesideAngle, bool, operator==, "a bare number is no angle: write 90_deg or radians(x)");
RAUM_REFUSE(NumberBesideAngle, bool, operator!=, "a bare number is no angle: write 90_deg or radians(x)");
RAUM_REFUSE(NumberBesideAngle, bool, operator<, "a bare number is no angle: write 90_deg or radians(x)");
RAUM_REFUSE(NumberBesideAngle, bool, operator>, "a bare number is no angle: write 90_deg or radians(x)");
RAUM_REFUSE(NumberBesideAngle, bool, operator<=, "a bare number is no angle: write 90_deg or radians(x)");
RAUM_REFUSE(NumberBesideAngle, bool, operator>=, "a bare number is no angle: write 90_deg or radians(x)");

}  // namespace raum::inline RAUM_ISA
