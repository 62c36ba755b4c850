#include "query/query_row.hpp"
#include "query/resting_scene.hpp"
#include "query/with_bullet.hpp"

namespace bench {
namespace {

using namespace raum;
using bullet::bodies;
using scene::shapes;
using enum scene::Place;

constexpr const char* table = "Pairs of shapes";
constexpr const char* general_route = "general route";

constexpr Target beats_bullet{.at_least = 1};
/// Bullet's distance is off by up to 0.002 for a few pairs of polyhedra.
constexpr Agreement nearly_always{.exceptions = 4};
/// Its casts stop short of the surface, which shows most where a shape only just hits or misses.
constexpr Agreement roughly{.tolerance = 2e-3, .exceptions = scene::count / 32};
/// btBoxBoxDetector takes a face unless two edges are 5% shallower, and gives the depth of the points that it clips.
constexpr Agreement prefers_faces{.tolerance = 0.05};

// What a closed form must beat: GJK and EPA alone, with the same results.

template <detail::Need What>
[[gnu::noinline]] float general_answer(const detail::Proxy<float>& a, const detail::Proxy<float>& b) {
    using enum detail::Need;
    const auto set = detail::MinkowskiDifference<float>::of(a, b);
    const double radii = a.radius + b.radius;
    detail::CoreSeparation gap =
        detail::gjk_distance(set, Vec3d::zero(), What == verdict ? radii : detail::Maybe<double>());
    if (What == verdict) return digest(gap.distance <= radii);
    if (What == depth && gap.normal == Vec3d::zero()) gap = detail::penetration(set);
    const auto between = static_cast<float>(gap.distance - radii);
    return max(What == depth ? -between : between, 0.0f);
}

template <detail::Need What>
constexpr auto by_general_route =
    [](auto& a, auto& b) { return general_answer<What>(detail::proxy_of(a), detail::proxy_of(b)); };

constexpr auto by_general_cast = [](auto& a, const Rayf& path, auto& b) {
    const detail::Proxy<float> mover = detail::proxy_of(a);
    const detail::Proxy<float> target = detail::proxy_of(b);
    const auto impact = detail::gjk_cast(detail::MinkowskiDifference<float>::of(mover, target),
                                         mover.radius + target.radius, Vec3d(path.direction), 0, 1, 0);
    return impact.hits ? static_cast<float>(impact.t) : -1;
};

/// The queries of a pair that have a closed form.
struct ClosedForms {
    bool overlap = false;
    bool distance = false;
    bool sweep = false;
};
constexpr ClosedForms all_three{true, true, true};
constexpr ClosedForms at_rest{.overlap = true, .distance = true};
constexpr ClosedForms by_axes{.overlap = true};

template <detail::Shape A, detail::Shape B, ClosedForms Closed = ClosedForms{}>
void pair_rows(const char* name) {
    constexpr bool in_bullet = detail::dimension_of<A> == 3 && detail::ConvexShape<B>;
    constexpr Target target = in_bullet ? beats_bullet : Target{};
    const A* a = shapes<A>(beside);
    const B* b = shapes<B>(middle);
    const auto* paths = shapes<Ray<float, detail::dimension_of<A>>>(afar);

    const QueryRow overlap(table, "overlaps", name);
    overlap.raum([](auto& x, auto& y) { return overlaps(x, y); }, a, b);
    const QueryRow apart(table, "distance", name, target, nearly_always);
    apart.raum([](auto& x, auto& y) { return distance(x, y); }, a, b);
    const QueryRow swept(table, "sweep", name, target, roughly);
    swept.raum(
        [](auto& x, auto& path, auto& y) {
            const auto hit = sweep(x, path.direction, y);
            return hit ? hit.t : -1;
        },
        shapes<A>(afar), paths, b);

    using enum detail::Need;
    if constexpr (Closed.overlap) overlap.add(general_route, Role::alternative, by_general_route<verdict>, a, b);
    if constexpr (Closed.distance) apart.add(general_route, Role::alternative, by_general_route<points>, a, b);
    if constexpr (Closed.sweep) swept.add(general_route, Role::alternative, by_general_cast, shapes<A>(afar), paths, b);
    if constexpr (in_bullet) {
        apart.add("Bullet", Role::peer, bullet::Distance{}, bodies(a), bodies(b));
        const auto add_cast = [&](auto cast) {
            swept.add("Bullet", Role::peer, cast, bodies(shapes<A>(afar)), paths, bodies(b));
        };
        // Each cast only where it is right. The first is off on many pairs with a capsule, and the second on many that
        // have no radius.
        constexpr bool has_capsule = std::same_as<A, Capsulef> || std::same_as<B, Capsulef>;
        if constexpr (!has_capsule) add_cast(bullet::Sweep<btSubsimplexConvexCast>{});
        if constexpr (has_capsule || std::same_as<A, Spheref>) add_cast(bullet::Sweep<btGjkConvexCast>{});
    }
}

/// Only depths are compared, but the point and the normal are worked out too.
constexpr auto contact_depth = [](auto& a, auto& b) {
    const auto found = contact_between(a, b);
    asm volatile("" : : "m"(found));
    return found ? found->depth : 0;
};

/// Agreement is relative, so this lets a depth of zero match a peer's rounding error.
template <auto Depth>
constexpr auto padded = [](auto& a, auto& b) { return Depth(a, b) + 0.01f; };

struct NoDetector {};

/// On scattered shapes, and on shapes at rest.
template <detail::ConvexShape A, detail::ConvexShape B, std::default_initializable Detector = NoDetector>
void contact_rows(const std::string& name) {
    const auto add_row = [](const std::string& label, const A* a, const B* b) {
        const QueryRow row(table, "contact_between", label.c_str(), {},
                           std::same_as<Detector, bullet::BoxBox> ? prefers_faces : Agreement{});
        row.raum(padded<contact_depth>, a, b);
        row.add(general_route, Role::alternative, padded<by_general_route<detail::Need::depth>>, a, b);
        if constexpr (!std::same_as<Detector, NoDetector>)
            row.add("Bullet", Role::peer, padded<Detector{}>, bodies(a), bodies(b));
    };
    add_row(name, shapes<A>(beside), shapes<B>(middle));
    add_row(name + " at rest", scene::resting_shapes<A>(scene::Layer::upper),
            scene::resting_shapes<B>(scene::Layer::lower));
}

template <detail::Shape A, detail::Shape B>
void general_contact_row(const char* name) {
    QueryRow(table, "contact_between", name).raum(contact_depth, shapes<A>(beside), shapes<B>(middle));
}

template <detail::Shape A, detail::Shape B>
void closest_points_row(const char* name) {
    QueryRow(table, "closest_points", name)
        .raum([](auto& a, auto& b) { return closest_points(a, b); }, shapes<A>(beside), shapes<B>(middle));
}

void pairs() {
    pair_rows<Spheref, Spheref, all_three>("spheres");
    pair_rows<Spheref, Capsulef, all_three>("sphere and capsule");
    pair_rows<Spheref, Trianglef, at_rest>("sphere and triangle");
    pair_rows<Spheref, Obbf, at_rest>("sphere and Obb");
    pair_rows<Capsulef, Capsulef, at_rest>("capsules");
    pair_rows<Aabbf, Aabbf, at_rest>("two Aabb");
    pair_rows<Capsulef, Trianglef>("capsule and triangle");
    pair_rows<Capsulef, Obbf>("capsule and Obb");
    pair_rows<Obbf, Trianglef>("Obb and triangle");
    pair_rows<Obbf, Obbf, by_axes>("two Obb");
    pair_rows<HullViewf, HullViewf>("hulls of 16 points");
    pair_rows<Capsulef, Planef>("capsule and plane");
    pair_rows<Obb2f, Obb2f, by_axes>("two Obb2");
    pair_rows<Circlef, PolygonViewf>("circle and polygon of 8 points");

    contact_rows<Spheref, Spheref, bullet::SphereSphere>("spheres");
    contact_rows<Spheref, Capsulef>("sphere and capsule");
    contact_rows<Spheref, Trianglef, bullet::SphereTriangle>("sphere and triangle");
    contact_rows<Spheref, Aabbf, bullet::SphereBox>("sphere and Aabb");
    contact_rows<Spheref, Obbf, bullet::SphereBox>("sphere and Obb");
    contact_rows<Capsulef, Capsulef>("capsules");
    contact_rows<Capsulef, Trianglef>("capsule and triangle");
    contact_rows<Capsulef, Aabbf>("capsule and Aabb");
    contact_rows<Capsulef, Obbf>("capsule and Obb");
    contact_rows<Trianglef, Trianglef>("triangles");
    contact_rows<Aabbf, Trianglef>("Aabb and triangle");
    contact_rows<Obbf, Trianglef>("Obb and triangle");
    contact_rows<Aabbf, Aabbf, bullet::BoxBox>("two Aabb");
    contact_rows<Obbf, Aabbf, bullet::BoxBox>("Obb and Aabb");
    contact_rows<Obbf, Obbf, bullet::BoxBox>("two Obb");
    contact_rows<Capsule2f, Obb2f>("Capsule2 and Obb2");
    contact_rows<Obb2f, Triangle2f>("Obb2 and Triangle2");
    contact_rows<Obb2f, Obb2f>("two Obb2");
    general_contact_row<HullViewf, HullViewf>("hulls of 16 points");
    general_contact_row<Capsulef, Planef>("capsule and plane");
    general_contact_row<Circlef, PolygonViewf>("circle and polygon of 8 points");

    closest_points_row<Capsulef, Capsulef>("capsules");
    closest_points_row<Capsulef, Trianglef>("capsule and triangle");
    closest_points_row<Obbf, Obbf>("two Obb");
    closest_points_row<Obb2f, Obb2f>("two Obb2");
}

const Suite suite(pairs);

}  // namespace
}  // namespace bench
