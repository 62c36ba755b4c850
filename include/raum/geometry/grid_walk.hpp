/// @file
/// The cells of a grid that a ray passes through.
#pragma once

#include <raum/core/vec_length.hpp>
#include <raum/geometry/ray.hpp>
#include <raum/geometry/visitor.hpp>

namespace raum::inline RAUM_ISA {

/// Calls `visit(cell, t)` for each cell that the ray enters with 0 <= t <= t_max, in order, from the one that holds its
/// origin. Each shares a side with the one before. The walk ends if `visit` returns false, or at the limit of `int`.
///
/// Cell (0, 0, 0) spans 0 to `cell_size`, which is a positive number or one for each axis. NaN visits nothing.
// Amanatides and Woo, "A Fast Voxel Traversal Algorithm for Ray Tracing", 1987.
template <Floating T, int N, detail::Beside<T, N> Size = Vec<T, N>, detail::Visitor<Vec<int, N>, T> Visit>
constexpr void for_each_cell(const Ray<T, N>& ray, const Size& cell_size, detail::Given<T> t_max,
                             Visit&& visit) noexcept(noexcept(visit(Vec<int, N>{}, T{}))) {
    using Wide = Vec<double, N>;
    const Wide size(detail::spread<T, N>(cell_size));
    RAUM_ASSERT(none_of(is_less_or_equal(size, 0)), "for_each_cell: cell_size must be positive");
    if (!is_finite(ray) || !is_finite(size) || !(min_component(size) > 0) || !(t_max >= 0)) return;
    const Wide origin(ray.origin);
    const Wide direction(ray.direction);
    Wide cell = floor(origin / size);

    // Each crossing comes from the cell's index, so that no error adds up along the way.
    const auto exit_along = [&](int axis) {
        const double wall = detail::mul(cell[axis] + (direction[axis] > 0 ? 1 : 0), size[axis]);
        return detail::divide_or(wall - origin[axis], direction[axis], detail::largest<double>);
    };
    Wide exits;
    for (int axis = 0; axis < N; ++axis) exits[axis] = exit_along(axis);
    const double limit = component_min(static_cast<double>(t_max), static_cast<double>(detail::largest<T>) / 2);
    for (double t = 0; t <= limit && min_component(cell) >= INT32_MIN && max_component(cell) <= INT32_MAX;) {
        if (!detail::goes_on(visit, Vec<int, N>(cell), static_cast<T>(t))) return;
        int axis = exits.y < exits.x ? 1 : 0;
        if (exits[N - 1] < exits[axis]) axis = N - 1;
        t = component_max(t, exits[axis]);
        cell[axis] += sign(direction[axis]);
        exits[axis] = exit_along(axis);
    }
}

}  // namespace raum::inline RAUM_ISA
