// Prints one hash for each area of the library. See docs/determinism.md.
#include "areas.hpp"

#include <raum/arrays/dispatch.hpp>

#include <algorithm>
#include <chrono>
#include <cinttypes>
#include <cstdio>
#include <string>
#include <string_view>

namespace raum::test {
namespace {

struct Area {
    const char* name;
    void (*run)(const Inputs&, Digest&);
    bool is_dispatched = false;
};

constexpr Area areas[] = {
    {"scalars", run_scalars},       {"vectors", run_vectors}, {"matrices", run_matrices}, {"rotations", run_rotations},
    {"shapes", run_shapes},         {"rays", run_rays},       {"pairs", run_pairs},       {"cameras", run_cameras},
    {"packing", run_packing},       {"turning", run_turning}, {"sampling", run_sampling}, {"packs", run_packs},
    {"batch", run_batch, true},     {"mesh", run_mesh, true}, {"tree", run_tree, true},   {"motion", run_motion},
    {"simulation", run_simulation},
};

Inputs make_inputs(std::initializer_list<Numbers> kinds) {
    Inputs inputs;
    for (const Numbers kind : kinds) {
        for (const auto& in : make_cases<float>(kind, 420)) inputs.floats.push_back(in);
        for (const auto& in : make_cases<double>(kind, 420)) inputs.doubles.push_back(in);
    }
    return inputs;
}

std::uint64_t hash_of(const Area& area, const Inputs& inputs, Digest::Mode mode) {
    Digest digest(mode);
    area.run(inputs, digest);
    return digest.hash();
}

/// Tells whether all back ends that can run here agree.
bool print_hashes(Digest::Mode mode) {
    const Inputs inputs =
        make_inputs({Numbers::ordinary, Numbers::whole, Numbers::scaled, Numbers::mixed, Numbers::special});
    const std::string best = batch::active_backend();
    std::fprintf(stderr, "single values on %s, arrays up to %s\n", simd_backend(), best.c_str());
    bool agree = true;
    for (const Area& area : areas) {
        const std::uint64_t hash = hash_of(area, inputs, mode);
        std::printf("%-10s %016" PRIx64 "\n", area.name, hash);
        if (!area.is_dispatched) continue;
        for (const char* backend : {"scalar", "sse2", "avx2", "neon", "wasm"}) {
            if (backend == best || !batch::use_backend(backend)) continue;
            if (hash_of(area, inputs, Digest::Mode::hash) == hash) continue;
            std::fprintf(stderr, "%s differs between %s and %s\n", area.name, backend, best.c_str());
            agree = false;
        }
        batch::use_backend(best);
    }
    return agree;
}

/// The least time of several runs on ordinary numbers, in microseconds, without the hashing.
void print_times() {
    using Clock = std::chrono::steady_clock;
    const Inputs inputs = make_inputs({Numbers::ordinary});
    for (const Area& area : areas) {
        auto least = Clock::duration::max();
        for (const auto first = Clock::now(); Clock::now() - first < std::chrono::milliseconds(20);) {
            const auto start = Clock::now();
            hash_of(area, inputs, Digest::Mode::ignore);
            least = std::min(least, Clock::now() - start);
        }
        std::printf("%-10s %.2f\n", area.name, std::chrono::duration<double, std::micro>(least).count());
    }
}

}  // namespace
}  // namespace raum::test

int main(int count, char** arguments) {
    using raum::test::Digest;
    const std::string_view option = count > 1 ? arguments[1] : "";
    if (count > 2 || (count == 2 && option != "--trace" && option != "--time")) {
        std::fputs("usage: hashes [--trace | --time]\n", stderr);
        return 2;
    }
    if (option == "--time") {
        raum::test::print_times();
        return 0;
    }
    return raum::test::print_hashes(option == "--trace" ? Digest::Mode::trace : Digest::Mode::hash) ? 0 : 1;
}
