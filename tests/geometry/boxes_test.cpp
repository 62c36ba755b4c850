#include "base/inputs.hpp"
#include "geometry/reference.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"

#include <raum/geometry/bounds.hpp>

#include <climits>
#include <vector>

using namespace raum;
using namespace raum::test;

static_assert(is_plain<Aabbf>(6) && is_plain<Aabbd>(6) && is_plain<Aabbi>(6) && is_plain<Aabb2f>(4));
static_assert(is_plain<Obbf>(10) && is_plain<Obbd>(10) && is_plain<Obb2f>(5) && is_plain<Obb2d>(5));
static_assert(std::is_aggregate_v<Aabbf> && std::is_aggregate_v<Aabb2i> && std::is_aggregate_v<Obbf>);
static_assert(!std::is_convertible_v<Aabbd, Aabbf> && !std::is_convertible_v<Obbd, Obbf>);

static_assert(Aabbi::empty() == Aabbi{Vec3i::splat(INT_MAX), Vec3i::splat(INT_MIN)});
static_assert(Aabb2<unsigned>::empty() == Aabb2<unsigned>{{UINT_MAX, UINT_MAX}, {0, 0}});
static_assert(center_of(Aabb2i{{-3, INT_MAX - 2}, {0, INT_MAX}}) == Vec2i{-2, INT_MAX - 1});
static_assert(center_of(Aabb2f{{0x1p127f, 0}, {0x1.8p127f, 1}}) == Vec2f{0x1.4p127f, 0.5f});

static_assert(Aabbi(Aabbf{{-1.5f, 0, 1}, {2.5f, 3, 4}}) == Aabbi{{-1, 0, 1}, {2, 3, 4}});
static_assert(Aabb2f(Aabb2d{{0.1, 0}, {1, 2}}) == Aabb2f{{0.1f, 0}, {1, 2}});
static_assert(Aabbf(Aabbd::empty()) == Aabbf::empty() && Aabbi(Aabbf::empty()) == Aabbi::empty());
static_assert(Obbf(Obbd{{0.1, 2, 3}, {4, 5, 6}, Quatd::from_xyzw(0, 0.6, 0, 0.8)}) ==
              Obbf{{0.1f, 2, 3}, {4, 5, 6}, Quatf::from_xyzw(0, 0.6f, 0, 0.8f)});
static_assert(Obb2d(Obb2f{{1, 2}, {3, 4}, degrees(30.0f)}) == Obb2d{{1, 2}, {3, 4}, degrees(30.0)});

namespace {

template <Arithmetic T>
constexpr Aabb<T> crate{{1, 2, 3}, {3, 6, 9}};

}  // namespace

TEMPLATE_TEST_CASE("the measures and corners of a box along the axes", "", int, float, double) {
    using T = TestType;
    constexpr Aabb2<T> tile{{1, 2}, {3, 6}};
    static_assert(Aabb<T>::from_center({2, 4, 6}, {1, 2, 3}) == crate<T>);
    static_assert(size_of(crate<T>) == Vec3<T>{2, 4, 6} && center_of(crate<T>) == Vec3<T>{2, 4, 6});
    static_assert(area_of(crate<T>) == 88 && volume_of(crate<T>) == 48 && area_of(tile) == 8);
    static_assert(corners_of(crate<T>)[4] == Vec3<T>{1, 2, 9} && corners_of(crate<T>)[3] == Vec3<T>{3, 6, 3});
    static_assert(expanded(crate<T>, 1) == Aabb<T>{{0, 1, 2}, {4, 7, 10}});
    static_assert(expanded(tile, {-1, 2}) == Aabb2<T>{{2, 0}, {2, 8}});
    static_assert(expanded(tile, -2) == Aabb2<T>::empty());
    CHECK(corners_of(tile) == std::array<Vec2<T>, 4>{{{1, 2}, {3, 2}, {1, 6}, {3, 6}}});
}

TEMPLATE_TEST_CASE("an empty box has no measure, stays empty, and is the identity of merge", "", int, float, double) {
    using T = TestType;
    CHECK_FALSE(Aabb<T>{}.is_empty());
    for (const Aabb<T>& none : {Aabb<T>::empty(), Aabb<T>{{0, 0, 1}, {20, 20, 0}}}) {
        CHECK((size_of(none) == Vec3<T>::zero() && center_of(none) == Vec3<T>::zero()));
        CHECK((area_of(none) == 0 && volume_of(none) == 0));
        CHECK((expanded(none, 5).is_empty() && intersection_of(none, crate<T>).is_empty()));
        CHECK((merge(none, crate<T>) == crate<T> && merge(crate<T>, none) == crate<T>));
        CHECK(merge(none, Vec3<T>{1, 2, 3}) == Aabb<T>{{1, 2, 3}, {1, 2, 3}});
    }
}

