#include "geometry/textbook_shapes.hpp"
#include "harness/case.hpp"

namespace bench {
namespace {

using namespace raum;
using namespace sample;
namespace tb = textbook;

constexpr const char* table = "Measures";
constexpr auto center = [](auto& shape) { return center_of(shape); };
constexpr auto area = [](auto& shape) { return area_of(shape); };
constexpr auto volume = [](auto& shape) { return volume_of(shape); };

void solids() {
    Case<Vec3f(Aabbf), throughput_only>(table, "center_of, Aabb", aabb)
        .raum(center)
        .peer(with_textbook_shapes, [](auto& box) { return (box.min + box.max) * 0.5f; });
    Case<Vec3f(Aabbf), throughput_only>(table, "size_of, Aabb", aabb)
        .raum([](auto& box) { return size_of(box); })
        .peer(with_textbook_shapes, [](auto& box) { return box.max - box.min; });
    Case<float(Aabbf), throughput_only>(table, "area_of, Aabb", aabb)
        .raum(area)
        .peer(with_textbook_shapes, [](auto& box) {
            const tb::Vec3 size = box.max - box.min;
            return 2 * (size.x * size.y + size.y * size.z + size.z * size.x);
        });
    Case<float(Aabbf), throughput_only>(table, "volume_of, Aabb", aabb)
        .raum(volume)
        .peer(with_textbook_shapes, [](auto& box) {
            const tb::Vec3 size = box.max - box.min;
            return size.x * size.y * size.z;
        });
    Case<float(Obbf), throughput_only>(table, "volume_of, Obb", obb)
        .raum(volume)
        .peer(with_textbook_shapes, [](auto& box) { return 8 * box.half.x * box.half.y * box.half.z; });
    Case<float(Spheref), throughput_only>(table, "volume_of, sphere", sphere)
        .raum(volume)
        .peer(with_textbook_shapes, [](auto& s) { return 4 * pi<float> / 3 * s.radius * s.radius * s.radius; });
    Case<float(Capsulef), throughput_only>(table, "volume_of, capsule", capsule)
        .raum(volume)
        .peer(with_textbook_shapes,
              [](auto& c) { return pi<float> * c.radius * c.radius * (length(c.b - c.a) + 4.0f / 3 * c.radius); });
}

void triangles() {
    Case<Vec3f(Trianglef), throughput_only>(table, "center_of, triangle", triangle)
        .raum(center)
        .peer(with_textbook_shapes, [](auto& t) { return (t.a + t.b + t.c) * (1.0f / 3); });
    Case<float(Trianglef), throughput_only>(table, "area_of, triangle", triangle)
        .raum(area)
        .peer(with_textbook_shapes, [](auto& t) { return 0.5f * length(cross(t.b - t.a, t.c - t.a)); });
    Case<Vec3f(Trianglef), throughput_only>(table, "normal_of, triangle", triangle)
        .raum([](auto& t) { return normal_of(t); })
        .peer(with_textbook_shapes, [](auto& t) { return normalize(cross(t.b - t.a, t.c - t.a)); });
    // The textbook's determinant cancels for the thinnest of these triangles.
    Case<Vec3f(Trianglef, Vec3f), throughput_only>(table, "barycentric", triangle, vec3, {}, {.tolerance = 1e-3})
        .raum([](auto& t, auto& p) { return barycentric(t, p); })
        .peer(with_textbook_shapes, [](auto& t, auto& p) {
            const tb::Vec3 first = t.b - t.a;
            const tb::Vec3 second = t.c - t.a;
            const tb::Vec3 gram{dot(first, first), dot(first, second), dot(second, second)};
            const tb::Vec2 along{dot(p - t.a, first), dot(p - t.a, second)};
            const float share = 1 / (gram.x * gram.z - gram.y * gram.y);
            const float u = (gram.z * along.x - gram.y * along.y) * share;
            const float v = (gram.x * along.y - gram.y * along.x) * share;
            return tb::Vec3{1 - u - v, u, v};
        });
}

using Outline = std::array<Vec2f, 8>;

/// Round a circle, with corners that often make it concave.
Outline outline(Random& random) {
    Outline points;
    Anglef turn{};
    for (Vec2f& p : points) {
        p = Vec2f{cos(turn), sin(turn)} * random.between(0.7f, 1);
        turn += degrees(45.0f);
    }
    return points;
}

float wedge(tb::Vec2 a, tb::Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// A polygon of a length that the compiler does not know.
std::size_t corner_count = 0;

void polygons() {
    corner_count = Outline().size();
    Case<float(Outline), throughput_only>(table, "area_of, polygon of 8 points", outline)
        .raum([](auto& p) { return area_of(PolygonViewf{{p.data(), corner_count}}); })
        .peer(with_textbook_shapes, [](auto& p) {
            float sum = 0;
            for (std::size_t i = 0, last = corner_count - 1; i < corner_count; last = i++) sum += wedge(p[last], p[i]);
            return std::abs(sum) * 0.5f;
        });
    Case<Vec2f(Outline), throughput_only>(table, "center_of, polygon of 8 points", outline)
        .raum([](auto& p) { return center_of(PolygonViewf{{p.data(), corner_count}}); })
        .peer(with_textbook_shapes, [](auto& p) {
            float sum = 0;
            tb::Vec2 moment{};
            for (std::size_t i = 0, last = corner_count - 1; i < corner_count; last = i++) {
                sum += wedge(p[last], p[i]);
                moment = moment + (p[last] + p[i]) * wedge(p[last], p[i]);
            }
            return moment * (1 / (3 * sum));
        });
}

/// A patch of rough ground, five vertices on a side.
constexpr int patch_side = 5;
using Patch = std::array<Vec3f, std::size_t{patch_side} * patch_side>;
std::vector<std::uint32_t> patch_indices;

Patch patch(Random& random) {
    Patch vertices;
    for (int i = 0; Vec3f & v : vertices) {
        v = Vec3f(Vec3i{i % patch_side, 0, i / patch_side}) + vec3(random) * 0.3f;
        ++i;
    }
    return vertices;
}

void meshes() {
    constexpr std::uint32_t side = patch_side;
    for (std::uint32_t i = 0; i < side * (side - 1); ++i) {
        if (i % side == side - 1) continue;
        patch_indices.insert(patch_indices.end(), {i, i + side, i + 1, i + 1, i + side, i + side + 1});
    }
    Case<Patch(Patch), throughput_only>(table, "vertex_normals, 32 triangles", patch)
        .raum([](auto& vertices, auto& out) { vertex_normals(vertices, patch_indices, out); })
        .peer(with_textbook_shapes, [](auto& vertices, auto& out) {
            out = {};
            for (std::size_t i = 0; i < patch_indices.size(); i += 3) {
                const std::uint32_t a = patch_indices[i];
                const std::uint32_t b = patch_indices[i + 1];
                const std::uint32_t c = patch_indices[i + 2];
                const tb::Vec3 face = cross(vertices[b] - vertices[a], vertices[c] - vertices[a]);
                out[a] = out[a] + face;
                out[b] = out[b] + face;
                out[c] = out[c] + face;
            }
            for (tb::Vec3& normal : out) normal = normalize(normal);
        });
}

constexpr float mass = 2;

/// `across` about any axis at right angles to the unit `axis`, and `along` about that.
tb::Mat3 round_tensor(tb::Vec3 axis, float along, float across) {
    const tb::Vec3 extra = axis * (along - across);
    return {tb::Vec3{across, 0, 0} + extra * axis.x, tb::Vec3{0, across, 0} + extra * axis.y,
            tb::Vec3{0, 0, across} + extra * axis.z};
}

tb::Vec3 box_moments(tb::Vec3 half) {
    const tb::Vec3 square = each_times(half, half) * (mass / 3);
    return {square.y + square.z, square.z + square.x, square.x + square.y};
}

void inertias() {
    constexpr auto by_raum = [](auto& shape) { return inertia_tensor(shape, mass); };
    Case<Mat3f(Spheref), throughput_only>(table, "inertia_tensor, sphere", sphere)
        .raum(by_raum)
        .peer(with_textbook_shapes, [](auto& s) {
            const float moment = 0.4f * mass * s.radius * s.radius;
            return tb::Mat3{{moment, 0, 0}, {0, moment, 0}, {0, 0, moment}};
        });
    Case<Mat3f(Aabbf), throughput_only>(table, "inertia_tensor, Aabb", aabb)
        .raum(by_raum)
        .peer(with_textbook_shapes, [](auto& box) {
            const tb::Vec3 moments = box_moments((box.max - box.min) * 0.5f);
            return tb::Mat3{{moments.x, 0, 0}, {0, moments.y, 0}, {0, 0, moments.z}};
        });
    Case<Mat3f(Obbf), throughput_only>(table, "inertia_tensor, Obb", obb)
        .raum(by_raum)
        .peer(with_textbook_shapes, [](auto& box) {
            const tb::Mat3 r = tb::axes_of(box.rotation);
            const tb::Vec3 moments = box_moments(box.half);
            const tb::Mat3 scaled{r.x * moments.x, r.y * moments.y, r.z * moments.z};
            return tb::Mat3{combine(scaled, {r.x.x, r.y.x, r.z.x}), combine(scaled, {r.x.y, r.y.y, r.z.y}),
                            combine(scaled, {r.x.z, r.y.z, r.z.z})};
        });
    Case<Mat3f(Capsulef), throughput_only>(table, "inertia_tensor, capsule", capsule)
        .raum(by_raum)
        .peer(with_textbook_shapes, [](auto& c) {
            const float h = length(c.b - c.a);
            const float r = c.radius;
            const float tube = mass * h / (h + 4.0f / 3 * r);
            const float caps = mass - tube;
            return round_tensor((c.b - c.a) * (1 / h), (0.5f * tube + 0.4f * caps) * r * r,
                                tube * (h * h * (1.0f / 12) + r * r / 4) +
                                    caps * (0.4f * r * r + h * h / 4 + 0.375f * h * r));
        });
}

const Suite solid_suite(solids, further);
const Suite triangle_suite(triangles, further);
const Suite polygon_suite(polygons, further);
const Suite mesh_suite(meshes, further);
const Suite inertia_suite(inertias, further);

}  // namespace
}  // namespace bench
