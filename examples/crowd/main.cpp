// Times the two frames of frame.hpp, checks that they agree, and draws the last. Or plays a model.
#include "common/landscape.hpp"
#include "common/lighting.hpp"
#include "common/png.hpp"
#include "crowd/frame.hpp"
#include "crowd/model.hpp"
#include "crowd/options.hpp"

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <stdexcept>

using namespace raum;
using namespace raum::literals;
using namespace example;

namespace {

Cameraf make_camera(const Viewportf& port) {
    constexpr Convention convention = Convention::opengl();
    return {look_at({0, 5.5f, 24}, {0, 0, 12}, {0, 1, 0}, convention),
            perspective(42_deg, port.aspect(), 0.5f, 200.0f, convention), port, convention};
}

/// The largest distance between a vertex's two places. Throws if that is over 0.1 mm, or if the culling differs.
float difference_of(const Frame& a, const Frame& b) {
    if (a.visible != b.visible) throw std::runtime_error("the two frames see different characters");
    float largest = 0;
    for (std::size_t who = 0; who < a.skins.size(); ++who) {
        for (std::size_t v = 0; v < a.skins[who].size(); ++v) {
            const float gap = distance(a.skins[who][v], b.skins[who][v]);
            if (!(gap <= 1e-4f)) throw std::runtime_error("the two frames differ in character " + std::to_string(who));
            largest = max(largest, gap);
        }
    }
    return largest;
}

double median_milliseconds(std::vector<std::clock_t> times) {
    std::ranges::sort(times);
    return static_cast<double>(times[times.size() / 2]) * 1000 / CLOCKS_PER_SEC;
}

/// `vertices_of(who)` gives those of one character.
template <class Vertices>
Image draw_crowd(const Cameraf& camera, Mesh mesh, std::span<const std::uint32_t> visible,
                 const Vertices& vertices_of) {
    Canvas canvas(camera, Color::zero(), Color::zero());
    const Mesh sea = make_landscape(1);
    draw_lit(canvas, placed(Affine3f::scaling(5000), sea), landscape_colors(sea), 0_deg);
    for (const std::uint32_t who : visible) {
        constexpr Color skins[] = {{0.95f, 0.25f, 0.1f}, {0.95f, 0.55f, 0.1f}, {0.85f, 0.2f, 0.4f}, {0.6f, 0.3f, 0.8f}};
        mesh.vertices = vertices_of(who);
        draw_lit(canvas, mesh, std::vector(mesh.triangle_count(), skins[who % 4]), 80_deg);
    }
    return canvas.image();
}

void compare_frames(const Crowd& crowd, const Cameraf& camera, int frames, const std::string& path) {
    const Frustumf frustum = frustum_of(camera);
    Frame by_loops(crowd), by_batch(crowd);
    std::vector<std::clock_t> loop_times, batch_times;
    float difference = 0;
    for (int i = 0; i < frames; ++i) {
        const float time = static_cast<float>(i) / 60;
        const std::clock_t start = std::clock();
        update_with_loops(by_loops, crowd, time, frustum);
        const std::clock_t middle = std::clock();
        update_with_batch(by_batch, crowd, time, frustum);
        batch_times.push_back(std::clock() - middle);
        loop_times.push_back(middle - start);
        difference = max(difference, difference_of(by_loops, by_batch));
    }
    const auto skin_of = [&](std::uint32_t who) { return by_batch.skins[who]; };
    write_png(draw_crowd(camera, crowd.character.mesh, by_batch.visible, skin_of), path);

    std::printf("characters  %zu, of %zu bones and %zu vertices\n", crowd.places.size(), crowd.character.parents.size(),
                crowd.character.mesh.vertices.size());
    std::printf("visible     %zu\n", by_batch.visible.size());
    std::printf("loops       %.2f ms a frame\n", median_milliseconds(loop_times));
    std::printf("batch       %.2f ms a frame, on %s\n", median_milliseconds(batch_times), batch::active_backend());
    std::printf("difference  %.3f mm\npicture     %s\n", difference * 1000, path.c_str());
}

/// Brings a model in any unit to a diagonal of 2.2, standing on the sea under a place of the crowd.
Affine3f fitting(const Aabbf& box) {
    const float scale = 2.2f / length(size_of(box));
    if (!is_finite(scale) || scale == 0) throw std::runtime_error("the model has no size, or none that is finite");
    const Vec3f middle = (box.min + box.max) / 2;
    return Affine3f::translation({0, -0.6f, 0}) * Affine3f::scaling(scale) *
           Affine3f::translation(-Vec3f{middle.x, box.min.y, middle.z});
}

void play_model(const Model& model, std::span<const Posef> places, const Cameraf& camera, int frames,
                const std::string& path) {
    Player player(model);
    const Affine3f fit = fitting(batch::bounds_of(player.pose(0, 0, {})));
    const float duration = model.clips[0].duration;
    float cycles = 0;
    // Each is at its own point of the clip. Of every three, one plays the first clip, one the second, and one a blend.
    const auto pose = [&](std::uint32_t who) -> const std::vector<Vec3f>& {
        return player.pose(fract(cycles + 0.37f * static_cast<float>(who)), static_cast<float>(who % 3) / 2,
                           to_affine3(places[who]) * fit);
    };
    std::vector<Aabbf> boxes(places.size());
    std::vector<std::uint32_t> visible;
    std::vector<std::clock_t> times;
    for (int i = 0; i < frames; ++i) {
        cycles = duration > 0 ? static_cast<float>(i) / 60 / duration : 0;
        const std::clock_t start = std::clock();
        for (std::uint32_t who = 0; who < boxes.size(); ++who) boxes[who] = batch::bounds_of(pose(who));
        visible.resize(boxes.size());
        visible.resize(batch::cull(frustum_of(camera), boxes, visible));
        times.push_back(std::clock() - start);
    }
    write_png(draw_crowd(camera, model.mesh, visible, pose), path);

    std::printf("characters  %zu, of %zu nodes and %zu vertices\n", places.size(), model.parents.size(),
                model.mesh.vertices.size());
    std::printf("clips       %zu, the first of %.2f s\nvisible     %zu\n", model.clips.size(), duration,
                visible.size());
    std::printf("batch       %.2f ms a frame, on %s\n", median_milliseconds(times), batch::active_backend());
    std::printf("picture     %s\n", path.c_str());
}

}  // namespace

int main(int argc, char** argv) {
    try {
        const auto [output, characters, frames, model] = crowd_options(argc, argv);
        const Crowd crowd = make_crowd(characters);
        const Cameraf camera = make_camera({0, 0, output.size[0], output.size[1]});
        if (model.empty())
            compare_frames(crowd, camera, frames, output.path);
        else
            play_model(read_model(model), crowd.places, camera, frames, output.path);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "crowd: %s\n", error.what());
        return 1;
    }
}
