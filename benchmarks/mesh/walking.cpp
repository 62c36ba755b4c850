// One step of `move_and_slide`, beside the sweeps that it is made of.

#include "harness/registry.hpp"
#include "mesh/scenes.hpp"

#include <raum/collision.hpp>
#include <raum/mesh.hpp>

namespace bench::mesh {
namespace {

using namespace raum;

constexpr std::size_t step_count = 2048;

Capsulef body_at(const Vec3f& feet) {
    return {feet + Vec3f{0, 0.4f, 0}, feet + Vec3f{0, 1.4f, 0}, 0.4f};
}

/// A person who runs in a circle at 4 m/s and 60 Hz, on hills of 1 m cells. Each step starts where the last one ended.
class Steps final : public Workload {
public:
    explicit Steps(bool only_sweeps) : only_sweeps_(only_sweeps) {
        constexpr std::uint32_t cells = 224;
        Scene scene = landscape(cells);
        for (Vec3f& vertex : scene.vertices) vertex *= Vec3f{cells / 2.0f, 16, cells / 2.0f};
        terrain_ = MeshBvh::build(scene.vertices, scene.indices).value();

        Vec3f feet{0, 100, 30};
        feet += step(feet, {0, -200, 0});
        for (std::size_t i = 0; i < step_count; ++i) {
            const Vec2f level = with_length(perpendicular(feet.xz()), 4.0f / 60);
            moves_.push_back({feet, {level.x, -9.8f / 3600, level.y}});
            feet += step(feet, moves_.back().direction);
        }
    }

    void pass() override {
        for (std::size_t i = 0; i < step_count; ++i) {
            const auto& [feet, wish] = moves_[i];
            out_[i] = only_sweeps_ ? sweep(body_at(feet), wish, terrain_).t : step(feet, wish).y;
        }
    }
    [[nodiscard]] std::vector<float> results() const override { return out_; }

private:
    [[nodiscard]] Vec3f step(const Vec3f& feet, const Vec3f& wish) const {
        return move_and_slide(body_at(feet), wish, terrain_, {.step_height = 0.3f, .snap_distance = 0.3f}).displacement;
    }

    bool only_sweeps_;
    MeshBvh terrain_;
    std::vector<Rayf> moves_;
    std::vector<float> out_ = std::vector<float>(step_count);
};

void walking_rows() {
    for (const bool only_sweeps : {false, true}) {
        const char* const name = only_sweeps ? "sweep of a capsule by one step" : "move_and_slide of a capsule";
        enter({"Terrain of 1 m cells", name, "a step", step_count, {}, {}, 15},
              {"raum", Role::subject, [=] { return std::make_unique<Steps>(only_sweeps); }});
    }
}

const Suite walking(walking_rows);

}  // namespace
}  // namespace bench::mesh
