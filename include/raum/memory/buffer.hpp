/// @file
/// The growing array in which meshes, hulls and trees are stored.
#pragma once

#include <raum/memory/large_pages.hpp>

#include <cstring>
#include <type_traits>

namespace raum::detail {

/// The part of `std::vector` that raum needs, always inlined. The linker shares a vector's members among all files,
/// so a file that must run anywhere could get those that were compiled for AVX.
template <class T>
    requires std::is_trivially_copyable_v<T>
class Buffer {
public:
    RAUM_INLINE Buffer() noexcept = default;
    RAUM_INLINE Buffer(const Buffer& other) { copy_with_room(other, other.size_); }
    RAUM_INLINE Buffer(Buffer&& other) noexcept { take(other); }
    RAUM_INLINE Buffer& operator=(const Buffer& other) {
        if (this != &other) copy_with_room(other, other.size_);
        return *this;
    }
    RAUM_INLINE Buffer& operator=(Buffer&& other) noexcept {
        if (this != &other) take(other);
        return *this;
    }
    RAUM_INLINE ~Buffer() { release(); }

    [[nodiscard]] RAUM_INLINE std::size_t size() const noexcept { return size_; }
    [[nodiscard]] RAUM_INLINE std::size_t capacity() const noexcept { return capacity_; }
    [[nodiscard]] RAUM_INLINE bool empty() const noexcept { return size_ == 0; }
    [[nodiscard]] RAUM_INLINE T* data() noexcept { return items_; }
    [[nodiscard]] RAUM_INLINE const T* data() const noexcept { return items_; }
    [[nodiscard]] RAUM_INLINE T& operator[](std::size_t i) noexcept { return items_[i]; }
    [[nodiscard]] RAUM_INLINE const T& operator[](std::size_t i) const noexcept { return items_[i]; }

    RAUM_INLINE void reserve(std::size_t count) {
        if (count > capacity_) copy_with_room(*this, count);
    }

    /// New items are all zero bits.
    RAUM_INLINE void resize(std::size_t count) {
        reserve(count);
        if (count > size_) std::memset(static_cast<void*>(items_ + size_), 0, (count - size_) * sizeof(T));
        size_ = count;
    }

    /// `item` must not be one of its own.
    RAUM_INLINE void push_back(const T& item) {
        if (size_ == capacity_) reserve(2 * size_ + 1);
        items_[size_++] = item;
    }

private:
    RAUM_INLINE void copy_with_room(const Buffer& source, std::size_t room) {
        T* const fresh = room == 0 ? nullptr : LargePages<T>::allocate(room);
        if (fresh != nullptr && source.size_ != 0) std::memcpy(fresh, source.items_, source.size_ * sizeof(T));
        release();
        items_ = fresh;
        size_ = source.size_;
        capacity_ = room;
    }

    RAUM_INLINE void take(Buffer& other) noexcept {
        release();
        items_ = other.items_;
        size_ = other.size_;
        capacity_ = other.capacity_;
        other.items_ = nullptr;
        other.size_ = other.capacity_ = 0;
    }

    RAUM_INLINE void release() noexcept {
        if (items_ != nullptr) LargePages<T>::deallocate(items_, capacity_);
    }

    T* items_ = nullptr;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

}  // namespace raum::detail
