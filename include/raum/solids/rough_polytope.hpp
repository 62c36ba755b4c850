/// @file
/// The expanding polytope in float, with four facets at a time.
#pragma once

#include <raum/solids/rough_gjk.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A closed surface of triangles inside a rough difference. Whatever rounding does to it, no way out is shorter than
/// its least height.
class RoughPolytope {
public:
    /// The depth is found to within this. A height has the roundings of one dot product.
    static constexpr float tolerance = 2 * epsilon<float>;

    /// Grows from the tetrahedron of a search until its lowest facet is on the surface of the set. False if it fills
    /// up, or if rounding folds it.
    [[nodiscard]] bool expand(const RoughDifference& set, const RoughSearch& search) noexcept {
        start(search);
        for (;;) {
            lowest_ = lowest_facet();
            const LaneVectors normal{FloatQuad::splat(normals_[0][lowest_]), FloatQuad::splat(normals_[1][lowest_]),
                                     FloatQuad::splat(normals_[2][lowest_])};
            VertexPair pair = 0;
            const FloatQuad point = set.support(normal, pair);
            const LaneVectors apex = LaneVectors::splat(point);
            if (normal.dot(apex).lane<0>() - depth() <= tolerance) return true;
            if (corner_count_ == capacity) return false;
            corners_[corner_count_] = point;
            pairs_[corner_count_] = pair;
            if (!grow(apex)) return false;
        }
    }

    [[nodiscard]] RAUM_INLINE float depth() const noexcept { return heights_[lowest_]; }
    [[nodiscard]] RAUM_INLINE Vec3d normal() const noexcept {
        return Vec3d(Vec3f{normals_[0][lowest_], normals_[1][lowest_], normals_[2][lowest_]});
    }

    /// Calls `visit(pairs)` with the corners of each facet that is about as low as the lowest.
    template <class Visit>
        requires std::is_invocable_v<Visit, const VertexPair (&)[3]>
    RAUM_INLINE void for_each_lowest(const Visit& visit) const noexcept {
        const FloatQuad most = FloatQuad::splat(depth() + tolerance);
        FacetList list;
        const std::uint32_t count =
            list_facets(list, [&](std::uint32_t f) RAUM_LAMBDA { return FloatQuad::load_at(heights_ + f) <= most; });
        for (std::uint32_t i = 0; i < count; ++i) {
            const std::uint8_t(&facet)[4] = facets_[list[i]];
            const VertexPair pairs[3] = {pairs_[facet[0]], pairs_[facet[1]], pairs_[facet[2]]};
            visit(pairs);
        }
    }

private:
    static constexpr std::uint32_t capacity = 64;
    static constexpr std::uint32_t room = 2 * capacity + 8;
    static constexpr float unused_height = 0x1p20f;  ///< Above every point.

