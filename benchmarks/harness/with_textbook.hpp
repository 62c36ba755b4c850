// The peer of an operation that no packaged library has: the formula as a game would write it, on plain structs.
#pragma once

#include "harness/library.hpp"

#include <cmath>

namespace bench {
namespace textbook {

struct Vec2 {
    float x, y;
};
struct Vec3 {
    float x, y, z;
};
struct Vec4 {
    float x, y, z, w;
};
struct Quat {
    float x, y, z, w;
};

// Matrices are columns.
struct Mat2 {
    Vec2 x, y;
};
struct Mat3 {
    Vec3 x, y, z;
};
struct Mat4 {
    Vec4 x, y, z, w;
};

// clang-format off
inline Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
inline Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Vec4 operator+(Vec4 a, Vec4 b) { return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w}; }
inline Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
inline Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Vec4 operator-(Vec4 a, Vec4 b) { return {a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w}; }
inline Vec2 operator*(Vec2 v, float s) { return {v.x * s, v.y * s}; }
inline Vec3 operator*(Vec3 v, float s) { return {v.x * s, v.y * s, v.z * s}; }
inline Vec4 operator*(Vec4 v, float s) { return {v.x * s, v.y * s, v.z * s, v.w * s}; }
inline float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
inline float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline float dot(Vec4 a, Vec4 b) { return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; }
inline Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
inline float length(Vec2 v) { return std::sqrt(dot(v, v)); }
inline float length(Vec3 v) { return std::sqrt(dot(v, v)); }
inline Vec2 normalize(Vec2 v) { return v * (1 / length(v)); }
inline Vec3 normalize(Vec3 v) { return v * (1 / length(v)); }
// clang-format on

}  // namespace textbook

struct Textbook : PlainScalars {
    static constexpr const char* name = "textbook";

    using PlainScalars::from;

    static textbook::Vec2 from(const raum::Vec2f& v) { return std::bit_cast<textbook::Vec2>(v); }
    static textbook::Vec3 from(const raum::Vec3f& v) { return std::bit_cast<textbook::Vec3>(v); }
    static textbook::Vec4 from(const raum::Vec4f& v) { return std::bit_cast<textbook::Vec4>(v); }
    static textbook::Quat from(const raum::Quatf& q) { return std::bit_cast<textbook::Quat>(q); }
    static textbook::Mat2 from(const raum::Mat2f& m) { return std::bit_cast<textbook::Mat2>(m); }
    static textbook::Mat3 from(const raum::Mat3f& m) { return std::bit_cast<textbook::Mat3>(m); }
    static textbook::Mat4 from(const raum::Mat4f& m) { return std::bit_cast<textbook::Mat4>(m); }

    template <Plain T>
    static float component(const T& value, int index) {
        return Raum::component(value, index);
    }
};

inline constexpr Peer<Textbook> with_textbook;

}  // namespace bench
