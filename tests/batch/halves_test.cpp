#include "batch/harness.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

#include <raum/batch/halves.hpp>
#include <raum/interop/half.hpp>

#include <bit>
#include <cstring>

using namespace raum;
using namespace raum::test;

namespace {

using Half = std::uint16_t;

/// Floats of any bits, with the halves of the single-value function and what it makes of those.
struct HalfCases {
    std::vector<float> floats, unpacked;
    std::vector<Half> halves;

    void add(std::uint64_t bits) {
        floats.push_back(std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
        halves.push_back(pack_half(floats.back()));
        unpacked.push_back(unpack_half(halves.back()));
    }
};

template <Viewed Floats, Viewed Halves>
void check_arrays_of_halves() {
    HalfCases cases;
    Random random(1);
    for (std::size_t i = 0; i < 4 * longest; ++i) cases.add(random.bits());
    on_every_backend([&] {
        at_every_length([&](std::size_t count, Place place) {
            const Buffer floats(Floats::layout, count, place, cases.floats.data());
            const Buffer halves(Halves::layout, count, place);
            without_allocating([&] {
                batch::pack_half(Floats::view(floats.array()), Halves::view(halves.array()));
                batch::unpack_half(Halves::view(halves.array()), Floats::view(floats.array()));
            });
            CHECK((halves.holds(cases.halves.data()) && floats.holds(cases.unpacked.data())));
        });
    });
}

}  // namespace

TEST_CASE("arrays of halves have the single-value bits at every half, every tie and the floats beside them") {
    HalfCases cases;
    for (std::uint64_t bits = 0; bits <= 0xffffffffU; bits += 0x1000) {
        // Far outside the range of halves, a sample will do.
        const std::uint64_t exponent = bits >> 23U & 0xffU;
        if ((exponent < 100 || exponent > 144) && exponent != 255 && bits % 0x100000 != 0) continue;
        for (const std::uint64_t low : {0U, 1U, 0xfffU}) cases.add(bits + low);
    }
    std::vector<Half> every_half(0x10000);
    std::vector<float> values(every_half.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        every_half[i] = static_cast<Half>(i);
        values[i] = unpack_half(every_half[i]);
    }
    on_every_backend([&] {
        std::vector<Half> halves(cases.floats.size());  // NOLINT(misc-const-correctness): the kernel writes to it
        batch::pack_half(cases.floats, halves);
        CHECK((halves == cases.halves));
        std::vector<float> floats(values.size());
        batch::unpack_half(every_half, floats);
        CHECK(std::memcmp(std::as_bytes(std::span(floats)).data(), values.data(), values.size() * sizeof(float)) == 0);
    });
}

TEST_CASE("arrays of halves have any length and kind") {
    check_arrays_of_halves<AsPlain<float>, AsPlain<Half>>();
    check_arrays_of_halves<AsPlain<Vec3f>, AsPlain<Vec3<Half>>>();
    check_arrays_of_halves<AsSoa<Vec2f>, AsStrided<Vec2<Half>>>();
}

TEST_CASE("arrays of halves must fit") {
    std::vector<float> floats(8);
    std::vector<Half> halves(7);
    check_stops("differ in size", [&] { batch::pack_half(floats, halves); });
    check_stops("differ in size", [&] { batch::unpack_half(halves, floats); });
    check_stops("overlaps", [&] { batch::pack_half(floats, std::span(reinterpret_cast<Half*>(floats.data()), 8)); });
}