    static constexpr std::uint8_t lanes_of_bits[16][4] = {{},     {0},       {1},       {0, 1},      {2},    {0, 2},
                                                          {1, 2}, {0, 1, 2}, {3},       {0, 3},      {1, 3}, {0, 1, 3},
                                                          {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};

    using FacetList = std::uint8_t[room + 4];

    RAUM_INLINE void start(const RoughSearch& search) noexcept {
        const LaneVectors& p = search.simplex.points;
        corners_[0] = p.x;
        corners_[1] = p.y;
        corners_[2] = p.z;
        corners_[3] = FloatQuad::splat(0);
        transpose_lanes(corners_[0], corners_[1], corners_[2], corners_[3]);
        corners_[3] = search.last;
        for (int i = 0; i < 3; ++i) pairs_[i] = search.simplex.pairs[i];
        pairs_[3] = search.last_pair;
        corner_count_ = facet_count_ = 4;

        const FloatQuad across = cross_lanes(corners_[1] - corners_[0], corners_[2] - corners_[0]);
        const std::uint8_t a = sum_lanes(across * (corners_[3] - corners_[0])).lane<0>() > 0 ? 1 : 0, b = a ^ 1U;
        const std::uint8_t first[4] = {a, b, 2, a}, second[4] = {b, a, b, 2}, numbers[4] = {0, 1, 2, 3};
        for (std::size_t f = 0; f < 4; ++f) set_corners(numbers[f], first[f], second[f], f == 0 ? 2 : 3);
        set_planes(numbers, LaneVectors::of(corners_[2], corners_[3], corners_[3], corners_[3]), first, second);
    }

    RAUM_INLINE void set_corners(std::uint8_t f, std::uint8_t a, std::uint8_t b, std::uint8_t c) noexcept {
        facets_[f][0] = a;
        facets_[f][1] = b;
        facets_[f][2] = c;
    }

    RAUM_INLINE void clear_quad(std::uint32_t first) noexcept {
        unrolled<3>([&](int axis) RAUM_LAMBDA { FloatQuad::splat(0).store_at(&normals_[axis][first]); });
        FloatQuad::splat(unused_height).store_at(heights_ + first);
    }

    /// Gives four facets their planes. The height is that of the lowest corner, so it holds for any normal.
    RAUM_INLINE void set_planes(const std::uint8_t* numbers, const LaneVectors& apex, const std::uint8_t* first,
                                const std::uint8_t* second) noexcept {
        const auto gather = [&](const std::uint8_t* at) RAUM_LAMBDA {
            return LaneVectors::of(corners_[at[0]], corners_[at[1]], corners_[at[2]], corners_[at[3]]);
        };
        const LaneVectors a = gather(first), b = gather(second);
        const LaneVectors area = (b - a).cross(apex - a);
        const FloatQuad per_length = FloatQuad::splat(1) / as_divisor(area.dot(area)).square_roots();
        const LaneVectors normal = area * per_length;
        const FloatQuad height = area.dot(a).smaller(area.dot(b)).smaller(area.dot(apex)) * per_length;
        unrolled<4>([&](auto lane) RAUM_LAMBDA {
            const std::size_t f = numbers[lane];
            normals_[0][f] = normal.x.template lane<lane>();
            normals_[1][f] = normal.y.template lane<lane>();
            normals_[2][f] = normal.z.template lane<lane>();
            heights_[f] = height.template lane<lane>();
        });
    }

    [[nodiscard]] RAUM_INLINE std::uint32_t lowest_facet() const noexcept {
        FloatQuad least = FloatQuad::load_at(heights_), numbers = FloatQuad::make(0, 1, 2, 3), best = numbers;
        for (std::uint32_t f = 4; f < facet_count_; f += 4) {
            const FloatQuad heights = FloatQuad::load_at(heights_ + f);
            numbers = numbers + FloatQuad::splat(4);
            best = best.larger(numbers.where(heights < least, FloatQuad::splat(0)));
            least = least.smaller(heights);
        }
        FloatQuad all = least.smaller(shuffle<2, 3, 0, 1>(least));
        all = all.smaller(shuffle<1, 0, 3, 2>(all));
        best = best.where(least <= all, FloatQuad::splat(0));
        best = best.larger(shuffle<2, 3, 0, 1>(best));
        return static_cast<std::uint32_t>(static_cast<int>(best.larger(shuffle<1, 0, 3, 2>(best)).lane<0>()));
    }

    /// Lists the facets whose lanes are true in `test(first of four)`, and counts them.
    template <class Test>
        requires std::is_invocable_r_v<FloatQuad::Mask, Test, std::uint32_t>
    RAUM_INLINE std::uint32_t list_facets(FacetList& list, const Test& test) const noexcept {
        constexpr std::uint64_t counts = 0x4332'3221'3221'2110;  // Digit i counts the bits of i.
        std::uint32_t count = 0;
        for (std::uint32_t f = 0; f < facet_count_; f += 4) {
            const unsigned bits = test(f).bits();
            std::uint32_t four = 0;
            std::memcpy(&four, lanes_of_bits[bits], 4);
            four += f * 0x01010101U;
            std::memcpy(list + count, &four, 4);
            count += static_cast<std::uint32_t>(counts >> (4 * bits) & 15U);
        }
        return count;
    }

    /// Replaces the facets that the next corner is above by a cone from it.
    [[nodiscard]] RAUM_INLINE bool grow(const LaneVectors& apex) noexcept {
        FacetList seen;
        const std::uint32_t seen_count = list_facets(seen, [&](std::uint32_t f) RAUM_LAMBDA {
            const LaneVectors normal{FloatQuad::load_at(normals_[0] + f), FloatQuad::load_at(normals_[1] + f),
                                     FloatQuad::load_at(normals_[2] + f)};
            return normal.dot(apex) - FloatQuad::load_at(heights_ + f) > FloatQuad::splat(tolerance / 2);
        });

        // An edge of two seen facets is met once each way round. The others are the rim of the hole.
        std::uint64_t leads_to[capacity];
        for (std::uint32_t i = 0; i < seen_count; ++i)
            unrolled<3>([&](int side) RAUM_LAMBDA { leads_to[facets_[seen[i]][side]] = 0; });
        std::uint64_t on_rim = 0;
        for (std::uint32_t i = 0; i < seen_count; ++i) {
            const std::uint8_t(&facet)[4] = facets_[seen[i]];
            unrolled<3>([&](int side) RAUM_LAMBDA {
                const std::uint64_t from = std::uint64_t{1} << facet[side],
                                    to = std::uint64_t{1} << facet[(side + 1) % 3];
                leads_to[facet[side]] ^= to;
                leads_to[facet[(side + 1) % 3]] ^= from;
            });
            heights_[seen[i]] = unused_height;
        }
        std::uint8_t first[3 * room], second[3 * room];
        std::uint32_t count = 0;
        std::uint64_t twice = 0;
        for (std::uint32_t i = 0; i < seen_count; ++i) {
            const std::uint8_t(&facet)[4] = facets_[seen[i]];
            unrolled<3>([&](int side) RAUM_LAMBDA {
                const std::uint8_t from = facet[side], to = facet[(side + 1) % 3];
                const std::uint64_t is_rim = leads_to[from] >> to & 1U;
                first[count] = from;
                second[count] = to;
                twice |= on_rim & is_rim << from;
                on_rim |= is_rim << from;
                count += static_cast<std::uint32_t>(is_rim);
            });
        }
        if (twice != 0 || count == 0 || count > seen_count + 2) return false;

        // The new facets take the places of the old, and two more. Spare lanes write past the end of the list.
        seen[seen_count] = static_cast<std::uint8_t>(facet_count_);
        seen[seen_count + 1] = static_cast<std::uint8_t>(facet_count_ + 1);
        if (facet_count_ % 4 == 0) clear_quad(facet_count_);
        facet_count_ += 2;
        for (std::uint32_t i = count; i < count + 3; ++i) {
            seen[i] = room - 1;
            first[i] = second[i] = 0;
        }
        for (std::uint32_t i = 0; i < count; i += 4) {
            set_planes(seen + i, apex, first + i, second + i);
            unrolled<4>([&](std::uint32_t k) RAUM_LAMBDA {
                set_corners(seen[i + k], first[i + k], second[i + k], static_cast<std::uint8_t>(corner_count_));
            });
        }
        ++corner_count_;
        return true;
    }

    FloatQuad corners_[capacity];
    VertexPair pairs_[capacity];
    alignas(16) float normals_[3][room];
    alignas(16) float heights_[room];
    std::uint8_t facets_[room][4];
    std::uint32_t corner_count_;
    std::uint32_t facet_count_;
    std::uint32_t lowest_;
};

}  // namespace raum::detail::inline RAUM_ISA
