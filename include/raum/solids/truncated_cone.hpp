/// @file
/// The convex hull of two discs about one axis, in double: what a cylinder and a cone both are.
#pragma once

#include <raum/geometry/bounds.hpp>
#include <raum/geometry/supporting_face.hpp>
#include <raum/query/placed_queries.hpp>

namespace raum::detail::inline RAUM_ISA {

struct TruncatedCone {
    Vec3d start;
    Vec3d end;
    double start_radius;
    double end_radius;

    /// The direction of the axis, at a length near 1. If the discs coincide, they lie level.
    RAUM_FAST Vec3d heading() const noexcept { return start == end ? Vec3d::unit_y() : rescaled(end - start); }
    RAUM_FAST Vec3d axis() const noexcept { return normalize(heading()); }
    RAUM_FAST double height() const noexcept { return distance(start, end); }
    RAUM_FAST double widest() const noexcept { return component_max(start_radius, end_radius); }
    RAUM_FAST double extent() const noexcept { return extent_of(start, end) + widest(); }

    /// The unit vector across the axis that is nearest to `v`; zero if `v` is along the axis. Cross products keep it
    /// square to the axis, however nearly `v` is along that.
    RAUM_FAST Vec3d across(const Vec3d& v) const noexcept {
        const Vec3d along = heading();
        return normalize(cross(cross(along, v), along));
    }

    RAUM_FAST Vec3d support(const Vec3d& direction) const noexcept {
        const Vec3d outward = across(direction);
        const Vec3d slant = (end - start) + outward * (end_radius - start_radius);
        return dot(slant, direction) > 0 ? end + outward * end_radius : start + outward * start_radius;
    }

    /// A disc reaches along each axis of space by its radius times the sine of that to its own axis.
    RAUM_FUNC Aabbd bounds() const noexcept {
        const Vec3d unit = axis();
        const Vec3d sines{length(Vec2d{unit.y, unit.z}), length(unit.xz()), length(unit.xy())};
        return merge(Aabbd::from_center(start, sines * start_radius), Aabbd::from_center(end, sines * end_radius));
    }

    /// The outward unit normal of the side, as its parts along the axis and away from it.
    RAUM_FUNC Vec2d side_normal() const noexcept {
        return start == end ? Vec2d::unit_y() : normalize(Vec2d{start_radius - end_radius, height()});
    }

    /// A disc, as a polygon in it, or a line of the side.
    constexpr void supporting_face(const Vec3d& direction, SupportingFace& face) const noexcept {
        const Vec3d unit = axis();
        const Vec3d outward = across(direction);
        const double along = dot(direction, unit);
        if (start != end && dot(side_normal(), {along, dot(direction, outward)}) > abs(along)) {
            face.add(start + outward * start_radius, 0);
            face.add(end + outward * end_radius, 1);
            face.roundness = mul(start_radius + end_radius, 0.5);
            return;
        }
        const bool is_end = along > 0;
        const Vec3d u = steady_tangent(unit) * (is_end ? end_radius : start_radius);
        const Vec3d v = cross(unit, u);
        for (std::uint32_t i = 0; u != Vec3d::zero() && i < circle_steps; ++i) {
            face.add((is_end ? end : start) + (u * circle_point(i).x + v * circle_point(i).y),
                     2 + i + (is_end ? circle_steps : 0));
        }
    }
};

/// A `Cylinder` or a `Cone`.
template <class S>
concept RevolvedShape = OwnShape<S> && requires(const S& shape) {
    { ShapeTraits<S>::truncated_cone(shape) } -> OneOf<TruncatedCone>;
};

template <RevolvedShape S>
RAUM_FAST TruncatedCone truncated_cone_of(const S& shape) noexcept {
    return ShapeTraits<S>::truncated_cone(shape);
}

/// The traits that follow from `truncated_cone`, for a shape that has a `radius`.
template <class S, Floating T>
struct RevolvedTraits : TraitsBase<Vec3<T>> {
    static constexpr bool is_curved = true;

    RAUM_FAST static bool has_negative_size(const S& shape) noexcept { return shape.radius < 0; }
    RAUM_FAST static Vec3d support(const S& shape, const Vec3d& direction) noexcept {
        return truncated_cone_of(shape).support(direction);
    }
    static constexpr void supporting_face(const S& shape, const Vec3d& direction, SupportingFace& face) noexcept {
        truncated_cone_of(shape).supporting_face(direction, face);
    }
    RAUM_FUNC static Vec3d inner_point(const S& shape) noexcept {
        const TruncatedCone solid = truncated_cone_of(shape);
        return is_finite(shape) ? solid.start / 2 + solid.end / 2 : Vec3d::splat(not_a_number<double>);
    }
    RAUM_FUNC static T reach(const S& shape, const Vec3<T>& normal) noexcept {
        if (!is_finite(shape)) return not_a_number<T>;
        return round_to<T>(dot(widen(normal), support(shape, widen(normal))));
    }
    RAUM_FUNC static Aabb<T> bounds(const S& shape) noexcept {
        return has_negative_size(shape) ? Aabb<T>::empty() : Aabb<T>(truncated_cone_of(shape).bounds());
    }
};

/// What a transform makes of a disc about the axis of a solid.
struct DiscImage {
    double lean;    ///< How far it reaches along the new axis.
    double radius;  ///< How far it reaches across that.
};

/// `image` has the transformed ends of `solid`.
RAUM_FUNC DiscImage disc_image(const Mat3d& linear, const TruncatedCone& solid, const TruncatedCone& image) noexcept {
    const Tangents<double> in_disc = orthonormal_basis(solid.axis());
    const Tangents<double> across = orthonormal_basis(image.axis());
    const Mat3d seen = transpose(Mat3d::from_columns(across.tangent, across.bitangent, image.axis())) * linear;
    const Vec3d u = seen * in_disc.tangent;
    const Vec3d v = seen * in_disc.bitangent;
    // The larger singular value of a 2x2 matrix is the sum of its turning and its mirroring part.
    const double stretch = length(Vec2d{u.x + v.y, u.y - v.x}) + length(Vec2d{u.x - v.y, u.y + v.x});
    return {mul(length(Vec2d{u.z, v.z}), solid.widest()), mul(mul(stretch, 0.5), solid.widest())};
}

}  // namespace raum::detail::inline RAUM_ISA
