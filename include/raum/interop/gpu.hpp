/// @file
/// Values as the bytes that shaders read.
#pragma once

#include <raum/base/warnings.hpp>
RAUM_BEGIN_HEADER

#include <raum/interop/gpu_rules.hpp>

#include <tuple>

/// Buffer layouts for shaders.
namespace raum::gpu {

/// The bytes of one value, or of a whole block or struct, with zeros in the gaps. Copy `sizeof` of it to the buffer.
///
/// A member is a `float`, a 32-bit integer, a `Vec` of those, a `Quatf`, `DualQuatf`, `Mat` or `Affine` of float, a
/// `Rows3x4`, an array of members, or a block of several members under the same rules.
///
/// List all members of a shader's block in one of these. In a C++ struct of single ones, a member would not move up
/// into the gap before it, or on to the next 16 bytes, as it does in the shader.
template <Rules R, detail::FitsShader<R>... Members>
    requires(sizeof...(Members) > 0)
class alignas((detail::BlockLayout<R, Members...>{}.alignment)) Block {
    static constexpr detail::BlockLayout<R, Members...> layout{};

    template <std::size_t Number>
    using Member = std::tuple_element_t<Number, std::tuple<Members...>>;

public:
    /// Where the member with that number starts, in bytes.
    template <std::size_t Number>
        requires(Number < sizeof...(Members))
    static constexpr std::size_t offset = layout.offsets[Number];

    /// `sizeof` of the block, rounded up to 16 bytes, as a constant buffer of Direct3D 11 must be. Create the buffer
    /// with this size, and copy `size()` bytes to it.
    static constexpr std::size_t buffer_size = detail::round_up(layout.end, 16);

    /// All zeros.
    RAUM_INLINE Block() = default;

    /// From the value of each member.
    RAUM_INLINE Block(const Members&... values) noexcept {
        std::size_t i = 0;
        (detail::GpuMember<R, Members>::write(bytes_ + layout.offsets[i++], values), ...);
    }

    /// Replaces the member with that number.
    template <std::size_t Number = 0>
    RAUM_INLINE void set(const Member<Number>& value) noexcept {
        detail::GpuMember<R, Member<Number>>::write(bytes_ + offset<Number>, value);
    }

    /// The member with that number. A C array comes as a `std::array`.
    template <std::size_t Number = 0>
    [[nodiscard]] RAUM_INLINE auto value() const noexcept {
        using M = Member<Number>;
        std::conditional_t<std::is_array_v<M>, std::array<std::remove_extent_t<M>, std::extent_v<M>>, M> result{};
        detail::GpuMember<R, decltype(result)>::read(bytes_ + offset<Number>, result);
        return result;
    }

    /// The bytes.
    [[nodiscard]] RAUM_INLINE const std::byte* data() const noexcept { return bytes_; }
    /// Their number, which is `sizeof` of the block.
    RAUM_FAST static std::size_t size() noexcept { return sizeof(bytes_); }

    /// Compares the bytes.
    [[nodiscard]] RAUM_INLINE bool operator==(const Block& other) const noexcept {
        return std::memcmp(bytes_, other.bytes_, size()) == 0;
    }

private:
    std::byte bytes_[detail::round_up(layout.end, layout.alignment)]{};
};

/// For GLSL's uniform blocks: `Std140<Mat3f>`, `Std140<Mat4f, Vec3f, float>`.
template <detail::FitsShader<Rules::std140>... Members>
using Std140 = Block<Rules::std140, Members...>;

/// For GLSL's storage blocks and push constants. A C++ array of these is laid out like the shader's array.
template <detail::FitsShader<Rules::std430>... Members>
using Std430 = Block<Rules::std430, Members...>;

/// For HLSL's constant buffers, with its default of column-major matrices: `mul(m, v)` is `m * v`. As in Direct3D,
/// a member may start in the last gap of a matrix, array or struct. glslang, and DXC's default for SPIR-V, skip that
/// gap.
template <detail::FitsShader<Rules::hlsl>... Members>
using Hlsl = Block<Rules::hlsl, Members...>;

}  // namespace raum::gpu

namespace raum::detail {

/// A block in a block is a struct. HLSL lets the next member use its last gap.
template <gpu::Rules R, FitsShader<R>... Members>
    requires(sizeof...(Members) > 1)
struct GpuMember<R, gpu::Block<R, Members...>> {
    using Block = gpu::Block<R, Members...>;

    static constexpr Placement placement{R == gpu::Rules::hlsl ? BlockLayout<R, Members...>().end : sizeof(Block),
                                         alignof(Block)};

    RAUM_INLINE static void write(std::byte* at, const Block& x) noexcept { std::memcpy(at, &x, placement.size); }
    RAUM_INLINE static void read(const std::byte* at, Block& x) noexcept {
        std::memcpy(static_cast<void*>(&x), at, placement.size);
    }
};

}  // namespace raum::detail

RAUM_END_HEADER
