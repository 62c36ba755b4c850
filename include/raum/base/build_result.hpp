/// @file
/// What the results of building a mesh and a hull have in common: a fault with its place, and a value or that fault.
#pragma once

#include <raum/base/guard.hpp>
#include <raum/fwd.hpp>

#include <cstddef>
#include <cstdio>
#include <type_traits>
#include <utility>

namespace raum::detail {

/// A list of causes, one of which is `none`.
template <class Fault>
concept FaultList = std::is_enum_v<Fault> && requires { Fault::none; };

/// An error that has a `fault()`.
template <class Error>
concept NamesFault = FaultList<decltype(std::declval<const Error&>().fault())>;

/// A result that has an `error()`.
template <class Verdict>
concept TellsError = requires(const Verdict& status) { status.error().message(); };

/// The name of the function that gives this error in place of a value.
template <NamesFault Error>
inline constexpr const char* builder_of = nullptr;

}  // namespace raum::detail

namespace raum::detail::members {

/// The members of an error.
template <FaultList Fault>
class FaultReport {
public:
    /// No fault.
    RAUM_INLINE FaultReport() = default;

    /// The cause.
    [[nodiscard]] RAUM_INLINE Fault fault() const noexcept { return fault_; }
    /// Where it is. The comment on each cause says what this counts.
    [[nodiscard]] RAUM_INLINE std::size_t place() const noexcept { return place_; }
    /// A sentence that names both. It lives as long as this object.
    [[nodiscard]] RAUM_INLINE const char* message() const noexcept { return message_; }

protected:
    /// `format` takes the place, and then the `others`.
    template <Integral... Others>
    RAUM_INLINE FaultReport(Fault cause, const char* format, std::size_t where, Others... others) noexcept
        : fault_(cause), place_(where) {
        static_cast<void>(std::snprintf(message_, sizeof(message_), format, where, others...));
    }

private:
    Fault fault_ = Fault::none;
    std::size_t place_ = 0;
    char message_[128]{};
};

/// The members of a result that tell success from an error.
template <NamesFault Error>
class BuildStatus {
public:
    /// Success, unless `error` has a fault.
    RAUM_INLINE explicit BuildStatus(const Error& error = {}) noexcept : error_(error) {}

    /// Whether it succeeded.
    [[nodiscard]] RAUM_INLINE bool has_value() const noexcept {
        return error_.fault() == decltype(error_.fault())::none;
    }
    /// Whether it succeeded.
    [[nodiscard]] RAUM_INLINE explicit operator bool() const noexcept { return has_value(); }
    /// Why it did not. After success, its fault is `none` and its message is empty.
    [[nodiscard]] RAUM_INLINE const Error& error() const noexcept { return error_; }

private:
    Error error_;
};

/// The members of a result that give its value. Asking for one that is not there prints the error and aborts, in every
/// build.
template <class Value, TellsError Verdict>
    requires std::is_class_v<Value>
class HeldValue : public Verdict {
    using Error = std::remove_cvref_t<decltype(std::declval<const Verdict&>().error())>;

public:
    /// @name The value
    /// @{
    [[nodiscard]] RAUM_INLINE const Value& value() const& noexcept {
        RAUM_GUARD(this->has_value(), builder_of<Error>, "nothing was built", "%s", this->error().message());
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

protected:
    RAUM_INLINE explicit HeldValue(Value&& made) noexcept : value_(std::move(made)) {}
    RAUM_INLINE explicit HeldValue(const Error& cause) noexcept : Verdict(cause) {}

private:
    Value value_;
};

}  // namespace raum::detail::members
