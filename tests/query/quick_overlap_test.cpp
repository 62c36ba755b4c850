// The quick overlap tests, against the reference in long double and the general routine. Float shapes run each test in
// float and, where that is unsure, in double.
#include "pair_scenes.hpp"
#include "support/catch.hpp"

#include <raum/query/contains.hpp>

namespace raum::test::pairs {
namespace {

using detail::Verdict;
using enum FigureKind;

constexpr FigureKind simple_kinds[] = {point, segment, triangle, sphere, capsule, aabb, obb, ray, plane};

/// The figure as a float shape.
template <int N, FigureKind Kind>
auto shape_of(const Figure& f) {
    const auto vec = [](const Exact& v) {
        return detail::narrow<float, N>({static_cast<double>(v.x), static_cast<double>(v.y), static_cast<double>(v.z)});
    };
    const auto [p, q, r, v] = std::array{vec(f.points[0]), vec(f.points[1]), vec(f.points[2]), vec(f.vector)};
    const auto [radius, w, d] =
        std::array{static_cast<float>(f.radius), static_cast<float>(f.turn_w), static_cast<float>(f.d)};
    if constexpr (Kind == point)
        return p;
    else if constexpr (Kind == segment)
        return Segment<float, N>{p, q};
    else if constexpr (Kind == triangle)
        return Triangle<float, N>{p, q, r};
    else if constexpr (Kind == sphere)
        return Sphere<float, N>{p, radius};
    else if constexpr (Kind == capsule)
        return Capsule<float, N>{p, q, radius};
    else if constexpr (Kind == aabb)
        return Aabb<float, N>{p, q};
    else if constexpr (Kind == ray)
        return Ray<float, N>{p, v};
    else if constexpr (Kind == plane)
        return Planef{v, d};
    else if constexpr (N == 2)
        return Obb2f{p, v, degrees(w)};
    else
        return Obbf{p, v, Quatf::from_xyzw(vec(f.turn).x, vec(f.turn).y, vec(f.turn).z, w)};
}

struct Verdicts {
    Verdict quick;
    bool general;

