// Sweeps from far off a surface to within a rounding of it, across the bounds at which the quick forms for points and
// rays hand over to the general routines.
#include "geometry/reference.hpp"
#include "support/catch.hpp"
#include "support/effort.hpp"
#include "support/worst.hpp"

#include <raum/query.hpp>

#include <numbers>

using namespace raum;
using namespace raum::test;

namespace {

template <Floating T, int N>
Exact wide(const Vec<T, N>& v) {
    return {v.x, v.y, N == 3 ? v[N - 1] : 0};
}

// The signed distances, in long double.
template <Floating T, int N>
long double true_gap(const Segment<T, N>& s, const Exact& p) {
    return segment_distance(wide(s.a), wide(s.b), p);
}
template <Floating T, int N>
long double true_gap(const Capsule<T, N>& s, const Exact& p) {
    return segment_distance(wide(s.a), wide(s.b), p) - s.radius;
}
template <Floating T, int N>
long double true_gap(const Ray<T, N>& s, const Exact& p) {
    const Exact offset = p - wide(s.origin), ahead = unit(wide(s.direction));
    return norm(offset - ahead * std::max(inner(offset, ahead), 0.0L));
}
template <Floating T>
long double true_gap(const Plane<T>& s, const Exact& p) {
    return std::abs(inner(wide(s.normal), p) + s.d) / norm(wide(s.normal));
}
template <Floating T, int N>
long double true_gap(const Triangle<T, N>& s, const Exact& p) {
    const Exact a = wide(s.a), b = wide(s.b), c = wide(s.c);
    const long double gap = triangle_distance(a, b, c, p);
    if (N == 3 || gap > 0) return gap;
    return -std::min({segment_distance(a, b, p), segment_distance(b, c, p), segment_distance(c, a, p)});
}
long double box_gap(const Exact& local, const Exact& half) {
    const Exact over = Exact{std::abs(local.x), std::abs(local.y), std::abs(local.z)} - half;
    return norm({std::max(over.x, 0.0L), std::max(over.y, 0.0L), std::max(over.z, 0.0L)}) +
           std::min(std::max({over.x, over.y, over.z}), 0.0L);
}
long double true_gap(const Obb2f& s, const Exact& p) {
    const long double angle = s.rotation.degrees() * std::numbers::pi_v<long double> / 180;
    const Exact x{std::cos(angle), std::sin(angle), 0}, offset = p - wide(s.center);
    return box_gap({inner(x, offset), across(x, offset).z, 0}, {s.half_extents.x, s.half_extents.y, 9});
}
template <Floating T>
long double true_gap(const Obb<T>& s, const Exact& p) {
    const Exact axis{s.rotation.x, s.rotation.y, s.rotation.z}, offset = p - wide(s.center);
    const long double w = s.rotation.w;
    const Exact twice = across(axis, offset) * (2 / (inner(axis, axis) + w * w));
    return box_gap(offset - (twice * w - across(axis, twice)), wide(s.half_extents));
}

/// Three corners about `center`, of which the first two differ along an axis if `is_aligned`, and the third along
/// another. Otherwise one triangle in two is thin, by up to a rounding.
template <Floating T, int N>
Triangle<T, N> draw_corners(Random& random, const Vec<T, N>& center, bool is_aligned) {
    using V = Vec<T, N>;
    const V a = center + random.vector<V>(-1, 1);
    const int axis = random.integer(0, N - 1);
    if (is_aligned) {
        return {a, a + V::unit(axis) * random.scalar<T>(0.5, 2),
                a - V::unit((axis + 1) % N) * random.scalar<T>(0.5, 2)};
    }
    const V b = center + random.vector<V>(-1, 1);
    const T width =
        random.integer(0, 1) == 0 ? 1 : std::ldexp(T(1), -random.integer(0, std::numeric_limits<T>::digits));
    return {a, b, lerp(a, b, random.scalar<T>(-0.5, 1.5)) + random.vector<V>(-1, 1) * width};
}

template <detail::Shape S, Floating T, int N>
S shape_from(const Triangle<T, N>& t, Random& random, bool is_aligned) {
    if constexpr (std::same_as<S, Segment<T, N>>) {
        return {t.a, t.b};
    } else if constexpr (std::same_as<S, Capsule<T, N>>) {
        return {t.a, t.b, random.scalar<T>(0.1, 1)};
    } else if constexpr (std::same_as<S, Ray<T, N>>) {
        return Ray<T, N>::through(t.a, t.b);
    } else if constexpr (std::same_as<S, Plane<T>>) {
        return Plane<T>::from_point_normal(t.a, t.b - t.a);
    } else if constexpr (std::same_as<S, Obb<T>>) {
        const auto turn = Quat<T>::from_xyzw(normalize(random.vector<Vec4<T>>()));
        return {t.a, random.vector<Vec3<T>>(0.1, 1), is_aligned ? Quat<T>{} : turn};
    } else if constexpr (std::same_as<S, Obb2f>) {
        return {t.a, random.vector<Vec2f>(0.1, 1), degrees(is_aligned ? 0 : random.scalar<float>(-180, 180))};
    } else {
        return t;
    }
}

/// Errors are relative to a size of 4, plus the coordinates.
template <detail::Shape S>
void sweep_points(std::uint64_t seed) {
    using T = detail::ScalarOf<S>;
    using V = detail::PointOf<S>;
    Random random(seed);
    Worst<T> distances, nearest_points;
    int disagreements = 0, touching = 0;
    const int count = with_effort(1500);
    for (int i = 0; i < count; ++i) {
        const bool is_aligned = i % 2 == 0;
        const T away = i % 5 == 0 ? 5000 : 0;
        const S shape = shape_from<S>(draw_corners(random, V::splat(away), is_aligned), random, is_aligned);
        const V foot = closest_point(shape, V::splat(away) + random.vector<V>(-2, 2));
        const T step = std::ldexp(2 + away, -random.integer(away == 0 ? 0 : 12, std::numeric_limits<T>::digits + 2));
        const V p = foot + random.vector<V>(-1, 1) * step;
        const long double gap = true_gap(shape, wide(p)), size = 4 + away / 8;

        const T found = distance(shape, p);
        const bool touches = detail::separation_of(shape, p, detail::Need::verdict).touches;
        disagreements += (found == 0) != touches || found != distance(p, shape);
        touching += touches;
        // In double, up to 128 epsilons count as touching.
        if (!touches) distances.add((found - gap) / size);
        if constexpr (detail::ConvexShape<S>) distances.add((signed_distance(shape, p) - gap) / size);
        const Exact nearest = wide(closest_point(shape, p));
        nearest_points.add(std::max(true_gap(shape, nearest), norm(nearest - wide(p)) - std::max(gap, 0.0L)) / size);
    }
    CHECK(disagreements == 0);
    CHECK(std::min(touching, count - touching) > count / 20);
    // On a thin triangle the general routine may lose 15 bits of a double.
    const long double bound = std::same_as<S, Triangled> ? 2e-6 * 0x1p15 : 2e-6;
    CHECK(distances.within(bound));
    CHECK(nearest_points.within(bound));
}

/// The share of points on a shape along the axes, or 1e-3 off it, for which the estimate gives no verdict.
template <detail::EstimatedShape S>
double unsure_share(std::uint64_t seed) {
    using V = detail::PointOf<S>;
    Random random(seed);
    int unsure = 0;
    for (int i = 0; i < 300; ++i) {
        const S shape = shape_from<S>(draw_corners(random, V{}, true), random, true);
        const V start = random.unit_vector<V>() * 5;
        const V foot = closest_point(shape, start);
        const V p = foot + normalize(start - foot) * (1e-3f * static_cast<float>(i % 3 - 1));
        const auto estimate = detail::estimate_distance(shape, p);
        unsure += !detail::is_clear_of_surface(shape, p, estimate) && !detail::is_sure_to_touch(shape, p, estimate);
    }
    return unsure / 300.0;
}

}  // namespace

