// Manifolds of two boxes beside Bullet's btBoxBoxDetector, and of other pairs by themselves.
#include "query/query_row.hpp"
#include "query/resting_scene.hpp"
#include "query/with_bullet.hpp"

#include <raum/collision.hpp>

namespace bench {
namespace {

using namespace raum;

/// Keeps every point, as a manifold does.
struct BulletPoints final : btDiscreteCollisionDetectorInterface::Result {
    btVector3 points[8];
    int count = 0;
    float deepest = 0;

    void setShapeIdentifiersA(int /*part*/, int /*index*/) override {}
    void setShapeIdentifiersB(int /*part*/, int /*index*/) override {}
    void addContactPoint(const btVector3& /*normal*/, const btVector3& point, float distance) override {
        points[count++] = point;
        deepest = std::max(deepest, -distance);
    }
};

// Both give the greatest depth, and a little more, so that a shallow one is not compared by its share.
constexpr float depth_padding = 0.01f;

constexpr auto bullet_manifold = [](const bullet::Body& a, const bullet::Body& b) {
    btDiscreteCollisionDetectorInterface::ClosestPointInput input;
    input.m_transformA = a.pose;
    input.m_transformB = b.pose;
    BulletPoints found;
    btBoxBoxDetector(bullet::shape_of<btBoxShape>(a), bullet::shape_of<btBoxShape>(b))
        .getClosestPoints(input, found, nullptr, false);
    return found.deepest + depth_padding;
};

constexpr auto raum_manifold = [](const auto& a, const auto& b) {
    const Manifoldf manifold = manifold_between(a, b);
    // The points must be in memory, as Bullet's are.
    asm volatile("" : : "m"(manifold));
    float deepest = 0;
    for (const ManifoldPointf& p : manifold.points()) deepest = max(deepest, p.depth);
    return deepest + depth_padding;
};

/// Boxes as in a pile: the upper is twisted on the lower, leans by up to `lean` degrees, and has sunk in a little.
std::vector<Obbf> stacked_boxes(scene::Layer layer, float lean) {
    std::vector<Obbf> boxes;
    for (std::size_t i = 0; i < scene::count; ++i) {
        Random random(i);
        const auto twist = [&] { return Quatf::rotation_y(degrees(random.between(0, 360))); };
        const Obbf lower{scene::scatter<3>(random), scene::half_extents<3>(random), twist()};
        Obbf upper{lower.center + lower.half_extents * random.between(-0.3f, 0.3f), scene::half_extents<3>(random),
                   twist() * Quatf::rotation_x(degrees(random.between(-lean, lean))) * twist()};
        upper.center.y = lower.center.y + lower.half_extents.y + upper.half_extents.y - 0.005f;
        boxes.push_back(layer == scene::Layer::upper ? upper : lower);
    }
    return boxes;
}

void manifolds() {
    using enum scene::Layer;
    using enum scene::Place;
    constexpr const char* table = "Manifolds";
    const auto beside_bullet = [](const char* name, const auto* a, const auto* b) {
        // btBoxBoxDetector takes a face unless two edges are 5% shallower, and may leave out the deepest point.
        QueryRow(table, "manifold_between", name, {.at_least = 0.8}, {.tolerance = 0.05, .exceptions = 8})
            .raum(raum_manifold, a, b)
            .add("Bullet", Role::peer, bullet_manifold, bullet::bodies(a), bullet::bodies(b));
    };
    static const std::vector<Obbf> below = stacked_boxes(lower, 0);
    static const std::vector<Obbf> twisted = stacked_boxes(upper, 0);
    static const std::vector<Obbf> leaning = stacked_boxes(upper, 0.2f);
    beside_bullet("two Obb, scattered", scene::shapes<Obbf>(beside), scene::shapes<Obbf>(middle));
    beside_bullet("two Obb at rest", scene::resting_shapes<Obbf>(upper), scene::resting_shapes<Obbf>(lower));
    beside_bullet("two Obb, twisted", twisted.data(), below.data());
    beside_bullet("two Obb, twisted and leaning", leaning.data(), below.data());
    beside_bullet("Obb and Aabb at rest", scene::resting_shapes<Obbf>(upper), scene::resting_shapes<Aabbf>(lower));

    QueryRow(table, "manifold_between", "Obb and triangle at rest")
        .raum(raum_manifold, scene::resting_shapes<Obbf>(upper), scene::resting_shapes<Trianglef>(lower));
    QueryRow(table, "manifold_between", "hulls of 16 points")
        .raum(raum_manifold, scene::shapes<HullViewf>(beside), scene::shapes<HullViewf>(middle));
}

const Suite manifold_suite(manifolds);

}  // namespace
}  // namespace bench
