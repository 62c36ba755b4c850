/// @file
/// A shape under a transform, without a copy of its points.
#pragma once

#include <raum/geometry/transformed.hpp>
#include <raum/query/convex/proxy_of.hpp>
#include <raum/transform/spaces.hpp>

namespace raum::detail {

/// A shape that is cheap to copy is kept by value. Any other owns its points, and is pointed to.
template <class S>
concept CheapToCopy = std::is_trivially_copyable_v<S> && sizeof(S) <= 128;

/// What `placed` gives. It has the field `transform`, and `shape()`.
// Its name is not public, so that it takes none from a program.
template <class S, AnyTransform X>
struct Placed {
    X transform;
    std::conditional_t<CheapToCopy<S>, S, const S*> stored;

    RAUM_FAST const S& shape() const noexcept {
        if constexpr (CheapToCopy<S>)
            return stored;
        else
            return *stored;
    }

    /// Shapes that are pointed to must be the same object.
    [[nodiscard]] RAUM_INLINE bool operator==(const Placed&) const noexcept = default;
};

}  // namespace raum::detail

namespace raum::detail::inline RAUM_ISA {

/// Whether `S` is a convex shape or a `MeshBvh`, of the number type and dimension of the transform `X`.
// mesh.hpp adds `MeshBvh`.
template <class S, class X>
inline constexpr bool is_placeable = false;
template <ConvexShape S, AnyTransform X>
inline constexpr bool is_placeable<S, X> = is_same<PointOf<S>, VecFor<X>>;

/// The linear part of a transform, in double and in 3D. A rotation keeps its axes perpendicular there.
template <AnyTransform X>
RAUM_FUNC Mat3d wide_linear_part(const X& x) noexcept {
    if constexpr (!scales<X>) {
        return wide_matrix_of(rotation_in(x));
    } else if constexpr (HasQuat<X>) {
        return wide_matrix_of(x.rotation) * Mat3d::scaling(widen(x.scale));
    } else if constexpr (transform_dimension<X> == 2) {
        // The third axis is as long as the first, so that an even scale stays one.
        const Vec3d first = widen(linear_part(x)[0]);
        return Mat3d::from_columns(first, widen(linear_part(x)[1]), {0, 0, length(first)});
    } else {
        return Mat3d(linear_part(x));
    }
}

/// Whether a linear map keeps a ball round, within the rounding of a matrix that was made in `T`.
template <Floating T>
RAUM_FUNC bool scales_evenly(const Mat3d& linear) noexcept {
    const Mat3d m = linear * unit_scale(linear);
    const double square = dot(m[0], m[0]);
    const Vec3d overlaps{dot(m[0], m[1]), dot(m[1], m[2]), dot(m[2], m[0])};
    return extent_of(overlaps, Vec3d{dot(m[1], m[1]), dot(m[2], m[2]), square} - square) <=
           square * 2 * rounding_slack<T>;
}

template <ConvexShape S, AnyTransform X>
struct ShapeTraits<Placed<S, X>> : TraitsBase<PointOf<S>> {
    using T = ScalarOf<S>;
    using V = PointOf<S>;

    RAUM_FAST static bool has_negative_size(const Placed<S, X>& p) noexcept {
        return Traits<S>::has_negative_size(p.shape());
    }
    RAUM_FUNC static T reach(const Placed<S, X>& p, const V& normal) noexcept {
        const V inner = transpose(linear_part(p.transform)) * normal;
        const T own = reach_along(normalize_or(inner, V::unit_x()), p.shape());
        return own == -largest<T> ? own : mul_add(own, length(inner), dot(normal, translation_of(p.transform)));
    }
    RAUM_FUNC static auto bounds(const Placed<S, X>& p) noexcept {
        return has_negative_size(p) ? Aabb<T, dimension_of<S>>::empty() : bounds_by_reach(p);
    }
};

/// The support point of a mapped shape is the image of the shape's own, along the transposed map of the direction.
template <ConvexShape S, AnyTransform X>
class SupportMapOf<Placed<S, X>> final : public SupportMap {
public:
    using T = ScalarOf<S>;

