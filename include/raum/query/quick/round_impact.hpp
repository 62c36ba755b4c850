/// @file
/// A moving sphere against a sphere or a capsule, as a ray against one with both radii.
#pragma once

#include <raum/query/convex/gjk.hpp>
#include <raum/query/nearest.hpp>
#include <raum/query/ray_capsule.hpp>

namespace raum::detail::inline RAUM_ISA {

/// What `gjk_cast` gives, for a point core and a point or segment core. None if the radii are tiny, or if the shapes
/// nearly touch at the start or at the end.
template <Floating T>
RAUM_FUNC std::optional<Impact> ball_impact(const Proxy<T>& mover, const Vec3d& motion,
                                            const Proxy<T>& target) noexcept {
    const double radii = mover.radius + target.radius;
    const double extent = component_max(mover.extent, target.extent);
    if (!(radii > extent * 0x1p-16)) return std::nullopt;
    const Vec3d(&ends)[3] = target.corners;
    const RayInterval<double> interval = target.form == Form::point
                                             ? ball_interval(mover.center - target.center, motion, radii)
                                             : capsule_interval(Rayd{mover.center, motion}, {ends[0], ends[1], radii});
    if (!interval.exists) return Impact{};
    const double doubt = extent * 0x1p-24 / max_component(abs(motion));
    if (interval.exit < -doubt || interval.enter > 1 + doubt) return Impact{};
    if (!(interval.enter > doubt) || interval.enter >= 1 - doubt) return std::nullopt;
    const Vec3d there = mover.center + motion * interval.enter;
    const Vec3d on_b = target.form == Form::point ? target.center : nearest_on_segment(ends[0], ends[1], there);
    return Impact{true, interval.enter, normalize(there - on_b), on_b};
}

}  // namespace raum::detail::inline RAUM_ISA
