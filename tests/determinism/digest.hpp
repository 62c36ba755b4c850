#pragma once

#include <raum/raum.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <source_location>
#include <type_traits>
#include <vector>

namespace raum::test {

/// A hash of the bits of values: `out() << a << b`. It tells 0 from -0, but takes all NaNs for one, since processors
/// do not agree on their sign and payload. It is constexpr, like the functions that fill it, so that a CUDA kernel can
/// call them.
class Digest {
public:
    enum class Mode : std::uint8_t {
        hash,
        trace,  ///< Also prints each number, after its line and its place in that line.
        ignore,
    };

    constexpr explicit Digest(Mode mode) : mode_(mode) {}

    [[nodiscard]] constexpr std::uint64_t hash() const { return hash_; }

    constexpr Digest& operator()(std::source_location where = std::source_location::current()) {
        where_ = where;
        place_ = 0;
        return *this;
    }

    /// Not inlined, so that the value is computed even where it is ignored.
    template <class X>
        requires std::is_object_v<X>
    [[gnu::noinline]] constexpr Digest& operator<<(const X& x) {
        if (mode_ == Mode::ignore) return *this;
        ++place_;
        add(x);
        return *this;
    }

private:
    void print(std::uint64_t word) const;

    [[gnu::noinline]] constexpr void add_word(std::uint64_t word) {
        // Each step is one to one, so a single changed number always changes the hash.
        hash_ = (hash_ ^ word) * 0x9e3779b97f4a7c15U + 1;
        hash_ ^= hash_ >> 32U;
#if !RAUM_GPU
        if (mode_ == Mode::trace) print(word);
#endif
    }

    template <Floating T>
    [[gnu::noinline]] constexpr void add(T x) {
        add_word(abs(x) >= 0 ? detail::to_bits(x) : ~detail::Bits<T>{0});
    }

    template <class X>
        requires std::is_integral_v<X> || std::is_enum_v<X>
    constexpr void add(X x) {
        add_word(static_cast<std::uint64_t>(x));
    }

    template <detail::Flat X>
    constexpr void add(const X& x) {
        const auto flat = RAUM_BIT_CAST(detail::Flattened<X>, x);
        for (const auto component : flat.components) add(component);
    }

    template <class X>
        requires std::is_object_v<X>
    constexpr void add(const std::optional<X>& x) {
        add(x.has_value());
        if (x) add(*x);
    }

    template <class Items>
        requires requires(const Items& items) { items.begin() + items.size(); } && (!detail::Flat<Items>)
    constexpr void add(const Items& items) {
        for (const auto& item : items) add(item);
    }

    template <Floating T, int N>
    constexpr void add(const Hit<T, N>& h) {
        add_all(h.hit, h.t, h.point, h.normal, h.u, h.v);
    }

    template <Floating T, int N>
    constexpr void add(const Intersection<T, N>& x) {
        add_all(x.kind, x.point, x.second_point, x.t, x.second_t, x.line);
    }

    template <Floating T>
    constexpr void add(const Euler<T>& e) {
        add_all(e.first, e.second, e.third);
    }

    template <class... Xs>
        requires(sizeof...(Xs) > 1)
    constexpr void add_all(const Xs&... xs) {
        (add(xs), ...);
    }

    Mode mode_;
    std::uint64_t hash_ = 0;
    std::source_location where_;
    int place_ = 0;
};

}  // namespace raum::test
