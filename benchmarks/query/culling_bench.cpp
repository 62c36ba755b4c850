#include "harness/with_cglm.hpp"
#include "query/query_row.hpp"

namespace bench {
namespace {

using namespace raum;
using namespace cglm;
using scene::shapes;
using enum scene::Place;

constexpr const char* table = "Culling";

constexpr Target beats_cglm{.at_least = 1};

// NOLINTBEGIN(*-avoid-c-arrays)
using CglmBox = CglmValue<float[2][3], alignof(vec3)>;
using CglmPlanes = CglmValue<float[6][4], alignof(vec4)>;
// NOLINTEND(*-avoid-c-arrays)

const CglmBox* cglm_boxes(scene::Place place) {
    static std::array<std::array<CglmBox, scene::count>, 3> kept;
    auto& boxes = kept[static_cast<std::size_t>(place)];
    for (std::size_t i = 0; i < scene::count; ++i) boxes[i] = std::bit_cast<CglmBox>(shapes<Aabbf>(place)[i]);
    return boxes.data();
}

// One frustum serves a whole pass, and the compiler does not know it.
Frustumf frustum;
CglmPlanes cglm_frustum;

/// The camera stands near the middle, and sees about a third of the distant shapes.
void culling() {
    constexpr Convention conv = Convention::opengl();
    frustum = Frustumf::from_matrix(perspective(degrees(70.0f), 1.8f, 0.1f, 100.0f, conv) *
                                        look_at({0.3f, 0.2f, 0.5f}, {0, 0, 0}, {0, 1, 0}, conv),
                                    conv);
    cglm_frustum = std::bit_cast<CglmPlanes>(frustum);

    const auto see = [](auto& shape) { return may_see(frustum, shape); };
    const auto cglm_see = [](auto& box) { return glm_aabb_frustum(box, cglm_frustum); };
    QueryRow(table, "may_see", "Aabb, most hidden", beats_cglm)
        .raum(see, shapes<Aabbf>(afar))
        .add("cglm", Role::peer, cglm_see, cglm_boxes(afar));
    QueryRow(table, "may_see", "Aabb, all visible", beats_cglm)
        .raum(see, shapes<Aabbf>(middle))
        .add("cglm", Role::peer, cglm_see, cglm_boxes(middle));

    // raum also checks that neither is empty. cglm leaves early, by branches that the processor learns here.
    QueryRow(table, "overlaps", "two Aabb")
        .raum([](auto& a, auto& b) { return overlaps(a, b); }, shapes<Aabbf>(beside), shapes<Aabbf>(middle))
        .add(
            "cglm", Role::peer, [](auto& a, auto& b) { return glm_aabb_aabb(a, b); }, cglm_boxes(beside),
            cglm_boxes(middle));
    QueryRow(table, "overlaps", "Aabb and sphere")
        .raum([](auto& a, auto& b) { return overlaps(a, b); }, shapes<Aabbf>(beside), shapes<Spheref>(middle));
}

const Suite suite(culling, common);

}  // namespace
}  // namespace bench
