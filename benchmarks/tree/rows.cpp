// AabbTree beside Bullet: a table for each number of boxes.

#include "harness/registry.hpp"
#include "tree/with_bullet.hpp"

#include <fmt/core.h>
#include <raum/tree.hpp>

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace bench::tree {
namespace {

using namespace raum;
using Results = std::vector<float>;

constexpr std::size_t million = 1'000'000;
constexpr std::size_t query_count = 4096;

/// A pass is a function that gives its results.
class Job final : public Workload {
public:
    using Pass = std::function<void(Results&)>;

    explicit Job(Pass work, std::string note = {}) : work_(std::move(work)), note_(std::move(note)) {}

    void pass() override {
        results_.clear();
        work_(results_);
    }
    [[nodiscard]] Results results() const override { return results_; }
    [[nodiscard]] std::string remark() const override { return note_; }

private:
    Pass work_;
    std::string note_;
    Results results_;
};

/// `prepare(arguments...)` makes a `Job::Pass`, if its row runs.
template <std::copyable... Arguments, std::invocable<Arguments...> Prepare>
Contender job(const char* column, Role role, Prepare prepare, Arguments... arguments) {
    return {column, role, [=] { return std::make_unique<Job>(prepare(arguments...)); }};
}

/// Bullet takes seconds to build the largest, so rows share it. The row that changes it takes it away.
std::shared_ptr<BulletTree> bullet_tree(std::size_t count, bool to_change = false) {
    static std::map<std::size_t, std::shared_ptr<BulletTree>> trees;
    std::shared_ptr<BulletTree>& tree = trees[count];
    if (!tree) tree = std::make_shared<BulletTree>(Swarm(count).boxes);
    return to_change ? std::move(tree) : tree;
}

// The states of a tree. Each may move the swarm.
using Grow = AabbTree (*)(Swarm&);

AabbTree fresh(Swarm& swarm) {
    return AabbTree(swarm.boxes);
}

AabbTree inserted(Swarm& swarm) {
    AabbTree tree;
    for (const Aabbf& box : swarm.boxes) tree.insert(box);
    return tree;
}

AabbTree inserted_in_order(Swarm& swarm) {
    std::ranges::sort(swarm.boxes, {}, [](const Aabbf& box) { return box.min.x; });
    return inserted(swarm);
}

AabbTree after_many_frames(Swarm& swarm) {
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

Aabbf box_at(const Rayf& ray) {
    return Aabbf::from_center(ray.origin, Vec3f::one());
}

// The queries, each with one number for its answer.
using Query = float (*)(const AabbTree&, std::span<const Aabbf>, const Rayf&);

float count_overlaps(const AabbTree& tree, std::span<const Aabbf> /*boxes*/, const Rayf& ray) {
    int count = 0;
    for_each_overlap(tree, box_at(ray), [&](std::uint32_t /*id*/) { ++count; });
    return static_cast<float>(count);
}

float first_hit(const AabbTree& tree, std::span<const Aabbf> boxes, const Rayf& ray) {
    return raycast(ray, tree, 1, [&](std::uint32_t id, float t_max) { return raycast(ray, boxes[id], t_max); }).t;
}

float first_touch(const AabbTree& tree, std::span<const Aabbf> boxes, const Rayf& ray) {
    const Spheref ball{ray.origin, 0.5f};
    const Vec3f step = ray.direction / 10;
    return sweep(ball, step, tree, [&](std::uint32_t id) { return sweep(ball, step, boxes[id]); }).t;
}

float eighth_nearest(const AabbTree& tree, std::span<const Aabbf> /*boxes*/, const Rayf& ray) {
    std::uint32_t ids[8];
    return static_cast<float>(ids[nearest(tree, ray.origin, ids) - 1]);
}

float count_pairs(const AabbTree& tree) {
    int count = 0;
    for_each_pair(tree, [&](std::uint32_t /*a*/, std::uint32_t /*b*/) { ++count; });
    return static_cast<float>(count);
}

Job::Pass our_queries(std::size_t count, Query query, Grow grow) {
    Swarm swarm(count);
    const AabbTree tree = grow(swarm);
    return [=, rays = swarm.rays(query_count)](Results& out) {
        for (const Rayf& ray : rays) out.push_back(query(tree, swarm.boxes, ray));
    };
}

Job::Pass bullet_overlaps(std::size_t count) {
    return [tree = bullet_tree(count), rays = Swarm(count).rays(query_count)](Results& out) {
        for (const Rayf& ray : rays) {
            int found = 0;
            tree->for_each_overlap(box_at(ray), [&](std::uint32_t /*id*/) { ++found; });
            out.push_back(static_cast<float>(found));
        }
    };
}

Job::Pass bullet_rays(std::size_t count) {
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

Job::Pass our_pairs(std::size_t count, Grow grow) {
    Swarm swarm(count);
    return [tree = grow(swarm)](Results& out) { out.push_back(count_pairs(tree)); };
}

Job::Pass bullet_pairs(std::size_t count) {
    return [tree = bullet_tree(count)](Results& out) { out.push_back(static_cast<float>(tree->count_pairs())); };
}

/// The tree is built again about every twelfth frame, so a pass has at least that many.
Job::Pass our_frames(std::size_t count, std::size_t frames) {
    Swarm start(count);
    return [=, swarm = start, tree = fresh(start)](Results& out) mutable {
        for (std::size_t frame = 0; frame < frames; ++frame) {
            swarm.step(count);
            tree.move_all(swarm.boxes);
            out = {count_pairs(tree)};
        }
    };
}

Job::Pass bullet_frames(std::size_t count, std::size_t frames) {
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
Job::Pass our_moves(std::size_t count, std::size_t frames) {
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

Job::Pass bullet_moves(std::size_t count, std::size_t frames, bool with_margins) {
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

Job::Pass our_builds(std::size_t count, Grow grow, int repeats) {
    return [=, swarm = Swarm(count)](Results& out) mutable {
        for (int i = 0; i < repeats; ++i) out = {static_cast<float>(grow(swarm).size())};
    };
}

Job::Pass bullet_inserts(std::size_t count) {
    return [swarm = Swarm(count)](Results& out) {
        btDbvt tree;
        for (const Aabbf& box : swarm.boxes) tree.insert(to_bullet(box), nullptr);
        out = {static_cast<float>(tree.m_leaves)};
    };
}

Job::Pass our_culling(std::size_t count) {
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

void enter_size(const char* table, std::size_t count) {
    const bool is_large = count == million;
    const auto row = [&](const char* name, const char* measure, std::size_t operations, Target target = {0}) {
        return Row{table, name, measure, operations, target, {}, is_large ? 3U : 7U};
    };
    const auto enter_beside = [](const Row& both, const Contender& ours, const Contender& theirs) {
        enter(both, ours);
        enter(both, theirs);
    };
    const auto queries = [&](Query query) { return job("raum", Role::subject, our_queries, count, query, &fresh); };

    // One frame of a million boxes takes Bullet several seconds.
    constexpr std::size_t frames = 24;
    if (!is_large) {
        enter_beside(row("a frame: all move, and all pairs", "a box", count * frames, {8}),
                     job("raum", Role::subject, our_frames, count, frames),
                     job("btDbvtBroadphase", Role::peer, bullet_frames, count, frames));
        enter_beside(row("insert one by one", "a box", count),
                     job("raum", Role::subject, our_builds, count, &inserted, 1),
                     job("btDbvt", Role::peer, bullet_inserts, count));
    }
    enter_beside(row("all pairs", "a box", count, {2}), job("raum", Role::subject, our_pairs, count, &fresh),
                 job("btDbvt", Role::peer, bullet_pairs, count));
    enter_beside(row("overlaps of a box", "a query", query_count, {2}), queries(count_overlaps),
                 job("btDbvt", Role::peer, bullet_overlaps, count));
    enter_beside(row("nearest hit", "a ray", query_count, {2}), queries(first_hit),
                 job("btDbvt", Role::peer, bullet_rays, count));
    const std::size_t steps = is_large ? 20 : 500;
    const Row moves = row("move a hundredth, one by one", "a move", count / 100 * steps, {1});
    enter_beside(moves, job("raum", Role::subject, our_moves, count, steps),
                 job("btDbvt, with margins", Role::peer, bullet_moves, count, steps, true));
    if (!is_large) enter(moves, job("btDbvt", Role::peer, bullet_moves, count, steps, false));

    enter(row("sweep of a sphere", "a query", query_count), queries(first_touch));
    enter(row("the eight nearest", "a query", query_count), queries(eighth_nearest));
    enter(row("frustum culling", "a box of the tree", count), job("raum", Role::subject, our_culling, count));
    enter(row("build", "a box", count), {"raum", Role::subject, [count] {
                                             const auto bytes = AabbTree(Swarm(count).boxes).memory_bytes() / count;
                                             return std::make_unique<Job>(our_builds(count, fresh, 1),
                                                                          fmt::format(", which takes {} bytes", bytes));
                                         }});
}

void enter_wear(const char* history, Grow worn, Grow renewed) {
    constexpr std::size_t count = 10'000;
    const auto row = [&](const char* name, const char* measure, std::size_t operations) {
        return Row{
            "Tree of 10,000 boxes, after use", fmt::format("{}, {}", name, history), measure, operations, {1 / 1.5}};
    };
    for (const auto& [column, role, grow] :
         {std::tuple{"raum", Role::subject, worn}, {"a fresh tree", Role::peer, renewed}}) {
        enter(row("overlaps of a box", "a query", query_count),
              job(column, role, our_queries, count, &count_overlaps, grow));
        enter(row("nearest hit", "a ray", query_count), job(column, role, our_queries, count, &first_hit, grow));
        enter(row("all pairs", "a box", count), job(column, role, our_pairs, count, grow));
    }
}

void enter_growth(const char* size, std::size_t count) {
    constexpr std::size_t frames = 12;
    const char* const tenth = "15 times, with a tenth";
    const Row build{"Ten times the boxes", fmt::format("build of {}", size), "a box", count, {1}, {}, 3};
    enter(build, job("raum", Role::subject, our_builds, count, &fresh, 1));
    enter(build, job(tenth, Role::yardstick, our_builds, count / 10, &fresh, 15));
    const Row frame{build.table, fmt::format("a frame of {}", size), "a box", count * frames, {1},
                    {},          count < million ? 3U : 1U};
    enter(frame, job("raum", Role::subject, our_frames, count, frames));
    enter(frame, job(tenth, Role::yardstick, our_frames, count / 10, 15 * frames));
}

void rows() {
    enter_size("Tree of 1,000 boxes", 1000);
    enter_size("Tree of 10,000 boxes", 10'000);
    enter_size("Tree of 1,000,000 boxes", million);
    enter_wear("after 10,000 frames", after_many_frames, fresh_after<after_many_frames>);
    enter_wear("after inserts in order", inserted_in_order, fresh_after<inserted_in_order>);
    enter_growth("10,000", 10'000);
    enter_growth("100,000", 100'000);
    enter_growth("1,000,000", million);
}

const Suite suite(rows);

}  // namespace
}  // namespace bench::tree
