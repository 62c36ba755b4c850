/// @file
/// The result of comparing packs.
#pragma once

#include <raum/base/assert.hpp>
#include <raum/simd/by_flags.hpp>

namespace raum::inline RAUM_ISA {

/// One truth value for each of N lanes, for `select`, `any_of`, `all_of` and `none_of`. `&&` and `||` evaluate both
/// sides. Leave the last parameter as it is.
template <int N, detail::InstructionSet Isa = detail::SetOfWidth<N>>
    requires(N == Isa::width)
class PackMask {
public:
    /// The number of lanes.
    static constexpr int width = N;

    /// Leaves the lanes unset; `PackMask{}` is false.
    PackMask() = default;
    /// The same in every lane.
    template <detail::OneOf<bool> Truth>
    RAUM_INLINE PackMask(Truth value) noexcept : lanes_(Isa::splat_mask(value)) {}

    /// One bit for each lane, from the lowest.
    [[nodiscard]] RAUM_INLINE unsigned bits() const noexcept { return Isa::bits(lanes_); }

    /// The lane at an index in [0, N).
    [[nodiscard]] RAUM_INLINE bool operator[](int lane) const noexcept {
        RAUM_ASSERT(lane >= 0 && lane < N, "PackMask: the lane is out of range");
        return bits() >> lane & 1U;
    }

    /// @name Logic, by lane
    /// @{
    RAUM_INLINE friend PackMask operator&(const PackMask& a, const PackMask& b) noexcept {
        return of(Isa::both(a.lanes_, b.lanes_));
    }
    RAUM_INLINE friend PackMask operator|(const PackMask& a, const PackMask& b) noexcept {
        return of(Isa::either(a.lanes_, b.lanes_));
    }
    RAUM_INLINE friend PackMask operator^(const PackMask& a, const PackMask& b) noexcept {
        return of(Isa::differ(a.lanes_, b.lanes_));
    }
    RAUM_INLINE friend PackMask operator&&(const PackMask& a, const PackMask& b) noexcept { return a & b; }
    RAUM_INLINE friend PackMask operator||(const PackMask& a, const PackMask& b) noexcept { return a | b; }
    RAUM_INLINE friend PackMask operator!=(const PackMask& a, const PackMask& b) noexcept { return a ^ b; }
    RAUM_INLINE friend PackMask operator==(const PackMask& a, const PackMask& b) noexcept { return !(a ^ b); }
    RAUM_INLINE PackMask operator!() const noexcept { return *this ^ true; }
    /// @}

private:
    template <class>
    friend struct detail::Lanes;

    RAUM_INLINE static PackMask of(const typename Isa::Mask& lanes) noexcept {
        PackMask mask;
        mask.lanes_ = lanes;
        return mask;
    }

    typename Isa::Mask lanes_;
};

}  // namespace raum::inline RAUM_ISA

namespace raum::detail {

template <int N, InstructionSet Isa>
inline constexpr bool is_pack_mask<PackMask<N, Isa>> = true;

template <int N, InstructionSet Isa>
struct Lanes<PackMask<N, Isa>> {
    using Mask = PackMask<N, Isa>;

    RAUM_INLINE static Mask of(const typename Isa::Mask& lanes) noexcept { return Mask::of(lanes); }
    RAUM_INLINE static const typename Isa::Mask& in(const Mask& mask) noexcept { return mask.lanes_; }
    RAUM_INLINE static bool any(const Mask& mask) noexcept { return mask.bits() != 0; }
    RAUM_INLINE static bool all(const Mask& mask) noexcept { return mask.bits() == (1U << N) - 1; }
};

}  // namespace raum::detail
