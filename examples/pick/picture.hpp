#pragma once

#include "pick/render.hpp"

namespace example {

/// The scene with the picked triangle in red and a ring around `pixel`. A triangle that is too small to see is also
/// shown magnified, in a corner away from the pixel.
[[nodiscard]] Image draw_picture(const Scene& scene, raum::Vec2f pixel, const SceneHit& picked);

}  // namespace example
