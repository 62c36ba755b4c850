#include "pick/picture.hpp"

using namespace raum;
using namespace raum::literals;

namespace example {
namespace {

constexpr Color yellow{1, 0.8f, 0.05f};
constexpr Color ink{0.02f, 0.02f, 0.03f};
constexpr float ring_radius = 18;

void draw_marker(Image& image, Vec2f center, float radius) {
    draw_ring(image, center, radius, 4.5f, ink);
    draw_ring(image, center, radius, 2, yellow);
}

/// The angle that the triangle's longest side would cover at the picked point, if it faced the eye.
Anglef apparent_size(const Scene& scene, const SceneHit& picked) {
    const auto [a, b, c] = scene.triangle(picked);
    const float longest = max_component(Vec3f{distance(a, b), distance(b, c), distance(c, a)});
    return arctan2(longest, distance(scene.camera.position(), picked.point));
}

/// The same view through a long lens, with the edges drawn and a frame around it.
Image draw_close_up(const Scene& scene, const SceneHit& picked, int side) {
    const Anglef fov = degrees(max(4 * apparent_size(scene, picked).degrees(), 0.01f));
    const Cameraf camera = make_camera(scene.camera.position(), picked.point, fov, {side, side});

    Image framed({side + 4, side + 4}, yellow);
    paste(framed, render(scene, camera, picked, Edges::drawn), {2, 2});
    draw_marker(framed, Vec2f(framed.size()) / 2, 3);
    return framed;
}

bool needs_close_up(const Scene& scene, Vec2f pixel, const SceneHit& picked) {
    const Vec3f at_ring = pick_ray(scene.camera, pixel + Vec2f{ring_radius, 0}).direction;
    return apparent_size(scene, picked) < 2 * angle_between(pick_ray(scene.camera, pixel).direction, at_ring);
}

}  // namespace

Image draw_picture(const Scene& scene, Vec2f pixel, const SceneHit& picked) {
    Image image = render(scene, scene.camera, picked, Edges::hidden);
    draw_marker(image, pixel, ring_radius);

    const int side = min_component(image.size()) / 3;
    if (picked && side >= 64 && needs_close_up(scene, pixel, picked)) {
        const Image close_up = draw_close_up(scene, picked, side);
        constexpr int margin = 12;
        const bool pixel_is_left = 2 * pixel.x <= static_cast<float>(image.size().x + 1);
        paste(image, close_up, {pixel_is_left ? image.size().x - close_up.size().x - margin : margin, margin});
    }
    return image;
}

}  // namespace example
