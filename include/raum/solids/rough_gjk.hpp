/// @file
/// GJK and its ray cast in float. A step tries the three edges and the three faces at the newest point side by side,
/// with no branch to mispredict.
#pragma once

#include <raum/solids/rough_difference.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Three points of a rough difference, and the way from the nearest point between them to the origin.
struct RoughSimplex {
    LaneVectors points;  ///< The last lane repeats the third.
    VertexPair pairs[3];
    LaneVectors toward;
    FloatQuad square;  ///< Of `toward`.
    bool is_in_face;   ///< Whether that point is inside the triangle.

    RAUM_INLINE void start(const FloatQuad& point, VertexPair pair, const FloatQuad& shift) noexcept {
        points = LaneVectors::splat(point);
        pairs[0] = pairs[1] = pairs[2] = pair;
        toward = LaneVectors::splat(-(point + shift));
        square = toward.dot(toward);
        is_in_face = false;
    }

    RAUM_FAST bool has(VertexPair pair) const noexcept {
        return (static_cast<int>(pair == pairs[0]) | static_cast<int>(pair == pairs[1]) |
                static_cast<int>(pair == pairs[2])) != 0;
    }

    /// Takes in a point, when all are moved by `shift`. False, with nothing changed, if the four hold the origin.
    [[nodiscard]] RAUM_INLINE bool add(const FloatQuad& point, VertexPair pair, const FloatQuad& shift) noexcept {
        // Below this squared sine, the weights of a face have fewer than four good bits.
        constexpr float least_sine_square = 0x1p-20f;
        const FloatQuad zero = FloatQuad::splat(0);
        const auto next = [](const FloatQuad& q) RAUM_LAMBDA { return shuffle<1, 2, 0, 0>(q); };
        const LaneVectors newest = LaneVectors::splat(point), back = LaneVectors::splat(-shift - point);
        const LaneVectors edge = points - newest, other{next(edge.x), next(edge.y), next(edge.z)};

        const FloatQuad along = back.dot(edge), edge_square = edge.dot(edge);
        const FloatQuad share = (along / as_divisor(edge_square)).larger(zero).smaller(FloatQuad::splat(1));
        const LaneVectors from_edge = back - edge * share;

        const LaneVectors normal = edge.cross(other);
        const FloatQuad normal_square = normal.dot(normal), height = normal.dot(back), between = edge.dot(other);
        const FloatQuad volume = normal.dot({next(other.x), next(other.y), next(other.z)});
        if ((height * volume > zero).all()) return false;
        const FloatQuad u = along * next(edge_square) - next(along) * between;
        const FloatQuad v = next(along) * edge_square - along * between;
        const auto in_face = u.smaller(v) > zero && u + v < normal_square &&
                             normal_square > edge_square * next(edge_square) * FloatQuad::splat(least_sine_square);
        const FloatQuad steps = height / as_divisor(normal_square);

        const FloatQuad squares = (height * steps).where(in_face, from_edge.dot(from_edge));
        const FloatQuad nearest = squares.smaller(next(squares)).smaller(shuffle<2, 0, 1, 1>(squares));
        const std::uint32_t lane = lowest_bit((squares <= nearest).bits() | 4U);
        const LaneVectors ways = (normal * steps).where(in_face, from_edge);
        float lanes[3][4];
        ways.x.store_at(lanes[0]);
        ways.y.store_at(lanes[1]);
        ways.z.store_at(lanes[2]);
        toward = {FloatQuad::splat(lanes[0][lane]), FloatQuad::splat(lanes[1][lane]), FloatQuad::splat(lanes[2][lane])};
        square = nearest;
        is_in_face = (in_face.bits() >> lane & 1U) != 0;

        // It replaces the point that the nearest edge or face does not have.
        points = newest.where(FloatQuad::make(1, 2, 0).equals(FloatQuad::splat(static_cast<float>(lane))), points);
        pairs[(lane + 2) % 3] = pair;
        return true;
    }
};

/// Hulls of thousands of corners take fewer. A search that is cut short still gives a guess.
RAUM_CONSTANT int most_rough_steps = 32;

enum class RoughEnd : std::uint8_t {
    apart,    ///< The distance is surely more than the limit.
    guessed,  ///< The simplex is near the answer.
    enclosed  ///< The simplex and the last point hold the origin.
};

