// Stream output and hashes, which both read a value through describe.hpp.
#include "counting.hpp"
#include "support/catch.hpp"

#include <raum/arrays/indexed_hit.hpp>
#include <raum/interop/hash.hpp>
#include <raum/interop/io.hpp>
#include <raum/mesh/closest.hpp>
#include <raum/wide/pack.hpp>

#include <algorithm>
#include <iomanip>
#include <sstream>
#include <vector>

using namespace raum;
using namespace raum::test;

namespace {

/// A value of any type, so that the checks are compiled once.
struct Erased {
    void (*print)(std::ostream&, const void*);
    std::size_t (*hash)(const void*);
    const void* value;

    template <Object X>
    Erased(const X& x)
        : print([](std::ostream& out, const void* p) { out << *static_cast<const X*>(p); }),
          hash([](const void* p) { return std::hash<X>()(*static_cast<const X*>(p)); }), value(&x) {}
};

[[gnu::noinline]] void check_text(const Erased& x, const char* expected) {
    std::ostringstream out;
    x.print(out, x.value);
    CHECK(out.str() == expected);
}

[[gnu::noinline]] void check_hashes(const Erased& a, const Erased& b, bool alike) {
    std::ostringstream out;
    a.print(out, a.value);
    INFO(out.str());
    CHECK((a.hash(a.value) == b.hash(b.value)) == alike);
}

/// `x` is the floats in `numbers`. They count up from 1 in its text, and each is hashed by its value.
[[gnu::noinline]] void check_floats(const Erased& x, std::span<float> numbers, const char* text) {
    INFO(text);
    float count = 0;
    for (float& number : numbers) number = ++count;
    check_text(x, text);
    for (float& number : numbers) {
        const std::size_t before = x.hash(x.value);
        number = 0.0f;
        const std::size_t with_zero = x.hash(x.value);
        number = -0.0f;
        CHECK(with_zero != before);
        CHECK(with_zero == x.hash(x.value));
    }
}

template <Flat X>
void check_type(const char* text) {
    X x{};
    check_floats(x, {reinterpret_cast<float*>(&x), component_count<X>}, text);
}

/// The share of 2^15 buckets that 2^15 cells leave empty, the worse of the hash's lowest and highest bits.
double empty_share(const Vec3i& first, int step) {
    constexpr std::size_t count = 1U << 15U;
    std::vector<char> low(count), high(count);
    for (int i = 0; i < static_cast<int>(count); ++i) {
        const std::size_t hash = std::hash<Vec3i>()(first + Vec3i{i % 32, i / 32 % 32, i / 1024} * step);
        low[hash % count] = high[hash >> (8 * sizeof hash - 15)] = 1;
    }
    return static_cast<double>(
               std::max(std::count(low.begin(), low.end(), 0), std::count(high.begin(), high.end(), 0))) /
           count;
}

}  // namespace

TEST_CASE("text and hash of vectors and angles") {
    check_type<Anglef>("1 deg");
    check_type<Vec2f>("(1, 2)");
    check_type<Vec3f>("(1, 2, 3)");
    check_type<Vec4f>("(1, 2, 3, 4)");
    check_type<SinCos<float>>("SinCos{sin: 1, cos: 2}");
    check_type<Tangents<float>>("Tangents{tangent: (1, 2, 3), bitangent: (4, 5, 6)}");
    check_type<Polarf>("Polar{radius: 1, angle: 2 deg}");
    check_type<Cylindricalf>("Cylindrical{radius: 1, azimuth: 2 deg, height: 3}");
    check_type<Sphericalf>("Spherical{radius: 1, azimuth: 2 deg, elevation: 3 deg}");
}

