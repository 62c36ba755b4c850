/// @file
/// Vectors, quaternions and matrices to and from the types of other libraries. It includes none of them.
#pragma once

#include <raum/base/warnings.hpp>
RAUM_BEGIN_HEADER

#include <raum/transform/affine.hpp>
#include <raum/transform/quat.hpp>

#include <utility>

namespace raum {

namespace detail {
struct NoConverter {};
}  // namespace detail

/// Specialise this for a type of your own that `convert` does not know, or gets wrong. Give it either or both of
/// `static Vec3f to_raum(const Foreign&)` and `static Foreign from_raum(const Vec3f&)`, for any of raum's types.
/// `convert` then does what these do, and nothing else, with that type.
template <class Foreign>
struct Converter : detail::NoConverter {};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

template <class F>
concept HasNamedItems = requires(F& f) { +f.x, +f.y; };

/// The number of items in a foreign vector, or of columns in a foreign matrix that is indexed twice; 0 if it has none.
template <class F>
consteval int item_count() noexcept {
    if constexpr (std::is_array_v<F>)
        return static_cast<int>(std::extent_v<F>);
    else if constexpr (requires(F f) { +f.x, +f.y, +f.z; })
        return requires(F f) { +f.w; } ? 4 : 3;
    else if constexpr (HasNamedItems<F>)
        return requires(F f) { +f.w; } ? 0 : 2;  // With w and no z, it is a rectangle.
    else if constexpr (requires(F f) { f.raw[0]; })
        return item_count<decltype(F::raw)>();
    else if constexpr (requires { F::IsVectorAtCompileTime; })
        return F::IsVectorAtCompileTime ? static_cast<int>(F::SizeAtCompileTime) : 0;
    else if constexpr (requires(F f) { f.coeffs(); })
        return item_count<std::remove_cvref_t<decltype(std::declval<F&>().coeffs())>>();
    else if constexpr (requires { typename F::row_type; })  // GLM's `length()` is not constexpr with SIMD on.
        return item_count<typename F::row_type>();
    else if constexpr (requires(F f) { std::tuple_size<F>::value, f[0]; })
        return static_cast<int>(std::tuple_size_v<F>);
    else
        return 0;
}

/// Names come before indices, because a quaternion may be stored with w first.
template <int Item, class F>
    requires(Item < item_count<std::remove_const_t<F>>())
constexpr decltype(auto) item_of(F& f) noexcept {
    if constexpr (HasNamedItems<F>) {
        if constexpr (Item == 0)
            return (f.x);
        else if constexpr (Item == 1)
            return (f.y);
        else if constexpr (Item == 2)
            return (f.z);
        else
            return (f.w);
    } else if constexpr (requires { f.coeffs(); }) {
        return f.coeffs()[Item];
    } else if constexpr (requires { f.raw[0]; }) {
        return f.raw[Item];
    } else {
        return f[Item];
    }
}

template <class F>
using ItemIn = std::remove_cvref_t<decltype(item_of<0>(std::declval<F&>()))>;

/// Whether `F` is a `Transform` of Eigen, in `N` dimensions, whose mode is not `Projective` (0x20).
template <class F, int N>
concept EigenAffine = static_cast<int>(F::Dim) == N && static_cast<int>(F::Mode) != 0x20;

/// Whether `F` is an array of the rows of an affine map, as in `XMFLOAT3X4`.
template <class F, int Rows, int Columns>
concept ArrayOfRows = Rows != Columns && std::rank_v<F> == 2 && std::extent_v<F, 0> == unsigned{Rows} &&
                      std::extent_v<F, 1> == unsigned{Columns};

/// Whether `F` is a vector (for one column) or a matrix of that size.
template <class F, int Rows, int Columns>
consteval bool has_size() noexcept {
    if constexpr (Columns == 1 && item_count<F>() == Rows)
        return std::is_arithmetic_v<ItemIn<F>>;
    else if constexpr (Columns == 1 || HasNamedItems<F>)
        return false;
    else if constexpr (ArrayOfRows<F, Rows, Columns>)
        return true;
    else if constexpr (requires(F f) { f.m[0]; })
        return has_size<decltype(F::m), Rows, Columns>();
    else if constexpr (requires(F f) { f.raw[0]; })
        return has_size<decltype(F::raw), Rows, Columns>();
    else if constexpr (requires { F::RowsAtCompileTime; })
        return static_cast<int>(F::RowsAtCompileTime) == Rows && static_cast<int>(F::ColsAtCompileTime) == Columns;
    else if constexpr (requires { typename F::MatrixType; })
        return has_size<typename F::MatrixType, Rows, Columns>() || (Columns == Rows + 1 && EigenAffine<F, Rows>);
    else if constexpr (item_count<F>() == Columns)
        return has_size<ItemIn<F>, Rows, 1>();
    else
        return has_size<F, Rows * Columns, 1>() ||
               (Rows * Columns == 16 && sizeof(F) == 64 && requires(F f) { f._11, f._44; });
}

template <int Row, int Column, int Rows, int Columns, class F>
    requires std::is_object_v<F>
constexpr decltype(auto) element_of(F& f) noexcept {
    if constexpr (Columns == 1)
        return item_of<Row>(f);
    else if constexpr (ArrayOfRows<F, Rows, Columns>)
        return (f[Row][Column]);
    else if constexpr (requires { f.m[0]; })
        return element_of<Row, Column, Rows, Columns>(f.m);
    else if constexpr (requires { f.raw[0]; })
        return element_of<Row, Column, Rows, Columns>(f.raw);
    else if constexpr (requires { f.matrix()(0, 0); })
        return f(Row, Column);
    else if constexpr (requires { f._11; })
        return reinterpret_cast<std::conditional_t<std::is_const_v<F>, const float, float>*>(&f)[Column * Rows + Row];
    else if constexpr (item_count<std::remove_const_t<F>>() == Columns)
        return item_of<Row>(item_of<Column>(f));
    else
        return item_of<Column * Rows + Row>(f);
}

/// The rows and columns of one of raum's types; none for any other.
template <class X>
inline constexpr Vec2i size_of_type{0, 0};
template <Single T, int N>
inline constexpr Vec2i size_of_type<Vec<T, N>>{N, 1};
template <Floating T>
inline constexpr Vec2i size_of_type<Quat<T>>{4, 1};
template <Floating T, int N>
inline constexpr Vec2i size_of_type<Mat<T, N>>{N, N};
template <Floating T, int N>
inline constexpr Vec2i size_of_type<Affine<T, N>>{N, N + 1};

template <class Foreign, class Own>
concept LaidOutLike = size_of_type<Own>.x != 0 && std::is_base_of_v<NoConverter, Converter<Foreign>> &&
                      has_size<Foreign, size_of_type<Own>.x, size_of_type<Own>.y>();

/// Copies one element. The foreign one may be of any type that a cast converts, such as another library's half.
template <class From, class To>
    requires requires(const From& from) { static_cast<To>(from); }
RAUM_INLINE constexpr void copy_number(const From& from, To& to) {
    if constexpr (Floating<From> && Floating<To>)
        to = round_to<To>(from);
    else
        to = static_cast<To>(from);
}

/// Calls `copy(own element, foreign element)` for each pair.
template <class Own, class Foreign, class Copy>
    requires LaidOutLike<std::remove_const_t<Foreign>, std::remove_const_t<Own>>
constexpr void pair_elements(Own& own, Foreign& foreign, const Copy& copy) noexcept {
    constexpr int rows = size_of_type<std::remove_const_t<Own>>.x;
    constexpr int columns = size_of_type<std::remove_const_t<Own>>.y;
    const auto own_element = [&]<int Item>() -> decltype(auto) {
        if constexpr (columns == 1)
            return item_of<Item>(own);
        else if constexpr (columns == rows)
            return own(Item % rows, Item / rows);
        else if constexpr (Item < rows * rows)
            return own.linear(Item % rows, Item / rows);
        else
            return own.origin[Item % rows];
    };
    [&]<int... Item>(std::integer_sequence<int, Item...>) {
        (copy(own_element.template operator()<Item>(), element_of<Item % rows, Item / rows, rows, columns>(foreign)),
         ...);
    }(std::make_integer_sequence<int, rows * columns>());
}

template <class From, class To>
concept ImportedByTrait = requires(const From& from) {
    { Converter<From>::to_raum(from) } -> OneOf<To>;
};

template <class From, class To>
concept ExportedByTrait = requires(const From& from) { Converter<To>::from_raum(from); };

/// Two types between which `convert` works.
template <class From, class To>
concept Convertible =
    ImportedByTrait<From, To> || ExportedByTrait<From, To> || LaidOutLike<From, To> || LaidOutLike<To, From>;

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// `convert` into an object that exists, such as a C array of cglm.
template <class To, detail::Convertible<To> From>
constexpr void convert(const From& from, To& to) {
    if constexpr (detail::ImportedByTrait<From, To>)
        to = Converter<From>::to_raum(from);
    else if constexpr (detail::ExportedByTrait<From, To>)
        to = Converter<To>::from_raum(from);
    else if constexpr (detail::LaidOutLike<From, To>)
        detail::pair_elements(to, from, [](auto& own, const auto& other) { detail::copy_number(other, own); });
    else
        detail::pair_elements(from, to, [](const auto& own, auto& other) { detail::copy_number(own, other); });
}

/// A `Vec`, `Quat`, `Mat` or `Affine` as another library's type, or the reverse: `convert<glm::mat4>(m)`. The sizes
/// must agree, and each number is converted with `static_cast`. A matrix stays the same transform.
///
/// It knows GLM, Eigen, cglm and DirectXMath's storage types, arrays, structs with the fields x, y, z and w, and
/// structs with an array `m` in which the translation comes last. For any other, see `Converter`.
template <class To, detail::Convertible<To> From>
[[nodiscard]] constexpr To convert(const From& from) {
    if constexpr (detail::ExportedByTrait<From, To>) {
        return Converter<To>::from_raum(from);
    } else if constexpr (detail::ImportedByTrait<From, To>) {
        return Converter<From>::to_raum(from);
    } else {
        To to{};
        raum::convert(from, to);
        return to;
    }
}

}  // namespace raum::inline RAUM_ISA

RAUM_END_HEADER
