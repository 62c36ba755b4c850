#include "expect.hpp"

#include <raum/tree.hpp>

#include <vector>

using namespace raum;

static_assert(std::is_same_v<AabbTree2::Box, Aabb2f>);

// This only has to compile: making its code would take many seconds. tests/tree/ checks the answers.
// NOLINTNEXTLINE(misc-use-internal-linkage)
inline std::uint32_t queries(const AabbTree& tree, const AabbTree& other, const Spheref& shape, const Frustumf& frustum,
                             const Rayf& ray, const Vec3f& displacement) {
    std::uint32_t sum = 0;
    const auto visit = [&](std::uint32_t id) { sum += id; };
    const auto visit_pair = [&](std::uint32_t a, std::uint32_t b) { sum += a + b; };
    for_each_overlap(tree, shape, visit);
    for_each_overlap(tree, frustum, visit);
    for_each_pair(tree, visit_pair);
    for_each_pair(tree, other, visit_pair);

    const auto hit = raycast(ray, tree, 100, [&](std::uint32_t, float t_max) { return raycast(ray, shape, t_max); });
    const auto stop =
        sweep(shape, displacement, tree, [&](std::uint32_t) { return sweep(shape, displacement, shape); });
    return hit && stop && hit.t < stop.t ? hit.id + stop.id : sum;
}

namespace {

Aabbf box_at(float z) {
    return {{-1, -1, z - 1}, {1, 1, z + 1}};
}

void changes() {
    AabbTree tree;
    const std::uint32_t id = tree.insert(box_at(0));
    tree.move(id, box_at(5));
    EXPECT(id == 0 && tree.box(id) == box_at(5) && tree.size() == 1);
    tree.move_all(std::vector<Aabbf>{box_at(7)});
    EXPECT(tree.box(id) == box_at(7));
    tree.remove(id);
    EXPECT(tree.empty() && !tree.contains(id));
}

}  // namespace

int main() {
    changes();

    const std::vector<Aabbf> boxes = {box_at(9), box_at(8), box_at(-5)};
    const AabbTree tree(boxes);
    std::uint32_t ids[2] = {};
    const std::size_t n = nearest(tree, Vec3f{0, 0, 0}, ids);
    EXPECT(n == 2 && ids[0] == 2 && ids[1] == 1);
}
