// A small rigid-body solver: sequential impulses with soft contacts and substeps (Catto, "Solver2D", 2024).
#pragma once

#include <raum/collision.hpp>
#include <raum/mesh.hpp>
#include <raum/solids.hpp>

#include <map>
#include <tuple>
#include <variant>
#include <vector>

namespace example {

/// In the body's own space, with the centre of mass at the origin.
using Solid = std::variant<raum::Obbf, raum::Cylinderf, raum::ConvexHull>;

struct Body {
    Solid solid;
    raum::Posef pose;
    raum::Vec3f velocity{};
    raum::Vec3f spin{};
    float inverse_mass = 0;
    raum::Mat3f own_inverse_inertia = raum::Mat3f::zero();
    raum::Mat3f inverse_inertia = raum::Mat3f::zero();  ///< In the world's axes.
};

class World {
public:
    /// With `one_point`, it keeps only the deepest point of each manifold.
    World(raum::MeshBvh ground, bool one_point) : ground_(std::move(ground)), one_point_(one_point) {}

    void add(Solid solid, const raum::Posef& pose);
    void step(float dt);

    [[nodiscard]] const raum::MeshBvh& ground() const { return ground_; }
    [[nodiscard]] std::span<const Body> bodies() const { return std::span(bodies_).subspan(1); }
    [[nodiscard]] std::size_t point_count() const { return joints_.size(); }
    /// The share of all points so far that found their id in the frame before.
    [[nodiscard]] double share_recognised() const { return recognised_ / (recognised_ + unrecognised_); }

private:
    /// Two bodies, a triangle if the second is the ground, and the id of a point.
    using Key = std::tuple<std::size_t, std::size_t, std::uint32_t, std::uint32_t>;

    /// One point of a manifold.
    struct Joint {
        Key key;
        Body* a;
        Body* b;
        raum::Vec3f normal;
        raum::Vec3f arm_a;
        raum::Vec3f arm_b;
        float depth;
        float mass;          ///< What an impulse along the normal moves.
        float sliding_mass;  ///< At most what one across it moves.
        float push;          ///< The impulses of a substep.
        raum::Vec3f friction;

        [[nodiscard]] raum::Vec3f relative_velocity() const;
        void apply(const raum::Vec3f& impulse) const;
        void solve(float h, bool pushes_out);
    };

    void find_contacts(float dt);
    void join(std::size_t a, std::size_t b, const raum::Manifoldf& manifold, std::uint32_t triangle);

    raum::MeshBvh ground_;
    bool one_point_;
    std::vector<Body> bodies_{1};  ///< The first is the ground, which no impulse moves.
    std::vector<Joint> joints_;
    std::map<Key, raum::Vec3f> last_impulses_;
    double recognised_ = 0;
    double unrecognised_ = 0;
};

}  // namespace example
