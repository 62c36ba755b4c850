#include "heap.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <new>

namespace {

thread_local raum::test::HeapUse use{};
thread_local int calls_before_failure = -1;

/// It is kept just before the memory.
struct Label {
    void* block;
    std::size_t size;
};

void* allocate(std::size_t size, std::align_val_t alignment = {}) noexcept {
    const std::size_t boundary = std::max<std::size_t>(static_cast<std::size_t>(alignment), 64);
    std::size_t room = size + boundary;
    const Label label{std::malloc(sizeof(Label) + room), size};  // Windows has no aligned_alloc.
    if (label.block == nullptr) std::abort();
    void* memory = static_cast<char*>(label.block) + sizeof(label);
    std::align(boundary, size, memory, room);
    std::memcpy(static_cast<char*>(memory) - sizeof(label), &label, sizeof(label));
    ++use.allocations;
    use.bytes += size;
    return memory;
}

void release(void* memory) noexcept {
    if (memory == nullptr) return;
    Label label{};
    std::memcpy(&label, static_cast<char*>(memory) - sizeof(label), sizeof(label));
    use.bytes -= label.size;
    std::free(label.block);
}

}  // namespace

raum::test::HeapUse raum::test::heap_use() {
    return use;
}

void raum::test::fail_after(int count) {
    calls_before_failure = count;
}

void* operator new(std::size_t size, std::align_val_t alignment) {
#ifdef __cpp_exceptions
    const int left = calls_before_failure;
    if (left >= 0) --calls_before_failure;
    if (left == 0) throw std::bad_alloc();
#endif
    return allocate(size, alignment);
}

// clang-format off
void* operator new(std::size_t size) { return allocate(size); }
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept { return allocate(size); }
void operator delete(void* memory) noexcept { release(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { release(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { release(memory); }
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept { release(memory); }
// clang-format on
