// Offsets worked by hand from the OpenGL specification and from Direct3D's packing of constant buffers.
#include "counting.hpp"
#include "support/catch.hpp"

#include <raum/interop/gpu.hpp>

#include <vector>

using namespace raum;
using namespace raum::gpu;
using namespace raum::test;

namespace {

/// The offset of each member, and then the size.
template <Rules R, Object... Members>
std::vector<std::size_t> layout() {
    using B = Block<R, Members...>;
    static_assert(std::is_trivially_copyable_v<B> && sizeof(B) == B::size());
    return []<std::size_t... I>(std::index_sequence<I...>) {
        return std::vector<std::size_t>{B::template offset<I>..., sizeof(B)};
    }(std::index_sequence_for<Members...>());
}

using Offsets = std::vector<std::size_t>;
using Floats = std::vector<float>;

template <Object B>
Floats floats_of(const B& block) {
    Floats floats(sizeof(B) / 4);
    std::memcpy(floats.data(), &block, sizeof(B));
    return floats;
}

template <class X>
concept Member = requires { typename Std430<X>; };

using enum Rules;

}  // namespace

TEST_CASE("offsets of scalars and vectors") {
    CHECK(layout<std140, float, Vec3f, float, Vec2i, unsigned>() == Offsets{0, 16, 28, 32, 40, 48});
    CHECK(layout<std430, float, Vec3f, float, Vec2i, unsigned>() == Offsets{0, 16, 28, 32, 40, 48});
    CHECK(layout<hlsl, float, Vec3f, float, Vec2i, unsigned>() == Offsets{0, 4, 16, 20, 28, 32});
    CHECK(layout<hlsl, Vec3f, Vec2f, Vec3f, Quatf>() == Offsets{0, 16, 32, 48, 64});
    CHECK(layout<std430, float, Vec2f, float>() == Offsets{0, 8, 16, 24});
    CHECK(layout<std430, Vec3f>() == Offsets{0, 16});
}

TEST_CASE("a constant buffer is a multiple of 16 bytes, though the block need not be") {
    CHECK(sizeof(gpu::Hlsl<float>) == 4);
    CHECK(gpu::Hlsl<float>::buffer_size == 16);
    CHECK(gpu::Hlsl<Vec3f, float>::buffer_size == 16);
    CHECK(gpu::Hlsl<Mat3f>::buffer_size == 48);
    CHECK(gpu::Hlsl<Mat4f, float>::buffer_size == 80);
}

TEST_CASE("offsets after matrices") {
    CHECK(layout<std140, Mat2f, float, Mat3f, float, Affine3f, float>() == Offsets{0, 32, 48, 96, 112, 176, 192});
    CHECK(layout<std430, Mat2f, float, Mat3f, float, Affine3f, float>() == Offsets{0, 16, 32, 80, 96, 160, 176});
    CHECK(layout<hlsl, Mat2f, float, Mat3f, float, Affine3f, float>() == Offsets{0, 24, 32, 76, 80, 140, 144});
    CHECK(layout<hlsl, float, Rows3x4, DualQuatf, Mat4f>() == Offsets{0, 16, 64, 96, 160});
}

TEST_CASE("offsets after arrays") {
    CHECK(layout<std140, float, float[3], float, Vec3f[2], float>() == Offsets{0, 16, 64, 80, 112, 128});
    CHECK(layout<std430, float, float[3], float, Vec3f[2], float>() == Offsets{0, 4, 16, 32, 64, 80});
    CHECK(layout<hlsl, float, float[3], float, Vec3f[2], float>() == Offsets{0, 16, 52, 64, 92, 96});
    CHECK(layout<hlsl, std::array<Vec2f, 2>, Vec3f>() == Offsets{0, 32, 48});
}

TEST_CASE("offsets after structs") {
    CHECK(layout<std140, float, Std140<float, float>, float>() == Offsets{0, 16, 32, 48});
    CHECK(layout<std430, float, Std430<float, float>, float>() == Offsets{0, 4, 12, 16});
    CHECK(layout<hlsl, float, Hlsl<float, float>, float>() == Offsets{0, 16, 24, 32});
    CHECK(layout<std430, float, Std430<Vec2f, float>[2], float>() == Offsets{0, 8, 40, 48});
    CHECK(layout<hlsl, float, Hlsl<Vec2f, float>[2], float>() == Offsets{0, 16, 44, 48});
}

TEST_CASE("a block has its members' numbers, and zeros in the gaps") {
    CHECK(floats_of(Std140<Mat3f>(counting<Mat3f>())) == Floats{1, 2, 3, 0, 4, 5, 6, 0, 7, 8, 9, 0});
    CHECK(floats_of(Std430<float, Mat2f>(9, counting<Mat2f>())) == Floats{9, 0, 1, 2, 3, 4});
    CHECK(floats_of(Hlsl<float[2], Vec2f>({1, 2}, {3, 4})) == Floats{1, 0, 0, 0, 2, 3, 4, 0});
    CHECK(floats_of(Std140<Vec2f, float>()) == Floats{0, 0, 0, 0});
}

TEST_CASE("setting a member leaves alone the one in its last gap") {
    using Inner = Hlsl<Vec2f, float>;
    Hlsl<Inner, float, Mat2f, Vec2f, float[2][2], int> block({{1, 2}, 3}, 4, Mat2f(), {5, 6}, {{0, 0}, {0, 0}}, -7);
    const auto before = block;
    block.set<0>({{7, 8}, 9});
    block.set<2>(counting<Mat2f>());
    block.set<4>({{1, 2}, {3, 4}});
    CHECK(block.value<0>() == Inner({7, 8}, 9));
    CHECK(block.value<1>() == 4);
    CHECK(block.value<2>() == counting<Mat2f>());
    CHECK(block.value<3>() == Vec2f{5, 6});
    CHECK(block.value<4>()[1][0] == 3);
    CHECK(block.value<5>() == -7);
    CHECK(block != before);
    CHECK(static_cast<const void*>(block.data()) == &block);
}

TEST_CASE("Rows3x4 ends each row with the translation") {
    CHECK(floats_of(Rows3x4(counting<Affine3f>())) == Floats{1, 4, 7, 10, 2, 5, 8, 11, 3, 6, 9, 12});
    CHECK(Rows3x4(counting<Affine3f>()).value() == counting<Affine3f>());
    static_assert(Rows3x4(Posef{{5, 6, 7}, Quatf()}).rows[1] == Vec4f{0, 1, 0, 6});
    static_assert(Rows3x4() == Rows3x4(Mat4f()));
}

TEST_CASE("what a shader would misread is no member") {
    STATIC_REQUIRE(Member<Vec3u>);
    STATIC_REQUIRE_FALSE(Member<bool>);
    STATIC_REQUIRE_FALSE(Member<Vec3d>);
    STATIC_REQUIRE_FALSE(Member<Vec2<std::uint16_t>>);
    STATIC_REQUIRE_FALSE(Member<std::array<float, 0>>);
    STATIC_REQUIRE_FALSE(Member<Std140<float, float>>);
}

TEST_CASE("three rows start as the identity, and compare by value") {
    CHECK(gpu::Rows3x4().rows[1] == Vec4f{0, 1, 0, 0});
    CHECK((gpu::Rows3x4() == gpu::Rows3x4(Posef::identity())));
    CHECK((gpu::Rows3x4() == gpu::Rows3x4(Transformf::identity())));
    CHECK((gpu::Rows3x4() != gpu::Rows3x4(Affine3f::translation({0, 0, 1}))));
}
