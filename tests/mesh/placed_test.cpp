// A placed mesh against a mesh that was built from the transformed vertices.
#include "answers.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/random.hpp"

using namespace raum;
using namespace raum::test;

namespace {

template <class M>
concept CanBePlaced = requires(M&& mesh) { placed(Posef{}, static_cast<M&&>(mesh)); };
static_assert(CanBePlaced<const MeshBvh&> && !CanBePlaced<MeshBvh>);

TestMesh scattered_triangles(Random& random) {
    TestMesh mesh;
    for (std::uint32_t i = 0; i < 600; ++i) {
        mesh.vertices.push_back(i % 3 == 0 ? random.vector<Vec3f>()
                                           : mesh.vertices.back() + random.vector<Vec3f>() * 0.3f);
        mesh.indices.push_back(i);
    }
    return mesh;
}

}  // namespace

TEST_CASE("a placed mesh answers as one that was built there") {
    Random random(8);
    const TestMesh own = scattered_triangles(random);
    const MeshBvh tree = built(own);
    for (const Vec3f& scale : {Vec3f{1, 1, 1}, Vec3f{-3, 0.5f, 2}, Vec3f{1, 1e-3f, 1}, Vec3f{2, 0, 1}}) {
        for (const float offset : {0.0f, 5000.0f}) {
            const Affine3f x =
                to_affine3(Transformf{{offset, 1, 2}, Quatf::from_xyzw(random.unit_vector<Vec4f>()), scale});
            TestMesh moved = own;
            for (Vec3f& p : moved.vertices) p = Vec3f(transform_point(Affine3d(x), Vec3d(p)));
            const MeshBvh there = built(moved);
            const auto instance = placed(x, tree);
            CHECK(contains(expanded(bounds_of(instance), 1e-3f), bounds_of(there)));
            int same_ray_hits = 0;
            for (int i = 0; i < 50; ++i) {
                const Spheref ball{x.origin + random.vector<Vec3f>(-2, 2), 0.3f};
                const Rayf ray = Rayf::through(ball.center, x.origin + random.vector<Vec3f>() * 0.3f);
                CAPTURE(scale, offset, ball, ray);
                REQUIRE(closest_triangle(instance, ball.center) == nearest_point(there, ball.center));
                REQUIRE(sweep(ball, ray.direction, instance) == sweep(ball, ray.direction, there));
                std::uint64_t balance = 0;
                for_each_contact(ball, instance,
                                 [&](const Contactf& /*c*/, std::uint32_t index) { balance += index + 1; });
                for_each_overlap(there, ball, [&](std::uint32_t index) { balance -= index + 1; });
                REQUIRE(balance == 0);

                // The ray is rounded in one space and the vertices in the other, so a few pass an edge on its other
                // side.
                const IndexedHit hit = raycast(ray, instance);
                const IndexedHit expected = nearest_hit(there, {ray});
                REQUIRE(overlaps(instance, ray) == hit.hit);
                same_ray_hits += hit.hit == expected.hit && distance(hit.point, expected.point) < 0.01f;
            }
            CHECK(same_ray_hits >= 48);
        }
    }
}

TEST_CASE("the normal of a mirrored mesh stays on its side of the surface") {
    const MeshBvh tree = built({{{0, 0, 0}, {0, 0, 1}, {1, 0, 0}}, {0, 1, 2}});
    const IndexedHit hit = raycast(Rayf{{-0.5f, 1, 0.25f}, {0, -1, 0}}, placed(Affine3f::scaling({-2, 1, 1}), tree));
    CHECK(hit == IndexedHit{{true, 1, {-0.5f, 0, 0.25f}, {0, 1, 0}, 0.25f, 0.25f}, 0});
}

TEST_CASE("a mesh under a transform with NaN is at a distance of NaN") {
    const MeshBvh tree = built({{{0, 0, 0}, {0, 0, 1}, {1, 0, 0}}, {0, 1, 2}});
    const auto lost = placed(Affine3f::scaling(std::numeric_limits<float>::quiet_NaN()), tree);
    CHECK(std::isnan(distance(lost, Vec3f::zero())));
}
