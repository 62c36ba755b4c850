/// @file
/// Declares raum's storage types, their aliases and the concepts that constrain them. Includes nothing.
#pragma once

#if (defined(_MSVC_LANG) ? _MSVC_LANG : __cplusplus) < 202002L
#error "raum needs C++20: pass -std=c++20, or /std:c++20 to MSVC"
#else

/// Everything that raum offers.
namespace raum {

namespace detail {
template <class T>
inline constexpr bool is_floating = false;
template <>
inline constexpr bool is_floating<float> = true;
template <>
inline constexpr bool is_floating<double> = true;

template <class A, class B>
inline constexpr bool is_same = false;
template <class A>
inline constexpr bool is_same<A, A> = true;

/// One of the listed types.
template <class T, class... Listed>
concept OneOf = (is_same<T, Listed> || ...);

/// True for SIMD packs and for their masks, whose headers specialise these.
template <class T>
inline constexpr bool is_pack = false;
template <class T>
inline constexpr bool is_pack_mask = false;
}  // namespace detail

/// `float` or `double`.
template <class T>
concept Floating = detail::is_floating<T>;

/// `float`, `double` or a SIMD pack.
template <class T>
concept Real = Floating<T> || detail::is_pack<T>;

/// A signed or unsigned integer; not `bool` or plain `char`.
template <class T>
concept Integral = detail::OneOf<T, int, unsigned, long, unsigned long, long long, unsigned long long, short,
                                 unsigned short, signed char, unsigned char>;

/// Anything that raum does arithmetic on.
template <class T>
concept Numeric = Real<T> || Integral<T>;

/// The result of a comparison: `bool`, or the mask of a pack.
template <class T>
concept Logical = detail::is_same<T, bool> || detail::is_pack_mask<T>;

/// What a vector can hold.
template <class T>
concept VecElement = Numeric<T> || Logical<T>;

template <Real T>
class Angle;
template <VecElement T, int N>
struct Vec;
template <Real T>
struct Polar;
template <Real T>
struct Cylindrical;
template <Real T>
struct Spherical;
template <Real T>
struct SinCos;
template <Real T>
struct Tangents;

template <Real T, int N>
struct Mat;
template <Real T, int N>
struct Affine;
template <Real T>
struct Quat;
template <Real T>
struct Euler;
template <Real T>
struct AxisAngle;
template <Real T>
struct SwingTwist;
template <Real T>
struct Pose;
template <Real T>
struct Transform;
template <Real T>
struct DualQuat;
template <Floating T>
struct PrincipalAxes;
struct Axes;

template <Real T, int N = 3>
struct Line;
template <Real T, int N = 3>
struct Ray;
template <Real T, int N = 3>
struct Segment;
template <Real T>
struct Plane;
template <Real T, int N = 3>
struct Sphere;
template <Real T, int N = 3>
struct Triangle;
template <Numeric T, int N = 3>
struct Aabb;
template <Real T, int N = 3>
struct Obb;
template <Real T, int N = 3>
struct Capsule;
template <Floating T, int N = 3>
struct HullView;
template <Floating T>
struct PolygonView;
template <Real T, int N = 3>
struct Hit;
template <Floating T, int N = 3>
struct Contact;
template <Floating T>
struct RaySpan;
template <Floating T, int N = 3>
struct ClosestPoints;
template <Floating T, int N = 3>
struct Intersection;

class Convention;
template <Floating T>
struct Viewport;
template <Floating T>
class Camera;
template <Floating T>
struct Frustum;
class MeshBvh;

/// @name Types of a fixed dimension
/// @{
template <VecElement T>
using Vec2 = Vec<T, 2>;
template <VecElement T>
using Vec3 = Vec<T, 3>;
template <VecElement T>
using Vec4 = Vec<T, 4>;
template <Real T>
using Mat2 = Mat<T, 2>;
template <Real T>
using Mat3 = Mat<T, 3>;
template <Real T>
using Mat4 = Mat<T, 4>;
template <Real T>
using Affine2 = Affine<T, 2>;
template <Real T>
using Affine3 = Affine<T, 3>;
template <Real T>
using Line2 = Line<T, 2>;
template <Real T>
using Ray2 = Ray<T, 2>;
template <Real T>
using Segment2 = Segment<T, 2>;
template <Real T>
using Circle = Sphere<T, 2>;
template <Real T>
using Triangle2 = Triangle<T, 2>;
template <Numeric T>
using Aabb2 = Aabb<T, 2>;
template <Real T>
using Obb2 = Obb<T, 2>;
template <Real T>
using Capsule2 = Capsule<T, 2>;
template <Floating T>
using HullView2 = HullView<T, 2>;
template <Real T>
using Hit2 = Hit<T, 2>;
template <Floating T>
using Contact2 = Contact<T, 2>;
template <Floating T>
using ClosestPoints2 = ClosestPoints<T, 2>;
template <Floating T>
using Intersection2 = Intersection<T, 2>;
/// @}

/// @name Aliases: f is float, d is double, i is int and u is unsigned
/// @{
using Anglef = Angle<float>;
using Angled = Angle<double>;
using Vec2f = Vec2<float>;
using Vec2d = Vec2<double>;
using Vec2i = Vec2<int>;
using Vec2u = Vec2<unsigned>;
using Vec3f = Vec3<float>;
using Vec3d = Vec3<double>;
using Vec3i = Vec3<int>;
using Vec3u = Vec3<unsigned>;
using Vec4f = Vec4<float>;
using Vec4d = Vec4<double>;
using Vec4i = Vec4<int>;
using Vec4u = Vec4<unsigned>;
using Polarf = Polar<float>;
using Polard = Polar<double>;
using Cylindricalf = Cylindrical<float>;
using Cylindricald = Cylindrical<double>;
using Sphericalf = Spherical<float>;
using Sphericald = Spherical<double>;
using SinCosf = SinCos<float>;
using SinCosd = SinCos<double>;
using Tangentsf = Tangents<float>;
using Tangentsd = Tangents<double>;
using Mat2f = Mat2<float>;
using Mat2d = Mat2<double>;
using Mat3f = Mat3<float>;
using Mat3d = Mat3<double>;
using Mat4f = Mat4<float>;
using Mat4d = Mat4<double>;
using Affine2f = Affine2<float>;
using Affine2d = Affine2<double>;
using Affine3f = Affine3<float>;
using Affine3d = Affine3<double>;
using Quatf = Quat<float>;
using Quatd = Quat<double>;
using Eulerf = Euler<float>;
using Eulerd = Euler<double>;
using AxisAnglef = AxisAngle<float>;
using AxisAngled = AxisAngle<double>;
using SwingTwistf = SwingTwist<float>;
using SwingTwistd = SwingTwist<double>;
using Posef = Pose<float>;
using Posed = Pose<double>;
using Transformf = Transform<float>;
using Transformd = Transform<double>;
using DualQuatf = DualQuat<float>;
using DualQuatd = DualQuat<double>;
using PrincipalAxesf = PrincipalAxes<float>;
using PrincipalAxesd = PrincipalAxes<double>;
using Linef = Line<float>;
using Lined = Line<double>;
using Rayf = Ray<float>;
using Rayd = Ray<double>;
using Segmentf = Segment<float>;
using Segmentd = Segment<double>;
using Planef = Plane<float>;
using Planed = Plane<double>;
using Spheref = Sphere<float>;
using Sphered = Sphere<double>;
using Trianglef = Triangle<float>;
using Triangled = Triangle<double>;
using Aabbf = Aabb<float>;
using Aabbd = Aabb<double>;
using Aabbi = Aabb<int>;
using Obbf = Obb<float>;
using Obbd = Obb<double>;
using Capsulef = Capsule<float>;
using Capsuled = Capsule<double>;
using HullViewf = HullView<float>;
using HullViewd = HullView<double>;
using Hitf = Hit<float>;
using Hitd = Hit<double>;
using Line2f = Line2<float>;
using Line2d = Line2<double>;
using Ray2f = Ray2<float>;
using Ray2d = Ray2<double>;
using Segment2f = Segment2<float>;
using Segment2d = Segment2<double>;
using Circlef = Circle<float>;
using Circled = Circle<double>;
using Triangle2f = Triangle2<float>;
using Triangle2d = Triangle2<double>;
using Aabb2f = Aabb2<float>;
using Aabb2d = Aabb2<double>;
using Aabb2i = Aabb2<int>;
using Obb2f = Obb2<float>;
using Obb2d = Obb2<double>;
using Capsule2f = Capsule2<float>;
using Capsule2d = Capsule2<double>;
using HullView2f = HullView2<float>;
using HullView2d = HullView2<double>;
using Hit2f = Hit2<float>;
using Hit2d = Hit2<double>;
using PolygonViewf = PolygonView<float>;
using PolygonViewd = PolygonView<double>;
using Contactf = Contact<float>;
using Contactd = Contact<double>;
using Contact2f = Contact2<float>;
using Contact2d = Contact2<double>;
using RaySpanf = RaySpan<float>;
using RaySpand = RaySpan<double>;
using ClosestPointsf = ClosestPoints<float>;
using ClosestPointsd = ClosestPoints<double>;
using ClosestPoints2f = ClosestPoints2<float>;
using ClosestPoints2d = ClosestPoints2<double>;
using Intersectionf = Intersection<float>;
using Intersectiond = Intersection<double>;
using Intersection2f = Intersection2<float>;
using Intersection2d = Intersection2<double>;
using Viewportf = Viewport<float>;
using Viewportd = Viewport<double>;
using Cameraf = Camera<float>;
using Camerad = Camera<double>;
using Frustumf = Frustum<float>;
using Frustumd = Frustum<double>;
/// @}

}  // namespace raum

#endif
