// This program's operator new keeps count, for each thread.
#pragma once

#include <cstddef>

namespace raum::test {

struct HeapUse {
    std::size_t allocations;  ///< So far.
    std::size_t bytes;        ///< Allocated less freed, modulo the range of the type.
};

[[nodiscard]] HeapUse heap_use();

/// Makes this thread's aligned operator new throw std::bad_alloc once, after it has served `count` more calls. A
/// negative count calls that off.
void fail_after(int count);

}  // namespace raum::test
