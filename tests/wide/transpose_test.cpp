// Items become packs and items again, at every width. Sixteen lanes that permute freely are stood in for by plain code,
// so that their route is tested on processors without AVX-512 too.
#include "support/catch.hpp"

#include <raum/wide/transpose.hpp>

#include <array>
#include <numeric>

using namespace raum;

namespace {

struct Sixteen : detail::PlainLanes<float, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15> {
    template <detail::LaneMap Map>
    static Reg permute(const Reg& a, const Reg& b) {
        return pick(Map, a, b);
    }
    template <detail::LaneMap Map>
    static Reg permute(const Reg& a) {
        return pick(Map, a, a);
    }
    template <int A, int B, int C, int D>
    static Reg shuffle(const Reg& a, const Reg& b) {
        return pick(detail::LaneMap::by([](int k) {
                        return k / 4 * 4 + std::array{A, B, C + 16, D + 16}[static_cast<unsigned>(k) % 4];
                    }),
                    a, b);
    }
    template <int A, int B, int C, int D>
    static Reg shuffle(const Reg& a) {
        return shuffle<A, B, C, D>(a, a);
    }

    // Transposing needs none of these.
    static unsigned list_lanes(unsigned lanes, std::uint32_t first, void* out);
    template <int Count>
    static Reg load_first(const void* p);
    template <int Count>
    static void store_first(void* p, const Reg& a);

    [[gnu::noinline]] static Reg pick(const detail::LaneMap& map, const Reg& a, const Reg& b) {
        Reg picked{};
        for (int k = 0; k < 16; ++k) picked.at[k] = (map.of[k] % 32 < 16 ? a : b).at[map.of[k] % 16];
        return picked;
    }
};

static_assert(detail::PermutingSet<Sixteen>);

template <detail::InstructionSet I, int Count>
void check_round_trip() {
    std::array<float, std::size_t{Count} * I::width> items{};
    std::iota(items.begin(), items.end(), 1.0f);
    detail::PackOn<I> fields[Count];
    detail::load_items<Count>(items.data(), fields);
    int misplaced = 0;
    for (int k = 0; k < Count * I::width; ++k) misplaced += fields[k % Count][k / Count] != static_cast<float>(k + 1);
    auto again = decltype(items){};
    detail::store_items<Count>(again.data(), fields);
    CAPTURE(Count);
    CHECK(misplaced == 0);
    CHECK(again == items);
}

}  // namespace

TEMPLATE_TEST_CASE("items of each size are transposed", "", detail::OneLane, detail::FourLanes, Sixteen) {
    check_round_trip<TestType, 3>();
    check_round_trip<TestType, 7>();
    check_round_trip<TestType, 10>();
    check_round_trip<TestType, 12>();
}
