/// @file
/// The triangles of the convex hull, by Quickhull (Barber, Dobkin and Huhdanpaa, 1996) with exact signs. So it needs no
/// tolerance, and repeated, collinear and coplanar points do no harm.
#pragma once

#include <raum/solids/hull_data.hpp>

namespace raum::detail::inline RAUM_ISA {

struct HullPoint {
    Vec3f at;
    std::uint32_t link;  ///< The next point outside the same facet. Once it is a vertex, a number in passing use.
};

class Quickhull {
public:
    /// `first` names a tetrahedron whose last point is behind the other three. `span` is the size of the points' box.
    Quickhull(Buffer<HullPoint>& points, const std::uint32_t (&first)[4], const Vec3d& span)
        : points_(points), span_(span) {
        constexpr std::uint32_t corners[4][3] = {{0, 1, 2}, {1, 0, 3}, {2, 1, 3}, {0, 2, 3}};
        constexpr std::uint32_t twins[4][3] = {{4, 8, 12}, {0, 14, 9}, {1, 6, 13}, {2, 10, 5}};
        constexpr std::size_t usual = 128;
        facets_.reserve(usual);
        for (Buffer<std::uint32_t>* list : {&added_, &waiting_, &unused_, &seen_, &horizon_, &fresh_})
            list->reserve(usual);
        for (std::uint32_t f = 0; f < 4; ++f) {
            added_.push_back(first[f]);
            add_facet(first[corners[f][0]], first[corners[f][1]], first[corners[f][2]]);
            for (int side = 0; side < 3; ++side) facets_[f].twins[side] = twins[f][side];
        }
        for (std::uint32_t p = 0; p < points_.size(); ++p) assign(p);
        // Facets take turns in the order of their age, which refines all parts of the hull evenly. Once each has only a
        // few dozen points left, the youngest goes first, which stays in one part and so in the cache.
        const std::size_t evenly = component_max(points_.size() / 64, std::size_t{4096});
        for (std::size_t oldest = 0; oldest < waiting_.size();) {
            std::uint32_t f = waiting_[waiting_.size() - 1];
            if (added_.size() < evenly)
                f = waiting_[oldest++];
            else
                waiting_.resize(waiting_.size() - 1);
            if (facets_[f].outside != no_hull_index) add_vertex(f);
        }
    }

    /// Writes the vertices and the triangles, but for those at the point `left_out`. An edge to one of those has no
    /// twin.
    void write(HullData& hull, std::uint32_t left_out) {
        for (std::size_t i = 0; i < added_.size(); ++i) points_[added_[i]].link = no_hull_index;
        Buffer<std::uint32_t> numbers;
        numbers.resize(facets_.size());
        std::uint32_t count = 0;
        for (std::size_t f = 0; f < facets_.size(); ++f) {
            const std::uint32_t(&corners)[3] = facets_[f].corners;
            const bool is_kept =
                !facets_[f].is_gone && corners[0] != left_out && corners[1] != left_out && corners[2] != left_out;
            numbers[f] = is_kept ? count++ : no_hull_index;
            for (int i = 0; is_kept && i < 3; ++i) points_[corners[i]].link = 0;
        }
        hull.vertices.reserve(count / 2 + 2);
        for (std::size_t i = 0; i < added_.size(); ++i) {
            HullPoint& point = points_[added_[i]];
            if (point.link == no_hull_index) continue;
            point.link = static_cast<std::uint32_t>(hull.vertices.size());
            hull.vertices.push_back(point.at);
        }
        hull.triangles.resize(count);
        for (std::size_t f = 0; f < facets_.size(); ++f) {
            for (int i = 0; numbers[f] != no_hull_index && i < 3; ++i) {
                const std::uint32_t twin = facets_[f].twins[i];
                const std::uint32_t other = numbers[twin / 4];
                hull.triangles[numbers[f]].corners[i] = points_[facets_[f].corners[i]].link;
                hull.triangles[numbers[f]].twins[i] = other == no_hull_index ? other : 4 * other + twin % 4;
            }
        }
    }

private:
    struct Facet {
        Vec3d normal;     ///< Twice as long as the area.
        double doubt;     ///< The most by which rounding can change a height.
        double farthest;  ///< The height of the first point outside.
        Vec3f origin;
        std::uint32_t outside;  ///< The list of points that are above it and in no other list, the farthest first.
        std::uint32_t corners[3];
        std::uint32_t twins[3];
        bool is_gone;

        [[nodiscard]] RAUM_INLINE double height_of(const Vec3d& p) const noexcept {
            return dot(normal, p - Vec3d(origin));
        }
    };

    [[nodiscard]] RAUM_NOINLINE bool is_exactly_above(const Facet& facet, const Vec3d& p) const noexcept {
        const Vec3d a(facet.origin), b(points_[facet.corners[1]].at), c(points_[facet.corners[2]].at);
        return p != a && p != b && p != c && certain_volume<float>(p, a, b, c, true) > 0;
    }

