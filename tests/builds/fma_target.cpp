// One function of a file may ask for FMA when the file's flags do not. RAUM_DETERMINISTIC must hold in it too.
#include <raum/raum.hpp>
#include <raum/wide.hpp>

using namespace raum;

// NOLINTBEGIN(misc-use-internal-linkage): nothing calls these, and their code is read
[[gnu::target("avx2,fma")]] float with_values(const Mat4f& m, const Quatf& q, const Vec3f& v) {
    return dot(cross(transform_point(inverse(m) * m, v), q * v), normalize(v));
}

[[gnu::target("avx2,fma")]] void with_packs(Vec3<F32x4>& a, Vec3<F32x8>& b) {
    a += a * dot(a, a);
    b += b * dot(b, b);
}
// NOLINTEND(misc-use-internal-linkage)
