// The bytes of every value type, which users may have stored.
#include "expect.hpp"

#include <raum/fwd.hpp>
#include <raum/interop/gpu.hpp>
#include <raum/mesh.hpp>
#include <raum/raum.hpp>

#include <array>
#include <bit>
#include <cstddef>

using namespace raum;

namespace {

/// Whether `X` is `Count` numbers of type `T`, with no padding and no other alignment.
template <class X, class T, std::size_t Count>
constexpr bool is_run = sizeof(X) == Count * sizeof(T) && alignof(X) == alignof(T) && std::is_trivially_copyable_v<X> &&
                        std::is_standard_layout_v<X>;

template <class F, class D, std::size_t Count>
constexpr bool are_runs = is_run<F, float, Count> && is_run<D, double, Count>;

static_assert(are_runs<Anglef, Angled, 1> && are_runs<Vec2f, Vec2d, 2> && are_runs<Vec3f, Vec3d, 3> &&
              are_runs<Vec4f, Vec4d, 4>);
static_assert(is_run<Vec2i, int, 2> && is_run<Vec3i, int, 3> && is_run<Vec4i, int, 4>);
static_assert(is_run<Vec2u, unsigned, 2> && is_run<Vec3u, unsigned, 3> && is_run<Vec4u, unsigned, 4>);
static_assert(are_runs<Polarf, Polard, 2> && are_runs<Cylindricalf, Cylindricald, 3> &&
              are_runs<Sphericalf, Sphericald, 3>);
static_assert(are_runs<Mat2f, Mat2d, 4> && are_runs<Mat3f, Mat3d, 9> && are_runs<Mat4f, Mat4d, 16>);
static_assert(are_runs<Affine2f, Affine2d, 6> && are_runs<Affine3f, Affine3d, 12> && are_runs<Quatf, Quatd, 4>);
static_assert(are_runs<Posef, Posed, 7> && are_runs<Transformf, Transformd, 10> && are_runs<DualQuatf, DualQuatd, 8>);
static_assert(are_runs<AxisAnglef, AxisAngled, 4> && are_runs<SwingTwistf, SwingTwistd, 8> && is_run<Axes, float, 9>);
static_assert(are_runs<Linef, Lined, 6> && are_runs<Rayf, Rayd, 6> && are_runs<Segmentf, Segmentd, 6>);
static_assert(are_runs<Line2f, Line2d, 4> && are_runs<Ray2f, Ray2d, 4> && are_runs<Segment2f, Segment2d, 4>);
static_assert(are_runs<Planef, Planed, 4> && are_runs<Spheref, Sphered, 4> && are_runs<Circlef, Circled, 3>);
static_assert(are_runs<Trianglef, Triangled, 9> && are_runs<Triangle2f, Triangle2d, 6>);
static_assert(are_runs<Aabbf, Aabbd, 6> && are_runs<Aabb2f, Aabb2d, 4> && is_run<Aabbi, int, 6> &&
              is_run<Aabb2i, int, 4>);
static_assert(are_runs<Obbf, Obbd, 10> && are_runs<Obb2f, Obb2d, 5>);
static_assert(are_runs<Capsulef, Capsuled, 7> && are_runs<Capsule2f, Capsule2d, 5>);
static_assert(are_runs<Contactf, Contactd, 7> && are_runs<Contact2f, Contact2d, 5>);
static_assert(are_runs<Viewportf, Viewportd, 4> && are_runs<Frustumf, Frustumd, 24>);
static_assert(are_runs<SinCosf, SinCosd, 2> && are_runs<Tangentsf, Tangentsd, 6> && are_runs<RaySpanf, RaySpand, 2>);
static_assert(are_runs<PrincipalAxesf, PrincipalAxesd, 12> && are_runs<ClosestPointsf, ClosestPointsd, 6> &&
              are_runs<ClosestPoints2f, ClosestPoints2d, 4> && is_run<ClosestPoints2<float>, float, 4>);

// These have a flag or an enumerator in the place of one number.
static_assert(are_runs<Eulerf, Eulerd, 4> && offsetof(Eulerf, order) == 12 && sizeof(EulerOrder) == 1);
static_assert(are_runs<Hitf, Hitd, 10> && are_runs<Hit2f, Hit2d, 8> && sizeof(IndexedHit) == 44 &&
              sizeof(MeshPoint) == 20);
static_assert(are_runs<Intersectionf, Intersectiond, 15> && are_runs<Intersection2f, Intersection2d, 11> &&
              offsetof(Intersection2<float>, t) == 20 && offsetof(Intersectionf, line) == 36);
static_assert(std::bit_cast<std::array<char, 5>>(std::array{Meet::none, Meet::point, Meet::two_points, Meet::line,
                                                            Meet::coincident}) == std::array<char, 5>{0, 1, 2, 3, 4});
static_assert(offsetof(MeshPoint, distance) == 12 && offsetof(MeshPoint, index) == 16);
static_assert(offsetof(Hitf, t) == 4 && offsetof(Hitf, point) == 8 && offsetof(Hitf, normal) == 20 &&
              offsetof(Hitf, v) == 36);
static_assert(std::bit_cast<std::array<char, 4>>(Convention::direct3d().with(ClipY::down).with_reversed_z()) ==
              std::array<char, 4>{1, 1, 1, 1});
static_assert(std::bit_cast<std::array<char, 4>>(Convention::metal()) == std::array<char, 4>{0, 1, 0, 0});
static_assert(std::bit_cast<std::array<char, 4>>(Convention::vulkan()) == std::array<char, 4>{0, 1, 1, 0});
static_assert(std::bit_cast<std::array<char, 12>>(std::array{
                  EulerOrder::xyz, EulerOrder::xzy, EulerOrder::yxz, EulerOrder::yzx, EulerOrder::zxy, EulerOrder::zyx,
                  EulerOrder::xyx, EulerOrder::xzx, EulerOrder::yxy, EulerOrder::yzy, EulerOrder::zxz,
                  EulerOrder::zyz}) == std::array<char, 12>{6, 9, 18, 24, 33, 36, 4, 8, 17, 25, 34, 38});
static_assert(std::is_trivially_copyable_v<Cameraf> && std::is_trivially_copyable_v<Camerad>);
static_assert(std::is_trivially_copyable_v<HullViewd> && std::is_trivially_copyable_v<HullView2d> &&
              std::is_trivially_copyable_v<PolygonViewd>);

/// Whether the floats of `x`, in the order of storage, are 1, 2, 3 and so on.
template <class X>
    requires std::is_trivially_copyable_v<X>
bool counts_up(const X& x) {
    float expected = 0;
    bool all = true;
    for (const float stored : std::bit_cast<std::array<float, sizeof(X) / 4>>(x)) all = all && stored == ++expected;
    return all;
}

}  // namespace

