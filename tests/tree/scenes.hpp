// Boxes for the tests of trees, and a tree beside a plain list of the same boxes.
#pragma once

#include "support/random.hpp"

#include <raum/tree.hpp>

#include <algorithm>
#include <cstring>
#include <limits>
#include <map>
#include <utility>
#include <vector>

namespace raum::test {

using Ids = std::vector<std::uint32_t>;
using IdPairs = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

inline constexpr float endless = std::numeric_limits<float>::infinity();
inline constexpr float no_number = std::numeric_limits<float>::quiet_NaN();

/// Where boxes lie: within `10 * unit` of `center` on each axis.
struct Region {
    float unit = 1;
    float center = 0;
    bool has_odd_boxes = false;  ///< Some are then empty, NaN, infinite or vast.
    bool is_on_grid = false;     ///< Many then touch or coincide.

    template <int N>
    [[nodiscard]] Vec<float, N> point(Random& random, double reach = 10) const {
        const auto p = random.vector<Vec<float, N>>(-reach, reach);
        return (is_on_grid ? round(p) : p) * unit + center;
    }

    template <int N>
    [[nodiscard]] Aabb<float, N> box(Random& random) const {
        const Vec<float, N> low = point<N>(random);
        Aabb<float, N> box{low, low + abs(Region{unit, 0, false, is_on_grid}.point<N>(random, 2.4))};
        const int axis = random.integer(0, N - 1);
        switch (has_odd_boxes ? random.integer(0, 59) : -1) {
        case 0: return Aabb<float, N>::empty();
        case 1: box.min[axis] = box.max[axis] + unit; break;
        case 2: box.min[axis] = no_number; break;
        case 3: box.max[axis] = no_number; break;
        case 4: box.max[axis] = endless; break;
        case 5: box.min[axis] = -endless, box.max[axis] = endless; break;
        case 6: box.min[axis] = -std::numeric_limits<float>::max(); break;
        case 7: return {Vec<float, N>::splat(-endless), Vec<float, N>::splat(endless)};
        case 8: return {low, low};
        case 9: box.max[axis] = 1e30f; break;
        default: break;
        }
        return box;
    }
};

template <int N>
struct ListedTree {
    using Box = Aabb<float, N>;

    BasicAabbTree<N> tree;
    std::map<std::uint32_t, Box> list;

    void insert(const Box& box) { list[tree.insert(box)] = box; }

    /// One change of any kind. `growth` is how many of a hundred are inserts, and as many as that falls short of 40 are
    /// removals.
    void change(Random& random, const Region& region, int growth) {
        const int kind = random.integer(0, 99);
        if (kind < growth || list.empty()) return insert(region.box<N>(random));
        const auto chosen = list.lower_bound(static_cast<std::uint32_t>(random.bits() % (list.rbegin()->first + 1)));
        const auto nudged = [&](const Box& box) {
            const auto step = Region{region.unit, 0, false, region.is_on_grid}.point<N>(random, 0.6);
            return Box{box.min + step, box.max + step};
        };
        if (kind < 40) {
            tree.remove(chosen->first);
            list.erase(chosen);
        } else if (kind < 99) {
            const Box box = kind < 55 ? region.box<N>(random) : nudged(chosen->second);
            tree.move(chosen->first, box);
            chosen->second = box;
        } else {
            const int jumps = random.integer(0, 3) == 0 ? 1 : 30;
            std::vector<Box> boxes(list.rbegin()->first + 1);
            for (const auto& [id, box] : list)
                boxes[id] = random.integer(1, jumps) == 1 ? region.box<N>(random) : nudged(box);
            tree.move_all(boxes);
            for (auto& [id, box] : list) box = boxes[id];
        }
    }

    /// The ids whose boxes pass a test, in order.
    template <std::predicate<Box> Test>
    [[nodiscard]] Ids where(const Test& test) const {
        Ids ids;
        for (const auto& [id, box] : list) {
            if (test(box)) ids.push_back(id);
        }
        return ids;
    }

    /// Whether the tree has the listed boxes, bit for bit, and finds their pairs and bounds.
    [[nodiscard]] bool agree() const {
        IdPairs expected;
        Box bounds = Box::empty();
        const std::vector<std::pair<std::uint32_t, Box>> all(list.begin(), list.end());
        for (std::size_t i = 0; i < all.size(); ++i) {
            const Box kept = tree.box(all[i].first);
            using Bits = std::array<std::uint32_t, sizeof(Box) / sizeof(float)>;
            if (std::bit_cast<Bits>(kept) != std::bit_cast<Bits>(all[i].second)) return false;
            if (overlaps(kept, kept)) bounds = merge(bounds, kept);
            for (std::size_t k = i + 1; k < all.size(); ++k) {
                if (overlaps(kept, all[k].second)) expected.emplace_back(all[i].first, all[k].first);
            }
        }
        IdPairs found;
        for_each_pair(tree, [&](std::uint32_t a, std::uint32_t b) { found.emplace_back(a, b); });
        std::sort(found.begin(), found.end());
        return tree.size() == list.size() && found == expected && bounds_of(tree) == bounds;
    }
};

/// Boxes with sides of 1 to 2 that fly about a cube and bounce off its walls. Each overlaps about one other.
struct Swarm {
    float side;
    std::vector<Aabbf> boxes;
    std::vector<Vec3f> velocities;

    Swarm(std::size_t count, std::uint64_t seed, float corner = 0)
        : side(3 * std::cbrt(static_cast<float>(count))), corner_(corner) {
        Random random(seed);
        for (std::size_t i = 0; i < count; ++i) {
            const Vec3f low = random.vector<Vec3f>(0, side) + corner;
            boxes.push_back({low, low + random.vector<Vec3f>(1, 2)});
            velocities.push_back(random.vector<Vec3f>(-0.1, 0.1));
        }
    }

    void step() {
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            for (int axis = 0; axis < 3; ++axis) {
                float& speed = velocities[i][axis];
                const float place = boxes[i].min[axis] - corner_;
                if ((place < 0 && speed < 0) || (place > side && speed > 0)) speed = -speed;
                boxes[i].min[axis] += speed;
                boxes[i].max[axis] += speed;
            }
        }
    }

private:
    float corner_;
};

}  // namespace raum::test
