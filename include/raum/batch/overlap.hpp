/// @file
/// Whether two arrays share memory. Arrays that are interleaved in one buffer do not.
#pragma once

#include <raum/arrays/stream_of.hpp>

namespace raum::detail::inline RAUM_ISA {

/// `count` pieces of memory, each of `size` bytes, whose starts are `step` apart.
struct Track {
    std::uintptr_t start;
    std::size_t count;
    std::size_t size;
    std::size_t step;

    [[nodiscard]] RAUM_INLINE std::uintptr_t end() const noexcept { return start + (count - 1) * step + size; }
};

/// Whether a piece of one track meets a piece of the other. Neither may be empty, and their spans must overlap.
[[nodiscard]] RAUM_NOINLINE inline bool pieces_meet(Track a, Track b) noexcept {
    if (a.step == b.step && a.step != 0) {
        const Track& low = a.start < b.start ? a : b;
        const Track& high = a.start < b.start ? b : a;
        const std::size_t phase = (high.start - low.start) % a.step;
        if (phase >= low.size && phase + high.size <= a.step) return false;
    }
    while (a.count != 0 && b.count != 0) {
        if (a.start < b.start + b.size && b.start < a.start + a.size) return true;
        Track& low = a.start < b.start ? a : b;
        low.start += low.step;
        --low.count;
    }
    return false;
}

[[nodiscard]] RAUM_INLINE bool tracks_meet(const Track& a, const Track& b) noexcept {
    return a.start < b.end() && b.start < a.end() && a.count != 0 && b.count != 0 && pieces_meet(a, b);
}

/// Whether each piece of one track starts where that of the same number in the other does.
[[nodiscard]] RAUM_INLINE bool are_in_step(const Track& a, const Track& b) noexcept {
    return a.start == b.start && (a.step == b.step || a.count < 2);
}

/// Calls `f` with each track of a stream: one, or for an soa one for each field.
template <Stream S, class F>
RAUM_INLINE void for_each_track(const S& stream, const F& f) noexcept {
    if constexpr (requires { stream.step; }) {
        f(Track{reinterpret_cast<std::uintptr_t>(stream.first), stream.size, sizeof(typename S::Item), stream.step});
    } else if constexpr (requires { stream.fields; }) {
        for (const float* field : stream.fields) {
            f(Track{reinterpret_cast<std::uintptr_t>(field), stream.size, sizeof(float), sizeof(float)});
        }
    } else if constexpr (is_joined<S>) {
        for_each_track(stream.front, f);
        for_each_track(stream.back, f);
    }
}

/// Calls `f` with each track of `a` and each track of `b`.
template <Stream A, Stream B, class F>
RAUM_INLINE void for_each_track_pair(const A& a, const B& b, const F& f) noexcept {
    for_each_track(a, [&](const Track& x)
                          RAUM_LAMBDA { for_each_track(b, [&](const Track& y) RAUM_LAMBDA { f(x, y); }); });
}

template <Stream Out, Stream In>
RAUM_INLINE void check_overlap(const char* function, const Out& out, const In& in) noexcept {
    for_each_track_pair(out, in, [&](const Track& to, const Track& from) RAUM_LAMBDA {
        RAUM_GUARD(are_in_step(to, from) || !tracks_meet(to, from), function,
                   "the output overlaps an input without being that input", "they start %zu bytes apart",
                   static_cast<std::size_t>(to.start > from.start ? to.start - from.start : from.start - to.start));
    });
}

template <Stream A, Stream B>
RAUM_INLINE void check_outputs_apart(const char* function, const A& a, const B& b) noexcept {
    for_each_track_pair(a, b, [&](const Track& x, const Track& y) RAUM_LAMBDA {
        RAUM_GUARD(!tracks_meet(x, y), function, "the two outputs overlap", "each has %zu elements", x.count);
    });
}

}  // namespace raum::detail::inline RAUM_ISA
