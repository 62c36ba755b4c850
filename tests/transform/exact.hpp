// Transforms in long double, by the textbooks' formulas and with none of raum's functions.
#pragma once

#include "support/random.hpp"
#include "support/worst.hpp"

#include <raum/transform.hpp>

#include <array>
#include <cmath>
#include <numbers>

namespace raum::test {

using ExactVec = std::array<long double, 3>;

inline constexpr long double half_turn = std::numbers::pi_v<long double>;

/// The images of the three axes, and of the origin.
struct ExactAffine {
    std::array<ExactVec, 4> columns{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}}};

    [[nodiscard, gnu::noinline]] ExactVec times(const ExactVec& v, long double w) const {
        ExactVec result;
        for (std::size_t r = 0; r < 3; ++r) {
            result[r] = columns[0][r] * v[0] + columns[1][r] * v[1] + columns[2][r] * v[2] + columns[3][r] * w;
        }
        return result;
    }

    [[gnu::noinline]] ExactAffine operator*(const ExactAffine& first) const {
        ExactAffine product;
        for (std::size_t c = 0; c < 4; ++c) product.columns[c] = times(first.columns[c], c == 3 ? 1 : 0);
        return product;
    }
};

inline ExactAffine exact_translation(const ExactVec& offset) {
    return {{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, offset}}};
}

inline ExactAffine exact_scaling(const ExactVec& s) {
    return {{{{s[0], 0, 0}, {0, s[1], 0}, {0, 0, s[2]}, {0, 0, 0}}}};
}

inline long double exact_length(const ExactVec& v) {
    return std::sqrt(v[0] * v[0] + v[1] * v[1] + v[2] * v[2]);
}

[[gnu::noinline]] inline ExactVec exact_unit(const ExactVec& v) {
    const long double size = exact_length(v);
    return {v[0] / size, v[1] / size, v[2] / size};
}

/// The rotation of a quaternion of any length.
[[gnu::noinline]] inline ExactAffine exact_quaternion(long double x, long double y, long double z, long double w) {
    const long double s = 2 / (x * x + y * y + z * z + w * w);
    return {{{{1 - s * (y * y + z * z), s * (x * y + z * w), s * (x * z - y * w)},
              {s * (x * y - z * w), 1 - s * (x * x + z * z), s * (y * z + x * w)},
              {s * (x * z + y * w), s * (y * z - x * w), 1 - s * (x * x + y * y)},
              {0, 0, 0}}}};
}

[[gnu::noinline]] inline ExactAffine exact_turn(const ExactVec& axis, long double radians) {
    const auto [x, y, z] = exact_unit(axis);
    const long double sine = std::sin(radians / 2);
    return exact_quaternion(x * sine, y * sine, z * sine, std::cos(radians / 2));
}

template <Floating T>
long double exact(const Angle<T>& angle) {
    return components_of(angle)[0] * half_turn / 180;
}

template <Floating T>
ExactVec exact(const Vec2<T>& v) {
    return {v.x, v.y, 0};
}

template <Floating T>
ExactVec exact(const Vec3<T>& v) {
    return {v.x, v.y, v.z};
}

template <Floating T>
ExactAffine exact(const Quat<T>& q) {
    return exact_quaternion(q.x, q.y, q.z, q.w);
}

/// A 2D matrix leaves z as it is. Of a Mat4, the last row is not read.
template <Floating T, int N>
[[gnu::noinline]] ExactAffine exact(const Mat<T, N>& m) {
    constexpr auto n = static_cast<std::size_t>(N);
    const auto elements = components_of(m);
    ExactAffine result;
    for (std::size_t i = 0; i < n * n; ++i) {
        if (i % n < 3) result.columns[i / n][i % n] = elements[i];
    }
    return result;
}

template <Floating T, int N>
[[gnu::noinline]] ExactAffine exact(const Affine<T, N>& a) {
    return exact_translation(exact(a.origin)) * exact(a.linear);
}

template <Floating T>
[[gnu::noinline]] ExactAffine exact(const Pose<T>& pose) {
    return exact_translation(exact(pose.translation)) * exact(pose.rotation);
}

