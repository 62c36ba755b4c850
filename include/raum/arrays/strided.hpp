/// @file
/// The two kinds of array that a kernel takes besides contiguous ranges.
#pragma once

#include <raum/base/guard.hpp>
#include <raum/core/vec.hpp>
#include <raum/transform/ranges.hpp>

namespace raum {

/// The result of `strided`.
template <class Item>
    requires std::is_trivially_copyable_v<Item>
struct Strided {
    Item* first;               ///< The first element.
    std::size_t count;         ///< The number of elements.
    std::size_t stride_bytes;  ///< The step from one to the next.
};

/// The result of `soa`. `Float` is `float` or `const float`.
template <detail::OneOf<float, const float> Float, unsigned Fields>
struct Soa {
    Float* fields[Fields];  ///< The first element of each field's array.
    std::size_t count;      ///< The number of elements.
};

}  // namespace raum

namespace raum::inline RAUM_ISA {

/// `count` elements that lie `stride_bytes` apart, such as the positions of an interleaved vertex buffer. The bytes
/// between them are neither read nor written.
template <class Item>
    requires std::is_trivially_copyable_v<Item>
[[nodiscard]] constexpr Strided<Item> strided(Item* first, std::size_t count, std::size_t stride_bytes) noexcept {
    return {first, count, stride_bytes};
}

/// Elements whose floats are each in a contiguous range of their own, in the order of storage: `soa(xs, ys, zs)` for
/// `Vec3f`, `soa(xs, ys, zs, radii)` for `Spheref`. Ranges of different sizes stop the program.
template <detail::RangeOf<float> First, detail::RangeOf<float>... Rest>
[[nodiscard]] auto soa(First&& first, Rest&&... rest) noexcept {
    constexpr bool writable = (detail::WritableRangeOf<First, float> && ... && detail::WritableRangeOf<Rest, float>);
    const std::size_t count = std::span(first).size();
    for (const std::size_t size : {count, std::span(rest).size()...}) {
        RAUM_GUARD(size == count, "soa", "the arrays differ in size", "%zu and %zu", count, size);
    }
    return Soa<std::conditional_t<writable, float, const float>, 1 + sizeof...(Rest)>{
        {std::span(first).data(), std::span(rest).data()...}, count};
}

}  // namespace raum::inline RAUM_ISA

namespace raum::batch {
using raum::soa;
using raum::strided;
}  // namespace raum::batch

namespace raum::detail {

/// A contiguous range of `Vec3f`, or `strided` ones.
template <class A>
concept VertexArray =
    RangeOf<A, Vec3f> || OneOf<A, Strided<Vec3f>, Strided<const Vec3f>, Strided<float[3]>, Strided<const float[3]>>;

}  // namespace raum::detail
