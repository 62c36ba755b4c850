// The references follow the wording of each specification, in long double.
#include "base/inputs.hpp"
#include "support/assertions.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/effort.hpp"
#include "support/random.hpp"
#include "support/worst.hpp"

#include <raum/interop/packing.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

using namespace raum;
using namespace raum::test;

namespace {

constexpr float endless = std::numeric_limits<float>::infinity();
constexpr float no_number = std::numeric_limits<float>::quiet_NaN();

float small_float_value(unsigned code, int fraction) {
    const int exponent = static_cast<int>(code >> static_cast<unsigned>(fraction));
    const float share = std::ldexp(static_cast<float>(code), -fraction) - static_cast<float>(exponent);
    return exponent == 0 ? std::ldexp(share, -14) : std::ldexp(1 + share, exponent - 15);
}

std::uint32_t specified_rgb9e5(const Vec3f& color) {
    const Vec3f c = clamp(color, 0.0f, 65408.0f);
    const float most = max_component(c);
    int exponent = (most > 0 ? std::max(-16, std::ilogb(most)) : -16) + 1 + 15;
    const auto count = [&](float x) {
        return static_cast<std::uint32_t>(std::floor(std::ldexp(static_cast<double>(x), 15 + 9 - exponent) + 0.5));
    };
    if (count(most) == 512) ++exponent;
    return count(c.x) | count(c.y) << 9U | count(c.z) << 18U | static_cast<std::uint32_t>(exponent) << 27U;
}

template <Integral I, int N>
std::uint64_t bit_by_bit(const Vec<I, N>& cell) {
    std::uint64_t code = 0;
    for (unsigned bit = 0; bit < 64 / N * N; ++bit)
        code |= (static_cast<std::uint64_t>(cell[bit % N]) >> bit / N & 1U) << bit;
    return code;
}

}  // namespace

TEMPLATE_TEST_CASE("sRGB follows its formulas", "", float, double) {
    using T = TestType;
    Random random(1);
    Worst<T> decoded, encoded;
    for (int i = 0; i < with_effort(4000); ++i) {
        const T c = random.scalar<T>(-0.01, i % 2 == 0 ? 0.06 : 2);
        const auto x = static_cast<long double>(c);
        const long double light = x <= 0.04045L ? x / 12.92L : std::pow((x + 0.055L) / 1.055L, 2.4L);
        const long double value = x <= 0.0031308L ? x * 12.92L : 1.055L * std::pow(x, 1 / 2.4L) - 0.055L;
        decoded.add(static_cast<long double>(srgb_to_linear(c)) / light - 1);
        encoded.add(static_cast<long double>(linear_to_srgb(c)) / value - 1);
    }
    // In double, the roundings of the base and of the constants count 2.4 times.
    CHECK(decoded.within(sizeof(T) == 4 ? 1.2e-7L : 6e-7L));
    CHECK(encoded.within(sizeof(T) == 4 ? 1.2e-7L : 6e-7L));

    STATIC_REQUIRE(srgb_to_linear(Vec4<T>{0, 1, 1, 0.5f}) == Vec4<T>{0, 1, 1, 0.5f});
    STATIC_REQUIRE(linear_to_srgb(Vec4<T>{0, 1, 1, 0.5f}) == Vec4<T>{0, 1, 1, 0.5f});
    STATIC_REQUIRE(std::is_same_v<decltype(srgb_to_linear(T(1))), T>);
    CHECK(close_to(srgb_to_linear(Vec3<T>{0.5f, 0.25f, 0.75f}), Vec3d{0.2140411, 0.0508761, 0.5225216}, 1e-7L));
    CHECK((srgb_to_linear(T(endless)) == T(endless) && linear_to_srgb(T(endless)) == T(endless)));
    CHECK((std::isnan(srgb_to_linear(T(no_number))) && std::isnan(linear_to_srgb(T(no_number)))));
}

TEST_CASE("every 8-bit sRGB colour comes back") {
    int wrong = 0;
    for (std::uint32_t grey = 0; grey < 256; ++grey)
        wrong += pack_srgb8(unpack_srgb8(grey * 0x01010101U)) != grey * 0x01010101U;
    CHECK(wrong == 0);
    STATIC_REQUIRE(pack_srgb8({0.5f, -1, 2, 0.5f}) == 0x80ff00bc);
    STATIC_REQUIRE(pack_srgb8({Vec3f{0.5f, -1, 2}, 1}) == 0xffff00bc);
}

