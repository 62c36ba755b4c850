// Shapes as a game would declare them, and seeded ones for every contender.
#pragma once

#include "harness/samples.hpp"
#include "harness/with_textbook.hpp"

#include <algorithm>
#include <array>

namespace bench {
namespace textbook {

struct Ray {
    Vec3 origin, direction;
};
struct Segment {
    Vec3 a, b;
};
struct Triangle {
    Vec3 a, b, c;
};
struct Plane {
    Vec3 normal;
    float d;
};
struct Sphere {
    Vec3 center;
    float radius;
};
struct Capsule {
    Vec3 a, b;
    float radius;
};
struct Aabb {
    Vec3 min, max;
};
struct Obb {
    Vec3 center, half;
    Quat rotation;
};

struct Affine {
    Mat3 linear;
    Vec3 translation;
};
struct Pose {
    Vec3 translation;
    Quat rotation;
};
struct Node {
    Vec3 translation;
    Quat rotation;
    Vec3 scale;
};

inline Vec3 lower(Vec3 a, Vec3 b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)};
}
inline Vec3 upper(Vec3 a, Vec3 b) {
    return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)};
}
inline Vec3 absolute(Vec3 v) {
    return {std::abs(v.x), std::abs(v.y), std::abs(v.z)};
}
inline Vec3 each_times(Vec3 a, Vec3 b) {
    return {a.x * b.x, a.y * b.y, a.z * b.z};
}
inline Vec3 all_of_size(float size) {
    return {size, size, size};
}

inline Vec3 combine(const Mat3& m, Vec3 v) {
    return m.x * v.x + m.y * v.y + m.z * v.z;
}

/// How far the image of a box reaches along each axis.
inline Vec3 spread(const Mat3& m, Vec3 half) {
    return combine({absolute(m.x), absolute(m.y), absolute(m.z)}, half);
}

inline Mat3 axes_of(Quat q) {
    const float x = q.x + q.x;
    const float y = q.y + q.y;
    const float z = q.z + q.z;
    return {{1 - q.y * y - q.z * z, q.x * y + q.w * z, q.x * z - q.w * y},
            {q.x * y - q.w * z, 1 - q.x * x - q.z * z, q.y * z + q.w * x},
            {q.x * z + q.w * y, q.y * z - q.w * x, 1 - q.x * x - q.y * y}};
}

inline Vec3 turned(Quat q, Vec3 v) {
    const Vec3 axis{q.x, q.y, q.z};
    const Vec3 twice = cross(axis, v) * 2;
    return v + twice * q.w + cross(axis, twice);
}

}  // namespace textbook

struct TextbookShapes : Textbook {
    using Textbook::from;

    static textbook::Ray from(const raum::Rayf& s) { return std::bit_cast<textbook::Ray>(s); }
    static textbook::Ray from(const raum::Linef& s) { return std::bit_cast<textbook::Ray>(s); }
    static textbook::Segment from(const raum::Segmentf& s) { return std::bit_cast<textbook::Segment>(s); }
    static textbook::Triangle from(const raum::Trianglef& s) { return std::bit_cast<textbook::Triangle>(s); }
    static textbook::Plane from(const raum::Planef& s) { return std::bit_cast<textbook::Plane>(s); }
    static textbook::Sphere from(const raum::Spheref& s) { return std::bit_cast<textbook::Sphere>(s); }
    static textbook::Capsule from(const raum::Capsulef& s) { return std::bit_cast<textbook::Capsule>(s); }
    static textbook::Aabb from(const raum::Aabbf& s) { return std::bit_cast<textbook::Aabb>(s); }
    static textbook::Obb from(const raum::Obbf& s) { return std::bit_cast<textbook::Obb>(s); }
    static textbook::Affine from(const raum::Affine3f& x) { return std::bit_cast<textbook::Affine>(x); }
    static textbook::Pose from(const raum::Posef& x) { return {from(x.translation), from(x.rotation)}; }
    static textbook::Node from(const raum::Transformf& x) {
        return {from(x.translation), from(x.rotation), from(x.scale)};
    }
    static std::array<textbook::Plane, 6> from(const raum::Frustumf& frustum) {
        return std::bit_cast<std::array<textbook::Plane, 6>>(frustum);
    }
    template <Plain T, std::size_t Count>
    static auto from(const std::array<T, Count>& items) {
        return std::bit_cast<std::array<decltype(from(items[0])), Count>>(items);
    }
};

inline constexpr Peer<TextbookShapes> with_textbook_shapes;

/// Shapes about one unit across, within a unit of the origin.
namespace sample {

inline raum::Vec3f half_extents(Random& random) {
    return vec3(random) * 0.2f + 0.45f;
}
inline raum::Rayf ray(Random& random) {
    return {vec3(random), vec3(random)};
}
inline raum::Linef any_line(Random& random) {
    return {vec3(random), vec3(random)};
}
inline raum::Segmentf segment(Random& random) {
    return {vec3(random), vec3(random)};
}
inline raum::Trianglef triangle(Random& random) {
    return {vec3(random), vec3(random), vec3(random)};
}
inline raum::Planef plane(Random& random) {
    return {unit3(random), fraction(random)};
}
inline raum::Spheref sphere(Random& random) {
    return {vec3(random), fraction(random)};
}
inline raum::Capsulef capsule(Random& random) {
    return {vec3(random), vec3(random), fraction(random)};
}
inline raum::Aabbf aabb(Random& random) {
    const raum::Vec3f center = vec3(random);
    return raum::Aabbf::from_center(center, half_extents(random));
}
inline raum::Obbf obb(Random& random) {
    return {vec3(random), half_extents(random), unit_quat(random)};
}

}  // namespace sample
}  // namespace bench
