/// @file
/// A setting that threads may read and write at once. It orders no other memory.
#pragma once

#include <raum/base/compiler.hpp>

#include <type_traits>

#if !RAUM_GNU
#include <atomic>
#endif

namespace raum::detail {

template <class T>
    requires std::is_enum_v<T>
class Shared {
public:
    RAUM_INLINE constexpr explicit Shared(T first) noexcept : value_(static_cast<Number>(first)) {}

#if RAUM_GNU
    // <atomic> takes half as long to compile as all of raum.hpp.
    [[nodiscard]] RAUM_INLINE T get() const noexcept { return T{__atomic_load_n(&value_, __ATOMIC_RELAXED)}; }
    RAUM_INLINE void set(T next) noexcept { __atomic_store_n(&value_, static_cast<Number>(next), __ATOMIC_RELAXED); }

private:
    using Number = std::underlying_type_t<T>;
    Number value_;
#else
    [[nodiscard]] RAUM_INLINE T get() const noexcept { return value_.load(std::memory_order_relaxed); }
    RAUM_INLINE void set(T next) noexcept { value_.store(next, std::memory_order_relaxed); }

private:
    using Number = T;
    std::atomic<T> value_;
#endif
};

}  // namespace raum::detail
