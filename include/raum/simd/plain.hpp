/// @file
/// Lanes in plain C++. They serve double, packs, constant evaluation, and processors that have no file of their own.
#pragma once

#include <raum/simd/float_ops.hpp>

#include <cstring>

namespace raum::detail::inline RAUM_ISA {

#if RAUM_GNU
/// A float at any address, in any object. Unlike a copy, it is not read as an integer, which would stop the vectoriser.
struct [[gnu::packed, gnu::may_alias]] LooseFloat {
#else
struct LooseFloat {
#endif
    float value;
};

/// `L` counts the lanes from 0. There is no loop over them, which would keep them in memory.
template <Real T, int... L>
struct PlainLanes {
    static constexpr const char* name = "scalar";
    static constexpr int width = sizeof...(L);

    using Scalar = T;
    struct Reg {
        T at[sizeof...(L)];
    };
    struct Mask {
        MaskOf<T> at[sizeof...(L)];
    };

    RAUM_FAST static Reg make(const T& a, const T& b, const T& c, const T& d) noexcept { return {{a, b, c, d}}; }
    RAUM_FAST static Reg make(const T& a, const T& b, const T& c) noexcept { return {{a, b, c, c}}; }
    RAUM_FAST static Reg splat(const T& x) noexcept { return {{(static_cast<void>(L), x)...}}; }
    RAUM_FAST static Reg splat_bits(std::uint32_t x) noexcept { return splat(from_bits<float>(x)); }
    RAUM_INLINE static Reg splat_quad(const void* p) noexcept { return load(p); }
    RAUM_INLINE static Reg load(const void* p) noexcept { return {{read(p, L)...}}; }
    RAUM_INLINE static void store(void* p, const Reg& a) noexcept { (write(p, L, a.at[L]), ...); }
    template <int Size>
    RAUM_INLINE static Reg load_quads(const void* const* p) noexcept {
        return {{(L < Size ? read(*p, L) : T(0))...}};
    }
    template <int Size>
    RAUM_INLINE static void store_quads(void* const* p, const Reg& a) noexcept {
        ((L < Size ? write(*p, L, a.at[L]) : void()), ...);
    }

    template <int Lane>
    RAUM_FAST static T lane(const Reg& a) noexcept {
        return a.at[Lane];
    }
    template <int A, int B, int C, int D>
    RAUM_FAST static Reg shuffle(const Reg& a) noexcept {
        return {{a.at[A], a.at[B], a.at[C], a.at[D]}};
    }
    template <int A, int B, int C, int D>
    RAUM_FAST static Reg shuffle(const Reg& a, const Reg& b) noexcept {
        return {{a.at[A], a.at[B], b.at[C], b.at[D]}};
    }
    template <unsigned Lanes>
    RAUM_FAST static Reg blend(const Reg& a, const Reg& b) noexcept {
        return {{(Lanes >> L & 1 ? b.at[L] : a.at[L])...}};
    }

    RAUM_FAST static Reg add(const Reg& a, const Reg& b) noexcept { return {{RAUM_AS(T, a.at[L] + b.at[L])...}}; }
    RAUM_FAST static Reg subtract(const Reg& a, const Reg& b) noexcept { return {{RAUM_AS(T, a.at[L] - b.at[L])...}}; }
    RAUM_FAST static Reg multiply(const Reg& a, const Reg& b) noexcept { return {{RAUM_AS(T, a.at[L] * b.at[L])...}}; }
    RAUM_FAST static Reg divide(const Reg& a, const Reg& b) noexcept { return {{RAUM_AS(T, a.at[L] / b.at[L])...}}; }
    RAUM_FAST static Reg mul_add(const Reg& a, const Reg& b, const Reg& c) noexcept {
        return {{detail::mul_add(a.at[L], b.at[L], c.at[L])...}};
    }
    RAUM_FAST static Reg fenced(const Reg& a) noexcept { return {{rounded(a.at[L])...}}; }
    RAUM_FAST static Reg sqrt(const Reg& a) noexcept { return {{square_root(a.at[L])...}}; }
    RAUM_FAST static Reg truncated(const Reg& a) noexcept { return {{truncate(a.at[L])...}}; }
    RAUM_FAST static Reg smaller(const Reg& a, const Reg& b) noexcept {
        return {{choose(b.at[L] < a.at[L], b.at[L], a.at[L])...}};
    }
    RAUM_FAST static Reg larger(const Reg& a, const Reg& b) noexcept {
        return {{choose(a.at[L] < b.at[L], b.at[L], a.at[L])...}};
    }

