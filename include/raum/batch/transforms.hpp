/// @file
/// Multiplying whole arrays of transforms.
#pragma once

#include <raum/batch/blocks.hpp>
#include <raum/transform/compose.hpp>
#include <raum/wide/twelves.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Each quad of a pack computes one column of the product, so nothing is transposed.
struct Mat4ProductKernel {
    template <Backend I, InOnePiece Out, InOnePiece A, InOnePiece B>
    RAUM_INLINE void operator()(I /*backend*/, std::size_t count, Out out, A a, B b) const noexcept {
        using P = PackOn<I>;
        using M = Moves<I>;
        for (std::size_t i = 0; i < count; ++i) {
            P c[4];
            unrolled<4>([&](int k) RAUM_LAMBDA { c[k] = Lanes<P>::of(I::splat_quad(a.floats_at(i) + 4 * k)); });
            unrolled<16 / I::width>([&](int part) RAUM_LAMBDA {
                const P v = P::load(b.floats_at(i) + part * I::width);
                const P front =
                    mul_add(c[1], M::template shuffle<1, 1, 1, 1>(v), c[0] * M::template shuffle<0, 0, 0, 0>(v));
                const P back =
                    mul_add(c[3], M::template shuffle<3, 3, 3, 3>(v), c[2] * M::template shuffle<2, 2, 2, 2>(v));
                (front + back).store(out.floats_at(i) + part * I::width);
            });
        }
    }
};

/// Each lane computes one float of the product where it lies.
struct AffineProductKernel {
    template <Backend I, InOnePiece Out, InOnePiece A, InOnePiece B>
    RAUM_INLINE void operator()(I /*backend*/, std::size_t count, Out out, A a, B b) const noexcept {
        using P = PackOn<I>;
        using M = Moves<I>;
        using T = Twelves<I>;
        static constexpr float columns[16] = {0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3};
        constexpr int last = T::part_count - 1;
        const auto is_origin = P::load(columns + T::start_near(12)) == 3;
        for (std::size_t i = 0; i < count; ++i) {
            P parts[T::part_count];
            parts[last] = select(is_origin, T::load_last(a.floats_at(i)), P(0));
            unrolled<T::part_count>([&](auto which) RAUM_LAMBDA {
                constexpr int part = decltype(which)::value;
                unrolled<3>([&](auto term) RAUM_LAMBDA {
                    constexpr int k = decltype(term)::value;
                    const P left = T::template pick<part, in_column<k>>(a.floats_at(i));
                    const P right = T::template pick<part, in_row<k>>(b.floats_at(i));
                    if constexpr (k == 0 && part != last)
                        parts[part] = left * right;
                    else
                        parts[part] = M::pinned(mul_add(left, right, parts[part]));
                });
            });
            T::store(out.floats_at(i), parts);
        }
    }

private:
    template <int Column>
    static constexpr int in_column(int element) noexcept {
        return 3 * Column + element % 3;
    }
    template <int Row>
    static constexpr int in_row(int element) noexcept {
        return element / 3 * 3 + Row;
    }
};

/// Each quad of a pack computes one product.
struct QuatProductKernel {
    template <Backend I, Stream Out, Stream A, Stream B>
    RAUM_INLINE void operator()(I /*backend*/, const Blocks& blocks, Out out, A left, B right) const noexcept {
        using P = PackOn<I>;
        using M = Moves<I>;
        static constexpr std::uint32_t signs[] = {0, 0, 0, sign_bit<float>};
        const auto flip_w = I::splat_quad(signs);
        blocks.each<I>([&](std::size_t i, unsigned) RAUM_LAMBDA {
            P a[4];
            P b[4];
            load_fours<I>(left, i, a);
            load_fours<I>(right, i, b);
            unrolled<4>([&](int r) RAUM_LAMBDA {
                const P same_sign = a[r] * M::template shuffle<3, 3, 3, 3>(b[r]) -
                                    M::template shuffle<2, 0, 1, 0>(a[r]) * M::template shuffle<1, 2, 0, 0>(b[r]);
                const P negative_in_w =
                    mul_add(M::template shuffle<1, 2, 0, 2>(a[r]), M::template shuffle<2, 0, 1, 2>(b[r]),
                            M::template shuffle<3, 3, 3, 1>(a[r]) * M::template shuffle<0, 1, 2, 1>(b[r]));
                a[r] = M::pinned(same_sign + Lanes<P>::of(I::bit_xor(Lanes<P>::in(negative_in_w), flip_w)));
            });
            store_fours<I>(out, i, a);
        });
    }
};

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::batch::inline RAUM_ISA {

/// `a * b` for each pair of `Mat4f`, `Affine3f`, `Quatf` or `Posef`. Either input may be one value.
template <class A, class B, class Out,
          class Item = typename detail::SharedItem<A, B, Out>::template Among<Mat4f, Affine3f, Quatf, Posef>>
    requires detail::OutputOf<Out, Item>
void multiply(const A& a, const B& b, Out&& out) noexcept {
    const auto left = detail::stream_of<Item>(a);
    const auto right = detail::stream_of<Item>(b);
    const auto result = detail::stream_of<Item>(out);
    if constexpr (detail::OneOf<Item, Mat4f, Affine3f> && detail::InOnePiece<decltype(left)> &&
                  detail::InOnePiece<decltype(right)> && detail::InOnePiece<decltype(result)>) {
        detail::check_fit("batch::multiply", result, left);
        detail::check_fit("batch::multiply", result, right);
        using Kernel =
            std::conditional_t<detail::is_same<Item, Mat4f>, detail::Mat4ProductKernel, detail::AffineProductKernel>;
        detail::run_at(detail::active_level(), Kernel{}, result.size, result, left, right);
    } else if constexpr (detail::is_same<Item, Quatf> && detail::InOnePiece<decltype(result)>) {
        detail::write_blocks("batch::multiply", detail::QuatProductKernel{}, result, left, right);
    } else {
        detail::write_each(
            "batch::multiply", [](const auto& x, const auto& y) RAUM_LAMBDA { return x * y; }, result, left, right);
    }
}

}  // namespace raum::batch::inline RAUM_ISA
