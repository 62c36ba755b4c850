/// @file
/// Merges the triangles of a hull that lie in one plane, as far as the rounding of floats lets one tell.
#pragma once

#include <raum/solids/hull_data.hpp>

namespace raum::detail::inline RAUM_ISA {

/// How far the rounding of a hull's coordinates may have moved a vertex off a plane or a line through others.
struct HullTolerance {
    /// Far from the origin, rounding is as large as true features. None that is this share of the size is merged away.
    static constexpr double most_of_size = 0x1p-8;

    Vec3d extents;
    Vec3d sides;

    RAUM_FUNC static HullTolerance of(const Aabbf& box) noexcept {
        return {component_max(abs(widen(box.min)), abs(widen(box.max))), widen(box.max) - widen(box.min)};
    }
    RAUM_FUNC double along(const Vec3d& unit) const noexcept {
        const double size = max_component(sides);
        return component_min(mul(component_max(dot(abs(unit), extents), mul(size, 0.5)), rounding_slack<float>),
                             mul(size, most_of_size));
    }
    RAUM_FUNC double any_way() const noexcept { return along(normalize(extents)); }
};

/// Twice the area of a triangle, along its normal.
[[nodiscard]] inline Vec3d area_vector(const HullData& hull, const HullTriangle& triangle) noexcept {
    // Down to this sine of its angle, a cross product keeps 32 bits.
    constexpr double least_sine = 0x1p-20;
    const Vec3d a = hull.vertex(triangle.corners[0]), b = hull.vertex(triangle.corners[1]),
                c = hull.vertex(triangle.corners[2]);
    const Vec3d area = cross(b - a, c - a);
    if (RAUM_LIKELY(extent_of(area) > extent_of(b - a) * extent_of(c - a) * least_sine)) return area;
    return certain_normal<double>(a, b, c);
}

/// The triangles by falling area, to within a factor of the root of 2.
[[nodiscard]] inline Buffer<std::uint32_t> largest_first(const Buffer<Vec3d>& areas, double size) {
    constexpr std::uint32_t ranks = 128;
    const auto exponent = [](double x) { return static_cast<std::uint32_t>(to_bits(x) >> 52U); };
    const std::uint32_t highest = exponent(mul(mul(mul(size, size), mul(size, size)), 16));
    const auto rank = [&](std::size_t t) {
        return component_min(highest - exponent(dot(areas[t], areas[t])), ranks - 1);
    };
    std::uint32_t starts[ranks + 1]{};
    for (std::size_t t = 0; t < areas.size(); ++t) ++starts[rank(t) + 1];
    for (std::uint32_t r = 1; r < ranks; ++r) starts[r] += starts[r - 1];
    Buffer<std::uint32_t> order;
    order.resize(areas.size());
    for (std::uint32_t t = 0; t < areas.size(); ++t) order[starts[rank(t)]++] = t;
    return order;
}

/// A plane in float that has all of a hull behind it, given an exact one that touches it at `point`.
[[nodiscard]] inline Planef enclosing_plane(const Vec3d& unit, const Vec3d& point, const Vec3d& sides) noexcept {
    const Vec3f normal(unit);
    const double reach = dot(widen(normal), point) + dot(abs(widen(normal) - unit), sides);
    return {normal + 0, 0 - round_up_to<float>(reach)};
}

/// If the hull is no thicker along `unit` than the tolerance, gives it two faces, back to back.
[[nodiscard]] inline bool merge_if_flat(HullData& hull, const Buffer<Vec3d>& areas, const Vec3d& unit, const Vec3d& top,
                                        const HullTolerance& tolerance) {
    const double slack = tolerance.along(unit);
    Vec3d bottom = top;
    for (std::uint32_t v = 0; v < hull.vertices.size(); ++v) {
        if (dot(top - hull.vertex(v), unit) > slack) return false;
        if (dot(bottom - hull.vertex(v), unit) > 0) bottom = hull.vertex(v);
    }
    for (std::size_t t = 0; t < areas.size(); ++t) hull.triangles[t].face = dot(areas[t], unit) > 0 ? 0 : 1;
    hull.planes.push_back(enclosing_plane(unit, top, tolerance.sides));
    hull.planes.push_back(enclosing_plane(-unit, bottom, tolerance.sides));
    return true;
}

/// Gives each triangle its face, and each face its plane. A face grows from its largest triangle and keeps the plane of
/// that, so a fine curved surface does not drift into one face. It stays a disc, and so has one outline.
inline void merge_faces(HullData& hull, const Buffer<Vec3d>& areas, const HullTolerance& tolerance) {
    const Buffer<std::uint32_t> order = largest_first(areas, max_component(tolerance.sides));
    const auto origin_of = [&](std::uint32_t t) { return hull.vertex(hull.start(4 * t)); };
    if (merge_if_flat(hull, areas, normalize(areas[order[0]]), origin_of(order[0]), tolerance)) return;

    for (std::size_t t = 0; t < areas.size(); ++t) hull.triangles[t].face = no_hull_index;
    hull.planes.reserve(areas.size());
    Buffer<std::uint32_t> last_face;  // One more than the last face that took each vertex.
    last_face.resize(hull.vertices.size());
    Buffer<std::uint32_t> rim;
    rim.reserve(16);
    for (std::size_t i = 0; i < order.size(); ++i) {
        const std::uint32_t seed = order[i];
        if (hull.triangles[seed].face != no_hull_index) continue;
        const auto face = static_cast<std::uint32_t>(hull.planes.size());
        const Vec3d unit = normalize(areas[seed]), origin = origin_of(seed);
        const double slack = tolerance.along(unit);
        hull.planes.push_back(enclosing_plane(unit, origin, tolerance.sides));
        const auto take = [&](std::uint32_t t) RAUM_LAMBDA {
            hull.triangles[t].face = face;
            for (std::uint32_t edge = 4 * t; edge < 4 * t + 3; ++edge) {
                last_face[hull.start(edge)] = face + 1;
                rim.push_back(hull.twin(edge));
            }
        };
        rim.resize(0);
        take(seed);
        for (std::size_t r = 0; r < rim.size(); ++r) {
            const std::uint32_t edge = rim[r], to_apex = HullData::next(edge), from_apex = HullData::previous(edge);
            const std::uint32_t apex = hull.start(from_apex);
            if (dot(origin - hull.vertex(apex), unit) > slack) continue;
            if (hull.face_of(edge) != no_hull_index || dot(areas[edge / 4], unit) <= 0) continue;
            const bool pinches = last_face[apex] == face + 1 && hull.face_of(hull.twin(to_apex)) != face &&
                                 hull.face_of(hull.twin(from_apex)) != face;
            if (!pinches) take(edge / 4);
        }
    }
}

}  // namespace raum::detail::inline RAUM_ISA
