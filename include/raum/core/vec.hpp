/// @file
/// The vector types: storage, construction and access.
#pragma once

#include <raum/core/scalar.hpp>

namespace raum::detail::members {

/// The members that vectors of every size have: `Vec3f::splat(x)`, `v[i]`, `v.xy()`.
// It is empty, and adds nothing to their layout.
template <VecElement T, int N>
struct VecMembers {
    /// The type of a component.
    using Scalar = T;

    /// The vector with `value` in every component.
    RAUM_FAST static Vec<T, N> splat(const T& value) noexcept {
        if constexpr (N == 2)
            return {value, value};
        else if constexpr (N == 3)
            return {value, value, value};
        else
            return {value, value, value, value};
    }

    /// Reads N components.
    RAUM_FAST static Vec<T, N> from_array(const T* values) noexcept {
        if constexpr (N == 2)
            return {values[0], values[1]};
        else if constexpr (N == 3)
            return {values[0], values[1], values[2]};
        else
            return {values[0], values[1], values[2], values[3]};
    }

    /// All zeros.
    RAUM_FAST static Vec<T, N> zero() noexcept { return splat(T(0)); }
    /// All ones.
    RAUM_FAST static Vec<T, N> one() noexcept { return splat(T(1)); }

    /// The unit vector along the axis of that index.
    RAUM_FAST static Vec<T, N> unit(int axis) noexcept {
        Vec<T, N> result = zero();
        result[axis] = T(1);
        return result;
    }

    /// The unit vector along x.
    RAUM_FAST static Vec<T, N> unit_x() noexcept { return unit(0); }
    /// The unit vector along y.
    RAUM_FAST static Vec<T, N> unit_y() noexcept { return unit(1); }
    /// The unit vector along z.
    RAUM_FAST static Vec<T, N> unit_z() noexcept
        requires(N > 2)
    {
        return unit(2);
    }
    /// The unit vector along w.
    RAUM_FAST static Vec<T, N> unit_w() noexcept
        requires(N > 3)
    {
        return unit(3);
    }

    /// The component at an index in [0, N).
    template <Index Int>
    RAUM_FAST const T& operator[](Int index) const noexcept {
        RAUM_ASSERT(static_cast<unsigned long long>(index) < N, "Vec: the index is out of range");
        const auto i = static_cast<int>(index);
        if (!RAUM_CONSTANT_EVALUATED()) return data()[i];
        if constexpr (N > 3) {
            if (i == 3) return self().w;
        }
        if constexpr (N > 2) {
            if (i == 2) return self().z;
        }
        return i == 1 ? self().y : self().x;
    }

    /// The component at an index in [0, N).
    template <Index Int>
    RAUM_FAST T& operator[](Int index) noexcept {
        return const_cast<T&>(static_cast<const VecMembers&>(*this)[index]);
    }

    /// The N components as an array.
    RAUM_FAST const T* data() const noexcept {
        return RAUM_CONSTANT_EVALUATED() ? &self().x : reinterpret_cast<const T*>(&self());
    }

    /// The N components as an array.
    RAUM_FAST T* data() noexcept { return const_cast<T*>(static_cast<const VecMembers&>(*this).data()); }

    /// The components x and y.
    RAUM_FAST Vec<T, 2> xy() const noexcept { return {self().x, self().y}; }
    /// The components x and z.
    RAUM_FAST Vec<T, 2> xz() const noexcept
        requires(N > 2)
    {
        return {self().x, self().z};
    }
    /// The components y and z.
    RAUM_FAST Vec<T, 2> yz() const noexcept
        requires(N > 2)
    {
        return {self().y, self().z};
    }
    /// The components x, y and z.
    RAUM_FAST Vec<T, 3> xyz() const noexcept
        requires(N > 2)
    {
        return {self().x, self().y, self().z};
    }

private:
    RAUM_FAST const Vec<T, N>& self() const noexcept { return static_cast<const Vec<T, N>&>(*this); }
};

}  // namespace raum::detail::members

