// Points are counted in the cells of a grid, beside those of a reference, and the two must pass a chi-squared test. The
// reference for an inside is rejection sampling. That for a boundary is where uniform lines enter the shape (Cauchy and
// Crofton).
#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/random.hpp"

#include <raum/sampling.hpp>
#include <raum/solids.hpp>

#include <cmath>
#include <functional>
#include <vector>

using namespace raum;
using namespace raum::test;

namespace {

using Source = std::function<Vec3d(Random&)>;

/// Every shape here is within this of the origin.
constexpr double reach = 2;

/// The grid is turned, so that no face lies along a wall.
std::vector<double> counts_of(const Source& source, int samples, std::uint64_t seed) {
    Random random(seed);
    std::vector<double> counts(125);
    const auto cell = [](double x) { return static_cast<std::size_t>(std::fmin(std::fmax(x * 1.7 + 2.4, 0), 4)); };
    for (int i = 0; i < samples; ++i) {
        const Vec3d p = source(random);
        if (!is_finite(p)) FAIL("a point is not finite");
        ++counts[cell(0.96 * p.x + 0.28 * p.y) * 25 + cell(0.96 * p.y - 0.28 * p.x) * 5 + cell(p.z + 0.1 * p.x)];
    }
    return counts;
}

/// How many standard deviations chi-squared is above its mean.
double surprise(const Source& source, const Source& expected, int samples = 2500) {
    const std::vector<double> a = counts_of(source, samples, 1), b = counts_of(expected, samples, 2);
    double sum = 0, cells = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        if (a[i] + b[i] == 0) continue;
        sum += (a[i] - b[i]) * (a[i] - b[i]) / (a[i] + b[i]);
        ++cells;
    }
    return (sum - cells) / std::sqrt(2 * cells);
}

constexpr double too_surprising = 4;

/// Negative inside a shape, and outside at most the distance to it.
using Field = std::function<double(const Vec3d&)>;

Field box_field(const Vec3d& center, const Vec3d& half, const Quatd& turn = {}) {
    const Mat3d back = Mat3d::rotation(conjugate(turn));
    return [=](const Vec3d& p) { return max_component(abs(back * (p - center)) - half); };
}

/// `profile` takes the distances along the axis and from it, and the length of the axis.
Field revolved_field(const Vec3f& a, const Vec3f& b, double (*profile)(double, double, double)) {
    const Vec3d start(a), axis = normalize(Vec3d(b) - start);
    const double height = distance(start, Vec3d(b));
    return [=](const Vec3d& p) {
        const Vec3d offset = p - start;
        const double along = dot(offset, axis);
        return profile(along, std::sqrt(std::fmax(dot(offset, offset) - along * along, 0)), height);
    };
}

double capsule_profile(double along, double aside, double height) {
    return std::hypot(std::fmax(std::fmax(-along, along - height), 0), aside) - 0.875;
}

/// A shape with its type erased. 2D shapes have z = 0.
struct Subject {
    int dimension;
    std::function<Vec3d(const Vec3d&)> in, on;
    Field field;

    [[nodiscard]] bool holds(const Vec3d& p) const { return field(p) <= 0; }
    [[nodiscard]] Vec3d direction(Random& random) const {
        return dimension == 3 ? random.unit_vector<Vec3d>() : Vec3d{random.unit_vector<Vec2d>(), 0};
    }
    [[nodiscard]] Vec3d in_space(Random& random) const {
        return {random.scalar<double>() * reach, random.scalar<double>() * reach,
                dimension == 3 ? random.scalar<double>() * reach : 0};
    }
};

template <detail::Shape S>
Subject subject_of(const S& shape, const Field& field) {
    constexpr int n = detail::dimension_of<S>;
    const auto fewer = [](const Vec3d& u) {
        if constexpr (n == 2)
            return static_cast<float>(u.x);
        else
            return Vec2f(u.xy());
    };
    return {n, [=](const Vec3d& u) { return detail::widen(point_in(shape, detail::narrow<float, n>(u))); },
            [=](const Vec3d& u) { return detail::widen(point_on(shape, fewer(u))); }, field};
}

