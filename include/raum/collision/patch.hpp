/// @file
/// The points that may join a manifold: one face clipped by the sides of another (Sutherland and Hodgman, "Reentrant
/// Polygon Clipping", 1974), and the choice of a few that span it.
#pragma once

#include <raum/collision/feature_ids.hpp>
#include <raum/geometry/widened.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A body at rest rocks a little under any solver, so the deepest corner of its patch changes in every frame. A
/// manifold that followed it would lose its ids, and a tower would sway. So up to this share of the size, which is a
/// tilt of about a tenth of a degree, a point that is chosen anyway takes the depth of the deepest.
RAUM_CONSTANT double rocking_share = 0x1p-12;

/// The tolerances of one pair.
struct PatchSlack {
    double level;    ///< Depths that differ by this are equal.
    double gap;      ///< A point counts up to this far beyond the margin.
    double lateral;  ///< Points that are this near, across the normal, are the same.
    double rocking;  ///< Depths that differ by this may be in any order in the next frame.

    /// For a patch at `place`, where the smaller shape has that `size`. Each is the rounding of a `T`: of the size, and
    /// for `gap` and `lateral` of the place as well. A level floor is exact, wherever it is.
    template <Floating T>
    RAUM_FAST static PatchSlack of(const Vec3d& place, const Vec3d& normal, double size) noexcept {
        constexpr double share = is_same<T, float> ? rounding_slack<float> : 0x1p-38;
        constexpr double place_share = is_same<T, float> ? double{epsilon<float>} : rounding_slack<double>;
        const double level = mul(size, share);
        return {level, mul_add(dot(abs(normal), abs(place)), place_share, level),
                component_min(mul_add(extent_of(place), place_share, level), mul(size, 0x1p-6)),
                mul(size, rocking_share)};
    }

    /// Whether a point of the depth `own` may stand for the deepest, and take its depth. It must still be within that
    /// of both shapes.
    RAUM_FAST bool may_stand_for(double own, double deepest) const noexcept {
        return deepest - own <= (-own <= 2 * abs(deepest) ? component_max(rocking, level) : level);
    }
};

struct PatchPoint {
    Vec2d at;       ///< Across the normal.
    double height;  ///< Of the point between the surfaces, along the normal.
    double depth;
    FeaturePair id;
    FeaturePair edge;  ///< What the outline follows from here to the next point.
};

/// A side of the second face, with the features that meet it.
struct PatchSide {
    FeaturePair before;
    FeaturePair start;
    FeaturePair own;
    FeaturePair end;
    FeaturePair after;
};

/// A point, a segment or a convex polygon. To be clipped, it must have room for two more corners.
template <int Capacity>
struct ClippedPatch {
    PatchPoint points[unsigned{Capacity}];
    int count = 0;

    RAUM_INLINE constexpr void add(const PatchPoint& p) noexcept { points[count++] = p; }

    /// Fills `kept` with the part where `beyond(at)` is not positive, unless that is all: then it gives false. A point
    /// within `slack` of the side is on it.
    template <class Beyond>
        requires std::is_invocable_r_v<double, Beyond, Vec2d>
    RAUM_FAST bool clip(const Beyond& beyond, double slack, const PatchSide& side, ClippedPatch& kept) const noexcept {
        const int corners = count;
        double heights[unsigned{Capacity}];
        double highest = 0;
        for (int i = 0; i < corners; ++i) {
            heights[i] = beyond(points[i].at);
            highest = component_max(highest, heights[i]);
        }
        if (highest <= slack) return false;
        PatchPoint* out = kept.points;
        for (int i = 0; i < corners; ++i) {
            const int k = i + 1 < corners ? i + 1 : 0;
            const PatchPoint& from = points[i];
            const double here = heights[i];
            const double next = heights[k];
            if (here <= slack) *out++ = from;
            if ((here <= slack) == (next <= slack)) continue;
            if (component_min(here, next) >= -slack) {
                if (here <= slack) out[-1].edge = side.own;
            } else if (corners > 2 || i == 0) {  // A segment has one edge, where two corners would give two.
                *out++ = crossing(from, points[k], here, next, side, here <= slack ? side.own : from.edge);
            }
            // A convex outline gains one corner at most. Any other is left as it is.
            if (out - kept.points + (corners - 1 - i) > corners + 1) return false;
        }
        kept.count = static_cast<int>(out - kept.points);
        return true;
    }

