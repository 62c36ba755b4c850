// Times the two frames of frame.hpp, checks that they agree, and draws the last.
#include "common/landscape.hpp"
#include "common/lighting.hpp"
#include "common/png.hpp"
#include "crowd/frame.hpp"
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

Image draw_crowd(const Cameraf& camera, Mesh mesh, const Frame& frame) {
    Canvas canvas(camera, Color::zero(), Color::zero());
    const Mesh sea = make_landscape(1);
    draw_lit(canvas, placed(Affine3f::scaling(5000), sea), landscape_colors(sea), 0_deg);
    for (const std::uint32_t who : frame.visible) {
        constexpr Color skins[] = {{0.95f, 0.25f, 0.1f}, {0.95f, 0.55f, 0.1f}, {0.85f, 0.2f, 0.4f}, {0.6f, 0.3f, 0.8f}};
        mesh.vertices = frame.skins[who];
        draw_lit(canvas, mesh, std::vector(mesh.triangle_count(), skins[who % 4]), 80_deg);
    }
    return canvas.image();
}

}  // namespace

int main(int argc, char** argv) {
    try {
        const auto [output, characters, frames] = crowd_options(argc, argv);
        const auto& [size, path] = output;

        const Crowd crowd = make_crowd(characters);
        const Cameraf camera = make_camera({0, 0, size[0], size[1]});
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
        write_png(draw_crowd(camera, crowd.character.mesh, by_batch), path);

        std::printf("characters  %d, of %zu bones and %zu vertices\n", characters, crowd.character.parents.size(),
                    crowd.character.mesh.vertices.size());
        std::printf("visible     %zu\n", by_batch.visible.size());
        std::printf("loops       %.2f ms a frame\n", median_milliseconds(loop_times));
        std::printf("batch       %.2f ms a frame, on %s\n", median_milliseconds(batch_times), batch::active_backend());
        std::printf("difference  %.3f mm\npicture     %s\n", difference * 1000, path.c_str());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "crowd: %s\n", error.what());
        return 1;
    }
}
