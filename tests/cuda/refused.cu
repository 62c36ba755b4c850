// What needs the host must not compile in a kernel.
#include <raum/batch.hpp>
#include <raum/mesh.hpp>

using namespace raum;

__global__ void kernel(const MeshBvh* mesh, const Rayf* ray, Vec3f* points) {
    points[0] = raycast(*ray, *mesh).point;                        // refused
    batch::normalize(std::span(points, 8), std::span(points, 8));  // refused
}
