/// @file
/// Runs a kernel, which takes only whole blocks of one pack's width, on arrays of any length.
///
/// The items at both ends go through the same code as the others, in blocks that overlap the rest, so an item's result
/// does not depend on where an array is split.
#pragma once

#include <raum/batch/overlap.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Room for one block of a stream.
template <Stream S>
struct Scratch {
    alignas(64) char room[most_lanes * sizeof(typename S::Item)];

    /// A copy of the items, with the last one repeated to fill the block.
    RAUM_INLINE S padded(const S& source, std::size_t width) noexcept {
        if constexpr (HasSize<S>) {
            const S copy = S::over(room);
            for (std::size_t i = 0; i < width; ++i) copy.set(i, source.get(component_min(i, source.size - 1)));
            return copy;
        } else {
            return source;
        }
    }
};

template <Stream Out, Stream In>
RAUM_INLINE void check_fit(const char* function, const Out& out, const In& in) noexcept {
    if constexpr (HasSize<In>) {
        RAUM_GUARD(in.size == out.size, function, "the arrays differ in size",
                   "an input has %zu elements, and the output %zu", in.size, out.size);
    }
    check_overlap(function, out, in);
}

/// Whole blocks, one after another. Lanes that are not real belong to another run, or repeat the last real one.
struct Run {
    std::size_t first;
    std::size_t end;
    unsigned real_lanes;
};

/// The blocks of an array, in order.
struct Blocks {
    Run runs[3];
    int count;

    RAUM_INLINE static unsigned lowest(std::size_t lanes) noexcept { return (1U << lanes) - 1; }

    RAUM_INLINE void add(const Run& run) noexcept {
        Run& next = runs[count++];
        next.first = run.first;
        next.end = run.end;
        next.real_lanes = run.real_lanes;
    }

    /// Calls `f(first_item, real_lanes)` for each block.
    template <InstructionSet Isa, class F>
    RAUM_INLINE void each(const F& f) const noexcept {
        for (const Run* run = runs; run != runs + count; ++run) {
            const std::size_t end = run->end;
            const unsigned real_lanes = Isa::width == 1 ? 1 : run->real_lanes;
            std::size_t i = run->first;
            do {
                f(i, real_lanes);
                i += Isa::width;
            } while (i != end);
        }
    }

    /// Calls `finish(first_item, real_lanes, start(first_item))` for each block, but starts a block before it finishes
    /// the one before. A long chain of dependent operations would otherwise fill the processor's queues.
    template <InstructionSet Isa, class Start, class Finish>
    RAUM_INLINE void each_in_two_steps(const Start& start, const Finish& finish) const noexcept {
        if constexpr (Isa::width == 1) {
            // One item's chain is short, and the processor overlaps those itself.
            return each<Isa>([&](std::size_t i, unsigned lanes) RAUM_LAMBDA { finish(i, lanes, start(i)); });
        }
        for (const Run* run = runs; run != runs + count; ++run) {
            const std::size_t last = run->end - Isa::width;
            const unsigned real_lanes = run->real_lanes;
            std::size_t i = run->first;
            auto next = start(i);
            for (; i != last; i += Isa::width) {
                auto current = next;
                next = start(i + Isa::width);
                finish(i, real_lanes, current);
            }
            finish(last, real_lanes, next);
        }
    }
};

RAUM_INLINE void set_single_run(Blocks& blocks, const Run& run) noexcept {
    blocks.count = 0;
    blocks.add(run);
}

/// The first item from which no register of a block straddles two cache lines, if that is worth a block more.
template <Stream S>
RAUM_INLINE std::size_t first_aligned(const S& stream, std::size_t width) noexcept {
    if constexpr (is_dense<S>) {
        constexpr std::size_t unit = sizeof(typename S::Item) & -sizeof(typename S::Item);
        constexpr std::size_t odd = sizeof(typename S::Item) / unit;
        const std::size_t missing = -reinterpret_cast<std::uintptr_t>(stream.first) & (width * sizeof(float) - 1);
        // Modulo 16, the cube of an odd number is its inverse.
        if (stream.size >= 4 * width)
            return missing / unit * (odd * odd * odd) & ((width * sizeof(float) - 1) / unit) & (width - 1);
    }
    return 0;
}

/// The whole blocks that begin at `first`.
RAUM_INLINE Run middle_run(std::size_t first, std::size_t size, std::size_t width) noexcept {
    return {first, size - ((size - first) & (width - 1)), Blocks::lowest(width)};
}

