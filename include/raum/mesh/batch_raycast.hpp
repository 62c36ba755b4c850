/// @file
/// A whole array of rays against a mesh, which may be `placed`.
#pragma once

#include <raum/batch/blocks.hpp>
#include <raum/mesh/placed_raycast.hpp>
#include <raum/mesh/ray_packets.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A ray where it lies, if it can be. The first loads of a walk would have to wait for a copy.
template <Stream In>
RAUM_INLINE decltype(auto) ray_in(const In& in, std::size_t i) noexcept {
    if constexpr (is_dense<In>)
        return *reinterpret_cast<const Rayf*>(in.at(i));
    else
        return in.get(i);
}

/// Casts the rays from `first` on, one for each of `K`, if they run side by side. Otherwise it does nothing.
template <MeshPlace Place, Stream In, Stream Out, std::size_t... K>
bool try_cast_packet(const Place& place, const In& in, const Out& out, std::size_t first, float t_max,
                     std::index_sequence<K...> /*lanes*/) noexcept {
    const Rayf rays[] = {inner_ray_on(place, in.get(first + K))...};
    IndexedHit hits[packet_size];
    LeafCandidates found[] = {{*place.tree, rays[K], t_max, hits[K]}...};
    bool is_cast = false;  // NOLINT(misc-const-correctness): the kernel writes to it
    MeshRungs::run_at(active_level(), RayPacketKernel{}, &rays[0], &found[0], &is_cast);
    if (!is_cast) return false;
    for (LeafCandidates& one : found) {
        if (one.count != 0) one.settle();
    }
    for (std::size_t k = 0; k < packet_size; ++k) out.set(first + k, outer_hit_on(place, hits[k], in.get(first + k)));
    return true;
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::batch::inline RAUM_ISA {

/// Writes `raycast(ray, mesh, t_max)` for each of an array of `Rayf` to an array of `IndexedHit`. It is quickest if
/// neighbours in the array run side by side, as a camera's rays do. If the sizes differ, it prints the cause and
/// aborts.
template <detail::ArrayOf<Rayf> Rays, detail::AnyMesh M, detail::OutputOf<IndexedHit> Hits,
          detail::ScalarFor<float> Limit = float>
void raycast(const Rays& rays, const M& mesh, Hits&& hits, const Limit& t_max = detail::unlimited<float>) noexcept {
    const auto in = detail::stream_of<Rayf>(rays);
    const auto out = detail::stream_of<IndexedHit>(hits);
    detail::check_fit("batch::raycast", out, in);
    const auto place = detail::placement_of(mesh);
    const auto end = static_cast<float>(t_max);
    constexpr std::make_index_sequence<detail::packet_size> lanes;
    for (std::size_t first = 0; first < in.size; first += detail::packet_size) {
        const std::size_t count = component_min(in.size - first, detail::packet_size);
        if (count == detail::packet_size && place.has_own_space() &&
            detail::run_alike(detail::ray_in(in, first), detail::ray_in(in, first + count - 1)) &&
            detail::try_cast_packet(place, in, out, first, end, lanes))
            continue;
        for (std::size_t i = first; i < first + count; ++i) out.set(i, raum::raycast(detail::ray_in(in, i), mesh, end));
    }
}

}  // namespace raum::batch::inline RAUM_ISA
