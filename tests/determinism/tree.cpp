#include "areas.hpp"
#include "figures.hpp"

#include <raum/tree.hpp>

namespace raum::test {

// The order of the visits shows how the tree was arranged.
void run_tree(const Inputs& inputs, Digest& out) {
    AabbTree tree;
    for (const Case<float>& in : inputs.floats) {
        const Figures<float, 3> f(in);
        const Aabbf box = Aabbf::from_center(f.p[0], abs(f.p[1]) / 16);
        if (tree.size() == 200) tree.remove(detail::to_bits(in.share) % 200);
        tree.move(tree.insert(box) / 2, f.box.is_empty() ? f.box : Aabbf{f.box.min, f.box.min});
        const auto hit =
            raycast(f.ray, tree, [&](std::uint32_t id, float t) { return raycast(f.ray, tree.box(id), t); });
        std::uint32_t ids[3]{};
        out() << hit.t << hit.id << static_cast<int>(nearest(tree, f.p[2], ids)) << ids[0] << ids[2];
        int visits = 0;
        for_each_overlap(tree, f.box, [&](std::uint32_t id) {
            out() << id;
            return ++visits < 4;
        });
    }
    for_each_pair(tree, [&](std::uint32_t a, std::uint32_t b) { out() << a << b; });
}

}  // namespace raum::test
