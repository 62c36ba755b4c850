// The scene of the benchmarks of trees.
#pragma once

#include <raum/raum.hpp>

#include <cmath>
#include <random>
#include <vector>

namespace bench::tree {

/// Boxes with sides of 1 to 2 that fly about a cube at up to 0.1 a frame on each axis, and bounce off its walls. Each
/// overlaps about one other.
class Swarm {
public:
    std::vector<raum::Aabbf> boxes;

    explicit Swarm(std::size_t count) : side_(3 * std::cbrt(static_cast<float>(count))) {
        for (std::size_t i = 0; i < count; ++i) {
            const raum::Vec3f low = random(0, side_);
            boxes.push_back({low, low + random(1, 2)});
            velocities_.push_back(random(-0.1f, 0.1f));
        }
    }

    /// Moves the first `count` boxes on by a frame.
    void step(std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) {
            raum::Vec3f& v = velocities_[i];
            raum::Aabbf& box = boxes[i];
            box = {box.min + v, box.max + v};
            if (min_component(box.min) >= 0 && max_component(box.min) <= side_) continue;
            for (int axis = 0; axis < 3; ++axis) {
                if (box.min[axis] < 0 || box.min[axis] > side_) v[axis] = std::copysign(v[axis], 1 - box.min[axis]);
            }
        }
    }

    [[nodiscard]] const raum::Vec3f& velocity(std::size_t i) const { return velocities_[i]; }

    /// Rays from points in the cube, 30 long. Most hit a box by then.
    [[nodiscard]] std::vector<raum::Rayf> rays(std::size_t count) const {
        Swarm source(0);
        source.bits_.discard(1);
        std::vector<raum::Rayf> made(count);
        for (raum::Rayf& ray : made) ray = {source.random(0, side_), with_length(source.random(-1, 1), 30.0f)};
        return made;
    }

private:
    raum::Vec3f random(float low, float high) {
        const auto next = [&] { return raum::lerp(low, high, static_cast<float>(bits_() >> 8U) * 0x1p-24f); };
        return {next(), next(), next()};
    }

    float side_;
    std::vector<raum::Vec3f> velocities_;
    std::mt19937 bits_{1};  // NOLINT(cert-msc32-c,cert-msc51-cpp): every contender must get the same scene
};

}  // namespace bench::tree
