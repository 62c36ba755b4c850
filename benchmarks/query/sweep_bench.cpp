// Sweeps that have a quick form, beside the general routine: scattered pairs, and a body on a floor.
#include "query/query_row.hpp"

#include <deque>
#include <string>
#include <vector>

namespace bench {
namespace {

using namespace raum;
using scene::shapes;
using enum scene::Place;

constexpr const char* table = "Sweeps";

/// Where faces meet, the two may choose different points of the patch. Both find one, but they are not compared.
template <int N>
float answer(const Hit<float, N>& hit) {
    return hit && is_finite(hit.point) ? hit.t + digest(hit.normal) : -4;
}

template <detail::Shape A, detail::Shape B, int N>
void sweep_row(const std::string& name, const A* movers, const Ray<float, N>* paths, const B* targets) {
    const auto by_sweep = [](auto& a, auto& path, auto& b) { return answer(sweep(a, path.direction, b)); };
    const auto by_general_route = [](auto& a, auto& path, auto& b) {
        return answer(detail::hit_of<float, N>(detail::general_impact(a, detail::widen(path.direction), b)));
    };
    QueryRow(table, "sweep", name.c_str())
        .raum(by_sweep, movers, paths, targets)
        .add("general route", Role::alternative, by_general_route, movers, paths, targets);
}

template <detail::Shape A, detail::Shape B>
void scattered_row(const char* name) {
    sweep_row(name, shapes<A>(afar), shapes<Ray<float, detail::dimension_of<A>>>(afar), shapes<B>(middle));
}

/// A shape about one unit high, whose lowest point is at `foot`.
template <detail::Shape S, int N>
S standing_on(const scene::Point<N>& foot) {
    const auto up = scene::Point<N>::unit_y();
    if constexpr (std::same_as<S, Sphere<float, N>>)
        return {foot + up / 2, 0.5f};
    else if constexpr (std::same_as<S, Capsule<float, N>>)
        return {foot + up / 4, foot + up, 0.25f};
    else if constexpr (std::same_as<S, Aabb<float, N>>)
        return S::from_center(foot + up / 2, scene::Point<N>::splat(0.5f));
    else
        return {foot + up / 2, scene::Point<N>::splat(0.5f), {}};
}

/// The top of `floor` is at y = 0. In each row, a third of the bodies move along it, into it and away from it.
template <detail::Shape A, detail::Shape B>
void resting_rows(const std::string& name, const B& floor) {
    constexpr int n = detail::dimension_of<A>;
    struct Walkers {
        std::vector<A> bodies;
        std::vector<Ray<float, n>> paths;
        std::vector<B> floors;
    };
    static std::deque<Walkers> kept;
    for (const auto& [state, gap] : {std::pair{", touching", 0.0f}, {", sunk", -1e-3f}, {", apart", 1e-3f}}) {
        Walkers& walkers = kept.emplace_back();
        Random random(1);
        for (std::size_t i = 0; i < scene::count; ++i) {
            scene::Point<n> foot = scene::scatter<n>(random);
            scene::Point<n> step = scene::scatter<n>(random) * 0.2f;
            foot.y = gap;
            step.y = (static_cast<float>(i % 3) - 1) * 0.05f;
            walkers.bodies.push_back(standing_on<A>(foot));
            walkers.paths.push_back({foot, step});
            walkers.floors.push_back(floor);
        }
        sweep_row(name + state, walkers.bodies.data(), walkers.paths.data(), walkers.floors.data());
    }
}

void sweeps() {
    scattered_row<Spheref, Aabbf>("sphere and Aabb");
    scattered_row<Capsulef, Spheref>("capsule and sphere");
    scattered_row<Capsulef, Aabbf>("capsule and Aabb");
    scattered_row<Aabbf, Obbf>("Aabb and Obb");
    scattered_row<Aabbf, Trianglef>("Aabb and triangle");
    scattered_row<Trianglef, Trianglef>("triangles");
    scattered_row<Circlef, Obb2f>("circle and Obb2");
    scattered_row<Capsule2f, Aabb2f>("Capsule2 and Aabb2");
    scattered_row<Capsule2f, Triangle2f>("Capsule2 and Triangle2");
    scattered_row<Aabb2f, Aabb2f>("two Aabb2");
    scattered_row<Obb2f, Triangle2f>("Obb2 and Triangle2");

    const Trianglef triangle{{-1, 0, -1}, {2, 0, -1}, {-1, 0, 2}};
    const Aabbf tile{{-1, -1, -1}, {1, 0, 1}};
    const Aabb2f flat_tile{{-1, -1}, {1, 0}};
    resting_rows<Spheref>("sphere on a triangle", triangle);
    resting_rows<Capsulef>("capsule on a triangle", triangle);
    resting_rows<Capsulef>("capsule on an Aabb", tile);
    resting_rows<Aabbf>("Aabb on a triangle", triangle);
    resting_rows<Aabbf>("Aabb on an Aabb", tile);
    resting_rows<Obbf>("Obb on a triangle", triangle);
    resting_rows<Obbf>("Obb on an Aabb", tile);
    resting_rows<Capsule2f>("Capsule2 on an Aabb2", flat_tile);
    resting_rows<Aabb2f>("Aabb2 on an Aabb2", flat_tile);
}

const Suite suite(sweeps);

}  // namespace
}  // namespace bench
