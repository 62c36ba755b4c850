/// @file
/// The shape proxy: every bounded convex shape as a core that has a support map, and a radius round it.
///
/// A proxy is in double and in 3D, with z = 0 for 2D shapes, and it does not name the shape's type. So one copy of
/// each algorithm serves every pair.
#pragma once

#include <raum/geometry/shapes.hpp>
#include <raum/query/linear.hpp>
#include <raum/transform/mat_products.hpp>

namespace raum::detail::inline RAUM_ISA {

/// What the core of a `Proxy` is. The last two are no cores, and end every query.
enum class Form : std::uint8_t { point, segment, triangle, box, hull, curved, empty, not_finite };

/// Gives a point of a core that is farthest along a direction of any length.
class SupportMap {
public:
    [[nodiscard]] constexpr virtual Vec3d support(const Vec3d& direction) const noexcept = 0;

protected:
    constexpr ~SupportMap() = default;
};

/// Copying this is quicker than making it, which g++ does on the stack and then stalls on.
inline constexpr Mat3d world_axes{};

/// `T` is the number type of the shape that it stands for, from which the tolerances follow.
template <Floating T>
struct Proxy {
    Form form = Form::empty;
    bool is_rough = false;   ///< Whether its support points are rounded to `T`.
    bool is_guided = false;  ///< Whether its `support_map` is a `GuidedMap`.
    int dimension = 3;
    double radius = 0;
    double extent = 0;                        ///< The largest coordinate, which rounding errors are relative to.
    Vec3d center{};                           ///< A point in the middle of the core.
    Vec3d half{};                             ///< The half extents of a box, or those of the bounds of any other core.
    Vec3d corners[3]{};                       ///< Of a point, a segment or a triangle, with the last one repeated.
    Mat3d axes = world_axes;                  ///< Of a box.
    const SupportMap* support_map = nullptr;  ///< Of a hull or a curved core.
    double shrinkage = 0;  ///< The share of the way to the centre by which the points of `support_map` are moved.

    RAUM_FAST bool is_usable() const noexcept { return form != Form::empty && form != Form::not_finite; }
    RAUM_FAST bool is_mapped() const noexcept { return form == Form::hull || form == Form::curved; }

    /// The dimension of the core itself.
    RAUM_FAST int core_dimension() const noexcept {
        return form == Form::point ? 0 : form == Form::segment ? 1 : form == Form::triangle ? 2 : dimension;
    }

    /// A point of the core that is farthest along a direction of any length.
    RAUM_FAST Vec3d support(const Vec3d& direction) const noexcept {
        if (form == Form::point) return center;
        if (form == Form::box) {
            const auto side = [&](int i) RAUM_LAMBDA { return axes[i] * copy_sign(half[i], dot(axes[i], direction)); };
            return (center + side(0)) + (side(1) + side(2));
        }
        if (is_mapped()) {
            const Vec3d p = support_map->support(direction);
            return shrinkage == 0 ? p : lerp(p, center, shrinkage);
        }
        const double second = dot(corners[1] - corners[0], direction);
        const double third = dot(corners[2] - corners[0], direction);
        return corners[third > component_max(second, 0.0) ? 2 : second > 0 ? 1 : 0];
    }

    /// No point is farther than this from the centre.
    RAUM_FUNC double size() const noexcept { return mul_add(half.x + half.y + half.z, 2, radius); }
};

/// The shape with about `margin` taken off every side, or what is left of it in the middle.
template <Floating T>
RAUM_FUNC Proxy<T> shrunk(Proxy<T> shape, double margin) noexcept {
    if (shape.radius >= margin) {
        shape.radius -= margin;
    } else if (shape.form == Form::box) {
        shape.half = component_max(shape.half - margin, 0);
    } else {
        shape.radius = 0;
        shape.shrinkage = component_min(divide_or(2 * margin, max_component(shape.half), 1), 1.0);
        for (Vec3d& corner : shape.corners) corner = lerp(corner, shape.center, shape.shrinkage);
    }
    return shape;
}

/// The noise of the arithmetic on proxies, relative to the extent: 128 roundings of a double. A support point, its
/// difference from another, and the nearest point of a simplex of those take a few dozen.
RAUM_CONSTANT double working_slack = 0x1p-46;

/// The thickness, as a share of its size, below which a core is flat and a point is on a facet. It is 2^15 roundings,
/// which leaves room for the normals of thin facets, and is well within the 1e-9 that is promised in double.
RAUM_CONSTANT double flat_share = 0x1p-38;

/// The gap that still counts as touching. It is a few roundings of a `T` where exact contact would be an accident: for
/// a point, or for shapes whose dimensions add up to less than that of space. A user's shape is no more exact than
/// that.
template <Floating T>
RAUM_FAST double touching_slack(const Proxy<T>& a, const Proxy<T>& b) noexcept {
    const auto is_rough = [](const Proxy<T>& s) { return s.is_rough || (s.form == Form::point && s.radius == 0); };
    const bool thin = a.radius + b.radius == 0 && a.core_dimension() + b.core_dimension() < a.dimension;
    const double share = thin || is_rough(a) || is_rough(b) ? rounding_slack<T> : 0;
    return mul(component_max(a.extent, b.extent), component_max(share, working_slack));
}

}  // namespace raum::detail::inline RAUM_ISA
