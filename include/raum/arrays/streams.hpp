/// @file
/// An array as a kernel sees it: where its items are, and how a block of them becomes packs.
///
/// A stream does not say whether it may be written. The kernels' constraints see to that.
#pragma once

#include <raum/arrays/dispatch.hpp>
#include <raum/wide/transpose.hpp>

namespace raum::detail::inline RAUM_ISA {

template <class S>
concept Stream = requires(const S& stream) { stream.get(std::size_t{}); };

/// Items that are each in one piece: `Dense` if there is no gap between them.
template <class Value, bool Dense>
    requires std::is_trivially_copyable_v<Value>
struct Rows {
    using Item = Value;

    char* first;
    std::size_t size;
    std::size_t step;

    /// A stream of this type for `most_lanes` items in `room`.
    RAUM_INLINE static Rows over(char* room) noexcept { return {room, most_lanes, sizeof(Item)}; }

    [[nodiscard]] RAUM_INLINE char* at(std::size_t i) const noexcept {
        return first + i * (Dense ? sizeof(Item) : step);
    }
    [[nodiscard]] RAUM_INLINE float* floats_at(std::size_t i) const noexcept { return reinterpret_cast<float*>(at(i)); }
    [[nodiscard]] RAUM_INLINE Rows from(std::size_t i) const noexcept { return {at(i), size - i, step}; }

    [[nodiscard]] RAUM_INLINE Item get(std::size_t i) const noexcept {
        Item item;
        std::memcpy(static_cast<void*>(&item), at(i), sizeof(Item));
        return item;
    }
    RAUM_INLINE void set(std::size_t i, const Item& item) const noexcept { std::memcpy(at(i), &item, sizeof(Item)); }

    template <InstructionSet Isa>
    [[nodiscard]] RAUM_INLINE auto load(std::size_t i) const noexcept {
        WithScalar<Item, PackOn<Isa>> block;
        if constexpr (Dense)
            load_items<field_count<Item>>(floats_at(i), fields_of(block));
        else
            gather<field_count<Item>>(at(i), step, fields_of(block));
        return block;
    }

    template <InstructionSet Isa, LanesOf<PackOn<Isa>> Block>
    RAUM_INLINE void store(std::size_t i, const Block& block) const noexcept {
        if constexpr (Dense)
            store_items<field_count<Item>>(floats_at(i), fields_of(block));
        else
            scatter<field_count<Item>>(at(i), step, fields_of(block));
    }
};

/// Items whose fields are each in an array of their own.
template <LanesOf<float> Value>
struct Columns {
    using Item = Value;
    static constexpr int count = field_count<Item>;

    float* fields[count];
    std::size_t size;

    // NOLINTNEXTLINE(readability-non-const-parameter): the stream writes to it
    RAUM_INLINE static Columns over(char* room) noexcept {
        Columns columns{{}, most_lanes};
        for (std::size_t f = 0; f < count; ++f) columns.fields[f] = reinterpret_cast<float*>(room) + f * most_lanes;
        return columns;
    }

    [[nodiscard]] RAUM_INLINE Columns from(std::size_t i) const noexcept {
        Columns rest{{}, size - i};
        for (int f = 0; f < count; ++f) rest.fields[f] = fields[f] + i;
        return rest;
    }

    [[nodiscard]] RAUM_INLINE Item get(std::size_t i) const noexcept {
        Item item;
        for (int f = 0; f < count; ++f) std::memcpy(fields_of(item) + f, fields[f] + i, sizeof(float));
        return item;
    }
    RAUM_INLINE void set(std::size_t i, const Item& item) const noexcept {
        for (int f = 0; f < count; ++f) std::memcpy(fields[f] + i, fields_of(item) + f, sizeof(float));
    }

    template <InstructionSet Isa>
    [[nodiscard]] RAUM_INLINE WithScalar<Item, PackOn<Isa>> load(std::size_t i) const noexcept {
        WithScalar<Item, PackOn<Isa>> block;
        unrolled<count>([&](int f) RAUM_LAMBDA { fields_of(block)[f] = PackOn<Isa>::load(fields[f] + i); });
        return block;
    }

