// The register kernels of affine maps, on every back end, against answers that are exact.
#include "base/inputs.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

#include <raum/transform/conversions.hpp>

#include <array>
#include <cmath>

using namespace raum;
using namespace raum::test;

namespace {

using Fastest = detail::FastestQuad<float>;
using Wide = detail::ScalarQuad<double>;

template <detail::Quad Q, Real T = typename Q::Scalar>
Affine3<T> product_on(const Affine3<T>& a, const Affine3<T>& b) {
    return detail::affine_product<Q>(a, b);
}

template <detail::Quad Q, Real T = typename Q::Scalar>
constexpr Affine3<T> inverse_on(const Affine3<T>& a) {
    return detail::affine_inverse<Q>(a);
}

template <detail::Quad Q, Real T = typename Q::Scalar>
constexpr Mat4<T> matrix_on(const Transform<T>& x) {
    return detail::quat_transform_matrix<Q>(x, x.translation);
}

/// Its determinant is 1, so its inverse is whole too.
template <Real T>
constexpr auto whole = Affine3<T>::from_basis({1, 0, 5}, {2, 1, 6}, {3, 4, 0}, {1, 2, 3});
template <Real T>
constexpr auto whole_inverse = Affine3<T>::from_basis({-24, 20, -5}, {18, -15, 4}, {5, -4, 1}, {-27, 22, -6});

}  // namespace

static_assert(matrix_on<Wide>(Transformd{}) == Mat4d());
static_assert(inverse_on<Wide>(whole<double>) == whole_inverse<double>);
static_assert(whole<float> * whole_inverse<float> == Affine3f());

TEMPLATE_TEST_CASE("the affine product in registers is exact on whole numbers", "", Fastest, Wide) {
    using T = typename TestType::Scalar;
    Random random(31);
    for (int trial = 0; trial < 100; ++trial) {
        std::array<T, 12> a{};
        std::array<T, 12> b{};
        for (T& element : a) element = static_cast<T>(random.integer(-99, 99));
        for (T& element : b) element = static_cast<T>(random.integer(-99, 99));
        std::array<T, 12> expected{0, 0, 0, 0, 0, 0, 0, 0, 0, a[9], a[10], a[11]};
        for (std::size_t i = 0; i < 12; ++i) {
            for (std::size_t k = 0; k < 3; ++k) expected[i] += a[3 * k + i % 3] * b[i - i % 3 + k];
        }
        REQUIRE(product_on<TestType>(Affine3<T>::from_array(a.data()), Affine3<T>::from_array(b.data())) ==
                Affine3<T>::from_array(expected.data()));
    }
}

#if !RAUM_FAST_MATH
TEMPLATE_TEST_CASE("adding the origin leaves the element that shares its register", "", Fastest, Wide) {
    using T = typename TestType::Scalar;
    const auto negative = Affine3<T>::from_basis({0, 0, -1}, {0, 0, -1}, {0, 0, -1}, {1, 2, 3});
    const auto flat = Affine3<T>::scaling({1, 1, 0});
    CHECK(std::signbit(product_on<TestType>(at_run_time(negative), flat).linear(2, 2)));
}
#endif

TEMPLATE_TEST_CASE("the affine inverse in registers is exact at every scale", "", Fastest, Wide) {
    using T = typename TestType::Scalar;
    for (const T scale : {T(1), T(0x1p-20), T(0x1p20)}) {
        CHECK(inverse_on<TestType>(Affine3<T>(whole<T>.linear * scale, whole<T>.origin * scale)) ==
              Affine3<T>(whole_inverse<T>.linear / scale, whole_inverse<T>.origin));
    }
}

TEST_CASE("the affine inverse in registers survives a determinant that is out of range") {
    for (const float s : {0x1p-60f, 0x1p60f}) {
        CHECK(inverse_on<Fastest>(Affine3f::from_basis({0, s, 0}, {0, 0, 2 * s}, {4 * s, 0, 0}, {s, s, s})) ==
              Affine3f::from_basis({0, 0, 0.25f / s}, {1 / s, 0, 0}, {0, 0.5f / s, 0}, {-1, -0.5f, -0.25f}));
    }
    CHECK_FALSE(is_finite(inverse_on<Fastest>(at_run_time(Affine3f::scaling({1, 0, 1}))).linear(0, 0)));
}

TEMPLATE_TEST_CASE("the matrix of a Transform in registers has each element in its place", "", Fastest, Wide) {
    using T = typename TestType::Scalar;
    // The quaternion is not of unit length, so that all elements are whole and differ.
    const Transform<T> x{{7, 8, 9}, Quat<T>::from_xyzw(1, 2, 3, 5), {1, -10, 100}};
    const Mat4<T> m = matrix_on<TestType>(at_run_time(x));
    CHECK(m == Mat4<T>::from_rows({-25, 260, 2600, 7}, {34, 190, 200, 8}, {-14, -220, -900, 9}, {0, 0, 0, 1}));
    CHECK_FALSE(std::signbit(m(3, 1)));
}
