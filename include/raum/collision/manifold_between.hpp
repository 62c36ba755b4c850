/// @file
/// The manifold of two shapes.
#pragma once

#include <raum/collision/box_manifold.hpp>
#include <raum/collision/face_clipper.hpp>
#include <raum/collision/faces.hpp>
#include <raum/query/contact.hpp>
#include <raum/query/overlaps.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The separation of shapes that touch, or are within `margin`: then it touches too. As in `contact_between`, a gap
/// that counts as touching has the distance zero.
template <Shape A, ShapeLike<A> B>
RAUM_FUNC Separation separation_within(const A& a, const B& b, double margin) noexcept {
    Separation s = quick_verdict(a, b) == Verdict::apart ? Separation{} : contact_separation(a, b);
    if (s.touches) {
        s.distance = component_min(s.distance, 0.0);
    } else if (margin > 0) {
        s = separation_of(a, b, Need::depth);
        s.touches = s.distance <= margin;
    }
    s.touches = s.touches && is_finite(s.normal) && s.normal != Vec3d::zero();
    return s;
}

/// The longest side of the shape's bounds; the largest number if it has none.
template <Shape S>
RAUM_FUNC double breadth_of([[maybe_unused]] const S& shape) noexcept {
    if constexpr (BoundedShape<S>) {
        const auto box = bounds_of(shape);
        return component_min(max_component(widen(box.max) - widen(box.min)), largest<double>);
    } else {
        return largest<double>;
    }
}

/// No point of a shape is farther than this many of its breadths from another.
RAUM_CONSTANT double reach_in_breadths = 2;

/// Calls `visit(face)` with the supporting face.
template <Shape S, class Visit>
    requires std::is_invocable_v<Visit, SupportingFace>
constexpr void for_each_face(const S& shape, const FaceQuery& query, const Visit& visit) noexcept {
    SupportingFace face;
    add_face(shape, query, face);
    visit(face);
}

/// A polygon can stand on several legs, so each edge that faces that way counts.
template <Floating T, class Visit>
    requires std::is_invocable_v<Visit, SupportingFace>
constexpr void for_each_face(const PolygonView<T>& polygon, const FaceQuery& query, const Visit& visit) noexcept {
    const double winding = fan_sums(polygon).area;
    for (std::size_t i = 0; i < polygon.points.size(); ++i) {
        const Segment2<T> edge = polygon.edge(i);
        const double facing = cross(query.direction.xy(), Vec2d(edge.b) - Vec2d(edge.a));
        if (winding > 0 ? facing <= 0 : facing >= 0) continue;
        SupportingFace face;
        face.add(widen(edge.a), static_cast<std::uint32_t>(i));
        face.add(widen(edge.b), static_cast<std::uint32_t>((i + 1) % polygon.points.size()));
        visit(face);
    }
}

/// Of two polygons, which points are kept depends on the order in which the edges come, so that is fixed.
template <Shape A, ShapeLike<A> B>
constexpr void clip_faces(const A& a, const B& b, const Separation& s, double reach, FaceClipper& clipper,
                          bool is_swapped = false) noexcept {
    if constexpr (family_of<A> == Family::polygon && family_of<B> == Family::polygon) {
        if (comes_before(b, a)) return clip_faces(b, a, swapped(s), reach, clipper, true);
    }
    for_each_face(a, {0 - s.normal, s.on_a, reach}, [&](const SupportingFace& of_a) {
        for_each_face(b, {s.normal, s.on_b, reach}, [&](const SupportingFace& of_b) {
            clipper.clip(is_swapped ? of_b : of_a, is_swapped ? of_a : of_b);
        });
    });
}

/// The manifold of the separation's point alone.
template <Floating T, int N>
RAUM_FUNC Manifold<T, N> witness_manifold(const Separation& s, double margin) noexcept {
    Manifold<T, N> result;
    result.normal = narrow<T, N>(s.normal);
    auto& points = ManifoldAccess::points_of(result);
    points.items[points.count++] = {narrow<T, N>(s.on_a / 2 + s.on_b / 2),
                                    round_to<T>(component_max(0 - s.distance, 0 - margin)), 0};
    return result;
}

template <Shape A, ShapeLike<A> B, Floating T = ScalarOf<A>, int N = dimension_of<A>>
RAUM_FUNC Manifold<T, N> general_manifold(const A& a, const B& b, double margin) noexcept {
    const Separation s = separation_within(a, b, margin);
    if (!s.touches) return {};
    if constexpr (!CoredBy<A, Corners<1>> && !CoredBy<B, Corners<1>>) {
        const double size = component_min(breadth_of(a), breadth_of(b));
        if (size > 0 && size < largest<double> / 8) {
            const double reach = mul(size, reach_in_breadths);
            FaceClipper clipper(s, margin, size, PatchSlack::of<T>(s.on_a / 2 + s.on_b / 2, s.normal, size), N);
            clip_faces(a, b, s, reach, clipper);
            clipper.add_witness(family_of<A> == Family::polygon || family_of<B> == Family::polygon);
            return clipper.manifold<T, N>();
        }
    }
    return witness_manifold<T, N>(s, margin);
}

template <SolidBox A, SolidBox B>
RAUM_FUNC Manifold<ScalarOf<A>> manifold_of_boxes(const A& a, const B& b, double margin) noexcept {
    auto result = ManifoldAccess::quickly_cleared<ScalarOf<A>>();
    if (!box_manifold(a, b, margin, result)) result = general_manifold(a, b, margin);
    return result;
}

/// A margin that is negative or NaN counts as zero.
template <Floating T>
RAUM_FAST double usable_margin(T margin) noexcept {
    return margin > 0 ? component_min(double{margin}, largest<double> / 2) : 0;
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Where two shapes touch, at least one of them bounded: the normal of `contact_between`, and up to four points that
/// span the patch, or two in 2D. The deepest has the depth of that contact. Points where the shapes are up to `margin`
/// apart count too, with a negative depth. A margin that is negative or NaN counts as zero.
template <detail::Shape A = Vec3f, detail::ShapeLike<A> B = detail::PointOf<A>>
    requires(detail::BoundedShape<A> || detail::BoundedShape<B>)
RAUM_FUNC Manifold<detail::ScalarOf<A>, detail::dimension_of<A>>
manifold_between(const A& a, const B& b, detail::ScalarOf<A> margin = 0) noexcept {
    if constexpr (detail::SolidBox<A> && detail::SolidBox<B>)
        return detail::manifold_of_boxes(a, b, detail::usable_margin(margin));
    else
        return detail::general_manifold(a, b, detail::usable_margin(margin));
}

}  // namespace raum::inline RAUM_ISA