namespace raum {

/// Two components. `Vec2f{}` is zero, and `Vec2f v;` is unset, like a float.
template <VecElement T>
struct Vec<T, 2> : detail::members::VecMembers<T, 2> {
    T x;  ///< The first component.
    T y;  ///< The second component.

#if RAUM_DROPS_EMPTY_BRACES
    RAUM_INLINE constexpr Vec() noexcept : x(), y() {}
#else
    /// Leaves the components unset.
    Vec() = default;
#endif
    /// From components.
    RAUM_INLINE constexpr Vec(const T& x_value, const T& y_value) noexcept : x(x_value), y(y_value) {}
    /// Converts each component with `static_cast`.
    template <VecElement U>
    RAUM_INLINE constexpr explicit Vec(const Vec<U, 2>& v) noexcept : x(static_cast<T>(v.x)), y(static_cast<T>(v.y)) {
        RAUM_KEEP_ROUNDING(U, x, y);
    }

    template <detail::BareNumber S>
    explicit Vec(S) RAUM_REFUSED("for one number in every component, write Vec2f::splat(x)");
    template <detail::OneOf<Vec<T, 3>, Vec<T, 4>> Longer>
    explicit Vec(const Longer&) RAUM_REFUSED("name the components: write v.xy()");
};

/// Three components, without padding. `Vec3f{}` is zero, and `Vec3f v;` is unset, like a float.
template <VecElement T>
struct Vec<T, 3> : detail::members::VecMembers<T, 3> {
    T x;  ///< The first component.
    T y;  ///< The second component.
    T z;  ///< The third component.

#if RAUM_DROPS_EMPTY_BRACES
    RAUM_INLINE constexpr Vec() noexcept : x(), y(), z() {}
#else
    /// Leaves the components unset.
    Vec() = default;
#endif
    /// From components.
    RAUM_INLINE constexpr Vec(const T& x_value, const T& y_value, const T& z_value) noexcept
        : x(x_value), y(y_value), z(z_value) {}
    /// Appends z to a 2D vector.
    RAUM_INLINE constexpr Vec(const Vec<T, 2>& v, const T& z_value) noexcept : x(v.x), y(v.y), z(z_value) {}
    /// Converts each component with `static_cast`.
    template <VecElement U>
    RAUM_INLINE constexpr explicit Vec(const Vec<U, 3>& v) noexcept
        : x(static_cast<T>(v.x)), y(static_cast<T>(v.y)), z(static_cast<T>(v.z)) {
        RAUM_KEEP_ROUNDING(U, x, y, z);
    }

    template <detail::BareNumber S>
    explicit Vec(S) RAUM_REFUSED("for one number in every component, write Vec3f::splat(x)");
    template <detail::OneOf<Vec<T, 4>> Longer>
    explicit Vec(const Longer&) RAUM_REFUSED("name the components: write v.xyz()");
};

/// Four components, aligned like one. `Vec4f{}` is zero, and `Vec4f v;` is unset, like a float.
template <VecElement T>
struct Vec<T, 4> : detail::members::VecMembers<T, 4> {
    T x;  ///< The first component.
    T y;  ///< The second component.
    T z;  ///< The third component.
    T w;  ///< The fourth component: 1 for a point, and 0 for a direction.

#if RAUM_DROPS_EMPTY_BRACES
    RAUM_INLINE constexpr Vec() noexcept : x(), y(), z(), w() {}
#else
    /// Leaves the components unset.
    Vec() = default;
#endif
    /// From components.
    RAUM_INLINE constexpr Vec(const T& x_value, const T& y_value, const T& z_value, const T& w_value) noexcept
        : x(x_value), y(y_value), z(z_value), w(w_value) {}
    /// Appends z and w to a 2D vector.
    RAUM_INLINE constexpr Vec(const Vec<T, 2>& v, const T& z_value, const T& w_value) noexcept
        : x(v.x), y(v.y), z(z_value), w(w_value) {}
    /// Appends w to a 3D vector.
    RAUM_INLINE constexpr Vec(const Vec<T, 3>& v, const T& w_value) noexcept : x(v.x), y(v.y), z(v.z), w(w_value) {}
    /// Converts each component with `static_cast`.
    template <VecElement U>
    RAUM_INLINE constexpr explicit Vec(const Vec<U, 4>& v) noexcept
        : x(static_cast<T>(v.x)), y(static_cast<T>(v.y)), z(static_cast<T>(v.z)), w(static_cast<T>(v.w)) {
        RAUM_KEEP_ROUNDING(U, x, y, z, w);
    }

