/// @file
/// Reads any value out as text and numbers. Streams, format strings and hashes differ only in what they do with those.
#pragma once

#include <raum/core/record.hpp>
#include <raum/raum.hpp>

#include <string_view>

namespace raum {
struct IndexedHit;
struct MeshPoint;
}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

/// `text(words)` takes punctuation and names, `number(x)` a component, and `word(name, code)` a flag or an enumerator.
template <class S>
concept Sink = requires(S& sink) { sink.text(std::string_view()); };

#define RAUM_IN_N(Name) Name<T, N>
#define RAUM_OF_T(Name, ...)                                                                                           \
    template <Real T>                                                                                                  \
    RAUM_RECORD(Name<T>, #Name, __VA_ARGS__)
#define RAUM_OF_T_AND_N(Name, ...)                                                                                     \
    template <Numeric T, int N>                                                                                        \
    RAUM_RECORD(RAUM_IN_N(Name), #Name, __VA_ARGS__)

RAUM_OF_T(SinCos, sin, cos);
RAUM_OF_T(Tangents, tangent, bitangent);
RAUM_OF_T(Polar, radius, angle);
RAUM_OF_T(Cylindrical, radius, azimuth, height);
RAUM_OF_T(Spherical, radius, azimuth, elevation);
RAUM_OF_T_AND_N(Affine, linear, origin);
RAUM_OF_T(Euler, first, second, third, order);
RAUM_OF_T(AxisAngle, axis, angle);
RAUM_OF_T(SwingTwist, swing, twist);
RAUM_OF_T(Pose, translation, rotation);
RAUM_OF_T(Transform, translation, rotation, scale);
RAUM_OF_T(DualQuat, real, dual);
RAUM_OF_T(PrincipalAxes, axes, values);
RAUM_OF_T_AND_N(Line, origin, direction);
RAUM_OF_T_AND_N(Ray, origin, direction);
RAUM_OF_T_AND_N(Segment, a, b);
RAUM_OF_T(Plane, normal, d);
RAUM_OF_T_AND_N(Sphere, center, radius);
RAUM_OF_T_AND_N(Triangle, a, b, c);
RAUM_OF_T_AND_N(Aabb, min, max);
RAUM_OF_T_AND_N(Obb, center, half_extents, rotation);
RAUM_OF_T_AND_N(Capsule, a, b, radius);
RAUM_OF_T_AND_N(HullView, points);
RAUM_OF_T(PolygonView, points);
RAUM_OF_T_AND_N(Hit, hit, t, point, normal, u, v);
RAUM_OF_T(RaySpan, enter, exit);
RAUM_OF_T_AND_N(ClosestPoints, on_a, on_b);
RAUM_OF_T_AND_N(Contact, point, normal, depth);
RAUM_OF_T_AND_N(Intersection, kind, point, second_point, t, second_t, line);
RAUM_OF_T(Viewport, x, y, width, height);
RAUM_OF_T(Frustum, planes);

#undef RAUM_IN_N
#undef RAUM_OF_T
#undef RAUM_OF_T_AND_N

template <class X>
concept IsRecord = requires { typename Record<X>::Number; };

template <class X>
concept HasEnumerators = requires { Enumerators<X>::names; };

template <class X>
inline constexpr bool is_plain_value =
    is_pack<X> || is_pack_mask<X> ||
    OneOf<X, Axes, Convention, IndexedHit, MeshPoint, EulerOrder, Meet, Handedness, ClipDepth, ClipY>;
template <VecElement T, int N>
inline constexpr bool is_plain_value<Vec<T, N>> = true;
template <Real T, int N>
inline constexpr bool is_plain_value<Mat<T, N>> = true;
template <Real T>
inline constexpr bool is_plain_value<Angle<T>> = true;
template <Real T>
inline constexpr bool is_plain_value<Quat<T>> = true;
template <Floating T>
inline constexpr bool is_plain_value<Camera<T>> = true;

/// One of raum's value types.
template <class X>
concept Describable = IsRecord<X> || HasEnumerators<X> || is_plain_value<X>;

template <Describable S, AnyTransform X>
struct Record<Placed<S, X>> {
    using Number = typename X::Scalar;
    template <class Reader>
    static constexpr void read(const Placed<S, X>& whole, const Reader& reader) {
        reader("placed", "transform, shape", whole.transform, whole.shape());
    }
};

/// The type of the components that a value has; float if it has none.
template <class X>
constexpr auto component_of() noexcept {
    if constexpr (Single<X>)
        return X{};
    else if constexpr (IsRecord<X>)
        return component_of<typename Record<X>::Number>();
    else if constexpr (requires { typename X::Scalar; })
        return component_of<typename X::Scalar>();
    else
        return std::conditional_t<is_same<X, Camerad>, double, float>{};
}

template <Sink S>
struct Describer {
    S& sink;

    /// `items(i)` for each i, between brackets.
    template <class Items>
        requires std::is_invocable_v<Items, std::size_t>
    constexpr void list(std::string_view open, std::size_t count, const Items& items, std::string_view close) const {
        sink.text(open);
        for (std::size_t i = 0; i < count; ++i) {
            if (i != 0) sink.text(", ");
            value(items(i));
        }
        sink.text(close);
    }

    template <class... Fields>
        requires(std::is_object_v<Fields> && ...)
    constexpr void operator()(std::string_view name, std::string_view labels, const Fields&... fields) const {
        sink.text(name);
        sink.text("{");
        const auto field = [&](const auto& content) {
            // The label of each but the first starts with the comma before it.
            const std::string_view label = labels.substr(0, labels.find(',', 1));
            labels.remove_prefix(label.size());
            sink.text(label);
            sink.text(": ");
            value(content);
        };
        (field(fields), ...);
        sink.text("}");
    }

    template <class X>
        requires std::is_object_v<X>
    constexpr void value(const X& x) const {
        if constexpr (Single<X>) {
            sink.number(x);
        } else if constexpr (is_same<X, bool> || std::is_enum_v<X>) {
            sink.word(name_of(x), static_cast<unsigned>(x));
        } else if constexpr (IsRecord<X>) {
            Record<X>::read(x, *this);
        } else if constexpr (is_a<X, Vec>) {
            list("(", sizeof(X) / sizeof(x.x), [&](auto i) { return x[i]; }, ")");
        } else if constexpr (is_a<X, Mat>) {
            list("[", sizeof(X) / sizeof(x[0]), [&](auto i) { return x.row(i); }, "]");
        } else if constexpr (is_pack<X>) {
            list("<", X::width, [&](auto i) { return x[i]; }, ">");
        } else if constexpr (is_pack_mask<X>) {
            list("<", X::width, [&](auto i) { return x[static_cast<int>(i)]; }, ">");
        } else if constexpr (Contiguous<const X>) {
            list("[", std::span(x).size(), [&](auto i) { return x[i]; }, "]");
        } else {
            other(x);
        }
    }

private:
    template <Describable X>
    constexpr void other(const X& x) const {
        if constexpr (requires { x.degrees(); }) {
            value(x.degrees());
            sink.text(" deg");
        } else if constexpr (requires { x.xyzw(); }) {
            (*this)("Quat", "x, y, z, w", x.x, x.y, x.z, x.w);
        } else if constexpr (is_same<X, Axes>) {
            (*this)("Axes", "right, up, forward", x.right, x.up, x.forward);
        } else if constexpr (is_same<X, Convention>) {
            (*this)("Convention", "handedness, clip_depth, clip_y, reversed_z", x.handedness(), x.clip_depth(),
                    x.clip_y(), x.reversed_z());
        } else if constexpr (is_same<X, IndexedHit>) {
            (*this)("IndexedHit", "hit, t, point, normal, u, v, index", x.hit, x.t, x.point, x.normal, x.u, x.v,
                    x.index);
        } else if constexpr (is_same<X, MeshPoint>) {
            (*this)("MeshPoint", "point, distance, index", x.point, x.distance, x.index);
        } else {
            (*this)("Camera", "view, projection, viewport, convention", x.view(), x.projection(), x.viewport(),
                    x.convention());
        }
    }

    template <HasEnumerators X>
    static constexpr std::string_view name_of(X x) noexcept {
        const auto number = static_cast<std::size_t>(x);
        return number < std::extent_v<decltype(Enumerators<X>::names)> ? Enumerators<X>::names[number] : "invalid";
    }
    static constexpr std::string_view name_of(bool x) noexcept { return x ? "true" : "false"; }
    static constexpr std::string_view name_of(Handedness x) noexcept {
        return x == Handedness::left ? "left" : "right";
    }
    static constexpr std::string_view name_of(ClipY x) noexcept { return x == ClipY::up ? "up" : "down"; }
    static constexpr std::string_view name_of(ClipDepth x) noexcept {
        return x == ClipDepth::zero_to_one ? "zero_to_one" : "minus_one_to_one";
    }
    static constexpr std::string_view name_of(Meet x) noexcept {
        constexpr std::string_view names[] = {"none", "point", "two_points", "line", "coincident"};
        return names[static_cast<unsigned>(x) % 5];
    }
    static constexpr std::string_view name_of(EulerOrder x) noexcept {
        constexpr std::string_view all = "xyz xzy yxz yzx zxy zyx xyx xzx yxy yzy zxz zyz";
        // An order holds each axis in two bits.
        const auto letter = [x](int shift) { return "xyz"[(static_cast<int>(x) >> shift & 3) % 3]; };
        const char letters[3] = {letter(4), letter(2), letter(0)};
        const std::size_t start = all.find(std::string_view(letters, 3));
        return start == std::string_view::npos ? "invalid" : all.substr(start, 3);
    }
};

template <Sink S, Describable X>
constexpr void describe(S& sink, const X& x) {
    Describer<S>{sink}.value(x);
}

}  // namespace raum::detail::inline RAUM_ISA
