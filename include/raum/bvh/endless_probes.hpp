/// @file
/// The probes that also take boxes with infinite sides. None of them subtracts one infinity from another.
#pragma once

#include <raum/bvh/probes.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The lanes that share a point with a box. It is exact.
template <Real P>
RAUM_INLINE unsigned lanes_meeting(const Aabb<P>& lanes, const Aabbf& box) noexcept {
    const auto on = [&](int axis) RAUM_LAMBDA {
        return lanes.min[axis] <= P(box.max[axis]) && P(box.min[axis]) <= lanes.max[axis];
    };
    return (on(0) && on(1) && on(2)).bits();
}

/// A test of eight boxes, for a walk in `AnyOrder`. It writes no keys.
template <class Test>
    requires std::is_invocable_r_v<unsigned, Test, BoxLanes>
struct TestProbe {
    static constexpr float limit = 0;

    Test test;

    RAUM_INLINE unsigned measure(const BoxLanes& boxes, float* /*keys*/) const noexcept { return test(boxes); }
};

/// A box that moves, by dividing. Unlike a `PathProbe` it needs no bound on how far it goes, since along an axis on
/// which it rests, it does not drift. Keys are t.
class EndlessPathProbe : public PathLimit {
public:
    /// The direction must be finite.
    RAUM_INLINE EndlessPathProbe(const Aabbf& box, const Vec3f& direction) noexcept : direction_(direction) {
        // No difference of halves overflows, and the margin is for their underflow.
        half_ = {clamp(box.min, -largest<float>, largest<float>) * 0.5f - smallest_normal<float>,
                 clamp(box.max, -largest<float>, largest<float>) * 0.5f + smallest_normal<float>};
    }

    RAUM_INLINE unsigned measure(const BoxLanes& boxes, float* keys) const noexcept {
        F32x8 first = 0;
        F32x8 last = largest<float>;
        F32x8::Mask is_beside = true;
        unrolled<3>([&](int axis) RAUM_LAMBDA {
            const F32x8 to_low = F32x8::load(boxes.sides[axis]) * 0.5f - half_.max[axis];
            const F32x8 to_high = F32x8::load(boxes.sides[3 + axis]) * 0.5f - half_.min[axis];
            if (direction_[axis] == 0) {
                is_beside = is_beside && to_low <= 0 && to_high >= 0;
                return;
            }
            const F32x8 at_low = to_low / direction_[axis];
            const F32x8 at_high = to_high / direction_[axis];
            first = component_max(first, component_min(at_low, at_high));
            last = component_min(last, component_max(at_low, at_high));
        });
        // Each of the two has been rounded twice, and so has the t of an item's own test.
        first *= 2 - 16 * epsilon<float>;
        first.store(keys);
        return (is_beside && first <= component_min(last * 2 + smallest_normal<float>, limit)).bits();
    }

private:
    Aabbf half_;
    Vec3f direction_;
};

}  // namespace raum::detail::inline RAUM_ISA
