/// @file
/// The number type of a value that may itself be a number.
#pragma once

#include <raum/base/traits.hpp>

namespace raum::detail {

template <class X>
struct ScalarIn {
    using Type = typename X::Scalar;
};
template <Floating X>
struct ScalarIn<X> {
    using Type = X;
};

}  // namespace raum::detail
