#include "crowd/model.hpp"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <algorithm>
#include <span>
#include <stdexcept>

using namespace raum;

namespace example {

const unsigned model_steps = aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_JoinIdenticalVertices |
                             aiProcess_LimitBoneWeights;

namespace {

Vec3f value_from(const aiVector3D& v) {
    return {v.x, v.y, v.z};
}

Quatf value_from(const aiQuaternion& q) {
    return normalize(Quatf::from_wxyz(q.w, q.x, q.y, q.z));
}

Affine3f value_from(const aiMatrix4x4& m) {
    return {Mat3f::from_rows({m.a1, m.a2, m.a3}, {m.b1, m.b2, m.b3}, {m.c1, m.c2, m.c3}), {m.a4, m.b4, m.c4}};
}

template <class Key, class Value>
Track<Value> track_from(const Key* keys, unsigned count, double ticks_per_second, const Value& rest) {
    if (count == 0) return {{0}, {rest}};
    Track<Value> track;
    for (const Key& key : std::span(keys, count)) {
        track.times.push_back(static_cast<float>(key.mTime / ticks_per_second));
        track.values.push_back(value_from(key.mValue));
    }
    return track;
}

struct ModelReader {
    const aiScene& scene;
    Model model;
    std::vector<const aiNode*> nodes;

    void add_node(const aiNode& node, std::int32_t parent) {
        const auto own = static_cast<std::int32_t>(nodes.size());
        nodes.push_back(&node);
        model.parents.push_back(parent);
        model.rest.push_back(decompose_nearest(value_from(node.mTransformation)));
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) add_node(*child, own);
    }

    [[nodiscard]] std::size_t node_named(const aiString& name) const {
        const auto found = std::ranges::find(nodes, scene.mRootNode->FindNode(name));
        if (found == nodes.end()) throw std::runtime_error(std::string("no node is named ") + name.C_Str());
        return static_cast<std::size_t>(found - nodes.begin());
    }

    std::uint16_t add_bone(std::size_t node, const Affine3f& inverse_bind) {
        if (model.bone_nodes.size() > UINT16_MAX) throw std::runtime_error("the file has over 65,536 bones");
        model.bone_nodes.push_back(node);
        model.inverse_bind.push_back(inverse_bind);
        return static_cast<std::uint16_t>(model.bone_nodes.size() - 1);
    }

    /// A vertex that has no bone moves with the node that holds its mesh.
    void add_mesh(const aiMesh& mesh, std::size_t node) {
        const auto first = static_cast<std::uint32_t>(model.mesh.vertices.size());
        const std::uint16_t own = add_bone(node, {});
        for (const aiVector3D& vertex : std::span(mesh.mVertices, mesh.mNumVertices)) {
            model.mesh.vertices.push_back(value_from(vertex));
            model.joints.push_back({own, own, own, own});
            model.weights.push_back(Vec4f::unit_x());
        }
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            if (face.mNumIndices != 3) continue;
            for (const unsigned index : std::span(face.mIndices, 3)) model.mesh.indices.push_back(first + index);
        }
        std::vector<std::size_t> used(mesh.mNumVertices);
        for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
            const std::uint16_t joint = add_bone(node_named(bone->mName), value_from(bone->mOffsetMatrix));
            for (const aiVertexWeight& share : std::span(bone->mWeights, bone->mNumWeights)) {
                if (share.mWeight == 0) continue;
                const std::size_t slot = used.at(share.mVertexId)++;
                model.joints[first + share.mVertexId].at(slot) = joint;
                model.weights[first + share.mVertexId][slot] = share.mWeight;
            }
        }
    }

    void add_clip(const aiAnimation& animation) {
        // A file need not state its rate, and assimp then gives zero.
        const double rate = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : 25;
        Clip clip{static_cast<float>(animation.mDuration / rate), {}};
        for (const aiNodeAnim* keys : std::span(animation.mChannels, animation.mNumChannels)) {
            const std::size_t node = node_named(keys->mNodeName);
            const Transformf& rest = model.rest[node];
            clip.channels.push_back({node,
                                     track_from(keys->mPositionKeys, keys->mNumPositionKeys, rate, rest.translation),
                                     track_from(keys->mRotationKeys, keys->mNumRotationKeys, rate, rest.rotation),
                                     track_from(keys->mScalingKeys, keys->mNumScalingKeys, rate, rest.scale)});
        }
        model.clips.push_back(std::move(clip));
    }
};

}  // namespace

Model read_model(const std::string& path) {
    try {
        Assimp::Importer importer;
        const aiScene* scene = importer.ReadFile(path, model_steps);
        if (scene == nullptr) throw std::runtime_error(std::string("cannot read: ") + importer.GetErrorString());

        ModelReader reader{*scene, {}, {}};
        reader.add_node(*scene->mRootNode, -1);
        for (std::size_t i = 0; i < reader.nodes.size(); ++i) {
            const aiNode& node = *reader.nodes[i];
            for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes))
                reader.add_mesh(*scene->mMeshes[mesh], i);
        }
        for (const aiAnimation* clip : std::span(scene->mAnimations, scene->mNumAnimations)) reader.add_clip(*clip);
        if (reader.model.mesh.indices.empty()) throw std::runtime_error("the file has no triangles");
        if (reader.model.clips.empty()) throw std::runtime_error("the file has no animation");
        // Weights that do not add up to 1 would pull a vertex toward the origin.
        for (Vec4f& four : reader.model.weights) four /= dot(four, Vec4f::one());
        return std::move(reader.model);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(path + ": " + error.what());
    }
}

}  // namespace example
