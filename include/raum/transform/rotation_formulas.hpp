/// @file
/// The formulas behind the builders of matrices.
#pragma once

#include <raum/core/trig.hpp>
#include <raum/core/vec_projection.hpp>
#include <raum/transform/euler.hpp>
#include <raum/transform/squares.hpp>

namespace raum::detail::inline RAUM_ISA {

template <Real T>
RAUM_FAST Mat4<T> homogeneous(const Mat3<T>& linear, const Vec3<T>& origin) noexcept {
    if constexpr (has_native_quad<T>) {
        // A product reads whole columns, which would stall if they had just been written by element.
        const auto column = [](const Vec3<T>& v, const T& w)
                                RAUM_LAMBDA { return to_vec4(FastestQuad<T>::make(v.x, v.y, v.z, w)); };
        if (!RAUM_CONSTANT_EVALUATED()) {
            return Mat4<T>::from_columns(column(linear[0], 0), column(linear[1], 0), column(linear[2], 0),
                                         column(origin, 1));
        }
    }
    return Mat4<T>::from_columns({linear[0], T(0)}, {linear[1], T(0)}, {linear[2], T(0)}, {origin, T(1)});
}

/// Turns two columns of a matrix, the first toward the second.
template <Real T>
RAUM_INLINE constexpr void turn_pair(Vec3<T>& first, Vec3<T>& second, const SinCos<T>& turn) noexcept {
    const Vec3<T> turned = first * turn.cos + second * turn.sin;
    second = second * turn.cos - first * turn.sin;
    first = turned;
}

template <Real T>
RAUM_FAST Mat3<T> euler_matrix(const Euler<T>& euler) noexcept {
    const EulerAxes axes = EulerAxes::of(euler.order);
    const SinCos<T> a = axes.turn(euler.first);
    const SinCos<T> b = axes.turn(euler.second);
    // The images of i, j and k under the first two turns.
    Vec3<T> i{b.cos, mul(a.sin, b.sin), T(0) - mul(a.cos, b.sin)};
    Vec3<T> j{T(0), a.cos, a.sin};
    Vec3<T> k{b.sin, T(0) - mul(a.sin, b.cos), mul(a.cos, b.cos)};
    const SinCos<T> c = axes.turn(euler.third);
    if (axes.repeats)
        turn_pair(j, k, c);
    else
        turn_pair(i, j, c);
    Mat3<T> m;
    m[axes.i] = axes.to_xyz(i);
    m[axes.j] = axes.to_xyz(j);
    m[axes.k] = axes.to_xyz(k);
    return m;
}

/// The rotation that turns axis `From` toward the next one, in N dimensions.
template <int N, int From, Real T>
RAUM_FAST Mat<T, N> plane_rotation(const Angle<T>& angle) noexcept {
    constexpr int to = (From + 1) % N;
    const SinCos<T> turn = sincos(angle);
    Mat<T, N> m;
    m(From, From) = turn.cos;
    m(to, From) = turn.sin;
    m(From, to) = T(0) - turn.sin;
    m(to, to) = turn.cos;
    return m;
}

/// Rodrigues' formula, with a diagonal that is exact for the coordinate axes. A zero axis gives the identity.
template <Real T>
RAUM_FAST Mat3<T> axis_rotation_matrix(const Vec3<T>& axis, const Angle<T>& angle) noexcept {
    const Vec3<T> n = normalize(axis);
    const SinCos<T> turn = sincos(angle);
    const T versine = T(1) - turn.cos;
    const Vec3<T> squares = n * n;
    const Vec3<T> diagonal = T(1) - (swizzle<1, 2, 0>(squares) + swizzle<2, 0, 1>(squares)) * versine;
    const Vec3<T> even = swizzle<1, 2, 0>(n) * swizzle<2, 0, 1>(n) * versine;
    const Vec3<T> plus = even + n * turn.sin;
    const Vec3<T> minus = even - n * turn.sin;
    return Mat3<T>::from_columns({diagonal.x, plus.z, minus.y}, {minus.z, diagonal.y, plus.x},
                                 {plus.y, minus.x, diagonal.z});
}

/// A copy that a compiler makes in registers. Where one of two paths returns the result of a call as it is, the other
/// has to pass through memory too.
template <Real T>
RAUM_FAST Mat3<T> by_elements(const Mat3<T>& m) noexcept {
    const auto& [x, y, z] = m.columns;
    return Mat3<T>::from_columns({x.x, x.y, x.z}, {y.x, y.y, y.z}, {z.x, z.y, z.z});
}

/// `basis_along` for any input at all.
template <Floating T>
RAUM_COLD Mat3<T> careful_basis_along(Vec3<T> direction, Vec3<T> up) noexcept {
    const Vec3d along = rescaled(Vec3d(direction));
    const Vec3d z = normalize_or(along, Vec3d::unit_z());
    const Vec3d side = rescaled(cross(rescaled(Vec3d(up)), along == Vec3d::zero() ? z : along));
    // If up is almost along z, then `side` is mostly rounding error, and need not be perpendicular to z.
    const Vec3d lifted = cross(z, side);
    const Vec3d y = length_squared(lifted) > length_squared(side) / 4 ? normalize(lifted) : any_orthogonal(z);
    return Mat3<T>::from_columns(Vec3<T>(cross(y, z)), Vec3<T>(y), Vec3<T>(z));
}

/// The rotation whose z axis is along `direction`, and whose y axis is as near to `up` as it can be. A zero direction
/// counts as +z. If `up` is zero or along the direction, some perpendicular stands in for it.
template <Floating T>
RAUM_FAST Mat3<T> basis_along(const Vec3<T>& direction, const Vec3<T>& up) noexcept {
    if (RAUM_CONSTANT_EVALUATED()) {
        // Here the product of the squares must not overflow.
        const Vec2<T> squares{square_to_check(direction), square_to_check(up)};
        if (!(min_component(squares) > 0 && max_component(squares) < T(0x1p60f)))
            return careful_basis_along(direction, up);
    }
    const Vec3<T> side = cross(up, direction);
    const T direction_square = dot(direction, direction);
    const T side_square = dot(side, side);
    const bool well_apart = 16 * side_square > direction_square * dot(up, up);
    if (!RAUM_LIKELY(well_apart && is_safe_square(direction_square) && is_safe_square(side_square))) {
        return by_elements(careful_basis_along(direction, up));
    }
    const Vec3<T> z = direction / sqrt(direction_square);
    const Vec3<T> x = side / sqrt(side_square);
    return Mat3<T>::from_columns(x, cross(z, x), z);
}

/// The same, for a model whose own axes are others.
template <Floating T>
RAUM_FUNC Mat3<T> look_matrix_of_model(const Vec3<T>& direction, const Vec3<T>& up, const Vec3<T>& model_forward,
                                       const Vec3<T>& model_up) noexcept {
    const Mat3<T> world = basis_along(direction == Vec3<T>::zero() ? model_forward : direction, up);
    const Mat3<T> model = basis_along(model_forward, model_up);
    return outer_product(world[0], model[0]) + outer_product(world[1], model[1]) + outer_product(world[2], model[2]);
}

template <Floating T>
RAUM_FAST Mat3<T> look_matrix(const Vec3<T>& direction, const Vec3<T>& up, const Vec3<T>& model_forward,
                              const Vec3<T>& model_up) noexcept {
    if (model_forward == Vec3<T>::unit_z() && model_up == Vec3<T>::unit_y())
        return by_elements(basis_along(direction, up));
    return by_elements(look_matrix_of_model(direction, up, model_forward, model_up));
}

template <Real P>
    requires is_pack<P>
RAUM_FAST Mat3<P> look_matrix(const Vec3<P>& direction, const Vec3<P>& up, const Vec3<P>& model_forward,
                              const Vec3<P>& model_up) noexcept {
    const auto look = [](const auto&... lane) { return look_matrix(lane...); };
    return Lanes<P>::map(look, direction, up, model_forward, model_up);
}

}  // namespace raum::detail::inline RAUM_ISA
