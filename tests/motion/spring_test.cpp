#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/random.hpp"
#include "support/worst.hpp"

#include <raum/motion/ease.hpp>
#include <raum/motion/spring.hpp>
#include <raum/transform/slerp.hpp>

#include <cmath>

using namespace raum;
using namespace raum::test;

static_assert(spring(1.0f, 2.0f, 5, 0, 1) == SpringState<float>{5, 0});
static_assert(abs(spring(Vec2d{4, 0}, {}, {}, 3, 3).position.x - 2) < 1e-14);
static_assert(spring(Quatf::rotation_x(20_deg), {}, Quatf{}, 1, 0.1f).velocity.x < 0);
static_assert(ease(Easing::cubic_in_out, 0.25f) == 0.0625f && ease(Easing::elastic_out, 1.0) == 1);

namespace {

/// The differential equation itself, by the classical Runge-Kutta method: the gap and the velocity after `dt`.
Vec2d integrated_spring(Vec2d state, double half_life, double dt) {
    const double rate = 1.6783469900166607 / half_life;
    const auto slope = [rate](const Vec2d& s) { return Vec2d{s.y, -rate * (2 * s.y + rate * s.x)}; };
    constexpr int steps = 400;
    const double h = dt / steps;
    for (int i = 0; i < steps; ++i) {
        const Vec2d a = slope(state);
        const Vec2d b = slope(state + a * (h / 2));
        const Vec2d c = slope(state + b * (h / 2));
        state += (a + (b + c) * 2.0 + slope(state + c * h)) * (h / 6);
    }
    return state;
}

/// The curves that start slowly, as Penner gives them, in the order of `Easing`.
double penner_in(int family, double t, bool half) {
    const double back = half ? 2.5949095 : 1.70158;
    const double period = half ? 0.45 : 0.3;
    const double s = 1 - t;
    const auto arc = [s](double top, double height) { return 1 - 7.5625 * std::pow(s - top / 2.75, 2) - height; };
    const double values[] = {
        1 - std::cos(t * pi<double> / 2),
        t * t,
        std::pow(t, 3),
        std::pow(t, 4),
        std::pow(t, 5),
        std::exp2(10 * t - 10),
        1 - std::sqrt(1 - t * t),
        t * t * ((back + 1) * t - back),
        -std::exp2(10 * t - 10) * std::sin((t - 1 - period / 4) * 2 * pi<double> / period),
        s < 1 / 2.75     ? arc(0, 0)
        : s < 2 / 2.75   ? arc(1.5, 0.75)
        : s < 2.5 / 2.75 ? arc(2.25, 0.9375)
                         : arc(2.625, 0.984375),
    };
    return values[family];
}

}  // namespace

TEMPLATE_TEST_CASE("a spring solves its equation, in one step or in many", "", float, double) {
    using T = TestType;
    CHECK(close_to(spring(T(8), T(0), T(0), T(0.3), T(0.3)).position, T(4)));
    Random random(1);
    Worst<float> against_equation;
    Worst<T> against_one_step;
    for (int i = 0; i < 40; ++i) {
        const auto start = random.vector<Vec4<T>>();
        const T half_life = T(0.6) + start.w / 2;
        const T dt = half_life * std::exp2(random.scalar<T>(-9, 2));
        const auto [x, v] = spring(start.x, start.y, start.z, half_life, dt);
        const Vec2d exact = integrated_spring({double{start.x} - double{start.z}, start.y}, half_life, dt);
        against_equation.add(double{x} - double{start.z} - exact.x);
        against_equation.add((double{v} - exact.y) * double{half_life});
        SpringState<Vec2<T>> state{{start.x, 1}, {start.y, 0}};
        for (int step = 0; step < 8; ++step) state = spring(state, {start.z, 1}, half_life, dt / 8);
        against_one_step.add(length(state.position - Vec2<T>{x, 1}));
        against_one_step.add(length(state.velocity - Vec2<T>{v, 0}) * half_life);
    }
    CHECK(against_equation.within(4e-7));
    CHECK(against_one_step.within(1e-6));
}

TEMPLATE_TEST_CASE("a spring has an answer for every half-life and time", "", float, double) {
    using T = TestType;
    using State = SpringState<T>;
    constexpr T huge = std::numeric_limits<T>::max();
    CHECK(spring(T(1), T(2), T(5), T(1), T(0)) == State{1, 2});
    CHECK(spring(T(1), T(2), T(5), T(0), T(-1)) == State{1, 2});
    CHECK(spring(T(1), T(2), T(5), T(-1), T(1)) == State{5, 0});
    CHECK(spring(T(1), T(2), T(5), std::numeric_limits<T>::denorm_min(), T(1)) == State{5, 0});
    CHECK(spring(T(1), T(2), T(5), T(1), huge) == State{5, 0});
    CHECK(spring(T(1), T(2), T(5), std::numeric_limits<T>::infinity(), T(3)) == State{7, 2});
    CHECK(spring(T(5000), T(0), T(0), T(1), T(1e-20)).position == 5000);
    CHECK(std::isnan(spring(T(1), T(2), T(5), T(1), std::numeric_limits<T>::quiet_NaN()).position));
}

