// One contender's arrays for a job, and the rows in which it is timed.
#pragma once

#include "batch/jobs.hpp"
#include "harness/registry.hpp"

#include <algorithm>

namespace bench {

inline constexpr std::size_t usual_count = 1000;

/// Makes a contender's arrays, for that many elements.
using Preparer = std::unique_ptr<Workload> (*)(std::size_t count);

/// The rows in which a contender stands.
enum class Rows : unsigned char {
    simd,    ///< of each SIMD back end that can run; if the peers are native, only of the best
    scalar,  ///< of the scalar back end: beside all peers, and beside those without intrinsics
    all,
    all_but_plain
};

void enter_job(const char* name, const Goals& goals, Rows rows, const char* column, Role role, Preparer prepare);

/// Enters raum in rows of growing size, beside a `memcpy` that reads and writes `bytes` in all for each element.
void enter_stream(const char* name, std::size_t bytes, Preparer prepare);

/// Whether this program's peers are built with -O3 -march=native.
extern const bool peers_are_native;

template <Value V, Value Q>
struct PlainPose {
    V translation;
    Q rotation;
};

/// A scalar of a peer's pose or transform, counted as in raum's.
template <Library L, Value Parts>
float component_of_parts(const Parts& parts, int index) {
    if constexpr (requires { parts.scale; }) {
        if (index >= 7) return L::component(parts.scale, index - 7);
    }
    return index < 3 ? L::component(parts.translation, index) : L::component(parts.rotation, index - 3);
}

template <Library L, Value T>
auto to_element(const T& value) {
    if constexpr (std::integral<T> || std::same_as<T, Joints> || std::same_as<T, Vertex> || std::same_as<L, Raum>) {
        return value;
    } else if constexpr (std::same_as<T, raum::Aabbf>) {
        return std::array{L::from(value.min), L::from(value.max)};
    } else if constexpr (std::same_as<T, raum::DualQuatf>) {
        return std::array{L::from(value.real), L::from(value.dual)};
    } else if constexpr (std::same_as<T, raum::Posef>) {
        using Parts = PlainPose<decltype(L::from(value.translation)), decltype(L::from(value.rotation))>;
        return Parts{L::from(value.translation), L::from(value.rotation)};
    } else {
        return to_native<L>(value);
    }
}

template <Library L, Value T>
using Elements = std::vector<decltype(to_element<L>(std::declval<T>()))>;

// What is not timed is cold and not inlined, which makes it quicker to compile.

template <Library L, Value T>
[[gnu::cold, gnu::noinline]] Elements<L, T> elements_from(Supply<T> supply, std::size_t count) {
    if constexpr (std::same_as<Elements<L, T>, std::vector<T>>) {
        return supply(count);
    } else {
        const std::vector<T> values = supply(count);
        Elements<L, T> elements(values.size());
        for (std::size_t i = 0; i < values.size(); ++i) elements[i] = to_element<L>(values[i]);
        return elements;
    }
}

/// Ordinary vectors of a library's own types.
template <Library L, Value Result, Value... Operands>
class Arrays final : public Workload {
public:
    /// `F` takes the output and then the operands, and tells how many elements of the output count, unless all do.
    template <std::default_initializable F>
    static Workload* make(const Job<Result, Operands...>& job, std::size_t count) {
        return new Arrays(job, count, [](Elements<L, Result>& out, const Elements<L, Operands>&... in) {
            if constexpr (std::is_void_v<decltype(F{}(out, in...))>) {
                F{}(out, in...);
                return out.size();
            } else {
                return F{}(out, in...);
            }
        });
    }

    void pass() override {
        written_ = std::apply([this](const Elements<L, Operands>&... in) { return call_(out_, in...); }, in_);
    }

    [[nodiscard, gnu::cold]] std::vector<float> results() const override {
        // NOLINTNEXTLINE(bugprone-sizeof-expression): an integer result may be narrower than a float
        constexpr std::size_t width = std::integral<Result> ? 1 : sizeof(std::array<Result, 1>) / sizeof(float);
        std::vector<float> scalars(std::min(written_, usual_count) * width);
        for (std::size_t i = 0; i < scalars.size(); ++i) {
            if constexpr (std::integral<Result>) {
                scalars[i] = static_cast<float>(out_[i]);
            } else if constexpr (std::same_as<Result, Vertex>) {
                scalars[i] = Raum::component(out_[i / width], static_cast<int>(i % width));
            } else if constexpr (std::same_as<Result, raum::Aabbf> && !std::same_as<L, Raum>) {
                scalars[i] = L::component(out_[i / width][i / 3 % 2], static_cast<int>(i % 3));
            } else if constexpr (requires { out_[0].rotation; }) {
                scalars[i] = component_of_parts<L>(out_[i / width], static_cast<int>(i % width));
            } else {
                scalars[i] = L::component(out_[i / width], static_cast<int>(i % width));
            }
        }
        return scalars;
    }

private:
    using Call = std::size_t (*)(Elements<L, Result>&, const Elements<L, Operands>&...);

    [[gnu::cold, gnu::noinline]] Arrays(const Job<Result, Operands...>& job, std::size_t count, Call call)
        : in_(std::apply([count](Supply<Operands>... each) { return std::tuple{elements_from<L>(each, count)...}; },
                         job.supplies)),
          out_(count), call_(call) {}

    std::tuple<Elements<L, Operands>...> in_;
    Elements<L, Result> out_;
    Call call_;
    std::size_t written_ = 0;
};

template <const auto& TheJob, Library L, std::default_initializable F>
std::unique_ptr<Workload> prepare(std::size_t count) {
    return std::unique_ptr<Workload>([count]<Value... Types>(const Job<Types...>& job) -> Workload* {
        return Arrays<L, Types...>::template make<F>(job, count);
    }(TheJob));
}

}  // namespace bench
