#pragma once

#include "common/mesh.hpp"

#include <string>

namespace example {

/// The triangles of a model's file, each where its node puts it: a node's own meshes first, then its children's.
/// Corners at the same place share a vertex. Throws std::runtime_error, naming the file and the cause, if the file
/// cannot be read, is malformed, has a coordinate that is not finite, or has no triangles.
[[nodiscard]] Mesh read_mesh(const std::string& path);

}  // namespace example
