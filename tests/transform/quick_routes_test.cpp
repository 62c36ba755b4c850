// Functions that have a quick route for ordinary input, on both sides of each bound, against long double.
#include "exact.hpp"
#include "support/catch.hpp"
#include "transform/reference.hpp"

#include <utility>
#include <vector>

using namespace raum;
using namespace raum::test;

// At compile time an overflow is an error, so no quick route may try what is out of its range.
static_assert(try_inverse(Mat4f::scaling(0x1p100f)) == Mat4f::scaling(0x1p-100f));
static_assert(solve(Mat3f(), Vec3f::splat(0x1p127f)) == Vec3f::splat(0x1p127f));
static_assert(!solve(Mat3f::scaling(0.25f), Vec3f::splat(0x1p127f)) && !try_inverse(Mat2f::scaling(quiet_nan<float>)));
static_assert(decompose(Mat3f::scaling(0x1p100f))->scale == Vec3f::splat(0x1p100f));
static_assert(orthonormalize(Mat3f::scaling(0x1p100f)) == Mat3f() && inverse(Quatf() * 0x1p100f).w == 0x1p-100f);
static_assert(transform_normal(Transformf{.scale = Vec3f::splat(0x1p-50f)}, {0, 0x1p100f, 0}) == Vec3f::unit_y());
static_assert(angle_between(Quatf() * 0x1p100f, Quatf::from_xyzw(0x1p100f, 0, 0, 0)) == degrees(180.0f));

namespace {

/// The exponents of a T, in steps that do not skip a bound by much, and short of its ends by `margin`.
template <Floating T>
std::vector<int> exponents(int margin) {
    constexpr int end = std::numeric_limits<T>::max_exponent;
    std::vector<int> all;
    for (int e = margin - end; e < end - margin; e += end / 128) all.push_back(e);
    return all;
}

/// The x with m x = b, by Gauss-Jordan elimination.
template <Floating T, int N>
Elements<long double, N> wide_solution(const Mat<T, N>& m, const Vec<T, N>& b) {
    constexpr auto n = static_cast<std::size_t>(N);
    std::array<std::array<long double, n + 1>, n> rows{};
    for (std::size_t r = 0; r < n; ++r) {
        for (std::size_t c = 0; c <= n; ++c) rows[r][c] = c < n ? m(r, c) : b[r];
    }
    for (std::size_t step = 0; step < n; ++step) {
        for (std::size_t r = step; r < n; ++r) {
            if (std::abs(rows[r][step]) > std::abs(rows[step][step])) std::swap(rows[r], rows[step]);
        }
        for (std::size_t r = 0; r < n; ++r) {
            const long double factor = r == step ? 0 : rows[r][step] / rows[step][step];
            for (std::size_t c = step; c <= n; ++c) rows[r][c] -= factor * rows[step][c];
        }
    }
    Elements<long double, N> x{};
    for (std::size_t r = 0; r < n; ++r) x.at[r] = rows[r][n] / rows[r][r];
    return x;
}

template <Floating T>
ExactVec wide_normal(const ExactAffine& x, const Vec3<T>& normal) {
    ExactVec turned{};
    long double det = 0;
    for (std::size_t c = 0; c < 3; ++c) {
        const ExactVec &a = x.columns[(c + 1) % 3], &b = x.columns[(c + 2) % 3];
        for (std::size_t r = 0; r < 3; ++r) {
            const long double cofactor = a[(r + 1) % 3] * b[(r + 2) % 3] - a[(r + 2) % 3] * b[(r + 1) % 3];
            turned[r] += cofactor * normal[c];
            det += cofactor * x.columns[c][r];
        }
    }
    return exact_unit(det < 0 ? ExactVec{-turned[0], -turned[1], -turned[2]} : turned);
}

}  // namespace

