/// @file
/// The volume that a camera sees, for culling.
#pragma once

#include <raum/camera/camera.hpp>
#include <raum/camera/frustum_planes.hpp>
#include <raum/geometry/aabb.hpp>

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
        return detail::frustum_planes<T>(view_projection, nullptr, convention);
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
    return detail::frustum_planes(camera.projection(), &camera.view(), camera.convention());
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
        return reaches(0) && reaches(1) && reaches(2) && reaches(3) && reaches(4) && reaches(5) &&
               !detail::has_negative_size(shape);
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
    return (stays(0) && stays(1) && stays(2) && stays(3) && stays(4) && stays(5)) || detail::has_negative_size(shape);
}

}  // namespace raum::inline RAUM_ISA
