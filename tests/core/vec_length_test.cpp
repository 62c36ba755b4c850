#include "core/reference.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/ulp.hpp"

#include <raum/core/vec_length.hpp>

#include <algorithm>
#include <cmath>

using namespace raum;
using namespace raum::test;

namespace {

template <Object V>
constexpr bool has_length = requires(V v) { length(v); } || requires(V v) { normalize(v); };

template <Flat V>
[[gnu::noinline]] V unit_along(const V& v) {
    return normalize(v);
}

}  // namespace

static_assert(length(Vec3f{2, 3, 6}) == 7 && normalize(Vec4f{1, 2, 2, 4}) == Vec4f{0.2f, 0.4f, 0.4f, 0.8f});
static_assert(normalize(Vec3f{0, 0, 3.4e38f}) == Vec3f{0, 0, 1} && length(Vec2d{0x3p-1000, 0x4p-1000}) == 0x5p-1000);
static_assert(!try_normalize(Vec3f{}) && distance_squared(Vec2i{1, 1}, {4, 5}) == 25 && noexcept(normalize(Vec3f{})));
static_assert(has_length<Vec3f> && !has_length<Vec3i>);

TEST_CASE("vectors whose squares overflow or underflow") {
    const Vec3f tiny{1e-22f, 2e-22f, -2e-22f}, huge{5e20f, 5e20f, 0};
    CHECK(relatively_close_to(unit_along(tiny), Vec3d{1, 2, -2} / 3, 1));
    CHECK(relatively_close_to(length(at_run_time(tiny)), 3e-22, 1));
    CHECK(relatively_close_to(unit_along(huge), {0.7071068f, 0.7071068f, 0}, 1));
    CHECK(relatively_close_to(length(at_run_time(huge)), 7.071068e20, 1));
    CHECK(unit_along(Vec3f{0, 0, 3.4e38f}) == Vec3f{0, 0, 1});
    CHECK(unit_along(Vec4f{1, 2, 2, 4}) == Vec4f{0.2f, 0.4f, 0.4f, 0.8f});
}

TEMPLATE_TEST_CASE("length and normalize are accurate at every magnitude", "", Vec2f, Vec3f, Vec4f, Vec2d, Vec3d,
                   Vec4d) {
    using V = TestType;
    using T = ScalarType<V>;
    if (!has_wider_reference<T>()) return;
    Random random(1);
    double length_ulps = 0, normalize_ulps = 0;
    for (int i = 0; i < 30'000; ++i) {
        V v = random.vector<V>(-1.9, 1.9);
        if (i % 4 == 0) v.y = std::ldexp(v.y, -(i / 4 % 40));
        v *= any_power_of_two<T>(random);
        const long double size = wide_length(v);
        if (size == 0) continue;
        length_ulps = std::max(length_ulps, ulp_error(length(v), size));
        const V unit = unit_along(v);
        for (std::size_t c = 0; c < component_count<V>; ++c) {
            normalize_ulps = std::max(normalize_ulps, ulp_error(unit[c], v[c] / size));
        }
    }
    CHECK(length_ulps <= 2);
    CHECK(normalize_ulps <= bound_for<T>(2, 3));
    for (const T extreme : {tiniest<T>, highest<T>}) {
        CHECK(close_to(unit_along(V::splat(extreme)), V::splat(1 / std::sqrt(static_cast<T>(component_count<V>)))));
    }
    CHECK(unit_along(V::zero()) == V::zero());
}

TEMPLATE_TEST_CASE("normalize_or and try_normalize say when there is no direction", "", float, double) {
    using T = TestType;
    using V = Vec3<T>;
    const struct {
        V v, with_fallback;
    } rows[] = {{{0, 0, 0}, {1, 2, 3}}, {{0, -tiniest<T>, 0}, {0, -1, 0}}, {{0, 0, 5}, {0, 0, 1}}};
    for (const auto& row : rows) {
        CHECK(normalize_or(row.v, {1, 2, 3}) == row.with_fallback);
        CHECK(try_normalize(row.v).value_or(V{1, 2, 3}) == row.with_fallback);
    }
    for (const T bad : {infinite<T>, quiet_nan<T>}) CHECK_FALSE(try_normalize(V{1, bad, 0}));
}

TEMPLATE_TEST_CASE("distances, and vectors of a given length", "", float, double) {
    using T = TestType;
    using V = Vec2<T>;
    const V from = at_run_time(V{1, 1}), to = at_run_time(V{7, 9});
    CHECK((distance(from, to) == 10 && distance_squared(from, to) == 100 && length_squared(to) == 130));
    const struct {
        V v;
        T size;
        V resized, clamped, moved;
    } rows[] = {{{6, 8}, 5, {3, 4}, {3, 4}, {4, 5}},
                {{6, 8}, 20, {12, 16}, {6, 8}, {7, 9}},
                {{6, 8}, -5, {-3, -4}, {0, 0}, {-2, -3}},
                {{T(6e30), T(8e30)}, 5, {3, 4}, {3, 4}, {4, 5}},
                {{highest<T> * T(0.75), highest<T>}, 5, {3, 4}, {3, 4}, {4, 5}},
                {{0, 0}, 5, {0, 0}, {0, 0}, {1, 1}}};
    for (const auto& row : rows) {
        CHECK(close_to(with_length(row.v, row.size), row.resized));
        CHECK(close_to(clamp_length(row.v, row.size), row.clamped));
        CHECK(close_to(move_toward(from, from + row.v, row.size), row.moved));
    }
    CHECK(move_toward(to * 100, {T(0.1), T(0.2)}, 2000) == V{T(0.1), T(0.2)});
}
