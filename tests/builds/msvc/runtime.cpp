// What an object for Microsoft's ABI needs beside MinGW's C library.
#include <cstdlib>
#include <malloc.h>
#include <new>

extern "C" {
int _fltused = 0;
}

void* operator new(std::size_t size, std::align_val_t alignment) {
    void* const block = _aligned_malloc(size, static_cast<std::size_t>(alignment));
    if (block == nullptr) std::abort();
    return block;
}

void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
    _aligned_free(block);
}
