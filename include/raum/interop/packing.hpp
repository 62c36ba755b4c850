/// @file
/// Vectors, colours, normals, rotations and cells in few bits. These formats never change, so they can be stored.
///
/// The first component is in the lowest bits. Normalised integers stand for what they do in Vulkan, and a value is
/// clamped and rounded to the nearest step. raum adds a rule of its own: NaN gives 0.
#pragma once

#include <raum/base/warnings.hpp>
RAUM_BEGIN_HEADER

#include <raum/interop/half.hpp>
#include <raum/interop/morton.hpp>
#include <raum/interop/normalized.hpp>
#include <raum/interop/small_floats.hpp>
#include <raum/interop/srgb.hpp>
#include <raum/transform/quat.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Folds the lower half of an octahedron of that radius out to the corners of the square, or back.
template <Single T>
RAUM_FAST Vec2<T> folded(const Vec2<T>& p, T radius) noexcept {
    const Vec2<T> size = radius - abs(swizzle<1, 0>(p));
    return select(is_less(p, T(0)), -size, size);
}

/// The square of the length at which the three smallest components of a quaternion fill their ten bits.
RAUM_CONSTANT int smallest_three_square = 2 * 511 * 511;

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Four values in [0, 1], as R8G8B8A8_UNORM.
RAUM_FUNC std::uint32_t pack_unorm8(const Vec4f& v) noexcept {
    return detail::Normalized<8, false>::pack(v);
}
/// Undoes `pack_unorm8`.
RAUM_FUNC Vec4f unpack_unorm8(std::uint32_t bits) noexcept {
    return detail::Normalized<8, false>::unpack<4>(bits);
}

/// Four values in [-1, 1], as R8G8B8A8_SNORM.
RAUM_FUNC std::uint32_t pack_snorm8(const Vec4f& v) noexcept {
    return detail::Normalized<8, true>::pack(v);
}
/// Undoes `pack_snorm8`. Both -128 and -127 are -1.
RAUM_FUNC Vec4f unpack_snorm8(std::uint32_t bits) noexcept {
    return detail::Normalized<8, true>::unpack<4>(bits);
}

/// Two values in [0, 1], as R16G16_UNORM.
RAUM_FUNC std::uint32_t pack_unorm16(const Vec2f& v) noexcept {
    return detail::Normalized<16, false>::pack(v);
}
/// Undoes `pack_unorm16`.
RAUM_FUNC Vec2f unpack_unorm16(std::uint32_t bits) noexcept {
    return detail::Normalized<16, false>::unpack<2>(bits);
}

/// Two values in [-1, 1], as R16G16_SNORM.
RAUM_FUNC std::uint32_t pack_snorm16(const Vec2f& v) noexcept {
    return detail::Normalized<16, true>::pack(v);
}
/// Undoes `pack_snorm16`. Both -32768 and -32767 are -1.
RAUM_FUNC Vec2f unpack_snorm16(std::uint32_t bits) noexcept {
    return detail::Normalized<16, true>::unpack<2>(bits);
}

/// A `Vec4f` in [0, 1], as R10G10B10A2_UNORM, or in Vulkan A2B10G10R10_UNORM_PACK32.
RAUM_FUNC std::uint32_t pack_unorm_10_10_10_2(detail::Yielding<Vec4f> v) noexcept {
    return detail::TenTenTenTwo<false>::pack(v.value);
}
/// Undoes `pack_unorm_10_10_10_2`.
RAUM_FUNC Vec4f unpack_unorm_10_10_10_2(detail::Yielding<std::uint32_t> bits) noexcept {
    return detail::TenTenTenTwo<false>::unpack(bits.value);
}

/// A `Vec4f` in [-1, 1], as A2B10G10R10_SNORM_PACK32. Its w becomes -1, 0 or 1, which suits the sign of a tangent.
RAUM_FUNC std::uint32_t pack_snorm_10_10_10_2(detail::Yielding<Vec4f> v) noexcept {
    return detail::TenTenTenTwo<true>::pack(v.value);
}
/// Undoes `pack_snorm_10_10_10_2`. The two lowest counts of a field are both -1.
RAUM_FUNC Vec4f unpack_snorm_10_10_10_2(detail::Yielding<std::uint32_t> bits) noexcept {
    return detail::TenTenTenTwo<true>::unpack(bits.value);
}

