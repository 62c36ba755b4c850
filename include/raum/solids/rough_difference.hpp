/// @file
/// The difference of two polyhedra in float registers, in which a search is several times as quick as on proxies.
///
/// Such a rough search only finds out which corners matter. The general routine then starts from those.
#pragma once

#include <raum/query/convex/separation.hpp>
#include <raum/solids/hull_support.hpp>
#include <raum/transform/apply.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A hull and its transform. It is the only kind of `GuidedMap`.
class HullMap : public GuidedMap {
public:
    const HullData* hull;
    Affine3d map;
    double per_scale;  ///< One over the scale, or zero if the map does not keep balls exactly round.

protected:
    RAUM_INLINE HullMap(const HullData& data, const Affine3d& x, double scale) noexcept
        : hull(&data), map(x), per_scale(divide_or(1.0, scale, 0)) {}
    ~HullMap() = default;
};

/// No length in a rough difference is off by this much. They are below 2 there, and take up to 16 roundings.
RAUM_CONSTANT float rough_doubt = 16 * epsilon<float>;

/// `x`, or if that is less, a number over which a product of three lengths still fits in a float.
RAUM_FAST FloatQuad as_divisor(const FloatQuad& x) noexcept {
    return x.larger(FloatQuad::splat(0x1p-100f));
}

/// Four vectors, one in each lane, or one vector in all.
struct LaneVectors {
    FloatQuad x, y, z;

    RAUM_FAST static LaneVectors splat(const FloatQuad& v) noexcept {
        return {broadcast<0>(v), broadcast<1>(v), broadcast<2>(v)};
    }
    RAUM_FAST static LaneVectors of(FloatQuad a, FloatQuad b, FloatQuad c, FloatQuad d) noexcept {
        transpose_lanes(a, b, c, d);
        return {a, b, c};
    }
    /// The reverse of `splat`.
    RAUM_FAST FloatQuad in_one_quad() const noexcept { return shuffle<0, 2, 0, 0>(shuffle<0, 0, 0, 0>(x, y), z); }

    RAUM_FAST LaneVectors operator-(const LaneVectors& v) const noexcept { return {x - v.x, y - v.y, z - v.z}; }
    RAUM_FAST LaneVectors operator*(const FloatQuad& s) const noexcept { return {x * s, y * s, z * s}; }
    RAUM_FAST FloatQuad dot(const LaneVectors& v) const noexcept {
        return z.times_plus(v.z, y.times_plus(v.y, x * v.x));
    }
    RAUM_FAST LaneVectors cross(const LaneVectors& v) const noexcept {
        return {y.times_rounded(v.z) - z.times_rounded(v.y), z.times_rounded(v.x) - x.times_rounded(v.z),
                x.times_rounded(v.y) - y.times_rounded(v.x)};
    }
    RAUM_FAST LaneVectors where(const FloatQuad::Mask& mask, const LaneVectors& v) const noexcept {
        return {x.where(mask, v.x), y.where(mask, v.y), z.where(mask, v.z)};
    }
};

/// The number of a vertex of each polyhedron: the first's in the low half.
using VertexPair = std::uint64_t;

/// A polyhedron about its centre, as the image of a hull's blocks, of a cube, or of the three unit vectors.
class RoughCore {
public:
    [[nodiscard]] RAUM_INLINE static bool can_take(const Proxy<float>& proxy) noexcept {
        return proxy.is_guided || !proxy.is_mapped();
    }

    /// False if the hull is so thin, and so stretched across, that its blocks are of no use.
    [[nodiscard]] RAUM_INLINE bool take(const Proxy<float>& proxy, double scale) noexcept {
        constexpr double most_stretch = 0x1p20;
        proxy_ = &proxy;
        form_ = proxy.form;
        hull_ = nullptr;
        if (form_ == Form::point) {
            rows_ = LaneVectors::splat(columns_[0] = columns_[1] = columns_[2] = FloatQuad::splat(0));
            return true;
        }
        Vec3d columns[3];
        if (form_ == Form::hull) {
            const auto& guide = *static_cast<const HullMap*>(proxy.support_map);
            hull_ = guide.hull;
            scale = mul(scale, 1 - proxy.shrinkage);
            unrolled<3>([&](int i) RAUM_LAMBDA { columns[i] = guide.map.linear[i] * mul(hull_->block_unit, scale); });
            if (extent_of(columns[0], columns[1], columns[2]) > most_stretch) return false;
        } else if (form_ == Form::box) {
            unrolled<3>([&](int i) RAUM_LAMBDA { columns[i] = proxy.axes[i] * mul(proxy.half[i], scale); });
        } else {
            unrolled<3>([&](int i) RAUM_LAMBDA { columns[i] = (proxy.corners[i] - proxy.center) * scale; });
        }
        unrolled<3>([&](int i) RAUM_LAMBDA { columns_[i] = quad_of(columns[i]); });
        rows_ = LaneVectors::of(columns_[0], columns_[1], columns_[2], columns_[2]);
        return true;
    }

