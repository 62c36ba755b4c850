// Queries on degenerate shapes, with the invalid-operation and divide-by-zero exceptions trapping, as engines debug.
// With an argument it first divides by zero, to show that the traps are on.
#include "expect.hpp"

#include <raum/mesh.hpp>

#include <cfenv>

using namespace raum;

namespace {

/// Flat, and of no size, and all meeting at the origin.
template <class Ask>
    requires std::is_class_v<Ask>
void with_each_shape(const Ask& ask) {
    for (const float size : {0.0f, 1.0f}) {
        const Vec3f zero = hidden(Vec3f{});
        const Vec3f end = hidden(Vec3f{size, 0, 0});
        const Vec3f points[] = {zero, end, end * 2, zero};
        ask(Spheref{end, size});
        ask(Capsulef{zero, end, 0});
        ask(Trianglef{zero, end, end * 2});
        ask(Aabbf{zero, end});
        ask(Obbf{zero, end});
        ask(HullViewf{points});
    }
}

const Vec3f steps[] = {{0, 0, 0}, {1, 0, 0}, {0, -1, 0}};

void ask_about_shapes(const MeshBvh& mesh) {
    with_each_shape([&](const auto& shape) {
        const Trianglef floor = hidden(Trianglef{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}});
        EXPECT(overlaps(shape, floor) && distance(shape, floor) == 0 && overlaps(mesh, shape));
        EXPECT(is_finite(contact_between(shape, shape).value_or(Contactf{})));
        EXPECT(is_finite(closest_point(shape, hidden(Vec3f{}))) && is_finite(signed_distance(shape, hidden(Vec3f{}))));
        for (const Vec3f& step : steps) {
            EXPECT(is_finite(raycast(hidden(Rayf{{0, 0, 0}, step}), shape).normal));
            EXPECT(is_finite(sweep(shape, hidden(step), floor).normal));
        }
    });
}

void ask_about_lines(const MeshBvh& mesh) {
    const Planef ground = hidden(Planef{{0, 1, 0}, 0});
    for (const Vec3f& step : steps) {
        const Rayf ray = hidden(Rayf{{0, 0, 0}, step});
        EXPECT(raycast(ray, ground).hit == (step.y != 0) && raycast(mesh, ray).hit == (step.y != 0));
        EXPECT(intersect(ray, ray) && intersect(ray, ground) && intersect(ray, hidden(Spheref{})));
        EXPECT(is_finite(look_to(ray.origin, ray.direction, ray.direction, Convention::vulkan())));
    }
    EXPECT(intersect(ground, ground, ground).kind == Meet::coincident);
}

}  // namespace

int main(int count, char** /*arguments*/) {
    feenableexcept(FE_INVALID | FE_DIVBYZERO);
    if (count > 1) return hidden(1.0f) / hidden(0.0f) > 0 ? 0 : 1;

    const Vec3f vertices[] = {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}};
    const int indices[] = {0, 1, 2, 0, 0, 0, 0, 1, 1};
    const MeshBvh mesh = *MeshBvh::build(vertices, indices);
    ask_about_shapes(mesh);
    ask_about_lines(mesh);
}
