// Queries on a placed ConvexHull, beside a HullView of points that were moved beforehand.
#include "query/query_row.hpp"

#include <raum/solids.hpp>

namespace bench::hulls {
namespace {

using namespace raum;

/// One of a few hulls at a pose of its own, and its points there.
struct Body {
    const ConvexHull* hull;
    Posef pose;
    std::vector<Vec3f> points;

    [[nodiscard]] auto built() const { return placed(pose, *hull); }
    [[nodiscard]] HullViewf view() const { return {points}; }
    [[nodiscard]] Spheref ball() const { return {pose.translation, 0.7f}; }
    [[nodiscard]] Obbf box() const { return {pose.translation, Vec3f::splat(0.6f), pose.rotation}; }
};

/// The hulls have all their corners on an ellipsoid of about unit radius.
struct Bodies {
    explicit Bodies(int corners) {
        constexpr std::size_t kinds = 32;
        Random random(1);
        for (std::size_t k = 0; k < kinds; ++k) {
            std::vector<Vec3f> points(static_cast<std::size_t>(corners));
            for (Vec3f& p : points) p = scene::heading<3>(random) * Vec3f{1, 0.8f, 0.9f};
            hulls.push_back(*ConvexHull::build(points));
        }
        const auto add = [&](std::vector<Body>& list, std::size_t kind, const Vec3f& position) {
            Body& body = list.emplace_back(Body{&hulls[kind % kinds], {position, sample::unit_quat(random)}, {}});
            for (const Vec3f& p : body.hull->vertices()) body.points.push_back(transform_point(body.pose, p));
        };
        for (std::size_t i = 0; i < scene::count; ++i) {
            const Vec3f start = scene::heading<3>(random) * 4;
            add(middle, i, {});
            add(beside, 7 * i + 1, scene::heading<3>(random) * random.between(1, 1.8f));
            add(afar, 7 * i + 1, start);
            paths.push_back({start, scene::scatter<3>(random) * 0.8f - start});
        }
    }

    std::vector<ConvexHull> hulls;
    std::vector<Body> middle, beside, afar;
    std::vector<Rayf> paths;  ///< From each body afar to near the middle.
};

// Where a face meets an edge or a face, the points differ. So the rows compare times and depths.
float depth_of(const std::optional<Contactf>& contact) {
    return contact ? contact->depth + 1 : 0;
}

void query_rows(const Bodies& bodies, const char* corners, Target target) {
    const Body* middle = bodies.middle.data();
    const Body* beside = bodies.beside.data();
    const Body* afar = bodies.afar.data();
    const Rayf* paths = bodies.paths.data();
    const auto row = [&](const char* query, auto ours, auto theirs, const auto*... operands) {
        QueryRow("Queries on a convex hull", query, corners, target)
            .raum(ours, operands...)
            .add("HullView", Role::peer, theirs, operands...);
    };
    row(
        "raycast", [](auto& ray, auto& b) { return raycast(ray, b.built()).t; },
        [](auto& ray, auto& b) { return raycast(ray, b.view()).t; }, paths, middle);
    row(
        "contact_between with a hull", [](auto& a, auto& b) { return depth_of(contact_between(a.built(), b.built())); },
        [](auto& a, auto& b) { return depth_of(contact_between(a.view(), b.view())); }, beside, middle);
    row(
        "contact_between with an Obb", [](auto& a, auto& b) { return depth_of(contact_between(a.box(), b.built())); },
        [](auto& a, auto& b) { return depth_of(contact_between(a.box(), b.view())); }, beside, middle);
    row(
        "contact_between with a sphere",
        [](auto& a, auto& b) { return depth_of(contact_between(a.ball(), b.built())); },
        [](auto& a, auto& b) { return depth_of(contact_between(a.ball(), b.view())); }, beside, middle);
    row(
        "sweep of a hull", [](auto& a, auto& path, auto& b) { return sweep(a.built(), path.direction, b.built()).t; },
        [](auto& a, auto& path, auto& b) { return sweep(a.view(), path.direction, b.view()).t; }, afar, paths, middle);
    row(
        "sweep of an Obb", [](auto& a, auto& path, auto& b) { return sweep(a.box(), path.direction, b.built()).t; },
        [](auto& a, auto& path, auto& b) { return sweep(a.box(), path.direction, b.view()).t; }, afar, paths, middle);
    row(
        "sweep of a sphere", [](auto& a, auto& path, auto& b) { return sweep(a.ball(), path.direction, b.built()).t; },
        [](auto& a, auto& path, auto& b) { return sweep(a.ball(), path.direction, b.view()).t; }, afar, paths, middle);
}

void hull_queries() {
    static const Bodies few(16), many(64);
    query_rows(few, "16 corners", {.at_least = 1});
    query_rows(many, "64 corners", {.at_least = 3});
}

const Suite query_suite(hull_queries);

}  // namespace
}  // namespace bench::hulls
