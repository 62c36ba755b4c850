/// @file
/// How a struct lists its fields, so that it is printed and hashed.
#pragma once

#include <raum/base.hpp>

namespace raum::detail::inline RAUM_ISA {

/// `Record<X>::read(x, f)` calls `f(name, "first, second", x.first, x.second)`.
template <class X>
struct Record;

/// `Enumerators<X>::names` lists the enumerators of an opt-in header's enum, which count from zero.
template <class X>
struct Enumerators {};

/// Follows `template <... T>`, and specialises `Record` for a struct of numbers of that type.
#define RAUM_RECORD(Type, name, ...)                                                                                   \
    struct Record<Type> {                                                                                              \
        using Number = T;                                                                                              \
        template <OneOf<Type> X, class Reader>                                                                         \
        static constexpr void read(const X& whole, const Reader& reader) {                                             \
            const auto& [__VA_ARGS__] = whole;                                                                         \
            reader(name, #__VA_ARGS__, __VA_ARGS__);                                                                   \
        }                                                                                                              \
    }

}  // namespace raum::detail::inline RAUM_ISA
