// A character controller: a capsule that walks, slides and jumps on a mesh. Lengths are in metres, and y is up.
#pragma once

#include <raum/collision.hpp>
#include <raum/mesh.hpp>

namespace example {

enum class Footing : std::uint8_t { walking, sliding, airborne };

struct Walker {
    static constexpr float radius = 0.4f;
    static constexpr float height = 1.8f;

    raum::Vec3f feet;
    raum::Vec3f velocity = raum::Vec3f::zero();
    Footing footing = Footing::airborne;
    raum::Vec3f wall_normal = raum::Vec3f::zero();

    [[nodiscard]] raum::Capsulef body() const {
        return {feet + raum::Vec3f{0, radius, 0}, feet + raum::Vec3f{0, height - radius, 0}, radius};
    }
};

/// One step of `dt` seconds, in which the player wants the level velocity `wish`, and perhaps to jump.
inline void step(Walker& walker, const raum::MeshBvh& ground, raum::Vec2f wish, bool jump, float dt,
                 raum::Anglef max_slope) {
    const bool has_grip = walker.footing == Footing::walking;
    const raum::Vec2f level = lerp(walker.velocity.xz(), wish, (has_grip ? 12.0f : 1.5f) * dt);
    walker.velocity = {level.x, jump && has_grip ? 7 : walker.velocity.y - 12 * dt, level.y};

    const auto moved = move_and_slide(walker.body(), walker.velocity * dt, ground,
                                      {.max_slope = max_slope, .step_height = 0.2f, .snap_distance = 0.25f});
    walker.feet += moved.displacement;

    // It gives up the speed that goes into a surface. The normal of what it has not met is zero, and takes none.
    walker.velocity = slide(slide(walker.velocity, moved.wall_normal), moved.ceiling_normal);
    if (moved.on_ground) walker.velocity.y = 0;
    walker.footing = moved.on_ground ? Footing::walking : moved.hit_wall ? Footing::sliding : Footing::airborne;
    walker.wall_normal = moved.wall_normal;
}

}  // namespace example
