// Bullet's tree of boxes and its broad phase.
#pragma once

#include "tree/swarm.hpp"

#include <BulletCollision/BroadphaseCollision/btDbvtBroadphase.h>
#include <BulletCollision/CollisionDispatch/btCollisionDispatcher.h>
#include <BulletCollision/CollisionDispatch/btDefaultCollisionConfiguration.h>
#include <LinearMath/btAabbUtil2.h>

#include <concepts>
#include <span>

namespace bench::tree {

inline btVector3 to_bullet(const raum::Vec3f& v) {
    return {v.x, v.y, v.z};
}

inline btDbvtVolume to_bullet(const raum::Aabbf& box) {
    return btDbvtVolume::FromMM(to_bullet(box.min), to_bullet(box.max));
}

class BulletTree {
public:
    explicit BulletTree(std::span<const raum::Aabbf> boxes) {
        for (const raum::Aabbf& box : boxes) {
            leaves_.push_back(tree_.insert(to_bullet(box), nullptr));
            leaves_.back()->dataAsInt = static_cast<int>(leaves_.size() - 1);
        }
        // Its queries are then much quicker. Joining its usual 128 boxes from the bottom up is too slow for a million.
        tree_.optimizeTopDown(boxes.size() <= 10'000 ? 128 : 8);
    }

    void move(std::uint32_t id, const raum::Aabbf& box) {
        btDbvtVolume volume = to_bullet(box);
        tree_.update(leaves_[id], volume);
    }

    /// As its broad phase does: nothing happens while the box stays in a wider one, which queries then see.
    void move_with_margin(std::uint32_t id, const raum::Aabbf& box, const raum::Vec3f& velocity) {
        btDbvtVolume volume = to_bullet(box);
        tree_.update(leaves_[id], volume, to_bullet(velocity * 4), 0.05f);
    }

    template <std::invocable<std::uint32_t> Visit>
    void for_each_overlap(const raum::Aabbf& box, const Visit& visit) {
        Policy<Visit> policy(visit);
        tree_.collideTVNoStackAlloc(tree_.m_root, to_bullet(box), stack_, policy);
    }

    /// Visits the boxes on the ray, up to t = 1.
    template <std::invocable<std::uint32_t> Visit>
    void for_each_on(const raum::Rayf& ray, const Visit& visit) {
        const btVector3 inverse = to_bullet(1 / ray.direction);
        unsigned signs[] = {inverse[0] < 0 ? 1U : 0U, inverse[1] < 0 ? 1U : 0U, inverse[2] < 0 ? 1U : 0U};
        Policy<Visit> policy(visit);
        tree_.rayTestInternal(tree_.m_root, to_bullet(ray.origin), to_bullet(ray.point_at(1)), inverse, signs, 1,
                              {0, 0, 0}, {0, 0, 0}, stack_, policy);
    }

    [[nodiscard]] std::size_t count_pairs() {
        PairCounter counter;
        tree_.collideTTpersistentStack(tree_.m_root, tree_.m_root, counter);
        return counter.count;
    }

private:
    struct PairCounter final : btDbvt::ICollide {
        using btDbvt::ICollide::Process;
        void Process(const btDbvtNode* /*a*/, const btDbvtNode* /*b*/) override { ++count; }

        std::size_t count = 0;
    };

    template <std::invocable<std::uint32_t> Visit>
    struct Policy final : btDbvt::ICollide {
        explicit Policy(const Visit& given) : visit(given) {}
        using btDbvt::ICollide::Process;
        void Process(const btDbvtNode* leaf) override { visit(static_cast<std::uint32_t>(leaf->dataAsInt)); }

        const Visit& visit;
    };

    btDbvt tree_;
    std::vector<btDbvtNode*> leaves_;
    btNodeStack stack_;
};

class BulletBroadPhase {
public:
    explicit BulletBroadPhase(std::span<const raum::Aabbf> boxes) {
        // Looking for all pairs at the end of a frame is quicker than its default, which looks as each box moves.
        phase_.m_deferedcollide = true;
        for (const raum::Aabbf& box : boxes)
            proxies_.push_back(
                phase_.createProxy(to_bullet(box.min), to_bullet(box.max), 0, nullptr, 1, 1, &dispatcher_));
        phase_.m_sets[0].optimizeTopDown();
        phase_.calculateOverlappingPairs(&dispatcher_);
    }
    BulletBroadPhase(const BulletBroadPhase&) = delete;
    BulletBroadPhase& operator=(const BulletBroadPhase&) = delete;

    // Its own `destroyProxy` reads every pair for each box.
    ~BulletBroadPhase() {
        for (btBroadphaseProxy* proxy : proxies_) btAlignedFree(proxy);
    }

    void frame(std::span<const raum::Aabbf> boxes) {
        for (std::size_t i = 0; i < boxes.size(); ++i)
            phase_.setAabb(proxies_[i], to_bullet(boxes[i].min), to_bullet(boxes[i].max), &dispatcher_);
        phase_.calculateOverlappingPairs(&dispatcher_);
    }

    /// It also keeps pairs that are near, or were.
    [[nodiscard]] std::size_t pair_count() const {
        const btOverlappingPairCache& cache = *phase_.getOverlappingPairCache();
        std::size_t count = 0;
        for (const btBroadphasePair& pair :
             std::span(cache.getOverlappingPairArrayPtr(), static_cast<std::size_t>(cache.getNumOverlappingPairs()))) {
            const btBroadphaseProxy& a = *pair.m_pProxy0;
            const btBroadphaseProxy& b = *pair.m_pProxy1;
            count += TestAabbAgainstAabb2(a.m_aabbMin, a.m_aabbMax, b.m_aabbMin, b.m_aabbMax) ? 1U : 0U;
        }
        return count;
    }

private:
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase phase_;
    std::vector<btBroadphaseProxy*> proxies_;
};

}  // namespace bench::tree