/// A linear `Vec4f` in [0, 1], as R8G8B8A8_SRGB: `pack_unorm8` of `linear_to_srgb`.
RAUM_FUNC std::uint32_t pack_srgb8(detail::Yielding<Vec4f> color) noexcept {
    return pack_unorm8(linear_to_srgb(color.value));
}
/// Undoes `pack_srgb8`.
RAUM_FUNC Vec4f unpack_srgb8(detail::Yielding<std::uint32_t> bits) noexcept {
    return srgb_to_linear(unpack_unorm8(bits.value));
}

/// A direction of any length, as R16G16_SNORM on the octahedron with its tip at +z. The axes are exact, and any other
/// is within 0.004 degrees. Zero, or a vector that is not finite, counts as +z.
// Meyer et al., "On Floating-Point Normal Vectors", 2010.
RAUM_FUNC std::uint32_t pack_octahedral(const Vec3f& direction) noexcept {
    using Fields = detail::Normalized<16, true>;
    if (!is_finite(direction)) return 0;
    const Vec3d v(direction);
    const double radius = abs(v.x) + abs(v.y) + abs(v.z);
    if (!(radius > 0)) return 0;
    const Vec2d p = v.xy() / radius;
    const Vec2d counts = (v.z < 0 ? detail::folded(p, 1.0) : p) * static_cast<double>(Fields::steps);
    return Fields::join(Vec2u{Fields::field_of(counts.x), Fields::field_of(counts.y)});
}

/// The unit vector of `pack_octahedral`.
RAUM_FUNC Vec3f unpack_octahedral(std::uint32_t bits) noexcept {
    using Fields = detail::Normalized<16, true>;
    const Vec2i p = Fields::split<2>(bits);
    const int z = Fields::steps - abs(p.x) - abs(p.y);
    // The squares add up to at most the square of `steps`, which an int holds.
    const Vec3i counts{z < 0 ? detail::folded(p, Fields::steps) : p, z};
    return Vec3f(Vec3d(counts) * (1 / sqrt(static_cast<double>(dot(counts, counts)))));
}

/// A rotation, within 0.28 degrees. The top two bits say which of w, x, y, z (0 to 3) is largest. With that one made
/// positive, the three after it, going round, are each times sqrt(2) a signed normalised integer of 10 bits. The
/// identity is 0, and so is a quaternion that is zero or not finite.
RAUM_FUNC std::uint32_t pack_smallest_three(const Quatf& rotation) noexcept {
    using Fields = detail::Normalized<10, true>;
    if (!is_finite(rotation)) return 0;
    const Vec4d q(Vec4f{rotation.w, rotation.x, rotation.y, rotation.z});
    const Vec4d squares = q * q;
    const double square = (squares.x + squares.y) + (squares.z + squares.w);
    if (!(square > 0)) return 0;
    const bool is_late = component_max(squares.z, squares.w) > component_max(squares.x, squares.y);
    const unsigned largest = is_late ? 2U + (squares.w > squares.z) : 0U + (squares.y > squares.x);
    const double scale = detail::copy_sign(sqrt(detail::smallest_three_square / square), q[largest]);
    const auto field = [&](unsigned i)
                           RAUM_LAMBDA { return Fields::field_of(detail::mul(q[(largest + i) % 4], scale)); };
    return largest << 30U | Fields::join(Vec3u{field(1), field(2), field(3)});
}

/// The unit quaternion of `pack_smallest_three`. Any bits give one.
RAUM_FUNC Quatf unpack_smallest_three(std::uint32_t bits) noexcept {
    const Vec3i rest = detail::Normalized<10, true>::split<3>(bits);
    const int missing = detail::smallest_three_square - dot(rest, rest);
    // No rotation packs to three components that are too long by themselves.
    constexpr double step = 1 / sqrt(double{detail::smallest_three_square});
    const double scale = RAUM_LIKELY(missing >= 0) ? step : 1 / length(Vec3d(rest));
    const Vec4f from_largest(Vec4d{sqrt(static_cast<double>(component_max(missing, 0))), static_cast<double>(rest.x),
                                   static_cast<double>(rest.y), static_cast<double>(rest.z)} *
                             scale);
    const auto component = [&](unsigned i) RAUM_LAMBDA { return from_largest[(i - (bits >> 30U)) % 4]; };
    return Quatf::from_wxyz(component(0), component(1), component(2), component(3));
}

}  // namespace raum::inline RAUM_ISA

RAUM_END_HEADER