    /// Keeps the points with a depth from `least` to `most`, and gives the greatest of those.
    RAUM_INLINE constexpr double keep_depths(double least, double most) noexcept {
        double deepest = -largest<double>;
        int kept = 0;
        for (int i = 0; i < count; ++i) {
            const PatchPoint& p = points[i];
            if (!(p.depth >= least) || p.depth > most) continue;
            deepest = component_max(deepest, p.depth);
            if (kept != i) points[kept] = p;
            ++kept;
        }
        count = kept;
        return deepest;
    }

private:
    RAUM_FAST static PatchPoint crossing(const PatchPoint& from, const PatchPoint& to, double here, double next,
                                         const PatchSide& side, FeaturePair edge) noexcept {
        const double t = here / (here - next);
        const FeaturePair id = from.edge == side.before  ? side.start
                               : from.edge == side.after ? side.end
                                                         : from.edge | side.own;
        return {{mul_add(to.at.x - from.at.x, t, from.at.x), mul_add(to.at.y - from.at.y, t, from.at.y)},
                mul_add(to.height - from.height, t, from.height),
                mul_add(to.depth - from.depth, t, from.depth),
                id,
                edge};
    }
};

/// The indices of up to four points of a patch.
struct PatchChoice {
    int index[4]{};
    int count = 0;
};

/// Up to `most` points that span a patch, which must have one: the ends of a long chord, the point farthest from that,
/// and the one that adds the most area. Depths play no part in it, since at rest their order is noise. If the deepest
/// point is not among them, one then stands for it, or else it takes the place of the nearest.
template <int Capacity>
RAUM_FUNC PatchChoice spanning_points(ClippedPatch<Capacity>& patch, int most, const PatchSlack& slack) noexcept {
    auto& points = patch.points;
    double favour[unsigned{Capacity}];
    Vec2d low = points[0].at;
    Vec2d high = low;
    int deepest = 0;
    for (int i = 0; i < patch.count; ++i) {
        favour[i] = favour_of(points[i].id);
        low = component_min(low, points[i].at);
        high = component_max(high, points[i].at);
        deepest = points[i].depth > points[deepest].depth ? i : deepest;
    }
    double score = 0;
    const auto best = [&](const auto& measure) RAUM_LAMBDA {
        int found = 0;
        score = 0;
        for (int i = 0; i < patch.count; ++i) {
            const double value = mul(measure(points[i].at), favour[i]);
            found = value > score ? i : found;
            score = component_max(score, value);
        }
        return found;
    };
    PatchChoice choice;
    const auto take = [&](int i) RAUM_LAMBDA {
        choice.index[choice.count++] = i;
        return points[i].at;
    };

    const Vec2d middle = low / 2 + high / 2;
    const Vec2d a = take(best([&](const Vec2d& p) RAUM_LAMBDA { return distance_squared(p, middle); }));
    const int second = best([&](const Vec2d& p) RAUM_LAMBDA { return distance_squared(p, a); });
    if (score > slack.lateral * slack.lateral) {
        const Vec2d b = take(second);
        const double least_area = mul(max_component(abs(b - a)), mul(slack.lateral, 2));
        const int third = best([&](const Vec2d& p) RAUM_LAMBDA { return abs(cross(b - a, p - a)); });
        if (most > 2 && score > least_area) {
            const Vec2d c = take(third);
            const double outward = cross(b - a, c - a) > 0 ? -1 : 1;
            const Vec2d edges[3] = {(b - a) * outward, (c - b) * outward, (a - c) * outward};
            const int fourth = best([&](const Vec2d& p) RAUM_LAMBDA {
                return component_max(component_max(cross(edges[0], p - a), cross(edges[1], p - b)),
                                     cross(edges[2], p - a));
            });
            if (score > least_area) take(fourth);
        }
    }

    int nearest = 0;
    int lowest = choice.index[0];
    for (int i = 1; i < choice.count; ++i) {
        const auto apart = [&](int k)
                               RAUM_LAMBDA { return distance_squared(points[choice.index[k]].at, points[deepest].at); };
        nearest = apart(i) < apart(nearest) ? i : nearest;
        lowest = points[choice.index[i]].depth > points[lowest].depth ? choice.index[i] : lowest;
    }
    if (slack.may_stand_for(points[lowest].depth, points[deepest].depth))
        points[lowest].depth = points[deepest].depth;
    else
        choice.index[nearest] = deepest;
    return choice;
}

}  // namespace raum::detail::inline RAUM_ISA
