// Seeded pairs of unturned shapes, one on top of the other. A third touch exactly, a third have sunk by a thousandth of
// their size, and a third are that far apart.
#pragma once

#include "query/scene.hpp"

namespace bench::scene {

enum class Layer : unsigned char { upper, lower };

/// A multiple of 1/64, so that sums are exact.
inline float on_grid(float x) {
    return std::round(x * 64) / 64;
}

/// Makes a shape that reaches `contact` from one side. Long shapes stand in the upper layer, and lie in the lower.
template <int N>
struct Resting {
    Point<N> contact;
    Point<N> half;
    Layer layer;

    [[nodiscard]] Point<N> away() const { return Point<N>::unit_y() * (layer == Layer::upper ? 1.0f : -1.0f); }
    [[nodiscard]] Point<N> sideways() const { return Point<N>::unit_x() * half.x; }
    [[nodiscard]] Point<N> center() const { return contact + away() * half.y + sideways() / 4; }
    [[nodiscard]] raum::Segment<float, N> axis() const {
        if (layer == Layer::upper) return {contact + away() * (2 * half.x), contact};
        return {contact - sideways(), contact + sideways()};
    }

    void make(Point<N>& s) const { s = contact; }
    void make(raum::Segment<float, N>& s) const { s = axis(); }
    void make(raum::Ray<float, N>& s) const { s = {axis().b, axis().a - axis().b}; }
    void make(raum::Sphere<float, N>& s) const { s = {contact + away() * half.y, half.y}; }
    void make(raum::Capsule<float, N>& s) const {
        s = {axis().a + away() * half.y, axis().b + away() * half.y, half.y};
    }
    void make(raum::Aabb<float, N>& s) const { s = {center() - half, center() + half}; }
    void make(raum::Obb<float, N>& s) const { s = {center(), half}; }
    void make(raum::Planef& s) const { s = {{0, 1, 0}, -contact.y}; }
    void make(raum::Triangle<float, N>& s) const {
        if (N == 2 || layer == Layer::upper) {
            s = {contact - sideways(), contact + sideways() / 2, contact + away()};
        } else {
            const Point<N> depth = Point<N>::unit(N - 1) * half[N - 1];
            s = {contact - sideways() * 2 - depth, contact + sideways() * 2 - depth, contact + depth};
        }
    }
};

/// `count` shapes. Those of one index rest on each other, whatever their types.
template <raum::detail::Shape S>
[[gnu::noinline]] const S* resting_shapes(Layer layer) {
    constexpr int n = raum::detail::dimension_of<S>;
    static std::array<std::vector<S>, 2> kept;
    std::vector<S>& all = kept[static_cast<std::size_t>(layer)];
    for (std::size_t i = all.size(); i < count; ++i) {
        Random random(i);
        Resting<n> resting{scatter<n>(random) * 2, half_extents<n>(random), layer};
        const float lift = std::floor(random.between(-1, 2)) / 1024;
        if (layer == Layer::lower) resting.half = half_extents<n>(random);
        for (int axis = 0; axis < n; ++axis) {
            resting.contact[axis] = on_grid(resting.contact[axis]);
            resting.half[axis] = on_grid(resting.half[axis]);
        }
        if (layer == Layer::upper) resting.contact.y += lift;
        resting.make(all.emplace_back());
    }
    return all.data();
}

}  // namespace bench::scene
