/// @file
/// The probe for a convex shape: first its bounds, and then its envelope.
#pragma once

#include <raum/mesh/envelope.hpp>
#include <raum/mesh/leaves.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The shadow of an envelope takes as much again: its offset, each axis and the motion are rounded, and then each goes
/// through a dot product.
inline constexpr float shadow_share = 2 * touching_share;

/// An envelope serves while the product of two differences of coordinates cannot overflow.
inline constexpr float longest_for_envelopes = 0x1p60f;

/// A margin that is above any error of underflow in a shadow, whose direction is at least 2^-23 long.
inline constexpr float least_shadow_margin = 0x1p-100f;

/// For a shape that `Moves`, keys are those of a `PathProbe`. At rest they are distances, in the mesh's own space.
template <int Axes, bool Moves>
class ShapeProbe {
public:
    using P = F32x8;

    float limit = 0;

    /// False if the shape is empty or NaN. If it `Moves`, it goes `end` times the displacement.
    template <ConvexShape S, MeshPlace Place>
    bool aim(const S& shape, const Vec3f& displacement, float end, const Place& place) noexcept {
        const Aabbf outer = bounds_of(shape);
        if (!is_at_most(outer.min, outer.max)) return false;
        const float size = max_component(component_max(-outer.min, outer.max)) +
                           mul(max_component(abs(displacement)), end) + static_cast<float>(extent_of(place.origin()));
        const float margin = mul(component_min(size, largest<float>), touching_share);
        const Aabbf box = place.inner_box(
            {component_max(outer.min - margin, -largest<float>), component_min(outer.max + margin, largest<float>)});
        const Vec3f half = box.max / 2 - box.min / 2;
        // A motion that is too short to show in the mesh's space stays within the margin, as any other would.
        const Vec3f shown = place.inner_vector(displacement);
        const Vec3f motion = shown == Vec3f::zero() ? Vec3f{smallest_normal<float>, 0, 0} : shown;
        if constexpr (Moves) {
            bounds_.aim({center_of(box), motion}, half, place.tree->extent);
        } else {
            bounds_.box = box;
        }
        stop_at(end);
        growth_ = place.rounding_growth() * touching_share;

        // At rest, the bounds say all there is about a box along the axes, or a shape hardly larger than its margin.
        constexpr bool is_aligned = is_same<S, Aabbf> && is_same<Place, Unplaced>;
        if (end == 0 && (is_aligned || max_component(outer.max / 2 - outer.min / 2) <= 4 * margin)) return true;

        const double inner_size = mul<double>(size, place.inward_stretch());
        has_envelope_ = component_max<double>(inner_size, place.tree->extent) < double{longest_for_envelopes} &&
                        place.has_own_space();
        if (!has_envelope_) return true;
        small_side_ = max_component(half);
        envelope_ = envelope_of(shape, place);
        envelope_.radius += mul_add(round_to<float>(inner_size), shadow_share, least_shadow_margin);
        if constexpr (Moves) {
            motion_ = HalfAxis::of(Vec3d(motion));
            // Motion along the longest axis brings the core no nearer to what is beside it.
            Vec3f across = motion_.unit;  // NOLINT(misc-const-correctness): an axis changes it
            if constexpr (Axes > 0) across -= envelope_.axes[0].unit * dot(across, envelope_.axes[0].unit);
            passing_ = across / component_max(dot(across, across), epsilon<float>);
        }
        return true;
    }

    /// Nothing matters beyond this share of the displacement, or at rest beyond this distance.
    RAUM_INLINE void stop_at(float end) noexcept {
        if constexpr (Moves) {
            bounds_.stop_at(end);
            end_ = component_min(end_, end);
        } else {
            bounds_.limit = end;
        }
        limit = bounds_.limit;
    }

    /// Boxes that are larger than the shape are few, and its bounds serve for them, unless a distance is wanted.
    RAUM_INLINE unsigned measure(const BoxLanes& boxes, float* keys) const noexcept {
        const Aabb<P> box = packed(boxes);
        const unsigned lanes = measure_bounds(box, keys);
        const bool wants_distance = !Moves && limit > 0;
        const unsigned worth_more =
            wants_distance ? lanes : lanes & (max_component(box.max - box.min) < small_side_).bits();
        return worth_more != 0 && has_envelope_ ? lanes & measure_envelope(boxes, keys) : lanes;
    }

