/// @file
/// What building a hull gives: the hull, or the reason why there is none.
#pragma once

#include <raum/base/guard.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace raum {

/// Why points were refused.
enum class HullFault : std::uint8_t {
    none,              ///< They were not.
    too_many_points,   ///< There are more than `ConvexHull::max_points`. The place is their number.
    point_not_finite,  ///< A point has an infinity or NaN. The place is its index.
};

/// The cause and the place of a fault in the points of a hull.
class HullError {
public:
    /// No fault.
    RAUM_INLINE HullError() = default;

    /// The cause.
    [[nodiscard]] RAUM_INLINE HullFault fault() const noexcept { return fault_; }
    /// Where it is: see `HullFault`.
    [[nodiscard]] RAUM_INLINE std::size_t place() const noexcept { return place_; }
    /// A sentence that names both. It lives as long as this object.
    [[nodiscard]] RAUM_INLINE const char* message() const noexcept { return message_; }

private:
    friend class ConvexHull;

    /// `format` takes the place, and then the `other` number.
    RAUM_INLINE HullError(HullFault cause, const char* format, std::size_t where, std::size_t other) noexcept
        : fault_(cause), place_(where) {
        static_cast<void>(std::snprintf(message_, sizeof(message_), format, where, other));
    }

    HullFault fault_ = HullFault::none;
    std::size_t place_ = 0;
    char message_[96]{};
};

/// A value, or a `HullError`. It reads like `std::expected`, but asking for a value that is not there prints the error
/// and aborts, in every build.
template <class Value>
    requires std::is_class_v<Value>
class [[nodiscard]] HullResult {
public:
    /// A value.
    RAUM_INLINE explicit HullResult(Value&& made) noexcept : value_(std::move(made)) {}
    /// An error.
    RAUM_INLINE explicit HullResult(const HullError& cause) noexcept : error_(cause) {}

    /// Whether it succeeded.
    [[nodiscard]] RAUM_INLINE bool has_value() const noexcept { return error_.fault() == HullFault::none; }
    /// Whether it succeeded.
    [[nodiscard]] RAUM_INLINE explicit operator bool() const noexcept { return has_value(); }
    /// Why it did not.
    [[nodiscard]] RAUM_INLINE const HullError& error() const noexcept { return error_; }

    /// @name The value
    /// @{
    [[nodiscard]] RAUM_INLINE const Value& value() const& noexcept {
        RAUM_GUARD(has_value(), "ConvexHull::build", "there is no hull", "%s", error().message());
        return value_;
    }
    [[nodiscard]] RAUM_INLINE Value& value() & noexcept { return const_cast<Value&>(std::as_const(*this).value()); }
    [[nodiscard]] RAUM_INLINE Value value() && noexcept { return std::move(value()); }
    [[nodiscard]] RAUM_INLINE const Value& operator*() const& noexcept { return value(); }
    [[nodiscard]] RAUM_INLINE Value& operator*() & noexcept { return value(); }
    [[nodiscard]] RAUM_INLINE Value operator*() && noexcept { return std::move(value()); }
    [[nodiscard]] RAUM_INLINE const Value* operator->() const noexcept { return &value(); }
    [[nodiscard]] RAUM_INLINE Value* operator->() noexcept { return &value(); }
    /// @}

private:
    HullError error_;
    Value value_;
};

}  // namespace raum
