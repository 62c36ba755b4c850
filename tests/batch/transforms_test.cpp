#include "elementwise.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"

#include <raum/batch/hierarchy.hpp>
#include <raum/batch/lerp.hpp>
#include <raum/batch/rotations.hpp>
#include <raum/batch/transforms.hpp>

using namespace raum;
using namespace raum::test;

namespace {

using Quats = AsPlain<Quatf>;

constexpr auto multiply_all = [](auto a, auto b, auto out) { batch::multiply(a, b, out); };
constexpr auto multiply_one = [](auto a, auto b) { return a * b; };

double product_bound(const Sizes& size) {
    return 4 * eps * std::max(size.in[0] * size.in[1], size.result);
}

double slerp_bound(const Sizes& size) {
    return 2e-6 * std::max(size.result, 1.0);
}

/// Each node's parent is the one before, any earlier one, or none.
template <Viewed Parents, Viewed Local, Viewed World>
void check_hierarchy() {
    using Item = typename Local::Item;
    constexpr std::size_t most = 600;
    Random random(3);
    std::vector<std::int32_t> parents(most);
    std::vector<Item> local(most);
    std::vector<Affine3d> expected(most);
    for (std::size_t i = 0; i < most; ++i) {
        parents[i] = i % 8 < 3 ? static_cast<int>(i) - 1 : random.integer(-1, static_cast<int>(i) - 1);
        local[i] = ordinary<Item>(random);
        expected[i] = Affine3d(to_affine3(local[i]));
        if (parents[i] >= 0) expected[i] = expected[static_cast<std::size_t>(parents[i])] * expected[i];
    }
    const auto run = [](const Array& above, const Array& own, const Array& world) {
        batch::local_to_world(Parents::view(above), Local::view(own), World::view(world));
    };
    const auto world_of = [&](std::size_t length, Place place, bool in_place) {
        const Buffer above(Parents::layout, length, place, parents.data());
        const Buffer own(Local::layout, length, place, local.data());
        const Buffer apart(World::layout, length, place);
        const Buffer& world = in_place ? own : apart;
        without_allocating([&] { run(above.array(), own.array(), world.array()); });
        REQUIRE((world.is_intact() && above.holds(parents.data()) && (in_place || own.holds(local.data()))));
        std::vector<Affine3f> result(length);
        world.read(result.data());
        return result;
    };
    on_every_backend([&] {
        const std::vector<Affine3f> all = world_of(most, Place::back, false);
        for (std::size_t i = 0; i < most; ++i) REQUIRE(close_to(all[i], expected[i], 64 * eps));
        at_every_length([&](std::size_t length, Place place) {
            const auto part = world_of(length, place, std::same_as<Local, World> && place != Place::front);
            REQUIRE(std::equal(part.begin(), part.end(), all.begin()));
        });
    });

    Buffer above(Parents::layout, most, Place::back, parents.data());
    const Buffer own(Local::layout, most, Place::back, local.data());
    const Buffer world(World::layout, most);
    check_stops("differ in size", [&] { run(above.array().part(0, most - 1), own.array(), world.array()); });
    check_stops("differ in size", [&] { run(above.array(), own.array().part(0, most - 1), world.array()); });
    for (const std::int32_t node : {598, 70}) {
        for (const std::int32_t parent : {node, node + 1, 600, -2, INT32_MIN, INT32_MAX}) {
            parents[static_cast<std::size_t>(node)] = parent;
            above.write(parents.data());
            check_stops("come before its child: node " + std::to_string(node) + " has the parent " +
                            std::to_string(parent),
                        [&] { run(above.array(), own.array(), world.array()); });
        }
    }
    CHECK(world.holds());
}

}  // namespace

TEST_CASE("batch::multiply of matrices") {
    From<AsPlain<Mat4f>, AsPlain<Mat4f>>::to<AsPlain<Mat4f>>("multiply", multiply_all, multiply_one, product_bound);
    From<AsPlain<Affine3f>, AsPlain<Affine3f>>::to<AsPlain<Affine3f>>("multiply", multiply_all, multiply_one,
                                                                      product_bound);
    static const Mat4f one = Random(1).vector<Mat4f>();
    From<AsStrided<Mat4f>>::to<AsStrided<Mat4f>>(
        "multiply", [](auto b, auto out) { batch::multiply(one, b, out); }, [](const Mat4f& b) { return one * b; },
        [](const Sizes& size) { return 4 * eps * size.in[0]; });
}

TEST_CASE("batch::multiply of affine maps keeps the sign of a zero on every back end") {
    const Affine3f a(Mat3f::zero(), Vec3f::one());
    const Affine3f b = Affine3f::from_basis(-Vec3f::one(), -Vec3f::one(), -Vec3f::one(), Vec3f::one());
    on_every_backend([&] {
        Affine3f product[1];
        batch::multiply(std::span(&a, 1), std::span(&b, 1), std::span(product));
        for (int k = 0; k < 9; ++k) CHECK(std::signbit(product[0].data()[k]));
    });
}

TEST_CASE("batch::multiply of rotations and poses") {
    From<Quats, AsSoa<Quatf>>::to<Quats>("multiply", multiply_all, multiply_one, product_bound);
    From<AsPlain<Posef>, AsPlain<Posef>>::to<AsPlain<Posef>>("multiply", multiply_all, multiply_one,
                                                             [](const Sizes& size) { return 2 * product_bound(size); });
}

