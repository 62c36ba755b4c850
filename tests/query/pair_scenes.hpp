// Seeded scenes for every pair of kinds, most of them awkward on purpose.
#pragma once

#include "pair_reference.hpp"

#include <functional>

namespace raum::test::pairs {

enum class Style : std::uint8_t {
    scattered,
    touching,     ///< Then moved until they touch, or nearly.
    coincident,   ///< Both are made of the same numbers.
    collapsed,    ///< Flat, straight or of no size.
    unequal,      ///< One is a thousandth of the other, and touches it.
    on_grid,      ///< Whole numbers and quarter turns, so sides are parallel and ties are exact.
    nudged_grid,  ///< The same, a little out of true.
    turned_grid,  ///< The same, all turned together, so ties are within a rounding.
    far_away,     ///< Thousands of sizes from the origin.
    count,
};

class SceneMaker {
public:
    SceneMaker(std::uint64_t seed, int dimension, bool in_double)
        : random_(seed), dimension_(dimension), in_double_(in_double) {}

    Scene make(FigureKind first, FigureKind second, Style style) {
        style_ = style;
        nudge_ = style == Style::nudged_grid ? tiny() : 0;
        turn_ = style == Style::turned_grid ? any_turn() : Figure{};
        const Figure numbers = draw();
        Scene scene{dimension_, in_double_, shaped(numbers, first),
                    shaped(style == Style::coincident ? numbers : draw(), second)};
        if (style == Style::unequal) scene.a = resized(scene.a, 0x1p-10L);
        if ((style == Style::touching || style == Style::unequal) && scene.has_contacts()) {
            const Gap gap = gap_in(scene);
            scene.a = moved(scene.a, gap.axis * (tiny() * random_.integer(-1, 1) - gap.distance));
        }
        const Exact motion = one_in(2) || is_grid() ? position() : scene.b.points[0] - scene.a.points[0];
        scene.motion = rounded(motion * (one_in(8) ? 64 : 2));
        if (style == Style::far_away) scene.origin = rounded(position() * 1e4L);
        scene.a = rounded(moved(scene.a, scene.origin));
        scene.b = rounded(moved(scene.b, scene.origin));
        return one_in(2) && first == second ? reversed(scene) : scene;
    }

private:
    [[nodiscard]] bool is_grid() const { return style_ >= Style::on_grid && style_ <= Style::turned_grid; }
    bool one_in(int count) { return random_.integer(1, count) == 1; }
    long double number() { return random_.scalar<double>(); }
    long double tiny() { return std::pow(10.0L, -random_.integer(2, in_double_ ? 16 : 8)); }

    long double coordinate() { return is_grid() ? random_.integer(-2, 2) / 2.0L + nudge_ * number() : number(); }
    Exact unturned() { return {coordinate(), coordinate(), dimension_ == 3 ? coordinate() : 0}; }
    Exact position() { return turned(unturned(), turn_.turn, turn_.turn_w); }

    Figure any_turn() {
        Figure f;
        f.turn = {dimension_ == 3 ? number() : 0, dimension_ == 3 ? number() : 0, number()};
        f.turn_w = number();
        return f;
    }

    /// Numbers for a figure of any kind.
    Figure draw() {
        Figure f = style_ == Style::turned_grid ? turn_ : any_turn();
        if (style_ == Style::on_grid || style_ == Style::nudged_grid) {
            f.turn = along(f.turn * nudge_, axes[2], random_.integer(0, 1));
            f.turn_w = 1;
        }
        for (Exact& p : f.points) p = position();
        f.vector = unturned();
        f.radius = std::abs(coordinate());
        if (style_ == Style::collapsed) collapse(f);
        return f;
    }

    void collapse(Figure& f) {
        const int freedom = random_.integer(0, dimension_ - 1);
        const Exact u = freedom > 0 ? position() : Exact{};
        const Exact v = freedom > 1 ? position() : Exact{};
        const Exact center = one_in(2) ? Exact{} : position();
        for (Exact& p : f.points) {
            p = along(center, u, number());
            p = along(p, v, number());
        }
        f.vector = {freedom > 0 ? f.vector.x : 0, freedom > 1 ? f.vector.y : 0, 0};
        if (one_in(2)) f.radius = 0;
    }

    /// Makes the numbers valid for that kind.
    [[nodiscard]] Figure shaped(Figure f, FigureKind kind) const {
        f.kind = kind;
        auto& [p, q, r, s, unused] = f.points;
        if (!f.facts().has_radius) f.radius = 0;
        if (kind == FigureKind::aabb) {
            const Exact low{std::min(p.x, q.x), std::min(p.y, q.y), std::min(p.z, q.z)};
            q = {std::max(p.x, q.x), std::max(p.y, q.y), std::max(p.z, q.z)};
            p = low;
        } else if (kind == FigureKind::obb) {
            const long double size = std::sqrt(inner(f.turn, f.turn) + f.turn_w * f.turn_w);
            f.vector = {std::abs(f.vector.x), std::abs(f.vector.y), std::abs(f.vector.z)};
            f.turn_w = dimension_ == 3 ? f.turn_w / size
                                       : std::atan2(f.turn.z, f.turn_w) * 360 / std::numbers::pi_v<long double>;
            f.turn = f.turn * (1 / size);
        } else if (kind == FigureKind::convex_polygon || kind == FigureKind::dart) {
            r = along(p, along(q - p, s - p), kind == FigureKind::dart ? 0.25L : 0.75L);
        } else if (!f.is_bounded()) {
            if (kind == FigureKind::plane) f.vector = norm(f.vector) == 0 ? axes[1] : unit(f.vector);
            f.vector = turned(f.vector, turn_.turn, turn_.turn_w);
            f.d = -inner(f.vector, p);
        }
        return f;
    }

    [[nodiscard]] long double rounded(long double x) const {
        return in_double_ ? static_cast<double>(x) : static_cast<double>(static_cast<float>(x));
    }
    [[nodiscard]] Exact rounded(const Exact& v) const { return {rounded(v.x), rounded(v.y), rounded(v.z)}; }
    [[nodiscard]] Figure rounded(Figure f) const {
        for (Exact& p : f.points) p = rounded(p);
        for (Exact* v : {&f.vector, &f.turn}) *v = rounded(*v);
        for (long double* x : {&f.turn_w, &f.radius, &f.d}) *x = rounded(*x);
        return f;
    }

    Random random_;
    int dimension_;
    bool in_double_;
    Style style_{};
    long double nudge_ = 0;
    Figure turn_;
};

/// Visits `rounds` scenes of each style for each ordered pair of kinds, in 2D and 3D, in float and double.
inline void for_each_scene(std::uint64_t seed, int rounds, const std::function<void(const Scene&)>& visit) {
    constexpr int styles = static_cast<int>(Style::count);
    for (const auto& [dimension, in_double] : {std::pair{2, false}, {3, false}, {2, true}, {3, true}}) {
        SceneMaker maker(seed, dimension, in_double);
        for (std::size_t pair = 0; pair < std::size(kinds) * std::size(kinds); ++pair) {
            const auto first = static_cast<FigureKind>(pair / std::size(kinds));
            const auto second = static_cast<FigureKind>(pair % std::size(kinds));
            if (!exists_in(first, dimension) || !exists_in(second, dimension)) continue;
            for (int i = 0; i < rounds * styles; ++i) visit(maker.make(first, second, static_cast<Style>(i % styles)));
        }
    }
}

}  // namespace raum::test::pairs
