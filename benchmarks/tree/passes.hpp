// What is timed, in raum and in Bullet.
#pragma once

#include "tree/with_bullet.hpp"

#include <raum/tree.hpp>

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <utility>

namespace bench::tree {

using namespace raum;
using Results = std::vector<float>;

inline constexpr std::size_t query_count = 4096;

/// One pass of a benchmark, which gives its results.
using Pass = std::function<void(Results&)>;

/// Bullet takes seconds to build the largest, so rows share it. The row that changes it takes it away.
inline std::shared_ptr<BulletTree> bullet_tree(std::size_t count, bool to_change = false) {
    static std::map<std::size_t, std::shared_ptr<BulletTree>> trees;
    std::shared_ptr<BulletTree>& tree = trees[count];
    if (!tree) tree = std::make_shared<BulletTree>(Swarm(count).boxes);
    return to_change ? std::move(tree) : tree;
}

// The states of a tree. Each may move the swarm.
using Grow = AabbTree (*)(Swarm&);

inline AabbTree fresh(Swarm& swarm) {
    return AabbTree(swarm.boxes);
}

inline AabbTree inserted(Swarm& swarm) {
    AabbTree tree;
    for (const Aabbf& box : swarm.boxes) tree.insert(box);
    return tree;
}

inline AabbTree inserted_in_order(Swarm& swarm) {
    std::ranges::sort(swarm.boxes, {}, [](const Aabbf& box) { return box.min.x; });
    return inserted(swarm);
}

inline AabbTree after_many_frames(Swarm& swarm) {
    static Swarm moved(swarm);
    static const AabbTree aged = [] {
        AabbTree tree(moved.boxes);
        for (int frame = 0; frame < 10'000; ++frame) {
            moved.step(moved.boxes.size());
            tree.move_all(moved.boxes);
        }
        return tree;
    }();
    swarm = moved;
    return aged;
}

template <Grow Before>
AabbTree fresh_after(Swarm& swarm) {
    Before(swarm);
    return fresh(swarm);
}

inline Aabbf box_at(const Rayf& ray) {
    return Aabbf::from_center(ray.origin, Vec3f::one());
}

// The queries, each with one number for its answer.
using Query = float (*)(const AabbTree&, std::span<const Aabbf>, const Rayf&);

inline float count_overlaps(const AabbTree& tree, std::span<const Aabbf> /*boxes*/, const Rayf& ray) {
    int count = 0;
    for_each_overlap(tree, box_at(ray), [&](std::uint32_t /*id*/) { ++count; });
    return static_cast<float>(count);
}

inline float first_hit(const AabbTree& tree, std::span<const Aabbf> boxes, const Rayf& ray) {
    return raycast(ray, tree, 1, [&](std::uint32_t id, float t_max) { return raycast(ray, boxes[id], t_max); }).t;
}

inline float first_touch(const AabbTree& tree, std::span<const Aabbf> boxes, const Rayf& ray) {
    const Spheref ball{ray.origin, 0.5f};
    const Vec3f step = ray.direction / 10;
    return sweep(ball, step, tree, [&](std::uint32_t id) { return sweep(ball, step, boxes[id]); }).t;
}

inline float eighth_nearest(const AabbTree& tree, std::span<const Aabbf> /*boxes*/, const Rayf& ray) {
    std::uint32_t ids[8];
    return static_cast<float>(ids[nearest(tree, ray.origin, ids) - 1]);
}

inline float count_pairs(const AabbTree& tree) {
    int count = 0;
    for_each_pair(tree, [&](std::uint32_t /*a*/, std::uint32_t /*b*/) { ++count; });
    return static_cast<float>(count);
}

inline Pass our_queries(std::size_t count, Query query, Grow grow) {
    Swarm swarm(count);
    const AabbTree tree = grow(swarm);
    return [=, rays = swarm.rays(query_count)](Results& out) {
        for (const Rayf& ray : rays) out.push_back(query(tree, swarm.boxes, ray));
    };
}

inline Pass bullet_overlaps(std::size_t count) {
    return [tree = bullet_tree(count), rays = Swarm(count).rays(query_count)](Results& out) {
        for (const Rayf& ray : rays) {
            int found = 0;
            tree->for_each_overlap(box_at(ray), [&](std::uint32_t /*id*/) { ++found; });
            out.push_back(static_cast<float>(found));
        }
    };
}

inline Pass bullet_rays(std::size_t count) {
    const Swarm swarm(count);
    return [=, tree = bullet_tree(count), rays = swarm.rays(query_count)](Results& out) {
        for (const Rayf& ray : rays) {
            Hitf first;
            tree->for_each_on(ray, [&](std::uint32_t id) {
                if (const Hitf hit = raycast(ray, swarm.boxes[id], first ? first.t : 1)) first = hit;
            });
            out.push_back(first.t);
        }
    };
}

inline Pass our_pairs(std::size_t count, Grow grow) {
    Swarm swarm(count);
    return [tree = grow(swarm)](Results& out) { out.push_back(count_pairs(tree)); };
}

inline Pass bullet_pairs(std::size_t count) {
    return [tree = bullet_tree(count)](Results& out) { out.push_back(static_cast<float>(tree->count_pairs())); };
}

/// The tree is built again about every twelfth frame, so a pass has at least that many.
inline Pass our_frames(std::size_t count, std::size_t frames) {
    Swarm start(count);
    return [=, swarm = start, tree = fresh(start)](Results& out) mutable {
        for (std::size_t frame = 0; frame < frames; ++frame) {
            swarm.step(count);
            tree.move_all(swarm.boxes);
            out = {count_pairs(tree)};
        }
    };
}

inline Pass bullet_frames(std::size_t count, std::size_t frames) {
    const Swarm start(count);
    return [=, swarm = start, phase = std::make_shared<BulletBroadPhase>(start.boxes),
            is_first = true](Results& out) mutable {
        for (std::size_t frame = 0; frame < frames; ++frame) {
            swarm.step(count);
            phase->frame(swarm.boxes);
        }
        // Only the first pass is compared, and that one is not timed.
        if (std::exchange(is_first, false)) out = {static_cast<float>(phase->pair_count())};
    };
}

/// The first hundredth flies through the others, which rest. The result is how many boxes the first one then meets.
inline Pass our_moves(std::size_t count, std::size_t frames) {
    Swarm start(count);
    return [=, swarm = start, tree = fresh(start)](Results& out) mutable {
        for (std::size_t frame = 0; frame < frames; ++frame) {
            swarm.step(count / 100);
            for (std::uint32_t id = 0; id < count / 100; ++id) tree.move(id, swarm.boxes[id]);
        }
        out = {0};
        for_each_overlap(tree, swarm.boxes[0], [&](std::uint32_t /*id*/) { ++out[0]; });
    };
}

inline Pass bullet_moves(std::size_t count, std::size_t frames, bool with_margins) {
    return [=, swarm = Swarm(count), tree = bullet_tree(count, true)](Results& out) mutable {
        for (std::size_t frame = 0; frame < frames; ++frame) {
            swarm.step(count / 100);
            for (std::uint32_t id = 0; id < count / 100; ++id) {
                if (with_margins)
                    tree->move_with_margin(id, swarm.boxes[id], swarm.velocity(id));
                else
                    tree->move(id, swarm.boxes[id]);
            }
        }
        out = {0};
        tree->for_each_overlap(swarm.boxes[0], [&](std::uint32_t id) {
            out[0] += overlaps(swarm.boxes[0], swarm.boxes[id]) ? 1.0f : 0.0f;
        });
    };
}

inline Pass our_builds(std::size_t count, Grow grow, int repeats) {
    return [=, swarm = Swarm(count)](Results& out) mutable {
        for (int i = 0; i < repeats; ++i) out = {static_cast<float>(grow(swarm).size())};
    };
}

inline Pass bullet_inserts(std::size_t count) {
    return [swarm = Swarm(count)](Results& out) {
        btDbvt tree;
        for (const Aabbf& box : swarm.boxes) tree.insert(to_bullet(box), nullptr);
        out = {static_cast<float>(tree.m_leaves)};
    };
}

inline Pass our_culling(std::size_t count) {
    Swarm swarm(count);
    constexpr Convention gl = Convention::opengl();
    const Mat4f view = look_at(swarm.boxes[0].min, swarm.boxes[1].min, Vec3f::unit_y(), gl);
    const Frustumf frustum = Frustumf::from_matrix(perspective(degrees(60.0f), 1.5f, 0.1f, 1000.0f, gl) * view, gl);
    return [frustum, tree = fresh(swarm)](Results& out) {
        int seen = 0;
        for_each_overlap(tree, frustum, [&](std::uint32_t /*id*/) { ++seen; });
        out = {static_cast<float>(seen)};
    };
}

}  // namespace bench::tree
