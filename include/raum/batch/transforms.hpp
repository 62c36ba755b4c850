/// @file
/// Multiplying whole arrays of transforms.
#pragma once

#include <raum/batch/affine_product.hpp>
#include <raum/batch/blocks.hpp>
#include <raum/transform/compose.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Each quad of a register computes one column of the product, so nothing is transposed.
struct Mat4ProductKernel {
    template <QuadSet Isa, InOnePiece Out, InOnePiece A, InOnePiece B>
    RAUM_INLINE void operator()(Isa /*set*/, std::size_t count, Out out, A a, B b) const noexcept {
        using Q = QuadOn<Isa>;
        for (std::size_t i = 0; i < count; ++i) {
            const float* const p = a.floats_at(i);
            const QuadColumns<Q> left{
                {Isa::splat_quad(p)}, {Isa::splat_quad(p + 4)}, {Isa::splat_quad(p + 8)}, {Isa::splat_quad(p + 12)}};
            constexpr int parts = 16 / Isa::width;
            Q product[parts];
            unrolled<parts>([&](int k)
                                RAUM_LAMBDA { product[k] = left.times(Q::load_at(b.floats_at(i) + k * Isa::width)); });
            unrolled<parts>([&](int k) RAUM_LAMBDA { product[k].store_at(out.floats_at(i) + k * Isa::width); });
        }
    }
};

/// Each quad of a register computes one product.
struct QuatProductKernel {
    template <Stream Out, Stream A, Stream B>
    RAUM_INLINE void operator()(OneLane /*set*/, const Blocks& blocks, Out out, A left, B right) const noexcept {
        blocks.each<OneLane>([&](std::size_t i, unsigned) RAUM_LAMBDA {
            out.template store<OneLane>(i, left.template load<OneLane>(i) * right.template load<OneLane>(i));
        });
    }

    template <QuadSet Isa, Stream Out, Stream A, Stream B>
    RAUM_INLINE void operator()(Isa /*set*/, const Blocks& blocks, Out out, A left, B right) const noexcept {
        blocks.each<Isa>([&](std::size_t i, unsigned) RAUM_LAMBDA {
            QuadOn<Isa> a[4];
            QuadOn<Isa> b[4];
            load_item_quads(left, i, a);
            load_item_quads(right, i, b);
            unrolled<4>([&](int r) RAUM_LAMBDA { a[r] = pinned(hamilton_product(a[r], b[r])); });
            store_item_quads(out, i, a);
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
        detail::QuadRungs::run_at(detail::active_level(), Kernel{}, result.size, result, left, right);
    } else if constexpr (detail::is_same<Item, Quatf> && detail::InOnePiece<decltype(result)>) {
        detail::write_blocks("batch::multiply", detail::QuatProductKernel{}, result, left, right);
    } else {
        detail::write_each(
            "batch::multiply", [](const auto& x, const auto& y) RAUM_LAMBDA { return x * y; }, result, left, right);
    }
}

}  // namespace raum::batch::inline RAUM_ISA
