/// @file
/// A tight turned box round some points: many orientations are tried on their hull, and the best few are refined.
#pragma once

#include <raum/base/guard.hpp>
#include <raum/core/coordinates.hpp>
#include <raum/solids/hull_build.hpp>
#include <raum/solids/hull_support.hpp>
#include <raum/transform/conversions.hpp>
#include <raum/transform/principal_axes.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The search for the axes of the least box round a hull that has faces. Round a flat one it seeks the least rectangle.
class BoxSearch {
public:
    explicit BoxSearch(const HullData& hull) noexcept : hull_(hull), is_flat_(hull.faces.size() <= 2) {
        try_faces();
        if (!is_flat_) {
            offer(to_quat(Mat3d(principal_axes(hull.measures.covariance).axes)));
            for (int i = 0; i < scattered_tries; ++i)
                offer(normalize(Quatd::from_xyzw({next_offset(), next_offset().x})));
        }
        for (Trial& trial : best_) refine(trial);
    }

    [[nodiscard]] Quatd result() const noexcept {
        // The world's axes win a tie, within the rounding of the hull's coordinates.
        Trial least = is_flat_ ? Trial{} : measure({});
        least.content = mul(least.content, 1 - 4 * rounding_slack<float>);
        for (const Trial& trial : best_) least = trial.content < least.content ? trial : least;
        return least.turn;
    }

private:
    static constexpr std::size_t tried_faces = 24;
    static constexpr std::uint32_t tried_edges = 6;
    static constexpr int scattered_tries = 256;
    static constexpr int kept_trials = 6;
    static constexpr int refining_steps = 160;
    /// Trials whose contents are this close are mostly one box with its axes in another order.
    static constexpr double same_share = 0x1p-16;

    struct Trial {
        Quatd turn;
        Vec3d sides{};
        double content = largest<double>;
    };

    [[nodiscard]] Trial measure(const Quatd& turn) const noexcept {
        const Mat3d axes = Mat3d::rotation(turn);
        const auto top = [&](const Vec3d& direction) { return hull_.vertex(highest_vertex(hull_, direction)); };
        Vec3d sides{};
        for (int i = 0; i < (is_flat_ ? 2 : 3); ++i) sides[i] = dot(top(axes[i]) - top(-axes[i]), axes[i]);
        return {turn, sides, mul(mul(sides.x, sides.y), is_flat_ ? 1 : sides.z)};
    }

    void offer(const Quatd& turn) noexcept {
        const Trial trial = measure(turn);
        Trial* worst = &best_[0];
        for (Trial& kept : best_) {
            if (abs(kept.content - trial.content) <= trial.content * same_share) {
                worst = &kept;
                break;
            }
            if (kept.content > worst->content) worst = &kept;
        }
        if (trial.content < worst->content) *worst = trial;
    }

    /// Lays the box on each of the largest faces, which come first, and along edges of that face.
    void try_faces() noexcept {
        for (std::size_t f = 0; f < component_min(hull_.faces.size(), is_flat_ ? 1 : tried_faces); ++f) {
            const HullFace& face = hull_.faces[f];
            const std::uint32_t count = component_min(face.count, std::uint32_t{SupportingFace::capacity});
            const auto corner = [&](std::uint32_t i) {
                return Vec3d(hull_.corners[hull_.outlines[face.first_spanning + i % count]]);
            };
            const Vec3d up = normalize(Vec3d(hull_.planes[f].normal));
            for (std::uint32_t i = 0; i < count; i += f == 0 ? 1 : 1 + (count - 1) / tried_edges) {
                const Vec3d side = normalize_or(cross(up, corner(i + 1) - corner(i)), any_orthogonal(up));
                offer(to_quat(Mat3d::from_columns(cross(side, up), side, up)));
            }
        }
    }

    /// Keeps each small turn that shrinks the box. The turns grow after a success, and else shrink.
    void refine(Trial& trial) noexcept {
        if (trial.content == largest<double>) return;
        double step = 0.125;
        for (int i = 0; i < refining_steps; ++i) {
            // A box that is long across an axis bears less turning about it.
            const Vec3d first = swizzle<1, 2, 0>(trial.sides), second = swizzle<2, 0, 1>(trial.sides);
            Vec3d offset = next_offset() * step;
            for (int axis = 0; axis < 3; ++axis) {
                offset[axis] = mul(offset[axis], divide_or(component_min(first[axis], second[axis]),
                                                           component_max(first[axis], second[axis]), 0));
            }
            const Trial turned = measure(normalize(trial.turn * Quatd::from_xyzw({offset, 1})));
            step = mul(step, turned.content < trial.content ? 1.25 : 0.9375);
            if (turned.content < trial.content) trial = turned;
        }
    }

