// A benchmark of one operation: its signature in raum's types, its data, and a lambda for each contender.
#pragma once

#include "harness/library.hpp"
#include "harness/loops.hpp"
#include "harness/registry.hpp"
#include "harness/samples.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace bench {

enum class Link : unsigned char { none, feedback, address };

/// What a case measures, and what links one operation to the next for its latency.
struct Timing {
    bool throughput = true;
    Link link = Link::none;
    int component = 0;
};

/// Each result is the next first operand. The samples must keep such a chain finite and normal.
inline constexpr Timing chained{.link = Link::feedback};
/// For any signature: the next operands are loaded only when that scalar of the result is ready.
constexpr Timing awaiting(int component) {
    return {.link = Link::address, .component = component};
}
inline constexpr Timing throughput_only{};
inline constexpr Timing latency_only{.throughput = false, .link = Link::feedback};

/// The operands and results of one contender, in its library's types, timed by the loop that `How` names.
template <Library L, Timing How, std::default_initializable F, std::size_t Count, Plain Result, Plain... Operands>
class ArrayWorkload final : public Workload {
public:
    explicit ArrayWorkload(Sampler<Operands>... samplers) {
        for (std::size_t i = 0; i < Count; ++i) {
            Random random(i);
            std::apply([&](Array<Operands>&... in) { ((in.items[i] = to_native<L>(samplers(random))), ...); }, in_);
        }
    }

    void pass() override {
        std::apply([this](const Array<Operands>&... in) { run(out_.items.data(), in.items.data()...); }, in_);
    }

    [[nodiscard]] std::vector<float> results() const override {
        constexpr std::size_t width = component_count<Result>;
        std::vector<float> scalars((How.link == Link::feedback ? 1 : Count) * width);
        for (std::size_t i = 0; i < scalars.size(); ++i) {
            scalars[i] = L::component(out_.items[i / width], static_cast<int>(i % width));
        }
        return scalars;
    }

private:
    template <Plain T>
    struct alignas(64) Array {
        std::array<Native<L, T>, Count> items;
    };

    template <Value First, Value... Rest>
    void run(Native<L, Result>* out, const First* first, const Rest*... rest) {
        if constexpr (How.link == Link::none) {
            map_loop<F>(count_, out, first, rest...);
        } else if constexpr (How.link == Link::address) {
            address_loop<F, How.component, L>(count_, out, first, rest...);
        } else {
            feedback_loop<F>(count_, out, first + wait_, rest...);
            wait_ = zero_after(L::component(*out, 0));  // or one pass would overlap the next
        }
    }

    alignas(4096) Array<Result> out_;  // every contender's data falls on the same cache sets
    std::tuple<Array<Operands>...> in_;
    std::size_t count_ = Count;  // a length that the compiler does not know, as in most programs
    std::size_t wait_ = 0;
};

template <class Signature, Timing How = chained>
    requires std::is_function_v<Signature>
class Case;

template <Plain Result, Plain... Operands, Timing How>
class Case<Result(Operands...), How> {
public:
    Case(const char* table, const char* name, Sampler<Operands>... samplers, Target target = {},
         Agreement agreement = {})
        : table_(table), name_(name), target_(target), agreement_(agreement), samplers_(samplers...) {}

    // NOLINTBEGIN(modernize-use-nodiscard): the last call of a chain has no use for the result

    /// raum's way. In the scalar pass it is the column of the scalar back end.
    template <std::default_initializable F>
    const Case& raum(F /*operation*/) const {
        return scalar_pass ? add<Raum, F>("raum scalar", Role::alternative) : add<Raum, F>("raum", Role::subject);
    }

    /// Another way to write it with raum's types.
    template <std::default_initializable F>
    const Case& alternative(const char* column, F /*operation*/) const {
        if constexpr (!scalar_pass) add<Raum, F>(column, Role::alternative);
        return *this;
    }

    /// A peer's way, timed with each of `Libraries`. Of several ways in one library, the fastest counts.
    template <std::default_initializable F, Library... Libraries>
    const Case& peer(Peer<Libraries...> /*peer*/, F /*operation*/) const {
        if constexpr (!scalar_pass) (add<Libraries, F>(Libraries::name, Role::peer), ...);
        return *this;
    }

    // NOLINTEND(modernize-use-nodiscard)

private:
    /// An even count whose arrays fit a 32 KiB cache, also where a peer pads its vectors.
    static constexpr std::size_t count =
        std::min<std::size_t>(10240 / (sizeof(Result) + ... + sizeof(Operands)), 256) * 2;

    template <Library L, std::default_initializable F>
    const Case& add(const char* column, Role role) const {
        if constexpr (How.throughput) {
            enter({table_, name_, "throughput", count, target_, agreement_},
                  {column, role, preparer<L, throughput_only, F>()});
        }
        if constexpr (How.link != Link::none) {
            const char* measure = How.link == Link::feedback ? "latency" : "latency + load";
            enter({table_, name_, measure, count, target_, agreement_}, {column, role, preparer<L, How, F>()});
        }
        return *this;
    }

    template <Library L, Timing Loop, std::default_initializable F>
    [[nodiscard]] auto preparer() const {
        return [samplers = samplers_] {
            using Arrays = ArrayWorkload<L, Loop, F, count, Result, Operands...>;
            return std::unique_ptr<Workload>(
                std::apply([](Sampler<Operands>... each) { return new Arrays(each...); }, samplers));
        };
    }

    const char* table_;
    const char* name_;
    Target target_;
    Agreement agreement_;
    std::tuple<Sampler<Operands>...> samplers_;
};

template <class Signature>
    requires std::is_function_v<Signature>
using Throughput = Case<Signature, throughput_only>;

}  // namespace bench
