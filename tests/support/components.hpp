// Sees a scalar or a raum value as the array of scalars that it is, without calling any of raum's functions.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstring>
#include <limits>
#include <string>
#include <type_traits>

namespace raum::test {

template <class T>
concept Object = std::is_object_v<T>;

template <class T>
concept Arithmetic = Object<T> && std::is_arithmetic_v<T>;

/// To g++, `Sphere<float, 3>` is also a template of one argument, since the second has a default.
template <Object V>
inline constexpr bool has_value_argument = false;
template <template <class, auto, auto...> class V, Object T, auto N, auto... More>
inline constexpr bool has_value_argument<V<T, N, More...>> = true;

template <Object V>
struct ScalarOf {};
template <Arithmetic T>
struct ScalarOf<T> {
    using Type = T;
};
template <template <class> class V, Arithmetic T>
    requires(!has_value_argument<V<T>>)
struct ScalarOf<V<T>> {
    using Type = T;
};
template <template <class, auto, auto...> class V, Arithmetic T, auto N, auto... More>
struct ScalarOf<V<T, N, More...>> {
    using Type = T;
};
template <template <auto, class> class V, auto N, Arithmetic T>
struct ScalarOf<V<N, T>> {
    using Type = T;
};

/// A scalar, or an angle, vector, matrix or shape. An angle's one component is in degrees.
template <class V>
concept Flat =
    std::is_trivially_copyable_v<V> && requires { typename ScalarOf<V>::Type; } && !requires(V v) { v.has_value(); };

template <Flat V>
using ScalarType = typename ScalarOf<V>::Type;

template <Flat V>
inline constexpr std::size_t component_count = sizeof(V) / sizeof(ScalarType<V>);  // NOLINT(bugprone-sizeof-expression)

template <Flat V>
using Components = std::array<ScalarType<V>, component_count<V>>;

template <Flat V>
[[nodiscard]] Components<V> components_of(const V& value) {
    Components<V> components;
    std::memcpy(components.data(), &value, sizeof(components));
    return components;
}

template <Flat V>
[[nodiscard]] V from_components(const Components<V>& components) {
    V value;
    std::memcpy(static_cast<void*>(&value), components.data(), sizeof(V));
    return value;
}

/// A value of any type as long doubles, so that the code that compares and prints is compiled only once.
class WideValue {
public:
    template <Flat V>
    explicit WideValue(const V& value) : WideValue(components_of(value).data(), component_count<V>) {
        static_assert(component_count<V> <= capacity);
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] long double operator[](std::size_t i) const { return components_[i]; }
    [[nodiscard]] std::string text() const;

private:
    static constexpr std::size_t capacity = 32;

    template <Arithmetic T>
    [[gnu::noinline]] WideValue(const T* components, std::size_t count)
        : size_(count), digits_(std::floating_point<T> ? std::numeric_limits<T>::max_digits10 : 20) {
        for (std::size_t i = 0; i < count; ++i) components_[i] = static_cast<long double>(components[i]);
    }

    std::array<long double, capacity> components_;
    std::size_t size_;
    int digits_;
};

/// How Catch2 prints a type that it does not know, as in a failed CHECK(a == b).
template <Object V>
[[nodiscard]] std::string describe(const V& value) {
    if constexpr (std::is_enum_v<V>) {
        return std::to_string(static_cast<long long>(value));
    } else if constexpr (requires { value.has_value(), *value; }) {
        return value.has_value() ? describe(*value) : "nothing";
    } else if constexpr (requires { requires component_count<V> <= 32; }) {
        return WideValue(value).text();
    } else {
        return "{?}";
    }
}

}  // namespace raum::test
