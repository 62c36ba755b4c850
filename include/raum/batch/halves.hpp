/// @file
/// Whole arrays to halves and back.
#pragma once

#include <raum/batch/blocks.hpp>
#include <raum/simd/halves.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The halves of a float, or of a vector of floats.
template <class Item>
struct InHalves {
    using Type = std::uint16_t;
};
template <int N>
struct InHalves<Vec<float, N>> {
    using Type = Vec<std::uint16_t, N>;
};

/// Which of the items that have halves an array holds; void if none.
template <class Array>
using FloatItem = typename SharedItem<Array>::template Among<float, Vec3f, Vec4f, Vec2f>;

template <bool Packs>
struct HalvesKernel {
    template <InstructionSet Isa>
    RAUM_INLINE static void convert(const char* in, char* out, std::size_t i) noexcept {
        if constexpr (Packs)
            HalvesOn<Isa>::pack(in + i * sizeof(float), out + i * sizeof(std::uint16_t));
        else
            HalvesOn<Isa>::unpack(in + i * sizeof(std::uint16_t), out + i * sizeof(float));
    }

    template <InstructionSet Isa>
    RAUM_INLINE void operator()(Isa /*set*/, const char* in, char* out, std::size_t count) const noexcept {
        constexpr std::size_t width = HalvesOn<Isa>::width;
        if (count < width) {
            for (std::size_t i = 0; i < count; ++i) convert<OneLane>(in, out, i);
            return;
        }
        for (std::size_t i = 0; i < count - width; i += width) convert<Isa>(in, out, i);
        convert<Isa>(in, out, count - width);
    }
};

template <Stream Out, Stream In>
void convert_halves(const char* function, const Out& out, const In& in) noexcept {
    using From = typename In::Item;
    using To = typename Out::Item;
    constexpr HalvesKernel<(sizeof(To) < sizeof(From))> kernel;
    constexpr std::size_t numbers = component_max(sizeof(From), sizeof(To)) / sizeof(float);
    check_fit(function, out, in);
    const Level level = active_level();
    if constexpr (is_dense<Out> && is_dense<In>) {
        Rungs<>::run_at(level, kernel, in.first, out.first, in.size * numbers);
    } else {
        // Items that lie apart are brought together, some at a time.
        constexpr std::size_t most = 64;
        alignas(64) char from[most * sizeof(From)];
        alignas(64) char to[most * sizeof(To)];
        const auto gathered = Rows<From, true>::over(from);
        const auto converted = Rows<To, true>::over(to);
        for (std::size_t first = 0; first < in.size; first += most) {
            const std::size_t count = component_min(in.size - first, most);
            for (std::size_t i = 0; i < count; ++i) gathered.set(i, in.get(first + i));
            Rungs<>::run_at(level, kernel, gathered.first, converted.first, count * numbers);
            for (std::size_t i = 0; i < count; ++i) out.set(first + i, converted.get(i));
        }
    }
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::batch::inline RAUM_ISA {

/// `pack_half` of each float, as a `std::uint16_t`, or of each `Vec2f`, `Vec3f` or `Vec4f`, as a vector of those. The
/// bits are the same on every back end, NaNs included.
template <class In, class Out, class Item = detail::FloatItem<In>>
    requires(detail::ArrayOf<In, Item> && detail::OutputOf<Out, typename detail::InHalves<Item>::Type>)
void pack_half(const In& in, Out&& out) noexcept {
    detail::convert_halves("batch::pack_half", detail::stream_of<typename detail::InHalves<Item>::Type>(out),
                           detail::stream_of<Item>(in));
}

/// Undoes `batch::pack_half`, with the bits of `unpack_half`.
template <class In, class Out, class Item = detail::FloatItem<Out>>
    requires(detail::OutputOf<Out, Item> && detail::ArrayOf<In, typename detail::InHalves<Item>::Type>)
void unpack_half(const In& in, Out&& out) noexcept {
    detail::convert_halves("batch::unpack_half", detail::stream_of<Item>(out),
                           detail::stream_of<typename detail::InHalves<Item>::Type>(in));
}

}  // namespace raum::batch::inline RAUM_ISA
