// AabbTree beside Bullet: a table for each number of boxes.

#include "harness/registry.hpp"
#include "tree/passes.hpp"

#include <fmt/core.h>

#include <tuple>

namespace bench::tree {
namespace {

constexpr std::size_t million = 1'000'000;

class Job final : public Workload {
public:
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

/// `prepare(arguments...)` makes a `Pass`, if its row runs.
template <std::copyable... Arguments, std::invocable<Arguments...> Prepare>
Contender job(const char* column, Role role, Prepare prepare, Arguments... arguments) {
    return {column, role, [=] { return std::make_unique<Job>(prepare(arguments...)); }};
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
