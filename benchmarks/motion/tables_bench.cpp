// What works on keys, layers, curves and meshes. No packaged peer has these, so each stands beside the textbook's code.
#include "harness/registry.hpp"
#include "harness/samples.hpp"
#include "transform/parts.hpp"

#include <raum/motion.hpp>

#include <algorithm>

namespace bench {
namespace {

using namespace raum;
using namespace sample;

/// `Pass` fills the results from a `Scene`, which every contender makes alike.
template <std::default_initializable Scene, std::default_initializable Pass>
class SceneWorkload final : public Workload {
public:
    [[gnu::flatten]] void pass() override { Pass{}(scene_, results_); }
    [[nodiscard]] std::vector<float> results() const override {
        std::vector<float> floats;
        for (const Vec4f& v : results_) floats.insert(floats.end(), {v.x, v.y, v.z, v.w});
        return floats;
    }

private:
    Scene scene_;
    std::vector<Vec4f> results_ = std::vector(Scene::count, Vec4f::zero());
};

template <std::default_initializable Scene, std::default_initializable Ours, std::default_initializable Theirs>
void scene_row(const char* name, Ours /*raum*/, Theirs /*textbook*/, Agreement agreement = {}) {
    const Row row{"Motion and animation", name, "throughput", Scene::count, {}, agreement};
    enter(row, {"raum", Role::subject, [] { return std::make_unique<SceneWorkload<Scene, Ours>>(); }});
    enter(row, {"textbook", Role::peer, [] { return std::make_unique<SceneWorkload<Scene, Theirs>>(); }});
}

/// The pass that gives `Each(scene, i)` for each result.
template <std::default_initializable Each>
auto for_each_result(Each /*each*/) {
    return [](const auto& scene, std::vector<Vec4f>& out) {
        for (std::size_t i = 0; i < out.size(); ++i) out[i] = Each{}(scene, i);
    };
}

glm::vec3 to_glm(const Vec3f& v) {
    return {v.x, v.y, v.z};
}

Vec4f from_glm(const glm::vec3& v, float w = 0) {
    return {v.x, v.y, v.z, w};
}

/// The index of the last of `values` that is not above `x`, short of the very last, and how far `x` is toward the next.
std::pair<std::size_t, float> plain_search(const std::vector<float>& values, float x) {
    const auto next = std::upper_bound(values.begin() + 1, values.end() - 1, x);
    return {next - values.begin() - 1, (x - next[-1]) / (*next - next[-1])};
}

struct KeyScene {
    static constexpr std::size_t count = 4096;
    std::vector<float> times, asked;
    std::vector<Vec3f> points;
    std::vector<Quatf> turns;

    KeyScene() {
        Random random(1);
        for (int i = 0; i < 60; ++i) {
            times.push_back((static_cast<float>(i) + fraction(random)) / 30);
            points.push_back(vec3(random));
            turns.push_back(forward_quat(random));
        }
        for (std::size_t i = 0; i < count; ++i) asked.push_back(random.between(times.front(), times.back()));
    }
};

void keys() {
    scene_row<KeyScene>("sample_keys Vec3, of 60", for_each_result([](const KeyScene& s, std::size_t i) {
                            return Vec4f{sample_keys(s.times, s.points, s.asked[i]), 0};
                        }),
                        for_each_result([](const KeyScene& s, std::size_t i) {
                            const auto [k, t] = plain_search(s.times, s.asked[i]);
                            return from_glm(glm::mix(to_glm(s.points[k]), to_glm(s.points[k + 1]), t));
                        }));
    scene_row<KeyScene>("sample_keys Quat, of 60", for_each_result([](const KeyScene& s, std::size_t i) {
                            return sample_keys(s.times, s.turns, s.asked[i]).xyzw();
                        }),
                        for_each_result([](const KeyScene& s, std::size_t i) {
                            const auto [k, t] = plain_search(s.times, s.asked[i]);
                            const glm::quat q =
                                glm::slerp(GlmParts::from(s.turns[k]), GlmParts::from(s.turns[k + 1]), t);
                            return Vec4f{q.x, q.y, q.z, q.w};
                        }));
}

struct BlendScene {
    static constexpr std::size_t count = 128;
    std::size_t layers = 4;
    std::vector<Transformf> transforms;
    std::vector<float> weights;

