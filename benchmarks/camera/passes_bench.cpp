#include "camera/textbook_camera.hpp"
#include "harness/case.hpp"

namespace bench {
namespace {

using namespace raum;
using namespace sample;
namespace tb = textbook;

constexpr const char* table = "Cameras for a pass";

/// With the matrices of a `textbook::Camera`.
struct TextbookCameras : TextbookShapes {
    using TextbookShapes::from;

    static Cglm::Mat4 from(const Mat4f& m) { return Cglm::from(m); }

    template <Value T>
    static float component(const T& value, int index) {
        // NOLINTNEXTLINE(bugprone-sizeof-expression): T may be float itself
        return std::bit_cast<std::array<float, sizeof(T) / sizeof(float)>>(value)[static_cast<std::size_t>(index)];
    }
};
constexpr Peer<TextbookCameras> with_textbook_cameras;

/// A camera has no default value, which the harness needs. Operands are indices into these.
constexpr std::size_t camera_count = 16;
std::vector<Cameraf> cameras;
std::vector<tb::Camera> plain_cameras;

unsigned camera_index(Random& random) {
    return static_cast<unsigned>(random.between(0, camera_count - 1));
}

/// The whole camera is made, though only its projection is compared.
Mat4f kept(const Cameraf& camera) {
    asm volatile("" : : "m"(camera));
    return camera.projection();
}
Cglm::Mat4 kept(const tb::Camera& camera) {
    asm volatile("" : : "m"(camera));
    return camera.projection;
}

/// Behind the origin as the camera sees it, and about across its line of sight.
Planef mirror_for(const Cameraf& camera) {
    return Planef::from_point_normal(camera.forward() * 2, camera.forward() + camera.up() * 0.3f);
}
std::vector<Planef> mirrors;

void new_cameras() {
    for (std::size_t i = 0; i < camera_count; ++i) {
        Random random(i);
        cameras.push_back(camera(random));
        plain_cameras.push_back(textbook_camera(cameras.back()));
        mirrors.push_back(mirror_for(cameras.back()));
    }

    Case<Mat4f(Mat4f, Mat4f), throughput_only>(table, "Camera", view, projection)
        .raum([](auto& v, auto& p) { return kept(Cameraf{v, p, cameras[0].viewport(), convention}); })
        .peer(with_textbook_cameras,
              [](auto& v, auto& p) { return kept(tb::Camera::from(v, p, plain_cameras[0].viewport)); });
    Case<Mat4f(unsigned, Vec2f), throughput_only>(table, "jittered", camera_index, vec2)
        .raum([](unsigned i, auto& pixels) { return kept(jittered(cameras[i], pixels)); })
        .peer(with_textbook_cameras, [](unsigned i, auto& pixels) {
            const tb::Camera& old = plain_cameras[i];
            Cglm::Mat4 lens = old.projection;
            lens.raw[2][0] -= 2 * pixels.x / old.viewport.raw[2];
            lens.raw[2][1] += 2 * pixels.y / old.viewport.raw[3];
            return kept(tb::Camera::from(old.view, lens, old.viewport));
        });
    Case<Mat4f(unsigned), throughput_only>(table, "with_near_plane", camera_index)
        .raum([](unsigned i) { return kept(with_near_plane(cameras[i], mirrors[i])); })
        .peer(with_textbook_cameras, [](unsigned i) {
            const tb::Camera& old = plain_cameras[i];
            const auto [n, d] = TextbookShapes::from(mirrors[i]);
            const tb::Vec4 normal = tb::times(old.view, {n.x, n.y, n.z, 0});
            const auto& shift = old.view.raw[3];
            const tb::Vec4 cut{normal.x, normal.y, normal.z, d - dot(normal, {shift[0], shift[1], shift[2], 0})};
            Cglm::Mat4 lens = old.projection;
            auto& m = lens.raw;
            const tb::Vec4 corner{(std::copysign(1.0f, cut.x) + m[2][0]) / m[0][0],
                                  (std::copysign(1.0f, cut.y) + m[2][1]) / m[1][1], -1, (1 + m[2][2]) / m[3][2]};
            const tb::Vec4 row = cut * (2 / dot(cut, corner));
            m[0][2] = row.x;
            m[1][2] = row.y;
            m[2][2] = row.z + 1;
            m[3][2] = row.w;
            return kept(tb::Camera::from(old.view, lens, old.viewport));
        });
}

using CglmPlanes = CglmValue<float[6][4], alignof(cglm::vec4)>;  // NOLINT(*-avoid-c-arrays)

struct CglmFrustums : TextbookCameras {
    static constexpr const char* name = "cglm";

