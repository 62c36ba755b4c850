// Stands a tower on a mesh for a minute, drops other bodies round it, and draws the end. The solver is in world.cpp.
#include "common/lighting.hpp"
#include "common/png.hpp"
#include "stack/options.hpp"
#include "stack/world.hpp"

#include <cstdio>
#include <stdexcept>

using namespace raum;
using namespace raum::literals;
using namespace example;

namespace {

constexpr int frames_a_second = 60;
constexpr int frames = 60 * frames_a_second;
constexpr int floors = 10;
constexpr float most_drift = 0.02f;

// The others fall late, so that most frames are short.
constexpr int dropped = 18;
constexpr int first_drop = frames - 6 * frames_a_second;

/// A level top for the tower, a ditch round that, and hills beyond.
Mesh make_ground() {
    constexpr std::uint32_t cells = 40;
    Mesh ground;
    for (std::uint32_t i = 0; i < (cells + 1) * (cells + 1); ++i) {
        const Vec2f p = (Vec2f(Vec2u{i % (cells + 1), i / (cells + 1)}) - cells / 2.0f) * 1.1f + 0.2f;
        const float out = length(p);
        ground.vertices.emplace_back(p.x, 2 * smoothstep(6.0f, 12.0f, out) - 0.8f * smoothstep(1.8f, 3.4f, out), p.y);
        if (i % (cells + 1) != cells && i / (cells + 1) != cells)
            ground.indices.insert(ground.indices.end(), {i, i + cells + 1, i + 1, i + 1, i + cells + 1, i + cells + 2});
    }
    return ground;
}

/// The hull of a few points that spiral round a flattened ball.
ConvexHull make_rock(int count) {
    std::vector<Vec3f> points;
    for (int i = 0; i < count; ++i) {
        const float y = (2 * static_cast<float>(i) + 1) / static_cast<float>(count) - 1;
        points.push_back(Quatf::rotation_y(137.5_deg * static_cast<float>(i)) * Vec3f{sqrt(1 - y * y), y * 0.7f, 0} *
                         0.7f);
    }
    const Vec3f center = center_of(ConvexHull::build(points).value());
    for (Vec3f& p : points) p -= center;
    return ConvexHull::build(points).value();
}

void drop(World& world, int number) {
    const auto n = static_cast<float>(number);
    const Posef pose{Quatf::rotation_y(137.5_deg * n) * Vec3f{4.6f, 2.5f, 0},
                     Quatf::rotation({1, 0, n / 6}, 50_deg * n)};
    if (number % 3 == 0) world.add(Obbf{{}, {0.6f, 0.3f, 0.4f}}, pose);
    if (number % 3 == 1) world.add(Cylinderf{{0, -0.4f, 0}, {0, 0.4f, 0}, 0.45f}, pose);
    if (number % 3 == 2) world.add(make_rock(9 + number), pose);
}

Vec3f place_of_floor(int floor) {
    return {0, 0.3f + 0.6f * static_cast<float>(floor), 0};
}

/// How far, at most, a box of the tower was from its place. Throws if one leaves it, or a body is under the ground.
float simulate(World& world) {
    for (int i = 0; i < floors; ++i)
        world.add(Obbf{{}, {0.5f, 0.3f, 0.5f}}, {place_of_floor(i), Quatf::rotation_y(25_deg * static_cast<float>(i))});

    float drift = 0;
    for (int frame = 0; frame < frames; ++frame) {
        if (const int since = frame - first_drop; since >= 0 && since % 6 == 0 && since / 6 < dropped)
            drop(world, since / 6);
        world.step(1.0f / frames_a_second);

        const auto fail = [&](const std::string& what) {
            char seconds[16];
            std::snprintf(seconds, sizeof(seconds), "%.2f", static_cast<double>(frame + 1) / frames_a_second);
            throw std::runtime_error(what + " after " + seconds + " s");
        };
        int floor = 0;
        for (const Body& body : world.bodies()) {
            if (floor < floors) drift = max(drift, distance(body.pose.translation, place_of_floor(floor++)));
            if (!(drift <= most_drift)) fail("the tower fell");
            if (!overlaps(world.ground(), Rayf{body.pose.translation, {0, -1, 0}}))
                fail("a body went through the ground");
        }
    }
    return drift;
}

// Every body is drawn as a hull.
ConvexHull hull_of(const Obbf& box) {
    return ConvexHull::build(corners_of(box)).value();
}
ConvexHull hull_of(const Cylinderf& cylinder) {
    std::vector<Vec3f> rims;
    for (int i = 0; i < 48; ++i) {
        const Vec3f spoke = Quatf::rotation_y(7.5_deg * static_cast<float>(i)) * Vec3f{cylinder.radius, 0, 0};
        rims.insert(rims.end(), {cylinder.a + spoke, cylinder.b + spoke});
    }
    return ConvexHull::build(rims).value();
}
ConvexHull hull_of(const ConvexHull& hull) {
    return hull;
}

Mesh mesh_of(const Body& body) {
    const ConvexHull hull = std::visit([](const auto& solid) { return hull_of(solid); }, body.solid);
    Mesh mesh;
    for (const Vec3f& p : hull.vertices()) mesh.vertices.push_back(transform_point(body.pose, p));
    for (std::size_t i = 0; i < hull.planes().size(); ++i) {
        const auto face = hull.face(i);
        for (std::size_t k = 2; k < face.size(); ++k)
            mesh.indices.insert(mesh.indices.end(), {face[0], face[k - 1], face[k]});
    }
    return mesh;
}

Image draw(const Viewportf& port, const Mesh& ground, const World& world) {
    constexpr Convention convention = Convention::opengl();
    const Anglef fov_y = std::max(38_deg, vertical_fov(50_deg, port.aspect()));
    Canvas canvas({look_at({5, 8, 14}, {0, 1.4f, 0}, {0, 1, 0}, convention),
                   perspective_infinite(fov_y, port.aspect(), 0.5f, convention), port, convention},
                  {0.25f, 0.45f, 0.8f}, {0.8f, 0.85f, 0.9f});
    std::vector<Color> colors(ground.triangle_count(), Color{0.3f, 0.36f, 0.26f});
    for (std::size_t i = 1; i < colors.size(); i += 2) colors[i] *= 0.9f;
    draw_lit(canvas, ground, colors, 0_deg);

    constexpr Color color_of_kind[] = {{0.85f, 0.4f, 0.08f}, {0.1f, 0.35f, 0.8f}, {0.7f, 0.1f, 0.15f}};
    float shade = 1;
    for (const Body& body : world.bodies()) {
        const Mesh mesh = mesh_of(body);
        shade = shade == 1 ? 0.7f : 1;
        draw_lit(canvas, mesh, std::vector(mesh.triangle_count(), color_of_kind[body.solid.index()] * shade), 0_deg);
    }
    return canvas.image();
}

}  // namespace

int main(int argc, char** argv) {
    try {
        const auto [output, one_point] = stack_options(argc, argv);
        const auto& [size, file] = output;

        const Mesh ground = make_ground();
        World world(MeshBvh::build(ground.vertices, ground.indices).value(), one_point);
        const float drift = simulate(world);
        write_png(draw({0, 0, size[0], size[1]}, ground, world), file);

        std::printf("tower    %d boxes stood for %d s, within %.1f mm\n", floors, frames / frames_a_second,
                    drift * 1000);
        std::printf("dropped  %d boxes, cylinders and hulls\n", dropped);
        std::printf("points   %zu in the last frame\n", world.point_count());
        std::printf("ids      %.1f%% were there a frame before\n", world.share_recognised() * 100);
        std::printf("picture  %s\n", file.c_str());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "stack: %s\n", error.what());
        return 1;
    }
}
