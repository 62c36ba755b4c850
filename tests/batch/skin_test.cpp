#include "elementwise.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"

#include <raum/batch/skin.hpp>

using namespace raum;
using namespace raum::test;

namespace {

using Joints8 = Vec4<std::uint8_t>;
using Joints16 = Vec4<std::uint16_t>;
using Points = AsPlain<Vec3f>;
using Fields = AsStrided<Vec3f>;

/// Poses that are at most 120° apart, so that no blend of them comes near zero. Every other quaternion is negated.
template <Flat Bone>
std::vector<Bone> draw_bones() {
    Random random(7);
    std::vector<Bone> bones;
    for (int i = 0; i < bone_count; ++i) {
        const Quatf turn = Quatf::rotation(random.unit_vector<Vec3f>(), degrees(static_cast<float>(i)));
        const Posef pose{random.vector<Vec3f>(), i % 2 == 0 ? turn : -turn};
        if constexpr (std::same_as<Bone, Affine3f>)
            bones.push_back(to_affine3(pose));
        else
            bones.emplace_back(pose);
    }
    return bones;
}

/// A palette that ends, or starts, at a guard page.
template <Flat Bone>
struct Palette {
    explicit Palette(Place place) : buffer(AsPlain<Bone>::layout, bone_count, place, draw_bones<Bone>().data()) {}

    Buffer buffer;
    std::span<const Bone> bones = AsPlain<Bone>::view(buffer.array());
};

template <std::integral Joint>
Affine3f blended(std::span<const Affine3f> bones, const Vec4<Joint>& joints, const Vec4f& weights) {
    Affine3f sum{Mat3f::zero(), Vec3f::zero()};
    for (int k = 0; k < 4; ++k) {
        sum = {sum.linear + bones[joints[k]].linear * weights[k], sum.origin + bones[joints[k]].origin * weights[k]};
    }
    return sum;
}

DualQuatf blended(std::span<const DualQuatf> bones, const Joints8& joints, const Vec4f& weights) {
    const DualQuatf four[] = {bones[joints.x], bones[joints.y], bones[joints.z], bones[joints.w]};
    return blend(four, std::span(weights.data(), 4));
}

}  // namespace

TEST_CASE("batch::skin by matrices") {
    const Palette<Affine3f> palette(GENERATE(Place::front, Place::back));
    From<AsPlain<Joints8>, AsWeights<AsPlain<Vec4f>>, Points>::to<Points>(
        "skin", [&](auto... arrays) { batch::skin(palette.bones, arrays...); },
        [&](Joints8 joints, Vec4f weights, Vec3f p) {
            return transform_point(blended(palette.bones, joints, weights), p);
        },
        [](const Sizes& size) { return 16 * eps * size.in[1] * std::max(size.in[2], 1.0); });
}

TEST_CASE("batch::skin by matrices, with normals, in a vertex buffer") {
    const Palette<Affine3f> palette(Place::back);
    From<AsStrided<Joints16>, AsWeights<AsStrided<Vec4f>>, Fields, Fields>::to<Fields, Fields>(
        "skin",
        [&](auto joints, auto weights, auto in, auto normals, auto out, auto normals_out) {
            batch::skin(palette.bones, joints, weights, in, out, normals, normals_out);
        },
        [&](Joints16 joints, Vec4f weights, Vec3f p, Vec3f normal) {
            const Affine3f m = blended(palette.bones, joints, weights);
            return std::array{transform_point(m, p), normalize(transform_vector(m, normal))};
        },
        // A normal that underflows on its way keeps only the digits that it had.
        [](const Sizes& size) {
            const double lost = 0x1p-146 / std::max(size.in[1] * size.in[3], 0x1p-140);
            return 16 * eps * std::max(size.in[1], 1.0) * std::max(size.in[2], 1.0) + lost;
        });
}

