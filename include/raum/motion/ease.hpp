/// @file
/// The easing curves of Penner, "Programming Macromedia Flash MX", 2002.
#pragma once

#include <raum/core/record.hpp>
#include <raum/core/trig.hpp>

namespace raum {

/// A curve for `ease`. One that ends in `in` starts slowly, one in `out` ends slowly, and one in `in_out` does both.
enum class Easing : std::uint8_t {
    sine_in,         ///< A quarter of a cosine wave.
    sine_out,        ///< `sine_in`, reversed.
    sine_in_out,     ///< Both.
    quad_in,         ///< t^2.
    quad_out,        ///< `quad_in`, reversed.
    quad_in_out,     ///< Both.
    cubic_in,        ///< t^3.
    cubic_out,       ///< `cubic_in`, reversed.
    cubic_in_out,    ///< Both.
    quart_in,        ///< t^4.
    quart_out,       ///< `quart_in`, reversed.
    quart_in_out,    ///< Both.
    quint_in,        ///< t^5.
    quint_out,       ///< `quint_in`, reversed.
    quint_in_out,    ///< Both.
    expo_in,         ///< It doubles in each tenth of the time.
    expo_out,        ///< `expo_in`, reversed.
    expo_in_out,     ///< Both.
    circ_in,         ///< A quarter of a circle.
    circ_out,        ///< `circ_in`, reversed.
    circ_in_out,     ///< Both.
    back_in,         ///< It first goes back by a tenth.
    back_out,        ///< `back_in`, reversed.
    back_in_out,     ///< Both.
    elastic_in,      ///< It swings ever wider.
    elastic_out,     ///< `elastic_in`, reversed.
    elastic_in_out,  ///< Both.
    bounce_in,       ///< It bounces ever higher.
    bounce_out,      ///< `bounce_in`, reversed.
    bounce_in_out,   ///< Both.
    linear,          ///< t itself.
};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

template <>
struct Enumerators<Easing> {
    static constexpr const char* names[] = {
        "sine_in",      "sine_out",      "sine_in_out", "quad_in",     "quad_out",     "quad_in_out",    "cubic_in",
        "cubic_out",    "cubic_in_out",  "quart_in",    "quart_out",   "quart_in_out", "quint_in",       "quint_out",
        "quint_in_out", "expo_in",       "expo_out",    "expo_in_out", "circ_in",      "circ_out",       "circ_in_out",
        "back_in",      "back_out",      "back_in_out", "elastic_in",  "elastic_out",  "elastic_in_out", "bounce_in",
        "bounce_out",   "bounce_in_out", "linear"};
};

/// (2^(10 t) - 1) / 1023. Penner's 2^(10 t - 10) is within 0.001 of it, but jumps at zero.
template <Floating T>
RAUM_FAST T doubling_ease(T t) noexcept {
    constexpr double ln_1024 = 10 * (ln2_high + ln2_low);
    if constexpr (is_same<T, float>)
        return round_to<float>(mul(coarse_exp2(mul(static_cast<double>(t), 10)) - 1, 1.0 / 1023));
    else
        return component_min((exp(mul(t, ln_1024)) - 1) / 1023, 1.0);
}

/// Four parabolas of one curvature, each half as wide as the next. In elevenths of the time, they touch zero at 0, 1,
/// 3 and 7, and the last has its top at 11.
template <Floating T>
RAUM_FAST T bouncing_ease(T t) noexcept {
    constexpr T touches[] = {0, 1, 3, 7, 15};
    const T x = rounded(t * 11);
    const int arc = int{x > 1} + int{x > 3} + int{x > 7};
    return mul(mul(x - touches[arc], touches[arc + 1] - x), T(1.0 / 16));
}

/// The curve of a family, which its `in` form names, for t in [0, 1]. A `half` of an `in_out` form is drawn at half the
/// size, so two families exaggerate it.
template <Floating T>
RAUM_FAST T ease_in(Easing family, T t, bool half) noexcept {
    const T square = mul(t, t);
    switch (family) {
    case Easing::sine_in: {
        const T sine = sincos_near_zero(mul(t, 45)).sin;
        return component_min(mul(sine + sine, sine), T(1));
    }
    case Easing::quad_in: return square;
    case Easing::cubic_in: return mul(square, t);
    case Easing::quart_in: return mul(square, square);
    case Easing::quint_in: return mul(mul(square, square), t);
    case Easing::expo_in: return doubling_ease(t);
    case Easing::circ_in: return square / (1 + sqrt(mul(1 - t, 1 + t)));
    case Easing::back_in: return mul(square, mul_add(t - 1, half ? T(1.70158 * 1.525) : T(1.70158), t));
    case Easing::elastic_in: return mul(doubling_ease(t), cos(degrees(mul(1 - t, half ? T(800) : T(1200)))));
    default: return bouncing_ease(t);
    }
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// How far a move has come after the share `t` of its time, which is clamped to [0, 1]. Every curve is continuous, and
/// gives exactly 0 at the start and 1 at the end. `back` and `elastic` leave that range in between. NaN gives NaN.
template <Numeric S, Floating T = detail::CommonReal<S>>
RAUM_FAST T ease(Easing easing, const S& t) noexcept {
    const auto share = static_cast<T>(t);
    // Positive numbers are ordered like their bits, so one comparison shows that it is between the ends.
    if (!RAUM_LIKELY(detail::to_bits(share) - 1 < detail::to_bits(T(1)) - 1)) return saturate(share);
    if (easing >= Easing::linear) return share;
    // Each family is three enumerators: in, out and in_out.
    const int form = static_cast<int>(easing) % 3;
    const auto family = static_cast<Easing>(static_cast<int>(easing) - form);
    const bool is_half = form == 2;
    const bool is_reversed = is_half ? share > T(0.5f) : form == 1;
    const T x = is_reversed ? 1 - share : share;
    const T y = detail::mul(detail::ease_in(family, is_half ? x + x : x, is_half), is_half ? T(0.5f) : T(1));
    return is_reversed ? 1 - y : y;
}

}  // namespace raum::inline RAUM_ISA
