/// @file
/// A register whose lanes are x, y, z and w.
///
/// An algorithm is written once as a template on this type, so every instruction set does the same operations in the
/// same order.
#pragma once

#include <raum/simd/plain.hpp>

namespace raum::detail::inline RAUM_ISA {

/// What comparing quads gives. `&&` and `||` evaluate both sides.
template <QuadSet Isa>
struct QuadMask {
    using Truth = MaskOf<typename Isa::Scalar>;

    typename Isa::Mask lanes;

    RAUM_FAST QuadMask operator&&(const QuadMask& b) const noexcept { return {Isa::both(lanes, b.lanes)}; }
    RAUM_FAST QuadMask operator||(const QuadMask& b) const noexcept { return {Isa::either(lanes, b.lanes)}; }

    /// One bit for each lane, with x in the lowest. A quad of packs has none.
    RAUM_FAST unsigned bits() const noexcept { return Isa::bits(lanes); }

    RAUM_FAST Truth any() const noexcept {
        if constexpr (is_plain<Isa>)
            return lanes.at[0] || lanes.at[1] || lanes.at[2] || lanes.at[3];
        else
            return bits() != 0;
    }
    RAUM_FAST Truth all() const noexcept {
        if constexpr (is_plain<Isa>)
            return lanes.at[0] && lanes.at[1] && lanes.at[2] && lanes.at[3];
        else
            return bits() == (1U << Isa::width) - 1;
    }
};

/// One quad, or on a wider instruction set several that get the same operations.
template <QuadSet Isa>
struct QuadOn {
    using Set = Isa;
    using Scalar = typename Isa::Scalar;
    using Mask = QuadMask<Isa>;

    typename Isa::Reg lanes;

    RAUM_FAST static QuadOn make(const Scalar& x, const Scalar& y, const Scalar& z, const Scalar& w) noexcept {
        return {Isa::make(x, y, z, w)};
    }
    /// The last lane repeats the third.
    RAUM_FAST static QuadOn make(const Scalar& x, const Scalar& y, const Scalar& z) noexcept {
        return {Isa::make(x, y, z)};
    }
    RAUM_FAST static QuadOn splat(const Scalar& a) noexcept { return {Isa::splat(a)}; }

    /// Reads a struct of four scalars in one piece. Right after one of its fields was written, `make` is quicker.
    template <class V>
        requires(sizeof(V) == sizeof(lanes))
    RAUM_FAST static QuadOn load(const V& v) noexcept {
        if constexpr (is_plain<Isa>)
            return {{{v.x, v.y, v.z, v.w}}};
        else
            return {Isa::load(&v)};
    }

    template <class V>
        requires(sizeof(V) == sizeof(lanes))
    RAUM_INLINE constexpr void store(V& v) const noexcept {
        if constexpr (is_plain<Isa>) {
            v.x = lanes.at[0];
            v.y = lanes.at[1];
            v.z = lanes.at[2];
            v.w = lanes.at[3];
        } else {
            Isa::store(&v, lanes);
        }
    }

    /// These two take neighbours in an array, and cannot be evaluated at compile time.
    [[nodiscard]] RAUM_INLINE static QuadOn load_at(const Scalar* first) noexcept { return {Isa::load(first)}; }
    RAUM_INLINE void store_at(Scalar* first) const noexcept { Isa::store(first, lanes); }

    template <int Lane>
    RAUM_FAST Scalar lane() const noexcept {
        return Isa::template lane<Lane>(lanes);
    }

    /// Negates the lanes whose flag is set.
    template <bool X, bool Y, bool Z, bool W>
    RAUM_FAST QuadOn negate() const noexcept {
        return {Isa::template negate_lanes<X + 2 * Y + 4 * Z + 8 * W>(lanes)};
    }

    RAUM_FAST QuadOn with_x(const Scalar& x) const noexcept { return {Isa::template blend<1>(lanes, Isa::splat(x))}; }
    /// Sets the last lane to zero.
    RAUM_FAST QuadOn without_w() const noexcept { return {Isa::template blend<8>(lanes, Isa::splat(Scalar(0)))}; }

