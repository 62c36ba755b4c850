/// @file
/// Keeps skinned normals perpendicular to the surface where a joint scales unevenly or shears.
#pragma once

#include <raum/batch/bones.hpp>

namespace raum::detail::inline RAUM_ISA {

/// How far the products of a joint's axes may be from those of a rotation with one scale, relative to their squares.
/// It is well above the rounding of a deep hierarchy, and tilts a normal by less than 0.03 degrees.
inline constexpr float even_scale_tolerance = 0x1p-12f;

/// Whether a joint changes angles. NaN does not.
template <MatrixBone Bone>
RAUM_INLINE bool is_uneven(const Bone& bone) noexcept {
    using Q = FastestQuad<float>;
    const float* const p = fields_of(bone);
    constexpr std::size_t step = field_count<Bone> / 4;
    const auto judge = [](const Q& x, const Q& y, const Q& z, const Q& squares) RAUM_LAMBDA {
        const Q across = sum_three_lanes(x * y, y * z, z * x);
        const Q stretch = squares - shuffle<1, 2, 0, 0>(squares);
        return (across.magnitudes().larger(stretch.magnitudes()) > squares * Q::splat(even_scale_tolerance)).any();
    };
    const Q x = Q::load_at(p).without_w();
    const Q y = Q::load_at(p + step).without_w();
    const Q z = Q::load_at(p + 2 * step).without_w();
    const Q squares = sum_three_lanes(x * x, y * y, z * z);
    if (RAUM_LIKELY(is_safe_square(squares.lane<0>()))) return judge(x, y, z, squares);

    const Q scale = Q::splat(unit_scale(to_vec3(x.magnitudes().larger(y.magnitudes()).larger(z.magnitudes()))));
    const Q a = x * scale;
    const Q b = y * scale;
    const Q c = z * scale;
    return judge(a, b, c, sum_three_lanes(a * a, b * b, c * c));
}

/// The joints of a palette that change angles, among those that a `Joint` can name.
template <Integral Joint>
class UnevenJoints {
public:
    /// Whether `palette` has any. Other members may be called only after this.
    template <MatrixBone Bone>
    bool find(std::span<const Bone> palette) noexcept {
        const std::size_t count = component_min(palette.size(), most);
        std::uint64_t any = 0;
        for (std::size_t first = 0; first < count; first += 64) {
            std::uint64_t word = 0;
            for (std::size_t i = first; i < component_min(count, first + 64); ++i) {
                if (is_uneven(palette[i])) word |= std::uint64_t{1} << (i % 64);
            }
            words_[first / 64] = word;
            any |= word;
        }
        return any != 0;
    }

    /// The lanes of the block at `first` whose vertex gives one of them a weight.
    template <InstructionSet Isa, Stream Joints, Stream Weights>
    [[nodiscard]] RAUM_INLINE MaskOf<PackOn<Isa>> lanes(const Joints& joints, const Weights& weights,
                                                        std::size_t first) const noexcept {
        float found[Isa::width];
        for (std::size_t lane = 0; lane < Isa::width; ++lane) {
            const Vec4<Joint> four = joints.get(first + lane);
            const Vec4f shares = weights.get(first + lane);
            const bool is_moved = moves(four.x, shares.x) || moves(four.y, shares.y) || moves(four.z, shares.z) ||
                                  moves(four.w, shares.w);
            found[lane] = is_moved ? 1 : 0;
        }
        return PackOn<Isa>::load(found) > PackOn<Isa>(0);
    }

private:
    static constexpr std::size_t most = std::size_t{1} << (8 * sizeof(Joint));

    [[nodiscard]] RAUM_INLINE bool moves(unsigned joint, float weight) const noexcept {
        return ((words_[joint / 64] >> (joint % 64)) & 1) != 0 && weight != 0;
    }

    std::uint64_t words_[most / 64];
};

/// The direction of `transform_normal`: the cofactors times `normal`, negated by a mirror.
template <Real P>
RAUM_INLINE Vec3<P> by_cofactors(const Mat3<P>& linear, const Vec3<P>& normal) noexcept {
    const P scale = unit_scale(component_max(component_max(abs(linear[0]), abs(linear[1])), abs(linear[2])));
    const Vec3<P> x = linear[0] * scale;
    const Vec3<P> y = linear[1] * scale;
    const Vec3<P> z = linear[2] * scale;
    const Vec3<P> n = rescaled(normal);
    const Vec3<P> xy = cross(x, y);
    const Vec3<P> sum = cross(y, z) * n.x + cross(z, x) * n.y + xy * n.z;
    return select(chained_dot(xy, z) < P(0), -sum, sum);
}

}  // namespace raum::detail::inline RAUM_ISA
