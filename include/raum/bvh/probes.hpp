/// @file
/// Tests of eight boxes at once against a path, a box or a point. Each errs only toward saying yes.
#pragma once

#include <raum/bvh/walk.hpp>
#include <raum/geometry/aabb.hpp>
#include <raum/geometry/ray.hpp>
#include <raum/query/hit.hpp>
#include <raum/wide/permute.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The gap that may count as touching, as a share of the largest coordinates of a shape and of an item, and the
/// length of the motion. A query allows 4 epsilon. The rest is for the rounding of the bounds and of placed corners.
inline constexpr float touching_share = 16 * epsilon<float>;

template <Real P = F32x8>
RAUM_INLINE Aabb<P> packed(const BoxLanes& boxes) noexcept {
    Aabb<P> box;
    unrolled<6>([&](int side) RAUM_LAMBDA { fields_of(box)[side] = P::load(boxes.sides[side]); });
    return box;
}

/// The last lanes of these two repeat z.
RAUM_INLINE F32x4 origin_quad(const Rayf& ray) noexcept {
    return shuffle<0, 1, 2, 2>(F32x4::load(fields_of(ray)));
}
RAUM_INLINE F32x4 direction_quad(const Rayf& ray) noexcept {
    return shuffle<1, 2, 3, 3>(F32x4::load(fields_of(ray) + 2));
}

/// Whether no magnitude is extreme, in a ray or in boxes whose largest coordinate is `extent`. Such a ray is finite and
/// has a direction.
RAUM_INLINE bool is_ordinary(const Rayf& ray, float extent) noexcept {
    const F32x4 origin = abs(origin_quad(ray));
    const F32x4 direction = abs(direction_quad(ray));
    return all_of(origin < 0x1p30f && direction < 0x1p30f) && any_of(direction > 0x1p-20f) && extent < 0x1p30f &&
           extent > 0x1p-20f;
}

/// When a ray that `is_ordinary` enters and leaves a slab: at side * slope + offset.
///
/// The slope is moved by a few roundings, for the errors that grow with the distance from the origin, and the origin
/// too, for those that do not (after Ize, "Robust BVH Ray Traversal", 2013).
template <Real P>
struct Slab {
    P entry_slope, entry_offset, exit_slope, exit_offset;

    Slab() = default;

    /// `range` is at least how far the ray can go along another axis before it has left the tree.
    RAUM_INLINE Slab(const P& origin, const P& direction, const P& range) noexcept {
        // On an axis along which it hardly moves, it is taken to move faster, and the slab is widened to make up: by
        // more than it then drifts while it is within the range along its fastest axis.
        const P speed = copy_sign(component_max(abs(direction), 0x1p-90f), direction);
        const P reach = copy_sign(mul_add(range, P(0x1p-68f), abs(origin) * (4 * epsilon<float>)), speed);
        entry_slope = (1 - 4 * epsilon<float>) / speed;
        exit_slope = (1 + 4 * epsilon<float>) / speed;
        entry_offset = (-origin - reach) * entry_slope;
        exit_offset = (reach - origin) * exit_slope;
    }
};

/// Where a path ends, among keys that are t times `speed` / 8.
struct PathLimit {
    float speed = 8;
    float limit = unlimited<float>;

    /// The margin is for the rounding of the t that an item's own test gives.
    RAUM_INLINE void stop_at(float t) noexcept {
        limit = component_min(limit, mul_add(mul(t, speed), 0.125f + 0x1p-15f, smallest_normal<float>));
    }

    /// The same, for a distance along the axis on which the ray is `fastest`.
    RAUM_INLINE void stop_after(float distance, float fastest) noexcept {
        limit = component_min(limit, distance * (speed / fastest * (0.125f + 0x1p-14f)));
    }
};

/// A box that moves along a ray, by slabs. The key of a side is side * slope + offset, with the margins of a `Slab`.
template <Real P>
struct PathProbe : PathLimit {
    struct Side {
        P slope, offset;
        std::size_t row;  ///< Where its lanes start among the floats of the boxes.
    };

    Side entries[3], exits[3];

    /// The quick way, for a point on a ray that `is_ordinary`. Keys are t.
    RAUM_INLINE void aim_ordinary(const Rayf& ray, float extent) noexcept {
        const F32x4 origin = origin_quad(ray);
        const F32x4 size = abs(origin);
        const Slab<F32x4> slab(origin, direction_quad(ray),
                               shuffle<1, 2, 0, 0>(size) + shuffle<2, 0, 1, 1>(size) + extent);
        spread(slab.entry_slope, slab.entry_offset, slab.exit_slope, slab.exit_offset, (slab.entry_slope < 0).bits());
    }

