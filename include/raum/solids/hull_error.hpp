/// @file
/// What building a hull gives: the hull, or the reason why there is none.
#pragma once

#include <raum/base/build_result.hpp>

#include <cstdint>

namespace raum {

/// Why points were refused.
enum class HullFault : std::uint8_t {
    none,              ///< They were not.
    too_many_points,   ///< There are more than `ConvexHull::max_points`. The place is their number.
    point_not_finite,  ///< A point has an infinity or NaN. The place is its index.
};

/// The cause and the place of a fault in the points of a hull: its `fault()`, `place()` and `message()`.
class HullError : public detail::members::FaultReport<HullFault> {
public:
    /// No fault.
    RAUM_INLINE HullError() = default;

private:
    friend class ConvexHull;

    RAUM_INLINE HullError(HullFault cause, const char* format, std::size_t where, std::size_t other) noexcept
        : FaultReport(cause, format, where, other) {}
};

namespace detail {
template <>
inline constexpr const char* builder_of<HullError> = "ConvexHull::build";
}  // namespace detail

/// A value, or a `HullError`. Like `std::expected`, it has `has_value()`, a test as a `bool`, `error()`, `value()`, `*`
/// and `->`.
template <class Value>
    requires std::is_class_v<Value>
class [[nodiscard]] HullResult : public detail::members::HeldValue<Value, detail::members::BuildStatus<HullError>> {
public:
    /// A value.
    RAUM_INLINE explicit HullResult(Value&& made) noexcept : HullResult::HeldValue(std::move(made)) {}
    /// An error.
    RAUM_INLINE explicit HullResult(const HullError& cause) noexcept : HullResult::HeldValue(cause) {}
};

}  // namespace raum
