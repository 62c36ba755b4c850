/// @file
/// The supporting face of a box, and of the hull of some points.
#pragma once

#include <raum/geometry/aabb.hpp>
#include <raum/geometry/supporting_face.hpp>
#include <raum/geometry/widened.hpp>
#include <raum/transform/mat_products.hpp>

#include <span>

namespace raum::detail::inline RAUM_ISA {

/// The index of the component of the greatest size; of equal ones, the first.
RAUM_FAST int longest_axis(const Vec3d& v) noexcept {
    const Vec3d size = abs(v);
    return size.z > component_max(size.x, size.y) ? 2 : size.y > size.x ? 1 : 0;
}

/// The index in `corners_of` of a corner of the low or the high side along `axis`. They follow each other round it.
template <int N>
RAUM_FAST std::uint32_t box_face_corner(int axis, bool is_high, int step) noexcept {
    const std::uint32_t u = step == 1 || step == 2 ? 1U << (axis + 1) % N : 0;
    const std::uint32_t v = step >= 2 ? 1U << (axis + 2) % N : 0;
    return (is_high ? 1U << axis : 0) | u | v;
}

template <int N>
constexpr void add_box_face(const OrientedBox& box, const Vec3d& direction, SupportingFace& face) noexcept {
    const Vec3d own = transpose(box.axes) * direction;
    const int axis = longest_axis(own);
    for (int i = 0; i < 2 * (N - 1); ++i) {
        const std::uint32_t id = box_face_corner<N>(axis, own[axis] > 0, i);
        const auto sign = [&](std::uint32_t bit) { return (id & bit) != 0 ? 1.0 : -1.0; };
        face.add(box.center + box.axes * (box.half_extents * Vec3d{sign(1), sign(2), sign(4)}), id);
    }
}

/// Finds a face of the hull of points by gift wrapping (Chand and Kapur, 1970): the plane through the support point is
/// tilted until it meets a second point, and then about those two until it meets a third.
template <Floating T, int N>
class CornerCloud {
public:
    /// There must be a point.
    constexpr CornerCloud(std::span<const Vec<T, N>> points, const Vec3d& direction) noexcept : points_(points) {
        origin_ = widen(points[0]);
        double size = 0;
        for (std::size_t i = 1; i < points.size(); ++i) {
            size = component_max(size, extent_of(at(i)));
            if (dot(at(i) - at(top_), direction) > 0) top_ = i;
        }
        origin_ = widen(points[top_]);
        scale_ = unit_scale(size);
        noise_ = mul(mul_add(extent_of(origin_), double{epsilon<T>}, mul(size, rounding_slack<T>)), scale_);
    }

    /// The index of the support point.
    RAUM_FUNC std::size_t top() const noexcept { return top_; }

    /// The other end of the most level edge at the support point; `top()` if there is none.
    RAUM_FUNC std::size_t edge_end(const Vec3d& direction) const noexcept {
        return most_level(direction, [](const Vec3d& p) { return length(p); });
    }

    /// In 2D the face is an edge. The id of a corner is its index.
    constexpr void add_face(const Vec3d& direction, SupportingFace& face) const noexcept {
        const std::size_t second = edge_end(direction);
        const Vec3d along = normalize(at(second));
        const Vec3d across = normalize(cross(direction, along));
        const std::size_t third =
            N == 2 ? top_ : most_level(cross(along, across), [&](const Vec3d& p) { return abs(dot(p, across)); });
        if (third == top_) return add_edge(along, face);

        const Vec3d normal = normalize(cross(along, at(third)));
        const Vec3d levers = along / length(at(second));
        const Vec3d side_levers = across / dot(at(third), across);
        // The plane is as uncertain as its three points, and more so the farther beyond them it is asked.
        const auto is_on_face = [&](const Vec3d& p) {
            return abs(dot(p, normal)) <= noise_ * (1 + abs(dot(p, levers)) + abs(dot(p, side_levers)));
        };
        const std::size_t first = farthest([&](const Vec3d& p) { return is_on_face(p) ? dot(p, p) : 0; });
        const Vec3d start = at(first);
        std::size_t corner = first;
        for (std::size_t lap = 0; lap < points_.size(); ++lap) {
            add(corner, face);
            corner = next_corner(at(corner), normal, is_on_face);
            if (extent_of(at(corner) - start) <= noise_) break;
        }
    }

private:
    RAUM_FAST Vec3d at(std::size_t i) const noexcept { return (widen(points_[i]) - origin_) * scale_; }

    constexpr void add(std::size_t i, SupportingFace& face) const noexcept {
        face.add(widen(points_[i]), static_cast<std::uint32_t>(i));
    }

    /// The support point may be in the middle of a level edge.
    constexpr void add_edge(const Vec3d& along, SupportingFace& face) const noexcept {
        const auto end = [&](const Vec3d& way) {
            return farthest([&](const Vec3d& p) { return length(cross(p, way)) <= 2 * noise_ ? dot(p, way) : 0; });
        };
        add(end(-along), face);
        if (along != Vec3d::zero()) add(end(along), face);
    }

    /// The point of the greatest positive measure, or else the support point.
    template <class Measure>
        requires std::is_invocable_r_v<double, Measure, Vec3d>
    RAUM_FUNC std::size_t farthest(const Measure& measure) const noexcept {
        std::size_t best = top_;
        double most = 0;
        for (std::size_t i = 0; i < points_.size(); ++i) {
            const double value = measure(at(i));
            if (value > most) best = i;
            most = component_max(most, value);
        }
        return best;
    }

    /// The point that falls least over its `run` from the support point. Of those that are level, it is the farthest.
    template <class Run>
        requires std::is_invocable_r_v<double, Run, Vec3d>
    RAUM_FUNC std::size_t most_level(const Vec3d& up, const Run& run) const noexcept {
        return farthest([&](const Vec3d& p) {
            const double way = run(p);
            return way > noise_ ? way / (component_max(-dot(p, up), 0.0) + noise_) : 0;
        });
    }

    /// The corner after `from` on the outline of the face. Points along an edge are passed over.
    template <class Keep>
        requires std::is_invocable_r_v<bool, Keep, Vec3d>
    RAUM_FUNC std::size_t next_corner(const Vec3d& from, const Vec3d& normal, const Keep& is_on_face) const noexcept {
        std::size_t best = top_;
        Vec3d edge{};
        for (std::size_t i = 0; i < points_.size(); ++i) {
            const Vec3d step = at(i) - from;
            if (!is_on_face(at(i)) || extent_of(step) <= noise_) continue;
            const double turn = triple_product(normal, edge, step);
            const bool is_in_line = abs(turn) <= noise_ * extent_of(edge, step) && dot(edge, step) >= 0;
            if (is_in_line ? dot(step, step) > dot(edge, edge) : turn < 0) {
                best = i;
                edge = step;
            }
        }
        return best;
    }

    std::span<const Vec<T, N>> points_;
    Vec3d origin_{};
    double scale_ = 1;
    double noise_ = 0;  ///< How far rounding may have moved two points apart, at that scale.
    std::size_t top_ = 0;
};

}  // namespace raum::detail::inline RAUM_ISA