TEMPLATE_TEST_CASE("the distance to a point is right, and zero just where it touches, however near the surface", "",
                   Segmentf, Segment2f, Capsulef, Rayf, Planef, Planed, Obbf, Obb2f, Trianglef, Triangle2f, Triangled) {
    sweep_points<TestType>(41);
}

TEST_CASE("points that rest on shapes along the axes need no general routine") {
    CHECK(unsure_share<Segmentf>(42) < 0.02);
    CHECK(unsure_share<Segment2f>(42) < 0.02);
    CHECK(unsure_share<Capsulef>(43) < 0.02);
    CHECK(unsure_share<Rayf>(44) < 0.02);
    CHECK(unsure_share<Obbf>(45) < 0.02);
    // One edge is not along an axis.
    CHECK(unsure_share<Trianglef>(46) < 0.1);
    CHECK(unsure_share<Triangle2f>(46) < 0.1);
}

TEST_CASE("a distance is right for sizes that have no square, and for a normal or a rotation of any length") {
    CHECK(distance(Segment2f{{0, 0}, {1e-22f, 0}}, Vec2f{0.5e-22f, 3}) == 3);
    CHECK(distance(Aabbf{{-1, -1, -1}, {0, 0, 0}}, Vec3f{1e-30f, 0, 0}) == 1e-30f);
    CHECK(distance(Spheref{{}, 1}, Vec3f{0, 1e30f, 0}) == 1e30f);
    CHECK(distance(Spheref{{}, 1}, Vec3f{1, 0.0004f, 0}) > 0);
    CHECK(distance(Planef{{0, 2, 0}, -2}, Vec3f{0, 4, 0}) == 3);
    CHECK(distance(Obbf{{}, {1, 2, 3}, Quatf::from_xyzw({0, 0, 2, 0})}, Vec3f{0, 5, 0}) == 3);
    const Trianglef floor{{0, 0.1f, 0}, {0, 0.1f, 1000}, {1000, 0.1f, 0}};
    for (const float height : {7.3f, 1e38f}) CHECK(closest_point(floor, {1, height, 2}).y == 0.1f);
}