    [[nodiscard]] bool agree() const { return quick == Verdict::unsure || (quick == Verdict::touching) == general; }
};

struct Pair {
    int dimension;
    FigureKind a;
    FigureKind b;
    Verdicts (*ask)(const Scene&);
};

template <int N, FigureKind A, FigureKind B>
void add_pair(std::vector<Pair>& all) {
    constexpr auto is_exact = [](FigureKind kind) { return kind == point || kind == sphere || kind == aabb; };
    if constexpr (A <= B && (N == 3 || B != plane) && !(is_exact(A) && is_exact(B))) {
        all.push_back({N, A, B, [](const Scene& scene) {
                           const auto a = shape_of<N, A>(scene.a);
                           const auto b = shape_of<N, B>(scene.b);
                           return Verdicts{detail::quick_verdict(a, b), detail::careful_overlap(a, b)};
                       }});
    }
}

std::vector<Pair> all_pairs() {
    constexpr std::size_t count = std::size(simple_kinds);
    std::vector<Pair> all;
    [&]<std::size_t... K>(std::index_sequence<K...>) {
        (add_pair<2, simple_kinds[K / count], simple_kinds[K % count]>(all), ...);
        (add_pair<3, simple_kinds[K / count], simple_kinds[K % count]>(all), ...);
    }(std::make_index_sequence<count * count>{});
    return all;
}

/// An unturned figure that reaches y = `level` from above, or with a `side` of -1 from below.
Figure resting(FigureKind kind, int dimension, long double level, long double side) {
    const Exact contact{0.75L, level, 0};
    const Exact away = axes[1] * (side / 2);
    const Exact width = dimension == 2 ? axes[0] : Exact{1, 0, 1};
    const Exact lying = side > 0 ? away : axes[0];
    Figure f{kind, {contact}};
    if (kind == segment) f.points = {side > 0 ? contact : contact - lying, along(contact, lying)};
    if (kind == ray) f.vector = lying;
    if (kind == triangle)
        f.points = {contact - width, along(contact, axes[0], 2),
                    along(contact, side > 0 || dimension == 2 ? away * 4 : axes[2] * 2)};
    if (kind == sphere || kind == capsule)
        f = {kind, {along(contact, away), along(along(contact, away), lying)}, {}, {}, 1, 0.5L};
    if (kind == aabb)
        f.points = {along(contact - width, axes[1], std::min(side, 0.0L)),
                    along(along(contact, width), axes[1], std::max(side, 0.0L))};
    if (kind == obb) f = {kind, {along(contact, away)}, along(width, axes[1], 0.5L), {}, dimension == 2 ? 0.0L : 1.0L};
    if (kind == plane) f = {.kind = kind, .vector = axes[1], .d = -level};
    if (kind == triangle && side > 0) f.points[0] = contact - axes[0];
    return f;
}

TEST_CASE("a quick overlap test is right whenever it is sure, and is sure of scattered shapes") {
    for (const Pair& pair : all_pairs()) {
        SceneMaker maker(41, pair.dimension, false);
        for (int i = 0; i < 8 * static_cast<int>(Style::count); ++i) {
            const auto style = static_cast<Style>(i % static_cast<int>(Style::count));
            const Scene scene = maker.make(pair.a, pair.b, style);
            const Verdicts verdicts = pair.ask(scene);
            bool right = verdicts.agree();
            if (style == Style::scattered) right = right && verdicts.quick != Verdict::unsure;
            if (style == Style::touching && scene.has_contacts()) {
                // The gaps run from 1e-2 to 1e-8, across the bounds in float. No coordinate is above 8.
                const long double gap = gap_in(scene, {}, 64).distance;
                right = right && (verdicts.quick != Verdict::apart || gap > 0) &&
                        (verdicts.quick != Verdict::touching || gap <= 4 * 8 * eps<float>);
            }
            if (!right) FAIL(text_of(scene));
        }
    }
}

TEST_CASE("a quick overlap test is sure of resting shapes, and tells exact contact from the least gap") {
    for (const Pair& pair : all_pairs()) {
        for (const long double lift : {-0x1p-10L, 0.0L, 0x1p-22L, 0x1p-10L}) {
            for (const long double size : {0x1p-20L, 1.0L, 0x1p20L}) {
                const Scene scene{pair.dimension, false, resized(resting(pair.a, pair.dimension, 1 + lift, 1), size),
                                  resized(resting(pair.b, pair.dimension, 1, -1), size)};
                const Verdicts verdicts = pair.ask(scene);
                const bool is_sure = verdicts.quick != Verdict::unsure || lift == 0x1p-22L;
                const bool is_expected =
                    lift == 0 ? verdicts.general
                              : lift != 0x1p-10L || !verdicts.general || pair.b == ray || pair.b == plane;
                if (!verdicts.agree() || !is_sure || !is_expected) FAIL_CHECK(text_of(scene));
            }
        }
    }
}

TEST_CASE("a quick overlap test agrees with the general routine on vast, tiny, empty and broken shapes") {
    constexpr long double inf = std::numeric_limits<long double>::infinity();
    constexpr long double nan = std::numeric_limits<long double>::quiet_NaN();
    constexpr long double odd[] = {inf, -inf, nan, 0, -0.5L, 1e30L, -1e30L, 1e-30L, 1e-42L, 3e5L, -3e5L};
    Random random(43);
    for (const Pair& pair : all_pairs()) {
        SceneMaker maker(43, pair.dimension, false);
        for (int i = 0; i < 60; ++i) {
            Scene scene = maker.make(pair.a, pair.b, i % 2 == 0 ? Style::coincident : Style::on_grid);
            Figure& f = i % 4 < 2 ? scene.a : scene.b;
            long double* fields[] = {&f.points[0].x, &f.points[0].y, &f.points[1].x,
                                     &f.points[1].y, &f.points[2].x, &f.vector.x,
                                     &f.radius,      &f.turn_w,      &f.d};
            for (int n = 0; n < 2; ++n) {
                long double* field = fields[random.integer(0, std::ssize(fields) - 1)];
                *field = odd[random.integer(0, std::ssize(odd) - 1)];
            }
            if (!pair.ask(scene).agree()) FAIL(text_of(scene));
        }
    }
}

TEST_CASE("a box or a capsule contains a shape down to a few roundings of its surface") {
    Random random(47);
    for (int i = 0; i < 400; ++i) {
        // From a quarter to 2^-16 to either side, which crosses the bound of the test in float.
        const float spare = std::ldexp(i % 2 == 0 ? 1.0f : -1.0f, -random.integer(2, 16));
        const Vec3f center{random.scalar<float>(), random.scalar<float>(), 4};
        const Quatf turn = Quatf::rotation(Vec3f{random.scalar<float>(), 1, random.scalar<float>()}, degrees(37.0f));
        const Obbf box{center, {2, 1 + spare, 3}, turn};
        const Capsulef rod{center - turn * Vec3f{2, 0, 0}, center + turn * Vec3f{2, 0, 0}, 1 + spare};
        const Spheref ball{center + turn * Vec3f{1, 0.75f, 0}, 0.25f};
        const Capsulef inner{center, ball.center, ball.radius};
        CAPTURE(spare, center, turn);
        for (const bool inside : {contains(box, ball), contains(rod, ball), contains(box, inner), contains(rod, inner),
                                  contains(box, Obbf{center, {1, 1, 1}, turn})})
            REQUIRE(inside == (spare > 0));
    }
    CHECK(!contains(Capsulef{{0, 0, 0}, {1, 0, 0}, 1}, Spheref{{0, 0, 0}, 2}));
    CHECK(contains(Obbf{{0, 0, 0}, {1, 1, 1}}, Aabbf{{-1, -1, -1}, {1, 1, 1}}));
}

}  // namespace
}  // namespace raum::test::pairs
