/// @file
/// A whole array of rays against a mesh, which may be `placed`.
#pragma once

#include <raum/batch/blocks.hpp>
#include <raum/mesh/placed_raycast.hpp>
#include <raum/mesh/ray_packets.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Casts the rays from `first` on, one for each of `K`.
template <MeshPlace Place, Stream In, Stream Out, std::size_t... K>
void cast_packet(const Place& place, const In& in, const Out& out, std::size_t first, float t_max,
                 std::index_sequence<K...> /*lanes*/) noexcept {
    Rayf rays[packet_size];
    for (std::size_t k = 0; k < packet_size; ++k) rays[k] = inner_ray_on(place, in.get(first + k));
    IndexedHit hits[packet_size]{};
    LeafCandidates found[] = {{*place.tree, rays[K], t_max, hits[K]}...};
    MeshRungs::run_at(active_level(), RayPacketKernel{}, &rays[0], &found[0]);
    for (std::size_t k = 0; k < packet_size; ++k) {
        if (found[k].count != 0) found[k].settle();
    }
    for (std::size_t k = 0; k < packet_size; ++k) out.set(first + k, outer_hit_on(place, hits[k], in.get(first + k)));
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
    std::size_t i = 0;
    for (; place.has_own_space() && i + detail::packet_size <= in.size; i += detail::packet_size)
        detail::cast_packet(place, in, out, i, end, std::make_index_sequence<detail::packet_size>{});
    for (; i < in.size; ++i) out.set(i, raum::raycast(in.get(i), mesh, end));
}

}  // namespace raum::batch::inline RAUM_ISA
