#include "counting.hpp"
#include "support/catch.hpp"

#include <raum/interop/convert.hpp>
#include <raum/transform/apply.hpp>

#include <array>
#include <bit>

using namespace raum;
using namespace raum::test;

namespace {

// Laid out like DirectXMath's XMFLOAT3, XMFLOAT4, XMFLOAT4X4, XMFLOAT4X3 and XMFLOAT3X4.
struct Float3 {
    float x, y, z;
};
struct Float4 {
    float x, y, z, w;
};
struct Float4x4 {
    float m[4][4];
};
struct Float4x3 {
    float m[4][3];
};
struct Float3x4 {
    float m[3][4];
};

struct Named4x4 {
    float _11, _12, _13, _14, _21, _22, _23, _24, _31, _32, _33, _34, _41, _42, _43, _44;
};
struct WFirst {
    double w, x, y, z;
};
struct Rect {
    int x, y, w, h;
};
struct Raw3 {
    float raw[3];
};

/// Looks like a vector, but has z up.
struct ZUp {
    float x, y, z;
};

/// Has no default constructor.
struct Id {
    constexpr explicit Id(int number) : value(number) {}
    int value;
};

template <class From, class To>
concept Converts = requires(const From& from, To& to) { raum::convert(from, to); };

template <class A, class B>
concept Refused = !Converts<A, B> && !Converts<B, A>;

namespace engine {
struct Point {
    float x, y;
};
[[maybe_unused]] void convert(const Vec2f&, Point&) = delete;
}  // namespace engine

}  // namespace

template <>
struct raum::Converter<ZUp> {
    static constexpr Vec3f to_raum(const ZUp& v) { return {v.x, v.z, -v.y}; }
};

template <>
struct raum::Converter<Id> {
    static constexpr Vec2i to_raum(const Id& id) { return {id.value % 10, id.value / 10}; }
    static constexpr Id from_raum(const Vec2i& cell) { return Id(cell.x + 10 * cell.y); }
};

TEST_CASE("vectors and quaternions convert by the names of their fields") {
    static_assert(convert<Vec3f>(Float3{1, 2, 3}) == Vec3f{1, 2, 3});
    static_assert(convert<Vec3i>(Float3{1.9f, -1.9f, 3}) == Vec3i{1, -1, 3});
    static_assert(convert<Quatf>(Float4{1, 2, 3, 4}) == Quatf::from_xyzw(1, 2, 3, 4));
    static_assert(convert<Quatf>(WFirst{4, 1, 2, 3}) == Quatf::from_xyzw(1, 2, 3, 4));
    const auto [x, y, z] = convert<Float3>(Vec3d{1, 2, 3});
    CHECK(Vec3f{x, y, z} == Vec3f{1, 2, 3});
    CHECK(convert<WFirst>(Quatf()).w == 1);
}

TEST_CASE("a DirectX matrix has the same bytes, with the translation in its last row") {
    const auto m = counting<Mat4f>();
    CHECK(std::bit_cast<Mat4f>(convert<Float4x4>(m)) == m);
    CHECK(convert<Mat4f>(std::bit_cast<Float4x4>(m)) == m);
    CHECK(std::bit_cast<Mat4f>(convert<Named4x4>(m)) == m);
    CHECK(convert<Mat4d>(std::bit_cast<Named4x4>(m)) == Mat4d(m));
    static_assert(convert<Float4x4>(Mat4f::translation({5, 6, 7})).m[3][1] == 6);

    // A quarter turn about z, then a translation.
    constexpr Float4x3 stored{{{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}, {10, 20, 30}}};
    static_assert(transform_point(convert<Affine3f>(stored), Vec3f{1, 2, 3}) == Vec3f{8, 21, 33});
    CHECK(std::bit_cast<Affine3f>(convert<Float4x3>(counting<Affine3f>())) == counting<Affine3f>());
}

TEST_CASE("three rows of four end each row with the translation") {
    constexpr Float3x4 stored{{{0, -1, 0, 10}, {1, 0, 0, 20}, {0, 0, 1, 30}}};
    static_assert(transform_point(convert<Affine3f>(stored), Vec3f{1, 2, 3}) == Vec3f{8, 21, 33});
    const auto back = convert<Float3x4>(convert<Affine3f>(stored));
    CHECK(std::bit_cast<std::array<float, 12>>(back) == std::bit_cast<std::array<float, 12>>(stored));
}

TEST_CASE("arrays convert column by column") {
    constexpr double flat[] = {1, 2, 3, 4, 5, 6};
    CHECK(convert<Affine2f>(flat) == counting<Affine2f>());
    static_assert(convert<std::array<int, 3>>(Vec3i{1, 2, 3}) == std::array{1, 2, 3});
    static_assert(convert<Vec3f>(Raw3{{1, 2, 3}}) == Vec3f{1, 2, 3});
    CHECK(convert<Mat2f>(std::array{std::array{1, 2}, std::array{3, 4}}) == counting<Mat2f>());
    CHECK(convert<Mat2f>(std::array{1, 2, 3, 4}) == counting<Mat2f>());

    float columns[3][3] = {};
    convert(counting<Mat3f>(), columns);
    CHECK(columns[2][0] == 7);
    CHECK(convert<Mat3f>(columns) == counting<Mat3f>());
}

TEST_CASE("a Converter decides alone") {
    static_assert(convert<Vec3f>(ZUp{1, 2, 3}) == Vec3f{1, 3, -2});
    static_assert(convert<Id>(Vec2i{3, 4}).value == 43);
    // Going by the names of the fields here would skip the change of axes.
    static_assert(!Converts<Vec3f, ZUp> && Refused<Vec3d, ZUp>);

    Id id(0);
    Vec2i cell{};
    convert(Vec2i{5, 6}, id);
    convert(id, cell);
    CHECK(cell == Vec2i{5, 6});
}

TEST_CASE("a function named convert beside the foreign type is not called") {
    CHECK(convert<engine::Point>(Vec2f{1, 2}).y == 2);
}

TEST_CASE("sizes that differ do not compile") {
    STATIC_REQUIRE(Converts<Float3, Vec3f>);
    STATIC_REQUIRE(Refused<Float3, Vec2f>);
    STATIC_REQUIRE(Refused<Float3, Vec4f>);
    STATIC_REQUIRE(Refused<Float3, Quatf>);
    STATIC_REQUIRE(Refused<Float4, Mat2f>);
    STATIC_REQUIRE(Refused<Rect, Vec3i>);
    STATIC_REQUIRE(Refused<Rect, Vec2i>);
    STATIC_REQUIRE(Refused<Float4x4, Mat3f>);
    STATIC_REQUIRE(Refused<Float4x4, Affine3f>);
    STATIC_REQUIRE(Refused<Float4x4, Vec4f>);
    STATIC_REQUIRE(Refused<Float4x3, Mat4f>);
    STATIC_REQUIRE(Refused<Float3x4, Mat4f>);
    STATIC_REQUIRE(Refused<float[15], Mat4f>);
    STATIC_REQUIRE(Refused<float[2], Mat2f>);
    STATIC_REQUIRE(Refused<float*, Vec3f>);
    STATIC_REQUIRE(Refused<Float3, float[3]>);
}
