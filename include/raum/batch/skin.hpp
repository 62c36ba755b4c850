/// @file
/// Skinning, by matrices or by dual quaternions.
#pragma once

#include <raum/batch/influences.hpp>
#include <raum/batch/points.hpp>
#include <raum/batch/vectors.hpp>

#include <bit>

namespace raum::detail::inline RAUM_ISA {

/// Positions and normals as one stream.
template <Stream Positions, Stream Normals>
struct WithNormals {
    struct Item {
        Vec3f position;
        Vec3f normal;
    };

    Positions positions;
    Normals normals;
    std::size_t size = positions.size;

    RAUM_INLINE static WithNormals over(char* room) noexcept {
        return {Positions::over(room), Normals::over(room + most_lanes * sizeof(Vec3f))};
    }
    [[nodiscard]] RAUM_INLINE WithNormals from(std::size_t i) const noexcept {
        return {positions.from(i), normals.from(i)};
    }
    [[nodiscard]] RAUM_INLINE Item get(std::size_t i) const noexcept { return {positions.get(i), normals.get(i)}; }
    RAUM_INLINE void set(std::size_t i, const Item& item) const noexcept {
        positions.set(i, item.position);
        normals.set(i, item.normal);
    }
};

template <Stream Positions, Stream Normals>
RAUM_INLINE WithNormals<Positions, Normals> with_normals(const Positions& positions, const Normals& normals) noexcept {
    return {positions, normals};
}

/// The weighted sums of the matrices of a block of vertices. Only the sums are transposed.
template <QuadSet I, Stream Joints, InOnePiece Weights>
RAUM_INLINE Affine3<PackOn<I>> blended_matrices(const BoneFinder<Affine3f, Joints>& bone,
                                                const Weights& weights) noexcept {
    using Q = QuadOn<I>;
    // The floats of a vertex's matrix from `first` on, as many as fit, or with `Repeat` four in each quad.
    const auto sum_from = [&]<bool Repeat>(int lane, int first, std::bool_constant<Repeat>) RAUM_LAMBDA {
        const auto part = [&](int k) RAUM_LAMBDA {
            const float* const p = bone(lane, k).data() + first;
            return Repeat ? Q{I::splat_quad(p)} : Q::load_at(p);
        };
        const Q shares{I::splat_quad(weights.floats_at(static_cast<unsigned>(lane)))};
        const Q two = part(1).times_plus(broadcast<1>(shares), part(0) * broadcast<0>(shares));
        return part(3).times_plus(broadcast<3>(shares), part(2).times_plus(broadcast<2>(shares), two));
    };
    Q sums[3][4];
    unrolled<4>([&](int r) RAUM_LAMBDA {
        if constexpr (TwoQuadSet<I>) {
            const Q low = sum_from(r, 0, std::false_type{});
            const Q low_back = sum_from(r, 8, std::true_type{});
            const Q high = sum_from(4 + r, 0, std::false_type{});
            sums[0][r] = {I::template halves<0>(low.lanes, high.lanes)};
            sums[1][r] = {I::template halves<1>(low.lanes, high.lanes)};
            sums[2][r] = blend_lanes<0xf0>(low_back, sum_from(4 + r, 8, std::true_type{}));
        } else {
            unrolled<3>([&](int third) RAUM_LAMBDA { sums[third][r] = sum_from(r, 4 * third, std::false_type{}); });
        }
    });
    Affine3<PackOn<I>> sum;
    unrolled<3>([&](int third) RAUM_LAMBDA {
        transpose_lanes(sums[third][0], sums[third][1], sums[third][2], sums[third][3]);
        unrolled<4>([&](int f) RAUM_LAMBDA { fields_of(sum)[4 * third + f] = as_pack(sums[third][f]); });
    });
    return sum;
}

template <QuadSet I, Stream Joints, Stream Weights>
RAUM_INLINE Affine3<PackOn<I>> blended(const BoneFinder<Affine3f, Joints>& bone, const Weights& weights,
                                       std::size_t i) noexcept {
    if constexpr (InOnePiece<Weights>) {
        return blended_matrices<I>(bone, weights.from(i));
    } else {
        float room[4 * I::width];
        const auto rows = Rows<Vec4f, true>::over(reinterpret_cast<char*>(room));
        rows.template store<I>(0, weights.template load<I>(i));
        return blended_matrices<I>(bone, rows);
    }
}

/// What `blend` does, for a block of vertices.
template <InstructionSet I, Stream Joints, Stream Weights>
RAUM_INLINE Affine3<PackOn<I>> blended(const BoneFinder<DualQuatf, Joints>& bone, const Weights& weights,
                                       std::size_t i) noexcept {
    using P = PackOn<I>;
    const Vec4<P> shares = weights.template load<I>(i);
    const auto part_of = [&](int k, Quatf DualQuatf::* part) RAUM_LAMBDA {
        QuadOn<I> q[4];
        unrolled<4>([&](int r) RAUM_LAMBDA {
            const void* const addresses[] = {&(bone(r, k).*part), &(bone(r + I::width - 4, k).*part)};
            q[r] = {I::template load_quads<4>(addresses)};
        });
        transpose_lanes(q[0], q[1], q[2], q[3]);
        return Vec4<P>{as_pack(q[0]), as_pack(q[1]), as_pack(q[2]), as_pack(q[3])};
    };
    Vec4<P> reals[4];
    unrolled<4>([&](int k) RAUM_LAMBDA { reals[k] = part_of(k, &DualQuatf::real); });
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
        dual += part_of(k, &DualQuatf::dual) * share;
    });
    P square = chained_dot(real, real);
    if (const auto safe = is_safe_square(square); !RAUM_LIKELY(all_of(safe))) {
        const P size = max_component(abs(real));
        const P scale = select(safe, P(1), unit_scale(size));
        const auto is_zero = size == P(0) && square == P(0);
        real = select(is_zero, Vec4<P>::unit_w(), real * scale);
        dual = select(is_zero, Vec4<P>::zero(), dual * scale);
        square = chained_dot(real, real);
    }
    const P shrink = inverse_sqrt(square);
    return to_affine3(DualQuat<P>(Quat<P>::from_xyzw(real * shrink), Quat<P>::from_xyzw(dual * shrink)));
}

