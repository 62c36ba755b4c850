#include "harness/registry.hpp"

#include <algorithm>
#include <utility>

namespace bench {
namespace {

struct Entry {
    void (*enter_contenders)();
    const Group* group;
};

std::vector<Entry>& suites() {
    static std::vector<Entry> list;
    return list;
}

std::vector<Contest>& contests() {
    static std::vector<Contest> list;
    return list;
}

}  // namespace

Suite::Suite(void (*enter_contenders)()) noexcept {
    suites().push_back({enter_contenders, nullptr});
}

Suite::Suite(void (*enter_contenders)(), const Group& group) noexcept {
    suites().push_back({enter_contenders, &group});
}

void enter(const Row& row, Contender contender) {
    auto contest = std::ranges::find_if(contests(), [&](const Contest& other) {
        return other.row.table == row.table && other.row.name == row.name && other.row.measure == row.measure;
    });
    if (contest == contests().end()) contest = contests().insert(contest, Contest{row, {}});
    contest->contenders.push_back(std::move(contender));
}

std::vector<Contest> all_contests() {
    for (const Entry& suite : suites()) {
        const std::size_t first = contests().size();
        suite.enter_contenders();
        for (std::size_t i = first; i < contests().size(); ++i) contests()[i].row.group = suite.group;
    }
    std::vector<Contest> all = std::exchange(contests(), {});
    std::ranges::stable_sort(all, {}, [](const Contest& contest) { return contest.row.table; });
    for (Contest& contest : all) std::ranges::stable_sort(contest.contenders, {}, &Contender::role);
    return all;
}

}  // namespace bench