    using TextbookCameras::from;

    static CglmPlanes from(const Frustumf& frustum) { return std::bit_cast<CglmPlanes>(frustum); }
};
constexpr Peer<CglmFrustums> with_cglm_frustums;

Mat4f view_projection(Random& random) {
    return camera(random).view_projection();
}

/// raum rounds the size of a texel up to 7 bits.
constexpr Agreement coarse_texels{.tolerance = 0.02};

/// For the slice from 2 to 12 of a centred perspective, and 2048 texels.
tb::Camera cascade(const tb::Camera& camera, tb::Vec3 light) {
    const auto& lens = camera.projection.raw;
    const float spread = 1 / (lens[0][0] * lens[0][0]) + 1 / (lens[1][1] * lens[1][1]);
    const float ahead = std::min(7 * (1 + spread), 12.0f);
    const float radius = std::sqrt((12 - ahead) * (12 - ahead) + 144 * spread);
    tb::Vec3 center = divided(tb::times(camera.inverse_view_projection, {0, 0, lens[3][2] / ahead - lens[2][2], 1}));
    tb::Vec3 origin{};
    tb::Vec3 up{0, 1, 0};
    Cglm::Mat4 view;
    Cglm::Mat4 box;
    cglm::glm_look(&origin.x, &light.x, &up.x, view.raw);
    cglm::glm_mat4_mulv3(view.raw, &center.x, 1, view.raw[3]);
    const float texel = radius / 1024;
    for (int i = 0; i < 3; ++i) view.raw[3][i] = -std::round(view.raw[3][i] / texel) * texel;
    cglm::glm_ortho(-radius, radius, -radius, radius, -radius, radius, box.raw);
    return tb::Camera::from(view, box, camera.viewport);
}

void volumes() {
    Case<Frustumf(Mat4f), throughput_only>(table, "Frustum::from_matrix", view_projection)
        .raum([](auto& m) { return Frustumf::from_matrix(m, convention); })
        .peer(with_cglm_frustums, [](auto& m, auto& out) { cglm::glm_frustum_planes(m, out); });
    Case<Frustumf(unsigned), throughput_only>(table, "frustum_of", camera_index)
        .raum([](unsigned i) { return frustum_of(cameras[i]); })
        .peer(with_cglm_frustums,
              [](unsigned i, auto& out) { cglm::glm_frustum_planes(plain_cameras[i].view_projection, out); });
    Case<std::array<Vec3f, 8>(unsigned, float), throughput_only>(table, "corners_of, camera", camera_index, fraction)
        .raum([](unsigned i, float z) { return corners_of(cameras[i], z, z + 10); })
        .peer(with_textbook_cameras, [](unsigned i, float z) {
            const Cglm::Mat4& back = plain_cameras[i].inverse_view_projection;
            std::array<tb::Vec3, 8> corners{};
            const auto edge = [&](std::size_t index, float x, float y) {
                const tb::Vec3 front = divided(tb::times(back, {x, y, -1, 1}));
                const tb::Vec3 step = (divided(tb::times(back, {x, y, 1, 1})) - front) * (1 / (z_far - z_near));
                corners[index] = front + step * (z - z_near);
                corners[index + 4] = front + step * (z + 10 - z_near);
            };
            edge(0, -1, -1);
            edge(1, 1, -1);
            edge(2, -1, 1);
            edge(3, 1, 1);
            return corners;
        });
    Case<float(unsigned, Vec3f), throughput_only>(table, "shadow_cascade_of", camera_index, unit3, {}, coarse_texels)
        .raum([](unsigned i, auto& light) { return kept(shadow_cascade_of(cameras[i], 2, 12, light, 2048))[0].x; })
        .peer(with_textbook_cameras,
              [](unsigned i, auto& light) { return kept(cascade(plain_cameras[i], light)).raw[0][0]; });
    Case<Vec3f(unsigned), throughput_only>(table, "Camera::forward", camera_index)
        .raum([](unsigned i) { return cameras[i].forward(); })
        .peer(with_textbook_cameras, [](unsigned i) {
            const auto& m = plain_cameras[i].view.raw;
            return tb::Vec3{-m[0][2], -m[1][2], -m[2][2]};
        });
}

const Suite camera_suite(new_cameras, further);
const Suite volume_suite(volumes, further);

}  // namespace
}  // namespace bench
