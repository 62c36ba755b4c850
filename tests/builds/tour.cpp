// Takes the tour with one toolchain. Usage: tour NAME, the back end that single values must use.
#include "tour.hpp"

#include <cstring>

int main(int argument_count, char** arguments) {
    EXPECT(argument_count == 2 && std::strcmp(raum::simd_backend(), arguments[1]) == 0);
    take_tour();
}