    BlendScene() {
        Random random(4);
        for (std::size_t i = 0; i < count * layers; ++i) {
            transforms.push_back({vec3(random), forward_quat(random), vec3(random) * 0.4f + 1});
            weights.push_back(fraction(random));
        }
    }
};

Vec4f plain_blend(const BlendScene& s, std::size_t first) {
    const glm::quat reference = GlmParts::from(s.transforms[first].rotation);
    glm::vec3 translation(0), scale(0);
    glm::quat rotation(0, 0, 0, 0);
    float total = 0;
    for (std::size_t i = first; i < first + s.layers; ++i) {
        const glm::quat q = GlmParts::from(s.transforms[i].rotation);
        translation += to_glm(s.transforms[i].translation) * s.weights[i];
        rotation += q * std::copysign(s.weights[i], glm::dot(q, reference));
        scale += to_glm(s.transforms[i].scale) * s.weights[i];
        total += s.weights[i];
    }
    rotation = glm::normalize(rotation);
    return from_glm(translation / total + scale / total) + Vec4f{rotation.x, rotation.y, rotation.z, rotation.w};
}

/// One vector holds the sum of the parts.
void blends() {
    scene_row<BlendScene>(
        "blend of 4 Transform", for_each_result([](const BlendScene& s, std::size_t i) {
            const Transformf mean =
                blend(std::span(&s.transforms[i * s.layers], s.layers), std::span(&s.weights[i * s.layers], s.layers));
            return Vec4f{mean.translation + mean.scale, 0} + mean.rotation.xyzw();
        }),
        for_each_result([](const BlendScene& s, std::size_t i) { return plain_blend(s, i * s.layers); }));
}

struct CubicCurve {
    Vec3f p[4];

    Vec3f operator()(float t) const { return bezier(p[0], p[1], p[2], p[3], t); }
};

/// The sums of 256 chords, which is about what 1e-4 takes on one cubic.
std::vector<float> plain_lengths(const CubicCurve& curve) {
    std::vector<float> sums(257);
    glm::vec3 last = to_glm(curve(0));
    for (std::size_t i = 1; i < sums.size(); ++i) {
        const glm::vec3 next = to_glm(curve(static_cast<float>(i) / 256));
        sums[i] = sums[i - 1] + glm::distance(last, next);
        last = next;
    }
    return sums;
}

/// The nearest of 64 steps, and then thirds of the steps beside it.
float plain_least_distance(const CubicCurve& curve, const glm::vec3& p) {
    const auto square = [&](float t) {
        const glm::vec3 gap = to_glm(curve(t)) - p;
        return glm::dot(gap, gap);
    };
    float best = 0, least = square(0);
    for (int i = 1; i <= 64; ++i) {
        const float t = static_cast<float>(i) / 64, here = square(t);
        if (here >= least) continue;
        best = t;
        least = here;
    }
    float low = std::max(best - 1.0f / 64, 0.0f), high = std::min(best + 1.0f / 64, 1.0f);
    for (int i = 0; i < 20; ++i) {
        const float third = (high - low) / 3;
        if (square(low + third) < square(high - third))
            high -= third;
        else
            low += third;
    }
    return std::sqrt(square((low + high) / 2));
}

template <std::size_t Count>
struct CurveScene {
    static constexpr std::size_t count = Count;
    std::vector<CubicCurve> curves;
    std::vector<Vec3f> points;
    ArcLengthf table;
    std::vector<float> sums;

    CurveScene() {
        Random random(2);
        for (std::size_t i = 0; i < count; ++i) {
            curves.push_back({{vec3(random), vec3(random), vec3(random), vec3(random)}});
            points.push_back(vec3(random));
        }
        table = ArcLengthf(curves[0], 0, 1);
        sums = plain_lengths(curves[0]);
    }
};

void paths() {
    using Few = CurveScene<64>;
    using Many = CurveScene<4096>;
    scene_row<Few>(
        "ArcLength of a cubic", for_each_result([](const Few& s, std::size_t i) {
            return Vec4f::splat(ArcLengthf(s.curves[i], 0, 1).length());
        }),
        for_each_result([](const Few& s, std::size_t i) { return Vec4f::splat(plain_lengths(s.curves[i]).back()); }));
    scene_row<Many>("ArcLength::t_at", for_each_result([](const Many& s, std::size_t i) {
                        return Vec4f::splat(s.table.t_at(abs(s.points[i].x) * s.sums.back()));
                    }),
                    for_each_result([](const Many& s, std::size_t i) {
                        const auto [k, t] = plain_search(s.sums, std::abs(s.points[i].x) * s.sums.back());
                        return Vec4f::splat((static_cast<float>(k) + t) / 256);
                    }));
    scene_row<Few>("closest_on_curve, a cubic", for_each_result([](const Few& s, std::size_t i) {
                       return Vec4f::splat(closest_on_curve(s.curves[i], 0, 1, s.points[i]).distance);
                   }),
                   for_each_result([](const Few& s, std::size_t i) {
                       return Vec4f::splat(plain_least_distance(s.curves[i], to_glm(s.points[i])));
                   }));
}

/// Rough ground. An operation is one vertex, and about two triangles.
struct GroundScene {
    static constexpr std::uint32_t side = 48;
    static constexpr std::size_t count = std::size_t{side} * side;
    std::vector<Vec3f> vertices, normals{count};
    std::vector<Vec2f> uvs;
    std::vector<std::uint32_t> indices;
    mutable std::vector<Vec3f> sums{count}, more_sums{count};

