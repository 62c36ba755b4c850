/// @file
/// Keyframes, as in appendix C of the glTF 2.0 specification.
#pragma once

#include <raum/base/guard.hpp>
#include <raum/core/curves.hpp>
#include <raum/core/record.hpp>
#include <raum/motion/scalar_in.hpp>
#include <raum/motion/search.hpp>
#include <raum/transform/ranges.hpp>
#include <raum/transform/slerp.hpp>

namespace raum {

/// What happens between two keys.
enum class Interpolation : std::uint8_t {
    step,          ///< The earlier value holds.
    linear,        ///< `lerp`, or `slerp` of quaternions.
    cubic_spline,  ///< `hermite`. A key is three values: the velocity before it, its own, and the velocity after it.
};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

template <>
struct Enumerators<Interpolation> {
    static constexpr const char* names[] = {"step", "linear", "cubic_spline"};
};

/// A number, a vector or a quaternion, of float or double.
template <class X>
concept KeyValue = OneOf<X, float, double, Vec2f, Vec2d, Vec3f, Vec3d, Vec4f, Vec4d, Quatf, Quatd>;

/// A time among the keys: `share` of the way through the `duration` that follows `key`. It is zero outside the keys.
template <Floating Time>
struct KeyPlace {
    std::size_t key;
    Time share, duration;
};

/// Also checks that there are `width` values for each key, or three times that.
template <Floating Time>
RAUM_FAST KeyPlace<Time> place_among(std::span<const Time> times, Time t, Interpolation mode, std::size_t values,
                                     std::size_t width) noexcept {
    const std::size_t count = times.size();
    const std::size_t needed = count * width * (mode == Interpolation::cubic_spline ? 3 : 1);
    RAUM_GUARD(count != 0, "sample_keys", "there is no key", "%zu times", count);
    RAUM_GUARD(values == needed, "sample_keys", "the arrays differ in size", "%zu times need %zu values, not %zu",
               count, needed, values);
    const Time* const at = times.data();
    const std::size_t key = last_reached(count, [at, t](std::size_t i) RAUM_LAMBDA { return at[i] <= t; });
    if (mode == Interpolation::step || key + 1 == count || !(at[key] < t && t < at[key + 1])) return {key, 0, 0};
    const Time duration = at[key + 1] - at[key];
    return {key, (t - at[key]) / duration, duration};
}

/// The values of one track are `stride` apart.
template <KeyValue X, Floating Time>
RAUM_FAST X value_at(const X* values, std::size_t stride, const KeyPlace<Time>& place, Interpolation mode) noexcept {
    using T = typename ScalarIn<X>::Type;
    constexpr bool is_rotation = is_same<X, Quat<T>>;
    const bool is_cubic = mode == Interpolation::cubic_spline;
    const X* const from = values + (is_cubic ? 3 * place.key + 1 : place.key) * stride;
    if (place.duration == 0) return *from;
    const auto share = round_to<T>(place.share);
    if (!is_cubic) {
        if constexpr (is_rotation)
            return slerp(*from, from[stride], share);
        else
            return lerp(*from, from[stride], share);
    }
    const auto duration = round_to<T>(place.duration);
    const X& leaving = from[stride];
    const X& arriving = from[2 * stride];
    const X& to = from[3 * stride];
    if constexpr (is_rotation) {
        const Vec4<T> q =
            hermite(from->xyzw(), leaving.xyzw() * duration, to.xyzw(), arriving.xyzw() * duration, share);
        return X::from_xyzw(normalize_or(q, from->xyzw()));
    } else if constexpr (Floating<X>) {
        return hermite(*from, mul(leaving, duration), to, mul(arriving, duration), share);
    } else {
        return hermite(*from, leaving * duration, to, arriving * duration, share);
    }
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The value of a track of numbers, vectors or quaternions at the time `t`, by a binary search. `times` must not
/// descend. At a key's own time it is that key's value; if several keys have that time, the last one's. Outside the
/// times it is the nearest key's, and for NaN the first's. A cubic spline of quaternions is normalised, and where it
/// passes through zero it gives the earlier key.
///
/// The arguments are contiguous ranges. No key, or a number of values that does not fit the times, stops the program.
template <detail::Contiguous Times, detail::Contiguous Values, Numeric S>
    requires Floating<detail::ItemOf<Times>> && detail::KeyValue<detail::ItemOf<Values>>
RAUM_FAST detail::ItemOf<Values> sample_keys(const Times& times, const Values& values, const S& t,
                                             Interpolation mode = Interpolation::linear) noexcept {
    using Time = detail::ItemOf<Times>;
    const std::span<const detail::ItemOf<Values>> all(values);
    return detail::value_at(all.data(), 1, detail::place_among<Time>(times, static_cast<Time>(t), mode, all.size(), 1),
                            mode);
}

/// The same for as many tracks as `out` has elements, which share their times: glTF's weights of morph targets. A key
/// has a value for each track; in a cubic spline, all velocities before it, then all values, then all velocities after.
template <detail::Contiguous Times, detail::Contiguous Values, Numeric S,
          detail::WritableRangeOf<detail::ItemOf<Values>> Out>
    requires Floating<detail::ItemOf<Times>> && detail::KeyValue<detail::ItemOf<Values>>
constexpr void sample_keys(const Times& times, const Values& values, const S& t, Interpolation mode,
                           Out&& out) noexcept {
    using Time = detail::ItemOf<Times>;
    const std::span<const detail::ItemOf<Values>> all(values);
    const std::span<detail::ItemOf<Values>> tracks(out);
    const std::size_t width = tracks.size();
    const auto place = detail::place_among<Time>(times, static_cast<Time>(t), mode, all.size(), width);
    for (std::size_t i = 0; i < width; ++i) tracks[i] = detail::value_at(all.data() + i, width, place, mode);
}

}  // namespace raum::inline RAUM_ISA
