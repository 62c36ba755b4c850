// Takes the tour through `import raum;`, beside a file that includes the headers.
#include "../../builds/expect.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>

import raum;

#define RAUM_TEST_IMPORTED
#include "../../builds/tour.hpp"

raum::Vec3f included_cross(const raum::Vec3f& a, const raum::Vec3f& b);

int main() {
    take_tour();
    EXPECT(included_cross(Vec3f::unit_x(), Vec3f::unit_y()) == Vec3f::unit_z());
}