    RAUM_FAST QuadOn magnitudes() const noexcept { return {Isa::abs(lanes)}; }
    RAUM_FAST QuadOn with_signs_of(const QuadOn& b) const noexcept { return {Isa::copy_sign(lanes, b.lanes)}; }
    RAUM_FAST QuadOn square_roots() const noexcept { return {Isa::sqrt(lanes)}; }
    /// Only for a hardware register.
    [[nodiscard]] RAUM_INLINE QuadOn rounded_down() const noexcept { return {Isa::rounded_down(lanes)}; }
    /// These two keep this lane if either is NaN.
    RAUM_FAST QuadOn smaller(const QuadOn& b) const noexcept { return {Isa::smaller(lanes, b.lanes)}; }
    RAUM_FAST QuadOn larger(const QuadOn& b) const noexcept { return {Isa::larger(lanes, b.lanes)}; }
    /// These lanes where `mask` is true, else those of `b`.
    RAUM_FAST QuadOn where(const Mask& mask, const QuadOn& b) const noexcept {
        return {Isa::select(mask.lanes, lanes, b.lanes)};
    }

    RAUM_FAST QuadOn operator-() const noexcept { return {Isa::negate(lanes)}; }
    RAUM_FAST QuadOn operator+(const QuadOn& b) const noexcept { return {Isa::add(lanes, b.lanes)}; }
    RAUM_FAST QuadOn operator-(const QuadOn& b) const noexcept { return {Isa::subtract(lanes, b.lanes)}; }
    RAUM_FAST QuadOn operator*(const QuadOn& b) const noexcept {
        return {RAUM_UNFUSED(Isa, Isa::multiply(lanes, b.lanes))};
    }
    RAUM_FAST QuadOn operator/(const QuadOn& b) const noexcept {
        return {RAUM_UNFUSED(Isa, Isa::divide(lanes, b.lanes))};
    }

    /// This times `b` plus `c`, fused where that is allowed.
    RAUM_FAST QuadOn times_plus(const QuadOn& b, const QuadOn& c) const noexcept {
        if constexpr (deterministic)
            return *this * b + c;
        else
            return {Isa::mul_add(lanes, b.lanes, c.lanes)};
    }
    /// This times `b`, never fused into a later sum.
    RAUM_FAST QuadOn times_rounded(const QuadOn& b) const noexcept {
        return {Isa::fenced(Isa::multiply(lanes, b.lanes))};
    }