    /// A vertex that is farthest along a direction, within rounding, and its number.
    [[nodiscard]] RAUM_INLINE FloatQuad support(const LaneVectors& direction, std::uint32_t& number) const noexcept {
        number = 0;
        if (form_ == Form::point) return FloatQuad::splat(0);
        const FloatQuad own = rows_.dot(direction);
        if (form_ == Form::box) {
            const FloatQuad signs = FloatQuad::splat(1).with_signs_of(own);
            number = (signs < FloatQuad::splat(0)).bits();
            return image_of(LaneVectors::splat(signs));
        }
        if (form_ != Form::hull) {
            const LaneVectors along = LaneVectors::splat(own);
            number = lowest_bit((along.x.larger(along.y).larger(along.z) <= own).bits() | 4U);
            return columns_[number];
        }
        const auto found = HullCandidates::along<false>(*hull_, own);
        number = found.first_vertex();
        if (!RAUM_LIKELY(found.cell.is_complete)) return climb(own, number);
        const std::uint32_t place = found.first_place();
        const auto coordinate = [&](int axis) RAUM_LAMBDA {
            return FloatQuad::splat(found.blocks[place / HullBlock::size].coordinates[axis][place % HullBlock::size]);
        };
        return image_of({coordinate(0), coordinate(1), coordinate(2)});
    }

    /// The radius of a ball that is much like it, if it is not long or flat.
    [[nodiscard]] RAUM_INLINE FloatQuad girth() const noexcept {
        constexpr float of_cube = 1.25f;  // The ball of the same volume.
        const FloatQuad squares = rows_.dot(rows_);
        return broadcast<0>(squares).smaller(broadcast<1>(squares)).smaller(broadcast<2>(squares)).square_roots() *
               FloatQuad::splat(form_ == Form::hull  ? hull_->girth
                                : form_ == Form::box ? of_cube
                                                     : 0);
    }

    /// The vertex with that number, as the proxy has it.
    [[nodiscard]] RAUM_INLINE Vec3d exact_vertex(std::uint32_t number) const noexcept {
        const Proxy<float>& p = *proxy_;
        if (form_ == Form::hull) {
            const Vec3d whole = transform_point(static_cast<const HullMap*>(p.support_map)->map, hull_->vertex(number));
            return p.shrinkage == 0 ? whole : lerp(whole, p.center, p.shrinkage);
        }
        if (form_ != Form::box) return p.corners[number];
        const auto side = [&](unsigned i) RAUM_LAMBDA {
            return p.axes[i] * mul(p.half[i], static_cast<double>(1 - static_cast<int>(2 * (number >> i & 1U))));
        };
        return (p.center + side(0)) + (side(1) + side(2));
    }

private:
    [[nodiscard]] RAUM_INLINE FloatQuad climb(const FloatQuad& own, std::uint32_t& number) const noexcept {
        number = climb_hull(*hull_, number, widen(to_vec3(own)));
        return image_of(
            LaneVectors::splat(quad_of((hull_->vertex(number) - hull_->measures.center) / hull_->block_unit)));
    }

    RAUM_FAST FloatQuad image_of(const LaneVectors& p) const noexcept {
        return LaneVectors{columns_[0], columns_[1], columns_[2]}.dot(p);
    }

    FloatQuad columns_[3];
    LaneVectors rows_;
    const Proxy<float>* proxy_;
    const HullData* hull_;
    Form form_;
};

/// The set of all a - b, in a unit of length that makes its coordinates less than 2.
class RoughDifference {
public:
    double scale;  ///< From the caller's unit of length to this one.
    FloatQuad middle;

    /// False if the pair does not suit. The set is moved by `shift`, and a length of `spare` must fit beside it.
    [[nodiscard]] RAUM_INLINE bool take(const MinkowskiDifference<float>& set, const Vec3d& shift,
                                        double spare) noexcept {
        if (!RoughCore::can_take(*set.a) || !RoughCore::can_take(*set.b)) return false;
        const Vec3d offset = (set.a->center - set.b->center) + shift;
        const double whole = set.a->size() + set.b->size() + dot(abs(offset), Vec3d::one()) + spare;
        // The proxies' own noise must be lost in this set's.
        if (whole * set.scale < 0x1p-20) return false;
        set_ = &set;
        scale = unit_scale(whole);
        middle = quad_of(offset * scale);
        return a_.take(*set.a, scale) && b_.take(*set.b, -scale);
    }

    [[nodiscard]] RAUM_INLINE FloatQuad support(const LaneVectors& direction, VertexPair& pair) const noexcept {
        std::uint32_t first = 0, second = 0;
        const FloatQuad point = (middle + a_.support(direction, first)) + b_.support(direction, second);
        pair = first | VertexPair{second} << 32U;
        return point;
    }

    [[nodiscard]] RAUM_INLINE FloatQuad girth() const noexcept { return a_.girth() + b_.girth(); }

    /// Adds the points of three pairs of vertices to an empty simplex, each once.
    void fill(Simplex& simplex, const VertexPair (&pairs)[3]) const noexcept {
        for (int i = 0; i < 3; ++i) {
            if ((i > 0 && pairs[i] == pairs[0]) || (i > 1 && pairs[i] == pairs[1])) continue;
            const Vec3d on_b = b_.exact_vertex(static_cast<std::uint32_t>(pairs[i] >> 32U));
            const Vec3d on_a = a_.exact_vertex(static_cast<std::uint32_t>(pairs[i]));
            simplex.corners[simplex.count++] = {(on_a - on_b) * set_->scale, on_b};
        }
    }

private:
    const MinkowskiDifference<float>* set_;
    RoughCore a_;
    RoughCore b_;  ///< It is mirrored in its centre.
};

}  // namespace raum::detail::inline RAUM_ISA
