// Runs every kernel once on each back end, without Catch2, so that it is quick to build for many compilers and targets.
// Usage: backends [NAME], the back end that must be chosen on this processor.
#include "batch/child.hpp"
#include "support/random.hpp"

#include <raum/batch.hpp>
#include <raum/interop/half.hpp>
#include <raum/raum.hpp>

#include <algorithm>
#include <array>
#include <cstdio>
#include <string_view>

using namespace raum;

namespace {

constexpr std::size_t count = 37;  // Whole blocks and a rest, at every width.

template <test::Object T>
using Array = std::array<T, count>;

int failures = 0;

void expect(bool holds, const char* what) {
    if (holds) return;
    std::printf("%s: wrong %s\n", batch::active_backend(), what);
    ++failures;
}

template <test::Flat T, std::invocable<std::size_t> Single>
void expect_each(const char* kernel, const Array<T>& actual, const Single& single) {
    bool agree = true;
    for (std::size_t i = 0; i < count; ++i) agree = agree && approx_equal(actual[i], single(i), 4e-6f);
    expect(agree, kernel);
}

struct Inputs {
    Array<Vec3f> u, v;
    Array<Quatf> q, r;
    Array<Transformf> transforms;
    Array<Affine3f> bones;
    Array<Mat4f> matrices;
    Array<Spheref> spheres;
    Array<Trianglef> triangles;
    Array<Vec4<std::uint8_t>> joints;
    Array<Vec4f> weights;
    Array<std::int32_t> parents;

