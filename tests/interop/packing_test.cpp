// The bit patterns here are worked by hand. Users store these formats, so none of them may ever change.
#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/random.hpp"
#include "support/worst.hpp"

#include <raum/interop/half.hpp>
#include <raum/interop/packing.hpp>

#include <bit>
#include <cmath>
#include <numbers>

using namespace raum;
using namespace raum::test;

namespace {

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
constexpr float infinite = std::numeric_limits<float>::infinity();

template <Object X>
struct Packed {
    X value;
    std::uint32_t bits;
};

/// The angle between two unit vectors, in degrees.
template <int N>
double degrees_apart(const Vec<double, N>& a, const Vec<double, N>& b) {
    return 2 * std::asin(length(a - b) / 2) * 180 / std::numbers::pi;
}

[[gnu::noinline]] double octahedral_error(const Vec3f& v) {
    return degrees_apart(normalize(Vec3d(v)), Vec3d(unpack_octahedral(pack_octahedral(v))));
}

[[gnu::noinline]] double rotation_error(const Vec4f& q) {
    const Vec4d a = normalize(Vec4d(q));
    const Vec4d b(unpack_smallest_three(pack_smallest_three(Quatf::from_xyzw(q))).xyzw());
    return 2 * degrees_apart(a, dot(a, b) < 0 ? -b : b);
}

/// How many codes in the first component break Vulkan's rules: a code is `code / steps`, but at least -1, and a value
/// gets the nearest code.
template <Flat V>
int wrong_codes(std::uint32_t (*pack)(const V&), V (*unpack)(std::uint32_t), int lowest, int steps) {
    const auto field = static_cast<std::uint32_t>(steps - lowest);
    int wrong = 0;
    for (int code = lowest; code <= steps; ++code) {
        const int clamped = std::max(code, -steps);
        wrong += unpack(static_cast<std::uint32_t>(code) & field).x != static_cast<float>(1.0L * clamped / steps);
        for (const double off : {-0.49, 0.0, 0.49}) {
            V v{};
            v.x = static_cast<float>((code + off) / steps);
            wrong += pack(v) != (static_cast<std::uint32_t>(clamped) & field);
        }
    }
    return wrong;
}

}  // namespace

TEST_CASE("pack_half rounds to even") {
    constexpr Packed<float> cases[] = {{1e-10f, 0x0000},       {0x1p-25f, 0x0000},     {0x1.000002p-25f, 0x0001},
                                       {0x3p-25f, 0x0002},     {1e-5f, 0x00a8},        {0x7ffp-25f, 0x0400},
                                       {1 + 0x1p-11f, 0x3c00}, {1 + 0x3p-11f, 0x3c02}, {65519, 0x7bff},
                                       {65520, 0x7c00},        {1e-45f, 0x0000},       {0, 0x0000},
                                       {3e38f, 0x7c00},        {infinite, 0x7c00}};
    for (const auto& [value, bits] : cases) {
        INFO(value);
        CHECK(pack_half(value) == bits);
        CHECK(pack_half(-value) == (bits | 0x8000U));
    }
    // A NaN whose payload is all in the bits that are dropped.
    CHECK(pack_half(std::bit_cast<float>(0x7f800001U)) == 0x7e00);
    static_assert(pack_half(Vec3f{1, -2, 0.5f}) == Vec3<std::uint16_t>{0x3c00, 0xc000, 0x3800});
    static_assert(unpack_half(Vec2<std::uint16_t>{0x7bff, 0x0001}) == Vec2f{65504, 0x1p-24f});
}

TEST_CASE("every half has its IEEE value, and packs to itself") {
    int wrong = 0;
    for (std::uint16_t bits = 0; bits < 0x7c00; ++bits) {
        const int exponent = bits / 1024, fraction = bits % 1024;
        const double value = exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(1024 + fraction, exponent - 25);
        wrong +=
            unpack_half(bits) != value || unpack_half(bits | 0x8000U) != -value || pack_half(unpack_half(bits)) != bits;
    }
    CHECK(wrong == 0);
    CHECK(std::signbit(unpack_half(0x8000)));
    CHECK(unpack_half(0xfc00) == -infinite);
    CHECK(std::isnan(unpack_half(0x7c01)));
}

TEST_CASE("every normalised integer follows Vulkan's rules") {
    CHECK(wrong_codes(pack_unorm8, unpack_unorm8, 0, 255) == 0);
    CHECK(wrong_codes(pack_snorm8, unpack_snorm8, -128, 127) == 0);
    CHECK(wrong_codes(pack_unorm16, unpack_unorm16, 0, 65535) == 0);
    CHECK(wrong_codes(pack_snorm16, unpack_snorm16, -32768, 32767) == 0);
}

