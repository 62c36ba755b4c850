// The player beside a plain reference in double, which works on assimp's scene with assimp's own matrices.
#include "crowd/model.hpp"
#include "support/catch.hpp"

#include <assimp/Importer.hpp>
#include <assimp/scene.h>

#include <cmath>
#include <span>

namespace {

using Point = aiVector3t<double>;
using Turn = aiQuaterniont<double>;
using Matrix = aiMatrix4x4t<double>;

Point widened(const aiVector3D& v) {
    return v;
}

Turn widened(const aiQuaternion& q) {
    return Turn(q.w, q.x, q.y, q.z).Normalize();
}

Point between(const Point& a, const Point& b, double t) {
    return a * (1 - t) + b * t;
}

Turn between(const Turn& a, const Turn& b, double t) {
    const double cosine = a.w * b.w + a.x * b.x + a.y * b.y + a.z * b.z;
    const double angle = std::acos(std::fmin(std::abs(cosine), 1));
    const double p = angle == 0 ? 1 - t : std::sin(angle * (1 - t)) / std::sin(angle);
    const double q = std::copysign(angle == 0 ? t : std::sin(angle * t) / std::sin(angle), cosine);
    return {a.w * p + b.w * q, a.x * p + b.x * q, a.y * p + b.y * q, a.z * p + b.z * q};
}

template <class Key>
auto keyed(const Key* keys, unsigned count, double tick) {
    unsigned k = 0;
    while (k + 1 < count && keys[k + 1].mTime <= tick) ++k;
    if (k + 1 == count || tick <= keys[k].mTime) return widened(keys[k].mValue);
    const double t = (tick - keys[k].mTime) / (keys[k + 1].mTime - keys[k].mTime);
    return between(widened(keys[k].mValue), widened(keys[k + 1].mValue), t);
}

struct ReferencePose {
    const aiScene& scene;
    double phase, fade;

    struct Parts {
        Point scale, translation;
        Turn rotation;
    };

    [[nodiscard]] Parts parts_of(const aiNode& node, const aiAnimation& clip) const {
        const double tick = phase * clip.mDuration;
        for (const aiNodeAnim* c : std::span(clip.mChannels, clip.mNumChannels)) {
            if (c->mNodeName != node.mName) continue;
            return {keyed(c->mScalingKeys, c->mNumScalingKeys, tick),
                    keyed(c->mPositionKeys, c->mNumPositionKeys, tick),
                    keyed(c->mRotationKeys, c->mNumRotationKeys, tick)};
        }
        Parts rest;
        Matrix(node.mTransformation).Decompose(rest.scale, rest.rotation, rest.translation);
        return rest;
    }

    [[nodiscard]] Matrix world_of(const aiNode& node) const {
        const Parts a = parts_of(node, *scene.mAnimations[0]);
        const Parts b = parts_of(node, *scene.mAnimations[scene.mNumAnimations > 1 ? 1 : 0]);
        Matrix move, grow;
        const Matrix local = Matrix::Translation(between(a.translation, b.translation, fade), move) *
                             Matrix(between(a.rotation, b.rotation, fade).GetMatrix()) *
                             Matrix::Scaling(between(a.scale, b.scale, fade), grow);
        return node.mParent == nullptr ? local : world_of(*node.mParent) * local;
    }

    void add_vertices(const aiNode& node, std::vector<Point>& out) const {
        for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
            const aiMesh& mesh = *scene.mMeshes[index];
            std::vector<Point> sums(mesh.mNumVertices);
            std::vector<double> totals(mesh.mNumVertices);
            for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
                const Matrix m = world_of(*scene.mRootNode->FindNode(bone->mName)) * Matrix(bone->mOffsetMatrix);
                for (const aiVertexWeight& w : std::span(bone->mWeights, bone->mNumWeights)) {
                    sums[w.mVertexId] += m * widened(mesh.mVertices[w.mVertexId]) * double{w.mWeight};
                    totals[w.mVertexId] += double{w.mWeight};
                }
            }
            for (std::size_t v = 0; v < sums.size(); ++v) {
                out.push_back(totals[v] > 0 ? sums[v] / totals[v] : world_of(node) * widened(mesh.mVertices[v]));
            }
        }
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) add_vertices(*child, out);
    }
};

}  // namespace

TEST_CASE("a played model is where a plain reference in double puts it") {
    for (const char* name :
         {"X/Testwuson.X", "FBX/animation_with_skeleton.fbx", "glTF2/simple_skin/simple_skin.gltf"}) {
        const std::string path = std::string(RAUM_TEST_MODELS "/") + name;
        const example::Model model = example::read_model(path);
        example::Player player(model);
        Assimp::Importer importer;
        const aiScene& scene = *importer.ReadFile(path, example::model_steps);

        const std::vector<raum::Vec3f> first = player.pose(0, 0, {});
        const double size = length(size_of(raum::bounds_of(first)));
        double error = 0, movement = 0;
        for (const raum::Vec2f when : {raum::Vec2f{0, 0}, {0.13f, 0}, {0.37f, 0.3f}, {0.71f, 1}, {1, 0.5f}}) {
            std::vector<Point> expected;
            ReferencePose{scene, when.x, when.y}.add_vertices(*scene.mRootNode, expected);
            const std::vector<raum::Vec3f>& actual = player.pose(when.x, when.y, {});
            REQUIRE(actual.size() == expected.size());
            for (std::size_t v = 0; v < actual.size(); ++v) {
                const double gap = (Point(actual[v].x, actual[v].y, actual[v].z) - expected[v]).Length();
                if (!(gap <= error)) error = std::isnan(gap) ? size : gap;
                movement = std::fmax(movement, double{distance(actual[v], first[v])});
            }
        }
        CAPTURE(name);
        CHECK(error / size < 3e-6);
        CHECK(movement / size > 0.05);
    }
}
