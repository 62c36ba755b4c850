#pragma once

#include "inputs.hpp"

namespace raum::test {

/// One shape of each kind, from the numbers of a case.
template <Floating T, int N>
struct Figures {
    constexpr explicit Figures(const Case<T>& in)
        : p(in.template points<N>()), ray{p[7], p[6] / 4 - p[7]}, line{p[5], p[4]}, segment{p[0], p[4]},
          triangle{p[0], p[1], p[2]}, sphere{p[3], in.size}, capsule{p[5], p[6], in.size / 2},
          box{min(p[1], p[3]), max(p[1], p[3])}, turned_box{p[2], abs(p[4]), {}} {
        if constexpr (N == 3)
            turned_box.rotation = in.rotations[0];
        else
            turned_box.rotation = in.angles[0];
    }

    [[nodiscard]] constexpr HullView<T, N> hull() const { return {std::span(p).first(6)}; }

    std::array<Vec<T, N>, 8> p;
    Ray<T, N> ray;
    Line<T, N> line;
    Segment<T, N> segment;
    Triangle<T, N> triangle;
    Sphere<T, N> sphere;
    Capsule<T, N> capsule;
    Aabb<T, N> box;
    Obb<T, N> turned_box;
};

}  // namespace raum::test