void check_inside(const Subject& s, int samples = 2500) {
    const auto rejection = [&](Random& random) {
        for (;;) {
            if (const Vec3d p = s.in_space(random); s.holds(p)) return p;
        }
    };
    CHECK(surprise([&](Random& r) { return s.in(r.vector<Vec3d>(0, 1)); }, rejection, samples) < too_surprising);
    Random random(3);
    int outside = 0;
    for (int i = 0; i < samples / 20; ++i) outside += !s.holds(s.in(random.vector<Vec3d>(0.001, 0.999)));
    CHECK(outside == 0);
}

/// For a convex shape about the origin.
void check_sampling(const char* name, const Subject& s, int samples = 2500) {
    INFO(name);
    check_inside(s, samples);
    const auto crossing = [&](Random& random) {
        for (;;) {
            const Vec3d way = s.direction(random);
            // A uniform point on a sphere, with a direction of cosine density, makes a uniform line.
            Vec3d p = s.direction(random);
            const double cosine = -dot(p, way);
            if (abs(cosine) < random.scalar<double>(0, 1)) continue;
            for (p *= cosine > 0 ? reach : -reach; dot(p, p) < 1.01 * reach * reach;) {
                const double gap = s.field(p);
                if (gap < 2e-3) return p;
                p += way * gap;
            }
        }
    };
    CHECK(surprise([&](Random& r) { return s.on(r.vector<Vec3d>(0, 1)); }, crossing, samples) < too_surprising);

    // The ends of the range, and numbers beyond it, are no exception.
    Random random(4);
    int astray = 0;
    for (int i = 0; i < samples / 40; ++i) {
        const auto u = i % 2 == 0 ? random.vector<Vec3d>(-0.5, 1.5) : Vec3d(random.vector<Vec3i>(0, 4)) / 4;
        astray += !s.holds(s.in(u) * 0.9999) || !s.holds(s.on(u) * 0.9999) || s.holds(s.on(u) * 1.0001);
    }
    CHECK(astray == 0);
}

constexpr Vec3f tail{-0.7f, -0.5f, -0.3f}, head{0.4f, 0.6f, 0.2f};
constexpr Aabbf crate{{-1.4f, -0.5f, -0.9f}, {1.2f, 0.4f, 0.8f}};
constexpr Triangle2f sail{{-1.5f, -1}, {1.7f, -0.2f}, {-0.5f, 1.2f}};

Field crate_field() {
    return box_field({-0.1, -0.05, -0.05}, {1.3, 0.45, 0.85});
}

double sail_field(const Vec3d& p) {
    const auto beyond = [&](const Vec2f& a, const Vec2f& b) {
        const double x = double{b.x} - double{a.x}, y = double{b.y} - double{a.y};
        return ((p.x - double{a.x}) * y - (p.y - double{a.y}) * x) / std::hypot(x, y);
    };
    return std::fmax(beyond(sail.a, sail.b), std::fmax(beyond(sail.b, sail.c), beyond(sail.c, sail.a)));
}

double ball_field(const Vec3d& p) {
    return std::hypot(p.x - 0.25, p.y, p.z) - 1.5;
}

}  // namespace

TEST_CASE("the test of distributions can tell a small bias") {
    const auto ball = [](double power) {
        return [=](Random& r) {
            const auto direction = r.unit_vector<Vec3d>();
            return direction * (1.5 * std::pow(r.scalar<double>(0, 1), power));
        };
    };
    CHECK(surprise(ball(1 / 3.0), ball(1 / 3.0)) < too_surprising);
    CHECK(surprise(ball(1 / 2.0), ball(1 / 3.0)) > too_surprising);
}