    [[nodiscard]] RAUM_INLINE bool is_above(const Facet& facet, const Vec3d& p, double height) const noexcept {
        return height >= -facet.doubt && (height > facet.doubt || is_exactly_above(facet, p));
    }

    std::uint32_t add_facet(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        const Vec3d origin(points_[a].at);
        const Vec3d first = Vec3d(points_[b].at) - origin, second = Vec3d(points_[c].at) - origin;
        const Vec3d forward = swizzle<1, 2, 0>(first) * swizzle<2, 0, 1>(second);
        const Vec3d backward = swizzle<2, 0, 1>(first) * swizzle<1, 2, 0>(second);
        const double doubt = mul(dot(abs(forward) + abs(backward), span_), height_error);
        const Facet facet{forward - backward, doubt, 0, points_[a].at, no_hull_index, {a, b, c}, {}, false};
        auto number = static_cast<std::uint32_t>(facets_.size());
        if (unused_.empty()) {
            facets_.push_back(facet);
        } else {
            number = unused_[unused_.size() - 1];
            unused_.resize(unused_.size() - 1);
            facets_[number] = facet;
        }
        fresh_.push_back(number);
        return number;
    }

    /// Gives a point to the first new facet that it is above. If there is none, it is inside.
    RAUM_INLINE void assign(std::uint32_t index) {
        HullPoint& point = points_[index];
        const Vec3d p(point.at);
        for (std::size_t i = 0; i < fresh_.size(); ++i) {
            Facet& facet = facets_[fresh_[i]];
            const double height = facet.height_of(p);
            if (!is_above(facet, p, height)) continue;
            if (facet.outside == no_hull_index) waiting_.push_back(fresh_[i]);
            const bool is_farthest = facet.outside == no_hull_index || height > facet.farthest;
            if (is_farthest) facet.farthest = height;
            std::uint32_t& before = is_farthest ? facet.outside : points_[facet.outside].link;
            point.link = before;
            before = index;
            return;
        }
    }

    /// Lists the facets that `eye` is above, from one of them, and the edges round those.
    void find_horizon(std::uint32_t first, const Vec3d& eye) {
        seen_.resize(0);
        horizon_.resize(0);
        seen_.push_back(first);
        facets_[first].is_gone = true;
        for (std::size_t i = 0; i < seen_.size(); ++i) {
            const std::uint32_t f = seen_[i];
            for (const std::uint32_t twin : facets_[f].twins) {
                Facet& other = facets_[twin / 4];
                if (other.is_gone) continue;
                other.is_gone = is_above(other, eye, other.height_of(eye));
                if (other.is_gone)
                    seen_.push_back(twin / 4);
                else
                    horizon_.push_back(twin);
            }
        }
    }

    /// Replaces all facets that the farthest point of one is above by a cone from that point.
    void add_vertex(std::uint32_t below) {
        const std::uint32_t eye = facets_[below].outside;
        facets_[below].outside = points_[eye].link;
        added_.push_back(eye);
        find_horizon(below, Vec3d(points_[eye].at));

        fresh_.resize(0);
        for (std::size_t i = 0; i < horizon_.size(); ++i) {
            const std::uint32_t edge = horizon_[i];
            const std::uint32_t from = facets_[edge / 4].corners[HullData::next(edge) % 4];
            const std::uint32_t f = add_facet(from, facets_[edge / 4].corners[edge % 4], eye);
            facets_[f].twins[0] = edge;
            facets_[edge / 4].twins[edge % 4] = 4 * f;
            points_[from].link = f;
        }
        for (std::size_t i = 0; i < fresh_.size(); ++i) {
            const std::uint32_t f = fresh_[i];
            const std::uint32_t following = points_[facets_[f].corners[1]].link;
            facets_[f].twins[1] = 4 * following + 2;
            facets_[following].twins[2] = 4 * f + 1;
        }
        for (std::size_t i = 0; i < seen_.size(); ++i) {
            for (std::uint32_t& list = facets_[seen_[i]].outside; list != no_hull_index;) {
                const std::uint32_t index = list;
                list = points_[index].link;
                assign(index);
            }
            unused_.push_back(seen_[i]);
        }
    }

    Buffer<HullPoint>& points_;
    Vec3d span_;
    Buffer<Facet> facets_;
    Buffer<std::uint32_t> added_;    ///< The points that became vertices, in that order.
    Buffer<std::uint32_t> waiting_;  ///< Facets that had points outside.
    Buffer<std::uint32_t> unused_;   ///< Facets whose room is free.
    Buffer<std::uint32_t> seen_;     ///< This and the next two belong to the vertex that is being added.
    Buffer<std::uint32_t> horizon_;  ///< Edges of facets that stay.
    Buffer<std::uint32_t> fresh_;
};

}  // namespace raum::detail::inline RAUM_ISA
