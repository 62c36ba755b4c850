#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace bench {

/// One contender's code with its data, ready to be timed.
class Workload {
public:
    Workload() = default;
    Workload(const Workload&) = delete;
    Workload& operator=(const Workload&) = delete;
    virtual ~Workload() = default;

    /// Does `Row::operations` operations. Every pass does the same work.
    virtual void pass() = 0;
    /// What the last pass computed, in an order that all contenders of the row share.
    [[nodiscard]] virtual std::vector<float> results() const = 0;
    /// What raum's workload adds to the row's measure, once it has run.
    [[nodiscard]] virtual std::string remark() const { return {}; }
};

/// Rows that are judged together, by their ratios to the fastest peer. A row without a peer does not count.
struct Group {
    const char* name;
    double floor;  ///< for each row that has no `Target` of its own
    double mean;   ///< for the geometric mean of all its rows; 0: none
};

/// The operations that programs call most, beside GLM, Eigen or cglm. The list is fixed, so that the mean compares.
inline constexpr Group common{.name = "common operations", .floor = 0.8, .mean = 0.97};
/// Every other function on one value, beside a packaged peer or the textbook's code.
inline constexpr Group further{.name = "further operations", .floor = 0.6, .mean = 0};

/// The ratio to the fastest peer that a row should reach, in place of its group's floor.
struct Target {
    std::optional<double> at_least;  ///< 0: the row has no floor
};

/// Dot, cross and matrix products, and the inverse.
inline constexpr Target parity{.at_least = 0.9};

/// How well a contender's results must match raum's.
struct Agreement {
    /// Relative. Wide enough for a different order of operations along a chain; too narrow for a reciprocal estimate.
    double tolerance = 1e-4;
    std::size_t exceptions = 0;  ///< how many results may be further off, where an iterative peer stops early
};

/// One line of a table. `table`, `name` and `measure` identify it.
struct Row {
    std::string table;
    std::string name;
    std::string measure;
    std::size_t operations = 0;
    Target target;
    Agreement agreement{};
    std::size_t rounds = 41;       ///< fewer where one pass is long
    const Group* group = nullptr;  ///< set by the `Suite` that enters the row
};

enum class Role : unsigned char {
    subject,     ///< raum, to which every ratio of the row refers
    peer,        ///< another library
    yardstick,   ///< counts as a peer, but does other work, so it has no results
    alternative  ///< another way to write it in raum: shown, but never the fastest peer
};

/// Of the contenders that share a `column`, the faster counts.
struct Contender {
    std::string column;
    Role role = Role::peer;
    std::function<std::unique_ptr<Workload>()> prepare;
};

struct Contest {
    Row row;
    std::vector<Contender> contenders;
};

/// Whether this is the second compilation of a case file, which enters only raum's scalar back end.
#ifdef RAUM_BENCH_SCALAR_PASS
constexpr bool scalar_pass = true;
#else
constexpr bool scalar_pass = false;
#endif

/// Adds `contender` to `row`, which the first such call creates.
void enter(const Row& row, Contender contender);

/// A case file defines one of these, with a function that enters its contenders, and the group of their rows.
struct Suite {
    explicit Suite(void (*enter_contenders)()) noexcept;
    Suite(void (*enter_contenders)(), const Group& group) noexcept;
};

/// The rows of all suites, sorted by table.
[[nodiscard]] std::vector<Contest> all_contests();

}  // namespace bench