TEST_CASE("batch::skin keeps normals perpendicular under uneven scale, shear and mirrors") {
    constexpr std::size_t count = 21;
    Random random(11);
    std::vector<Joints8> joints(count, Joints8{1, 0, 0, 0});
    std::vector<Vec4f> weights(count, Vec4f::unit_x());
    std::vector<Vec3f> points(count, Vec3f::zero());
    std::vector<Vec3f> normals(count, normalize(Vec3f{1, 1, 0}));
    std::vector<Vec4f> tangents(count, Vec4f{1, -1, 0, -1});
    std::vector<Vec3f> points_out(count), normals_out(count);
    std::vector<Vec4f> tangents_out(count);
    const auto skin_by = [&](const std::vector<Mat4f>& palette) {
        batch::skin(palette, joints, weights, points, points_out, normals, normals_out, tangents, tangents_out);
    };

    on_every_backend([&] {
        for (const float size : {1.0f, 0x1p-20f, 0x1p20f, 0x1p-70f, 0x1p70f}) {
            CAPTURE(size);
            skin_by({Mat4f(), Mat4f::scaling(Vec3f{1, 4, 1} * size)});
            CHECK(close_to(normals_out.back(), Vec3d{4, 1, 0} / std::sqrt(17.0), 4 * eps));
            CHECK(close_to(tangents_out.back(), Vec4d{Vec3d{1, -4, 0} / std::sqrt(17.0), -1}, 4 * eps));
        }
        // Either side of where a joint counts as uneven, the normal is as good as right.
        for (const float stretch : {0x1p-15f, 0x1p-14f, 0x1p-13f, 0x1p-12f, 0x1p-11f}) {
            skin_by({Mat4f(), Mat4f::scaling({1, 1 + stretch, 1})});
            CHECK(close_to(normals_out.back(), normalize(Vec3d{1.0 + stretch, 1, 0}),
                           stretch < 0x1p-12f ? 1e-4 : 4 * eps));
        }
        skin_by({Mat4f(), Mat4f::scaling({1, 0, 1})});
        CHECK(close_to(normals_out.back(), Vec3d::unit_y(), 4 * eps));
    });

    // Blends of joints that shear, with axes of equal length. Every other palette mirrors.
    for (int trial = 0; trial < 20; ++trial) {
        std::vector<Mat4f> palette;
        for (int k = 0; k < 4; ++k) {
            const auto about = [&](const Vec3f& axis) { return normalize(axis + random.vector<Vec3f>() * 0.25f); };
            const Vec3f z = about(Vec3f::unit_z()) * (trial % 2 == 0 ? 1.0f : -1.0f);
            palette.push_back(to_mat4(
                Affine3f::from_basis(about(Vec3f::unit_x()), about(Vec3f::unit_y()), z, random.vector<Vec3f>())));
        }
        for (std::size_t i = 0; i < count; ++i) {
            joints[i] = random.vector<Joints8>(0, 3);
            weights[i] = random.vector<Vec4f>(0.01, 0.5);
            points[i] = random.vector<Vec3f>();
            normals[i] = random.unit_vector<Vec3f>();
            tangents[i] = {any_orthogonal(normals[i]), i % 3 == 0 ? -1.0f : 1.0f};
        }
        on_every_backend([&] {
            skin_by(palette);
            for (std::size_t i = 0; i < count; ++i) {
                Mat4d m = Mat4d::zero();
                for (int k = 0; k < 4; ++k) m = m + Mat4d(palette[joints[i][k]]) * double{weights[i][k]};
                const Vec3d normal = normalize(transpose(inverse(to_mat3(m))) * Vec3d(normals[i]));
                const Vec3d tangent = normalize(to_mat3(m) * Vec3d(tangents[i].xyz()));
                REQUIRE(close_to(points_out[i], transform_point(to_affine3(m), Vec3d(points[i])), 16 * eps));
                REQUIRE(close_to(normals_out[i], normal, 16 * eps));
                REQUIRE(close_to(tangents_out[i], Vec4d{tangent, tangents[i].w}, 16 * eps));
            }
        });
    }

    const std::vector<Mat4f> palette(4);
    tangents_out.pop_back();
    check_stops("normals_out and tangents_out have 21 and 20", [&] { skin_by(palette); });
}

TEST_CASE("An uneven joint changes only the normals of the vertices that it moves") {
    constexpr std::size_t count = 21;
    const std::vector<Vec3f> normals(count, normalize(Vec3f{1, 0, 1}));
    std::vector<Vec3f> points(count), normals_out(count);
    for (const std::uint16_t squashed : {std::uint16_t{2}, std::uint16_t{64}, std::uint16_t{299}}) {
        std::vector<Affine3f> palette(300);
        palette[1] = Affine3f::rotation_z(degrees(90.0f));
        palette[squashed] = Affine3f::scaling({3, 1, 1});
        const std::vector<Joints16> joints(count, Joints16{0, 1, squashed, squashed});
        std::vector<Vec4f> weights(count, Vec4f{0.5f, 0.5f, 0, 0});
        for (std::size_t i = 0; i < count; i += 3) weights[i] = {0.5f, 0, 0, 0.5f};
        on_every_backend([&] {
            batch::skin(palette, joints, weights, points, points, normals, normals_out);
            for (std::size_t i = 0; i < count; ++i) {
                const Vec3d expected = i % 3 == 0 ? Vec3d{1, 0, 2} : Vec3d{1, 1, 2};
                CHECK(close_to(normals_out[i], normalize(expected), 4 * eps));
            }
        });
    }
}

