#include "batch/arrays.hpp"

#include <raum/arrays/dispatch.hpp>

#include <cstring>

namespace bench {
namespace {

using raum::batch::use_backend;

struct Backend {
    const char* name;
    double goal;
};

/// From the best.
std::vector<Backend> runnable_backends(const Goals& goals) {
    std::vector<Backend> all{{"avx512", goals.avx512}, {"avx2", goals.avx2}, {"sse2", goals.sse2}, {"neon", 1}};
    std::erase_if(all, [](const Backend& backend) { return !use_backend(backend.name); });
    return all;
}

auto on_backend(const char* backend, Preparer prepare, std::size_t count) {
    return [=] {
        use_backend(backend);
        return prepare(count);
    };
}

class Copy final : public Workload {
public:
    explicit Copy(std::size_t bytes) : from_(bytes, 1), to_(bytes) {}

    void pass() override { std::memcpy(to_.data(), from_.data(), from_.size()); }
    [[nodiscard]] std::vector<float> results() const override { return {}; }

private:
    std::vector<char> from_;
    std::vector<char> to_;
};

}  // namespace

void enter_job(const char* name, const Goals& goals, Rows rows, const char* column, Role role, Preparer prepare) {
    const char* table = peers_are_native ? "Arrays, peers at -O3 -march=native" : "Arrays, peers at -O2";
    const auto enter_row = [&](const char* measure, const char* backend, double goal) {
        enter({table, name, measure, usual_count, {.at_least = goal}},
              {column, role, on_backend(backend, prepare, usual_count)});
    };
    if (rows != Rows::scalar) {
        for (const Backend& backend : runnable_backends(goals)) {
            enter_row(backend.name, backend.name, peers_are_native ? 1 : backend.goal);
            if (peers_are_native) break;
        }
    }
    if (rows == Rows::simd || peers_are_native) return;
    // A processor that gets the scalar back end has no intrinsics for the peers either, so only one row has a target.
    enter_row("scalar", "scalar", 0);
    if (rows != Rows::all_but_plain) enter_row("scalar, plain peers", "scalar", 0.9);
}

void enter_stream(const char* name, std::size_t bytes, Preparer prepare) {
    if (peers_are_native) return;
    constexpr std::size_t most = 10'000'000;
    const char* best = runnable_backends({}).front().name;
    for (std::size_t count = 10'000; count <= most; count *= 10) {
        // Only the longest arrays are out of every cache.
        const Target target{.at_least = count == most ? 1 / 1.5 : 0};
        const Row row{"Long arrays", name, std::to_string(count) + ", " + best, count, target};
        enter(row, {"raum", Role::subject, on_backend(best, prepare, count)});
        enter(row, {"memcpy", Role::yardstick, [=] { return std::make_unique<Copy>(count * bytes / 2); }});
    }
}

}  // namespace bench
