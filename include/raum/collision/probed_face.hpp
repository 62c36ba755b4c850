/// @file
/// The supporting face of a shape that has only a support map.
///
/// A ring of directions round the normal of a flat face gives its corners, however narrow the ring is. On a curved
/// surface, their points draw together as it narrows.
#pragma once

#include <raum/geometry/supporting_face.hpp>
#include <raum/query/convex/proxy.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Twice the area of a polygon, along its normal.
RAUM_FUNC Vec3d area_vector(const SupportingFace& face, double scale) noexcept {
    Vec3d sum{};
    for (int i = 2; i < face.count; ++i)
        sum += cross((face.corners[i - 1] - face.corners[0]) * scale, (face.corners[i] - face.corners[0]) * scale);
    return sum;
}

/// The indices of two corners that are about as far apart as any.
RAUM_FUNC Vec2i longest_chord(const SupportingFace& face) noexcept {
    const auto farthest_from = [&](int from) {
        int best = from;
        for (int i = 0; i < face.count; ++i) {
            if (distance(face.corners[i], face.corners[from]) > distance(face.corners[best], face.corners[from]))
                best = i;
        }
        return best;
    };
    const int first = farthest_from(0);
    return {first, farthest_from(first)};
}

/// The tilts of the rings. The first finds a face within 7 degrees of the direction, and each centres the next. Within
/// the last, a curved surface falls by under a float's rounding of its radius.
RAUM_CONSTANT double probe_tilts[] = {0x1p-3, 0x1p-6, 0x1p-9, 0x1p-12};

/// A flat face is at least this share of the shape's size across; in the last ring, a curved one is far less.
RAUM_CONSTANT double least_face_share = 0x1p-8;

/// The id of a corner is the number of the first direction in the ring that gives it.
RAUM_FUNC SupportingFace probe_ring(const SupportMap& map, const Vec3d& normal, double tilt, int dimension,
                                    double least_edge) noexcept {
    const Vec3d u = dimension == 2 ? Vec3d{-normal.y, normal.x, 0} : steady_tangent(normal);
    const Vec3d v = cross(normal, u);
    SupportingFace ring;
    for (std::uint32_t i = 0; i < circle_steps; i += circle_steps / (dimension == 2 ? 2 : 8)) {
        const Vec3d p = map.support(normal + (u * circle_point(i).x + v * circle_point(i).y) * tilt);
        const auto is_apart = [&](int k) { return extent_of(p - ring.corners[k]) > least_edge; };
        if (ring.count == 0 || (is_apart(0) && is_apart(ring.count - 1))) ring.add(p, i);
    }
    return ring;
}

/// `size` is about the diameter of the shape.
constexpr void add_probed_face(const SupportMap& map, const Vec3d& direction, int dimension, double size,
                               SupportingFace& face) noexcept {
    const double least_edge = mul(size, least_face_share);
    Vec3d normal = direction;
    for (const double tilt : probe_tilts) {
        const SupportingFace ring = probe_ring(map, normal, tilt, dimension, least_edge);
        if (ring.count < 2) return;
        const Vec2i ends = longest_chord(ring);
        const Vec3d chord = ring.corners[ends.y] - ring.corners[ends.x];
        const Vec3d along = normalize(chord);
        const double scale = unit_scale(size);
        const Vec3d area = area_vector(ring, scale);
        const double width = length(area) / mul(length(chord * scale), 2) / scale;
        // The widest ring tells how round the surface is across a strip, such as the side of a capsule.
        if (tilt == probe_tilts[0]) face.roundness = component_min(width / mul(tilt, 2), size / 2);
        normal = width > least_edge ? normalize(area) : normalize(normal - along * dot(normal, along));
        if (tilt != probe_tilts[3]) continue;
        for (int i = 0; i < ring.count; ++i) face.add(ring.corners[i], ring.ids[i]);
    }
}

}  // namespace raum::detail::inline RAUM_ISA
