/// @file
/// The support map of a `ConvexHull`, placed or not, which guides the general routine beside another polyhedron.
#pragma once

#include <raum/query/placed.hpp>
#include <raum/solids/convex_hull.hpp>
#include <raum/solids/hull_nearest.hpp>
#include <raum/solids/rough_queries.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A point or a ball walks over the surface, in the hull's own space. Any other pair, and any walk that gives up, takes
/// the rough search.
template <OneOf<float> T, bool IsPlaced>
class HullSupportMap : public HullMap {
public:
    [[nodiscard]] Vec3d support(const Vec3d& direction) const noexcept final {
        if constexpr (IsPlaced)
            return transform_point(map, hull->vertex(highest_vertex(*hull, transpose(map.linear) * direction)));
        else
            return hull->vertex(highest_vertex(*hull, direction));
    }
    [[nodiscard]] CoreSeparation separation(const MinkowskiDifference<T>& set, double reach,
                                            Need need) const noexcept final {
        if (set.a->form == Form::point && can_walk()) {
            const Vec3d p = inner(set.a->center - map.origin);
            const double noise = set.noise / set.scale;
            const double square = distance_squared(p, hull->measures.center);
            const double clear = hull->radius + mul(mul_add(noise, 4, reach), per_scale);
            if (is_limited(need) && square > clear * clear) return far_apart;
            HullFeature feature = HullFeature::toward(*hull, p);
            if (feature.walk_to(*hull, p)) {
                const Vec3d offset = outer(feature.offset);
                const double size = sqrt(dot(offset, offset));
                if (size > noise) return {set.a->center - offset, offset * (1 / size), size};
            }
        }
        return hull_separation(set, reach, need);
    }

    [[nodiscard]] Impact cast(const MinkowskiDifference<T>& set, const Vec3d& motion, double t, double t_max,
                              double least_slope) const noexcept final {
        const bool is_mover = set.b->form == Form::point;
        const Proxy<T>& ball = is_mover ? *set.b : *set.a;
        const double radius = set.a->radius + set.b->radius;
        if (ball.form == Form::point && can_walk() && set.a->shrinkage == 0 &&
            radius * set.scale > least_round_margin) {
            const Vec3d own = inner(is_mover ? -motion : motion);
            const BallPath path{inner(ball.center - map.origin), mul(radius, per_scale), own,
                                mul(sqrt(dot(own, own)), least_slope), mul(set.noise / set.scale, per_scale)};
            const QuickImpact<3> found = ball_impact(*hull, path, t, t_max);
            if (found.outcome == Outcome::miss) return {};
            if (found.outcome == Outcome::hit) {
                const Vec3d normal = outer(found.normal) * per_scale;
                return {true, found.t, is_mover ? 0 - normal : normal + 0,
                        is_mover ? ball.center : outer(found.on_b) + map.origin};
            }
        }
        return hull_cast(set, motion, t, t_max, least_slope);
    }

    [[nodiscard]] RAUM_INLINE Proxy<T> proxy() const noexcept {
        if (!is_finite_) return {Form::not_finite};
        if (hull->vertices.empty()) return {};
        const Vec3d low = widen(hull->bounds.min), high = widen(hull->bounds.max);
        Vec3d center = hull->measures.center, half = (high - low) / 2;
        double extent = extent_of(low, high);  // NOLINT(misc-const-correctness): a placed hull changes it
        if constexpr (IsPlaced) {
            center = transform_point(map, center);
            half = spread_of(map.linear, half);
            // A hull that was far from its own origin keeps the rounding that it had there.
            extent = component_max(extent_of(abs(center) + half),
                                   mul(extent, extent_of(map.linear[0], map.linear[1], map.linear[2])));
        }
        return {.form = Form::hull,
                .is_guided = has_native_quad<T> && has_quick_route(),
                .extent = extent,
                .center = center,
                .half = half,
                .corners = {center, center, center},  // Clearing them would take g++ longer.
                .support_map = this};
    }

protected:
    RAUM_INLINE HullSupportMap(const ConvexHull& shape, const Affine3d& x, double even, bool is_finite_map) noexcept
        : HullMap(HullAccess::of(shape), x, even), is_finite_(is_finite_map) {}
    ~HullSupportMap() = default;

private:
    [[nodiscard]] RAUM_INLINE bool can_walk() const noexcept { return hull->is_solid && per_scale != 0; }

    /// These two take a vector into the hull's space and out of it, under an even scale.
    [[nodiscard]] RAUM_INLINE Vec3d inner(const Vec3d& v) const noexcept {
        return IsPlaced ? transpose(map.linear) * v * mul(per_scale, per_scale) : v;
    }
    [[nodiscard]] RAUM_INLINE Vec3d outer(const Vec3d& v) const noexcept { return IsPlaced ? map.linear * v : v; }

    bool is_finite_;
};

/// Zero if it is uneven. A matrix is never exactly even.
template <AnyTransform X>
RAUM_FAST double even_scale_of([[maybe_unused]] const X& x) noexcept {
    if constexpr (!scales<X>)
        return 1;
    else if constexpr (HasQuat<X>)
        return abs(x.scale) == Vec3f::splat(abs(x.scale.x)) ? double{abs(x.scale.x)} : 0;
    else
        return 0;
}

template <MappedShape S>
    requires OneOf<S, ConvexHull>
class SupportMapOf<S> final : public HullSupportMap<ScalarOf<S>, false> {
public:
    RAUM_INLINE explicit SupportMapOf(const S& shape) noexcept
        : HullSupportMap<ScalarOf<S>, false>(shape, {}, 1, true) {}
};

template <AnyTransform X>
class SupportMapOf<Placed<ConvexHull, X>> final : public HullSupportMap<typename X::Scalar, true> {
public:
    RAUM_INLINE explicit SupportMapOf(const Placed<ConvexHull, X>& p) noexcept
        : HullSupportMap<typename X::Scalar, true>(p.shape(),
                                                   {wide_linear_part(p.transform), widen(translation_of(p.transform))},
                                                   even_scale_of(p.transform), is_finite(p.transform)) {}
};

}  // namespace raum::detail::inline RAUM_ISA