TEST_CASE("points in and on solids are uniform") {
    check_sampling("sphere", subject_of(Spheref{{0.25f, 0, 0}, 1.5f}, ball_field));
    check_sampling("box", subject_of(crate, crate_field()));
    const Obbf box{{0.1f, 0, 0}, {0.5f, 1.3f, 0.9f}, Quatf::rotation(head, 50_deg)};
    check_sampling("oriented box", subject_of(box, box_field({0.1, 0, 0}, {0.5, 1.3, 0.9}, Quatd(box.rotation))));
    check_sampling("capsule", subject_of(Capsulef{tail, head, 0.875f}, revolved_field(tail, head, capsule_profile)));
    const auto cylinder = [](double along, double aside, double height) {
        return std::fmax(std::fmax(-along, along - height), aside - 1.25);
    };
    check_sampling("cylinder", subject_of(Cylinderf{tail, head, 1.25f}, revolved_field(tail, head, cylinder)));
    const auto cone = [](double along, double aside, double height) {
        return std::fmax(along - height, (aside * height - 1.5 * along) / std::hypot(height, 1.5));
    };
    check_sampling("cone", subject_of(Conef{tail * 2, head, 1.5f}, revolved_field(tail * 2, head, cone)));
}

TEST_CASE("points in and on flat shapes are uniform") {
    check_sampling("circle", subject_of(Circlef{{0.25f, 0}, 1.5f}, ball_field));
    check_sampling("box", subject_of(Aabb2f{crate.min.xy(), crate.max.xy()}, crate_field()));
    check_sampling("oriented box", subject_of(Obb2f{{0.1f, 0}, {0.5f, 1.5f}, 50_deg},
                                              box_field({0.1, 0, 0}, {0.5, 1.5, 9}, Quatd::rotation_z(50_deg))));
    check_sampling("capsule", subject_of(Capsule2f{tail.xy(), head.xy(), 0.875f},
                                         revolved_field({tail.xy(), 0}, {head.xy(), 0}, capsule_profile)));
    check_sampling("triangle", subject_of(sail, sail_field));
}

TEST_CASE("points of hulls are uniform, whatever other points they were given") {
    std::vector<Vec3f> points{{0, 0, 0}, {0, 0.4f, 0.8f}};
    for (const Vec3f& corner : corners_of(crate)) points.push_back(corner);
    check_sampling("view", subject_of(HullViewf{points}, crate_field()), 150);
    check_sampling("hull", subject_of(*ConvexHull::build(points), crate_field()), 1500);
    const Vec2f flat[] = {sail.b, {0, 0}, sail.a, sail.c};
    check_sampling("2D", subject_of(HullView2f{flat}, sail_field), 500);

    const Vec3f slanted[] = {{0, 0, 0}, {3, 0, 1}, {3, 1, 1.1f}, {0, 1, 0.1f}};
    Vec3f mean{};
    for (int i = 0; i < 64; ++i)
        mean += point_in(HullViewf{slanted}, (Vec3f(Vec3i{i, i * 27 % 64, i * 11 % 64}) + 0.5f) / 64) / 64;
    CHECK(close_to(mean, Vec3f{1.5f, 0.5f, 0.55f}, 0.1L));
    const Vec3f line[] = {{1, 1, 1}, {4, 4, 4}, {0, 0, 0}};
    CHECK(point_in(HullViewf{line}, {0.75f, 0, 0}) == Vec3f{3, 3, 3});
    CHECK((point_on(HullViewf{}, {0, 0}) == Vec3f{} && point_in(ConvexHull(), {0, 0, 0}) == Vec3f{}));
}

