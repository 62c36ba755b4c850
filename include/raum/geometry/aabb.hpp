/// @file
/// Boxes along the axes.
#pragma once

#include <raum/core/vec_length.hpp>
#include <raum/geometry/shapes.hpp>
#include <raum/transform/mat.hpp>

#include <array>

namespace raum {

/// A solid box along the axes, with its boundary. It is empty if `min` is above `max` on any axis.
template <Numeric T, int N>
struct Aabb {
    using Scalar = T;  ///< The number type.

    Vec<T, N> min;  ///< The lowest corner.
    Vec<T, N> max;  ///< The highest corner.

    /// The box that overlaps nothing, and is the identity of `merge`.
    RAUM_FAST static Aabb empty() noexcept {
        if constexpr (Real<T>) {
            return {Vec<T, N>::splat(T(detail::largest<T>)), Vec<T, N>::splat(T(-detail::largest<T>))};
        } else {
            constexpr T highest = static_cast<T>(~0ULL >> (64 - 8 * sizeof(T) + std::is_signed_v<T>));
            return {Vec<T, N>::splat(highest), ~Vec<T, N>::splat(highest)};
        }
    }

    /// The box that reaches `half_extents` to each side of `center`.
    RAUM_FAST static Aabb from_center(const Vec<T, N>& center, const Vec<T, N>& half_extents) noexcept {
        return {center - half_extents, center + half_extents};
    }

    /// Whether it has no point at all. A box of zero size has one.
    RAUM_FAST detail::MaskOf<T> is_empty() const noexcept {
        if constexpr (N == 2)
            return max.x < min.x || max.y < min.y;
        else
            return max.x < min.x || max.y < min.y || max.z < min.z;
    }

    /// Converts the number type with `static_cast`; an empty box stays empty.
    template <detail::Single U>
    RAUM_FAST RAUM_EXPLICIT operator Aabb<U, N>() const noexcept {
        return is_empty() ? Aabb<U, N>::empty() : Aabb<U, N>{Vec<U, N>(min), Vec<U, N>(max)};
    }

    /// Compares the fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const Aabb&) const noexcept = default;
};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

/// The corners of a box in two registers, whose last lanes mean nothing.
template <Floating T>
struct BoxQuads {
    using Q = FastestQuad<T>;

    Q low;
    Q high;

