/// @file
/// Critically damped springs, solved in closed form.
#pragma once

#include <raum/base/unrolled.hpp>
#include <raum/core/record.hpp>
#include <raum/motion/scalar_in.hpp>
#include <raum/transform/quat_angles.hpp>

namespace raum::detail {

template <class X>
struct RateOfChange {
    using Type = X;
};
template <Floating T>
struct RateOfChange<Quat<T>> {
    using Type = Vec3<T>;
};
/// The same type, but a `Vec3` for a `Quat`.
template <class X>
using VelocityOf = typename RateOfChange<X>::Type;

}  // namespace raum::detail

namespace raum {

/// What `spring` gives. `X` is a number, a vector or an `Angle`, and `V` the same; or a `Quat`, and a `Vec3`.
template <class X, class V = detail::VelocityOf<X>>
    requires std::is_trivially_copyable_v<X> && std::is_trivially_copyable_v<V>
struct SpringState {
    X position{};  ///< Where it is.
    V velocity{};  ///< Its change in one unit of time.

    /// Compares both fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const SpringState&) const noexcept = default;
};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

#define RAUM_WITH_VELOCITY(Name) Name<T, V>
template <class T, class V>
RAUM_RECORD(RAUM_WITH_VELOCITY(SpringState), "SpringState", position, velocity);
#undef RAUM_WITH_VELOCITY

/// From rest, (1 + u) exp(-u) of the gap is left after u time constants. This u leaves a half.
RAUM_CONSTANT double time_constants_per_half_life = 1.6783469900166607;

/// One step of a spring, which is linear in the gap and the velocity. A short step is measured from the position and a
/// long one from the target, so that neither loses digits.
template <Floating T>
struct SpringStep {
    T move_by_gap, move_by_velocity;
    T velocity_by_gap, velocity_by_velocity;
    bool from_target;
    bool must_move;  ///< Whether enough time passes that a position which rounding holds back is pushed on.

