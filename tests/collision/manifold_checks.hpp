// Shapes of every kind that fill a box, and what must hold for the manifold of any two.
#pragma once

#include "support/random.hpp"

#include <raum/collision.hpp>
#include <raum/solids.hpp>

#include <algorithm>
#include <string>
#include <vector>

namespace raum::test {

/// A user's shape that has only a support map.
template <class S>
struct Opaque {
    S shape;
};

template <class S>
detail::PointOf<S> support_point(const Opaque<S>& opaque, const detail::PointOf<S>& direction) {
    return support_point(opaque.shape, direction);
}

/// Each shape that it makes lies on the bottom of `box`, and most reach its top.
template <class T, int N>
struct Mould {
    using V = Vec<T, N>;

    Obb<T, N> box;
    std::vector<V> points;

    [[nodiscard]] V at(T x, T y, T z = 0) const {
        return box.center +
               Mat<T, N>::rotation(box.rotation) * (detail::narrow<T, N>(Vec3d(Vec3<T>{x, y, z})) * box.half_extents);
    }
    [[nodiscard]] T girth() const { return box.half_extents.y; }

    void make(Obb<T, N>& s) const { s = box; }
    void make(Aabb<T, N>& s) const { s = Aabb<T, N>::from_center(box.center, box.half_extents); }
    void make(Sphere<T, N>& s) const { s = {box.center, girth()}; }
    void make(Capsule<T, N>& s) const { s = {at(-1, 0), at(1, 0), girth()}; }
    void make(Triangle<T, N>& s) const { s = {at(-1, -1, -1), at(1, -1, -1), at(0, N == 2 ? 1 : -1, 1)}; }
    void make(Cylinder<T>& s) const { s = {at(0, -1), at(0, 1), box.half_extents.x}; }
    void make(Cone<T>& s) const { s = {at(0, 1), at(0, -1), box.half_extents.x}; }
    void make(Plane<T>& s) const { s = Plane<T>::from_point_normal(at(0, -1), box.rotation * V::unit_y()); }
    void make(Line<T, N>& s) const { s = {at(0, -1), at(1, -1) - at(0, -1)}; }
    void make(PolygonView<T>& s) {
        points = {at(-1, -1), at(0, -1), at(1, -1), at(1, 1), at(T(0.5), T(0.5)), at(0, 1), at(-1, 1)};
        s = {points};
    }
    /// A prism of six sides, with points in its faces and inside.
    void make(HullView<T, N>& s) {
        points = {box.center};
        for (const T y : {T(-1), T(1)}) {
            for (const T x : {T(0), T(-0.5), T(0.5)}) points.insert(points.end(), {at(x, y, 1), at(x, y, -1)});
            points.insert(points.end(), {at(0, y), at(1, y), at(-1, y)});
        }
        s = {points};
    }
    void make(ConvexHull& s) {
        HullView<T, N> view;
        make(view);
        s = ConvexHull::build(points).value();
    }
    template <class S>
    void make(Opaque<S>& s) {
        make(s.shape);
    }
    template <class S>
    void make(detail::Placed<S, Affine<T, N>>& s) {
        Mould unit{{V::zero(), V::one()}, {}};
        unit.make(s.stored);
        points = std::move(unit.points);
        s.transform = {Mat<T, N>::rotation(box.rotation) * Mat<T, N>::scaling(box.half_extents), box.center};
    }
};

/// Two boxes. A third are scattered. In the others the first rests on the second: flat, or leaning by up to a degree.
template <class T, int N>
std::array<Mould<T, N>, 2> mould_pair(Random& random, int round, const Vec3d& place) {
    const auto turn = [&](double most) {
        const Angle<T> angle = random.vector<Angle<T>>(-most, most);
        if constexpr (N == 2)
            return angle;
        else
            return Quat<T>::rotation(random.unit_vector<Vec3<T>>(), angle);
    };
    using V = Vec<T, N>;
    const Obb<T, N> lower{detail::narrow<T, N>(place), random.vector<V>(0.3, 1), turn(round % 2 == 0 ? 180 : 0)};
    Obb<T, N> upper{lower.center + random.vector<V>(), random.vector<V>(0.3, 1), turn(180)};
    if (round % 3 != 0) {
        V offset = random.vector<V>(-0.6, 0.6);
        offset.y = -lower.half_extents.y - upper.half_extents.y + random.scalar<T>(-0.01, 0.02);
        upper.center = lower.center + Mat<T, N>::rotation(lower.rotation) * offset;
        // Their bottoms face each other.
        const auto lean = turn(round % 3 == 1 ? 0 : 1);
        if constexpr (N == 2) {
            upper.rotation = lower.rotation + degrees(T(180)) + lean;
        } else {
            const Angle<T> twist = random.vector<Angle<T>>(0, round % 5 == 0 ? 0 : 360);
            upper.rotation = lower.rotation * Quat<T>::rotation_x(degrees(T(180))) * Quat<T>::rotation_y(twist) * lean;
        }
    }
    return {{{upper, {}}, {lower, {}}}};
}

/// What the other queries say of a pair, and of the points of its manifold.
template <class T, int N>
struct PairAnswers {
    Manifold<T, N> manifold;
    Manifold<T, N> reversed;
    std::optional<Contact<T, N>> contact;
    T gap = 0;
    T off[4]{};  ///< How far each point is from the farther shape.
};

template <class A, class B, class T = detail::ScalarOf<A>, int N = detail::dimension_of<A>>
PairAnswers<T, N> answers_for(std::array<Mould<T, N>, 2>& moulds, T margin) {
    A a{};
    B b{};
    moulds[0].make(a);
    moulds[1].make(b);
    PairAnswers<T, N> answers{manifold_between(a, b, margin), manifold_between(b, a, margin), contact_between(a, b),
                              distance(a, b)};
    T* off = answers.off;
    for (const auto& p : answers.manifold.points()) *off++ = std::max(distance(a, p.point), distance(b, p.point));
    return answers;
}

/// The first promise that the manifold breaks, or nothing.
template <class T, int N>
std::string fault_in(const PairAnswers<T, N>& answers, T margin, T tolerance) {
    const auto& [manifold, reversed, contact, gap, off] = answers;
    if (!manifold) return contact || gap < margin - tolerance || reversed ? "it is missing" : "";
    if (gap > margin + tolerance) return "it is beyond the margin";
    if (contact && distance(contact->normal, manifold.normal) > 8 * std::numeric_limits<T>::epsilon())
        return "its normal differs";
    if (reversed.normal != -manifold.normal || reversed.points().size() != manifold.points().size())
        return "the order matters";
    T deepest = std::numeric_limits<T>::lowest();
    for (std::size_t i = 0; i < manifold.points().size(); ++i) {
        const ManifoldPoint<T, N>& p = manifold.points()[i];
        deepest = std::max(deepest, p.depth);
        if (p.depth < -margin) return "a point is beyond the margin";
        if (!(off[i] <= abs(p.depth) + tolerance)) return "a point is off a shape";
        if (reversed.points()[i].point != p.point) return "the order moves a point";
        if (std::ranges::count(manifold.points(), p.id, &ManifoldPoint<T, N>::id) != 1) return "an id repeats";
    }
    return abs(deepest - (contact ? contact->depth : -gap)) <= tolerance ? "" : "the deepest differs";
}

}  // namespace raum::test
