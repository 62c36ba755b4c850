#include "expect.hpp"

#include <raum/interop/packing.hpp>
#include <raum/sampling.hpp>

using namespace raum;

namespace {

void samples() {
    const Vec2f u2{0.25f, 0.625f};
    const Vec3f u3{u2, 0.75f};
    const Spheref ball{{1, 2, 3}, 2};
    EXPECT(contains(ball, point_in(ball, u3)) && contains(Circlef{{5, 0}, 1}, point_in(Circlef{{5, 0}, 1}, u2)));
    EXPECT_NEAR(distance(point_on(ball, u2), ball.center), 2.0f);

    const Vec3f normal{0, 0, -1};
    EXPECT(is_normalized(uniform_direction(u2)) && is_normalized(uniform_rotation(u3)));
    EXPECT(is_normalized(cosine_direction(normal, u2)) && cosine_direction(normal, u2).z < 0);
}

void formats() {
    EXPECT_NEAR(srgb_to_linear(Vec3f{0, 0.5f, 1}), Vec3f{0, 0.21404f, 1});
    EXPECT_NEAR(linear_to_srgb(0.21404f), 0.5f);

    EXPECT(pack_unorm_10_10_10_2({1, 0, 0, 1}) == 0xc00003ff);
    EXPECT(unpack_unorm_10_10_10_2(0xc00003ff) == Vec4f{1, 0, 0, 1});
    EXPECT(pack_r11g11b10({1, 1, 1}) == 0x781e03c0 && unpack_r11g11b10(0x781e03c0) == Vec3f{1, 1, 1});
    EXPECT(pack_rgb9e5({1, 0, 0}) == 0x80000100 && unpack_rgb9e5(0x80000100) == Vec3f{1, 0, 0});
    EXPECT(pack_morton(Vec3u{1, 2, 3}) == 0b110'101 && unpack_morton<Vec3u>(0b110'101) == Vec3u{1, 2, 3});
}

}  // namespace

int main() {
    samples();
    formats();
}