    template <InstructionSet Isa>
    RAUM_INLINE void store(std::size_t i, const WithScalar<Item, PackOn<Isa>>& block) const noexcept {
        unrolled<count>([&](int f) RAUM_LAMBDA { fields_of(block)[f].store(fields[f] + i); });
    }
};

/// `item` in every lane.
template <InstructionSet Isa, LanesOf<float> Item>
RAUM_INLINE WithScalar<Item, PackOn<Isa>> in_all_lanes(const Item& item) noexcept {
    WithScalar<Item, PackOn<Isa>> block;
    unrolled<field_count<Item>>([&](int f) RAUM_LAMBDA { fields_of(block)[f] = fields_of(item)[f]; });
    return block;
}

/// One value that stands for a whole array of input.
template <LanesOf<float> Value>
struct Repeated {
    using Item = Value;

    Item item;

    [[nodiscard]] RAUM_INLINE Repeated from(std::size_t /*i*/) const noexcept { return *this; }
    [[nodiscard]] RAUM_INLINE Item get(std::size_t /*i*/) const noexcept { return item; }
    [[nodiscard]] RAUM_INLINE const float* floats_at(std::size_t /*i*/) const noexcept { return fields_of(item); }

    template <InstructionSet Isa>
    [[nodiscard]] RAUM_INLINE WithScalar<Item, PackOn<Isa>> load(std::size_t /*i*/) const noexcept {
        return in_all_lanes<Isa>(item);
    }
};

/// Two streams of one size as one, for a kernel that has several outputs.
template <Stream Front, Stream Back>
struct Joined {
    struct Item {
        typename Front::Item front;
        typename Back::Item back;
    };

    Front front;
    Back back;
    std::size_t size = front.size;

    RAUM_INLINE static Joined over(char* room) noexcept {
        return {Front::over(room), Back::over(room + most_lanes * sizeof(typename Front::Item))};
    }
    [[nodiscard]] RAUM_INLINE Joined from(std::size_t i) const noexcept { return {front.from(i), back.from(i)}; }
    [[nodiscard]] RAUM_INLINE Item get(std::size_t i) const noexcept { return {front.get(i), back.get(i)}; }
    RAUM_INLINE void set(std::size_t i, const Item& item) const noexcept {
        front.set(i, item.front);
        back.set(i, item.back);
    }
};

template <class S>
inline constexpr bool is_joined = false;
template <Stream Front, Stream Back>
inline constexpr bool is_joined<Joined<Front, Back>> = true;

template <class S>
inline constexpr bool is_dense = false;
template <class Item>
inline constexpr bool is_dense<Rows<Item, true>> = true;

template <class S>
concept HasSize = requires(const S& stream) { stream.size; };

template <class S>
concept InOnePiece = requires(const S& stream) { stream.floats_at(0); };

/// A block of items of four floats, not transposed: each quad holds one item.
template <QuadSet Isa, Stream In>
RAUM_INLINE void load_item_quads(const In& in, std::size_t i, QuadOn<Isa> (&parts)[4]) noexcept {
    if constexpr (is_dense<In>) {
        unrolled<4>([&](int part)
                        RAUM_LAMBDA { parts[part] = QuadOn<Isa>::load_at(in.floats_at(i) + part * Isa::width); });
    } else if constexpr (!HasSize<In>) {
        unrolled<4>([&](int part) RAUM_LAMBDA { parts[part] = {Isa::splat_quad(in.floats_at(i))}; });
    } else if constexpr (InOnePiece<In>) {
        unrolled<4>([&](std::size_t part)
                        RAUM_LAMBDA { parts[part] = load_quads<Isa>(in.at(i + part * Isa::width / 4), in.step); });
    } else {
        float room[4 * Isa::width];
        const auto rows = Rows<typename In::Item, true>::over(reinterpret_cast<char*>(room));
        rows.template store<Isa>(0, in.template load<Isa>(i));
        load_item_quads(rows, 0, parts);
    }
}

/// The reverse.
template <QuadSet Isa, Stream Out>
RAUM_INLINE void store_item_quads(const Out& out, std::size_t i, const QuadOn<Isa> (&parts)[4]) noexcept {
    if constexpr (is_dense<Out>) {
        unrolled<4>([&](int part) RAUM_LAMBDA { parts[part].store_at(out.floats_at(i) + part * Isa::width); });
    } else if constexpr (InOnePiece<Out>) {
        unrolled<4>([&](std::size_t part)
                        RAUM_LAMBDA { store_quads(out.at(i + part * Isa::width / 4), out.step, parts[part]); });
    } else {
        float room[4 * Isa::width];
        const auto rows = Rows<typename Out::Item, true>::over(reinterpret_cast<char*>(room));
        store_item_quads(rows, 0, parts);
        out.template store<Isa>(i, rows.template load<Isa>(0));
    }
}

}  // namespace raum::detail::inline RAUM_ISA
