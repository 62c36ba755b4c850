/// @file
/// Chooses the instruction set of the array kernels while the program runs.
#pragma once

#include <raum/base/shared.hpp>
#include <raum/simd/ladder.hpp>

#include <string_view>

namespace raum::detail {

/// This is outside the namespace of the instruction set, so that all files of a program share it.
inline Shared<Level> chosen_level{Level::not_chosen};

}  // namespace raum::detail

namespace raum::detail::inline RAUM_ISA {

inline Shared<Level> detected_level{Level::not_chosen};

RAUM_INLINE Level highest_runnable() noexcept {
    if constexpr (highest_built > Level::four_lanes) {
        if (detected_level.get() == Level::not_chosen) {
            detected_level.set(detect_level());
        }
        return detected_level.get();
    } else {
        return highest_built;
    }
}

RAUM_INLINE Level active_level() noexcept {
    const Level chosen = chosen_level.get();
    const Level highest = highest_runnable();
    return chosen < highest ? chosen : highest;
}

}  // namespace raum::detail::inline RAUM_ISA

/// Functions on whole arrays.
namespace raum::batch::inline RAUM_ISA {

/// The instruction set that the kernels use: "scalar", "sse2", "avx2", "avx512", "neon" or "wasm". Unless `use_backend`
/// was called, it is the best that the processor and the operating system allow, whatever the compiler's flags.
[[nodiscard]] inline const char* active_backend() noexcept {
    return detail::level_names[static_cast<int>(detail::active_level())];
}

/// Makes all threads use the instruction set of that name from their next call on. If it is unknown or cannot run here,
/// nothing changes and the result is false.
inline bool use_backend(std::string_view name) noexcept {
    for (int level = 0; level <= static_cast<int>(detail::highest_runnable()); ++level) {
        if (name != detail::level_names[level]) continue;
        detail::chosen_level.set(static_cast<detail::Level>(level));
        return true;
    }
    return false;
}

}  // namespace raum::batch::inline RAUM_ISA
