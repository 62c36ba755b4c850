// The closed forms for separations: at rest, on both sides of their bounds, and that ordinary input takes them.
#include "pair_scenes.hpp"
#include "support/catch.hpp"
#include "support/effort.hpp"

#include <raum/query/contact.hpp>

namespace raum::test::pairs {
namespace {

using enum FigureKind;

constexpr Trianglef floor_triangle{{-8, 0, -8}, {0, 0, 8}, {8, 0, -8}};
static_assert(contact_between(Capsulef{{-1, 0.25f, 0}, {3, 0.25f, 0}, 0.5f}, floor_triangle) ==
              Contact<float>{{1, -0.125f, 0}, {0, 1, 0}, 0.25f});
static_assert(contact_between(Aabbf{{0, 0, 0}, {1, 1, 1}}, floor_triangle).value().normal == Vec3f{0, 1, 0});

/// Calls `visit(first, second, dimension, in_double)` for each pair of these kinds.
void for_each_pair(std::initializer_list<FigureKind> firsts, std::initializer_list<FigureKind> seconds,
                   const std::function<void(FigureKind, FigureKind, int, bool)>& visit) {
    for (const FigureKind first : firsts) {
        for (const FigureKind second : seconds) {
            for (int i = 0; i < 4; ++i) visit(first, second, 2 + i % 2, i >= 2);
        }
    }
}

/// A shape whose underside is level, and has its middle at `foot`.
Figure standing_at(FigureKind kind, const Exact& foot, int dimension) {
    const long double z = dimension == 3 ? 0.25L : 0;
    switch (kind) {
    case sphere: return {.kind = kind, .points = {along(foot, axes[1], 0.5L)}, .radius = 0.5L};
    case capsule:
        return {.kind = kind, .points = {along(foot, {-0.5L, 0.5L, z}), along(foot, {0.5L, 0.5L, -z})}, .radius = 0.5L};
    case triangle: return {kind, {along(foot, {-0.5L, 0, z}), along(foot, {0.5L, 0, -z}), along(foot, axes[1])}};
    case aabb: return {kind, {along(foot, {-0.5L, 0, -z}), along(foot, {0.5L, 1, z})}};
    default: return {kind, {along(foot, axes[1], 0.5L)}, {0.5L, 0.5L, z}, {0, z, 0}, dimension == 3 ? 0.96875L : 0};
    }
}

/// A shape whose top is at y = 0.
Figure floor_of(FigureKind kind, int dimension, long double side) {
    const long double z = dimension == 3 ? side : 0;
    if (kind == aabb) return {kind, {Exact{-side, -side, -z}, Exact{side, 0, z}}};
    if (kind == obb) return {kind, {Exact{0, -2, 0}}, {side, 2, z}, {}, dimension == 3 ? 1.0L : 0};
    return {kind, {Exact{-side, 0, -z}, Exact{0, z - side, z}, Exact{side, 0, -z}}};
}

/// Whether the closed form answers for two cores, of which the first has a radius.
template <detail::PolytopeCore A, detail::PolytopeCore B>
bool is_sure(const A& a, double radius, const B& b) {
    const detail::TouchingBand band{radius, detail::touching_noise, detail::solid_slack};
    return static_cast<bool>(detail::polytope_gap<3>(a, b, band, detail::Need::contact));
}

}  // namespace

TEST_CASE("a shape at rest on a floor has its contact in the middle of its underside") {
    for_each_pair({sphere, capsule, triangle, aabb, obb}, {triangle, aabb, obb},
                  [](FigureKind first, FigureKind second, int dimension, bool in_double) {
                      for (const long double side : {8.0L, second == aabb ? 0x1p100L : 512}) {
                          for (const long double depth : {0x1p-10L, 0.0L, -0x1p-10L}) {
                              const Exact foot{0.75L, -depth, dimension == 3 ? -1.25L : 0};
                              const Scene scene{dimension, in_double, standing_at(first, foot, dimension),
                                                floor_of(second, dimension, side)};
                              INFO(text_of(scene));
                              const Answers r = ask(scene);
                              REQUIRE(r.overlaps == (depth >= 0));
                              REQUIRE(r.contact.found == (depth >= 0));
                              if (depth < 0) continue;
                              REQUIRE(std::abs(r.contact.amount - depth) < 1e-12L);
                              REQUIRE(norm(r.contact.normal - axes[1]) < 1e-12L);
                              REQUIRE(norm(r.contact.point - along(foot, axes[1], depth / 2)) <
                                      4 * scene.rounding() + 1e-10L);
                          }
                      }
                  });
}

TEST_CASE("the closed forms agree with the reference and the general routine on both sides of their bounds") {
    std::uint64_t seed = 0;
    for_each_pair({sphere, segment, capsule, triangle, obb}, {capsule, triangle, aabb, obb},
                  [&](FigureKind first, FigureKind second, int dimension, bool in_double) {
                      if (!in_double) return;  // A float cannot be placed so finely.
                      SceneMaker maker(++seed, dimension, true);
                      Random random(seed);
                      for (int round = 0; round < with_effort(12); ++round) {
                          const Scene start =
                              maker.make(first, second, round % 2 == 0 ? Style::scattered : Style::nudged_grid);
                          const Gap gap = gap_in(start);
                          // The noise, the slack, and the least gap between cores, which is a radius away.
                          const int exponent = round % 3 == 0 ? random.integer(-20, -12) : random.integer(-52, -34);
                          const long double wanted = std::ldexp(random.scalar<double>(), exponent) -
                                                     (round % 3 == 0 ? start.a.radius + start.b.radius : 0);
                          Scene scene = start;
                          scene.a = moved(scene.a, gap.axis * (wanted - gap.distance));
                          for (Exact& p : scene.a.points)
                              p = {static_cast<double>(p.x), static_cast<double>(p.y), static_cast<double>(p.z)};
                          INFO(text_of(scene));
                          const long double between = gap_in(scene).distance;
                          const Answers r = ask(scene);
                          // `distance` takes the general routine for most of these pairs.
                          REQUIRE(r.overlaps == (r.distance == 0));
                          REQUIRE(r.overlaps == r.contact.found);
                          // No coordinate is above 8. A sphere and an `Aabb` have no allowance, so a rounding may part
                          // them.
                          if (between < -8 * eps<double> || between > 128 * 8 * eps<double>)
                              REQUIRE(r.overlaps == (between <= 0));
                          if (r.overlaps) REQUIRE(std::abs(r.contact.amount + between) < 1e-10L);
                      }
                  });
}

TEST_CASE("swapping two shapes swaps their contact, though several ways out are equal") {
    for_each_pair({point, sphere, capsule, triangle, aabb, obb}, {sphere, capsule, triangle, aabb, obb},
                  [](FigureKind first, FigureKind second, int dimension, bool in_double) {
                      SceneMaker maker(7, dimension, in_double);
                      for (int round = 0; round < with_effort(8); ++round) {
                          const Scene scene = maker.make(first, second, Style::on_grid);
                          // Equal shapes have no order.
                          if (text_of(scene) == text_of({dimension, in_double, scene.b, scene.a, scene.motion}))
                              continue;
                          INFO(text_of(scene));
                          const Meeting there = ask(scene).contact;
                          const Meeting back = ask(reversed(scene)).contact;
                          REQUIRE(there.amount == back.amount);
                          REQUIRE(norm(there.point - back.point) + norm(along(there.normal, back.normal)) == 0);
                      }
                  });
}

TEST_CASE("the closed forms are sure of scattered polytopes, and of those at rest") {
    using detail::Corners;
    Random random(8);
    const auto any_point = [&] { return random.vector<Vec3d>(); };
    int unsure_rods = 0;
    for (int round = 0; round < 600; ++round) {
        CAPTURE(round);
        const Corners<2> rod{{any_point(), any_point()}};
        const Corners<3> sheet{{any_point(), any_point(), any_point()}};
        const Corners<3> other{{Vec3d::zero(), any_point(), any_point()}};
        const detail::OrientedBox box =
            detail::wide_core(Obbd{any_point(), abs(any_point()), random.unit_vector<Quatd>()});
        const detail::CenteredBox block{abs(any_point())};
        REQUIRE((is_sure(sheet, 0, other) && is_sure(sheet, 0, block) && is_sure(box, 0, block)));
        unsure_rods += is_sure(rod, 0.25, other) && is_sure(rod, 0.25, block) ? 0 : 1;

        // On y = 1, often over the rim of the floor.
        const double y = 1 + 0x1p-10 * (round % 3 - 1);
        const auto on_floor = [&](double height) {
            return Vec3d{random.scalar<double>(), y + height, random.scalar<double>()};
        };
        const Corners<2> lying{{on_floor(0.25), on_floor(round % 2 == 0 ? 0.25 : 1)}};
        const Corners<3> leaning{{on_floor(0), on_floor(0), on_floor(1)}};
        const Corners<3> ground{{{-2, 1, -1}, {0, 1, 3}, {2, 1, -1}}};
        const detail::CenteredBox slab{{0.75, 1, 0.75}};
        const Obbd crate{on_floor(0.5), Vec3d::splat(0.5), Quatd::rotation_y(radians(random.scalar<double>()))};
        REQUIRE((is_sure(lying, 0.25, ground) && is_sure(leaning, 0, ground)));
        REQUIRE(
            (is_sure(lying, 0.25, slab) && is_sure(leaning, 0, slab) && is_sure(detail::wide_core(crate), 0, slab)));
    }
    CHECK(unsure_rods <= 1);  // One in some ten thousand passes within the `least_core_gap`.
}

}  // namespace raum::test::pairs