TEMPLATE_TEST_CASE("merge and intersection_of are the bounds of the points in either box and in both", "", int, float,
                   double) {
    using T = TestType;
    Random random(2);
    for (int i = 0; i < 2000; ++i) {
        const auto a = on_grid<Aabb2<T>>(random, 2), b = on_grid<Aabb2<T>>(random, 2);
        std::vector<Vec2<T>> either, both;
        for (const T x : std::array<T, 5>{-2, -1, 0, 1, 2}) {
            for (const T y : std::array<T, 5>{-2, -1, 0, 1, 2}) {
                const auto has = [&](const Aabb2<T>& box) {
                    return box.min.x <= x && x <= box.max.x && box.min.y <= y && y <= box.max.y;
                };
                if (has(a) || has(b)) either.emplace_back(x, y);
                if (has(a) && has(b)) both.emplace_back(x, y);
            }
        }
        REQUIRE((either.empty() ? merge(a, b).is_empty() : merge(a, b) == bounds_of(either)));
        REQUIRE(intersection_of(a, b) == bounds_of(both));
    }
}

TEMPLATE_TEST_CASE("bounds_of points leaves NaN out", "", float, double) {
    using T = TestType;
    constexpr T lost = std::numeric_limits<T>::quiet_NaN();
    const Vec3<T> points[] = {{lost, 2, 9}, {3, 6, 3}, {1, lost, 4}};
    CHECK(bounds_of(points) == crate<T>);
}

TEMPLATE_TEST_CASE("the measures and corners of a turned box", "", float, double) {
    using T = TestType;
    constexpr Obb<T> box{{10, 0, 0}, {1, 2, 3}, Quat<T>::from_xyzw(0.5, 0.5, 0.5, 0.5)};  // x to y to z to x
    constexpr Obb2<T> tile{{10, 0}, {1, 2}, degrees(T(90))};
    static_assert(Obb<T>{{1, 2, 3}, {1, 1, 1}}.rotation == Quat<T>::identity());
    static_assert(center_of(box) == Vec3<T>{10, 0, 0} && size_of(box) == Vec3<T>{2, 4, 6});
    static_assert(area_of(box) == 88 && volume_of(box) == 48 && area_of(tile) == 8);
    static_assert(bounds_of(box) == Aabb<T>{{7, -1, -2}, {13, 1, 2}});
    static_assert(expanded(box, -2) == Obb<T>{box.center, {0, 0, 1}, box.rotation});
    static_assert(expanded(tile, {1, 2}).half_extents == Vec2<T>{2, 4});
    CHECK(corners_of(box)[1] == Vec3<T>{7, 1, -2});
    CHECK(corners_of(tile) == std::array<Vec2<T>, 4>{{{12, -1}, {12, 1}, {8, -1}, {8, 1}}});
}

TEST_CASE("boxes convert, grow and shrink at run time as they do at compile time") {
    const Aabb2f tile = at_run_time(Aabb2f{{-3, 2}, {0, 6}});
    CHECK(Aabb2d(tile) == Aabb2d{{-3, 2}, {0, 6}});
    CHECK(Aabb2i(at_run_time(Aabb2f::empty())) == Aabb2i::empty());
    CHECK(center_of(Aabb2i(tile)) == Vec2i{-2, 4});
    CHECK(expanded(tile, {1, -1}) == Aabb2f{{-4, 3}, {1, 5}});
    CHECK(expanded(tile, -2) == Aabb2f::empty());
    CHECK(size_of(expanded(at_run_time(Obbf{{}, {1, 2, 3}}), -2)) == Vec3f{0, 0, 2});
}

TEST_CASE("the measures of 8- and 16-bit boxes widen, and those of wider boxes must fit") {
    CHECK(volume_of(at_run_time(Aabb<std::int16_t>{{0, 0, 0}, {64, 64, 64}})) == 262144);
    const auto all =
        at_run_time(Aabb<std::int16_t>{Vec3<std::int16_t>::splat(-32768), Vec3<std::int16_t>::splat(32767)});
    CHECK(size_of(all) == Vec3<std::int64_t>::splat(65535));
    CHECK(area_of(all) == 25'769'017'350);
    CHECK(volume_of(all) == 281'462'092'005'375);
    CHECK(area_of(at_run_time(Aabb2<std::uint8_t>{{0, 5}, {255, 255}})) == 63750);
    CHECK(volume_of(Aabb<std::int8_t>::empty()) == 0);
    CHECK(volume_of(Aabbi{{0, 0, 0}, {1290, 1290, 1290}}) == 2'146'689'000);
    CHECK(trips_assertion([] { return volume_of(Aabbi{{0, 0, 0}, {1291, 1291, 1291}}); }, "overflows"));
    CHECK(trips_assertion([] { return area_of(Aabbi{{0, 0, 0}, {20000, 20000, 20000}}); }, "overflows"));
    CHECK(trips_assertion([] { return size_of(Aabb2i{{-2'000'000'000, 0}, {2'000'000'000, 0}}); }, "overflows"));
}
