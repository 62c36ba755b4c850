#include "digest.hpp"

#include <cinttypes>
#include <cstdio>
#include <string_view>

namespace raum::test {

void Digest::print(std::uint64_t word) const {
    const std::string_view path = where_.file_name();
    std::printf("%s:%u:%d %" PRIx64 "\n", &path[path.rfind('/') + 1], unsigned{where_.line()}, place_, word);
}

}  // namespace raum::test
