/// @file
/// The two questions that a mover asks of its world, whatever kind that is.
#pragma once

#include <raum/query/contact.hpp>
#include <raum/query/overlaps.hpp>
#include <raum/query/sweep.hpp>

namespace raum::detail::inline RAUM_ISA {

template <Shape S>
using HitOf = Hit<ScalarOf<S>, dimension_of<S>>;
template <Shape S>
using BoundsOf = Aabb<ScalarOf<S>, dimension_of<S>>;

/// Two of the contacts of a shape that has been lowered by `lift`. Each is zero if there is none.
template <Floating T, int N>
struct Touch {
    Vec<T, N> lift{};
    Contact<T, N> deepest{};  ///< With the depth that is left when the shape is lifted back.
    Contact<T, N> most_upward{};
};

/// The visitor that fills a `Touch`. A user's world may copy it.
template <Floating T, int N>
struct TouchVisitor {
    Touch<T, N>* touch;

    constexpr void operator()(const Contact<T, N>& contact) const noexcept {
        const T relief = dot(contact.normal, touch->lift);
        if (relief > dot(touch->most_upward.normal, touch->lift)) touch->most_upward = contact;
        if (contact.depth - relief > touch->deepest.depth)
            touch->deepest = {contact.point, contact.normal, contact.depth - relief};
    }
};

/// A mesh, or a user's type. Its functions are found by its namespace, so mesh.hpp need not be included here.
template <class W, class S>
concept AnswersQueries = requires(const W& world, const S& shape, const PointOf<S>& motion,
                                  TouchVisitor<ScalarOf<S>, dimension_of<S>> visit) {
    static_cast<bool>(sweep(shape, motion, world));
    for_each_contact(shape, world, visit);
};

template <class W>
concept Iterable = requires(const W& range) { *std::begin(range), std::end(range); };

template <class W, Shape S>
consteval bool is_world_for() noexcept {
    if constexpr (AnswersQueries<W, S> || ShapeLike<W, S>)
        return true;
    else if constexpr (Iterable<W>)
        return is_world_for<std::remove_cvref_t<decltype(*std::begin(std::declval<const W&>()))>, S>();
    else
        return false;
}

/// Something that answers queries, a shape, or a range of worlds.
template <class W, class S>
concept WorldFor = is_world_for<W, S>();

/// A box round all that the shape may touch on its way, with twice the gap that can count as touching.
template <ConvexShape S>
RAUM_FUNC BoundsOf<S> swept_bounds(const S& shape, const PointOf<S>& motion) noexcept {
    using T = ScalarOf<S>;
    const BoundsOf<S> box = bounds_of(shape);
    const double extent = extent_of(widen(box.min), widen(box.max)) + extent_of(widen(motion));
    const auto margin = static_cast<T>(mul(extent, 2 * component_max(rounding_slack<T>, working_slack)));
    return {box.min + component_min(motion, T(0)) - margin, box.max + component_max(motion, T(0)) + margin};
}

/// Calls `visit(part)` for each part of the world that is no range, but for convex ones that are clear of `region`.
template <ConvexShape S, WorldFor<S> W, class Visit>
constexpr void for_each_part(const W& world, const BoundsOf<S>& region, const Visit& visit) noexcept {
    if constexpr (AnswersQueries<W, S> || (ShapeLike<W, S> && !ConvexShape<W>)) {
        visit(world);
    } else if constexpr (ConvexShape<W>) {
        if (overlaps(region, bounds_of(world))) visit(world);
    } else {
        for (const auto& part : world) for_each_part<S>(part, region, visit);
    }
}

/// The earliest hit; of equally early ones, the most opposed.
template <ConvexShape S, WorldFor<S> W>
RAUM_FUNC HitOf<S> first_hit(const S& shape, const PointOf<S>& motion, const W& world) noexcept {
    HitOf<S> first;
    const auto visit = [&](const auto& part) {
        const auto hit = sweep(shape, motion, part);
        if (!hit) return;
        if (!first || hit.t < first.t || (hit.t == first.t && dot(hit.normal, motion) < dot(first.normal, motion)))
            first = {true, hit.t, hit.point, hit.normal};
    };
    if constexpr (AnswersQueries<W, S>)
        visit(world);
    else
        for_each_part<S>(world, swept_bounds(shape, motion), visit);
    return first;
}

template <ConvexShape S, WorldFor<S> W>
RAUM_FUNC Touch<ScalarOf<S>, dimension_of<S>> touch_of(const S& shape, const W& world,
                                                       const PointOf<S>& lift = {}) noexcept {
    Touch<ScalarOf<S>, dimension_of<S>> touch{lift};
    TouchVisitor<ScalarOf<S>, dimension_of<S>> keep{&touch};
    for_each_part<S>(world, swept_bounds(shape, {}), [&]<class Part>(const Part& part) {
        if constexpr (AnswersQueries<Part, S>)
            for_each_contact(shape, part, keep);
        else if (const auto contact = contact_between(shape, part))
            keep(*contact);
    });
    return touch;
}

}  // namespace raum::detail::inline RAUM_ISA