    Inputs() {
        test::Random random(1);
        for (std::size_t i = 0; i < count; ++i) {
            u[i] = random.vector<Vec3f>() * (i == 5 ? 0.0f : i == 20 ? 1e-30f : 1.0f);
            v[i] = random.vector<Vec3f>();
            q[i] = random.unit_vector<Quatf>();
            r[i] = random.unit_vector<Quatf>();
            transforms[i] = {v[i], q[i], random.vector<Vec3f>()};
            bones[i] = random.vector<Affine3f>();
            matrices[i] = random.vector<Mat4f>();
            spheres[i] = {v[i] * 5, 0.5f};
            triangles[i] = random.vector<Trianglef>();
            joints[i] = random.vector<Vec4<std::uint8_t>>(0, count - 1);
            weights[i] = random.vector<Vec4f>(0, 0.5);
            parents[i] = random.integer(-1, static_cast<int>(i) - 1);
        }
    }
};

constexpr Mat4f projection = perspective(degrees(90.0f), 1.0f, 0.1f, 10.0f, Convention::vulkan());

void check_vectors(const Inputs& in) {
    Array<Vec3f> out{};
    batch::transform_points(in.bones[0], in.u, out);
    expect_each("transform_points", out, [&](std::size_t i) { return transform_point(in.bones[0], in.u[i]); });
    batch::transform_vectors(in.bones[0], strided(&in.transforms[0].translation, count, sizeof(Transformf)), out);
    expect_each("transform_vectors", out, [&](std::size_t i) { return transform_vector(in.bones[0], in.v[i]); });
    constexpr Mat4f camera = projection * Mat4f::translation({0, 0, -3});
    batch::project_points(camera, in.u, out);
    expect_each("project_points", out, [&](std::size_t i) { return project_point(camera, in.u[i]); });
    batch::normalize(in.u, out);
    expect_each("normalize", out, [&](std::size_t i) { return normalize(in.u[i]); });

    Array<float> xs{}, ys{}, zs{};
    batch::cross(in.u, in.v, soa(xs, ys, zs));
    for (std::size_t i = 0; i < count; ++i) out[i] = {xs[i], ys[i], zs[i]};
    expect_each("cross", out, [&](std::size_t i) { return cross(in.u[i], in.v[i]); });
    batch::dot(in.u, in.v, xs);
    expect_each("dot", xs, [&](std::size_t i) { return dot(in.u[i], in.v[i]); });
    expect(batch::bounds_of(in.v) == bounds_of(in.v), "bounds_of");
    Array<Vec3<std::uint16_t>> halves{};
    batch::pack_half(in.u, halves);
    batch::unpack_half(halves, out);
    for (std::size_t i = 0; i < count; ++i)
        expect(halves[i] == pack_half(in.u[i]) && out[i] == unpack_half(halves[i]), "halves");

    batch::skin(in.bones, in.joints, in.weights, in.u, out);
    expect_each("skin", out, [&](std::size_t i) {
        Vec3f sum{};
        for (int k = 0; k < 4; ++k) sum += transform_point(in.bones[in.joints[i][k]], in.u[i]) * in.weights[i][k];
        return sum;
    });
}

void check_transforms(const Inputs& in) {
    Array<Quatf> turns;
    batch::slerp(in.q, in.r, 0.3f, std::span(turns));
    expect_each("slerp", turns, [&](std::size_t i) { return slerp(in.q[i], in.r[i], 0.3f); });
    batch::nlerp(in.q, in.r, 0.3f, std::span(turns));
    expect_each("nlerp", turns, [&](std::size_t i) { return nlerp(in.q[i], in.r[i], 0.3f); });
    Array<Transformf> faded = in.transforms;
    std::ranges::reverse(faded);
    batch::lerp(faded, in.transforms, 0.3f, faded);
    expect_each("lerp", faded,
                [&](std::size_t i) { return lerp(in.transforms[count - 1 - i], in.transforms[i], 0.3f); });
    Array<Mat4f> products;
    batch::multiply(in.matrices[0], in.matrices, std::span(products));
    expect_each("multiply", products, [&](std::size_t i) { return in.matrices[0] * in.matrices[i]; });

    Array<Affine3f> local, world;
    batch::to_affine3(in.transforms, local);
    expect_each("to_affine3", local, [&](std::size_t i) { return to_affine3(in.transforms[i]); });
    const Aabbf box{{-1, 0, 0}, {1, 0.5f, 0.25f}};
    // NOLINTNEXTLINE(misc-const-correctness): the kernel writes to it
    Array<Aabbf> boxes{};
    batch::transformed(local, box, boxes);
    expect_each("transformed", boxes, [&](std::size_t i) { return transformed(local[i], box); });
    batch::multiply(local[0], local, world);
    expect_each("multiply", world, [&](std::size_t i) { return local[0] * local[i]; });
    batch::local_to_world(in.parents, in.transforms, world);
    expect_each("local_to_world", world, [&](std::size_t i) {
        return in.parents[i] < 0 ? local[i] : world[static_cast<std::size_t>(in.parents[i])] * local[i];
    });
}

void check_queries(const Inputs& in) {
    const Frustumf frustum = Frustumf::from_matrix(projection, Convention::vulkan());
    const Rayf ray{{0.1f, 0.2f, -3}, {0.01f, -0.02f, 1}};
    Array<std::uint32_t> visible{}, expected{};
    std::size_t seen = 0;
    IndexedHit nearest;
    for (std::uint32_t i = 0; i < count; ++i) {
        if (may_see(frustum, in.spheres[i])) expected[seen++] = i;
        const Hitf hit = raycast(ray, in.triangles[i]);
        if (hit && (!nearest || hit.t < nearest.t)) nearest = {hit, i};
    }
    expect(seen > 1 && batch::cull(frustum, in.spheres, visible) == seen &&
               std::equal(visible.data(), visible.data() + seen, expected.data()),
           "cull");
    const IndexedHit hit = batch::raycast(ray, in.triangles);
    expect(nearest && hit && hit.index == nearest.index && approx_equal(hit.t, nearest.t, 4e-6f), "raycast");
}

/// The suite has a RAUM_ASSERT of its own. Here it is the library's, or under NDEBUG none.
void check_guards([[maybe_unused]] Inputs in) {
#if RAUM_TEST_POSIX
    const auto stops = [](const char* words, const auto& action) {
        expect(test::last_words(action).find(words) != std::string::npos, words);
    };
    stops("differ in size", [&] { batch::normalize(in.u, std::span(in.v).first(3)); });
    stops("overlaps an input", [&] { batch::normalize(std::span(in.v).first(count - 1), std::span(in.v).subspan(1)); });
    in.joints[9].z = count;
    stops("past the palette", [&] { batch::skin(in.bones, in.joints, in.weights, in.u, in.v); });
    in.parents[3] = 4;
    stops("before its child", [&] { batch::local_to_world(in.parents, in.transforms, in.bones); });
#endif
}

}  // namespace

int main(int argc, char** argv) {
    const std::string_view best = batch::active_backend();
    if (argc > 1) expect(best == argv[1], "choice of back end");
    const Inputs inputs;
    check_guards(inputs);

    // Every rung of the ladder is allowed up to the best, and none above it.
    bool allowed = true;
    for (const char* name : {"scalar", best == "neon" ? "neon" : "sse2", "avx2", "avx512"}) {
        expect(batch::use_backend(name) == allowed, "answer from use_backend");
        expect(batch::active_backend() == (allowed ? name : best), "active_backend");
        if (!allowed) continue;
        std::printf("%s ", name);
        check_vectors(inputs);
        check_transforms(inputs);
        check_queries(inputs);
        allowed = name != best;
    }
    for (const char* name : {"", "AVX2", best == "neon" ? "sse2" : "neon"}) {
        expect(!batch::use_backend(name) && batch::active_backend() == best, "answer to a name that cannot run");
    }
    std::puts(failures == 0 ? "agree" : "FAILED");
    return failures == 0 ? 0 : 1;
}
