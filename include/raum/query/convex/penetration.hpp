/// @file
/// The penetration of two cores that overlap: the shortest move that parts them, by the expanding polytope algorithm
/// (van den Bergen, 2001).
#pragma once

#include <raum/query/convex/direction_cell.hpp>
#include <raum/query/convex/gjk.hpp>
#include <raum/query/convex/polytope.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The room of one polytope, which lives on the stack.
RAUM_CONSTANT unsigned most_corners = 128;
/// The most steps that refine the polytope's direction on a curved core.
RAUM_CONSTANT int most_descents = 16;
/// By then a cell of directions is narrower than the rounding of a float.
RAUM_CONSTANT int most_cell_splits = 26;

/// How far the cores are parted to find their deepest points, as a share of their sizes. Over that gap, noise turns a
/// normal by 2^-34.
RAUM_CONSTANT double parting_share = 0x1p-12;
/// The same for cores of no size, as a share of the extent: a thousand times the noise.
RAUM_CONSTANT double least_parting = 0x1p-36;

/// The way out of a set that has no thickness along `across`.
template <Floating T>
RAUM_FUNC Vec3d side_of_flat(const MinkowskiDifference<T>& set, const Vec3d& across, double flat) noexcept {
    // Either side will do if they are level. Then a triangle's front is the one that a user expects.
    const Vec3d(&corners)[3] = set.b->corners;
    const Vec3d front = cross(rescaled(corners[1] - corners[0]), rescaled(corners[2] - corners[0]));
    const Vec3d up = set.b->form == Form::triangle && dot(front, across) < 0 ? -across : across;
    return dot(set.middle(), up) < -flat ? -up : up;
}

enum class SearchEnd : std::uint8_t {
    found,
    full,   ///< The polytope filled up before a direction was known to be the least.
    folded  ///< Rounding made the polytope concave.
};

/// The direction in which the difference of two cores reaches least, of those seen so far.
struct LeastReach {
    Vec3d direction = Vec3d::unit_y();
    double reach = largest<double>;
    SearchEnd end = SearchEnd::found;  ///< Of the last search.
};

/// Seeks a direction of less reach than `best`, among the directions of `cell` if there is one. A polytope that is
/// grown `exactly` never folds.
template <Floating T>
[[nodiscard]] RAUM_NOINLINE constexpr LeastReach
expand_polytope(const MinkowskiDifference<T>& set, const DirectionCell* cell, LeastReach best, bool exactly) noexcept {
    const double size = mul(set.a->size() - set.a->radius + (set.b->size() - set.b->radius), set.scale);
    const double flat = mul_add(size, flat_share, set.noise);
    const double half_height = set.a->dimension == 2 ? mul(size, 2) : 0;
    const auto support = [&](const Vec3d& d) {
        const Vec3d p = extruded(set.support(d).point, d, half_height);
        return cell == nullptr ? p : p + cell->fence_support(d) * size;
    };

    Polytope<most_corners> polytope;
    if (const auto across = polytope.start(support, flat)) return LeastReach{0 - side_of_flat(set, *across, flat), 0};
    best.end = SearchEnd::found;
    for (double least_depth = -largest<double>;;) {
        const auto& nearest = polytope.lowest_facet();
        // A convex polytope that grows brings no facet nearer.
        if (!exactly && nearest.height < least_depth - mul(flat, 4)) return {.end = SearchEnd::folded};
        least_depth = nearest.height;
        const Vec3d p = support(nearest.normal);
        const double depth = dot(p, nearest.normal);
        if (depth < best.reach && nearest.normal != Vec3d::zero()) best = {nearest.normal, depth};
        if (best.reach - least_depth <= 4 * flat) break;
        if (polytope.corner_count == most_corners) {
            best.end = SearchEnd::full;
            break;
        }
        if (exactly ? polytope.grow_exactly(p) : polytope.grow(p, flat)) continue;
        if (!exactly) return {.end = SearchEnd::folded};
        break;
    }
    if (half_height != 0) best.direction = normalize_or(Vec3d{best.direction.xy(), 0}, Vec3d::unit_y());
    return best;
}

/// Where a polytope fills up, the directions are split into cells, and each is searched with a polytope of its own. So
/// a hull may have any number of corners. On a curved core that would not end, so there the best direction seen is
/// kept.
template <Floating T>
RAUM_FUNC LeastReach least_reach(const MinkowskiDifference<T>& set, const DirectionCell* cell = nullptr,
                                 const LeastReach& before = {}, int splits = 0) noexcept {
    LeastReach best = expand_polytope(set, cell, before, false);
    if (best.end == SearchEnd::folded) best = expand_polytope(set, cell, before, true);
    if (best.end != SearchEnd::full || splits == most_cell_splits || set.a->form == Form::curved ||
        set.b->form == Form::curved)
        return best;
    const int dimension = set.a->dimension;
    for (int i = 0; i < 2 * (cell == nullptr ? dimension : dimension - 1); ++i) {
        const DirectionCell part = cell == nullptr ? DirectionCell::of_face(i, dimension) : cell->part(i);
        best = least_reach(set, &part, best, splits + 1);
    }
    return best;
}

/// The penetration of two cores, given a `normal` that is the shortest way out or near it. The depth is measured along
/// it afresh, so moving by it always separates the cores.
template <Floating T>
RAUM_FUNC CoreSeparation penetration(const MinkowskiDifference<T>& set, Vec3d normal) noexcept {
    const auto distance_along = [&](const Vec3d& unit) { return dot(set.support(-unit).point, unit) / set.scale; };
    double distance = distance_along(normal);
    // The deepest points are the nearest ones once the cores are a little apart.
    const double apart = mul(set.a->size() + set.b->size(), parting_share) + least_parting / set.scale;
    for (int step = 0;; ++step) {
        const CoreSeparation parted = gjk_distance(set, normal * (apart - distance));
        // The normal between them is never a longer way out. On a curved shape, which no polytope fits, it is shorter.
        const bool may_improve = step < most_descents && set.b->is_mapped() && parted.normal != Vec3d::zero();
        const double next = may_improve ? distance_along(parted.normal) : distance;
        if (!(mul(next - distance, set.scale) > set.noise)) return {parted.on_b, normal, distance};
        normal = parted.normal;
        distance = next;
    }
}

template <Floating T>
RAUM_FUNC CoreSeparation penetration(const MinkowskiDifference<T>& set) noexcept {
    return penetration(set, 0 - least_reach(set).direction);
}

}  // namespace raum::detail::inline RAUM_ISA