template <Floating T>
[[gnu::noinline]] ExactAffine exact(const Transform<T>& x) {
    return exact(Pose<T>{x.translation, x.rotation}) * exact_scaling(exact(x.scale));
}

template <Floating T>
[[gnu::noinline]] ExactAffine exact(const DualQuat<T>& q) {
    const ExactVec r{q.real.x, q.real.y, q.real.z};
    const ExactVec d{q.dual.x, q.dual.y, q.dual.z};
    ExactAffine result = exact(q.real);
    for (std::size_t i = 0; i < 3; ++i) {
        const std::size_t j = (i + 1) % 3;
        const std::size_t k = (i + 2) % 3;
        result.columns[3][i] = 2 * (q.real.w * d[i] - q.dual.w * r[i] + r[j] * d[k] - r[k] * d[j]);
    }
    return result;
}

struct NamedOrder {
    EulerOrder order;
    const char* axes;
};

inline constexpr NamedOrder euler_orders[] = {
    {EulerOrder::xyz, "xyz"}, {EulerOrder::xzy, "xzy"}, {EulerOrder::yxz, "yxz"}, {EulerOrder::yzx, "yzx"},
    {EulerOrder::zxy, "zxy"}, {EulerOrder::zyx, "zyx"}, {EulerOrder::xyx, "xyx"}, {EulerOrder::xzx, "xzx"},
    {EulerOrder::yxy, "yxy"}, {EulerOrder::yzy, "yzy"}, {EulerOrder::zxz, "zxz"}, {EulerOrder::zyz, "zyz"}};

template <Floating T>
[[gnu::noinline]] ExactAffine exact(const Euler<T>& euler) {
    const auto turn = [](char name, const Angle<T>& angle) {
        return exact_turn(ExactAffine().columns[static_cast<std::size_t>(name - 'x')], exact(angle));
    };
    for (const auto& [order, axes] : euler_orders) {
        if (order != euler.order) continue;
        return turn(axes[0], euler.first) * turn(axes[1], euler.second) * turn(axes[2], euler.third);
    }
    return exact_scaling({0, 0, 0});
}

/// The largest difference between two components; infinite if one is NaN.
[[gnu::noinline]] inline long double gap(const ExactVec& a, const ExactVec& b) {
    long double largest = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const long double difference = std::abs(a[i] - b[i]);
        if (!(difference <= largest)) largest = std::isnan(difference) ? HUGE_VALL : difference;
    }
    return largest;
}

[[gnu::noinline]] inline long double gap(const ExactAffine& a, const ExactAffine& b) {
    long double largest = 0;
    for (std::size_t c = 0; c < 4; ++c) largest = std::max(largest, gap(a.columns[c], b.columns[c]));
    return largest;
}

/// How far from 1 the length of a quaternion is.
template <Floating T>
[[gnu::noinline]] long double off_unit(const Quat<T>& q) {
    long double square = 0;
    for (const long double component : components_of(q)) square += component * component;
    return std::abs(std::sqrt(square) - 1);
}

template <Floating T>
[[gnu::noinline]] Quat<T> random_rotation(Random& random) {
    return random.unit_vector<Quat<T>>();
}

template <Floating T>
[[gnu::noinline]] Vec3<T> random_point(Random& random, double low = -1, double high = 1) {
    return random.vector<Vec3<T>>(low, high);
}

/// The quaternion of a turn, rounded once.
template <Floating T>
[[gnu::noinline]] Quat<T> rounded_turn(const ExactVec& axis, long double radians) {
    const auto [x, y, z] = exact_unit(axis);
    const long double sine = std::sin(radians / 2);
    return from_components<Quat<T>>({T(x * sine), T(y * sine), T(z * sine), T(std::cos(radians / 2))});
}

/// A matrix, rounded once.
template <Floating T>
[[gnu::noinline]] Affine3<T> rounded(const ExactAffine& x) {
    Components<Affine3<T>> elements;
    for (std::size_t i = 0; i < 12; ++i) elements[i] = static_cast<T>(x.columns[i / 3][i % 3]);
    return from_components<Affine3<T>>(elements);
}

}  // namespace raum::test