int main() {
    const Vec3f a{1, 2, 3};
    const Vec3f b{4, 5, 6};
    const Vec3f c{7, 8, 9};
    const Quatf q = Quatf::from_xyzw(4, 5, 6, 7);
    EXPECT(counts_up(1_deg) && counts_up(Vec2f{1, 2}) && counts_up(a) && counts_up(Vec4f{a, 4}));
    EXPECT(counts_up(Polarf{.radius = 1, .angle = 2_deg}));
    EXPECT(counts_up(Cylindricalf{.radius = 1, .azimuth = 2_deg, .height = 3}));
    EXPECT(counts_up(Sphericalf{.radius = 1, .azimuth = 2_deg, .elevation = 3_deg}));
    EXPECT(counts_up(Mat2f::from_rows({1, 3}, {2, 4})) && counts_up(Mat3f::from_columns(a, b, c)));
    EXPECT(counts_up(Mat4f::from_rows({1, 5, 9, 13}, {2, 6, 10, 14}, {3, 7, 11, 15}, {4, 8, 12, 16})));
    EXPECT(counts_up(Affine2f::from_basis({1, 2}, {3, 4}, {5, 6})) &&
           counts_up(Affine3f::from_basis(a, b, c, {10, 11, 12})));
    EXPECT(counts_up(Quatf::from_wxyz(4, 1, 2, 3)));
    EXPECT(counts_up(Posef{.translation = a, .rotation = q}));
    EXPECT(counts_up(Transformf{.translation = a, .rotation = q, .scale = {8, 9, 10}}));
    EXPECT(counts_up(DualQuatf{Quatf::from_xyzw(1, 2, 3, 4), Quatf::from_xyzw(5, 6, 7, 8)}));
    EXPECT(counts_up(AxisAnglef{.axis = a, .angle = 4_deg}) && counts_up(Axes{.right = a, .up = b, .forward = c}));
    EXPECT(counts_up(Linef{.origin = a, .direction = b}) && counts_up(Rayf{.origin = a, .direction = b}));
    EXPECT(counts_up(Segmentf{.a = a, .b = b}) && counts_up(Trianglef{.a = a, .b = b, .c = c}));
    EXPECT(counts_up(Planef{.normal = a, .d = 4}) && counts_up(Spheref{.center = a, .radius = 4}));
    EXPECT(counts_up(Aabbf{.min = a, .max = b}) && counts_up(Capsulef{.a = a, .b = b, .radius = 7}));
    EXPECT(counts_up(Obbf{.center = a, .half_extents = b, .rotation = Quatf::from_xyzw(7, 8, 9, 10)}));
    EXPECT(counts_up(Obb2f{.center = {1, 2}, .half_extents = {3, 4}, .rotation = 5_deg}));
    EXPECT(counts_up(Contactf{.point = a, .normal = b, .depth = 7}) && counts_up(Viewportf{1, 2, 3, 4}));
    EXPECT(counts_up(SinCosf{.sin = 1, .cos = 2}) && counts_up(RaySpanf{.enter = 1, .exit = 2}));
    EXPECT(counts_up(Tangentsf{.tangent = a, .bitangent = b}) && counts_up(ClosestPointsf{.on_a = a, .on_b = b}));
    EXPECT(counts_up(PrincipalAxesf{.axes = Mat3f::from_columns(a, b, c), .values = {10, 11, 12}}));
    EXPECT(counts_up(SwingTwistf{.swing = Quatf::from_xyzw(1, 2, 3, 4), .twist = Quatf::from_xyzw(5, 6, 7, 8)}));
    EXPECT(counts_up(gpu::Rows3x4(Affine3f::from_basis({1, 5, 9}, {2, 6, 10}, {3, 7, 11}, {4, 8, 12}))));
}