    RAUM_FAST Mask operator<(const QuadOn& b) const noexcept { return {Isa::less(lanes, b.lanes)}; }
    RAUM_FAST Mask operator<=(const QuadOn& b) const noexcept { return {Isa::less_or_equal(lanes, b.lanes)}; }
    RAUM_FAST Mask operator>(const QuadOn& b) const noexcept { return {Isa::less(b.lanes, lanes)}; }
    RAUM_FAST Mask operator>=(const QuadOn& b) const noexcept { return {Isa::less_or_equal(b.lanes, lanes)}; }
    RAUM_FAST Mask equals(const QuadOn& b) const noexcept { return {Isa::equal(lanes, b.lanes)}; }
};

template <class Q>
concept Quad = is_same<Q, QuadOn<typename Q::Set>>;

/// Whether arithmetic on four `T` is done in a hardware register.
template <class T>
inline constexpr bool has_native_quad = is_same<T, float> && has_native && RAUM_OPTIMIZING;

template <Real T>
using ScalarQuad = QuadOn<Plain<T>>;
template <Real T>
using FastestQuad = QuadOn<std::conditional_t<has_native_quad<T>, Native, Plain<T>>>;

/// Calls `kernel<Q>(...)` with the fastest register `Q` for the scalar `T` that can be used here.
#define RAUM_ON_QUADS(T, kernel, ...)                                                                                  \
    (RAUM_CONSTANT_EVALUATED() ? kernel<::raum::detail::ScalarQuad<T>>(__VA_ARGS__)                                    \
                               : kernel<::raum::detail::FastestQuad<T>>(__VA_ARGS__))

/// Whether the optimiser knows the value of `x`. It may only choose between ways to the same result.
template <Floating T>
RAUM_FAST bool is_known([[maybe_unused]] T x) noexcept {
#if RAUM_GNU
    return __builtin_constant_p(x);
#else
    return false;
#endif
}

/// Whether the optimiser sees that `x` is in a small variable, whose parts it will keep in separate registers, rather
/// than in memory. It may only choose between ways to the same result.
template <class X>
    requires std::is_trivially_copyable_v<X>
[[nodiscard]] RAUM_INLINE bool is_variable([[maybe_unused]] const X& x) noexcept {
#if RAUM_GNU
    // Anything larger than a few matrices is an array, and so is an object of unknown size.
    return __builtin_object_size(&x, 0) <= 256;
#else
    return false;
#endif
}

template <int Lane, Quad Q>
RAUM_FAST Q broadcast(const Q& q) noexcept {
    return {Q::Set::template shuffle<Lane, Lane, Lane, Lane>(q.lanes)};
}

template <int A, int B, int C, int D, Quad Q>
RAUM_FAST Q shuffle(const Q& q) noexcept {
    return {Q::Set::template shuffle<A, B, C, D>(q.lanes)};
}

/// Lanes A and B of `low`, then lanes C and D of `high`.
template <int A, int B, int C, int D, Quad Q>
RAUM_FAST Q shuffle(const Q& low, const Q& high) noexcept {
    return {Q::Set::template shuffle<A, B, C, D>(low.lanes, high.lanes)};
}

/// The lanes of `b` whose bit is set, with x in the lowest, and the others of `a`.
template <unsigned Lanes, Quad Q>
RAUM_FAST Q blend_lanes(const Q& a, const Q& b) noexcept {
    return {Q::Set::template blend<Lanes>(a.lanes, b.lanes)};
}

/// (x + z) + (y + w), in every lane.
template <Quad Q>
RAUM_FAST Q sum_lanes(const Q& q) noexcept {
    const Q pairs = q + shuffle<2, 3, 0, 1>(q);
    return pairs + shuffle<1, 0, 3, 2>(pairs);
}

/// (x + y) + z of each argument, in the lane of that argument.
template <Quad Q>
RAUM_FAST Q sum_three_lanes(const Q& a, const Q& b, const Q& c, const Q& d) noexcept {
    const Q ab = shuffle<0, 1, 0, 1>(a, b);
    const Q cd = shuffle<0, 1, 0, 1>(c, d);
    const Q z = shuffle<0, 2, 0, 2>(shuffle<2, 3, 2, 3>(a, b), shuffle<2, 3, 2, 3>(c, d));
    return shuffle<0, 2, 0, 2>(ab, cd) + shuffle<1, 3, 1, 3>(ab, cd) + z;
}

/// The same for three arguments. The last lane repeats the third.
template <Quad Q>
RAUM_FAST Q sum_three_lanes(const Q& a, const Q& b, const Q& c) noexcept {
    const Q ab = shuffle<0, 1, 0, 1>(a, b);
    return shuffle<0, 2, 0, 0>(ab, c) + shuffle<1, 3, 1, 1>(ab, c) + shuffle<0, 2, 2, 2>(shuffle<2, 3, 2, 3>(a, b), c);
}

/// The cross product of the first three lanes. The fourth is a.y * b.z - a.y * b.z: zero unless the first overflows.
template <Quad Q>
RAUM_FAST Q cross_lanes(const Q& a, const Q& b) noexcept {
    return shuffle<1, 2, 0, 1>(a).times_rounded(shuffle<2, 0, 1, 2>(b)) -
           shuffle<2, 0, 1, 1>(a).times_rounded(shuffle<1, 2, 0, 2>(b));
}

template <Quad Q>
RAUM_INLINE constexpr void transpose_lanes(Q& a, Q& b, Q& c, Q& d) noexcept {
    const Q ab_low = shuffle<0, 1, 0, 1>(a, b);
    const Q ab_high = shuffle<2, 3, 2, 3>(a, b);
    const Q cd_low = shuffle<0, 1, 0, 1>(c, d);
    const Q cd_high = shuffle<2, 3, 2, 3>(c, d);
    a = shuffle<0, 2, 0, 2>(ab_low, cd_low);
    b = shuffle<1, 3, 1, 3>(ab_low, cd_low);
    c = shuffle<0, 2, 0, 2>(ab_high, cd_high);
    d = shuffle<1, 3, 1, 3>(ab_high, cd_high);
}

}  // namespace raum::detail::inline RAUM_ISA
