// Building and refitting: errors, hostile meshes, copies and memory.
#include "support/catch.hpp"
#include "support/effort.hpp"

#include "answers.hpp"
#include "heap.hpp"

#include <ctime>
#include <string>

using namespace raum;
using namespace raum::test;

namespace {

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
constexpr float infinite = std::numeric_limits<float>::infinity();

/// The unit square in z = 0, and a question that meets its triangle 1 in every way.
TestMesh unit_square() {
    return {{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}}, {0, 1, 2, 1, 3, 2}};
}
constexpr ShapeQuestion onto_square{{0.75f, 0.75f, 0.0625f}, 0.25f, Quatf{}, {0, 0, -1}};

void check_error(const MeshStatus& status, MeshFault fault, std::size_t place, const std::string& message) {
    CHECK(!status);
    CHECK(status.error().fault() == fault);
    CHECK(status.error().place() == place);
    CHECK(status.error().message() == message);
}

std::vector<Answers> answers_of(const MeshBvh& tree) {
    Random random(5);
    std::vector<Answers> answers;
    for (const ShapeQuestion& shape : shapes_near(placements[0], random, 40)) answers.push_back(ask_all(tree, shape));
    return answers;
}

void check_empty(const MeshBvh& tree) {
    CHECK(tree.triangle_count() == 0);
    CHECK(bounds_of(tree).is_empty());
    CHECK(ask_all(tree, onto_square) == Answers{});
}

/// Builds it, checks the memory that it keeps, and tells the processor time that building took.
double check_build(const TestMesh& mesh, MeshBvh& tree) {
    tree = {};
    const std::size_t before = heap_use().bytes;
    const std::clock_t start = std::clock();
    tree = built(mesh);
    const auto time = static_cast<double>(std::clock() - start);
    const std::size_t held = heap_use().bytes - before;
    CHECK(held <= std::size_t{80} * mesh.size());
    CHECK(tree.memory_bytes() == held + sizeof(MeshBvh));
    return time;
}

}  // namespace

TEST_CASE("a square gives the answers worked by hand") {
    const MeshBvh tree = built(unit_square());
    CHECK(tree.vertex_count() == 4);
    const Answers answers = ask_all(tree, onto_square);
    CHECK(answers.hit.index == 1);
    CHECK(answers.hit.t == 0.0625f);
    CHECK(answers.hit.normal == Vec3f{0, 0, 1});
    CHECK(answers.nearest == MeshPoint{{0.75f, 0.75f, 0}, 0.0625f, 1});
    for (const ShapeAnswer& shape : answers.shapes) CHECK((shape.contacts.count == 1 && shape.sweep.index == 1));
    CHECK(closest_point(tree, {4, 5, 0}) == Vec3f{1, 1, 0});
    CHECK(distance(Vec3f{4, 5, 0}, tree) == 5);
}

TEST_CASE("of equally near triangles, the closest is the first") {
    Random random(6);
    const TestMesh mesh = ball(random, 6);
    const MeshBvh tree = built(mesh);
    for (std::uint32_t vertex = 0; vertex < mesh.vertices.size(); ++vertex) {
        const auto first = std::ranges::find(mesh.indices, vertex) - mesh.indices.begin();
        const Vec3f p = mesh.vertices[vertex];
        CHECK(nearest_point(tree, p) == MeshPoint{p, 0, static_cast<std::uint32_t>(first / 3)});
    }
}

TEST_CASE("a visitor that returns false is called no more") {
    Random random(7);
    const MeshBvh tree = built(soup(random, 100));
    int calls = 0;
    for_each_overlap(tree, Spheref{{0, 0, 0}, 9}, [&](std::uint32_t /*index*/) { return ++calls < 20; });
    CHECK(calls == 20);
    for_each_contact(Spheref{{0, 0, 0}, 9}, tree, [&](const Contact<float>& /*contact*/) { return ++calls < 30; });
    CHECK(calls == 30);
}

