/// @file
/// Tells, for a pack of triangles, which ones a ray is certain to miss. The library's one watertight test decides about
/// the few that are left.
///
/// The corners are sheared so that the ray runs along an axis (Woop, Benthin and Wald, 2013), which leaves three 2D
/// cross products.
#pragma once

#include <raum/arrays/indexed_hit.hpp>
#include <raum/wide/pack.hpp>

#include <bit>

namespace raum::detail::inline RAUM_ISA {

/// A ray in axes that are rotated so that it runs most nearly along the last.
struct ShearedRay {
    int axes[3];
    Vec3f origin;
    Vec2f slopes;  ///< Negated, and at most 1 in size.
    float speed;   ///< Along the last axis.

    /// The ray must be finite, and have a direction.
    RAUM_FAST static ShearedRay of(const Rayf& ray) noexcept {
        const Vec3f size = abs(ray.direction);
        // Without a branch, which rays in all directions would not let the processor foresee.
        const int last = static_cast<int>(size.z >= component_max(size.x, size.y));
        const int z = (static_cast<int>(size.y >= size.x) & ~last) + 2 * last;
        const int x = 0b00'10'01 >> 2 * z & 3;
        const int y = 3 - x - z;
        const float speed = ray.direction[z];
        return {{x, y, z},
                {ray.origin[x], ray.origin[y], ray.origin[z]},
                Vec2f{ray.direction[x], ray.direction[y]} / -speed,
                speed};
    }
};

/// Triangles as a ray sees them. It has single packs, and is not const, or g++ would keep it in memory.
template <Real P>
struct ShearedTriangles {
    P weight_a, weight_b, weight_c;  ///< The ray's line crosses if they have one sign.
    P za, zb, zc;                    ///< From the origin.
    P reach;                         ///< The sum of the squares of all coordinates.
    P error_square;                  ///< Of a weight.
    P beside;  ///< Above `error_square` the line is certain to miss, and below its negative to cross.

    /// `coordinate(corner, axis)` gives a pack, in the axes of the ray.
    template <class Coordinate>
        requires std::is_invocable_r_v<P, Coordinate, int, int>
    RAUM_INLINE ShearedTriangles(const ShearedRay& ray, const Coordinate& coordinate) noexcept
        : za(coordinate(0, 2) - ray.origin.z), zb(coordinate(1, 2) - ray.origin.z),
          zc(coordinate(2, 2) - ray.origin.z) {
        const P xa = mul_add(za, P(ray.slopes.x), coordinate(0, 0) - ray.origin.x);
        const P xb = mul_add(zb, P(ray.slopes.x), coordinate(1, 0) - ray.origin.x);
        const P xc = mul_add(zc, P(ray.slopes.x), coordinate(2, 0) - ray.origin.x);
        const P ya = mul_add(za, P(ray.slopes.y), coordinate(0, 1) - ray.origin.y);
        const P yb = mul_add(zb, P(ray.slopes.y), coordinate(1, 1) - ray.origin.y);
        const P yc = mul_add(zc, P(ray.slopes.y), coordinate(2, 1) - ray.origin.y);
        weight_a = xb * yc - xc * yb;
        weight_b = xc * ya - xa * yc;
        weight_c = xa * yb - xb * ya;

        // If M bounds x and y, and Z bounds z, a sheared coordinate is off by at most eps (M + 2 Z), and a weight by
        // 8 eps M (M + Z) and a term in eps^2. Squares spare the absolute values. The floor is above any error of
        // underflow.
        constexpr float eps_square = epsilon<float> * epsilon<float>;
        const P across = (xa * xa + xb * xb + xc * xc) + (ya * ya + yb * yb + yc * yc);
        reach = across + (za * za + zb * zb + zc * zc);
        error_square = mul_add(mul_add(reach, P(4 * eps_square), across), reach * (256 * eps_square), P(0x1p-120f));
        const P gap = component_min(component_max(component_max(weight_a, weight_b), weight_c),
                                    -component_min(component_min(weight_a, weight_b), weight_c));
        beside = gap * abs(gap);
    }

    /// One bit for each triangle that the ray's line may cross.
    [[nodiscard]] RAUM_INLINE unsigned in_line() const noexcept {
        return (beside > error_square).bits() ^ ((1U << P::width) - 1);
    }

    /// One bit for each triangle that the ray's line, if it crosses, is certain to cross outside 0 <= t <= t_max.
    [[nodiscard]] RAUM_INLINE unsigned out_of_reach(const ShearedRay& ray, float t_max) const noexcept {
        // z at the crossing is `height` over `total`. The margin on t_max is for the error of the test that follows.
        const P error = sqrt(error_square) * 4;
        const P total = weight_a + weight_b + weight_c;
        const P height =
            (weight_a * za + weight_b * zb + weight_c * zc) * copy_sign(P(1), total) * copy_sign(P(1), P(ray.speed));
        const P height_doubt = error * component_max(component_max(abs(za), abs(zb)), abs(zc));
        const P limit = P(t_max) * P(abs(ray.speed)) * P(1 + 0x1p-8f);
        const auto outside = height < -height_doubt || height - height_doubt > limit * (abs(total) + error);
        return (abs(total) > error && outside).bits();
    }
};

}  // namespace raum::detail::inline RAUM_ISA
