/// @file
/// Normals and tangents for an indexed triangle mesh, weighted by the angles of its corners.
#pragma once

#include <raum/base/guard.hpp>
#include <raum/base/unrolled.hpp>
#include <raum/core/arc_trig.hpp>
#include <raum/core/record.hpp>
#include <raum/core/vec_projection.hpp>
#include <raum/geometry/vertex_normals.hpp>

namespace raum {

/// How much each triangle counts in `vertex_normals`.
enum class NormalWeights : std::uint8_t {
    area,   ///< By its area.
    angle,  ///< By its angle at the vertex, so that it does not matter how a face is cut into triangles.
};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

template <>
struct Enumerators<NormalWeights> {
    static constexpr const char* names[] = {"area", "angle"};
};

RAUM_INLINE constexpr void check_vertex_count(const char* function, const char* array, std::size_t size,
                                              std::size_t vertices) noexcept {
    RAUM_GUARD(size == vertices, function, "the arrays differ in size", "%s has %zu elements, and vertices %zu", array,
               size, vertices);
}

template <Integral Integer>
constexpr void check_triangles(const char* function, std::span<const Integer> indices, std::size_t vertices) noexcept {
    RAUM_GUARD(indices.size() % 3 == 0, function, "the number of indices is not a multiple of 3", "%zu",
               indices.size());
    for (const Integer index : indices) {
        RAUM_GUARD(static_cast<std::uint64_t>(index) < vertices, function, "an index is out of range",
                   "%lld, with %zu vertices", static_cast<long long>(index), vertices);
    }
}

/// The edges of a triangle, each from a corner to the next, at a size whose products are in range.
template <Floating T, int N>
struct ScaledEdges {
    Vec<T, N> from[3];
    T area_error;  ///< How far the rounding of the corners can move the cross product of two edges.

    RAUM_FAST static ScaledEdges of(const Vec<T, N>* points, const Vec3<std::size_t>& corner) noexcept {
        const Vec<T, N>& a = points[corner.x];
        const Vec<T, N>& b = points[corner.y];
        const Vec<T, N>& c = points[corner.z];
        const Vec<T, N> ab = b - a;
        const Vec<T, N> ca = a - c;
        const T width = max_component(abs(ab) + abs(ca));
        const T scale = unit_scale(width);
        const T corner_error = mul(mul(max_component(abs(a)) + width, epsilon<T>), scale);
        return {{ab * scale, (c - b) * scale, ca * scale}, mul(corner_error, mul(width, scale))};
    }

    RAUM_FAST auto twice_area() const noexcept { return cross(from[2], from[0]); }

    /// The angle at a corner, in degrees, given the size of `twice_area`.
    RAUM_FAST T angle_at(int i, T size) const noexcept {
        return arctan2(size, -dot(from[i], from[(i + 2) % 3])).degrees();
    }
};

template <Integral Integer>
RAUM_FAST Vec3<std::size_t> corners_from(std::span<const Integer> indices, std::size_t first) noexcept {
    return Vec3<std::size_t>(Vec3<Integer>::from_array(&indices[first]));
}

// Thuermer and Wuethrich, "Computing Vertex Normals from Polygonal Facets", 1998.
template <Floating T, Integral Integer>
constexpr void sum_normals_by_angle(std::span<const Vec3<T>> vertices, std::span<const Integer> indices,
                                    std::span<Vec3<T>> out) noexcept {
    for (Vec3<T>& normal : out) normal = Vec3<T>::zero();
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        const Vec3<std::size_t> corner = corners_from(indices, first);
        const auto edges = ScaledEdges<T, 3>::of(vertices.data(), corner);
        const Vec3<T> face = edges.twice_area();
        const T size = sqrt(dot(face, face));
        // A sliver has a corner of 180 degrees, and a normal that is rounding error.
        if (!(size > edges.area_error)) continue;
        const Vec3<T> normal = divide_at_once(face, size);
        unrolled<3>([&](int i) RAUM_LAMBDA { out[corner[i]] += normal * edges.angle_at(i, size); });
    }
    for (Vec3<T>& normal : out) normal = normalize(normal);
}

/// A triangle with its texture coordinates.
template <Floating T>
struct MappedTriangle {
    ScaledEdges<T, 3> edges;
    Vec3<T> face;     ///< Its normal, times twice its area.
    Vec3<T> along_u;  ///< The direction in which u grows and v stays.
    T winding;        ///< -1 if the texture is mirrored, else 1; or 0 if it has no area in space or in the texture.

    RAUM_FAST static MappedTriangle of(const Vec3<T>* vertices, const Vec2<T>* uvs,
                                       const Vec3<std::size_t>& corner) noexcept {
        const auto edges = ScaledEdges<T, 3>::of(vertices, corner);
        const auto mapped = ScaledEdges<T, 2>::of(uvs, corner);
        const Vec3<T> face = edges.twice_area();
        const T area = mapped.twice_area();
        const bool has_area = abs(area) > mapped.area_error && dot(face, face) > edges.area_error * edges.area_error;
        const T winding = has_area ? copy_sign(T(1), area) : T(0);
        return {edges, face, (edges.from[2] * mapped.from[0].y - edges.from[0] * mapped.from[2].y) * winding, winding};
    }

    /// The sign of the bitangent that it asks of a vertex with this normal, or 0.
    RAUM_FAST T sign_at(const Vec3<T>& normal) const noexcept { return dot(face, normal) < 0 ? -winding : winding; }
};