TEST_CASE("batch::skin by dual quaternions") {
    const Palette<DualQuatf> palette(Place::back);
    From<AsPlain<Joints8>, AsWeights<AsSoa<Vec4f>>, AsSoa<Vec3f>>::to<AsSoa<Vec3f>>(
        "skin", [&](auto... arrays) { batch::skin(palette.bones, arrays...); },
        [&](Joints8 joints, Vec4f weights, Vec3f p) {
            return transform_point(blended(palette.bones, joints, weights), p);
        },
        // Subnormal weights have few digits.
        [](const Sizes& size) {
            return 16 * eps * std::max(size.in[2], 1.0) + 0x1p-145 / std::max(size.in[1], 0x1p-140);
        });
}

TEST_CASE("batch::skin takes joints and weights in each form") {
    const Affine3f palette[] = {Affine3f::translation({4, 0, 0}), Affine3f::translation({0, 8, 0})};
    const auto skinned = [&](const auto& joints, const auto& weights) {
        std::array<Vec3f, 1> points{Vec3f{0, 0, 1}};
        batch::skin(palette, joints, weights, points, points);
        return points[0];
    };
    const std::uint8_t flat_joints[] = {0, 1, 1, 0};
    const float flat_weights[] = {0.25f, 0.5f, 0.25f, 0};
    const std::uint8_t joint_rows[1][4] = {{0, 1, 1, 0}};
    const std::vector<std::array<float, 4>> weight_rows = {{0.25f, 0.5f, 0.25f, 0}};
    CHECK(skinned(flat_joints, flat_weights) == Vec3f{1, 6, 1});
    CHECK(skinned(joint_rows, weight_rows) == Vec3f{1, 6, 1});
    check_stops("come in fours", [&] { skinned(std::span(flat_joints).first(3), flat_weights); });
}

TEST_CASE("a joint past the palette stops batch::skin before it writes") {
    const Palette<Affine3f> palette(Place::back);
    const std::vector<Vec4f> weights(longest, Vec4f::zero());
    const std::vector<Vec3f> in(longest, Vec3f::zero());
    const Buffer out(Points::layout, longest);
    on_every_backend([&] {
        for (const std::size_t vertex : {0U, 13U, 34U, 63U, 64U, 66U}) {
            std::vector<Joints8> joints(longest, Joints8::zero());
            const std::uint8_t joint = vertex % 2 == 0 ? bone_count : 200;
            joints[vertex][vertex % 4] = joint;
            check_stops("past the palette: vertex " + std::to_string(vertex) + " has joint " + std::to_string(joint),
                        [&] { batch::skin(palette.bones, joints, weights, in, Points::view(out.array())); });
        }
    });
    const std::vector<Joints8> zeros(longest, Joints8::zero());
    check_stops("the palette has 0",
                [&] { batch::skin(palette.bones.first(0), zeros, weights, in, Points::view(out.array())); });
    CHECK(out.holds());
}

TEST_CASE("batch::skin checks 16-bit joints, and that its two outputs are apart") {
    const Palette<Affine3f> palette(Place::back);
    struct Vertex {
        Vec3f position, normal;
        Joints16 joints;
        Vec4f weights;
    } vertices[20]{};
    const auto field = [&](auto member) { return strided(&(vertices[0].*member), 20, sizeof(Vertex)); };
    const auto skin_to = [&](Vec3f Vertex::* normals_out) {
        batch::skin(palette.bones, field(&Vertex::joints), field(&Vertex::weights), field(&Vertex::position),
                    field(&Vertex::position), field(&Vertex::normal), field(normals_out));
    };
    check_stops("the two outputs overlap", [&] { skin_to(&Vertex::position); });
    vertices[19].joints.w = 256;
    check_stops("vertex 19 has joint 256", [&] { skin_to(&Vertex::normal); });
}
