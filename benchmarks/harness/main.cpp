// Usage: raum_benchmarks [FILTER [RESULTS]]. FILTER is a regular expression, sought in "table/operation/measure".
// It prints each row as it is timed, and appends it to the file RESULTS.

#include "harness/measure.hpp"
#include "harness/registry.hpp"
#include "harness/report.hpp"

#include <cstdio>
#include <fstream>
#include <regex>
#include <stdexcept>
#include <utility>

namespace {

// Exit statuses that scripts/bench tells from other errors.
constexpr int no_row_matches = 3;
constexpr int some_rows_failed = 4;

/// A row that fails is named, and the others still run.
int run(const std::regex& filter, std::string& records) {
    std::vector<bench::Outcome> outcomes;
    std::string table;
    bool failed = false;
    for (const bench::Contest& contest : bench::all_contests()) {
        const bench::Row& row = contest.row;
        if (!std::regex_search(row.table + '/' + row.name + '/' + row.measure, filter)) continue;
        if (std::exchange(table, row.table) != row.table) std::puts(table.c_str());
        std::fflush(stdout);
        try {
            bench::print_outcome(outcomes.emplace_back(bench::measure(contest)));
            records += bench::record_of(outcomes.back()) + '\n';
        } catch (const std::runtime_error& error) {
            std::fprintf(stderr, "raum_benchmarks: FAILED: %s\n", error.what());
            records += bench::record_of(row) + '\n';
            failed = true;
        }
    }
    bench::print_verdicts(outcomes);
    if (failed) return some_rows_failed;
    return outcomes.empty() ? no_row_matches : 0;
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc > 3) throw std::runtime_error("expected at most two arguments: a filter, and a file for the results");
    const std::regex filter(argc > 1 ? argv[1] : "", std::regex::icase);
    std::ofstream results;
    if (argc > 2) results.open(argv[2], std::ios::app);
    if (!results) throw std::runtime_error(std::string("cannot open ") + argv[2]);

    std::string records;
    const int status = run(filter, records);
    if (argc > 2 && !(results << records << std::flush))
        throw std::runtime_error(std::string("cannot write ") + argv[2]);
    return status;
} catch (const std::regex_error& error) {
    std::fprintf(stderr, "raum_benchmarks: the filter is not a regular expression: %s\n", error.what());
    return 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "raum_benchmarks: %s\n", error.what());
    return 1;
}