    template <unsigned Lanes>
    RAUM_FAST static Reg negate_lanes(const Reg& a) noexcept {
        return {{(Lanes >> L & 1 ? -a.at[L] : a.at[L])...}};
    }
    RAUM_FAST static Reg negate(const Reg& a) noexcept { return {{-a.at[L]...}}; }
    RAUM_FAST static Reg abs(const Reg& a) noexcept { return {{magnitude(a.at[L])...}}; }
    RAUM_FAST static Reg copy_sign(const Reg& a, const Reg& source) noexcept {
        return {{detail::copy_sign(a.at[L], source.at[L])...}};
    }
    RAUM_FAST static Reg bit_and(const Reg& a, const Reg& b) noexcept {
        return {{from_bits<T>(to_bits(a.at[L]) & to_bits(b.at[L]))...}};
    }
    RAUM_FAST static Reg bit_xor(const Reg& a, const Reg& b) noexcept {
        return {{from_bits<T>(to_bits(a.at[L]) ^ to_bits(b.at[L]))...}};
    }

    RAUM_FAST static Mask less(const Reg& a, const Reg& b) noexcept { return {{(a.at[L] < b.at[L])...}}; }
    RAUM_FAST static Mask less_or_equal(const Reg& a, const Reg& b) noexcept { return {{(a.at[L] <= b.at[L])...}}; }
    RAUM_FAST static Mask equal(const Reg& a, const Reg& b) noexcept { return {{(a.at[L] == b.at[L])...}}; }
    RAUM_FAST static Mask splat_mask(bool x) noexcept { return {{(static_cast<void>(L), x)...}}; }
    RAUM_FAST static Mask both(const Mask& a, const Mask& b) noexcept { return {{(a.at[L] && b.at[L])...}}; }
    RAUM_FAST static Mask either(const Mask& a, const Mask& b) noexcept { return {{(a.at[L] || b.at[L])...}}; }
    RAUM_FAST static Mask differ(const Mask& a, const Mask& b) noexcept { return {{(a.at[L] != b.at[L])...}}; }
    RAUM_FAST static Reg select(const Mask& m, const Reg& a, const Reg& b) noexcept {
        return {{choose(m.at[L], a.at[L], b.at[L])...}};
    }
    RAUM_FAST static unsigned bits(const Mask& m) noexcept { return ((unsigned{m.at[L]} << L) | ...); }

private:
    RAUM_FAST static T choose(const MaskOf<T>& first, const T& a, const T& b) noexcept {
        if constexpr (is_pack<T>)
            return Lanes<T>::select(first, a, b);
        else
            return first ? a : b;
    }

    RAUM_INLINE static T read(const void* p, std::size_t lane) noexcept {
        if constexpr (RAUM_GNU && is_same<T, float>) return static_cast<const LooseFloat*>(p)[lane].value;
        T x;
        std::memcpy(&x, static_cast<const char*>(p) + lane * sizeof(T), sizeof(T));
        return x;
    }
    RAUM_INLINE static void write(void* p, std::size_t lane, T x) noexcept {
        if constexpr (RAUM_GNU && is_same<T, float>)
            static_cast<LooseFloat*>(p)[lane].value = x;
        else
            std::memcpy(static_cast<char*>(p) + lane * sizeof(T), &x, sizeof(T));
    }
};

template <Real T>
using Plain = PlainLanes<T, 0, 1, 2, 3>;

/// A register that is one number, for kernels that take one item at a time.
using OneLane = PlainLanes<float, 0>;

template <class Isa>
inline constexpr bool is_plain = false;
template <Real T, int... L>
inline constexpr bool is_plain<PlainLanes<T, L...>> = true;

}  // namespace raum::detail::inline RAUM_ISA
