// The textbook's code for the parts of a transform that shapes need.
#pragma once

#include "geometry/textbook_shapes.hpp"

namespace bench::textbook {

inline Vec3 moved(const Affine& x, Vec3 p) {
    return combine(x.linear, p) + x.translation;
}

inline float largest_scale(const Mat3& m) {
    return std::sqrt(std::max(std::max(dot(m.x, m.x), dot(m.y, m.y)), dot(m.z, m.z)));
}

inline Quat chained(Quat a, Quat b) {
    return {a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y + a.y * b.w + a.z * b.x - a.x * b.z,
            a.w * b.z + a.z * b.w + a.x * b.y - a.y * b.x, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}

/// From the largest of the four components, with w >= 0.
inline Quat rotation_with(const Mat3& m) {
    const auto scaled = [](Vec4 q, float largest) {
        return std::bit_cast<Quat>(q * (std::copysign(0.5f, q.w) / std::sqrt(largest)));
    };
    const float x = 1 + m.x.x - m.y.y - m.z.z;
    const float y = 1 - m.x.x + m.y.y - m.z.z;
    const float z = 1 - m.x.x - m.y.y + m.z.z;
    const float w = 1 + m.x.x + m.y.y + m.z.z;
    if (w >= x && w >= y && w >= z) return scaled({m.y.z - m.z.y, m.z.x - m.x.z, m.x.y - m.y.x, w}, w);
    if (x >= y && x >= z) return scaled({x, m.x.y + m.y.x, m.z.x + m.x.z, m.y.z - m.z.y}, x);
    if (y >= z) return scaled({m.x.y + m.y.x, y, m.y.z + m.z.y, m.z.x - m.x.z}, y);
    return scaled({m.z.x + m.x.z, m.y.z + m.z.y, z, m.x.y - m.y.x}, z);
}

}  // namespace bench::textbook
