// Compiles the five queries for every pair of types, behind `ask`, and checks the manual's table of pairs.
#include "support/catch.hpp"  // First, since this file may be built without the precompiled header.

#include "pair_figures.hpp"

#include <raum/query/contact.hpp>
#include <raum/query/distance.hpp>
#include <raum/query/overlaps.hpp>
#include <raum/query/sweep.hpp>

#include <fstream>
#include <tuple>

namespace raum::test::pairs {
namespace {

template <Floating T, int N>
struct UserShape {
    std::span<const Vec<T, N>> corners;
    T radius;
};

template <Floating T, int N>
[[gnu::noinline]] Vec<T, N> support_point(const UserShape<T, N>& shape, const Vec<T, N>& direction) {
    Vec<T, N> best = shape.corners[0];
    for (const Vec<T, N>& corner : shape.corners) {
        if (!is_finite(corner)) return corner;
        if (dot(corner - best, direction) > 0) best = corner;
    }
    return best + direction * shape.radius;
}

template <Floating T, int N>
[[gnu::noinline]] Vec<T, N> vector_of(const Exact& v) {
    Vec<T, N> result;
    for (int i = 0; i < N; ++i) result[i] = static_cast<T>(i == 0 ? v.x : i == 1 ? v.y : v.z);
    return result;
}

template <Floating T, int N>
Exact exact_of(const Vec<T, N>& v) {
    return {v.x, v.y, N == 3 ? v[N - 1] : 0};
}

/// A figure's numbers as a shape of each type.
template <Floating T, int N>
struct Shapes {
    using V = Vec<T, N>;

    explicit Shapes(const Figure& f) {
        for (std::size_t i = 0; i < points.size(); ++i) points[i] = vector_of<T, N>(f.points[i]);
        const std::span<const V> used(points.data(), f.is_empty ? 0 : f.facts().points);
        const V vector = vector_of<T, N>(f.vector);
        const auto radius = static_cast<T>(f.is_empty ? -f.radius - 0.25L : f.radius);
        point = points[0];
        segment = {point, points[1]};
        triangle = {point, points[1], points[2]};
        sphere = {point, radius};
        capsule = {point, points[1], radius};
        aabb = f.is_empty ? Aabb<T, N>::empty() : Aabb<T, N>{point, points[1]};
        obb = {point, vector};
        if (f.is_empty) obb.half_extents.y = T(-0.25);
        hull = {used};
        user = {used, radius};
        line = {point, vector};
        ray = {point, vector};
        if constexpr (N == 2) {
            obb.rotation = degrees(static_cast<T>(f.turn_w));
            plane_or_polygon = {used};
        } else {
            const V turn = vector_of<T, N>(f.turn);
            obb.rotation = Quat<T>::from_xyzw(turn.x, turn.y, turn.z, static_cast<T>(f.turn_w));
            plane_or_polygon = {vector, static_cast<T>(f.d)};
        }
    }

    std::array<V, 5> points;
    V point;
    Segment<T, N> segment;
    Triangle<T, N> triangle;
    Sphere<T, N> sphere;
    Capsule<T, N> capsule;
    Aabb<T, N> aabb;
    Obb<T, N> obb;
    HullView<T, N> hull;
    UserShape<T, N> user;
    Line<T, N> line;
    Ray<T, N> ray;
    std::conditional_t<N == 2, PolygonView<T>, Plane<T>> plane_or_polygon;
};

template <Floating T, int N>
struct Results {
    bool overlaps;
    T distance;
    ClosestPoints<T, N> closest;
    std::optional<Contact<T, N>> contact;
    Hit<T, N> hit;
};

template <Floating T, int N, auto First, auto Second>
void query(const Shapes<T, N>& first, const Vec<T, N>& motion, const Shapes<T, N>& second, Results<T, N>& out) {
    const auto& a = first.*First;
    const auto& b = second.*Second;
    out.overlaps = overlaps(a, b);
    out.distance = distance(a, b);
    out.closest = closest_points(a, b);
    if constexpr (requires { contact_between(a, b); }) out.contact = contact_between(a, b);
    if constexpr (requires { sweep(a, motion, b); }) out.hit = sweep(a, motion, b);
}

/// The place of a kind's type among the members of `Shapes`.
constexpr std::size_t type_of(FigureKind kind) {
    const auto index = static_cast<std::size_t>(std::min(kind, FigureKind::plane));
    return kind >= FigureKind::curved_user ? index - 1 : index;
}

template <Floating T, int N, auto... Members>
struct Table {
    using Query = void (*)(const Shapes<T, N>&, const Vec<T, N>&, const Shapes<T, N>&, Results<T, N>&);
    static constexpr std::size_t size = sizeof...(Members);

