// The scene's shapes as Bullet's, built beforehand, and Bullet's queries on them.
#pragma once

#include "query/scene.hpp"

#include <BulletCollision/CollisionDispatch/SphereTriangleDetector.h>
#include <BulletCollision/CollisionDispatch/btBoxBoxDetector.h>
#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>
#include <BulletCollision/CollisionDispatch/btManifoldResult.h>
#include <BulletCollision/CollisionDispatch/btSphereBoxCollisionAlgorithm.h>
#include <BulletCollision/CollisionDispatch/btSphereSphereCollisionAlgorithm.h>
#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletCollision/CollisionShapes/btConvexHullShape.h>
#include <BulletCollision/CollisionShapes/btSphereShape.h>
#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkConvexCast.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>
#include <BulletCollision/NarrowPhaseCollision/btSubSimplexConvexCast.h>

#include <algorithm>
#include <map>
#include <memory>

namespace bench::bullet {

struct Body {
    std::unique_ptr<btConvexShape> shape;
    btTransform pose = btTransform::getIdentity();
};

inline btVector3 from(const raum::Vec3f& v) {
    return {v.x, v.y, v.z};
}

inline btTransform pose_of(const raum::Vec3f& center, const raum::Quatf& q = {}) {
    return btTransform(btQuaternion(q.x, q.y, q.z, q.w), from(center));
}

/// Bullet rounds every polyhedron by a margin, which would make it another shape.
inline Body sharp(btConvexShape* shape, const btTransform& pose) {
    shape->setMargin(0);
    return {std::unique_ptr<btConvexShape>(shape), pose};
}

inline Body body_of(const raum::Spheref& sphere) {
    return {std::make_unique<btSphereShape>(sphere.radius), pose_of(sphere.center)};
}

inline Body body_of(const raum::Capsulef& capsule) {
    const raum::Vec3f axis = capsule.b - capsule.a;
    return {std::make_unique<btCapsuleShape>(capsule.radius, length(axis)),
            pose_of(center_of(capsule), raum::Quatf::rotation_between({0, 1, 0}, axis))};
}

inline Body body_of(const raum::Aabbf& box) {
    return sharp(new btBoxShape(from(size_of(box) / 2)), pose_of(center_of(box)));
}

inline Body body_of(const raum::Obbf& box) {
    return sharp(new btBoxShape(from(box.half_extents)), pose_of(box.center, box.rotation));
}

// Bullet's casts start from the line between the two origins, so these get theirs in the middle.
inline Body body_of(const raum::Trianglef& t) {
    const raum::Vec3f center = center_of(t);
    return sharp(new btTriangleShape(from(t.a - center), from(t.b - center), from(t.c - center)), pose_of(center));
}

inline Body body_of(const raum::HullViewf& hull) {
    const raum::Vec3f center = center_of(bounds_of(hull));
    auto* shape = new btConvexHullShape;
    for (const raum::Vec3f& p : hull.points) shape->addPoint(from(p - center));
    return sharp(shape, pose_of(center));
}

/// The bodies of one of the scene's arrays.
template <raum::detail::ConvexShape S>
[[gnu::noinline]] const Body* bodies(const S* shapes) {
    static std::map<const S*, std::vector<Body>> kept;
    std::vector<Body>& list = kept[shapes];
    while (list.size() < scene::count) list.push_back(body_of(shapes[list.size()]));
    return list.data();
}

/// Without a solver for the depth, which a distance does not need.
struct Distance {
    float operator()(const Body& a, const Body& b) const {
        btVoronoiSimplexSolver simplex;
        btGjkPairDetector detector(a.shape.get(), b.shape.get(), &simplex, nullptr);
        btGjkPairDetector::ClosestPointInput input;
        input.m_transformA = a.pose;
        input.m_transformB = b.pose;
        btPointCollector result;
        detector.getClosestPointsNonVirtual(input, result, nullptr);
        return result.m_hasResult && result.m_distance > 0 ? result.m_distance : 0;
    }
};

// The detectors that Bullet has for single pairs. Each gives the depth, or 0. None keeps a manifold up to date.

template <std::derived_from<btDiscreteCollisionDetectorInterface> Detector>
float depth_by(Detector detector, const Body& a, const Body& b) {
    btDiscreteCollisionDetectorInterface::ClosestPointInput input;
    input.m_transformA = a.pose;
    input.m_transformB = b.pose;
    btPointCollector deepest;
    detector.getClosestPoints(input, deepest, nullptr, false);
    return std::max(-deepest.m_distance, 0.0f);
}

template <std::derived_from<btConvexShape> S>
S* shape_of(const Body& body) {
    return static_cast<S*>(body.shape.get());
}

inline btCollisionObjectWrapper wrapped(const Body& body) {
    return {nullptr, body.shape.get(), nullptr, body.pose, -1, -1};
}

struct BoxBox {
    float operator()(const Body& a, const Body& b) const {
        return depth_by(btBoxBoxDetector(shape_of<btBoxShape>(a), shape_of<btBoxShape>(b)), a, b);
    }
};

struct SphereTriangle {
    float operator()(const Body& a, const Body& b) const {
        return depth_by(SphereTriangleDetector(shape_of<btSphereShape>(a), shape_of<btTriangleShape>(b), 0), a, b);
    }
};

/// An algorithm that is given a manifold asks for no dispatcher. This one stays empty.
inline btPersistentManifold unused_manifold;

struct SphereBox {
    static inline btSphereBoxCollisionAlgorithm algorithm{&unused_manifold, {nullptr, 0}, nullptr, nullptr, false};

    float operator()(const Body& sphere, const Body& box) const {
        const btCollisionObjectWrapper wrapper = wrapped(box);
        btVector3 point;
        btVector3 normal;
        float distance = 0;
        const float radius = shape_of<btSphereShape>(sphere)->getRadius();
        return algorithm.getSphereDistance(&wrapper, point, normal, distance, sphere.pose.getOrigin(), radius, 0)
                   ? -distance
                   : 0;
    }
};

struct SphereSphere {
    static inline btSphereSphereCollisionAlgorithm algorithm{&unused_manifold, {nullptr, 0}, nullptr, nullptr};

    struct Result final : btManifoldResult {
        float depth = 0;
        void addContactPoint(const btVector3& /*normal*/, const btVector3& /*point*/, float distance) override {
            depth = -distance;
        }
    };

    float operator()(const Body& a, const Body& b) const {
        const btCollisionObjectWrapper first = wrapped(a);
        const btCollisionObjectWrapper second = wrapped(b);
        Result result;
        algorithm.processCollision(&first, &second, btDispatcherInfo(), &result);
        return result.depth;
    }
};

/// The time of impact, or -1. Both casts stop 0.001 from the surface, which btGjkConvexCast cannot change.
template <std::derived_from<btConvexCast> Cast>
struct Sweep {
    float operator()(const Body& mover, const raum::Rayf& path, const Body& target) const {
        btVoronoiSimplexSolver simplex;
        Cast cast(mover.shape.get(), target.shape.get(), &simplex);
        const btTransform end(mover.pose.getBasis(), mover.pose.getOrigin() + from(path.direction));
        btConvexCast::CastResult result;
        result.m_subSimplexCastEpsilon = 0.001f * 0.001f;
        return cast.calcTimeOfImpact(mover.pose, end, target.pose, target.pose, result) ? result.m_fraction : -1;
    }
};

}  // namespace bench::bullet
