/// @file
/// The callbacks of the `for_each_` functions, which may stop them.
#pragma once

#include <raum/base.hpp>

namespace raum::detail {

/// A function of these arguments that gives nothing, or false to stop.
template <class F, class... Arguments>
concept Visitor = requires(F& visit, const Arguments&... arguments) {
    { visit(arguments...) } -> OneOf<void, bool>;
};

}  // namespace raum::detail

namespace raum::detail::inline RAUM_ISA {

/// Calls a visitor, and tells whether it wants more. One that returns nothing always does.
template <class... Arguments, Visitor<Arguments...> F>
RAUM_FAST bool wants_more(F& visit, const Arguments&... arguments) {
    if constexpr (is_same<decltype(visit(arguments...)), bool>) {
        return visit(arguments...);
    } else {
        visit(arguments...);
        return true;
    }
}

}  // namespace raum::detail::inline RAUM_ISA
