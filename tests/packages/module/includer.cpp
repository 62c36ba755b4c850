#include <raum/core.hpp>

raum::Vec3f included_cross(const raum::Vec3f& a, const raum::Vec3f& b) {
    return cross(a, b);
}
