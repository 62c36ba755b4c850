// The 12-byte Vec3f can be worked on in a register or in scalars. These rows show which the library should do.

#include "harness/case.hpp"

namespace bench {
namespace {

using namespace raum;
using namespace sample;

constexpr const char* table = "Vec3f in a register or in scalars";

using Register = detail::FastestQuad<float>;

Register in_register(const Vec3f& v) {
    return Register::make(v.x, v.y, v.z);
}

float register_dot(const Vec3f& a, const Vec3f& b) {
    const Register products = in_register(a) * in_register(b);
    return products.lane<0>() + products.lane<1>() + products.lane<2>();
}

float scalar_dot(const Vec3f& a, const Vec3f& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

Vec3f register_cross(const Vec3f& a, const Vec3f& b) {
    return detail::to_vec3(detail::cross_lanes(in_register(a), in_register(b)));
}

Vec3f scalar_cross(const Vec3f& a, const Vec3f& b) {
    using detail::difference_of_products;
    return {difference_of_products(a.y, b.z, a.z, b.y), difference_of_products(a.z, b.x, a.x, b.z),
            difference_of_products(a.x, b.y, a.y, b.x)};
}

Vec3f register_transform_point(const Mat4f& m, const Vec3f& p) {
    const Register xw = Register::load(m[0]).times_plus(Register::splat(p.x), Register::load(m[3]));
    const Register yz =
        Register::load(m[1]).times_plus(Register::splat(p.y), Register::load(m[2]) * Register::splat(p.z));
    return detail::to_vec3(xw + yz);
}

Vec3f scalar_transform_point(const Mat4f& m, const Vec3f& p) {
    return (m[0].xyz() * p.x + m[3].xyz()) + (m[1].xyz() * p.y + m[2].xyz() * p.z);
}

void both_ways() {
    Case<float(Vec3f, Vec3f), throughput_only>(table, "dot", vec3, vec3)
        .raum([](auto& a, auto& b) { return dot(a, b); })
        .alternative("register", [](auto& a, auto& b) { return register_dot(a, b); })
        .alternative("scalars", [](auto& a, auto& b) { return scalar_dot(a, b); });
    Case<Vec3f(Vec3f, Vec3f), latency_only>(table, "dot", aligned3, aligned3)
        .raum([](auto& a, auto& b) { return b * dot(a, b); })
        .alternative("register", [](auto& a, auto& b) { return b * register_dot(a, b); })
        .alternative("scalars", [](auto& a, auto& b) { return b * scalar_dot(a, b); });
    Case<Vec3f(Vec3f, Vec3f)>(table, "cross", cross_factor, cross_factor)
        .raum([](auto& a, auto& b) { return cross(a, b); })
        .alternative("register", [](auto& a, auto& b) { return register_cross(a, b); })
        .alternative("scalars", [](auto& a, auto& b) { return scalar_cross(a, b); });
    Case<Vec3f(Vec3f, Mat4f)>(table, "transform_point", vec3, rigid)
        .raum([](auto& p, auto& m) { return transform_point(m, p); })
        .alternative("register", [](auto& p, auto& m) { return register_transform_point(m, p); })
        .alternative("scalars", [](auto& p, auto& m) { return scalar_transform_point(m, p); });
}

const Suite suite(both_ways);

}  // namespace
}  // namespace bench
