// Sweeps from ordinary input to hard input, across the bound at which each query leaves its quick route.
#include "base/inputs.hpp"
#include "geometry/reference.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/worst.hpp"

#include <raum/query.hpp>

using namespace raum;
using namespace raum::test;

namespace {

/// A power of two: 1 in half of the draws, and else up to 2^70 either way in float, and 2^560 in double.
template <Floating T>
double ordinary_or_extreme(Random& random) {
    const int most = std::is_same_v<T, float> ? 70 : 560;
    return random.integer(0, 1) == 0 ? 1 : std::ldexp(1.0, random.integer(-most, most));
}

/// 1 plus or minus a share between 1/2 and one rounding.
template <Floating T>
T about_one(Random& random) {
    const T share = std::ldexp(T(0.5), -random.integer(0, std::numeric_limits<T>::digits - 1));
    return random.integer(0, 1) == 0 ? 1 + share : 1 - share;
}

}  // namespace

TEMPLATE_TEST_CASE("a ray is right about a sphere that it nearly grazes or nearly starts on, at any size and speed", "",
                   float, double) {
    using T = TestType;
    Random random(31);
    Worst<T> off_surface;
    int wrong = 0;
    for (int i = 0; i < 20000; ++i) {
        const double size = ordinary_or_extreme<T>(random);
        const double speed = ordinary_or_extreme<T>(random);
        if (std::abs(std::log2(size) - std::log2(speed)) > 90) continue;
        const Vec3<T> ahead = random.unit_vector<Vec3<T>>();
        const Vec3<T> aside = any_orthogonal(ahead);
        const Vec3<T> starts[] = {aside * about_one<T>(random) + ahead * random.scalar<T>(-3, 1),
                                  random.unit_vector<Vec3<T>>() * about_one<T>(random), random.vector<Vec3<T>>(-2, 2)};
        const Ray<T> ray{scaled(starts[i % 3], size), scaled(ahead, speed)};
        const Sphere<T> sphere{{}, static_cast<T>(size)};
        const Hit<T> hit = raycast(ray, sphere);

        // In units of the radius.
        const Exact o = exact(starts[i % 3]), d = exact(ahead);
        const long double gap = norm(across(o, unit(d))) - 1, height = norm(o) - 1, approach = -inner(o, unit(d));
        const long double doubt = 16 * eps<T>;
        if (std::abs(gap) > doubt && std::abs(height) > doubt) {
            wrong += hit.hit != (height < 0 || (gap < 0 && approach > 0));
            // From outside it is the near side, and from inside the far one.
            if (hit) wrong += (hit.t * (speed / size) > approach) != (height < 0);
        }
        wrong += contains(sphere, ray.origin) && height < -eps<T> && !hit;
        if (hit) off_surface.add(norm(o - d * (-hit.t * (speed / size))) - 1);
    }
    CHECK(wrong == 0);
    CHECK(off_surface.within(2e-6));
}

TEMPLATE_TEST_CASE("the closest point of a line, ray or segment is right at any size and speed", "", float, double) {
    using T = TestType;
    if (!has_wider_reference<T>()) return;
    Random random(32);
    Worst<T> worst;
    for (int i = 0; i < 4000; ++i) {
        const double size = ordinary_or_extreme<T>(random);
        const double speed = ordinary_or_extreme<T>(random);
        // Beyond this, t itself is out of the range of a double.
        if (std::abs(std::log2(size) - std::log2(speed)) > 900) continue;
        const Ray<T> ray{scaled(random.vector<Vec3<T>>(), size), scaled(random.vector<Vec3<T>>(), speed)};
        const Vec3<T> p = i % 8 == 0 ? ray.origin : scaled(random.vector<Vec3<T>>(), size);
        const Exact o = exact(ray.origin), d = unit(exact(ray.direction));
        const long double t = inner(exact(p) - o, d);
        worst.add(norm(exact(closest_point(Line<T>{ray.origin, ray.direction}, p)) - (o - d * -t)) / size);
        worst.add(norm(exact(closest_point(ray, p)) - (o - d * -std::max(t, 0.0L))) / size);

        const Segment<T> segment{ray.origin, scaled(random.vector<Vec3<T>>(), size)};
        const Exact span = exact(segment.b) - o;
        const long double share = std::clamp(inner(exact(p) - o, span) / inner(span, span), 0.0L, 1.0L);
        worst.add(norm(exact(closest_point(segment, p)) - (o - span * -share)) / size);
    }
    CHECK(worst.within(1e-6));
}

TEST_CASE("the closest point of a line is finite where products of floats are not") {
    const Linef line{{-3e38f, 1, 0}, {1e5f, 0, 0}};
    CHECK(relatively_close_to(closest_point(at_run_time(line), {3e38f, 5, 0}), {3e38f, 1, 0}, 2));
}

TEMPLATE_TEST_CASE("a sphere of any size contains its surface and nothing beyond", "", float, double) {
    using T = TestType;
    Random random(33);
    int wrong = 0;
    for (int i = 0; i < 2000; ++i) {
        const T size = any_power_of_two<T>(random) / 4;
        const Sphere<T> sphere{{}, 7 * size};
        wrong += !contains(sphere, Vec3<T>{2, 3, 6} * size) || contains(sphere, Vec3<T>{2, 4, 6} * size);
        const Sphere<T> small{{}, 3 * size};
        wrong += !overlaps(small, Sphere<T>{Vec3<T>{2, 3, 6} * size, 4 * size}) ||
                 overlaps(small, Sphere<T>{Vec3<T>{2, 4, 6} * size, 4 * size});
        wrong += contains(Sphere<T>{{}, -7 * size}, Vec3<T>{2, 3, 0} * size);
        wrong += !contains(Circle<T>{{}, 5 * size}, Vec2<T>{3, 4} * size) ||
                 contains(Circle<T>{{}, 5 * size}, Vec2<T>{4, 4} * size);
    }
    CHECK(wrong == 0);
}

TEMPLATE_TEST_CASE("a ray meets a plane unless its slope is lost in rounding, whichever terms cancel", "", float,
                   double) {
    using T = TestType;
    const Vec3<T> normal{T(0.6), T(0.8), 0};
    for (int roundings = 0; roundings <= 1024; roundings = std::max(1, 2 * roundings)) {
        const Vec3<T> direction{T(0.8), T(-0.6) * (1 + static_cast<T>(roundings) * machine_epsilon<T>), 1};
        const auto hits = [](const Vec3<T>& n, const Vec3<T>& d) { return raycast(Ray<T>{n, d}, Plane<T>{n, 0}).hit; };
        CAPTURE(roundings);
        if (roundings == 8) continue;  // The bound itself.
        CHECK(hits(normal, direction) == (roundings > 8));
        CHECK(hits(swizzle<2, 0, 1>(normal), swizzle<2, 0, 1>(direction)) == (roundings > 8));
    }
}
