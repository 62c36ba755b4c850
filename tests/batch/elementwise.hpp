// The checks for a kernel that makes each item of its output from the same item of its inputs.
#pragma once

#include "harness.hpp"
#include "support/random.hpp"

#include <raum/transform.hpp>

#include <cstring>
#include <limits>

namespace raum::test {

/// Bounds count these: the gap between 1 and the next float.
inline constexpr double eps = std::numeric_limits<float>::epsilon();

/// The bones of the palettes that skinning is tested with.
inline constexpr int bone_count = 61;

/// An ordinary item: components in [-1, 1], unit rotations, shares in [0, 1], joints in the palette.
template <Flat T>
T ordinary(Random& random) {
    if constexpr (std::same_as<T, Quatf>)
        return random.unit_vector<Quatf>();
    else if constexpr (std::same_as<T, Posef>)
        return {random.vector<Vec3f>(), ordinary<Quatf>(random)};
    else if constexpr (std::same_as<T, Transformf>)
        return {random.vector<Vec3f>(), ordinary<Quatf>(random), random.vector<Vec3f>()};
    else if constexpr (std::same_as<T, Aabbf>)
        return {random.vector<Vec3f>(-1, 0), random.vector<Vec3f>(0, 1)};
    else if constexpr (std::same_as<T, float>)
        return random.scalar<float>(0, 1);
    else if constexpr (std::integral<ScalarType<T>>)
        return random.vector<T>(0, bone_count - 1);
    else
        return random.vector<T>();
}

/// The largest magnitude in one item of each input, and in the expected result.
struct Sizes {
    double in[4];
    double result;
};

/// How far any component may be from that of the single-value function.
using Bound = double (*)(const Sizes&);

struct Input {
    Layout layout;
    bool is_float;
    void (*draw)(Random&, void* item);
};

struct Elementwise {
    const char* name;
    std::vector<Input> inputs;
    std::vector<Layout> outputs;
    std::function<void(const Array* in, const Array* out)> run;
    /// Reads one item of each input, and writes one of each output, end to end.
    std::function<void(const void* const* in, void* out)> single;
    Bound bound;
};

/// On every back end: that it is within the bound of the single-value function, for special items too, and that an
/// item's bits do not depend on its neighbours, the length, the address, a split, or working in place. That it touches
/// no other byte and allocates nothing. That wrong sizes and partial overlap stop it before it writes.
void check_elementwise(const Elementwise& kernel);

template <Flat T>
T item_at(const void* address) {
    T item;
    std::memcpy(static_cast<void*>(&item), address, sizeof(T));
    return item;
}

template <Viewed A>
inline constexpr Input input_of{A::layout, std::floating_point<ScalarType<typename A::Item>>,
                                [](Random& random, void* address) {
                                    const auto item = ordinary<typename A::Item>(random);
                                    std::memcpy(address, &item, sizeof(item));
                                }};

/// An array of `Vec4f` whose components are positive.
template <Viewed A>
struct AsWeights : A {};

template <Viewed A>
inline constexpr Input input_of<AsWeights<A>>{A::layout, true, [](Random& random, void* address) {
                                                  const Vec4f weights = random.vector<Vec4f>(0.01, 1);
                                                  std::memcpy(address, &weights, sizeof(weights));
                                              }};

/// A kernel from the arrays `In`. `whole` takes them and then the outputs; `single` takes one item of each.
template <Viewed... In>
struct From {
    template <Viewed... Out, Object Whole, std::invocable<typename In::Item...> Single>
    static void to(const char* name, Whole whole, Single single, Bound bound) {
        [&]<std::size_t... I, std::size_t... O>(std::index_sequence<I...>, std::index_sequence<O...>) {
            const auto run = [=](const Array* in, const Array* out) {
                whole(In::view(in[I])..., Out::view(out[O])...);
            };
            const auto one = [=](const void* const* in, void* out) {
                const auto result = single(item_at<typename In::Item>(in[I])...);
                static_assert(sizeof(result) == (sizeof(typename Out::Item) + ...));
                std::memcpy(out, &result, sizeof(result));
            };
            check_elementwise({name, {input_of<In>...}, {Out::layout...}, run, one, bound});
        }(std::index_sequence_for<In...>(), std::index_sequence_for<Out...>());
    }
};

}  // namespace raum::test