    /// Four floats in a row are one load.
    RAUM_FAST static BoxQuads of(const Aabb<T>& box) noexcept {
        return {Q::make(box.min.x, box.min.y, box.min.z, box.max.x),
                shuffle<1, 2, 3, 0>(Q::make(box.min.z, box.max.x, box.max.y, box.max.z))};
    }
    RAUM_FAST bool is_empty() const noexcept { return ((high < low).bits() & 0b111) != 0; }
    RAUM_FAST BoxQuads merged(const BoxQuads& b) const noexcept { return {low.smaller(b.low), high.larger(b.high)}; }
    /// The first four floats are one store.
    RAUM_FAST Aabb<T> box() const noexcept {
        const Vec4<T> front = to_vec4(shuffle<0, 1, 0, 2>(low, shuffle<2, 2, 0, 0>(low, high)));
        const Vec4<T> back = to_vec4(shuffle<1, 2, 1, 2>(high));
        return {front.xyz(), {front.w, back.x, back.y}};
    }
};

/// Whether `BoxQuads` are in hardware registers.
template <Single T, int N>
inline constexpr bool has_box_quads = has_native_quad<T> && N == 3;

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The lengths of the sides. An empty box gives zero. Here and in the area and the volume, integers widen as in `dot`.
template <detail::Single T, int N>
RAUM_FAST Vec<detail::Promoted<T>, N> size_of(const Aabb<T, N>& box) noexcept {
    if constexpr (detail::has_box_quads<T, N>) {
        if (!RAUM_CONSTANT_EVALUATED()) {
            const auto quads = detail::BoxQuads<T>::of(box);
            return RAUM_LIKELY(!quads.is_empty()) ? to_vec3(quads.high - quads.low) : Vec3<T>::zero();
        }
    }
    if (box.is_empty()) return {};
    if constexpr (Integral<T>) {
        const auto side = [](T low, T high) {
            return detail::without_overflow([](auto ends) { return ends.y - ends.x; }, Vec2<T>{low, high});
        };
        return detail::by_component(side, box.min, box.max);
    } else {
        return box.max - box.min;
    }
}

/// The centre; for integers, rounded down. An empty box gives zero.
template <detail::Single T, int N>
RAUM_FAST Vec<T, N> center_of(const Aabb<T, N>& box) noexcept {
    if constexpr (detail::has_box_quads<T, N>) {
        if (!RAUM_CONSTANT_EVALUATED()) {
            const auto quads = detail::BoxQuads<T>::of(box);
            const auto half = detail::FastestQuad<T>::splat(T(0.5));
            return RAUM_LIKELY(!quads.is_empty()) ? to_vec3(quads.low * half + quads.high * half) : Vec3<T>::zero();
        }
    }
    if (box.is_empty()) return Vec<T, N>::zero();
    if constexpr (Integral<T>)
        return (box.min & box.max) + ((box.min ^ box.max) >> 1);
    else
        return box.min * T(0.5) + box.max * T(0.5);
}

/// The area of a box's surface, or of a rectangle.
template <detail::Single T, int N>
RAUM_FAST detail::Promoted<T> area_of(const Aabb<T, N>& box) noexcept {
    const auto area = [](const auto& size) RAUM_LAMBDA {
        if constexpr (N == 2)
            return detail::mul(size.x, size.y);
        else
            return detail::mul(detail::sum_of_components(size * swizzle<1, 2, 0>(size)), 2);
    };
    if constexpr (Integral<T>)
        return detail::without_overflow(area, size_of(box));
    else
        return area(size_of(box));
}

/// The volume.
template <detail::Single T>
RAUM_FAST detail::Promoted<T> volume_of(const Aabb<T>& box) noexcept {
    const auto volume = [](const auto& size) RAUM_LAMBDA { return detail::mul(detail::mul(size.x, size.y), size.z); };
    if constexpr (Integral<T>)
        return detail::without_overflow(volume, size_of(box));
    else
        return volume(size_of(box));
}

/// The corners. Bits 0, 1 and 2 of an index mean the high side in x, y and z.
template <detail::Single T, int N>
RAUM_FUNC std::array<Vec<T, N>, 1U << N> corners_of(const Aabb<T, N>& box) noexcept {
    const auto& [low, high] = box;
    if constexpr (N == 2) {
        return {{low, {high.x, low.y}, {low.x, high.y}, high}};
    } else {
        return {{low,
                 {high.x, low.y, low.z},
                 {low.x, high.y, low.z},
                 {high.x, high.y, low.z},
                 {low.x, low.y, high.z},
                 {high.x, low.y, high.z},
                 {low.x, high.y, high.z},
                 high}};
    }
}

/// The least box that holds both.
template <detail::Single T, int N>
RAUM_FAST Aabb<T, N> merge(const Aabb<T, N>& a, const Aabb<T, N>& b) noexcept {
    if constexpr (detail::has_box_quads<T, N>) {
        if (!RAUM_CONSTANT_EVALUATED()) {
            auto first = detail::BoxQuads<T>::of(a);
            const auto second = detail::BoxQuads<T>::of(b);
            if (!RAUM_LIKELY(!first.is_empty()))
                first = second;
            else if (RAUM_LIKELY(!second.is_empty()))
                first = first.merged(second);
            return first.box();
        }
    }
    if (a.is_empty()) return b;
    if (b.is_empty()) return a;
    return {component_min(a.min, b.min), component_max(a.max, b.max)};
}

/// The least box that holds a box and a point.
template <detail::Single T, int N>
RAUM_FAST Aabb<T, N> merge(const Aabb<T, N>& box, const Vec<T, N>& p) noexcept {
    if constexpr (detail::has_box_quads<T, N>) {
        if (!RAUM_CONSTANT_EVALUATED()) {
            auto old = detail::BoxQuads<T>::of(box);
            const auto point = detail::FastestQuad<T>::make(p.x, p.y, p.z);
            if (!RAUM_LIKELY(!old.is_empty())) old = {point, point};
            return old.merged({point, point}).box();
        }
    }
    if (box.is_empty()) return {p, p};
    return {component_min(box.min, p), component_max(box.max, p)};
}

/// The part that two boxes share, or `empty()`.
template <detail::Single T, int N>
RAUM_FAST Aabb<T, N> intersection_of(const Aabb<T, N>& a, const Aabb<T, N>& b) noexcept {
    const Aabb<T, N> shared{component_max(a.min, b.min), component_min(a.max, b.max)};
    return shared.is_empty() ? Aabb<T, N>::empty() : shared;
}

/// The box with each side moved out by `margin`, a number or one for each axis. A negative margin can make it empty,
/// and an empty box stays empty.
template <detail::Single T, int N, detail::Beside<T, N> Margin = Vec<T, N>>
RAUM_FAST Aabb<T, N> expanded(const Aabb<T, N>& box, const Margin& margin) noexcept {
    if constexpr (detail::has_box_quads<T, N>) {
        if (!RAUM_CONSTANT_EVALUATED()) {
            const Vec3<T> by = detail::spread<T, N>(margin);
            const auto step = detail::FastestQuad<T>::make(by.x, by.y, by.z);
            auto quads = detail::BoxQuads<T>::of(box);
            detail::BoxQuads<T> grown{quads.low - step, quads.high + step};
            if (!RAUM_LIKELY(((quads.high < quads.low || grown.high < grown.low).bits() & 0b111) == 0)) {
                grown = quads.is_empty() ? quads : detail::BoxQuads<T>::of(Aabb<T>::empty());
            }
            return grown.box();
        }
    }
    if (box.is_empty()) return box;
    const Aabb<T, N> grown{box.min - margin, box.max + margin};
    return grown.is_empty() ? Aabb<T, N>::empty() : grown;
}

}  // namespace raum::inline RAUM_ISA

