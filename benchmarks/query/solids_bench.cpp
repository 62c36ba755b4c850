// Cylinders, cones and placed shapes.
#include "query/query_row.hpp"

#include <raum/solids.hpp>

namespace bench {
namespace {

using namespace raum;
using scene::shapes;
using enum scene::Place;

constexpr const char* table = "Solids and placed shapes";

/// `make` turns each capsule of the scene into the shape that is timed.
template <std::default_initializable Make>
void rows(const char* name, Make /*make*/) {
    const auto* capsules = shapes<Capsulef>(middle);
    const auto* boxes = shapes<Obbf>(beside);
    QueryRow(table, "raycast", name)
        .raum([](auto& ray, auto& c) { return raycast(ray, Make{}(c)); }, shapes<Rayf>(afar), capsules);
    QueryRow(table, "signed_distance", name)
        .raum([](auto& c, auto& p) { return signed_distance(Make{}(c), p); }, capsules, shapes<Vec3f>(beside));
    QueryRow(table, "overlaps an Obb", name)
        .raum([](auto& c, auto& box) { return overlaps(Make{}(c), box); }, capsules, boxes);
    QueryRow(table, "contact_between with an Obb", name)
        .raum([](auto& c, auto& box) { return contact_between(Make{}(c), box); }, capsules, boxes);
}

void solids() {
    rows("cylinder", [](const Capsulef& c) { return Cylinderf{c.a, c.b, c.radius}; });
    rows("cone", [](const Capsulef& c) { return Conef{c.a, c.b, c.radius}; });
    rows("capsule under an uneven scale",
         [](const Capsulef& c) { return placed(Transformf{{}, {}, {1, 1.5f, 0.75f}}, c); });
}

const Suite suite(solids);

}  // namespace
}  // namespace bench
