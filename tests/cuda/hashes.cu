// The areas of tests/determinism that are about single values, in kernels. If there is a GPU, they must give the bits
// that they give on the host.
#include "determinism/camera.cpp"
#include "determinism/core.cpp"
#include "determinism/digest.cpp"
#include "determinism/inputs.cpp"
#include "determinism/motion.cpp"
#include "determinism/pairs.cpp"
#include "determinism/sampling.cpp"
#include "determinism/shapes.cpp"
#include "determinism/transform.cpp"

#include <raum/collision.hpp>

namespace raum::test {

template <Floating T>
constexpr std::uint64_t hash_of(const Case<T>& in) {
    Digest out(Digest::Mode::hash);
    scalars(in, out);
    vectors<3>(in, out);
    rotations(in, out);
    cameras(in, out);
    const Figures<T, 3> f(in);
    out() << raycast(f.ray, f.triangle) << raycast(f.ray, f.sphere) << raycast(f.ray, f.box);
    if constexpr (std::is_same_v<T, float>) packing(in, out);
#if defined(RAUM_TEST_EVERY_AREA)
    motion(in, static_cast<std::size_t>(in.share * 64), out);
    turning(in, out);
    vectors_of_each_size(in, out);
    matrices(in, out);
    rays<3>(in, out);
    if constexpr (std::is_same_v<T, float>) {
        shapes<2>(in, out);
        shapes<3>(in, out);
        rays<2>(in, out);
        pairs_in_space(in, out);
        pairs_in_the_plane(in, out);
        solids(in, out);
        sampling(in, out);
        out() << manifold_between(f.turned_box, f.box, in.size).normal;
    }
#endif
    return out.hash();
}

template <Floating T>
__global__ void hash_each(const Case<T>* cases, std::uint64_t* hashes) {
    hashes[threadIdx.x] = hash_of(cases[threadIdx.x]);
}

template <Floating T>
bool agrees(Numbers kind) {
    constexpr unsigned count = 64;
    const std::vector<Case<T>> cases = make_cases<T>(kind, count);
    struct Shared {
        Case<T> cases[count];
        std::uint64_t hashes[count];
    }* shared = nullptr;
    if (cudaMallocManaged(&shared, sizeof(Shared)) != cudaSuccess) return false;
    std::copy(cases.begin(), cases.end(), shared->cases);
    hash_each<<<1, count>>>(shared->cases, shared->hashes);
    bool same = cudaDeviceSynchronize() == cudaSuccess;
    for (unsigned i = 0; i < count; ++i) same = same && shared->hashes[i] == hash_of(cases[i]);
    return cudaFree(shared) == cudaSuccess && same;
}

}  // namespace raum::test

int main() {
    using namespace raum::test;
    // The general routine for pairs of shapes calls itself, so the compiler cannot size its stack.
    bool same = cudaDeviceSetLimit(cudaLimitStackSize, std::size_t{128} << 10U) == cudaSuccess;
    for (const Numbers kind : {Numbers::ordinary, Numbers::whole, Numbers::scaled, Numbers::mixed, Numbers::special}) {
        same = same && agrees<float>(kind);
#if defined(RAUM_TEST_EVERY_AREA)
        same = same && agrees<double>(kind);
#endif
    }
    std::printf("%s: %s\n", same ? "same bits" : "other bits", cudaGetErrorString(cudaGetLastError()));
    return same ? 0 : 1;
}
