#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/effort.hpp"
#include "support/random.hpp"
#include "support/worst.hpp"

#include <raum/core/trig.hpp>
#include <raum/motion/arc_length.hpp>
#include <raum/motion/closest_on_curve.hpp>
#include <raum/motion/curve_tangents.hpp>
#include <raum/transform/quat.hpp>

#include <functional>
#include <vector>

using namespace raum;
using namespace raum::test;

static_assert(catmull_rom(Vec2f{0, 0}, {1, 0}, {2, 0}, {3, 0}, 0.5f, 0.5f) == Vec2f{1.5f, 0});
static_assert(bezier_tangent(Vec2f{0, 0}, {0, 0}, {0, 0}, {0, 3}, 0) == Vec2f{0, 1});
static_assert(abs(closest_on_curve([](float t) { return Vec2f{t, 2}; }, 0, 4, Vec2f{3, 0}).t - 3) < 1e-6f);

namespace {

template <Floating T>
using AnyCurve = std::function<Vec3<T>(T)>;

/// Barry and Goldman's pyramid of straight lines.
Vec3d by_pyramid(const Vec3d (&p)[4], double share, double alpha) {
    double k[4] = {};
    for (int i = 1; i < 4; ++i) k[i] = k[i - 1] + std::pow(distance(p[i - 1], p[i]), alpha);
    const double t = k[1] + share * (k[2] - k[1]);
    const auto mix = [&](const Vec3d& a, const Vec3d& b, int from, int to) {
        return a + (b - a) * ((t - k[from]) / (k[to] - k[from]));
    };
    const Vec3d middle = mix(p[1], p[2], 1, 2);
    return mix(mix(mix(p[0], p[1], 0, 1), middle, 0, 2), mix(middle, mix(p[2], p[3], 2, 3), 1, 3), 1, 2);
}

/// Points that wander from `start`, by uneven steps.
std::vector<Vec3f> wandering(Random& random, int count, const Vec3f& start) {
    std::vector<Vec3f> points{start};
    for (int i = 1; i < count; ++i) points.push_back(points.back() + random.vector<Vec3f>(-4, 4));
    return points;
}

/// Through all of `points` as t goes from 0 to 1: by straight lines, or a centripetal spline with its ends repeated.
template <Floating T>
AnyCurve<T> path_through(const std::vector<Vec3f>& points, bool is_smooth) {
    return [points, is_smooth](T t) {
        const int last = static_cast<int>(points.size()) - 1;
        const T along = t * static_cast<T>(last);
        const int i = std::min(static_cast<int>(along), last - 1);
        const auto at = [&](int k) { return Vec3<T>(points[static_cast<std::size_t>(std::clamp(i + k, 0, last))]); };
        const T share = along - static_cast<T>(i);
        return is_smooth ? catmull_rom(at(-1), at(0), at(1), at(2), share, T(0.5)) : lerp(at(0), at(1), share);
    };
}

/// The corners of `steps` chords of a curve from 0 to 1.
std::vector<Vec3d> chords_of(const AnyCurve<double>& curve, int steps) {
    std::vector<Vec3d> points;
    for (int i = 0; i <= steps; ++i) points.push_back(curve(static_cast<double>(i) / steps));
    return points;
}

/// The largest error of the table against the chords, as a share of the length.
template <Floating T>
double arc_error(const ArcLength<T>& table, const std::vector<Vec3d>& chords) {
    std::vector<double> sums{0};
    for (std::size_t i = 1; i < chords.size(); ++i) sums.push_back(sums.back() + distance(chords[i - 1], chords[i]));
    const auto distance_at = [&](double t) {
        const double along = t * static_cast<double>(sums.size() - 1);
        const std::size_t i = std::min(static_cast<std::size_t>(along), sums.size() - 2);
        return lerp(sums[i], sums[i + 1], along - static_cast<double>(i));
    };
    double worst = std::abs(double{table.length()} - sums.back());
    for (int i = 0; i <= 50; ++i) {
        const auto along = static_cast<T>(sums.back() * i / 50);
        const T t = static_cast<T>(i) / 50;
        worst = std::max({worst, std::abs(distance_at(table.t_at(along)) - double{along}),
                          std::abs(distance_at(t) - double{table.distance_at(t)})});
    }
    return worst / sums.back();
}

}  // namespace

