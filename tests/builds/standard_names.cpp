// With both namespaces in use, calls on numbers mean what they meant without raum, and calls on raum's types find raum.
#include "expect.hpp"

#include <raum/raum.hpp>

#include <algorithm>
#include <any>
#include <cmath>
#include <functional>
#include <numeric>
#include <vector>

using namespace raum;
using namespace std;

// The same type, and the same value, as std's.
#define EXPECT_STANDARD(call) EXPECT(is_same_v<decltype(call), decltype(std::call)> && (call) == std::call)

namespace {

template <Floating T>
void check_numbers() {
    const T x = hidden(T(0.3));
    const T y = hidden(T(2.5));
    EXPECT_STANDARD(sin(x));
    EXPECT_STANDARD(cos(x));
    EXPECT_STANDARD(tan(x));
    EXPECT_STANDARD(acos(x));
    EXPECT_STANDARD(atan2(x, y));
    EXPECT_STANDARD(sqrt(x));
    EXPECT_STANDARD(exp(x));
    EXPECT_STANDARD(log(x));
    EXPECT_STANDARD(exp2(x));
    EXPECT_STANDARD(log2(x));
    EXPECT_STANDARD(trunc(y));
    EXPECT_STANDARD(pow(x, y));
    EXPECT_STANDARD(pow(x, 2));
    EXPECT_STANDARD(pow(2, x));
    EXPECT_STANDARD(pow(x, 0.5));
    EXPECT_STANDARD(pow(x, 0.5f));
    EXPECT_STANDARD(abs(-x));
    EXPECT_STANDARD(floor(y));
    EXPECT_STANDARD(ceil(y));
    EXPECT_STANDARD(round(y));
    EXPECT_STANDARD(min(x, y));
    EXPECT_STANDARD(max(x, y));
    EXPECT_STANDARD(max({x, y, x}));
    EXPECT_STANDARD(clamp(y, x, x));
    EXPECT_STANDARD(lerp(x, y, x));
}

void check_integers() {
    const int n = hidden(9);
    EXPECT_STANDARD(sqrt(n));
    EXPECT_STANDARD(pow(n, 2));
    EXPECT_STANDARD(floor(n));
    EXPECT_STANDARD(log2(n));
    EXPECT_STANDARD(abs(-n));
    EXPECT_STANDARD(min(n, n));
    EXPECT_STANDARD(clamp(n, n, n));
}

void check_vectors_and_angles() {
    const Vec3f a{1, 4, 9};
    const Vec3f b{3, 2, 9};
    EXPECT(min(a, b) == Vec3f{1, 2, 9} && max(a, b) == Vec3f{3, 4, 9} && clamp(a, b, b) == b);
    EXPECT(sqrt(a) == Vec3f{1, 2, 3} && abs(-a) == a && floor(a) == a && lerp(a, b, 0.5f) == Vec3f{2, 3, 9});
    EXPECT(distance(a, Vec3f{1, 4, 7}) == 2 && any_of(is_less(a, b)) && !all_of(is_less(a, b)));
    const Spheref ball{{0, 0, 0}, 1};
    EXPECT(distance(ball, Spheref{{4, 0, 0}, 1}) == 2);
    EXPECT(sin(90_deg) == 1 && min(10_deg, 20_deg) == 10_deg && clamp(5_deg, 10_deg, 20_deg) == 10_deg);
}

void check_algorithms() {
    vector<Vec3f> points{{3, 0, 0}, {1, 0, 0}};
    EXPECT(distance(points.begin(), points.end()) == 2 && distance(points.data(), points.data() + 1) == 1);
    EXPECT(all_of(points.begin(), points.end(), [](const Vec3f& p) { return p.x > 0; }));
    swap(points[0], points[1]);
    EXPECT(accumulate(points.begin(), points.end(), Vec3f{}, plus<>()) == Vec3f{4, 0, 0} && points[0].x == 1);
    EXPECT(less<>()(1, 2) && equal_to<>()(points[0], points[0]) && !is_empty<any>());
}

}  // namespace

int main() {
    check_numbers<float>();
    check_numbers<double>();
    check_integers();
    check_vectors_and_angles();
    check_algorithms();
}
