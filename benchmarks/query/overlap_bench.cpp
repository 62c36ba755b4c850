#include "query/careless_overlaps.hpp"
#include "query/query_row.hpp"
#include "query/resting_scene.hpp"

#include <string>
#include <tuple>

namespace bench {
namespace {

using namespace raum;
using scene::Layer;
using scene::Place;

constexpr const char* peer = "careless";
/// Bounding the rounding costs about 2 ns, so a row can miss this where careless code takes under 4 ns.
constexpr Target near_careless{.at_least = 0.6};

constexpr const char* names[] = {"point", "ray", "segment", "sphere", "capsule", "triangle", "Aabb", "Obb", "plane"};
constexpr int dimensions[] = {0, 1, 1, 3, 3, 2, 3, 3, 2};
template <int N>
using Kinds = std::tuple<Vec<float, N>, Ray<float, N>, Segment<float, N>, Sphere<float, N>, Capsule<float, N>,
                         Triangle<float, N>, Aabb<float, N>, Obb<float, N>, Planef>;
template <int N, std::size_t I>
using Kind = std::tuple_element_t<I, Kinds<N>>;

constexpr std::size_t kind_count = std::size(names);
constexpr std::size_t ray = 1;
constexpr std::size_t plane = 8;

// Each side is inlined whole, as it would be in a program that asks about one pair.
constexpr auto by_raum = [](auto& a, auto& b) __attribute__((flatten)) { return overlaps(a, b); };
constexpr auto carelessly = [](auto& a, auto& b) __attribute__((flatten)) { return careless_overlap::meet(a, b); };

/// Thin shapes never meet by chance, so every 16th is one at rest, which lets the answers be compared.
template <detail::Shape S>
const S* scattered(Place place, Layer layer, bool are_thin) {
    if (!are_thin) return scene::shapes<S>(place);
    static std::deque<std::vector<S>> kept;
    std::vector<S>& all = kept.emplace_back(scene::shapes<S>(place), scene::shapes<S>(place) + scene::count);
    for (std::size_t i = 0; i < all.size(); i += 16) all[i] = scene::resting_shapes<S>(layer)[i];
    return all.data();
}

template <int N, std::size_t I, std::size_t J>
void overlap_rows() {
    using A = Kind<N, I>;
    using B = Kind<N, J>;
    // The tests among points, spheres and boxes along the axes are in the other tables.
    if constexpr (I <= J && (N == 3 || J != plane) && !detail::AlignedPair<A, B>) {
        const auto add = [](const char* table, const A* a, const B* b) {
            const std::string pair = std::string(names[I]) + " and " + names[J] + (N == 2 ? " in 2D" : "");
            QueryRow(table, "overlaps", pair.c_str(), near_careless)
                .raum(by_raum, a, b)
                .add(peer, Role::peer, carelessly, a, b);
        };
        constexpr bool are_thin = dimensions[I] + dimensions[J] < N;
        add("Overlaps beside careless code, scattered",
            scattered<A>(I == ray && J != ray ? Place::afar : Place::beside, Layer::upper, are_thin),
            scattered<B>(J == ray ? Place::afar : Place::middle, Layer::lower, are_thin));
        add("Overlaps beside careless code, at rest", scene::resting_shapes<A>(Layer::upper),
            scene::resting_shapes<B>(Layer::lower));
    }
}

/// The shapes in the middle, grown so that they contain a good share of those beside them.
template <detail::Shape S>
const S* containers(float margin) {
    static std::deque<std::vector<S>> kept;
    std::vector<S>& all = kept.emplace_back();
    for (const S& shape : std::span(scene::shapes<S>(Place::middle), scene::count))
        all.push_back(expanded(shape, margin));
    return all.data();
}

template <std::size_t Outer, std::size_t Inner>
void contains_row() {
    const auto* outer = containers<Kind<3, Outer>>(Inner == 0 ? 0.5f : 1.2f);
    const auto* inner = scene::shapes<Kind<3, Inner>>(Place::beside);
    const std::string pair = std::string(names[Inner]) + " in " + names[Outer];
    QueryRow("Containment beside careless code", "contains", pair.c_str(), near_careless)
        .raum([](auto& a, auto& b) __attribute__((flatten)) { return contains(a, b); }, outer, inner)
        .add(
            peer, Role::peer, [](auto& a, auto& b) __attribute__((flatten)) { return careless_overlap::holds(a, b); },
            outer, inner);
}

/// In a sphere, a capsule and either box.
template <std::size_t... Inner>
void contains_rows() {
    ((contains_row<3, Inner>(), contains_row<4, Inner>(), contains_row<6, Inner>(), contains_row<7, Inner>()), ...);
}

void rows() {
    []<std::size_t... K>(std::index_sequence<K...>) {
        (overlap_rows<3, K % kind_count, K / kind_count>(), ...);
        (overlap_rows<2, K % kind_count, K / kind_count>(), ...);
    }(std::make_index_sequence<kind_count * kind_count>{});
    contains_rows<0, 3, 4, 5, 6, 7>();
}

const Suite suite(rows);

}  // namespace
}  // namespace bench
