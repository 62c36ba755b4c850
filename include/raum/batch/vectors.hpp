/// @file
/// Unit vectors, products and bounds of whole arrays.
#pragma once

#include <raum/batch/blocks.hpp>
#include <raum/geometry/aabb.hpp>
#include <raum/transform/quat.hpp>

namespace raum::detail::inline RAUM_ISA {

template <int N, InstructionSet Isa>
RAUM_INLINE Pack<float, N, Isa> inverse_sqrt(const Pack<float, N, Isa>& x) noexcept {
    using P = Pack<float, N, Isa>;
    if constexpr (!deterministic && EstimatesInverseSqrt<Isa>) {
        // One step of Newton's method leaves less error than a division would.
        const P guess = Lanes<P>::of(Isa::estimate_inverse_sqrt(Lanes<P>::in(x)));
        return mul_add(mul_add(x * guess, guess, P(-1)), guess * -0.5f, guess);
    } else {
        return 1 / rounded(sqrt(x));
    }
}

template <Real P, int N>
RAUM_INLINE P chained_dot(const Vec<P, N>& a, const Vec<P, N>& b) noexcept {
    P sum = a.x * b.x;
    unrolled<N, 1>([&](int i) RAUM_LAMBDA { sum = mul_add(a[i], b[i], sum); });
    return sum;
}

/// `is_safe_square` in every lane.
template <Real P>
RAUM_INLINE bool are_safe_squares(const P& squares) noexcept {
    if constexpr (P::width == 1)
        return is_safe_square(squares[0]);
    else
        return all_of(is_safe_square(squares));
}

/// Like `normalize_or`, with one division for all components.
template <Real P, int N>
RAUM_INLINE Vec<P, N> unit_or(const Vec<P, N>& v, const Vec<P, N>& fallback) noexcept {
    const P square = chained_dot(v, v);
    if (RAUM_LIKELY(are_safe_squares(square))) return v * inverse_sqrt(square);
    const Vec<P, N> along = select(is_safe_square(square), v, rescaled(v));
    const P new_square = chained_dot(along, along);
    const auto is_zero = new_square == P(0);
    return select(is_zero, fallback, along * inverse_sqrt(select(is_zero, P(1), new_square)));
}

template <Real P>
RAUM_INLINE Quat<P> unit_or_identity(const Quat<P>& q) noexcept {
    return Quat<P>::from_xyzw(unit_or(q.xyzw(), Vec4<P>::unit_w()));
}

/// For each float of register `Part` of a block of `Vec3f`, the number of its vector.
template <int Width, int Part>
inline constexpr LaneMap own_item = LaneMap::by([](int lane) { return (Width * Part + lane) / 3; });

struct NormalizeKernel {
    template <InstructionSet Isa, Stream Out, Stream In>
    RAUM_INLINE void operator()(Isa /*set*/, const Blocks& blocks, Out out, In in) const noexcept {
        using P = PackOn<Isa>;
        const auto any_size = [&](std::size_t i, unsigned) RAUM_LAMBDA {
            const auto v = in.template load<Isa>(i);
            if constexpr (is_same<typename In::Item, Quatf>)
                out.template store<Isa>(i, unit_or_identity(v));
            else
                out.template store<Isa>(i, unit_or(v, v.zero()));
        };
        if constexpr (is_same<Out, Rows<Vec3f, true>> && is_dense<In> && QuadSet<Isa>) {
            // Only the lengths need the fields apart. The factors are brought to the layout of the array.
            const auto square_of = [&](std::size_t i) RAUM_LAMBDA {
                const auto v = in.template load<Isa>(i);
                return chained_dot(v, v);
            };
            blocks.each_in_two_steps<Isa>(square_of, [&](std::size_t i, unsigned lanes, const P& square) RAUM_LAMBDA {
                if (!RAUM_LIKELY(are_safe_squares(square))) return any_size(i, lanes);
                const P factor = inverse_sqrt(square);
                unrolled<3>([&](auto part) RAUM_LAMBDA {
                    const P factors = as_pack(permute<own_item<Isa::width, decltype(part)::value>>(as_quads(factor)));
                    (P::load(in.floats_at(i) + part * Isa::width) * factors)
                        .store(out.floats_at(i) + part * Isa::width);
                });
            });
        } else {
            blocks.each<Isa>(any_size);
        }
    }
};

struct BoundsKernel {
    Aabbf* box;

    template <InstructionSet Isa, Stream In>
    RAUM_INLINE void operator()(Isa /*set*/, const Blocks& blocks, In in) const noexcept {
        Aabb<PackOn<Isa>> lanes = in_all_lanes<Isa>(*box);
        blocks.each<Isa>([&](std::size_t i, unsigned) RAUM_LAMBDA {
            const auto p = in.template load<Isa>(i);
            lanes.min = component_min(lanes.min, p);
            lanes.max = component_max(lanes.max, p);
        });
        for (int lane = 0; lane < Isa::width; ++lane) {
            const Aabbf part = read_lane(lanes, lane);
            *box = {component_min(box->min, part.min), component_max(box->max, part.max)};
        }
    }
};

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::batch::inline RAUM_ISA {

/// `normalize` of each `Vec2f`, `Vec3f`, `Vec4f` or `Quatf`, at every magnitude, within 4 ulp.
template <class In, class Out,
          class Item = typename detail::SharedItem<In, Out>::template Among<Vec3f, Vec4f, Quatf, Vec2f>>
    requires(detail::ArrayOf<In, Item> && detail::OutputOf<Out, Item>)
void normalize(const In& in, Out&& out) noexcept {
    detail::write_blocks("batch::normalize", detail::NormalizeKernel{}, detail::stream_of<Item>(out),
                         detail::stream_of<Item>(in));
}

/// `dot` of each pair of `Vec2f`, `Vec3f` or `Vec4f`, as floats. Either input may be one vector.
template <class A, class B, detail::OutputOf<float> Out,
          class Item = typename detail::SharedItem<A, B>::template Among<Vec3f, Vec4f, Vec2f>>
    requires(!detail::is_same<Item, void>)
void dot(const A& a, const B& b, Out&& out) noexcept {
    const auto each = [](const auto& u, const auto& v) RAUM_LAMBDA { return detail::chained_dot(u, v); };
    detail::write_each("batch::dot", each, detail::stream_of<float>(out), detail::stream_of<Item>(a),
                       detail::stream_of<Item>(b));
}

/// `cross` of each pair of `Vec3f`. Either input may be one vector.
template <detail::ArrayOrOne<Vec3f> A, detail::ArrayOrOne<Vec3f> B, detail::OutputOf<Vec3f> Out>
void cross(const A& a, const B& b, Out&& out) noexcept {
    const auto each = [](const auto& u, const auto& v) RAUM_LAMBDA { return raum::cross(u, v); };
    detail::write_each("batch::cross", each, detail::stream_of<Vec3f>(out), detail::stream_of<Vec3f>(a),
                       detail::stream_of<Vec3f>(b));
}

/// The least box that holds some `Vec3f`. None gives `empty()`, and coordinates that are NaN are left out.
template <detail::ArrayOf<Vec3f> Points>
[[nodiscard]] Aabbf bounds_of(const Points& points) noexcept {
    Aabbf box = Aabbf::empty();
    detail::read_blocks(detail::BoundsKernel{&box}, detail::stream_of<Vec3f>(points));
    return {box.min + 0, box.max + 0};  // Whether -0 or 0 came first depends on the width.
}

}  // namespace raum::batch::inline RAUM_ISA