    /// The same, for the triangles of a leaf.
    RAUM_NOINLINE unsigned measure_leaf(const Tree& tree, Child leaf, float* keys) const noexcept {
        const Triangle<P> t = leaf_triangles<P>(tree, leaf);
        const Aabb<P> box = packed(boxes_of(t));
        unsigned lanes = measure_bounds(box, keys) & lanes_of(leaf);
        if (lanes == 0 || !has_envelope_) return lanes;

        const Vec3<P> center(envelope_.center);
        const Vec3<P> a = t.a - center;
        const Vec3<P> b = t.b - center;
        const Vec3<P> c = t.c - center;
        const P radius = radius_beside(box);
        const auto measure_along = [&](const Vec3<P>& direction) RAUM_LAMBDA {
            const Vec3<P> n = rescaled(direction);
            return raise_keys(n, component_min(component_min(dot(n, a), dot(n, b)), dot(n, c)), radius, keys);
        };
        lanes &= measure_along(way_to((a + b + c) * P(1.0f / 3)));
        if (lanes == 0) return 0;
        const Vec3<P> u = b - a;
        const Vec3<P> v = c - a;
        const Vec3<P> normal = rescaled(cross(u, v));
        return lanes & measure_along(normal * copy_sign(P(1), dot(normal, a)));
    }

private:
    RAUM_INLINE static P largest_coordinate(const Aabb<P>& box) noexcept {
        return component_max(-min_component(box.min), max_component(box.max));
    }

    /// Each box is widened by the allowance that its own coordinates give, so a huge triangle widens no other.
    RAUM_INLINE unsigned measure_bounds(const Aabb<P>& box, float* keys) const noexcept {
        const P extent = largest_coordinate(box);
        BoxLanes wider;
        unrolled<3>([&](int axis) RAUM_LAMBDA {
            const P margin = extent * growth_[axis];
            (box.min[axis] - margin).store(wider.sides[axis]);
            (box.max[axis] + margin).store(wider.sides[3 + axis]);
        });
        return bounds_.measure(wider, keys);
    }

    RAUM_NOINLINE unsigned measure_envelope(const BoxLanes& boxes, float* keys) const noexcept {
        const Aabb<P> box = packed(boxes);
        const Vec3<P> half = (box.max - box.min) * P(0.5f);
        const Vec3<P> offset = box.min + half - Vec3<P>(envelope_.center);
        const Vec3<P> on_core = offset - way_to(offset);
        const Vec3<P> n = rescaled(way_to(component_min(component_max(on_core, offset - half), offset + half)));
        return raise_keys(n, dot(n, offset) - dot(abs(n), half), radius_beside(box), keys);
    }

    /// The radius of the envelope, with the margin for what is in these boxes.
    [[nodiscard]] RAUM_INLINE P radius_beside(const Aabb<P>& box) const noexcept {
        const float share = mul(max_component(growth_), shadow_share / touching_share);
        return mul_add(largest_coordinate(box), P(share), P(envelope_.radius));
    }

    /// The way from the core to a point, at about the time when they are nearest.
    [[nodiscard]] RAUM_INLINE Vec3<P> way_to(const Vec3<P>& offset) const noexcept {
        if constexpr (Moves) {
            const Vec3<P> forward(motion_.unit);
            const P end(mul(end_, motion_.length));
            const auto way_after = [&](const P& travel)
                                       RAUM_LAMBDA { return envelope_.way_to(offset - forward * travel); };
            const P guess = clamp(dot(offset, Vec3<P>(passing_)), P(0), end);
            return way_after(Axes == 0 ? guess : clamp(guess + dot(way_after(guess), forward), P(0), end));
        } else {
            return envelope_.way_to(offset);
        }
    }

    /// Raises the keys to where the envelope's shadow on `n` reaches `start`, and gives the lanes that still matter.
    RAUM_INLINE unsigned raise_keys(const Vec3<P>& n, const P& start, const P& radius, float* keys) const noexcept {
        const P length = sqrt(dot(n, n));
        const P gap = start - mul_add(radius, length, envelope_.core_reach(n));
        const P rate = Moves ? dot(n, Vec3<P>(motion_.unit)) : length;
        // On a path, a key is an eighth of the travel along the fastest axis.
        const float key_per_length = Moves ? mul(max_component(abs(motion_.unit)), 0.125f) : 1;
        const P key = component_max(P::load(keys), gap * key_per_length / component_max(rate, P(least_shadow_margin)));
        key.store(keys);
        return (key <= limit).bits();
    }

    std::conditional_t<Moves, PathProbe<P>, BoxProbe> bounds_;
    Vec3f growth_{};  ///< The allowance on each axis, for each unit of a triangle's largest coordinate.
    bool has_envelope_ = false;
    float small_side_ = 0;
    Envelope<Axes> envelope_{};
    HalfAxis motion_{};
    Vec3f passing_{};  ///< Its dot product with an offset is about the travel after which the core passes there.
    float end_ = largest<float>;
};

}  // namespace raum::detail::inline RAUM_ISA
