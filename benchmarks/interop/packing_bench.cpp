#include "harness/case.hpp"
#include "harness/with_glm.hpp"
#include "harness/with_textbook.hpp"

#include <raum/interop/packing.hpp>

#include <glm/gtc/bitfield.hpp>
#include <glm/gtc/packing.hpp>

#include <algorithm>
#include <cmath>

namespace bench {
namespace {

using namespace raum;
using namespace sample;
using std::uint16_t;
using std::uint32_t;

constexpr const char* table = "Packing";

/// The peers round a product that they have rounded before, and so are a step off now and then.
constexpr Agreement rounds_twice{.exceptions = 8};

Vec4f colour(Random& random) {
    return abs(vec4(random));
}

Vec2f texel(Random& random) {
    return abs(vec2(random));
}

float number(Random& random) {
    return random.between(-100, 100);
}

uint32_t word(Random& random) {
    return pack_snorm16(vec2(random));
}

void normalized() {
    Throughput<uint32_t(Vec4f)>(table, "pack_unorm8", colour, {}, rounds_twice)
        .raum([](auto& v) { return pack_unorm8(v); })
        .peer(with_packed_glm, [](auto& v) { return glm::packUnorm4x8(v); });
    Throughput<Vec4f(uint32_t)>(table, "unpack_unorm8", word)
        .raum([](uint32_t bits) { return unpack_unorm8(bits); })
        .peer(with_packed_glm, [](uint32_t bits) { return glm::unpackUnorm4x8(bits); });
    Throughput<uint32_t(Vec4f)>(table, "pack_snorm8", vec4, {}, rounds_twice)
        .raum([](auto& v) { return pack_snorm8(v); })
        .peer(with_packed_glm, [](auto& v) { return glm::packSnorm4x8(v); });
    Throughput<Vec4f(uint32_t)>(table, "unpack_snorm8", word)
        .raum([](uint32_t bits) { return unpack_snorm8(bits); })
        .peer(with_packed_glm, [](uint32_t bits) { return glm::unpackSnorm4x8(bits); });
    Throughput<uint32_t(Vec2f)>(table, "pack_unorm16", texel, {}, rounds_twice)
        .raum([](auto& v) { return pack_unorm16(v); })
        .peer(with_packed_glm, [](auto& v) { return glm::packUnorm2x16(v); });
    Throughput<Vec2f(uint32_t)>(table, "unpack_unorm16", word)
        .raum([](uint32_t bits) { return unpack_unorm16(bits); })
        .peer(with_packed_glm, [](uint32_t bits) { return glm::unpackUnorm2x16(bits); });
    Throughput<uint32_t(Vec2f)>(table, "pack_snorm16", vec2, {}, rounds_twice)
        .raum([](auto& v) { return pack_snorm16(v); })
        .peer(with_packed_glm, [](auto& v) { return glm::packSnorm2x16(v); });
    Throughput<Vec2f(uint32_t)>(table, "unpack_snorm16", word)
        .raum([](uint32_t bits) { return unpack_snorm16(bits); })
        .peer(with_packed_glm, [](uint32_t bits) { return glm::unpackSnorm2x16(bits); });
    Throughput<uint16_t(float)>(table, "pack_half", number, {}, rounds_twice)
        .raum([](float x) { return pack_half(x); })
        .peer(with_packed_glm, [](float x) { return glm::packHalf1x16(x); });
    Throughput<float(uint16_t)>(table, "unpack_half", [](Random& random) {
        return pack_half(number(random));
    }).raum([](uint16_t bits) {
          return unpack_half(bits);
      }).peer(with_packed_glm, [](uint16_t bits) { return glm::unpackHalf1x16(bits); });
}

uint32_t to_field(float x, float steps, uint32_t mask) {
    return static_cast<uint32_t>(static_cast<int>(x * steps + std::copysign(0.5f, x))) & mask;
}

textbook::Vec2 fold(textbook::Vec2 p) {
    return {std::copysign(1 - std::abs(p.y), p.x), std::copysign(1 - std::abs(p.x), p.y)};
}

constexpr float steps_of_ten_bits = 511 * 1.41421356f;

void directions() {
    Throughput<uint32_t(Vec3f)>(table, "pack_octahedral", unit3, {}, rounds_twice)
        .raum([](auto& v) { return pack_octahedral(v); })
        .peer(with_textbook, [](auto& v) {
            auto p = textbook::Vec2{v.x, v.y} * (1 / (std::abs(v.x) + std::abs(v.y) + std::abs(v.z)));
            if (v.z < 0) p = fold(p);
            return to_field(p.x, 32767, 0xffff) | to_field(p.y, 32767, 0xffff) << 16U;
        });
    Throughput<Vec3f(uint32_t)>(table, "unpack_octahedral", word)
        .raum([](uint32_t bits) { return unpack_octahedral(bits); })
        .peer(with_textbook, [](uint32_t bits) {
            const auto field = [](uint32_t low) { return static_cast<float>(static_cast<std::int16_t>(low)); };
            auto p = textbook::Vec2{field(bits), field(bits >> 16U)} * (1.0f / 32767);
            const float z = 1 - std::abs(p.x) - std::abs(p.y);
            if (z < 0) p = fold(p);
            return normalize(textbook::Vec3{p.x, p.y, z});
        });
    Throughput<uint32_t(Quatf)>(table, "pack_smallest_three", unit_quat, {}, rounds_twice)
        .raum([](auto& q) { return pack_smallest_three(q); })
        .peer(with_textbook, [](auto& rotation) {
            const float q[] = {rotation.w, rotation.x, rotation.y, rotation.z};
            uint32_t largest = 0;
            for (uint32_t i = 1; i < 4; ++i) {
                if (std::abs(q[i]) > std::abs(q[largest])) largest = i;
            }
            const float side = std::copysign(1.0f, q[largest]);
            const auto field = [&](uint32_t i) {
                return to_field(q[(largest + i) % 4] * side, steps_of_ten_bits, 0x3ff);
            };
            return largest << 30U | field(1) | field(2) << 10U | field(3) << 20U;
        });
    Throughput<Quatf(uint32_t)>(table, "unpack_smallest_three", [](Random& random) {
        return pack_smallest_three(unit_quat(random));
    }).raum([](uint32_t bits) {
          return unpack_smallest_three(bits);
      }).peer(with_textbook, [](uint32_t bits) {
        const auto field = [bits](uint32_t up) { return static_cast<float>(static_cast<int>(bits << up) >> 22); };
        const auto rest = textbook::Vec3{field(22), field(12), field(2)} * (1 / steps_of_ten_bits);
        const uint32_t largest = bits >> 30U;
        float q[4];
        q[largest] = std::sqrt(1 - dot(rest, rest));
        q[(largest + 1) % 4] = rest.x;
        q[(largest + 2) % 4] = rest.y;
        q[(largest + 3) % 4] = rest.z;
        return textbook::Quat{q[1], q[2], q[3], q[0]};
    });
}

Vec3f light(Random& random) {
    return exp2(vec3(random) * 3 + 2);
}

uint32_t coordinate(Random& random) {
    return static_cast<uint32_t>(random.between(0, 2e6f));
}

float textbook_decode(float c) {
    return c <= 0.04045f ? c / 12.92f : std::pow((c + 0.055f) / 1.055f, 2.4f);
}

float textbook_encode(float c) {
    return c <= 0.0031308f ? c * 12.92f : 1.055f * std::pow(c, 1 / 2.4f) - 0.055f;
}

/// GLM rounds these floats toward zero, so about half of them are a step apart.
constexpr Agreement truncates{.exceptions = std::size_t{3} * 512};

void colours() {
    Throughput<float(float)>(table, "srgb_to_linear", fraction)
        .raum([](float c) { return srgb_to_linear(c); })
        .peer(with_textbook, [](float c) { return textbook_decode(c); });
    Throughput<float(float)>(table, "linear_to_srgb", fraction)
        .raum([](float c) { return linear_to_srgb(c); })
        .peer(with_textbook, [](float c) { return textbook_encode(c); });
    Throughput<uint32_t(Vec4f)>(table, "pack_unorm_10_10_10_2", colour, {}, rounds_twice)
        .raum([](auto& v) { return pack_unorm_10_10_10_2(v); })
        .peer(with_packed_glm, [](auto& v) { return glm::packUnorm3x10_1x2(v); });
    Throughput<Vec4f(uint32_t)>(table, "unpack_snorm_10_10_10_2", word)
        .raum([](uint32_t bits) { return unpack_snorm_10_10_10_2(bits); })
        .peer(with_packed_glm, [](uint32_t bits) { return glm::unpackSnorm3x10_1x2(bits); });
    Throughput<uint32_t(Vec3f)>(table, "pack_r11g11b10", light, {}, truncates)
        .raum([](auto& c) { return pack_r11g11b10(c); })
        .peer(with_packed_glm, [](auto& c) { return glm::packF2x11_1x10(c); });
    Throughput<Vec3f(uint32_t)>(table, "unpack_r11g11b10", [](Random& random) {
        return pack_r11g11b10(light(random));
    }).raum([](uint32_t bits) {
          return unpack_r11g11b10(bits);
      }).peer(with_packed_glm, [](uint32_t bits) { return glm::unpackF2x11_1x10(bits); });
    Throughput<uint32_t(Vec3f)>(table, "pack_rgb9e5", light, {}, rounds_twice)
        .raum([](auto& c) { return pack_rgb9e5(c); })
        .peer(with_packed_glm, [](auto& c) { return glm::packF3x9_E1x5(c); });
    Throughput<Vec3f(uint32_t)>(table, "unpack_rgb9e5", word)
        .raum([](uint32_t bits) { return unpack_rgb9e5(bits); })
        .peer(with_packed_glm, [](uint32_t bits) { return glm::unpackF3x9_E1x5(bits); });
    Throughput<std::uint64_t(uint32_t, uint32_t, uint32_t)>(table, "pack_morton", coordinate, coordinate, coordinate)
        .raum([](auto... c) { return pack_morton(Vec3u{c...}); })
        .peer(with_packed_glm, [](auto... c) { return glm::bitfieldInterleave(c...); });
}

const Suite of_colours(colours, further);
const Suite integers(normalized, further);
const Suite folded(directions, further);

}  // namespace
}  // namespace bench