TEMPLATE_TEST_CASE("catmull_rom with alpha is Barry and Goldman's curve, at any size", "", float, double) {
    using T = TestType;
    using V = Vec3<T>;
    Random random(1);
    Worst<T> points;
    Worst<float> velocities;
    for (int i = 0; i < 100; ++i) {
        const V p[] = {random.vector<V>(), random.vector<V>(), random.vector<V>(), random.vector<V>()};
        const Vec3d wide[] = {Vec3d(p[0]), Vec3d(p[1]), Vec3d(p[2]), Vec3d(p[3])};
        const T t = random.scalar<T>(0, 1);
        const T alpha = static_cast<T>(i % 5) / 4;
        const T s = i % 3 == 0 ? 1 : i % 3 == 1 ? T(0x1p-100) : T(0x1p100);
        const V point = catmull_rom(p[0] * s, p[1] * s, p[2] * s, p[3] * s, t, alpha) / s;
        points.add(distance(Vec3d(point), by_pyramid(wide, t, alpha)));
        const Vec3d slope =
            (by_pyramid(wide, double{t} + 1e-5, alpha) - by_pyramid(wide, double{t} - 1e-5, alpha)) / 2e-5;
        velocities.add(distance(Vec3d(catmull_rom_derivative(p[0], p[1], p[2], p[3], t, alpha)), slope));
        velocities.add(distance(Vec3d(catmull_rom_tangent(p[0], p[1], p[2], p[3], t, alpha)) * length(slope), slope));
        REQUIRE(catmull_rom(p[0], p[1], p[2], p[3], 1, alpha) == p[2]);
    }
    CHECK(points.within(1e-6));
    CHECK(velocities.within(2e-6));
}

TEMPLATE_TEST_CASE("tangents survive repeated control points", "", float, double) {
    using T = TestType;
    using V = Vec3<T>;
    const V a{1000, 2, 3}, b{1003, 6, 3}, c{1003, 6, 5};
    const V ab{T(0.6), T(0.8), 0}, bc{0, 0, 1};
    const T step = std::numeric_limits<T>::epsilon();
    for (const T start : {T(0), std::numeric_limits<T>::denorm_min(), T(1e-22), step}) {
        CHECK(close_to(bezier_tangent(a, a, b, c, start), ab));
        CHECK(close_to(bezier_tangent(a, a, a, b, start), ab));
    }
    for (const T end : {T(1), 1 - step}) {
        CHECK(close_to(bezier_tangent(a, b, c, c, end), bc));
        CHECK(close_to(bezier_tangent(a, b, b, b, end), ab));
        CHECK(close_to(hermite_tangent(a, {}, b, {}, end), ab));
        CHECK(close_to(catmull_rom_tangent(a, a, b, b, end, T(0.5)), ab));
    }
    CHECK(close_to(hermite_tangent({}, {}, V{T(0.3), T(0.4), 0}, V{T(0.9), T(1.2), 0}, 0), ab));
    CHECK(close_to(catmull_rom_tangent(a, a, b, b, 0, T(0.5)), ab));
    CHECK(close_to(catmull_rom_tangent(a, b, b, c, T(0.3), T(0.5)), normalize(c - a)));
    CHECK(close_to(catmull_rom_tangent(a, b, b, a, T(0.3), T(0.5)), -ab));
    CHECK(close_to(catmull_rom(a, b, b, c, T(0.3), T(0.5)), b));
    CHECK(bezier_tangent(V{0, 0, 0}, {1, 1, 0}, {0, 1, 0}, {1, 0, 0}, T(0.5)) == V{0, -1, 0});
    CHECK(bezier_tangent(a, a, a, a, T(0.5)) == V::zero());
}

