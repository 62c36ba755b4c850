// Ways to vary a shape, and what must hold of any.
#pragma once

#include "support/components.hpp"
#include "support/exceptions.hpp"
#include "support/random.hpp"

#include <limits>

namespace raum::test {

template <std::floating_point T>
inline constexpr long double eps = std::numeric_limits<T>::epsilon();

/// The units of length between which no yes/no answer may change.
inline constexpr double units[] = {1, 0x1p-20, 0x1p20};

template <Flat V>
[[nodiscard]] V scaled(const V& value, double factor) {
    auto components = components_of(value);
    for (auto& component : components) component *= static_cast<ScalarType<V>>(factor);
    return from_components<V>(components);
}

/// Whether `query` is true of the value, and false with NaN in any one of its components.
template <Flat V, std::invocable<V> Query>
[[nodiscard]] bool nan_misses(const V& value, Query query) {
    for (std::size_t i = 0; i <= component_count<V>; ++i) {
        auto components = components_of(value);
        const bool intact = i == component_count<V>;
        if (!intact) components[i] = std::numeric_limits<ScalarType<V>>::quiet_NaN();
        if (static_cast<bool>(query(from_components<V>(components))) != intact) return false;
    }
    return true;
}

/// A vector or shape of whole coordinates in [-limit, limit], where exact ties are common.
template <Flat V>
[[nodiscard]] V on_grid(Random& random, int limit) {
    Components<V> components;
    for (auto& component : components) component = static_cast<ScalarType<V>>(random.integer(-limit, limit));
    return from_components<V>(components);
}

/// Whether `V` is `count` scalars and nothing else.
template <Flat V>
[[nodiscard]] constexpr bool is_plain(std::size_t count) {
    return std::is_standard_layout_v<V> && std::equality_comparable<V> && sizeof(V) == count * sizeof(ScalarType<V>) &&
           alignof(V) == alignof(ScalarType<V>);
}

}  // namespace raum::test
