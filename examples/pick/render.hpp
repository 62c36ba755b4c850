#pragma once

#include "pick/scene.hpp"

namespace example {

enum class Edges : std::uint8_t { hidden, drawn };

/// Casts a ray through each pixel, and another from where it lands to the sun. The picked triangle is red, and
/// if there are several instances, its own is gold.
[[nodiscard]] Image render(const Scene& scene, const raum::Cameraf& camera, const SceneHit& picked, Edges edges);

}  // namespace example