TEMPLATE_TEST_CASE("ArcLength is within 1e-4 on splines and corners, near and far", "", float, double) {
    using T = TestType;
    Random random(2);
    for (int i = 0; i < with_effort(12); ++i) {
        const int pieces = i % 3 == 0 ? 5 : i % 3 == 1 ? 1 : 12;
        const auto points = wandering(random, pieces + 1, Vec3f::splat(i % 4 < 2 ? 0.0f : 300.0f));
        const bool is_smooth = i % 2 == 0;
        CAPTURE(i);
        const ArcLength<T> table(path_through<T>(points, is_smooth), 0, 1);
        CHECK(arc_error(table, chords_of(path_through<double>(points, is_smooth), pieces * (is_smooth ? 300 : 1))) <
              1e-4);
    }
}

TEMPLATE_TEST_CASE("ArcLength measures cusps, many turns and jumps, in either direction", "", float, double) {
    using T = TestType;
    const auto error = [](const AnyCurve<T>& curve, T t0, T t1, double exact) {
        return std::abs(double{ArcLength<T>(curve, t0, t1).length()} / exact - 1);
    };
    const AnyCurve<T> circle = [](T t) { return Vec3<T>{cos(degrees(t)), sin(degrees(t)), 0}; };
    CHECK(error(circle, 0, 360 * 64, 128 * pi<double>) < 1e-4);
    CHECK(error([](T t) { return Vec3<T>{t * t, t * t * t, 0}; }, -1, 1, 2 * (13 * std::sqrt(13.0) - 8) / 27) < 1e-4);
    CHECK(error([](T t) { return Vec3<T>{t, t < T(0.3) ? T(0) : T(1), 0}; }, 0, 1, 2) < 1e-4);
    CHECK(error([](T t) { return Vec3<T>{t * T(1e-30), 0, 0}; }, 0, 1, 1e-30) < 1e-4);

    ArcLength<T> back(circle, 90, 0);
    CHECK((back.t_at(-1) == 90 && back.t_at(back.length()) == 0 && back.t_at(9) == 0));
    CHECK(close_to(back.t_at(pi<T> / 6), 60, 1e-3));
    CHECK(close_to(back.distance_at(30), pi<T> / 3, 1e-5));
    CHECK((back.distance_at(100) == 0 && back.distance_at(-5) == back.length()));
    CHECK(back.t_at(std::numeric_limits<T>::quiet_NaN()) == 90);
    back = ArcLength<T>(circle, 7, 7);
    CHECK((back.length() == 0 && back.t_at(1) == 7 && back.distance_at(7) == 0));
    CHECK(std::isnan(ArcLength<T>(AnyCurve<T>([](T t) { return Vec3<T>::splat(sqrt(t)); }), -1, 1).length()));
    CHECK((ArcLength<T>().length() == 0 && ArcLength<T>().t_at(1) == 0));
}