TEST_CASE("text and hash of transforms") {
    check_type<Mat2f>("[(1, 3), (2, 4)]");
    check_type<Mat4f>("[(1, 5, 9, 13), (2, 6, 10, 14), (3, 7, 11, 15), (4, 8, 12, 16)]");
    check_type<Affine3f>("Affine{linear: [(1, 4, 7), (2, 5, 8), (3, 6, 9)], origin: (10, 11, 12)}");
    check_type<Quatf>("Quat{x: 1, y: 2, z: 3, w: 4}");
    check_type<AxisAnglef>("AxisAngle{axis: (1, 2, 3), angle: 4 deg}");
    check_type<SwingTwistf>("SwingTwist{swing: Quat{x: 1, y: 2, z: 3, w: 4}, twist: Quat{x: 5, y: 6, z: 7, w: 8}}");
    check_type<DualQuatf>("DualQuat{real: Quat{x: 1, y: 2, z: 3, w: 4}, dual: Quat{x: 5, y: 6, z: 7, w: 8}}");
    check_type<Posef>("Pose{translation: (1, 2, 3), rotation: Quat{x: 4, y: 5, z: 6, w: 7}}");
    check_type<Transformf>(
        "Transform{translation: (1, 2, 3), rotation: Quat{x: 4, y: 5, z: 6, w: 7}, scale: (8, 9, 10)}");
    check_type<PrincipalAxes<float>>("PrincipalAxes{axes: [(1, 4, 7), (2, 5, 8), (3, 6, 9)], values: (10, 11, 12)}");
    check_text(Axes::unreal(), "Axes{right: (0, 1, 0), up: (0, 0, 1), forward: (1, 0, 0)}");
    check_hashes(Axes::unreal(), Axes::unity(), false);

    const Eulerf euler{10_deg, 20_deg, 30_deg, EulerOrder::zxz};
    check_text(euler, "Euler{first: 10 deg, second: 20 deg, third: 30 deg, order: zxz}");
    check_hashes(euler, Eulerf{10_deg, 20_deg, 30_deg, EulerOrder::yxz}, false);
    check_text(EulerOrder::yzx, "yzx");
    check_text(EulerOrder{}, "invalid");
}

TEST_CASE("text and hash of shapes") {
    check_type<Linef>("Line{origin: (1, 2, 3), direction: (4, 5, 6)}");
    check_type<Ray2f>("Ray{origin: (1, 2), direction: (3, 4)}");
    check_type<Segment2f>("Segment{a: (1, 2), b: (3, 4)}");
    check_type<Planef>("Plane{normal: (1, 2, 3), d: 4}");
    check_type<Spheref>("Sphere{center: (1, 2, 3), radius: 4}");
    check_type<Triangle2f>("Triangle{a: (1, 2), b: (3, 4), c: (5, 6)}");
    check_type<Aabbf>("Aabb{min: (1, 2, 3), max: (4, 5, 6)}");
    check_type<Obbf>("Obb{center: (1, 2, 3), half_extents: (4, 5, 6), rotation: Quat{x: 7, y: 8, z: 9, w: 10}}");
    check_type<Capsule2f>("Capsule{a: (1, 2), b: (3, 4), radius: 5}");
}

TEST_CASE("a view is printed and hashed by its points, not by their address") {
    const Vec2f points[] = {{1, 2}, {3, 4}}, same[] = {{1, 2}, {3, 4}}, other[] = {{3, 4}, {1, 2}};
    check_text(PolygonViewf{points}, "PolygonView{points: [(1, 2), (3, 4)]}");
    check_text(HullView2f{}, "HullView{points: []}");
    check_hashes(PolygonViewf{points}, PolygonViewf{same}, true);
    check_hashes(HullView2f{points}, HullView2f{other}, false);
}