TEST_CASE("10-10-10-2 has every count, and rounds to the nearest") {
    int wrong = 0;
    for (std::uint32_t code = 0; code < 1024; ++code) {
        const std::uint32_t bits = code * 0x100401U | code << 30U;
        const Vec4f unorm =
            at_run_time(Vec4f{Vec3f::splat(static_cast<float>(code) / 1023), static_cast<float>(code % 4) / 3});
        const Vec4f nudge{0.49f, -0.49f, 0, code % 8 < 4 ? 0.49f : -0.49f};
        wrong += unpack_unorm_10_10_10_2(bits) != unorm;
        wrong += pack_unorm_10_10_10_2(unorm + nudge / Vec4f{1023, 1023, 1023, 3}) != bits;

        const float count = static_cast<float>(code) - (code < 512 ? 0.0f : 1024.0f);
        const Vec4f snorm =
            at_run_time(Vec4f{Vec3f::splat(std::max(count / 511, -1.0f)), Vec4f{0, 1, -1, -1}[code % 4]});
        wrong += unpack_snorm_10_10_10_2(bits) != snorm;
        wrong += unpack_snorm_10_10_10_2(pack_snorm_10_10_10_2(snorm + nudge / Vec4f{511, 511, 511, 1})) != snorm;
    }
    CHECK(wrong == 0);
    STATIC_REQUIRE(pack_unorm_10_10_10_2({2, -1, 0.5, 1}) == (3U << 30U | 512U << 20U | 1023U));
    STATIC_REQUIRE(pack_snorm_10_10_10_2({2, -2, 0, -1}) == (3U << 30U | 513U << 10U | 511U));
    CHECK(pack_unorm_10_10_10_2(Vec4f::splat(no_number)) == 0);
    CHECK(pack_snorm_10_10_10_2(Vec4f::splat(no_number)) == 0);
}

TEST_CASE("R11G11B10 has every finite value, and rounds ties to even") {
    int wrong = 0;
    for (const unsigned channel : {0U, 1U, 2U}) {
        const int fraction = channel == 2 ? 5 : 6;
        const unsigned last = channel == 2 ? 31 * 32 - 1 : 31 * 64 - 1;
        const auto code_of = [&](float x) {
            Vec3f color{};
            color[channel] = x;
            return pack_r11g11b10(color) >> 11 * channel;
        };
        for (unsigned code = 0; code <= last; ++code) {
            const float value = small_float_value(code, fraction);
            const float tie = (value + small_float_value(code + 1, fraction)) / 2;
            wrong += unpack_r11g11b10(code << 11 * channel)[channel] != value || code_of(value) != code;
            wrong += code_of(std::nextafter(tie, 0.0f)) != code || code_of(tie) != std::min(code + code % 2, last);
            wrong += code_of(std::nextafter(tie, endless)) != std::min(code + 1, last);
        }
    }
    CHECK(wrong == 0);
    STATIC_REQUIRE(unpack_r11g11b10(pack_r11g11b10({1e30f, -1, 1e6f})) == Vec3f{65024, 0, 64512});
    CHECK(unpack_r11g11b10(pack_r11g11b10({endless, -endless, -0.0f})) == Vec3f{endless, 0, 0});
    const Vec3f unknown = unpack_r11g11b10(pack_r11g11b10({no_number, 1, -no_number}));
    CHECK((std::isnan(unknown.x) && unknown.y == 1 && std::isnan(unknown.z)));
}

TEST_CASE("RGB9E5 has the bits of its specification") {
    Random random(2);
    int wrong = 0;
    for (int i = 0; i < with_effort(10000); ++i) {
        // Whole numbers make ties, and counts that carry into the exponent.
        Vec3f color = random.vector<Vec3f>(-50, 1024);
        if (i % 2 == 0) color = floor(color);
        if (i % 8 < 2) color[i % 3] = i % 2 == 0 ? 1023 : std::nextafter(1023.0f, 0.0f);
        color *= std::ldexp(1.0f, random.integer(-36, 9));
        const std::uint32_t bits = specified_rgb9e5(color);
        const Vec3f counts(Vec3u{bits % 512, bits / 512 % 512, bits / 512 / 512 % 512});
        wrong += pack_rgb9e5(color) != bits;
        wrong += unpack_rgb9e5(bits) != counts * std::ldexp(1.0f, static_cast<int>(bits >> 27U) - 15 - 9);
    }
    CHECK(wrong == 0);
    STATIC_REQUIRE(pack_rgb9e5({0, 0, 0}) == 0);
    STATIC_REQUIRE(pack_rgb9e5({1, 0.5, 0}) == (16U << 27U | 128U << 9U | 256U));
    CHECK(unpack_rgb9e5(pack_rgb9e5({endless, no_number, -endless})) == Vec3f{65408, 0, 0});
}

TEST_CASE("a Morton code interleaves the bits") {
    Random random(3);
    int wrong = 0;
    for (int i = 0; i < 200; ++i) {
        const auto cell = random.vector<Vec3i>(-0x100000, 0xfffff);
        const Vec3u from_corner(cell + 0x100000);
        const Vec2u wide{static_cast<unsigned>(random.bits()), static_cast<unsigned>(random.bits())};
        wrong += pack_morton(cell) != bit_by_bit(cell) || unpack_morton<Vec3i>(bit_by_bit(cell)) != cell;
        wrong += pack_morton(from_corner) != bit_by_bit(from_corner) ||
                 unpack_morton<Vec3u>(bit_by_bit(from_corner)) != from_corner;
        wrong += pack_morton(wide) != bit_by_bit(wide) || unpack_morton<Vec2i>(bit_by_bit(wide)) != Vec2i(wide);
    }
    CHECK(wrong == 0);
    STATIC_REQUIRE(pack_morton(Vec3u{1, 2, 3}) == 0b110'101);
    STATIC_REQUIRE(unpack_morton<Vec2u>(0b10'01'11) == Vec2u{3, 5});
    CHECK(trips_assertion([] { return pack_morton(Vec3i{0, 0x100000, 0}); }, "21 bits"));
    CHECK(trips_assertion([] { return pack_morton(Vec3u{0, 0, 0x200000}); }, "21 bits"));
}
