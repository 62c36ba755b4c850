/// @file
/// What building or refitting a mesh gives: a value, or the reason why there is none.
#pragma once

#include <raum/base/guard.hpp>
#include <raum/fwd.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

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

/// The cause and the place of a fault in a mesh.
class MeshError {
public:
    /// No fault.
    RAUM_INLINE MeshError() = default;

    /// The cause.
    [[nodiscard]] RAUM_INLINE MeshFault fault() const noexcept { return fault_; }
    /// Where it is: see `MeshFault`.
    [[nodiscard]] RAUM_INLINE std::size_t place() const noexcept { return place_; }
    /// A sentence that names both. It lives as long as this object.
    [[nodiscard]] RAUM_INLINE const char* message() const noexcept { return message_; }

private:
    friend class MeshBvh;

    /// `format` takes the place, and then the `others`.
    template <Integral... Others>
    RAUM_INLINE MeshError(MeshFault cause, const char* format, std::size_t where, Others... others) noexcept
        : fault_(cause), place_(where) {
        static_cast<void>(std::snprintf(message_, sizeof(message_), format, where, others...));
    }

    MeshFault fault_ = MeshFault::none;
    std::size_t place_ = 0;
    char message_[128]{};
};

/// Success, or a `MeshError`. It reads like `std::expected<void, MeshError>`.
class MeshStatus {
public:
    /// Success, unless `error` has a fault.
    RAUM_INLINE explicit MeshStatus(const MeshError& error = {}) noexcept : error_(error) {}

    /// Whether it succeeded.
    [[nodiscard]] RAUM_INLINE bool has_value() const noexcept { return error_.fault() == MeshFault::none; }
    /// Whether it succeeded.
    [[nodiscard]] RAUM_INLINE explicit operator bool() const noexcept { return has_value(); }
    /// Why it did not.
    [[nodiscard]] RAUM_INLINE const MeshError& error() const noexcept { return error_; }

private:
    MeshError error_;
};

/// A value, or a `MeshError`. It reads like `std::expected`, but asking for a value that is not there prints the error
/// and aborts, in every build.
template <class Value>
    requires std::is_class_v<Value>
class [[nodiscard]] MeshResult : public MeshStatus {
public:
    /// A value.
    RAUM_INLINE explicit MeshResult(Value&& made) noexcept : value_(std::move(made)) {}
    /// An error.
    RAUM_INLINE explicit MeshResult(const MeshError& cause) noexcept : MeshStatus(cause) {}

    /// @name The value
    /// @{
    [[nodiscard]] RAUM_INLINE const Value& value() const& noexcept {
        RAUM_GUARD(has_value(), "MeshBvh::build", "there is no mesh", "%s", error().message());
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
    Value value_;
};

}  // namespace raum
