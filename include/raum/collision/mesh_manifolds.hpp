/// @file
/// The manifolds of a shape on a mesh. Each has the normal that `for_each_contact` gives for a triangle, so it is one
/// of the surface. The mesh's functions are found by its namespace, so mesh.hpp need not be included here.
#pragma once

#include <raum/collision/manifold_between.hpp>
#include <raum/geometry/visitor.hpp>
#include <raum/query/vast/cut_round.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A shape with a margin round it, of any type. So one copy of the search for contacts serves all.
struct PaddedShape {
    Proxy<float> proxy;  ///< With the margin.
    Aabbf bounds;        ///< With the margin.
    double margin;
    double breadth;
    const void* shape;
    Separation (*separation)(const void* shape, const Trianglef& triangle, double margin);
    void (*face)(const void* shape, const FaceQuery& query, SupportingFace& face);
};

template <>
struct ShapeTraits<PaddedShape> : TraitsBase<Vec3f> {
    RAUM_FAST static Aabbf bounds(const PaddedShape& p) noexcept { return p.bounds; }
};

template <>
class SupportMapOf<PaddedShape> {
public:
    constexpr explicit SupportMapOf(const PaddedShape& p) noexcept : padded_(&p) {}
    RAUM_FAST Proxy<float> proxy() const noexcept { return padded_->proxy; }

private:
    const PaddedShape* padded_;
};

/// The separation of a shape that has grown by `growth` all round.
RAUM_FAST Separation grown(const Separation& s, double growth) noexcept {
    return {s.touches, s.distance - growth, s.normal, s.on_a - s.normal * growth, s.on_b};
}

[[nodiscard]] inline Separation quick_separation(QuickForm /*tag*/, const PaddedShape& a, const Trianglef& b,
                                                 Need /*need*/) noexcept {
    const Separation s = a.separation(a.shape, b, a.margin);
    return s.touches ? grown(s, a.margin) : Separation{};
}

template <class M>
concept NumbersTriangles = requires(const M& mesh) {
    { mesh.triangle(std::size_t{}) } -> OneOf<Trianglef>;
};

template <NumbersTriangles M>
[[nodiscard]] Trianglef triangle_in(const M& mesh, std::uint32_t index) noexcept {
    return mesh.triangle(index);
}

template <NumbersTriangles M, AnyTransform X>
[[nodiscard]] Trianglef triangle_in(const Placed<M, X>& p, std::uint32_t index) noexcept {
    const Affine3d map{wide_linear_part(p.transform), Vec3d(translation_of(p.transform))};
    const auto outer = [&](const Vec3f& corner) { return Vec3f(transform_point(map, Vec3d(corner))); };
    const Trianglef own = p.shape().triangle(index);
    return {outer(own.a), outer(own.b), outer(own.c)};
}

/// A `MeshBvh`, or a placed one.
template <class M>
concept TriangleMesh = requires(const M& mesh) { triangle_in(mesh, 0); };

/// The separation of the shape itself that a contact of the padded one stands for.
[[nodiscard]] inline Separation unpadded(const Contact<float>& contact, double margin) noexcept {
    const Vec3d normal = normalize(Vec3d(contact.normal));
    const Vec3d half = normal * mul<double>(contact.depth, 0.5);
    return grown({true, -double{contact.depth}, normal, Vec3d(contact.point) - half, Vec3d(contact.point) + half},
                 -margin);
}

/// The part of the patch that is on one triangle. It may have no points if the separation is that of a neighbour.
[[nodiscard]] inline Manifoldf triangle_manifold(const PaddedShape& padded, const Trianglef& triangle,
                                                 const Separation& s) noexcept {
    SupportingFace own;
    add_face(triangle, {s.normal}, own);
    const Vec3d corners[3] = {own.corners[0], own.corners[1], own.corners[2]};
    // The contact came in float.
    const double rounding = mul(extent_of(s.on_b) + abs(s.distance) + padded.margin, rounding_slack<float>);
    const double crack = mul_add(extent_of(corners[0], corners[1], corners[2]), working_slack, rounding);
    const bool has_witness = extent_of(nearest_on_triangle(corners, s.on_b) - s.on_b) <= crack;

    const double size = padded.breadth < largest<double> ? padded.breadth : breadth_of(triangle);
    SupportingFace face;
    padded.face(padded.shape, {0 - s.normal, s.on_a, mul(size, reach_in_breadths)}, face);
    if (face.count < 2 || size == 0) return has_witness ? witness_manifold<float, 3>(s, padded.margin) : Manifoldf{};
    FaceClipper clipper(s, padded.margin, size, PatchSlack::of<float>(s.on_b, s.normal, size + padded.margin), 3);
    clipper.clip(face, own);
    // A neighbour's contact, or one with the plane of a face, can be on this triangle and yet beside the shape.
    const auto is_on_shape = [&] {
        const Vec3f on_a(s.on_a);
        return padded.separation(padded.shape, {on_a, on_a, on_a}, mul_add(size, rocking_share, crack)).touches;
    };
    if (has_witness && (clipper.has_deepest() || is_on_shape())) clipper.add_witness(false);
    return clipper.manifold<float, 3>();
}

