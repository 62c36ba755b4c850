#include "clouds.hpp"
#include "stops_with.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/effort.hpp"

#include <raum/interop/hash.hpp>
#include <raum/interop/io.hpp>

#include <algorithm>
#include <limits>
#include <sstream>

using namespace raum;
using namespace raum::literals;
using namespace raum::test;

namespace {

template <class Hull>
concept CanPlace = requires(Hull&& hull) { placed(Posef{}, static_cast<Hull&&>(hull)); };
static_assert(CanPlace<const ConvexHull&> && !CanPlace<decltype(*ConvexHull::build({}))>);
static_assert(sizeof(placed(Posef{}, std::declval<const ConvexHull&>())) <= sizeof(Posef) + 2 * sizeof(void*));

double rounding_of(const Cloud& cloud) {
    const Aabbf box = bounds_of(cloud);
    return 0x1p-23 * length(Vec3d(component_max(abs(box.min), abs(box.max))));
}

/// The greatest height of a point over a plane of the hull.
double most_outside(const ConvexHull& hull, const Cloud& cloud) {
    double most = 0;
    for (const Planef& plane : hull.planes()) {
        for (const Vec3f& p : cloud) most = std::max(most, signed_distance(Planed(plane), Vec3d(p)));
    }
    return most;
}

/// The greatest distance of a corner from the plane of its face.
double most_off_face(const ConvexHull& hull) {
    double most = 0;
    for (std::size_t f = 0; f < hull.planes().size(); ++f) {
        for (const std::uint32_t corner : hull.face(f))
            most = std::max(most, abs(signed_distance(Planed(hull.planes()[f]), Vec3d(hull.vertices()[corner]))));
    }
    return most;
}

/// The volume that the outlines of the faces enclose.
double volume_by_faces(const ConvexHull& hull) {
    const auto corner = [&](std::uint32_t i) { return Vec3d(hull.vertices()[i]) - Vec3d(hull.vertices()[0]); };
    double sum = 0;
    for (std::size_t f = 0; f < hull.planes().size(); ++f) {
        const auto face = hull.face(f);
        for (std::size_t i = 2; i < face.size(); ++i)
            sum += triple_product(corner(face[0]), corner(face[i - 1]), corner(face[i])) / 6;
    }
    return sum;
}

}  // namespace

TEST_CASE("the hull of a lattice is a box with the textbook's measures") {
    Random random(1);
    const auto hull = ConvexHull::build(moved({{1, 2, 3}, {}}, lattice(random, 4, {1, 2, 3})));
    REQUIRE(hull);
    CHECK(hull->vertices().size() == 8);
    REQUIRE(hull->planes().size() == 6);
    for (std::size_t f = 0; f < 6; ++f) CHECK(hull->face(f).size() == 4);
    CHECK(std::ranges::count(hull->planes(), Planef{{0, 1, 0}, -4}) == 1);
    CHECK(bounds_of(*hull) == Aabbf{{0, 0, 0}, {2, 4, 6}});
    CHECK(close_to(volume_of(*hull), 48.0f));
    CHECK(close_to(area_of(*hull), 88.0f));
    CHECK(close_to(center_of(*hull), {1, 2, 3}));
    CHECK(close_to(inertia_tensor(*hull, 12), Mat3f::from_diagonal({52, 40, 20})));
    CHECK(close_to(bounding_sphere(*hull), Spheref{{1, 2, 3}, std::sqrt(14.0f)}));
    CHECK(contains(Aabbf{{0, 0, 0}, {2, 4, 6}}, *hull));

    // Mirrored and stretched to sides of 4, 4 and 6, then turned so that the longest lies along x.
    const auto body = placed(Transformf{{10, 0, 0}, Quatf::rotation_y(90_deg), {-2, 1, 1}}, *hull);
    CHECK(&body.shape() == &*hull);
    CHECK(close_to(bounds_of(body), Aabbf{{10, 0, 0}, {16, 4, 4}}));
    CHECK(close_to(volume_of(body), 96.0f));
    CHECK(close_to(area_of(body), 128.0f));
    CHECK(close_to(center_of(body), {13, 2, 2}));
    CHECK(close_to(inertia_tensor(body, 12), Mat3f::from_diagonal({32, 52, 52})));
}

