/// @file
/// One transform, applied to a whole array.
#pragma once

#include <raum/batch/blocks.hpp>
#include <raum/transform/apply.hpp>

namespace raum::detail::inline RAUM_ISA {

/// One row of a matrix times (x, y, z, 1) or, unless it `Translates`, times (x, y, z, 0).
template <bool Translates, Real P>
RAUM_INLINE P row_times(const Vec4<P>& row, const P& x, const P& y, const P& z) noexcept {
    return mul_add(row.x, x, mul_add(row.y, y, Translates ? mul_add(row.z, z, row.w) : row.z * z));
}

template <bool Translates, Real P>
RAUM_INLINE Vec3<P> affine_times(const Affine3<P>& m, const Vec3<P>& v) noexcept {
    Vec3<P> result;
    unrolled<3>([&](int r) RAUM_LAMBDA {
        result[r] = row_times<Translates>(Vec4<P>{m.linear.row(r), m.origin[r]}, v.x, v.y, v.z);
    });
    return result;
}

template <int Width, int Part, int Field>
inline constexpr LaneMap field_of_own_item =
    LaneMap::by([](int lane) { return (Width * Part + lane) / 3 * 3 + Field; });

/// For each float of register `Part` of a block of `Vec3f`, one field of the vector that it belongs to.
template <QuadSet Isa, int Part, int Field>
RAUM_INLINE PackOn<Isa> tripled_field(const float* p) noexcept {
    if constexpr (WideSet<Isa>) {
        // Without the fences, g++ loads again for each use.
        const QuadOn<Isa> row[] = {{Isa::fenced(Isa::load(p))},
                                   {Isa::fenced(Isa::load(p + Isa::width))},
                                   {Isa::fenced(Isa::load(p + 2 * std::size_t{Isa::width}))}};
        return as_pack(permute<field_of_own_item<Isa::width, Part, Field>>(blend_in_step<3, Field>(row)));
    } else {
        constexpr int second = Part == 2 ? 3 : 0;
        constexpr int third = Part == 0 ? 0 : 3;
        return shuffle<0, second, third, 3>(PackOn<Isa>::load(p + 3 * std::size_t{Part} + Field));
    }
}

template <bool Translates>
struct AffineKernel {
    Affine3f matrix;

    template <InstructionSet Isa, Stream Out, Stream In>
    RAUM_INLINE void operator()(Isa /*set*/, const Blocks& blocks, Out out, In in) const noexcept {
        using P = PackOn<Isa>;
        const Affine3<P> m = in_all_lanes<Isa>(matrix);
        if constexpr (is_dense<Out> && is_dense<In>) {
            // Each lane computes one float of the output where it lies, with the row of the matrix that goes with it.
            static constexpr float row_numbers[] = {0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2};
            Vec4<P> rows[3];
            unrolled<3>([&](int part) RAUM_LAMBDA {
                const P r = P::load(row_numbers + part * Isa::width % 3);
                const auto pick = [&](const Vec3<P>& c)
                                      RAUM_LAMBDA { return select(r == 0, c.x, select(r == 1, c.y, c.z)); };
                rows[part] = {pick(m.linear[0]), pick(m.linear[1]), pick(m.linear[2]), pick(m.origin)};
            });
            blocks.each<Isa>([&](std::size_t i, unsigned) RAUM_LAMBDA {
                const float* from = in.floats_at(i);
                P parts[3];
                unrolled<3>([&](auto part) RAUM_LAMBDA {
                    constexpr int k = decltype(part)::value;
                    parts[k] = row_times<Translates>(rows[k], tripled_field<Isa, k, 0>(from),
                                                     tripled_field<Isa, k, 1>(from), tripled_field<Isa, k, 2>(from));
                });
                unrolled<3>([&](int part) RAUM_LAMBDA { parts[part].store(out.floats_at(i) + part * Isa::width); });
            });
        } else if constexpr (InOnePiece<Out> && InOnePiece<In>) {
            // With gaps between the vectors, transposing costs more than it gains.
            using Q = OneQuadOn<Isa>;
            const auto c = QuadBasis<Q>::of(matrix.linear);
            const Q origin = Q::make(matrix.origin.x, matrix.origin.y, matrix.origin.z);
            blocks.each<Isa>([&](std::size_t i, unsigned) RAUM_LAMBDA {
                const char* from = in.at(i);
                char* to = out.at(i);
                unrolled<Isa::width>([&](int /*lane*/) RAUM_LAMBDA {
                    const Q z = splat_from<Q>(from + 8);
                    const Q last = Translates ? c.c2.times_plus(z, origin) : c.c2 * z;
                    store_quads<3>(
                        to, 0, c.c0.times_plus(splat_from<Q>(from), c.c1.times_plus(splat_from<Q>(from + 4), last)));
                    from += in.step;
                    to += out.step;
                });
            });
        } else {
            blocks.each<Isa>([&](std::size_t i, unsigned) RAUM_LAMBDA {
                out.template store<Isa>(i, affine_times<Translates>(m, in.template load<Isa>(i)));
            });
        }
    }
};

template <bool Translates, Stream Out, Stream In>
RAUM_INLINE void write_mapped(const char* function, const Affine3f& m, const Out& out, const In& in) noexcept {
    // One vector at a time gains nothing from AVX-512.
    constexpr bool singly = InOnePiece<Out> && InOnePiece<In> && !(is_dense<Out> && is_dense<In>);
    write_blocks<Rungs<singly ? Level::avx2 : Level::avx512, Plain<float>>>(function, AffineKernel<Translates>{m}, out,
                                                                            in);
}

struct ProjectKernel {
    Mat4f matrix;

