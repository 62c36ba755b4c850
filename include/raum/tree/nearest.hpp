/// @file
/// The boxes of a tree that are nearest to a point.
#pragma once

#include <raum/tree/walks.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The nearest boxes so far, as a heap in the caller's array, with the farthest on top.
class NearestBoxes {
public:
    struct Candidate {
        double square;
        std::uint32_t id;

        RAUM_FAST bool is_before(const Candidate& other) const noexcept {
            return square < other.square || (square == other.square && id < other.id);
        }
    };

    NearestBoxes(const BoxTree& tree, const Vec3f& p, std::span<std::uint32_t> ids) noexcept
        : tree_(tree), p_(p), ids_(ids) {}

    /// In double, where no square of a float is out of range.
    [[nodiscard]] RAUM_INLINE double square_to(const Aabbf& box) const noexcept {
        const Vec3d gap = Vec3d(clamp(p_, box.min, box.max)) - Vec3d(p_);
        return dot(gap, gap);
    }

    [[nodiscard]] RAUM_INLINE bool is_full() const noexcept { return size_ == ids_.size(); }
    [[nodiscard]] RAUM_INLINE double farthest_square() const noexcept { return squares_[0]; }

    void offer(const Candidate& next) noexcept {
        if (is_full()) {
            if (next.is_before(at(0))) sink(next);
            return;
        }
        std::size_t place = size_++;
        for (; place != 0; place = (place - 1) / 2) {
            const Candidate parent = at((place - 1) / 2);
            if (next.is_before(parent)) break;
            put(place, parent);
        }
        put(place, next);
    }

    /// Puts the nearest first, and tells how many there are.
    std::size_t finish() noexcept {
        const std::size_t count = size_;
        while (size_ > 1) {
            const Candidate last = at(--size_);
            ids_[size_] = ids_[0];
            sink(last);
        }
        return count;
    }

private:
    /// The squares of this many are kept. The others are measured again, so that nothing is allocated.
    static constexpr std::size_t most_kept = 255;

    [[nodiscard]] RAUM_INLINE Candidate at(std::size_t place) const noexcept {
        const std::uint32_t id = ids_[place];
        return {place < most_kept ? squares_[place] : square_to(box_of(tree_, tree_.slot_of[id])), id};
    }

    RAUM_INLINE void put(std::size_t place, const Candidate& candidate) noexcept {
        ids_[place] = candidate.id;
        if (place < most_kept) squares_[place] = candidate.square;
    }

    /// Puts a candidate in the heap in place of the top.
    void sink(const Candidate& next) noexcept {
        std::size_t place = 0;
        for (std::size_t child = 1; child < size_; child = 2 * place + 1) {
            if (child + 1 < size_ && at(child).is_before(at(child + 1))) ++child;
            const Candidate farther = at(child);
            if (farther.is_before(next)) break;
            put(place, farther);
            place = child;
        }
        put(place, next);
    }

    const BoxTree& tree_;
    Vec3f p_;
    std::span<std::uint32_t> ids_;
    std::size_t size_ = 0;
    double squares_[most_kept];
};

inline std::size_t nearest_boxes(const BoxTree& tree, const Vec3f& p, std::span<std::uint32_t> ids,
                                 float max_distance) noexcept {
    if (ids.empty() || !is_finite(p) || !(max_distance >= 0)) return 0;
    // One vast box must not make all other distances underflow.
    const float size = component_max(component_min(tree.state.extent, 0x1p30f), max_component(abs(p)));
    BallProbe probe{p, unit_scale(size)};
    // A distance that rounds to the limit is within it.
    const double limit =
        max_distance < largest<float> ? mul(static_cast<double>(max_distance), 1 + 0x1p-24) : largest<double>;
    probe.stop_at(limit);
    NearestBoxes found(tree, p, ids);
    walk_boxes<NearestFirst>(tree, probe, [&](std::uint32_t id, const Aabbf& box) {
        const double square = found.square_to(box);
        if (square > limit * limit) return true;
        found.offer({square, id});
        if (found.is_full()) probe.stop_at(sqrt(found.farthest_square()));
        return true;
    });
    return found.finish();
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Fills `ids` with those of the boxes nearest to `p`, the nearest first, and of equally near ones the lowest. It gives
/// their number, which is less than `ids.size()` if fewer are within `max_distance`, and zero if `p` is not finite. A
/// box that holds `p` is at zero.
template <int N>
[[nodiscard]] std::size_t nearest(const BasicAabbTree<N>& tree, const detail::Given<Vec<float, N>>& p,
                                  std::span<std::uint32_t> ids,
                                  float max_distance = detail::unlimited<float>) noexcept {
    return detail::nearest_boxes(detail::BoxTreeAccess::of(tree), detail::in_space(p), ids, max_distance);
}

}  // namespace raum::inline RAUM_ISA
