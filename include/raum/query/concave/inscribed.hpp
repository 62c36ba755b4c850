/// @file
/// A polygon inside a convex shape in 2D, which is brought closer to it where that matters.
#pragma once

#include <raum/geometry/polygon_view.hpp>
#include <raum/query/convex/proxy.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Its corners are on the shape's outline, counterclockwise.
template <Floating T>
class InscribedPolygon {
public:
    /// It is the shape itself if that has few corners. A point that is within `slack` of it adds nothing.
    constexpr InscribedPolygon(const Proxy<T>& shape, double slack) noexcept : shape_(&shape), slack_(slack) {
        const Vec2d axis = shape.half.x < shape.half.y ? Vec2d::unit_y() : Vec2d::unit_x();
        corners_[0] = farthest(axis);
        corners_[1] = farthest(-axis);
        // Each pass tries to raise a corner on every side that it began with.
        for (std::size_t before = 0; before < count_ && 2 * count_ <= first_count;) {
            before = count_;
            for (std::size_t side = before; side-- > 0;) raise_highest(side);
        }
    }

    RAUM_FAST PolygonView<double> view() const noexcept { return {{corners_, count_}}; }

    /// Adds a point of the shape's outline, and tells whether it was new and there was room.
    constexpr bool add(const Vec2d& point) noexcept {
        std::size_t facing = 0;
        for (std::size_t side = 1; side < count_; ++side) {
            if (height_over(side, point) > height_over(facing, point)) facing = side;
        }
        if (!raise(facing, point)) return false;
        // If it is in the middle of an edge, these find the ends.
        raise_highest(facing + 1);
        raise_highest(facing);
        return true;
    }

private:
    static constexpr std::size_t first_count = 12;
    static constexpr std::size_t room = 64;

    RAUM_FUNC Vec2d farthest(const Vec2d& unit) const noexcept {
        return shape_->support({unit, 0}).xy() + unit * shape_->radius;
    }

    RAUM_FUNC Vec2d outward_of(std::size_t side) const noexcept {
        return normalize(perpendicular(corners_[side] - corners_[(side + 1) % count_]));
    }

    RAUM_FUNC double height_over(std::size_t side, const Vec2d& point) const noexcept {
        return dot(point - corners_[side], outward_of(side));
    }

    constexpr bool raise(std::size_t side, const Vec2d& point) noexcept {
        if (count_ == room || !(height_over(side, point) > slack_)) return false;
        for (std::size_t i = count_++; i > side + 1; --i) corners_[i] = corners_[i - 1];
        corners_[side + 1] = point;
        return true;
    }

    constexpr void raise_highest(std::size_t side) noexcept {
        const Vec2d outward = outward_of(side);
        if (outward != Vec2d::zero()) raise(side, farthest(outward));
    }

    const Proxy<T>* shape_;
    double slack_;
    Vec2d corners_[room]{};
    std::size_t count_ = 2;
};

}  // namespace raum::detail::inline RAUM_ISA