namespace raum::detail::inline RAUM_ISA {

/// A box as the general routine takes it: in double, with perpendicular unit axes.
struct OrientedBox {
    Vec3d center;
    Vec3d half_extents;
    Mat3d axes;
};

template <Numeric T, int N>
struct ShapeTraits<Aabb<T, N>> : TraitsBase<Vec<T, N>> {
    using Box = Aabb<T, N>;

    RAUM_FAST static MaskOf<T> has_negative_size(const Box& box) noexcept { return box.is_empty(); }
    RAUM_FAST static Box bounds(const Box& box) noexcept { return box; }
    RAUM_FAST static T reach(const Box& box, const Vec<T, N>& normal) noexcept {
        const auto empty = box.is_empty();
        if (all_of(empty)) return T(-largest<T>);
        return select(empty, T(-largest<T>), dot(normal, select(is_less(normal, T(0)), box.min, box.max)));
    }
    RAUM_FAST static auto corners(const Box& box) noexcept { return corners_of(box); }
    RAUM_FAST static OrientedBox oriented_box(const Box& box) noexcept {
        return {widen(box.min) / 2 + widen(box.max) / 2, widen(box.max) / 2 - widen(box.min) / 2, {}};
    }
    RAUM_FUNC static Mat3d covariance(const Box& box) noexcept {
        const Vec3d size = widen(size_of(box));
        return Mat3d::from_diagonal(size * size * (1.0 / 12));
    }
};

/// `reach_along` for a box that is known to be finite and not empty. Choosing among the products takes no branch.
template <Real T>
RAUM_FAST T box_reach(const Vec3<T>& normal, const Aabb<T>& box) noexcept {
    const Vec3<T> terms = component_max(normal * box.max, normal * box.min);
    return terms.x + terms.y + terms.z;
}

}  // namespace raum::detail::inline RAUM_ISA
