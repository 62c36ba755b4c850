// How samples reach a library's own types, and how its results come back.
#pragma once

#include "harness/loops.hpp"

#include <raum/raum.hpp>

#include <array>
#include <bit>
#include <concepts>
#include <type_traits>

namespace bench {

/// A number, or a struct of only floats, only doubles or only integers.
template <class T>
concept Plain = std::is_trivially_copyable_v<T> && alignof(T) <= alignof(double);

/// What a result is compared in. Integers are compared byte by byte, so that the tolerance cannot hide their low bits.
template <Plain T>
using Component = std::conditional_t<std::has_unique_object_representations_v<T>, unsigned char,
                                     std::conditional_t<alignof(T) == alignof(double), double, float>>;

template <Plain T>
constexpr std::size_t component_count = sizeof(std::array<T, 1>) / sizeof(Component<T>);

/// `from` is overloaded on raum's types and gives the library's own; `component` reads a result.
template <class L>
concept Library = Reads<L, float> && requires {
    { L::name } -> std::convertible_to<const char*>;
    L::from(raum::Vec3f{});
};

/// A peer, as one `Library` for each family of types that it offers.
template <Library... Libraries>
struct Peer {};

struct Raum {
    static constexpr const char* name = "raum";

    template <Plain T>
    static T from(const T& value) {
        return value;
    }
    static float component(float value, int /*index*/) { return value; }
    template <Plain T>
    static float component(const T& value, int index) {
        const auto components = std::bit_cast<std::array<Component<T>, component_count<T>>>(value);
        return static_cast<float>(components[static_cast<std::size_t>(index)]);
    }
};

template <class T>
concept Arithmetic = std::is_arithmetic_v<T>;

/// What peers have in common: plain numbers, and angles in radians.
struct PlainScalars {
    template <Arithmetic T>
    static T from(T value) {
        return value;
    }
    template <std::floating_point T>
    static T from(raum::Angle<T> angle) {
        return angle.radians();
    }
    template <Arithmetic T>
    static float component(T value, int index) {
        return Raum::component(value, index);
    }
};

// For a library without a shape of its own: raum's fields, in that library's vectors.
template <Value V>
struct PlainRay {
    V origin, direction;
};
template <Value V>
struct PlainSegment {
    V a, b;
};
template <Value V>
struct PlainTriangle {
    V a, b, c;
};
template <Value V>
struct PlainSphere {
    V center;
    float radius;
};
template <Value V>
struct PlainPlane {
    V point, normal;
};

template <Value V, Value Q>
struct PlainTransform {
    V translation;
    Q rotation;
    V scale;
};
/// For a library that keeps an affine map in a 4×4 matrix, whose last row is no part of the result.
template <Value M>
struct PlainAffine {
    M matrix;
};

template <Library L, Plain T>
auto to_native(const T& value) {
    using V = decltype(L::from(raum::Vec3f{}));
    if constexpr (requires { L::from(value); }) {
        return L::from(value);
    } else if constexpr (std::same_as<T, raum::Rayf> || std::same_as<T, raum::Linef>) {
        return PlainRay<V>{L::from(value.origin), L::from(value.direction)};
    } else if constexpr (std::same_as<T, raum::Segmentf>) {
        return PlainSegment<V>{L::from(value.a), L::from(value.b)};
    } else if constexpr (std::same_as<T, raum::Trianglef>) {
        return PlainTriangle<V>{L::from(value.a), L::from(value.b), L::from(value.c)};
    } else if constexpr (std::same_as<T, raum::Spheref>) {
        return PlainSphere<V>{L::from(value.center), value.radius};
    } else if constexpr (std::same_as<T, raum::Transformf>) {
        using Q = decltype(L::from(value.rotation));
        return PlainTransform<V, Q>{L::from(value.translation), L::from(value.rotation), L::from(value.scale)};
    } else {
        static_assert(std::same_as<T, raum::Planef>, "this library needs a `from` for this type");
        return PlainPlane<V>{L::from(value.normal * -value.d), L::from(value.normal)};
    }
}

template <Library L, Plain T>
using Native = decltype(to_native<L>(std::declval<T>()));

}  // namespace bench