TEST_CASE("text and hash of the answers of queries") {
    check_type<RaySpan<float>>("RaySpan{enter: 1, exit: 2}");
    check_type<ClosestPoints<float, 2>>("ClosestPoints{on_a: (1, 2), on_b: (3, 4)}");
    check_type<Contact<float, 2>>("Contact{point: (1, 2), normal: (3, 4), depth: 5}");
    check_text(MeshPoint{{1, 2, 3}, 4, 5}, "MeshPoint{point: (1, 2, 3), distance: 4, index: 5}");
    check_text(Intersection<float, 2>{Meet::two_points, {1, 2}, {3, 4}, 5, 6, {{7, 8}, {9, 10}}},
               "Intersection{kind: two_points, point: (1, 2), second_point: (3, 4), t: 5, second_t: 6, "
               "line: Line{origin: (7, 8), direction: (9, 10)}}");

    const Hitf hit{true, 1, {2, 3, 4}, {5, 6, 7}, 8, 9};
    check_text(hit, "Hit{hit: true, t: 1, point: (2, 3, 4), normal: (5, 6, 7), u: 8, v: 9}");
    check_text(IndexedHit{hit, 10},
               "IndexedHit{hit: true, t: 1, point: (2, 3, 4), normal: (5, 6, 7), u: 8, v: 9, index: 10}");
    check_hashes(IndexedHit{hit, 10}, IndexedHit{hit, 11}, false);

    Hitf padded_with_ones;
    std::memset(static_cast<void*>(&padded_with_ones), 0xff, 4);
    padded_with_ones.hit = false;
    check_hashes(padded_with_ones, Hitf{}, true);
}

TEST_CASE("text and hash of cameras") {
    check_type<Viewportf>("Viewport{x: 1, y: 2, width: 3, height: 4}");
    check_type<Frustumf>("Frustum{planes: [Plane{normal: (1, 2, 3), d: 4}, Plane{normal: (5, 6, 7), d: 8}, "
                         "Plane{normal: (9, 10, 11), d: 12}, Plane{normal: (13, 14, 15), d: 16}, "
                         "Plane{normal: (17, 18, 19), d: 20}, Plane{normal: (21, 22, 23), d: 24}]}");
    check_text(Convention::opengl(),
               "Convention{handedness: right, clip_depth: minus_one_to_one, clip_y: up, reversed_z: false}");
    check_hashes(Convention::metal(), Convention::vulkan(), false);

    static constexpr Cameraf camera{Mat4f::translation({5, 6, 7}),
                                    Mat4f(),
                                    {1, 2, 3, 4},
                                    Convention::direct3d().with(ClipY::down).with_reversed_z()};
    check_text(camera,
               "Camera{view: [(1, 0, 0, 5), (0, 1, 0, 6), (0, 0, 1, 7), (0, 0, 0, 1)], "
               "projection: [(1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1)], "
               "viewport: Viewport{x: 1, y: 2, width: 3, height: 4}, "
               "convention: Convention{handedness: left, clip_depth: zero_to_one, clip_y: down, reversed_z: true}}");
}

TEST_CASE("text and hash of other scalar types") {
    check_text(Aabb2i{{-1, 2}, {3, 4}}, "Aabb{min: (-1, 2), max: (3, 4)}");
    check_text(Vec2<std::uint8_t>{65, 255}, "(65, 255)");
    check_text(Vec2<bool>{true, false}, "(true, false)");
    check_text(Vec2<F32x4>{F32x4(1, 2, 3, 4), F32x4(5)}, "(<1, 2, 3, 4>, <5, 5, 5, 5>)");
    check_text(F32x4(1, 2, 3, 4) < F32x4(2), "<true, false, false, false>");
    check_hashes(Vec2d{0.0, 1}, Vec2d{-0.0, 1}, true);
    check_hashes(Vec2d{1, 1}, Vec2d{1 + 0x1p-52, 1}, false);
    check_hashes(Vec2d{1, 1}, Vec2d{-1, -1}, false);
}

TEST_CASE("a stream's width and precision apply to each number, and the width is then used up") {
    std::ostringstream out;
    out << std::fixed << std::setprecision(1) << std::setw(5) << Polarf{1.26f, -3_deg} << 7;
    CHECK(out.str() == "Polar{radius:   1.3, angle:  -3.0 deg}7");
}

TEST_CASE("the cells of a grid spread over buckets as random keys do") {
    // Random keys leave 1/e = 0.368 of the buckets empty, with a standard deviation of 0.002.
    for (const int step : {1, 2, 16, 1024, 65536}) {
        INFO("step " << step);
        CHECK(empty_share({0, 0, 0}, step) < 0.38);
        CHECK(empty_share(Vec3i::splat(-16 * step), step) < 0.38);
    }
}
