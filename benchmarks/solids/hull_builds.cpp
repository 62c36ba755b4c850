// Building a ConvexHull, beside Qhull.
#include "../../tests/external/qhull/qhull.hpp"
#include "common/read_mesh.hpp"
#include "harness/registry.hpp"

#include <raum/solids.hpp>

#include <random>

namespace bench::hulls {
namespace {

using namespace raum;
using Points = std::vector<Vec3f>;

Points in_cube(std::size_t count) {
    std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): every run gets the same points
    std::uniform_real_distribution<float> any(-1, 1);
    Points points(count);
    for (Vec3f& p : points) p = {any(random), any(random), any(random)};
    return points;
}

Points on_sphere(std::size_t count) {
    std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): every run gets the same points
    std::normal_distribution<float> any;
    Points points(count);
    for (Vec3f& p : points) p = normalize(Vec3f{any(random), any(random), any(random)});
    return points;
}

Points bunny_points(std::size_t /*count*/) {
    return example::read_mesh(RAUM_BENCH_BUNNY).vertices;
}

class OurBuilds final : public Workload {
public:
    OurBuilds(Points points, std::size_t repeats) : points_(std::move(points)), repeats_(repeats) {}

    void pass() override {
        for (std::size_t i = 0; i < repeats_; ++i) volume_ = volume_of(*ConvexHull::build(points_));
    }
    [[nodiscard]] std::vector<float> results() const override { return {volume_}; }

private:
    Points points_;
    std::size_t repeats_;
    float volume_ = 0;
};

/// Qhull gets its points in double, and is timed without its check of the result and without the volume.
class QhullBuilds final : public Workload {
public:
    QhullBuilds(const Points& points, std::size_t repeats) : qhull_(points), repeats_(repeats) {}

    void pass() override {
        for (std::size_t i = 0; i < repeats_; ++i) qhull_.build(false);
    }
    [[nodiscard]] std::vector<float> results() const override {
        return {static_cast<float>(test::Qhull(qhull_).build(true).volume)};
    }

private:
    test::Qhull qhull_;
    std::size_t repeats_;
};

void enter_build(const std::string& name, Points (*make)(std::size_t), std::size_t count, std::size_t rounds) {
    const std::size_t repeats = 1 + 1000 / count;
    const Row row{"Building a convex hull", name, "a build", repeats, {.at_least = 1}, {}, rounds};
    enter(row, {"raum", Role::subject, [=] { return std::make_unique<OurBuilds>(make(count), repeats); }});
    enter(row, {"Qhull", Role::peer, [=] { return std::make_unique<QhullBuilds>(make(count), repeats); }});
}

void hull_builds() {
    enter_build("64 points on a sphere", on_sphere, 64, 21);
    enter_build("10,000 points on a sphere", on_sphere, 10'000, 7);
    enter_build("100,000 points on a sphere", on_sphere, 100'000, 3);
    enter_build("10,000 points in a cube", in_cube, 10'000, 21);
    enter_build("1,000,000 points in a cube", in_cube, 1'000'000, 3);
    enter_build("the bunny", bunny_points, 34'835, 11);
}

const Suite build_suite(hull_builds);

}  // namespace
}  // namespace bench::hulls