TEST_CASE("faces that only rounding has bent are merged, at any scale and far from the origin") {
    Random random(2);
    for (int i = 0; i < with_effort(24) + 6; ++i) {
        CAPTURE(i);
        const float scale = i % 2 == 0 ? 0x1p-60f : 0x1p60f;
        const Posef pose{random.vector<Vec3f>() * (i % 3 == 0 ? 0.0f : 1000.0f), any_turn(random)};
        Cloud box = moved(pose, lattice(random, 1 + i % 4, {1, 2, 0.5f}));
        for (Vec3f& p : box) p *= scale;
        const ConvexHull cut = *ConvexHull::build(box);
        CHECK(cut.planes().size() == 6);
        CHECK(cut.vertices().size() == 8);

        const ConvexHull drum = *ConvexHull::build(moved(pose, prism(12, 1)));
        CHECK(drum.planes().size() == 14);
        CHECK(drum.vertices().size() == 24);

        const ConvexHull sheet = *ConvexHull::build(moved(pose, lattice(random, 3, {1, 0, 2})));
        CHECK(sheet.planes().size() == 2);
        CHECK(sheet.vertices().size() == 4);

        const ConvexHull rod = *ConvexHull::build(moved(pose, lattice(random, 3, {0, 0, 2})));
        CHECK(rod.planes().empty());
        CHECK(rod.vertices().size() == 2);
    }
}

TEST_CASE("a hull holds every point, and its faces bound it") {
    Random random(3);
    for (int i = 0; i < with_effort(22) + 22; ++i) {
        CAPTURE(i);
        const Cloud cloud = any_cloud(random, i);
        const ConvexHull hull = *ConvexHull::build(cloud);
        const double rounding = rounding_of(cloud);
        CHECK(bounds_of(hull) == bounds_of(cloud));
        CHECK(std::ranges::all_of(cloud, [&](const Vec3f& p) { return contains(hull, p); }));
        CHECK(std::ranges::all_of(hull.vertices(), [&](const Vec3f& v) { return std::ranges::count(cloud, v) > 0; }));
        CHECK(most_outside(hull, cloud) <= rounding * 0x1p-8);
        CHECK(most_off_face(hull) <= 8 * rounding);
        CHECK(close_to(volume_by_faces(hull), volume_of(hull), 8 * rounding * double{area_of(hull)} + 1e-12));

        // A view finds its edges by gift wrapping, which shares nothing with Quickhull.
        const HullViewf view{cloud};
        if (cloud.size() <= 100) {
            const float volume = volume_of(view);
            CHECK(relatively_close_to(volume_of(hull), volume, 64));
            if (volume > 0.01f) CHECK(relatively_close_to(inertia_tensor(hull, 2), inertia_tensor(view, 2), 4));
        }

        double shortfall = 0;
        for (int k = 0; k < 40; ++k) {
            const auto faces = hull.planes();
            const Vec3f direction =
                k % 2 == 0 && !faces.empty()
                    ? faces[static_cast<std::size_t>(random.bits() % faces.size())].normal * random.scalar<float>()
                    : random.vector<Vec3f>();
            const Vec3d gap = Vec3d(support_point(view, direction)) - Vec3d(support_point(hull, direction));
            shortfall = std::max(shortfall, dot(gap, Vec3d(direction)));
        }
        CHECK(shortfall <= rounding * 0x1p-20);
    }
}

