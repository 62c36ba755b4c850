// The checks of the plain programs in this folder, which must build where Catch2 cannot.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <type_traits>

#define EXPECT(...) expect(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)

// These are static, so that files built with different flags share no code but raum's and the standard library's.
namespace {

inline void expect(bool holds, const char* condition, const char* file, int line) {
    if (holds) return;
    static_cast<void>(std::fprintf(stderr, "%s:%d: failed: %s\n", file, line, condition));
    std::exit(1);
}

/// `value`, unknown to the optimiser.
template <class T>
    requires std::is_trivially_copyable_v<T>
T hidden(T value) {
    const T* volatile place = &value;
    return *place;
}

}  // namespace
