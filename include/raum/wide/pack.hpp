/// @file
/// Several floats that act as one scalar.
#pragma once

#include <raum/core/modular.hpp>
#include <raum/wide/layout.hpp>
#include <raum/wide/mask.hpp>

namespace raum::detail {
/// Gives the packs of every instruction set one name, by which a debugger knows them.
template <int N>
struct AnyPack {};
}  // namespace raum::detail

namespace raum::inline RAUM_ISA {

/// 4, 8 or 16 floats that get the same operations: `Vec3<Pack<float, 8>>` is eight vectors. It uses the registers that
/// the compiler's flags allow, several if need be, so keep it out of files and of interfaces between builds with
/// different flags. Leave the last parameter as it is.
template <detail::OneOf<float> T, int N, detail::InstructionSet Isa = detail::SetOfWidth<N>>
    requires(N == Isa::width)
class Pack : public detail::AnyPack<N> {
public:
    /// What a comparison gives.
    using Mask = PackMask<N, Isa>;

    /// The number of lanes.
    static constexpr int width = N;

#if RAUM_DROPS_EMPTY_BRACES
    RAUM_INLINE constexpr Pack() noexcept : lanes_() {}
#else
    /// Leaves the lanes unset; `Pack{}` is zero.
    Pack() = default;
#endif
    /// The same number in every lane.
    template <detail::Single S>
    RAUM_INLINE Pack(S value) noexcept : lanes_(Isa::splat(static_cast<T>(value))) {}
    /// One number for each lane.
    template <detail::Single... Ss>
        requires(sizeof...(Ss) == N && N > 1)
    RAUM_INLINE Pack(Ss... values) noexcept {
        const T array[] = {static_cast<T>(values)...};
        lanes_ = Isa::load(array);
    }

    /// Reads N floats, at any alignment.
    [[nodiscard]] RAUM_INLINE static Pack load(const T* values) noexcept { return of(Isa::load(values)); }
    /// Writes N floats, at any alignment.
    RAUM_INLINE void store(T* values) const noexcept { Isa::store(values, lanes_); }

    /// The lane at an index in [0, N).
    template <detail::Index Int>
    [[nodiscard]] RAUM_INLINE T operator[](Int lane) const noexcept {
        RAUM_ASSERT(static_cast<unsigned long long>(lane) < N, "Pack: the lane is out of range");
        T values[static_cast<unsigned>(N)];
        store(values);
        return values[lane];
    }

    /// @name Arithmetic, by lane
    /// @{
    RAUM_INLINE Pack operator+() const noexcept { return *this; }
    RAUM_INLINE Pack operator-() const noexcept { return of(Isa::negate(lanes_)); }
    RAUM_INLINE friend Pack operator+(const Pack& a, const Pack& b) noexcept {
        return of(Isa::add(a.lanes_, b.lanes_));
    }
    RAUM_INLINE friend Pack operator-(const Pack& a, const Pack& b) noexcept {
        return of(Isa::subtract(a.lanes_, b.lanes_));
    }
    RAUM_INLINE friend Pack operator/(const Pack& a, const Pack& b) noexcept {
        return of(RAUM_UNFUSED(Isa, Isa::divide(a.lanes_, b.lanes_)));
    }
    RAUM_INLINE friend Pack operator*(const Pack& a, const Pack& b) noexcept {
        return of(RAUM_UNFUSED(Isa, Isa::multiply(a.lanes_, b.lanes_)));
    }
    RAUM_INLINE Pack& operator+=(const Pack& b) noexcept { return *this = *this + b; }
    RAUM_INLINE Pack& operator-=(const Pack& b) noexcept { return *this = *this - b; }
    RAUM_INLINE Pack& operator*=(const Pack& b) noexcept { return *this = *this * b; }
    RAUM_INLINE Pack& operator/=(const Pack& b) noexcept { return *this = *this / b; }
    /// @}

    /// @name Comparison, by lane
    /// @{
    RAUM_INLINE friend Mask operator<(const Pack& a, const Pack& b) noexcept {
        return detail::Lanes<Mask>::of(Isa::less(a.lanes_, b.lanes_));
    }
    RAUM_INLINE friend Mask operator<=(const Pack& a, const Pack& b) noexcept {
        return detail::Lanes<Mask>::of(Isa::less_or_equal(a.lanes_, b.lanes_));
    }
    RAUM_INLINE friend Mask operator==(const Pack& a, const Pack& b) noexcept {
        return detail::Lanes<Mask>::of(Isa::equal(a.lanes_, b.lanes_));
    }
    RAUM_INLINE friend Mask operator>(const Pack& a, const Pack& b) noexcept { return b < a; }
    RAUM_INLINE friend Mask operator>=(const Pack& a, const Pack& b) noexcept { return b <= a; }
    RAUM_INLINE friend Mask operator!=(const Pack& a, const Pack& b) noexcept { return !(a == b); }
    /// @}

private:
    friend struct detail::Lanes<Pack>;

