#include "harness/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

namespace bench {
namespace {

std::optional<double> ratio_to_fastest_peer(const Outcome& outcome) {
    std::optional<double> lowest;
    for (const Ratio& ratio : outcome.ratios) {
        if (ratio.role != Role::alternative) lowest = std::min(lowest.value_or(ratio.value), ratio.value);
    }
    return lowest;
}

/// 0: none.
double floor_of(const Outcome& outcome) {
    const Row& row = outcome.row;
    return row.target.at_least.value_or(row.group != nullptr && ratio_to_fastest_peer(outcome) ? row.group->floor : 0);
}

std::string with_ratio(const Row& row, double ratio) {
    return fmt::format("{} ({}) at {:.2f}×", row.name, row.measure, ratio);
}

void print_group(const Group& group, std::span<const Outcome> outcomes) {
    int count = 0;
    double sum_of_logs = 0;
    double lowest = 0;
    const Row* worst = nullptr;
    for (const Outcome& outcome : outcomes) {
        const std::optional<double> ratio = ratio_to_fastest_peer(outcome);
        if (outcome.row.group != &group || !ratio) continue;
        ++count;
        sum_of_logs += std::log(*ratio);
        if (worst == nullptr || *ratio < lowest) {
            worst = &outcome.row;
            lowest = *ratio;
        }
    }
    if (worst == nullptr) return;
    const double mean = std::exp(sum_of_logs / count);
    fmt::print("Geometric mean of all {} rows of {}: {:.2f}× the fastest peer{}. The worst is {}.\n", count, group.name,
               mean, mean < group.mean ? fmt::format(", below its target of {}", group.mean) : "",
               with_ratio(*worst, lowest));
}

bool misses_target(const Outcome& outcome) {
    const std::optional<double> ratio = ratio_to_fastest_peer(outcome);
    return ratio && *ratio < floor_of(outcome);
}

const char* name_of(Role role) {
    return role == Role::alternative ? "alternative" : role == Role::yardstick ? "yardstick" : "peer";
}

}  // namespace

void print_outcome(const Outcome& outcome) {
    fmt::print("  {:<52} {:<16} {:>9.2f} ns", outcome.row.name, outcome.row.measure, outcome.nanoseconds);
    for (const Ratio& ratio : outcome.ratios) fmt::print("  {} {:.2f}×", ratio.column, ratio.value);
    if (misses_target(outcome)) fmt::print("  BELOW its target of {:.2g}", floor_of(outcome));
    fmt::print("\n");
}

void print_verdicts(std::span<const Outcome> outcomes) {
    print_group(common, outcomes);
    print_group(further, outcomes);
    const auto with_target = std::ranges::count_if(
        outcomes, [](const Outcome& outcome) { return ratio_to_fastest_peer(outcome) && floor_of(outcome) > 0; });
    if (with_target == 0) return;
    fmt::print("Below target: {} of the {} rows that have one.\n", std::ranges::count_if(outcomes, misses_target),
               with_target);
}

std::string record_of(const Row& row) {
    return fmt::format("{}\t{}\t{}", row.table, row.name, row.measure);
}

std::string record_of(const Outcome& outcome) {
    std::string line = fmt::format("{}\t{:.4g}", record_of(outcome.row), outcome.nanoseconds);
    for (const Ratio& ratio : outcome.ratios)
        line += fmt::format("\t{}\t{}\t{:.4g}", ratio.column, name_of(ratio.role), ratio.value);
    return line;
}

}  // namespace bench
