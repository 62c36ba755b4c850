// What is timed on whole arrays: for each job its types, its data and its targets.
#pragma once

#include "harness/samples.hpp"

#include <cstdint>
#include <tuple>
#include <vector>

namespace bench {

using Joints = std::array<std::uint8_t, 4>;

/// A vertex of 32 bytes, as every library sees it.
struct Vertex {
    std::array<float, 3> position, normal;
    std::array<float, 2> uv;
};

/// Gives one operand of a job of `count` elements: that many values, or the few that all elements share.
template <Value T>
using Supply = std::vector<T> (*)(std::size_t count);

/// The ratio to the fastest peer that each x86 back end should reach. Zen 4 does as many floats in a cycle with AVX-512
/// as with AVX2, so there the wider one gains only by having fewer instructions.
struct Goals {
    double avx512 = 1;
    double avx2 = 1;
    double sse2 = 1;
};

template <Value Result, Value... Operands>
struct Job {
    const char* name;
    std::tuple<Supply<Operands>...> supplies;
    Goals goals{};
};

namespace supply {

using namespace raum;

template <Plain T, Sampler<T> Sample, std::uint64_t Seed = 1>
std::vector<T> each(std::size_t count) {
    Random random(Seed);
    std::vector<T> values(count);
    for (T& value : values) value = Sample(random);
    return values;
}

template <Plain T, Sampler<T> Sample, std::size_t Count = 1>
std::vector<T> shared(std::size_t /*count*/) {
    return each<T, Sample, 3>(Count);
}

inline constexpr std::size_t bones = 60;

Quatf forward_quat(Random& random);  ///< less than half a turn from any other: cglm's slerp negates the other end
Posef forward_pose(Random& random);
Transformf forward_node(Random& random);
Spheref scattered_sphere(Random& random);
Aabbf scattered_box(Random& random);
Trianglef small_triangle(Random& random);
Vec4f weights(Random& random);  ///< they add up to 1
DualQuatf rigid_dual_quat(Random& random);
std::uint16_t half_bits(Random& random);  ///< of a normal half
Rayf picking_ray(Random& random);
Vertex vertex(Random& random);
Affine3f stretching(Random& random);  ///< it scales unevenly

std::vector<Vec4f> planes(std::size_t count);  ///< of a frustum that sees about a quarter of the scattered shapes
std::vector<Joints> joints(std::size_t count);
std::vector<std::int32_t> parents(std::size_t count);  ///< skeletons in which limbs are chains of five bones

}  // namespace supply

namespace job {

using namespace raum;
using namespace sample;
using namespace supply;

inline constexpr Supply<Vec3f> points = each<Vec3f, vec3>;
inline constexpr Supply<Vec3f> more_points = each<Vec3f, vec3, 2>;
inline constexpr Supply<Quatf> quats = each<Quatf, forward_quat>;
inline constexpr Supply<Quatf> more_quats = each<Quatf, forward_quat, 2>;
inline constexpr Supply<Transformf> nodes = each<Transformf, scene_node>;
inline constexpr Goals thrice{3, 2.5, 1.3};

/// Packed points need a shuffle for each product, and with those the vector units are full.
inline constexpr Job<Vec3f, Mat4f, Vec3f> moved_points{"transform_points", {shared<Mat4f, rigid>, points}, {6, 3.5, 2}};
inline constexpr Job<Vec3f, Mat4f, Vec3f> moved_vectors{"transform_vectors", {shared<Mat4f, rigid>, points}};
inline constexpr Job<Vec3f, Mat4f, Vec3f> projections{"project_points", {shared<Mat4f, projective>, points}};
inline constexpr Job<Vertex, Mat4f, Vertex> moved_positions{"transform_points, interleaved",
                                                            {shared<Mat4f, rigid>, each<Vertex, vertex>}};
inline constexpr Job<Vertex, Mat4f, Vertex> moved_normals{"transform_vectors, interleaved",
                                                          {shared<Mat4f, rigid>, each<Vertex, vertex>}};
inline constexpr Job<Vertex, Mat4f, Vertex> projected_positions{"project_points, interleaved",
                                                                {shared<Mat4f, projective>, each<Vertex, vertex>}};
inline constexpr Job<Vertex, Vertex> unit_normals{"normalize, interleaved", {each<Vertex, vertex>}};
inline constexpr Job<Vec3f, Vec3f> unit_vectors{"normalize", {points}, {7, 4.5, 2.5}};
inline constexpr Job<float, Vec3f, Vec3f> dots{"dot", {points, more_points}};
inline constexpr Job<Vec3f, Vec3f, Vec3f> crosses{"cross", {points, more_points}};
inline constexpr Job<std::uint16_t, float> to_halves{"pack_half", {each<float, fraction>}};
inline constexpr Job<float, std::uint16_t> from_halves{"unpack_half", {each<std::uint16_t, half_bits>}};
inline constexpr Job<Vec3f, Vec3f> bounds{"bounds_of", {points}};

inline constexpr Job<Quatf, Quatf, Quatf, float> slerps{
    "slerp", {quats, more_quats, shared<float, fraction>}, {25, 12, 5}};
inline constexpr Job<Quatf, Quatf, Quatf, float> own_slerps{"slerp, a t for each",
                                                            {quats, more_quats, each<float, fraction>}};
inline constexpr Job<Quatf, Quatf, Quatf, float> nlerps{"nlerp", {quats, more_quats, shared<float, fraction>}};
inline constexpr Job<Transformf, Transformf, Transformf, float> node_lerps{
    "lerp Transform",
    {each<Transformf, forward_node>, each<Transformf, forward_node, 2>, shared<float, fraction>},
    {4, 4, 2}};
inline constexpr Job<Posef, Posef, Posef, float> pose_lerps{
    "lerp Pose", {each<Posef, forward_pose>, each<Posef, forward_pose, 2>, shared<float, fraction>}, {4, 4, 2}};

inline constexpr Job<Quatf, Quatf, Quatf> quat_products{"multiply Quat", {quats, more_quats}};
inline constexpr Job<Mat4f, Mat4f, Mat4f> mat4_products{"multiply Mat4",
                                                        {each<Mat4f, projective>, each<Mat4f, projective, 2>}};
inline constexpr Job<Affine3f, Affine3f, Affine3f> affine_products{
    "multiply Affine3", {each<Affine3f, rigid_affine>, each<Affine3f, rigid_affine, 2>}};
/// Transposing ten floats in and twelve out takes more instructions than the arithmetic.
inline constexpr Job<Affine3f, Transformf> affines{"to_affine3", {nodes}, thrice};
inline constexpr Job<Affine3f, std::int32_t, Transformf> hierarchy{"local_to_world", {parents, nodes}, {1.8, 1.8, 1}};
inline constexpr Job<Aabbf, Affine3f, Aabbf> world_boxes{
    "transformed boxes", {each<Affine3f, stretching>, each<Aabbf, scattered_box>}, {3, 3, 1}};

/// Each vertex fetches and weights four bones of its own, which the peers already do in registers.
inline constexpr Job<Vec3f, Affine3f, Joints, Vec4f, Vec3f> matrix_skin{
    "skin", {shared<Affine3f, rigid_affine, bones>, joints, each<Vec4f, weights>, points}, thrice};
inline constexpr Job<Vec3f, Mat4f, Joints, Vec4f, Vec3f> mat4_skin{
    "skin, Mat4 palette", {shared<Mat4f, rigid, bones>, joints, each<Vec4f, weights>, points}};
inline constexpr Job<Vertex, Affine3f, Joints, Vec4f, Vertex> normal_skin{
    "skin with normals, interleaved",
    {shared<Affine3f, rigid_affine, bones>, joints, each<Vec4f, weights>, each<Vertex, vertex>}};
inline constexpr Job<Vertex, Affine3f, Joints, Vec4f, Vertex> uneven_skin{
    "skin with normals, uneven scale",
    {shared<Affine3f, stretching, bones>, joints, each<Vec4f, weights>, each<Vertex, vertex>}};
inline constexpr Job<Vec3f, DualQuatf, Joints, Vec4f, Vec3f> dual_quat_skin{
    "skin, dual quaternions", {shared<DualQuatf, rigid_dual_quat, bones>, joints, each<Vec4f, weights>, points}};

/// A pass repeats the same spheres, so the processor learns where the peers leave early. raum tests all six planes.
inline constexpr Job<std::uint32_t, Vec4f, Spheref> seen_spheres{
    "cull spheres", {planes, each<Spheref, scattered_sphere>}, {8, 4, 2}};
inline constexpr Job<std::uint32_t, Vec4f, Aabbf> seen_boxes{
    "cull boxes", {planes, each<Aabbf, scattered_box>}, thrice};
/// The results are the distance and the index.
inline constexpr Job<float, Rayf, Trianglef> nearest_hit{
    "raycast", {shared<Rayf, picking_ray>, each<Trianglef, small_triangle>}, {5, 3.5, 2}};

}  // namespace job
}  // namespace bench
