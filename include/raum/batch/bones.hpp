/// @file
/// Blends the four bones of each vertex of a block into one matrix.
#pragma once

#include <raum/batch/influences.hpp>
#include <raum/batch/vectors.hpp>
#include <raum/transform/dual_quat.hpp>

// NOLINTBEGIN(bugprone-implicit-widening-of-multiplication-result): these are products of lane and field numbers
namespace raum::detail::inline RAUM_ISA {

template <class Bone>
concept MatrixBone = OneOf<Bone, Affine3f, Mat4f>;

/// The weighted sum of the matrices of one vertex: as many floats from `First` on as fit, or if `Repeated`, the same
/// four in each quad.
template <QuadSet Isa, int First, bool Repeated = false, MatrixBone Bone, Stream Joints>
RAUM_INLINE QuadOn<Isa> weighted_sum(const BoneFinder<Bone, Joints>& bone, int lane, const void* weights) noexcept {
    using Q = QuadOn<Isa>;
    const auto part = [&](int k) RAUM_LAMBDA {
        const float* const p = fields_of(bone(lane, k)) + First;
        return Q{Repeated ? Isa::splat_quad(p) : Isa::load(p)};
    };
    const Q shares{Isa::splat_quad(weights)};
    const Q two = part(1).times_plus(broadcast<1>(shares), part(0) * broadcast<0>(shares));
    return part(3).times_plus(broadcast<3>(shares), part(2).times_plus(broadcast<2>(shares), two));
}

/// Only the sums are transposed. `weights` starts at the block.
template <InstructionSet Isa, MatrixBone Bone, Stream Joints, InOnePiece Weights>
RAUM_INLINE Affine3<PackOn<Isa>> blended(const BoneFinder<Bone, Joints>& bone, const Weights& weights) noexcept {
    constexpr int quads = field_count<Bone> / 4;
    WithScalar<Bone, PackOn<Isa>> sum;
    if constexpr (Isa::width == 1) {
        float fields[4 * quads];
        unrolled<quads>([&](auto q) RAUM_LAMBDA {
            weighted_sum<Plain<float>, 4 * decltype(q)::value>(bone, 0, weights.at(0)).store_at(fields + 4 * q);
        });
        load_items<4 * quads>(fields, fields_of(sum));
    } else {
        QuadOn<Isa> sums[4][4];
        unrolled<4>([&](int r) RAUM_LAMBDA {
            const void* const low = weights.at(static_cast<unsigned>(r));
            if constexpr (TwoQuadSet<Isa>) {
                const void* const high = weights.at(4 + static_cast<unsigned>(r));
                const auto low_front = weighted_sum<Isa, 0>(bone, r, low);
                const auto low_back = weighted_sum<Isa, 8, (quads == 3)>(bone, r, low);
                const auto high_front = weighted_sum<Isa, 0>(bone, 4 + r, high);
                const auto high_back = weighted_sum<Isa, 8, (quads == 3)>(bone, 4 + r, high);
                sums[0][r] = {Isa::template halves<0>(low_front.lanes, high_front.lanes)};
                sums[1][r] = {Isa::template halves<1>(low_front.lanes, high_front.lanes)};
                if constexpr (quads == 3) {
                    sums[2][r] = blend_lanes<0xf0>(low_back, high_back);
                } else {
                    sums[2][r] = {Isa::template halves<0>(low_back.lanes, high_back.lanes)};
                    sums[3][r] = {Isa::template halves<1>(low_back.lanes, high_back.lanes)};
                }
            } else {
                unrolled<quads>(
                    [&](auto q) RAUM_LAMBDA { sums[q][r] = weighted_sum<Isa, 4 * decltype(q)::value>(bone, r, low); });
            }
        });
        unrolled<quads>([&](int q) RAUM_LAMBDA {
            transpose_lanes(sums[q][0], sums[q][1], sums[q][2], sums[q][3]);
            unrolled<4>([&](int f) RAUM_LAMBDA { fields_of(sum)[4 * q + f] = as_pack(sums[q][f]); });
        });
    }
    if constexpr (quads == 3)
        return sum;
    else
        return to_affine3(sum);
}

/// Weights whose fields are apart are first brought together.
template <InstructionSet Isa, MatrixBone Bone, Stream Joints>
RAUM_INLINE Affine3<PackOn<Isa>> blended(const BoneFinder<Bone, Joints>& bone, const Columns<Vec4f>& weights) noexcept {
    float room[4 * Isa::width];
    const auto rows = Rows<Vec4f, true>::over(reinterpret_cast<char*>(room));
    rows.store<Isa>(0, weights.load<Isa>(0));
    return blended<Isa>(bone, rows);
}

/// One half of bone `k` of each vertex.
template <InstructionSet Isa, Stream Joints>
RAUM_INLINE Vec4<PackOn<Isa>> half_of(const BoneFinder<DualQuatf, Joints>& bone, int k,
                                      Quatf DualQuatf::* half) noexcept {
    if constexpr (Isa::width == 1) {
        return in_all_lanes<Isa>((bone(0, k).*half).xyzw());
    } else {
        QuadOn<Isa> q[4];
        unrolled<4>([&](int r) RAUM_LAMBDA {
            const void* const addresses[] = {&(bone(r, k).*half), &(bone(r + Isa::width - 4, k).*half)};
            q[r] = {Isa::template load_quads<4>(addresses)};
        });
        transpose_lanes(q[0], q[1], q[2], q[3]);
        return {as_pack(q[0]), as_pack(q[1]), as_pack(q[2]), as_pack(q[3])};
    }
}

/// What `blend` does, for a block of vertices.
template <InstructionSet Isa, Stream Joints, Stream Weights>
RAUM_INLINE Affine3<PackOn<Isa>> blended(const BoneFinder<DualQuatf, Joints>& bone, const Weights& weights) noexcept {
    using P = PackOn<Isa>;
    const Vec4<P> shares = weights.template load<Isa>(0);
    Vec4<P> reals[4];
    unrolled<4>([&](int k) RAUM_LAMBDA { reals[k] = half_of<Isa>(bone, k, &DualQuatf::real); });
    Vec4<P> heaviest = reals[0];
    P most = shares.x;
    unrolled<4, 1>([&](int k) RAUM_LAMBDA {
        heaviest = select(shares[k] > most, reals[k], heaviest);
        most = component_max(most, shares[k]);
    });
    Vec4<P> real = Vec4<P>::zero();
    Vec4<P> dual = Vec4<P>::zero();
    unrolled<4>([&](int k) RAUM_LAMBDA {
        const P share = select(chained_dot(reals[k], heaviest) < P(0), -shares[k], shares[k]);
        real += reals[k] * share;
        dual += half_of<Isa>(bone, k, &DualQuatf::dual) * share;
    });
    P square = chained_dot(real, real);
    if (!RAUM_LIKELY(are_safe_squares(square))) {
        const P size = max_component(abs(real));
        const P scale = select(is_safe_square(square), P(1), unit_scale(size));
        const auto is_zero = size == P(0) && square == P(0);
        real = select(is_zero, Vec4<P>::unit_w(), real * scale);
        dual = select(is_zero, Vec4<P>::zero(), dual * scale);
        square = chained_dot(real, real);
    }
    const P shrink = inverse_sqrt(square);
    return to_affine3(DualQuat<P>(Quat<P>::from_xyzw(real * shrink), Quat<P>::from_xyzw(dual * shrink)));
}

}  // namespace raum::detail::inline RAUM_ISA
// NOLINTEND(bugprone-implicit-widening-of-multiplication-result)