TEST_CASE("points of concave polygons are uniform") {
    static constexpr Vec2f comb[] = {{-1.8f, -1.5f}, {-1.6f, 1.7f}, {-0.8f, -0.5f}, {0, 1.2f}, {0.5f, 1.2f},
                                     {0.3f, -1},     {1.8f, 1.9f},  {1.5f, -1.5f},  {0, -1.1f}};
    constexpr PolygonViewf polygon{comb};
    const Subject s =
        subject_of(polygon, [=](const Vec3d& p) { return detail::crosses_odd(polygon, p.xy()) ? -1 : 1; });
    check_inside(s, 2000);

    // A square's numbers are its coordinates, in either winding and far from the origin.
    static constexpr Vec2d square[] = {{1e9, 0}, {1e9, 4}, {1e9 + 4, 4}, {1e9 + 4, 0}};
    STATIC_REQUIRE(point_in(PolygonViewd{square}, {0.25, 0.75}) == Vec2d{1e9 + 1, 3});
    static constexpr Vec2f wedge[] = {{0, 0}, {4, 0}, {4, 3}};
    STATIC_REQUIRE(point_on(PolygonViewf{wedge}, 0.5f) == Vec2f{4, 2});
    CHECK(close_to(point_in(PolygonViewf{wedge}, {0.5f, 0.75f}), Vec2f{3, 1.5f}));
    CHECK(point_in(PolygonViewf{std::span(wedge, 2)}, {0.25f, 0.5f}) == Vec2f{2, 0});
    CHECK(point_in(PolygonViewf{}, {0.5f, 0.5f}) == Vec2f{});
    CHECK(!is_finite(point_in(polygon, {0.5f, std::nanf("")})));
    CHECK(!is_finite(point_on(polygon, std::nanf(""))));
}

TEST_CASE("points of a polygon that crosses itself are uniform by the even-odd rule") {
    // The lobes meet at (1.2, 0.8), and have areas of 1.2 and 19.2. The points are a Fibonacci lattice.
    static constexpr Vec2f bow_tie[] = {{0, 0}, {6, 4}, {6, -4}, {0, 2}};
    int in_lesser = 0;
    for (int i = 0; i < 2584; ++i) {
        const Vec2f u = (Vec2f(Vec2i{i, i * 1597 % 2584}) + 0.5f) / 2584;
        in_lesser += point_in(PolygonViewf{bow_tie}, u).x < 1.2f ? 1 : 0;
    }
    CHECK(std::abs(in_lesser - 2584 / 17) <= 4);

    // Lobes whose signed areas cancel, and that cross at a corner: an eighth of the area is below y = -0.5.
    static constexpr Vec2d pinched[] = {{-2, -1}, {0, 0}, {2, 1}, {2, -1}, {0, 0}, {-2, 1}};
    STATIC_REQUIRE(approx_equal(point_in(PolygonViewd{pinched}, {0.25, 0.125}), Vec2d{-1.5, -0.5}, 1e-14));

    Random random(6);
    for (const std::size_t count : {5U, 9U}) {
        std::vector<Vec2f> scribble(count);
        for (Vec2f& p : scribble) p = random.vector<Vec2f>(-1.9, 1.9);
        scribble[1].y = scribble[0].y;
        const PolygonViewf polygon{scribble};
        check_inside(subject_of(polygon, [=](const Vec3d& p) { return detail::crosses_odd(polygon, p.xy()) ? -1 : 1; }),
                     800);
    }
}

TEST_CASE("directions and rotations have their distributions") {
    const auto even = [](Random& r) { return r.unit_vector<Vec3d>(); };
    CHECK(surprise([](Random& r) { return uniform_direction(r.vector<Vec2d>(0, 1)); }, even) < too_surprising);
    for (const Vec3d normal : {Vec3d{0, 0, -1}, Vec3d{0.6, 0.8, 0}}) {
        const auto lambertian = [&](Random& r) { return normalize(normal + r.unit_vector<Vec3d>()); };
        CHECK(surprise([&](Random& r) { return cosine_direction(normal * 3, r.vector<Vec2d>(0, 1)); }, lambertian) <
              too_surprising);
    }
    const auto turn = [](Random& r) { return uniform_rotation(r.vector<Vec3d>(0, 1)); };
    CHECK(surprise([&](Random& r) { return to_rotation_vector(turn(r)) / 2; },
                   [](Random& r) { return to_rotation_vector(r.unit_vector<Quatd>()) / 2; }) < too_surprising);

    Random random(5);
    float off = 0;
    for (int i = 0; i < 300; ++i) {
        const auto u = random.vector<Vec3f>(-0.1, 1.1);
        const Vec4f lengths{length(uniform_direction(u.xy())), length(cosine_direction(head, u.xy())),
                            length(cosine_direction(head.xy(), u.x)), length(uniform_rotation(u))};
        off = component_max(max_component(abs(lengths - 1)), off);
    }
    CHECK(off < 4e-7f);
    // In 2D the sine is uniform.
    CHECK(close_to(cosine_direction(Vec2f{2, 0}, 0.8f), Vec2f{0.8f, 0.6f}));
    STATIC_REQUIRE(cosine_direction(Vec3f{}, {0, 0}) == Vec3f{0, 1, 0});
}

