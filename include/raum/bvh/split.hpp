/// @file
/// Divides a group of boxes in two by the surface area heuristic, with bins (Wald, "On fast Construction of
/// SAH-based Bounding Volume Hierarchies", 2007).
#pragma once

#include <raum/bvh/node.hpp>
#include <raum/geometry/aabb.hpp>
#include <raum/wide/permute.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A box in two registers, at a quarter of its size so that no sum or difference overflows. For an item, the last
/// lane of `low` holds its number.
struct SplitBox {
    F32x4 low;
    F32x4 high;

    /// The box must be finite.
    RAUM_INLINE static SplitBox of(const Aabbf& box, std::uint32_t number) noexcept {
        const auto scaled = [&](const Vec3f& p) RAUM_LAMBDA {
            return F32x4(p.x, p.y, p.z, number_as_float(number)) * F32x4(0.25f, 0.25f, 0.25f, 1);
        };
        return {scaled(box.min), scaled(box.max)};
    }

    RAUM_INLINE static SplitBox empty() noexcept { return {largest<float> / 2, -largest<float> / 2}; }

    [[nodiscard]] RAUM_INLINE std::uint32_t number() const noexcept { return number_in(low[3]); }
    /// Twice the centre.
    [[nodiscard]] RAUM_INLINE F32x4 middle() const noexcept { return low + high; }

    RAUM_INLINE void take_in(const SplitBox& other) noexcept {
        low = component_min(other.low, low);
        high = component_max(other.high, high);
    }

    /// Half the surface, in the unit of length 1 / `scale`, with no side below `least_side`.
    [[nodiscard]] RAUM_INLINE float area(const F32x4& scale, const F32x4& least_side) const noexcept {
        const F32x4 size = component_max(component_max(high - low, 0) * scale, least_side);
        const F32x4 faces = size * shuffle<1, 2, 0, 3>(size);
        return faces[0] + faces[1] + faces[2];
    }
};

/// Some items that are neighbours in the working array.
struct Group {
    std::size_t first;
    std::size_t count;
    SplitBox box;
    SplitBox middles;

    [[nodiscard]] RAUM_INLINE F32x4 unit_scale() const noexcept {
        const F32x4 size = box.high - box.low;
        const float scale = detail::unit_scale(max_component(Vec3f{size[0], size[1], size[2]}));
        return {scale, scale, scale, 0};
    }
};

inline Group group_of(const SplitBox* items, std::size_t first, std::size_t count) noexcept {
    SplitBox box = SplitBox::empty();
    SplitBox middles = SplitBox::empty();
    for (std::size_t i = first; i < first + count; ++i) {
        const SplitBox& item = items[i];
        box.take_in(item);
        middles.take_in({item.middle(), item.middle()});
    }
    return {first, count, box, middles};
}

/// Items whose `middle` is below `place` on that axis go first.
struct Cut {
    int axis = -1;
    float place = 0;
};

/// How groups are split.
struct SplitRule {
    /// This many levels are split by area, and the others halved as they lie.
    unsigned area_levels;
    /// No side counts as shorter than about this share of the group's longest. Items in a row have no area to go by.
    float least_side = 0;
};

inline Cut cheapest_cut(const SplitBox* items, const Group& group, float least_side) noexcept {
    constexpr std::size_t most_bins = 32;
    // A sample tells nearly as much about a large group.
    const std::size_t step = (group.count / 512) | 1U;
    const std::size_t bin_count = component_min(4 + group.count / 8, most_bins);
    SplitBox boxes[3][most_bins];
    unsigned counts[3][most_bins];
    for (int axis = 0; axis < 3; ++axis) {
        for (std::size_t bin = 0; bin < bin_count; ++bin) {
            boxes[axis][bin] = SplitBox::empty();
            counts[axis][bin] = 0;
        }
    }

    const F32x4 spread = group.middles.high - group.middles.low;
    const auto divisible = spread > 0x1p-120f;
    const F32x4 bins_per_length =
        select(divisible, static_cast<float>(bin_count) - 0.125f, 0) / select(divisible, spread, 1);
    unsigned sampled = 0;
    for (std::size_t i = group.first; i < group.first + group.count; i += step, ++sampled) {
        const SplitBox item = items[i];
        float place[4];
        ((item.middle() - group.middles.low) * bins_per_length).store(place);
        unrolled<3>([&](int axis) RAUM_LAMBDA {
            const int bin = static_cast<int>(place[axis]);
            boxes[axis][bin].take_in(item);
            ++counts[axis][bin];
        });
    }

    // A leaf is tested in one go, so a part costs its area times the leaves that it needs.
    const F32x4 scale = group.unit_scale();
    const auto cost_of = [&](const SplitBox& box, unsigned count) RAUM_LAMBDA {
        return mul(box.area(scale, least_side),
                   static_cast<float>(static_cast<int>((count * step + tree_width - 1) / tree_width)));
    };
    float least = largest<float>;
    int best_axis = -1;
    std::size_t best_bin = 0;
    for (int axis = 0; axis < 3; ++axis) {
        float cost_above[most_bins];
        SplitBox box = SplitBox::empty();
        unsigned count = 0;
        for (std::size_t bin = bin_count - 1; bin > 0; --bin) {
            box.take_in(boxes[axis][bin]);
            count += counts[axis][bin];
            cost_above[bin] = cost_of(box, count);
        }
        box = SplitBox::empty();
        count = 0;
        for (std::size_t bin = 1; bin < bin_count; ++bin) {
            box.take_in(boxes[axis][bin - 1]);
            count += counts[axis][bin - 1];
            const float cost = cost_of(box, count) + cost_above[bin];
            const bool better = cost < least && count - 1 < sampled - 1;
            least = better ? cost : least;
            best_axis = better ? axis : best_axis;
            best_bin = better ? bin : best_bin;
        }
    }
    if (best_axis < 0) return {};
    return {best_axis, group.middles.low[best_axis] + static_cast<float>(best_bin) / bins_per_length[best_axis]};
}

/// Moves the items before the cut to the front, without a branch, and tells how many they are.
inline std::size_t partition(SplitBox* items, std::size_t count, const Cut& cut) noexcept {
    std::size_t before = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const SplitBox item = items[i];
        items[i] = items[before];
        items[before] = item;
        before += (item.middle() < cut.place).bits() >> cut.axis & 1U;
    }
    return before;
}

/// Makes `group` its first part, and gives the second. If no cut parts the items, it is halved as it lies.
inline Group split(SplitBox* items, Group& group, const SplitRule& rule) noexcept {
    const Cut cut = rule.area_levels > 0 ? cheapest_cut(items, group, rule.least_side) : Cut{};
    std::size_t before = cut.axis < 0 ? 0 : partition(items + group.first, group.count, cut);
    if (before == 0 || before == group.count) before = (group.count / 2 + tree_width - 1) / tree_width * tree_width;
    const Group second = group_of(items, group.first + before, group.count - before);
    group = group_of(items, group.first, before);
    return second;
}

}  // namespace raum::detail::inline RAUM_ISA
