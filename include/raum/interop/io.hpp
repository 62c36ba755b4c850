/// @file
/// Stream output of every value type.
#pragma once

#include <raum/base/warnings.hpp>
RAUM_BEGIN_HEADER

#include <raum/interop/describe.hpp>

#include <ostream>

namespace raum::detail::inline RAUM_ISA {

struct StreamSink {
    std::ostream& out;
    std::streamsize width;

    void text(std::string_view words) const { out << words; }
    void word(std::string_view name, unsigned /*code*/) const { text(name); }

    template <Single T>
    void number(T x) const {
        out.width(width);
        out << +x;  // A byte is a number here, and no character.
    }
};

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Writes a vector as `(1, 2, 3)`, an angle as `90 deg`, a matrix as the list of its rows, and anything else with the
/// names of its fields. The stream's precision and width apply to each number.
template <detail::Describable X>
std::ostream& operator<<(std::ostream& out, const X& x) {
    detail::StreamSink sink{out, out.width(0)};
    detail::describe(sink, x);
    return out;
}

}  // namespace raum::inline RAUM_ISA

RAUM_END_HEADER
