// A skinned model from a file, and how to pose it.
#pragma once

#include "common/mesh.hpp"

#include <array>
#include <string>

namespace example {

template <class Value>
struct Track {
    std::vector<float> times;  ///< In seconds.
    std::vector<Value> values;
};

/// How one node moves. Each track has a key at least.
struct Channel {
    std::size_t node;
    Track<raum::Vec3f> translation;
    Track<raum::Quatf> rotation;
    Track<raum::Vec3f> scale;
};

struct Clip {
    float duration;
    std::vector<Channel> channels;
};

struct Model {
    std::vector<std::int32_t> parents;  ///< Of the nodes.
    std::vector<raum::Transformf> rest;
    std::vector<Clip> clips;
    std::vector<std::size_t> bone_nodes;
    std::vector<raum::Affine3f> inverse_bind;
    Mesh mesh;
    std::vector<std::array<std::uint16_t, 4>> joints;
    std::vector<raum::Vec4f> weights;
};

/// assimp's steps: triangles, shared vertices, and at most four bones for each.
extern const unsigned model_steps;

/// Throws std::runtime_error, naming the cause, for a file that cannot be read, or has no triangle or no animation.
[[nodiscard]] Model read_model(const std::string& path);

/// Poses a model, and has the room that this takes.
class Player {
public:
    explicit Player(const Model& model) : model_(model) {}

    /// The vertices under `place`, at the share `phase` of the first clip, faded by `fade` into that share of the
    /// second, if there is one. They last until the next call.
    const std::vector<raum::Vec3f>& pose(float phase, float fade, const raum::Affine3f& place);

private:
    void sample(const Clip& clip, float phase, std::vector<raum::Transformf>& local) const;

    const Model& model_;
    std::vector<raum::Transformf> local_, other_;
    std::vector<raum::Affine3f> world_{model_.rest.size()};
    std::vector<raum::Affine3f> palette_{model_.bone_nodes.size()};
    std::vector<raum::Vec3f> vertices_{model_.mesh.vertices};
};

}  // namespace example
