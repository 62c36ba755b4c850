#include "base/inputs.hpp"
#include "harness.hpp"
#include "support/catch.hpp"

#include <raum/batch/cull.hpp>
#include <raum/raum.hpp>

using namespace raum;
using namespace raum::test;

namespace {

using Indices = std::vector<std::uint32_t>;

template <Viewed Shapes>
Indices culled(const Frustumf& frustum, std::span<const typename Shapes::Item> shapes, Place place = Place::back) {
    const Buffer in(Shapes::layout, shapes.size(), place, shapes.data());
    const Buffer out(AsPlain<std::uint32_t>::layout, shapes.size(), place);
    const std::span<std::uint32_t> visible = AsPlain<std::uint32_t>::view(out.array());
    std::size_t count = 0;
    without_allocating([&] { count = batch::cull(frustum, Shapes::view(in.array()), visible); });
    REQUIRE((count <= shapes.size() && out.is_intact() && in.holds(shapes.data())));
    return {visible.data(), visible.data() + count};
}

template <Flat Shape>
Indices one_by_one(const Frustumf& frustum, std::span<const Shape> shapes) {
    Indices visible;
    for (std::uint32_t i = 0; i < shapes.size(); ++i) {
        if (may_see(frustum, shapes[i])) visible.push_back(i);
    }
    return visible;
}

template <Flat Shape>
Shape around(const Vec3f& center, float size) {
    if constexpr (std::same_as<Shape, Spheref>)
        return {center, size};
    else
        return {center - size, center + size};
}

const Frustumf& tilted_frustum() {
    constexpr Convention conv = Convention::vulkan().with_reversed_z();
    static const Frustumf frustum = Frustumf::from_matrix(
        perspective(degrees(80.0f), 1.5f, 0.5f, 9.0f, conv) * look_at({1, 2, 5}, {0, 0, 0}, {0, 1, 0}, conv), conv);
    return frustum;
}

/// The cube from -1 to 1, whose planes give exact heights.
constexpr Frustumf cube{
    {{{1, 0, 0}, 1}, {{-1, 0, 0}, 1}, {{0, 1, 0}, 1}, {{0, -1, 0}, 1}, {{0, 0, 1}, 1}, {{0, 0, -1}, 1}}};

}  // namespace

TEMPLATE_TEST_CASE("batch::cull", "", AsPlain<Spheref>, AsSoa<Spheref>, AsPlain<Aabbf>, AsStrided<Aabbf>) {
    using Shape = typename TestType::Item;
    Random random(4);
    const auto draw = [&](std::size_t count, float spread) {
        std::vector<Shape> shapes(count);
        for (Shape& shape : shapes) {
            const Vec3f center = random.vector<Vec3f>(-spread, spread);
            shape = around<Shape>(center, random.scalar<float>(0, 1));
        }
        return shapes;
    };

    SECTION("lists what may_see accepts, at every length, when all, some or few are in view") {
        on_every_backend([&] {
            at_every_length([&](std::size_t length, Place place) {
                for (const float spread : {1.0f, 7.0f, 40.0f}) {
                    const auto shapes = draw(length, spread);
                    REQUIRE(culled<TestType>(tilted_frustum(), shapes, place) ==
                            one_by_one<Shape>(tilted_frustum(), shapes));
                }
            });
        });
    }

    SECTION("touching counts, on each side") {
        std::vector<Shape> shapes;
        for (const Plane<float>& side : cube.planes) {
            shapes.push_back(around<Shape>(side.normal * -1.5f, 0.5f));
            shapes.push_back(around<Shape>(side.normal * -1.5f, 0.5f - 0x1p-22f));
        }
        on_every_backend([&] { CHECK(culled<TestType>(cube, shapes) == Indices{0, 2, 4, 6, 8, 10}); });
    }

    SECTION("a special number in any field gets the verdict of may_see") {
        std::vector<Shape> shapes;
        for (const float special : {0.0f, 1e-42f, 1e30f, highest<float>, quiet_nan<float>}) {
            for (std::size_t field = 0; field < 2 * component_count<Shape>; ++field) {
                auto fields = components_of(around<Shape>({0.25f, 0.5f, -0.25f}, 0.5f));
                fields[field / 2] = field % 2 == 0 ? special : -special;
                shapes.push_back(from_components<Shape>(fields));
                shapes.push_back(draw(1, 5)[0]);
            }
        }
        if constexpr (std::same_as<Shape, Aabbf>)
            shapes.push_back(Aabbf::empty());
        else
            shapes.push_back({{9, 9, 9}, infinite<float>});
        on_every_backend([&] {
            for (const Frustumf& frustum : {cube, tilted_frustum()}) {
                CHECK(culled<TestType>(frustum, shapes) == one_by_one<Shape>(frustum, shapes));
            }
        });
    }

    if constexpr (std::same_as<Shape, Aabbf>) {
        SECTION("a box with infinite sides is seen if it reaches in") {
            const Vec3f endless = Vec3f::splat(infinite<float>);
            std::vector<Aabbf> boxes{{-endless, endless}};
            for (int axis = 0; axis < 3; ++axis) {
                for (const float middle : {0.0f, 3.0f}) {
                    Aabbf rod = around<Aabbf>(Vec3f::splat(middle), 0.5f);
                    rod.min[axis] = -infinite<float>;
                    rod.max[axis] = infinite<float>;
                    boxes.push_back(rod);
                }
            }
            CHECK(one_by_one<Aabbf>(cube, boxes) == Indices{0, 1, 3, 5});
            on_every_backend([&] {
                CHECK(culled<TestType>(cube, boxes) == Indices{0, 1, 3, 5});
                CHECK(culled<TestType>(tilted_frustum(), boxes) == one_by_one<Aabbf>(tilted_frustum(), boxes));
            });
        }
    }

    SECTION("a plane at infinity hides nothing, and one of NaN everything") {
        const auto shapes = draw(longest, 3);
        on_every_backend([&] {
            for (std::size_t side = 0; side < 6; ++side) {
                for (const float d : {highest<float>, infinite<float>, quiet_nan<float>}) {
                    Frustumf frustum = cube;
                    frustum.planes[side].d = d;
                    REQUIRE(culled<TestType>(frustum, shapes) == one_by_one<Shape>(frustum, shapes));
                }
            }
        });
    }

    SECTION("too little room for the indices stops it") {
        const Buffer in(TestType::layout, 20, Place::back, draw(20, 1).data());
        const Buffer out(AsPlain<std::uint32_t>::layout, 19);
        check_stops("the size of visible is less than the number of shapes", [&] {
            static_cast<void>(batch::cull(cube, TestType::view(in.array()), AsPlain<std::uint32_t>::view(out.array())));
        });
        CHECK(out.holds());
    }
}

TEST_CASE("batch::cull leaves out a sphere of negative radius") {
    constexpr Convention conv = Convention::opengl();
    const Frustumf frustum = Frustumf::from_matrix(perspective(degrees(90.0f), 1.0f, 0.1f, 100.0f, conv), conv);
    const Spheref spheres[] = {{{0, 0, -9}, -1}, {{0, 0, -9}, 0}};
    on_every_backend([&] {
        std::uint32_t visible[2]{};
        CHECK((batch::cull(frustum, spheres, visible) == 1 && visible[0] == 1));
    });
}
