/// @file
/// The planes of a frustum, from the rows of its matrix (Gribb and Hartmann, "Fast Extraction of Viewing Frustum Planes
/// from the World-View-Projection Matrix", 2001).
#pragma once

#include <raum/camera/convention.hpp>
#include <raum/geometry/plane.hpp>
#include <raum/transform/mat.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The equations of four planes, one in each lane.
template <Quad Q>
struct PlaneLanes {
    using T = typename Q::Scalar;

    Q x, y, z, d;

    /// The left, right, bottom and top.
    RAUM_FAST static PlaneLanes sides_of(const Mat4<T>& projection, Convention convention) noexcept {
        const T top = static_cast<T>(ClipSpace(convention).top);
        return combine<0, 1>(projection, Q::make(1, -1, top, -top), Q::splat(1));
    }

    /// The near and the far plane, twice.
    RAUM_FAST static PlaneLanes ends_of(const Mat4<T>& projection, Convention convention) noexcept {
        const ClipSpace clip(convention);
        const T deeper = convention.reversed_z() ? -1 : 1;
        const Q inward = Q::make(deeper, -deeper, deeper, -deeper);
        const T near_depth = static_cast<T>(clip.near_depth);
        const T far_depth = static_cast<T>(clip.far_depth);
        return combine<2, 2>(projection, inward, -inward * Q::make(near_depth, far_depth, near_depth, far_depth));
    }

    /// In world space. The rows were combined before this, so that the far plane does not drown in its roundings.
    RAUM_FAST PlaneLanes seen_from(const Mat4<T>& view) const noexcept {
        const auto along = [&](const Vec4<T>& v)
                               RAUM_LAMBDA { return x * Q::splat(v.x) + y * Q::splat(v.y) + z * Q::splat(v.z); };
        return {along(view[0]), along(view[1]), along(view[2]), along(view[3]) + d};
    }

    template <int Lane>
    RAUM_FAST Vec4<T> equation() const noexcept {
        return {x.template lane<Lane>(), y.template lane<Lane>(), z.template lane<Lane>(), d.template lane<Lane>()};
    }

    /// Writes the first `Count` planes. False if a size is extreme.
    template <int Count>
    RAUM_FAST bool write(Plane<T>* planes) const noexcept {
        // With no length below 2^-51 and nothing above 2^62, no square or quotient is out of range.
        const Q squares = x * x + y * y + z * z;
        if (!RAUM_LIKELY((squares > Q::splat(T(0x1p-102)) && squares + d * d < Q::splat(T(0x1p124))).all()))
            return false;
        const Q lengths = squares.square_roots();
        Q first = x / lengths;
        Q second = y / lengths;
        Q third = z / lengths;
        Q fourth = d / lengths;
        transpose_lanes(first, second, third, fourth);
        const auto plane = [](const Q& q) RAUM_LAMBDA { return RAUM_BIT_CAST(Plane<T>, to_vec4(q)); };
        planes[0] = plane(first);
        planes[1] = plane(second);
        if constexpr (Count == 4) {
            planes[2] = plane(third);
            planes[3] = plane(fourth);
        }
        return true;
    }

private:
    /// Two lanes of the row `Low` and two of `High`, times `share`, plus the last row times `share_of_w`.
    template <int Low, int High>
    RAUM_FAST static PlaneLanes combine(const Mat4<T>& m, const Q& share, const Q& share_of_w) noexcept {
        const auto of = [&](const Vec4<T>& column) RAUM_LAMBDA {
            return shuffle<Low, Low, High, High>(Q::load(column)) * share + broadcast<3>(Q::load(column)) * share_of_w;
        };
        return {of(m[0]), of(m[1]), of(m[2]), of(m[3])};
    }
};

/// The plane `dot(equation, {p, 1}) == 0`. One that is too far off for a `T` is put at the largest distance there is.
template <Floating T>
RAUM_FUNC Plane<T> plane_of_equation(const Vec4d& equation, const Vec3d& stand_in_normal) noexcept {
    constexpr double far_off = largest<T>;
    const double size = length(equation.xyz());
    if (abs(equation.w) / far_off >= size) {
        return {Vec3<T>(normalize(stand_in_normal)), round_to<T>(copy_sign(far_off, equation.w))};
    }
    return {Vec3<T>(equation.xyz() / size), round_to<T>(equation.w / size)};
}

/// In double, for any sizes.
template <Floating T>
RAUM_COLD Frustum<T> careful_frustum(const Mat4<T>& projection, const Mat4<T>& view, Convention convention) noexcept {
    using Equations = PlaneLanes<ScalarQuad<double>>;
    const Equations sides = Equations::sides_of(Mat4d(projection), convention).seen_from(Mat4d(view));
    const Equations ends = Equations::ends_of(Mat4d(projection), convention).seen_from(Mat4d(view));
    const Vec3d backward = normalize_or(-ends.equation<0>().xyz(), Vec3d::unit_z());
    const auto plane = [&](const Vec4d& equation) { return plane_of_equation<T>(equation, backward); };
    return {{plane(sides.equation<0>()), plane(sides.equation<1>()), plane(sides.equation<2>()),
             plane(sides.equation<3>()), plane(ends.equation<0>()), plane(ends.equation<1>())}};
}

/// Without a `view`, the planes are in the space that `projection` maps from.
template <Floating T>
RAUM_FAST Frustum<T> frustum_planes(const Mat4<T>& projection, const Mat4<T>* view, Convention convention) noexcept {
    Frustum<T> frustum;
    bool written = false;
    if (has_quick_route()) {
        using Q = FastestQuad<T>;
        auto sides = PlaneLanes<Q>::sides_of(projection, convention);
        auto ends = PlaneLanes<Q>::ends_of(projection, convention);
        // An infinite far plane has no normal, and borrows that of the near plane.
        const Q zero = Q::splat(0);
        const bool is_endless = (ends.x.equals(zero) && ends.y.equals(zero) && ends.z.equals(zero)).bits() == 0b1010;
        const T far_d = ends.d.template lane<1>();
        if (is_endless) {
            const auto both_ways = [](const Q& q) RAUM_LAMBDA {
                return broadcast<0>(q).template negate<false, true, false, true>();
            };
            ends = {both_ways(ends.x), both_ways(ends.y), both_ways(ends.z), ends.d};
        }
        if (view != nullptr) {
            sides = sides.seen_from(*view);
            ends = ends.seen_from(*view);
        }
        written = sides.template write<4>(frustum.planes) && ends.template write<2>(frustum.planes + 4);
        if (is_endless) frustum.planes[5].d = copy_sign(largest<T>, far_d);
    }
    if (!RAUM_LIKELY(written)) frustum = careful_frustum(projection, view != nullptr ? *view : Mat4<T>(), convention);
    return frustum;
}

}  // namespace raum::detail::inline RAUM_ISA
