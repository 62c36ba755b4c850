#include "base/inputs.hpp"
#include "support/catch.hpp"

#include <raum/core/vec_masks.hpp>
#include <raum/core/vec_operators.hpp>

#include <cstdint>

using namespace raum;
using namespace raum::test;

namespace {

template <Object A, Object B>
constexpr bool multiplies =
    requires(A a, B b) { a* b; } || requires(A a, B b) { b* a; } || requires(A a, B b) { a *= b; };
template <Object V>
constexpr bool has_bit_operators = requires(V v) { v % v; } || requires(V v) { v & v; } || requires(V v) { v << 1; };

/// Whether all five forms of an operator do to each component what it does to numbers.
template <Flat V, Object Operator, Object Assigning>
bool works_by_component(Operator apply, Assigning assign) {
    using T = ScalarType<V>;
    const T lefts[] = {101, 38, 59, 14};
    const T rights[] = {2, 5, 3, 4};
    const V a = at_run_time(V::from_array(lefts)), b = at_run_time(V::from_array(rights));
    V with_vector = a, with_scalar = a;
    bool right = &assign(with_vector, b) == &with_vector && with_vector == apply(a, b);
    right = right && assign(with_scalar, 2) == apply(a, 2);
    for (std::size_t i = 0; i < component_count<V>; ++i) {
        right = right && with_vector[i] == at_run_time(static_cast<T>(apply(lefts[i], rights[i]))) &&
                with_scalar[i] == at_run_time(static_cast<T>(apply(lefts[i], T(2)))) &&
                apply(7, b)[i] == at_run_time(static_cast<T>(apply(T(7), rights[i])));
    }
    return right;
}

}  // namespace

#define BY_COMPONENT(V, op)                                                                                            \
    works_by_component<V>([](auto a, auto b) { return a op b; }, [](V& a, auto b) -> V& { return a op## = b; })

static_assert(Vec3f{1, 2, 3} * 2 - Vec3f{1, 1, 1} * 0.5 == Vec3f{1.5f, 3.5f, 5.5f});
static_assert(select(is_less(Vec2i{1, 5}, 3), Vec2i{7, 7}, Vec2i{9, 9}) == Vec2i{7, 9});
static_assert(multiplies<Vec3i, int> && multiplies<Vec3f, double> && !multiplies<Vec3i, double>);
static_assert(!multiplies<Vec3f, Vec3d> && !multiplies<Vec3f, Vec3i> && !multiplies<Vec3f, Vec4f>);
static_assert(has_bit_operators<Vec3u> && !has_bit_operators<Vec3f>);

TEMPLATE_TEST_CASE("arithmetic on vectors works by component", "", Vec2d, Vec3f, Vec4f, Vec4d, Vec3i, Vec2u) {
    using V = TestType;
    CHECK(BY_COMPONENT(V, +));
    CHECK(BY_COMPONENT(V, -));
    CHECK(BY_COMPONENT(V, *));
    CHECK(BY_COMPONENT(V, /));
    const V one = at_run_time(V::one());
    CHECK((+one == one && -one + one == V::zero()));
    for (std::size_t i = 0; i < component_count<V>; ++i) CHECK(one + V::unit(static_cast<int>(i)) != one);
}

TEMPLATE_TEST_CASE("the integer operators work by component", "", Vec3i, Vec4<std::uint8_t>) {
    using V = TestType;
    CHECK(BY_COMPONENT(V, %));
    CHECK(BY_COMPONENT(V, &));
    CHECK(BY_COMPONENT(V, |));
    CHECK(BY_COMPONENT(V, ^));
    CHECK(BY_COMPONENT(V, <<));
    CHECK(BY_COMPONENT(V, >>));
    CHECK((~at_run_time(V::splat(5)) & 15) == V::splat(10));
}

TEST_CASE("a vector may be scaled by one of its own components") {
    Vec3f v = at_run_time(Vec3f{2, 4, 6});
    v /= v.x;
    CHECK(v == Vec3f{1, 2, 3});
}

TEMPLATE_TEST_CASE("comparing vectors gives a mask", "", float, double, int) {
    using V = Vec3<TestType>;
    using Mask = decltype(is_less(V{}, V{}));
    static_assert(std::same_as<Mask, Vec3<bool>>);
    const V a = at_run_time(V{1, 2, 3}), b = at_run_time(V{2, 2, 2});
    CHECK((is_less(a, b) == Mask{true, false, false} && is_less(a, 3) == Mask{true, true, false}));
    CHECK(is_less_or_equal(a, b) == Mask{true, true, false});
    CHECK((is_equal(a, b) == Mask{false, true, false} && (!is_equal(a, b)) == Mask{true, false, true}));
    CHECK((is_less(a, b) | is_equal(a, 3)) == Mask{true, false, true});
    CHECK(select(is_less(a, b), a, b) == V{1, 2, 2});
    CHECK((select(true, a, b) == a && select(false, a, b) == b));
}

TEMPLATE_TEST_CASE("any_of, all_of and none_of, on every mask", "", Vec2<bool>, Vec3<bool>, Vec4<bool>) {
    constexpr unsigned full = (1U << component_count<TestType>)-1;
    for (unsigned bits = 0; bits <= full; ++bits) {
        const bool lanes[] = {(bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0, (bits & 8U) != 0};
        const auto mask = TestType::from_array(lanes);
        CHECK((any_of(mask) == (bits != 0) && all_of(mask) == (bits == full) && none_of(mask) == (bits == 0)));
    }
}