TEST_CASE("the bits of normalised integers") {
    static_assert(pack_unorm8({1, 0.5f, 0.2f, 0}) == 0x003380ff);
    static_assert(pack_snorm8({1, -1, 0.5f, -0.5f}) == 0xc040817f);
    static_assert(pack_unorm16({0.2f, 0.5f}) == 0x80003333);
    static_assert(pack_snorm16({-1, 0.5f}) == 0x40008001);
    CHECK(pack_unorm8({infinite, -3, not_a_number, 2}) == 0xff0000ff);
    CHECK(pack_snorm8({-infinite, 3e38f, -not_a_number, -0.0f}) == 0x00007f81);
    CHECK(unpack_unorm8(0x003366ff) == Vec4f{1, 0.4f, 0.2f, 0});
    CHECK(unpack_snorm8(0x8000817f) == Vec4f{1, -1, 0, -1});
    CHECK(unpack_unorm16(0xffff3333) == Vec2f{0.2f, 1});
    CHECK(unpack_snorm16(0x7fff8000) == Vec2f{-1, 1});
}

TEST_CASE("the bits of octahedral directions") {
    constexpr Packed<Vec3f> axes[] = {{{0, 0, 1}, 0x00000000},  {{0, 0, -1}, 0x7fff7fff}, {{1, 0, 0}, 0x00007fff},
                                      {{-1, 0, 0}, 0x00008001}, {{0, 1, 0}, 0x7fff0000},  {{0, -1, 0}, 0x80010000}};
    for (const auto& [axis, bits] : axes) {
        CHECK(pack_octahedral(axis) == bits);
        CHECK(unpack_octahedral(bits) == axis);
    }
    // 32767 is 7 times 0x1249. The upper one is at (2, -3) / 7, and the lower one is folded to (4, -5) / 7.
    constexpr Packed<Vec3f> others[] = {{{2, -3, 2}, 0xc9252492}, {{2, -3, -2}, 0xa4934924}};
    for (const auto& [direction, bits] : others) {
        for (const float scale : {1.0f, 0x1p-148f, 0x1p126f}) CHECK(pack_octahedral(direction * scale) == bits);
        CHECK(close_to(unpack_octahedral(bits), direction / std::sqrt(17.0f)));
    }
    for (const float x : {0.0f, infinite, not_a_number}) CHECK(pack_octahedral({x, 0, 0}) == 0);
}

TEST_CASE("the bits of smallest-three rotations") {
    // Of (1, 2, 4, 10) / 11, the first three times 511 √2 are 65.7, 131.4 and 262.8: 0x042, 0x083 and 0x107.
    constexpr Packed<Vec4f> cases[] = {{{1, 2, 4, 10}, 0x10720c42},  {{10, 1, 2, 4}, 0x50720c42},
                                       {{4, 10, 1, 2}, 0x90720c42},  {{2, 4, 10, 1}, 0xd0720c42},
                                       {{-1, 2, 4, 10}, 0x10720fbe}, {{0, 0, 0, 11}, 0}};
    for (const auto& [q, bits] : cases) {
        for (const float scale : {1.0f, -1.0f, 0x1p-140f, 0x1p120f})
            CHECK(pack_smallest_three(Quatf::from_xyzw(q * scale)) == bits);
        CHECK(close_to(unpack_smallest_three(bits).xyzw(), q / 11, 7e-4));
    }
    CHECK(close_to(unpack_smallest_three(0x10720c42), Quatf::from_xyzw(0.0913289f, 0.1812740f, 0.3639317f, 0.9090393f),
                   2e-7));
    static_assert(unpack_smallest_three(0) == Quatf());
    // Of equals, the first of w, x, y, z counts as the largest.
    static_assert(pack_smallest_three(Quatf::from_xyzw(1, 0, 0, 1)) == 0x1ff);
    for (const float x : {0.0f, infinite, not_a_number}) CHECK(pack_smallest_three(Quatf::from_xyzw(x, 0, 0, 0)) == 0);
}

TEST_CASE("directions and rotations come back within their bounds") {
    Random random(1);
    Worst<float> direction, rotation;
    for (int i = 0; i < 100000; ++i) {
        direction.add(octahedral_error(random.vector<Vec3f>()));
        direction.add(octahedral_error(random.vector<Vec3f>() * Vec3f{1e-4f, 1, 1}));  // Along a fold.
        rotation.add(rotation_error(random.vector<Vec4f>()));
        rotation.add(rotation_error(random.vector<Vec4f>(0.497, 0.503)));  // The largest component is least here.
    }
    CHECK(direction.within(0.004));
    CHECK(rotation.within(0.28));
}

TEST_CASE("any bits unpack to unit length") {
    Random random(2);
    Worst<float> error;
    for (int i = 0; i < 10000; ++i) {
        const auto bits = i == 0 ? 0x80008000U : static_cast<std::uint32_t>(random.bits());
        error.add(length(Vec3d(unpack_octahedral(bits))) - 1);
        error.add(length(Vec4d(unpack_smallest_three(bits).xyzw())) - 1);
    }
    CHECK(error.within(1.2e-7));
}

TEST_CASE("a vector is packed to halves by component") {
    const Vec3f v{1, -2, 65520};
    const Vec3<std::uint16_t> halves = pack_half(v);
    CHECK(halves == Vec3<std::uint16_t>{0x3C00, 0xC000, 0x7C00});
    CHECK(unpack_half(halves) == Vec3f{1, -2, infinite});
}
