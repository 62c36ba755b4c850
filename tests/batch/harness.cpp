#include "harness.hpp"
#include "child.hpp"
#include "support/catch.hpp"

#include <raum/arrays/dispatch.hpp>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>
#include <stdexcept>

#if RAUM_TEST_POSIX
#include <sys/mman.h>
#endif

namespace raum::test {
namespace {

std::size_t allocations = 0;

constexpr std::size_t room_size = 1U << 16U;  // A whole number of pages everywhere.
constexpr std::ptrdiff_t margin = 256;
constexpr char filler = 0x5a;

std::vector<char*> spare_rooms;

char* new_room() {
#if RAUM_TEST_POSIX
    void* const pages = mmap(nullptr, 3 * room_size, PROT_NONE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) throw std::bad_alloc();
    char* const room = static_cast<char*>(pages) + room_size;
    if (mprotect(room, room_size, PROT_READ | PROT_WRITE) != 0) throw std::bad_alloc();
    return room;
#else
    return new char[room_size];
#endif
}

/// An array and its margins, as far as its room reaches.
std::span<char> surroundings(char* room, char* start, std::size_t extent) {
    char* const end = start + extent;
    return {start - std::min(margin, start - room), end + std::min(margin, room + room_size - end)};
}

bool is_filler(const char* first, const char* last) {
    return first >= last ||
           (*first == filler && std::memcmp(first, first + 1, static_cast<std::size_t>(last - first - 1)) == 0);
}

}  // namespace

Array Array::part(std::size_t first, std::size_t size) const {
    Array result{{}, size, stride};
    for (std::size_t f = 0; f < std::size(starts) && starts[f] != nullptr; ++f) {
        result.starts[f] = starts[f] + first * stride;
    }
    return result;
}

Buffer::Buffer(Layout layout, std::size_t count, Place place, const void* items)
    : piece_size_(layout.kind == Kind::soa ? sizeof(float) : layout.item_size) {
    const bool is_strided = layout.kind == Kind::strided;
    array_.count = count;
    array_.stride = piece_size_ + (is_strided ? 5 : 0);
    extent_ = count == 0 ? 0 : (count - 1) * array_.stride + piece_size_;
    if (extent_ > room_size - margin) throw std::length_error("the array is too long for a Buffer");

    for (std::size_t f = 0; f < layout.item_size / piece_size_; ++f) {
        if (spare_rooms.empty()) spare_rooms.push_back(new_room());
        rooms_.push_back(spare_rooms.back());
        spare_rooms.pop_back();
        const std::size_t odd = (2 * ((count + f) % 8) + 1) * (is_strided ? 1 : sizeof(float));
        array_.starts[f] = rooms_[f] + (place == Place::front ? 0 : place == Place::odd ? odd : room_size - extent_);
        const std::span<char> bytes = surroundings(rooms_[f], array_.starts[f], extent_);
        std::memset(bytes.data(), filler, bytes.size());
    }
    if (items != nullptr) write(items);
}

Buffer::~Buffer() {
    spare_rooms.insert(spare_rooms.end(), rooms_.begin(), rooms_.end());
}

void Buffer::write(const void* items) {
    const char* next = static_cast<const char*>(items);
    for (std::size_t i = 0; i < array_.count; ++i) {
        for (std::size_t f = 0; f < rooms_.size(); ++f, next += piece_size_) {
            std::memcpy(array_.starts[f] + i * array_.stride, next, piece_size_);
        }
    }
}

void Buffer::read(void* items) const {
    char* next = static_cast<char*>(items);
    for (std::size_t i = 0; i < array_.count; ++i) {
        for (std::size_t f = 0; f < rooms_.size(); ++f, next += piece_size_) {
            std::memcpy(next, array_.starts[f] + i * array_.stride, piece_size_);
        }
    }
}

bool Buffer::is_intact() const {
    for (std::size_t f = 0; f < rooms_.size(); ++f) {
        const char* const start = array_.starts[f];
        const std::span<char> bytes = surroundings(rooms_[f], array_.starts[f], extent_);
        if (!is_filler(bytes.data(), start) || !is_filler(start + extent_, bytes.data() + bytes.size())) return false;
        for (std::size_t i = 1; i < array_.count && array_.stride != piece_size_; ++i) {
            if (!is_filler(start + (i - 1) * array_.stride + piece_size_, start + i * array_.stride)) return false;
        }
    }
    return true;
}

bool Buffer::holds(const void* items) const {
    if (array_.count == 0) return is_intact();
    std::vector<char> bytes(array_.count * rooms_.size() * piece_size_);
    read(bytes.data());
    return is_intact() && (items == nullptr ? is_filler(bytes.data(), bytes.data() + bytes.size())
                                            : std::memcmp(bytes.data(), items, bytes.size()) == 0);
}

void on_every_backend(const std::function<void()>& check) {
    // From the lowest, so that the best is left in use.
    for (const char* backend : {"scalar", "sse2", "neon", "avx2", "avx512"}) {
        if (!batch::use_backend(backend)) continue;
        CAPTURE(backend);
        REQUIRE(std::string(batch::active_backend()) == backend);
        check();
    }
}

void at_every_length(const std::function<void(std::size_t, Place)>& check) {
    for (std::size_t length = 0; length <= longest; ++length) {
        CAPTURE(length);
        for (const Place place : {Place::front, Place::back, Place::odd}) check(length, place);
    }
}

void without_allocating(const std::function<void()>& action) {
    const std::size_t before = allocations;
    action();
    if (allocations != before) FAIL("a kernel allocated");
}

void check_stops(const std::string& words, [[maybe_unused]] const std::function<void()>& action) {
#if RAUM_TEST_POSIX
    const std::string message = last_words([&] { static_cast<void>(assertion_from(action)); });
    CAPTURE(words, message);
    CHECK(message.find(words) != std::string::npos);
#else
    WARN("not checked without fork: " << words);
#endif
}

TEST_CASE("the harness sees an allocation, and a stray byte") {
    const std::size_t before = allocations;
    const Buffer buffer(AsStrided<float>::layout, 2, Place::odd);
    CHECK(allocations > before);
    for (const int offset : {-1, 4, 8, 13}) {
        CHECK(buffer.is_intact());
        buffer.array().starts[0][offset] = 0;
        CHECK_FALSE(buffer.is_intact());
        buffer.array().starts[0][offset] = filler;
    }
    buffer.array().starts[0][12] = 0;
    CHECK(buffer.is_intact());
    CHECK_FALSE(buffer.holds());
}

}  // namespace raum::test

[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++raum::test::allocations;
    return std::malloc(size == 0 ? 1 : size);
}

[[gnu::noinline]] void* operator new(std::size_t size) {
    void* const memory = operator new(size, std::nothrow);
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