    RAUM_INLINE static Pack of(const typename Isa::Reg& lanes) noexcept {
        Pack pack;
        pack.lanes_ = lanes;
        return pack;
    }

#if RAUM_GPU && RAUM_GNU
    // nvcc refuses such a vector in a kernel. Without it, it would silently leave out the code that uses a pack.
    union {
        typename Isa::Reg lanes_;
        float packs_are_for_the_host __attribute__((vector_size(16)));
    };
#else
    typename Isa::Reg lanes_;
#endif
};

/// Four floats.
using F32x4 = Pack<float, 4>;
/// Eight floats.
using F32x8 = Pack<float, 8>;
/// Sixteen floats.
using F32x16 = Pack<float, 16>;

/// The smaller of each pair of lanes; this overload is preferred to `std::min`.
template <int N, detail::InstructionSet Isa>
[[nodiscard]] RAUM_INLINE Pack<float, N, Isa>(min)(const Pack<float, N, Isa>& a,
                                                   const Pack<float, N, Isa>& b) noexcept {
    return component_min(a, b);
}

/// The larger of each pair of lanes; this overload is preferred to `std::max`.
template <int N, detail::InstructionSet Isa>
[[nodiscard]] RAUM_INLINE Pack<float, N, Isa>(max)(const Pack<float, N, Isa>& a,
                                                   const Pack<float, N, Isa>& b) noexcept {
    return component_max(a, b);
}

/// In each lane, one of two numbers.
template <int N, detail::InstructionSet Isa, detail::Single A, detail::Single B>
[[nodiscard]] RAUM_INLINE Pack<float, N, Isa> select(const PackMask<N, Isa>& mask, const A& a, const B& b) noexcept {
    return select(mask, Pack<float, N, Isa>(a), Pack<float, N, Isa>(b));
}

/// Each lane clamped; this overload is preferred to `std::clamp`.
template <int N, detail::InstructionSet Isa>
[[nodiscard]] RAUM_INLINE Pack<float, N, Isa> clamp(const Pack<float, N, Isa>& x, const Pack<float, N, Isa>& lo,
                                                    const Pack<float, N, Isa>& hi) noexcept {
    return component_min(component_max(x, lo), hi);
}

}  // namespace raum::inline RAUM_ISA

namespace raum::detail {

template <int N, InstructionSet Isa>
inline constexpr bool is_pack<Pack<float, N, Isa>> = true;

template <int N, InstructionSet Isa>
struct Lanes<Pack<float, N, Isa>> {
    using P = Pack<float, N, Isa>;
    using Reg = typename Isa::Reg;

    RAUM_INLINE static P of(const Reg& lanes) noexcept { return P::of(lanes); }
    RAUM_INLINE static const Reg& in(const P& x) noexcept { return x.lanes_; }

    RAUM_INLINE static P rounded(const P& x) noexcept { return of(Isa::fenced(in(x))); }
    RAUM_INLINE static P mul_add(const P& a, const P& b, const P& c) noexcept {
        return of(Isa::mul_add(in(a), in(b), in(c)));
    }
    RAUM_INLINE static P sqrt(const P& x) noexcept { return of(Isa::sqrt(in(x))); }
    RAUM_INLINE static P truncate(const P& x) noexcept { return of(Isa::truncated(in(x))); }
    RAUM_INLINE static P smaller(const P& a, const P& b) noexcept { return of(Isa::smaller(in(a), in(b))); }
    RAUM_INLINE static P larger(const P& a, const P& b) noexcept { return of(Isa::larger(in(a), in(b))); }
    RAUM_INLINE static P abs(const P& x) noexcept { return of(Isa::abs(in(x))); }
    RAUM_INLINE static P copy_sign(const P& x, const P& source) noexcept {
        return of(Isa::copy_sign(in(x), in(source)));
    }
    RAUM_INLINE static P select(const typename P::Mask& mask, const P& a, const P& b) noexcept {
        return of(Isa::select(Lanes<typename P::Mask>::in(mask), in(a), in(b)));
    }

    /// Flipping the bits of the exponent of 2^e gives 2^(1 - e).
    RAUM_INLINE static P unit_scale(const P& x) noexcept {
        const Reg exponents = Isa::splat_bits(exponent_bits<float>);
        const P power = smaller(larger(of(Isa::bit_and(in(x), exponents)), 0x1p-126f), 0x1p126f);
        return of(Isa::bit_xor(in(power), exponents)) * 0.5f;
    }

    /// Calls a function of floats for each lane of the arguments: the way for what is rare or has no wide form. They
    /// are copied, so that the caller's own can stay in registers.
    template <class Function, LanesOf<P>... Xs>
    RAUM_INLINE static auto map(const Function& function, const Xs&... xs) noexcept {
        WithScalar<decltype(function(read_lane(xs, 0)...)), P> result;
        map_into(result, function, Xs(xs)...);
        return result;
    }

    /// It is not inlined, so that it is not compiled for a wider target, where its products would be fused.
    template <LanesOf<P> Result, class Function, LanesOf<P>... Xs>
    RAUM_NOINLINE static void map_into(Result& result, const Function& function, const Xs&... xs) noexcept {
        for (int lane = 0; lane < N; ++lane) write_lane(result, lane, function(read_lane(xs, lane)...));
    }
};

}  // namespace raum::detail
