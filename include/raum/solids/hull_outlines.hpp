/// @file
/// The corners of a hull's faces: where three faces meet, or where the border between two turns by more than rounding.
#pragma once

#include <raum/geometry/supporting_face.hpp>
#include <raum/query/nearest.hpp>
#include <raum/solids/hull_data.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A closed outline, by indices of `points`.
struct HullLoop {
    struct Bulge {
        std::uint32_t place = 0;
        double square = -1;
    };

    const Vec3f* points;
    const std::uint32_t* indices;
    std::uint32_t count;

    /// Places count on past the end, for one more round.
    RAUM_FAST std::uint32_t at(std::uint32_t place) const noexcept {
        return indices[place < count ? place : place - count];
    }

    /// The place between two others that is farthest from their chord.
    RAUM_FUNC Bulge bulge_between(std::uint32_t from, std::uint32_t to) const noexcept {
        Bulge most;
        for (std::uint32_t place = from + 1; place < to; ++place) {
            const Vec3d p(points[at(place)]);
            const double square =
                distance_squared(p, nearest_on_segment(Vec3d(points[at(from)]), Vec3d(points[at(to)]), p));
            if (square > most.square) most = {place, square};
        }
        return most;
    }
};

/// Marks more of the loop's points as corners, until no other is farther than `slack` from the polygon of those
/// (Douglas and Peucker, 1973).
inline void mark_turns(const HullLoop& loop, double slack, std::uint32_t* is_corner) noexcept {
    std::uint32_t from = 0;
    while (from < loop.count && is_corner[loop.at(from)] == 0) ++from;
    if (from == loop.count) {
        // The point that is farthest from any other is a corner.
        from = loop.bulge_between(0, loop.count).place;
        is_corner[loop.at(from)] = 1;
    }
    for (const std::uint32_t end = from + loop.count; from < end;) {
        std::uint32_t to = from + 1;
        while (is_corner[loop.at(to)] == 0) ++to;
        const HullLoop::Bulge bulge = loop.bulge_between(from, to);
        if (bulge.square > slack * slack)
            is_corner[loop.at(bulge.place)] = 1;
        else
            from = to;
    }
}

/// Appends as many corners of a large face as a `SupportingFace` holds: one by one, that which adds most to the
/// outline.
inline void add_spanning_corners(HullData& hull, const HullFace& face) {
    constexpr std::uint32_t room = SupportingFace::capacity;
    const HullLoop loop{hull.corners.data(), &hull.outlines[face.first], face.count};
    const std::uint32_t first = loop.bulge_between(0, loop.count).place;
    std::uint32_t places[room + 1] = {first, first + loop.count};
    HullLoop::Bulge bulges[room + 1] = {loop.bulge_between(places[0], places[1])};
    for (std::uint32_t count = 1; count < room; ++count) {
        std::uint32_t split = 0;
        for (std::uint32_t i = 1; i < count; ++i) split = bulges[i].square > bulges[split].square ? i : split;
        for (std::uint32_t i = count; i > split; --i) {
            places[i + 1] = places[i];
            bulges[i + 1] = bulges[i];
        }
        places[split + 1] = bulges[split].place;
        for (const std::uint32_t i : {split, split + 1}) bulges[i] = loop.bulge_between(places[i], places[i + 1]);
    }
    for (std::uint32_t& place : places) place = loop.at(place);
    for (std::uint32_t i = 0; i < room; ++i) hull.outlines.push_back(places[i]);
}

/// Lists every vertex round each face, and marks those at which three faces meet.
inline void trace_borders(HullData& hull, Buffer<std::uint32_t>& is_corner) {
    hull.faces.resize(hull.planes.size());
    std::size_t length = 0;
    for (std::uint32_t t = 0; t < hull.triangles.size(); ++t) {
        for (std::uint32_t edge = 4 * t; edge < 4 * t + 3; ++edge) {
            if (hull.face_of(hull.twin(edge)) == hull.face_of(edge)) continue;
            hull.faces[hull.face_of(edge)].first = edge;
            ++is_corner[hull.start(edge)];
            ++length;
        }
    }
    for (std::size_t v = 0; v < is_corner.size(); ++v) is_corner[v] = is_corner[v] >= 3 ? 1 : 0;
    hull.outlines.reserve(length);
    for (std::uint32_t f = 0; f < hull.faces.size(); ++f) {
        HullFace& face = hull.faces[f];
        const std::uint32_t first_edge = face.first;
        face.first = static_cast<std::uint32_t>(hull.outlines.size());
        for (std::uint32_t edge = first_edge; face.count == 0 || edge != first_edge; ++face.count) {
            hull.outlines.push_back(hull.start(edge));
            edge = HullData::next(edge);
            while (hull.face_of(hull.twin(edge)) == f) edge = hull.turned(edge);
        }
    }
}

/// Gives the merged faces their corners. A face with fewer than three is only a thick edge, and is left out.
inline void outline_faces(HullData& hull, double slack) {
    Buffer<std::uint32_t> corner_of;  // Zero, or one more than the index of the corner.
    corner_of.resize(hull.vertices.size());
    trace_borders(hull, corner_of);
    for (std::size_t f = 0; f < hull.faces.size(); ++f)
        mark_turns({hull.vertices.data(), &hull.outlines[hull.faces[f].first], hull.faces[f].count}, slack,
                   corner_of.data());
    hull.corners.reserve(hull.vertices.size());
    for (std::size_t v = 0; v < corner_of.size(); ++v) {
        if (corner_of[v] == 0) continue;
        hull.corners.push_back(hull.vertices[v]);
        corner_of[v] = static_cast<std::uint32_t>(hull.corners.size());
    }

    Buffer<std::uint32_t> numbers;
    numbers.resize(hull.faces.size());
    std::uint32_t face_count = 0, length = 0;
    for (std::size_t f = 0; f < numbers.size(); ++f) {
        const HullFace traced = hull.faces[f];
        HullFace face{length, 0, length};
        for (std::uint32_t i = traced.first; i < traced.first + traced.count; ++i) {
            const std::uint32_t corner = corner_of[hull.outlines[i]];
            if (corner != 0) hull.outlines[length + face.count++] = corner - 1;
        }
        numbers[f] = face.count < 3 ? no_hull_index : face_count;
        if (face.count < 3) continue;
        length += face.count;
        hull.planes[face_count] = hull.planes[f];
        hull.faces[face_count++] = face;
    }
    hull.planes.resize(face_count);
    hull.faces.resize(face_count);
    hull.outlines.resize(length);
    for (std::size_t t = 0; t < hull.triangles.size(); ++t) hull.triangles[t].face = numbers[hull.triangles[t].face];
    for (std::size_t f = 0; f < face_count; ++f) {
        if (hull.faces[f].count <= SupportingFace::capacity) continue;
        hull.faces[f].first_spanning = static_cast<std::uint32_t>(hull.outlines.size());
        add_spanning_corners(hull, hull.faces[f]);
    }
}

}  // namespace raum::detail::inline RAUM_ISA