    /// The next of a fixed sequence that fills the cube from -1 to 1 evenly (Roberts, 2018).
    [[nodiscard]] Vec3d next_offset() noexcept {
        state_ += Vec3d{0.8191725133961645, 0.6710436067037893, 0.5497004779019703};
        for (int i = 0; i < 3; ++i) state_[i] -= state_[i] >= 1 ? 1 : 0;
        return state_ * 2 - 1;
    }

    const HullData& hull_;
    bool is_flat_;
    Trial best_[kept_trials];
    Vec3d state_{};
};

/// The turn of a tight box round a hull that has a point. The box's z is across a flat hull.
[[nodiscard]] inline Quatd tight_turn(const HullData& hull) noexcept {
    if (!hull.faces.empty()) return BoxSearch(hull).result();
    const Vec3d along =
        normalize_or(Vec3d(hull.corners[hull.corners.size() - 1]) - Vec3d(hull.corners[0]), Vec3d::unit_x());
    const Vec3d side = normalize_or(cross(Vec3d::unit_z(), along), Vec3d::unit_y());
    return to_quat(Mat3d::from_columns(along, side, cross(along, side)));
}

template <Floating T, int N>
[[nodiscard]] Obb<T, N> tight_box(std::span<const Vec<T, N>> points) {
    const auto for_each_point = [&](const auto& visit) {
        for (const Vec<T, N>& p : points) {
            if (is_finite(p)) visit(widen(p));
        }
    };
    auto bounds = Aabbd::empty();
    for_each_point([&](const Vec3d& p) { bounds = merge(bounds, p); });
    if (bounds.is_empty()) return {};
    // Floats are taken as they are, so that their hull knows how they were rounded.
    const Vec3d middle = is_same<T, float> ? Vec3d::zero() : bounds.min / 2 + bounds.max / 2;
    const double scale = is_same<T, float> ? 1 : unit_scale(bounds.max - middle);
    Buffer<HullPoint> copies;
    copies.reserve(points.size() + 1);
    for_each_point([&](const Vec3d& p) { copies.push_back({Vec3f((p - middle) * scale), 0}); });
    const Quatd turn = tight_turn(build_hull(copies));

    Obb<T, N> box{};
    if constexpr (N == 2)
        box.rotation = Angle<T>(to_polar((turn * Vec3d::unit_x()).xy()).angle);
    else
        box.rotation = Quat<T>(turn);
    const Mat3d inward = transpose(wide_axes_of(box));
    const auto local_bounds = [&](const Vec3d& origin) {
        auto local = Aabbd::empty();
        for_each_point([&](const Vec3d& p) { local = merge(local, inward * (p - origin)); });
        return local;
    };
    box.center = narrow<T, N>(middle + transpose(inward) * center_of(local_bounds(middle)));
    // The sides are measured again from the rounded centre, and rounded up.
    const Aabbd local = local_bounds(widen(box.center));
    const Vec3d half = component_max(abs(local.min), abs(local.max));
    for (int i = 0; i < N; ++i) box.half_extents[i] = round_up_to<T>(half[i]);
    return box;
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// A box that `contains` each of a contiguous range of 2D or 3D points. On ordinary models it is within 10% of the
/// least volume or, if they are flat, area. Points that are not finite are left out, and none gives a box of no size at
/// the origin. It allocates, since it builds their hull. More points than a hull takes stop the program.
template <detail::PointRange Points, detail::Shape P = detail::ItemOf<Points>>
[[nodiscard]] Obb<detail::ScalarOf<P>, detail::dimension_of<P>> bounding_obb(const Points& points) {
    const std::span<const P> all(points);
    RAUM_GUARD(all.size() <= detail::most_hull_points, "bounding_obb", "too many points", "%zu, and the limit is %zu",
               all.size(), detail::most_hull_points);
    return detail::tight_box(all);
}

}  // namespace raum::inline RAUM_ISA