/// Adds each triangle's direction to its vertices, and tells whether any vertex was asked for both signs. While
/// `is_voting`, w sums the signs; afterwards it is the sign that won, and triangles of the other do not count.
// The weights and the sign are those of Mikkelsen, "Simulation of Wrinkled Surfaces Revisited", 2008.
template <Floating T, Integral Integer>
constexpr bool add_directions(const Vec3<T>* vertices, const Vec3<T>* normals, const Vec2<T>* uvs,
                              std::span<const Integer> indices, Vec4<T>* out, bool is_voting) noexcept {
    bool has_seam = false;
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        const Vec3<std::size_t> corner = corners_from(indices, first);
        const auto triangle = MappedTriangle<T>::of(vertices, uvs, corner);
        if (triangle.winding == 0) continue;
        const T size = sqrt(dot(triangle.face, triangle.face));
        const Vec3<T> direction = direction_of(triangle.along_u, length(triangle.along_u));
        unrolled<3>([&](int i) RAUM_LAMBDA {
            Vec4<T>& sum = out[corner[i]];
            const T vote = triangle.sign_at(normals[corner[i]]);
            if (!RAUM_LIKELY(vote * sum.w >= 0)) {
                has_seam = true;
                if (!is_voting) return;
            }
            sum += Vec4<T>{direction * triangle.edges.angle_at(i, size), is_voting ? vote : T(0)};
        });
    }
    return has_seam;
}

template <Floating T, Integral Integer>
constexpr void sum_tangents(const Vec3<T>* vertices, const Vec3<T>* normals, const Vec2<T>* uvs,
                            std::span<const Integer> indices, std::span<Vec4<T>> out) noexcept {
    for (Vec4<T>& tangent : out) tangent = Vec4<T>::zero();
    const bool has_seam = add_directions(vertices, normals, uvs, indices, out.data(), true);
    for (Vec4<T>& tangent : out) tangent = {has_seam ? Vec3<T>::zero() : tangent.xyz(), tangent.w < 0 ? T(-1) : T(1)};
    // Triangles on the two sides of a mirror would cancel.
    if (has_seam) add_directions(vertices, normals, uvs, indices, out.data(), false);

    for (std::size_t i = 0; i < out.size(); ++i) {
        // Two cross products leave it at right angles to the normal, however nearly along it the sum is.
        const Vec3<T> normal = is_finite(normals[i]) ? rescaled(normals[i]) : Vec3<T>::zero();
        const Vec3<T> sum = out[i].xyz();
        const Vec3<T> across = normal == Vec3<T>::zero() ? sum : cross(cross(normal, sum), normal);
        out[i] = {across == Vec3<T>::zero() ? any_orthogonal(normal) : normalize(across), out[i].w};
    }
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// `vertex_normals` with a choice of weights. By angle, a triangle whose area rounding could explain does not count.
/// Sizes that do not fit, or an index out of range, stop the program.
template <detail::Contiguous Vertices, detail::Contiguous Indices,
          detail::WritableRangeOf<detail::ItemOf<Vertices>> Out>
    requires Integral<detail::ItemOf<Indices>> && detail::OneOf<detail::ItemOf<Vertices>, Vec3f, Vec3d>
constexpr void vertex_normals(const Vertices& vertices, const Indices& indices, Out&& out,
                              NormalWeights weights) noexcept {
    using T = typename detail::ItemOf<Vertices>::Scalar;
    using Integer = detail::ItemOf<Indices>;
    const std::size_t count = std::span(vertices).size();
    detail::check_vertex_count("vertex_normals", "out", std::span(out).size(), count);
    detail::check_triangles<Integer>("vertex_normals", indices, count);
    if (weights == NormalWeights::angle)
        detail::sum_normals_by_angle<T, Integer>(vertices, indices, out);
    else
        detail::sum_face_normals<T, Integer>(vertices, indices, out);
}

/// Writes the tangent of each vertex, laid out as in glTF. x, y and z are the unit direction, at right angles to the
/// normal, in which u grows. w is 1 or -1, so that `cross(normal, tangent.xyz()) * tangent.w` is on the side where v
/// grows. Triangles count by their angles at the vertex, and not at all without an area in space and in the texture.
/// On the seam of a mirrored texture, a vertex follows the side that has more of its triangles. A vertex for which no
/// triangle counts gets some direction at right angles to its normal.
///
/// The arguments are contiguous ranges: a `Vec3`, a `Vec3`, a `Vec2` and in `out` a `Vec4` for each vertex, and three
/// integers for each triangle. Other sizes, or an index out of range, stop the program.
template <detail::Contiguous Vertices, Floating T = typename detail::ItemOf<Vertices>::Scalar,
          detail::RangeOf<Vec3<T>> Normals, detail::RangeOf<Vec2<T>> Uvs, detail::Contiguous Indices,
          detail::WritableRangeOf<Vec4<T>> Out>
    requires Integral<detail::ItemOf<Indices>> && detail::RangeOf<Vertices, Vec3<T>>
constexpr void vertex_tangents(const Vertices& vertices, const Normals& normals, const Uvs& uvs, const Indices& indices,
                               Out&& out) noexcept {
    using Integer = detail::ItemOf<Indices>;
    constexpr const char* function = "vertex_tangents";
    const std::size_t count = std::span(vertices).size();
    detail::check_vertex_count(function, "normals", std::span(normals).size(), count);
    detail::check_vertex_count(function, "uvs", std::span(uvs).size(), count);
    detail::check_vertex_count(function, "out", std::span(out).size(), count);
    detail::check_triangles<Integer>(function, indices, count);
    detail::sum_tangents<T, Integer>(std::span(vertices).data(), std::span(normals).data(), std::span(uvs).data(),
                                     indices, out);
}

}  // namespace raum::inline RAUM_ISA
