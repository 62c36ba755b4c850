// A mesh in Embree: robust mode, the default build quality, one thread.
#pragma once

#include "mesh/scenes.hpp"

#include <memory>
#include <span>

struct RTCSceneTy;

namespace bench::mesh {

class EmbreeMesh {
public:
    /// It shares the scene's arrays. Throws std::runtime_error if Embree reports an error.
    explicit EmbreeMesh(const Scene& scene);

    /// Writes each ray's t, or -1.
    void nearest_hits(std::span<const raum::Rayf> rays, float* out) const;
    /// The same, in packets of eight, with and without the hint that they are coherent. There must be whole packets.
    void coherent_packets(std::span<const raum::Rayf> rays, float* out) const { packets(rays, out, true); }
    void incoherent_packets(std::span<const raum::Rayf> rays, float* out) const { packets(rays, out, false); }
    /// Writes 1 for each ray that hits, or 0.
    void any_hits(std::span<const raum::Rayf> rays, float* out) const;

private:
    void packets(std::span<const raum::Rayf> rays, float* out, bool coherent) const;

    std::unique_ptr<RTCSceneTy, void (*)(RTCSceneTy*)> scene_;
};

}  // namespace bench::mesh
