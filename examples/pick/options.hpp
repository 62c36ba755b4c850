#pragma once

#include "common/options.hpp"

#include <optional>

namespace example {

struct PickOptions {
    Output output;
    std::optional<std::string> mesh;
    std::optional<int> instances;
    std::array<int, 2> pixel{};  ///< Inside the picture.
};

[[nodiscard]] PickOptions pick_options(int argc, const char* const* argv);

}  // namespace example
