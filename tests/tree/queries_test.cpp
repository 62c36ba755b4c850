#include "support/catch.hpp"
#include "support/effort.hpp"
#include "tree/scenes.hpp"

#include <raum/interop/io.hpp>

#include <sstream>

using namespace raum;
using namespace raum::test;

namespace {

template <int N, class S>
Ids found_in(const BasicAabbTree<N>& tree, const S& shape) {
    Ids ids;
    for_each_overlap(tree, shape, [&](std::uint32_t id) { ids.push_back(id); });
    std::sort(ids.begin(), ids.end());
    return ids;
}

template <int N, class S>
void check_overlaps(const ListedTree<N>& both, const S& shape) {
    CHECK(found_in(both.tree, shape) == both.where([&](const auto& box) { return overlaps(shape, box); }));
}

/// The hit with the least t, and of those the lowest id.
template <int N, class Cast>
TreeHit<Hit<float, N>> first_listed(const ListedTree<N>& both, const Cast& cast) {
    TreeHit<Hit<float, N>> first{};
    for (const auto& [id, box] : both.list) {
        if (const auto hit = cast(id); hit && (!first || hit.t < first.t)) first = {hit, id};
    }
    return first;
}

template <int N>
void check_nearest(const ListedTree<N>& both, const Vec<float, N>& p, std::size_t count, float limit) {
    std::vector<std::pair<double, std::uint32_t>> all;
    for (const auto& [id, box] : both.list) {
        if (!overlaps(box, box)) continue;
        double square = 0;
        for (int axis = 0; axis < N; ++axis) {
            const double gap =
                std::max({0.0, double{box.min[axis]} - double{p[axis]}, double{p[axis]} - double{box.max[axis]}});
            square += gap * gap;
        }
        if (static_cast<float>(std::sqrt(square)) <= limit) all.emplace_back(square, id);
    }
    std::sort(all.begin(), all.end());
    Ids expected;
    for (std::size_t i = 0; i < std::min(count, all.size()); ++i) expected.push_back(all[i].second);
    Ids ids(count);
    ids.resize(nearest(both.tree, p, ids, limit));
    CHECK(ids == expected);
}

template <int N>
void check_queries(const ListedTree<N>& both, const Region& region, Random& random) {
    using V = Vec<float, N>;
    const auto& tree = both.tree;
    const V p = region.point<N>(random);
    V way = region.point<N>(random) - p;
    if (random.integer(0, 1) == 0) way[random.integer(0, N - 1)] = random.integer(0, 1) == 0 ? 0.0f : -0.0f;
    const Aabb<float, N> box = region.box<N>(random);

    check_overlaps(both, box);
    check_nearest(both, p, random.integer(0, 9) == 0 ? 400 : 6, random.integer(0, 1) == 0 ? endless : 2 * region.unit);
    const Ray<float, N> ray{p, way};
    const float t_max = random.integer(0, 1) == 0 ? endless : 0.25f;
    const auto cast = [&](std::uint32_t id, float limit) { return raycast(ray, tree.box(id), limit); };
    const auto first = first_listed(both, [&](std::uint32_t id) { return cast(id, t_max); });
    CHECK(raycast(ray, tree, t_max, cast) == first);
    CHECK(overlaps(ray, tree, t_max, [&](std::uint32_t id) { return cast(id, t_max).hit; }) == first.hit);

    const Sphere<float, N> ball{p, 2 * region.unit};
    check_overlaps(both, ball);
    if constexpr (N == 3) {
        check_overlaps(both, Segmentf{p, p + way});
        check_overlaps(both, Planef::from_point_normal(p, normalize_or(way, V::unit_x())));
        const auto slide_into = [&](std::uint32_t id) { return sweep(ball, way, tree.box(id)); };
        CHECK(sweep(ball, way, tree, slide_into) == first_listed(both, slide_into));

        constexpr Convention gl = Convention::opengl();
        const Mat4f lens = perspective(degrees(50.0f), 1.5f, region.unit, 15 * region.unit, gl);
        const Frustumf frustum = Frustumf::from_matrix(lens * look_at(p, p + way, V::unit_y(), gl), gl);
        CHECK(found_in(tree, frustum) == both.where([&](const Aabbf& b) { return may_see(frustum, b); }));
    }
}

template <int N>
void play(const Region& region, std::uint64_t seed) {
    Random random(seed);
    ListedTree<N> both;
    // It grows to some hundreds of boxes, shrinks to none or few, and grows again.
    for (const int growth : {38, 20, 3, 30}) {
        for (int round = 0; round < 6; ++round) {
            for (int i = 0; i < 180; ++i) both.change(random, region, growth);
            REQUIRE(both.agree());
            for (int i = 0; i < 2; ++i) check_queries(both, region, random);
        }
    }
}

}  // namespace

