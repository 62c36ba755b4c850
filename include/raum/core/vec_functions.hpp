/// @file
/// The scalar functions, applied to each component of a vector. Beside a vector, a scalar counts for every component.
#pragma once

#include <raum/core/interpolate.hpp>
#include <raum/core/modular.hpp>
#include <raum/core/vec_masks.hpp>
#include <raum/core/vec_products.hpp>

namespace raum::inline RAUM_ISA {

/// The smaller of each pair of components. This is `min`, for code under the Windows macros.
template <Numeric T = float, int N = 3, detail::Beside<T, N> B = Vec<T, N>>
RAUM_FAST Vec<T, N> component_min(const Vec<T, N>& a, const B& b) noexcept {
    RAUM_RETURN_IF_QUAD(T, N, detail::quad_of(a).smaller(detail::quad_of(b)));
    return RAUM_BY_COMPONENT(component_min, a, detail::spread<T, N>(b));
}

/// The smaller of each pair of components.
template <Numeric T = float, int N = 3>
RAUM_FAST Vec<T, N>(min)(const Vec<T, N>& a, const Vec<T, N>& b) noexcept {
    return component_min(a, b);
}

/// The smaller of each component and a scalar.
template <Numeric T, int N, detail::ScalarFor<T> S>
RAUM_FAST Vec<T, N>(min)(const Vec<T, N>& a, const S& b) noexcept {
    return component_min(a, b);
}

/// The larger of each pair of components. This is `max`, for code under the Windows macros.
template <Numeric T = float, int N = 3, detail::Beside<T, N> B = Vec<T, N>>
RAUM_FAST Vec<T, N> component_max(const Vec<T, N>& a, const B& b) noexcept {
    RAUM_RETURN_IF_QUAD(T, N, detail::quad_of(a).larger(detail::quad_of(b)));
    return RAUM_BY_COMPONENT(component_max, a, detail::spread<T, N>(b));
}

/// The larger of each pair of components.
template <Numeric T = float, int N = 3>
RAUM_FAST Vec<T, N>(max)(const Vec<T, N>& a, const Vec<T, N>& b) noexcept {
    return component_max(a, b);
}

/// The larger of each component and a scalar.
template <Numeric T, int N, detail::ScalarFor<T> S>
RAUM_FAST Vec<T, N>(max)(const Vec<T, N>& a, const S& b) noexcept {
    return component_max(a, b);
}

/// Each component clamped to [lo, hi].
template <Numeric T = float, int N = 3, detail::Beside<T, N> Lo = Vec<T, N>, detail::Beside<T, N> Hi = Vec<T, N>>
RAUM_FAST Vec<T, N> clamp(const Vec<T, N>& v, const Lo& lo, const Hi& hi) noexcept {
    return component_min(component_max(v, lo), hi);
}

/// `clamp` on three vectors; this overload is preferred to `std::clamp`.
template <Numeric T = float, int N = 3>
RAUM_FAST Vec<T, N> clamp(const Vec<T, N>& v, const Vec<T, N>& lo, const Vec<T, N>& hi) noexcept {
    return component_min(component_max(v, lo), hi);
}

/// Each component clamped to [0, 1].
template <Real T = float, int N = 3>
RAUM_FAST Vec<T, N> saturate(const Vec<T, N>& v) noexcept {
    return clamp(v, T(0), T(1));
}

/// Each component without its sign.
template <Numeric T = float, int N = 3>
RAUM_FAST Vec<T, N> abs(const Vec<T, N>& v) noexcept {
    return RAUM_BY_COMPONENT(abs, v);
}

/// -1, 0 or 1 for each component.
template <Numeric T = float, int N = 3>
RAUM_FAST Vec<T, N> sign(const Vec<T, N>& v) noexcept {
    return RAUM_BY_COMPONENT(sign, v);
}

/// Each component rounded down.
template <Real T = float, int N = 3>
RAUM_FAST Vec<T, N> floor(const Vec<T, N>& v) noexcept {
    RAUM_RETURN_IF_QUAD(T, N, detail::quad_of(v).rounded_down());
    return RAUM_BY_COMPONENT(floor, v);
}

/// Each component rounded up.
template <Real T = float, int N = 3>
RAUM_FAST Vec<T, N> ceil(const Vec<T, N>& v) noexcept {
    return -floor(-v);
}

/// Each component rounded to the nearest whole number, halves away from zero.
template <Real T = float, int N = 3>
RAUM_FAST Vec<T, N> round(const Vec<T, N>& v) noexcept {
    return RAUM_BY_COMPONENT(round, v);
}

/// The fraction of each component, in [0, 1).
template <Real T = float, int N = 3>
RAUM_FAST Vec<T, N> fract(const Vec<T, N>& v) noexcept {
    return RAUM_BY_COMPONENT(fract, v);
}

/// The square root of each component.
template <Real T = float, int N = 3>
RAUM_FAST Vec<T, N> sqrt(const Vec<T, N>& v) noexcept {
    RAUM_RETURN_IF_QUAD(T, N, detail::quad_of(v).square_roots());
    return RAUM_BY_COMPONENT(sqrt, v);
}

/// The grid cell of a point: each component rounded down to an `int`.
template <Floating T = float, int N = 3>
RAUM_FAST Vec<int, N> floor_to_int(const Vec<T, N>& v) noexcept {
    // One comparison does for all components. But an overflow is an error at compile time.
    if (!RAUM_CONSTANT_EVALUATED() && RAUM_LIKELY(dot(v, v) < T(0x1p61)))
        return RAUM_BY_COMPONENT(detail::round_down_to_int, v);
    return RAUM_BY_COMPONENT(floor_to_int, v);
}

/// Each quotient rounded down.
template <detail::Single T = float, int N = 3, detail::Beside<T, N> B = Vec<T, N>>
RAUM_FAST Vec<T, N> floor_div(const Vec<T, N>& a, const B& b) noexcept {
    return RAUM_BY_COMPONENT(floor_div, a, detail::spread<T, N>(b));
}

/// Each remainder, with the sign of the divisor.
template <detail::Single T = float, int N = 3, detail::Beside<T, N> B = Vec<T, N>>
RAUM_FAST Vec<T, N> floor_mod(const Vec<T, N>& a, const B& b) noexcept {
    return RAUM_BY_COMPONENT(floor_mod, a, detail::spread<T, N>(b));
}

/// Each component wrapped into [lo, hi).
template <detail::Single T = float, int N = 3, detail::Beside<T, N> Lo = Vec<T, N>, detail::Beside<T, N> Hi = Vec<T, N>>
RAUM_FAST Vec<T, N> wrap(const Vec<T, N>& v, const Lo& lo, const Hi& hi) noexcept {
    return RAUM_BY_COMPONENT(wrap, v, detail::spread<T, N>(lo), detail::spread<T, N>(hi));
}

/// The shortest step between two points of a world that repeats every `period`.
template <detail::Single T = float, int N = 3, detail::Beside<T, N> To = Vec<T, N>,
          detail::Beside<T, N> Period = Vec<T, N>>
RAUM_FAST auto wrapped_delta(const Vec<T, N>& from, const To& to, const Period& period) noexcept {
    return RAUM_BY_COMPONENT(wrapped_delta, from, detail::spread<T, N>(to), detail::spread<T, N>(period));
}

/// Each component rounded to a multiple of `step`.
template <Real T = float, int N = 3, detail::Beside<T, N> Step = Vec<T, N>>
RAUM_FAST Vec<T, N> snap(const Vec<T, N>& v, const Step& step) noexcept {
    return RAUM_BY_COMPONENT(snap, v, detail::spread<T, N>(step));
}

/// The `t` of each component for which `lerp(a, b, t)` is `v`.
template <Real T = float, int N = 3, detail::Beside<T, N> A = Vec<T, N>, detail::Beside<T, N> B = Vec<T, N>>
RAUM_FAST Vec<T, N> inverse_lerp(const A& a, const B& b, const Vec<T, N>& v) noexcept {
    return RAUM_BY_COMPONENT(inverse_lerp, detail::spread<T, N>(a), detail::spread<T, N>(b), v);
}

/// Carries each component from one range to another.
template <Real T = float, int N = 3, detail::Beside<T, N> FromA = Vec<T, N>, detail::Beside<T, N> FromB = Vec<T, N>,
          detail::Beside<T, N> ToA = Vec<T, N>, detail::Beside<T, N> ToB = Vec<T, N>>
RAUM_FAST Vec<T, N> remap(const Vec<T, N>& v, const FromA& from_a, const FromB& from_b, const ToA& to_a,
                          const ToB& to_b) noexcept {
    return RAUM_BY_COMPONENT(remap, v, detail::spread<T, N>(from_a), detail::spread<T, N>(from_b),
                             detail::spread<T, N>(to_a), detail::spread<T, N>(to_b));
}

/// Eases each component from 0 at `edge0` to 1 at `edge1`.
template <Real T = float, int N = 3, detail::Beside<T, N> Edge0 = Vec<T, N>, detail::Beside<T, N> Edge1 = Vec<T, N>>
RAUM_FAST Vec<T, N> smoothstep(const Edge0& edge0, const Edge1& edge1, const Vec<T, N>& v) noexcept {
    return RAUM_BY_COMPONENT(smoothstep, detail::spread<T, N>(edge0), detail::spread<T, N>(edge1), v);
}

/// `a` at t = 0 and `b` at t = 1, both exactly. It extrapolates. `t` is a scalar, or a vector of one per component.
template <Real T = float, int N = 3, detail::Beside<T, N> Weight = Vec<T, N>>
RAUM_FAST Vec<T, N> lerp(const Vec<T, N>& a, const Vec<T, N>& b, const Weight& t) noexcept {
    if constexpr (Floating<T> && !detail::is_same<Weight, Vec<T, N>>) {
        const T share = static_cast<T>(t);
        if (RAUM_LIKELY(!detail::is_one(share))) return (b - a) * share + a;
        return b;
    } else {
        return RAUM_BY_COMPONENT(lerp, a, b, detail::spread<T, N>(t));
    }
}

/// Moves `current` toward `target`, closing half of the gap in each `half_life`, whatever the frame time `dt`.
/// Each component arrives, as a scalar does.
template <Real T = float, int N = 3>
RAUM_FAST Vec<T, N> damp(const Vec<T, N>& current, const Vec<T, N>& target, detail::Element<T> half_life,
                         detail::Element<T> dt) noexcept {
    const auto step = detail::decay(half_life, dt);
    const auto approach = [step](const T& from, const T& to) RAUM_LAMBDA { return detail::approach(from, to, step); };
    return detail::by_component(approach, current, target);
}

/// The smallest component.
template <Numeric T = float, int N = 3>
RAUM_FAST T min_component(const Vec<T, N>& v) noexcept {
    if constexpr (N == 2)
        return component_min(v.x, v.y);
    else if constexpr (N == 3)
        return component_min(component_min(v.x, v.y), v.z);
    else
        return component_min(component_min(v.x, v.y), component_min(v.z, v.w));
}

/// The largest component.
template <Numeric T = float, int N = 3>
RAUM_FAST T max_component(const Vec<T, N>& v) noexcept {
    if constexpr (N == 2)
        return component_max(v.x, v.y);
    else if constexpr (N == 3)
        return component_max(component_max(v.x, v.y), v.z);
    else
        return component_max(component_max(v.x, v.y), component_max(v.z, v.w));
}

/// The point that a homogeneous vector stands for: x, y and z divided by w.
template <Real T = float>
RAUM_FAST Vec3<T> perspective_divide(const Vec4<T>& p) noexcept {
    if constexpr (detail::has_native_quad<T>) {
        if (!RAUM_CONSTANT_EVALUATED()) {
            // The last lane repeats z, since w / w could raise an exception of its own.
            const auto all = detail::to_quad<detail::FastestQuad<T>>(p);
            return detail::to_vec3(detail::shuffle<0, 1, 2, 2>(all) / detail::broadcast<3>(all));
        }
    }
    return p.xyz() / p.w;
}

/// e to the power of each component.
template <Floating T, int N>
RAUM_FUNC Vec<T, N> exp(const Vec<T, N>& v) noexcept {
    return RAUM_BY_COMPONENT(exp, v);
}

/// The natural logarithm of each component.
template <Floating T, int N>
RAUM_FUNC Vec<T, N> log(const Vec<T, N>& v) noexcept {
    return RAUM_BY_COMPONENT(log, v);
}

/// Each component to a power.
template <Floating T, int N, detail::Beside<T, N> Exponent = Vec<T, N>>
RAUM_FUNC Vec<T, N> pow(const Vec<T, N>& v, const Exponent& exponent) noexcept {
    return RAUM_BY_COMPONENT(pow, v, detail::spread<T, N>(exponent));
}

}  // namespace raum::inline RAUM_ISA
