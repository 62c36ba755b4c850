// A tree gives the very answers that asking each triangle gives.
#include "support/catch.hpp"
#include "support/effort.hpp"
#include "support/exceptions.hpp"

#include "answers.hpp"

#include <algorithm>
#include <cfenv>

using namespace raum;
using namespace raum::test;

namespace {

/// Checks some queries, and tells how many of them found something.
using Comparison = int (*)(const MeshBvh&, const TestMesh&, const Placement&, Random&);

/// Runs `compare` on each kind of mesh in each place, as built and after a refit.
void compare_everywhere(int triangles, Comparison compare, int least_found) {
    Random random(1);
    for (int round = with_effort(1); round > 0; --round) {
        for (const Placement& placement : placements) {
            int found = 0;
            for (const int kind : {0, 1, 2}) {
                CAPTURE(placement.name, kind, round);
                const auto make = [&] {
                    const auto rings = static_cast<std::uint32_t>(std::sqrt(triangles / 4));
                    return placed(placement, kind == 0   ? soup(random, triangles)
                                             : kind == 1 ? walls(random, triangles)
                                                         : ball(random, rings));
                };
                const TestMesh mesh = make();
                MeshBvh tree = built(mesh);
                found += compare(tree, mesh, placement, random);

                INFO("after a refit");
                const TestMesh moved = make();
                REQUIRE(refit(tree, moved.vertices));
                found += compare(tree, moved, placement, random);
            }
            CAPTURE(placement.name);
            CHECK(found >= least_found);
        }
    }
}

void check_ray(const MeshBvh& tree, const RayQuestion& question, const IndexedHit& expected) {
    const IndexedHit hit = nearest_hit(tree, question);
    const bool any = any_hit(tree, question);
    if (hit == expected && any == expected.hit) return;
    CAPTURE(batch::active_backend(), question.ray, question.t_max, any);
    CAPTURE(hit.hit, hit.t, hit.index, expected.hit, expected.t, expected.index);
    FAIL_CHECK("the tree and the triangles disagree");
}

int compare_rays(const MeshBvh& tree, const TestMesh& mesh, const Placement& placement, Random& random) {
    const std::vector<const char*> names = backends();
    int hits = 0;
    for (const RayQuestion& question : rays_at(mesh, placement, random, 80)) {
        const IndexedHit expected = nearest_hit(mesh, question);
        for (const char* name : names) {
            batch::use_backend(name);
            check_ray(tree, question, expected);
            if (!expected) continue;
            check_ray(tree, {question.ray, expected.t}, expected);
            check_ray(tree, {question.ray, std::nextafter(expected.t, -1.0f)}, {});
        }
        hits += expected ? 1 : 0;
    }
    return hits;
}

int compare_points(const MeshBvh& tree, const TestMesh& mesh, const Placement& placement, Random& random) {
    constexpr double epsilon = std::numeric_limits<float>::epsilon();
    constexpr double tiny = std::numeric_limits<float>::denorm_min();
    int apart = 0;
    for (const RayQuestion& question : rays_at(mesh, placement, random, 27)) {
        const Vec3f p = question.ray.origin;
        double least = std::numeric_limits<double>::max();
        for (std::uint32_t i = 0; i < mesh.size(); ++i) least = std::min(least, distance_to(mesh[i], p));
        // The rounding of the distance to float, and that of the coordinates of a point.
        const double error = epsilon * (least + 1e-6 * placement.scale) + tiny;
        const double spacing = epsilon * (4.0 * placement.scale + length(placement.offset)) + tiny;

        CAPTURE(p, least);
        const std::optional<MeshPoint> found = nearest_point(tree, p);
        REQUIRE(found);
        const MeshPoint nearest = found.value_or(MeshPoint{});
        CHECK(std::abs(nearest.distance - least) <= error);
        CHECK(distance_to(mesh[nearest.index], p) <= least + error);
        CHECK(distance_to(mesh[nearest.index], nearest.point) <= spacing);
        CHECK(distance(Vec3d(nearest.point), Vec3d(p)) <= least + spacing);
        // The distance that it gives is a limit that finds it.
        CHECK(nearest_point(tree, p, nearest.distance) == nearest);
        CHECK(!nearest_point(tree, p, std::nextafter(nearest.distance, -1.0f)));
        apart += least > 0 ? 1 : 0;
    }
    return apart;
}

int compare_shapes(const MeshBvh& tree, const TestMesh& mesh, const Placement& placement, Random& random) {
    const std::vector<const char*> names = backends();
    int found = 0;
    for (const ShapeQuestion& question : shapes_near(placement, random, 9)) {
        const ShapeAnswers all_expected = collide(mesh, question);
        for (const char* name : names) {
            batch::use_backend(name);
            const ShapeAnswers answers = collide(tree, question);
            for (std::size_t shape = 0; shape < answers.size(); ++shape) {
                const ShapeAnswer& answer = answers[shape];
                const ShapeAnswer& expected = all_expected[shape];
                // A shape that starts on the surface meets no seam there, though it would each triangle by itself. And
                // where
                // floats are coarse, the surface keeps a hit that its triangle alone would take for a graze.
                const bool is_coarse = placement.offset != Vec3f::zero();
                const bool is_same = answer.sweep.hit == expected.sweep.hit && answer.sweep.t == expected.sweep.t;
                const bool is_sooner = answer.sweep && (!expected.sweep || answer.sweep.t < expected.sweep.t);
                const bool sweeps_agree = expected.touches || is_same || (is_coarse && is_sooner);
                if (sweeps_agree && answer.touches == expected.touches && answer.overlaps == expected.overlaps &&
                    answer.contacts == expected.contacts)
                    continue;
                CAPTURE(name, shape, question.center, question.radius, question.displacement);
                CAPTURE(answer.overlaps.count, expected.overlaps.count, answer.contacts.count, expected.contacts.count);
                CAPTURE(question.rotation, expected.sweep.normal, expected.sweep.point, mesh[expected.sweep.index]);
                CAPTURE(answer.sweep.hit, expected.sweep.hit, answer.sweep.t, expected.sweep.t, answer.sweep.index,
                        expected.sweep.index);
                FAIL_CHECK("the tree and the triangles disagree");
            }
        }
        for (const ShapeAnswer& expected : all_expected) found += expected.touches != expected.sweep.hit ? 1 : 0;
    }
    return found;
}

int check_exceptions(const MeshBvh& tree, const TestMesh& mesh, const Placement& placement, Random& random) {
    constexpr int faults = FE_INVALID | FE_DIVBYZERO;
    const std::vector<RayQuestion> rays = rays_at(mesh, placement, random, 90);
    const std::vector<ShapeQuestion> shapes = shapes_near(placement, random, 6);
    std::feclearexcept(faults);
    MeshBvh other = built(mesh);
    CHECK(refit(other, mesh.vertices));
    CHECK(raised(faults) == 0);

    int hits = 0;
    for (const char* name : backends()) {
        CAPTURE(name);
        batch::use_backend(name);
        std::feclearexcept(faults);
        for (const RayQuestion& ray : rays) hits += nearest_hit(tree, ray) && any_hit(tree, ray) ? 1 : 0;
        // Beyond a billion, the triangle test overflows, and starts again in double precision.
        const int from_rays = raised(placement.scale <= 0x1p27f ? faults : FE_DIVBYZERO);
        CHECK(from_rays == 0);
    }
    std::feclearexcept(faults);
    for (const RayQuestion& ray : rays) hits += nearest_point(tree, ray.ray.origin) ? 1 : 0;
    const int from_points = raised(faults);
    CHECK(from_points == 0);
    std::feclearexcept(faults);
    for (const ShapeQuestion& shape : shapes) hits += collide(tree, shape)[0].touches ? 1 : 0;
    const int from_shapes = raised(faults);
    CHECK(from_shapes == 0);
    return hits;
}

}  // namespace