TEST_CASE("a ray is right about a capsule that it nearly grazes, starts on or runs along, from near and far") {
    Random random(47);
    Worst<float> off_surface, off_normal;
    int wrong = 0, counts[3] = {};
    for (int i = 0; i < with_effort(3000); ++i) {
        const auto capsule = shape_from<Capsulef>(draw_corners(random, Vec3f{}, i % 2 == 0), random, false);
        const Segmentf core{capsule.a, capsule.b};
        const auto tiny = [&] { return std::ldexp(random.scalar<float>(-1, 1), -random.integer(0, 30)); };
        // A point near the surface, and a direction along the surface, along the axis, or any.
        const Vec3f start = random.unit_vector<Vec3f>() * 4, outward = normalize(start - closest_point(core, start));
        const Vec3f by = closest_point(core, start) + outward * (capsule.radius * (1 + tiny()));
        const Vec3f any = random.unit_vector<Vec3f>();
        const Vec3f directions[] = {normalize(cross(outward, any)), normalize(core.b - core.a) + any * tiny(), any};
        const float back = i % 4 == 0 ? 0 : std::ldexp(4.0f, random.integer(0, 8));
        const Rayf ray{by - directions[i % 3] * back, directions[i % 3]};
        ++counts[static_cast<int>(detail::quick_capsule_interval(ray, capsule, true).verdict)];

        const auto at = [&](long double t) { return wide(ray.origin) - wide(ray.direction) * -t; };
        long double first = 0, last = 1e5L;  // The distance is convex in t.
        for (int step = 0; step < 70; ++step) {
            const long double third = (last - first) / 3;
            if (true_gap(capsule, at(first + third)) < true_gap(capsule, at(last - third)))
                last -= third;
            else
                first += third;
        }
        const long double least = true_gap(capsule, at(first)), size = 4 + back, doubt = 8 * eps<float> * size;
        const Hitf hit = raycast(ray, capsule);
        const auto span = clip(ray, capsule);
        wrong += hit.hit != span.has_value() || (std::abs(least) > doubt && hit.hit != (least < 0));
        if (!hit || !span) continue;
        wrong += hit.t != span->enter && hit.t != span->exit;
        wrong += true_gap(capsule, at(0)) > doubt && true_gap(capsule, at(hit.t * 0.99L)) < -doubt;
        const long double reach = size + span->exit * norm(wide(ray.direction));
        off_surface.add(true_gap(capsule, at(hit.t)) / reach);
        off_surface.add(true_gap(capsule, at(span->exit)) / reach);
        off_normal.add(norm(wide(hit.normal)) - 1);
        off_surface.add((true_gap(capsule, at(hit.t) - wide(hit.normal) * -capsule.radius) - capsule.radius) / reach);
    }
    CHECK(wrong == 0);
    CHECK(off_surface.within(1e-6));
    CHECK(off_normal.within(5e-7));
    CHECK(std::ranges::min(counts) > with_effort(100));
}

