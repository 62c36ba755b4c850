#include "support/catch.hpp"

#include <raum/memory/buffer.hpp>

#include <utility>

using raum::detail::Buffer;

TEST_CASE("a Buffer keeps its items as it grows, and new ones are zero") {
    Buffer<std::size_t> squares;
    for (std::size_t i = 0; i < 100; ++i) squares.push_back(i * i);
    squares.resize(300);
    REQUIRE(squares.size() == 300);
    std::size_t sum = 0;
    for (std::size_t i = 0; i < 300; ++i) sum += squares[i];
    CHECK(sum == 99 * 100 * 199 / 6);
}

TEST_CASE("a copy of a Buffer has items of its own, and a move takes the same ones") {
    Buffer<int> first;
    first.push_back(7);
    Buffer<int> second = first;
    first[0] = 8;
    CHECK(second[0] == 7);

    const int* const items = first.data();
    second = std::move(first);
    CHECK(second.data() == items);
    const Buffer<int> none;
    second = none;
    CHECK(second.empty());
}
