/// @file
/// Morton codes: the bits of a cell's coordinates, interleaved, so that cells near each other mostly sort together.
#pragma once

#include <raum/core/vec.hpp>
#include <raum/core/yielding.hpp>

namespace raum::detail::inline RAUM_ISA {

template <class V>
inline constexpr bool is_cell = false;
template <Integral Int, int N>
inline constexpr bool is_cell<Vec<Int, N>> = N < 4;

/// A `Vec2` or a `Vec3` of integers.
template <class V>
concept GridCell = is_cell<V>;

/// One coordinate of a code for `N` of them.
template <unsigned N>
struct MortonAxis {
    static constexpr unsigned bits = 64 / N;

    /// Where the bits are once they have been moved apart in runs of that length.
    template <unsigned Run>
    static constexpr std::uint64_t places = [] {
        std::uint64_t mask = 0;
        for (unsigned bit = 0; bit < bits; ++bit) mask |= std::uint64_t{1} << (bit / Run * Run * N + bit % Run);
        return mask;
    }();

    /// Moves the low bits of `x` apart, down to runs of that length.
    template <unsigned Run = 1>
    RAUM_FAST static std::uint64_t spread(std::uint64_t x) noexcept {
        if constexpr (Run < bits) {
            x = spread<2 * Run>(x);
            x |= x << Run * (N - 1);
        }
        return x & places<Run>;
    }

    /// The reverse, from runs of that length.
    template <unsigned Run = 1>
    RAUM_FAST static std::uint64_t gather(std::uint64_t x) noexcept {
        x &= places<Run>;
        if constexpr (Run < bits)
            return gather<2 * Run>(x | x >> Run * (N - 1));
        else
            return x;
    }

    /// The number that the low bits of `x` stand for.
    template <Integral Int>
    RAUM_FAST static Int coordinate(std::uint64_t x) noexcept {
        x <<= 64 - bits;
        if constexpr (std::is_signed_v<Int>)
            return static_cast<Int>(static_cast<std::int64_t>(x) >> (64 - bits));
        else
            return static_cast<Int>(x >> (64 - bits));
    }
};

template <Integral Int, int N>
RAUM_FAST std::uint64_t interleave_bits(const Vec<Int, N>& cell) noexcept {
    using Axis = MortonAxis<static_cast<unsigned>(N)>;
    const auto spread_out = [](Int x) RAUM_LAMBDA {
        RAUM_ASSERT(Axis::template coordinate<Int>(static_cast<std::uint64_t>(x)) == x,
                    "pack_morton: a coordinate needs more than 21 bits, or in 2D more than 32");
        return Axis::spread(static_cast<std::uint64_t>(x));
    };
    const std::uint64_t code = spread_out(cell.x) | spread_out(cell.y) << 1U;
    if constexpr (N == 3)
        return code | spread_out(cell.z) << 2U;
    else
        return code;
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The Morton code of one `Vec2` or `Vec3` of integers, with x in the lowest bit. A coordinate has 32 bits in 2D and 21
/// in 3D, in two's complement if its type is signed. One that does not fit trips `RAUM_ASSERT`; without that, it wraps.
template <detail::GridCell... Cell>
    requires(sizeof...(Cell) == 1)
RAUM_FAST std::uint64_t pack_morton(const Cell&... cell) noexcept {
    return detail::interleave_bits(cell...);
}

/// Undoes `pack_morton`, given the type of the cell: `unpack_morton<Vec2i>(code)`.
template <detail::GridCell Cell>
RAUM_FAST Cell unpack_morton(detail::Yielding<std::uint64_t> code) noexcept {
    using Int = typename Cell::Scalar;
    constexpr unsigned n = sizeof(Cell) / sizeof(Int);
    using Axis = detail::MortonAxis<n>;
    const auto along = [&](unsigned axis)
                           RAUM_LAMBDA { return Axis::template coordinate<Int>(Axis::gather(code.value >> axis)); };
    if constexpr (n == 3)
        return {along(0), along(1), along(2)};
    else
        return {along(0), along(1)};
}

}  // namespace raum::inline RAUM_ISA
