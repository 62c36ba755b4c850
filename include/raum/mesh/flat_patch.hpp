/// @file
/// The convex hull of triangles that lie in one plane, in a fixed amount of memory.
#pragma once

#include <raum/geometry/hull_view.hpp>
#include <raum/geometry/triangle.hpp>

namespace raum::detail::inline RAUM_ISA {

template <Floating T>
class FlatPatch {
public:
    explicit FlatPatch(const Vec3d& normal) noexcept : normal_(normal) {}

    /// False if the hull has too many corners.
    bool add(const Triangle<T>& triangle) noexcept {
        if (count_ + 3 > room) keep_hull();
        if (count_ + 3 > room) return false;
        points_[count_++] = triangle.a;
        points_[count_++] = triangle.b;
        points_[count_++] = triangle.c;
        return true;
    }

    [[nodiscard]] HullView<T> hull() const noexcept { return {std::span(points_, count_)}; }

private:
    static constexpr std::size_t room = 64;

    /// Gift wrapping (Jarvis, 1973), which moves each corner to the front as it finds it.
    void keep_hull() noexcept {
        std::size_t first = 0;
        for (std::size_t i = 1; i < count_; ++i) {
            if (distance_squared(at(i), at(0)) > distance_squared(at(first), at(0))) first = i;
        }
        exchange_values(points_[0], points_[first]);
        for (std::size_t found = 1; found < count_; ++found) {
            const Vec3d from = at(found - 1);
            std::size_t next = 0;
            for (std::size_t i = found; i < count_; ++i) {
                const double turn = triple_product(normal_, at(next) - from, at(i) - from);
                if (turn < 0 || (turn == 0 && distance_squared(at(i), from) > distance_squared(at(next), from)))
                    next = i;
            }
            if (next == 0)
                count_ = found;
            else
                exchange_values(points_[found], points_[next]);
        }
    }

    [[nodiscard]] Vec3d at(std::size_t i) const noexcept { return Vec3d(points_[i]); }

    Vec3d normal_;
    Vec3<T> points_[room];
    std::size_t count_ = 0;
};

}  // namespace raum::detail::inline RAUM_ISA