TEST_CASE("a mesh's nearest hit and any hit are those of its triangles") {
    compare_everywhere(500, compare_rays, 200);
}

TEST_CASE("a mesh's closest point is that of its triangles") {
    compare_everywhere(300, compare_points, 80);
}

TEST_CASE("a mesh's overlaps, contacts and sweeps find its triangles") {
    compare_everywhere(150, compare_shapes, 20);
}

TEST_CASE("finite meshes and queries raise neither FE_INVALID nor FE_DIVBYZERO") {
    compare_everywhere(150, check_exceptions, 600);
}

TEST_CASE("meshes of every small size answer as their triangles do") {
    Random random(2);
    for (int triangles = 1; triangles <= 80; ++triangles) {
        CAPTURE(triangles);
        const TestMesh mesh = soup(random, triangles);
        const MeshBvh tree = built(mesh);
        CHECK(tree.triangle_count() == mesh.size());
        CHECK(bounds_of(tree) == bounds_of(mesh.vertices));
        CHECK(compare_rays(tree, mesh, placements[0], random) > 0);
    }
}

TEST_CASE("rays from far away, of any length, hit what they hit on the triangles") {
    Random random(3);
    const std::vector<const char*> names = backends();
    for (const TestMesh& mesh : {walls(random, 300), ball(random, 8)}) {
        const MeshBvh tree = built(mesh);
        for (int i = 0; i < with_effort(1000); ++i) {
            const Vec3f target = mesh.vertices[static_cast<std::size_t>(random.bits() % mesh.vertices.size())];
            const Vec3f origin = random.unit_vector<Vec3f>() * std::ldexp(1.0f, i % 30);
            const RayQuestion question{{origin, (target - origin) * std::ldexp(1.0f, random.integer(-140, 90))}};
            const IndexedHit expected = nearest_hit(mesh, question);
            for (const char* name : names) {
                batch::use_backend(name);
                check_ray(tree, question, expected);
                if (expected) check_ray(tree, {question.ray, expected.t}, expected);
            }
        }
    }
}

TEST_CASE("none of a million rays at vertices and edges leaks out of a closed mesh") {
    Random random(4);
    const TestMesh mesh = placed({"", 0.7f, {0.3f, -1.1f, 5}}, ball(random, 7));
    const MeshBvh tree = built(mesh);
    std::vector<RayQuestion> rays;
    const auto count = static_cast<std::size_t>(with_effort(1'000'000));
    for (std::size_t i = 0; i < count; ++i) {
        const Trianglef triangle = mesh[i / 4 % mesh.size()];
        const Vec3f corners[] = {triangle.a, triangle.b, triangle.c};
        const float along = i % 4 == 0 ? 0 : random.scalar<float>(0, 1);
        const Vec3f target = lerp(corners[i % 3], corners[(i + 1) % 3], along);
        // The limit is just past the target, so a ray cannot make up for a leak on a farther bump.
        rays.push_back({Rayf::through(Vec3f{0.3f, -1.1f, 5} + random.vector<Vec3f>(-0.1, 0.1), target), 1.001f});
    }
    for (const char* name : backends()) {
        batch::use_backend(name);
        std::size_t leaks = 0;
        for (std::size_t i = 0; i < rays.size(); ++i) {
            leaks += (i % 11 == 0 ? nearest_hit(tree, rays[i]).hit : any_hit(tree, rays[i])) ? 0 : 1;
        }
        CAPTURE(name);
        CHECK(leaks == 0);
    }
}
