// What stays right when the processor treats subnormal numbers as zero, as engines set it to.
#include "expect.hpp"

#include <raum/interop/half.hpp>
#include <raum/raum.hpp>

#include <limits>
#include <xmmintrin.h>

using namespace raum;

int main() {
    constexpr unsigned flush_results_and_operands = 0x8040;
    _mm_setcsr(_mm_getcsr() | flush_results_and_operands);
    EXPECT(hidden(1e-30f) * hidden(1e-10f) == 0 && hidden(1e-40f) * hidden(1e10f) == 0);

    for (const float unit : {0x1p-126f, 0x1p-100f, 0x1p-64f, 1.0f, 0x1p64f, 0x1p125f}) {
        const Vec3f v = hidden(Vec3f{3, 0, -4} * unit);
        EXPECT(length(v) == 5 * unit && normalize(v) == Vec3f{0.6f, 0, -0.8f});
        EXPECT(angle_between(v, Vec3f{0, unit, 0}) == 90_deg);
    }
    EXPECT(normalize(hidden(Vec3f{0, 0, 3.4e38f})) == Vec3f::unit_z());
    EXPECT(normalize(hidden(Vec2d{3 * 0x1p-1022, 4 * 0x1p-1022})) == Vec2d{0.6, 0.8});
    EXPECT(normalize(hidden(Vec3f{1e-40f, 0, 0})) == Vec3f{} && !try_normalize(hidden(Vec3f{1e-40f, 0, 0})));

    // Subnormal halves are normal floats.
    EXPECT(pack_half(hidden(1e-5f)) == 0x00A8 && unpack_half(hidden<std::uint16_t>(1)) == 0x1p-24f);
    EXPECT(raum::exp(hidden(-100.0f)) == 0 && raum::log(hidden(0x1p-126f)) == -87.3365448f);
    EXPECT(sin(hidden(30_deg)) == 0.5f && cos(degrees(hidden(1e-40f))) == 1);
    EXPECT(raum::round(hidden(2.5f)) == 3 && raum::floor(hidden(-0x1p-126f)) == -1);
    EXPECT(raum::ceil(hidden(0x1p-126f)) == 1 && arctan2(hidden(0x1p-126f), 0x1p-126f) == 45_deg);
    EXPECT(wrap(hidden(-1e-8f), 0.0f, 1.0f) < 1 && is_finite(hidden(1e-40f)));

    const Mat4f tiny = hidden(Mat4f::scaling(0x1p-50f));
    EXPECT(try_inverse(tiny) == Mat4f::scaling(0x1p50f) && decompose(tiny)->scale == Vec3f::splat(0x1p-50f));
    EXPECT(inverse(tiny) == Mat4f::scaling(0x1p50f));
    const Vec3f faint = hidden(Vec3f{1e-20f, 0.7f, 3e-19f});
    EXPECT(cross(faint, hidden(faint)) == Vec3f{});

    const float endless = hidden(std::numeric_limits<float>::infinity());
    const Convention convention = Convention::direct3d().with_reversed_z();
    const Frustumf frustum = Frustumf::from_matrix(perspective(90_deg, 1, 0.1f, endless, convention), convention);
    EXPECT(contains(frustum, Vec3f{1e-40f, 0, 1e30f}) && !may_see(frustum, Spheref{{0, 0, -2}, 1}));

    const Rayf grazing = hidden(Rayf{{0, 0.5f, -1}, {1e-40f, 0, 1}});
    EXPECT(raycast(grazing, Aabbf{{0, 0, 0}, {1, 1, 1}}, endless).t == 1);
    const float unknown = std::numeric_limits<float>::quiet_NaN();
    EXPECT(!raycast(hidden(Rayf{{unknown, 0, -2}, {0, 0, 1}}), Spheref{{0, 0, 0}, 1}));
    const float s = hidden(0x1p-20f);
    EXPECT(raycast(Rayf{{s / 4, s / 4, -1}, {0, 0, 1}}, Trianglef{{0, 0, 0}, {s, 0, 0}, {0, s, 0}}).u == 0.25f);
}
