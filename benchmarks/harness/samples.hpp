// Seeded operands. Every contender of a case gets the same ones.
#pragma once

#include "harness/library.hpp"

#include <cstdint>

namespace bench {

/// The stream from which all operands of one operation are drawn (SplitMix64; Steele, Lea and Flood, 2014).
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// Uniform in [low, high).
    float between(float low, float high);

private:
    std::uint64_t state_;
};

template <Plain T>
using Sampler = T (*)(Random&);

namespace sample {

float fraction(Random& random);      ///< in [0.1, 0.9)
float near_one(Random& random);      ///< within 5% of 1, so that a long product stays normal
raum::Anglef angle(Random& random);  ///< within half a turn of zero

// Components in [-1, 1).
raum::Vec2f vec2(Random& random);
raum::Vec3f vec3(Random& random);
raum::Vec4f vec4(Random& random);

raum::Vec3f unit3(Random& random);

// Unit vectors that all point nearly the same way, so that projecting on one after another keeps a length.
raum::Vec3f aligned3(Random& random);
raum::Vec4f aligned4(Random& random);
raum::Vec4f aligned_xyz(Random& random);  ///< w is 0

// Of the length at which a chain of cross products neither grows nor shrinks on average.
raum::Vec3f cross_factor(Random& random);
raum::Vec4f cross_factor_xyz(Random& random);  ///< w is 0

// Dense and orthogonal, so that products and inverses stay well conditioned.
raum::Mat2f orthogonal2(Random& random);
raum::Mat3f orthogonal3(Random& random);
raum::Mat4f orthogonal4(Random& random);

raum::Mat4f rigid(Random& random);       ///< a rotation and a translation
raum::Mat4f projective(Random& random);  ///< gives a w near 1 to points near the origin

raum::Quatf unit_quat(Random& random);
raum::Affine3f rigid_affine(Random& random);  ///< a rotation and a translation
raum::Transformf scene_node(Random& random);  ///< with a different scale along each axis

/// `Type` is `T` with doubles for its floats.
template <Plain T>
struct InDouble {
    using Type = double;
};
template <template <class> class Template>
struct InDouble<Template<float>> {
    using Type = Template<double>;
};
template <template <class, int> class Template, int N>
struct InDouble<Template<float, N>> {
    using Type = Template<double, N>;
};

/// The samples of another sampler as doubles: `in_double<vec3>` gives a `Vec3d`. They keep float's rounding errors.
template <auto Sample>
auto in_double(Random& random) {
    using T = decltype(Sample(random));
    const auto floats = std::bit_cast<std::array<float, component_count<T>>>(Sample(random));
    std::array<double, component_count<T>> doubles{};
    for (std::size_t i = 0; i < doubles.size(); ++i) doubles[i] = floats[i];
    return std::bit_cast<typename InDouble<T>::Type>(doubles);
}

}  // namespace sample
}  // namespace bench
