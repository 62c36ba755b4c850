/// @file
/// The cells of a grid that a ray passes through.
#pragma once

#include <raum/core/vec_length.hpp>
#include <raum/core/vec_masks.hpp>
#include <raum/core/yielding.hpp>
#include <raum/geometry/ray.hpp>
#include <raum/geometry/visitor.hpp>

namespace raum::detail::inline RAUM_ISA {

// Amanatides and Woo, "A Fast Voxel Traversal Algorithm for Ray Tracing", 1987.
template <OneOf<int, std::int64_t> Int, Floating T, int N, Visitor<Vec<Int, N>, T> Visit>
RAUM_INLINE constexpr void walk_cells(const Ray<T, N>& ray, const Vec<T, N>& cell_size, T t_max, Visit& visit) {
    using Wide = Vec<double, N>;
    const Wide size(cell_size);
    RAUM_ASSERT(none_of(is_less_or_equal(size, 0)), "for_each_cell: cell_size must be positive");
    if (!is_finite(ray) || !is_finite(size) || !(min_component(size) > 0) || !(t_max >= 0)) return;
    const Wide origin(ray.origin);
    const Wide direction(ray.direction);
    const Wide start = floor(origin / size);
    // A double can count the walls up to 2^53.
    constexpr auto highest = static_cast<Int>(sizeof(Int) == 4 ? INT32_MAX : (std::int64_t{1} << 53) - 1);
    constexpr Int lowest = -highest - 1;
    if (min_component(start) < double{lowest} || max_component(start) > double{highest}) return;
    Vec<Int, N> cell(start);
    const Vec<Int, N> step = select(is_less(-direction, 0), Vec<Int, N>::one(), -Vec<Int, N>::one());

    // Each crossing comes from the index of its wall, so that no error adds up along the way.
    Wide walls = start + Wide(component_max(step, 0));
    const auto to_wall = [&](int axis) RAUM_LAMBDA { return mul(walls[axis], size[axis]) - origin[axis]; };
    const auto first_exit = [&](int axis)
                                RAUM_LAMBDA { return divide_or(to_wall(axis), direction[axis], largest<double>); };
    Wide exits;
    exits.x = first_exit(0);
    exits.y = first_exit(1);
    exits[N - 1] = first_exit(N - 1);

    const double limit = component_min(static_cast<double>(t_max), static_cast<double>(largest<T>) / 2);
    double t = 0;
    // Each call names its axis by a constant, which lets the vectors stay in registers.
    const auto cross_wall = [&](int axis) RAUM_LAMBDA {
        if (exits[axis] > limit || cell[axis] == (step[axis] > 0 ? highest : lowest)) return false;
        t = component_max(t, exits[axis]);
        cell[axis] += step[axis];
        walls[axis] += static_cast<double>(step[axis]);
        exits[axis] = to_wall(axis) / direction[axis];
        return true;
    };
    while (wants_more(visit, cell, round_to<T>(t))) {
        const bool crossed = exits[N - 1] < component_min(exits.x, exits.y) ? cross_wall(N - 1)
                             : exits.y < exits.x                            ? cross_wall(1)
                                                                            : cross_wall(0);
        if (!crossed) return;
    }
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Calls `visit(cell, t)` for each cell that the ray enters with 0 <= t <= t_max, in order, from the one that holds its
/// origin. Each shares a side with the one before. The walk ends if `visit` returns false, or at the limit of `int`.
///
/// Cell (0, 0, 0) spans 0 to `cell_size`, which is a positive number or one for each axis. NaN visits nothing.
template <Floating T, int N, detail::Beside<T, N> Size = Vec<T, N>, detail::Visitor<Vec<int, N>, T> Visit>
constexpr void for_each_cell(const Ray<T, N>& ray, const Size& cell_size, detail::Given<T> t_max,
                             Visit&& visit) noexcept(noexcept(visit(Vec<int, N>{}, T{}))) {
    detail::walk_cells<int>(ray, detail::spread<T, N>(cell_size), t_max, visit);
}

/// `for_each_cell` with cells of `std::int64_t`. The walk ends at 2^53 cells from the origin.
template <Floating T, int N, detail::Beside<T, N> Size = Vec<T, N>, detail::Visitor<Vec<std::int64_t, N>, T> Visit>
constexpr void for_each_cell64(const Ray<T, N>& ray, const Size& cell_size, detail::Yielding<T> t_max,
                               Visit&& visit) noexcept(noexcept(visit(Vec<std::int64_t, N>{}, T{}))) {
    detail::walk_cells<std::int64_t>(ray, detail::spread<T, N>(cell_size), t_max.value, visit);
}

}  // namespace raum::inline RAUM_ISA
