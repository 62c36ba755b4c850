// Hulls with more corners than any polytope on the stack holds.
#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/effort.hpp"
#include "support/random.hpp"

#include <raum/query.hpp>

#include <cmath>
#include <numbers>
#include <vector>

using namespace raum;
using namespace raum::test;

namespace {

constexpr double turn = 2 * std::numbers::pi;

/// Points on the unit sphere at both poles and on rings of latitude, and the planes of the faces between them.
struct Globe {
    static constexpr int rings = 17, sides = 32;

    std::vector<Vec3d> points{{0, 1, 0}, {0, -1, 0}};
    std::vector<Planed> faces;
    double volume = 0;

    static Vec3d at(int ring, int side) {
        const double down = turn / 2 * ring / (rings + 1), round = turn * side / sides;
        return {std::sin(down) * std::cos(round), std::cos(down), std::sin(down) * std::sin(round)};
    }

    Globe() {
        for (int ring = 0; ring <= rings; ++ring) {
            for (int side = 0; side < sides; ++side) {
                if (ring > 0) points.push_back(at(ring, side));
                const Vec3d twice_area =
                    cross(at(ring + 1, side + 1) - at(ring, side), at(ring + 1, side) - at(ring, side + 1));
                faces.push_back(Planed::from_point_normal(at(ring, side), twice_area));
                volume += dot(twice_area, at(ring, side)) / 6;
            }
        }
    }
};

}  // namespace

TEST_CASE("a hull of 2,000 points spread evenly on a sphere has nearly its measures") {
    std::vector<Vec3f> points;
    for (int i = 0; i < 2000; ++i) {
        const double y = 1 - (i + 0.5) / 1000, angle = turn * i / std::numbers::phi;
        points.emplace_back(Vec3d{std::sqrt(1 - y * y) * std::cos(angle), y, std::sqrt(1 - y * y) * std::sin(angle)});
    }
    const float volume = volume_of(HullViewf{points});
    CHECK((volume > 4.17f && volume < 4.19f));
}

TEST_CASE("a hull of 546 corners, with repeated and inner points, has the volume of its faces") {
    Globe globe;
    REQUIRE(globe.volume > 4);
    Random random(8);
    for (int i = 0; i < 100; ++i) {
        const Vec3d extra = i % 2 == 0 ? globe.points[static_cast<std::size_t>(i)] : random.vector<Vec3d>() / 2;
        globe.points.insert(globe.points.begin() + random.integer(0, 500), extra);
    }
    CHECK(close_to(volume_of(HullViewd{globe.points}), globe.volume, 1e-13));
}

TEST_CASE("the depth of a point in a hull of 546 corners is that below its nearest face") {
    const Globe globe;
    const std::vector<Vec3f> narrow(globe.points.begin(), globe.points.end());
    Random random(9);
    for (int trial = 0; trial < with_effort(24); ++trial) {
        const Vec3f p = random.unit_vector<Vec3f>() * random.scalar<float>(0, trial % 2 == 0 ? 0.05 : 0.9);
        double depth = 1;
        for (const Planed& face : globe.faces) depth = std::min(depth, -signed_distance(face, Vec3d(p)));
        CAPTURE(p);
        REQUIRE(close_to(contact_between(p, HullViewf{narrow}).value().depth, depth, 2e-7));
        REQUIRE(close_to(signed_distance(HullViewd{globe.points}, Vec3d(p)), -depth, 1e-9));
    }
}

TEST_CASE("the depth of a point in a 2D hull of 700 corners is that below its nearest edge") {
    Random random(10);
    std::vector<Vec2d> points;
    for (int i = 0; i < 700; ++i) {
        const double angle = turn * (i + random.scalar<double>(0, 0.9)) / 700;
        points.emplace_back(std::cos(angle), std::sin(angle));
    }
    for (const Vec2d& p : {Vec2d{0, 0}, Vec2d{1e-6, -2e-6}, Vec2d{0.3, 0.1}}) {
        double depth = 1;
        for (std::size_t i = 0, j = points.size() - 1; i < points.size(); j = i++) {
            depth = std::min(depth, cross(normalize(points[i] - points[j]), p - points[j]));
        }
        CHECK(close_to(signed_distance(HullView2d{points}, p), -depth, 1e-9));
    }
}