    /// Any box on any ray that is finite and has a direction.
    RAUM_INLINE void aim(const Rayf& ray, const Vec3f& half_extents, float extent) noexcept {
        const float fastest = max_component(abs(ray.direction));
        // Keys are an eighth of the distance along the fastest axis, so none overflows.
        const float range = component_max(extent, max_component(component_max(abs(ray.origin), half_extents)));
        const float steepest = clamp(unit_scale(component_max(range, 0x1p64f)) * 0x1p124f, 1.0f, 0x1p60f);
        const F32x4 direction = F32x4(ray.direction.x, ray.direction.y, ray.direction.z, fastest) / fastest;
        const F32x4 origin(ray.origin.x, ray.origin.y, ray.origin.z, 0);
        const F32x4 size = component_max(abs(direction), 1 / steepest);
        const F32x4 slope = copy_sign(0.125f / size, direction);
        const F32x4 drift = select(size > abs(direction), F32x4(range) * 0.5f, 0) + smallest_normal<float>;
        const F32x4 reach = abs(origin) * (4 * epsilon<float>)+F32x4(half_extents.x, half_extents.y, half_extents.z, 0);
        const F32x4 entry = slope * (1 - 4 * epsilon<float>);
        const F32x4 exit = slope * (1 + 4 * epsilon<float>);
        const F32x4 margin = reach * abs(exit) + drift;
        spread(entry, -(origin * entry) - margin, exit, -(origin * exit) + margin, (slope < 0).bits());
        speed = fastest;
    }

    RAUM_INLINE void spread(const F32x4& entry_slope, const F32x4& entry_offset, const F32x4& exit_slope,
                            const F32x4& exit_offset, unsigned backward) noexcept {
        unrolled<3>([&](std::size_t axis) RAUM_LAMBDA {
            const std::size_t turn = std::size_t{backward >> axis & 1U} * 3 * tree_width;
            entries[axis].slope = entry_slope[axis];
            entries[axis].offset = entry_offset[axis];
            entries[axis].row = tree_width * axis + turn;
            exits[axis].slope = exit_slope[axis];
            exits[axis].offset = exit_offset[axis];
            exits[axis].row = tree_width * (axis + 3) - turn;
        });
    }

    RAUM_INLINE unsigned measure(const BoxLanes& boxes, float* keys) const noexcept {
        const auto key = [&](const Side& side) RAUM_LAMBDA {
            return mul_add(P::load(reinterpret_cast<const float*>(&boxes) + side.row), side.slope, side.offset);
        };
        const P first =
            component_max(component_max(P(0), key(entries[0])), component_max(key(entries[1]), key(entries[2])));
        const P last =
            component_min(component_min(P(limit), key(exits[0])), component_min(key(exits[1]), key(exits[2])));
        first.store(keys);
        return (first <= last).bits();
    }
};

/// A box at rest. Keys are the widest gap along an axis.
struct BoxProbe {
    Aabbf box;
    float limit = 0;

    RAUM_INLINE unsigned measure(const BoxLanes& boxes, float* keys) const noexcept {
        const auto gap = [&](int axis) RAUM_LAMBDA {
            return component_max(F32x8::load(boxes.sides[axis]) - box.max[axis],
                                 box.min[axis] - F32x8::load(boxes.sides[3 + axis]));
        };
        const F32x8 widest = component_max(component_max(F32x8(0), gap(0)), component_max(gap(1), gap(2)));
        widest.store(keys);
        return (widest <= limit).bits();
    }
};

/// A ball round a point. Keys are squared distances, in the unit of length 1 / `scale`, up to 2^120.
struct BallProbe {
    Vec3f center;
    float scale;
    float limit = largest<float>;

    RAUM_INLINE void stop_at(double distance) noexcept {
        const double scaled = component_min(mul(distance, static_cast<double>(scale)), 0x1p60);
        limit = round_to<float>(mul_add(mul(scaled, scaled), 1 + 0x1p-20, 0x1p-120));
    }

    RAUM_INLINE unsigned measure(const BoxLanes& boxes, float* keys) const noexcept {
        const auto gap = [&](int axis) RAUM_LAMBDA {
            const F32x8 nearest =
                clamp(F32x8(center[axis]), F32x8::load(boxes.sides[axis]), F32x8::load(boxes.sides[3 + axis]));
            return nearest * scale - F32x8(center[axis]) * scale;
        };
        const F32x8 square = component_min(length_squared(Vec3<F32x8>{gap(0), gap(1), gap(2)}), 0x1p120f);
        square.store(keys);
        return (square <= limit).bits();
    }
};

}  // namespace raum::detail::inline RAUM_ISA
