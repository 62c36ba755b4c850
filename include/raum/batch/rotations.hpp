/// @file
/// Interpolating whole arrays of rotations.
#pragma once

#include <raum/batch/vectors.hpp>
#include <raum/transform/slerp.hpp>

namespace raum::detail::inline RAUM_ISA {

/// (x + z) + (y + w) of each argument, in the lane of that argument.
template <Quad Q>
RAUM_INLINE Q sum_four_lanes(const Q& a, const Q& b, const Q& c, const Q& d) noexcept {
    const Q ab = shuffle<0, 1, 0, 1>(a, b) + shuffle<2, 3, 2, 3>(a, b);
    const Q cd = shuffle<0, 1, 0, 1>(c, d) + shuffle<2, 3, 2, 3>(c, d);
    return shuffle<0, 2, 0, 2>(ab, cd) + shuffle<1, 3, 1, 3>(ab, cd);
}

/// Only the cosines need the quaternions apart. The weights are brought to the layout of the arrays.
struct SlerpKernel {
    float terms[2][9];  ///< For each end, its weight as a polynomial in 1 - |cosine|.

    RAUM_INLINE explicit SlerpKernel(float t) noexcept {
        const auto weights = SlerpWeights<FastestQuad<float>>::at(t);
        unrolled<2>([&](auto which) RAUM_LAMBDA {
            constexpr int end = decltype(which)::value;
            terms[end][0] = weights.shares.lane<end>();
            for (int k = 0; k < 4; ++k) {
                terms[end][2 * k + 1] = weights.powers[k].lane<end>();
                terms[end][2 * k + 2] = weights.powers[k].lane<end + 2>();
            }
        });
    }

    template <QuadSet Isa, Stream Out, Stream A, Stream B>
    RAUM_INLINE void operator()(Isa set, const Blocks& blocks, Out out, A a, B b) const noexcept {
        each_block(set, blocks, a, b,
                   [&](std::size_t i, const QuadOn<Isa>(&turns)[4]) RAUM_LAMBDA { store_item_quads(out, i, turns); });
    }

    /// Calls `store(first_item, quads)` with the results of each block, after it has read that block.
    template <QuadSet Isa, Stream A, Stream B, class Store>
    RAUM_INLINE void each_block(Isa /*set*/, const Blocks& blocks, A a, B b, const Store& store) const noexcept {
        using P = PackOn<Isa>;
        using Q = QuadOn<Isa>;
        P factors[2][9];
        unrolled<18>([&](int k) RAUM_LAMBDA { factors[k / 9][k % 9] = terms[k / 9][k % 9]; });
        const auto cosine_of = [&](std::size_t i) RAUM_LAMBDA {
            Q from[4];
            Q to[4];
            load_item_quads(a, i, from);
            load_item_quads(b, i, to);
            return as_pack(sum_four_lanes(from[0] * to[0], from[1] * to[1], from[2] * to[2], from[3] * to[3]));
        };
        blocks.each_in_two_steps<Isa>(cosine_of, [&](std::size_t i, unsigned, const P& cosine) RAUM_LAMBDA {
            const P y = component_max(1 - abs(cosine), P(0));
            const auto weight = [&](const P(&f)[9]) RAUM_LAMBDA {
                P sum = f[8];
                unrolled<8>([&](int k) RAUM_LAMBDA { sum = mul_add(sum, y, f[7 - k]); });
                return sum;
            };
            const Q of_from = as_quads(weight(factors[0]));
            const Q of_to = as_quads(copy_sign(weight(factors[1]), cosine));
            Q from[4];
            Q to[4];
            load_item_quads(a, i, from);
            load_item_quads(b, i, to);
            unrolled<4>([&](auto part) RAUM_LAMBDA {
                constexpr int r = decltype(part)::value;
                from[r] = from[r].times_plus(broadcast<r>(of_from), to[r] * broadcast<r>(of_to));
            });
            store(i, from);
        });
    }
};

struct SlerpEach {
    template <Real P>
    RAUM_INLINE Quat<P> operator()(const Quat<P>& a, const Quat<P>& b, const P& t) const noexcept {
        if constexpr (P::width == 1)
            return in_all_lanes<OneLane>(slerp(read_lane(a, 0), read_lane(b, 0), t[0]));
        else
            return slerp(a, b, t);
    }
};

/// One number, or an array of floats.
template <class T>
concept Shares = Single<T> || ArrayOf<T, float>;

template <Shares T>
RAUM_INLINE auto stream_of_shares(const T& t) noexcept {
    if constexpr (Single<T>)
        return Repeated<float>{static_cast<float>(t)};
    else
        return stream_of<float>(t);
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::batch::inline RAUM_ISA {

/// `slerp` of each pair of `Quatf`, within 2e-6. `t` is one number or an array of floats, and either other input may be
/// one quaternion. It is quickest for one `t` in [0, 1]; beyond that range it is no quicker than a loop.
template <detail::ArrayOrOne<Quatf> A, detail::ArrayOrOne<Quatf> B, detail::Shares T, detail::OutputOf<Quatf> Out>
void slerp(const A& a, const B& b, const T& t, Out&& out) noexcept {
    const auto from = detail::stream_of<Quatf>(a);
    const auto to = detail::stream_of<Quatf>(b);
    const auto result = detail::stream_of<Quatf>(out);
    const auto shares = detail::stream_of_shares(t);
    if constexpr (detail::Single<T>) {
        if (shares.item >= 0 && shares.item <= 1) {
            return detail::write_blocks<detail::QuadRungs>("batch::slerp", detail::SlerpKernel(shares.item), result,
                                                           from, to);
        }
        detail::check_fit("batch::slerp", result, from);
        detail::check_fit("batch::slerp", result, to);
        for (std::size_t i = 0; i < result.size; ++i) result.set(i, raum::slerp(from.get(i), to.get(i), shares.item));
    } else {
        detail::write_each("batch::slerp", detail::SlerpEach{}, result, from, to, shares);
    }
}

/// `nlerp` of each pair of `Quatf`. `t` is one number or an array of floats, and either other input may be one
/// quaternion.
template <detail::ArrayOrOne<Quatf> A, detail::ArrayOrOne<Quatf> B, detail::Shares T, detail::OutputOf<Quatf> Out>
void nlerp(const A& a, const B& b, const T& t, Out&& out) noexcept {
    const auto each = []<Real P>(const Quat<P>& from, const Quat<P>& to, const P& share)
                          RAUM_LAMBDA { return detail::unit_or_identity(detail::chord_between(from, to, share)); };
    detail::write_each("batch::nlerp", each, detail::stream_of<Quatf>(out), detail::stream_of<Quatf>(a),
                       detail::stream_of<Quatf>(b), detail::stream_of_shares(t));
}

}  // namespace raum::batch::inline RAUM_ISA
