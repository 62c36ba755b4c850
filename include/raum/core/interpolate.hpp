/// @file
/// Interpolation and easing of scalars.
#pragma once

#include <raum/core/exponential.hpp>

namespace raum::detail::inline RAUM_ISA {

/// `t == 1`, in one branch where a comparison of numbers needs a second for NaN.
template <Floating T>
RAUM_FAST bool is_one(const T& t) noexcept {
    constexpr Bits<T> one = to_bits(T(1));
    return RAUM_BIT_CAST(Bits<T>, t) == one;
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// `a` at t = 0 and `b` at t = 1, both exactly, and exactly `a` if the two are equal. It extrapolates.
template <Real T>
RAUM_FAST T lerp(const T& a, const T& b, const T& t) noexcept {
    if constexpr (Floating<T>) {
        if (RAUM_LIKELY(!detail::is_one(t))) return detail::mul_add(RAUM_AS(T, b - a), t, a);
        return b;
    } else {
        return select(t == T(1), b, detail::mul_add(b - a, t, a));
    }
}

/// `lerp(a, b, t)` on a mix of types, in their common type.
// The arguments are a parameter pack so that std::lerp, where it is visible, is the more specialised template.
template <Real... Ts>
    requires(sizeof...(Ts) == 3)
RAUM_FAST detail::Common<Ts...> lerp(const Ts&... a_b_and_t) noexcept {
    return lerp(static_cast<detail::Common<Ts...>>(a_b_and_t)...);
}

/// The `t` for which `lerp(a, b, t)` is `x`, not clamped. Zero if `a` equals `b`.
template <Numeric A, Numeric B, Numeric X>
RAUM_FAST detail::CommonReal<A, B, X> inverse_lerp(const A& a, const B& b, const X& x) noexcept {
    using T = detail::CommonReal<A, B, X>;
    return detail::divide_or(static_cast<T>(x) - static_cast<T>(a), static_cast<T>(b) - static_cast<T>(a), T(0));
}

/// Carries `x` from one range to another, without clamping. An empty first range gives `to_a`.
template <Numeric X, Numeric A, Numeric B, Numeric C, Numeric D>
RAUM_FAST detail::CommonReal<X, A, B, C, D> remap(const X& x, const A& from_a, const B& from_b, const C& to_a,
                                                  const D& to_b) noexcept {
    using T = detail::CommonReal<X, A, B, C, D>;
    return lerp(static_cast<T>(to_a), static_cast<T>(to_b), inverse_lerp(from_a, from_b, static_cast<T>(x)));
}

/// Eases from 0 at `edge0` to 1 at `edge1`, and is constant beyond. Equal edges give a step, which is 1 at the edge.
template <Numeric A, Numeric B, Numeric X>
RAUM_FAST detail::CommonReal<A, B, X> smoothstep(const A& edge0, const B& edge1, const X& x) noexcept {
    using T = detail::CommonReal<A, B, X>;
    const T offset = static_cast<T>(x) - static_cast<T>(edge0);
    const T width = static_cast<T>(edge1) - static_cast<T>(edge0);
    const T t = saturate(detail::divide_or(offset, width, select(offset < T(0), T(0), T(1))));
    return detail::mul(detail::mul(t, t), T(3) - detail::mul(t, T(2)));
}

/// `from` moved toward `to` by at most `step`; it arrives exactly. A negative step moves away.
/// The result is rounded, so a step below half the spacing of the numbers at `from` does not move it.
template <Numeric A, Numeric B, Numeric Step>
RAUM_FAST detail::CommonReal<A, B, Step> move_toward(const A& from, const B& to, const Step& step) noexcept {
    using T = detail::CommonReal<A, B, Step>;
    const T gap = static_cast<T>(to) - static_cast<T>(from);
    const T moved = detail::mul_add(detail::copy_sign(T(1), gap), static_cast<T>(step), static_cast<T>(from));
    const T reach = component_max(static_cast<T>(step), T(0));
    if (all_of(abs(gap) > reach)) return moved;
    // The sum is NaN if any argument is, and else the infinity that both ends are at.
    const T unordered = static_cast<T>(from) + static_cast<T>(to) + reach;
    return select(abs(gap) > reach, moved, select(abs(gap) <= reach, static_cast<T>(to), unordered));
}

}  // namespace raum::inline RAUM_ISA

namespace raum::detail::inline RAUM_ISA {

/// How a gap shrinks. The new value is measured from the nearer end, where the weight of the gap is the more precise.
template <Floating T>
struct Decay {
    T weight;  ///< The share of the gap that is left, or minus the share that is closed.
    bool from_target;
};

template <Floating T>
RAUM_COLD Decay<T> any_decay(T half_life, T dt) noexcept {
    if (dt <= 0) return {0, false};
    if (half_life <= 0) return {0, true};
    const double half_lives = static_cast<double>(dt) / static_cast<double>(half_life);
    const T left = round_to<T>(exp_of({mul(half_lives, -(ln2_high + ln2_low)), 0}));
    return left > T(0.5f) ? Decay<T>{left - 1, false} : Decay<T>{left, true};
}

template <Floating T>
RAUM_FAST Decay<T> decay(T half_life, T dt) noexcept {
    if constexpr (is_same<T, float>) {
        if (RAUM_LIKELY(dt > 0 && dt < half_life * 0.5f)) {
            // The series of 2^-x - 1, which is within 2e-8 of its size for x < 1/2.
            const float x = dt / half_life;
            return {mul(x, paired_polynomial(x, -0.693147181f, 0.240226507f, -5.55041087e-2f, 9.61812911e-3f,
                                             -1.33335581e-3f, 1.54035304e-4f, -1.52527338e-5f)),
                    false};
        }
    }
    return any_decay(half_life, dt);
}

/// `current`, with its gap to `target` shrunk.
template <Real T>
RAUM_FAST T approach(const T& current, const T& target, Decay<Element<T>> by) noexcept {
    const T moved = rounded(mul_add(current - target, T(by.weight), by.from_target ? target : current));
    const auto is_stalled = moved == current;
    if (RAUM_LIKELY(none_of(is_stalled)) || !(by.from_target || by.weight < -epsilon<T> / 4)) return moved;
    // The spacing of the numbers is from a half to one epsilon of their size.
    constexpr Element<T> tiniest = from_bits<Element<T>>(1);
    const T spacing = component_max(mul(abs(current), T(0.75f * epsilon<T>)), T(tiniest));
    return select(is_stalled, move_toward(current, target, spacing), moved);
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Moves `current` toward `target`, closing half of the gap in each `half_life`, whatever the frame time `dt`.
/// If no time passes it gives `current`; otherwise a half-life of zero gives `target`.
///
/// It arrives: a step too small for the type becomes a step to the next number. That speeds up the last
/// 0.7 * half_life / dt numbers before the target: in float, at 240 Hz and a half-life of 1 s, the last 0.085 before
/// 5000. A `dt` below epsilon / 3 of the half-life gets no such step.
template <Numeric A, Numeric B, Numeric H, Numeric D>
    requires Floating<detail::CommonReal<H, D>>
RAUM_FAST detail::CommonReal<A, B, H, D> damp(const A& current, const B& target, const H& half_life,
                                              const D& dt) noexcept {
    using T = detail::CommonReal<A, B, H, D>;
    using Time = detail::Element<T>;
    const auto step = detail::decay(static_cast<Time>(half_life), static_cast<Time>(dt));
    return detail::approach(static_cast<T>(current), static_cast<T>(target), step);
}

}  // namespace raum::inline RAUM_ISA
