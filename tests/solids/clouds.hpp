// Sets of points for the tests of hulls.
#pragma once

#include "support/random.hpp"

#include <raum/solids.hpp>

#include <vector>

namespace raum::test {

using Cloud = std::vector<Vec3f>;

inline Quatf any_turn(Random& random) {
    return Quatf::from_xyzw(random.unit_vector<Vec4f>());
}

inline Cloud moved(const Posef& pose, Cloud cloud) {
    for (Vec3f& p : cloud) p = transform_point(pose, p);
    return cloud;
}

inline Cloud on_ellipsoid(Random& random, int count, const Vec3f& radii = Vec3f::one()) {
    Cloud cloud;
    for (int i = 0; i < count; ++i) cloud.push_back(random.unit_vector<Vec3f>() * radii);
    return cloud;
}

/// A lattice that fills the box from -half to half, in no order and with some points twice.
inline Cloud lattice(Random& random, int cells, const Vec3f& half) {
    Cloud cloud;
    const int side = cells + 1;
    for (int i = 0; i < side * side * side; ++i) {
        const Vec3f p = (Vec3f(Vec3i{i % side, i / side % side, i / side / side} * 2 - cells) / float(cells)) * half;
        for (int copies = random.integer(1, 2); copies > 0; --copies) {
            cloud.push_back(p);
            std::swap(cloud.back(), cloud[static_cast<std::size_t>(random.bits() % cloud.size())]);
        }
    }
    return cloud;
}

/// The corners of a regular prism of radius 1 about z.
inline Cloud prism(int sides, float half_height) {
    Cloud cloud;
    for (int i = 0; i < sides; ++i) {
        const double angle = 2 * pi<double> * i / sides;
        for (const float z : {-half_height, half_height})
            cloud.emplace_back(static_cast<float>(std::cos(angle)), static_cast<float>(std::sin(angle)), z);
    }
    return cloud;
}

/// A globe of parallels and meridians. At its lower pole, the points are 1e-16 apart.
inline Cloud globe(int parallels) {
    Cloud cloud;
    for (int i = 0; i <= parallels; ++i) {
        const double down = pi<double> * i / parallels;
        for (int j = 0; j < 2 * parallels; ++j) {
            const double round = pi<double> * j / parallels;
            cloud.emplace_back(
                Vec3d{std::sin(down) * std::cos(round), std::cos(down), std::sin(down) * std::sin(round)});
        }
    }
    return cloud;
}

/// Ordinary and awkward sets in turn. All but the first round are turned, and some are far from the origin.
inline Cloud any_cloud(Random& random, int number) {
    constexpr int kinds = 11;
    Cloud cloud;
    switch (number % kinds) {
    case 0: cloud = on_ellipsoid(random, random.integer(4, 70)); break;
    case 1: cloud = on_ellipsoid(random, random.integer(65, 200), {2, 0.3f, 1}); break;
    case 2: cloud = lattice(random, random.integer(1, 4), {1, 2, 0.5f}); break;
    case 3: cloud = prism(random.integer(3, 80), 0.5f); break;
    case 4: cloud = globe(random.integer(2, 9)); break;
    case 5: cloud = prism(random.integer(3, 100), 0); break;
    case 6: cloud = lattice(random, 4, {1, 0, 2}); break;
    case 7: cloud = lattice(random, 3, {0, 3, 0}); break;
    case 8: cloud = on_ellipsoid(random, 90, {1, 1e-6f, 1}); break;
    case 9: cloud = on_ellipsoid(random, 90, {1, 1e-6f, 1e-5f}); break;
    default:
        for (int i = 0; i < 200; ++i) cloud.emplace_back(random.vector<Vec3i>(-3, 3));
    }
    const float reaches[] = {0, 1, 1e3f, 1e5f};
    const int round = number / kinds;
    return round == 0 ? cloud : moved({random.vector<Vec3f>() * reaches[round % 4], any_turn(random)}, cloud);
}

}  // namespace raum::test
