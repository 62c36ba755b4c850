/// @file
/// The manifold of two boxes, worked in the space of the second: there its face is a rectangle along the axes.
#pragma once

#include <raum/collision/corner_faces.hpp>
#include <raum/collision/manifold.hpp>
#include <raum/collision/patch.hpp>
#include <raum/query/quick/filtered_overlap.hpp>
#include <raum/query/quick/polytope_separation.hpp>

namespace raum::detail::inline RAUM_ISA {

template <class S>
concept SolidBox = (is_a<S, Obb> || is_a<S, Aabb>) && dimension_of<S> == 3;

/// The features of a face of a box, in the order of `box_face_corner`.
struct BoxFaceFeatures {
    FeaturePair corners[4];
    FeaturePair edges[4];
};

/// Two for each axis: the low side, and the high one.
RAUM_CONSTANT auto box_face_features = [] {
    std::array<BoxFaceFeatures, 6> faces{};
    for (int i = 0; i < 24; ++i) {
        const auto corner = [&](int step) { return corner_feature(box_face_corner<3>(i / 8, i % 8 >= 4, step % 4)); };
        BoxFaceFeatures& face = faces[static_cast<std::size_t>(i / 4)];
        face.corners[i % 4] = corner(i);
        face.edges[i % 4] = edge_feature(corner(i), corner(i + 1));
    }
    return faces;
}();

/// A box whose sides differ by more than this from those of the pair is left to the general route: beside a vast floor
/// it would lose over 16 bits, and a flat one has no faces.
RAUM_CONSTANT double widest_box_ratio = 0x1p16;

/// False if it is unsure. `a` is in the `space` of the other box, which has the half extents `half`.
template <Floating T>
RAUM_FUNC bool clip_boxes(const OrientedBox& a, const Vec3d& half, const LocalSpace<true>& space, double margin,
                          bool is_exchanged, Manifold<T>& result) noexcept {
    const double size = component_max(core_extent(a), max_component(half));
    const double extent = extent_of(space.origin) + size;
    // Any number of either box that is not finite comes into this sum.
    const Vec3d sum = a.center + a.half_extents + half + a.axes[0];
    if (min_component(component_min(a.half_extents, half)) * widest_box_ratio <= size || size < 0x1p-64 ||
        extent > 0x1p64 || !is_finite(sum.x + sum.y + sum.z))
        return false;
    const double noise = mul(size, touching_noise);
    const double beyond = mul_add(extent, solid_slack, margin);
    const auto axis = separating_axis<3>(a, CenteredBox{half}, mul(noise, 0.25), beyond);
    if (axis.distance > beyond) return true;
    if (axis.distance > margin + noise) return false;

    // A point of a's face is carried along the normal onto b's, which it meets at `at`.
    const Vec3d& normal = axis.normal;
    const int k = longest_axis(normal);
    const int i = k == 2 ? 0 : k + 1;
    const int j = k == 0 ? 2 : k - 1;
    const double level = copy_sign(half[k], normal[k]);
    const double per_rise = 1 / normal[k];
    const auto carried = [&](const Vec3d& p, double to) RAUM_LAMBDA {
        const double sunk = mul(to - p[k], per_rise);
        return Vec3d{mul_add(normal[i], sunk, p[i]), mul_add(normal[j], sunk, p[j]), sunk};
    };
    const Vec3d own = transpose(a.axes) * normal;
    const int m = longest_axis(own);
    const auto side = [&](int n) RAUM_LAMBDA { return carried(a.axes[n], 0) * a.half_extents[n]; };
    const Vec3d middle = carried(a.center, level) - side(m) * copy_sign(1.0, own[m]);
    const Vec3d u = side(m == 2 ? 0 : m + 1);
    const Vec3d v = side(m == 0 ? 2 : m - 1);
    const Vec3d corners[4] = {middle - u - v, middle + u - v, middle + u + v, middle - u + v};
    const BoxFaceFeatures& upper = box_face_features[2 * static_cast<std::size_t>(m) + (own[m] < 0 ? 1U : 0U)];
    const BoxFaceFeatures& lower = box_face_features[2 * static_cast<std::size_t>(k) + (level > 0 ? 1U : 0U)];

    const Vec3d outer_normal = space.direction_out(normal);
    const double breadth = mul(component_min(max_component(a.half_extents), max_component(half)), 2);
    const PatchSlack slack = PatchSlack::of<T>(space.origin, outer_normal, breadth);
    ClippedPatch<10> first;
    ClippedPatch<10> second;
    ClippedPatch<10>* patch = &first;
    ClippedPatch<10>* spare = &second;
    for (int c = 0; c < 4; ++c) first.points[c] = {corners[c].xy(), 0, corners[c].z, upper.corners[c], upper.edges[c]};
    first.count = 4;
    const Vec2d spread = abs(u.xy()) + abs(v.xy());
    const auto clip = [&](int s, int along, double sign, double limit) RAUM_LAMBDA {
        if (mul_add(middle[along], sign, spread[along]) <= limit + slack.lateral) return;
        const auto beyond_side = [&](const Vec2d& p) RAUM_LAMBDA { return mul_add(p[along], sign, -limit); };
        const PatchSide features{lower.edges[(s + 3) % 4] << 16, lower.corners[s] << 16, lower.edges[s] << 16,
                                 lower.corners[(s + 1) % 4] << 16, lower.edges[(s + 1) % 4] << 16};
        if (patch->clip(beyond_side, slack.lateral, features, *spare)) exchange_values(patch, spare);
    };
    clip(0, 1, -1, half[j]);
    clip(1, 0, 1, half[i]);
    clip(2, 1, 1, half[j]);
    clip(3, 0, -1, half[i]);

    // Across a gap, the axis only bounds the distance. It is the distance if a point has it.
    const double depth = component_max(0 - axis.distance, 0 - margin);
    if (patch->keep_depths(-margin - slack.gap, largest<double>) < depth - slack.level) return false;

    const PatchChoice choice =
        patch->count <= 4 ? PatchChoice{{0, 1, 2, 3}, patch->count} : spanning_points(*patch, 4, slack);
    const Vec3d origin = space.origin + space.axes[k] * level;
    const Vec3d x_axis = space.axes[i];
    const Vec3d y_axis = space.axes[j];
    const Vec3d halfway = outer_normal * -0.5;
    result.normal = Vec3<T>(is_exchanged ? 0 - outer_normal : outer_normal);
    auto& points = ManifoldAccess::points_of(result);
    for (int c = 0; c < choice.count; ++c) {
        const PatchPoint& p = patch->points[choice.index[c]];
        const Vec3d offset = x_axis * p.at.x + y_axis * p.at.y + halfway * p.depth;
        points.items[c] = {Vec3<T>(origin + offset), round_to<T>(clamp(p.depth, 0 - margin, depth)),
                           is_exchanged ? exchanged(p.id) : p.id};
    }
    points.count = static_cast<std::uint32_t>(choice.count);
    return true;
}

/// Whether the test in float lanes is sure that they are more than `margin` apart. None of its axes is longer than 1.
template <SolidBox A, SolidBox B>
RAUM_FAST bool are_clearly_apart([[maybe_unused]] const A& a, [[maybe_unused]] const B& b,
                                 [[maybe_unused]] double margin) noexcept {
    if constexpr (is_same<B, Obbf>) {
        if (!has_quick_route()) return false;
        const float scale = scale_of_pair(a, b);
        if (!is_workable(scale) || margin > double{scale}) return false;
        const float beyond = mul_add(scale, gap_error<float>, static_cast<float>(margin));
        return judge_overlap(a, b, Margins<float>{0, beyond, scale}) == Verdict::apart;
    } else if constexpr (is_same<A, Obbf>) {
        return are_clearly_apart(b, a, margin);
    } else {
        return false;
    }
}

/// False if it is unsure. It takes the pair in the order of `separation_of`, so that ties fall as they do there.
template <SolidBox A, SolidBox B, Floating T>
RAUM_FAST bool box_manifold(const A& a, const B& b, double margin, Manifold<T>& result) noexcept {
    if (are_clearly_apart(a, b, margin)) return true;
    const auto clip = [&]<class First, class Second>(const First& first, const Second& second, bool is_exchanged) {
        const OrientedBox lower = Traits<Second>::oriented_box(second);
        const LocalSpace<true> space{lower.center, lower.axes};
        return clip_boxes(space.in(Traits<First>::oriented_box(first)), lower.half_extents, space, margin, is_exchanged,
                          result);
    };
    if constexpr (is_same<A, B>) {
        const bool is_exchanged = is_listed_before(b, a);
        return clip(is_exchanged ? b : a, is_exchanged ? a : b, is_exchanged);
    } else if constexpr (is_a<B, Aabb>) {
        return clip(a, b, false);
    } else {
        return clip(b, a, true);
    }
}

}  // namespace raum::detail::inline RAUM_ISA
