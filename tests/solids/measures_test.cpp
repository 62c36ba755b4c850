#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/random.hpp"

#include <raum/interop/hash.hpp>
#include <raum/interop/io.hpp>
#include <raum/solids.hpp>

#include <sstream>

using namespace raum;
using namespace raum::literals;
using namespace raum::test;

TEST_CASE("a cylinder has the textbook's measures") {
    constexpr Cylinderd drum{{1, 2, 3}, {1, 6, 3}, 3};
    static_assert(center_of(drum) == Vec3d{1, 4, 3});
    static_assert(bounds_of(drum) == Aabbd{{-2, 2, 0}, {4, 6, 6}});
    CHECK(close_to(volume_of(drum), 36 * pi<double>, 1e-12));
    CHECK(close_to(area_of(drum), 42 * pi<double>, 1e-12));
    // m (3 r² + h²) / 12 across the axis, and m r² / 2 about it.
    CHECK(close_to(inertia_tensor(drum, 12), Mat3d::from_diagonal({43, 54, 43}), 1e-12));
    CHECK(close_to(bounding_sphere(drum), Sphered{{1, 4, 3}, std::sqrt(13.0)}, 1e-12));
    CHECK(expanded(drum, 1) == Cylinderd{{1, 1, 3}, {1, 7, 3}, 4});
    CHECK(expanded(drum, -5) == Cylinderd{{1, 4, 3}, {1, 4, 3}, 0});
    CHECK(close_to(bounds_of(Cylinderd{{0, 0, 0}, {3, 4, 0}, 5}), Aabbd{{-4, -3, -5}, {7, 7, 5}}, 1e-12));
}

TEST_CASE("a cone has the textbook's measures") {
    constexpr Coned hat{{0, 0, 4}, {0, 0, 0}, 3};
    static_assert(center_of(hat) == Vec3d{0, 0, 1});
    static_assert(bounds_of(hat) == Aabbd{{-3, -3, 0}, {3, 3, 4}});
    CHECK(close_to(volume_of(hat), 12 * pi<double>, 1e-12));
    CHECK(close_to(area_of(hat), 24 * pi<double>, 1e-12));
    // m (3 r² / 20 + 3 h² / 80) across the axis, and 3 m r² / 10 about it.
    CHECK(close_to(inertia_tensor(hat, 20), Mat3d::from_diagonal({39, 39, 54}), 1e-12));
    CHECK(close_to(bounding_sphere(hat), Sphered{{0, 0, 0.875}, 3.125}, 1e-12));
    CHECK(close_to(bounding_sphere(Coned{{0, 0, 1}, {0, 0, 0}, 3}), Sphered{{0, 0, 0}, 3}, 1e-12));
}

TEST_CASE("with equal ends a solid is a level disc, and with a negative radius it is empty") {
    constexpr Vec3f p{1, 2, 3};
    static_assert(bounds_of(Cylinderf{p, p, 1}) == Aabbf{{0, 2, 2}, {2, 2, 4}});
    static_assert(bounds_of(Conef{p, p, 1}) == Aabbf{{0, 2, 2}, {2, 2, 4}});
    constexpr Cylinderf none{{0, 0, 0}, p, -1};
    CHECK(bounds_of(none).is_empty());
    CHECK(volume_of(none) == 0);
    CHECK(area_of(Conef{{0, 0, 0}, p, -1}) == 0);
    CHECK(bounding_sphere(none) == Spheref{});
    CHECK(transformed(Affine3f::scaling(0.0f), none).radius < 0);
}

TEST_CASE("a transform that keeps a solid round moves it exactly") {
    const Transformd x{{1, 0, 0}, Quatd::rotation_z(Angled(90_deg)), {-2, 5, 2}};
    CHECK(close_to(transformed(x, Cylinderd{{0, 0, 0}, {0, 1, 0}, 3}), Cylinderd{{1, 0, 0}, {-4, 0, 0}, 6}, 1e-12));
    CHECK(close_to(transformed(x, Coned{{0, 0, 0}, {0, 1, 0}, 3}), Coned{{1, 0, 0}, {-4, 0, 0}, 6}, 1e-12));
}

TEMPLATE_TEST_CASE("the image of a solid and its bounding sphere enclose it", "", Cylinderd, Coned) {
    Random random(5);
    double most_outside = 0;
    for (int i = 0; i < 100; ++i) {
        const Vec3d a = random.vector<Vec3d>();
        const TestType solid{a, i % 10 == 0 ? a : random.vector<Vec3d>(), random.scalar<double>(0, 2)};
        const Affine3d x{Mat3d::from_columns(random.vector<Vec3d>(), random.vector<Vec3d>(), random.vector<Vec3d>()),
                         a};
        const TestType image = transformed(x, solid);
        REQUIRE(contains(bounding_sphere(solid), solid));
        for (int k = 0; k < 20; ++k) {
            const Vec3d p = transform_point(x, support_point(solid, random.unit_vector<Vec3d>()));
            most_outside = max(most_outside, signed_distance(image, p));
        }
    }
    CHECK(most_outside < 1e-13);
}

TEST_CASE("solids are printed and hashed") {
    std::ostringstream text;
    text << Cylinderf{{0, 0, 0}, {0, 1, 0}, 2} << Conef{{0, 0, 0}, {0, 1, 0}, 2};
    CHECK(text.str() ==
          "Cylinder{a: (0, 0, 0), b: (0, 1, 0), radius: 2}Cone{apex: (0, 0, 0), base: (0, 1, 0), radius: 2}");
    CHECK(std::hash<Conef>{}({{0, 0, 0}, {0, 1, 0}, 2}) != std::hash<Conef>{}({{0, 0, 0}, {0, 1, 0}, 3}));
}
