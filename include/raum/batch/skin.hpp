/// @file
/// Skinning, by matrices or by dual quaternions.
#pragma once

#include <raum/batch/points.hpp>
#include <raum/batch/skin_normals.hpp>

#include <bit>

namespace raum::detail::inline RAUM_ISA {

template <class Bone>
concept AnyBone = MatrixBone<Bone> || is_same<Bone, DualQuatf>;

/// Its streams are positions, or those joined with normals, or with normals and tangents.
template <AnyBone Bone, Integral Joint>
struct SkinKernel {
    const Bone* palette;
    const UnevenJoints<Joint>* uneven;  ///< Null if there are none.

    template <InstructionSet Isa, Stream Out, Stream Joints, Stream Weights, Stream In>
    RAUM_INLINE void operator()(Isa /*set*/, const Blocks& blocks, Out out, Joints joints, Weights weights,
                                In in) const noexcept {
        using P = PackOn<Isa>;
        const Bone* const bones = palette;
        const UnevenJoints<Joint>* const stretching = uneven;
        std::size_t bone_size = sizeof(Bone);
        if constexpr (!std::has_single_bit(sizeof(Bone))) pass_through_memory(bone_size);
        blocks.each<Isa>([&](std::size_t i, unsigned) RAUM_LAMBDA {
            auto m = blended<Isa>(BoneFinder<Bone, Joints>{bones, bone_size, joints.from(i)}, weights.from(i));
            if constexpr (!is_joined<In>) {
                out.template store<Isa>(i, affine_times<true>(m, in.template load<Isa>(i)));
            } else {
                const auto normal_from = [&](const auto& normals) RAUM_LAMBDA {
                    const Vec3<P> n = normals.template load<Isa>(i);
                    // NOLINTNEXTLINE(misc-const-correctness): a matrix palette changes it
                    Vec3<P> turned = affine_times<false>(m, n);
                    if constexpr (MatrixBone<Bone>) {
                        if (!RAUM_LIKELY(stretching == nullptr)) {
                            const auto is_stretched = stretching->template lanes<Isa>(joints, weights, i);
                            if (any_of(is_stretched)) turned = select(is_stretched, by_cofactors(m.linear, n), turned);
                        }
                    }
                    return unit_or(turned, n.zero());
                };
                // Any output may be any input, so all are read first.
                const Vec3<P> position = affine_times<true>(m, in.front.template load<Isa>(i));
                if constexpr (is_joined<decltype(in.back)>) {
                    const Vec3<P> normal = normal_from(in.back.front);
                    const Vec4<P> tangent = in.back.back.template load<Isa>(i);
                    const Vec3<P> along = unit_or(affine_times<false>(m, tangent.xyz()), normal.zero());
                    out.back.front.template store<Isa>(i, normal);
                    out.back.back.template store<Isa>(i, Vec4<P>{along, tangent.w});
                } else {
                    out.back.template store<Isa>(i, normal_from(in.back));
                }
                out.front.template store<Isa>(i, position);
            }
        });
    }
};

/// A contiguous range of `Affine3f`, `Mat4f` or `DualQuatf`.
template <class P>
concept Palette = Contiguous<P> && AnyBone<ItemOf<P>>;

template <Palette Bones, JointArray Joints, Fours<float> Weights, Stream In, Stream Out>
void skin_streams(const Bones& palette, const Joints& joints, const Weights& weights, const In& in,
                  const Out& out) noexcept {
    const std::span<const ItemOf<Bones>> bones(palette);
    const auto indices = stream_of_fours<JointIn<Joints>>(joints);
    check_joints(indices, bones.size());
    // NOLINTNEXTLINE(misc-const-correctness): a matrix palette changes it
    SkinKernel<ItemOf<Bones>, JointIn<Joints>> kernel{bones.data(), nullptr};
    // NOLINTNEXTLINE(misc-const-correctness): a matrix palette changes it
    [[maybe_unused]] UnevenJoints<JointIn<Joints>> uneven;
    if constexpr (is_joined<In> && MatrixBone<ItemOf<Bones>>) {
        if (uneven.find(bones)) kernel.uneven = &uneven;
    }
    // Fetching the bones sets the pace, and wider registers do not quicken that.
    write_blocks<Rungs<Level::avx2>>("batch::skin", kernel, out, indices, stream_of_fours<float>(weights), in);
}

template <Stream Front, Stream Back>
RAUM_INLINE Joined<Front, Back> skin_inputs(const char* names, const Front& front, const Back& back) noexcept {
    RAUM_GUARD(front.size == back.size, "batch::skin", "the arrays differ in size", "%s have %zu and %zu", names,
               front.size, back.size);
    return {front, back};
}

template <Stream Front, Stream Back>
RAUM_INLINE Joined<Front, Back> skin_outputs(const char* names, const Front& front, const Back& back) noexcept {
    const Joined<Front, Back> both = skin_inputs(names, front, back);
    check_outputs_apart("batch::skin", front, back);
    return both;
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::batch::inline RAUM_ISA {

/// Moves each `Vec3f` by the blend of its four joints: the weighted sum of a palette of `Affine3f` or `Mat4f`, or
/// `blend` of a palette of `DualQuatf`. The palette is a contiguous range. The last row of a `Mat4f` is left out.
///
/// Joints are `std::uint8_t` or `std::uint16_t`, and weights are floats. Both are arrays of `Vec4`, of `std::array` or
/// of C arrays of four, or contiguous ranges with four numbers to a vertex. A joint past the palette stops the program,
/// even if its weight is zero.
template <detail::Palette Bones, detail::JointArray Joints, detail::Fours<float> Weights, detail::ArrayOf<Vec3f> In,
          detail::OutputOf<Vec3f> Out>
void skin(const Bones& palette, const Joints& joints, const Weights& weights, const In& in, Out&& out) noexcept {
    detail::skin_streams(palette, joints, weights, detail::stream_of<Vec3f>(in), detail::stream_of<Vec3f>(out));
}

/// The same, with normals in the same pass. They are turned by the blend and brought to unit length. Where a joint
/// with a weight scales unevenly or shears, the normal is `transform_normal` by the blend instead, and so stays
/// perpendicular to the surface. A normal that is zero, or whose surface collapses, gives zero.
template <detail::Palette Bones, detail::JointArray Joints, detail::Fours<float> Weights, detail::ArrayOf<Vec3f> In,
          detail::OutputOf<Vec3f> Out, detail::ArrayOf<Vec3f> NormalsIn, detail::OutputOf<Vec3f> NormalsOut>
void skin(const Bones& palette, const Joints& joints, const Weights& weights, const In& in, Out&& out,
          const NormalsIn& normals_in, NormalsOut&& normals_out) noexcept {
    using detail::stream_of;
    detail::skin_streams(
        palette, joints, weights,
        detail::skin_inputs("in and normals_in", stream_of<Vec3f>(in), stream_of<Vec3f>(normals_in)),
        detail::skin_outputs("out and normals_out", stream_of<Vec3f>(out), stream_of<Vec3f>(normals_out)));
}

/// The same, with `Vec4f` tangents too. Their x, y and z are turned by the blend and brought to unit length, and w is
/// kept.
template <detail::Palette Bones, detail::JointArray Joints, detail::Fours<float> Weights, detail::ArrayOf<Vec3f> In,
          detail::OutputOf<Vec3f> Out, detail::ArrayOf<Vec3f> NormalsIn, detail::OutputOf<Vec3f> NormalsOut,
          detail::ArrayOf<Vec4f> TangentsIn, detail::OutputOf<Vec4f> TangentsOut>
void skin(const Bones& palette, const Joints& joints, const Weights& weights, const In& in, Out&& out,
          const NormalsIn& normals_in, NormalsOut&& normals_out, const TangentsIn& tangents_in,
          TangentsOut&& tangents_out) noexcept {
    using detail::stream_of;
    const auto frames_in =
        detail::skin_inputs("normals_in and tangents_in", stream_of<Vec3f>(normals_in), stream_of<Vec4f>(tangents_in));
    const auto frames_out = detail::skin_outputs("normals_out and tangents_out", stream_of<Vec3f>(normals_out),
                                                 stream_of<Vec4f>(tangents_out));
    detail::skin_streams(palette, joints, weights,
                         detail::skin_inputs("in and normals_in", stream_of<Vec3f>(in), frames_in),
                         detail::skin_outputs("out and normals_out", stream_of<Vec3f>(out), frames_out));
}

}  // namespace raum::batch::inline RAUM_ISA
