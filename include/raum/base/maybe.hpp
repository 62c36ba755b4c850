/// @file
/// A value that may be missing.
#pragma once

#include <raum/base/isa.hpp>

#include <optional>
#include <type_traits>

namespace raum::detail::inline RAUM_ISA {

/// Stands in for `std::optional` between helpers. An unoptimised program would share that one's members among files
/// that are built for different instruction sets, and each of its types takes as long to compile as a whole header.
template <class T>
    requires std::is_trivially_copyable_v<T>
class Maybe {
public:
    RAUM_INLINE constexpr Maybe(std::nullopt_t /*none*/ = std::nullopt) noexcept : value_{}, exists_(false) {}
    RAUM_INLINE constexpr Maybe(const T& value) noexcept : value_(value), exists_(true) {}

    RAUM_FAST explicit operator bool() const noexcept { return exists_; }
    /// `T{}` if it is missing.
    RAUM_FAST const T& operator*() const noexcept { return value_; }
    RAUM_FAST const T* operator->() const noexcept { return &value_; }
    RAUM_FAST T value_or(const T& fallback) const noexcept { return exists_ ? value_ : fallback; }

private:
    T value_;
    bool exists_;
};

}  // namespace raum::detail::inline RAUM_ISA
