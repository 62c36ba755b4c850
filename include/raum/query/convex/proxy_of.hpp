/// @file
/// Makes the `Proxy` of each bounded convex shape.
#pragma once

#include <raum/geometry/bounds.hpp>
#include <raum/query/convex/proxy.hpp>

namespace raum::detail::inline RAUM_ISA {

template <Floating T>
RAUM_FAST Proxy<T> proxy_of_corners(Form form, int dimension, const Vec3d& a, const Vec3d& b, const Vec3d& c,
                                    double radius) noexcept {
    if (radius < 0) return {};
    const Vec3d low = component_min(component_min(a, b), c);
    const Vec3d high = component_max(component_max(a, b), c);
    const Vec3d center = form == Form::triangle ? a + ((b - a) + (c - a)) / 3 : a + (b - a) / 2;
    return {form,   dimension,        radius,   max_component(component_max(-low, high)) + radius,
            center, (high - low) / 2, {a, b, c}};
}

/// Normalised in double, or the axes would be a float's rounding from perpendicular.
template <Floating T, int N>
RAUM_FAST Mat3d wide_axes_of(const Obb<T, N>& box) noexcept {
    if constexpr (N == 2) {
        return Mat3d::rotation_z(box.rotation);
    } else {
        // Within a float's roundings of unit length, three terms of the series for 1 / sqrt fill a double.
        const Vec4d q(box.rotation.xyzw());
        const double excess = dot(q, q) - 1;
        return rotation_matrix(abs(excess) < 0x1p-19 ? q * polynomial(excess, 1.0, -0.5, 0.375) : normalize(q));
    }
}

/// A hull or a user's shape, with the object that its `Proxy` points to.
template <Shape S>
class Held final : public Support {
public:
    using T = ScalarOf<S>;

    constexpr explicit Held(const S& shape) noexcept : shape_(&shape) {}

    [[nodiscard]] constexpr Vec3d support(const Vec3d& direction) const noexcept override {
        if constexpr (View<S>) {
            std::size_t best = 0;
            double best_reach = -largest<double>;
            for (std::size_t i = 0; i < shape_->points.size(); ++i) {
                const double reach = dot(Vec<double, n>(shape_->points[i]), narrow<double, n>(direction));
                best = reach > best_reach ? i : best;
                best_reach = component_max(best_reach, reach);
            }
            return widen(shape_->points[best]);
        } else {
            const PointOf<S> unit(normalize_or(narrow<double, n>(direction), Vec<double, n>::unit_x()));
            return widen(PointOf<S>(support_point(*shape_, unit)));
        }
    }

    RAUM_FUNC Proxy<T> convex() const noexcept {
        const auto box = bounds_of(*shape_);
        Vec3d center{};
        if constexpr (View<S>) {
            center = mean_of(shape_->points);
        } else {
            for (int axis = 0; axis < n; ++axis) {
                center += (support(Vec3d::unit(axis)) + support(-Vec3d::unit(axis))) / (2 * n);
            }
        }
        if (!is_finite(center)) return {Form::not_finite};
        if (box.is_empty()) return {};
        return {.form = View<S> ? Form::hull : Form::user,
                .dimension = n,
                .extent = extent_of(widen(box.min), widen(box.max)),
                .center = center,
                .half = widen(box.max) / 2 - widen(box.min) / 2,
                .support_map = this};
    }

private:
    static constexpr int n = dimension_of<S>;

    const S* shape_;
};

/// The radius round the core.
template <Shape S>
RAUM_FAST double radius_of(const S& shape) noexcept {
    if constexpr (is_a<S, Sphere> || is_a<S, Capsule>)
        return shape.radius;
    else
        return 0;
}

/// What must stay alive while the shape's `Proxy` is used.
template <Shape S>
RAUM_FAST decltype(auto) hold(const S& shape) noexcept {
    if constexpr (View<S> || UserShape<S>)
        return Held<S>(shape);
    else
        return (shape);
}

template <Shape S>
RAUM_FAST Proxy<ScalarOf<S>> proxy_of(const Held<S>& held) noexcept {
    return held.convex();
}

template <ConvexShape S, Floating T = ScalarOf<S>>
RAUM_FUNC Proxy<T> proxy_of(const S& shape) noexcept {
    constexpr int n = dimension_of<S>;
    if (!is_finite(shape)) return {Form::not_finite};
    const double radius = radius_of(shape);
    if constexpr (is_a<S, Vec>) {
        return proxy_of_corners<T>(Form::point, n, widen(shape), widen(shape), widen(shape), 0);
    } else if constexpr (is_a<S, Sphere>) {
        return proxy_of_corners<T>(Form::point, n, widen(shape.center), widen(shape.center), widen(shape.center),
                                   radius);
    } else if constexpr (is_a<S, Segment> || is_a<S, Capsule>) {
        return proxy_of_corners<T>(Form::segment, n, widen(shape.a), widen(shape.b), widen(shape.b), radius);
    } else if constexpr (is_a<S, Triangle>) {
        return proxy_of_corners<T>(Form::triangle, n, widen(shape.a), widen(shape.b), widen(shape.c), 0);
    } else {
        Vec3d center;
        Vec3d half;
        Mat3d axes;
        if constexpr (is_a<S, Aabb>) {
            center = widen(shape.min) / 2 + widen(shape.max) / 2;
            half = widen(shape.max) / 2 - widen(shape.min) / 2;
        } else {
            center = widen(shape.center);
            half = widen(shape.half_extents);
            axes = wide_axes_of(shape);
        }
        if (min_component(half) < 0) return {};
        return {Form::box, n, 0, extent_of(center) + max_component(half), center, half, {axes[0], axes[1], axes[2]}};
    }
}

}  // namespace raum::detail::inline RAUM_ISA
