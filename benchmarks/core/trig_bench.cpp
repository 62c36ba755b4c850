#include "harness/case.hpp"

#include <cmath>

namespace bench {
namespace {

using namespace raum;
using namespace sample;

/// raum's vectors, with angles in radians. GLM, Eigen and cglm all call libm for one sine.
struct Libm : Raum {
    static constexpr const char* name = "libm";

    using Raum::from;

    static float from(Anglef angle) { return angle.radians(); }
};

void trigonometry() {
    Case<Vec2f(Anglef), awaiting(0)>("Trigonometry", "sincos", angle)
        .raum([](auto& a) {
            const auto [s, c] = sincos(a);
            return Vec2f{s, c};
        })
        .peer(Peer<Libm>{}, [](float a, auto& out) { sincosf(a, &out.x, &out.y); });
}

const Suite suite(trigonometry, common);

}  // namespace
}  // namespace bench
