/// @file
/// Ranges that are only indexed, for which `<array>` has all that is needed. `<span>` takes twice as long to compile.
#pragma once

#include <raum/base/isa.hpp>

#include <array>
#include <type_traits>

namespace raum::detail::inline RAUM_ISA::indexing {

using std::begin;
using std::end;

/// A C array, `std::array`, `std::vector`, `std::span`, or the like.
template <class R>
concept Range = requires(const R& range) { begin(range)[end(range) - begin(range)]; };

/// The type of a range's elements.
template <Range R>
using Item = std::remove_cvref_t<decltype(*begin(std::declval<const R&>()))>;

template <Range R>
RAUM_FAST std::ptrdiff_t count(const R& range) noexcept {
    return end(range) - begin(range);
}

template <Range R>
RAUM_FAST decltype(auto) at(const R& range, std::ptrdiff_t index) noexcept {
    return begin(range)[index];
}

}  // namespace raum::detail::inline RAUM_ISA::indexing
