/// @file
/// The volume that a camera sees, for culling.
#pragma once

#include <raum/camera/camera.hpp>
#include <raum/geometry/plane.hpp>
#include <raum/geometry/reach.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The plane `dot(equation, {p, 1}) == 0`. One that is too far off for a `T` is put at the largest distance there is.
template <Floating T>
RAUM_FUNC Plane<T> plane_of_equation(const Vec4d& equation, const Vec3d& stand_in_normal) noexcept {
    constexpr double far_off = largest<T>;
    const double size = length(equation.xyz());
    if (abs(equation.w) / far_off >= size) {
        return {Vec3<T>(normalize(stand_in_normal)), static_cast<T>(copy_sign(far_off, equation.w))};
    }
    return {Vec3<T>(equation.xyz() / size), static_cast<T>(equation.w / size)};
}

/// Gribb and Hartmann, "Fast Extraction of Viewing Frustum Planes from the World-View-Projection Matrix", 2001. The
/// rows are combined before the view is applied, so that the far plane does not drown in its roundings.
template <Floating T>
RAUM_FUNC Frustum<T> frustum_planes(const Mat4d& projection, const Mat4d& view, Convention convention) noexcept {
    const ClipSpace clip(convention);
    const Mat4d rows = transpose(projection);
    const Mat4d to_world = transpose(view);
    const double deeper = sign(clip.far_depth - clip.near_depth);
    const Vec4d near_side = (rows[2] - rows[3] * clip.near_depth) * deeper;
    const Vec4d sides[6] = {rows[3] + rows[0],
                            rows[3] - rows[0],
                            rows[3] + rows[1] * clip.top,
                            rows[3] - rows[1] * clip.top,
                            near_side,
                            (rows[3] * clip.far_depth - rows[2]) * deeper};
    const Vec3d backward = normalize_or(-(to_world * near_side).xyz(), Vec3d::unit_z());
    Frustum<T> frustum;
    for (int i = 0; i < 6; ++i) frustum.planes[i] = plane_of_equation<T>(to_world * sides[i], backward);
    return frustum;
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum {

/// The volume that a camera sees: what is on the positive side of six planes.
template <Floating T>
struct Frustum {
    using Scalar = T;  ///< The number type.

    /// Left, right, bottom, top, near and far, facing inward. An infinite far plane has the largest finite `d`.
    Plane<T> planes[6];

    /// The frustum of `projection * view`, in world space; of a projection alone, in view space. `frustum_of` has a
    /// more accurate far plane.
    RAUM_FAST static Frustum from_matrix(const Mat4<T>& view_projection, Convention convention) noexcept {
        return detail::frustum_planes<T>(Mat4d(view_projection), Mat4d(), convention);
    }

    /// Compares the planes.
    RAUM_FAST bool operator==(const Frustum& other) const noexcept {
        for (int i = 0; i < 6; ++i) {
            if (planes[i] != other.planes[i]) return false;
        }
        return true;
    }
};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

/// A bounded 3D shape of `T`, or of a pack of it.
template <class S, class T>
concept Cullable = family_of<S> == Family::convex && dimension_of<S> == 3 && is_same<Element<ScalarOf<S>>, T>;

/// `may_see` for a finite box. It leaves in `reach` how far the box reaches at the last plane that was tried, which may
/// be NaN if a side is infinite.
template <Floating T, Real Lane>
RAUM_FAST MaskOf<Lane> box_reaches_in(const Frustum<T>& frustum, const Aabb<Lane>& box, Lane& reach) noexcept {
    const auto reaches = [&](int i) RAUM_LAMBDA {
        reach = box_reach(Vec3<Lane>(frustum.planes[i].normal), box);
        return reach >= Lane(-frustum.planes[i].d);
    };
    return reaches(0) && reaches(1) && reaches(2) && reaches(3) && reaches(4) && reaches(5) && box.min.x <= box.max.x &&
           box.min.y <= box.max.y && box.min.z <= box.max.z;
}

template <Floating T, Real Lane>
RAUM_FAST MaskOf<Lane> any_box_reaches_in(const Frustum<T>& frustum, const Aabb<Lane>& box) noexcept {
    Lane reach = 0;
    return box_reaches_in(frustum, {component_max(box.min, -largest<T>), component_min(box.max, largest<T>)}, reach);
}

template <Floating T>
RAUM_COLD bool rare_box_reaches_in(const Frustum<T>& frustum, const Aabb<T>& box) noexcept {
    return any_box_reaches_in(frustum, box);
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The camera's frustum, in world space.
template <Floating T>
RAUM_FUNC Frustum<T> frustum_of(const Camera<T>& camera) noexcept {
    return detail::frustum_planes<T>(Mat4d(camera.projection()), Mat4d(camera.view()), camera.convention());
}

/// Whether a point or a bounded shape may be in view: false if it is wholly outside one of the planes. It is never
/// false for a shape that reaches in by more than a rounding, but can be true for one that only passes a corner. The
/// sides of an `Aabb` may be infinite.
template <Floating T, detail::Cullable<T> S = Vec3<T>>
RAUM_FAST auto may_see(const Frustum<T>& frustum, const S& shape) noexcept {
    using Lane = detail::ScalarOf<S>;
    if constexpr (!detail::is_a<S, Aabb>) {
        const auto reaches = [&](int i) RAUM_LAMBDA {
            return detail::reach_along(Vec3<Lane>(frustum.planes[i].normal), shape) >= Lane(-frustum.planes[i].d);
        };
        return reaches(0) && reaches(1) && reaches(2) && reaches(3) && reaches(4) && reaches(5);
    } else if constexpr (Floating<Lane>) {
        T reach = 0;
        if (detail::box_reaches_in(frustum, shape, reach)) return true;
        return !RAUM_LIKELY(reach == reach) && detail::rare_box_reaches_in(frustum, shape);
    } else {
        return detail::any_box_reaches_in(frustum, shape);
    }
}

/// Whether all of a point or a bounded shape is in view. The boundary counts.
template <Floating T, detail::Cullable<T> S = Vec3<T>>
RAUM_FAST auto contains(const Frustum<T>& frustum, const S& shape) noexcept {
    using Lane = detail::ScalarOf<S>;
    const auto stays = [&](int i) RAUM_LAMBDA {
        return detail::reach_along(Vec3<Lane>(-frustum.planes[i].normal), shape) <= Lane(frustum.planes[i].d);
    };
    return stays(0) && stays(1) && stays(2) && stays(3) && stays(4) && stays(5);
}

}  // namespace raum::inline RAUM_ISA
