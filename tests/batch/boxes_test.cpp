#include "elementwise.hpp"
#include "support/catch.hpp"

#include <raum/batch/boxes.hpp>

using namespace raum;
using namespace raum::test;

namespace {

constexpr auto whole = [](auto transforms, auto boxes, auto out) { batch::transformed(transforms, boxes, out); };
constexpr auto single = [](const auto& x, const Aabbf& box) { return transformed(x, box); };

}  // namespace

TEST_CASE("batch::transformed of boxes") {
    const Bound bound = [](const Sizes& size) { return 8 * eps * size.in[0] * std::max(size.in[1], 1.0); };
    From<AsPlain<Affine3f>, AsPlain<Aabbf>>::to<AsPlain<Aabbf>>("transformed", whole, single, bound);
}

TEST_CASE("batch::transformed takes every kind of transform, one box for all, and boxes that are not finite") {
    constexpr float infinity = std::numeric_limits<float>::infinity();
    // A third of a turn about (1, 1, 1) takes x to y, y to z and z to x.
    const Transformf x{{5000, 0, 0}, Quatf::from_xyzw(0.5f, 0.5f, 0.5f, 0.5f), {2, -1, 1}};
    const Aabbf box{{1, 2, 3}, {4, 5, 6}};
    std::vector<Aabbf> boxes(19, box);
    std::vector<Aabbf> expected(19, Aabbf{{5003, 2, -5}, {5006, 8, -2}});
    on_every_backend([&] {
        // NOLINTNEXTLINE(misc-const-correctness): the kernel writes to it
        std::vector<Aabbf> out(19);
        batch::transformed(std::vector(19, to_mat4(x)), box, out);
        CHECK(out == expected);
    });

    boxes[3] = Aabbf{{1, 2, 3}, {0, 5, 6}};
    expected[3] = Aabbf::empty();
    boxes[17].max.y = infinity;
    expected[17].min.z = -infinity;
    on_every_backend([&] {
        // NOLINTNEXTLINE(misc-const-correctness): the kernel writes to it
        std::vector<Aabbf> in_place = boxes;
        batch::transformed(x, in_place, in_place);
        CHECK(in_place == expected);
    });
}