TEST_CASE("a mesh is built from an interleaved buffer and signed 16-bit indices") {
    const struct Vertex {
        Vec3f position;
        float other = not_a_number;
    } buffer[] = {{{0, 0, 0}}, {{1, 0, 0}}, {{0, 1, 0}}, {{1, 1, 0}}};
    const auto build = [&](const std::vector<std::int16_t>& indices) {
        return MeshBvh::build(strided(&buffer[0].position, 4, sizeof(Vertex)), indices);
    };
    CHECK(ask_all(*build({0, 1, 2, 1, 3, 2}), onto_square) == ask_all(built(unit_square()), onto_square));
    check_error(build({0, -1, 2}), MeshFault::index_out_of_range, 1, "indices[1] is -1, but there are 4 vertices");
}

TEST_CASE("a mesh that is refused is told the cause and the place") {
    auto [vertices, indices] = unit_square();
    SECTION("an index out of range") {
        indices[5] = GENERATE(4U, 0x80000000U, 0xffffffffU);
        check_error(try_build(vertices, indices), MeshFault::index_out_of_range, 5,
                    "indices[5] is " + std::to_string(indices[5]) + ", but there are 4 vertices");
    }
    SECTION("no vertices") {
        check_error(try_build({}, indices), MeshFault::index_out_of_range, 0,
                    "indices[0] is 0, but there are 0 vertices");
    }
    SECTION("part of a triangle") {
        indices.pop_back();
        check_error(try_build(vertices, indices), MeshFault::partial_triangle, 5,
                    "the index count, 5, is not a multiple of 3");
    }
    SECTION("a vertex that is not finite") {
        for (int axis = 0; axis < 3; ++axis) {
            vertices[3] = Vec3f::zero();
            vertices[3][axis] = std::array{not_a_number, infinite, -infinite}[static_cast<std::size_t>(axis)];
            check_error(try_build(vertices, indices), MeshFault::vertex_not_finite, 3, "vertex 3 of 4 is not finite");
        }
    }
    SECTION("too many triangles, before any index is read") {
        STATIC_REQUIRE(MeshBvh::max_triangles >= 100'000'000);
        indices[0] = 99;
        check_error(try_build(vertices, {indices.data(), 3 * (MeshBvh::max_triangles + 1)}),
                    MeshFault::too_many_triangles, 100'000'001,
                    "too many triangles: 100000001, and the limit is 100000000");
        // The limit itself passes that check, and stops at the first index.
        CHECK(try_build(vertices, {indices.data(), 3 * MeshBvh::max_triangles}).error().place() == 0);
    }
}

TEST_CASE("a failed refit changes nothing") {
    Random random(8);
    const TestMesh mesh = soup(random, 100);
    MeshBvh tree = built(mesh);
    const std::vector<Answers> before = answers_of(tree);

    std::vector<Vec3f> moved = soup(random, 100).vertices;
    moved.back().y = not_a_number;
    check_error(refit(tree, moved), MeshFault::vertex_not_finite, 299, "vertex 299 of 300 is not finite");
    moved.pop_back();
    check_error(refit(tree, moved), MeshFault::wrong_vertex_count, 299, "refit got 299 vertices, but the mesh has 300");
    moved.resize(301, Vec3f::zero());
    check_error(refit(tree, moved), MeshFault::wrong_vertex_count, 301, "refit got 301 vertices, but the mesh has 300");
    CHECK((answers_of(tree) == before));
    CHECK(bounds_of(tree) == bounds_of(mesh.vertices));
}

TEST_CASE("a mesh with no triangles is missed by everything") {
    check_empty(MeshBvh{});
    check_empty(built({}));
    MeshBvh tree = built({unit_square().vertices, {}});
    CHECK(refit(tree, unit_square().vertices));
    check_empty(tree);
    CHECK(closest_point(tree, {1, 2, 3}) == Vec3f{1, 2, 3});
    CHECK(distance(tree, Vec3f{1, 2, 3}) == std::numeric_limits<float>::max());
}

