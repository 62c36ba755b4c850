// The peers' side of each job: plain loops, in which everything is inlined and no arrays alias.

#include "batch/arrays.hpp"
#include "harness/with_cglm.hpp"
#include "harness/with_eigen.hpp"
#include "harness/with_glm.hpp"

#include <glm/gtc/packing.hpp>
#include <glm/gtx/dual_quaternion.hpp>
#include <glm/gtx/intersect.hpp>

namespace bench {

const bool peers_are_native = RAUM_BENCH_NATIVE_PEERS;

namespace {

using namespace cglm;
using std::size_t;

template <std::default_initializable F, Value Result, Value... Operands>
[[gnu::noinline, gnu::flatten]] auto whole_loop(size_t count, Result* __restrict out,
                                                const Operands* __restrict... in) {
    return F{}(count, out, in...);
}

/// cglm, for its functions that use no intrinsics.
struct PlainCglm : Cglm {};

template <Library L>
constexpr Rows rows_of =
    std::same_as<L, Glm<glm::packed_highp>> || std::same_as<L, PlainCglm> ? Rows::all : Rows::all_but_plain;

/// `F` is the whole loop. It takes the count, and a pointer to the output and to each operand.
template <const auto& TheJob, std::default_initializable F, Library... Libraries>
void loop(Peer<Libraries...> /*peer*/, F /*loop*/) {
    using Call = decltype([](auto& out, auto&... in) { return whole_loop<F>(out.size(), out.data(), in.data()...); });
    (enter_job(TheJob.name, TheJob.goals, rows_of<Libraries>, Libraries::name, Role::peer,
               prepare<TheJob, Libraries, Call>),
     ...);
}

template <std::default_initializable F>
struct ForEach {
    template <Value Result, Value... Operands>
    void operator()(size_t count, Result* out, const Operands*... in) const {
        for (size_t i = 0; i < count; ++i) F{}(i, out, in...);
    }
};

/// `F` is the body of the loop. It takes the index in place of the count.
template <const auto& TheJob, std::default_initializable F, Library... Libraries>
void each(Peer<Libraries...> peer, F /*body*/) {
    loop<TheJob>(peer, ForEach<F>{});
}

template <std::default_initializable Sees>
struct Cull {
    template <Value Plane, Value Shape>
    size_t operator()(size_t count, std::uint32_t* out, const Plane* planes, const Shape* shapes) const {
        size_t found = 0;
        for (size_t i = 0; i < count; ++i) {
            if (Sees{}(planes, shapes[i])) out[found++] = static_cast<std::uint32_t>(i);
        }
        return found;
    }
};

template <const auto& TheJob, std::default_initializable Sees, Library... Libraries>
void cull(Peer<Libraries...> peer, Sees /*test*/) {
    loop<TheJob>(peer, Cull<Sees>{});
}

template <std::default_initializable Hits>
struct Nearest {
    template <Value Ray, Value Triangle>
    size_t operator()(size_t count, float* out, const Ray* ray, const Triangle* triangles) const {
        float nearest = FLT_MAX;
        size_t index = 0;
        for (size_t i = 0; i < count; ++i) {
            float t = 0;
            if (Hits{}(*ray, triangles[i], t) && t >= 0 && t < nearest) {
                nearest = t;
                index = i;
            }
        }
        out[0] = nearest;
        out[1] = static_cast<float>(index);
        return 2;
    }
};

void halves() {
    each<job::to_halves>(with_eigen, [](size_t i, auto* out, auto* x) {
        out[i] = Eigen::numext::bit_cast<std::uint16_t>(Eigen::half(x[i]));
    });
    each<job::from_halves>(with_eigen, [](size_t i, auto* out, auto* bits) {
        out[i] = static_cast<float>(Eigen::numext::bit_cast<Eigen::half>(bits[i]));
    });
    each<job::to_halves>(with_packed_glm, [](size_t i, auto* out, auto* x) { out[i] = glm::packHalf1x16(x[i]); });
    each<job::from_halves>(with_packed_glm,
                           [](size_t i, auto* out, auto* bits) { out[i] = glm::unpackHalf1x16(bits[i]); });
}

void points() {
    each<job::moved_points>(with_glm,
                            [](size_t i, auto* out, auto* m, auto* p) { out[i] = glm_xyz(*m * glm_extend(p[i], 1)); });
    each<job::moved_points>(with_eigen, [](size_t i, auto* out, auto* m, auto* p) {
        out[i] = (*m * Eigen::Vector4f(p[i].x(), p[i].y(), p[i].z(), 1)).template head<3>();
    });
    each<job::moved_points>(with_cglm,
                            [](size_t i, auto* out, auto* m, auto* p) { glm_mat4_mulv3(*m, p[i], 1, out[i]); });

    each<job::moved_vectors>(with_glm, [](size_t i, auto* out, auto* m, auto* v) {
        out[i] = glm_xyz((*m)[0] * v[i].x + (*m)[1] * v[i].y + (*m)[2] * v[i].z);
    });
    each<job::moved_vectors>(with_eigen, [](size_t i, auto* out, auto* m, auto* v) {
        out[i].noalias() = m->template topLeftCorner<3, 3>() * v[i];
    });
    each<job::moved_vectors>(with_cglm,
                             [](size_t i, auto* out, auto* m, auto* v) { glm_mat4_mulv3(*m, v[i], 0, out[i]); });

    each<job::projections>(with_glm, [](size_t i, auto* out, auto* m, auto* p) {
        const auto clip = *m * glm_extend(p[i], 1);
        out[i] = glm_xyz(clip / clip.w);
    });
    each<job::projections>(with_cglm, [](size_t i, auto* out, auto* m, auto* p) {
        Cglm::Vec4 clip;
        cglm::glm_vec4(p[i], 1, clip.raw);
        glm_mat4_mulv(*m, clip, clip);
        glm_vec4_divs(clip, clip.raw[3], clip);
        glm_vec3(clip, out[i]);
    });
}

void vectors() {
    each<job::unit_vectors>(with_glm, [](size_t i, auto* out, auto* v) { out[i] = glm::normalize(v[i]); });
    each<job::unit_vectors>(with_eigen, [](size_t i, auto* out, auto* v) { out[i] = v[i].normalized(); });
    each<job::unit_vectors>(with_cglm, [](size_t i, auto* out, auto* v) { glm_vec3_normalize_to(v[i], out[i]); });

    each<job::dots>(with_glm, [](size_t i, auto* out, auto* a, auto* b) { out[i] = glm::dot(a[i], b[i]); });
    each<job::dots>(with_eigen, [](size_t i, auto* out, auto* a, auto* b) { out[i] = a[i].dot(b[i]); });
    each<job::dots>(with_cglm, [](size_t i, auto* out, auto* a, auto* b) { out[i] = glm_vec3_dot(a[i], b[i]); });

    each<job::crosses>(with_glm, [](size_t i, auto* out, auto* a, auto* b) { out[i] = glm::cross(a[i], b[i]); });
    each<job::crosses>(with_eigen, [](size_t i, auto* out, auto* a, auto* b) { out[i] = a[i].cross(b[i]); });
    each<job::crosses>(with_cglm, [](size_t i, auto* out, auto* a, auto* b) { glm_vec3_cross(a[i], b[i], out[i]); });

    loop<job::bounds>(with_glm, [](size_t count, auto* out, auto* p) {
        auto low = p[0];
        auto high = p[0];
        for (size_t i = 1; i < count; ++i) {
            low = glm::min(low, p[i]);
            high = glm::max(high, p[i]);
        }
        out[0] = low;
        out[1] = high;
        return size_t{2};
    });
    loop<job::bounds>(with_eigen, [](size_t count, auto* out, auto* p) {
        Eigen::AlignedBox3f box;
        for (size_t i = 0; i < count; ++i) box.extend(p[i]);
        out[0] = box.min();
        out[1] = box.max();
        return size_t{2};
    });
}

/// `Step` is 0 if all elements share one t.
template <const auto& TheJob, size_t Step>
void slerps() {
    each<TheJob>(with_glm,
                 [](size_t i, auto* out, auto* a, auto* b, auto* t) { out[i] = glm::slerp(a[i], b[i], t[i * Step]); });
    each<TheJob>(with_eigen,
                 [](size_t i, auto* out, auto* a, auto* b, auto* t) { out[i] = a[i].slerp(t[i * Step], b[i]); });
    each<TheJob>(with_cglm, [](size_t i, auto* out, auto* a, auto* b, auto* t) {
        glm_quat_slerp(a[i], b[i], t[i * Step], out[i]);
    });
}

template <const auto& TheJob>
void lerps() {
    each<TheJob>(with_glm, [](size_t i, auto* out, auto* a, auto* b, auto* t) {
        out[i].translation = glm::mix(a[i].translation, b[i].translation, *t);
        out[i].rotation = glm::slerp(a[i].rotation, b[i].rotation, *t);
        if constexpr (requires { out->scale; }) out[i].scale = glm::mix(a[i].scale, b[i].scale, *t);
    });
    each<TheJob>(with_eigen, [](size_t i, auto* out, auto* a, auto* b, auto* t) {
        out[i].translation = a[i].translation + (b[i].translation - a[i].translation) * *t;
        out[i].rotation = a[i].rotation.slerp(*t, b[i].rotation);
        if constexpr (requires { out->scale; }) out[i].scale = a[i].scale + (b[i].scale - a[i].scale) * *t;
    });
    each<TheJob>(with_cglm, [](size_t i, auto* out, auto* a, auto* b, auto* t) {
        glm_vec3_lerp(a[i].translation, b[i].translation, *t, out[i].translation);
        glm_quat_slerp(a[i].rotation, b[i].rotation, *t, out[i].rotation);
        if constexpr (requires { out->scale; }) glm_vec3_lerp(a[i].scale, b[i].scale, *t, out[i].scale);
    });
}

void rotations() {
    lerps<job::node_lerps>();
    lerps<job::pose_lerps>();
    slerps<job::slerps, 0>();
    slerps<job::own_slerps, 1>();

    each<job::nlerps>(with_eigen, [](size_t i, auto* out, auto* a, auto* b, auto* t) {
        out[i].coeffs() = (a[i].coeffs() * (1 - *t) + b[i].coeffs() * std::copysign(*t, a[i].dot(b[i]))).normalized();
    });
    each<job::nlerps>(with_glm, [](size_t i, auto* out, auto* a, auto* b, auto* t) {
        out[i] = glm::normalize(a[i] * (1 - *t) + b[i] * std::copysign(*t, glm::dot(a[i], b[i])));
    });
    each<job::nlerps>(with_cglm,
                      [](size_t i, auto* out, auto* a, auto* b, auto* t) { glm_quat_nlerp(a[i], b[i], *t, out[i]); });
}

void products() {
    const auto product = [](size_t i, auto* out, auto* a, auto* b) { out[i] = a[i] * b[i]; };
    each<job::quat_products>(with_glm, product);
    each<job::quat_products>(with_eigen, product);
    each<job::quat_products>(with_cglm,
                             [](size_t i, auto* out, auto* a, auto* b) { glm_quat_mul(a[i], b[i], out[i]); });

    each<job::mat4_products>(with_glm, product);
    each<job::mat4_products>(with_eigen, [](size_t i, auto* out, auto* a, auto* b) { out[i].noalias() = a[i] * b[i]; });
    each<job::mat4_products>(with_cglm,
                             [](size_t i, auto* out, auto* a, auto* b) { glm_mat4_mul(a[i], b[i], out[i]); });

    each<job::affine_products>(with_packed_glm, [](size_t i, auto* out, auto* a, auto* b) {
        const auto& left = a[i].matrix;
        const auto column = [&](const glm::vec4& c) { return left[0] * c.x + left[1] * c.y + left[2] * c.z; };
        const auto& right = b[i].matrix;
        out[i].matrix = {column(right[0]), column(right[1]), column(right[2]), column(right[3]) + left[3]};
    });
    each<job::affine_products>(with_eigen_affines, product);
    each<job::affine_products>(
        with_cglm, [](size_t i, auto* out, auto* a, auto* b) { glm_mul(a[i].matrix, b[i].matrix, out[i].matrix); });
}

// The peers scale the columns in place, which is quicker than their product of three matrices.
constexpr auto glm_matrix = [](auto& t, auto& m) {
    const auto turn = glm::mat3_cast(t.rotation);
    m = {glm_extend(turn[0], 0) * t.scale.x, glm_extend(turn[1], 0) * t.scale.y, glm_extend(turn[2], 0) * t.scale.z,
         glm_extend(t.translation, 1)};
};
constexpr auto cglm_matrix = [](auto& t, auto& m) {
    glm_quat_mat4(t.rotation, m);
    glm_scale(m, t.scale);
    glm_vec3_copy(t.translation, m.raw[3]);
};

void transforms() {
    each<job::affines>(with_glm, [](size_t i, auto* out, auto* t) { glm_matrix(t[i], out[i].matrix); });
    each<job::affines>(Peer<CompactEigenTypes>{}, [](size_t i, auto* out, auto* t) {
        out[i].linear() = t[i].rotation.toRotationMatrix() * t[i].scale.asDiagonal();
        out[i].translation() = t[i].translation;
    });
    each<job::affines>(with_cglm, [](size_t i, auto* out, auto* t) { cglm_matrix(t[i], out[i].matrix); });

    each<job::hierarchy>(with_glm, [](size_t i, auto* out, auto* parents, auto* t) {
        decltype(out->matrix) local;
        glm_matrix(t[i], local);
        out[i].matrix = parents[i] < 0 ? local : out[parents[i]].matrix * local;
    });
    each<job::hierarchy>(with_cglm, [](size_t i, auto* out, auto* parents, auto* t) {
        Cglm::Mat4 local;
        cglm_matrix(t[i], local);
        if (parents[i] < 0) {
            out[i].matrix = local;
        } else {
            glm_mul(out[parents[i]].matrix, local, out[i].matrix);
        }
    });
}

void skins() {
    each<job::matrix_skin>(with_glm, [](size_t i, auto* out, auto* bones, auto* joints, auto* weights, auto* p) {
        const auto part = [&](size_t k, float weight) { return bones[joints[i][k]].matrix * weight; };
        const auto& w = weights[i];
        out[i] = glm_xyz((part(0, w.x) + part(1, w.y) + part(2, w.z) + part(3, w.w)) * glm_extend(p[i], 1));
    });
    each<job::matrix_skin>(with_eigen, [](size_t i, auto* out, auto* bones, auto* joints, auto* weights, auto* p) {
        const Joints& j = joints[i];
        const auto& w = weights[i];
        const Eigen::Matrix4f m = bones[j[0]].matrix() * w[0] + bones[j[1]].matrix() * w[1] +
                                  bones[j[2]].matrix() * w[2] + bones[j[3]].matrix() * w[3];
        out[i] = (m.col(0) * p[i].x() + m.col(1) * p[i].y() + m.col(2) * p[i].z() + m.col(3)).head(Eigen::fix<3>);
    });
    each<job::matrix_skin>(with_cglm, [](size_t i, auto* out, auto* bones, auto* joints, auto* weights, auto* p) {
        Cglm::Vec4 sum{};
        Cglm::Vec4 point;
        cglm::glm_vec4(p[i], 1, point.raw);
        for (size_t k = 0; k < 4; ++k) {
            Cglm::Vec4 moved;
            glm_mat4_mulv(bones[joints[i][k]].matrix, point, moved.raw);
            glm_vec4_muladds(moved, weights[i].raw[k], sum.raw);
        }
        glm_vec3(sum, out[i]);
    });

    each<job::mat4_skin>(with_glm, [](size_t i, auto* out, auto* bones, auto* joints, auto* weights, auto* p) {
        const Joints& j = joints[i];
        const auto& w = weights[i];
        out[i] = glm_xyz((bones[j[0]] * w.x + bones[j[1]] * w.y + bones[j[2]] * w.z + bones[j[3]] * w.w) *
                         glm_extend(p[i], 1));
    });

    each<job::dual_quat_skin>(
        with_packed_glm, [](size_t i, auto* out, auto* bones, auto* joints, auto* weights, auto* p) {
            const auto part = [&](size_t k, float weight) {
                const auto& [real, dual] = bones[joints[i][k]];
                return glm::dualquat(real, dual) * std::copysign(weight, glm::dot(real, bones[joints[i][0]][0]));
            };
            const auto& w = weights[i];
            out[i] = glm::normalize(part(0, w.x) + part(1, w.y) + part(2, w.z) + part(3, w.w)) * p[i];
        });
}

void boxes() {
    each<job::world_boxes>(with_cglm, [](size_t i, auto* out, auto* m, auto* box) {
        // NOLINTNEXTLINE(*-const-cast): cglm takes no pointer to const.
        glm_aabb_transform(const_cast<vec3*>(&box[i][0].raw), m[i].matrix, &out[i][0].raw);
    });
    each<job::world_boxes>(with_eigen, [](size_t i, auto* out, auto* m, auto* box) {
        const Eigen::AlignedBox3f moved = Eigen::AlignedBox3f(box[i][0], box[i][1]).transformed(m[i]);
        out[i] = {moved.min(), moved.max()};
    });
    each<job::world_boxes>(with_glm, [](size_t i, auto* out, auto* a, auto* box) {
        const auto& m = a[i].matrix;
        const auto center = (box[i][1] + box[i][0]) * 0.5f;
        const auto half = (box[i][1] - box[i][0]) * 0.5f;
        const auto middle = m[0] * center.x + m[1] * center.y + m[2] * center.z + m[3];
        const auto reach = glm::abs(m[0]) * half.x + glm::abs(m[1]) * half.y + glm::abs(m[2]) * half.z;
        out[i] = {glm_xyz(middle - reach), glm_xyz(middle + reach)};
    });
}

constexpr auto glm_times = [](auto& m, const std::array<float, 3>& v) {
    return m[0] * v[0] + m[1] * v[1] + m[2] * v[2];
};
constexpr auto floats_of = [](const auto& v) { return std::array{v.x, v.y, v.z}; };

template <const auto& TheJob, bool Uneven>
void skin_vertices() {
    each<TheJob>(with_glm, [](size_t i, auto* out, auto* bones, auto* joints, auto* weights, auto* in) {
        const auto part = [&](size_t k, float weight) { return bones[joints[i][k]].matrix * weight; };
        const auto& w = weights[i];
        const auto m = part(0, w.x) + part(1, w.y) + part(2, w.z) + part(3, w.w);
        out[i].position = floats_of(glm_times(m, in[i].position) + m[3]);
        if constexpr (Uneven) {
            const glm::mat3 linear(m);
            const glm::mat3 cofactors(cross(linear[1], linear[2]), cross(linear[2], linear[0]),
                                      cross(linear[0], linear[1]));
            out[i].normal = floats_of(glm::normalize(glm_times(cofactors, in[i].normal)));
        } else {
            out[i].normal = floats_of(glm::normalize(glm::vec3(glm_times(m, in[i].normal))));
        }
    });
}

void interleaved() {
    each<job::moved_positions>(with_glm, [](size_t i, auto* out, auto* m, auto* in) {
        out[i].position = floats_of(glm_times(*m, in[i].position) + (*m)[3]);
    });
    each<job::moved_normals>(with_glm, [](size_t i, auto* out, auto* m, auto* in) {
        out[i].normal = floats_of(glm_times(*m, in[i].normal));
    });
    each<job::projected_positions>(with_glm, [](size_t i, auto* out, auto* m, auto* in) {
        const auto clip = glm_times(*m, in[i].position) + (*m)[3];
        out[i].position = floats_of(clip / clip.w);
    });
    each<job::unit_normals>(with_packed_glm, [](size_t i, auto* out, auto* in) {
        out[i].normal = floats_of(glm::normalize(std::bit_cast<glm::vec3>(in[i].normal)));
    });
    skin_vertices<job::normal_skin, false>();
    skin_vertices<job::uneven_skin, true>();
}

// Only cglm has a frustum test, and that only for boxes. The others leave at the first plane that hides the shape.
void queries() {
    cull<job::seen_spheres>(with_glm, [](auto* planes, auto& sphere) {
        return std::all_of(planes, planes + 6, [&](auto& plane) {
            return glm::dot(glm_xyz(plane), sphere.center) + plane.w >= -sphere.radius;
        });
    });
    cull<job::seen_spheres>(with_eigen, [](auto* planes, auto& sphere) {
        return std::all_of(planes, planes + 6, [&](const Eigen::Vector4f& plane) {
            return plane.head<3>().dot(sphere.center) + plane.w() >= -sphere.radius;
        });
    });
    cull<job::seen_boxes>(Peer<PlainCglm>{}, [](auto* planes, auto& box) {
        // NOLINTNEXTLINE(*-const-cast): cglm takes no pointer to const.
        return glm_aabb_frustum(const_cast<vec3*>(&box[0].raw), const_cast<vec4*>(&planes->raw));
    });

    const auto by_glm = []<glm::qualifier Q>(const PlainRay<glm::vec<3, float, Q>>& ray, auto& triangle, float& t) {
        glm::vec<2, float, Q> uv;
        return glm::intersectRayTriangle(ray.origin, ray.direction, triangle.a, triangle.b, triangle.c, uv, t);
    };
    const auto by_cglm = [](auto& ray, auto& triangle, float& t) {
        return glm_ray_triangle(ray.origin, ray.direction, triangle.a, triangle.b, triangle.c, &t);
    };
    loop<job::nearest_hit>(with_glm, Nearest<std::remove_const_t<decltype(by_glm)>>{});
    loop<job::nearest_hit>(with_cglm, Nearest<std::remove_const_t<decltype(by_cglm)>>{});
}

const Suite suite([] {
    for (const auto enter_peers :
         {points, vectors, rotations, products, transforms, skins, boxes, interleaved, halves, queries})
        enter_peers();
});

}  // namespace
}  // namespace bench
