/// @file
/// A number that may be missing.
#pragma once

#include <raum/base/isa.hpp>
#include <raum/fwd.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Stands in for `std::optional<float>`, whose members an unoptimised program would share among files that are built
/// for different instruction sets.
template <Floating T>
class Maybe {
public:
    constexpr Maybe() noexcept = default;
    RAUM_INLINE constexpr Maybe(T value) noexcept : value_(value), exists_(true) {}

    RAUM_FAST explicit operator bool() const noexcept { return exists_; }
    /// Zero if it is missing.
    RAUM_FAST T operator*() const noexcept { return value_; }

private:
    T value_ = 0;
    bool exists_ = false;
};

}  // namespace raum::detail::inline RAUM_ISA
