/// @file
/// An allocator that asks for large pages, where the system gives them on request. A ray reads a large tree all over,
/// and with small pages most of its reads first have to look their page up.
#pragma once

#include <raum/base/page_advice.hpp>

// A leak checker may define `new` as a macro, which would break the name of the operator.
#pragma push_macro("new")
#undef new

#include <cstddef>
#include <new>
#include <type_traits>

namespace raum::detail {

template <class T>
    requires std::is_trivially_copyable_v<T>
struct LargePages {
    static constexpr std::size_t page = std::size_t{2} << 20U;

    [[nodiscard]] RAUM_INLINE static T* allocate(std::size_t count) {
        void* const block = ::operator new(count * sizeof(T), alignment(count));
        if (count * sizeof(T) >= page) ask_for_large_pages(block, count * sizeof(T) / page * page);
        return static_cast<T*>(block);
    }

    RAUM_INLINE static void deallocate(T* block, std::size_t count) noexcept {
        ::operator delete(block, alignment(count));
    }

private:
    RAUM_INLINE static std::align_val_t alignment(std::size_t count) noexcept {
        return std::align_val_t{count * sizeof(T) >= page ? page : alignof(T)};
    }
};

}  // namespace raum::detail

#pragma pop_macro("new")