/// Points to a visitor of any type, which tells whether it wants more.
class ManifoldSink {
public:
    template <class Offer>
        requires std::is_invocable_r_v<bool, const Offer&, Manifoldf, std::uint32_t>
    explicit ManifoldSink(const Offer* offer) noexcept
        : offer_(offer), call_([](const void* own, const Manifoldf& manifold, std::uint32_t index) {
              return (*static_cast<const Offer*>(own))(manifold, index);
          }) {}

    // NOLINTNEXTLINE(modernize-use-nodiscard): after the last manifold, the answer does not matter
    bool operator()(const Manifoldf& manifold, std::uint32_t index) const { return call_(offer_, manifold, index); }

private:
    const void* offer_;
    bool (*call_)(const void*, const Manifoldf&, std::uint32_t);
};

template <TriangleMesh M>
void offer_manifolds(const PaddedShape& padded, const M& mesh, const ManifoldSink& offer) {
    // Deep in a flat area, the surface's contact can lie on none of the triangles that have it.
    Contact<float> deepest{{}, {}, -1};
    std::uint32_t deepest_index = 0;
    bool is_settled = true;
    for_each_contact(padded, mesh, [&](const Contact<float>& contact, std::uint32_t index) {
        const Manifoldf manifold =
            triangle_manifold(padded, triangle_in(mesh, index), unpadded(contact, padded.margin));
        if (contact.depth > deepest.depth) {
            deepest = contact;
            deepest_index = index;
            is_settled = false;
        }
        const double least =
            mul_add(double{deepest.depth} + padded.proxy.extent, -rounding_slack<float>, deepest.depth);
        for (const ManifoldPointf& p : manifold.points())
            is_settled = is_settled || double{p.depth} + padded.margin >= least;
        if (!manifold || offer(manifold, index)) return true;
        is_settled = true;
        return false;
    });
    if (!is_settled) offer(witness_manifold<float, 3>(unpadded(deepest, padded.margin), padded.margin), deepest_index);
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Calls `visit(manifold)` or `visit(manifold, index)` for each triangle of a `MeshBvh`, which may be `placed`, that
/// has a part of the patch where a bounded convex shape touches it or is within `margin`. It stops if `visit` returns
/// false. The normals are those of `for_each_contact`, so no seam gives one. A point's `id` holds for one triangle.
template <detail::ConvexShape S, detail::TriangleMesh M, class Visit>
    requires(detail::ShapeLike<S, Vec3f> &&
             (detail::Visitor<Visit, Manifoldf, std::uint32_t> || detail::Visitor<Visit, Manifoldf>))
void for_each_manifold(const S& shape, const M& mesh, float margin, Visit&& visit) {
    const S& part = detail::part_near(mesh, shape, Vec3f::zero());
    const Aabbf bounds = bounds_of(part);
    if (!detail::is_at_most(bounds.min, bounds.max)) return;
    // An infinite margin reaches no more than one that takes in the whole mesh.
    const double usable = component_min(detail::usable_margin(margin),
                                        detail::mul(detail::breadth_of(merge(bounds, bounds_of(mesh))), 2));
    const auto& held = detail::hold(part);
    detail::PaddedShape padded{detail::proxy_of(held),
                               expanded(bounds, detail::round_to<float>(usable)),
                               usable,
                               detail::breadth_of(part),
                               &part,
                               [](const void* own, const Trianglef& triangle, double within) {
                                   return detail::separation_within(*static_cast<const S*>(own), triangle, within);
                               },
                               [](const void* own, const detail::FaceQuery& query, detail::SupportingFace& face) {
                                   detail::add_face(*static_cast<const S*>(own), query, face);
                               }};
    padded.proxy.radius += usable;
    padded.proxy.extent += usable;
    const auto offer = [&](const Manifoldf& manifold, [[maybe_unused]] std::uint32_t index) {
        if constexpr (detail::Visitor<Visit, Manifoldf, std::uint32_t>)
            return detail::wants_more(visit, manifold, index);
        else
            return detail::wants_more(visit, manifold);
    };
    detail::offer_manifolds(padded, mesh, detail::ManifoldSink(&offer));
}

/// @cond
template <detail::Shape S, detail::TriangleMesh M>
void manifold_between(const S&, const M&, float = 0) RAUM_REFUSED("a mesh has many: use for_each_manifold");
/// @endcond

/// The same, with no margin.
template <detail::ConvexShape S, detail::TriangleMesh M, class Visit>
    requires(detail::ShapeLike<S, Vec3f> &&
             (detail::Visitor<Visit, Manifoldf, std::uint32_t> || detail::Visitor<Visit, Manifoldf>))
void for_each_manifold(const S& shape, const M& mesh, Visit&& visit) {
    for_each_manifold(shape, mesh, 0, visit);
}

}  // namespace raum::inline RAUM_ISA