    template <class X>
        requires std::is_trivially_copyable_v<X>
    RAUM_FAST SpringState<X> applied(const X& gap, const X& velocity) const noexcept {
        if constexpr (Floating<X>) {
            return {mul_add(gap, move_by_gap, mul(velocity, move_by_velocity)),
                    mul_add(gap, velocity_by_gap, mul(velocity, velocity_by_velocity))};
        } else {
            return {gap * move_by_gap + velocity * move_by_velocity,
                    gap * velocity_by_gap + velocity * velocity_by_velocity};
        }
    }
};

template <Floating T>
RAUM_COLD SpringStep<T> long_spring_step(T half_life, T dt) noexcept {
    if (dt <= 0) return {0, 0, 0, 1, false, false};
    // After 512 half-lives, exp(-u) is below every double.
    if (half_life < smallest_normal<T> || mul(dt, T(0x1p-9f)) > half_life) return {0, 0, 0, 0, true, true};
    const double rate = time_constants_per_half_life / static_cast<double>(half_life);
    const double u = rounded(rate * static_cast<double>(dt));
    const double left = exp(-u);
    return {round_to<T>(mul(1 + u, left)),
            round_to<T>(mul(static_cast<double>(dt), left)),
            round_to<T>(-mul(rate, mul(u, left))),
            round_to<T>(mul(1 - u, left)),
            true,
            true};
}

/// (exp(-u) - 1 + u) / u^2 by its Taylor series, within a rounding for u up to a half.
template <Floating T>
RAUM_FAST T exp_past_linear(T u) noexcept {
    if constexpr (is_same<T, float>) {
        return paired_polynomial(u, 1.0f / 2, -1.0f / 6, 1.0f / 24, -1.0f / 120, 1.0f / 720, -1.0f / 5040,
                                 1.0f / 40320);
    } else {
        return paired_polynomial(u, 1.0 / 2, -1.0 / 6, 1.0 / 24, -1.0 / 120, 1.0 / 720, -1.0 / 5040, 1.0 / 40320,
                                 -1.0 / 362880, 1.0 / 3628800, -1.0 / 39916800, 1.0 / 479001600, -1.0 / 6227020800,
                                 1.0 / 87178291200, -1.0 / 1307674368000);
    }
}

template <Floating T>
RAUM_FAST SpringStep<T> spring_step(T half_life, T dt) noexcept {
    constexpr T longest_short_step = T(0.5 / time_constants_per_half_life);
    if (!RAUM_LIKELY(dt >= smallest_normal<T> && dt < half_life * longest_short_step)) {
        return long_spring_step(half_life, dt < smallest_normal<T> ? T(0) : dt);
    }
    const T rate = T(time_constants_per_half_life) / half_life;
    const T u = mul(rate, dt);
    const T square = mul(u, u);
    const T rest = exp_past_linear(u);
    const T left = 1 + mul_add(square, rest, -u);
    return {mul(square, mul_add(1 + u, rest, -1)),
            mul(dt, left),
            -mul(mul(rate, u), left),
            mul(1 - u, left),
            false,
            u > epsilon<T> / 2};
}

/// `next` for a number that did not move, though it was due to move by `change`. A step toward the target that was too
/// small for the type becomes a step to the next number. At the target, subnormal numbers become zero.
template <Floating T>
RAUM_FAST SpringState<T> unstalled(const SpringState<T>& next, T change, T target) noexcept {
    const T gap = next.position - target;
    if (abs(gap) < smallest_normal<T>) return {target, abs(next.velocity) < smallest_normal<T> ? T(0) : next.velocity};
    if (gap > 0 ? change > 0 : change < 0) return next;
    // The spacing of the numbers is from a half to one epsilon of their size.
    const T spacing = component_max(mul(abs(next.position), T(0.75f) * epsilon<T>), smallest_normal<T>);
    return {move_toward(next.position, target, spacing), next.velocity};
}

/// `position + change`, rounded up or down by chance, so that many steps of a few numbers or less add up to their sum
/// (Croci and others, "Stochastic Rounding", 2022). The chance is a hash of the state, so a run can be repeated.
template <Floating T>
RAUM_COLD T dithered_sum(T position, T change, T velocity) noexcept {
    const auto low_bits = static_cast<std::uint32_t>((to_bits(position) ^ to_bits(velocity)) & 0x7FFFFFU);
    const T chance = mul(static_cast<T>((low_bits * 0x9E3779B1U) >> 8U), T(0x1p-24f));
    const T spacing = mul(from_bits<T>(to_bits(position) & exponent_bits<T>), epsilon<T>);
    const T size = component_max(mul_add(chance - T(0.5f), spacing, abs(change)), T(0));
    return rounded(position + copy_sign(size, change));
}

template <Floating T>
RAUM_FAST SpringState<T> sprung(T position, T velocity, T target, const SpringStep<T>& step) noexcept {
    const SpringState<T> change = step.applied(position - target, velocity);
    SpringState<T> next{rounded((step.from_target ? target : position) + change.position), change.velocity};
    const T few_numbers = mul_add(abs(position), 4 * epsilon<T>, smallest_normal<T>);
    if (RAUM_LIKELY(!(abs(next.position - position) < few_numbers)) || !step.must_move) return next;
    if (!step.from_target && abs(position - target) > few_numbers + few_numbers) {
        next.position = dithered_sum(position, change.position, velocity);
        // With the same velocity, the next call would have the same chance.
        if (next.velocity != velocity) return next;
    }
    if (!(abs(next.position - position) < smallest_normal<T>)) return next;
    return unstalled(next, step.from_target ? T(0) : change.position, target);
}

/// The part of `v` along the unit or zero `axis`, plus `across` times the rest, plus `around` times `cross(axis, v)`.
template <Floating T>
RAUM_FAST Vec3<T> twisted_about(const Vec3<T>& axis, const Vec3<T>& v, T across, T around) noexcept {
    return v * across + axis * mul(dot(axis, v), 1 - across) + cross(axis, v) * around;
}

/// The rotation vector from `target` to `position` is the spring. The Jacobian of the exponential map takes its rate to
/// an angular velocity and back (Barfoot, "State Estimation for Robotics", 2017).
template <Floating T>
RAUM_FUNC SpringState<Quat<T>, Vec3<T>> sprung(const Quat<T>& position, const Vec3<T>& velocity, const Quat<T>& target,
                                               const SpringStep<T>& step) noexcept {
    const HalfAngleTurn<T> turn = RAUM_ON_QUADS(T, turn_between, conjugate(position), conjugate(target));
    const T half = arctan2(turn.sin, abs(turn.cos)).radians();
    const Vec3<T> axis = direction_of(turn.axis, turn.sin) * copy_sign(T(1), turn.cos);
    const Vec3<T> gap = axis * (half + half);
    const Vec3<T> rate = twisted_about(axis, velocity, divide_or(mul(half, abs(turn.cos)), turn.sin, 1), -half);

    auto [new_gap, new_rate] = step.applied(gap, rate);
    const Vec3<T> change = step.from_target ? new_gap - gap : new_gap;
    if (!step.from_target) new_gap += gap;
    // A smaller turn than this, in radians, can be lost in the components of a unit quaternion.
    constexpr T least_turn = 4 * epsilon<T>;
    if (step.must_move && max_component(abs(change)) < least_turn && dot(change, gap) <= 0) {
        new_gap = move_toward(gap, Vec3<T>::zero(), least_turn);
    }

    const T size = length(new_gap);
    if (size < smallest_normal<T>) {
        return {target, max_component(abs(new_rate)) < smallest_normal<T> ? Vec3<T>::zero() : new_rate};
    }
    const Vec3<T> new_axis = direction_of(new_gap, size);
    const T new_half = mul(size, T(0.5f));
    const SinCos<T> both = sincos(radians(new_half));
    const T sinc = both.sin / new_half;
    return {Quat<T>::from_xyzw({new_axis * both.sin, both.cos}) * target,
            twisted_about(new_axis, new_rate, mul(sinc, both.cos), mul(sinc, both.sin))};
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The position and velocity of a critically damped spring after `dt`, which may be of any size. From rest, half of the
/// gap to `target` closes in the first `half_life`, and it does not overshoot. If no time passes nothing changes;
/// otherwise a half-life of zero gives `target`, at rest.
///
/// It arrives exactly. Far from the origin, where a step is too small for the type, it moves to the next number on
/// some calls and not on others, and so keeps its pace. NaN gives NaN.
template <Numeric X, Numeric V, Numeric G, Numeric H, Numeric D, Floating T = detail::CommonReal<X, V, G, H, D>>
RAUM_FAST SpringState<T> spring(const X& position, const V& velocity, const G& target, const H& half_life,
                                const D& dt) noexcept {
    return detail::sprung(static_cast<T>(position), static_cast<T>(velocity), static_cast<T>(target),
                          detail::spring_step(static_cast<T>(half_life), static_cast<T>(dt)));
}

/// The same for each component of a vector.
template <Floating T = float, int N = 3>
RAUM_FAST SpringState<Vec<T, N>> spring(const Vec<T, N>& position, const Vec<T, N>& velocity, const Vec<T, N>& target,
                                        detail::Given<T> half_life, detail::Given<T> dt) noexcept {
    const auto step = detail::spring_step(half_life, dt);
    SpringState<Vec<T, N>> next;
    detail::unrolled<N>([&](int i) RAUM_LAMBDA {
        const SpringState<T> one = detail::sprung(position[i], velocity[i], target[i], step);
        next.position[i] = one.position;
        next.velocity[i] = one.velocity;
    });
    return next;
}

/// The same for a direction, which turns the short way round. The result is not wrapped.
template <Floating T>
RAUM_FAST SpringState<Angle<T>> spring(const Angle<T>& position, const detail::Given<Angle<T>>& velocity,
                                       const detail::Given<Angle<T>>& target, detail::Given<T> half_life,
                                       detail::Given<T> dt) noexcept {
    const Angle<T> goal = abs(target - position).degrees() < 180 ? target : position + shortest_turn(position, target);
    const SpringState<T> next = spring(position.degrees(), velocity.degrees(), goal.degrees(), half_life, dt);
    return {degrees(next.position), degrees(next.velocity)};
}

/// The same for a unit quaternion, which turns the short way round and takes the sign that is nearer to `target`. The
/// velocity is as in `integrate`: in world space, and in radians per unit of time.
template <Floating T>
RAUM_FUNC SpringState<Quat<T>, Vec3<T>> spring(const Quat<T>& position, const detail::Given<Vec3<T>>& velocity,
                                               const Quat<T>& target, detail::Given<T> half_life,
                                               detail::Given<T> dt) noexcept {
    if (dt <= 0) return {position, velocity};
    return detail::sprung(position, velocity, target, detail::spring_step(half_life, dt));
}

/// The same for a state that is kept as one value: `state = spring(state, target, half_life, dt)`.
template <class X, class V, Numeric H, Numeric D>
RAUM_FAST SpringState<X, V> spring(const SpringState<X, V>& state, const detail::Given<X>& target, const H& half_life,
                                   const D& dt) noexcept {
    using T = typename detail::ScalarIn<X>::Type;
    return spring(state.position, state.velocity, target, static_cast<T>(half_life), static_cast<T>(dt));
}

}  // namespace raum::inline RAUM_ISA
