#include "mesh/with_embree.hpp"

#if RAUM_BENCH_EMBREE == 3
#include <embree3/rtcore.h>
#else
#include <embree4/rtcore.h>
#endif

#include <limits>
#include <stdexcept>
#include <string>

namespace bench::mesh {
namespace {

RTCDevice device() {
    static const std::unique_ptr<RTCDeviceTy, void (*)(RTCDevice)> only(rtcNewDevice("threads=1"), rtcReleaseDevice);
    if (!only) throw std::runtime_error("Embree cannot start: error " + std::to_string(rtcGetDeviceError(nullptr)));
    return only.get();
}

/// Embree 3 needs a context for each query, and Embree 4 does not.
class Caster {
public:
#if RAUM_BENCH_EMBREE == 3
    explicit Caster(RTCScene scene) : scene_(scene) { rtcInitIntersectContext(&context_); }
    void intersect(RTCRayHit& query) { rtcIntersect1(scene_, &context_, &query); }
    void occlude(RTCRay& ray) { rtcOccluded1(scene_, &context_, &ray); }
    void intersect(const int* valid, RTCRayHit8& query, bool coherent) {
        context_.flags = coherent ? RTC_INTERSECT_CONTEXT_FLAG_COHERENT : RTC_INTERSECT_CONTEXT_FLAG_INCOHERENT;
        rtcIntersect8(valid, scene_, &context_, &query);
    }

private:
    RTCIntersectContext context_{};
#else
    explicit Caster(RTCScene scene) : scene_(scene) {}
    void intersect(RTCRayHit& query) { rtcIntersect1(scene_, &query); }
    void occlude(RTCRay& ray) { rtcOccluded1(scene_, &ray); }
    void intersect(const int* valid, RTCRayHit8& query, bool coherent) {
        RTCIntersectArguments arguments;
        rtcInitIntersectArguments(&arguments);
        arguments.flags = coherent ? RTC_RAY_QUERY_FLAG_COHERENT : RTC_RAY_QUERY_FLAG_INCOHERENT;
        rtcIntersect8(valid, scene_, &query, &arguments);
    }

private:
#endif
    RTCScene scene_;
};

RTCRay to_embree(const raum::Rayf& ray) {
    const auto& [o, d] = ray;
    return {o.x, o.y, o.z, 0, d.x, d.y, d.z, 0, std::numeric_limits<float>::infinity(), ~0U, 0, 0};
}

}  // namespace

EmbreeMesh::EmbreeMesh(const Scene& scene) : scene_(rtcNewScene(device()), rtcReleaseScene) {
    rtcSetSceneFlags(scene_.get(), RTC_SCENE_FLAG_ROBUST);
    RTCGeometry geometry = rtcNewGeometry(device(), RTC_GEOMETRY_TYPE_TRIANGLE);
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, scene.vertices.data(), 0,
                               sizeof(raum::Vec3f), scene.vertices.size() - 1);
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, scene.indices.data(), 0,
                               sizeof(raum::Vec3u), scene.indices.size() / 3);
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(scene_.get(), geometry);
    rtcReleaseGeometry(geometry);
    rtcCommitScene(scene_.get());
    const RTCError error = rtcGetDeviceError(device());
    if (error != RTC_ERROR_NONE) throw std::runtime_error("Embree cannot build: error " + std::to_string(error));
}

void EmbreeMesh::nearest_hits(std::span<const raum::Rayf> rays, float* out) const {
    Caster caster(scene_.get());
    for (const raum::Rayf& ray : rays) {
        RTCRayHit query;
        query.ray = to_embree(ray);
        query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
        caster.intersect(query);
        *out++ = query.hit.geomID == RTC_INVALID_GEOMETRY_ID ? -1 : query.ray.tfar;
    }
}

void EmbreeMesh::packets(std::span<const raum::Rayf> rays, float* out, bool coherent) const {
    Caster caster(scene_.get());
    alignas(32) constexpr int valid[8] = {-1, -1, -1, -1, -1, -1, -1, -1};
    for (std::size_t first = 0; first < rays.size(); first += 8) {
        RTCRayHit8 query;
        for (std::size_t k = 0; k < 8; ++k) {
            const auto& [o, d] = rays[first + k];
            query.ray.org_x[k] = o.x;
            query.ray.org_y[k] = o.y;
            query.ray.org_z[k] = o.z;
            query.ray.dir_x[k] = d.x;
            query.ray.dir_y[k] = d.y;
            query.ray.dir_z[k] = d.z;
            query.ray.tnear[k] = query.ray.time[k] = 0;
            query.ray.tfar[k] = std::numeric_limits<float>::infinity();
            query.ray.mask[k] = ~0U;
            query.ray.flags[k] = 0;
            query.hit.geomID[k] = RTC_INVALID_GEOMETRY_ID;
        }
        caster.intersect(valid, query, coherent);
        for (std::size_t k = 0; k < 8; ++k)
            *out++ = query.hit.geomID[k] == RTC_INVALID_GEOMETRY_ID ? -1 : query.ray.tfar[k];
    }
}

void EmbreeMesh::any_hits(std::span<const raum::Rayf> rays, float* out) const {
    Caster caster(scene_.get());
    for (const raum::Rayf& ray : rays) {
        RTCRay query = to_embree(ray);
        caster.occlude(query);
        *out++ = static_cast<float>(query.tfar < 0);
    }
}

}  // namespace bench::mesh
