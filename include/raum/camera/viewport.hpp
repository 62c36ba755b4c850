/// @file
/// The rectangle of pixels that a camera draws to.
#pragma once

#include <raum/core/modular.hpp>
#include <raum/core/vec_operators.hpp>

namespace raum {

/// A rectangle of pixels. In every convention the origin is at the top left and y points down, and the centre of the
/// first pixel is (0.5, 0.5).
template <Floating T>
struct Viewport {
    using Scalar = T;  ///< The number type.

    T x;       ///< The left edge.
    T y;       ///< The top edge.
    T width;   ///< The width.
    T height;  ///< The height.

    /// Leaves the fields unset; `Viewportf{}` is zero.
    RAUM_INLINE Viewport() = default;

    /// From numbers of any type.
    template <detail::Single X, detail::Single Y, detail::Single Width, detail::Single Height>
    RAUM_INLINE constexpr Viewport(X left, Y top, Width across, Height down) noexcept
        : x(detail::round_to<T>(left)), y(detail::round_to<T>(top)), width(detail::round_to<T>(across)),
          height(detail::round_to<T>(down)) {}

    /// Converts the precision.
    template <Floating U>
    RAUM_INLINE constexpr explicit Viewport(const Viewport<U>& other) noexcept
        : Viewport(other.x, other.y, other.width, other.height) {}

    /// Width over height, for `perspective`. An empty viewport, as of a minimised window, gives 1.
    RAUM_FAST T aspect() const noexcept { return width == 0 || height == 0 ? 1 : width / height; }

    /// Compares the fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const Viewport&) const noexcept = default;
};

}  // namespace raum

namespace raum::inline RAUM_ISA {

/// The pixel at `uv`, which runs from (0, 0) at the top left to (1, 1) at the bottom right.
template <Floating T>
RAUM_FAST Vec2<T> to_pixels(const Viewport<T>& viewport, const Vec2<T>& uv) noexcept {
    return Vec2<T>{viewport.x, viewport.y} + uv * Vec2<T>{viewport.width, viewport.height};
}

}  // namespace raum::inline RAUM_ISA
