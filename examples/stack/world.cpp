#include "stack/world.hpp"

#include <algorithm>

using namespace raum;

namespace example {
namespace {

constexpr Vec3f gravity{0, -9.81f, 0};
constexpr int substeps = 8;
constexpr float grip = 0.6f;
constexpr float spin_half_life = 1;  // It stands for rolling resistance.
constexpr float least_margin = 0.02f;
constexpr float fastest_push = 2;

// A contact is a damped spring.
constexpr float stiffness = 2 * pi<float> * 90;
constexpr float damping_ratio = 5;

// Boxes and cylinders are moved as they are, which keeps their quick forms. A hull is placed, and not copied.
template <class S>
S in_world(const Posef& pose, const S& solid) {
    return transformed(pose, solid);
}
auto in_world(const Posef& pose, const ConvexHull& hull) {
    return placed(pose, hull);
}

/// How much an impulse along `direction` at `arm` speeds that point up.
float mobility(const Body& body, const Vec3f& arm, const Vec3f& direction) {
    const Vec3f turn = cross(arm, direction);
    return body.inverse_mass + dot(turn, body.inverse_inertia * turn);
}

}  // namespace

void World::add(Solid solid, const Posef& pose) {
    const float mass = std::visit([](const auto& s) { return volume_of(s); }, solid);
    const Mat3f inertia = std::visit([&](const auto& s) { return inertia_tensor(s, mass); }, solid);
    bodies_.push_back({std::move(solid), pose, {}, {}, 1 / mass, inverse(inertia)});
}

void World::find_contacts(float dt) {
    std::vector<Aabbf> boxes(bodies_.size(), Aabbf::empty());
    for (std::size_t i = 1; i < bodies_.size(); ++i) {
        const Body& body = bodies_[i];
        const auto collide = [&](const auto& solid) {
            // The margin takes in what the body can reach in this frame, so that it stops there.
            const auto shape = in_world(body.pose, solid);
            const float margin = least_margin + length(body.velocity) * dt;
            for_each_manifold(shape, ground_, margin, [&](const Manifoldf& manifold, std::uint32_t triangle) {
                join(i, 0, manifold, triangle);
            });

            boxes[i] = expanded(bounds_of(shape), margin);
            for (std::size_t k = 1; k < i; ++k) {
                if (!overlaps(boxes[i], boxes[k])) continue;
                const Body& other = bodies_[k];
                const float reach = least_margin + distance(body.velocity, other.velocity) * dt;
                const auto meet = [&](const auto& s) {
                    return manifold_between(shape, in_world(other.pose, s), reach);
                };
                join(i, k, std::visit(meet, other.solid), 0);
            }
        };
        std::visit(collide, body.solid);
    }
}

void World::join(std::size_t a, std::size_t b, const Manifoldf& manifold, std::uint32_t triangle) {
    const auto points = manifold.points();
    const auto deepest = std::ranges::max_element(points, {}, &ManifoldPointf::depth);
    for (const ManifoldPointf& p : points) {
        if (one_point_ && p.id != deepest->id) continue;
        const Vec3f arm_a = p.point - bodies_[a].pose.translation;
        const Vec3f arm_b = p.point - bodies_[b].pose.translation;
        const auto mobility_along = [&](const Vec3f& direction) {
            return mobility(bodies_[a], arm_a, direction) + mobility(bodies_[b], arm_b, direction);
        };
        const auto [u, v] = orthonormal_basis(manifold.normal);

        // A point that was there in the last frame starts from the impulse that it had.
        const Key key{a, b, triangle, p.id};
        const auto last = last_impulses_.find(key);
        const bool is_known = last != last_impulses_.end();
        (is_known ? recognised_ : unrecognised_) += 1;
        const Vec3f impulse = is_known ? last->second : Vec3f::zero();
        const float push = dot(impulse, manifold.normal);
        joints_.push_back({key, &bodies_[a], &bodies_[b], manifold.normal, arm_a, arm_b, p.depth,
                           1 / mobility_along(manifold.normal), 1 / (mobility_along(u) + mobility_along(v)), push,
                           impulse - manifold.normal * push});
    }
}

Vec3f World::Joint::relative_velocity() const {
    return (a->velocity + cross(a->spin, arm_a)) - (b->velocity + cross(b->spin, arm_b));
}

void World::Joint::apply(const Vec3f& impulse) const {
    a->velocity += impulse * a->inverse_mass;
    a->spin += a->inverse_inertia * cross(arm_a, impulse);
    b->velocity -= impulse * b->inverse_mass;
    b->spin -= b->inverse_inertia * cross(arm_b, impulse);
}

void World::Joint::solve(float h, bool pushes_out) {
    const float speed = dot(relative_velocity(), normal);
    // Across a gap, the bodies may come together just fast enough to close it.
    float wanted = push - mass * (speed - min(depth, 0.0f) / h);
    if (depth > 0 && pushes_out) {
        const float drag = 2 * damping_ratio + h * stiffness;
        const float firmness = h * stiffness * drag;
        wanted = (wanted + mass * min(depth * stiffness / drag, fastest_push)) * firmness / (1 + firmness);
    }
    apply(normal * (max(wanted, 0.0f) - push));
    push = max(wanted, 0.0f);

    const Vec3f held = clamp_length(friction - reject(relative_velocity(), normal) * sliding_mass, grip * push);
    apply(held - friction);
    friction = held;
}

void World::step(float dt) {
    for (Body& body : bodies_) {
        const Mat3f turn = Mat3f::rotation(body.pose.rotation);
        body.inverse_inertia = turn * body.own_inverse_inertia * transpose(turn);
        body.spin = damp(body.spin, Vec3f::zero(), spin_half_life, dt);
    }
    joints_.clear();
    find_contacts(dt);

    const float h = dt / substeps;
    const auto moving = std::span(bodies_).subspan(1);
    for (int i = 0; i < substeps; ++i) {
        for (Body& body : moving) body.velocity += gravity * h;
        for (const Joint& joint : joints_) joint.apply(joint.normal * joint.push + joint.friction);
        for (Joint& joint : joints_) joint.solve(h, true);
        for (Joint& joint : joints_) joint.depth -= dot(joint.relative_velocity(), joint.normal) * h;
        for (Body& body : moving)
            body.pose = {body.pose.translation + body.velocity * h, integrate(body.pose.rotation, body.spin, h)};
        // This takes away the speed that pushing out has added.
        for (Joint& joint : joints_) joint.solve(h, false);
    }

    last_impulses_.clear();
    for (const Joint& joint : joints_) last_impulses_[joint.key] = joint.normal * joint.push + joint.friction;
}

}  // namespace example
