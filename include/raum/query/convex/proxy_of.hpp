/// @file
/// Makes the `Proxy` of any bounded convex shape, from what its traits say of its core.
#pragma once

#include <raum/geometry/bounds.hpp>
#include <raum/query/convex/proxy.hpp>

namespace raum::detail::inline RAUM_ISA {

template <class S>
concept BoxShape = ConvexShape<S> && requires(const S& shape) { Traits<S>::oriented_box(shape); };

/// A shape whose core is a point, a segment or a triangle.
template <class S>
concept SimplexShape = ConvexShape<S> && CorneredShape<S> && !BoxShape<S> &&
                       !requires(const S& shape) { Traits<S>::support(shape, Vec3d{}); };

/// Any other convex shape is known by its support map.
template <class S>
concept MappedShape = ConvexShape<S> && !BoxShape<S> && !SimplexShape<S>;

/// A point, a segment or a triangle, with the last corner repeated.
template <Floating T>
RAUM_FAST Proxy<T> proxy_of_corners(Form form, int dimension, const Vec3d& a, const Vec3d& b, const Vec3d& c,
                                    double radius) noexcept {
    if (radius < 0) return {};
    const Vec3d low = component_min(component_min(a, b), c);
    const Vec3d high = component_max(component_max(a, b), c);
    return {.form = form,
            .dimension = dimension,
            .radius = radius,
            .extent = max_component(component_max(-low, high)) + radius,
            .center = form == Form::triangle ? a + ((b - a) + (c - a)) / 3 : a + (b - a) / 2,
            .half = (high - low) / 2,
            .corners = {a, b, c}};
}

template <SimplexShape S>
RAUM_FUNC Proxy<ScalarOf<S>> proxy_of(const S& shape) noexcept {
    if (!is_finite(shape)) return {Form::not_finite};
    const auto corners = corners_of_core(shape);
    constexpr std::size_t count = std::tuple_size_v<decltype(corners)>;
    static_assert(count <= 3, "a core of more corners needs a support map");
    constexpr Form form = count == 1 ? Form::point : count == 2 ? Form::segment : Form::triangle;
    return proxy_of_corners<ScalarOf<S>>(form, dimension_of<S>, widen(corners.front()), widen(corners[count / 2]),
                                         widen(corners.back()), radius_of(shape));
}

template <BoxShape S>
RAUM_FUNC Proxy<ScalarOf<S>> proxy_of(const S& shape) noexcept {
    if (!is_finite(shape)) return {Form::not_finite};
    const OrientedBox box = Traits<S>::oriented_box(shape);
    if (min_component(box.half_extents) < 0) return {};
    return {.form = Form::box,
            .dimension = dimension_of<S>,
            .extent = extent_of(box.center) + max_component(box.half_extents),
            .center = box.center,
            .half = box.half_extents,
            .axes = box.axes};
}

/// The object that the proxy of a `MappedShape` points to.
template <MappedShape S>
class SupportMapOf final : public SupportMap {
public:
    constexpr explicit SupportMapOf(const S& shape) noexcept : shape_(&shape) {}

    [[nodiscard]] constexpr Vec3d support(const Vec3d& direction) const noexcept override {
        return Traits<S>::support(*shape_, direction);
    }

    RAUM_FUNC Proxy<ScalarOf<S>> proxy() const noexcept {
        const auto box = bounds_of(*shape_);
        const Vec3d center = Traits<S>::inner_point(*shape_);
        if (!is_finite(center)) return {Form::not_finite};
        if (box.is_empty()) return {};
        return {.form = Traits<S>::is_curved ? Form::curved : Form::hull,
                .is_rough = Traits<S>::is_rough,
                .dimension = dimension_of<S>,
                .extent = extent_of(widen(box.min), widen(box.max)),
                .center = center,
                .half = widen(box.max) / 2 - widen(box.min) / 2,
                .support_map = this};
    }

private:
    const S* shape_;
};

template <MappedShape S>
RAUM_FAST Proxy<ScalarOf<S>> proxy_of(const SupportMapOf<S>& map) noexcept {
    return map.proxy();
}

/// What `proxy_of` takes, and what must stay alive while the proxy is used: the shape itself, or its support map.
template <Shape S>
RAUM_FAST decltype(auto) hold(const S& shape) noexcept {
    if constexpr (MappedShape<S>)
        return SupportMapOf<S>(shape);
    else
        return (shape);
}

}  // namespace raum::detail::inline RAUM_ISA
