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
    fmt::print("Geometric mean of all {} rows of *{}*: **{:.2f}×** the fastest peer{}. The worst is {}.\n", count,
               group.name, mean, mean < group.mean ? fmt::format(", below its target of {}", group.mean) : "",
               with_ratio(*worst, lowest));
}

void print_misses(std::span<const Outcome> outcomes) {
    int with_target = 0;
    std::vector<std::string> misses;
    for (const Outcome& outcome : outcomes) {
        const std::optional<double> ratio = ratio_to_fastest_peer(outcome);
        if (!ratio || floor_of(outcome) == 0) continue;
        ++with_target;
        if (*ratio < floor_of(outcome)) misses.push_back(with_ratio(outcome.row, *ratio));
    }
    if (!misses.empty()) {
        fmt::print("Below target, {} of {} rows: {}.\n", misses.size(), with_target, fmt::join(misses, "; "));
    } else if (with_target > 0) {
        fmt::print("All {} rows with a target reach it.\n", with_target);
    }
}

/// The names of the columns that any of `outcomes` has, peers first.
std::vector<std::string> columns_of(std::span<const Outcome> outcomes) {
    std::vector<std::string> columns;
    for (const Role role : {Role::peer, Role::yardstick, Role::alternative}) {
        for (const Outcome& outcome : outcomes) {
            for (const Ratio& ratio : outcome.ratios) {
                if (ratio.role == role && std::ranges::count(columns, ratio.column) == 0) {
                    columns.push_back(ratio.column);
                }
            }
        }
    }
    return columns;
}

/// The floor, and a mark on the rows of the common operations.
std::string target_of(const Outcome& outcome) {
    std::vector<std::string> parts;
    if (floor_of(outcome) > 0) parts.push_back(fmt::format("{:.1f}", floor_of(outcome)));
    if (outcome.row.group == &common && ratio_to_fastest_peer(outcome)) parts.emplace_back("common");
    return fmt::format("{}", fmt::join(parts, ", "));
}

void print_row(const Outcome& outcome, std::span<const std::string> columns) {
    const Row& row = outcome.row;
    const std::optional<double> fastest = ratio_to_fastest_peer(outcome);
    fmt::print("| {} | {} | {:.2f} | {} | {} |", row.name, row.measure, outcome.nanoseconds,
               fastest ? fmt::format("**{:.2f}**", *fastest) : "", target_of(outcome));
    for (const std::string& column : columns) {
        const auto ratio = std::ranges::find(outcome.ratios, column, &Ratio::column);
        fmt::print(" {} |", ratio != outcome.ratios.end() ? fmt::format("{:.2f}", ratio->value) : "");
    }
    fmt::print("\n");
}

void print_table(std::span<const Outcome> outcomes) {
    const std::vector<std::string> columns = columns_of(outcomes);
    fmt::print("\n### {}\n\n| operation | measure | raum, ns | fastest peer | target | {} |\n|---|---|--:|--:|--:|",
               outcomes.front().row.table, fmt::join(columns, " | "));
    for (std::size_t i = 0; i < columns.size(); ++i) fmt::print("--:|");
    fmt::print("\n");
    for (const Outcome& outcome : outcomes) print_row(outcome, columns);
}

}  // namespace

void print_report(std::span<const Outcome> outcomes) {
    print_group(common, outcomes);
    print_group(further, outcomes);
    print_misses(outcomes);
    for (auto first = outcomes.begin(); first != outcomes.end();) {
        const auto last = std::find_if(first, outcomes.end(),
                                       [&](const Outcome& outcome) { return outcome.row.table != first->row.table; });
        print_table({first, last});
        first = last;
    }
}

}  // namespace bench
