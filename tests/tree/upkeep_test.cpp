#include "mesh/heap.hpp"
#include "support/catch.hpp"
#include "support/effort.hpp"
#include "tree/scenes.hpp"

#include <functional>
#include <new>

using namespace raum;
using namespace raum::test;

namespace {

/// The nodes and leaves that a query round each box visits.
double visits_in(const AabbTree& tree, const std::vector<Aabbf>& boxes) {
    double visits = 0;
    for (const Aabbf& box : boxes) {
        const auto test = [&](const detail::BoxLanes& lanes) {
            ++visits;
            return detail::lanes_meeting(detail::packed(lanes), box);
        };
        detail::walk_passing(detail::BoxTreeAccess::of(tree), test, [](std::uint32_t, const Aabbf&) { return true; });
    }
    return visits;
}

void check_fresh_enough(const AabbTree& tree, const std::vector<Aabbf>& boxes) {
    CHECK(visits_in(tree, boxes) <= 1.5 * visits_in(AabbTree(boxes), boxes));
    CHECK(tree.memory_bytes() <= 100 * tree.size());
}

AabbTree inserted(const std::vector<Aabbf>& boxes) {
    AabbTree tree;
    for (const Aabbf& box : boxes) tree.insert(box);
    return tree;
}

Aabbf in_row(int place) {
    return Aabbf::from_center(Vec3f(Vec3i{place, 0, 0}), {0.5f, 0, 0});
}

unsigned depth_below(const detail::BoxTree& tree, std::uint32_t index) {
    unsigned depth = 0;
    const detail::TreeNode& node = tree.nodes[index];
    for (const detail::Child child : std::span(node.children, detail::count_of(node)))
        depth = std::max(depth, child.is_leaf() ? 1 : 1 + depth_below(tree, detail::node_of(child)));
    return depth;
}

/// Whether `action` throws, if the allocation after that many fails.
bool runs_out(int allocations, const std::function<void()>& action) {
    bool threw = false;
    fail_after(allocations);
    try {
        action();
    } catch (const std::bad_alloc&) {
        threw = true;
    }
    fail_after(-1);
    return threw;
}

}  // namespace

TEST_CASE("a tree gives out ids from zero, and those that were removed first") {
    const Aabb2f box{{0, 0}, {1, 2}};
    AabbTree2 tree(std::vector<Aabb2f>{box, Aabb2f::empty(), expanded(box, 1)});
    CHECK(tree.insert(box) == 3);
    CHECK(bounds_of(tree) == Aabb2f{{-1, -1}, {2, 3}});
    tree.remove(1);
    tree.remove(2);
    CHECK(bounds_of(tree) == box);
    CHECK((tree.size() == 2 && tree.contains(3) && !tree.contains(2) && !tree.contains(4)));

    AabbTree2 copy;
    copy = tree;
    CHECK(Ids{tree.insert(box), tree.insert(box), tree.insert(box)} == Ids{2, 1, 4});
    const AabbTree2 taken = std::move(copy);
    CHECK(taken.size() == 2);
    // NOLINTBEGIN(bugprone-use-after-move,clang-analyzer-cplusplus.Move): that is what is tested
    CHECK((copy.empty() && bounds_of(copy).is_empty()));
    CHECK(copy.insert(box) == 0);
    // NOLINTEND(bugprone-use-after-move,clang-analyzer-cplusplus.Move)

    tree.clear();
    CHECK((tree.empty() && !tree.contains(0) && tree.insert(box) == 0));
}