TEST_CASE("a query with NaN in it misses") {
    const MeshBvh tree = built(unit_square());
    for (const char* name : backends()) {
        batch::use_backend(name);
        for (int axis = 0; axis < 3; ++axis) {
            CAPTURE(name, axis);
            ShapeQuestion question = onto_square;
            question.center[axis] = not_a_number;
            CHECK(ask_all(tree, question) == Answers{});

            question = onto_square;
            question.displacement[axis] = not_a_number;
            const Answers answers = ask_all(tree, question);
            CHECK((!answers.hit && !answers.any));
            for (const ShapeAnswer& shape : answers.shapes) CHECK(!shape.sweep);
        }
        const RayQuestion no_limit{{onto_square.center, onto_square.displacement}, not_a_number};
        CHECK((!nearest_hit(tree, no_limit) && !any_hit(tree, no_limit)));
    }
    CHECK(collide(tree, {onto_square.center, not_a_number, Quatf{}, {0, 0, -1}}) == ShapeAnswers{});
    CHECK(!nearest_point(tree, onto_square.center, not_a_number));
    CHECK(std::isnan(distance(tree, Vec3f{0, not_a_number, 0})));
}

TEST_CASE("hostile meshes build as quickly and as small as others, and answer") {
    Random random(9);
    MeshBvh tree;
    const TestMesh ordinary = ball(random, 160);
    const double usual_time = check_build(ordinary, tree) / ordinary.size();

    const auto check = [&](const char* name, const TestMesh& mesh) {
        CAPTURE(name);
        // Quadratic time would be thousands of times as long.
        CHECK(check_build(mesh, tree) / mesh.size() < 20 * usual_time);
        for (const std::uint32_t i : {0U, mesh.size() / 2, mesh.size() - 1}) {
            const Vec3f corner = mesh[i].a;
            const RayQuestion question{{corner + Vec3f{0, 0, 1}, {0, 0, -1}}};
            CHECK(nearest_hit(tree, question) == nearest_hit(mesh, question));
            CHECK(nearest_point(tree, corner).value_or(MeshPoint{{}, 1, 0}).distance == 0);
            if (mesh.size() > 100'000) break;
        }
    };
    const auto generated = [](int count, Trianglef (*make)(float)) {
        TestMesh mesh;
        for (int i = 0; i < count; ++i) mesh.add(make(static_cast<float>(i) / static_cast<float>(count)));
        return mesh;
    };

    TestMesh copies = unit_square();
    copies.indices.resize(3 * static_cast<std::size_t>(with_effort(1'000'000)));
    for (std::uint32_t i = 0; i < copies.indices.size(); ++i) copies.indices[i] = i % 3;
    check("a million copies of one triangle", copies);
    check("one point", generated(30'000, [](float) { return Trianglef{{1, 2, 3}, {1, 2, 3}, {1, 2, 3}}; }));
    check("no area, on a line",
          generated(30'000, [](float x) { return Trianglef{{x, 0, 0}, {2 * x, 0, 0}, {x, 0, 0}}; }));
    check("sizes in geometric progression, about one centre", generated(30'000, [](float x) {
              const float s = std::exp2(250 * x - 125);
              return Trianglef{{-s, -s, 0}, {s, -s, 0}, {0, s, 0}};
          }));
    const auto in_a_row = [](float x) {
        const float s = std::exp2(250 * x - 125);
        return Trianglef{{s, 0, 0}, {2 * s, 0, 0}, {s, s, 0}};
    };
    check("sizes in geometric progression, in a row", generated(30'000, in_a_row));
    check("each twice the size of the last", generated(250, in_a_row));

    // A split by area would peel one triangle off at a time, on six sides.
    TestMesh star;
    for (int i = 0; i < 360; ++i) {
        Vec3f p = Vec3f::zero();
        p[i % 3] = std::ldexp(i % 2 == 0 ? 1.0f : -1.0f, i / 6 * 4 - 120);
        star.add({p, p * 1.01f + Vec3f{p.y, p.z, p.x} / 100, p * 1.01f});
    }
    check("a star of triangles, each 16 times as far as the last", star);

    TestMesh clusters;
    for (int i = 0; i < 9 * 1024; ++i) {
        const int cluster = i / 9;
        const Vec3f p(Vec3i{cluster % 16, cluster / 16 % 8, cluster / 128});
        clusters.add({p, p + random.vector<Vec3f>(0, 0.1), p + random.vector<Vec3f>(0, 0.1)});
    }
    check("clusters of nine", clusters);
    check("a soup", soup(random, 30'000));
}

TEST_CASE("a copy of a mesh is its own, and a mesh that was moved from is empty") {
    Random random(10);
    MeshBvh original = built(soup(random, 100));
    const std::vector<Answers> expected = answers_of(original);

    MeshBvh copy = original;
    REQUIRE(refit(original, soup(random, 100).vertices));
    CHECK((answers_of(original) != expected));
    CHECK((answers_of(copy) == expected));

    const MeshBvh taken = std::move(copy);
    CHECK((answers_of(taken) == expected));
    check_empty(copy);  // NOLINT(bugprone-use-after-move)
    copy = taken;
    original = std::move(copy);
    CHECK((answers_of(original) == expected));
    check_empty(copy);  // NOLINT(bugprone-use-after-move)
}

TEST_CASE("queries and refits allocate nothing") {
    Random random(11);
    const TestMesh mesh = soup(random, 500);
    MeshBvh tree = built(mesh);
    const std::vector<ShapeQuestion> questions = shapes_near(placements[0], random, 40);
    for (const char* name : backends()) {
        batch::use_backend(name);
        const std::size_t before = heap_use().allocations;
        int hits = 0;
        for (const ShapeQuestion& question : questions) hits += ask_all(tree, question).any ? 1 : 0;
        const bool refitted = refit(tree, mesh.vertices).has_value();
        const std::size_t after = heap_use().allocations;
        CHECK(after == before);
        CHECK((refitted && hits > 0 && before > 0));
    }
}

TEST_CASE("a box with infinite sides meets the triangles that it reaches") {
    const MeshBvh tree = built(unit_square());
    const auto below = [](float z) { return Aabbf{Vec3f::splat(-infinite), {infinite, infinite, z}}; };
    CHECK(overlaps(tree, below(0)));
    CHECK_FALSE(overlaps(tree, below(-0.001f)));
    CHECK(sweep(below(-1), {0, 0, 4}, tree).t == 0.25f);
}

#ifdef __cpp_exceptions
TEST_CASE("a copy or a build that runs out of memory leaves the mesh whole, and leaks nothing") {
    Random random(11);
    const TestMesh few = soup(random, 30);
    const TestMesh many = soup(random, 400);
    const MeshBvh source = built(many);
    for (const bool copies : {true, false}) {
        MeshBvh target = built(few);
        const std::vector<Answers> before = answers_of(target);
        int failures = 0;
        for (;; ++failures) {
            const std::size_t held = heap_use().bytes;
            fail_after(failures);
            try {
                if (copies)
                    target = source;
                else
                    target = built(many);
                break;
            } catch (const std::bad_alloc&) {
                const std::size_t still_held = heap_use().bytes;
                CHECK(still_held == held);
            }
            REQUIRE(refit(target, few.vertices));
            CHECK(answers_of(target) == before);
        }
        fail_after(-1);
        CHECK(failures >= 3);
        CHECK(answers_of(target) == answers_of(source));
    }
}
#endif

TEST_CASE("a mesh gives each triangle by its number, also after a refit") {
    Random random(12);
    TestMesh mesh = soup(random, 300);
    MeshBvh tree = built(mesh);
    for (int round = 0; round < 2; ++round) {
        for (std::uint32_t i = 0; i < mesh.size(); ++i) REQUIRE(tree.triangle(i) == mesh[i]);
        mesh = soup(random, 300);
        REQUIRE(refit(tree, mesh.vertices));
    }
}
