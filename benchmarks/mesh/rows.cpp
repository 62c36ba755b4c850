// MeshBvh beside Embree: a table for each mesh.

#include "harness/registry.hpp"
#include "mesh/with_embree.hpp"

#include <fmt/core.h>
#include <raum/mesh.hpp>

#include <concepts>
#include <optional>
#include <stdexcept>

namespace bench::mesh {
namespace {

using namespace raum;
using Rays = std::span<const Rayf>;

/// It has the interface of `EmbreeMesh`.
struct RaumMesh {
    explicit RaumMesh(const Scene& scene) {
        auto built = MeshBvh::build(scene.vertices, scene.indices);
        if (!built) throw std::runtime_error(built.error().message());
        tree = std::move(*built);
    }

    void nearest_hits(Rays rays, float* out) const {
        for (const Rayf& ray : rays) {
            const IndexedHit hit = raycast(tree, ray);
            *out++ = hit ? hit.t : -1;
        }
    }

    void any_hits(Rays rays, float* out) const {
        for (const Rayf& ray : rays) *out++ = static_cast<float>(overlaps(tree, ray));
    }

    void distances(Rays rays, float* out) const {
        for (const Rayf& ray : rays) *out++ = distance(tree, ray.origin);
    }

    /// Fills an array of hits, a row of the picture at a time.
    template <bool InOneCall>
    void hit_arrays(Rays rays, float* out) const {
        IndexedHit hits[picture_side];  // NOLINT(misc-const-correctness): both branches write to it
        for (std::size_t first = 0; first < rays.size(); first += picture_side) {
            if constexpr (InOneCall) {
                batch::raycast(rays.subspan(first, picture_side), tree, hits);
            } else {
                for (std::size_t i = 0; i < picture_side; ++i) hits[i] = raycast(tree, rays[first + i]);
            }
            for (const IndexedHit& hit : hits) *out++ = hit ? hit.t : -1;
        }
    }

    void front_hits(Rays rays, float* out) const {
        for (const Rayf& ray : rays)
            *out++ = raycast(ray, tree, [&](const IndexedHit& hit) { return dot(hit.normal, ray.direction) < 0; }).t;
    }

    void hit_counts(Rays rays, float* out) const {
        for (const Rayf& ray : rays) {
            int count = 0;
            for_each_hit(ray, tree, [&](const IndexedHit& /*hit*/) { ++count; });
            *out++ = static_cast<float>(count);
        }
    }

    void insides(Rays rays, float* out) const {
        for (const Rayf& ray : rays) *out++ = static_cast<float>(contains(tree, ray.origin));
    }

    void signed_distances(Rays rays, float* out) const {
        for (const Rayf& ray : rays) *out++ = signed_distance(tree, ray.origin);
    }

    void capsule_distances(Rays rays, float* out) const {
        for (const Rayf& ray : rays) *out++ = distance(tree, capsule_at(ray.origin));
    }

    template <auto ShapeAt>
    void sweeps(Rays rays, float* out) const {
        for (const Rayf& ray : rays) *out++ = sweep(ShapeAt(ray.origin), ray.direction * stride, tree).t;
    }

    template <auto ShapeAt>
    void contacts(Rays rays, float* out) const {
        for (const Rayf& ray : rays) {
            float deepest = 0;
            for_each_contact(ShapeAt(ray.origin), tree, [&](const Contactf& c) { deepest = max(deepest, c.depth); });
            *out++ = deepest;
        }
    }

    void segment_overlaps(Rays rays, float* out) const {
        for (const Rayf& ray : rays) *out++ = static_cast<float>(overlaps(tree, Segmentf{ray.origin, ray.point_at(1)}));
    }

    void sight_lines(Rays rays, float* out) const {
        for (const Rayf& ray : rays) *out++ = static_cast<float>(overlaps(tree, ray, 1));
    }

    static Spheref sphere_at(const Vec3f& p) { return {p, radius}; }
    static Capsulef capsule_at(const Vec3f& p) { return {p, p + Vec3f{0, 4 * radius, 0}, radius}; }
    static Obbf box_at(const Vec3f& p) { return {p, Vec3f::splat(radius), Quatf::from_xyzw({0.2f, 0.4f, 0.4f, 0.8f})}; }

    static constexpr float radius = 0.01f;
    static constexpr float stride = 0.2f;