TEST_CASE("a tree does not degrade as its boxes move") {
    Swarm swarm(1000, 1, 20'000);
    swarm.boxes[0] = {{0, 0, 0}, {40'000, 20'001, 40'000}};
    AabbTree at_once(swarm.boxes);
    AabbTree one_by_one(swarm.boxes);
    for (int frame = 1; frame <= with_effort(2000); ++frame) {
        swarm.step();
        at_once.move_all(swarm.boxes);
        for (std::uint32_t id = 0; id < swarm.boxes.size(); ++id) one_by_one.move(id, swarm.boxes[id]);
        if (frame % 97 != 0) continue;
        check_fresh_enough(at_once, swarm.boxes);
        check_fresh_enough(one_by_one, swarm.boxes);
    }
}

TEST_CASE("a tree does not degrade when a few boxes mix, or all start at one place, or the scene shrinks") {
    std::vector<Aabbf> boxes = Swarm(8000, 2).boxes;
    AabbTree tree(std::vector<Aabbf>(boxes.size(), Aabbf{}));
    tree.move_all(boxes);
    check_fresh_enough(tree, boxes);

    Swarm few(300, 3, -100);
    for (int frame = 0; frame < 60; ++frame) {
        for (int i = 0; i < 5; ++i) few.step();
        std::copy(few.boxes.begin(), few.boxes.end(), boxes.begin());
        tree.move_all(boxes);
    }
    CHECK(visits_in(tree, few.boxes) <= 1.5 * visits_in(AabbTree(boxes), few.boxes));

    boxes = Swarm(8000, 4).boxes;
    for (Aabbf& box : boxes) box = {box.min / 1024, box.max / 1024};
    tree.move_all(boxes);
    check_fresh_enough(tree, boxes);
}

TEST_CASE("a tree does not degrade after inserts in order, or after most boxes go") {
    std::vector<Aabbf> boxes = Swarm(5000, 5).boxes;
    std::sort(boxes.begin(), boxes.end(), [](const Aabbf& a, const Aabbf& b) { return a.min.x < b.min.x; });
    check_fresh_enough(inserted(boxes), boxes);

    for (int i = 0; Aabbf & box : boxes) box = in_row(i++);
    AabbTree tree = inserted(boxes);
    check_fresh_enough(tree, boxes);
    // A full tree of eight children has five levels, and a query meets the boxes on both sides too.
    CHECK(visits_in(tree, boxes) < 7 * 5000);

    std::vector<Aabbf> left;
    for (std::uint32_t id = 0; id < boxes.size(); ++id) {
        if (id % 10 == 0)
            left.push_back(boxes[id]);
        else
            tree.remove(id);
    }
    CHECK(visits_in(tree, left) <= 1.5 * visits_in(AabbTree(left), left));
    CHECK(tree.memory_bytes() <= 100 * tree.size() + 8 * boxes.size());
}

TEST_CASE("a tree holds what it says, at most 100 bytes a box, and its queries allocate nothing") {
    Random random(6);
    const Region region{.has_odd_boxes = true};
    const std::size_t before = heap_use().bytes;
    AabbTree tree;
    std::size_t most = 0;
    for (std::uint32_t i = 0; i < 6000; ++i) {
        tree.insert(i % 2 == 0 ? region.box<3>(random)
                               : Aabbf::from_center(Vec3f::splat(std::exp2(random.scalar<float>(0, 99))), {}));
        tree.move(i / 2, region.box<3>(random));
        if (i >= 1000) most = std::max(most, tree.memory_bytes() / tree.size());
    }
    const HeapUse built = heap_use();
    std::size_t found = 0;
    std::uint32_t ids[300];
    const Rayf ray{{}, {1, 2, 3}};
    for_each_pair(tree, [&](std::uint32_t, std::uint32_t) { ++found; });
    for_each_overlap(tree, Aabbf{}, [&](std::uint32_t) { ++found; });
    found += nearest(tree, ray.origin, ids);
    found += raycast(ray, tree, [&](std::uint32_t id, float t) { return raycast(ray, tree.box(id), t); }).id;
    const std::size_t allocations = heap_use().allocations - built.allocations;

    CHECK(most < 100);
    CHECK(built.bytes - before + sizeof(tree) == tree.memory_bytes());
    CHECK((allocations == 0 && found > 300));
}

TEST_CASE("when memory runs out, a tree is as it was") {
    Random random(7);
    ListedTree<3> both;
    int failures = 0;
    for (int i = 0; i < 3000; ++i) {
        // A copy has no room to spare.
        if (i % 5 == 0) both.tree = AabbTree(both.tree);
        const bool threw =
            runs_out(i % 3 == 0 ? i % 7 : 0, [&] { both.change(random, {.has_odd_boxes = true}, i < 1000 ? 36 : 14); });
        failures += threw ? 1 : 0;
        if (i % 8 == 0) REQUIRE(both.agree());
    }
    CHECK(failures > 100);

    const AabbTree other(Swarm(100, 8).boxes);
    for (int allocations = 0; allocations < 2; ++allocations) {
        CHECK(runs_out(allocations, [&] { both.tree = other; }));
        CHECK(both.agree());
    }
}

TEST_CASE("a tree that gets no memory for its repairs stays within its depth, and recovers") {
    ListedTree<3> both;
    for (int i = 0; i < 3500; ++i) {
        if (runs_out(0, [&] { both.insert(in_row(i)); })) {
            runs_out(i == 0 ? 2 : 1, [&] { both.insert(in_row(i)); });
        }
    }
    CHECK(depth_below(detail::BoxTreeAccess::of(both.tree), 0) == detail::deepest_node);
    CHECK(both.agree());
    for (int i = 3500; i < 4500; ++i) both.insert(in_row(i));
    CHECK(depth_below(detail::BoxTreeAccess::of(both.tree), 0) < 10);
}
