/// @file
/// Splitting a vector along and across a direction, bouncing it off a surface, and completing a basis.
#pragma once

#include <raum/core/vec_length.hpp>

namespace raum {

/// The result of `orthonormal_basis`: `cross(tangent, bitangent)` is the normal.
template <Real T>
struct Tangents {
    Vec3<T> tangent;    ///< The first unit vector across the normal.
    Vec3<T> bitangent;  ///< The second.

    /// Compares both fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const Tangents&) const noexcept = default;
};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

// Duff et al., "Building an Orthonormal Basis, Revisited", 2017.
template <Real T>
RAUM_FAST Tangents<T> tangents_of_unit(const Vec3<T>& n) noexcept {
    const T side = select(n.z < T(0), T(-1), T(1));
    const Vec2<T> folded = n.xy() / (side + n.z);
    const T mixed = -mul(n.x, folded.y);
    return {{T(1) - mul(side, mul(n.x, folded.x)), mul(side, mixed), mul(-side, n.x)},
            {mixed, side - mul(n.y, folded.y), -n.y}};
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The part of `v` along `onto`, which may have any length. A zero `onto` gives zero.
template <Real T = float, int N = 3>
RAUM_FAST Vec<T, N> project(const Vec<T, N>& v, const Vec<T, N>& onto) noexcept {
    detail::MaskOf<T> is_ordinary(false);
    // An overflow is an error at compile time, so there every direction is rescaled, which is exact.
    if (!RAUM_CONSTANT_EVALUATED()) {
        const T along = dot(v, onto);
        const T square = dot(onto, onto);
        is_ordinary = detail::is_moderate<2>(along) && detail::is_moderate<2>(square);
        if (RAUM_LIKELY(all_of(is_ordinary))) return onto * (along / square);
    }
    const Vec<T, N> axis = select(is_ordinary, onto, detail::rescaled(onto));
    return axis * detail::divide_or(dot(v, axis), dot(axis, axis), T(0));
}

/// The part of `v` across `from`, which may have any length. A zero `from` gives `v`.
template <Real T = float, int N = 3>
RAUM_FAST Vec<T, N> reject(const Vec<T, N>& v, const Vec<T, N>& from) noexcept {
    return v - project(v, from);
}

/// `v` mirrored in the surface with that unit normal.
template <Real T = float, int N = 3>
RAUM_FAST Vec<T, N> reflect(const Vec<T, N>& v, const Vec<T, N>& normal) noexcept {
    return v - normal * (T(2) * dot(v, normal));
}

/// `v` bent by Snell's law, at the same length. The unit normal faces against `v`, and `eta` is the refractive index
/// that the ray leaves over the one it enters. None on total internal reflection.
template <Floating T = float, int N = 3>
RAUM_FUNC std::optional<Vec<T, N>> refract(const Vec<T, N>& v, const Vec<T, N>& normal, detail::Given<T> eta) noexcept {
    // The sines and cosines are those times the length of `along`, which is `v` itself unless that is extreme.
    Vec<T, N> along = v;
    T square = 1;
    T size = 1;
    if (RAUM_LIKELY(detail::is_moderate<4>(max_component(abs(v))))) {
        square = dot(v, v);
    } else {
        along = normalize(v);
        size = length(v);
    }
    // cos^2 out = 1 - eta^2 sin^2 in, arranged to be exact when eta is 1.
    const T scaled = detail::mul(eta, dot(along, normal));
    const T cosine_out_squared = detail::mul(detail::mul(1 - eta, 1 + eta), square) + detail::mul(scaled, scaled);
    if (!(cosine_out_squared >= 0)) return std::nullopt;
    return v * eta - normal * detail::mul(scaled + sqrt(cosine_out_squared), size);
}

/// Some unit vector at right angles to `v`. A zero `v` gives the y axis.
template <Real T = float>
RAUM_FAST Vec3<T> any_orthogonal(const Vec3<T>& v) noexcept {
    const Vec3<T> across = select(abs(v.x) > abs(v.z), Vec3<T>{-v.y, v.x, T(0)}, Vec3<T>{T(0), -v.z, v.y});
    return normalize_or(across, Vec3<T>::unit_y());
}

/// The unit vector 90 degrees on from `v`. A zero `v` gives the y axis.
template <Real T = float>
RAUM_FAST Vec2<T> any_orthogonal(const Vec2<T>& v) noexcept {
    return normalize_or(perpendicular(v), Vec2<T>::unit_y());
}

/// Two unit vectors that make a right-handed basis with a normal of any length. A zero normal gives x and y.
template <Real T = float>
RAUM_FAST Tangents<T> orthonormal_basis(const Vec3<T>& normal) noexcept {
    return detail::tangents_of_unit(normalize(normal));
}

}  // namespace raum::inline RAUM_ISA