template <OneOf<Affine3f, DualQuatf> Bone>
struct SkinKernel {
    const Bone* palette;

    template <InstructionSet I, Stream Out, Stream Joints, Stream Weights, Stream In>
    RAUM_INLINE void operator()(I /*set*/, const Blocks& blocks, Out out, Joints joints, Weights weights,
                                In in) const noexcept {
        const Bone* const bones = palette;
        std::size_t bone_size = sizeof(Bone);
        if constexpr (!std::has_single_bit(sizeof(Bone))) pass_through_memory(bone_size);
        blocks.each<I>([&](std::size_t i, unsigned) RAUM_LAMBDA {
            auto m = blended<I>(BoneFinder<Bone, Joints>{bones, bone_size, joints.from(i)}, weights, i);
            if constexpr (requires { in.normals; }) {
                const auto position = affine_times<true>(m, in.positions.template load<I>(i));
                const auto normal = affine_times<false>(m, in.normals.template load<I>(i));
                out.positions.template store<I>(i, position);
                out.normals.template store<I>(i, unit_or(normal, normal.zero()));
            } else {
                out.template store<I>(i, affine_times<true>(m, in.template load<I>(i)));
            }
        });
    }
};

template <class P>
concept Palette = RangeOf<P, Affine3f> || RangeOf<P, DualQuatf>;

template <Palette Bones, JointArray Joints, Fours<float> Weights, Stream In, Stream Out>
void skin_streams(const Bones& palette, const Joints& joints, const Weights& weights, const In& in,
                  const Out& out) noexcept {
    const std::span<const ItemOf<Bones>> bones(palette);
    const auto indices = stream_of_fours<JointIn<Joints>>(joints);
    check_joints(indices, bones.size());
    // Fetching the bones sets the pace, and wider registers do not quicken that.
    write_blocks<Rungs<Level::avx2, Plain<float>>>("batch::skin", SkinKernel<ItemOf<Bones>>{bones.data()}, out, indices,
                                                   stream_of_fours<float>(weights), in);
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::batch::inline RAUM_ISA {

/// Moves each `Vec3f` by the blend of its four joints: the weighted sum of a palette of `Affine3f`, or `blend` of a
/// palette of `DualQuatf`. The palette is a contiguous range.
///
/// Joints are `std::uint8_t` or `std::uint16_t`, and weights are floats. Both are arrays of `Vec4`, of `std::array` or
/// of C arrays of four, or contiguous ranges with four numbers to a vertex. A joint past the palette stops the program,
/// even if its weight is zero.
template <detail::Palette Bones, detail::JointArray Joints, detail::Fours<float> Weights, detail::ArrayOf<Vec3f> In,
          detail::OutputOf<Vec3f> Out>
void skin(const Bones& palette, const Joints& joints, const Weights& weights, const In& in, Out&& out) noexcept {
    detail::skin_streams(palette, joints, weights, detail::stream_of<Vec3f>(in), detail::stream_of<Vec3f>(out));
}

/// The same, with normals in the same pass. They are turned by the blend and brought to unit length, which keeps them
/// perpendicular unless a joint scales unevenly.
template <detail::Palette Bones, detail::JointArray Joints, detail::Fours<float> Weights, detail::ArrayOf<Vec3f> In,
          detail::OutputOf<Vec3f> Out, detail::ArrayOf<Vec3f> NormalsIn, detail::OutputOf<Vec3f> NormalsOut>
void skin(const Bones& palette, const Joints& joints, const Weights& weights, const In& in, Out&& out,
          const NormalsIn& normals_in, NormalsOut&& normals_out) noexcept {
    const auto from = detail::stream_of<Vec3f>(in);
    const auto to = detail::stream_of<Vec3f>(out);
    const auto normals_from = detail::stream_of<Vec3f>(normals_in);
    const auto normals_to = detail::stream_of<Vec3f>(normals_out);
    detail::check_fit("batch::skin", to, from);
    detail::check_fit("batch::skin", to, normals_from);
    detail::check_fit("batch::skin", normals_to, normals_from);
    detail::check_outputs_apart("batch::skin", to, normals_to);
    detail::skin_streams(palette, joints, weights, detail::with_normals(from, normals_from),
                         detail::with_normals(to, normals_to));
}

}  // namespace raum::batch::inline RAUM_ISA