    template <std::size_t I, std::size_t J>
    static constexpr Query entry() {
        constexpr std::tuple members{Members...};
        return query<T, N, std::get<I>(members), std::get<J>(members)>;
    }

    template <std::size_t... I>
    static constexpr std::array<Query, size * size> entries(std::index_sequence<I...> /*indices*/) {
        return {entry<I / size, I % size>()...};
    }
};

template <Floating T, int N>
Answers ask_in(const Scene& scene) {
    using S = Shapes<T, N>;
    using Pairs = Table<T, N, &S::point, &S::segment, &S::triangle, &S::sphere, &S::capsule, &S::aabb, &S::obb,
                        &S::hull, &S::user, &S::line, &S::ray, &S::plane_or_polygon>;
    static constexpr auto table = Pairs::entries(std::make_index_sequence<Pairs::size * Pairs::size>());
    Results<T, N> r{};
    table[type_of(scene.a.kind) * Pairs::size + type_of(scene.b.kind)](S(scene.a), vector_of<T, N>(scene.motion),
                                                                       S(scene.b), r);
    const Contact<T, N> contact = r.contact.value_or(Contact<T, N>{});
    return {r.overlaps,
            r.distance,
            exact_of(r.closest.on_a),
            exact_of(r.closest.on_b),
            {r.contact.has_value(), contact.depth, exact_of(contact.point), exact_of(contact.normal)},
            {r.hit.hit, r.hit.t, exact_of(r.hit.point), exact_of(r.hit.normal)}};
}

/// A letter for each query that compiles for a pair.
template <std::copyable A, std::copyable B, std::copyable V>
constexpr std::array<char, 6> letters_of = {requires(A a, B b){overlaps(a, b);
}  // namespace
? 'o' : '-', requires(A a, B b) { distance(a, b); } ? 'd' : '-',
    requires(A a, B b) { closest_points(a, b); } ? 'p' : '-', requires(A a, B b) { contact_between(a, b); } ? 'c' : '-',
    requires(A a, V v, B b) { sweep(a, v, b); } ? 's' : '-',
};  // namespace raum::test::pairs

/// A row or column of the manual's table: its name, and the types that it stands for.
template <std::copyable... Types>
struct Group {
    std::string name;
};

/// The cell of the table. Every pair of the two groups must have the same one.
template <std::copyable V, std::copyable... A, std::copyable... B>
std::string cell_of(const Group<A...>& /*row*/, const Group<B...>& /*column*/) {
    std::vector<const char*> cells;
    const auto add = [&]<std::copyable First>() { cells.insert(cells.end(), {letters_of<First, B, V>.data()...}); };
    (add.template operator()<A>(), ...);
    const std::string first = cells[0];
    if (std::ranges::count(cells, first) != std::ssize(cells)) return "mixed";
    if (first == "odpcs") return "all five";
    return first == "odp--" ? "no contact or sweep" : first;
}

template <std::copyable V, std::copyable... Groups>
std::string table_of(const std::string& corner, const Groups&... groups) {
    const auto row = [&](const std::copyable auto& first) {
        return (("| " + first.name + " |") + ... + (" " + cell_of<V>(first, groups) + " |")) + "\n";
    };
    const std::string head = (("| " + corner + " |") + ... + (" " + groups.name + " |")) + "\n|---|---|---|---|\n";
    return (head + ... + row(groups));
}

template <int N>
std::string table_in() {
    using V = Vec<float, N>;
    return table_of<V>(N == 2 ? "2D" : "3D",
                       Group<V, Segment<float, N>, Triangle<float, N>, Sphere<float, N>, Capsule<float, N>,
                             Aabb<float, N>, Obb<float, N>, HullView<float, N>, UserShape<float, N>>{"convex"},
                       Group<Line<float, N>, Ray<float, N>>{"line, ray"},
                       Group<decltype(Shapes<float, N>::plane_or_polygon)>{N == 2 ? "polygon" : "plane"});
}

}  // namespace

TEST_CASE("the manual's tables of pairs are what compiles") {
    std::ostringstream page;
    page << std::ifstream(RAUM_DOCS "/queries.md").rdbuf();
    for (const std::string& table : {table_in<2>(), table_in<3>()}) {
        INFO("docs/queries.md should have\n" << table);
        CHECK(page.str().find(table) != std::string::npos);
    }
    CHECK(std::string(letters_of<Spheref, Sphered, Vec3f>.data()) == "-----");
    CHECK(std::string(letters_of<Spheref, Circlef, Vec3f>.data()) == "-----");
}

Answers ask(const Scene& scene) {
    if (scene.in_double) return scene.dimension == 2 ? ask_in<double, 2>(scene) : ask_in<double, 3>(scene);
    return scene.dimension == 2 ? ask_in<float, 2>(scene) : ask_in<float, 3>(scene);
}

}  // namespace raum::test::pairs
