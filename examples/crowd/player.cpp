#include "crowd/model.hpp"

#include <raum/batch.hpp>
#include <raum/motion.hpp>

using namespace raum;

namespace example {

void Player::sample(const Clip& clip, float phase, std::vector<Transformf>& local) const {
    const float time = phase * clip.duration;
    local = model_.rest;
    for (const auto& [node, translation, rotation, scale] : clip.channels) {
        local[node] = {sample_keys(translation.times, translation.values, time),
                       sample_keys(rotation.times, rotation.values, time),
                       sample_keys(scale.times, scale.values, time)};
    }
}

const std::vector<Vec3f>& Player::pose(float phase, float fade, const Affine3f& place) {
    sample(model_.clips[0], phase, local_);
    if (fade > 0 && model_.clips.size() > 1) {
        sample(model_.clips[1], phase, other_);
        batch::lerp(local_, other_, fade, local_);
    }
    batch::local_to_world(model_.parents, local_, world_);
    for (std::size_t i = 0; i < palette_.size(); ++i) {
        palette_[i] = place * world_[model_.bone_nodes[i]] * model_.inverse_bind[i];
    }
    batch::skin(palette_, model_.joints, model_.weights, model_.mesh.vertices, vertices_);
    return vertices_;
}

}  // namespace example
