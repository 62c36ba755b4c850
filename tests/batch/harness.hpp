// What the tests of every kernel share: arrays of each kind between guard pages, the back ends, and a count of
// allocations. Types are erased, since a kernel is compiled for each back end and each mix of kinds of array.
#pragma once

#include "support/components.hpp"

#include <raum/arrays/strided.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace raum::test {

/// Four blocks of the widest back end, and three items more.
inline constexpr std::size_t longest = 67;

enum class Kind : std::uint8_t { plain, strided, soa };

/// Where an array lies: against the guard page before it, against the one after it, or at an odd offset.
enum class Place : std::uint8_t { front, back, odd };

struct Layout {
    Kind kind;
    std::size_t item_size;

    bool operator==(const Layout&) const = default;
};

/// Where an array is. Only an soa uses more than the first address.
struct Array {
    char* starts[16];
    std::size_t count;
    std::size_t stride;

    [[nodiscard]] Array part(std::size_t first, std::size_t size) const;
};

/// An array in memory of its own, which a child process shares. Known bytes lie around it, and five between strided
/// items, so those are misaligned too.
class Buffer {
public:
    Buffer(Layout layout, std::size_t count, Place place = Place::back, const void* items = nullptr);
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;
    ~Buffer();

    [[nodiscard]] const Array& array() const { return array_; }
    void write(const void* items);
    void read(void* items) const;
    /// Whether the bytes around and between the items are as they were.
    [[nodiscard]] bool is_intact() const;
    /// Whether that holds, and the items are these; with none given, whether nothing was ever written.
    [[nodiscard]] bool holds(const void* items = nullptr) const;

private:
    Array array_{};
    std::size_t piece_size_;  // Of an item, or in an soa of a float.
    std::size_t extent_;
    std::vector<char*> rooms_;
};

template <Object T, Kind K>
struct ArrayOfKind {
    using Item = T;
    static constexpr Layout layout{K, sizeof(T)};

    /// The array as a user passes it.
    static auto view(const Array& array) {
        T* const first = reinterpret_cast<T*>(array.starts[0]);
        if constexpr (K == Kind::plain) {
            return std::span(first, array.count);
        } else if constexpr (K == Kind::strided) {
            return strided(first, array.count, array.stride);
        } else {
            return [&]<std::size_t... F>(std::index_sequence<F...>) {
                return soa(std::span(reinterpret_cast<float*>(array.starts[F]), array.count)...);
            }(std::make_index_sequence<component_count<T>>());
        }
    }
};

template <Object T>
using AsPlain = ArrayOfKind<T, Kind::plain>;
template <Object T>
using AsStrided = ArrayOfKind<T, Kind::strided>;
template <Object T>
using AsSoa = ArrayOfKind<T, Kind::soa>;

template <class A>
concept Viewed = requires(const Array& array) { A::view(array); };

/// Runs `check` on each back end that `use_backend` allows.
void on_every_backend(const std::function<void()>& check);

/// Runs `check` for each length up to `longest`, in each place.
void at_every_length(const std::function<void(std::size_t, Place)>& check);

/// Runs `action`, and fails the test if it calls operator new.
void without_allocating(const std::function<void()>& action);

/// Checks that `action` aborts with `words` in its message, although the tests' RAUM_ASSERT returns. Without POSIX it
/// only warns.
void check_stops(const std::string& words, const std::function<void()>& action);

}  // namespace raum::test