    MeshBvh tree;
};

template <class M>
concept Built = std::same_as<M, RaumMesh> || std::same_as<M, EmbreeMesh>;

/// A mesh, which is only made if one of its rows runs.
struct Subject {
    const char* table;
    std::size_t triangles;
    Scene (*make)();
};

constexpr Subject small_landscape{"Landscape of 100,352 triangles", 100'352, [] { return landscape(224); }};
constexpr Subject large_landscape{"Landscape of 999,698 triangles", 999'698, [] { return landscape(707); }};
constexpr Subject rabbit{"Bunny of 69,666 triangles", bunny_triangles, bunny};
constexpr Subject above_vast_floor{small_landscape.table, 100'353, [] { return with_vast_floor(landscape(224)); }};

template <Built M>
class Queries final : public Workload {
public:
    using Query = void (M::*)(Rays, float*) const;

    Queries(const Subject& subject, std::vector<Rayf> (*make_rays)(const Scene&), std::size_t count, Query query)
        : scene_(subject.make()), mesh_(scene_), rays_(make_rays(scene_)), out_(count), query_(query) {}

    void pass() override { (mesh_.*query_)(Rays(rays_).first(out_.size()), out_.data()); }
    [[nodiscard]] std::vector<float> results() const override { return out_; }

private:
    Scene scene_;
    M mesh_;
    std::vector<Rayf> rays_;
    std::vector<float> out_;
    Query query_;
};

/// What a tree is judged by after a build or a refit.
template <Built M>
std::vector<float> some_hits(const M& mesh, const Scene& scene) {
    std::vector<float> hits(1024);
    const std::vector<Rayf> rays = random_rays(scene);
    mesh.nearest_hits(Rays(rays).first(hits.size()), hits.data());
    return hits;
}

/// Each build first frees the one before.
template <Built M>
class Builds final : public Workload {
public:
    explicit Builds(const Subject& subject, int repeats = 1) : scene_(subject.make()), repeats_(repeats) {}

    void pass() override {
        for (int i = 0; i < repeats_; ++i) mesh_.emplace(scene_);
    }
    [[nodiscard]] std::vector<float> results() const override {
        return mesh_ ? some_hits(*mesh_, scene_) : std::vector<float>();
    }
    [[nodiscard]] std::string remark() const override {
        if constexpr (std::same_as<M, RaumMesh>) {
            if (mesh_) {
                const auto triangles = static_cast<double>(mesh_->tree.triangle_count());
                return fmt::format(", which takes {:.1f} bytes",
                                   static_cast<double>(mesh_->tree.memory_bytes()) / triangles);
            }
        }
        return {};
    }

private:
    Scene scene_;
    int repeats_;
    std::optional<M> mesh_;
};

class Refits final : public Workload {
public:
    explicit Refits(const Subject& subject) : scene_(subject.make()), mesh_(scene_) {}

    void pass() override {
        const MeshStatus status = mesh_.tree.refit(scene_.vertices);
        if (!status) throw std::runtime_error(status.error().message());
    }
    [[nodiscard]] std::vector<float> results() const override { return some_hits(mesh_, scene_); }

private:
    Scene scene_;
    RaumMesh mesh_;
};

template <std::derived_from<Workload> W, std::copyable... Arguments>
Contender contender(const char* column, Role role, Arguments... arguments) {
    return {column, role, [=] { return std::unique_ptr<Workload>(new W(arguments...)); }};
}

constexpr Target as_fast{.at_least = 1};
constexpr std::size_t query_rounds = 15;
constexpr std::size_t build_rounds = 7;

void enter_rays(const Subject& subject, const char* kind, std::vector<Rayf> (*make_rays)(const Scene&)) {
    const auto enter_both = [&](const char* name, Queries<RaumMesh>::Query ours, Queries<EmbreeMesh>::Query theirs) {
        // Embree rounds where raum is exact, so a ray that grazes an outline can differ.
        const Row row{
            subject.table, fmt::format("{}, {} rays", name, kind), "a ray", ray_count, as_fast, {.exceptions = 2},
            query_rounds};
        enter(row, contender<Queries<RaumMesh>>("raum", Role::subject, subject, make_rays, ray_count, ours));
        enter(row, contender<Queries<EmbreeMesh>>("Embree", Role::peer, subject, make_rays, ray_count, theirs));
    };
    enter_both("nearest hit", &RaumMesh::nearest_hits, &EmbreeMesh::nearest_hits);
    enter_both("any hit", &RaumMesh::any_hits, &EmbreeMesh::any_hits);

    // Random rays are held to the loop. Of Embree's two ways with packets, the quicker counts.
    const Row row{
        subject.table, fmt::format("batch::raycast, {} rays", kind), "a ray", ray_count, as_fast, {.exceptions = 2},
        query_rounds};
    enter(row, contender<Queries<RaumMesh>>("raum", Role::subject, subject, make_rays, ray_count,
                                            &RaumMesh::hit_arrays<true>));
    enter(row, contender<Queries<RaumMesh>>("a loop", Role::peer, subject, make_rays, ray_count,
                                            &RaumMesh::hit_arrays<false>));
    const Role role = make_rays == camera_rays ? Role::peer : Role::alternative;
    for (const auto query : {&EmbreeMesh::coherent_packets, &EmbreeMesh::incoherent_packets})
        enter(row, contender<Queries<EmbreeMesh>>("Embree, packets of 8", role, subject, make_rays, ray_count, query));
}

constexpr std::size_t query_count = 2048;

/// From points that are up to a radius from the surface, where shapes touch it.
std::vector<Rayf> surface_rays(const Scene& scene) {
    std::vector<Rayf> rays = random_rays(scene);
    rays.resize(query_count);
    const RaumMesh mesh(scene);
    for (Rayf& ray : rays)
        ray.origin = closest_point(mesh.tree, ray.origin) + ray.direction * (0.7f * RaumMesh::radius);
    return rays;
}

void enter_alone(const Subject& subject, const char* name, Queries<RaumMesh>::Query query,
                 std::vector<Rayf> (*make_rays)(const Scene&) = random_rays) {
    enter({subject.table, name, "a query", query_count, {}, {}, query_rounds},
          contender<Queries<RaumMesh>>("raum", Role::subject, subject, make_rays, query_count, query));
}

/// Two queries whose cost must not follow the shape's bounds, or the extent of the mesh.
void enter_far_reaching() {
    using Ours = Queries<RaumMesh>;
    // Otherwise they would take hundreds of times as long.
    constexpr Target of_one_order{.at_least = 0.25};
    const Row diagonal{large_landscape.table, "overlap of a diagonal segment", "a query", query_count, of_one_order, {},
                       query_rounds};
    enter(diagonal, contender<Ours>("raum", Role::subject, large_landscape, &diagonal_rays, query_count,
                                    &RaumMesh::segment_overlaps));
    enter(diagonal, contender<Ours>("the same ray", Role::peer, large_landscape, &diagonal_rays, query_count,
                                    &RaumMesh::sight_lines));

    const Row vast{
        small_landscape.table, "sweep of a capsule above a vast triangle", "a query", query_count, of_one_order, {},
        query_rounds};
    const auto rays = +[](const Scene& /*scene*/) { return random_rays(small_landscape.make()); };
    const Ours::Query sweeps = &RaumMesh::sweeps<RaumMesh::capsule_at>;
    enter(vast, contender<Ours>("raum", Role::subject, above_vast_floor, rays, query_count, sweeps));
    enter(vast, contender<Ours>("without it", Role::peer, small_landscape, rays, query_count, sweeps));
}

void rows() {
    for (const Subject& subject : {rabbit, small_landscape, large_landscape}) {
        enter_rays(subject, "camera", camera_rays);
        enter_rays(subject, "random", random_rays);

        const Row build{subject.table, "build", "a triangle", subject.triangles, as_fast, {}, build_rounds};
        enter(build, contender<Builds<RaumMesh>>("raum", Role::subject, subject));
        enter(build, contender<Builds<EmbreeMesh>>("Embree", Role::peer, subject));
        enter({subject.table, "refit", "a triangle", subject.triangles, {}, {}, query_rounds},
              contender<Refits>("raum", Role::subject, subject));

        enter_alone(subject, "closest point", &RaumMesh::distances);
        enter_alone(subject, "distance of a capsule", &RaumMesh::capsule_distances);
        enter_alone(subject, "nearest front face, random rays", &RaumMesh::front_hits);
        enter_alone(subject, "every hit, random rays", &RaumMesh::hit_counts);
        enter_alone(subject, "sweep of a sphere", &RaumMesh::sweeps<RaumMesh::sphere_at>);
        enter_alone(subject, "sweep of a capsule", &RaumMesh::sweeps<RaumMesh::capsule_at>);
        enter_alone(subject, "sweep of a box", &RaumMesh::sweeps<RaumMesh::box_at>);
        enter_alone(subject, "contacts of a sphere", &RaumMesh::contacts<RaumMesh::sphere_at>, surface_rays);
        enter_alone(subject, "contacts of a capsule", &RaumMesh::contacts<RaumMesh::capsule_at>, surface_rays);
        enter_alone(subject, "contacts of a box", &RaumMesh::contacts<RaumMesh::box_at>, surface_rays);
    }
    enter_alone(rabbit, "contains a point", &RaumMesh::insides);
    enter_alone(rabbit, "signed distance", &RaumMesh::signed_distances);
    enter_far_reaching();

    const Row growth{"Ten times the triangles",
                     "build of the large landscape",
                     "a triangle",
                     large_landscape.triangles,
                     as_fast,
                     {},
                     build_rounds};
    enter(growth, contender<Builds<RaumMesh>>("raum", Role::subject, large_landscape));
    enter(growth, contender<Builds<RaumMesh>>("13 builds of the small one", Role::yardstick, small_landscape, 13));
}

const Suite suite(rows);

}  // namespace
}  // namespace bench::mesh