    template <detail::BareNumber S>
    explicit Vec(S) RAUM_REFUSED("for one number in every component, write Vec4f::splat(x)");
};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

/// What may stand beside a Vec<T, N>: another one, or a scalar that counts for every component.
template <class X, class T, int N>
concept Beside = is_same<X, Vec<T, N>> || ScalarFor<X, T>;

template <VecElement T, int N, Beside<T, N> X>
RAUM_FAST Vec<T, N> spread(const X& x) noexcept {
    if constexpr (is_same<X, Vec<T, N>>)
        return x;
    else
        return Vec<T, N>::splat(static_cast<T>(x));
}

/// The vector of `function` applied to the components of the arguments.
template <class Function, int N, VecElement... Ts>
    requires requires(const Function& function, const Ts&... components) { function(components...); }
RAUM_FAST auto by_component(const Function& function, const Vec<Ts, N>&... v) noexcept {
    Vec<decltype(function(v.x...)), N> result;
    result.x = function(v.x...);
    result.y = function(v.y...);
    if constexpr (N > 2) result.z = function(v.z...);
    if constexpr (N > 3) result.w = function(v.w...);
    return result;
}

/// Applies the scalar function `name` to each component of the vectors that follow.
#define RAUM_BY_COMPONENT(name, ...)                                                                                   \
    ::raum::detail::by_component([](const auto&... c) RAUM_LAMBDA { return name(c...); }, __VA_ARGS__)

/// Builds the register lane by lane, which does not stall if a component was just written.
template <Quad Q>
RAUM_FAST Q to_quad(const Vec4<typename Q::Scalar>& v) noexcept {
    return Q::make(v.x, v.y, v.z, v.w);
}

template <Quad Q>
RAUM_FAST Vec4<typename Q::Scalar> to_vec4(const Q& q) noexcept {
    Vec4<typename Q::Scalar> result;
    q.store(result);
    return result;
}

/// A Vec4f, read in one piece, or a scalar in every lane, in the fastest register.
template <Beside<float, 4> X>
[[nodiscard]] RAUM_INLINE FastestQuad<float> quad_of(const X& x) noexcept {
    if constexpr (is_same<X, Vec4f>)
        return FastestQuad<float>::load(x);
    else
        return FastestQuad<float>::splat(static_cast<float>(x));
}

/// A Vec3f in the fastest register, whose last lane is zero.
[[nodiscard]] RAUM_INLINE FastestQuad<float> quad_of_three(const Vec3f& v) noexcept {
    const void* const address = &v;
    return {FastestQuad<float>::Set::load_quads<3>(&address)};
}

/// Whether to work across the lanes of a register. For operands in memory that is quicker than scalars, but a vector
/// that was just computed would wait for the shuffles.
template <Real T, int... N>
RAUM_FAST bool are_in_memory(const Vec<T, N>&... v) noexcept {
    return !RAUM_CONSTANT_EVALUATED() && !(is_variable(v) || ...);
}

/// Returns the quad `expression` as the result, where a Vec<T, N> fills a hardware register. The code after it gives
/// the same by component, but compilers make vector code of that only in some callers.
#define RAUM_RETURN_IF_QUAD(T, N, expression)                                                                          \
    if constexpr (::raum::detail::has_native_quad<T> && (N) == 4) {                                                    \
        if (!RAUM_CONSTANT_EVALUATED()) return ::raum::detail::to_vec4(expression);                                    \
    }                                                                                                                  \
    static_assert(true)

template <Quad Q>
RAUM_FAST Vec3<typename Q::Scalar> to_vec3(const Q& q) noexcept {
    return {q.template lane<0>(), q.template lane<1>(), q.template lane<2>()};
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The vector of the components with these indices: `swizzle<2, 1, 0>(v)` is (z, y, x).
template <int... Indices, VecElement T, int N>
    requires(sizeof...(Indices) >= 2 && sizeof...(Indices) <= 4 && ((Indices >= 0 && Indices < N) && ...))
RAUM_FAST Vec<T, sizeof...(Indices)> swizzle(const Vec<T, N>& v) noexcept {
    return {v[Indices]...};
}

}  // namespace raum::inline RAUM_ISA