TEMPLATE_TEST_CASE("try_inverse and solve stay accurate as the determinant cancels", "", Mat2f, Mat3f, Mat4f) {
    using V = typename TestType::Column;
    constexpr int n = component_count<V>;
    Random random(1);
    int quick = 0;
    for (int i = 0; i < 4000; ++i) {
        // All columns but the first, or only the last, draw near to the first.
        auto m = well_conditioned<TestType>(random);
        const float apart = std::exp2(random.scalar<float>(i % 2 ? -5 : -18, 0));
        for (int c = i % 2 ? 1 : n - 1; c < n; ++c) m[c] = m[0] + m[c] * apart;
        quick += detail::Adjugate<float, n>().find(m);
        CAPTURE(m);
        const auto back = try_inverse(m);
        const V b = m * random.vector<V>(1, 2);
        const auto x = solve(m, b);
        REQUIRE((back && x));
        // How far x can move if each component of b is off by one epsilon.
        V play = V::zero();
        for (int c = 0; c < n; ++c) play += abs((*back)[c] * b[c]) * machine_epsilon<float>;
        REQUIRE(close_to(*x, wide_solution(m, b), 6 * max_component(play)));
        REQUIRE(relatively_close_to((*back)[i % n], wide_solution(m, V::unit(i % n)), 16));
    }
    CHECK((quick > 200 && quick < 3800));
}

TEMPLATE_TEST_CASE("solve takes a matrix and a vector of any sizes", "", Mat2f, Mat3f, Mat4f, Mat3d, Mat4d) {
    using V = typename TestType::Column;
    using T = ScalarType<V>;
    Random random(2);
    for (const int of_matrix : exponents<T>(8)) {
        for (int i = 0; i < 8; ++i) {
            const int reach = std::numeric_limits<T>::max_exponent - 16;
            const int of_vector = random.integer(std::max(of_matrix, 0) - reach, std::min(of_matrix, 0) + reach);
            const auto m = well_conditioned<TestType>(random) * std::ldexp(T(1), of_matrix);
            const V b = random.unit_vector<V>() * std::ldexp(T(1), of_vector);
            CAPTURE(m, b);
            REQUIRE(relatively_close_to(solve(m, b).value_or(V::zero()), wide_solution(m, b), 6));
            REQUIRE(solve(m, V::zero()) == V::zero());
        }
    }
}

TEMPLATE_TEST_CASE("the checked inverses are exact on whole numbers, and quick on scene nodes", "", float, double) {
    using T = TestType;
    const auto m = at_run_time(Mat3<T>::from_rows({7, 1, 0}, {-1, 6, 2}, {1, 0, 5}));
    CHECK(solve(m, Vec3<T>{19, -25, -22}) == Vec3<T>{3, -2, -5});

    Random random(3);
    Worst<T> worst;
    for (int i = 0; i < 1000; ++i) {
        Transform<T> x{random_point<T>(random, -1e5, 1e5), random_rotation<T>(random)};
        for (int c = 0; c < 3; ++c) x.scale[c] = std::exp2(random.scalar<T>(-10, 10));
        REQUIRE(detail::Adjugate<T, 4>().find(to_mat4(x)));
        REQUIRE(detail::Adjugate<T, 3>().find(to_mat3(x)));
    }
    for (const int exponent : exponents<T>(8)) {
        const T size = std::ldexp(T(1), exponent);
        const Transform<T> x{random_point<T>(random) * size, random_rotation<T>(random),
                             random_point<T>(random, 1, 2) * size};
        for (const auto& back : {try_inverse(x), try_inverse(to_affine3(x))}) {
            worst.add(back ? gap(exact(*back) * exact(x), ExactAffine()) : 1);
        }
    }
    CHECK(worst.within(2e-6));
    CHECK_FALSE(try_inverse(Transform<T>{.translation = {0, quiet_nan<T>, 0}}));
    CHECK_FALSE(try_inverse(Affine3<T>::translation({0, 0, infinite<T>})));
}

TEMPLATE_TEST_CASE("a normal is right whatever the sizes of the columns and of the normal", "", float, double) {
    using T = TestType;
    if (!has_wider_reference<T>()) return;
    Random random(4);
    Worst<T> by_matrix, by_parts;
    for (const int reach : exponents<T>(8)) {
        for (int i = 0; reach >= 0 && i < 40; ++i) {
            const auto size = [&] {
                return std::ldexp(random.integer(0, 1) == 0 ? T(1) : T(-1), random.integer(-reach, reach));
            };
            const T common = size();
            Transform<T> x{{}, random_rotation<T>(random), random_point<T>(random, 1, 2)};
            for (int c = 0; c < 3; ++c)
                x.scale[c] *= i % 2 || 2 * reach > std::numeric_limits<T>::max_exponent - 30 ? common : size();
            const Vec3<T> normal = random.unit_vector<Vec3<T>>() * size();
            const Mat3<T> m = to_mat3(x);
            by_matrix.add(gap(exact(transform_normal(m, normal)), wide_normal(exact(m), normal)));
            by_parts.add(gap(exact(transform_normal(x, normal)), wide_normal(exact(x), normal)));
        }
    }
    CHECK(by_matrix.within(5e-7));
    CHECK(by_parts.within(1e-6));
    const auto flat = at_run_time(Transform<T>{.scale = {1, 0, 1}});
    CHECK((transform_normal(flat, {0, 2, 0}) == Vec3<T>::unit_y() && transform_normal(flat, {1, 0, 0}) == Vec3<T>{}));
}

