#include "areas.hpp"
#include "figures.hpp"

#include <raum/batch.hpp>

namespace raum::test {
namespace {

/// The cases, as one array for each kind of argument.
struct Arrays {
    explicit Arrays(std::span<const Case<float>> cases) {
        for (const Case<float>& in : cases) {
            const Figures<float, 3> f(in);
            const auto number = static_cast<std::int32_t>(points.size());
            const auto joint = [&](int step) { return static_cast<std::uint8_t>((number + step) % 7); };
            points.push_back(f.p[0]);
            normals.push_back(f.p[1]);
            from.push_back(in.rotations[0]);
            to.push_back(in.rotations[1]);
            transforms.push_back({f.p[2], in.rotations[0], f.p[3]});
            dual_quats.emplace_back(Posef{f.p[2], in.rotations[0]});
            matrices.push_back(Mat4f::from_array(in.vectors[0].data()));
            parents.push_back(number / 3 - 1);
            joints.emplace_back(joint(0), joint(1), joint(3), joint(4));
            weights.push_back(abs(in.rotations[1].xyzw()));
            spheres.push_back(f.sphere);
            boxes.push_back(f.box);
            triangles.push_back(f.triangle);
        }
    }

    std::vector<Vec3f> points, normals;
    std::vector<Quatf> from, to;
    std::vector<Transformf> transforms;
    std::vector<DualQuatf> dual_quats;
    std::vector<Mat4f> matrices;
    std::vector<std::int32_t> parents;
    std::vector<Vec4<std::uint8_t>> joints;
    std::vector<Vec4f> weights;
    std::vector<Spheref> spheres;
    std::vector<Aabbf> boxes;
    std::vector<Trianglef> triangles;
};

void kernels(const Arrays& in, std::span<const Case<float>> cases, Digest& out) {
    const std::size_t count = cases.size();
    // NOLINTBEGIN(misc-const-correctness): the kernels write to these
    std::vector<Vec3f> vectors(count);
    std::vector<Vec3f> normals(count);
    std::vector<float> numbers(count);
    std::vector<Quatf> turns(count);
    std::vector<Transformf> nodes(in.transforms.rbegin(), in.transforms.rend());
    std::vector<Mat4f> matrices(count);
    std::vector<Affine3f> affines(count);
    std::vector<Aabbf> boxes(count);
    // NOLINTEND(misc-const-correctness)
    std::vector<std::uint32_t> visible(count);
    const Convention convention = Convention::vulkan();
    const Mat4f projection = perspective(degrees(60.0f), 1.5f, 0.1f, 10.0f, convention);

    // Enough rounds that filling the arrays counts for little in the time.
    for (std::size_t round = 0; round < count; round += 8) {
        const Mat4f& m = in.matrices[round];
        batch::transform_points(m, in.points, vectors);
        batch::transform_vectors(m, in.normals, normals);
        out() << vectors << normals;
        batch::project_points(m, in.points, vectors);
        batch::normalize(in.normals, normals);
        out() << vectors << normals;
        batch::cross(in.points, in.normals, vectors);
        batch::dot(in.points, in.normals, numbers);
        out() << vectors << numbers << batch::bounds_of(in.points);
        batch::slerp(in.from, in.to, cases[round].share, turns);
        out() << turns;
        batch::nlerp(in.from, in.to, cases[round].share, turns);
        out() << turns;
        batch::lerp(nodes, in.transforms, cases[round].share, nodes);
        out() << nodes;
        batch::multiply(in.from, in.to, turns);
        batch::multiply(in.matrices, in.matrices, matrices);
        out() << turns << matrices;
        batch::local_to_world(in.parents, in.transforms, affines);
        out() << affines;
        batch::to_affine3(in.transforms, affines);
        batch::skin(affines, in.joints, in.weights, in.points, vectors, in.normals, normals);
        out() << affines << vectors << normals;
        batch::transformed(affines, in.boxes, boxes);
        batch::multiply(affines, affines, affines);
        out() << boxes << affines;
        batch::skin(in.dual_quats, in.joints, in.weights, in.points, vectors);
        out() << vectors;

        const Frustumf frustum = Frustumf::from_matrix(projection * to_mat4(in.from[round]), convention);
        out() << std::span(visible.data(), batch::cull(frustum, in.spheres, visible));
        out() << std::span(visible.data(), batch::cull(frustum, in.boxes, visible));
        const IndexedHit hit = batch::raycast(Figures<float, 3>(cases[round]).ray, in.triangles);
        out() << Hitf{hit} << hit.index;
    }
}

}  // namespace

void run_batch(const Inputs& inputs, Digest& out) {
    // Lengths that leave a part of a register over, whatever its width.
    std::span<const Case<float>> rest = inputs.floats;
    for (std::size_t count = 201; rest.size() >= count; rest = rest.subspan(count), count += 4) {
        kernels(Arrays(rest.first(count)), rest.first(count), out);
    }
}

}  // namespace raum::test
