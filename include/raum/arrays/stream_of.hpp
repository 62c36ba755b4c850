/// @file
/// Which of the caller's types are arrays, and the stream that reads each.
#pragma once

#include <raum/arrays/streams.hpp>
#include <raum/arrays/strided.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Whether `A` is an array of `Item`, and whether it may be written.
template <class A, class Item>
struct ArrayKind {
    static constexpr bool fits = RangeOf<A, Item>;
    static constexpr bool writable = WritableRangeOf<A, Item>;
};
template <class Stored, class Item>
struct ArrayKind<Strided<Stored>, Item> {
    static constexpr bool is_floats =
        LanesOf<Item, float> && is_same<const Stored, const float[(sizeof(Item) + 3) / 4]>;
    static constexpr bool fits = is_same<const Stored, const Item> || (is_floats && std::is_class_v<Item>);
    static constexpr bool writable = fits && !std::is_const_v<Stored>;
};
template <class Float, unsigned Fields, class Item>
struct ArrayKind<Soa<Float, Fields>, Item> {
    static constexpr bool fits = LanesOf<Item, float> && Fields * sizeof(float) == sizeof(Item);
    static constexpr bool writable = fits && is_same<Float, float>;
};

/// An array of `Item`: a contiguous range, `strided(...)` or `soa(...)`.
template <class A, class Item>
concept ArrayOf = ArrayKind<std::remove_cvref_t<A>, Item>::fits;

/// An array of `Item` that can be written.
template <class A, class Item>
concept OutputOf = WritableRangeOf<A, Item> || (!Contiguous<A> && ArrayKind<std::remove_cvref_t<A>, Item>::writable);

/// An array of `Item`, or one that counts for every element.
template <class A, class Item>
concept ArrayOrOne = ArrayOf<A, Item> || is_same<A, Item>;

template <class Item>
    requires std::is_object_v<Item>
RAUM_INLINE char* bytes_at(const Item* item) noexcept {
    return const_cast<char*>(reinterpret_cast<const char*>(item));
}

template <class Item, ArrayOrOne<Item> A>
RAUM_INLINE auto stream_of(const A& array) noexcept {
    if constexpr (is_same<A, Item>) {
        return Repeated<Item>{array};
    } else if constexpr (Contiguous<const A>) {
        return Rows<Item, true>{bytes_at(std::span(array).data()), std::span(array).size(), sizeof(Item)};
    } else if constexpr (requires { array.stride_bytes; }) {
        RAUM_GUARD(array.stride_bytes >= sizeof(Item) || array.count < 2, "strided",
                   "the stride is less than an element", "%zu bytes, and an element has %zu", array.stride_bytes,
                   sizeof(Item));
        return Rows<Item, false>{bytes_at(array.first), array.count, array.stride_bytes};
    } else {
        Columns<Item> columns{{}, array.count};
        for (int f = 0; f < field_count<Item>; ++f) columns.fields[f] = const_cast<float*>(array.fields[f]);
        return columns;
    }
}

/// The first of `Items` that all of `Arrays` hold; void if there is none.
template <class... Arrays>
struct SharedItem {
    template <class Item = void, class... Rest>
    static auto among() noexcept {
        if constexpr (is_same<Item, void>)
            return std::type_identity<void>{};
        else if constexpr ((ArrayOrOne<std::remove_cvref_t<Arrays>, Item> && ...))
            return std::type_identity<Item>{};
        else
            return among<Rest...>();
    }

    template <class... Items>
    using Among = typename decltype(among<Items...>())::type;
};

}  // namespace raum::detail::inline RAUM_ISA