TEMPLATE_TEST_CASE("decompose has one verdict on shear, and finds the nearest rotation, at every size", "", float,
                   double) {
    using T = TestType;
    Random random(5);
    Worst<T> worst;
    int wrong_verdicts = 0;
    for (const int exponent : exponents<T>(30)) {
        for (const int lean : {0, 30, 244, 252, 260, 268}) {
            // Each of two columns leans halfway toward the other.
            const long double half = lean * 0.5L * machine_epsilon<T>;
            const long double size = std::ldexp(1.0L, exponent);
            const ExactAffine turn = exact(random_rotation<T>(random));
            const ExactAffine stretch{{{{1, half, 0}, {half, 1, 0}, {0, 0, 1}, {}}}};
            const ExactVec scale{exponent % 3 ? size : -size, 2 * size, 3 * size};
            const auto parts = decompose(rounded<T>(turn * stretch * exact_scaling(scale)));
            wrong_verdicts += parts.has_value() != (lean < 256);
            if (!parts) continue;
            worst.add(std::max({gap(exact(parts->rotation), turn), off_unit(parts->rotation),
                                gap(exact(parts->scale), scale) / (3 * size)}));
        }
    }
    CHECK(wrong_verdicts == 0);
    CHECK(worst.within(5e-7));
    CHECK_FALSE(decompose(Mat3<T>::scaling({1, quiet_nan<T>, 1})));
    CHECK_FALSE(decompose(Mat3<T>::from_columns({1, 0, quiet_nan<T>}, {0, 1, 0}, {0, 0, 1})));
}

TEMPLATE_TEST_CASE("orthonormalize removes a drift of any size", "", float, double) {
    using T = TestType;
    Random random(6);
    Worst<T> worst;
    for (int i = 0; i < 2000; ++i) {
        const Quat<T> frame = random_rotation<T>(random);
        const ExactAffine turn = exact(random_rotation<T>(random)) * exact_scaling({1, i % 2 ? 1.0L : -1.0L, 1});
        const Vec3d by = 1 + random_point<double>(random) * std::exp2(random.scalar<double>(-32, -1));
        const ExactAffine x = turn * exact(frame) * exact_scaling(exact(by)) * exact(conjugate(frame));
        worst.add(gap(exact(orthonormalize(rounded<T>(x).linear)), turn));
    }
    CHECK(worst.within(1e-6));
}

#if defined(RAUM_DETERMINISTIC) || !RAUM_NEEDS_FENCE
TEST_CASE("look_rotation takes the same route at compile time") {
    constexpr Vec3f direction{0.3f, -0.7f, 1.9f}, up{0.1f, 1.3f, 0.2f};
    constexpr Mat3f early = Mat3f::look_rotation(direction, up);
    CHECK(Mat3f::look_rotation(at_run_time(direction), at_run_time(up)) == early);
}
#endif

TEMPLATE_TEST_CASE("the length of a quaternion changes none of its angles", "", float, double) {
    using T = TestType;
    Random random(7);
    Worst<T> worst;
    for (const int exponent : exponents<T>(30)) {
        const T size = std::ldexp(T(1), exponent);
        const Quat<T> a = random_rotation<T>(random), b = random_rotation<T>(random);
        CAPTURE(a, b, size);
        REQUIRE(angle_between(a * size, -a) == Angle<T>());
        worst.add(exact(angle_between(a * size, b * size)) - exact(angle_between(a, b)));
        worst.add(gap(exact(to_euler(a * size)), exact(a)));
        const AxisAngle<T> turn = to_axis_angle(a * size);
        worst.add(gap(exact_turn(exact(turn.axis), exact(turn.angle)), exact(a)));
        worst.add(length(inverse(a * size) * size - conjugate(a)));
        const DualQuat<T> unit(Pose<T>{random_point<T>(random), a});
        worst.add(gap(exact(normalize(DualQuat<T>(unit.real * size, unit.dual * size))), exact(unit)));
    }
    CHECK(worst.within(1e-6));
}
