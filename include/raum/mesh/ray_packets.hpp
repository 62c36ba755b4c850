/// @file
/// Walks the tree once for eight rays that run side by side (Wald, Boulos and Shirley, "Ray Tracing Deformable Scenes
/// Using Dynamic Bounding Volume Hierarchies", 2007). One probe that holds them all measures the children of a node,
/// and each child that it reaches is tested against every ray.
#pragma once

#include <raum/mesh/raycast.hpp>

namespace raum::detail::inline RAUM_ISA {

inline constexpr unsigned packet_size = 8;

/// Rays go together if they spread by no more than this share of the mesh's size, and of the way that they go. It only
/// decides which way is quicker.
inline constexpr float widest_spread = 0x1p-3f;

/// Whether two rays have nearly one direction. It spares most scattered rays the test of a whole packet.
RAUM_INLINE bool run_alike(const Rayf& a, const Rayf& b) noexcept {
    return max_component(abs(a.direction - b.direction)) <= max_component(abs(a.direction)) * widest_spread;
}

template <Real P>
class RayPacket {
public:
    /// False, unless there are triangles, and the rays are ordinary, go the same way on each axis, and stay together.
    RAUM_INLINE bool aim(const Rayf* rays, const Tree& tree, float t_max) noexcept {
        if (tree.lines.empty() || !(t_max >= 0)) return false;
        F32x4 least_origin = origin_quad(rays[0]);
        F32x4 most_origin = least_origin;
        F32x4 least_direction = direction_quad(rays[0]);
        F32x4 most_direction = least_direction;
        const unsigned backward = backward_axes(least_direction);
        for (unsigned k = 0; k < packet_size; ++k) {
            const F32x4 direction = direction_quad(rays[k]);
            if (backward_axes(direction) != backward || !is_ordinary(rays[k], tree.extent)) return false;
            least_origin = component_min(least_origin, origin_quad(rays[k]));
            most_origin = component_max(most_origin, origin_quad(rays[k]));
            least_direction = component_min(least_direction, direction);
            most_direction = component_max(most_direction, direction);
        }
        const float speed = max_component(abs(rays[0].direction));
        const float size = max_component(tree.bounds.max - tree.bounds.min);
        if (any_of(most_direction - least_direction > speed * widest_spread ||
                   most_origin - least_origin > size * widest_spread))
            return false;

        // No ray enters a slab before the fastest would from the foremost origin, nor leaves it after the slowest would
        // from the hindmost.
        const F32x4 sign = copy_sign(F32x4(1), direction_quad(rays[0]));
        const auto is_forward = sign > 0;
        const F32x4 farthest = component_max(-least_origin, most_origin);
        const F32x4 range = shuffle<1, 2, 0, 0>(farthest) + shuffle<2, 0, 1, 1>(farthest) + tree.extent;
        const F32x4 fastest = copy_sign(select(is_forward, most_direction, least_direction), sign);
        const F32x4 slowest = copy_sign(select(is_forward, least_direction, most_direction), sign);
        const Slab<F32x4> first(select(is_forward, most_origin, least_origin), fastest, range);
        const Slab<F32x4> last(select(is_forward, least_origin, most_origin), slowest, range);
        whole_.spread(first.entry_slope, first.entry_offset, last.exit_slope, last.exit_offset, backward);

        float fields[6][packet_size];
        for (unsigned k = 0; k < packet_size; ++k) {
            for (int f = 0; f < 6; ++f) fields[f][k] = fields_of(rays[k])[f];
        }
        unrolled<3>([&](int axis) RAUM_LAMBDA {
            slabs_[axis] = {P::load(fields[axis]), P::load(fields[3 + axis]), P(range[axis])};
        });
        whole_.stop_at(t_max);
        for (float& limit : limits_) limit = whole_.limit;
        return true;
    }

    /// Gives each ray the candidates that its own walk would.
    RAUM_INLINE void cast(const Tree& tree, LeafCandidates* found) noexcept {
        ShearedRay sheared[packet_size];
        for (unsigned k = 0; k < packet_size; ++k) sheared[k] = ShearedRay::of(found[k].ray);
        const TreeView view = tree.view();
        NearestFirst::Waiting stack[most_waiting + 1];
        auto* top = stack;
        Child current{0};
        for (;;) {
            push_children(view, current, top);
            unsigned rays = 0;
            do {
                if (top == stack) return;
                const Child slot = NearestFirst::child_of(*--top);
                const TreeNode& parent = view.node(Child::at(slot.line(), 0));
                current = parent.children[slot.count()];
                rays = rays_in(parent.boxes, slot.count());
                while (rays != 0 && current.is_leaf()) {
                    const unsigned k = take_lane(rays);
                    PathLimit end{.limit = limits_[k]};
                    search_leaf<false, P>(view, current, sheared[k], end, found[k]);
                    limits_[k] = end.limit;
                }
            } while (rays == 0);
        }
    }

private:
    RAUM_INLINE static unsigned backward_axes(const F32x4& direction) noexcept {
        return (copy_sign(F32x4(1), direction) < 0).bits();
    }

    /// Stacks the children that any ray may reach, the nearest on top. Their boxes are needed again, so each waits as
    /// the line of this node, with its lane in place of a count.
    RAUM_INLINE void push_children(TreeView view, Child parent, NearestFirst::Waiting*& top) const noexcept {
        const TreeNode& node = view.node(parent);
        float keys[tree_width];
        auto* const bottom = top;
        for (unsigned lanes = whole_.measure(node.boxes, keys) & node.used; lanes != 0;) {
            const unsigned lane = take_lane(lanes);
            fetch_child(view, node, lane);
            auto next = NearestFirst::keyed(keys[lane], Child::at(parent.line(), lane));
            for (auto* place = bottom; place != top; ++place) NearestFirst::put_in_order(next, *place);
            *top++ = next;
        }
    }

    /// One bit for each ray that reaches the box in that lane.
    [[nodiscard]] RAUM_INLINE unsigned rays_in(const BoxLanes& boxes, unsigned lane) const noexcept {
        const float* const sides = reinterpret_cast<const float*>(&boxes) + lane;
        P first(0);
        P last = P::load(limits_);
        unrolled<3>([&](int axis) RAUM_LAMBDA {
            const Slab<P>& slab = slabs_[axis];
            const P entry(sides[whole_.entries[axis].row]);
            const P exit(sides[whole_.exits[axis].row]);
            first = component_max(first, mul_add(entry, slab.entry_slope, slab.entry_offset));
            last = component_min(last, mul_add(exit, slab.exit_slope, slab.exit_offset));
        });
        return (first <= last).bits();
    }

    PathProbe<P> whole_;
    Slab<P> slabs_[3];
    float limits_[packet_size];
};

/// Finds the candidates of `packet_size` rays, if they can go together.
struct RayPacketKernel {
    template <InstructionSet Isa>
    RAUM_INLINE void operator()(Isa /*set*/, const Rayf* rays, LeafCandidates* found, bool* is_cast) const noexcept {
        RayPacket<PackOn<EightLanesOn<Isa>>> packet;
        *is_cast = packet.aim(rays, found->tree, found->t_max);
        if (*is_cast) packet.cast(found->tree, found);
    }
};

}  // namespace raum::detail::inline RAUM_ISA
