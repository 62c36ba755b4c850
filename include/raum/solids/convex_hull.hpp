/// @file
/// `ConvexHull`: a convex polyhedron that is built once and answers queries quickly.
#pragma once

#include <raum/arrays/strided.hpp>
#include <raum/core/record.hpp>
#include <raum/solids/hull_build.hpp>
#include <raum/solids/hull_error.hpp>
#include <raum/solids/hull_support.hpp>

namespace raum {

namespace detail {
struct HullAccess;
}  // namespace detail

/// The solid convex hull of some points, with its faces. It is a convex shape in every query. Queries do not change it
/// and allocate nothing, so any number of threads may ask at once.
class ConvexHull {
public:
    using Scalar = float;  ///< The number type.

    /// The most points that a hull may be built from.
    static constexpr std::size_t max_points = detail::most_hull_points;

    /// An empty hull.
    RAUM_INLINE ConvexHull() = default;

    /// @name Copying and moving
    /// If a copy throws `std::bad_alloc`, both hulls are as they were. A hull that was moved from is empty.
    /// @{
    RAUM_INLINE ConvexHull(const ConvexHull&) = default;
    RAUM_INLINE ConvexHull(ConvexHull&&) noexcept = default;
    RAUM_INLINE ConvexHull& operator=(const ConvexHull& other) { return *this = ConvexHull(other); }
    RAUM_INLINE ConvexHull& operator=(ConvexHull&&) noexcept = default;
    RAUM_INLINE ~ConvexHull() = default;
    /// @}

    /// The hull of `Vec3f` in a contiguous range or `strided`. They may be repeated, or all in one plane, on one line
    /// or at one place. None gives an empty hull.
    template <detail::VertexArray Points = std::span<const Vec3f>>
    RAUM_INLINE static HullResult<ConvexHull> build(const Points& points) {
        if constexpr (detail::Contiguous<const Points>)
            return from_bytes(std::span(points).data(), std::span(points).size(), sizeof(Vec3f));
        else
            return from_bytes(points.first, points.count, points.stride_bytes);
    }

    /// The corners, each of which is one of the points. Points on one line give its two ends.
    [[nodiscard]] RAUM_INLINE std::span<const Vec3f> vertices() const noexcept {
        return {data_.corners.data(), data_.corners.size()};
    }

    /// The plane of each face, with its normal outward. Triangles that are coplanar within a few roundings are one
    /// face. A flat hull has two faces, back to back, and points on one line have none.
    [[nodiscard]] RAUM_INLINE std::span<const Planef> planes() const noexcept {
        return {data_.planes.data(), data_.planes.size()};
    }

    /// The corners of the face in `planes()[index]`, as indices of `vertices()`, counter-clockwise as seen from
    /// outside. An index that is out of range prints the cause and aborts, in every build.
    [[nodiscard]] RAUM_INLINE std::span<const std::uint32_t> face(std::size_t index) const noexcept {
        RAUM_GUARD(index < data_.faces.size(), "ConvexHull::face", "the index is out of range",
                   "it is %zu, and there are %zu faces", index, data_.faces.size());
        return {&data_.outlines[data_.faces[index].first], data_.faces[index].count};
    }

    /// Compares the vertices, in order.
    [[nodiscard]] RAUM_INLINE bool operator==(const ConvexHull& other) const noexcept {
        return detail::are_same_points(vertices(), other.vertices());
    }

private:
    friend detail::HullAccess;

    RAUM_INLINE static HullResult<ConvexHull> from_bytes(const void* first, std::size_t count, std::size_t step) {
        using Result = HullResult<ConvexHull>;
        RAUM_GUARD(step >= sizeof(Vec3f) || count < 2, "strided", "the stride is less than an element",
                   "%zu bytes, and an element has %zu", step, sizeof(Vec3f));
        if (count > max_points) {
            return Result(
                HullError(HullFault::too_many_points, "too many points: %zu, and the limit is %zu", count, max_points));
        }
        detail::Buffer<detail::HullPoint> points;
        points.reserve(count + 1);
        for (std::size_t i = 0; i < count; ++i) {
            Vec3f p;
            std::memcpy(static_cast<void*>(&p), static_cast<const char*>(first) + i * step, sizeof(p));
            if (!is_finite(p))
                return Result(HullError(HullFault::point_not_finite, "point %zu of %zu is not finite", i, count));
            points.push_back({p, 0});
        }
        ConvexHull hull;
        hull.data_ = detail::build_hull(points);
        return Result(std::move(hull));
    }

    detail::HullData data_;
};

namespace detail {
struct HullAccess {
    RAUM_INLINE static const HullData& of(const ConvexHull& hull) noexcept { return hull.data_; }
};
}  // namespace detail

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

template <>
struct Record<ConvexHull> {
    using Number = float;
    template <class Reader>
    static constexpr void read(const ConvexHull& hull, const Reader& reader) {
        reader("ConvexHull", "vertices", hull.vertices());
    }
};

/// Those of an empty hull are zero.
[[nodiscard]] inline HullMeasures measures_of(const ConvexHull& hull) noexcept {
    return hull.vertices().empty() ? HullMeasures::of_point({}) : HullAccess::of(hull).measures;
}

template <>
struct ShapeTraits<ConvexHull> : TraitsBase<Vec3f> {
    [[nodiscard]] RAUM_INLINE static Aabbf bounds(const ConvexHull& hull) noexcept {
        return hull.vertices().empty() ? Aabbf::empty() : HullAccess::of(hull).bounds;
    }
    [[nodiscard]] static float reach(const ConvexHull& hull, const Vec3f& normal) noexcept {
        const HullData& data = HullAccess::of(hull);
        return data.vertices.empty() ? -largest<float>
                                     : dot(normal, data.vertices[highest_vertex(data, widen(normal))]);
    }
    [[nodiscard]] RAUM_INLINE static std::span<const Vec3f> corners(const ConvexHull& hull) noexcept {
        return {HullAccess::of(hull).vertices.data(), HullAccess::of(hull).vertices.size()};
    }
    /// The hull must have a point.
    [[nodiscard]] RAUM_INLINE static Vec3d support(const ConvexHull& hull, const Vec3d& direction) noexcept {
        return HullAccess::of(hull).vertex(highest_vertex(HullAccess::of(hull), direction));
    }
    [[nodiscard]] RAUM_INLINE static Vec3d inner_point(const ConvexHull& hull) noexcept {
        return HullAccess::of(hull).measures.center;
    }
    [[nodiscard]] static Mat3d covariance(const ConvexHull& hull) noexcept { return measures_of(hull).covariance; }
    static void supporting_face(const ConvexHull& hull, const Vec3d& direction, SupportingFace& face) noexcept {
        add_supporting_face(HullAccess::of(hull), direction, face);
    }
};

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// A hull is always finite.
[[nodiscard]] inline bool is_finite(const ConvexHull& /*hull*/) noexcept {
    return true;
}

}  // namespace raum::inline RAUM_ISA