TEST_CASE("a hull of very many points is as exact as a small one") {
    // They are enough to be sorted first, and to be added in both orders.
    Random random(4);
    Cloud cloud = on_ellipsoid(random, 5000);
    for (int i = 0; i < 46'000; ++i) cloud.push_back(cloud[random.bits() % 5000] * 0.125f);
    const ConvexHull hull = *ConvexHull::build(cloud);
    CHECK(hull.vertices().size() == 5000);
    CHECK(close_to(volume_by_faces(hull), volume_of(hull), 1e-5));
    const HullViewf shell{std::span(cloud).first(5000)};
    for (int i = 0; i < 20; ++i) {
        const auto direction = random.vector<Vec3f>();
        CHECK(support_point(hull, direction) == support_point(shell, direction));
    }
}

TEST_CASE("a hull of no points, one or two is a shape like any other") {
    const Rayf ray{{1, 2, -5}, {0, 0, 1}};
    const ConvexHull none = *ConvexHull::build({});
    CHECK(none == ConvexHull{});
    CHECK(bounds_of(none).is_empty());
    CHECK_FALSE(raycast(ray, none));
    CHECK_FALSE(contains(none, Vec3f{}));

    ConvexHull one = *ConvexHull::build(Cloud(5, Vec3f{1, 2, 3}));
    CHECK(one.vertices().size() == 1);
    CHECK(center_of(one) == Vec3f{1, 2, 3});
    CHECK(volume_of(one) == 0);
    CHECK(close_to(raycast(ray, one).t, 8.0f));
    std::ostringstream text;
    text << one;
    CHECK(text.str() == "ConvexHull{vertices: [(1, 2, 3)]}");

    const ConvexHull copy = one;
    const ConvexHull taken = std::move(one);
    CHECK(copy == taken);
    CHECK(std::hash<ConvexHull>{}(copy) == std::hash<ConvexHull>{}(taken));
    CHECK_FALSE(raycast(ray, one));  // NOLINT(bugprone-use-after-move,clang-analyzer-cplusplus.Move): it is empty

    const ConvexHull rod = *ConvexHull::build(Cloud{{1, 1, 1}, {3, 3, 3}, {0, 0, 0}, {2, 2, 2}});
    CHECK(rod.vertices().size() == 2);
    CHECK(close_to(closest_point(rod, {9, 0, 9}), {3, 3, 3}));
}

TEST_CASE("a hull reads strided points, and refuses bad ones with their place") {
    struct Vertex {
        float position[3];
        float weight;
    };
    Vertex vertices[] = {{{0, 0, 0}, 9}, {{1, 0, 0}, 9}, {{0, 2, 0}, 9}, {{0, 0, 3}, 9}};
    const auto positions = strided(&vertices[0].position, 4, sizeof(Vertex));
    CHECK(close_to(volume_of(*ConvexHull::build(positions)), 1.0f));

    for (const float bad : {std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::infinity()}) {
        vertices[2].position[1] = bad;
        const auto hull = ConvexHull::build(positions);
        REQUIRE_FALSE(hull);
        CHECK(hull.error().fault() == HullFault::point_not_finite);
        CHECK(hull.error().place() == 2);
        CHECK(std::string(hull.error().message()) == "point 2 of 4 is not finite");
    }
    const auto vast = ConvexHull::build(strided(&vertices[0].position, ConvexHull::max_points + 1, sizeof(Vertex)));
    CHECK(vast.error().fault() == HullFault::too_many_points);
    CHECK(stops_with([&] { static_cast<void>(vast->planes()); },
                     "ConvexHull::build: nothing was built: too many points: 100000001, and the limit is 100000000"));
    CHECK(stops_with([] { static_cast<void>(ConvexHull{}.face(4)); }, "it is 4, and there are 0 faces"));
}

TEST_CASE("a face with very many corners supports with those that span it") {
    // A square, of which one corner is rounded off with 300 points.
    Cloud cloud{{-9, -9, 1}, {1, -9, 1}, {-9, 1, 1}, {0, 0, -5}};
    for (const Vec3f& p : prism(1200, 1)) {
        if (min_component(p) >= 0) cloud.push_back(p);
    }
    const ConvexHull hull = *ConvexHull::build(cloud);
    detail::SupportingFace face;
    detail::Traits<ConvexHull>::supporting_face(hull, normalize(Vec3d{0.01, 0, 1}), face);
    REQUIRE(face.count == detail::SupportingFace::capacity);
    // Halving the arc four times leaves sixteen chords, each this far from it.
    const double sagitta = 1 - std::cos(pi<double> / 64);
    const Cloud corners(std::begin(face.corners), std::end(face.corners));
    CHECK(std::ranges::all_of(
        cloud, [&](const Vec3f& p) { return p.z < 0 || double{distance(HullViewf{corners}, p)} <= sagitta; }));
}
