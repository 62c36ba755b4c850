/// @file
/// The result of `manifold_between`.
#pragma once

#include <raum/core/record.hpp>
#include <raum/core/vec.hpp>

#include <span>

namespace raum {

/// One point of a `Manifold`.
template <Floating T, int N = 3>
struct ManifoldPoint {
    using Scalar = T;  ///< The number type.

    Vec<T, N> point;   ///< Halfway between the two surfaces.
    T depth;           ///< How far they overlap there, along the normal; negative across a gap.
    std::uint32_t id;  ///< It stays the same while the same corners, edges and faces touch.

    /// Compares the fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const ManifoldPoint&) const noexcept = default;
};

namespace detail {

/// The points of a manifold, by value. Those past the count are zero.
template <Floating T, int N>
struct ManifoldPoints {
    using Point = ManifoldPoint<T, N>;
    static constexpr int capacity = N == 2 ? 2 : 4;

    Point items[unsigned{capacity}]{};
    std::uint32_t count = 0;

    RAUM_FAST const Point* data() const noexcept { return items; }
    RAUM_FAST const Point* begin() const noexcept { return items; }
    RAUM_FAST const Point* end() const noexcept { return items + count; }
    RAUM_FAST std::size_t size() const noexcept { return count; }
    RAUM_FAST bool empty() const noexcept { return count == 0; }
    RAUM_FAST const Point& operator[](std::size_t index) const noexcept {
        RAUM_ASSERT(index < count, "Manifold: the index is out of range");
        return items[index];
    }
    [[nodiscard]] RAUM_INLINE bool operator==(const ManifoldPoints&) const noexcept = default;
};

struct ManifoldAccess;

}  // namespace detail

/// Where two shapes touch: a normal, and up to four points that span the patch, or two in 2D. With no points it is
/// false, and its normal is zero.
template <Floating T, int N = 3>
struct Manifold {
    using Scalar = T;  ///< The number type.

    Vec<T, N> normal{};  ///< The unit direction in which the first shape leaves the second soonest.

    /// Has no points.
    RAUM_INLINE Manifold() = default;

    /// The points, in no particular order.
    RAUM_FAST std::span<const ManifoldPoint<T, N>> points() const& noexcept { return {points_.items, points_.count}; }
    /// Those of a temporary come as a copy, so that a loop over them is safe.
    RAUM_FAST detail::ManifoldPoints<T, N> points() const&& noexcept { return points_; }

    /// Whether it has a point.
    RAUM_FAST explicit operator bool() const noexcept { return points_.count != 0; }

    /// Compares the normals, and the points in their order.
    [[nodiscard]] RAUM_INLINE bool operator==(const Manifold&) const noexcept = default;

private:
    friend detail::ManifoldAccess;

    RAUM_INLINE constexpr explicit Manifold(const ManifoldPoint<T, N>& none) noexcept
        requires(N == 3)
        : normal(none.point), points_{{none, none, none, none}, 0} {}

    detail::ManifoldPoints<T, N> points_{};
};

namespace detail {
struct ManifoldAccess {
    template <Floating T, int N>
    RAUM_FAST static ManifoldPoints<T, N>& points_of(Manifold<T, N>& manifold) noexcept {
        return manifold.points_;
    }

    /// One with no points. g++ would clear a constant with a string instruction, which takes as long as finding that
    /// two boxes are apart.
    template <Floating T>
    RAUM_FAST static Manifold<T> quickly_cleared() noexcept {
        ManifoldPoint<T> none{};  // NOLINT(misc-const-correctness)
        return Manifold<T>(none);
    }
};
}  // namespace detail

using Manifoldf = Manifold<float>;                 ///< A manifold in float.
using Manifoldd = Manifold<double>;                ///< A manifold in double.
using Manifold2f = Manifold<float, 2>;             ///< A manifold in 2D, in float.
using Manifold2d = Manifold<double, 2>;            ///< A manifold in 2D, in double.
using ManifoldPointf = ManifoldPoint<float>;       ///< A point of a manifold in float.
using ManifoldPointd = ManifoldPoint<double>;      ///< A point of a manifold in double.
using ManifoldPoint2f = ManifoldPoint<float, 2>;   ///< A point of a manifold in 2D, in float.
using ManifoldPoint2d = ManifoldPoint<double, 2>;  ///< A point of a manifold in 2D, in double.

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

#define RAUM_IN_N(Name) Name<T, N>
template <Floating T, int N>
RAUM_RECORD(RAUM_IN_N(ManifoldPoint), "ManifoldPoint", point, depth, id);
#undef RAUM_IN_N

template <Floating T, int N>
struct Record<Manifold<T, N>> {
    using Number = T;
    template <class Reader>
    static constexpr void read(const Manifold<T, N>& whole, const Reader& reader) {
        reader("Manifold", "normal, points", whole.normal, whole.points());
    }
};

}  // namespace raum::detail::inline RAUM_ISA
