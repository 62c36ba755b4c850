// What needs the host must not compile in a kernel.
#include <raum/batch.hpp>
#include <raum/mesh.hpp>
#include <raum/wide.hpp>

using namespace raum;

#if !defined(WITH_PACKS)
__global__ void kernel(const MeshBvh* mesh, const Rayf* ray, Vec3f* points) {
    points[0] = raycast(*ray, *mesh).point;                        // refused
    batch::normalize(std::span(points, 8), std::span(points, 8));  // refused
}
#else
__global__ void on_packs(const Vec3<F32x4>* v, F32x4* out) {
    *out = dot(v[0], v[1]);
}
#endif
