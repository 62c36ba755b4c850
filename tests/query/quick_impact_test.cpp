// The quick forms of `sweep`: that they are sure of everyday input, and right on both sides of each bound.
// pair_properties_test.cpp holds them to the wide reference on scattered and awkward shapes.
#include "geometry/reference.hpp"
#include "support/catch.hpp"
#include "support/effort.hpp"

#include <raum/query.hpp>

using namespace raum;
using namespace raum::literals;
using namespace raum::test;
using detail::Outcome;

namespace {

/// Counts the outcomes of quick forms, and those that the general routine contradicts.
struct Tally {
    int misses = 0;
    int hits = 0;
    int unsure = 0;
    int wrong = 0;

    template <detail::Shape A, detail::ShapeLike<A> B>
    void add(const A& mover, const detail::PointOf<A>& step, const B& target) {
        const Vec3d motion = detail::widen(step);
        const auto quick = detail::try_quick_impact(mover, motion, target);
        ++(quick.outcome == Outcome::miss ? misses : quick.outcome == Outcome::hit ? hits : unsure);
        if (quick.outcome == Outcome::unsure) return;
        const detail::Impact general = detail::general_impact(mover, motion, target);
        bool agrees = general.hits == (quick.outcome == Outcome::hit);
        if (agrees && general.hits) {
            const Vec3d normal = detail::widen(quick.normal);
            const Vec3d on_mover = detail::widen(quick.on_b) - motion * quick.t - normal * quick.depth;
            agrees = std::abs(dot(motion, normal) * (quick.t - general.t)) < 1e-10 &&
                     std::abs(quick.depth - general.depth) < 1e-10 && distance(normal, general.normal) < 1e-5 &&
                     height_above(target, detail::widen(quick.on_b)) < 1e-10 && height_above(mover, on_mover) < 1e-10;
        }
        wrong += agrees ? 0 : 1;
    }

    template <detail::Shape S>
    static double height_above(const S& shape, const Vec3d& p) {
        const auto point =
            detail::proxy_of_corners<detail::ScalarOf<S>>(detail::Form::point, detail::dimension_of<S>, p, p, p, 0);
        return detail::separation_between(point, detail::proxy_of(shape), detail::Need::depth).distance;
    }

    /// The input must have been on both sides of the bound.
    void check_both_sides() const {
        CHECK(wrong == 0);
        CHECK(misses + hits > 0);
        CHECK(unsure > 0);
    }
};

// Each floor has its top at y = 0, and each body its bottom at `foot`.
constexpr Trianglef floor_triangle{{-2, 0, -2}, {4, 0, -2}, {-2, 0, 4}};
constexpr Aabbf floor_box{{-2, -1, -2}, {2, 0, 2}};

constexpr Capsulef capsule_on(const Vec3f& foot) {
    return {foot + Vec3f{0, 0.25f, 0}, foot + Vec3f{0, 1.25f, 0}, 0.25f};
}

constexpr Obbf box_on(const Vec3f& foot) {
    return {foot + Vec3f{0, 0.5f, 0}, {0.25f, 0.5f, 0.375f}, {}};
}

/// Calls `f(body, floor)` for a capsule and a box, on a triangle and on a box.
void for_each_on_floor(const Vec3f& foot, const std::invocable<Obbf, Aabbf> auto& f) {
    f(capsule_on(foot), floor_triangle);
    f(capsule_on(foot), floor_box);
    f(box_on(foot), floor_triangle);
    f(box_on(foot), floor_box);
}

}  // namespace

TEST_CASE("quick sweeps are sure of scattered shapes, and agree with the general routine") {
    Random random(1);
    const auto near_to = [&]<class V>(const V& center) { return center + random.vector<V>(-1, 1); };
    Tally tally;
    for (int i = 0; i < with_effort(200); ++i) {
        const Vec3f start = with_length(near_to(Vec3f{}), 4);
        const Vec3f step = (near_to(Vec3f{}) - start) * 1.5f;
        const Trianglef triangle{near_to(Vec3f{}), near_to(Vec3f{}), near_to(Vec3f{})};
        const Capsulef capsule{near_to(start), near_to(start), 0.3f};
        const Obbf box{start, {0.3f, 0.5f, 0.7f}, Quatf::rotation(near_to(Vec3f{}), 100_deg)};
        tally.add(capsule, step, triangle);
        tally.add(capsule, step, Aabbf::from_center({}, box.half_extents));
        tally.add(box, step, triangle);
        tally.add(box, step, Aabbf::from_center({}, box.half_extents));
        tally.add(box, step, Capsulef{triangle.a, triangle.b, 0.2f});

        const Vec2d from(with_length(start.xy(), 4));
        const Triangle2d flat{near_to(from), near_to(from), near_to(from)};
        tally.add(flat, (near_to(Vec2d{}) - from) * 1.5, Obb2d{{}, {0.3, 0.6}, degrees(i * 7.0)});
        tally.add(flat, (near_to(Vec2d{}) - from) * 1.5, Circled{{}, 0.5});
    }
    CHECK(tally.wrong == 0);
    CHECK(tally.hits > tally.misses / 4);
    CHECK(tally.misses > tally.hits / 8);
    CHECK(tally.unsure < tally.hits / 50);
}

