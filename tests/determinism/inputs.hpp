#pragma once

#include <raum/raum.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace raum::test {

enum class Numbers : std::uint8_t {
    ordinary,  ///< Between -4 and 4.
    whole,     ///< From -2 to 2, with both zeros: shapes touch, and are flat or parallel.
    scaled,    ///< All very large or all very small: products overflow or are subnormal.
    mixed,     ///< Of any magnitude.
    special,   ///< Ordinary, with the odd infinity, NaN, largest or smallest number.
};

/// The arguments for one call of each function.
template <Floating T>
struct Case {
    std::array<T, 4> numbers;
    T share;  ///< In [0, 1], whatever the kind of the other numbers.
    T size;   ///< Not negative.
    std::array<Angle<T>, 3> angles;
    std::array<Vec4<T>, 8> vectors;
    std::array<Quat<T>, 2> rotations;

    template <int N>
    [[nodiscard]] constexpr std::array<Vec<T, N>, 8> points() const {
        std::array<Vec<T, N>, 8> result;
        for (std::size_t i = 0; i < result.size(); ++i) result[i] = Vec<T, N>::from_array(vectors[i].data());
        return result;
    }
};

/// Seeded cases. They are made without arithmetic that a compiler could change.
template <Floating T>
std::vector<Case<T>> make_cases(Numbers kind, int count);

struct Inputs {
    std::vector<Case<float>> floats;
    std::vector<Case<double>> doubles;
};

}  // namespace raum::test
