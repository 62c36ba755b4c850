/// @file
/// Overloads that give a short message for a product of a transform and a vector that has no one meaning.
#pragma once

#include <raum/core/misuse.hpp>
#include <raum/transform/kinds.hpp>

namespace raum::detail {

// RAUM_REFUSE names the second argument first.
template <class Second, class First>
concept PointOrVector = kind_of<First>.translates && is_same<Second, VecFor<First>>;

template <class Second, class First>
concept VectorComesFirst = AnyTransform<Second> && is_operand<First> && !AnyTransform<First> && !Mixed<First, Second>;

}  // namespace raum::detail

namespace raum::inline RAUM_ISA {

RAUM_REFUSE(PointOrVector, void, operator*, "say which it is: transform_point(m, p) or transform_vector(m, v)");
RAUM_REFUSE(VectorComesFirst, void, operator*, "vectors are columns: write m * v, or transpose(m) * v");

}  // namespace raum::inline RAUM_ISA