    GroundScene() {
        Random random(3);
        for (std::uint32_t i = 0; i < count; ++i) {
            const Vec2f cell(Vec2u{i % side, i / side});
            vertices.push_back(Vec3f{cell, 0} + vec3(random) * 0.2f);
            uvs.push_back(cell / side);
            if (cell.x > 0 && cell.y > 0)
                indices.insert(indices.end(), {i, i - 1, i - side, i - side, i - 1, i - side - 1});
        }
        vertex_normals(vertices, indices, normals);
    }

    /// Calls `f(corners, ab, ac, angles)` for each triangle.
    template <class F>
    void each_triangle(const F& f) const {
        for (std::size_t i = 0; i < indices.size(); i += 3) {
            const std::uint32_t* const corner = &indices[i];
            const glm::vec3 ab = to_glm(vertices[corner[1]] - vertices[corner[0]]);
            const glm::vec3 ac = to_glm(vertices[corner[2]] - vertices[corner[0]]);
            const glm::vec3 u = glm::normalize(ab), v = glm::normalize(ac), w = glm::normalize(ac - ab);
            const float first = std::acos(glm::dot(u, v)), second = std::acos(-glm::dot(u, w));
            f(corner, ab, ac, glm::vec3(first, second, pi<float> - first - second));
        }
    }
};

void plain_normals(const GroundScene& s, std::vector<Vec4f>& out) {
    std::ranges::fill(s.sums, Vec3f::zero());
    s.each_triangle(
        [&](const std::uint32_t* corner, const glm::vec3& ab, const glm::vec3& ac, const glm::vec3& angles) {
            const glm::vec3 normal = glm::normalize(glm::cross(ab, ac));
            for (int k = 0; k < 3; ++k) s.sums[corner[k]] += from_glm(normal * angles[k]).xyz();
        });
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = from_glm(glm::normalize(to_glm(s.sums[i])));
}

/// Lengyel's sums of tangents and bitangents, weighted by angle. It does nothing for a mirror's seam.
void plain_tangents(const GroundScene& s, std::vector<Vec4f>& out) {
    std::ranges::fill(s.sums, Vec3f::zero());
    std::ranges::fill(s.more_sums, Vec3f::zero());
    s.each_triangle(
        [&](const std::uint32_t* corner, const glm::vec3& ab, const glm::vec3& ac, const glm::vec3& angles) {
            const Vec2f p = s.uvs[corner[1]] - s.uvs[corner[0]], q = s.uvs[corner[2]] - s.uvs[corner[0]];
            const float r = 1 / (p.x * q.y - p.y * q.x);
            const glm::vec3 tangent = glm::normalize((ab * q.y - ac * p.y) * r), bitangent = (ac * p.x - ab * q.x) * r;
            for (int k = 0; k < 3; ++k) {
                s.sums[corner[k]] += from_glm(tangent * angles[k]).xyz();
                s.more_sums[corner[k]] += from_glm(bitangent).xyz();
            }
        });
    for (std::size_t i = 0; i < out.size(); ++i) {
        const glm::vec3 n = to_glm(s.normals[i]), t = to_glm(s.sums[i]);
        out[i] = from_glm(glm::normalize(t - n * glm::dot(n, t)),
                          std::copysign(1.0f, glm::dot(glm::cross(n, t), to_glm(s.more_sums[i]))));
    }
}

void vertex_frames() {
    using Results = std::vector<Vec4f>;
    scene_row<GroundScene>(
        "vertex_normals by angle, a vertex",
        [](const GroundScene& s, Results& out) {
            vertex_normals(s.vertices, s.indices, s.sums, NormalWeights::angle);
            for (std::size_t i = 0; i < out.size(); ++i) out[i] = {s.sums[i], 0};
        },
        [](const GroundScene& s, Results& out) { plain_normals(s, out); });
    scene_row<GroundScene>(
        "vertex_tangents, a vertex",
        [](const GroundScene& s, Results& out) { vertex_tangents(s.vertices, s.normals, s.uvs, s.indices, out); },
        [](const GroundScene& s, Results& out) { plain_tangents(s, out); });
}

const Suite key_rows(keys, further);
const Suite blend_rows(blends, further);
const Suite path_rows(paths, further);
const Suite frame_rows(vertex_frames, further);

}  // namespace
}  // namespace bench
