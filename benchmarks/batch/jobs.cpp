#include "batch/jobs.hpp"

namespace bench::supply {

using namespace sample;

Quatf forward_quat(Random& random) {
    return Quatf::from_xyzw(normalize(Vec4f{vec3(random) * 0.57f, 1}));
}

Posef forward_pose(Random& random) {
    return {vec3(random), forward_quat(random)};
}

Transformf forward_node(Random& random) {
    return {vec3(random), forward_quat(random), vec3(random) * 0.4f + 1};
}

Spheref scattered_sphere(Random& random) {
    return {vec3(random) * 50, random.between(0.5f, 2)};
}

Aabbf scattered_box(Random& random) {
    return bounds_of(scattered_sphere(random));
}

Trianglef small_triangle(Random& random) {
    const Vec3f a = vec3(random);
    return {a, a + vec3(random) * 0.3f, a + vec3(random) * 0.3f};
}

Vec4f weights(Random& random) {
    const Vec4f shares{fraction(random), fraction(random), fraction(random), fraction(random)};
    return shares / dot(shares, Vec4f::one());
}

DualQuatf rigid_dual_quat(Random& random) {
    return DualQuatf(Posef{vec3(random), forward_quat(random)});
}

std::uint16_t half_bits(Random& random) {
    return static_cast<std::uint16_t>(random.between(0x400, 0x7bff));
}

Rayf picking_ray(Random& random) {
    const Vec3f origin = aligned3(random) * 3;
    return {origin, normalize(vec3(random) * 0.1f - origin)};
}

Vertex vertex(Random& random) {
    return std::bit_cast<Vertex>(
        std::array{Vec4f{vec3(random), fraction(random)}, Vec4f{vec3(random), fraction(random)}});
}

Affine3f stretching(Random& random) {
    return to_affine3(Transformf{vec3(random), nlerp(Quatf{}, forward_quat(random), 0.5f), vec3(random) * 0.4f + 1});
}

std::vector<Vec4f> planes(std::size_t /*count*/) {
    constexpr Convention conv = Convention::opengl();
    const Mat4f view = look_at({3, 2, 15}, {0, 0, 0}, {0, 1, 0}, conv);
    std::vector<Vec4f> result;
    for (const Planef& plane :
         Frustumf::from_matrix(perspective(degrees(60.0f), 1.8f, 0.1f, 100, conv) * view, conv).planes) {
        result.emplace_back(plane.normal, plane.d);
    }
    return result;
}

std::vector<Joints> joints(std::size_t count) {
    Random random(4);
    std::vector<Joints> result(count);
    for (Joints& four : result) {
        for (std::uint8_t& joint : four) joint = static_cast<std::uint8_t>(random.between(0, bones));
    }
    return result;
}

std::vector<std::int32_t> parents(std::size_t count) {
    std::vector<std::int32_t> result(count);
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t bone = i % bones;
        result[i] = bone == 0 ? -1 : static_cast<std::int32_t>(bone % 5 == 0 ? i - bone + bone / 20 : i - 1);
    }
    return result;
}

}  // namespace bench::supply
