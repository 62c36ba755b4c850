// The system's header of intrinsics, after raum's.
#include <raum/batch.hpp>

#include <intrin.h>

int main() {
    int words[4] = {};
    __cpuid(words, 1);
    return words[0] == 0 ? 1 : 0;
}
