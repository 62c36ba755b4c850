// The source is the same for every width, and four lanes are the quickest to compile.
#include "lanewise.hpp"

using namespace raum;
using namespace raum::test;

TEST_CASE("the functions of shaders, and turning angles, take packs") {
    using P = F32x4;
    const Vec3<P> v(Vec3f{-1.5f, 0.25f, 2});
    CHECK(trunc(v) == Vec3<P>(Vec3f{-1, 0, 2}));
    CHECK(copy_sign(unit_step(0.25f, v), -1) == Vec3<P>(Vec3f{0, -1, -1}));
    CHECK(all_of(copy_sign(trunc(v.z), v.x) + unit_step(0, v.y) + sum_of_components(v) == P(-0.25f)));
    CHECK((none_of(is_normalized(v)) && all_of(is_normalized(normalize(v), 1e-6f))));
    const Angle<P> from(350_deg), to(10_deg);
    CHECK(
        (move_toward(from, to, 15_deg) == Angle<P>(365_deg) && snap(damp(from, to, 1, 1), 1_deg) == Angle<P>(360_deg)));
}

TEST_CASE("vector arithmetic on packs") {
    check_lanes<F32x16>(4, [](const auto& o, auto& results) {
        results(o.u + o.v * 2 - o.w / (o.t + 1), dot(o.u, o.v), cross(o.u, o.v), select(is_less(o.u, o.v), o.u, o.w));
    });
    check_lanes<F32x4>(16, []<Real T>(const Operands<T>& o, Results<T>& results) {
        results(lerp(o.u, o.v, o.x), reflect(o.u, o.v), project(o.u, o.v), clamp_length(o.u, o.t),
                move_toward(o.u, o.v, o.t), any_orthogonal(o.u), angle_between(o.u, o.v), cross(o.u.xy(), o.v.xy()),
                dot(o.m[0], o.m[1]), cross3(o.m[0], o.m[1]), bezier(o.u, o.v, o.w, -o.u, o.t), max_component(o.u));
    });
}

TEST_CASE("a zero, tiny, huge or NaN vector in a pack has its usual length and direction") {
    check_lanes_with_special_u<F32x4>(2, [](const auto& o, auto& results) {
        results(length(o.u), length(o.u) * 1e30f, normalize(o.u), normalize_or(o.u.xy(), o.v.xy()));
    });
}

TEST_CASE("trigonometry on packs") {
    check_lanes<F32x4>(4, [](const auto& o, auto& results) {
        results(sin(o.angle), cos(o.angle), tan(o.angle), wrap(o.angle), arctan2(o.u.x, o.u.y), arcsin(o.x),
                arccos(o.x));
    });
}

TEST_CASE("right angles are exact on packs") {
    const auto [sine, cosine] = sincos(degrees(F32x4(90, 180, -90, 36000)));
    CHECK(all_of(sine == F32x4(1, 0, -1, 0) && cosine == F32x4(0, -1, 0, 1)));
    CHECK(all_of(arctan2(F32x4(0, 1, 0, -1), F32x4(0, 0, -1, 0)).degrees() == F32x4(0, 90, 180, -90)));
}

TEST_CASE("matrices and transforms on packs") {
    check_lanes<F32x4>(8, []<Real T>(const Operands<T>& o, Results<T>& results) {
        const Affine3<T> a = to_affine3(Transform<T>{o.u, o.q, abs(o.v) + 1});
        results(o.m * transpose(o.m), o.m * Vec4<T>{o.u, o.t}, determinant(o.m), inverse(o.m), a, inverse(a),
                transform_point(a, o.w), transform_normal(a, o.w), select(o.x > o.t, a, Affine3<T>()));
    });
}

TEST_CASE("quaternions on packs") {
    check_lanes<F32x4>(8, []<Real T>(const Operands<T>& o, Results<T>& results) {
        results(o.q * o.r, o.q * o.u, to_quat(to_mat3(o.q)), slerp(o.q, o.r, o.x), nlerp(o.q, o.r, o.t),
                angle_between(o.q, o.r), Quat<T>::rotation(o.u, o.angle), select(o.x > o.t, o.q, o.r),
                rotate_toward(o.q, o.r, degrees(o.t * 90)), Mat3<T>::look_rotation(o.u, o.v));
    });
}
