// Finds the triangle under a pixel, and draws the scene with it marked.
#include "common/png.hpp"
#include "pick/options.hpp"
#include "pick/picture.hpp"
#include "pick/scene.hpp"

#include <raum/mesh.hpp>

#include <cmath>
#include <exception>
#include <initializer_list>
#include <iomanip>
#include <iostream>

using namespace raum;
using namespace example;

namespace {

/// Prints to about a ten-thousandth of the model's size.
void print_lengths(const char* label, std::initializer_list<double> lengths, const Model& model) {
    const double step = std::pow(10.0, std::round(std::log10(model.unit)) - 4);
    std::cout << label << std::setprecision(9);
    // Adding zero turns -0 into 0.
    for (const double value : lengths) std::cout << ' ' << std::round(value / step) * step + 0.0;
    std::cout << '\n';
}

void print_answer(const Scene& scene, const SceneHit& picked, bool has_instances) {
    if (!picked) {
        std::cout << "triangle  none\n";
        return;
    }
    const Model& model = scene.model;
    const auto [x, y, z] = model.to_file(transform_point(inverse(scene.instances[picked.id]), picked.point));
    if (has_instances) std::cout << "instance  " << picked.id << " of " << scene.instances.size() << '\n';
    std::cout << "triangle  " << picked.index << '\n';
    print_lengths("point    ", {x, y, z}, model);
    print_lengths("distance ", {model.unit / scene.scale() * distance(scene.camera.position(), picked.point)}, model);
}

void run(const PickOptions& options) {
    const Vec2i size = Vec2i::from_array(options.output.size.data());
    const Vec2i pixel = Vec2i::from_array(options.pixel.data());
    const Vec2f pixel_center = Vec2f(pixel) + Vec2f::splat(0.5f);

    Scene scene = options.mesh ? mesh_scene(*options.mesh, size) : landscape_scene(size);
    if (options.instances) spread_instances(scene, *options.instances, size);
    const SceneHit picked = scene.first_hit(pick_ray(scene.camera, pixel_center));
    write_png(draw_picture(scene, pixel_center, picked), options.output.path);

    std::cout << "mesh      " << options.mesh.value_or("landscape") << ", " << scene.model.mesh.triangle_count()
              << " triangles\n";
    std::cout << "pixel     " << pixel.x << ' ' << pixel.y << '\n';
    print_answer(scene, picked, options.instances.has_value());
    std::cout << "back end  " << batch::active_backend() << '\n';
    std::cout << "picture   " << options.output.path << '\n';
}

}  // namespace

int main(int argc, char** argv) {
    try {
        run(pick_options(argc, argv));
    } catch (const std::exception& error) {
        std::cerr << "pick: " << error.what() << '\n';
        return 1;
    }
}
