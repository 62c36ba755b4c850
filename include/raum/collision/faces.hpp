/// @file
/// The supporting face of any convex or unbounded shape: by its own function if it has one, or else from what its
/// traits say of its core.
#pragma once

#include <raum/collision/corner_faces.hpp>
#include <raum/collision/probed_face.hpp>
#include <raum/query/placed.hpp>

namespace raum::detail::inline RAUM_ISA {

struct FaceQuery {
    Vec3d direction;                 ///< A unit vector.
    Vec3d witness{};                 ///< A point of the shape where it touches the other.
    double reach = largest<double>;  ///< A face may be cut off at this distance from that.
};

template <class S>
concept HasOwnFace = OwnShape<S> && requires(const S& shape, SupportingFace& face) {
    ShapeTraits<S>::supporting_face(shape, Vec3d{}, face);
};

/// A user's shape with a function that gives a range of corners.
template <class S>
concept HasUserFace = UserShape<S> && requires(const S& shape, const PointOf<S>& direction) {
    { *std::begin(supporting_face(shape, direction)) } -> std::convertible_to<PointOf<S>>;
};

template <Floating T>
constexpr void add_core_face(const Plane<T>& /*plane*/, const FaceQuery& query, SupportingFace& face) noexcept {
    const Vec3d u = steady_tangent(query.direction) * query.reach;
    const Vec3d v = cross(query.direction, u);
    const Vec3d steps[4] = {u + v, v - u, -u - v, u - v};
    for (std::uint32_t i = 0; i < 4; ++i) face.add(query.witness + steps[i], i);
}

template <Linear S>
    requires(family_of<S> == Family::endless)
constexpr void add_core_face(const S& shape, const FaceQuery& query, SupportingFace& face) noexcept {
    const ParametricLine line = parametric_line_of(shape);
    const double middle = parameter_along(line.direction, query.witness - line.origin);
    const double spare = divide_or(query.reach, length(line.direction), 0);
    face.add(line.at(line.limited(middle - spare)), 0);
    face.add(line.at(line.limited(middle + spare)), 1);
}

template <ConvexShape S>
constexpr void add_core_face(const S& shape, const FaceQuery& query, SupportingFace& face) noexcept {
    using T = ScalarOf<S>;
    constexpr int n = dimension_of<S>;
    if constexpr (HasOwnFace<S>) {
        ShapeTraits<S>::supporting_face(shape, query.direction, face);
    } else if constexpr (HasUserFace<S>) {
        std::uint32_t id = 0;
        for (const PointOf<S> corner : supporting_face(shape, narrow<T, n>(query.direction)))
            face.add(widen(corner), id++);
    } else if constexpr (is_a<S, Aabb>) {
        // Its far sides may be infinite.
        const Vec3d low = clamp(query.witness - query.reach, widen(shape.min), widen(shape.max));
        const Vec3d high = clamp(query.witness + query.reach, widen(shape.min), widen(shape.max));
        add_box_face<n>(Traits<Aabbd>::oriented_box({low, high}), query.direction, face);
    } else if constexpr (BoxShape<S>) {
        add_box_face<n>(Traits<S>::oriented_box(shape), query.direction, face);
    } else if constexpr (SimplexShape<S> && !(n == 2 && is_a<S, Triangle>)) {
        std::uint32_t id = 0;
        for (const PointOf<S>& corner : corners_of_core(shape)) face.add(widen(corner), id++);
    } else if constexpr (CorneredShape<S>) {
        const auto corners = corners_of_core(shape);
        CornerCloud<T, n>(corners, query.direction).add_face(query.direction, face);
    } else {
        const SupportMapOf<S> map(shape);
        add_probed_face(map, query.direction, n, mul(length(map.proxy().half), 2), face);
    }
}

/// Fills an empty face. The shape must be finite and not empty.
template <Shape S>
    requires(family_of<S> != Family::polygon)
constexpr void add_face(const S& shape, const FaceQuery& query, SupportingFace& face) noexcept {
    add_core_face(shape, query, face);
    if constexpr (ConvexShape<S>) {
        const double radius = radius_of(shape);
        face.roundness += radius;
        for (int i = 0; radius != 0 && i < face.count; ++i) face.corners[i] += query.direction * radius;
    }
}

/// It is the image of the shape's own face, along the transposed map of the direction.
template <ConvexShape S, AnyTransform X>
constexpr void add_face(const Placed<S, X>& p, const FaceQuery& query, SupportingFace& face) noexcept {
    const Affine3d map{wide_linear_part(p.transform), widen(translation_of(p.transform))};
    const Vec3d own = transpose(map.linear) * query.direction;
    add_face(p.shape(), {normalize_or(own, query.direction)}, face);
    if (face.count == 2) {
        // At the end of its half axis b, an ellipse has the radius a^2 / b.
        const double across = length(map.linear * normalize(cross(own, face.corners[1] - face.corners[0])));
        face.roundness = mul(mul(face.roundness, across), divide_or(across, length(own), 0));
    }
    for (int i = 0; i < face.count; ++i) face.corners[i] = transform_point(map, face.corners[i]);
}

}  // namespace raum::detail::inline RAUM_ISA
