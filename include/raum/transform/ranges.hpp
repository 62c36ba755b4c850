/// @file
/// Accepts any contiguous range where a function takes an array.
#pragma once

#include <raum/base/traits.hpp>

#include <span>

namespace raum::detail {

/// A C array, `std::array`, `std::vector`, `std::span`, or the like.
template <class R>
concept Contiguous = requires(R& range) { std::span(range); };

/// The type of a range's elements.
template <Contiguous R>
using ItemOf = typename decltype(std::span(std::declval<R&>()))::value_type;

/// A contiguous range of `Item`.
template <class R, class Item>
concept RangeOf = Contiguous<R> && is_same<ItemOf<R>, Item>;

/// A contiguous range of `Item` that is not const.
template <class R, class Item>
concept WritableRangeOf = RangeOf<R, Item> && std::is_constructible_v<std::span<Item>, R&>;

}  // namespace raum::detail