TEST_CASE("a tangent that starts on a sphere hits it there or nowhere") {
    Random random(50);
    Worst<float> off_surface;
    for (int i = 0; i < 3000; ++i) {
        const Spheref ball{{}, random.scalar<float>(0.1, 1)};
        const Vec3f outward = random.unit_vector<Vec3f>();
        const Hitf hit = raycast(Rayf{outward * ball.radius, cross(outward, random.unit_vector<Vec3f>())}, ball);
        if (hit) off_surface.add(norm(wide(hit.point)) / ball.radius - 1);
    }
    CHECK(off_surface.within(2e-6));
}

TEST_CASE("a point in the face of a sliver is its own nearest point") {
    Random random(51);
    Worst<double> worst;
    for (int i = 0; i < 200; ++i) {
        const Vec3d along = random.unit_vector<Vec3d>(), across = any_orthogonal(along) * 1e-11;
        const Triangled sliver{-along, along, across};
        const Vec3d inside = along * random.scalar<double>(-0.2, 0.2) + across / 2;
        worst.add(norm(wide(closest_point(sliver, inside)) - wide(inside)));
    }
    CHECK(worst.within(2e-6));
}

TEST_CASE("a ray along the side of a capsule touches it, at any radius") {
    Random random(48);
    for (int i = 0; i < 100; ++i) {
        const Capsulef upright{{0, random.scalar<float>(-2, -1), 0}, {0, 0.7f, 0}, random.scalar<float>(0.1, 1)};
        REQUIRE(raycast(Rayf{{upright.radius, 0.3f, -4}, {0, 0, 1}}, upright));
        REQUIRE(raycast(Rayf{{upright.radius, 0.3f, 0}, {-1, 0, 0}}, upright).t == 0);
    }
}

TEST_CASE("a ray hits a box exactly on its face, and at an edge on the first face") {
    Random random(49);
    const Aabbf box{{0.1f, 0.2f, 0.3f}, {1.7f, 1.9f, 2.3f}};
    for (int i = 0; i < 200; ++i) {
        const Hitf hit = raycast(Rayf::through(random.vector<Vec3f>(-4, 4), {1, 1, 1}), box);
        REQUIRE(dot(hit.point, hit.normal) == dot(support_point(box, hit.normal), hit.normal));
        REQUIRE(contains(box, hit.point));
    }
    const Aabbf cube{{0, 0, 0}, {1, 1, 1}};
    CHECK(raycast(Rayf{{-1, -1, -1}, {1, 1, 1}}, cube).normal == Vec3f{-1, 0, 0});
    CHECK(raycast(Rayf{{0.5f, 0.5f, 0.5f}, {0, 1, 1}}, cube).normal == Vec3f{0, 1, 0});
}

TEST_CASE("a ray of nearly the largest speed hits a turned box") {
    const Obbf box{{0, 0, 0}, {1e6f, 1e6f, 1e6f}, Quatf::from_xyzw({0, 0, 1, 0})};
    CHECK(raycast(Rayf{{-4e6f, 0, 0}, {3e38f, 0, 0}}, box).normal == Vec3f{-1, 0, 0});
}

TEST_CASE("a hit on a 2D triangle has the weights of its point, in either winding") {
    for (const Triangle2f& t : {Triangle2f{{0, 0}, {4, 0}, {0, 4}}, Triangle2f{{0, 0}, {0, 4}, {4, 0}}}) {
        for (const Vec2f& direction : {Vec2f{1, 0}, Vec2f{-1, 0}, Vec2f{0, -1}}) {
            const Hit2f hit = raycast(Ray2f{{1, 1}, direction}, t);
            CHECK(t.a + (t.b - t.a) * hit.u + (t.c - t.a) * hit.v == hit.point);
            CHECK(dot(hit.normal, direction) > 0.7f);
        }
    }
}