TEMPLATE_TEST_CASE("the radius in a ball is the cube root", "", float, double) {
    using T = TestType;
    Random random(6);
    T worst = 0;
    for (int i = 0; i < 500; ++i) {
        const T u = std::ldexp(random.scalar<T>(0.5, 1), -random.integer(0, 100));
        worst = component_max(abs(point_in(Sphere<T>{{}, 1}, {0, 0, u}).z / std::cbrt(u) - 1), worst);
    }
    CHECK(worst < 4 * std::numeric_limits<T>::epsilon());
    STATIC_REQUIRE(point_in(Sphere<T>{{1, 2, 3}, 1}, {0, 0, 0}) == Vec3<T>{1, 2, 3});
}

TEST_CASE("degenerate, empty, vast and placed shapes have points") {
    constexpr Vec3f u{0.25f, 0.5f, 0.75f};
    STATIC_REQUIRE(point_in(Spheref{head, -1}, u) == head);
    STATIC_REQUIRE(point_on(Aabbf::empty(), u.xy()) == Vec3f{});
    STATIC_REQUIRE(point_on(Obbf{head, {1, -1, 1}}, u.xy()) == head);
    STATIC_REQUIRE(point_on(Aabbf{{0, 0, 0}, {0, 8, 0}}, u.xy()) == Vec3f{0, 2, 0});
    STATIC_REQUIRE(point_on(Capsulef{{0, 0, 0}, {0, 8, 0}, 0}, u.xy()) == Vec3f{0, 2, 0});
    STATIC_REQUIRE(point_in(Capsulef{head, head, 0}, u) == head);
    STATIC_REQUIRE(point_on(Segmentf{{0, 0, 0}, {0, 8, 0}}, 0.25) == Vec3f{0, 2, 0});
    STATIC_REQUIRE(point_on(Trianglef{head, head, head}, u.xy()) == head);
    CHECK(point_in(Conef{{0, 1, 0}, {0, 1, 0}, 2}, {0.1f, 0.25f, 0}) == Vec3f{1, 1, 0});
    CHECK(is_finite(point_on(Aabbf{Vec3f::splat(-3e38f), Vec3f::splat(3e38f)}, u.xy())));
    for (const float scale : {0x1p-100f, 0x1p100f}) {
        CHECK(point_on(Conef{tail * scale, head * scale, scale}, u.xy()) / scale ==
              point_on(Conef{tail, head, 1}, u.xy()));
        CHECK(point_on(Aabbf{tail * scale, head * scale}, u.xy()) / scale == point_on(Aabbf{tail, head}, u.xy()));
    }
    constexpr Aabbf cube{{0, 0, 0}, {1, 1, 1}};
    STATIC_REQUIRE(point_in(placed(Affine3f::scaling({4, 2, -4}), cube), u) == Vec3f{1, 1, -3});
    STATIC_REQUIRE(point_on(placed(Posef{{5, 0, 0}}, cube), {0, 0}) == Vec3f{5, 0, 0});

    constexpr Vec3d eye{1e12, 0, 0};
    STATIC_REQUIRE(relative_to(eye, Cylinderd{eye + 0.5, eye + 2, 3}) == Cylinderf{Vec3f::splat(0.5f), {2, 2, 2}, 3});
    STATIC_REQUIRE(relative_to(eye, Coned{eye + 0.5, eye + 2, 3}) == Conef{Vec3f::splat(0.5f), {2, 2, 2}, 3});
    STATIC_REQUIRE(relative_to(eye, placed(Posed{eye + 1}, Aabbd(cube))) == placed(Posef{{1, 1, 1}}, cube));
}
