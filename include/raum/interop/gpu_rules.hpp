/// @file
/// Where shaders expect each member of a buffer.
#pragma once

#include <raum/transform/conversions.hpp>

#include <array>
#include <cstring>

namespace raum::gpu {

/// The rules by which a buffer is laid out.
enum class Rules : std::uint8_t {
    std140,  ///< GLSL's uniform blocks.
    std430,  ///< GLSL's storage blocks and push constants.
    hlsl,    ///< HLSL's constant buffers, with column-major matrices.
};

/// An affine transform as three rows of four floats, the smallest form that a shader reads without padding. In GLSL it
/// is a `mat3x4 m`, applied as `vec4(p, 1) * m`; in HLSL a `row_major float3x4 m`, applied as `mul(m, float4(p, 1))`.
struct alignas(16) Rows3x4 {
    Vec4f rows[3];  ///< Each ends with a component of the translation.

    /// The identity.
    RAUM_INLINE constexpr Rows3x4() noexcept : Rows3x4(Affine3f()) {}

    /// From a 3D transform of any type.
    template <detail::TransformOf<float, 3> X>
    RAUM_INLINE constexpr Rows3x4(const X& x) noexcept : rows{} {
        const Mat4f m = to_mat4(x);
        for (int r = 0; r < 3; ++r) rows[r] = m.row(r);
    }

    /// The transform.
    RAUM_FAST Affine3f value() const noexcept {
        return to_affine3(Mat4f::from_rows(rows[0], rows[1], rows[2], Vec4f::unit_w()));
    }

    /// Compares the rows.
    RAUM_FAST bool operator==(const Rows3x4& other) const noexcept { return value() == other.value(); }
};

}  // namespace raum::gpu

namespace raum::detail {

struct Placement {
    std::size_t size;  ///< Up to where the next member may start.
    std::size_t alignment;
};

RAUM_FAST std::size_t round_up(std::size_t n, std::size_t step) noexcept {
    return (n + step - 1) / step * step;
}

/// Where a member of type `X` goes, and how it is written and read.
template <gpu::Rules R, class X>
struct GpuMember;

/// A type that `gpu::Block` takes as a member.
template <class X, gpu::Rules R>
concept FitsShader = requires { GpuMember<R, X>::placement; };

template <class T>
concept ShaderScalar = OneOf<T, float, std::int32_t, std::uint32_t>;

/// Up to four scalars, as they are. HLSL aligns them like one, as long as they stay within 16 bytes.
template <gpu::Rules R, class X>
    requires std::is_trivially_copyable_v<X>
struct GpuBytes {
    static constexpr Placement placement{sizeof(X), R == gpu::Rules::hlsl ? 4 : sizeof(X) == 12 ? 16 : sizeof(X)};

    RAUM_INLINE static void write(std::byte* at, const X& x) noexcept { std::memcpy(at, &x, sizeof(X)); }
    RAUM_INLINE static void read(const std::byte* at, X& x) noexcept {
        std::memcpy(static_cast<void*>(&x), at, sizeof(X));
    }
};

/// An `X` that is nothing but `Count` elements: an array, or the columns of a matrix.
template <gpu::Rules R, class X, FitsShader<R> Element, std::size_t Count>
struct GpuArray {
    using Each = GpuMember<R, Element>;

    static constexpr std::size_t alignment = R == gpu::Rules::std430 ? Each::placement.alignment : 16;
    static constexpr std::size_t stride = round_up(Each::placement.size, alignment);
    static constexpr Placement placement{
        R == gpu::Rules::hlsl ? (Count - 1) * stride + Each::placement.size : Count * stride, alignment};

    RAUM_INLINE static void write(std::byte* at, const X& x) noexcept {
        for (std::size_t i = 0; i < Count; ++i) Each::write(at + i * stride, reinterpret_cast<const Element*>(&x)[i]);
    }
    RAUM_INLINE static void read(const std::byte* at, X& x) noexcept {
        for (std::size_t i = 0; i < Count; ++i) Each::read(at + i * stride, reinterpret_cast<Element*>(&x)[i]);
    }
};

template <gpu::Rules R, ShaderScalar T>
struct GpuMember<R, T> : GpuBytes<R, T> {};
template <gpu::Rules R, ShaderScalar T, int N>
struct GpuMember<R, Vec<T, N>> : GpuBytes<R, Vec<T, N>> {};
template <gpu::Rules R>
struct GpuMember<R, Quatf> : GpuBytes<R, Quatf> {};
template <gpu::Rules R>
struct GpuMember<R, DualQuatf> : GpuArray<R, DualQuatf, Quatf, 2> {};
template <gpu::Rules R, int N>
struct GpuMember<R, Mat<float, N>> : GpuArray<R, Mat<float, N>, Vec<float, N>, std::size_t{N}> {};
template <gpu::Rules R, int N>
struct GpuMember<R, Affine<float, N>> : GpuArray<R, Affine<float, N>, Vec<float, N>, std::size_t{N + 1}> {};
template <gpu::Rules R>
struct GpuMember<R, gpu::Rows3x4> : GpuArray<R, gpu::Rows3x4, Vec4f, 3> {};
template <gpu::Rules R, FitsShader<R> Element, std::size_t Count>
    requires(Count > 0)
struct GpuMember<R, std::array<Element, Count>> : GpuArray<R, std::array<Element, Count>, Element, Count> {};
template <gpu::Rules R, FitsShader<R> Element, std::size_t Count>
struct GpuMember<R, Element[Count]> : GpuArray<R, Element[Count], Element, Count> {};

/// The offset of each member of a block, and its end.
template <gpu::Rules R, FitsShader<R>... Members>
struct BlockLayout {
    std::size_t offsets[sizeof...(Members)]{};
    std::size_t end = 0;
    std::size_t alignment = 4;

    consteval BlockLayout() noexcept {
        std::size_t i = 0;
        for (const Placement member : {GpuMember<R, Members>::placement...}) {
            end = round_up(end, member.alignment);
            if (R == gpu::Rules::hlsl && end % 16 + member.size > 16) end = round_up(end, 16);
            offsets[i++] = end;
            end += member.size;
            alignment = component_max(alignment, member.alignment);
        }
        if (R != gpu::Rules::std430 && (sizeof...(Members) > 1 || end > 8)) alignment = 16;
    }
};

}  // namespace raum::detail