    template <InstructionSet Isa, Stream Out, Stream In>
    RAUM_INLINE void operator()(Isa /*set*/, const Blocks& blocks, Out out, In in) const noexcept {
        using P = PackOn<Isa>;
        Vec4<P> rows[4];
        unrolled<16>([&](int k) RAUM_LAMBDA { rows[k % 4][k / 4] = matrix.data()[k]; });
        blocks.each<Isa>([&](std::size_t i, unsigned) RAUM_LAMBDA {
            auto p = in.template load<Isa>(i);
            P clip[4];
            unrolled<4>([&](int r) RAUM_LAMBDA { clip[r] = row_times<true>(rows[r], p.x, p.y, p.z); });
            unrolled<3>([&](int r) RAUM_LAMBDA { p[r] = clip[r] / clip[3]; });
            out.template store<Isa>(i, p);
        });
    }
};

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::batch::inline RAUM_ISA {

/// `transform_point` of each `Vec3f`, by a 3D transform of any type.
template <detail::TransformOf<float, 3> X, detail::ArrayOf<Vec3f> In, detail::OutputOf<Vec3f> Out>
void transform_points(const X& x, const In& in, Out&& out) noexcept {
    detail::write_mapped<true>("batch::transform_points", raum::to_affine3(x), detail::stream_of<Vec3f>(out),
                               detail::stream_of<Vec3f>(in));
}

/// `transform_vector` of each `Vec3f`, by a 3D transform of any type.
template <detail::TransformOf<float, 3> X, detail::ArrayOf<Vec3f> In, detail::OutputOf<Vec3f> Out>
void transform_vectors(const X& x, const In& in, Out&& out) noexcept {
    detail::write_mapped<false>("batch::transform_vectors", raum::to_affine3(x), detail::stream_of<Vec3f>(out),
                                detail::stream_of<Vec3f>(in));
}

/// `project_point` of each `Vec3f`.
template <detail::ArrayOf<Vec3f> In, detail::OutputOf<Vec3f> Out>
void project_points(const Mat4f& m, const In& in, Out&& out) noexcept {
    detail::write_blocks<detail::QuadRungs>("batch::project_points", detail::ProjectKernel{m},
                                            detail::stream_of<Vec3f>(out), detail::stream_of<Vec3f>(in));
}

}  // namespace raum::batch::inline RAUM_ISA
