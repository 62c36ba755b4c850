/// @file
/// What building or refitting a mesh gives: a value, or the reason why there is none.
#pragma once

#include <raum/base/build_result.hpp>

#include <cstdint>

namespace raum {

/// Why a mesh was refused.
enum class MeshFault : std::uint8_t {
    none,                ///< It was not.
    too_many_triangles,  ///< There are more than `MeshBvh::max_triangles`. The place is their number.
    partial_triangle,    ///< The number of indices, which is the place, is not a multiple of 3.
    index_out_of_range,  ///< An index names no vertex. The place is its position among the indices.
    vertex_not_finite,   ///< A vertex has an infinity or NaN. The place is its index.
    wrong_vertex_count,  ///< `refit` got another number of vertices than `build`. The place is that number.
};

/// The cause and the place of a fault in a mesh: its `fault()`, `place()` and `message()`.
class MeshError : public detail::members::FaultReport<MeshFault> {
public:
    /// No fault.
    RAUM_INLINE MeshError() = default;

private:
    friend class MeshBvh;

    template <Integral... Numbers>
    RAUM_INLINE MeshError(MeshFault cause, const char* format, Numbers... numbers) noexcept
        : FaultReport(cause, format, numbers...) {}
};

namespace detail {
template <>
inline constexpr const char* builder_of<MeshError> = "MeshBvh::build";
}  // namespace detail

/// Success, or a `MeshError`. It reads like `std::expected<void, MeshError>`.
class MeshStatus : public detail::members::BuildStatus<MeshError> {
public:
    /// Success, unless `error` has a fault.
    RAUM_INLINE explicit MeshStatus(const MeshError& error = {}) noexcept : BuildStatus(error) {}
};

/// A value, or a `MeshError`. Like `std::expected`, it has `has_value()`, a test as a `bool`, `error()`, `value()`, `*`
/// and `->`. It is a `MeshStatus`.
template <class Value>
    requires std::is_class_v<Value>
class [[nodiscard]] MeshResult : public detail::members::HeldValue<Value, MeshStatus> {
public:
    /// A value.
    RAUM_INLINE explicit MeshResult(Value&& made) noexcept : MeshResult::HeldValue(std::move(made)) {}
    /// An error.
    RAUM_INLINE explicit MeshResult(const MeshError& cause) noexcept : MeshResult::HeldValue(cause) {}
};

}  // namespace raum
