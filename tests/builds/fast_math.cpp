// What stays right under -ffast-math. The expected values are worked by hand or come from the C library in double.
#include "expect.hpp"

#include <raum/batch.hpp>
#include <raum/interop/half.hpp>
#include <raum/raum.hpp>

#include <bit>
#include <cmath>

using namespace raum;

namespace {

// It reads the bits, because the compiler may assume that no NaN is compared.
bool is_close(const double& actual, double expected, double tolerance) {
    const bool finite = (hidden(std::bit_cast<std::uint64_t>(actual)) >> 52U & 0x7ffU) != 0x7ffU;
    return finite && std::fabs(actual - expected) <= tolerance;
}

template <Floating T, int N>
bool is_close(const Vec<T, N>& actual, const Vec<T, N>& expected, double tolerance = 1e-6) {
    for (int i = 0; i < N; ++i) {
        if (!is_close(actual[i], expected[i], tolerance)) return false;
    }
    return true;
}

template <Floating T>
void check_functions(double tolerance) {
    for (int i = -2000; i <= 2000; ++i) {
        const T size = hidden(static_cast<T>(i) * T(0.375));
        const double turn = std::remainder(static_cast<double>(size), 360) * 0.017453292519943295;
        EXPECT(is_close(sin(degrees(size)), std::sin(turn), tolerance));
        EXPECT(is_close(cos(degrees(size)), std::cos(turn), tolerance));
        EXPECT(is_close(arctan2(size, T(100)).radians(), std::atan2(static_cast<double>(size), 100), 2 * tolerance));
        const T x = size / 64;
        const double power = std::exp(static_cast<double>(x));
        EXPECT(is_close(raum::exp(x), power, 2 * tolerance * power));
        EXPECT(is_close(raum::log(static_cast<T>(power)), x, 16 * tolerance));
    }
    EXPECT(cos(degrees(hidden(T(90)))) == 0 && sin(degrees(hidden(T(360 * 65536 + 180)))) == 0);
}

void check_rounding() {
    const float table[][4] = {{0.49999997f, 0, 0, 1},
                              {2.5f, 3, 2, 3},
                              {-2.5f, -3, -3, -2},
                              {8388609, 8388609, 8388609, 8388609},
                              {10388605, 10388605, 10388605, 10388605}};
    for (const auto& [given, nearest, below, above] : table) {
        const float x = hidden(given);
        EXPECT(raum::round(x) == nearest && raum::floor(x) == below && raum::ceil(x) == above);
        EXPECT(round(Vec4f::splat(x)) == Vec4f::splat(nearest));
    }
    EXPECT(wrap(hidden(-1e-8f), 0.0f, 1.0f) < 1);
    EXPECT(pack_half(hidden(1e-5f)) == 0x00A8 && pack_half(hidden(65520.0f)) == 0x7C00);
}

void check_finiteness() {
    for (const std::uint32_t bits : {0x7f800000U, 0xff800000U, 0x7fc00000U}) {
        const auto v = std::bit_cast<Vec3f>(hidden(Vec3u{0, bits, 0}));
        EXPECT(!is_finite(v.y) && !is_finite(v) && !try_normalize(v));
        EXPECT(!is_finite(Spheref{v, 1}) && !is_finite(Vec3d(v)));
    }
    EXPECT(is_finite(hidden(3.4e38f)) && !is_finite(hidden(3e38f) * hidden(10.0f)));
}

void check_vectors() {
    EXPECT(is_close(normalize(hidden(Vec3f{1e-22f, 2e-22f, -2e-22f})), Vec3f{1, 2, -2} / 3));
    EXPECT(is_close(normalize(hidden(Vec3f{3e20f, 4e20f, 0})), Vec3f{0.6f, 0.8f, 0}));
    EXPECT(is_close(normalize(hidden(Vec3d{3e200, 4e200, 0})), Vec3d{0.6, 0.8, 0}));
    EXPECT(is_close(normalize(hidden(Vec3f{})), Vec3f{}));
    EXPECT(is_close(length(hidden(Vec3f{3e20f, 4e20f, 0})), 5e20, 1e14));
    const Vec3f v{0.1f, 0.7f, 1.3f};
    EXPECT(cross(hidden(v), hidden(v)) == Vec3f{});
}

void check_transforms() {
    const Mat4f m = hidden(Mat4f::from_rows({0, -2, 0, 1}, {4, 0, 0, 2}, {0, 0, 8, 3}, {0, 0, 0, 1}));
    EXPECT(is_close(inverse(m) * Vec4f{-3, 6, 27, 1}, Vec4f{1, 2, 3, 1}));
    EXPECT(try_inverse(m) && !try_inverse(hidden(Mat3f::scaling({1, 0, 1}))));
    // The product of quaternions flips signs with a mask.
    const Quatf q = hidden(Quatf::from_xyzw(1, 2, 3, 4)) * hidden(Quatf::from_xyzw(5, 6, 7, 8));
    EXPECT(q == Quatf::from_xyzw(24, 48, 48, -6));
}

void check_queries() {
    const Mat4f projection = perspective_infinite(hidden(90_deg), 1.0f, 0.1f, Convention::direct3d());
    EXPECT(is_close(project_point(projection, {0, 0, 10}).z, 0.99, 1e-6));
    const Frustumf frustum = Frustumf::from_matrix(projection, Convention::direct3d());
    EXPECT(contains(frustum, Vec3f{0, 0, 1e6f}) && !contains(frustum, Vec3f{0, 0, -1}));

    const Rayf ray = hidden(Rayf{{0, 0.5f, -1}, {0, 0, 1}});
    EXPECT(is_close(raycast(ray, Aabbf{{0, 0, 0}, {1, 1, 1}}).t, 1, 1e-6));
    EXPECT(!raycast(ray, Aabbf{{1, 0, 0}, {2, 1, 1}}) && !raycast(ray, Planef{{1, 0, 0}, 1}));
    EXPECT(is_close(raycast(ray, Spheref{{0, 0.5f, 3}, 1}).t, 3, 1e-6));
    EXPECT(is_close(raycast(ray, Trianglef{{0, 0, 1}, {1, 0, 1}, {0, 1, 1}}).t, 2, 1e-6));
}

void check_arrays() {
    for (const char* backend : {"scalar", "sse2", "avx2", "avx512"}) {
        if (!batch::use_backend(backend)) continue;
        // NOLINTNEXTLINE(misc-const-correctness): the kernel writes to it
        Vec3f v[] = {{3e20f, 4e20f, 0}, {0, 0, 0}, {0, -3e-22f, 4e-22f}};
        batch::normalize(v, v);
        EXPECT(is_close(v[0], {0.6f, 0.8f, 0}) && is_close(v[1], {0, 0, 0}) && is_close(v[2], {0, -0.6f, 0.8f}));
    }
}

}  // namespace

int main() {
    check_functions<float>(2e-7);
    check_functions<double>(1e-15);
    check_rounding();
    check_finiteness();
    check_vectors();
    check_transforms();
    check_queries();
    check_arrays();
}
