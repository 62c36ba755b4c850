// Levels made of boxes, in the forms that a world can take, and a player who walks in them.
#pragma once

#include <raum/collision.hpp>
#include <raum/mesh.hpp>
#include <raum/solids.hpp>

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace raum::test {

enum class Build : std::uint8_t { boxes, mesh, mesh_with_t_junctions };
enum class Figure : std::uint8_t { capsule, box, cylinder };

/// A user's world: boxes and a mesh, of which one is empty. One type for all levels keeps the tests quick to compile.
struct Level {
    std::vector<Obbf> boxes;
    MeshBvh mesh;
};

template <class S>
Hitf sweep(const S& shape, const Vec3f& motion, const Level& level) {
    if (level.boxes.empty()) return sweep(shape, motion, level.mesh);
    return detail::first_hit(shape, motion, level.boxes);
}

template <class S, class Visit>
void for_each_contact(const S& shape, const Level& level, Visit visit) {
    for_each_contact(shape, level.mesh, visit);
    const Aabbf near_by = expanded(bounds_of(shape), 0.1f);
    for (const Obbf& box : level.boxes) {
        if (!overlaps(near_by, bounds_of(box))) continue;
        if (const auto contact = contact_between(shape, box)) visit(*contact);
    }
}

inline Obbf block(const Vec3f& low, const Vec3f& high) {
    return {(low + high) / 2, (high - low) / 2, Quatf::identity()};
}

/// A slab whose top passes through `through`, and rises toward +x.
inline Obbf ramp(const Vec3f& through, float slope, float half_length = 12) {
    const Quatf turn = Quatf::rotation_z(degrees(slope));
    return {through - turn * Vec3f{0, 0.5f, 0}, {half_length, 0.5f, 8}, turn};
}

/// Tiles of 1 m, with their tops at y = 0.
inline std::vector<Obbf> tiles(int reach) {
    std::vector<Obbf> floor;
    for (int x = -reach; x < reach; ++x)
        for (int z = -reach; z < reach; ++z)
            floor.push_back(block(Vec3f(Vec3i{x, -1, z}), Vec3f(Vec3i{x + 1, 0, z + 1})));
    return floor;
}

/// The faces of the boxes, with vertices of their own. With `uneven` cuts, neighbours meet at T-junctions.
inline MeshBvh mesh_of(const std::vector<Obbf>& boxes, bool uneven) {
    std::vector<Vec3f> vertices;
    int cuts = 1;
    for (const Obbf& box : boxes) {
        if (uneven) cuts = cuts % 3 + 1;
        for (int face = 0; face < 6; ++face) {
            const auto corner = [&](int u, int v) {
                Vec3f p;
                p[face % 3] = face < 3 ? 1 : -1;
                p[(face + 1) % 3] = static_cast<float>(2 * u - cuts) / static_cast<float>(cuts);
                p[(face + 2) % 3] = static_cast<float>(2 * v - cuts) / static_cast<float>(cuts);
                return box.center + box.rotation * (p * box.half_extents);
            };
            for (int u = 0; u < cuts; ++u) {
                for (int v = 0; v < cuts; ++v) {
                    vertices.insert(vertices.end(), {corner(u, v), corner(u + 1, v), corner(u + 1, v + 1), corner(u, v),
                                                     corner(u + 1, v + 1), corner(u, v + 1)});
                }
            }
        }
    }
    std::vector<std::uint32_t> indices(vertices.size());
    std::iota(indices.begin(), indices.end(), 0U);
    return MeshBvh::build(vertices, indices).value();
}

struct Setting {
    Figure figure;
    Build build;
    float rate;
    Vec3f origin;
};

/// A character 0.8 m wide and 1.8 m high. Its methods measure from the origin of the setting.
class Player {
public:
    SlideOptionsf options{.step_height = 0.3f, .snap_distance = 0.3f};
    bool slides_on_ground = false;  ///< Whether it slides its velocity along the ground, or zeroes the upward part.
    SlideResultf moved;
    Vec3f velocity{};

    Player(const Setting& setting, std::vector<Obbf> boxes) : setting_(setting) {
        for (Obbf& box : boxes) box.center += setting.origin;
        if (setting.build == Build::boxes)
            level_.boxes = std::move(boxes);
        else
            level_.mesh = mesh_of(boxes, setting.build == Build::mesh_with_t_junctions);
    }

    [[nodiscard]] Vec3f feet() const { return feet_ - setting_.origin; }
    [[nodiscard]] int frames(float seconds) const { return static_cast<int>(seconds * setting_.rate); }
    /// A few roundings of the position, and the skin.
    [[nodiscard]] float slack() const { return 1e-3f + 1e-6f * max_component(abs(setting_.origin)); }

    [[nodiscard]] float depth() const {
        return with_body([&](const auto& body) { return detail::touch_of(body, level_).deepest.depth; });
    }

    void put(const Vec3f& feet) {
        feet_ = setting_.origin + feet;
        velocity = {};
    }

    void move(const Vec3f& displacement) {
        moved = with_body([&](const auto& body) { return move_and_slide(body, displacement, level_, options); });
        feet_ += moved.displacement;
    }

    /// One frame at a level velocity, with gravity.
    void frame(const Vec2f& wish) {
        velocity = {wish.x, velocity.y - 9.8f / setting_.rate, wish.y};
        move(velocity / setting_.rate);
        if (moved.on_ground)
            velocity = slides_on_ground ? slide(velocity, moved.ground_normal) : Vec3f{wish.x, 0, wish.y};
        velocity = slide(slide(velocity, moved.wall_normal), moved.ceiling_normal);
    }

    /// Gives the number of frames that ended in the air.
    int run(const Vec2f& wish, float seconds) {
        int airborne = 0;
        for (int i = 0; i < frames(seconds); ++i) {
            frame(wish);
            airborne += moved.on_ground ? 0 : 1;
        }
        return airborne;
    }

private:
    template <class F>
    [[nodiscard]] std::invoke_result_t<F, Aabbf> with_body(const F& f) const {
        if (setting_.figure == Figure::capsule)
            return f(Capsulef{feet_ + Vec3f{0, 0.4f, 0}, feet_ + Vec3f{0, 1.4f, 0}, 0.4f});
        if (setting_.figure == Figure::box)
            return f(Aabbf{feet_ - Vec3f{0.4f, 0, 0.4f}, feet_ + Vec3f{0.4f, 1.8f, 0.4f}});
        return f(Cylinderf{feet_, feet_ + Vec3f{0, 1.8f, 0}, 0.4f});
    }

    Setting setting_;
    Level level_;
    Vec3f feet_{};
};

}  // namespace raum::test
