// raum's side of each job. The scalar rows come from a second build, with RAUM_NO_SIMD, as a processor without SIMD
// gets it.

#include "batch/arrays.hpp"

#include <raum/batch.hpp>

namespace bench {
namespace {

using namespace raum;

/// With `streamed_bytes`, which is what one element reads and writes, it is also timed on long arrays.
template <const auto& TheJob, std::default_initializable F>
void kernel(F /*call*/, std::size_t streamed_bytes = 0) {
    enter_job(TheJob.name, TheJob.goals, scalar_pass ? Rows::scalar : Rows::simd, "raum", Role::subject,
              prepare<TheJob, Raum, F>);
    if (streamed_bytes != 0 && !scalar_pass) enter_stream(TheJob.name, streamed_bytes, prepare<TheJob, Raum, F>);
}

template <class Vertices>
    requires std::same_as<std::ranges::range_value_t<Vertices>, Vertex>
auto member(Vertices& vertices, std::array<float, 3> Vertex::* which) {
    using Vector = std::conditional_t<std::is_const_v<Vertices>, const Vec3f, Vec3f>;
    return strided(reinterpret_cast<Vector*>(&(vertices[0].*which)), vertices.size(), sizeof(Vertex));
}
constexpr auto positions = [](auto& vertices) { return member(vertices, &Vertex::position); };
constexpr auto normals = [](auto& vertices) { return member(vertices, &Vertex::normal); };

void interleaved_kernels() {
    kernel<job::moved_positions>(
        [](auto& out, auto& m, auto& in) { batch::transform_points(m[0], positions(in), positions(out)); });
    kernel<job::moved_normals>(
        [](auto& out, auto& m, auto& in) { batch::transform_vectors(m[0], normals(in), normals(out)); });
    kernel<job::projected_positions>(
        [](auto& out, auto& m, auto& in) { batch::project_points(m[0], positions(in), positions(out)); });
    kernel<job::unit_normals>([](auto& out, auto& in) { batch::normalize(normals(in), normals(out)); });
    const auto skin = [](auto& out, auto& bones, auto& joints, auto& weights, auto& in) {
        batch::skin(bones, joints, weights, positions(in), positions(out), normals(in), normals(out));
    };
    kernel<job::normal_skin>(skin);
    kernel<job::uneven_skin>(skin);
}

void kernels() {
    [[maybe_unused]] const auto cull = [](auto& out, auto& planes, auto& shapes) {
        Frustumf frustum;
        std::memcpy(static_cast<void*>(&frustum), planes.data(), sizeof(frustum));
        return batch::cull(frustum, shapes, out);
    };
    kernel<job::moved_points>([](auto& out, auto& m, auto& in) { batch::transform_points(m[0], in, out); }, 12 + 12);
    kernel<job::unit_vectors>([](auto& out, auto& in) { batch::normalize(in, out); }, 12 + 12);
    kernel<job::slerps>([](auto& out, auto& a, auto& b, auto& t) { batch::slerp(a, b, t[0], out); }, 32 + 16);
    kernel<job::seen_spheres>(cull, 16 + 1);
    kernel<job::seen_boxes>(cull);
    kernel<job::nearest_hit>([](auto& out, auto& ray, auto& triangles) {
        const IndexedHit hit = batch::raycast(ray[0], triangles);
        out[0] = hit.t;
        out[1] = static_cast<float>(hit.index);
        return std::size_t{2};
    });
    kernel<job::matrix_skin>([](auto& out, auto&... in) { batch::skin(in..., out); }, 32 + 12);
    kernel<job::affines>([](auto& out, auto& in) { batch::to_affine3(in, out); }, 40 + 48);
    kernel<job::moved_vectors>([](auto& out, auto& m, auto& in) { batch::transform_vectors(m[0], in, out); });
    kernel<job::projections>([](auto& out, auto& m, auto& in) { batch::project_points(m[0], in, out); });
    kernel<job::dots>([](auto& out, auto& a, auto& b) { batch::dot(a, b, out); });
    kernel<job::to_halves>([](auto& out, auto& in) { batch::pack_half(in, out); });
    kernel<job::from_halves>([](auto& out, auto& in) { batch::unpack_half(in, out); });
    kernel<job::crosses>([](auto& out, auto& a, auto& b) { batch::cross(a, b, out); });
    kernel<job::bounds>(
        [](auto& out, auto& in) {
            const Aabbf box = batch::bounds_of(in);
            out[0] = box.min;
            out[1] = box.max;
            return std::size_t{2};
        },
        12);
    kernel<job::own_slerps>([](auto& out, auto& a, auto& b, auto& t) { batch::slerp(a, b, t, out); });
    kernel<job::nlerps>([](auto& out, auto& a, auto& b, auto& t) { batch::nlerp(a, b, t[0], out); });
    const auto lerps = [](auto& out, auto& a, auto& b, auto& t) { batch::lerp(a, b, t[0], out); };
    kernel<job::node_lerps>(lerps);
    kernel<job::pose_lerps>(lerps);
    kernel<job::quat_products>([](auto& out, auto& a, auto& b) { batch::multiply(a, b, out); });
    kernel<job::mat4_products>([](auto& out, auto& a, auto& b) { batch::multiply(a, b, out); });
    kernel<job::affine_products>([](auto& out, auto& a, auto& b) { batch::multiply(a, b, out); });
    kernel<job::hierarchy>([](auto& out, auto& parents, auto& in) { batch::local_to_world(parents, in, out); });
    kernel<job::dual_quat_skin>([](auto& out, auto&... in) { batch::skin(in..., out); });
    kernel<job::mat4_skin>([](auto& out, auto&... in) { batch::skin(in..., out); });
    kernel<job::world_boxes>([](auto& out, auto& m, auto& boxes) { batch::transformed(m, boxes, out); });
    interleaved_kernels();
}

const Suite suite(kernels);

}  // namespace
}  // namespace bench
