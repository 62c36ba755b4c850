#include "motion/stops.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/effort.hpp"
#include "support/random.hpp"
#include "support/worst.hpp"

#include <raum/motion/blend.hpp>
#include <raum/motion/keys.hpp>
#include <raum/motion/two_bone_ik.hpp>

#include <array>
#include <vector>

using namespace raum;
using namespace raum::test;

static_assert(sample_keys(std::array{1.0f, 3.0f}, std::array{10.0, 20.0}, 2) == 15);
static_assert(blend(std::array{Posef{}, Posef{.translation = {4, 0, 0}}}, std::array{3.0f, 1.0f}).translation.x == 1);
static_assert(two_bone_ik<float>({0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {5, 0, 0}, {0, 1, 0}) == LimbTurns<float>{});

namespace {

template <Floating T>
struct Limb {
    Vec3<T> root, middle, end;

    [[nodiscard]] LimbTurns<T> turns(const Vec3<T>& target, const Vec3<T>& pole) const {
        return two_bone_ik(root, middle, end, target, pole);
    }

    /// From the root, in double.
    [[nodiscard]] Limb<double> turned(const LimbTurns<T>& by) const {
        const Vec3d upper = Quatd(by.at_root) * (Vec3d(middle) - Vec3d(root));
        return {{}, upper, upper + Quatd(by.at_root) * (Quatd(by.at_middle) * (Vec3d(end) - Vec3d(middle)))};
    }

    /// How far the end is from the nearest place that it could reach, as a share of the limb's length.
    [[nodiscard]] double shortfall(const Vec3<T>& target, const Vec3<T>& pole) const {
        const double a = distance(Vec3d(root), Vec3d(middle)), b = distance(Vec3d(middle), Vec3d(end));
        const Vec3d goal = Vec3d(target) - Vec3d(root);
        const double unreachable = std::abs(length(goal) - std::clamp(length(goal), std::abs(a - b), a + b));
        return (distance(turned(turns(target, pole)).end, goal) - unreachable) / std::max(a + b, length(goal));
    }
};

}  // namespace

TEMPLATE_TEST_CASE("sample_keys at, between and outside its keys", "", float, double) {
    using T = TestType;
    const std::vector<T> times{1, 1, 2, 4, 4, 4, 8};
    const std::vector<T> values{0, 10, 20, 60, -1, 100, 0};
    const T asked[][3] = {{-5, 0, 0},    {1, 10, 10},  {1.5, 10, 15}, {2, 20, 20}, {3.5, 20, 50},
                          {4, 100, 100}, {7, 100, 25}, {8, 0, 0},     {99, 0, 0}};
    for (const auto& row : asked) {
        CHECK(sample_keys(times, values, row[0], Interpolation::step) == row[1]);
        CHECK(sample_keys(times, values, row[0]) == row[2]);
    }
    CHECK(sample_keys(times, values, std::numeric_limits<T>::quiet_NaN()) == 0);
    for (const T t : {T(-1), T(2), std::numeric_limits<T>::infinity()}) {
        CHECK(sample_keys(std::vector<T>{2}, std::vector<T>{7}, t) == 7);
        CHECK(sample_keys(std::vector<T>{2}, std::vector<T>{1, 7, 3}, t, Interpolation::cubic_spline) == 7);
    }
    // Two tracks, whose values are t^3 and -t.
    const std::vector<T> morphs{0, 0, 1, -1, 3, -1, 27, -1, 27, -3, 0, 0};
    T out[2] = {};
    sample_keys(std::vector<T>{1, 3}, morphs, 2, Interpolation::cubic_spline, out);
    CHECK((out[0] == 8 && out[1] == -2));
}

TEMPLATE_TEST_CASE("sample_keys follows the formulas of glTF", "", float, double) {
    using T = TestType;
    Random random(1);
    Worst<T> error;
    for (std::size_t count = 2; count < 20; ++count) {
        std::vector<T> times(count);
        std::vector<Quat<T>> turns(3 * count);
        std::vector<Vec4<T>> vectors(3 * count);
        for (std::size_t i = 0; i < count; ++i) times[i] = static_cast<T>(i) + random.scalar<T>(0, 0.8);
        for (std::size_t i = 0; i < 3 * count; ++i) {
            turns[i] = random.unit_vector<Quat<T>>();
            vectors[i] = turns[i].xyzw();
        }
        for (std::size_t k = 0; k + 1 < count; ++k) {
            const T now = lerp(times[k], times[k + 1], random.scalar<T>(0.01, 0.99));
            const double d = double{times[k + 1]} - double{times[k]}, t = (double{now} - double{times[k]}) / d;
            const auto v = [&](std::size_t i) { return Vec4d(vectors[i]); };
            const Vec4d cubic = v(3 * k + 1) * (2 * t * t * t - 3 * t * t + 1) +
                                v(3 * k + 2) * (d * (t * t * t - 2 * t * t + t)) +
                                v(3 * k + 4) * (3 * t * t - 2 * t * t * t) + v(3 * k + 3) * (d * (t * t * t - t * t));
            error.add(distance(Vec4d(sample_keys(times, vectors, now, Interpolation::cubic_spline)), cubic));
            const Vec4d unit(sample_keys(times, turns, now, Interpolation::cubic_spline).xyzw());
            error.add(distance(unit * length(cubic), cubic));
            const double cosine = dot(v(k), v(k + 1)), a = std::acos(std::abs(cosine));
            const Vec4d arc =
                (v(k) * std::sin(a * (1 - t)) + v(k + 1) * (sign(cosine) * std::sin(a * t))) / std::sin(a);
            error.add(distance(Vec4d(sample_keys(times, std::span(turns).first(count), now).xyzw()), arc));
        }
    }
    CHECK(error.within(6e-7));
    const Quat<T> q = Quat<T>::rotation_x(degrees(T(40))), rest = q * 0;
    CHECK(sample_keys(std::vector<T>{0, 2}, std::vector{rest, q, rest, rest, -q, rest}, 1,
                      Interpolation::cubic_spline) == q);
}

TEST_CASE("keys and blends stop at arrays that do not fit") {
    const std::vector<float> two{0, 1}, none;
    CHECK(stops_with("sample_keys: there is no key", [&] { return sample_keys(none, none, 0); }));
    CHECK(stops_with("2 times need 6 values, not 2",
                     [&] { return sample_keys(two, two, 0, Interpolation::cubic_spline); }));
    CHECK(stops_with("blend: the arrays differ in size", [&] { return blend(std::vector<Posef>(3), two); }));
}

TEMPLATE_TEST_CASE("blend takes the mean of each part, and additive blends undo their difference", "", float, double) {
    using T = TestType;
    using X = Transform<T>;
    const auto about_y = [](T angle) { return Quat<T>::rotation_y(degrees(angle)); };
    const std::vector<X> three{{{T(5000.1), 0, 0}, about_y(170), {1, 1, 1}},
                               {{T(5000.1), 4, 0}, about_y(-170), {3, 1, 1}},
                               {{T(5000.1), 0, 8}, about_y(180), {1, 1, 5}}};
    for (const T size : {T(1), T(1e-30), T(1e30)}) {
        const X mean = blend(three, std::vector<T>{size, size, 2 * size});
        CHECK(mean.translation == Vec3<T>{T(5000.1), 1, 4});
        CHECK(close_to(mean.rotation, about_y(180)));
        CHECK(mean.scale == Vec3<T>{1.5, 1, 3});
    }
    CHECK(close_to(blend(three, std::vector<T>{3, 1, 0}).rotation, nlerp(three[0].rotation, three[1].rotation, 0.25)));
    CHECK(blend(three, std::vector<T>{0, 0, 0}) == X{});
    CHECK(blend(std::vector<X>{}, std::vector<T>{}) == X{});

    const X reference{{1, 2, 3}, Quat<T>::rotation_x(degrees(T(30))), {2, 2, 0}};
    const X pose{{2, 2, 3}, reference.rotation * about_y(40), {4, 1, 0}};
    const X change = additive_between(reference, pose);
    CHECK(close_to(blend_additive(reference, change), pose));
    CHECK(blend_additive(three[1], change, 0) == three[1]);
    CHECK(
        close_to(blend_additive(X{.rotation = about_y(5)}, change, 0.5), X{{0.5, 0, 0}, about_y(25), {1.5, 0.75, 1}}));
    const Pose<T> lean = additive_between(Pose<T>{}, Pose<T>{{1, 0, 0}, about_y(10)});
    CHECK(close_to(blend_additive(Pose<T>{}, lean, 2), Pose<T>{{2, 0, 0}, about_y(20)}));
}

TEMPLATE_TEST_CASE("two_bone_ik reaches, with its joint toward the pole and about its own hinge", "", float, double) {
    using T = TestType;
    using V = Vec3<T>;
    Random random(2);
    Worst<T> reach, side, hinge;
    for (int i = 0; i < with_effort(300); ++i) {
        const T size = i % 3 == 0 ? 1 : i % 3 == 1 ? T(0x1p-70) : T(0x1p70);
        const V origin = V::splat(i % 2 == 0 ? 0 : 1000);
        const auto point = [&] { return (origin + random.vector<V>()) * size; };
        const Limb<T> limb{point(), point(), point()};
        const V target = point(), pole = point();
        reach.add(limb.shortfall(target, pole));
        const LimbTurns<T> turns = limb.turns(target, pole);
        const Vec3d axis = normalize(Vec3d(target - limb.root));
        const Vec3d joint = reject(limb.turned(turns).middle, axis) / double{size};
        const Vec3d outward = reject(normalize(Vec3d(pole - limb.root)), axis);
        side.add(distance(joint * length(outward), outward * length(joint)));
        const V normal = cross(normalize(limb.middle - limb.root), normalize(limb.end - limb.middle));
        hinge.add(length(cross(turns.at_middle.xyz(), normal)));
    }
    CHECK(reach.within(1e-6));
    CHECK(side.within(2e-6));
    CHECK(hinge.within(1e-6));
}

TEMPLATE_TEST_CASE("two_bone_ik reaches from straight, folded and empty limbs, wherever the pole is", "", float,
                   double) {
    using T = TestType;
    using V = Vec3<T>;
    Random random(3);
    Worst<T> reach;
    for (const double off : sweep_distances) {
        const V root = random.vector<V>(), along = random.unit_vector<V>(), other = random.unit_vector<V>();
        const V nudge = random.vector<V>() * static_cast<T>(off);
        for (const Vec2<T> bones : {Vec2<T>{1, 1}, {1, -1}, {2, 0.5}, {1, 0}, {0, 1}}) {
            const Limb<T> limb{root, root + along * bones.x, root + along * (bones.x + bones.y) + nudge};
            for (const V& to : {V{}, nudge, along, -along * 2, other, other * 9}) {
                for (const V& pole : {V{}, to * 3 + nudge, -along, cross(along, other)}) {
                    reach.add(limb.shortfall(root + to, root + pole));
                }
            }
        }
    }
    CHECK(reach.within(2e-6));
    CHECK(two_bone_ik<T>({}, {}, {}, {}, {}) == LimbTurns<T>{});
}

TEST_CASE("two_bone_ik leaves a solved limb alone, and does not twist a straight one") {
    const Limb<float> bent{{0, 2, 0}, {0, 1, 0.5f}, {0, 0, 0}};
    CHECK(close_to(bent.turns(bent.end, {0, 1, 7}), LimbTurns<float>{}));
    CHECK(close_to(bent.turns(bent.end, {0, -3, 0}), LimbTurns<float>{}));
    for (const float error : {0.0f, 1e-6f, -1e-6f}) {
        const auto turns = Limb<float>{{0, 2, 0}, {error, 1, error}, {0, 0, 0}}.turns({0, 1, 0}, {0, 1, 7});
        CHECK(close_to(turns, LimbTurns<float>{Quatf::rotation_x(-60_deg), Quatf::rotation_x(120_deg)}, 2e-3));
    }
}

TEST_CASE("two_bone_ik is continuous as the target goes behind the limb, out of reach and too near") {
    for (const float bend : {0.0f, 0.4f}) {
        const Limb<float> limb{{0, 0, 0}, {1, 0, bend}, {1.6f, 0, 0}};
        LimbTurns<float> last;
        Anglef largest;
        for (int frame = 0; frame <= 2000; ++frame) {
            const Anglef turn = 0.18_deg * frame;
            const Vec3f target = Vec3f{cos(turn), sin(turn), 0} * (1.1f + 0.9f * sin(turn * 3));
            const auto turns = limb.turns(target, {0.3f, 0.2f, 2});
            if (frame > 0) {
                largest = max(max(largest, angle_between(last.at_root, turns.at_root)),
                              angle_between(last.at_middle, turns.at_middle));
            }
            last = turns;
        }
        // At the limits of its reach, an angle goes as the square root of a step: sqrt(2 * 0.0085 * 1 / (0.6 * 0.4)).
        CHECK(largest < 16_deg);
    }
}
