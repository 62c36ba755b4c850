#include "batch/child.hpp"
#include "support/catch.hpp"

#include <raum/tree.hpp>

#include <functional>
#include <vector>

#if RAUM_TEST_POSIX
using namespace raum;
using namespace raum::test;

TEST_CASE("misuse of a tree stops with a message") {
    const std::vector<Aabbf> boxes(3, Aabbf{});
    AabbTree tree(boxes);
    tree.remove(1);
    const auto check_says = [](const std::string& words, const std::function<void()>& action) {
        const AssertionRecorder recorder;
        const std::string said = last_words(action);
        INFO(said);
        CHECK(said.find(words) != std::string::npos);
    };
    check_says("AabbTree::remove: the id is not in the tree: it is 1, and was removed", [&] { tree.remove(1); });
    check_says("AabbTree::move: the id is not in the tree: it is 3, and was never", [&] { tree.move(3, {}); });
    check_says("AabbTree::box: the id is not in the tree", [&] { static_cast<void>(tree.box(~0U)); });
    check_says("has no box: the id 2 needs 3 boxes, and there are 2",
               [&] { tree.move_all(std::span(boxes).first(2)); });
    check_says("too many boxes: 100000001, and the limit is 100000000",
               [&] { tree = AabbTree({boxes.data(), AabbTree::max_boxes + 1}); });
    check_says("changed during a query",
               [&] { for_each_overlap(tree, Aabbf{}, [&](std::uint32_t id) { tree.remove(id); }); });
    check_says("changed during a query",
               [&] { for_each_pair(tree, [&](std::uint32_t a, std::uint32_t) { tree.move(a, {}); }); });
}
#endif