TEST_CASE("quick sweeps are sure of a body on a floor, whether touching, sunk or apart") {
    Random random(2);
    Tally tally;
    for (int i = 0; i < 90; ++i) {
        const float gap = static_cast<float>(i % 3 - 1) * 0x1p-10f;
        const float climb = static_cast<float>(i / 3 % 3 - 1) * 0x1p-4f;
        const Vec3f foot = random.vector<Vec3f>(-0.8, 0.8) * Vec3f{1, 0, 1} + Vec3f{0, gap, 0};
        const Vec3f step = random.vector<Vec3f>(-0.1, 0.1) * Vec3f{1, 0, 1} + Vec3f{0, climb, 0};
        for_each_on_floor(foot, [&](const detail::Shape auto& body, const detail::Shape auto& floor) {
            tally.add(body, step, floor);
            const Hit<float, 3> hit = sweep(body, step, floor);
            const bool is_right =
                climb < 0 ? hit && hit.t == (gap > 0 ? 0x1p-6f : 0) && hit.point.y == 0 && hit.normal == Vec3f::unit_y()
                          : !hit;
            tally.wrong += is_right ? 0 : 1;
        });
    }
    CHECK(tally.wrong == 0);
    CHECK(tally.unsure == 0);
}

TEST_CASE("a body passes the next tile if it is a rounding deep, and hits it if it is well sunk") {
    Tally tally;
    for (int power = -26; power <= -8; ++power) {
        for (const float share : {1.0f, 1.25f, 1.5f, 1.75f}) {
            const float depth = std::ldexp(share, power);
            const Vec3f step{2, 0, 0.125f};
            for_each_on_floor({-3, -depth, 0}, [&](const detail::Shape auto& body, const detail::Shape auto& floor) {
                CAPTURE(depth);
                tally.add(body, step, floor);
                if (power < -20 || power > -16) CHECK(static_cast<bool>(sweep(body, step, floor)) == (power > -16));
            });
        }
    }
    tally.check_both_sides();
}

TEST_CASE("quick sweeps hand over as the slope gets shallow, the path ends at the floor, or the floor gets vast") {
    Tally shallow;
    Tally ending;
    Tally vast;
    for (int power = 1; power <= 26; ++power) {
        const float tiny = std::ldexp(1.0f, -power);
        for (const float gap : {-0x1p-10f, 0.0f, 0x1p-20f}) {
            for_each_on_floor({0, gap, 0}, [&](const detail::Shape auto& body, const detail::Shape auto& floor) {
                shallow.add(body, {1, -tiny, 0}, floor);
            });
        }
        for (const float fall : {1 - tiny, 1 + tiny}) {
            for_each_on_floor({0, 1, 0}, [&](const detail::Shape auto& body, const detail::Shape auto& floor) {
                ending.add(body, {0, -fall, 0}, floor);
                ending.wrong += static_cast<bool>(sweep(body, {0, -fall, 0}, floor)) == (fall >= 1) ? 0 : 1;
            });
        }
        const Aabbf wide{floor_box.min / tiny, floor_box.max / tiny};
        vast.add(box_on({0, 1, 0}), {0.5f, -4, 0}, wide);
        vast.wrong += sweep(box_on({0, 1, 0}), {0.5f, -4, 0}, wide).t == 0.25f ? 0 : 1;
    }
    shallow.check_both_sides();
    ending.check_both_sides();
    vast.check_both_sides();
}

TEST_CASE("quick sweeps hand over a triangle that is a sliver, or so small that its normal would underflow") {
    Tally slivers;
    Tally specks;
    for (int power = 1; power <= 30; ++power) {
        const Trianglef sliver{{-1, 0, 0}, {1, 0, 0}, {0, 0, std::ldexp(1.0f, -power)}};
        slivers.add(capsule_on({0, 1, 0}), {0, -2, 0}, sliver);
        const double size = std::ldexp(1.0, -16 * power);
        const Triangled speck{{0, 1, 0}, {size, 1, 0}, {0, 1, size}};
        specks.add(Sphered{{0, 3, 0}, 1}, {0, -2, 0}, speck);
        specks.wrong += std::abs(sweep(Sphered{{0, 3, 0}, 1}, {0, -2, 0}, speck).t - 0.5) < 1e-12 ? 0 : 1;
    }
    slivers.check_both_sides();
    specks.check_both_sides();
}

TEST_CASE("a box that lands on the rim of another hits in the middle of the patch") {
    const Hit<float, 3> hit = sweep(box_on({2.125f, 1, 2.125f}), {0, -2, 0}, floor_box);
    CHECK(hit.point == Vec3f{1.9375f, 0, 1.875f});
}

TEST_CASE("quick sweeps run at compile time, and leave what would overflow to the general routine") {
    static_assert(sweep(capsule_on({0, 1, 0}), {0, -2, 0}, floor_triangle).t == 0.5f);
    static_assert(sweep(box_on({1, 1, 1}), {0, -2, 0}, floor_triangle).t == 0.5f);
    constexpr double huge = 0x1p600;
    constexpr Triangle2d wedge{{0, huge}, {huge, 2 * huge}, {-huge, 2 * huge}};
    static_assert(raum::abs(sweep(wedge, {0, -huge}, Circled{{}, huge / 2}).t - 0.5) < 1e-12);
}
