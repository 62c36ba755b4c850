/// @file
/// The instruction sets among which a running program can choose, and how a kernel is run on each.
#pragma once

#include <raum/base/prefetch.hpp>
#include <raum/simd/avx512.hpp>
#include <raum/simd/by_flags.hpp>
#include <raum/simd/quad.hpp>

#if RAUM_MSVC
#include <intrin.h>
#endif

namespace raum::detail {

/// The rungs of the ladder, from the lowest.
enum class Level : std::uint8_t { scalar, four_lanes, avx2, avx512, not_chosen };

}  // namespace raum::detail

namespace raum::detail::inline RAUM_ISA {

inline constexpr const char* level_names[] = {OneLane::name, FourLanes::name, "avx2", "avx512"};

inline constexpr std::size_t most_lanes = 16;

/// Calls `kernel(set, arguments...)`. The kernel must be always inlined, and its arguments hold no packs.
template <InstructionSet Isa, class Kernel, class... Arguments>
RAUM_NOINLINE void run_on(Isa set, const Kernel& kernel, const Arguments&... arguments) noexcept {
    kernel(set, arguments...);
}

/// The quad for one item at a time in a kernel that runs on `Isa`. The compiler gives it the instructions of that
/// target.
template <InstructionSet Isa>
using OneQuadOn = QuadOn<std::conditional_t<is_plain<Isa>, Plain<float>, FourLanes>>;

#if RAUM_X86_WIDE
template <class Kernel, class... Arguments>
RAUM_AVX2_TARGET RAUM_FLATTEN RAUM_NOINLINE void run_on(Avx2 set, const Kernel& kernel,
                                                        const Arguments&... arguments) noexcept {
    RAUM_FLATTEN_CALL kernel(set, arguments...);
}

template <class Kernel, class... Arguments>
RAUM_AVX512_TARGET RAUM_FLATTEN RAUM_NOINLINE void run_on(Avx512 set, const Kernel& kernel,
                                                          const Arguments&... arguments) noexcept {
    RAUM_FLATTEN_CALL kernel(set, arguments...);
}

/// The instruction set for packs of eight lanes in a kernel that runs on `Isa`. AVX-512 gives AVX2 twice the registers.
template <QuadSet Isa>
using EightLanesOn = std::conditional_t<(Isa::width >= 8), Avx2, Twice<Isa>>;

struct CpuidLeaf {
    unsigned eax, ebx, ecx, edx;
};

inline CpuidLeaf cpuid_leaf(unsigned number) noexcept {
    CpuidLeaf leaf{};
#if RAUM_GNU
    // <cpuid.h> defines macros that clash with <intrin.h>.
    __asm__("cpuid" : "=a"(leaf.eax), "=b"(leaf.ebx), "=c"(leaf.ecx), "=d"(leaf.edx) : "0"(number), "2"(0));
#else
    int words[4] = {};
    __cpuidex(words, static_cast<int>(number), 0);
    leaf = RAUM_BIT_CAST(CpuidLeaf, words);
#endif
    return leaf;
}

/// Which registers the operating system saves when it switches threads.
RAUM_TARGET("xsave") inline unsigned saved_registers() noexcept {
    return static_cast<unsigned>(_xgetbv(0));
}

/// The highest rung that the processor and the operating system allow.
RAUM_NOINLINE inline Level detect_level() noexcept {
    const auto has = [](unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; };
    constexpr unsigned fma_popcnt_xsave_avx_f16c = 1U << 12U | 1U << 23U | 1U << 27U | 1U << 28U | 1U << 29U;
    constexpr unsigned bmi_avx2 = 1U << 3U | 1U << 5U;
    constexpr unsigned avx512_f_dq_bw_vl = 1U << 16U | 1U << 17U | 1U << 30U | 1U << 31U;
    if (cpuid_leaf(0).eax < 7 || !has(cpuid_leaf(1).ecx, fma_popcnt_xsave_avx_f16c)) return Level::four_lanes;
    const unsigned features = cpuid_leaf(7).ebx;
    if (!has(features, bmi_avx2) || !has(saved_registers(), 0x06)) return Level::four_lanes;
    return has(features, avx512_f_dq_bw_vl) && has(saved_registers(), 0xe6) ? Level::avx512 : Level::avx2;
}
#else
template <QuadSet Isa>
using EightLanesOn = Twice<Isa>;

inline Level detect_level() noexcept {
    return has_native ? Level::four_lanes : Level::scalar;
}
#endif

/// The highest rung for which this file's kernels are compiled.
#if RAUM_X86_WIDE && defined(_WIN64) && !defined(__clang__) && RAUM_GNU && !RAUM_OPTIMIZING && !RAUM_FLAGS_AVX2
// Unless it is patched, this g++ passes a wide register through a place on the stack that it has not aligned. An
// optimised kernel makes no such calls.
inline constexpr Level highest_built = Level::four_lanes;
#elif RAUM_X86_WIDE && defined(__NVCC__) && RAUM_GNU
// nvcc takes the attributes off a lambda, which may then stay outside the wider target, and be handed a wide register.
inline constexpr Level highest_built = RAUM_FLAGS_AVX512 ? Level::avx512
                                       : RAUM_FLAGS_AVX2 ? Level::avx2
                                                         : Level::four_lanes;
#else
inline constexpr Level highest_built = RAUM_X86_WIDE ? Level::avx512 : has_native ? Level::four_lanes : Level::scalar;
#endif

/// The rungs on which a kernel runs: none above `Highest`, and on the lowest `Lowest`.
template <Level Highest = Level::avx512, OneOf<OneLane, Plain<float>, FourLanes> Lowest = OneLane>
struct Rungs {
    static constexpr Level highest = Highest < highest_built ? Highest : highest_built;

    RAUM_FAST static std::size_t width_at(Level level) noexcept {
        const Level rung = level < highest ? level : highest;
        return rung == Level::avx512 ? 16 : rung == Level::avx2 ? 8 : rung == Level::four_lanes ? 4 : Lowest::width;
    }

    template <class Kernel, class... Arguments>
    RAUM_INLINE static void run_at([[maybe_unused]] Level level, const Kernel& kernel,
                                   const Arguments&... arguments) noexcept {
#if RAUM_X86_WIDE
        if constexpr (highest == Level::avx512) {
            if (level == Level::avx512) return run_on(Avx512{}, kernel, arguments...);
        }
        if constexpr (highest >= Level::avx2) {
            if (level >= Level::avx2) return run_on(Avx2{}, kernel, arguments...);
        }
#endif
        if constexpr (highest >= Level::four_lanes) {
            if (level >= Level::four_lanes) return run_on(FourLanes{}, kernel, arguments...);
        }
        run_on(Lowest{}, kernel, arguments...);
    }
};

/// For a kernel that needs a row of quads on every rung.
using QuadRungs = Rungs<Level::avx512, Plain<float>>;

template <class R>
concept Ladder = requires(Level level) { R::width_at(level); };

}  // namespace raum::detail::inline RAUM_ISA