TEST_CASE("a spring arrives far from the origin, and does not overshoot") {
    for (const int rate : {30, 60, 144, 240}) {
        for (const float half_life : {0.05f, 0.3f, 1.0f}) {
            CAPTURE(rate, half_life);
            const Vec2f target{5000, -3.3f};
            SpringState<Vec2f> state{{4990, 7}, {}};
            bool is_short = true;
            for (int frame = 0; frame < 14 * rate; ++frame) {
                state = spring(state, target, half_life, 1.0f / static_cast<float>(rate));
                is_short = is_short && state.position.x <= target.x && state.position.y >= target.y;
            }
            CHECK(is_short);
            CHECK(state.position == target);
        }
    }
    SpringState<float> state{1, 0};
    for (int frame = 0; frame < 600; ++frame) state = spring(state, 0, 0.1f, 1.0f / 60);
    CHECK(state == SpringState<float>{0, 0});
}

TEST_CASE("a slow spring keeps its pace far from the origin, and never turns back") {
    for (const float start : {5000.0f, -4096.0f, 4096.0f, 700.0f}) {
        for (const float half_life : {3.0f, 10.0f}) {
            for (const int rate : {60, 240}) {
                CAPTURE(start, half_life, rate);
                SpringState<float> state{start, 0};
                bool is_onward = true;
                for (int second = 1; second <= 20; ++second) {
                    for (int frame = 0; frame < rate; ++frame) {
                        const auto next = spring(state, start + 1, half_life, 1.0f / static_cast<float>(rate));
                        is_onward = is_onward && next.position >= state.position;
                        state = next;
                    }
                    // Rounding by chance over n calls is off by up to sqrt(n) / 2 numbers, as a standard deviation.
                    const double exact = 1 + integrated_spring({-1, 0}, half_life, second).x;
                    CHECK(std::abs(double{state.position - start} - exact) <= 0x1p-11 * 1.5 * std::sqrt(rate * second));
                }
                CHECK(is_onward);
            }
        }
    }
}

TEST_CASE("a spring of an angle turns the short way") {
    CHECK(close_to(spring(170_deg, {}, -170_deg, 1, 1).position, 180_deg));
    SpringState<Anglef> state{-710_deg, {}};
    for (int frame = 0; frame < 600; ++frame) state = spring(state, 350_deg, 0.2f, 1.0f / 60);
    CHECK(state.position == -730_deg);
}

TEMPLATE_TEST_CASE("a spring of a rotation has a true angular velocity, at any frame rate", "", float, double) {
    using T = TestType;
    Random random(2);
    Worst<T> halfway, in_steps;
    Worst<float> spin;
    for (int i = 0; i < 30; ++i) {
        const auto from = random.unit_vector<Quat<T>>();
        const auto to = random.unit_vector<Quat<T>>();
        halfway.add(angle_between(spring(from, {}, to, 2, 2).position, slerp(from, to, T(0.5))).radians());
        if (angle_between(from, to) > degrees(T(165))) continue;
        SpringState<Quat<T>, Vec3<T>> state{from, random.vector<Vec3<T>>()};
        const auto whole = spring(state, to, T(0.5), T(0.4));
        const Quat<T> sooner = spring(state, to, T(0.5), T(0.39)).position;
        const Quat<T> later = spring(state, to, T(0.5), T(0.41)).position;
        spin.add(angle_between(integrate(sooner, whole.velocity, T(0.02)), later).radians());
        for (int step = 0; step < 8; ++step) state = spring(state, to, T(0.5), T(0.05));
        in_steps.add(angle_between(state.position, whole.position).radians());
        in_steps.add(distance(state.velocity, whole.velocity) / 4);
    }
    CHECK(halfway.within(1e-6));
    CHECK(spin.within(2e-5));
    CHECK(in_steps.within(2e-6));
}

TEST_CASE("a spring of a rotation arrives") {
    Random random(3);
    for (const int rate : {30, 60, 240}) {
        const auto to = random.unit_vector<Quatf>();
        SpringState<Quatf> state{random.unit_vector<Quatf>(), random.vector<Vec3f>()};
        CHECK(spring(state, to, 1, 0) == state);
        CHECK(spring(state, to, 0, 1) == SpringState<Quatf, Vec3f>{to, {}});
        for (int frame = 0; frame < 12 * rate; ++frame) state = spring(state, to, 1, 1.0f / static_cast<float>(rate));
        CHECK(state.position == to);
    }
}

TEMPLATE_TEST_CASE("ease follows Penner's curves, with exact ends and no jump", "", float, double) {
    using T = TestType;
    for (int number = 0; number < 30; ++number) {
        CAPTURE(number);
        const auto at = [number](double t) { return double{ease(static_cast<Easing>(number), static_cast<T>(t))}; };
        const int family = number / 3;
        Worst<T> error;
        for (int i = 0; i <= 64; ++i) {
            const double t = i / 64.0;
            const double expected = number % 3 == 0   ? penner_in(family, t, false)
                                    : number % 3 == 1 ? 1 - penner_in(family, 1 - t, false)
                                    : t < 0.5         ? penner_in(family, 2 * t, true) / 2
                                                      : 1 - penner_in(family, 2 - 2 * t, true) / 2;
            // Two families are moved by up to Penner's jump at zero.
            const double moved = family == 5 || family == 8 ? 0x1.001p-10 : 0;
            error.add(std::max(std::abs(at(t) - expected) - moved, 0.0));
        }
        CHECK(error.within(6e-7));
        CHECK((at(0) == 0 && at(-3) == 0 && at(1) == 1 && at(3) == 1));
        if (family != 6) CHECK(std::abs(at(1e-6)) + std::abs(at(1 - 1e-6) - 1) < 2e-5);
    }
    CHECK(ease(Easing::linear, T(0.3)) == T(0.3));
}
