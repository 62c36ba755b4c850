// The library under the macros of a system header, which the command line includes first.

// As in Microsoft's <windows.h>. MinGW's leaves these two out in C++.
#if defined(WITH_MIN_MAX)
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#endif
#if defined(WITH_NEW)
#define new new (1, __FILE__, __LINE__)
#endif
#if !defined(_WIN32)
#define small char
#define near
#define far
#endif

#include "tour.hpp"

#if !defined(near) || !defined(far) || (defined(WITH_MIN_MAX) && !(defined(min) && defined(max)))
#error "a macro of Windows is gone"
#endif
#if defined(X_PROTOCOL) && !(defined(Bool) && defined(None) && defined(Status) && defined(Convex) && defined(Always))
#error "a macro of Xlib is gone"
#endif

int main() {
    take_tour();
}
