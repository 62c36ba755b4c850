/// @file
/// The product of two 3×4 matrices in registers without padding: x y z x | y z x y | z x y z.
///
/// Every element adds the term of the third column last, as the product by components does.
#pragma once

#include <raum/simd/octet.hpp>

namespace raum::detail::inline RAUM_ISA {

/// `last` plus the origin of `a`, which is its last three lanes. The first gets -0, which keeps even the sign of a
/// zero.
template <Quad Q>
RAUM_INLINE Q plus_origin(const Q& last, const Q& a) noexcept {
    return last + a.with_x(-typename Q::Scalar(0));
}

template <Quad Q, Real T = typename Q::Scalar>
[[nodiscard]] RAUM_INLINE Affine3<T> affine_product(const Affine3<T>& first, const Affine3<T>& second) noexcept {
    struct Thirds {
        Q front, middle, back;
    };
    const auto thirds_of = [](const Affine3<T>& m) RAUM_LAMBDA {
        const auto& [x, y, z] = m.linear.columns;
        return Thirds{Q::make(x.x, x.y, x.z, y.x), Q::make(y.y, y.z, z.x, z.y),
                      Q::make(z.z, m.origin.x, m.origin.y, m.origin.z)};
    };
    const Thirds a = thirds_of(first);
    const Thirds b = thirds_of(second);

    // The comments count elements in the order of storage.
    const Q a_y = shuffle<0, 3, 0, 1>(a.front, a.middle);   // 0 3 4 5
    const Q a_z = shuffle<2, 3, 0, 0>(a.middle, a.back);    // 6 7 8 8
    const Q left = shuffle<0, 2, 0, 1>(b.front, b.middle);  // 0 2 4 5
    const Q right = shuffle<2, 3, 1, 2>(b.middle, b.back);  // 6 7 9 10

    Q front = a.front * shuffle<0, 0, 0, 2>(left);
    front = shuffle<1, 2, 3, 0>(a_y).times_plus(shuffle<1, 1, 1, 3>(b.front), front);
    front = shuffle<0, 1, 2, 0>(a_z).times_plus(shuffle<1, 1, 1, 3>(left), front);

    Q middle = shuffle<1, 2, 0, 1>(a.front) * shuffle<3, 3, 2, 2>(b.front, b.middle);
    middle = shuffle<2, 3, 1, 2>(a_y).times_plus(shuffle<0, 0, 3, 3>(b.middle), middle);
    middle = shuffle<1, 2, 0, 1>(a_z).times_plus(shuffle<1, 1, 0, 0>(b.middle, b.back), middle);

    Q back = shuffle<2, 0, 1, 2>(a.front) * shuffle<0, 2, 2, 2>(right);
    back = shuffle<3, 1, 2, 3>(a_y).times_plus(shuffle<1, 3, 3, 3>(right), back);
    back = shuffle<2, 0, 1, 2>(a_z).times_plus(shuffle<0, 3, 3, 3>(b.back), back);

    Affine3<T> product;
    front.store_at(product.data());
    middle.store_at(product.data() + 4);
    plus_origin(back, a.back).store_at(product.data() + 8);
    return product;
}

/// The same, with the first eight elements in one register.
template <OneOf<Octet> O, Real T>
[[nodiscard]] RAUM_INLINE Affine3<T> affine_product(const Affine3<T>& first, const Affine3<T>& second) noexcept {
    using Q = typename O::Half;
    const auto front_of = [](const Affine3<T>& m) RAUM_LAMBDA {
        const auto& [x, y, z] = m.linear.columns;
        return O::make(x.x, x.y, x.z, y.x, y.y, y.z, z.x, z.y);
    };
    const O a = front_of(first);
    const O b = front_of(second);
    const Q a_back = Q::make(first.linear[2].z, first.origin.x, first.origin.y, first.origin.z);
    const Q b_back = Q::make(second.linear[2].z, second.origin.x, second.origin.y, second.origin.z);

    // The ninth element takes the place of the first where it is needed.
    const O a_x = a.template permute<0, 1, 2, 0, 1, 2, 0, 1>();
    const O a_y = a.template permute<3, 4, 5, 3, 4, 5, 3, 4>();
    const O a_z = a.with_first_of(a_back).template permute<6, 7, 0, 6, 7, 0, 6, 7>();
    O front = a_x * b.template permute<0, 0, 0, 3, 3, 3, 6, 6>();
    front = a_y.times_plus(b.template permute<1, 1, 1, 4, 4, 4, 7, 7>(), front);
    front = a_z.times_plus(b.with_first_of(b_back).template permute<2, 2, 2, 5, 5, 5, 0, 0>(), front);

    const Q right = shuffle<2, 3, 1, 2>(b.template half<1>(), b_back);
    Q back = shuffle<2, 0, 1, 2>(a_x.template half<0>()) * shuffle<0, 2, 2, 2>(right);
    back = shuffle<2, 0, 1, 2>(a_y.template half<0>()).times_plus(shuffle<1, 3, 3, 3>(right), back);
    back = shuffle<2, 0, 1, 2>(a_z.template half<0>()).times_plus(shuffle<0, 3, 3, 3>(b_back), back);

    Affine3<T> product;
    front.store_at(product.data());
    plus_origin(back, a_back).store_at(product.data() + 8);
    return product;
}

}  // namespace raum::detail::inline RAUM_ISA
