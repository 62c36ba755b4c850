/// @file
/// The joints and weights of skinned vertices, four of each to a vertex, in the forms in which meshes keep them.
#pragma once

#include <raum/arrays/stream_of.hpp>

#include <array>

namespace raum::detail::inline RAUM_ISA {

/// An array that has four `S` for each vertex.
template <class A, class S>
concept Fours = RangeOf<A, S> || ArrayOf<A, Vec4<S>> || ArrayOf<A, std::array<S, 4>> || ArrayOf<A, S[4]>;

/// An array that has four `std::uint8_t` or `std::uint16_t` for each vertex.
template <class A>
concept JointArray = Fours<A, std::uint8_t> || Fours<A, std::uint16_t>;

template <JointArray A>
using JointIn = std::conditional_t<Fours<A, std::uint8_t>, std::uint8_t, std::uint16_t>;

template <Numeric S, Fours<S> A>
RAUM_INLINE auto stream_of_fours(const A& array) noexcept {
    using Item = Vec4<S>;
    if constexpr (RangeOf<A, S>) {
        const std::span<const S> numbers(array);
        RAUM_GUARD(numbers.size() % 4 == 0, "batch::skin", "joints and weights come in fours",
                   "an array has %zu numbers", numbers.size());
        return Rows<Item, true>{bytes_at(numbers.data()), numbers.size() / 4, sizeof(Item)};
    } else if constexpr (ArrayOf<A, Item>) {
        return stream_of<Item>(array);
    } else if constexpr (Contiguous<const A>) {
        return Rows<Item, true>{bytes_at(std::span(array).data()), std::span(array).size(), sizeof(Item)};
    } else {
        return stream_of<Item>(strided(reinterpret_cast<const Item*>(array.first), array.count, array.stride_bytes));
    }
}

/// Finds the bones of a block of vertices.
template <LanesOf<float> Bone, Stream Joints>
struct BoneFinder {
    const Bone* palette;
    std::size_t bone_size;  ///< If the compiler knew it, it would make two instructions of the product.
    Joints joints;

    [[nodiscard]] RAUM_INLINE const Bone& operator()(int lane, int k) const noexcept {
        typename Joints::Item::Scalar joint = 0;
        std::memcpy(&joint, joints.at(static_cast<unsigned>(lane)) + static_cast<unsigned>(k) * sizeof(joint),
                    sizeof(joint));
        return *reinterpret_cast<const Bone*>(bytes_at(palette) + joint * bone_size);
    }
};

/// The inner loops have a fixed length, so that the compiler makes vectors of them.
template <Integral Joint>
RAUM_INLINE Joint highest_joint(const Rows<Vec4<Joint>, true>& joints) noexcept {
    constexpr std::size_t group = 16 / sizeof(Joint);
    Joint most[group]{};
    std::size_t i = 0;
    for (; i + group <= joints.size; i += group) {
        Joint next[4][group];
        std::memcpy(next, joints.at(i), sizeof(next));
        for (std::size_t k = 0; k < group; ++k) {
            most[k] =
                component_max(most[k], max_component(Vec4<Joint>{next[0][k], next[1][k], next[2][k], next[3][k]}));
        }
    }
    Joint result = 0;
    for (const Joint joint : most) result = component_max(result, joint);
    for (; i < joints.size; ++i) result = component_max(result, max_component(joints.get(i)));
    return result;
}

template <Integral Joint, bool Dense>
void check_joints(const Rows<Vec4<Joint>, Dense>& joints, std::size_t palette_size) noexcept {
    if (palette_size > Joint(~Joint{0})) return;
    if constexpr (Dense) {
        if (highest_joint(joints) < palette_size) return;
    }
    for (std::size_t i = 0; i < joints.size; ++i) {
        const unsigned joint = max_component(joints.get(i));
        RAUM_GUARD(joint < palette_size, "batch::skin", "a joint index is past the palette",
                   "vertex %zu has joint %u, and the palette has %zu", i, joint, palette_size);
    }
}

}  // namespace raum::detail::inline RAUM_ISA
