// What raum uses of Microsoft's header of this name.
#pragma once

#if defined(_M_X64)
inline void __cpuidex(int words[4], int leaf, int subleaf) {
    __asm__("cpuid" : "=a"(words[0]), "=b"(words[1]), "=c"(words[2]), "=d"(words[3]) : "0"(leaf), "2"(subleaf));
}
#else
inline void __prefetch(const void* address) {
    __builtin_prefetch(address);
}
#endif
