// Makes a programming error, for the default RAUM_ASSERT to stop. With an argument, it makes one that guards memory.
#include <raum/batch/vectors.hpp>
#include <raum/camera/projection.hpp>

using namespace raum;

int main(int count, char** /*arguments*/) {
    if (count == 1) {
        static_cast<void>(perspective(60_deg, 1, count - 1, 100, Convention::vulkan()));
    } else {
        const Vec3f in[3]{};
        Vec3f out[2];  // NOLINT(misc-const-correctness): the kernel writes to it
        batch::normalize(in, out);
    }
}