TEST_CASE("a tree agrees with brute force after any changes") {
    const Region regions[] = {{},
                              {.has_odd_boxes = true},
                              {.is_on_grid = true},
                              {.has_odd_boxes = true, .is_on_grid = true},
                              {.center = 50'000},
                              {.unit = 0x1p-24f, .is_on_grid = true},
                              {.unit = 0x1p40f, .has_odd_boxes = true}};
    const auto count = static_cast<std::uint64_t>(std::max(with_effort(14), 4));
    for (std::uint64_t seed = 0; seed < count; ++seed) {
        INFO("seed " << seed);
        play<3>(regions[seed % std::size(regions)], seed);
        play<2>(regions[seed % std::size(regions)], seed);
    }
}

TEST_CASE("the pairs of two trees are those of brute force, in the order of the trees") {
    Random random(3);
    for (const int count : {0, 1, 9, 300}) {
        const Region region{.has_odd_boxes = true, .is_on_grid = count == 9};
        ListedTree<3> many;
        ListedTree<3> few;
        for (int i = 0; i < 200; ++i) many.insert(region.box<3>(random));
        for (int i = 0; i < count; ++i) few.insert(region.box<3>(random));
        for (const auto& [a, b] : {std::pair{&many, &few}, std::pair{&few, &many}, std::pair{&few, &few}}) {
            IdPairs expected;
            for (const auto& [id, box] : a->list) {
                for (const std::uint32_t other : found_in(b->tree, box)) expected.emplace_back(id, other);
            }
            IdPairs found;
            for_each_pair(a->tree, b->tree, [&](std::uint32_t i, std::uint32_t k) { found.emplace_back(i, k); });
            std::sort(found.begin(), found.end());
            CHECK(found == expected);
        }
    }
}

TEST_CASE("a visitor of a tree can stop it") {
    const Aabbf unit{{0, 0, 0}, {1, 1, 1}};
    const AabbTree tree(std::vector<Aabbf>(100, unit));
    int calls = 0;
    for_each_overlap(tree, unit, [&](std::uint32_t) { return ++calls < 3; });
    CHECK(calls == 3);
    for_each_pair(tree, [&](std::uint32_t, std::uint32_t) { return ++calls < 1000; });
    CHECK(calls == 1000);
    CHECK(overlaps(tree, unit));
    CHECK(!overlaps(Aabbf{{2, 0, 0}, {3, 1, 1}}, tree));
}

TEST_CASE("a cast through a tree asks only for the objects that can be first") {
    AabbTree tree;
    for (int i = 0; i < 1000; ++i) tree.insert(Aabbf::from_center(Vec3f(Vec3i{3 * i, 0, 0}), Vec3f::one()));
    const Rayf ray{{1498.5f, 0, 0}, {-2, 0, 0}};
    Ids asked;
    // The objects of the odd ids let the ray through.
    const auto hit = raycast(tree, ray, [&](std::uint32_t id, float t_max) {
        asked.push_back(id);
        return id % 2 == 1 ? Hitf{} : raycast(ray, tree.box(id), t_max);
    });
    CHECK(asked == Ids{499, 498});
    std::ostringstream text;
    text << hit << ' ' << tree;
    CHECK(text.str() ==
          "TreeHit{hit: Hit{hit: true, t: 1.75, point: (1495, 0, 0), normal: (1, 0, 0), u: 0, v: 0}, id: 498} "
          "AabbTree{size: 1000, bounds: Aabb{min: (-1, -1, -1), max: (2998, 1, 1)}}");
}

TEST_CASE("a ray that grazes along an infinite box finds it, however far off it enters") {
    const AabbTree tree(std::vector<Aabbf>{{{-endless, 10, 0}, {endless, 11, 1}}});
    for (const float z : {0.0f, -0.0f}) {
        const Rayf ray{{0, 0, 0}, {1, 0x1p-40f, z}};
        CHECK(raycast(ray, tree, [&](std::uint32_t id, float t) { return raycast(ray, tree.box(id), t); }).t ==
              10 * 0x1p40f);
    }
}

TEST_CASE("a query that is NaN or has no direction meets nothing in a tree") {
    const AabbTree tree(std::vector<Aabbf>{{Vec3f::splat(-endless), Vec3f::splat(endless)}, {{0, 0, 0}, {1, 1, 1}}});
    const Vec3f bad{0, no_number, 0};
    const Vec3f good{0.5f, 0.5f, 0.5f};
    const auto always = [](std::uint32_t, auto...) { return Hitf{.hit = true}; };
    CHECK(raycast(Rayf{good, good}, tree, always));
    for (const Rayf& ray : {Rayf{bad, good}, Rayf{good, bad}, Rayf{good, {}}}) {
        CHECK(!raycast(ray, tree, always));
        CHECK(!sweep(ray.origin, ray.direction, tree, always));
    }
    CHECK(!raycast(Rayf{good, good}, tree, no_number, always));
    CHECK(found_in(tree, Aabbf{bad, good}).empty());
    CHECK(found_in(tree, Spheref{good, -1}).empty());
    Ids ids(2);
    CHECK(nearest(tree, bad, ids) == 0);
    CHECK(nearest(tree, good, {}) == 0);
}
