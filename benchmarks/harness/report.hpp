#pragma once

#include "harness/measure.hpp"

#include <span>
#include <string>

namespace bench {

/// Prints one line: raum's time, each ratio, and the target if the row misses it.
void print_outcome(const Outcome& outcome);

/// Prints how the groups and the targets fared.
void print_verdicts(std::span<const Outcome> outcomes);

/// The line that `benchmarks/summary/results.py` reads. Tabs part the table, the operation, the measure and raum's
/// nanoseconds, and then the name, the role and the ratio of each column.
[[nodiscard]] std::string record_of(const Outcome& outcome);

/// The line of a row that could not be timed. It ends after the measure.
[[nodiscard]] std::string record_of(const Row& row);

}  // namespace bench
