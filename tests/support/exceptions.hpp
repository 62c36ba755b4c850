// The floating-point exceptions that finite input must not raise.
#pragma once

#include <cfenv>
#include <functional>

namespace raum::test {

/// Whether the compiler raises only the exceptions of the source. Clang moves a division ahead of its guard, unless it
/// is given -ffp-exception-behavior=maytrap, which no macro reveals.
#ifdef __clang__
inline constexpr bool keeps_exceptions = false;
#else
inline constexpr bool keeps_exceptions = true;
#endif

/// Which of `faults` were raised since they were last cleared. None, unless the compiler `keeps_exceptions`.
[[nodiscard]] inline int raised(int faults = FE_INVALID | FE_DIVBYZERO) {
    return keeps_exceptions ? std::fetestexcept(faults) : 0;
}

/// Runs an action. False if either fault is then `raised`.
[[nodiscard]] inline bool is_quiet(const std::function<void()>& action) {
    std::feclearexcept(FE_ALL_EXCEPT);
    action();
    return raised() == 0;
}

}  // namespace raum::test