/// When a ball that starts at `start` first touches the origin, or else is nearest to it, from 0 to 1.
[[nodiscard]] RAUM_INLINE FloatQuad ball_time(const LaneVectors& start, const LaneVectors& motion,
                                              const FloatQuad& radius) noexcept {
    const FloatQuad zero = FloatQuad::splat(0), square = motion.dot(motion), along = -start.dot(motion);
    const FloatQuad root = (along * along - square * (start.dot(start) - radius * radius)).larger(zero).square_roots();
    return ((along - root) / as_divisor(square)).larger(zero).smaller(FloatQuad::splat(1));
}

struct RoughSearch {
    RoughSimplex simplex;
    FloatQuad last;
    VertexPair last_pair;

    /// Seeks the point that is nearest to the origin.
    [[nodiscard]] RAUM_INLINE RoughEnd find_nearest(const RoughDifference& set, float limit) noexcept {
        const FloatQuad zero = FloatQuad::splat(0);
        const float sure = limit + rough_doubt;
        LaneVectors toward = LaneVectors::splat(-set.middle);
        float square = toward.dot(toward).lane<0>();
        for (int step = 0; step < most_rough_steps; ++step) {
            last = set.support(toward, last_pair);
            const float clearance = -toward.dot(LaneVectors::splat(last)).lane<0>();
            if (clearance * abs(clearance) > sure * sure * square) return RoughEnd::apart;
            if (step == 0)
                simplex.start(last, last_pair, zero);
            else if (simplex.has(last_pair) || clearance >= square)
                break;
            else if (!simplex.add(last, last_pair, zero))
                return RoughEnd::enclosed;
            toward = simplex.toward;
            square = simplex.square.lane<0>();
            if (square <= rough_doubt * rough_doubt) break;
        }
        return RoughEnd::guessed;
    }

    /// Moves the set by up to `velocity`, until it is about `radius` from the origin. It never gets nearer than that.
    ///
    /// From a point on the last plane, the way to the simplex runs along that plane, and leads to the far sides of the
    /// set. So at first it is taken from a point that is lifted off the plane. That saves a fifth of the steps.
    [[nodiscard]] RAUM_INLINE RoughEnd cast(const RoughDifference& set, float radius,
                                            const FloatQuad& velocity) noexcept {
        const FloatQuad zero = FloatQuad::splat(0), half = FloatQuad::splat(0.5f),
                        doubt = FloatQuad::splat(rough_doubt);
        const FloatQuad round = FloatQuad::splat(radius), sure = round + doubt, girth = set.girth();
        const LaneVectors motion = LaneVectors::splat(velocity);
        LaneVectors toward = LaneVectors::splat(
            -set.middle - velocity * ball_time(LaneVectors::splat(set.middle), motion, girth + round));
        FloatQuad size = toward.dot(toward).square_roots();
        FloatQuad t = zero, normal = zero, lift = (girth * half - round).larger(zero);
        for (int step = 0; step < most_rough_steps; ++step) {
            const FloatQuad approach = toward.dot(motion), needed = -size.times_plus(sure, approach * t);
            const FloatQuad per_approach = FloatQuad::splat(1) / as_divisor(approach);
            const FloatQuad unit = toward.in_one_quad() / as_divisor(size);
            last = set.support(toward, last_pair);
            const FloatQuad clearance = needed - toward.dot(LaneVectors::splat(last));
            if (clearance.lane<0>() > (approach - approach * t).larger(zero).lane<0>()) return RoughEnd::apart;
            t = clearance.larger(zero).times_plus(per_approach, t);
            normal = unit.where(clearance > zero, normal);
            if (step > 0 && simplex.has(last_pair)) {
                // It is a face of the set, or no nearer point is left. The search in double mends a wrong face.
                if (simplex.is_in_face || (lift.lane<0>() == 0 && (clearance <= size * doubt).any())) break;
                lift = zero;
            }
            const FloatQuad shift = velocity * t - normal * lift;
            lift = lift * half;
            if (step == 0)
                simplex.start(last, last_pair, shift);
            else if (!simplex.add(last, last_pair, shift))
                return RoughEnd::enclosed;
            toward = simplex.toward;
            size = simplex.square.square_roots();
            if (size.lane<0>() <= (sure + doubt).lane<0>()) break;
        }
        return RoughEnd::guessed;
    }
};

}  // namespace raum::detail::inline RAUM_ISA
