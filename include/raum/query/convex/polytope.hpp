/// @file
/// A convex polyhedron of fixed capacity that grows inside a convex set, one support point at a time.
#pragma once

#include <raum/base/maybe.hpp>
#include <raum/core/vec_projection.hpp>
#include <raum/query/certain_volume.hpp>

namespace raum::detail::inline RAUM_ISA {

template <class F>
concept SupportFunction = requires(const F& support, const Vec3d& direction) {
    { support(direction) } -> OneOf<Vec3d>;
};

template <class F, class Item>
concept Predicate = requires(const F& holds, const Item& item) {
    { holds(item) } -> OneOf<bool>;
};

template <unsigned Capacity>
    requires(Capacity <= 256)
struct Polytope {
    struct Facet {
        Vec3d normal;   ///< Of unit length, and outward.
        double height;  ///< Of its plane above the origin.
        std::uint8_t corner[3];
    };

    Vec3d corners[Capacity];
    Facet facets[2 * Capacity];
    unsigned corner_count = 0;
    unsigned facet_count = 0;

    /// Starts as a tetrahedron. If the set is no thicker than `flat`, it gives a unit direction in which that is so.
    template <SupportFunction F>
    constexpr Maybe<Vec3d> start(const F& support, double flat) noexcept {
        Vec3d direction = Vec3d::unit_y();
        for (unsigned found = 1; found < 4; ++found) {
            const Vec3d high = support(direction);
            const Vec3d low = support(-direction);
            if (!(dot(high - low, direction) > flat)) return direction;
            if (found == 1) corners[0] = low;
            corners[found] = dot((high - corners[0]) + (low - corners[0]), direction) >= 0 ? high : low;
            direction = found == 1 ? any_orthogonal(high - low) : normal_through(0, 1, 2);
        }
        if (dot(direction, corners[3] - corners[0]) > 0) exchange_values(corners[0], corners[1]);
        corner_count = 4;
        add_facet(0, 1, 2);
        add_facet(1, 0, 3);
        add_facet(2, 1, 3);
        add_facet(0, 2, 3);
        return std::nullopt;
    }

    /// The facet whose plane is least high.
    [[nodiscard]] constexpr const Facet& lowest_facet() const noexcept {
        const Facet* lowest = &facets[0];
        for (unsigned f = 1; f < facet_count; ++f) {
            if (facets[f].height < lowest->height) lowest = &facets[f];
        }
        return *lowest;
    }

    /// Takes in `p`, which replaces the facets that it is more than `flat` above. False if there is no room, and then
    /// the polytope may be open.
    constexpr bool grow(const Vec3d& p, double flat) noexcept {
        return grow_over(p, [&](const Facet& facet) { return dot(facet.normal, p) - facet.height > flat; });
    }

    /// The same with exact signs, which keep the polytope convex and closed whatever slivers it has.
    constexpr bool grow_exactly(const Vec3d& p) noexcept {
        const bool grown = grow_over(p, [&](const Facet& facet) {
            return certain_volume<float>(p, corner_of(facet, 0), corner_of(facet, 1), corner_of(facet, 2), true) > 0;
        });
        for (unsigned f = 0; grown && f < facet_count; ++f) {
            Facet& facet = facets[f];
            if (corner_of(facet, 2) != p) continue;
            facet.normal = certain_normal_of(facet);
            facet.height = dot(facet.normal, p);
        }
        return grown;
    }

    RAUM_FAST const Vec3d& corner_of(const Facet& facet, int i) const noexcept { return corners[facet.corner[i]]; }

    RAUM_FUNC Vec3d certain_normal_of(const Facet& facet) const noexcept {
        return normalize(certain_normal<double>(corner_of(facet, 0), corner_of(facet, 1), corner_of(facet, 2)));
    }

private:
    /// Takes in `p`, where `is_below(facet)` tells the facets to replace.
    template <Predicate<Facet> F>
    constexpr bool grow_over(const Vec3d& p, const F& is_below) noexcept {
        if (corner_count == Capacity) return false;
        // An edge of two replaced facets is met once each way round. The others are the rim of the hole.
        Vec2<std::uint8_t> rim[6 * Capacity];
        unsigned rim_count = 0;
        unsigned kept = 0;
        for (unsigned f = 0; f < facet_count; ++f) {
            const Facet facet = facets[f];
            if (!is_below(facet)) {
                facets[kept++] = facet;
                continue;
            }
            for (int side = 0; side < 3; ++side) {
                const Vec2<std::uint8_t> edge{facet.corner[side], facet.corner[side == 2 ? 0 : side + 1]};
                unsigned twin = 0;
                while (twin < rim_count && rim[twin] != swizzle<1, 0>(edge)) ++twin;
                if (twin < rim_count)
                    rim[twin] = rim[--rim_count];
                else
                    rim[rim_count++] = edge;
            }
        }
        facet_count = kept;
        if (rim_count == 0 || kept + rim_count > 2 * Capacity) return false;
        corners[corner_count] = p;
        for (unsigned e = 0; e < rim_count; ++e) add_facet(rim[e].x, rim[e].y, static_cast<std::uint8_t>(corner_count));
        ++corner_count;
        return true;
    }

    /// Removing what rounding left along the longest edge keeps the corners of a sliver in its plane.
    RAUM_FUNC Vec3d normal_through(unsigned i, unsigned j, unsigned k) const noexcept {
        const Vec3d first = corners[j] - corners[i];
        const Vec3d second = corners[k] - corners[i];
        const Vec3d longer = dot(first, first) > dot(second, second) ? first : second;
        const Vec3d normal = cross(first, second);
        return normalize(normal * dot(longer, longer) - longer * dot(normal, longer));
    }

    constexpr void add_facet(std::uint8_t i, std::uint8_t j, std::uint8_t k) noexcept {
        const Vec3d normal = normal_through(i, j, k);
        facets[facet_count++] = {normal, dot(normal, corners[i]), {i, j, k}};
    }
};

/// A 2D set becomes a prism of this half height, so that the same algorithm serves it. 0 leaves a 3D set as it is.
RAUM_FAST Vec3d extruded(const Vec3d& support_point, const Vec3d& direction, double half_height) noexcept {
    return {support_point.xy(), support_point.z + copy_sign(half_height, direction.z)};
}

}  // namespace raum::detail::inline RAUM_ISA