    constexpr explicit SupportMapOf(const Placed<S, X>& p) noexcept
        : held_(hold(p.shape())), inner_(is_finite(p.transform) ? proxy_of(held_) : Proxy<T>{Form::not_finite}) {
        if (!inner_.is_usable()) return;
        map_ = {wide_linear_part(p.transform), widen(translation_of(p.transform))};
        is_ellipsoidal_ = inner_.radius != 0 && !scales_evenly<T>(map_.linear);
    }
    SupportMapOf(const SupportMapOf&) = delete;
    SupportMapOf& operator=(const SupportMapOf&) = delete;
    constexpr ~SupportMapOf() = default;

    [[nodiscard]] constexpr Vec3d support(const Vec3d& direction) const noexcept override {
        const Vec3d own = transpose(map_.linear) * widen(narrow<double, dimension_of<S>>(direction));
        const Vec3d core = inner_.support(own);
        return transform_point(map_, is_ellipsoidal_ ? core + normalize(own) * inner_.radius : core);
    }

    RAUM_FUNC Proxy<T> proxy() const noexcept {
        if (!inner_.is_usable()) return inner_;
        const double radius = is_ellipsoidal_ ? 0 : mul(inner_.radius, length(map_.linear[0]));
        const auto corner = [&](int i) { return transform_point(map_, inner_.corners[i]); };
        const bool is_simplex = !inner_.is_mapped() && inner_.form != Form::box && !is_ellipsoidal_;
        Proxy<T> outer =
            is_simplex ? proxy_of_corners<T>(inner_.form, dimension_of<S>, corner(0), corner(1), corner(2), radius)
                       : mapped_proxy(radius);
        // A shape that was far from its own origin keeps the rounding that it had there.
        const Mat3d& m = map_.linear;
        outer.extent = component_max(outer.extent, mul(inner_.extent, extent_of(m[0], m[1], m[2])));
        return outer;
    }

private:
    RAUM_FUNC Proxy<T> mapped_proxy(double radius) const noexcept {
        const Vec3d center = transform_point(map_, inner_.center);
        const Vec3d half =
            spread_of(map_.linear * inner_.axes,
                      inner_.half + widen(Vec<double, dimension_of<S>>::splat(is_ellipsoidal_ ? inner_.radius : 0)));
        return {.form = is_ellipsoidal_ || inner_.form == Form::curved ? Form::curved : Form::hull,
                .is_rough = inner_.is_rough,
                .dimension = dimension_of<S>,
                .radius = radius,
                .extent = extent_of(abs(center) + half) + radius,
                .center = center,
                .half = half,
                .support_map = this};
    }

    decltype(hold(std::declval<const S&>())) held_;
    Proxy<T> inner_;  ///< It may point to `held_`.
    Affine3d map_;
    bool is_ellipsoidal_ = false;  ///< Whether the map deforms the radius, which then counts as part of the core.
};

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// A convex shape or a `MeshBvh` under a transform, which every query takes and answers in the outer space. It is exact
/// under uneven scale, shear and mirrors: a sphere becomes an ellipsoid. A `Mat4` must be affine, and an `Aabb` finite.
/// The result has the field `transform`, and `shape()`.
///
/// It copies no points. A mesh, a `ConvexHull`, or a shape of your own that owns memory or has over 128 bytes, must
/// outlive the result.
template <detail::AnyTransform X, class S>
    requires detail::is_placeable<S, X>
RAUM_FAST detail::Placed<S, X> placed(const X& x, const S& shape) noexcept {
    if constexpr (detail::CheapToCopy<S>)
        return {x, shape};
    else
        return {x, &shape};
}

/// A placed shape in float, measured from `origin`. The transform must translate, and the shape convert to float.
template <class S, detail::AnyTransform X, class Narrow = typename detail::InFloat<S>::Type>
    requires(detail::translates<X> && std::is_constructible_v<Narrow, S> && !detail::View<S>)
RAUM_FAST auto relative_to(const detail::VecFor<X>& origin, const detail::Placed<S, X>& p) noexcept {
    return placed(relative_to(origin, p.transform), Narrow(p.shape()));
}

template <detail::AnyTransform X, class S>
    requires(detail::is_placeable<S, X> && !detail::CheapToCopy<S>)
void placed(const X& x, const S&& shape)
    RAUM_REFUSED("placed keeps a pointer to this shape, so it cannot be a temporary");

}  // namespace raum::inline RAUM_ISA