TEST_CASE("batch::slerp with one share") {
    const float t = GENERATE(0.3f, 1.75f);
    From<Quats, Quats>::to<Quats>(
        "slerp", [t](auto a, auto b, auto out) { batch::slerp(a, b, t, out); },
        [t](Quatf a, Quatf b) { return slerp(a, b, t); }, slerp_bound);
}

TEST_CASE("batch::slerp with a share for each pair") {
    From<AsStrided<Quatf>, AsSoa<Quatf>, AsPlain<float>>::to<AsStrided<Quatf>>(
        "slerp", [](auto a, auto b, auto t, auto out) { batch::slerp(a, b, t, out); },
        [](Quatf a, Quatf b, float t) { return slerp(a, b, t); }, slerp_bound);
}

TEST_CASE("batch::slerp is within 2e-6 of the arc at every angle, and exact at its ends") {
    constexpr std::size_t count = 1000;
    Random random(2);
    std::vector<Quatf> a(count), b(count), out(count);
    std::vector<Vec4d> toward(count);
    std::vector<double> arcs(count);
    for (std::size_t i = 0; i < count; ++i) {
        a[i] = ordinary<Quatf>(random);
        const Vec4d from(a[i].xyzw());
        toward[i] = normalize(reject(random.unit_vector<Vec4d>(), from));
        arcs[i] = i % 3 == 0 ? std::ldexp(1.0, -random.integer(1, 40)) : 1.5707 * static_cast<double>(i) / (count - 1);
        const Vec4f to(from * std::cos(arcs[i]) + toward[i] * std::sin(arcs[i]));
        b[i] = Quatf::from_xyzw(i % 2 == 0 ? to : -to);
    }
    on_every_backend([&] {
        for (const float t : {0.0f, 0.01f, 0.25f, 0.5f, 0.7f, 0.99f, 1.0f}) {
            batch::slerp(std::span(a), std::span(b), t, std::span(out));
            for (std::size_t i = 0; i < count; ++i) {
                const Vec4d exact = Vec4d(a[i].xyzw()) * std::cos(t * arcs[i]) + toward[i] * std::sin(t * arcs[i]);
                REQUIRE(close_to(out[i].xyzw(), exact, 2e-6));
                if (t == 0) REQUIRE(out[i] == a[i]);
                if (t == 1) REQUIRE(out[i] == (i % 2 == 0 ? b[i] : -b[i]));
            }
        }
    });
}

TEST_CASE("batch::nlerp") {
    const Bound bound = [](const Sizes& /*size*/) { return 4 * eps; };
    From<Quats, Quats>::to<Quats>(
        "nlerp", [](auto a, auto b, auto out) { batch::nlerp(a, b, 0.3f, out); },
        [](Quatf a, Quatf b) { return nlerp(a, b, 0.3f); }, bound);
    static constexpr Quatf one = Quatf::rotation({1, 2, 3}, degrees(50.0f));
    From<AsSoa<Quatf>, AsStrided<float>>::to<AsSoa<Quatf>>(
        "nlerp", [](auto a, auto t, auto out) { batch::nlerp(a, one, t, out); },
        [](Quatf a, float t) { return nlerp(a, one, t); }, bound);
}

TEST_CASE("batch::lerp") {
    using Nodes = AsPlain<Transformf>;
    using Poses = AsPlain<Posef>;
    const Bound bound = [](const Sizes& size) { return 2e-6 * std::max({size.in[0], size.in[1], size.result}); };
    for (const float t : {0.3f, 1.5f}) {
        From<Nodes, Nodes>::to<Nodes>(
            "lerp", [t](auto a, auto b, auto out) { batch::lerp(a, b, t, out); },
            [t](const Transformf& a, const Transformf& b) { return lerp(a, b, t); }, bound);
    }
    From<AsStrided<Posef>, Poses, AsPlain<float>>::to<Poses>(
        "lerp", [](auto a, auto b, auto t, auto out) { batch::lerp(a, b, t, out); },
        [](const Posef& a, const Posef& b, float t) { return lerp(a, b, t); }, bound);

    std::vector<Transformf> a(37, {{1000, 0, 3}, Quatf::rotation_x(40_deg)}), b(37, {{0.1f, 2, 3}}), out(37);
    on_every_backend([&] {
        batch::lerp(std::span(a), std::span(b), 0.0f, std::span(out));
        CHECK(out == a);
        batch::lerp(std::span(a), std::span(b), 1.0f, std::span(out));
        CHECK(out == b);
    });
}

TEST_CASE("batch::to_affine3") {
    const auto whole = [](auto in, auto out) { batch::to_affine3(in, out); };
    const auto single = [](const auto& x) { return to_affine3(x); };
    const Bound bound = [](const Sizes& size) { return 4 * eps * size.result; };
    From<AsPlain<Transformf>>::to<AsPlain<Affine3f>>("to_affine3", whole, single, bound);
    From<AsSoa<Posef>>::to<AsStrided<Affine3f>>("to_affine3", whole, single, bound);
}

TEST_CASE("batch::local_to_world") {
    check_hierarchy<AsPlain<std::int32_t>, AsPlain<Transformf>, AsPlain<Affine3f>>();
    check_hierarchy<AsStrided<std::int32_t>, AsSoa<Posef>, AsStrided<Affine3f>>();
    check_hierarchy<AsPlain<std::int32_t>, AsPlain<Affine3f>, AsPlain<Affine3f>>();
}
