/// @file
/// Every value type in `std::format`, where the standard library has that, and in {fmt}, if it was included first.
///
/// The text is that of stream output, and the specification applies to each number: `{:.2f}` gives `(1.00, 2.00)`.
#pragma once

#include <raum/base/warnings.hpp>
RAUM_BEGIN_HEADER

#include <raum/interop/describe.hpp>

#include <version>

#if defined(__cpp_lib_format)
#include <format>
#endif

namespace raum::detail::inline RAUM_ISA {

template <class C>
concept ParseContext = requires(C& context) { context.advance_to(context.begin()); };

template <class C>
concept FormatContext = requires(C& context) { context.advance_to(context.out()); };

/// `Formatter` is the library's own template, whose formatter of the components does the parsing.
template <template <class...> class Formatter, Describable X>
class ValueFormatter {
public:
    template <ParseContext Context>
    constexpr auto parse(Context& context) {
        return numbers_.parse(context);
    }

    template <FormatContext Context>
    auto format(const X& x, Context& context) const {
        ContextSink<Context> sink{numbers_, context};
        describe(sink, x);
        return context.out();
    }

private:
    using Component = decltype(+component_of<X>());

    template <FormatContext Context>
    struct ContextSink {
        const Formatter<Component, char>& numbers;
        Context& context;

        void text(std::string_view words) const { put(Formatter<std::string_view, char>(), words); }
        void word(std::string_view name, unsigned /*code*/) const { text(name); }

        template <Single T>
        void number(T x) const {
            if constexpr (is_same<decltype(+x), Component>)
                put(numbers, +x);
            else
                put(Formatter<T, char>(), x);
        }

        template <class Value, class Using>
            requires requires(const Using& formatter, const Value& value, Context& to) { formatter.format(value, to); }
        void put(const Using& formatter, const Value& value) const {
            context.advance_to(formatter.format(value, context));
        }
    };

    Formatter<Component, char> numbers_;
};

}  // namespace raum::detail::inline RAUM_ISA

#if defined(__cpp_lib_format)
/// Formats any of raum's value types.
template <raum::detail::Describable X>
struct std::formatter<X, char> : raum::detail::ValueFormatter<std::formatter, X> {};
#endif

#if defined(FMT_VERSION)
/// Formats any of raum's value types.
template <raum::detail::Describable X>
struct fmt::formatter<X, char> : raum::detail::ValueFormatter<fmt::formatter, X> {};
#endif

RAUM_END_HEADER
