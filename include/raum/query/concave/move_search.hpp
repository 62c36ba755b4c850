/// @file
/// The moves that may be a shortest way out, in the order of their length.
///
/// Each obstacle that a move runs into gives lines that a move can get past it by. A shortest way out ends on one such
/// line, or where two cross.
#pragma once

#include <raum/base/maybe.hpp>
#include <raum/core/vec_projection.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The moves m with `dot(normal, m) >= least`, for a unit normal.
struct HalfPlane {
    Vec2d normal;
    double least;
};

class MoveSearch {
public:
    /// No move is as long as `limit`. Lines that are less than `slack` apart are one.
    constexpr MoveSearch(double limit, double slack) noexcept : limit_(limit), slack_(slack) {}

    /// Of the parallel lines that one move brings and that are `of_one_obstacle`, only the farthest is kept. When it is
    /// full, the oldest line is dropped.
    constexpr void add(const HalfPlane& line, bool of_one_obstacle) noexcept {
        if (!(abs(line.least) < limit_) || line.normal == Vec2d::zero()) return;
        unsigned slot = added_ % room;
        for (unsigned i = 0; i < count(); ++i) {
            if (dot(lines_[i].normal, line.normal) < 0 || abs(cross(lines_[i].normal, line.normal)) > least_sine)
                continue;
            const bool is_recent = of_one_obstacle && (recent_ >> i & 1U) != 0;
            if (abs(lines_[i].least - line.least) <= slack_ || (is_recent && lines_[i].least > line.least)) return;
            if (is_recent) slot = i;
        }
        if (slot == added_ % room) ++added_;
        lines_[slot] = line;
        recent_ = of_one_obstacle ? recent_ | bit(slot) : recent_ & ~bit(slot);
        for (std::uint64_t& row : tried_) row &= ~bit(slot);
        tried_[slot] = 0;
    }

    /// The shortest move that it has not given before.
    constexpr Maybe<Vec2d> next() noexcept {
        Maybe<Vec2d> best;
        double best_length = limit_;
        Vec2u pair{};
        for (unsigned i = 0; i < count(); ++i) {
            for (unsigned j = i; j < count() && lines_[i].least < best_length; ++j) {
                const auto move =
                    (tried_[i] >> j & 1U) != 0 ? std::nullopt : shortest_past(lines_[i], lines_[j], i == j);
                if (!move || !(length(*move) < best_length)) continue;
                best = move;
                best_length = length(*move);
                pair = {i, j};
            }
        }
        if (best) tried_[pair.x] |= bit(pair.y);
        recent_ = 0;
        return best;
    }

private:
    static constexpr unsigned room = 64;
    /// Lines at a smaller angle count as parallel: rounding would decide where they cross.
    static constexpr double least_sine = 0x1p-30;

    RAUM_FAST static std::uint64_t bit(unsigned index) noexcept { return std::uint64_t{1} << index; }
    RAUM_FAST unsigned count() const noexcept { return added_ < room ? added_ : room; }

    /// The shortest move into both half planes, if it ends on the lines of both.
    RAUM_FUNC static Maybe<Vec2d> shortest_past(const HalfPlane& a, const HalfPlane& b, bool are_one) noexcept {
        if (are_one) return a.least > 0 ? Maybe(a.normal * a.least) : std::nullopt;
        const double cosine = dot(a.normal, b.normal);
        const double sine = cross(a.normal, b.normal);
        const double lacking = b.least - mul(cosine, a.least);
        if (abs(sine) <= least_sine || lacking <= 0 || a.least <= cosine * b.least) return std::nullopt;
        return a.normal * a.least + perpendicular(a.normal) * (lacking / sine);
    }

    double limit_;
    double slack_;
    HalfPlane lines_[room]{};
    std::uint64_t tried_[room]{};  ///< Bit j of row i: whether the move for lines i and j was given.
    std::uint64_t recent_ = 0;     ///< The lines of one obstacle that were added since the last move.
    unsigned added_ = 0;
};

}  // namespace raum::detail::inline RAUM_ISA
