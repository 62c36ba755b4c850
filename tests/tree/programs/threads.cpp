// Many threads query one tree of boxes at once. It needs no Catch2, so it is quick to build under TSan.
#include "support/random.hpp"

#include <raum/tree.hpp>

#include <atomic>
#include <cstdio>
#include <thread>
#include <vector>

using namespace raum;

namespace {

/// A hash of the answers of each kind of query, in their order.
std::size_t answers_of(const AabbTree& tree) {
    std::size_t hash = 0;
    const auto note = [&](std::uint32_t id) { hash = 31 * hash + id; };
    for_each_pair(tree, [&](std::uint32_t a, std::uint32_t b) { note(a ^ b); });
    for (std::uint32_t id = 0; id < tree.size(); id += 10) {
        const Rayf ray{tree.box(id).max, -tree.box(id).min};
        for_each_overlap(tree, tree.box(id), note);
        note(raycast(ray, tree, [&](std::uint32_t other, float t) { return raycast(ray, tree.box(other), t); }).id);
        std::uint32_t ids[4];
        note(ids[nearest(tree, ray.direction, ids) - 1]);
    }
    return hash;
}

}  // namespace

int main() {
    test::Random random(1);
    AabbTree tree;
    for (int i = 0; i < 1000; ++i) tree.insert(Aabbf::from_center(random.vector<Vec3f>(-15, 15), Vec3f::one()));
    // From a copy, so that the threads are the first to ask this one.
    const std::size_t expected = answers_of(AabbTree(tree));
    std::atomic<std::size_t> right = 0;
    std::vector<std::thread> threads(8);
    for (std::thread& thread : threads) thread = std::thread([&] { right += answers_of(tree) == expected ? 1 : 0; });
    for (std::thread& thread : threads) thread.join();
    std::printf("%zu of %zu threads got the right answers from a tree\n", right.load(), threads.size());
    return right == threads.size() && expected != 0 ? 0 : 1;
}
