#include "answers.hpp"

#include <raum/query/closest_point.hpp>

#include <bit>

namespace raum::test {
namespace {

void count_in(Tally& tally, std::uint32_t index, std::span<const float> values) {
    std::uint64_t hash = Random(index).bits();
    // Adding zero turns -0 into 0.
    for (const float value : values) hash = Random(hash ^ std::bit_cast<std::uint32_t>(value + 0.0f)).bits();
    ++tally.count;
    tally.hash += hash;
}

void count_in(Tally& tally, std::uint32_t index, const Trianglef& triangle) {
    count_in(tally, index, std::bit_cast<std::array<float, 9>>(triangle));
}

/// Contacts are counted by their triangles alone. surface_test.cpp checks what they are.
constexpr std::span<const float> mark;

void keep_earlier(IndexedHit& first, const Hitf& next, std::uint32_t index) {
    if (next && (!first || next.t < first.t)) first = {next, index};
}

template <class S>
concept TestShape = requires(const S& shape) { bounds_of(shape); };

template <TestShape S>
ShapeAnswer answer_for(const MeshBvh& tree, const S& shape, const Vec3f& displacement) {
    ShapeAnswer answer;
    answer.touches = overlaps(shape, tree);
    for_each_overlap(tree, shape, [&](std::uint32_t i, const Trianglef& t) { count_in(answer.overlaps, i, t); });
    for_each_contact(shape, tree,
                     [&](const Contact<float>& /*c*/, std::uint32_t i) { count_in(answer.contacts, i, mark); });
    answer.sweep = sweep(shape, displacement, tree);
    return answer;
}

template <TestShape S>
ShapeAnswer answer_for(const TestMesh& mesh, const S& shape, const Vec3f& displacement) {
    ShapeAnswer answer;
    for (std::uint32_t i = 0; i < mesh.size(); ++i) {
        const Trianglef triangle = mesh[i];
        if (overlaps(shape, triangle)) count_in(answer.overlaps, i, triangle);
        if (contact_between(shape, triangle)) count_in(answer.contacts, i, mark);
        keep_earlier(answer.sweep, sweep(shape, displacement, triangle), i);
    }
    answer.touches = answer.overlaps.count != 0;
    return answer;
}

template <class Target>
    requires(std::same_as<Target, MeshBvh> || std::same_as<Target, TestMesh>)
ShapeAnswers answers_for(const Target& target, const ShapeQuestion& question) {
    const auto& [center, radius, rotation, displacement] = question;
    const Vec3f arm = rotation * Vec3f{0, radius / 2, 0};
    const Vec3f half{radius, radius / 2, radius / 4};
    return {answer_for(target, Spheref{center, radius}, displacement),
            answer_for(target, Capsulef{center - arm, center + arm, radius / 2}, displacement),
            answer_for(target, Aabbf{center - half, center + half}, displacement),
            answer_for(target, Obbf{center, half, rotation}, displacement)};
}

Vec3f along_an_axis(Random& random) {
    Vec3f direction = Vec3f::splat(random.integer(0, 1) == 0 ? 0.0f : -0.0f);
    const int axis = random.integer(0, 2);
    direction[axis] = random.integer(0, 1) == 0 ? 1 : -1;
    return direction;
}

}  // namespace

std::vector<const char*> backends() {
    std::vector<const char*> names;
    for (const char* name : {"scalar", "sse2", "neon", "avx2", "avx512"}) {
        if (batch::use_backend(name)) names.push_back(name);
    }
    return names;
}

MeshResult<MeshBvh> try_build(std::span<const Vec3f> vertices, std::span<const std::uint32_t> indices) {
    return MeshBvh::build(vertices, indices);
}

MeshBvh built(const TestMesh& mesh) {
    return *try_build(mesh.vertices, mesh.indices);
}

MeshStatus refit(MeshBvh& tree, std::span<const Vec3f> vertices) {
    return tree.refit(vertices);
}

IndexedHit nearest_hit(const MeshBvh& tree, const RayQuestion& question) {
    return raycast(question.ray, tree, question.t_max);
}

IndexedHit nearest_hit(const TestMesh& mesh, const RayQuestion& question) {
    IndexedHit first;
    for (std::uint32_t i = 0; i < mesh.size(); ++i) {
        keep_earlier(first, raycast(question.ray, mesh[i], question.t_max), i);
    }
    return first;
}

bool any_hit(const MeshBvh& tree, const RayQuestion& question) {
    return overlaps(question.ray, tree, question.t_max);
}

std::optional<MeshPoint> nearest_point(const MeshBvh& tree, const Vec3f& p, float max_distance) {
    return closest_triangle(tree, p, max_distance);
}

double distance_to(const Trianglef& triangle, const Vec3f& p) {
    return distance(closest_point(Triangled{Vec3d(triangle.a), Vec3d(triangle.b), Vec3d(triangle.c)}, Vec3d(p)),
                    Vec3d(p));
}

ShapeAnswers collide(const MeshBvh& tree, const ShapeQuestion& question) {
    return answers_for(tree, question);
}

ShapeAnswers collide(const TestMesh& mesh, const ShapeQuestion& question) {
    return answers_for(mesh, question);
}

Answers ask_all(const MeshBvh& tree, const ShapeQuestion& question) {
    const RayQuestion path{{question.center, question.displacement}};
    return {nearest_hit(tree, path), any_hit(tree, path), nearest_point(tree, question.center),
            collide(tree, question)};
}

std::vector<RayQuestion> rays_at(const TestMesh& mesh, const Placement& placement, Random& random, int count) {
    std::vector<RayQuestion> rays;
    for (int i = 0; i < count; ++i) {
        const Trianglef target = mesh[static_cast<std::size_t>(random.bits() % mesh.size())];
        const Vec3f start = placement.of(random.vector<Vec3f>(-4, 4));
        const Vec3f axis = along_an_axis(random);
        const Vec3f back = target.b - axis * (4 * placement.scale);
        const Rayf kinds[] = {
            {start, random.vector<Vec3f>() * placement.scale},
            {start, random.unit_vector<Vec3f>()},
            Rayf::through(start, target.a),
            Rayf::through(start, target.b / 2 + target.c / 2),
            Rayf::through(target.c, start),
            Rayf::through(target.a, target.b),
            {target.a / 4 + target.b / 4 + target.c / 2 + axis * std::ldexp(placement.scale, -random.integer(12, 26)),
             random.unit_vector<Vec3f>()},
            {back, axis * placement.scale},
            {back, axis + random.vector<Vec3f>() * std::ldexp(1.0f, -random.integer(15, 140))},
            {placement.of(Vec3f(random.vector<Vec3i>(-8, 8)) / 2), axis + along_an_axis(random)},
        };
        rays.push_back({kinds[static_cast<std::size_t>(i) % std::size(kinds)]});
        if (i % 4 == 0) rays.back().t_max = random.scalar<float>(0, 3);
    }
    return rays;
}

std::vector<ShapeQuestion> shapes_near(const Placement& placement, Random& random, int count) {
    std::vector<ShapeQuestion> shapes;
    for (int i = 0; i < count; ++i) {
        ShapeQuestion shape{random.vector<Vec3f>(-3, 3), random.scalar<float>(0.1, 1),
                            Quatf::rotation(random.unit_vector<Vec3f>(), radians(1.0f)), random.vector<Vec3f>(-4, 4)};
        if (i % 3 == 1) {
            shape = {Vec3f(random.vector<Vec3i>(-12, 12)) / 4, static_cast<float>(random.integer(0, 2)) / 2, Quatf{},
                     along_an_axis(random) * static_cast<float>(random.integer(0, 3))};
        }
        shapes.push_back({placement.of(shape.center), shape.radius * placement.scale, shape.rotation,
                          shape.displacement * placement.scale});
    }
    return shapes;
}

}  // namespace raum::test