/// Sets `blocks` to `middle`, with a block before and after it where items are left.
RAUM_INLINE void cover(Blocks& blocks, const Run& middle, std::size_t size, std::size_t width) noexcept {
    blocks.count = 0;
    if (middle.first != 0) blocks.add({0, width, Blocks::lowest(middle.first)});
    blocks.add(middle);
    if (middle.end != size)
        blocks.add({size - width, size, middle.real_lanes ^ Blocks::lowest(middle.end + width - size)});
}

/// Whether writing to `out` is known to leave `in` as it is, given that they fit.
template <Stream Out, Stream In>
RAUM_INLINE bool is_apart(const Out& out, const In& in) noexcept {
    if constexpr (is_dense<Out> && is_dense<In>)
        return out.first != in.first;
    else
        return !HasSize<In>;
}

/// The stream that gains most from being aligned.
template <Stream Out, Stream First, Stream... Rest>
RAUM_INLINE const auto& leading_stream(const Out& out, const First& first, const Rest&... /*rest*/) noexcept {
    if constexpr (sizeof(typename Out::Item) == sizeof(float))
        return first;
    else
        return out;
}

/// Calls `kernel(set, blocks, out, in...)` until it has written every item of `out` from the same item of the
/// inputs.
template <Ladder On = Rungs<>, class Kernel, Stream Out, Stream... In>
void write_blocks(const char* function, const Kernel& kernel, const Out& out, const In&... in) noexcept {
    (check_fit(function, out, in), ...);
    const Level level = active_level();
    const std::size_t width = On::width_at(level);
    const std::size_t size = out.size;
    const Run middle = middle_run(first_aligned(leading_stream(out, in...), width), size, width);
    Blocks blocks;
    if (size >= width && (is_apart(out, in) && ...)) {
        cover(blocks, middle, size, width);
        return On::run_at(level, kernel, blocks, out, in...);
    }

    // The ends are done first and kept aside, since `out` may be an input.
    Scratch<Out> aside[2];
    const Out head = Out::over(aside[0].room);
    const Out tail = Out::over(aside[1].room);
    const std::size_t last = size >= width ? size - width : 0;
    set_single_run(blocks, {0, width, middle.real_lanes});
    if (size >= width) {
        if (middle.first != 0) On::run_at(level, kernel, blocks, head, in...);
        if (middle.end != size) On::run_at(level, kernel, blocks, tail, in.from(last)...);
        set_single_run(blocks, middle);
        On::run_at(level, kernel, blocks, out, in...);
        for (std::size_t i = 0; i < middle.first; ++i) out.set(i, head.get(i));
    } else if (size != 0) {
        On::run_at(level, kernel, blocks, tail, Scratch<In>().padded(in, width)...);
    }
    for (std::size_t i = middle.end; i < size; ++i) out.set(i, tail.get(i - last));
}

/// `write_blocks` for a function of packs that needs nothing prepared. It must be always inlined.
template <class Function, Stream Out, Stream... In>
    requires std::is_empty_v<Function>
RAUM_INLINE void write_each(const char* function, Function /*each*/, const Out& out, const In&... in) noexcept {
    const auto kernel = []<InstructionSet Isa>(Isa, const Blocks& blocks, Out to, In... from) RAUM_LAMBDA {
        blocks.each<Isa>([&](std::size_t i, unsigned)
                             RAUM_LAMBDA { to.template store<Isa>(i, Function{}(from.template load<Isa>(i)...)); });
    };
    // With sixteen lanes, transposing a whole matrix costs more than the arithmetic gains.
    constexpr Level highest = sizeof(typename Out::Item) < 12 * sizeof(float) ? Level::avx512 : Level::avx2;
    write_blocks<Rungs<highest>>(function, kernel, out, in...);
}

/// Calls `kernel(set, blocks, in)`, unless there is no item. Each item is in one real lane.
template <Ladder On = Rungs<>, class Kernel, Stream In>
void read_blocks(const Kernel& kernel, const In& in) noexcept {
    if (in.size == 0) return;
    const Level level = active_level();
    const std::size_t width = On::width_at(level);
    Blocks blocks;
    Scratch<In> aside;
    if (in.size >= width)
        cover(blocks, middle_run(first_aligned(in, width), in.size, width), in.size, width);
    else
        set_single_run(blocks, {0, width, Blocks::lowest(in.size)});
    On::run_at(level, kernel, blocks, in.size >= width ? in : aside.padded(in, width));
}

RAUM_INLINE void check_index_range(const char* function, std::size_t count) noexcept {
    RAUM_GUARD(count <= UINT32_MAX, function, "too many elements for 32-bit indices", "%zu", count);
}

}  // namespace raum::detail::inline RAUM_ISA
