/// @file
/// Square matrices: storage, construction, access and arithmetic by element.
#pragma once

#include <raum/transform/builders.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The matrix whose column c is `column(c)`. It is unrolled, so that every index is a constant.
template <Real T, int N, class Function>
    requires std::is_invocable_r_v<Vec<T, N>, const Function&, int>
RAUM_FAST Mat<T, N> by_column(const Function& column) noexcept {
    if constexpr (N == 2)
        return Mat<T, N>::from_columns(column(0), column(1));
    else if constexpr (N == 3)
        return Mat<T, N>::from_columns(column(0), column(1), column(2));
    else
        return Mat<T, N>::from_columns(column(0), column(1), column(2), column(3));
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum {

/// An NxN matrix, stored column by column, that multiplies column vectors: `a * b` applies `b` first.
/// `Mat2` and `Mat3` are linear maps in 2D and 3D, and `Mat4` is any homogeneous map in 3D.
template <Real T, int N>
struct Mat : detail::members::Builders<Mat<T, N>, T, (N == 2 ? 2 : 3)> {
    static_assert(N >= 2 && N <= 4, "a matrix has 2, 3 or 4 columns");

    /// The type of a column, and of a row.
    using Column = Vec<T, N>;

    /// The columns: the images of the axes.
    Column columns[static_cast<unsigned>(N)];

    /// The identity.
    RAUM_INLINE constexpr Mat() noexcept {
        columns[0] = Column::unit_x();
        columns[1] = Column::unit_y();
        if constexpr (N > 2) columns[2] = Column::unit_z();
        if constexpr (N > 3) columns[3] = Column::unit_w();
    }

    /// Converts the precision.
    template <Real U>
    RAUM_INLINE constexpr explicit Mat(const Mat<U, N>& m) noexcept
        : Mat(detail::by_column<T, N>([&](int c) RAUM_LAMBDA { return Column(m.columns[c]); })) {}

    template <detail::BareNumber S>
    explicit Mat(S) RAUM_REFUSED("for the identity write Mat4f{}, and for zeros Mat4f::zero()");
    template <int Size>
        requires(Size != N)
    explicit Mat(const Mat<T, Size>&) RAUM_REFUSED("for another size, write to_mat3(m) or to_mat4(m)");
    template <detail::OneOf<Quat<T>> Rotation>
    explicit Mat(const Rotation&) RAUM_REFUSED("for a quaternion's matrix, write to_mat3(q) or to_mat4(q)");
    template <detail::BareNumber... Ss>
        requires(sizeof...(Ss) == std::size_t{N} * N)
    Mat(Ss...) RAUM_REFUSED("name the order: use from_columns, from_rows or from_array");
    template <detail::OneOf<Column>... Vs>
        requires(sizeof...(Vs) == N)
    Mat(const Vs&...) RAUM_REFUSED("name the order: use from_columns or from_rows");

    /// From two columns.
    RAUM_FAST static Mat from_columns(const Column& c0, const Column& c1) noexcept
        requires(N == 2)
    {
        return Mat(Listed{}, c0, c1);
    }
    /// From three columns.
    RAUM_FAST static Mat from_columns(const Column& c0, const Column& c1, const Column& c2) noexcept
        requires(N == 3)
    {
        return Mat(Listed{}, c0, c1, c2);
    }
    /// From four columns.
    RAUM_FAST static Mat from_columns(const Column& c0, const Column& c1, const Column& c2, const Column& c3) noexcept
        requires(N == 4)
    {
        return Mat(Listed{}, c0, c1, c2, c3);
    }

    /// From two rows, as written on paper.
    RAUM_FAST static Mat from_rows(const Column& r0, const Column& r1) noexcept
        requires(N == 2)
    {
        return transpose(from_columns(r0, r1));
    }
    /// From three rows, as written on paper.
    RAUM_FAST static Mat from_rows(const Column& r0, const Column& r1, const Column& r2) noexcept
        requires(N == 3)
    {
        return transpose(from_columns(r0, r1, r2));
    }
    /// From four rows, as written on paper.
    RAUM_FAST static Mat from_rows(const Column& r0, const Column& r1, const Column& r2, const Column& r3) noexcept
        requires(N == 4)
    {
        return transpose(from_columns(r0, r1, r2, r3));
    }

    /// Reads N x N elements, column by column.
    RAUM_FAST static Mat from_array(const T* values) noexcept {
        return detail::by_column<T, N>([&](std::ptrdiff_t c)
                                           RAUM_LAMBDA { return Column::from_array(values + N * c); });
    }

    /// Zero, except for this diagonal.
    RAUM_FAST static Mat from_diagonal(const Column& diagonal) noexcept {
        const T o(0);
        if constexpr (N == 2)
            return from_columns({diagonal.x, o}, {o, diagonal.y});
        else if constexpr (N == 3)
            return from_columns({diagonal.x, o, o}, {o, diagonal.y, o}, {o, o, diagonal.z});
        else
            return from_columns({diagonal.x, o, o, o}, {o, diagonal.y, o, o}, {o, o, diagonal.z, o},
                                {o, o, o, diagonal.w});
    }

    /// All zeros.
    RAUM_FAST static Mat zero() noexcept { return from_diagonal(Column::zero()); }

    /// The column at an index in [0, N).
    template <detail::Index Int>
    RAUM_FAST const Column& operator[](Int c) const noexcept {
        RAUM_ASSERT(static_cast<unsigned long long>(c) < N, "Mat: the column is out of range");
        return columns[c];
    }
    /// The column at an index in [0, N).
    template <detail::Index Int>
    RAUM_FAST Column& operator[](Int c) noexcept {
        return const_cast<Column&>(static_cast<const Mat&>(*this)[c]);
    }

    /// The element at row `r` and column `c`.
    template <detail::Index R, detail::Index C>
    RAUM_FAST const T& operator()(R r, C c) const noexcept {
        return (*this)[c][r];
    }
    /// The element at row `r` and column `c`.
    template <detail::Index R, detail::Index C>
    RAUM_FAST T& operator()(R r, C c) noexcept {
        return (*this)[c][r];
    }

    /// A copy of row `r`.
    template <detail::Index Int>
    RAUM_FAST Column row(Int r) const noexcept {
        if constexpr (N == 2)
            return {columns[0][r], columns[1][r]};
        else if constexpr (N == 3)
            return {columns[0][r], columns[1][r], columns[2][r]};
        else
            return {columns[0][r], columns[1][r], columns[2][r], columns[3][r]};
    }

    /// The N x N elements as an array, column by column.
    RAUM_FAST const T* data() const noexcept {
        return RAUM_CONSTANT_EVALUATED() ? &columns[0].x : reinterpret_cast<const T*>(this);
    }
    /// The N x N elements as an array, column by column.
    RAUM_FAST T* data() noexcept { return const_cast<T*>(static_cast<const Mat&>(*this).data()); }

private:
    struct Listed {};

    template <detail::OneOf<Column>... Columns>
    RAUM_INLINE constexpr explicit Mat(Listed /*tag*/, const Columns&... listed) noexcept : columns{listed...} {}
};

}  // namespace raum

namespace raum::inline RAUM_ISA {

/// Whether all elements are equal.
template <Real T, int N>
RAUM_FAST bool operator==(const Mat<T, N>& a, const Mat<T, N>& b) noexcept {
    for (int c = 0; c < N; ++c) {
        if (a[c] != b[c]) return false;
    }
    return true;
}

/// The sum, by element.
template <Real T, int N>
RAUM_FAST Mat<T, N> operator+(const Mat<T, N>& a, const Mat<T, N>& b) noexcept {
    return detail::by_column<T, N>([&](int c) RAUM_LAMBDA { return a[c] + b[c]; });
}

/// The difference, by element.
template <Real T, int N>
RAUM_FAST Mat<T, N> operator-(const Mat<T, N>& a, const Mat<T, N>& b) noexcept {
    return detail::by_column<T, N>([&](int c) RAUM_LAMBDA { return a[c] - b[c]; });
}

/// Negates every element.
template <Real T, int N>
RAUM_FAST Mat<T, N> operator-(const Mat<T, N>& m) noexcept {
    return detail::by_column<T, N>([&](int c) RAUM_LAMBDA { return -m[c]; });
}

/// Multiplies every element.
template <Real T, int N, detail::ScalarFor<T> S>
RAUM_FAST Mat<T, N> operator*(const Mat<T, N>& m, const S& s) noexcept {
    return detail::by_column<T, N>([&](int c) RAUM_LAMBDA { return m[c] * s; });
}

/// Multiplies every element.
template <Real T, int N, detail::ScalarFor<T> S>
RAUM_FAST Mat<T, N> operator*(const S& s, const Mat<T, N>& m) noexcept {
    return m * s;
}

/// Divides every element.
template <Real T, int N, detail::ScalarFor<T> S>
RAUM_FAST Mat<T, N> operator/(const Mat<T, N>& m, const S& s) noexcept {
    return detail::by_column<T, N>([&](int c) RAUM_LAMBDA { return m[c] / s; });
}

/// Adds, by element.
template <Real T, int N>
RAUM_INLINE constexpr Mat<T, N>& operator+=(Mat<T, N>& a, const Mat<T, N>& b) noexcept {
    return a = a + b;
}

/// Subtracts, by element.
template <Real T, int N>
RAUM_INLINE constexpr Mat<T, N>& operator-=(Mat<T, N>& a, const Mat<T, N>& b) noexcept {
    return a = a - b;
}

/// Multiplies every element.
template <Real T, int N, detail::ScalarFor<T> S>
RAUM_INLINE constexpr Mat<T, N>& operator*=(Mat<T, N>& m, const S& s) noexcept {
    return m = m * s;
}

/// Divides every element.
template <Real T, int N, detail::ScalarFor<T> S>
RAUM_INLINE constexpr Mat<T, N>& operator/=(Mat<T, N>& m, const S& s) noexcept {
    return m = m / s;
}

/// The sum of the diagonal.
template <Real T, int N>
RAUM_FAST T trace(const Mat<T, N>& m) noexcept {
    T sum = m(0, 0);
    for (int i = 1; i < N; ++i) sum = sum + m(i, i);
    return sum;
}

/// The matrix `a b^T`, which takes v to `a * dot(b, v)`.
template <Real T = float, int N = 3>
RAUM_FAST Mat<T, N> outer_product(const Vec<T, N>& a, const Vec<T, N>& b) noexcept {
    return detail::by_column<T, N>([&](int c) RAUM_LAMBDA { return a * b[c]; });
}

/// The matrix that takes u to `cross(v, u)`.
template <Real T = float>
RAUM_FAST Mat3<T> cross_matrix(const Vec3<T>& v) noexcept {
    return Mat3<T>::from_columns({T(0), v.z, -v.y}, {-v.z, T(0), v.x}, {v.y, -v.x, T(0)});
}

}  // namespace raum::inline RAUM_ISA
