// A program that wrote for itself what 0.1.0 lacked still calls its own functions, and those of <cmath>.
#include "expect.hpp"

#include <raum/batch.hpp>
#include <raum/interop/packing.hpp>
#include <raum/raum.hpp>

#include <cmath>
#include <type_traits>

using namespace raum;

struct Own {};

// NOLINTBEGIN(readability-named-parameter, bugprone-macro-parentheses, misc-use-internal-linkage)
// clang-format off
// Each name as a template of any type, as one of raum's types, and as a plain function whose numbers need converting.
#define DECLARE_ANY(name) template <class... Xs> requires(sizeof...(Xs) > 1) Own name(const Xs&...); \
                          template <class X> Own name(X)
namespace generic {
DECLARE_ANY(trunc); DECLARE_ANY(exp2); DECLARE_ANY(log2); DECLARE_ANY(copy_sign); DECLARE_ANY(unit_step);
DECLARE_ANY(is_normalized); DECLARE_ANY(sum_of_components); DECLARE_ANY(floor_to_int64); DECLARE_ANY(slerp);
DECLARE_ANY(rotate_toward); DECLARE_ANY(damp); DECLARE_ANY(move_toward); DECLARE_ANY(snap); DECLARE_ANY(exp);
DECLARE_ANY(log); DECLARE_ANY(decompose); DECLARE_ANY(corners_of); DECLARE_ANY(transformed); DECLARE_ANY(overlaps);
DECLARE_ANY(relative_to); DECLARE_ANY(srgb_to_linear); DECLARE_ANY(linear_to_srgb); DECLARE_ANY(pack_rgb9e5);
DECLARE_ANY(pack_morton); DECLARE_ANY(pack_unorm_10_10_10_2);
}  // namespace generic

namespace typed {
template <Floating T, int N> Own trunc(const Vec<T, N>&);
template <class T> Own exp2(const Vec3<T>&);
template <Real T, int N> Own log2(const Vec<T, N>&);
Own copy_sign(const Vec3f&, const Vec3f&);
Own copy_sign(float, float);
Own unit_step(float, Vec3f);
Own unit_step(double, double);
Own is_normalized(const Vec3f&, float = 1e-4f);
template <Numeric T, int N> Own sum_of_components(const Vec<T, N>&);
Own floor_to_int64(Vec3f);
template <Floating T, int N> Own slerp(const Vec<T, N>&, const Vec<T, N>&, double);
Own rotate_toward(Vec3f, Vec3f, Anglef);
Own damp(Anglef, Anglef, double, double);
template <Floating T> Own damp(const Quat<T>&, const Quat<T>&, T, T);
template <Real T> Own move_toward(const Angle<T>&, const Angle<T>&, const Angle<T>&);
Own snap(Anglef, Anglef);
template <Floating T> Own exp(const Quat<T>&);
Own log(Quatf);
template <Floating T> Own decompose(const Affine2<T>&);
template <Floating T> Own corners_of(const Frustum<T>&);
template <class X> Own transformed(const X&, const Frustumf&);
Own overlaps(const Frustumf&, const Aabbf&);
template <int N> Own relative_to(const Vec<double, N>&, const Sphere<double, N>&);
Own srgb_to_linear(float);
Own linear_to_srgb(const Vec3f&);
Own pack_rgb9e5(const Vec3f&);
Own pack_morton(Vec3i);
Own pack_unorm_10_10_10_2(Vec4f);
}  // namespace typed

#define CALLS_OWN(...) static_assert(std::is_same_v<decltype(__VA_ARGS__), Own>)
#define CHECK_CALLS(space)                                                                                             \
    [[maybe_unused]] void calls_of_##space(Vec3f v, Quatf q, Anglef a, Frustumf f) {                                   \
        using namespace space;                                                                                         \
        CALLS_OWN(trunc(v)); CALLS_OWN(exp2(v)); CALLS_OWN(log2(v)); CALLS_OWN(copy_sign(v, v));                       \
        CALLS_OWN(copy_sign(1, 2.0)); CALLS_OWN(unit_step(0.5, v)); CALLS_OWN(unit_step(0.5f, v.x));                   \
        CALLS_OWN(is_normalized(v)); CALLS_OWN(is_normalized(v, 0.1)); CALLS_OWN(sum_of_components(v));                \
        CALLS_OWN(floor_to_int64(v)); CALLS_OWN(slerp(v, v, 0.5f)); CALLS_OWN(rotate_toward(v, v, a));                 \
        CALLS_OWN(damp(a, a, 1.0f, 1.0f)); CALLS_OWN(damp(q, q, 1.0f, 1.0f)); CALLS_OWN(move_toward(a, a, a));         \
        CALLS_OWN(snap(a, a)); CALLS_OWN(exp(q)); CALLS_OWN(log(q)); CALLS_OWN(decompose(Affine2f()));                 \
        CALLS_OWN(corners_of(f)); CALLS_OWN(transformed(q, f)); CALLS_OWN(overlaps(f, Aabbf{}));                       \
        CALLS_OWN(relative_to(Vec3d{}, Sphered{})); CALLS_OWN(srgb_to_linear(0.5)); CALLS_OWN(linear_to_srgb(v));      \
        CALLS_OWN(pack_rgb9e5(v)); CALLS_OWN(pack_morton(Vec3i{})); CALLS_OWN(pack_unorm_10_10_10_2(Vec4f{}));         \
    }
// clang-format on

CHECK_CALLS(generic)
CHECK_CALLS(typed)
// NOLINTEND(readability-named-parameter, bugprone-macro-parentheses, misc-use-internal-linkage)

// This name is left to the program.
const int squad = 4;

int main() {
    // Without `using namespace std`, <cmath> takes a float as a double, unless it has put the float form there too.
    // NOLINTBEGIN(performance-type-promotion-in-math-fn)
    static_assert(std::is_same_v<decltype(exp2(1.0f)), decltype(cbrt(1.0f))>);
    static_assert(std::is_same_v<decltype(log2(8)), double> &&
                  std::is_same_v<decltype(trunc(1.0f)), decltype(cbrt(1.0f))>);
    // NOLINTEND(performance-type-promotion-in-math-fn)
    EXPECT(log2(hidden(16.0)) == squad);
}