TEST_CASE("a curve that is worked out far away and moved back is measured without its rounding") {
    const auto moved_back = []<Floating T>(const Vec3<T>& o) -> AnyCurve<T> {
        using V = Vec3<T>;
        return [o](T t) { return bezier(o, o + V{1, 0, 0}, o + V{1, 1, 0}, o + V{2, 1, 0}, t) - o; };
    };
    const auto chords = chords_of(moved_back(Vec3d{}), 1000);
    for (const Vec3f o : {Vec3f::splat(100), Vec3f::splat(5000), Vec3f{5000, 0, 0}}) {
        CAPTURE(o);
        const AnyCurve<float> plain = moved_back(o);
        int calls = 0;
        // Turned, so that its points lie on no grid.
        const Quatf turn = Quatf::rotation({1, 2, 3}, 40_deg);
        const AnyCurve<float> turned = [&](float t) {
            ++calls;
            return turn * plain(t);
        };
        // Four roundings of a coordinate.
        const double noise = 4 * 0x1p-23 * double{o.x};
        CHECK(arc_error(ArcLengthf(plain, 0, 1), chords) < 1e-4 + noise);
        CHECK(arc_error(ArcLengthf(turned, 0, 1, 1000), chords) < 1e-2);

        const Vec3f p{0.7f, 0.6f, 0.1f};
        double least = 1e30;
        for (const Vec3d& q : chords) least = std::min(least, distance(q, Vec3d(p)));
        calls = 0;
        CHECK(std::abs(double{closest_on_curve(turned, 0, 1, turn * p).distance} - least) < noise);
        CHECK(calls < 10'000);
    }
    CHECK(arc_error(ArcLengthd(moved_back(Vec3d::splat(1e12)), 0, 1), chords) < 1e-3);
}

TEST_CASE("ArcLength does not take fine corners, or a track of steps, for rounding") {
    const AnyCurve<float> zigzag = [](float t) { return Vec3f{t, abs(fract(t * 200) - 0.5f) / 100, 0}; };
    CHECK(close_to(ArcLengthf(zigzag, 0, 1).length(), std::sqrt(5.0f), 1e-3));
    // Nor the steps of t itself, where it is coarse. Each corner may cost four of them.
    const AnyCurve<float> late = [](float t) { return Vec3f{abs(fract(t) - 0.5f), 0, 0}; };
    CHECK(close_to(ArcLengthf(late, 4000, 4100).length(), 100, 200 * 4 * 0x1p-12));
    const AnyCurve<float> steps = [](float t) { return Vec3f{t, floor_mod(floor(t * 40 + 0.5f), 2.0f), 0}; };
    CHECK(close_to(ArcLengthf(steps, 0, 1).length(), 41, 4e-3));
}

TEST_CASE("ArcLength moves a follower at a constant speed, from a start at rest") {
    Random random(3);
    const auto curve = path_through<float>(wandering(random, 4, {}), true);
    const ArcLengthf table(curve, 0, 1);
    const float step = table.length() / 500;
    Worst<float> uneven;
    for (float i = 0; i < 500; ++i) {
        uneven.add(distance(curve(table.t_at(i * step)), curve(table.t_at((i + 1) * step))) / step - 1);
    }
    CHECK(uneven.within(5e-3));
}

TEMPLATE_TEST_CASE("closest_on_curve is never beaten by a point of the curve", "", float, double) {
    using T = TestType;
    Random random(4);
    for (int i = 0; i < with_effort(6); ++i) {
        const auto points = wandering(random, 8, Vec3f::splat(i % 4 < 2 ? 0.0f : 300.0f));
        const auto curve = path_through<T>(points, i % 2 == 0);
        const auto chords = chords_of(path_through<double>(points, i % 2 == 0), 700);
        for (int k = 0; k < 6; ++k) {
            const Vec3<T> p(points[static_cast<std::size_t>(k) + 1] + random.vector<Vec3f>(-2, 2));
            double least = 1e30;
            for (const Vec3d& q : chords) least = std::min(least, distance_squared(q, Vec3d(p)));
            const CurvePoint<T> found = closest_on_curve(curve, 0, 1, p);
            CAPTURE(i, k);
            CHECK(found.point == curve(found.t));
            const double noise = 1e-7 + 8 * double{std::numeric_limits<T>::epsilon()} * (30 + double{length(p)});
            CHECK(double{found.distance} <= std::sqrt(least) + noise);
        }
    }
}

TEMPLATE_TEST_CASE("closest_on_curve finds t itself on a circle, and an end beyond it", "", float, double) {
    using T = TestType;
    const AnyCurve<T> arc = [](T t) { return Vec3<T>{cos(degrees(t)), sin(degrees(t)), 0}; };
    for (T t = 1; t < 270; t += T(19.7)) {
        CHECK(
            close_to(closest_on_curve(arc, 0, 270, arc(t) * 2 + Vec3<T>{0, 0, 1}).t, t, sizeof(T) == 4 ? 3e-3 : 1e-8));
    }
    CHECK(closest_on_curve(arc, 270, 0, Vec3<T>{5, -1, 0}).t == 0);
    CHECK(close_to(closest_on_curve(arc, 0, 360, Vec3<T>{}).distance, 1));
    CHECK(closest_on_curve(arc, 5, 5, Vec3<T>{}).t == 5);
    CHECK(closest_on_curve(arc, 5, 9, Vec3<T>::splat(std::numeric_limits<T>::quiet_NaN())).t == 5);
}
